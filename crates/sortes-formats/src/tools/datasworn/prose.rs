//! Datasworn's Markdown, with its `{{text:id}}` and `{{text>id}}` placeholders.

use std::collections::HashSet;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use sortes::definition::Piece;

use crate::common::import::tidy;

/// Stands for a placeholder while the Markdown around it is read. It is a noncharacter, so no text needs it.
const SLOT: char = '\u{FDD0}';

/// Markdown as plain text, without its placeholders.
pub(super) fn plain(markdown: &str) -> Option<String> {
    tidy(&without_markup(&take_placeholders(markdown).0).replace(SLOT, "…"))
}

/// Markdown as pieces, and the ids of the tables that it rolls. `roll` makes the piece for a cell and an id.
pub(super) fn pieces(markdown: &str, roll: impl Fn(&str, &str) -> Piece) -> (Vec<Piece>, HashSet<String>) {
    let (markdown, placeholders) = take_placeholders(markdown);
    let mut rolls = placeholders.iter().map(|(cell, id)| roll(cell, id));
    let text = without_markup(&markdown);
    let pieces = text.split(SLOT).flat_map(|text| [Some(Piece::Text(text.to_owned())), rolls.next()]);
    (pieces.flatten().collect(), placeholders.iter().map(|&(_, id)| id.to_owned()).collect())
}

/// The text with a slot for each placeholder that rolls, and their cells and ids. Those that only show a table go.
fn take_placeholders(markdown: &str) -> (String, Vec<(&str, &str)>) {
    let mut parts = markdown.split("{{");
    let mut text = parts.next().unwrap_or_default().replace(SLOT, "");
    let mut found = Vec::new();
    for part in parts {
        let parsed = part
            .split_once("}}")
            .and_then(|(inside, rest)| Some((inside.trim().split_once([':', '>'])?, rest)));
        let rest = match parsed {
            Some(((cell @ ("text" | "text2" | "text3" | "result"), id), rest)) => {
                found.push((cell, id.trim()));
                text.push(SLOT);
                rest
            }
            Some((("table" | "table_columns", _), rest)) => rest,
            _ => {
                text.push_str("{{");
                part
            }
        };
        text.push_str(&rest.replace(SLOT, ""));
    }
    (text, found)
}

fn without_markup(markdown: &str) -> String {
    if !markdown.contains(['*', '_', '[', '`', '\\', '&', '\n']) {
        return markdown.to_owned();
    }
    let mut text = String::new();
    for event in Parser::new(markdown) {
        match event {
            Event::InlineHtml(tag) if tag.starts_with("<br") => text.push('\n'),
            Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) | Event::Html(part) => {
                text += &part
            }
            Event::Start(Tag::Item) => text += "\n• ",
            Event::SoftBreak => text.push(' '),
            Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::List(_)) => {
                text.push('\n')
            }
            _ => {}
        }
    }
    text
}
