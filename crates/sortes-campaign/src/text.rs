//! How the texts that a user types are compared and bounded.

use sortes::text::unicode::composed;
use sortes::{Code, Diagnostic, Error, nearest};

/// The most characters in a name, a title or an entry of an adventure list.
const LONGEST_LINE: usize = 1_000;
/// The most characters in a note, a summary or a question.
const LONGEST_PROSE: usize = 100_000;
/// The most characters of a text in a listing.
const LONGEST_LISTED: usize = 2_000;
const NAMES_LISTED: usize = 12;

/// The text on one line, with single spaces. It may be empty.
pub(crate) fn line(what: &str, text: &str) -> Result<String, Error> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    bounded(what, composed(&line).into_owned(), LONGEST_LINE)
}

/// The text without blanks at its ends, with `\n` between its lines. It may be empty.
pub(crate) fn prose(what: &str, text: &str) -> Result<String, Error> {
    bounded(what, text.trim().replace("\r\n", "\n"), LONGEST_PROSE)
}

fn bounded(what: &str, text: String, most: usize) -> Result<String, Error> {
    if text.chars().nth(most).is_some() {
        let message = format!("the {what} is longer than the limit of {most} characters");
        return Err(Diagnostic::error(Code::TextTooLong, message)
            .naming("most", most)
            .with_hint("shorten it, or split it")
            .into());
    }
    Ok(text)
}

/// Refuses an empty text.
pub(crate) fn required(what: &str, text: String) -> Result<String, Error> {
    if text.is_empty() {
        return Err(Diagnostic::error(Code::EmptyText, format!("the {what} is empty"))
            .with_hint("give it a few words")
            .into());
    }
    Ok(text)
}

/// The refusal of an edit that started from an older form of `what`.
pub(crate) fn conflict(what: &str) -> Diagnostic {
    Diagnostic::error(Code::Conflict, format!("{what} has changed since it was read"))
        .with_hint("read it again, then make the edit")
}

/// Cuts a text that a listing shows only the start of.
pub(crate) fn abridge(text: &mut String) {
    if let Some((end, _)) = text.char_indices().nth(LONGEST_LISTED) {
        text.replace_range(end.., "…");
    }
}

/// A hint with the nearest name, or else with the names that there are.
pub(crate) fn choices<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(typed, known.iter().copied()) {
        Some(name) => format!("did you mean \"{name}\"?"),
        None if known.is_empty() => "there is none yet".to_owned(),
        None => {
            let more = if known.len() > NAMES_LISTED { ", …" } else { "" };
            format!("choose among: {}{more}", known[..known.len().min(NAMES_LISTED)].join(", "))
        }
    }
}

pub(crate) use sortes::text::excerpt;
