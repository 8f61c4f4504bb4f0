//! Tells when a YAML syntax error is a text that lacks its quotes, and shows the fix.

use std::ops::Range;

use crate::diagnostic::{Code, Diagnostic, Source};

/// A longer line is data from a program, and too long to repeat in a hint.
const LONGEST_LINE: usize = 2_000;

pub(super) struct Slip {
    /// The text that needs quotes.
    pub bytes: Range<usize>,
    code: Code,
    message: String,
    hint: String,
}

impl Slip {
    pub fn diagnostic(&self, source: &Source) -> Diagnostic {
        Diagnostic::error(self.code, &self.message)
            .at(source, Some(self.bytes.clone().into()))
            .with_hint(&self.hint)
    }
}

/// The text as a quoted YAML scalar, in the quotes that need fewer escapes.
pub(crate) fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) && !text.contains(['\'', '\n']) {
        format!("'{text}'")
    } else {
        serde_json::Value::from(text).to_string()
    }
}

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{2007}'];

/// The error for a no-break space after the dash or the `key:` that starts at `start`. YAML reads all that as a text.
pub(crate) fn no_break_space(source: &Source, text: &str, start: usize) -> Option<Diagnostic> {
    let rest = text.get(start..)?;
    let (at, space) = rest.char_indices().find(|(_, c)| c.is_whitespace())?;
    let is_mark = &rest[..at] == "-" || rest[..at].ends_with(':');
    (is_mark && NO_BREAK_SPACES.contains(&space)).then(|| {
        Diagnostic::error(Code::Syntax, "this is a no-break space, which YAML takes for part of a text")
            .at(source, Some((start + at..start + at + space.len_utf8()).into()))
            .with_hint("type an ordinary space in its place")
    })
}

/// The same, on the lines that the parser was reading when it failed.
pub(super) fn no_break_space_before(
    source: &Source,
    text: &str,
    error_at: usize,
    last_read: usize,
) -> Option<Diagnostic> {
    // The parser takes such a line for the start of a longer text, and often fails on the next one.
    let from = last_read.min(line_start(text, error_at)).saturating_sub(1);
    let mut start = line_start(text, from);
    while start <= error_at {
        let line = text.get(start..)?.split('\n').next()?;
        let next = start + line.len() + 1;
        let content = line.trim_start_matches(' ');
        // After a dash, `Note: text` is an entry, unless more keys stand under it.
        let has_more_keys = || {
            text.get(next..).is_some_and(|next| {
                next.bytes().take_while(|&byte| byte == b' ').count() > line.len() - content.len()
            })
        };
        let content = content.strip_prefix("- ").filter(|_| has_more_keys()).unwrap_or(content);
        if let Some(error) = no_break_space(source, text, start + line.len() - content.len()) {
            return Some(error);
        }
        start = next;
    }
    None
}

fn line_start(text: &str, at: usize) -> usize {
    text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |line_break| line_break + 1)
}

pub(super) fn find(text: &str, error_at: usize, last_read: usize) -> Option<Slip> {
    open_quote(text, error_at, last_read).or_else(|| unquoted_text(text, error_at, last_read))
}

/// A quote that its line does not close, as in `- 'Tis said`. The parser takes the next lines for more of that
/// text, and fails on one of them.
fn open_quote(text: &str, error_at: usize, last_read: usize) -> Option<Slip> {
    let from = text.floor_char_boundary(last_read.min(error_at));
    let mut start = line_start(text, from);
    while start <= error_at {
        let line = text.get(start..)?.lines().next()?;
        let end = start + line.trim_end().len();
        let value = value_of(line.trim_end());
        if let Some(quote @ ('\'' | '"')) = value.chars().next()
            && end - value.len() >= from
            && value.len() <= LONGEST_LINE
            && after_quotes(value, quote).is_none()
        {
            return Some(Slip {
                bytes: end - value.len()..end,
                code: Code::Syntax,
                message: format!("YAML reads the {quote} that starts this text as an opening quote"),
                hint: format!("add the closing quote, or write {}", quoted(value)),
            });
        }
        start += line.len() + 1;
    }
    None
}

/// A text that needs quotes: on the line of the error, or else on the line that the parser had got to.
fn unquoted_text(text: &str, error_at: usize, last_read: usize) -> Option<Slip> {
    [error_at, last_read].into_iter().find_map(|at| {
        let start = line_start(text, at);
        let line = text[start..].lines().next().filter(|line| line.len() <= LONGEST_LINE)?.trim_end();
        let value = value_of(line);
        let (code, message, meant) = explain(value)?;
        let end = start + line.len();
        // An error before the value, such as a tab, is another matter.
        let is_before = (start..end - value.len()).contains(&error_at);
        (!is_before).then(|| Slip {
            bytes: end - value.len()..end,
            code,
            message,
            hint: format!("write {}", quoted(meant)),
        })
    })
}

/// What follows a line's indentation, dashes and key.
fn value_of(line: &str) -> &str {
    let mut rest = line.trim_start();
    while let Some(item) = rest.strip_prefix("- ") {
        rest = item.trim_start();
    }
    let is_key = |key: &str| match key.strip_prefix(['"', '\'']) {
        Some(inner) => inner.ends_with(&key[..1]),
        None => !key.contains(['{', '[']) && !key.starts_with(['*', '@', '`', '#']),
    };
    rest.split_once(": ").filter(|(key, _)| is_key(key)).map_or(rest, |(_, value)| value.trim_start())
}

/// The code and the message for a value that YAML cannot read, and the text that was meant.
fn explain(value: &str) -> Option<(Code, String, &str)> {
    let first = value.chars().next()?;
    let unquoted = |message| Some((Code::UnquotedText, message, value));
    let misread = || unquoted(format!("YAML gives a meaning to the {first} that starts this text"));
    let code = value.split(" #").next().unwrap_or(value).trim_end();
    match first {
        '{' if ["{{", "{%", "{#"].iter().any(|opening| value.starts_with(opening)) => {
            Some((Code::UnquotedTemplate, "YAML reads a template without quotes as a map".to_owned(), value))
        }
        '"' | '\'' => match after_quotes(value, first) {
            Some(rest) if rest.is_empty() || rest.starts_with(['#', ',', ':', ']', '}']) => None,
            Some(_) if value.ends_with(first) && value.len() > 1 => Some((
                Code::UnquotedText,
                format!("the {first} inside this text ends it too early"),
                &value[1..value.len() - 1],
            )),
            Some(_) => misread(),
            None => None,
        },
        '[' | '{' if is_followed_by_text(code) => misread(),
        '*' if code.contains(' ') || code[1..].contains('*') => misread(),
        '|' | '>' if code.contains(char::is_alphabetic) => misread(),
        '@' | '`' | '%' | '!' => misread(),
        '[' | '{' | '*' | '&' | '#' => None,
        _ if code.contains(": ") || (code.ends_with(':') && code.contains(' ')) => {
            unquoted("YAML reads the colon inside this text as the start of a map".to_owned())
        }
        _ => None,
    }
}

/// Whether text follows the brackets that start a value, as in `[Rare] sword`.
fn is_followed_by_text(value: &str) -> bool {
    let closing = if value.starts_with('[') { ']' } else { '}' };
    value.contains(closing) && !value.ends_with([']', '}', ','])
}

/// What follows the quoted scalar that starts a value, if it ends on this line.
fn after_quotes(value: &str, quote: char) -> Option<&str> {
    let mut characters = value.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        let escapes = if quote == '"' { character == '\\' } else { value[at..].starts_with("''") };
        if escapes {
            characters.next();
        } else if character == quote {
            return Some(value[at + 1..].trim_start());
        }
    }
    None
}
