//! Leaves each table with only the ranges, weights and dice that it is rolled by, so that no format reads it otherwise.

use sortes::definition::{Ranges, Table};
use sortes::{Error, TableRows};

use crate::common::format::Format;
use crate::common::write::collection::Collection;

/// Other tools would roll such a table by its ranges or by its weights, and which is meant is not known.
pub(super) fn refuse_conflicts(collection: &Collection<'_>) -> Result<(), Error> {
    let conflicts: Vec<_> =
        collection.items.iter().filter_map(|item| TableRows::conflict(&item.table, item.document)).collect();
    if conflicts.is_empty() { Ok(()) } else { Err(conflicts.into()) }
}

pub(super) fn spell_out(collection: &mut Collection<'_>, to: Format) {
    for item in &mut collection.items {
        let is_ours = item.document.format == Format::Sortes.to_string();
        let has_weights = item.table.entries.iter().any(|entry| entry.weight > Some(1));
        if !is_ours && has_weights && item.table.has_ranges() {
            keep_what_counts(item.table.to_mut());
        }
        let has_only_dice =
            item.table.dice.is_some() && !item.table.has_ranges() && !item.table.uses_weights();
        if has_only_dice && to != Format::Sortes {
            write_out_ranges(item.table.to_mut());
        }
    }
}

/// By Mythic's rule, a weight above 1 replaces the ranges of a meaning table, and an event focus table ignores it.
fn keep_what_counts(table: &mut Table) {
    if table.uses_weights() {
        table.dice = None;
        table.entries.iter_mut().for_each(|entry| entry.ranges = Ranges::default());
    } else {
        table.entries.iter_mut().for_each(|entry| entry.weight = entry.weight.filter(|&weight| weight == 0));
    }
}

/// With dice and no ranges, the entries take the totals in order. Faulty dice are reported when the table is written.
fn write_out_ranges(table: &mut Table) {
    let Ok(rows) = TableRows::of(table) else { return };
    for (entry, ranges) in table.entries.iter_mut().zip(rows.ranges()) {
        entry.ranges = ranges.clone();
    }
}
