//! Reads characters as books print them: any case, any kind of space, dash or multiplication sign.

use crate::error::{Error, Span};

/// A place in the text. It skips spaces before whatever it reads, never after.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

/// What a comma between digits does: `1,000`, but `min(1,100)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comma {
    GroupsDigits,
    PartsArguments,
}

/// The character that the grammar knows for this one.
fn plain(character: char) -> char {
    match character {
        '−' | '\u{2010}'..='\u{2014}' => '-',
        '×' | '✕' | '∗' | '⋅' | '·' => '*',
        '÷' | '∕' => '/',
        // Full-width forms, as East Asian keyboards type them.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8).to_ascii_lowercase(),
        _ => character.to_ascii_lowercase(),
    }
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Where the next thing to read starts.
    pub fn next_start(&self) -> usize {
        self.text.len() - self.rest().trim_start_matches(is_space).len()
    }

    pub fn span_from(&self, start: usize) -> Span {
        Span { start, end: self.at.max(start) }
    }

    /// The next character, even if it is a space.
    pub fn touching(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    pub fn peek(&self) -> Option<char> {
        Scanner { at: self.next_start(), ..*self }.touching()
    }

    fn advance(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    /// Reads `word` if it comes next, with no space inside it.
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = Scanner { at: self.next_start(), ..*self };
        for expected in word.chars() {
            if ahead.touching() != Some(expected) {
                return false;
            }
            ahead.advance();
        }
        *self = ahead;
        true
    }

    /// Reads the first of the words that comes next, and gives its meaning.
    pub fn eat_any<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        words.iter().find(|(word, _)| self.eat(word)).map(|&(_, meaning)| meaning)
    }

    /// Passes over a label such as `[fire]`, which has a word in it and no dice.
    pub fn skip_label(&mut self) {
        let start = self.next_start();
        let Some(rest) = self.text[start..].strip_prefix('[') else { return };
        let Some((label, _)) = rest.split_once(']') else { return };
        let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
        if label.split(|character: char| !character.is_alphanumeric()).any(is_word) && !label.contains('[') {
            self.at = start + label.len() + "[]".len();
        }
    }

    /// Reads digits, if they come next.
    pub fn digits(&mut self) -> Result<Option<i64>, Error> {
        if !self.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Ok(None);
        }
        self.at = self.next_start();
        let start = self.at;
        let mut number = Some(0_i64);
        while let Some(digit) = self.touching().and_then(|next| next.to_digit(10)) {
            number = number.and_then(|number| number.checked_mul(10)?.checked_add(digit.into()));
            self.advance();
        }
        number.map(Some).ok_or_else(|| Error::overflow(self.span_from(start)))
    }

    /// Reads digits that may be grouped in threes, as in `1,000`, by a no-break space or a comma.
    pub fn grouped_digits(&mut self, comma: Comma) -> Result<Option<i64>, Error> {
        let start = self.next_start();
        let Some(mut number) = self.digits()? else { return Ok(None) };
        let may_group = (1..1000).contains(&number);
        let separates = |next| {
            matches!(next, '\u{a0}' | '\u{202f}' | '\u{2009}') || next == ',' && comma == Comma::GroupsDigits
        };
        while may_group && self.touching().is_some_and(separates) {
            let mut ahead = *self;
            ahead.advance();
            if ahead.rest().bytes().take_while(u8::is_ascii_digit).count() != 3 {
                break;
            }
            let group = ahead.digits()?.unwrap_or(0);
            *self = ahead;
            let longer = number.checked_mul(1000).and_then(|number| number.checked_add(group));
            number = longer.ok_or_else(|| Error::overflow(self.span_from(start)))?;
        }
        Ok(Some(number))
    }

    /// Reads digits with an optional sign, if they come next.
    pub fn signed(&mut self) -> Result<Option<i64>, Error> {
        let mut ahead = *self;
        let sign = ahead.eat_any(&[("-", -1), ("+", 1)]).unwrap_or(1);
        let Some(number) = ahead.digits()? else { return Ok(None) };
        *self = ahead;
        Ok(Some(sign * number))
    }

    /// The word, number or sign that comes next, cut short if it is long.
    pub fn next_token(&self) -> (&'a str, Span) {
        let start = self.next_start();
        let rest = &self.text[start..];
        let first = rest.chars().next();
        let belongs = |next: &char| {
            first.is_some_and(|first| {
                first.is_alphabetic() && next.is_alphabetic() || first.is_numeric() && next.is_numeric()
            })
        };
        let more = rest.chars().skip(1).take_while(belongs).take(24);
        let length: usize = first.into_iter().chain(more).map(char::len_utf8).sum();
        (&rest[..length], Span { start, end: start + length })
    }

    /// Says that `what` should have come next.
    pub fn expected(&self, what: &str, hint: &str) -> Error {
        let (token, span) = self.next_token();
        let message = match token {
            "" => format!("expected {what} at the end"),
            _ if token.contains(char::is_control) => {
                format!("expected {what}, not `{}`", token.escape_debug())
            }
            _ => format!("expected {what}, not `{token}`"),
        };
        Error::new(span, message, hint)
    }
}
