//! The odds of a table that is being edited. They need no other table, so they come at once in any library.

use serde_json::{Value, json};
use sortes::definition::{Document, Entry, Ranges, Table};
use sortes::{Catalog, Diagnostic, Error, Fraction};

use crate::TableEdit;

/// Chances become weights out of this many, which no die that people own can tell from exact.
const WHOLE: f64 = 1e9;

impl TableEdit {
    /// The exact chance of each entry, the dice that are rolled, and whether weights decide.
    ///
    /// ```
    /// use serde_json::{from_value, json};
    ///
    /// let entries = json!([{"text": "Copper", "weight": "3"}, {"text": "Gold"}]);
    /// let edit: sortes_editor::TableEdit = from_value(json!({"table": {"entries": entries}}))?;
    /// assert_eq!(edit.chances()["chances"], json!(["3/4", "1/4"]));
    /// assert_eq!(edit.fitted("d20")?["ranges"], json!(["1-15", "16-20"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chances(&self) -> Value {
        let table = self.table.applied_to(&Table::default(), false).table;
        let (chances, dice) = chances_of(&table).unwrap_or_default();
        let chances: Value = chances.iter().map(Fraction::to_string).collect();
        json!({"chances": chances, "dice": dice, "uses_weights": table.uses_weights()})
    }

    /// A range on `die` for each entry, with odds as near as it allows. An entry that has no chance yet, such as a row
    /// that was just added, gets an average one.
    pub fn fitted(&self, die: &str) -> Result<Value, Error> {
        let mut table = self.table.applied_to(&Table::default(), false).table;
        table.title.get_or_insert_with(|| "this table".to_owned());
        let chances = chances_of(&table)
            .map_or_else(|| vec![Fraction::ratio(0_u64, 1_u64); table.entries.len()], |(chances, _)| chances);
        let is_left_out = |(entry, chance): (&Entry, &Fraction)| entry.is_active() && chance.is_zero();
        if table.entries.iter().zip(&chances).any(is_left_out) {
            weigh(&mut table, &chances);
        }
        let remarks = sortes_formats::fit(&mut table, die)?;
        Ok(json!({
            "dice": table.dice.as_deref(),
            "ranges": table.entries.iter().map(|entry| entry.ranges.to_string()).collect::<Value>(),
            "problems": remarks.iter().map(Diagnostic::to_json).collect::<Value>(),
        }))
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
