//! The cells of a workbook that hold something, gathered within the limits.

use std::ops::RangeInclusive;

use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Input, Source};

use crate::common::limits::{MAX_CELLS, MAX_ROWS, too_many};
use crate::common::text::{tidy, trim};
use crate::tabular::cell::{Cell, Row, Rows, is_rule};
use sortes::render::csv::unguard;

/// The rows of a merged cell, and its first column.
pub(super) type Merged = (RangeInclusive<u32>, u32);
/// A sheet's name and rows.
pub(super) type Sheet = (String, Vec<Row>);
/// A cell's row and column, and its text.
type Placed = ((u32, u32), String);

pub(super) struct Workbook<'a> {
    input: &'a Input<'a>,
    sheets: Vec<(String, Vec<Placed>)>,
    cells: usize,
    bytes: u64,
}

impl<'a> Workbook<'a> {
    pub fn new(input: &'a Input<'a>) -> Self {
        Self { input, sheets: Vec::new(), cells: 0, bytes: 0 }
    }

    pub fn start_sheet(&mut self, name: &str) {
        self.sheets.push((trim(name).to_owned(), Vec::new()));
    }

    /// Counts cells before they are made, since a few bytes of a file can stand for millions.
    fn reserve(&mut self, cells: usize, bytes_each: usize) -> Result<(), Error> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add((cells as u64).saturating_mul(bytes_each as u64));
        match self.input.limits().file_bytes {
            _ if self.cells > MAX_CELLS => Err(too_many(self.input.name(), MAX_CELLS, "cells")),
            most if self.bytes > most => Err(too_many(self.input.name(), most as usize, "bytes of text")),
            _ => Ok(()),
        }
    }

    pub fn put(&mut self, row: u32, column: u32, text: &str) -> Result<(), Error> {
        self.put_block(row..=row, column..=column, text)
    }

    pub fn put_block(
        &mut self,
        rows: RangeInclusive<u32>,
        columns: RangeInclusive<u32>,
        text: &str,
    ) -> Result<(), Error> {
        let text = unguard(trim(text));
        if text.is_empty() {
            return Ok(());
        }
        if *rows.end() as usize >= MAX_ROWS {
            return Err(too_many(self.input.name(), MAX_ROWS, "rows"));
        }
        self.reserve(rows.clone().count().saturating_mul(columns.clone().count()), text.len())?;
        let text = tidy(text).replace("\r\n", "\n");
        if let Some((_, cells)) = self.sheets.last_mut() {
            let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
            cells.extend(places.map(|place| (place, text.clone())));
        }
        Ok(())
    }

    /// Repeats each cell that is merged downwards in the rows that hold something else.
    pub fn fill_merged(&mut self, merged: &[Merged]) -> Result<(), Error> {
        let Some((_, cells)) = self.sheets.last_mut() else { return Ok(()) };
        cells.shared_sort_by_key(|cell| cell.0);
        let mut used_rows: Vec<u32> = cells.iter().map(|((row, _), _)| *row).collect();
        used_rows.dedup();
        let written = cells.len();
        for (rows, column) in merged {
            let cells = self.sheets.last().map_or(&[][..], |(_, cells)| &cells[..written]);
            let Ok(top) = cells.binary_search_by_key(&(*rows.start(), *column), |cell| cell.0) else {
                continue;
            };
            let text = cells[top].1.clone();
            self.reserve(1, text.len())?;
            let below = &used_rows[used_rows.partition_point(|row| row <= rows.start())..];
            for &row in below.iter().take_while(|row| rows.contains(row)) {
                self.put(row, *column, &text)?;
            }
        }
        Ok(())
    }

    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Diagnostic::error(Code::BadWorkbook, format!("this workbook cannot be opened: {cause}"))
            .in_file(self.input.name())
            .with_hint("it may be cut off or damaged; save it again as .xlsx, .ods or CSV, with no password")
            .into()
    }

    /// The sheets, and a text for messages to quote, in which a row is a line.
    ///
    /// In the first sheet a line's number is its row's. Every line starts with its sheet and row.
    pub fn finish(self) -> Result<(Source, Vec<Sheet>), Error> {
        let mut text = String::new();
        let mut sheets = Vec::new();
        let mut row_count = 0;
        for (name, mut cells) in self.sheets {
            cells.shared_sort_by_key(|cell| cell.0);
            cells.dedup_by_key(|cell| cell.0);
            row_count += cells.chunk_by(|left, right| left.0.0 == right.0.0).count();
            if row_count > MAX_ROWS {
                return Err(too_many(self.input.name(), MAX_ROWS, "rows"));
            }
            let label: String = name.chars().take(31).filter(|c| !c.is_control()).collect();
            let mut rows = Rows::default();
            let mut next_row = 0;
            for cells in cells.chunk_by_mut(|left, right| left.0.0 == right.0.0) {
                let ((row, _), _) = cells[0];
                if row > next_row {
                    rows.push(Vec::new());
                    text.push_str(&"\n".repeat(if sheets.is_empty() {
                        (row - next_row) as usize
                    } else {
                        1
                    }));
                }
                if cells.iter().all(|(_, cell)| is_rule(cell)) {
                    text.push('\n');
                    next_row = row + 1;
                    continue;
                }
                text.push_str(&format!("{label}!{}", row + 1));
                rows.push(
                    cells
                        .iter_mut()
                        .map(|((_, column), cell)| quoted(std::mem::take(cell), *column, &mut text))
                        .collect(),
                );
                text.push('\n');
                next_row = row + 1;
            }
            sheets.push((name, rows.rows));
        }
        Ok((Source::new(self.input.name(), text), sheets))
    }
}

/// Adds a cell to the line that stands for its row.
fn quoted(cell: String, column: u32, text: &mut String) -> Cell {
    text.push_str(" | ");
    let start = text.len();
    text.push_str(&cell.replace('\n', " "));
    Cell { text: cell, span: (start..text.len()).into(), column, live: None }
}
