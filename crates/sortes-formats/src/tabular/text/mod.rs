//! Text pasted from a book or a PDF, and plain lists.

mod glued;
mod join;
mod numbered;
mod plain;
mod reshape;
mod sequence;
mod stacked;
mod start;

pub(crate) use join::{is_table_on_one_line, swallowed_roll};
pub(crate) use plain::read_shares;
use sortes::definition::TableKind;
use sortes::text::unicode::simplified;
use sortes::{Code, Diagnostic, Error};
pub(crate) use start::split_roll;

use self::start::{Head, Start};
use crate::common::limits::too_many;
use crate::common::reading::Reading;
use crate::common::text::{excerpt, lines_with_offsets};
use crate::tabular::cell::{Cell, Row, Rows, is_rule};
use crate::tabular::draft::Draft;
use crate::tabular::grid::{self, Setting};
use crate::tabular::rolls::{self, dice};

/// The most bytes in a line.
const LONGEST_LINE: usize = 1 << 20;

/// A line that holds something.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub cell: Cell,
    /// Whether an empty line stands above it.
    pub after_gap: bool,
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
    match aligned_rows(&lines).filter(|_| reading.layout().split_at.is_none()) {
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
        .map(|c| if is_ligature(c) { simplified(&c.to_string()).into_owned() } else { c.to_string() })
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
    let rows = match glued::rows(&lines, reading)? {
        None => stacked::rows(&lines, reading)?,
        rows => rows,
    };
    if let Some(rows) = rows {
        return grid::read(&rows, Setting { hinted_dice, ..Setting::default() }, reading);
    }
    mend_first_roll(&mut lines, reading);
    let lines = reshape::to_usual_shape(lines);
    let numbered = sequence::numbered_lines(&lines);
    let mut drafts = if sequence::is_table(&lines, &numbered) {
        numbered::read(&lines, &numbered, hinted_dice, reading)?
    } else {
        check_for_unread_rolls(&lines, &numbered, reading)?;
        plain::read(&lines, hinted_dice, reading)
    };
    for draft in &mut drafts {
        draft.table.kind = kind;
        let mut above = draft.table.description.iter().chain(&draft.table.title).chain(&draft.label);
        if !reading.layout().each_column && above.any(|text| grid::asks_for_each_column(text)) {
            reading.add(draft.span, glued_columns());
        }
    }
    Ok(drafts)
}

/// The warning for a table that is to be rolled on each column, and shows only one.
pub(crate) fn glued_columns() -> Diagnostic {
    Diagnostic::warning(
        Code::GluedColumns,
        "each column is to be rolled, but nothing shows where the columns part",
    )
    .with_hint("put a tab or a | between them, or say where they part with --split-at")
}

/// For lines that are about to be read as a plain list: refuses rolls that have no results or are not understood, and
/// points out numbers that may be rolls.
fn check_for_unread_rolls(
    lines: &[Line],
    numbered: &[sequence::Numbered],
    reading: &mut Reading,
) -> Result<(), Error> {
    let bounds = numbered.iter().map(|line| line.start.initial.is_none().then_some(line.start.bounds));
    if numbered.len() + 1 >= lines.len()
        && numbered.len() > 1
        && rolls::covered(bounds).is_some_and(|last| last > numbered.len() as i64)
    {
        let error = Diagnostic::error(Code::NoResults, "these lines hold rolls but no results");
        let hint = "write each result after its roll, such as `1-3 Wolf`";
        return Err(reading.error(lines[numbered[0].line].cell.span, error.with_hint(hint)));
    }
    let first_word =
        |line: &Line| line.cell.text.split_once(char::is_whitespace).map(|(word, _)| word.to_owned());
    let is_figure = |word: &String| {
        rolls::is_figure(word)
            && (word.contains(rolls::DASHES) && word.starts_with(['d', 'D']) || dice::checked(word).is_none())
    };
    let figures: Vec<(&Line, String)> =
        lines.iter().filter_map(|line| Some((line, first_word(line).filter(is_figure)?))).collect();
    let has_ranges = figures.iter().any(|(_, word)| word.chars().skip(1).any(|c| rolls::DASHES.contains(&c)));
    let with_text = numbered.iter().filter(|line| line.start.initial.is_some()).count();
    let count = figures.len().max(with_text);
    let are_most = count * 3 > lines.len() * 2 || has_ranges && count * 2 >= lines.len();
    if count < 2 || !are_most {
        return Ok(());
    }
    let head = Head::of(&lines[0].cell.text).and_then(|head| head.dice);
    let lacks_totals = head.is_some_and(|dice| dice::totals(&dice, lines.len() - 1).is_none());
    if let Some((line, word)) = figures.iter().find(|(_, word)| lacks_totals && !rolls::is_roll(word)) {
        let error = Diagnostic::error(
            Code::BadRange,
            format!("{} stands among rolls, but is not a range", excerpt(word)),
        );
        return Err(reading.error(line.cell.span, error.with_hint("write a range as 7, 2-5, 12+ or 1,3,5")));
    }
    let message = "the numbers that start these lines do not run like rolls, so they are read as text";
    let hint = "if they are rolls, name the dice on a line above them, such as `d20`";
    let first = figures.first().map_or_else(|| &lines[numbered[0].line], |(line, _)| line);
    reading.add(first.cell.span, Diagnostic::note(Code::NumbersAsText, message).with_hint(hint));
    Ok(())
}

/// Reads `I Wolf` above `2 Bear` as `1 Wolf`, in each table whose rolls would otherwise start too high.
fn mend_first_roll(lines: &mut [Line], reading: &mut Reading) {
    if !lines.iter().any(|line| line.cell.text.starts_with(['I', 'l'])) {
        return;
    }
    let roll_of = |text: &str| Start::of(text).map(|start| start.bounds);
    // The lines with no roll since the last that has one, and that roll.
    let mut unrolled = 0..0;
    let mut last = None;
    for at in 0..lines.len() {
        let Some(next) = roll_of(&lines[at].cell.text) else {
            unrolled.end = at + 1;
            continue;
        };
        if last.is_none_or(|last: rolls::Bounds| next.0 <= last.1) {
            let mended = unrolled.find_map(|above| {
                Some((above, rolls::with_one_for_letter(&lines[above].cell, roll_of, next, reading)?))
            });
            if let Some((above, cell)) = mended {
                lines[above].cell = cell;
            }
        }
        unrolled = at + 1..at + 1;
        last = Some(next);
    }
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
