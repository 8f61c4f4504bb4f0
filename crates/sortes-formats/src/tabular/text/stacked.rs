//! Tables that were pasted with a line for each cell: a column at a time, or a row at a time.

use sortes::{Code, Diagnostic, Error};

use super::start::Head;
use super::{Line, join};
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Row, Rows};
use crate::tabular::rolls::{self, Bounds};

/// How many lines of titles and headers may stand above the first roll.
const TOP_LINES: usize = 12;

/// The rows of such a table, or `None` for any other text.
pub(super) fn rows(lines: &[Line], reading: &mut Reading) -> Result<Option<Vec<Row>>, Error> {
    let roll_at = |at: usize| rolls::parse(&lines.get(at)?.cell.text).as_ref().and_then(rolls::bounds);
    let Some(first) = (0..lines.len()).find(|&at| roll_at(at).is_some_and(|(low, _)| low <= 3 || low == 11))
    else {
        return Ok(None);
    };
    // The rolls that step on from the first, at a fixed number of lines from each other.
    let run = |stride: usize| {
        let mut run: Vec<Bounds> = Vec::new();
        while let Some(next) = roll_at(first + run.len() * stride)
            .filter(|&next| run.last().is_none_or(|&last| rolls::steps_on(last, next)))
        {
            run.push(next);
        }
        run
    };
    let column = run(1);
    let rows = if let [_, .., last] = column[..] {
        let goes_on =
            (first + column.len()..lines.len()).filter_map(roll_at).any(|next| rolls::steps_on(last, next));
        if goes_on { None } else { by_column(lines, first, &column, reading)? }
    } else {
        let fits = |&width: &usize| {
            let count = run(width).len();
            count > 1
                && first + count * width == lines.len()
                && Head::of(&lines[first - width].cell.text).is_some()
        };
        (3..=first.min(TOP_LINES)).find(fits).map(|width| {
            let (titles, cells) = lines.split_at(first - width);
            to_rows(titles, cells.chunks(width).map(|row| row.iter().map(|line| line.cell.clone()).collect()))
        })
    };
    if rows.is_some() {
        let note =
            Diagnostic::note(Code::ColumnsGuess, "each line holds one cell, and they are put back into rows");
        reading.add(lines[first].cell.span, note);
    }
    Ok(rows)
}

/// The rows of a table whose `rolls` stand one under the other from the line `first`, before or after its results.
fn by_column(
    lines: &[Line],
    first: usize,
    rolls: &[Bounds],
    reading: &Reading,
) -> Result<Option<Vec<Row>>, Error> {
    let count = rolls.len();
    let (mut top, rest) = lines.split_at(first);
    let (roll_lines, mut results) = rest.split_at(count);
    let head =
        top.iter().rposition(|line| Head::of(&line.cell.text).is_some()).filter(|at| first - at <= TOP_LINES);
    let mut heads: Vec<Cell> = Vec::new();
    if let Some(at) = head {
        heads = top[at..].iter().map(|line| line.cell.clone()).collect();
        top = &top[..at];
    }
    let is_rolls_last = results.is_empty() && top.len() >= count;
    if is_rolls_last {
        (top, results) = top.split_at(top.len() - count - usize::from(top.len() > count && head.is_some()));
    }
    let has_ranges = rolls.iter().any(|(low, high)| low < high);
    if results.is_empty() || top.len() > TOP_LINES || head.is_none() && !has_ranges && results.len() != count
    {
        return Ok(None);
    }
    let as_written: Vec<Cell> = results.iter().map(|line| line.cell.clone()).collect();
    // Each column has its header on top, unless all the headers came first.
    let height_of =
        |cells: &[Cell]| [count, count + 1].into_iter().find(|height| cells.len().is_multiple_of(*height));
    let unwrapped = with_wrapped_lines_joined(&as_written);
    let cells = if height_of(&unwrapped).is_some() { unwrapped } else { as_written };
    let Some(height) = height_of(&cells).filter(|&height| height == count || heads.len() == 1) else {
        let message =
            format!("these {count} rolls are followed by {} lines, so they cannot be paired", cells.len());
        let hint = "put each result on one line, or write it after its roll, such as `1-3 Wolf`";
        return Err(reading
            .error(roll_lines[0].cell.span, Diagnostic::error(Code::NoResults, message).with_hint(hint)));
    };
    let columns: Vec<&[Cell]> = cells.chunks(height).collect();
    if height > count {
        heads.extend(columns.iter().map(|column| column[0].clone()));
    }
    let row = |(at, roll): (usize, &Line)| {
        let results = columns.iter().map(|column| column[height - count + at].clone());
        std::iter::once(roll.cell.clone()).chain(results).collect()
    };
    Ok(Some(to_rows(top, std::iter::once(heads).chain(roll_lines.iter().enumerate().map(row)))))
}

/// Among results that start with a capital, a line that does not carries on the one above it.
fn with_wrapped_lines_joined(lines: &[Cell]) -> Vec<Cell> {
    let is_capital = |cell: &Cell| !cell.text.starts_with(char::is_lowercase);
    let has_capitals = lines.iter().filter(|cell| is_capital(cell)).count() * 2 >= lines.len();
    let mut cells: Vec<Cell> = Vec::new();
    for line in lines {
        match cells.last_mut().filter(|_| has_capitals && !is_capital(line)) {
            Some(last) => {
                join::join_line(last, line);
                last.span = (last.span.range().start..line.span.range().end).into();
            }
            None => cells.push(line.clone()),
        }
    }
    cells
}

fn to_rows(titles: &[Line], rows: impl Iterator<Item = Vec<Cell>>) -> Vec<Row> {
    let mut all = Rows::default();
    for cells in
        titles.iter().map(|line| vec![line.cell.clone()]).chain(rows).filter(|cells| !cells.is_empty())
    {
        all.push_in_order(cells);
    }
    all.rows
}
