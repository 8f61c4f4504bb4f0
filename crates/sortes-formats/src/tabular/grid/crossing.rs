//! Grids in which every cell is an entry: one die gives the row and another the column, or each cell has its number.

use sortes::definition::Table;
use sortes::sorting::SharedSort;

use super::layout::Column;
use crate::tabular::cell::Row;
use crate::tabular::rolls::digits::DigitDice;
use crate::tabular::rolls::{self, Bounds, likely_bounds};
use crate::tabular::text;

/// The table and dice of a grid whose header and first column both count the faces of a die.
pub(super) fn read(header: &Row, body: &[&Row]) -> Option<(Table, String)> {
    let side = body.first()?.first().column;
    let heads: Vec<_> = header.cells.iter().filter(|cell| cell.column > side).collect();
    let columns =
        rolls::covered(heads.iter().map(|cell| likely_bounds(&cell.text))).filter(|_| heads.len() > 1)?;
    let rows = rolls::covered(body.iter().map(|row| likely_bounds(row.text(side))))?;
    // Under one plain die, numbered columns may be levels or seasons, unless they make up the same die.
    let corner = header.text(side).to_lowercase();
    let names_both =
        corner.is_empty() || corner.matches('d').count() > 1 || corner.contains(&format!("d{rows}{columns}"));
    if !(names_both || rows == columns) || rows.max(columns) > 20 {
        return None;
    }
    let crossing = DigitDice::new(vec![rows, columns])?;
    let mut table = Table::default();
    for row in body {
        for (head, cell) in heads.iter().filter_map(|head| Some((head, row.get(head.column)?))) {
            let mut entry = cell.to_entry();
            entry.ranges = crossing.totals(&[likely_bounds(row.text(side))?, likely_bounds(&head.text)?]);
            table.entries.push(entry);
        }
    }
    Some((table, crossing.formula()))
}

/// The table of a grid whose cells read `11 Oak`, `12 Elm` and so on.
pub(super) fn read_numbered_cells(rows: &[&Row]) -> Option<Table> {
    let mut table = Table::default();
    for cell in rows.iter().flat_map(|row| &row.cells) {
        let (roll, result) = text::split_roll(cell).filter(|_| !rolls::is_roll(&cell.text))?;
        let mut entry = result.to_described_entry();
        entry.ranges = rolls::parse(&roll.text)?;
        table.entries.push(entry);
    }
    table.entries.shared_sort_by_key(|entry| rolls::bounds(&entry.ranges));
    let bounds: Vec<Bounds> = table.entries.iter().filter_map(|entry| rolls::bounds(&entry.ranges)).collect();
    (rolls::is_run(&bounds) && bounds.windows(2).all(|pair| pair[0].1 < pair[1].0)).then_some(table)
}

/// Joins the first die, written once for each run of rows, to the second, which the entries hold.
pub(super) fn join_digits(table: &mut Table, first: &Column<'_>) -> Option<String> {
    let mut faces = first.rolls.clone();
    faces.dedup();
    let highest =
        |bounds: &mut dyn Iterator<Item = rolls::Bounds>| bounds.map(|(_, high)| high).max().unwrap_or(1);
    let seconds = &mut table.entries.iter().filter_map(|entry| rolls::bounds(&entry.ranges));
    let crossing = DigitDice::new(vec![highest(&mut faces.iter().copied()), highest(seconds)])?;
    let mut faces = faces.into_iter();
    let mut face = (1, 1);
    for entry in &mut table.entries {
        let Some(second) = rolls::bounds(&entry.ranges) else { continue };
        if second.0 == 1 {
            face = faces.next().unwrap_or(face);
        }
        entry.ranges = crossing.totals(&[face, second]);
    }
    Some(crossing.formula())
}
