//! Cells and rows: what text, CSV, sheets and notes are cut into before they become tables.

use std::ops::Range;

use sortes::definition::{Entry, Link, Piece, Text};
use sortes::{Code, Diagnostic, Error, Span};

/// The most rows or lines in one file, as in a spreadsheet.
pub(crate) const MAX_ROWS: usize = 1 << 20;
/// The most cells that hold something in one file.
pub(crate) const MAX_CELLS: usize = 3_000_000;
/// The most columns that hold something in one table.
pub(crate) const MAX_COLUMNS: usize = 1_000;
/// The most bytes of a heading or a credit that is copied into each of many entries or tables.
const LONGEST_REPEATED: usize = 1_000;

/// A text that a file has once and each of many entries or tables gets, cut so that its copies cannot fill memory.
pub(crate) fn repeatable(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(LONGEST_REPEATED)];
    if kept.len() < text.len() { format!("{kept}…") } else { kept.to_owned() }
}

/// The error for a file that holds more than `most` of something.
pub(crate) fn too_many(file: &str, most: usize, what: &str) -> Error {
    Diagnostic::error(Code::Limit, format!("this file holds more than {most} {what}"))
        .in_file(file)
        .with_hint("keep only its tables, or split it into several files")
        .into()
}

/// A cell of a row, or a line of text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    /// What a reader sees, without markup or spaces at its ends.
    pub text: String,
    pub span: Span,
    pub column: u32,
    pub live: Option<Box<Live>>,
}

/// What a cell's markup does beyond showing text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Live {
    /// Inline rolls in order, each with the bytes of the text that it replaces.
    pub rolls: Vec<(Range<usize>, Piece)>,
    pub links: Vec<Link>,
}

impl Cell {
    pub fn new(text: &str, span: impl Into<Span>) -> Self {
        Self { text: tidy(text), span: span.into(), ..Self::default() }
    }

    /// The cell's text from `part.start` to `part.end`, with its inline rolls. The links go to the last part.
    pub fn part(&self, part: Range<usize>) -> Self {
        let untrimmed = &self.text[part.clone()];
        let start = part.end - untrimmed.trim_start_matches(is_blank).len();
        let mut cell =
            Self { text: trim(untrimmed).to_owned(), span: self.span, column: self.column, live: None };
        let end = start + cell.text.len();
        cell.live = self.live.as_ref().map(|live| {
            let from = &live.rolls[live.rolls.partition_point(|(at, _)| at.start < start)..];
            let inside = from.iter().take_while(|(at, _)| at.end <= end);
            Box::new(Live {
                rolls: inside.map(|(at, roll)| (at.start - start..at.end - start, roll.clone())).collect(),
                links: if part.end == self.text.len() { live.links.clone() } else { Vec::new() },
            })
        });
        cell
    }

    pub fn after(&self, start: usize) -> Self {
        self.part(start..self.text.len())
    }

    /// Adds another cell's content after `glue`.
    pub fn append(&mut self, glue: &str, other: &Self) {
        if !self.text.is_empty() {
            self.text.push_str(glue);
        }
        let shift = self.text.len();
        self.text.push_str(&other.text);
        if let Some(added) = &other.live {
            let live = self.live.get_or_insert_default();
            let moved = added.rolls.iter().map(|(at, roll)| (at.start + shift..at.end + shift, roll.clone()));
            live.rolls.extend(moved);
            live.links.extend_from_slice(&added.links);
        }
    }

    /// An entry with this text, in which `###` starts a description.
    pub fn to_described_entry(&self) -> Entry {
        let Some(at) = self.text.find(" ### ") else { return self.to_entry() };
        let mut entry = self.part(0..at).to_entry();
        entry.description = Some(self.after(at + " ### ".len()).text.replace(" \\n ", "\n"));
        entry
    }

    /// An entry with this text, its inline rolls and its links.
    pub fn to_entry(&self) -> Entry {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (at, roll) in self.live.iter().flat_map(|live| &live.rolls) {
            pieces.extend([Piece::Text(self.text[done..at.start].to_owned()), roll.clone()]);
            done = at.end;
        }
        pieces.push(Piece::Text(self.text[done..].to_owned()));
        let mut entry = Entry::new(Text::at(Piece::join(&pieces), self.span));
        entry.links = self.links().to_vec();
        entry
    }

    pub fn links(&self) -> &[Link] {
        self.live.as_ref().map_or(&[], |live| &live.links)
    }
}

/// The cells of a row that hold something, from left to right. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub cells: Vec<Cell>,
    /// Whether an empty row stands above it.
    pub after_gap: bool,
}

impl Row {
    pub fn get(&self, column: u32) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }

    pub fn text(&self, column: u32) -> &str {
        self.get(column).map_or("", |cell| &cell.text)
    }

    pub fn first(&self) -> &Cell {
        &self.cells[0]
    }

    pub fn is_single(&self) -> bool {
        self.cells.len() == 1
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        self.cells.iter().map(|cell| &cell.text).eq(other.cells.iter().map(|cell| &cell.text))
    }
}

/// Gathers rows, leaving out empty cells and rows, and rules such as `---,---`.
#[derive(Debug, Default)]
pub(crate) struct Rows {
    pub rows: Vec<Row>,
    after_gap: bool,
}

impl Rows {
    pub fn push(&mut self, mut cells: Vec<Cell>) {
        cells.retain(|cell| !cell.text.is_empty());
        if cells.is_empty() {
            self.after_gap = true;
        } else if !cells.iter().all(|cell| is_rule(&cell.text)) {
            cells.shrink_to_fit();
            self.rows.push(Row { cells, after_gap: std::mem::take(&mut self.after_gap) });
        }
    }
}

/// Whether a text is only a drawn line.
pub(crate) fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.contains(['-', '=', '_', '─']) && text.chars().all(|c| "-=_─:+| ".contains(c))
}

/// A text without white space, no-break spaces or invisible marks at its ends.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{2060}' | '\u{1a}')
}

/// The start of a text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{}{}\"", start.replace('\n', " "), if start.len() < text.len() { "…" } else { "" })
}

/// A trimmed text whose no-break spaces are plain ones, except where French sets them: `Halte !`, `1 200`.
pub(crate) fn tidy(text: &str) -> String {
    let text = trim(text);
    let is_no_break = |c: char| matches!(c, '\u{a0}' | '\u{202f}' | '\u{2007}');
    if !text.contains(is_no_break) {
        return text.to_owned();
    }
    let spaced = |(at, character): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let parts_digits = before.ends_with(char::is_numeric)
            && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        let is_meant =
            before.ends_with('«') || after.starts_with([':', ';', '!', '?', '»', '%']) || parts_digits;
        if is_no_break(character) && !is_meant { ' ' } else { character }
    };
    text.char_indices().map(spaced).collect()
}
