//! Tables for the other ways in which notes roll a table: a column alone (`[[Inn^staff]]|Name`), any cell (`|xy`),
//! or with other dice (`|lookup=1d4`).
//!
//! Columns may differ in length, so such a roll is not a field of a rolled row. The note that asks for it may be
//! any of those that are loaded, so they are all searched first.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use sortes::definition::{Document, Entry, Table, name_from};
use sortes::text::unicode::composed;
use sortes::{Dice, FoundFile, Input};

use super::blocks::{self, Block, NoteLine};
use super::inline::{self, Inline};
use super::spans::{Roll, Variant};
use crate::common::reading::Reading;
use crate::tabular::cell::Cell;
use crate::tabular::rolls;

/// The variants that are asked for, by the [`key`] of their table.
#[derive(Default)]
struct Wanted(HashMap<String, BTreeSet<Variant>>);

impl Wanted {
    fn add_from(&mut self, input: &Input<'_>) {
        let Ok(source) = input.source() else { return };
        let inline = Inline::new(input.stem(), source.text());
        let has_roll = |line: &&str| line.contains("[@") || line.contains('^') && line.contains('[');
        for line in source.text().lines().filter(has_roll) {
            // Outside a table, the bars of a roll are not escaped.
            let unescaped = line.replace("\\|", "\0");
            let cells = unescaped.split('|').map(|cell| cell.trim().replace('\0', "|"));
            for markup in cells.chain([line.replace("\\|", "|")]) {
                for code in inline.with_code_spans(&markup).split('`') {
                    let Some(Roll::Table(roll)) = Roll::of(code) else { continue };
                    let Some(variant) = roll.variant() else { continue };
                    self.0.entry(key(&inline.target(&roll.target))).or_default().insert(variant);
                }
            }
        }
    }
}

/// Whether a note may ask for a variant. Most do not, and are not searched.
fn may_ask(note: &[u8]) -> bool {
    let has = |text: &str| memchr::memmem::find(note, text.as_bytes()).is_some();
    has("rdm:") || has("[@") || has("dice") && has("^") && ["]]\\|", "]]|", ")\\|", ")|"].into_iter().any(has)
}

/// Tells each note which variants of its tables any of the notes rolls.
pub(crate) fn read_together(files: &mut [FoundFile<'_>]) {
    let is_note =
        |file: &FoundFile<'_>| matches!(&*Input::new(file.name(), &[]).extension(), "md" | "markdown");
    let mut wanted = Wanted::default();
    for file in files.iter().filter(|file| is_note(file)) {
        if let Some(bytes) = file.bytes_if(may_ask) {
            wanted.add_from(&Input::new(file.name(), &bytes).with_limits(*file.limits()));
        }
    }
    let notes: HashSet<String> =
        wanted.0.keys().filter_map(|id| Some(id.split_once('^')?.0.to_owned())).collect();
    let wanted = Arc::new(wanted);
    for file in files.iter_mut().filter(|file| is_note(file)) {
        if notes.contains(&key(Input::new(file.name(), &[]).stem())) {
            file.set_context(wanted.clone());
        }
    }
}

/// A note's name or a table's id as it is compared: composed, in lower case and without folders.
fn key(id: &str) -> String {
    composed(id.rsplit('/').next().unwrap_or_default()).to_lowercase()
}

/// Adds the wanted variants of a note's tables to its document.
pub(crate) fn add_tables(input: &Input<'_>, document: &mut Document) {
    let mut own = Wanted::default();
    if input.context::<Arc<Wanted>>().is_none() && may_ask(input.bytes()) {
        own.add_from(input);
    }
    let wanted = input.context::<Arc<Wanted>>().map_or(&own, |wanted| wanted);
    let is_wanted = |table: &Table| table.id.as_ref().is_some_and(|id| wanted.0.contains_key(&key(id)));
    if !document.tables.iter().any(is_wanted) {
        return;
    }
    let source = document.source.clone();
    let inline = Inline::new(input.stem(), source.text());
    // What there is to say of the note was said when it was read.
    let mut repeats = Reading::new(&source);
    let (lines, _) = blocks::lines(source.text(), &mut repeats);
    let blocks = blocks::blocks(&lines);
    let mut added = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        let Some((lines, block)) = table_with_id(block, blocks.get(at + 1)) else { continue };
        let id = inline::block_id(input.stem(), block);
        let Some(variants) = wanted.0.get(&key(&id)) else { continue };
        let Some(whole) = document.tables.iter().find(|table| table.id.as_ref() == Some(&id)) else {
            continue;
        };
        let mut cell = |part: &NoteLine<'_>| inline.cell(part.text, part.bytes().into(), &mut repeats);
        let rows = lines.iter().filter(|line| !blocks::is_table_rule(line.text));
        let mut rows: Vec<Vec<Cell>> =
            rows.map(|line| blocks::cells(line).iter().map(&mut cell).collect()).collect();
        rows.last_mut().and_then(|last| last.pop_if(|cell| blocks::id(&cell.text).is_some()));
        for variant in variants {
            let table = match variant {
                Variant::Column(column) => column_table(whole, column, &rows),
                Variant::Dice(dice) => Some(with_dice(whole, dice)),
            };
            added.extend(table.map(|mut table| {
                table.id = Some(variant.id(&id));
                table
            }));
        }
    }
    if let ([only], None, false) = (&document.tables[..], &document.start, added.is_empty()) {
        document.start = Some(only.name.value.clone());
    }
    document.tables.extend(added);
}

/// A block's id stands under it, or at the end of its last line.
fn table_with_id<'a>(block: &Block<'a>, next: Option<&Block<'a>>) -> Option<(&'a [NoteLine<'a>], &'a str)> {
    let Block::Table(lines) = block else { return None };
    match next {
        Some(Block::Id(line)) => Some((lines, blocks::id(line.text)?)),
        _ => Some((lines, blocks::id(lines.last()?.text.rsplit([' ', '|']).next()?)?)),
    }
}

/// A table with no entries yet, named after the one that it is a variant of.
fn named_after(whole: &Table, label: &str) -> Table {
    let mut table = Table::new(format!("{}-{}", whole.name, name_from(label)));
    table.name_is_derived = true;
    table.title = Some(format!("{} ({label})", whole.title.as_deref().unwrap_or(&whole.name)));
    table.credit = whole.credit.clone();
    table
}

fn with_dice(whole: &Table, dice: &str) -> Table {
    let mut table = named_after(whole, dice);
    table.dice = Some(dice.into());
    table.entries = whole.entries.iter().cloned().map(unplaced).collect();
    // Rows that these dice do not reach are left out, and that is what they are for.
    if let Ok((Some(low), Some(high))) = dice.parse().map(|dice: Dice| dice.bounds()) {
        let is_reached =
            |entry: &Entry| entry.ranges.iter().any(|run| *run.start() <= high && *run.end() >= low);
        if table.entries.iter().any(is_reached) {
            table.entries.retain(is_reached);
        }
    }
    table
}

fn column_table(whole: &Table, column: &str, rows: &[Vec<Cell>]) -> Option<Table> {
    let (heads, body) = rows.split_first()?;
    let position = heads.iter().position(|head| !head.text.is_empty() && name_from(&head.text) == column);
    let mut table = named_after(whole, position.map_or("any cell", |at| &heads[at].text));
    let unplaced_entry = |cell: &Cell| unplaced(cell.to_entry());
    let is_filled = |cell: &&Cell| !cell.text.is_empty();
    let is_rolled_by_rows = whole.entries.len() == body.len()
        && body.iter().all(|row| row.first().is_some_and(|cell| rolls::is_roll(&cell.text)));
    table.entries = match position {
        Some(at) if is_rolled_by_rows && whole.has_ranges() => {
            table.dice = whole.dice.as_deref().map(Into::into);
            let entry = |(row, whole): (&Vec<Cell>, &Entry)| {
                let mut entry = row.get(at).map(unplaced_entry).unwrap_or_default();
                entry.ranges = whole.ranges.clone();
                entry
            };
            body.iter().zip(&whole.entries).map(entry).collect()
        }
        Some(at) => body.iter().filter_map(|row| row.get(at)).filter(is_filled).map(unplaced_entry).collect(),
        None if column == "xy" => {
            body.iter().flat_map(|row| row.iter().skip(1)).filter(is_filled).map(unplaced_entry).collect()
        }
        None => return None,
    };
    (!table.entries.is_empty()).then_some(table)
}

/// An entry's place in the file belongs to the whole table, and so do the warnings about it.
fn unplaced(mut entry: Entry) -> Entry {
    entry.text.span = None;
    entry
}
