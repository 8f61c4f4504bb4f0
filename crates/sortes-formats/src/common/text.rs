//! Trimming and quoting text as people type it.

/// A text without white space, no-break spaces or invisible marks at its ends.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{2060}' | '\u{1a}')
}

/// The start of a text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    format!("\"{}\"", sortes::text::clipped(text, 40).replace('\n', " "))
}

/// A trimmed text whose no-break spaces are plain ones, except where French sets them: `Halte !`, `1 200`.
pub(crate) fn tidy(text: &str) -> String {
    let text = trim(text);
    let is_no_break = |c: char| matches!(c, '\u{a0}' | '\u{202f}' | '\u{2007}');
    if !text.contains(is_no_break) {
        return text.to_owned();
    }
    let spaced = |(at, character): (usize, char)| {
        let before = &text[..at];
        let after = &text[at + character.len_utf8()..];
        let parts_digits = before.ends_with(char::is_numeric)
            && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        let is_meant =
            before.ends_with('«') || after.starts_with([':', ';', '!', '?', '»', '%']) || parts_digits;
        if is_no_break(character) && !is_meant { ' ' } else { character }
    };
    text.char_indices().map(spaced).collect()
}

/// Each line of a text, with the offset at which it starts.
pub(crate) fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}
