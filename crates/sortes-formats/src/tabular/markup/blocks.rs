//! Makes the blocks of a page from nested tags.

use std::ops::Range;

use sortes::definition::Became;
use sortes::sorting::SharedSort;

use super::tree::{Element, Kind, Node, Text};
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Rows};
use crate::tabular::grid::FirstRow;
use crate::tabular::page::{Block, Content, Item, Style};
use crate::tabular::{rolls, text};

/// How many cells may reach down into later rows at once, and how long each may be. Each row gets a copy.
const MOST_TALL_CELLS: usize = 4;
const LONGEST_TALL_CELL: usize = 500;

pub(super) fn page(nodes: &[Node], reading: &mut Reading) -> Vec<Block> {
    let mut page = Page { blocks: Vec::new(), paragraph: Vec::new(), line: Vec::new(), reading };
    page.add_all(nodes);
    page.end_paragraph();
    page.blocks
}

struct Page<'a> {
    blocks: Vec<Block>,
    paragraph: Vec<Cell>,
    line: Vec<&'a Text>,
    reading: &'a mut Reading,
}

impl<'a> Page<'a> {
    fn add_all(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            match node {
                Node::Text(text) => self.line.push(text),
                Node::LineBreak => self.end_line(),
                Node::ParagraphBreak => self.end_paragraph(),
                Node::Element(element) => {
                    self.end_paragraph();
                    self.add(element);
                    self.end_paragraph();
                }
            }
        }
    }

    fn add(&mut self, element: &'a Element) {
        let content = match element.kind {
            Kind::Heading => Content::Heading(Cell::new(
                &shown(&element.children).replace('\n', " "),
                element.bytes.clone(),
            )),
            Kind::Table if !is_for_layout(element) => Content::Table(rows(element).rows, FirstRow::Unknown),
            Kind::List { .. } if is_menu(element) => {
                return self.reading.mark(element.bytes.clone().into(), Became::Prose);
            }
            Kind::List { start } if !holds(element, Kind::Heading) => Content::List(items(element, start)),
            _ => return self.add_all(&element.children),
        };
        // Text that stands in a table or list but in none of its cells has to be reported.
        expect_stray_text(element, self.reading);
        let is_empty = match &content {
            Content::List(items) => items.iter().all(|item| item.text.text.is_empty()),
            Content::Table(rows, _) => rows.is_empty(),
            _ => false,
        };
        if !is_empty {
            self.push(content, element.bytes.clone());
        }
    }

    fn push(&mut self, content: Content, bytes: Range<usize>) {
        self.blocks.push(Block { content, span: bytes.into(), id: None, noticed: self.reading.attempt() });
    }

    /// A line that is all in bold is a paragraph of its own, since it may be a title.
    fn end_line(&mut self) {
        let texts = std::mem::take(&mut self.line);
        let mut filled = texts.iter().filter(|text| !text.text.trim().is_empty());
        let (Some(first), Some(last)) = (filled.clone().next(), filled.clone().next_back()) else { return };
        let whole: String = texts.iter().map(|text| text.text.as_str()).collect();
        let cell = Cell::new(&with_single_spaces(&whole), first.bytes.start..last.bytes.end);
        if filled.all(|text| text.is_bold) && text::split_roll(&cell).is_none() && !rolls::is_roll(&cell.text)
        {
            self.end_paragraph();
            self.push(Content::Paragraph(vec![cell.clone()], Style::Bold), cell.span.range());
        } else if !cell.text.is_empty() {
            self.paragraph.push(cell);
        }
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        let lines = std::mem::take(&mut self.paragraph);
        if let (Some(first), Some(last)) = (lines.first(), lines.last()) {
            let bytes = first.span.range().start..last.span.range().end;
            self.push(Content::Paragraph(lines, Style::Plain), bytes);
        }
    }
}

fn elements(parent: &Element) -> impl Iterator<Item = &Element> + Clone {
    parent
        .children
        .iter()
        .filter_map(|node| if let Node::Element(element) = node { Some(element) } else { None })
}

fn holds(parent: &Element, kind: Kind) -> bool {
    elements(parent).any(|child| child.kind.is_like(kind) || holds(child, kind))
}

fn expect_stray_text(element: &Element, reading: &mut Reading) {
    for node in &element.children {
        match node {
            Node::Text(text) if element.kind != Kind::Heading && !text.text.trim().is_empty() => {
                reading.expect(text.bytes.clone().into());
            }
            Node::Element(row) if row.kind == Kind::Row => expect_stray_text(row, reading),
            Node::Element(other) if element.kind == Kind::Row && !other.kind.is_like(Kind::CELL) => {
                reading.expect(other.bytes.clone().into());
            }
            _ => {}
        }
    }
}

/// Whether a table only places other things on the page: it holds tables or lists, and its rows have no rolls.
fn is_for_layout(table: &Element) -> bool {
    let starts_with_roll =
        |row: &&Element| elements(row).next().is_some_and(|cell| rolls::is_roll(&shown(&cell.children)));
    let is_one_row = elements(table).count() == 1;
    (holds(table, Kind::Table) || holds(table, Kind::LIST) || is_one_row)
        && elements(table).filter(starts_with_roll).count() < if is_one_row { 1 } else { 2 }
}

/// Whether a list holds nothing but links, and has no numbers.
fn is_menu(list: &Element) -> bool {
    fn has_plain_text(element: &Element) -> bool {
        element.children.iter().any(|node| match node {
            Node::Text(text) => !text.is_link && text.text.contains(char::is_alphabetic),
            Node::Element(child) => has_plain_text(child),
            _ => false,
        })
    }
    list.kind == Kind::LIST && !has_plain_text(list)
}

/// A caption is a row of one cell. A cell that covers several rows is repeated in each.
fn rows(table: &Element) -> Rows {
    let mut rows = Rows::default();
    // Cells that reach down into later rows, with how many rows they still cover.
    let mut tall: Vec<(Cell, u32)> = Vec::new();
    for row in elements(table) {
        if row.kind != Kind::Row {
            rows.push(vec![cell(row)]);
            continue;
        }
        let mut cells = Vec::new();
        let mut column = 0_u32;
        for element in elements(row).filter(|element| element.kind.is_like(Kind::CELL)) {
            while tall.iter().any(|(cell, _)| cell.column == column) {
                column += 1;
            }
            let cell = Cell { column, ..cell(element) };
            let (width, height) =
                if let Kind::Cell { columns, rows } = element.kind { (columns, rows) } else { (1, 1) };
            column = column.saturating_add(width);
            if height > 1 && tall.len() < MOST_TALL_CELLS && cell.span.range().len() < LONGEST_TALL_CELL {
                tall.push((cell, height));
            } else {
                cells.push(cell);
            }
        }
        for (cell, height) in &mut tall {
            cells.push(cell.clone());
            *height -= 1;
        }
        tall.retain(|(_, height)| *height > 0);
        cells.shared_sort_by_key(|cell| cell.column);
        rows.push(cells);
    }
    rows
}

fn items(list: &Element, mut next_number: Option<i64>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for element in elements(list) {
        let text = cell(element);
        match (element.kind, items.last_mut()) {
            (Kind::Item { number }, _) => {
                let number = next_number.map(|next| number.unwrap_or(next));
                next_number = number.map(|number| number + 1);
                if !text.text.is_empty() || number.is_some() {
                    items.push(Item { number, last: None, text });
                }
            }
            // Editors put an inner list after its item, not inside it.
            (_, Some(last)) => {
                last.text.append("\n", &text);
                last.text.span = (last.text.span.range().start..element.bytes.end).into();
            }
            (_, None) => items.extend(self::items(element, next_number)),
        }
    }
    items
}

fn cell(element: &Element) -> Cell {
    Cell::new(&shown(&element.children), element.bytes.clone())
}

/// The text that a reader sees, with a line for each paragraph, item or row.
fn shown(nodes: &[Node]) -> String {
    fn write(nodes: &[Node], text: &mut String) {
        for node in nodes {
            match node {
                Node::Text(part) => text.push_str(&part.text.replace('\n', " ")),
                Node::LineBreak | Node::ParagraphBreak => text.push('\n'),
                Node::Element(element) => {
                    text.push(if element.kind.is_like(Kind::CELL) { ' ' } else { '\n' });
                    write(&element.children, text);
                }
            }
        }
    }
    let mut text = String::new();
    write(nodes, &mut text);
    text.lines().map(with_single_spaces).filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

fn with_single_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
