//! Cuts the inside of a tag into tokens, one at a time.

use std::ops::Range;

use super::SyntaxError;
use super::ast::Literal;
use crate::diagnostic::{Code, Diagnostic};

/// Longest first, so that `**` is not read as two `*`.
const SYMBOLS: [&str; 31] = [
    "<=>", "**", "//", "..", "==", "!=", "<=", ">=", "??", "+", "-", "*", "/", "%", "~", "<", ">", "=", "?",
    ":", ".", ",", "|", "(", ")", "[", "]", "{", "}", "\"", "!",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Literal(Literal),
    Symbol(&'static str),
    /// `}}` or `%}`, with the `-` or `~` before it.
    Close(&'static str, Option<char>),
    End,
}

/// The state of a parse; `statement` and `expression` hold its grammar rules.
pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub token: Token<'a>,
    pub span: Range<usize>,
    /// Where the token before this one ended.
    pub last_end: usize,
    /// Inside `{…}`, `}}` is two braces and not the end of the tag.
    pub open_braces: u32,
    depth: u32,
    depth_limit: u32,
}

/// The offset of the first `{{`, `{%` or `{#`.
pub(super) fn find_opening(text: &str) -> Option<usize> {
    text.match_indices('{')
        .map(|(at, _)| at)
        .find(|at| matches!(text.as_bytes().get(at + 1), Some(b'{' | b'%' | b'#')))
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, depth_limit: u32) -> Self {
        Self { text, token: Token::End, span: 0..0, last_end: 0, open_braces: 0, depth: 0, depth_limit }
    }

    /// Reads the token that starts at or after an offset.
    pub fn restart_at(&mut self, offset: usize) -> Result<(), SyntaxError> {
        self.span = offset..offset;
        self.advance()
    }

    pub fn advance(&mut self) -> Result<(), SyntaxError> {
        let follows_dot = self.token == Token::Symbol(".");
        self.last_end = self.span.end;
        let rest = self.text[self.span.end..].trim_start();
        let start = self.text.len() - rest.len();
        let (token, length) = self.read(rest, start, follows_dot)?;
        self.token = token;
        self.span = start..start + length;
        Ok(())
    }

    fn read(
        &self,
        rest: &'a str,
        start: usize,
        follows_dot: bool,
    ) -> Result<(Token<'a>, usize), SyntaxError> {
        let Some(first) = rest.chars().next() else { return Ok((Token::End, 0)) };
        let trim = matches!(first, '-' | '~').then_some(first);
        let after_trim = &rest[usize::from(trim.is_some())..];
        let closes = |mark: &&str| self.open_braces == 0 && after_trim.starts_with(mark);
        if let Some(mark) = ["}}", "%}"].into_iter().find(closes) {
            return Ok((Token::Close(mark, trim), rest.len() - after_trim.len() + 2));
        }
        if first.is_ascii_digit() {
            return number(rest, start, follows_dot);
        }
        if first.is_alphabetic() || first == '_' {
            let in_word = |c: char| {
                c.is_alphanumeric()
                    || c == '_'
                    || (!c.is_ascii() && crate::text::unicode::is_combining_mark(c))
            };
            let length = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            return Ok((Token::Word(&rest[..length]), length));
        }
        if first == '\'' {
            let (text, end) = self.quoted(start + 1, '\'')?;
            return Ok((Token::Literal(Literal::Text(text.into())), end + 1 - start));
        }
        match SYMBOLS
            .iter()
            .find(|symbol| symbol.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(**symbol))
        {
            Some(symbol) => Ok((Token::Symbol(symbol), symbol.len())),
            None => {
                let error = SyntaxError::new(
                    format!("\"{first}\" has no meaning here"),
                    start..start + first.len_utf8(),
                );
                Err(error.with_hint(match first {
                    '‘' | '’' | '“' | '”' | '«' | '»' => {
                        "put a text between straight quotes: 'like this'"
                    }
                    '&' => "write `and`",
                    _ => "put a text between quotes: 'like this'",
                }))
            }
        }
    }

    /// The text from `start` to its closing quote or, between double quotes, to a `#{`; and the offset of that end.
    pub fn quoted(&self, start: usize, quote: char) -> Result<(String, usize), SyntaxError> {
        // Most texts have no escape, and can be copied in one piece.
        let rest = &self.text[start..];
        if let Some(end) = rest.find([quote, '\\', '#']).filter(|&end| rest[end..].starts_with(quote)) {
            return Ok((rest[..end].to_owned(), start + end));
        }
        let mut text = String::new();
        let mut characters = rest.char_indices();
        while let Some((at, character)) = characters.next() {
            if character == quote || (quote == '"' && self.text[start + at..].starts_with("#{")) {
                return Ok((text, start + at));
            }
            text.push(match (character == '\\').then(|| characters.next()).flatten() {
                Some((_, 'n')) => '\n',
                Some((_, 't')) => '\t',
                Some((_, 'r')) => '\r',
                Some((_, escaped)) => escaped,
                None => character,
            });
        }
        Err(SyntaxError::new("this text has no closing quote", start - 1..start)
            .with_hint(format!("close it with {quote}; inside it, write that mark as \\{quote}")))
    }

    pub fn eat(&mut self, token: &Token<'_>) -> Result<bool, SyntaxError> {
        let is_there = self.token == *token;
        if is_there {
            self.advance()?;
        }
        Ok(is_there)
    }

    pub fn eat_symbol(&mut self, symbol: &'static str) -> Result<bool, SyntaxError> {
        self.eat(&Token::Symbol(symbol))
    }

    pub fn expect_symbol(&mut self, symbol: &'static str) -> Result<(), SyntaxError> {
        if self.eat_symbol(symbol)? { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    pub fn expect_word(&mut self, what: &str) -> Result<&'a str, SyntaxError> {
        let Token::Word(word) = self.token else { return Err(self.expected(what)) };
        self.advance()?;
        Ok(word)
    }

    /// What follows the current token, without the white space before it.
    pub fn ahead(&self) -> &'a str {
        self.text[self.span.end..].trim_start()
    }

    pub fn expected(&self, what: &str) -> SyntaxError {
        if self.token == Token::End {
            let last = self.text.floor_char_boundary(self.last_end.saturating_sub(1));
            return SyntaxError::new(
                format!("expected {what}, but the template ends here"),
                last..self.last_end,
            )
            .with_hint(
                "close each `{{` with `}}` and each `{%` with `%}`; to print `{{` itself, write {{ '{{' }}",
            );
        }
        let found = crate::text::clipped(&self.text[self.span.clone()], 30);
        let error = SyntaxError::new(format!("expected {what}, found `{found}`"), self.span.clone());
        match self.token {
            Token::Symbol("=") => error.with_hint("to compare, write `==`"),
            Token::Symbol("!") => error.with_hint("write `not`"),
            Token::Symbol("|") => error.with_hint("write `or`"),
            Token::Word(word)
                if word.starts_with(['d', 'D']) && word[1..].starts_with(|c: char| c.is_ascii_digit()) =>
            {
                error.with_hint("to roll dice, write roll('2d6')")
            }
            Token::Word(_) | Token::Literal(_) if self.text[..self.span.start].ends_with('\'') => {
                error.with_hint("inside a text between ' marks, write an apostrophe as \\'")
            }
            Token::Word(_) | Token::Literal(_) => {
                error.with_hint("join two values with `~`, or put a comma between them")
            }
            _ => error,
        }
    }

    /// Runs a rule one level deeper.
    pub fn nested<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<T, SyntaxError> {
        if self.depth >= self.depth_limit {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    #[cold]
    fn too_deep(&self) -> SyntaxError {
        let message = format!("this template passes the limit on nesting: {} levels", self.depth_limit);
        let problem = Diagnostic::error(Code::Limit, message).with_hint("move a part of it into a variable");
        SyntaxError { problem, span: self.span.clone() }
    }
}

fn number<'a>(rest: &str, start: usize, follows_dot: bool) -> Result<(Token<'a>, usize), SyntaxError> {
    let digits_from = |at: usize| at + rest[at..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits_from(0);
    let mut end = whole;
    // After a dot a number is an index, so `rows.0.1` holds no fraction.
    if !follows_dot && rest[end..].starts_with('.') && digits_from(end + 1) > end + 1 {
        end = digits_from(end + 1);
    }
    let has_exponent = ["e+", "e-", "E+", "E-"].iter().any(|mark| rest[end..].starts_with(mark));
    if has_exponent && digits_from(end + 2) > end + 2 {
        end = digits_from(end + 2);
    }
    let literal = if end == whole {
        rest[..end].parse().ok().map(Literal::Int)
    } else {
        rest[..end].parse().ok().filter(|number: &f64| number.is_finite()).map(Literal::Float)
    };
    let too_large =
        || SyntaxError::new("this number is too large", start..start + end).with_hint("put it in quotes");
    Ok((Token::Literal(literal.ok_or_else(too_large)?), end))
}
