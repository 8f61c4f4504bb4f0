//! `list`: what there is to roll.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use sortes::{Definition, Item, ItemKind};
use sortes_campaign::{Journal, Tables};

use crate::arguments::TextOrJson;
use crate::columns::{Column, Overflow, Page, clipped};
use crate::context::{Context, STDIN, keep};
use crate::failure::Fallible;
use crate::output::{counted, print_json};
use crate::terminal::{self, FAINT, NAME, PLAIN};

const LONGEST_SUMMARY: usize = 160;
const LONGEST_SAMPLE: usize = 20;

/// List the tables, lists and generators
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes list
  sortes list ~/notes/tables         only what that folder holds
  sortes list --format json          everything, for a script")]
pub struct List {
    /// List only what this file or folder holds
    #[arg(value_hint = ValueHint::AnyPath)]
    path: Option<PathBuf>,
    /// Also list the inner lists of the built-in generators, and helpers such as `_print`
    #[arg(short, long)]
    all: bool,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
}

impl List {
    pub fn run(self, context: &Context) -> Fallible {
        let journal = context.journal()?;
        let items: Vec<Item<'_>> = match &self.path {
            Some(path) => held_by(path, context, journal.as_ref())?,
            None => context.load_all(journal.as_ref())?.catalog().items().collect(),
        };
        if self.format == TextOrJson::Json {
            return print_json(&items.iter().map(Item::report).collect::<Vec<_>>());
        }
        let (inner, shown): (Vec<_>, Vec<_>) =
            items.iter().copied().partition(|item| !self.all && is_inner(item));
        let (builtin, own): (Vec<_>, Vec<_>) = shown.into_iter().partition(Item::is_builtin);

        let mut page = Page::new();
        add_group(&mut page, "Built in", builtin);
        for group in own.chunk_by(|one, next| one.file() == next.file()) {
            let mut group = group.to_vec();
            group.sort_by_key(|item| item.kind() == ItemKind::List);
            add_group(&mut page, group[0].file(), group);
        }
        page.print()?;
        if items.is_empty() {
            terminal::say("There is nothing to roll here. `-t PATH` adds a file or a folder of tables.");
        } else if inner.iter().any(Item::is_builtin) {
            let more = counted(inner.len(), "inner list", "inner lists");
            terminal::aside(&format!(
                "\nThe end of a name is enough: `sortes roll shop`. --all adds {more}."
            ));
        }
        Ok(())
    }
}

/// Whether an item only serves others.
fn is_inner(item: &Item<'_>) -> bool {
    item.name().split('.').skip(1).any(|part| part.starts_with('_'))
        || item.is_builtin() && (item.kind() == ItemKind::List || item.title().is_none())
}

/// What a path holds. It is loaded beside the other tables, since it may use them.
fn held_by(path: &Path, context: &Context, journal: Option<&Journal>) -> Fallible<Vec<Item<'static>>> {
    let tables: &Tables = keep(context.library(journal, &[path])?.path(path).load()?);
    let whole = fs::canonicalize(path).ok();
    let is_inside = |file: &str| {
        let by_place = || Some(fs::canonicalize(file).ok()?.starts_with(whole.as_ref()?));
        (path == Path::new(STDIN) && file == "stdin")
            || Path::new(file).starts_with(path)
            || by_place() == Some(true)
    };
    context.warn(tables, is_inside);
    let files = tables.catalog().documents().map(|document| document.source.name());
    let files: HashSet<&str> = files.filter(|file| is_inside(file)).collect();
    Ok(tables.catalog().items().filter(|item| !item.is_builtin() && files.contains(item.file())).collect())
}

fn add_group(page: &mut Page, heading: &str, items: Vec<Item<'_>>) {
    if items.is_empty() {
        return;
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    for item in &items {
        *uses.entry(summary(item)).or_default() += 1;
    }
    let row = |item: &Item<'_>| {
        let summary = summary(item);
        let is_shared = !summary.is_empty() && uses[&summary] > 1;
        let sample = first_entries(item).filter(|_| is_shared).unwrap_or_default();
        [item.name().to_owned(), size(item), summary + &sample]
    };
    page.heading(heading);
    let columns = [Column::Left(NAME), Column::Left(FAINT), Column::Left(PLAIN)];
    page.rows(columns, &items.iter().map(row).collect::<Vec<_>>(), Overflow::Clip);
}

/// What tells a table from others under the same title.
fn first_entries(item: &Item<'_>) -> Option<String> {
    let Definition::Table(table) = item.definition() else { return None };
    let texts: Vec<String> =
        table.entries.iter().take(3).map(|entry| clipped(&entry.text, LONGEST_SAMPLE)).collect();
    Some(format!(" ({}{})", texts.join(", "), if table.entries.len() > texts.len() { "…" } else { "" }))
}

/// `generator`, `list of 12`, `1d20 table`.
pub fn size(item: &Item<'_>) -> String {
    match (item.dice(), item.entry_count()) {
        (Some(dice), _) => format!("{dice} table"),
        (None, Some(entries)) => format!("list of {entries}"),
        (None, None) => item.kind().to_string(),
    }
}

/// Its title, and the start of its description.
pub fn summary(item: &Item<'_>) -> String {
    let description = item.description().and_then(|text| text.lines().find(|line| !line.trim().is_empty()));
    clipped(&item.title().into_iter().chain(description).collect::<Vec<_>>().join(": "), LONGEST_SUMMARY)
}
