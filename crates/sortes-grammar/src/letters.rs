//! Letters, accents and capitals.

use std::borrow::Cow;

use crate::unicode::{self, base_letter, is_combining_mark};

pub(crate) const APOSTROPHES: [char; 2] = ['\'', '’'];

fn is_accent(c: char) -> bool {
    c >= '\u{300}' && is_combining_mark(c)
}

pub(crate) fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || is_accent(c)
}

/// The text with each accent joined to its letter, as the word lists are written.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.chars().any(is_accent) { text.into() } else { unicode::composed(text) }
}

/// The text composed and in lower case; borrowed when it is so already.
pub(crate) fn lower(text: &str) -> Cow<'_, str> {
    let text = composed(text);
    if text.chars().any(char::is_uppercase) { text.to_lowercase().into() } else { text }
}

pub(crate) fn lower_char(c: char) -> char {
    if c.is_ascii() { c.to_ascii_lowercase() } else { c.to_lowercase().next().unwrap_or(c) }
}

/// The letter in lower case and without its accent.
pub(crate) fn plain(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    base_letter(lower_char(c))
}

/// A word's letters in lower case and without accents.
pub(crate) fn plain_letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| !is_accent(c)).map(plain)
}

pub(crate) fn is_vowel(c: char) -> bool {
    matches!(plain(c), 'a' | 'e' | 'i' | 'o' | 'u' | 'æ' | 'œ' | 'ø')
}

/// Whether the word ends in a Latin letter, so that an ending can be added to it.
pub(crate) fn takes_endings(word: &str) -> bool {
    word.chars().next_back().is_some_and(|c| c.is_alphabetic() && plain(c) < '\u{250}')
}

/// Whether the word has two capitals or more, and no small letter.
pub(crate) fn is_all_capitals(word: &str) -> bool {
    !word.chars().any(char::is_lowercase) && word.chars().filter(|c| c.is_uppercase()).nth(1).is_some()
}

pub(crate) fn is_capitalized(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// How a word uses capitals.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Case {
    Lower,
    Title,
    Upper,
}

impl Case {
    pub(crate) fn of(word: &str) -> Case {
        match is_capitalized(word) {
            false => Case::Lower,
            true if is_all_capitals(word) => Case::Upper,
            true => Case::Title,
        }
    }

    pub(crate) fn write(self, word: &str, out: &mut String) {
        let mut letters = word.chars();
        let capitals = match self {
            Case::Lower => 0,
            Case::Title => 1,
            Case::Upper => word.len(),
        };
        out.extend(letters.by_ref().take(capitals).flat_map(char::to_uppercase));
        out.push_str(letters.as_str());
    }
}

/// Writes the lower-case `form` with the capitals of `original`, each part of a compound by itself.
pub(crate) fn write_like(original: &str, form: &str, out: &mut String) {
    if is_all_capitals(original) {
        return Case::Upper.write(form, out);
    }
    let mut models = original.split('-');
    for part in form.split_inclusive('-') {
        let mut model = models.next().unwrap_or("").chars();
        for (index, letter) in part.chars().enumerate() {
            match model.next() {
                Some(old) if lower_char(old) == letter => out.push(old),
                Some(old) if index == 0 && old.is_uppercase() => out.extend(letter.to_uppercase()),
                _ => out.push(letter),
            }
        }
    }
}

/// The length of the HTML tag that starts the text, if one does.
pub(crate) fn tag_length(text: &str) -> Option<usize> {
    let inside =
        text.strip_prefix('<').filter(|t| t.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))?;
    // Stopping at the next `<` keeps a text full of unclosed tags linear.
    let end = inside.find(['<', '>'])?;
    inside[end..].starts_with('>').then_some(end + 2)
}

/// Splits a text into what comes before its first word, that word, and the rest. Tags hold no words.
pub(crate) fn split_word(text: &str) -> (&str, &str, &str) {
    let mut start = 0;
    while let Some(c) = text[start..].chars().next().filter(|c| !c.is_alphanumeric()) {
        start += tag_length(&text[start..]).unwrap_or(c.len_utf8());
    }
    let (before, rest) = text.split_at(start);
    let (word, rest) = rest.split_at(rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()));
    (before, word, rest)
}
