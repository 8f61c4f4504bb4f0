//! Turns the blocks of a note into those of a page, with their markup read.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Became, Piece};
use sortes::{Code, Diagnostic, Dice, Span};

use super::blocks::{self, Block, NoteLine};
use super::inline::{self, Inline};
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::{Cell, Rows};
use crate::tabular::grid::FirstRow;
use crate::tabular::page::{self, Content, Item, Style};
use crate::tabular::rolls::DASHES;
use crate::tabular::{markup, text};

const SHORTEST_WRAPPED_LINE: usize = 30;

pub(super) fn page(blocks: &[Block<'_>], inline: &Inline<'_>, reading: &mut Reading) -> Vec<page::Block> {
    let mut page: Vec<page::Block> = Vec::new();
    let named = |id: &str| Some((inline::block_id(inline.stem, id), id.to_owned()));
    for block in blocks {
        let span = span_of(block.lines());
        let mut reader = Reader { inline, noticed: reading.attempt(), id: None };
        let content = match block {
            Block::Id(line) => {
                reading.mark(span, Became::Setting);
                if let Some(last) = page.last_mut() {
                    last.id = blocks::id(line.text).and_then(named);
                }
                continue;
            }
            Block::Html(_) => {
                page.extend(html(span, inline, reading));
                continue;
            }
            Block::Heading(line) => {
                let text = line.text.trim_end_matches(" #").trim_end_matches(" ##");
                Some(Content::Heading(reader.cell(&NoteLine { text, ..*line })))
            }
            Block::Verbatim(lines) => {
                let filled = lines.iter().filter(|line| !line.text.is_empty());
                Some(Content::Paragraph(
                    filled.map(|line| Cell::new(line.text, line.bytes())).collect(),
                    Style::Verbatim,
                ))
            }
            Block::Paragraph(lines) => reader.paragraph(lines),
            Block::List(lines) => reader.list(lines),
            Block::Table(lines) => Some(reader.table(lines)),
        };
        match content {
            Some(content) => page.push(page::Block {
                content,
                span,
                id: reader.id.and_then(named),
                noticed: reader.noticed,
            }),
            None => reading.mark(span, Became::Prose),
        }
    }
    page
}

fn span_of(lines: &[NoteLine<'_>]) -> Span {
    (lines[0].start..lines[lines.len() - 1].bytes().end).into()
}

/// The tables and lists that a note writes in HTML. The cells of a table may hold Markdown.
fn html(span: Span, inline: &Inline<'_>, reading: &mut Reading) -> Vec<page::Block> {
    let source = reading.source().clone();
    let mut blocks = markup::html_blocks(span, reading);
    for block in &mut blocks {
        let Content::Table(rows, _) = &mut block.content else { continue };
        for cell in rows
            .iter_mut()
            .flat_map(|row| &mut row.cells)
            .filter(|cell| cell.text.contains(['*', '_', '`', '[']))
        {
            let written = source.text()[cell.span.range()].split_whitespace().collect::<Vec<_>>().join(" ");
            *cell = Cell { column: cell.column, ..inline.cell(&written, cell.span, &mut block.noticed) };
        }
    }
    blocks
}

/// Reads one block.
struct Reader<'a, 'note> {
    inline: &'a Inline<'a>,
    noticed: Reading,
    /// A block id at the end of the block's last line.
    id: Option<&'note str>,
}

impl<'note> Reader<'_, 'note> {
    fn cell(&mut self, line: &NoteLine<'note>) -> Cell {
        self.inline.cell(&without_attributes(line.text), line.bytes().into(), &mut self.noticed)
    }

    fn without_id(&mut self, line: &NoteLine<'note>) -> NoteLine<'note> {
        let found = line.text.rsplit_once([' ', '|']).and_then(|(text, id)| Some((text, blocks::id(id)?)));
        let Some((text, id)) = found else { return *line };
        self.id = Some(id);
        NoteLine { text, ..*line }
    }

    fn table(&mut self, lines: &[NoteLine<'note>]) -> Content {
        let mut rows = Rows::default();
        let is_ruled = lines.get(1).is_some_and(|line| blocks::is_table_rule(line.text));
        let mut first_row = FirstRow::Unknown;
        let has_dice_head = lines[0].text.contains("dice:");
        for (at, line) in lines.iter().enumerate().filter(|&(at, _)| !(at == 1 && is_ruled)) {
            self.noticed.mark(line.bytes().into(), Became::Data);
            let written = blocks::cells(&self.without_id(line));
            let cells = match &written[..] {
                [roll, result, rest @ ..]
                    if has_dice_head && rest.iter().all(|cell| cell.text.is_empty()) =>
                {
                    let markup = without_attributes(result.text.trim_end());
                    vec![
                        self.cell(roll),
                        self.inline.result_cell(&markup, result.bytes().into(), &mut self.noticed),
                    ]
                }
                _ => written.iter().map(|cell| self.cell(cell)).collect(),
            };
            if let Some(head) = cells.first().filter(|head| at == 0 && is_ruled && has_fraction(head)) {
                let message =
                    format!("{} is rounded down, and Dice Roller leaves its fraction", excerpt(&head.text));
                let hint = "say how it is rounded, with \\|floor, \\|ceil or \\|round after it";
                self.noticed.add(head.span, Diagnostic::warning(Code::UnknownDice, message).with_hint(hint));
            }
            rows.push_in_order(cells);
            if at == 0 && is_ruled && !rows.rows.is_empty() {
                first_row = FirstRow::Header;
            }
        }
        Content::Table(rows.rows, first_row)
    }

    /// `None` for a button that rolls, and for a line that shows no text.
    fn paragraph(&mut self, lines: &[NoteLine<'note>]) -> Option<Content> {
        let line = if let [line] = lines { line.text } else { "" };
        let is_button = line.strip_prefix('`').and_then(inline::formula).is_some() && line.ends_with('`');
        let is_bold = line.starts_with("**")
            && line.trim_end_matches(':').ends_with("**")
            && line.matches("**").count() == 2;
        let cells: Vec<Cell> = lines.iter().map(|line| self.cell(line)).collect();
        let is_shown =
            !is_button && !line.starts_with("[!") && cells.iter().any(|cell| !cell.text.is_empty());
        is_shown.then_some(Content::Paragraph(cells, if is_bold { Style::Bold } else { Style::Plain }))
    }

    /// `None` for a list of tasks.
    fn list(&mut self, lines: &[NoteLine<'note>]) -> Option<Content> {
        let mut items: Vec<Item> = Vec::new();
        // The last line that carried on the item at hand.
        let mut joined: Option<Cell> = None;
        for line in lines.iter().filter(|line| !line.text.is_empty()) {
            let line = self.without_id(line);
            let is_nested = line.indent > lines[0].indent + 1;
            let is_task =
                |length| ["[ ] ", "[x] "].iter().any(|task| line.after(length).text.starts_with(task));
            let (glue, item) = match (blocks::list_mark(line.text), items.last_mut()) {
                (Some((_, length)), _) if is_task(length) => return None,
                (Some(_), Some(item)) if is_nested => ("\n", item),
                (Some((number, length)), last) => {
                    let skips = last
                        .and_then(|item| item.last.as_ref().map_or(item.number, |last| last.parse().ok()))
                        .zip(number)
                        .is_some_and(|(last, own)| own > last + 1);
                    if let Some(joined) = joined.take().filter(|_| skips) {
                        self.note_joined(&joined);
                    }
                    let last = line.text[..length].split_once(DASHES).filter(|_| number.is_some());
                    let last = last.map(|(_, last)| last.trim_end_matches(['.', ')']).to_owned());
                    items.push(Item { number, last, text: self.cell(&line.after(length)) });
                    continue;
                }
                (None, item) => (" ", item?),
            };
            let more = self.cell(&line);
            self.noticed.mark(more.span, Became::Continuation);
            // A line wraps only when it is full.
            let has_wrapped =
                item.text.text.len() > SHORTEST_WRAPPED_LINE && more.text.starts_with(char::is_lowercase);
            if !more.text.is_empty() && !is_nested && (!has_wrapped || text::split_roll(&more).is_some()) {
                self.note_joined(&more);
            } else {
                joined = Some(more.clone());
            }
            item.text.append(glue, &more);
        }
        (!items.is_empty()).then_some(Content::List(items))
    }

    fn note_joined(&mut self, line: &Cell) {
        let message = format!("{} is read as part of the entry above it", excerpt(&line.text));
        let hint = "if it is an entry, start it as the others start";
        self.noticed.add(line.span, Diagnostic::note(Code::LineGuess, message).with_hint(hint));
    }
}

/// Whether a cell is dice whose division may leave a fraction.
fn has_fraction(cell: &Cell) -> bool {
    let rolls = cell.live.as_ref().map(|live| &live.rolls[..]);
    matches!(rolls, Some([(_, Piece::Code(_))])) && cell.text.parse::<Dice>().is_ok()
}

/// A text without the attributes of Jekyll and Pandoc: `{:target="_blank"}`, `{#id}`, `{.wide}`.
fn without_attributes(text: &str) -> Cow<'_, str> {
    static ATTRIBUTES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"\{:\s*(?:[.#][\w-]|[\w-]+=|toc)[^{}]*\}|\{[#.][A-Za-z][\w-]*\}$"#)
            .expect("the pattern is valid")
    });
    if text.contains('{') { ATTRIBUTES.replace_all(text, "") } else { text.into() }
}
