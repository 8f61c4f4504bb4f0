//! How the engine rolls one table, for programs that write it for another tool.

use std::collections::BTreeMap;

use sortes_dice::{Dice, Fraction};

use super::Catalog;
use crate::definition::{Document, Entry, Ranges, Table};
use crate::diagnostic::{Code, Diagnostic, Error};
use crate::program::dice::dice_problem;
use crate::program::rows::Rows;
use crate::program::totals::Totals;

/// How many times in all the ranges of one table may overlap.
const MOST_OVERLAPS: usize = 1_000_000;

/// The dice and the ranges that a table is rolled by, whether it gives them, implies them or has weights.
#[doc(hidden)]
pub struct TableRows(Rows);

impl TableRows {
    pub fn of(table: &Table) -> Result<Self, Error> {
        let mut bare = Table::new(table.name.value.as_str());
        bare.kind = table.kind;
        bare.dice = table.dice.as_deref().map(Into::into);
        let bare_entry = |entry: &Entry| Entry {
            weight: entry.weight,
            ranges: entry.ranges.clone(),
            disabled: entry.disabled,
            ..Entry::new("entry")
        };
        bare.entries = table.entries.iter().map(bare_entry).collect();
        let catalog =
            Catalog::builder().document(Document { tables: vec![bare], ..Document::default() }).build()?;
        let compiled = catalog.program.lists.first().and_then(|list| list.table.as_ref());
        let empty = || Diagnostic::error(Code::EmptyList, "no entry can come out");
        Ok(Self(compiled.ok_or_else(empty)?.rows.clone()))
    }

    /// The error that stops the rolls of a document's table, if its ranges contradict its weights.
    pub fn conflict(table: &Table, document: &Document) -> Option<Diagnostic> {
        let is_in_doubt =
            document.format == crate::definition::document::FORMAT && table.ranges_contradict_weights();
        is_in_doubt.then(|| crate::compile::attach_problems::conflicting_odds(table, &document.source))
    }

    /// The one die whose totals are `low` to `high`.
    pub fn spanning_die(low: i64, high: i64) -> String {
        Rows::spanning_die(low, high)
    }

    pub fn dice(&self) -> &Dice {
        &self.0.dice
    }

    /// The dice as they are written.
    pub fn label(&self) -> &str {
        &self.0.label
    }

    /// For each entry, the totals that give it.
    pub fn ranges(&self) -> &[Ranges] {
        &self.0.ranges
    }

    /// As [`Item::entry_chances`](super::Item::entry_chances).
    pub fn entry_chances(&self) -> Result<Vec<Fraction>, Error> {
        super::item::table_chances(&self.0)
    }

    /// Each set of entries that come out together, with the chance that one throw of the dice gives it.
    pub fn chances(&self) -> Result<BTreeMap<Vec<usize>, Fraction>, Error> {
        let rows = &self.0.rows;
        if rows.iter().map(|row| row.count - 1).sum::<usize>() > MOST_OVERLAPS {
            let message = format!("its ranges overlap more than {MOST_OVERLAPS} times");
            return Err(Diagnostic::error(Code::Limit, message).into());
        }
        let mut entries = vec![Vec::new(); rows.len()];
        for entry in 0..self.0.ranges.len() {
            self.0.rows_with(entry).for_each(|row| entries[row].push(entry));
        }
        let totals = Totals::of(self.dice()).map_err(|error| dice_problem(&error))?;
        let mut chances = BTreeMap::<_, Fraction>::new();
        for (row, entries) in rows.iter().zip(entries) {
            *chances.entry(entries).or_default() += totals.between(row.low, row.high);
        }
        chances.retain(|_, chance| !chance.is_zero());
        Ok(chances)
    }
}
