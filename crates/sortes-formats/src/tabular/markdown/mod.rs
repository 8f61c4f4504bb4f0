//! Markdown notes: their tables and lists, with the block ids and rolls of Obsidian's Dice Roller.

mod blocks;
mod content;
mod inline;
mod spans;
pub(crate) mod variants;
mod write;

use sortes::{Error, Input};
pub(crate) use write::write;

use self::blocks::Block;
use self::inline::Inline;
use crate::common::limits::{MAX_CELLS, too_many};
use crate::common::reading::Reading;
use crate::tabular::draft::Draft;
use crate::tabular::{page, text};

/// Whether a text holds what only Markdown would: a ruled table, an HTML table, a block id or front matter.
pub(crate) fn recognises(text: &str) -> bool {
    let is_markup = |line: &str| {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let opens_html = line.starts_with('<') && blocks::has_tag(line, "<table");
        blocks::is_table_rule(line)
            && (line.starts_with(['|', ':']) || line.contains(" | ") || line.contains("-|-"))
            || blocks::id(line).is_some()
            || opens_html
    };
    // The tables of MediaWiki have bars and dashes too.
    if text.starts_with("{|") || text.contains("\n{|") {
        return false;
    }
    let front_matter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    front_matter.is_some_and(|(keys, _)| keys.contains(": ")) || text.lines().take(5_000).any(is_markup)
}

pub(crate) fn read(input: &Input<'_>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let source = reading.source().clone();
    if source.text().bytes().filter(|byte| matches!(byte, b'|' | b'<')).count() > MAX_CELLS {
        return Err(too_many(source.name(), MAX_CELLS, "cells"));
    }
    let mut as_note = reading.attempt();
    let (lines, title) = blocks::lines(source.text(), &mut as_note);
    let blocks = blocks::blocks(&lines);
    let page = content::page(&blocks, &Inline::new(input.stem(), source.text()), &mut as_note);
    let drafts = page::read(input, page, title.map(str::to_owned), &mut as_note)?;
    let is_marked_up = source.text().starts_with("---")
        || ["```", STORY_START].iter().any(|mark| source.text().contains(mark));
    if drafts.is_empty() && !is_marked_up {
        // What has no table of Markdown's may still be a pasted page, or a plain list.
        let mut as_text = reading.attempt();
        let is_list = !input.is_in_folder()
            && blocks.iter().all(is_terse)
            && lines.iter().filter(|line| !line.text.is_empty() && !line.text.starts_with('#')).count() > 1;
        let is_table = |draft: &Draft| is_list || draft.is_sure && draft.table.dice.is_some();
        if let Some(drafts) = text::read(&mut as_text).ok().filter(|drafts| drafts.iter().all(is_table)) {
            reading.absorb(as_text);
            return Ok(drafts);
        }
    }
    reading.absorb(as_note);
    Ok(drafts)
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

/// The lines between which a journal keeps its story in a note. What stands there is no table.
#[doc(hidden)]
pub const STORY_START: &str = "<!-- sortes:story -->";
#[doc(hidden)]
pub const STORY_END: &str = "<!-- /sortes:story -->";
