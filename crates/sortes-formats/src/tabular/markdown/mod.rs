//! Markdown notes: their tables and lists, with the block ids and rolls of Obsidian's Dice Roller.

mod blocks;
mod html;
mod inline;
mod tables;
mod write;

pub(crate) use write::write;

use sortes::{Error, Input, Severity};

use self::blocks::Block;
use self::inline::Inline;
use self::tables::{Above, BlockReader};
use crate::common::limits::{MAX_CELLS, repeatable, too_many};
use crate::common::reading::Reading;
use crate::tabular::draft::Draft;
use crate::tabular::grid::header::{Role, may_head_rolls, role};
use crate::tabular::text;

/// Whether a text holds what only Markdown would: a ruled table, an HTML table, a block id or front matter.
pub(crate) fn recognises(text: &str) -> bool {
    let is_markup = |line: &str| {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let opens_html = line.starts_with('<') && blocks::has_tag(line, "<table");
        blocks::is_table_rule(line) && (line.starts_with('|') || line.contains(" | "))
            || blocks::id(line).is_some()
            || opens_html
    };
    let front_matter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    front_matter.is_some_and(|(keys, _)| keys.contains(": ")) || text.lines().take(5_000).any(is_markup)
}

/// A table or list of a note, which may or may not be meant for rolling.
struct Found {
    drafts: Result<Vec<Draft>, Error>,
    reading: Reading,
    is_sure: bool,
}

pub(crate) fn read(input: &Input<'_>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let source = reading.source().clone();
    if source.text().bytes().filter(|byte| matches!(byte, b'|' | b'<')).count() > MAX_CELLS {
        return Err(too_many(source.name(), MAX_CELLS, "cells"));
    }
    let (lines, title) = blocks::lines(source.text());
    let blocks = blocks::blocks(&lines);
    let inline = Inline { stem: input.stem() };
    let mut above = Above { heading: title.map(str::to_owned), ..Above::default() };
    let (mut found, mut has_prose) = (Vec::new(), false);
    for (at, block) in blocks.iter().enumerate() {
        let mut own = Reading::new(&source);
        let mut reader = BlockReader { inline: &inline, above: &mut above, reading: &mut own, id: None };
        let Some(mut drafts) = reader.read(block) else {
            has_prose |= !above.paragraphs.is_empty();
            continue;
        };
        let (id, after) = match &blocks[at + 1..] {
            [Block::Id(id), after @ ..] => (Some(*id), after),
            after => (reader.id, after),
        };
        let credit = after.first().and_then(|block| source_line(block, &inline, &mut own));
        for (index, draft) in drafts.iter_mut().flatten().enumerate() {
            above.describe(draft, index == 0);
            draft.table.id = id.filter(|_| index == 0).map(|id| inline::block_id(inline.stem, id));
            draft.label = draft.label.take().or_else(|| id.map(repeatable));
            draft.table.credit.source.clone_from(&credit);
        }
        let is_sure = id.is_some()
            || drafts
                .as_ref()
                .map_or_else(|_| names_rolls(block), |drafts| drafts.iter().any(|draft| draft.is_sure));
        found.push(Found { drafts, reading: own, is_sure });
        above = Above { heading: above.heading, ..Above::default() };
    }
    let has_sure = found.iter().any(|found| found.is_sure && found.drafts.is_ok());
    found.retain(|found| found.is_sure || !(has_sure || has_prose && input.is_in_folder()));
    if found.is_empty() && !source.text().starts_with("---") && !source.text().contains("```") {
        // What has no table of Markdown's may still be a pasted page, or a plain list.
        let mut own = Reading::new(&source);
        let is_list = !input.is_in_folder()
            && blocks.iter().all(is_terse)
            && lines.iter().filter(|line| !line.text.is_empty() && !line.text.starts_with('#')).count() > 1;
        let is_table = |draft: &Draft| is_list || draft.is_sure && draft.table.dice.is_some();
        if let Some(drafts) = text::read(&mut own).ok().filter(|drafts| drafts.iter().all(is_table)) {
            reading.absorb(own);
            return Ok(drafts);
        }
    }
    keep(found, reading)
}

/// The tables that were read. A faulty one is an error only when the note has no other.
fn keep(found: Vec<Found>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let has_sound = found.iter().any(|found| found.drafts.is_ok());
    let mut drafts = Vec::new();
    for found in found {
        match found.drafts {
            Ok(read) => {
                drafts.extend(read);
                reading.absorb(found.reading);
            }
            Err(error) if !has_sound => return Err(error),
            Err(error) => {
                for problem in error.into_problems() {
                    let hint =
                        format!("its table is left out; {}", problem.hint().unwrap_or("mend this row"));
                    reading.add_placed(problem.with_severity(Severity::Warning).with_hint(hint));
                }
            }
        }
    }
    Ok(drafts)
}

/// Whether a block that could not be read was meant to be rolled on, so that its fault matters.
fn names_rolls(block: &Block<'_>) -> bool {
    let Block::Table(lines) = block else { return true };
    let heads = lines.iter().take(3).filter_map(|line| blocks::cells(line).first().copied());
    heads
        .map(|head| head.text.trim_matches(['*', ' ']))
        .any(|head| may_head_rolls(head) || role(head) == Role::Result)
}

/// Whether a block could be part of a plain list: a heading, or lines that are not running text.
fn is_terse(block: &Block<'_>) -> bool {
    match block {
        Block::Paragraph(lines) => {
            lines.iter().filter(|line| line.text.ends_with('.') || line.text.len() > 80).count() * 2
                < lines.len()
        }
        block => matches!(block, Block::Heading(_)),
    }
}

/// The work that a line such as `*Source: The Salt Road*` names.
fn source_line(block: &Block<'_>, inline: &Inline<'_>, reading: &mut Reading) -> Option<String> {
    let Block::Paragraph([line]) = block else { return None };
    let text =
        line.text.contains("Source").then(|| inline.cell(line.text, line.bytes().into(), reading).text)?;
    Some(repeatable(text.strip_prefix("Source")?.trim_start().strip_prefix(':')?.trim()))
}
