//! Lines that are pasted into a row of the editor, with the ranges that they start with.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::{Entry, Table, name_from};
use sortes::{Input, Reader, Severity};
use sortes_formats::{Format, Formats};

use crate::import::PASTED;
use crate::wording::typed_form;

/// A text that was pasted into a row.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PastedText {
    text: String,
}

/// What a pasted text says of a table.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct PastedRows {
    title: Option<String>,
    dice: Option<String>,
    /// None, unless the lines have ranges and nothing in them would be lost.
    rows: Vec<PastedRow>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct PastedRow {
    range: String,
    /// How many totals the range holds.
    totals: u64,
    text: String,
}

impl PastedText {
    /// Its rows, as the reader of pasted tables finds them.
    pub fn rows(&self) -> PastedRows {
        let read = Formats::new().format(Format::Text).read(&Input::new(PASTED, self.text.as_bytes()));
        let document = read.ok().flatten().unwrap_or_default();
        let is_clear = document.diagnostics.iter().all(|diagnostic| diagnostic.severity() == Severity::Note);
        match &document.tables[..] {
            [table] if is_clear => rows_of(table).unwrap_or_default(),
            _ => PastedRows::default(),
        }
    }
}

fn rows_of(table: &Table) -> Option<PastedRows> {
    let row = |entry: &Entry| {
        let is_plain = entry.fields.is_empty() && entry.description.is_none() && entry.links.is_empty();
        let widths = entry.ranges.iter().map(|run| run.end().abs_diff(*run.start()).saturating_add(1));
        let totals = widths.fold(0, u64::saturating_add);
        let text = typed_form(&entry.text).filter(|_| is_plain && totals > 0)?;
        Some(PastedRow { range: entry.ranges.to_string(), totals, text })
    };
    let rows =
        table.entries.iter().map(row).collect::<Option<_>>().filter(|_| table.description.is_none())?;
    let title = table.title.clone().filter(|title| name_from(title) != PASTED);
    Some(PastedRows { title, dice: table.dice.as_deref().map(str::to_owned), rows })
}
