//! CSV and its kin: cells between commas, semicolons, tabs or bars.

use sortes::definition::{Became, TableKind};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Source};

use crate::common::format::Format;
use crate::common::limits::{MAX_CELLS, too_many};
use crate::common::reading::Reading;
use crate::common::text::trim;
use crate::tabular::cell::{Cell, Rows};
use crate::tabular::draft::Draft;
use crate::tabular::grid::{self, Setting};
use crate::tabular::rolls::ends::Endpoints;
use crate::tabular::{rolls, text};
use sortes::render::csv::unguard;

const DELIMITERS: [u8; 4] = [b'\t', b'|', b';', b','];
/// How much of a file is looked at to find its delimiter.
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 1 << 18;

/// What the extension or the user says that a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Csv,
    Nothing,
}

/// The delimiter that a text plainly uses. In a file that claims to be CSV, even columns are enough.
pub(crate) fn delimiter(text: &str, claim: Claim) -> Option<u8> {
    if let Some((delimiter, _)) = declared(text) {
        return Some(delimiter);
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let fits =
        DELIMITERS.iter().rev().filter_map(|&delimiter| Some((fit(sample, delimiter, claim)?, delimiter)));
    let best = fits.max_by_key(|&(fit, _)| fit).map(|(_, delimiter)| delimiter);
    // A single column still has its quotes taken off.
    let is_quoted = |line: &str| line.len() > 1 && line.starts_with('"') && line.trim_end().ends_with('"');
    best.or((claim == Claim::Csv && sample.lines().any(|line| is_quoted(line) || line.starts_with("'")))
        .then_some(0))
}

/// The delimiter of Excel's `sep=;` line, and that line's length.
fn declared(text: &str) -> Option<(u8, usize)> {
    let line = text.lines().next()?;
    let rest = line.trim_matches('"').strip_prefix("sep=").or(line.strip_prefix("SEP="))?;
    rest.bytes()
        .next()
        .filter(|delimiter| delimiter.is_ascii_punctuation() || *delimiter == b'\t')
        .map(|delimiter| (delimiter, line.len()))
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// How well a delimiter explains a sample; `None` if it does not.
fn fit(sample: &str, delimiter: u8, claim: Claim) -> Option<usize> {
    let claims_csv = claim == Claim::Csv;
    if !sample.as_bytes().contains(&delimiter) {
        return None;
    }
    let records = reader(sample, delimiter).into_records().map_while(Result::ok);
    let rows: Vec<_> =
        records.filter(|row| row.iter().any(|cell| !trim(cell).is_empty())).take(SAMPLE_ROWS).collect();
    let (above, rows) = rows.split_at(rows.iter().position(|row| row.len() > 1)?);
    let is_punctuation = matches!(delimiter, b',' | b';');
    let filled = |row: &'_ csv::StringRecord| {
        row.iter().map(|cell| unwrapped(cell).to_owned()).filter(|cell| !cell.is_empty()).collect::<Vec<_>>()
    };
    let mut wide = 0;
    let mut rolled = 0;
    let mut spaced = 0;
    let mut has_header = false;
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| row.len() > 1) {
        let cells = filled(row);
        wide += 1;
        // In `1,3,5 Odd` the commas belong to the roll.
        let is_listed = delimiter == b','
            && cells.len() > 1
            && text::split_roll(&Cell::new(&cells[1..].join(","), 0..0))
                .is_some_and(|(roll, _)| rolls::likely_bounds(&roll.text) > rolls::likely_bounds(&cells[0]));
        rolled += usize::from(cells.len() > 1 && rolls::is_roll(&cells[0]) && (claims_csv || !is_listed));
        spaced +=
            usize::from(row[1].starts_with(' ') && !cells.last().is_some_and(|last| rolls::is_roll(last)));
        has_header |= at < 10 && cells.len() > 1 && grid::is_header(cells.iter().map(String::as_str));
    }
    let mut widths: Vec<usize> = rows.iter().map(csv::StringRecord::len).collect();
    widths.shared_sort();
    let even = widths.chunk_by(|a, b| a == b).filter(|run| run[0] > 1).map(<[usize]>::len).max().unwrap_or(0);
    let ends_in_number = rows
        .iter()
        .filter(|row| row.len() > 1 && row.iter().next_back().is_some_and(|last| rolls::is_roll(trim(last))))
        .count();
    // A page pasted with a tab after each roll still has its wrapped lines.
    let is_page = delimiter == b'\t'
        && !claims_csv
        && wide < rows.len()
        && rolled + 1 >= wide
        && widths.last() == Some(&2);
    // Nor does one delimiter make cells of a page whose other lines start with their rolls.
    let numbered = above
        .iter()
        .chain(rows)
        .filter(|row| row.len() == 1 && text::split_roll(&Cell::new(&row[0], 0..0)).is_some());
    if is_page && rolled > 0 || numbered.count() > wide {
        return None;
    }
    let is_prose = (is_punctuation || delimiter == b'|' && wide == 1) && spaced * 2 > wide;
    // Lines of one cell above the columns are their titles, unless they outnumber them or head a single column.
    let is_one_column = above.len() >= rows.len()
        || above.last().is_some_and(|head| grid::header::role(trim(&head[0])) == grid::header::Role::Result);
    let has_rolls_across = !is_punctuation
        && even == rows.len()
        && even > 1
        && Some(filled(&rows[0]))
            .is_some_and(|top| top.len() > 2 && top.iter().all(|cell| rolls::is_roll(cell)));
    let is_plain = has_rolls_across
        || (has_header && (wide * 2 > rows.len() || claims_csv))
        || (rolled * 2 > rows.len() && (is_punctuation || claims_csv || wide * 10 >= rows.len() * 9))
        || (wide * 3 >= rows.len() * 2 && ends_in_number == wide && wide > 1 && (claims_csv || !is_prose))
        || (even * 10 >= rows.len() * 9
            && !is_prose
            && !is_one_column
            && (claims_csv || delimiter == b'\t' && even > 1)
            && !is_numbered_text(rows));
    is_plain.then_some(
        usize::from(has_header) * SAMPLE_ROWS * 4 + rolled * 2 + even + if is_prose { 0 } else { wide },
    )
}

/// Whether the rows read `1-3 Salt, tar`, where the delimiter only happens to be.
fn is_numbered_text(rows: &[csv::StringRecord]) -> bool {
    rows.iter().all(|row| {
        row.iter().skip(1).all(|cell| cell.starts_with(' '))
            && text::split_roll(&Cell::new(&row[0], 0..0)).is_some()
    })
}

/// A cell without the guards that keep it as text, or quotes that a space before them has hidden.
fn unwrapped(cell: &str) -> &str {
    let text = trim(cell);
    match text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).filter(|text| !text.contains('"'))
    {
        Some(text) => text,
        None => unguard(text),
    }
}

/// `asked` is the format that the user has named.
pub(crate) fn read(delimiter: u8, asked: Option<Format>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let source = reading.source().clone();
    let mut rows = rows(&source, delimiter, reading)?.rows;
    let mut kind = TableKind::Meaning;
    let mut is_mythic = asked == Some(Format::Mythic);
    for at in [rows.len().saturating_sub(1), 0] {
        if let Some(named) =
            rows.get(at).filter(|row| row.is_single()).and_then(|row| text::table_type(row.first()))
        {
            (kind, is_mythic) = (grid::kind(&named, reading)?, true);
            rows.remove(at);
        }
    }
    let endpoints = match delimiter {
        _ if is_mythic => Endpoints::Certain,
        b'|' => Endpoints::Likely,
        _ => Endpoints::Unlikely,
    };
    let mut drafts = grid::read(&rows, Setting { endpoints, ..Setting::default() }, reading)?;
    for draft in drafts.iter_mut().filter(|_| kind == TableKind::EventFocus) {
        draft.table.kind = kind;
    }
    Ok(drafts)
}

fn rows(source: &Source, delimiter: u8, reading: &mut Reading) -> Result<Rows, Error> {
    let text = source.text();
    if text.bytes().filter(|&byte| byte == delimiter).count() > MAX_CELLS * 4 {
        return Err(too_many(source.name(), MAX_CELLS, "cells"));
    }
    let mut rows = Rows::default();
    let mut cell_count = 0;
    let mut header_width = None;
    let mut splitter =
        Splitter { text, at: declared(text).map_or(0, |(_, length)| length), delimiter: delimiter.into() };
    reading.mark((0..splitter.at).into(), Became::Setting);
    while splitter.at < text.len() {
        let mut cells = splitter.row(reading)?;
        cell_count += cells.cells.len();
        if cell_count > MAX_CELLS {
            return Err(too_many(source.name(), MAX_CELLS, "cells"));
        }
        let may_start_table = rows.rows.len() < 30 || header_width.is_some_and(|width| width != cells.width);
        if may_start_table
            && cells.cells.len() > 1
            && grid::is_header(cells.cells.iter().map(|cell| cell.text.as_str()))
        {
            header_width = Some(cells.width);
        } else if matches!(delimiter, b',' | b';') {
            cells.rejoin(text, header_width, reading);
        }
        rows.push(cells.cells);
    }
    Ok(rows)
}

/// The cells of a line that hold something, and how many it has in all.
struct Record {
    cells: Vec<Cell>,
    width: u32,
}

impl Record {
    /// Puts `1,Salt, tar and rope` back together, where the comma was meant as text.
    fn rejoin(&mut self, text: &str, header_width: Option<u32>, reading: &mut Reading) {
        let is_spaced = |cell: &Cell| text[..cell.span.range().start].ends_with(' ');
        let width = match (header_width, &self.cells[..]) {
            (Some(width), _) => width,
            (None, [roll, result, rest @ ..])
                if rolls::is_roll(&roll.text) && !is_spaced(result) && rest.iter().all(is_spaced) =>
            {
                result.column + 1
            }
            _ => return,
        };
        let kept = self.cells.partition_point(|cell| cell.column < width);
        let (Some(end), Some(last)) = (self.cells.get(kept..).and_then(<[Cell]>::last), kept.checked_sub(1))
        else {
            return;
        };
        if self.cells[last].column + 1 != width {
            return;
        }
        let span = self.cells[last].span.range().start..end.span.range().end;
        let warning = Diagnostic::warning(
            Code::ExtraCells,
            "this row has more cells than its table has columns: the last ones are read as one text",
        );
        reading.add(
            span.clone().into(),
            warning.with_hint("put a text that holds the delimiter in double quotes"),
        );
        self.cells[last] = Cell { column: width - 1, ..Cell::new(&text[span.clone()], span) };
        self.cells.truncate(kept);
    }
}

/// Cuts text into cells. The `csv` crate gives no place for a cell, drops empty lines, and reads a quote that is
/// never closed, or speech such as `"Halt!" she cries`, without a word; here each of those matters.
struct Splitter<'a> {
    text: &'a str,
    at: usize,
    delimiter: char,
}

impl Splitter<'_> {
    fn row(&mut self, reading: &Reading) -> Result<Record, Error> {
        let mut record = Record { cells: Vec::new(), width: 0 };
        loop {
            let cell = self.cell(reading)?;
            if !cell.text.is_empty() {
                record.cells.push(Cell { column: record.width, ..cell });
            }
            record.width += 1;
            let is_last = !self.text[self.at..].starts_with(self.delimiter);
            self.at += 1;
            if is_last || record.cells.len() > MAX_CELLS {
                return Ok(record);
            }
        }
    }

    fn cell(&mut self, reading: &Reading) -> Result<Cell, Error> {
        let rest = self.text[self.at..].trim_start_matches([' ', '\u{a0}']);
        let start = self.text.len() - rest.len();
        let plain = &rest[..rest.find([self.delimiter, '\n']).unwrap_or(rest.len())];
        if let Some(inside) = rest.strip_prefix('"') {
            let close = closing_quote(inside);
            let after = close.map(|close| inside[close + 1..].trim_start_matches([' ', '\u{a0}']));
            match close.zip(after) {
                Some((close, after)) if after.is_empty() || after.starts_with([self.delimiter, '\n']) => {
                    self.at = self.text.len() - after.len();
                    return Ok(Cell::new(
                        unwrapped(&inside[..close].replace("\"\"", "\"")),
                        start..start + close + 2,
                    ));
                }
                Some((close, _)) if !inside[..close].contains('\n') => {}
                _ => {
                    let error = Diagnostic::error(
                        Code::OpenQuote,
                        "this quote is never closed, so the file may be cut off",
                    );
                    let hint =
                        "close the quote and double any quote inside it, or use --from text for a plain list";
                    return Err(reading.error((start..start + plain.len()).into(), error.with_hint(hint)));
                }
            }
        }
        self.at = start + plain.len();
        Ok(Cell::new(unwrapped(plain), start..self.at))
    }
}

/// Where the first quote that is not doubled stands.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}
