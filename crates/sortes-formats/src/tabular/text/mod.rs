//! Text pasted from a book or a PDF, and plain lists.

mod join;
mod numbered;
mod plain;
mod reshape;
mod sequence;
mod start;

pub(crate) use join::swallowed_roll;
use sortes::definition::TableKind;
use sortes::{Code, Diagnostic, Error};
pub(crate) use start::split_roll;
use unicode_normalization::UnicodeNormalization;

use self::start::Start;
use crate::common::limits::too_many;
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Row, Rows, is_rule};
use crate::tabular::draft::Draft;
use crate::tabular::grid::{self, Setting};
use crate::tabular::rolls;

/// The most bytes in a line.
const LONGEST_LINE: usize = 1 << 20;

/// A line that holds something.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub cell: Cell,
    /// Whether an empty line stands above it.
    pub after_gap: bool,
}

/// Each line of a text, with the offset at which it starts.
pub(crate) fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}

pub(crate) fn read(reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let source = reading.source().clone();
    let mut lines: Vec<Line> = Vec::new();
    let mut after_gap = false;
    for (start, text) in lines_with_offsets(source.text()) {
        if text.len() > LONGEST_LINE {
            return Err(too_many(source.name(), LONGEST_LINE, "bytes in one line"));
        }
        let cell = Cell::new(&without_ligatures(text), start..start + text.len());
        if cell.text.is_empty() || is_rule(&cell.text) {
            after_gap = true;
        } else {
            lines.push(Line { cell, after_gap: std::mem::take(&mut after_gap) });
        }
    }
    match aligned_rows(&lines) {
        Some(rows) => grid::read(&rows, Setting::default(), reading),
        None => read_lines(lines, None, reading),
    }
}

/// A PDF pastes `fi` and `fl` as one character each, which no search would find.
fn without_ligatures(text: &str) -> std::borrow::Cow<'_, str> {
    let is_ligature = |c: char| matches!(c, 'ﬀ'..='ﬆ');
    if !text.contains(is_ligature) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_ligature(c) { c.nfkc().collect() } else { c.to_string() })
        .collect::<String>()
        .into()
}

/// The cells of a table whose columns, three or more, are lined up with spaces under a header.
fn aligned_rows(lines: &[Line]) -> Option<Vec<Row>> {
    let parts = |line: &'_ Line| -> Vec<Cell> {
        let texts = line.cell.text.split("  ").filter(|text| !text.trim().is_empty());
        texts.zip(0..).map(|(text, column)| Cell { column, ..Cell::new(text, line.cell.span) }).collect()
    };
    let is_header =
        |cells: &Vec<Cell>| cells.len() > 2 && grid::is_header(cells.iter().map(|cell| cell.text.as_str()));
    let (top, header) = lines.iter().take(5).map(parts).enumerate().find(|(_, cells)| is_header(cells))?;
    let mut rows = Rows::default();
    for (at, line) in lines.iter().enumerate() {
        rows.push(Some(parts(line)).filter(|cells| at < top || cells.len() == header.len())?);
    }
    Some(rows.rows)
}

/// The value of Mythic's line `table_type: event-focus`.
pub(crate) fn table_type(line: &Cell) -> Option<Cell> {
    let (key, value) = line.text.split_once(':')?;
    key.trim().eq_ignore_ascii_case("table_type").then(|| Cell::new(value, line.span))
}

/// The tables among some lines. `hinted_dice` are named near them.
pub(crate) fn read_lines(
    mut lines: Vec<Line>,
    hinted_dice: Option<&str>,
    reading: &mut Reading,
) -> Result<Vec<Draft>, Error> {
    let mut kind = TableKind::Meaning;
    for at in [lines.len().saturating_sub(1), 0] {
        if let Some(named) = lines.get(at).and_then(|line| table_type(&line.cell)) {
            kind = grid::kind(&named, reading)?;
            lines.remove(at);
        }
    }
    drop_bullets_before_rolls(&mut lines);
    let lines = reshape::to_usual_shape(lines);
    let numbered = sequence::numbered_lines(&lines);
    let mut drafts = if sequence::is_table(&lines, &numbered) {
        numbered::read(&lines, &numbered, hinted_dice, reading)?
    } else {
        let bounds = numbered.iter().map(|line| line.start.initial.is_none().then_some(line.start.bounds));
        if numbered.len() + 1 >= lines.len()
            && numbered.len() > 1
            && rolls::covered(bounds).is_some_and(|last| last > numbered.len() as i64)
        {
            let error = Diagnostic::error(Code::NoResults, "these lines hold rolls but no results");
            return Err(reading.error(
                lines[numbered[0].line].cell.span,
                error.with_hint("write each result after its roll, such as `1-3 Wolf`"),
            ));
        }
        let with_text = numbered.iter().filter(|line| line.start.initial.is_some());
        if with_text.count() * 3 > lines.len() * 2 && numbered.len() > 1 {
            let note = Diagnostic::note(
                Code::NumbersAsText,
                "the numbers that start these lines do not run like rolls, so they are read as text",
            );
            let hint = "if they are rolls, name the dice on a line above them, such as `d20`";
            reading.add(lines[numbered[0].line].cell.span, note.with_hint(hint));
        }
        plain::read(&lines, hinted_dice, reading)
    };
    for draft in &mut drafts {
        draft.table.kind = kind;
    }
    Ok(drafts)
}

/// Reads `- 1-3 Wolf` as `1-3 Wolf`, where most bullets stand before a number.
fn drop_bullets_before_rolls(lines: &mut [Line]) {
    let lengths: Vec<(usize, usize)> = lines
        .iter()
        .enumerate()
        .filter_map(|(at, line)| Some((at, plain::bullet_length(&line.cell.text)?)))
        .collect();
    let rolled =
        lengths.iter().filter(|&&(at, length)| Start::of(&lines[at].cell.text[length..]).is_some()).count();
    if rolled == lengths.len() && rolled * 2 > lines.len() {
        for (at, length) in lengths {
            lines[at].cell = lines[at].cell.after(length);
        }
    }
}
