//! The odds of a table that is being edited. They need no other table, so they come at once in any library.

use sortes::definition::{Document, Entry, Ranges, Table};
use sortes::{Catalog, Error, Fraction};

use crate::TableEdit;
use crate::answers::{EntryChances, FittedRanges, problems};

/// Chances become weights out of this many, which no die that people own can tell from exact.
const WHOLE: f64 = 1e9;

impl TableEdit {
    /// The exact chance of each entry, the dice that are rolled, and whether weights decide.
    pub fn chances(&self) -> EntryChances {
        let table = self.table.applied_to(&Table::default(), false).table;
        let (chances, dice) = chances_of(&table).unwrap_or_default();
        let chances = chances.iter().map(Fraction::to_string).collect();
        EntryChances { chances, dice, uses_weights: table.uses_weights() }
    }

    /// A range on `die` for each entry, with odds as near as it allows. An entry that has no chance yet, such as a row
    /// that was just added, gets an average one.
    pub fn fitted(&self, die: &str) -> Result<FittedRanges, Error> {
        let mut table = self.table.applied_to(&Table::default(), false).table;
        table.title.get_or_insert_with(|| "this table".to_owned());
        let chances = chances_of(&table)
            .map_or_else(|| vec![Fraction::ratio(0_u64, 1_u64); table.entries.len()], |(chances, _)| chances);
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
}

fn chances_of(table: &Table) -> Option<(Vec<Fraction>, Option<String>)> {
    let mut bare = table.clone();
    (bare.name, bare.links) = ("draft".into(), Vec::new());
    for entry in &mut bare.entries {
        (entry.text, entry.links) = Default::default();
        entry.again = 0;
    }
    let mut document = Document::default();
    document.tables.push(bare);
    let catalog = Catalog::builder().document(document).build().ok()?;
    let item = catalog.items().next()?;
    Some((item.entry_chances().ok()?, item.dice()))
}

fn weigh(table: &mut Table, chances: &[Fraction]) {
    let with_a_chance = chances.iter().filter(|chance| !chance.is_zero()).count();
    let average = 1.0 / with_a_chance.max(1) as f64;
    for (entry, chance) in table.entries.iter_mut().zip(chances) {
        let share = if chance.is_zero() { average } else { chance.to_f64() };
        entry.weight = Some(if entry.is_active() { (share * WHOLE).round().max(1.0) as u64 } else { 0 });
        entry.ranges = Ranges::default();
    }
    // These weights are a means, and never turned the table links off.
    (table.dice, table.links) = (None, Vec::new());
}
