//! The columns of a target's results.
//!
//! They must not change with the seed, or files could be neither appended to nor joined. So they come from a sample
//! drawn with a fixed seed. A nested field whose keys are the same throughout the sample gets a column a key; one
//! whose keys vary stays in one cell. Anything that has no column goes, with its name, in `other`.

use std::borrow::Cow;
use std::collections::HashSet;

use super::records::{records, table_inline};
use super::{guard, write_rows};
use crate::outcome::fields::Fields;
use crate::outcome::rolled::Rolled;
use crate::text::printable;

/// Of a map in the sample, the cells that are looked at.
const CELLS_SAMPLED: usize = 40;

/// The columns that all the results of a target have, from [`Catalog::csv_columns`](crate::Catalog::csv_columns).
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let (catalog, draw) = (Catalog::builder().build()?, Draw::new().seed("7"));
/// let columns = catalog.csv_columns("2d1", &draw)?;
/// assert_eq!(columns.header(), "total,dice\n");
/// assert_eq!(columns.rows(catalog.draw("2d1", &draw)?.results()[0].rolled(), 0), "2,\"[1, 1] = 2\"\n");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Columns {
    columns: Vec<Column>,
    has_other: bool,
}

/// One column, or with `parts` a group of them.
#[derive(Clone, Debug)]
struct Column {
    key: String,
    parts: Vec<Column>,
}

impl Columns {
    pub(crate) fn new(keys: &[&str], sample: &[Rolled]) -> Self {
        let sample: Vec<_> =
            sample.iter().flat_map(|result| records(result, 0).into_iter().take(CELLS_SAMPLED)).collect();
        let columns = Column::for_keys(keys, &sample);
        Self { has_other: columns.iter().any(|column| !column.parts.is_empty()), columns }
    }

    /// Adds a column for a field that the generator lacks and a result may be given, such as `random_event`.
    pub fn add(&mut self, field: &str) {
        self.columns.push(Column { key: field.to_owned(), parts: Vec::new() });
    }

    /// The line of names.
    pub fn header(&self) -> String {
        let mut names = Vec::new();
        self.columns.iter().for_each(|column| column.add_names("", &mut names));
        if self.has_other {
            let mut name = "other".to_owned();
            while names.contains(&name) {
                name.push('_');
            }
            names.push(name);
        }
        printable(&write_rows([names])).into_owned()
    }

    /// The lines of the result that has this index in its draw, from 0.
    pub fn rows(&self, result: &Rolled, index: u64) -> String {
        write_rows(records(result, index).iter().map(|record| {
            let mut row = Row::default();
            row.fill(&self.columns, record, "");
            if self.has_other {
                row.cells.push(cell(&Rolled::Fields(row.other.into_iter().collect())));
            }
            row.cells
        }))
    }
}

impl Column {
    fn for_keys(keys: &[&str], records: &[Cow<'_, Fields>]) -> Vec<Self> {
        let column = |key: &&str| {
            let groups: Option<Vec<_>> = records.iter().map(|record| record.get(key)?.members()).collect();
            let groups = groups.unwrap_or_default();
            let shared =
                groups.first().filter(|first| groups.iter().all(|group| group.names().eq(first.names())));
            let inner_keys: Vec<&str> = shared.into_iter().flat_map(|group| group.names()).collect();
            Self { key: (*key).to_owned(), parts: Self::for_keys(&inner_keys, &groups) }
        };
        keys.iter().map(column).collect()
    }

    fn add_names(&self, prefix: &str, names: &mut Vec<String>) {
        let name = format!("{prefix}{}", self.key);
        if self.parts.is_empty() {
            names.push(guard(&name).into_owned());
        }
        self.parts.iter().for_each(|part| part.add_names(&format!("{name}."), names));
    }
}

#[derive(Default)]
struct Row {
    cells: Vec<String>,
    /// The values that have no column, by their dotted paths.
    other: Vec<(String, Rolled)>,
}

impl Row {
    fn fill(&mut self, columns: &[Column], record: &Fields, prefix: &str) {
        let is_as_sampled = record.names().eq(columns.iter().map(|column| &column.key));
        let mut in_order = record.values();
        for Column { key, parts } in columns {
            let value =
                if is_as_sampled { in_order.next() } else { record.get(key) }.unwrap_or(&Rolled::Null);
            if parts.is_empty() {
                self.cells.push(cell(value));
                continue;
            }
            let members = value.members();
            if members.is_none() && *value != Rolled::Null {
                self.other.push((format!("{prefix}{key}"), value.clone()));
            }
            self.fill(parts, &members.unwrap_or_default(), &format!("{prefix}{key}."));
        }
        if !is_as_sampled {
            let known: HashSet<&str> = columns.iter().map(|column| &*column.key).collect();
            let unknown = record.iter().filter(|(key, _)| !known.contains(key));
            self.other.extend(unknown.map(|(key, value)| (format!("{prefix}{key}"), value.clone())));
        }
    }
}

/// A number stays a number. Anything else stays text.
fn cell(value: &Rolled) -> String {
    match value {
        Rolled::Number(number) => number.to_string(),
        Rolled::Table(table) => guard(&table_inline(table)).into_owned(),
        other => guard(&other.inline_with_names()).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_with_no_column_goes_in_the_last_with_its_name() {
        let columns =
            Columns::new(&["name", "purse"], &[json!({"name": "Ada", "purse": {"gold": 1}}).into()]);
        let row = |result: serde_json::Value| columns.rows(&result.into(), 0);
        assert_eq!(columns.header(), "name,purse.gold,other\n");
        assert_eq!(row(json!({"name": "Bo", "purse": {"gems": 3, "gold": -2}})), "Bo,-2,purse.gems: 3\n");
        assert_eq!(row(json!({"name": "=Cy", "purse": "stolen"})), "'=Cy,,purse: stolen\n");
    }
}
