//! Puts together the blocks that are parts of one table.

use sortes::definition::Became;

use super::{Block, Content, Item, Style};
use crate::tabular::cell::{Cell, Row};
use crate::tabular::grid::header::{Role, role};
use crate::tabular::rolls::{self, dice, likely_bounds};
use crate::tabular::text;

/// How many paragraphs may stand between two parts.
const MOST_BETWEEN: usize = 10;

pub(super) fn joined(blocks: Vec<Block>) -> Vec<Block> {
    with_parts_joined(with_spaced_lines_joined(blocks))
}

/// Makes one paragraph of those that each start with a roll, as the lines of a pasted table do when they are spaced.
fn with_spaced_lines_joined(blocks: Vec<Block>) -> Vec<Block> {
    let starts_with_roll = |lines: &[Cell]| lines.first().and_then(text::split_roll).is_some();
    let is_bare_header = |lines: &[Cell]| {
        lines
            .first()
            .and_then(|line| dice::in_header(&line.text))
            .is_some_and(|named| role(&named.rest) == Role::Result)
    };
    let mut joined: Vec<Block> = Vec::new();
    for mut block in blocks {
        if let Some(last) = joined.last_mut()
            && let Content::Paragraph(lines, Style::Plain) = &mut last.content
            && let Content::Paragraph(more, Style::Plain) = &mut block.content
            && (starts_with_roll(lines) || is_bare_header(lines))
            && starts_with_roll(more)
        {
            lines.append(more);
            last.span = (last.span.range().start..block.span.range().end).into();
            last.noticed.absorb(block.noticed);
            last.id = block.id;
        } else {
            joined.push(block);
        }
    }
    joined
}

/// Makes one list or table of those whose rolls carry on from each other. Between the parts of a list, a paragraph
/// describes the item above it; between those of a table, it is what was left of a page break.
fn with_parts_joined(blocks: Vec<Block>) -> Vec<Block> {
    let mut joined: Vec<Block> = Vec::new();
    for mut block in blocks {
        if let (Some(lines), Some(list)) = (prose(&block), joined.last_mut())
            && let Content::List(items) = &mut list.content
            && let [.., before, last] = &mut items[..]
            && is_described(before)
            && !is_described(last)
        {
            describe(last, lines);
            list.noticed.mark(block.span, Became::Description);
            list.span = (list.span.range().start..block.span.range().end).into();
            continue;
        }
        let between =
            joined.iter().rev().take(MOST_BETWEEN).take_while(|block| prose(block).is_some()).count();
        let Some(at) = joined.len().checked_sub(between + 1).filter(|&at| joined[at].id.is_none()) else {
            joined.push(block);
            continue;
        };
        let (before, paragraphs) = joined.split_at_mut(at + 1);
        let first = &mut before[at];
        let became = match (&mut first.content, &mut block.content) {
            (Content::List(items), Content::List(more)) if list_carries_on(items, more) => {
                if let Some(item) = items.last_mut() {
                    paragraphs.iter().filter_map(prose).for_each(|lines| describe(item, lines));
                }
                items.append(more);
                Became::Description
            }
            (Content::Table(rows, _), Content::Table(more, _)) if table_carries_on(rows, more) => {
                rows.append(more);
                Became::Prose
            }
            _ => {
                joined.push(block);
                continue;
            }
        };
        first.span = (first.span.range().start..block.span.range().end).into();
        first.noticed.absorb(block.noticed);
        first.id = block.id;
        for paragraph in paragraphs {
            first.noticed.mark(paragraph.span, became);
        }
        joined.truncate(at + 1);
    }
    joined
}

/// The lines of a paragraph that holds no rolls.
fn prose(block: &Block) -> Option<&[Cell]> {
    match &block.content {
        Content::Paragraph(lines, Style::Plain)
            if lines.iter().all(|line| text::split_roll(line).is_none()) =>
        {
            Some(lines)
        }
        _ => None,
    }
}

fn describe(item: &mut Item, lines: &[Cell]) {
    let asides = &mut item.text.live.get_or_insert_default().asides;
    asides.extend(lines.iter().map(|line| (None, line.text.clone())));
}

fn is_described(item: &Item) -> bool {
    item.text.live.as_ref().is_some_and(|live| !live.asides.is_empty())
}

fn list_carries_on(items: &[Item], more: &[Item]) -> bool {
    let bounds = |item: &Item| item.number.and_then(|_| likely_bounds(&item.roll()));
    items
        .last()
        .and_then(bounds)
        .zip(more.first().and_then(bounds))
        .is_some_and(|(last, next)| rolls::steps_on(last, next))
}

fn table_carries_on(rows: &[Row], more: &[Row]) -> bool {
    let ([header, .., last], [repeat, next, ..]) = (rows, more) else { return false };
    let bounds = |row: &Row| likely_bounds(&row.first().text);
    header.says_the_same(repeat)
        && bounds(last).zip(bounds(next)).is_some_and(|(last, next)| rolls::steps_on(last, next))
}
