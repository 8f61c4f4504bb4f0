//! Plain text: white space, width on a terminal, cutting short and escaping.

mod folding;
mod padded;

pub use folding::folded;
pub(crate) use padded::PaddedText;
pub use sortes_grammar::unicode;

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

/// No-break spaces are not blanks.
pub(crate) fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r' | '\u{b}' | '\u{c}')
}

/// Whether tidying surely changes nothing.
#[inline]
pub(crate) fn is_tidy(text: &str) -> bool {
    let bytes = text.as_bytes();
    if is_one_short_word(bytes) {
        return true;
    }
    let [first, .., last] = bytes else { return bytes.first().is_none_or(|&only| only > b' ') };
    *first > b' '
        && *last > b' '
        && !any_pair(bytes, |before, byte| (byte < b' ') | ((byte == b' ') & (before == b' ')))
}

/// Whether there are 4 to 16 bytes and none is a space or below. It looks at four runs of four, which overlap so that
/// no branch depends on the exact length.
#[inline]
fn is_one_short_word(bytes: &[u8]) -> bool {
    let length = bytes.len();
    if !(4..=16).contains(&length) {
        return false;
    }
    let has_low_byte = |start: usize| {
        let run = bytes[start.min(length - 4)..].first_chunk().map_or(0, |run| u32::from_le_bytes(*run));
        // Taking 0x21 from a byte turns its high bit on only if it was less.
        run.wrapping_sub(0x2121_2121) & !run & 0x8080_8080
    };
    has_low_byte(0) | has_low_byte(4) | has_low_byte(8) | has_low_byte(12) == 0
}

/// Whether a test holds for any byte and the one after it.
///
/// It goes in blocks with no early exit, which the compiler vectorises; the last block overlaps the one before it.
#[inline]
pub(crate) fn any_pair(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> bool {
    const BLOCK: usize = 16;
    let Some(last) = bytes.last_chunk::<{ BLOCK + 1 }>() else {
        return bytes.windows(2).any(|pair| test(pair[0], pair[1]));
    };
    let mut found = [0u8; BLOCK];
    let mut rest = bytes;
    loop {
        let block = rest.first_chunk().unwrap_or(last);
        for at in 0..BLOCK {
            found[at] |= u8::from(test(block[at], block[at + 1]));
        }
        if rest.len() <= BLOCK + 1 {
            return found != [0; BLOCK];
        }
        rest = &rest[BLOCK..];
    }
}

/// The text with one space for each run of blanks, and none at its ends.
pub(crate) fn tidied(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(is_blank);
    if is_tidy(text) {
        return Cow::Borrowed(text);
    }
    let mut tidy = String::with_capacity(text.len());
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        tidy.extend([if tidy.is_empty() { "" } else { " " }, word]);
    }
    Cow::Owned(tidy)
}

/// The text with each line tidied, no empty line at its ends, and never two in a row.
pub(crate) fn tidied_lines(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut gap = "";
    for line in text.split('\n').map(tidied) {
        if line.is_empty() {
            gap = if tidy.is_empty() { "" } else { "\n\n" };
        } else {
            tidy.extend([std::mem::replace(&mut gap, "\n"), &line]);
        }
    }
    tidy
}

/// Tidies the end of a text, from an offset on.
#[inline]
pub(crate) fn tidy_from(text: &mut String, start: usize) {
    if !is_tidy(&text[start..]) {
        retidy_from(text, start);
    }
}

#[inline(never)]
fn retidy_from(text: &mut String, start: usize) {
    // Mostly the only fault is a space at the end, which needs no copy.
    text.truncate(start + text[start..].trim_end_matches(is_blank).len());
    if !is_tidy(&text[start..]) {
        let tidy = tidied(&text[start..]).into_owned();
        text.truncate(start);
        text.push_str(&tidy);
    }
}

/// How many columns a text takes.
#[inline]
pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

pub(crate) fn push_spaces(text: &mut String, mut count: usize) {
    const SPACES: &str = "                                                                ";
    while count > 0 {
        let some = count.min(SPACES.len());
        text.push_str(&SPACES[..some]);
        count -= some;
    }
}

/// At most so many characters of a text, with `…` for the rest.
pub fn clipped(text: &str, characters: usize) -> Cow<'_, str> {
    text.char_indices()
        .nth(characters)
        .map_or(Cow::Borrowed(text), |(end, _)| Cow::Owned(format!("{}…", &text[..end])))
}

/// The start of a user's text, on one line and short enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let line = text.lines().next().unwrap_or_default();
    match clipped(line, LONGEST) {
        Cow::Borrowed(line) if line.len() < text.len() => format!("{}…", line.trim_end()),
        excerpt => excerpt.into_owned(),
    }
}

/// The lines of a text, none wider than `columns`. They break at spaces, and inside words that are too long.
pub(crate) fn wrapped(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(move |paragraph| {
        let mut rest = Some(paragraph.trim_matches(is_blank));
        std::iter::from_fn(move || {
            let text = rest?;
            let fits = fitting_length(text, columns);
            let breaks_here = fits == text.len() || text[fits..].starts_with(' ');
            let (line, after) =
                text.split_at(if breaks_here { fits } else { text[..fits].rfind(' ').unwrap_or(fits) });
            rest = Some(after.trim_start_matches(' ')).filter(|after| !after.is_empty());
            Some(line.trim_end_matches(' '))
        })
    })
}

/// The lines of a text, broken between words to fit a width, each keeping its indent. There is always one.
pub fn wrapped_with_indent(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.trim_end_matches('\n').split('\n') {
        let indent = (paragraph.len() - paragraph.trim_start_matches(' ').len()).min(width / 2);
        let mut line = String::new();
        let mut used = 0;
        for word in paragraph.split_inclusive(' ') {
            if used > indent && used + word.trim_end().width() > width {
                lines.push(std::mem::replace(&mut line, " ".repeat(indent)).trim_end().to_owned());
                used = indent;
            }
            line.push_str(word);
            used += word.width();
        }
        lines.push(line);
    }
    lines
}

/// A text as the character data of XML or HTML.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// How many bytes fit in so many columns; always at least one character.
fn fitting_length(text: &str, columns: usize) -> usize {
    if text.len() <= columns {
        return text.len();
    }
    if text.as_bytes()[..=columns].is_ascii() {
        return columns.max(1);
    }
    let mut used = 0;
    for (at, grapheme) in unicode_segmentation::UnicodeSegmentation::grapheme_indices(text, true) {
        used += width(grapheme);
        if used > columns && at > 0 {
            return at;
        }
    }
    text.len()
}

/// The text with `\u{FFFD}` for each control character but tabs and line feeds, so that it is safe on a terminal.
///
/// ```
/// assert_eq!(sortes::printable("a\u{1b}[2J\n"), "a\u{fffd}[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |character: char| character.is_control() && !matches!(character, '\n' | '\t');
    let bytes = text.as_bytes();
    let is_ascii_control = |byte: u8| ((byte < 0x20) & (byte.wrapping_sub(b'\t') > 1)) | (byte == 0x7f);
    // In UTF-8 the controls from U+0080 to U+009F are 0xC2 and a second byte.
    let ends_one = |before: u8, byte: u8| is_ascii_control(byte) | ((before == 0xc2) & (byte < 0xa0));
    let has_one = may_have_control(bytes) && (is_ascii_control(bytes[0]) || any_pair(bytes, ends_one));
    if has_one { Cow::Owned(text.replace(is_unsafe, "\u{fffd}")) } else { Cow::Borrowed(text) }
}

/// Rules out most texts at a glance. The loop has no early exit and works on single bytes, so that it is vectorised.
fn may_have_control(bytes: &[u8]) -> bool {
    let mut lowest = u8::MAX;
    for &byte in bytes {
        // Each byte to look out for becomes a small number, and a line feed does not.
        let unless_line_feed = if byte == b'\n' { u8::MAX } else { byte };
        let is_other = (byte == 0x7f) | (byte == 0xc2);
        lowest = lowest.min(if is_other { 0 } else { unless_line_feed });
    }
    lowest < b' '
}

/// Where padding goes.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left,
    Right,
    Both,
}

/// Pads the end of a text, from an offset on.
#[inline]
pub(crate) fn pad_from(text: &mut String, start: usize, side: Side, columns: usize) {
    let lacking = columns.saturating_sub(width(&text[start..]));
    let before = match side {
        Side::Left => lacking,
        Side::Right => 0,
        Side::Both => lacking / 2,
    };
    match before {
        0 => {}
        1 => text.insert(start, ' '),
        _ => text.insert_str(start, &" ".repeat(before)),
    }
    push_spaces(text, lacking - before);
}

/// Digits in groups of three.
pub(crate) fn grouped(digits: &str, separator: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(separator)
}

/// A size for a message.
pub fn byte_count(bytes: u64) -> String {
    if bytes > 0 && bytes.is_multiple_of(1 << 20) {
        format!("{} MiB", bytes >> 20)
    } else {
        format!("{} bytes", grouped(&bytes.to_string(), ","))
    }
}
