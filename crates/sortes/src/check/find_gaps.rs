//! Totals that a table's dice can give and no entry has.

use super::{Checked, Library};
use crate::definition::Ranges;
use crate::diagnostic::{Code, Diagnostic};

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    for table in library.tables.iter().filter(|table| !table.table.uses_weights) {
        let reach = library.reach(&table.table.rows.dice);
        // The range of a disabled entry is empty on purpose.
        let resting = table
            .written
            .entries
            .iter()
            .filter(|entry| !entry.is_active())
            .flat_map(|entry| entry.ranges.iter());
        let covered: Ranges =
            table.table.rows.rows.iter().map(|row| row.low..=row.high).chain(resting).collect();
        for (low, high) in holes(&covered) {
            let within =
                &reach[reach.partition_point(|run| run.1 < low)..reach.partition_point(|run| run.0 <= high)];
            if let Some((first, last)) = within.first().zip(within.last()) {
                problems.push(gap(table, low.max(first.0), high.min(last.1)));
            }
        }
    }
}

/// The runs of totals that these ranges leave out.
fn holes(covered: &Ranges) -> impl Iterator<Item = (i64, i64)> {
    let starts = [Some(i64::MIN)].into_iter().chain(covered.iter().map(|run| run.end().checked_add(1)));
    let ends = covered.iter().map(|run| run.start().checked_sub(1)).chain([Some(i64::MAX)]);
    starts.zip(ends).filter_map(|(start, end)| start.zip(end))
}

fn gap(table: &Checked<'_>, low: i64, high: i64) -> Diagnostic {
    let rows = &table.table.rows;
    let next = rows.rows.partition_point(|row| row.high < low);
    let is_at_end = next == 0 || next == rows.rows.len();
    let hint = if is_at_end {
        "widen a range, add an entry, or change the dice"
    } else {
        "widen a range, or add an entry"
    };
    let totals = Ranges::from(low..=high);
    let message = format!("no entry of \"{}\" has {totals} on {}", table.name(), rows.label);
    let beside = rows.rows.get(next).or(rows.rows.last());
    Diagnostic::warning(Code::Gap, message)
        .naming("table", table.name())
        .naming("totals", totals)
        .naming("dice", &rows.label)
        .at(table.source, beside.and_then(|row| table.span_of(row.first)))
        .with_hint(format!("{hint}; until then such a total is rolled again"))
}
