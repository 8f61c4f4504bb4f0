//! Web pages and forum posts.
//!
//! `html` and `bbcode` cut their text into the same tokens, `tree` nests those, and `blocks` makes a page of them.

mod bbcode;
mod blocks;
mod html;
mod tree;

pub(crate) use bbcode::recognises as is_bbcode;
pub(crate) use html::recognises as is_html;
use sortes::{Code, Diagnostic, Error, Input, Span};

use crate::common::limits::{MAX_CELLS, too_many};
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::draft::Draft;
use crate::tabular::page::{self, Block, Content};
use crate::tabular::text::{self, Line};

pub(crate) fn read_html(input: &Input<'_>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    check_size('<', reading)?;
    let blocks = html_blocks((0..reading.source().text().len()).into(), reading);
    let drafts = page::read(input, blocks, None, reading)?;
    // A page has menus and lists of links, so one that nothing marks is worth a word.
    if let Some(draft) = drafts.iter().find(|draft| !draft.is_sure) {
        let note = Diagnostic::note(
            Code::ListGuess,
            "this page names no dice, so all its tables and lists are read",
        );
        reading.add(draft.span, note);
    }
    Ok(drafts)
}

pub(crate) fn read_bbcode(input: &Input<'_>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    check_size('[', reading)?;
    let mut builder = tree::Builder::default();
    bbcode::tokenize(reading.source().text(), &mut builder);
    let blocks = blocks::page(&builder.finish(reading), reading);
    note_text_before_bullets(&blocks, reading);
    let mut lines = Vec::new();
    for block in &blocks {
        let cells = match &block.content {
            Content::Heading(cell) => std::slice::from_ref(cell),
            Content::Paragraph(cells, _) => cells,
            Content::List(_) | Content::Table(..) => return page::read(input, blocks, None, reading),
        };
        lines.extend(
            cells.iter().enumerate().map(|(at, cell)| Line { cell: cell.clone(), after_gap: at == 0 }),
        );
    }
    // With neither a list nor a table, the post is pasted text with some styling.
    text::read_lines(lines, None, reading)
}

/// Points at text that stands before a `[*]` on its line, and so ends the item above.
fn note_text_before_bullets(blocks: &[Block], reading: &mut Reading) {
    let source = reading.source().clone();
    for block in blocks {
        let Content::List(items) = &block.content else { continue };
        for bytes in items.iter().rev().skip(1).map(|item| item.text.span.range()) {
            if let Some((_, last_line)) = source.text()[bytes.clone()].rsplit_once('\n')
                && !last_line.trim().is_empty()
                && !last_line.ends_with(']')
            {
                let message = format!("{} is read as part of the entry above it", excerpt(last_line));
                reading.add(
                    (bytes.end - last_line.len()..bytes.end).into(),
                    Diagnostic::note(Code::LineGuess, message),
                );
            }
        }
    }
}

/// The blocks of the HTML in a part of the file.
pub(crate) fn html_blocks(span: Span, reading: &mut Reading) -> Vec<Block> {
    let builder = html::tokenize(reading.source().text(), span.range());
    blocks::page(&builder.finish(reading), reading)
}

fn check_size(opening: char, reading: &Reading) -> Result<(), Error> {
    let source = reading.source();
    match source.text().matches(opening).nth(MAX_CELLS) {
        Some(_) => Err(too_many(source.name(), MAX_CELLS, "tags")),
        None => Ok(()),
    }
}
