//! Grids in which every cell is an entry: one die gives the row and another the column, or each cell has its number.

use sortes::definition::{Ranges, Table};

use crate::tabular::cell::Row;
use crate::tabular::rolls::{self, Bounds, dice, likely_bounds};
use crate::tabular::text;

/// Two dice read as the digits of one total.
pub(super) struct Crossing {
    first: i64,
    second: i64,
}

impl Crossing {
    pub fn new(first: i64, second: i64) -> Self {
        Self { first, second }
    }

    pub fn dice(&self) -> String {
        match self.step() {
            10 => dice::digit_dice(vec![self.first, self.second]),
            step => format!("1d{}*{step}+1d{}", self.first, self.second),
        }
    }

    pub fn ranges(&self, first: Bounds, second: Bounds) -> Ranges {
        (first.0..=first.1)
            .map(|face| face * self.step() + second.0..=face * self.step() + second.1)
            .collect()
    }

    fn step(&self) -> i64 {
        if self.second < 10 { 10 } else { 100 }
    }
}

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
    let crossing = Crossing::new(rows, columns);
    let mut table = Table::default();
    for row in body {
        for (head, cell) in heads.iter().filter_map(|head| Some((head, row.get(head.column)?))) {
            let mut entry = cell.to_entry();
            entry.ranges = crossing.ranges(likely_bounds(row.text(side))?, likely_bounds(&head.text)?);
            table.entries.push(entry);
        }
    }
    Some((table, crossing.dice()))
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
    table.entries.sort_by_key(|entry| rolls::bounds(&entry.ranges));
    let bounds: Vec<Bounds> = table.entries.iter().filter_map(|entry| rolls::bounds(&entry.ranges)).collect();
    (rolls::is_run(&bounds) && bounds.windows(2).all(|pair| pair[0].1 < pair[1].0)).then_some(table)
}
