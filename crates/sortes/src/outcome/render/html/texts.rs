//! Finds the text of each part in the text of a whole. Only that text holds what a generator's layout says.

use crate::outcome::fields::Fields;
use crate::outcome::render::text::join;
use crate::outcome::rolled::Rolled;

/// The text of each result, unless there is no telling where one ends.
pub(super) fn of_results(results: &[Rolled], text: &str) -> Option<Vec<String>> {
    let own: Vec<String> = results.iter().map(Rolled::to_string).collect();
    let may_have_layout = results.iter().any(|result| result.as_fields().is_some());
    if !may_have_layout || join(own.iter().map(String::as_str)) == text {
        return Some(own);
    }
    let by_paragraph = paragraphs(text);
    if by_paragraph.len() == results.len() {
        return Some(by_paragraph);
    }
    let is_one_line_each = by_paragraph.len() == 1 && text.lines().count() == results.len();
    is_one_line_each.then(|| text.lines().map(str::to_owned).collect())
}

/// An indented paragraph goes on with the one before it.
fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for paragraph in text.split("\n\n") {
        match paragraphs.last_mut() {
            Some(last) if paragraph.starts_with(' ') => last.extend(["\n\n", paragraph]),
            _ => paragraphs.push(paragraph.to_owned()),
        }
    }
    paragraphs
}

/// The text of each field, if `text` is `NAME: TEXT` for each in turn, or `NAME:` over indented lines. Targets that
/// are rolled together print so.
pub(super) fn of_fields(fields: &Fields, text: &str) -> Option<Vec<String>> {
    let mut lines = text.lines().peekable();
    let mut texts = Vec::new();
    for name in fields.names() {
        let first = lines.next()?.strip_prefix(name)?.strip_prefix(':')?.trim_start();
        let mut own = if first.is_empty() { Vec::new() } else { vec![first] };
        while let Some(line) = lines.next_if(|line| line.is_empty() || line.starts_with("  ")) {
            own.push(line.strip_prefix("  ").unwrap_or(line));
        }
        texts.push(own.join("\n"));
    }
    lines.next().is_none().then_some(texts)
}
