//! The odds of a table that is being edited. They need no other table, so they come at once in any library.

use sortes::definition::{Entry, Ranges, Table};
use sortes::{Error, Fraction, TableRows};

use crate::TableEdit;
use crate::answers::{EntryChances, FittedRanges, problems};

/// Chances become weights out of this many, which no die that people own can tell from exact.
const WHOLE: u64 = 1_000_000_000;

impl TableEdit {
    /// The exact chance of each entry, the dice that are rolled, and whether weights decide.
    pub fn chances(&self) -> EntryChances {
        let table = self.bare_table();
        let rows = TableRows::of(&table).ok();
        let chances = rows.as_ref().and_then(|rows| rows.entry_chances().ok()).unwrap_or_default();
        let chances = chances.iter().map(Fraction::to_string).collect();
        let dice = rows.map(|rows| rows.label().to_owned());
        EntryChances { chances, dice, uses_weights: table.uses_weights() }
    }

    /// A range on `die` for each entry, with odds as near as it allows. An entry that has no chance yet, such as a row
    /// that was just added, gets an average one.
    pub fn fitted(&self, die: &str) -> Result<FittedRanges, Error> {
        let mut table = self.bare_table();
        let chances = TableRows::of(&table).and_then(|rows| rows.entry_chances());
        let chances = chances.unwrap_or_else(|_| vec![Fraction::default(); table.entries.len()]);
        let is_left_out = |(entry, chance): (&Entry, &Fraction)| entry.is_active() && chance.is_zero();
        if table.entries.iter().zip(&chances).any(is_left_out) {
            weigh(&mut table, &chances);
        }
        let diagnostics = sortes_formats::fit(&mut table, die)?;
        Ok(FittedRanges {
            dice: table.dice.unwrap_or_default().value,
            ranges: table.entries.iter().map(|entry| entry.ranges.to_string()).collect(),
            problems: problems(&diagnostics),
        })
    }

    fn bare_table(&self) -> Table {
        let mut table = self.table.applied_to(&Table::default(), false).table;
        table.name = "table".into();
        table
    }
}

/// Has weights say the chances, with an average one for each entry that has none.
fn weigh(table: &mut Table, chances: &[Fraction]) {
    let with_a_chance = chances.iter().filter(|chance| !chance.is_zero()).count();
    let average = WHOLE / with_a_chance.max(1) as u64;
    for (entry, chance) in table.entries.iter_mut().zip(chances) {
        let weight = if chance.is_zero() { average } else { chance.parts_of(WHOLE).max(1) };
        entry.weight = Some(if entry.is_active() { weight } else { 0 });
        entry.ranges = Ranges::default();
    }
    table.dice = None;
    // `fit` tells of table links that weights had turned off, which these weights never did.
    table.links.clear();
}
