//! Parts the lines of a table into columns where the user says that they part.

use sortes::definition::{Became, ColumnRole};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error};

use super::start::{Head, split_roll};
use super::{Line, join};
use crate::common::reading::Reading;
use crate::common::text::{excerpt, is_blank};
use crate::tabular::cell::{Cell, Row, Rows};

/// The rows of some lines, if the user has said where their columns part or what they hold.
pub(super) fn rows(lines: &[Line], reading: &mut Reading) -> Result<Option<Vec<Row>>, Error> {
    let layout = reading.layout().clone();
    if lines.is_empty() || layout.split_at.is_none() && layout.columns.len() < 2 {
        return Ok(None);
    }
    let is_number = |role: Option<&ColumnRole>| matches!(role, Some(ColumnRole::Roll | ColumnRole::Weight));
    let ends_in_number = is_number(layout.columns.last()) && !is_number(layout.columns.first());
    let parts = |text: Cell| {
        let last_word = text.text.rfind(is_blank).filter(|_| ends_in_number);
        let cuts = match &layout.split_at {
            Some(split_at) => cuts(&text.text, split_at),
            None => last_word.into_iter().map(|at| (at, at)).collect(),
        };
        cut(&text, &cuts)
    };
    let rolled_lines = lines.iter().filter(|line| split_roll(&line.cell).is_some()).count();
    let has_rolls = rolled_lines * 3 > lines.len() && !ends_in_number;
    let mut rows = Rows::default();
    for (line, roll, text) in entries(lines, has_rolls.then_some(split_roll), reading) {
        let head = Head::of(&text.text).and_then(|head| Some((head.dice?, head.title)));
        if line.after_gap {
            rows.push(Vec::new());
        }
        rows.push_in_order(match (roll, head) {
            (Some(roll), _) => std::iter::once(roll).chain(parts(text)).collect(),
            (None, Some((dice, title))) if has_rolls && !text.text.ends_with('.') => {
                let heads = title.map(|title| parts(Cell::new(&title, text.span))).unwrap_or_default();
                std::iter::once(Cell::new(&dice, text.span)).chain(heads).collect()
            }
            (None, _) if has_rolls => vec![text],
            (None, _) => parts(text),
        });
    }
    check_widths(&rows.rows, reading)?;
    Ok(Some(rows.rows))
}

/// Each line with its roll and its text, to which the lines that wrap from it are joined.
fn entries<'a>(
    lines: &'a [Line],
    split_roll: Option<impl Fn(&Cell) -> Option<(Cell, Cell)>>,
    reading: &mut Reading,
) -> Vec<(&'a Line, Option<Cell>, Cell)> {
    let mut entries: Vec<(&Line, Option<Cell>, Cell)> = Vec::new();
    for line in lines {
        match (split_roll.as_ref().and_then(|split| split(&line.cell)), entries.last_mut()) {
            (Some((roll, text)), _) => entries.push((line, Some(roll), text)),
            (None, Some((_, Some(_), text))) if !line.after_gap && Head::of(&line.cell.text).is_none() => {
                join::join_line(text, &line.cell);
                reading.mark(line.cell.span, Became::Continuation);
            }
            (None, _) => entries.push((line, None, line.cell.clone())),
        }
    }
    entries
}

/// Where each column of a text ends, and where the next starts.
fn cuts(text: &str, split_at: &str) -> Vec<(usize, usize)> {
    let word_starts = text
        .char_indices()
        .zip(text.chars().skip(1))
        .filter(|((_, c), next)| is_blank(*c) && !is_blank(*next));
    let counts: Option<Vec<usize>> =
        split_at.split(',').map(|count| count.trim().parse().ok().filter(|&count| count > 0)).collect();
    if split_at.eq_ignore_ascii_case("capital") {
        word_starts.filter(|(_, initial)| initial.is_uppercase()).map(|((at, _), _)| (at, at)).collect()
    } else if let Some(counts) = counts {
        let mut starts = word_starts.map(|((at, _), _)| (at, at));
        counts.iter().map_while(|count| starts.nth(count - 1)).collect()
    } else {
        text.match_indices(split_at).map(|(at, _)| (at, at + split_at.len())).collect()
    }
}

fn cut(text: &Cell, cuts: &[(usize, usize)]) -> Vec<Cell> {
    let starts = std::iter::once(0).chain(cuts.iter().map(|cut| cut.1));
    let ends = cuts.iter().map(|cut| cut.0).chain([text.text.len()]);
    starts.zip(ends).map(|(start, end)| text.part(start..end)).filter(|part| !part.text.is_empty()).collect()
}

/// Points out the rows that part into more or fewer columns than most.
fn check_widths(rows: &[Row], reading: &mut Reading) -> Result<(), Error> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    widths.shared_sort();
    let hint = "give --split-at `capital`, the number of words in a column, or the text between the columns";
    let Some(usual) = widths.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0]) else {
        let error = Diagnostic::error(Code::BadLayout, "no line parts into columns").with_hint(hint);
        return Err(error.in_file(reading.source().name()).into());
    };
    for row in rows.iter().filter(|row| !row.is_single() && row.cells.len() != usual) {
        let message = format!(
            "the row with {} parts into {} columns, not {usual}",
            excerpt(&row.cells[1].text),
            row.cells.len()
        );
        reading.add(row.first().span, Diagnostic::warning(Code::GluedColumns, message).with_hint(hint));
    }
    Ok(())
}
