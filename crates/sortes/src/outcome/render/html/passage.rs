//! A text as HTML. Layouts are made for a terminal, and the commonest kind is set again for the width of a page.

use crate::outcome::render::markdown::is_laid_out;
use crate::outcome::render::svg::escape;

/// A line that is this long was probably wrapped, so the next one goes on with it.
const FULL_LINE: usize = 62;
const LONGEST_LABEL: usize = 24;

/// A text with its line breaks and, where they matter, its columns.
pub(super) fn passage(text: &str) -> String {
    match text {
        "" => String::new(),
        _ if !is_laid_out(text) => format!("<p>{}</p>", escape(text).replace('\n', "<br>")),
        _ => labelled(text).unwrap_or_else(|| format!("<pre>{}</pre>", escape(text))),
    }
}

/// A value under its label, for a `dl`.
pub(super) fn row(label: &str, content: &str) -> String {
    format!("<div><dt>{}</dt> <dd>{content}</dd></div>", escape(label))
}

pub(super) fn list_of_rows(rows: &str) -> String {
    if rows.is_empty() { String::new() } else { format!("<dl>{rows}</dl>") }
}

/// A layout whose only columns are labels and their values, such as `Wants:   a boat`.
fn labelled(text: &str) -> Option<String> {
    let mut items: Vec<(Option<&str>, String)> = Vec::new();
    let mut was_full = false;
    for line in text.lines() {
        let words = line.trim();
        let is_underline = words.chars().all(|character| character == '─');
        let (label, value) = match words.split_once(":  ") {
            Some((label, value)) if label.len() <= LONGEST_LABEL => {
                (Some(label.trim_end()), value.trim_start())
            }
            _ => (None, words),
        };
        if !is_underline && is_laid_out(&format!("{value}\n")) {
            return None;
        }
        let is_indented = line.starts_with(' ');
        match items.last_mut() {
            _ if is_underline => {}
            Some((before, text)) if label.is_none() && (is_indented || (was_full && before.is_none())) => {
                text.extend([if was_full { " " } else { "\n" }, value]);
            }
            _ => items.push((label, value.to_owned())),
        }
        was_full = !is_underline && line.chars().count() >= FULL_LINE;
    }
    let html = |(label, text): &(Option<&str>, String)| match label {
        Some(label) => list_of_rows(&row(label, &passage(text))),
        None => passage(text),
    };
    items.iter().any(|(label, _)| label.is_some()).then(|| items.iter().map(html).collect())
}

#[test]
fn labels_are_set_again_and_other_columns_are_kept() {
    let long = "word ".repeat(14);
    assert_eq!(
        passage(&format!("Maud\n────\n  Wants:  {long}\n          more")),
        format!("<p>Maud</p><dl><div><dt>Wants</dt> <dd><p>{long}more</p></dd></div></dl>")
    );
    for kept in ["Fare:  ale\nBread    2 cp", "  /\\\n /__\\", "┌──┐\nName:  Maud"] {
        assert_eq!(passage(kept), format!("<pre>{kept}</pre>"));
    }
}
