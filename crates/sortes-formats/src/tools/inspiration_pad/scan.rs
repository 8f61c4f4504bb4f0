//! Finds the brackets, braces and escapes in the text of an item.

use std::ops::Range;

/// A piece of an item. What brackets and braces hold is scanned again when it is translated.
#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'t> {
    Text(&'t str),
    /// The character after a backslash.
    Escape(char),
    Braces(&'t str),
    Brackets(&'t str),
    When(When<'t>),
}

/// `[when]condition[do]then[else]otherwise[end]`
#[derive(Clone, Copy, Debug)]
pub(super) struct When<'t> {
    pub is_negated: bool,
    pub condition: &'t str,
    pub then: &'t str,
    pub otherwise: &'t str,
}

/// The pieces of a text, each with its bytes. A bracket or brace that is never closed is text.
pub(super) fn pieces(text: &str) -> Vec<(Token<'_>, Range<usize>)> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for bytes in marked_ranges(text) {
        if bytes.start < done {
            continue;
        }
        if bytes.start > done {
            pieces.push((Token::Text(&text[done..bytes.start]), done..bytes.start));
        }
        let token = match text.as_bytes()[bytes.start] {
            b'[' => Token::Brackets(&text[bytes.start + 1..bytes.end - 1]),
            b'{' => Token::Braces(&text[bytes.start + 1..bytes.end - 1]),
            _ => Token::Escape(text[bytes.start + 1..].chars().next().unwrap_or('\\')),
        };
        done = bytes.end;
        pieces.push((token, bytes));
    }
    if done < text.len() {
        pieces.push((Token::Text(&text[done..]), done..text.len()));
    }
    pieces
}

/// Every escape and every pair of brackets or braces, at any depth, in the order in which they start.
fn marked_ranges(text: &str) -> Vec<Range<usize>> {
    let mut brackets = Vec::new();
    let mut braces = Vec::new();
    let mut ranges = Vec::new();
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => ranges.extend(characters.next().map(|(next, escaped)| at..next + escaped.len_utf8())),
            '[' => brackets.push(at),
            '{' => braces.push(at),
            ']' => ranges.extend(brackets.pop().map(|start| start..at + 1)),
            '}' => ranges.extend(braces.pop().map(|start| start..at + 1)),
            _ => {}
        }
    }
    ranges.sort_unstable_by_key(|range| range.start);
    ranges
}

/// The pieces of a text, with each condition gathered into one. A condition with no `[end]` runs to the end.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut pieces = pieces(text).into_iter();
    while let Some((token, opening)) = pieces.next() {
        let Some(first @ (Marker::When | Marker::WhenNot)) = marker(token) else {
            tokens.push(token);
            continue;
        };
        // The condition, then what follows [do], then what follows [else].
        let mut parts = Vec::new();
        let mut start = opening.end;
        let mut end = text.len();
        let mut inner_conditions = 0;
        for (token, bytes) in pieces.by_ref() {
            match marker(token) {
                Some(Marker::When | Marker::WhenNot) => inner_conditions += 1,
                Some(Marker::End) if inner_conditions > 0 => inner_conditions -= 1,
                Some(Marker::End) => {
                    end = bytes.start;
                    break;
                }
                Some(Marker::Do | Marker::Else) if inner_conditions == 0 && parts.len() < 2 => {
                    parts.push(&text[start..bytes.start]);
                    start = bytes.end;
                }
                _ => {}
            }
        }
        parts.push(&text[start..end]);
        let Some(then) = parts.get(1) else {
            tokens.extend([token, Token::Text(parts[0])]);
            continue;
        };
        let otherwise = parts.get(2).copied().unwrap_or_default();
        let is_negated = first == Marker::WhenNot;
        tokens.push(Token::When(When { is_negated, condition: parts[0], then, otherwise }));
    }
    tokens
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    When,
    WhenNot,
    Do,
    Else,
    End,
}

pub(super) fn marker(token: Token<'_>) -> Option<Marker> {
    let Token::Brackets(inside) = token else { return None };
    let markers = [
        ("when", Marker::When),
        ("when not", Marker::WhenNot),
        ("do", Marker::Do),
        ("else", Marker::Else),
        ("end", Marker::End),
    ];
    markers.iter().find(|(word, _)| inside.trim().eq_ignore_ascii_case(word)).map(|&(_, marker)| marker)
}

/// Where a separator, given in lower case, stands outside all brackets and braces, in any letter case.
pub(super) fn find_all(text: &str, separator: &str) -> Vec<usize> {
    let mut found = Vec::new();
    for (token, bytes) in pieces(text) {
        if let Token::Text(run) = token {
            found.extend(run.to_ascii_lowercase().match_indices(separator).map(|(at, _)| bytes.start + at));
        }
    }
    found
}

/// The parts between the separators that [`find_all`] finds. There is at least one.
pub(super) fn split<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for at in find_all(text, separator) {
        parts.push(&text[start..at]);
        start = at + separator.len();
    }
    parts.push(&text[start..]);
    parts
}

pub(super) fn split_once<'t>(text: &'t str, separator: &str) -> Option<(&'t str, &'t str)> {
    let at = *find_all(text, separator).first()?;
    Some((&text[..at], &text[at + separator.len()..]))
}

/// Reads `name=rest` or `name==rest`.
pub(super) fn assignment(text: &str) -> Option<(Assignment<'_>, &str)> {
    let (name, rest) = text.split_once('=')?;
    let variable = name.trim().trim_start_matches('$');
    if !is_variable(variable) {
        return None;
    }
    let silent = rest.strip_prefix('=');
    Some((Assignment { variable, is_silent: silent.is_some() }, silent.unwrap_or(rest)))
}

#[derive(Clone, Copy)]
pub(super) struct Assignment<'t> {
    pub variable: &'t str,
    /// Whether the value is stored and not printed.
    pub is_silent: bool,
}

pub(super) fn is_variable(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(|character| character.is_alphanumeric() || character == '_')
}
