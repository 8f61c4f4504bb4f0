//! Entries that can never come out, and ranges that are never used.

use std::collections::HashSet;

use super::{Checked, Library};
use crate::definition::Entry;
use crate::diagnostic::{Code, Diagnostic};
use crate::program::Id;
use crate::text::clipped;

const CODE: Code = Code::UnreachableEntry;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    let links = library.tables.iter().flat_map(Checked::links);
    let pushing = links.filter(|checked| checked.link.dice.is_some() || checked.link.modifier != 0);
    let pushed: HashSet<Id> = pushing.filter_map(|checked| checked.link.target.found()).collect();
    for table in &library.tables {
        out_of_reach(library, table, pushed.contains(&Id::List(table.index)), problems);
        problems.extend(ignored_ranges(table));
    }
    for document in library.catalog.documents() {
        let entries = document
            .lists
            .iter()
            .map(|list| &list.entries)
            .chain(document.tables.iter().map(|table| &table.entries));
        for entry in entries.flatten().filter(|entry| entry.weight == Some(0) && !entry.disabled) {
            let problem = Diagnostic::warning(
                CODE,
                format!("\"{}\" never comes out: its weight is 0", clipped(&entry.text, 40)),
            );
            let hint =
                "give it a weight, or remove it; a table's entry can also be kept with `disabled: true`";
            problems.push(problem.at(&document.source, entry.text.span).with_hint(hint));
        }
    }
}

/// `is_pushed` says that a link rolls the table with other dice or a modifier, which may reach any range.
fn out_of_reach(library: &Library<'_>, table: &Checked<'_>, is_pushed: bool, problems: &mut Vec<Diagnostic>) {
    let rows = &table.table.rows;
    let reach = library.reach(&rows.dice);
    let can_fall = |low: i64, high: i64| {
        reach.get(reach.partition_point(|run| run.1 < low)).is_some_and(|run| run.0 <= high)
    };
    for (index, ranges) in
        rows.ranges.iter().enumerate().filter(|&(index, _)| table.written.entries[index].is_active())
    {
        let (reason, hint) = if ranges.is_empty() {
            (
                "it has no range".to_owned(),
                "give it a range, or mark it `disabled: true` if it is only there to be read",
            )
        } else if !is_pushed && !ranges.iter().any(|run| can_fall(*run.start(), *run.end())) {
            (
                format!("{} cannot give {ranges}", rows.label),
                "change its range or the table's dice, unless a modifier is meant to reach it",
            )
        } else {
            continue;
        };
        let problem = Diagnostic::warning(
            CODE,
            format!("{} never comes out of \"{}\": {reason}", table.quoted(index), table.name()),
        );
        problems.push(problem.at(table.source, table.span_of(index)).with_hint(hint));
    }
}

/// Weights set a table's ranges aside, which matters where the two disagree.
fn ignored_ranges(table: &Checked<'_>) -> Option<Diagnostic> {
    if !table.table.uses_weights || table.list.error.is_some() {
        return None;
    }
    let disagrees = |entry: &Entry| {
        entry.is_active() && !entry.ranges.is_empty() && entry.ranges.width() != entry.weight.unwrap_or(1)
    };
    let entry = table.written.entries.iter().position(disagrees)?;
    let problem = Diagnostic::warning(
        Code::IgnoredRange,
        format!("\"{}\" uses weights, so its ranges are ignored", table.name()),
    );
    Some(problem.at(table.source, table.span_of(entry)).with_hint("remove its weights or its ranges"))
}
