//! JSON, from `jsonc-parser`'s tokens. Its own tree is built by recursion, and would be a second copy of the file.

use std::ops::Range;

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::Data;
use super::tree::{Shape, Tree};
use crate::diagnostic::{Code, Diagnostic, Limits, Source};

const NO_QUOTES: (&str, &str) = ("this text has no quotes", "put it between double quotes");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    /// An array's item or its end, or the file's value.
    Item,
    /// A key, or the object's end.
    Key,
    Colon,
    Value,
    /// What follows a value.
    Separator,
}

pub(super) fn parse(source: &Source, bytes: Range<usize>, limits: &Limits) -> Result<Data, Diagnostic> {
    let Some(text) = source.text().get(bytes.clone()) else {
        return Err(
            Diagnostic::error(Code::Syntax, "the bytes to read are not part of this text").at(source, None)
        );
    };
    let fault = |message: &str, hint: &str, place: Range<usize>| {
        Diagnostic::error(Code::Syntax, format!("this is not valid JSON: {message}"))
            .at(source, Some(place.into()))
            .with_hint(hint)
    };
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut tree = Tree::new(source, limits);
    let mut expected = Expected::Item;
    while let Some(token) = scanner.scan().map_err(|error| {
        let place = bytes.start + error.range().start..bytes.start + error.range().end;
        if text.get(error.range().start..).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            && matches!(error.kind(), ParseErrorKind::UnexpectedToken)
        {
            return fault(NO_QUOTES.0, NO_QUOTES.1, place);
        }
        let mut message = error.kind().to_string();
        message.get_mut(..1).map(str::make_ascii_lowercase);
        fault(&message, r#"put each text between straight quotes, and write \" and \\ inside it"#, place)
    })? {
        let place = bytes.start + scanner.token_start()..bytes.start + scanner.token_end();
        let written = &source.text()[place.clone()];
        let inside = tree.innermost().map(|(shape, _)| shape);
        let first_in = |shape| if shape == Shape::Map { Expected::Key } else { Expected::Item };
        let after = if expected == Expected::Key { Expected::Colon } else { Expected::Separator };
        expected = match (expected, token, inside) {
            (_, Token::CommentLine(_) | Token::CommentBlock(_), _) => expected,
            (Expected::Colon, Token::Colon, _) => Expected::Value,
            (Expected::Separator, Token::Comma, Some(shape)) => first_in(shape),
            (Expected::Key | Expected::Separator, Token::CloseBrace, Some(Shape::Map))
            | (Expected::Item | Expected::Separator, Token::CloseBracket, Some(Shape::Sequence)) => {
                tree.close(Some(place.end));
                Expected::Separator
            }
            (Expected::Item | Expected::Value, token @ (Token::OpenBrace | Token::OpenBracket), _) => {
                let shape = if token == Token::OpenBrace { Shape::Map } else { Shape::Sequence };
                tree.open(shape, place.start, 0)?;
                first_in(shape)
            }
            (Expected::Item | Expected::Value | Expected::Key, Token::String(text), _) => {
                tree.scalar(text, false, place, 0);
                after
            }
            (Expected::Item | Expected::Value, Token::Number(_) | Token::Boolean(_) | Token::Null, _)
            | (Expected::Key, Token::Word(_) | Token::Number(_) | Token::Boolean(_) | Token::Null, _) => {
                tree.scalar(written.into(), true, place, 0);
                after
            }
            (_, token, _) => {
                let (message, hint) = complaint(expected, &token, inside);
                return Err(fault(message, hint, place));
            }
        };
    }
    match tree.innermost() {
        Some((shape, start)) => {
            let hint = if shape == Shape::Map { "add the closing }" } else { "add the closing ]" };
            Err(fault("this bracket is never closed", hint, start..start + 1))
        }
        None => Ok(Data { is_json: true, ..tree.finish() }),
    }
}

/// What is wrong with a token that was not expected, and the fix.
fn complaint(expected: Expected, token: &Token<'_>, inside: Option<Shape>) -> (&'static str, &'static str) {
    match (expected, token, inside) {
        (Expected::Separator, _, None) => {
            ("more follows the end of the value", "remove it, or look for a bracket that is closed too early")
        }
        (Expected::Colon, ..) => ("a colon is missing before this", "write \"key\": value"),
        (Expected::Separator | Expected::Item, Token::CloseBrace, Some(Shape::Sequence)) => {
            ("an array is still open here", "close it with ]")
        }
        (Expected::Separator | Expected::Key, Token::CloseBracket, Some(Shape::Map)) => {
            ("an object is still open here", "close it with }")
        }
        (Expected::Separator, Token::Colon, Some(Shape::Sequence)) => {
            ("an array cannot hold a key", "close the array with ] before the key")
        }
        (Expected::Separator, ..) => {
            ("a comma is missing before this", r#"add the comma; a quote inside a text is written \""#)
        }
        (Expected::Key, ..) => ("a key is missing before this", "write \"key\": value"),
        (_, Token::Word(_), _) => NO_QUOTES,
        _ => ("a value is missing before this", "add the value, or remove what is left over"),
    }
}
