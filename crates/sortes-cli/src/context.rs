//! What every command shares: where tables come from, and the journal.

use std::env;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use sortes::{Code, Diagnostic, Encoding, Limits, Severity, Target};
use sortes_campaign::{Journal, Library, Tables};
use sortes_formats::{ColumnRole, Format, Layout};

use crate::failure::{Failure, Fallible};
use crate::terminal;

pub const HEADING: &str = "Tables and journal";
pub const STDIN: &str = "-";

#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct Context {
    #[arg(skip)]
    tables: Vec<PathBuf>,
    /// Play in this journal: rolls are logged, and its lists, state and decks are used
    #[arg(short, long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath, display_order = 1)]
    journal: Option<PathBuf>,
    /// The language of the built-in tables and of translations: en or fr
    #[arg(long, global = true, value_name = "CODE", display_order = 2)]
    lang: Option<String>,
    /// Leave out the built-in tables
    #[arg(long, global = true, display_order = 3)]
    no_builtin: bool,
    /// The format of files, where it cannot be told: csv, text, markdown, foundry...
    #[arg(long, global = true, value_name = "FORMAT", value_parser = format, display_order = 4)]
    from: Option<Format>,
    /// Turn imported prose such as "Roll twice" and "Roll on the Beasts table" into links
    #[arg(long, global = true, display_order = 5)]
    auto_link: bool,
    /// Roll the dice in imported prose: "2d6 (7) goblins"
    #[arg(long, global = true, display_order = 6)]
    auto_dice: bool,
    /// The dice of the tables in the files that you name
    #[arg(long, global = true, value_name = "DICE", display_order = 7)]
    table_dice: Option<String>,
    /// What their columns hold, from the left: roll, result, weight, description, tags, links, field or skip
    #[arg(long, global = true, value_name = "ROLES", value_delimiter = ',', value_parser = column_role, display_order = 8)]
    columns: Vec<ColumnRole>,
    /// Roll once for each of their columns
    #[arg(long, global = true, display_order = 9)]
    each_column: bool,
    /// Where their glued columns part: capital, a number of words, or the text between them
    #[arg(long, global = true, value_name = "WHERE", allow_hyphen_values = true, display_order = 10)]
    split_at: Option<String>,
    /// The encoding of files that are not UTF-8, where the guess is wrong: windows-1250, macintosh...
    #[arg(long, global = true, value_name = "LABEL", value_parser = parsed::<Encoding>, display_order = 11)]
    encoding: Option<Encoding>,
}

/// Tables that are loaded for one target.
pub struct Loaded {
    pub tables: &'static Tables,
    pub target: Target,
}

impl Context {
    pub fn with_tables(self, tables: Vec<PathBuf>) -> Self {
        Self { tables, ..self }
    }

    pub fn table_paths(&self) -> &[PathBuf] {
        &self.tables
    }

    pub fn language(&self) -> String {
        let variable = || env::var("SORTES_LANG").ok().filter(|code| !code.is_empty());
        self.lang.clone().or_else(variable).unwrap_or_else(|| "en".to_owned())
    }

    /// The reading options that are set, as settings of a journal and their values.
    pub fn reading_options(&self) -> impl Iterator<Item = (&'static str, String)> {
        let switch = |name, is_on: bool| is_on.then(|| (name, "on".to_owned()));
        let encoding = self.encoding.map(|encoding| ("encoding", encoding.to_string()));
        [switch("auto-link", self.auto_link), switch("auto-dice", self.auto_dice), encoding]
            .into_iter()
            .flatten()
    }

    /// What the user says about the files that are named.
    pub fn layout(&self) -> Layout {
        Layout {
            dice: self.table_dice.clone(),
            columns: self.columns.clone(),
            each_column: self.each_column,
            split_at: self.split_at.clone(),
        }
    }

    pub fn journal_path(&self) -> Option<PathBuf> {
        let variable = || env::var_os("SORTES_JOURNAL").filter(|path| !path.is_empty()).map(PathBuf::from);
        self.journal.clone().or_else(variable)
    }

    pub fn journal(&self) -> Fallible<Option<Journal>> {
        Ok(self.journal_path().map(Journal::open).transpose()?)
    }

    /// Says so if the file that the journal keeps its story in is behind.
    pub fn warn_of_story(&self) {
        // A journal that cannot be opened is no concern of a command that did not need it.
        if let Ok(Some(journal)) = self.journal() {
            terminal::report(&journal.sync_problem().unwrap_or_default());
        }
    }

    /// The user's tables, with those attached to the journal. Standard input is read if `inputs` or `-t` names it.
    pub fn library(&self, journal: Option<&Journal>, inputs: &[impl AsRef<Path>]) -> Fallible<Library> {
        let library = Library::for_user().language(self.language());
        let mut library = library.auto_link(self.auto_link).auto_dice(self.auto_dice).layout(self.layout());
        library = self.tables.iter().fold(library, Library::path);
        if let Some(format) = self.from {
            library = library.format(format);
        }
        if let Some(encoding) = self.encoding {
            library = library.encoding(encoding);
        }
        if self.no_builtin {
            library = library.without_builtin();
        }
        let mut paths = inputs.iter().map(AsRef::as_ref).chain(self.tables.iter().map(AsRef::as_ref));
        if paths.any(|path: &Path| path == Path::new(STDIN)) {
            // One byte more than a file may have, for the reader to refuse.
            library = library.stdin(read_stdin(Limits::default().file_bytes + 1)?);
        }
        if let Some(journal) = journal {
            library = library.journal(journal)?;
        }
        Ok(library)
    }

    /// Loads what a target needs, finds it, and shows the warnings of its file.
    pub fn load_target(&self, journal: Option<&Journal>, typed: &str) -> Fallible<Loaded> {
        let (loaded, _) = self.load_words(journal, &[typed.to_owned()], |_| true)?;
        Ok(loaded)
    }

    /// The same for odds, which fail with the warnings that stop a roll.
    pub fn load_for_odds(&self, journal: Option<&Journal>, typed: &str) -> Fallible<Loaded> {
        let (loaded, _) = self.load_words(journal, &[typed.to_owned()], |code| !code.stops_rolls())?;
        Ok(loaded)
    }

    /// The same for the words of a roll, which name one target or several. It also gives each target as it was typed.
    pub fn load_for_roll(
        &self,
        journal: Option<&Journal>,
        words: &[String],
    ) -> Fallible<(Loaded, Vec<String>)> {
        // The roll itself tells what may have changed its result, for just the tables that it used.
        self.load_words(journal, words, |code| !code.may_change_result() && !code.stops_rolls())
    }

    fn load_words(
        &self,
        journal: Option<&Journal>,
        words: &[String],
        is_told: fn(Code) -> bool,
    ) -> Fallible<(Loaded, Vec<String>)> {
        // Among other words, `-` is a minus, as in `2d6 - 1`.
        let inputs = if words.len() == 1 { words } else { &[] };
        let (tables, typed) = self.library(journal, inputs)?.load_for_words(words)?;
        let tables = keep(tables);
        let targets: Result<Vec<Target>, _> = typed.iter().map(|typed| tables.find(typed)).collect();
        let items = || targets.iter().flatten().filter_map(|target| tables.catalog().item(target).ok());
        let warnings = tables.warnings().filter(|warning| is_told(warning.code()));
        self.warn_of(warnings, |file| items().any(|item| item.file() == file));
        let mut targets = targets?;
        let target = if targets.len() == 1 { targets.remove(0) } else { Target::together(targets) };
        Ok((Loaded { tables, target }, typed))
    }

    /// Loads every table, and shows the warnings about files that are left out or were named.
    pub fn load_all(&self, journal: Option<&Journal>) -> Fallible<&'static Tables> {
        let tables = keep(self.library(journal, &self.tables)?.load()?);
        self.warn(tables, |_| false);
        Ok(tables)
    }

    /// Shows warnings. Those of a file that opened are shown only if it was named or `is_wanted`: a folder of imported
    /// files would otherwise bury each roll.
    pub fn warn(&self, tables: &Tables, is_wanted: impl Fn(&str) -> bool) {
        self.warn_of(tables.warnings(), is_wanted);
    }

    pub fn warn_of<'a>(
        &self,
        warnings: impl Iterator<Item = &'a Diagnostic>,
        is_wanted: impl Fn(&str) -> bool,
    ) {
        let is_named = |file: &str| self.tables.iter().any(|path| path == Path::new(file));
        // Each stands for a whole file of tables, so none is among those that are only counted.
        let (left_out, mut others): (Vec<_>, Vec<_>) =
            warnings.partition(|warning| warning.code() == Code::FileLeftOut);
        terminal::report(left_out);
        others.retain(|warning| warning.file().is_none_or(|file| is_wanted(file) || is_named(file)));
        others.sort_by_key(|warning| warning.severity() != Severity::Error);
        terminal::warn(others);
    }
}

/// Keeps tables until the program ends. Freeing them piece by piece would take longer than a roll.
pub fn keep(tables: Tables) -> &'static Tables {
    Box::leak(Box::new(tables))
}

pub fn read_stdin(most_bytes: u64) -> Fallible<Vec<u8>> {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::aside(&format!("Paste or type, then press {key} on a new line."));
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(most_bytes)
        .read_to_end(&mut bytes)
        .map_err(|cause| read_failed("standard input", &cause))?;
    Ok(bytes)
}

/// Reads a file, or standard input for `-`. One of more than `most_bytes` is refused.
pub fn read_whole(file: &Path, most_bytes: u64) -> Fallible<Vec<u8>> {
    let too_long =
        || read_failed(file.display(), &io::Error::other(format!("it is over {} MiB", most_bytes >> 20)));
    if file.metadata().is_ok_and(|found| found.len() > most_bytes) {
        return Err(too_long());
    }
    let mut bytes = Vec::new();
    if file == Path::new(STDIN) {
        bytes = read_stdin(most_bytes + 1)?;
    } else {
        let read =
            std::fs::File::open(file).and_then(|opened| opened.take(most_bytes + 1).read_to_end(&mut bytes));
        read.map_err(|cause| read_failed(file.display(), &cause))?;
    }
    if bytes.len() as u64 > most_bytes { Err(too_long()) } else { Ok(bytes) }
}

pub fn read_failed(place: impl std::fmt::Display, cause: &io::Error) -> Failure {
    let problem = Diagnostic::error(Code::ReadFailed, format!("cannot read {place}: {cause}"));
    problem.with_hint("name a file that you may read").into()
}

/// Reads the name of a file format.
pub fn format(text: &str) -> Result<Format, String> {
    parsed(text)
}

/// Reads the value of a flag. The error is the hint that clap shows.
fn parsed<T: std::str::FromStr<Err = sortes::Error>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error: sortes::Error| error.problems().iter().filter_map(Diagnostic::hint).collect())
}

fn column_role(text: &str) -> Result<ColumnRole, String> {
    text.trim()
        .parse()
        .map_err(|_| "a column is roll, result, weight, description, tags, links, field or skip".to_owned())
}
