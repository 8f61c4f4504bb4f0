//! `journal`: the commands that read and change a campaign.

mod arguments;
mod parts;
mod transfer;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde::Serialize;
use serde_json::json;
use sortes::{Code, Diagnostic};
use sortes_campaign::{ActionKind, Change, Journal, Library, LogQuery, NewScene, Play, Tick};

use self::arguments::{Action, Counter, Filter, Scene};
use super::ask::load_oracle;
use crate::context::{Context, STDIN, keep, read_stdin};
use crate::failure::{Failure, Fallible};
use crate::output::{print_json, print_line, print_safe, printable_json};
use crate::{results, terminal};

/// What `set` changes in the journal itself, with no need of any table.
const OWN_SETTINGS: [&str; 6] = ["chaos", "title", "paper-sections", "auto-link", "auto-dice", "encoding"];
const LONGEST_PIPED_NOTE: u64 = 16 << 20;

/// Keep a campaign: scenes, adventure lists, state, decks and a log
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes journal new salt-road.sortes
  export SORTES_JOURNAL=salt-road.sortes       from now on, rolls and questions are logged
  sortes journal add Characters Mara the ferrywoman
  sortes journal scene \"At the ferry\" --test
  sortes journal end-scene --chaos +1 --summary \"The rope was cut\"
  sortes journal export > story.md")]
pub struct JournalCommand {
    #[command(subcommand)]
    action: Option<Action>,
    /// How to print it; jsonl is for the log, markdown and html for export
    #[arg(long, global = true, value_enum, ignore_case = true)]
    format: Option<Format>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Jsonl,
    #[value(alias = "md")]
    Markdown,
    Html,
}

impl Format {
    /// Prints `text` for people, or `value` as JSON.
    fn print_as(self, text: impl Display, value: &impl Serialize) -> Fallible {
        match self {
            Self::Json => print_json(&json!(value)),
            Self::Jsonl => print_safe(&printable_json(&format!("{}\n", json!(value)))),
            Self::Text | Self::Markdown | Self::Html => print_line(text),
        }
    }

    fn print(self, value: &(impl Display + Serialize)) -> Fallible {
        self.print_as(value, value)
    }
}

impl JournalCommand {
    pub fn run(self, context: &Context) -> Fallible {
        let (action, format) =
            (self.action.unwrap_or(Action::Show { id: None, parts: false }), self.format.unwrap_or_default());
        if matches!(format, Format::Markdown | Format::Html) && !matches!(action, Action::Export(_)) {
            return Err(Failure::usage(
                "only the export is written as Markdown or HTML",
                "use `sortes journal export`",
            ));
        }
        let open = || -> Fallible<Journal> { Ok(Journal::open(named(context)?)?) };
        let change = match action {
            Action::New { file, title } => {
                return new(&file.map_or_else(|| named(context), Ok)?, title, context, format);
            }
            Action::Import { file } => return transfer::import(&file, &named(context)?, format),
            Action::Export(export) => return transfer::export(&open()?, &export, context, self.format),
            Action::Show { id: Some(id), parts: true } => return parts::list(&open()?, id, format),
            Action::Show { id, .. } => return show(&open()?, id, format),
            Action::Log(filter) => return log(&open()?, "", &filter, format),
            Action::Search { words, filter } => return log(&open()?, &words.join(" "), &filter, format),
            Action::Replay { id } => return replay(&open()?, id, context, format),
            Action::Reroll { id, part, seed } => {
                return parts::print(&parts::reroll(&open()?, id, &part, seed.as_deref(), context)?, format);
            }
            Action::Edit { id, part, text } => {
                return parts::print(
                    &parts::edit(&open()?, id, part, typed_or_piped(&text)?, context)?,
                    format,
                );
            }
            Action::Scene(scene) => return open_scene(&open()?, &scene, context, format),
            Action::Note { text } => {
                let entry = open()?.note(&typed_or_piped(&text)?)?;
                return format.print_as(format_args!("noted as #{}", entry.id()), &entry);
            }
            Action::EndScene { chaos, summary } => {
                let journal = open()?;
                let entry = journal.end_scene(summary.as_deref(), chaos.unwrap_or(0), None)?;
                let chaos = journal.overview()?.chaos();
                return format.print_as(format_args!("{entry}\nChaos factor {chaos}"), &entry);
            }
            Action::Undo(past) => {
                let change = open()?.undo(past.action)?;
                return format.print_as(format_args!("undone: {change}"), &change);
            }
            Action::Redo(past) => {
                let change = open()?.redo(past.action)?;
                return format.print_as(format_args!("redone: {change}"), &change);
            }
            Action::History { last, undone } => {
                let actions = if undone { open()?.undone(last) } else { open()?.history(last) }?;
                if format == Format::Json {
                    return print_json(&json!(actions));
                }
                return actions.iter().try_for_each(|action| format.print(action));
            }
            Action::EditNote { id, text } => open()?.edit_note(id, &typed_or_piped(&text)?, None)?,
            Action::DeleteNote { id } => open()?.delete_note(id, None)?,
            Action::Attach { path } => return attach(&open()?, &path, context, format),
            Action::Detach { path } => open()?.detach(path)?,
            Action::Keep { id, name, note } => open()?.keep(id, name.as_deref(), note.as_deref(), None)?,
            Action::Unkeep { id } => open()?.unkeep(id)?,
            Action::Add(entry) => open()?.add(&entry.list, &entry.text.join(" "))?,
            Action::Remove(entry) => open()?.remove(&entry.list, &entry.text.join(" "))?,
            Action::NewList { list } => open()?.new_list(&list.join(" "))?,
            Action::DeleteList { list } => open()?.delete_list(&list.join(" "))?,
            Action::Counter(counter) => {
                open()?.count(&counter.name, counter.value.unwrap_or(Tick::Keep), None)?
            }
            Action::Clock { counter, segments } => clock(&open()?, &counter, segments)?,
            Action::DeleteCounter { name } => open()?.delete_counter(&name.join(" "))?,
            Action::Sync { file: Some(file), .. } => open()?.sync(file, &context.language())?,
            Action::Sync { file: None, .. } => open()?.stop_sync()?,
            Action::Forget { generator } => forget(&open()?, &generator, context)?,
            Action::Set { setting: (name, value) } => set(&open()?, &name, &value, context)?,
            Action::Shuffle { deck } => shuffle(&open()?, &deck.join(" "), context)?,
        };
        format.print(&change)
    }
}

fn named(context: &Context) -> Fallible<PathBuf> {
    context.journal_path().ok_or_else(|| {
        let hint =
            "start one with `sortes journal new FILE`, then name it with --journal FILE or SORTES_JOURNAL";
        Failure::Usage(Diagnostic::error(Code::NoJournal, "no journal is named").with_hint(hint).into())
    })
}

fn new(path: &Path, title: Option<String>, context: &Context, format: Format) -> Fallible {
    let journal = Journal::create(path)?;
    if let Some(title) = title {
        set(&journal, "title", &title, context)?;
    }
    let file = path.display().to_string();
    format.print(&Change::new(ActionKind::New, &file, format!("started {file}")))?;
    if context.journal_path().as_deref() != Some(path) {
        terminal::aside(&format!(
            "To play in it, add `-j {file}` to each command, or set SORTES_JOURNAL to it."
        ));
    }
    Ok(())
}

fn show(journal: &Journal, id: Option<u64>, format: Format) -> Fallible {
    match id {
        Some(id) => format.print(&journal.entry(id)?),
        None => format.print(&journal.overview()?),
    }
}

fn log(journal: &Journal, words: &str, filter: &Filter, format: Format) -> Fallible {
    let mut query = LogQuery::new().words(words);
    if let Some(count) = filter.last {
        query = query.last(count);
    }
    if let Some(number) = filter.scene {
        query = query.scene(number);
    }
    if filter.kept {
        query = query.kept();
    }
    let mut is_empty = true;
    journal.each_entry(&query, |entry| {
        let is_first = std::mem::replace(&mut is_empty, false);
        if format != Format::Json {
            return format.print(&entry);
        }
        print_safe(&printable_json(&format!("{}\n{}", if is_first { "[" } else { "," }, json!(entry))))
    })?;
    if format == Format::Json {
        return print_safe(if is_empty { "[]\n" } else { "\n]\n" });
    }
    if is_empty {
        terminal::aside("The log has no such entry.");
    }
    Ok(())
}

/// The words of a note, or standard input for `-`.
fn typed_or_piped(words: &[String]) -> Fallible<String> {
    if words != [STDIN] {
        return Ok(words.join(" "));
    }
    let text = String::from_utf8(read_stdin(LONGEST_PIPED_NOTE)?).map_err(|_| {
        Diagnostic::error(Code::BadEncoding, "the note is not UTF-8 text").with_hint("save it as UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn replay(journal: &Journal, id: u64, context: &Context, format: Format) -> Fallible {
    let tables = keep(context.library(Some(journal), &[""; 0])?.load_for_replay(&journal.entry(id)?)?);
    context.warn(tables, |_| false);
    let replay = Play::new(tables, Some(journal)).replay(id)?;
    format.print(&replay)
}

fn open_scene(journal: &Journal, scene: &Scene, context: &Context, format: Format) -> Fallible {
    let is_tested = scene.test || scene.rolled.is_some();
    if !is_tested && (scene.seed.is_some() || scene.focus.is_some()) {
        return Err(Failure::usage("--seed and --focus are for a scene that is tested", "add --test"));
    }
    let mut request = NewScene::new(scene.title.join(" ")).test(scene.test);
    if let Some(total) = scene.rolled {
        request = request.rolled(total);
    }
    if let Some(seed) = &scene.seed {
        request = request.seed(seed);
    }
    if let Some(focus) = &scene.focus {
        request = request.focus(focus);
    }
    let tables = load_oracle(context, Some(journal), scene.focus.as_deref())?;
    let played = Play::new(tables, Some(journal)).scene(&request)?;

    let report = played.report();
    format.print_as(played.entry().map(ToString::to_string).unwrap_or_default(), &report)?;
    // The heading has its number already.
    crate::terminal::warn(played.problems());
    results::remark_on(&report.draw, 1, None, scene.seed.as_deref());
    Ok(())
}

fn attach(journal: &Journal, path: &Path, context: &Context, format: Format) -> Fallible {
    // A folder that clashes with the other tables would make every later roll fail.
    if path.exists() {
        let tables = keep(context.library(Some(journal), &[""; 0])?.path(path).load()?);
        context.warn(tables, |file| Path::new(file).starts_with(path));
    }
    let change = journal.attach_with(path, context.layout())?;
    let options: Vec<Change> = context
        .reading_options()
        .map(|(name, value)| set(journal, name, &value, context))
        .collect::<Fallible<_>>()?;
    format.print(&change)?;
    options.iter().filter(|_| format == Format::Text).try_for_each(print_line)
}

fn set(journal: &Journal, name: &str, value: &str, context: &Context) -> Fallible<Change> {
    // These must work while a table file is faulty: `auto-link=off` may be what mends it.
    let tables = match OWN_SETTINGS.contains(&name) {
        true => keep(Library::new().without_builtin().load()?),
        false => context.load_all(Some(journal))?,
    };
    Ok(Play::new(tables, Some(journal)).set(name, value)?)
}

fn clock(journal: &Journal, counter: &Counter, segments: Option<i64>) -> Fallible<Change> {
    if segments.is_none() && !journal.is_clock(&counter.name)? {
        return Err(Failure::usage(
            format!("there is no clock named \"{}\"", counter.name),
            "start it with --segments N",
        ));
    }
    Ok(journal.count(&counter.name, counter.value.unwrap_or(Tick::Keep), segments)?)
}

fn forget(journal: &Journal, generator: &str, context: &Context) -> Fallible<Change> {
    // The generator may be gone from the tables, so the name as typed is tried first.
    journal.forget_state(generator).or_else(|unknown| {
        let found = context.load_all(Some(journal))?.find(generator).map_err(|_| unknown)?;
        Ok(journal.forget_state(found.name())?)
    })
}

fn shuffle(journal: &Journal, deck: &str, context: &Context) -> Fallible<Change> {
    let tables = keep(context.library(Some(journal), &[deck])?.load_for(deck)?);
    context.warn(tables, |_| false);
    Ok(Play::new(tables, Some(journal)).shuffle(deck)?)
}
