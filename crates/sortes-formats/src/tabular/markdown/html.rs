//! The rows of a table that a note writes in HTML.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::inline::Inline;
use crate::common::limits::MAX_COLUMNS;
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Rows};

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)<(/?)(table|caption|thead|tbody|tfoot|tr|td|th)(\s[^<>]*)?>")
        .expect("the pattern is valid")
});

/// A caption is a row of one cell. Closing tags may be left out, as HTML allows.
pub(super) fn rows(bytes: Range<usize>, inline: &Inline<'_>, reading: &mut Reading) -> Rows {
    let source = reading.source().clone();
    let html = &source.text()[bytes.clone()];
    let mut rows = Rows::default();
    let mut row: Vec<Cell> = Vec::new();
    // Cells that reach down into later rows, with how many rows they still cover.
    let mut tall: Vec<(Cell, u32)> = Vec::new();
    let mut column = 0;
    let mut tags = TAG.captures_iter(html).peekable();
    while let Some(tag) = tags.next() {
        let name = tag[2].to_ascii_lowercase();
        if tag[1].is_empty() && matches!(name.as_str(), "td" | "th" | "caption") {
            let start = tag.get_match().end();
            let end = tags.peek().map_or(html.len(), |next| next.get_match().start());
            let markup = html[start..end].split_whitespace().collect::<Vec<_>>().join(" ");
            while tall.iter().any(|(cell, _)| cell.column == column) {
                column += 1;
            }
            let cell = Cell {
                column,
                ..inline.cell(&markup, (bytes.start + start..bytes.start + end).into(), reading)
            };
            let attributes = tag.get(3).map_or("", |found| found.as_str());
            column += span(attributes, "colspan");
            match span(attributes, "rowspan") {
                height if height > 1 && tall.len() < 4 && cell.text.len() < 500 => tall.push((cell, height)),
                _ => row.push(cell),
            }
        } else if column > 0 && !matches!(name.as_str(), "td" | "th") {
            row.extend(tall.iter().map(|(cell, _)| cell.clone()));
            row.sort_by_key(|cell| cell.column);
            rows.push(std::mem::take(&mut row));
            tall.retain_mut(|(_, height)| std::mem::replace(height, *height - 1) > 1);
            column = 0;
        }
    }
    rows.push(row);
    rows
}

/// The number in an attribute such as `rowspan="2"`; 1 without one.
fn span(attributes: &str, name: &str) -> u32 {
    let lower = attributes.to_ascii_lowercase();
    let value =
        lower.split_once(name).map_or("", |(_, value)| value.trim_start_matches(['=', '"', '\'', ' ']));
    let digits = value.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    digits.parse().map_or(1, |span: u32| span.clamp(1, MAX_COLUMNS as u32))
}
