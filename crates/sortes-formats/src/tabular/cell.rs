//! Cells and rows: what text, CSV, sheets and notes are cut into before they become tables.

use std::ops::Range;

use sortes::Span;
use sortes::definition::{Became, Entry, Field, Link, Piece, Text};

use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::common::text::{is_blank, tidy, trim};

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
    /// What follows the text in small print: fields with their names, and a description.
    pub asides: Vec<(Option<String>, String)>,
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
                asides: if part.end == self.text.len() { live.asides.clone() } else { Vec::new() },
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
            live.asides.extend_from_slice(&added.asides);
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
        for (name, text) in self.live.iter().flat_map(|live| live.asides.clone()) {
            match (name, &mut entry.description) {
                (Some(name), _) => entry.fields.push((name, Field::Text(text))),
                (None, Some(description)) => *description += &format!("\n{text}"),
                (None, description) => *description = Some(text),
            }
        }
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

    pub fn mark(&self, became: Became, reading: &mut Reading) {
        for cell in &self.cells {
            reading.mark(cell.span, became);
        }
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
    /// Adds a row whose cells stand in the columns from the first on.
    pub fn push_in_order(&mut self, cells: Vec<Cell>) {
        self.push(cells.into_iter().zip(0..).map(|(cell, column)| Cell { column, ..cell }).collect());
    }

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

/// The work that a line such as `Source: The Salt Road` names.
pub(crate) fn source_named(line: &Cell) -> Option<String> {
    Some(repeatable(line.text.strip_prefix("Source")?.trim_start().strip_prefix(':')?.trim()))
}

/// Whether a text is only a drawn line.
pub(crate) fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.contains(['-', '=', '_', '─']) && text.chars().all(|c| "-=_─:+| ".contains(c))
}
