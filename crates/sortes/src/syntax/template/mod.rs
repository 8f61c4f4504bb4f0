//! The template language's syntax: a subset of Twig, parsed into a tree.

pub(crate) mod ast;
mod expression;
mod lexer;
mod pieces;
mod print;
mod statement;

pub(crate) use expression::{parse_expression, parse_filter};
pub use pieces::Piece;
pub(crate) use print::{print_expression, print_template};
pub(crate) use statement::parse_template;

use std::ops::Range;

use crate::diagnostic::{Code, Diagnostic};

/// A problem, and the bytes of the template that it is about.
pub(crate) struct SyntaxError {
    pub problem: Diagnostic,
    pub span: Range<usize>,
}

impl SyntaxError {
    fn new(message: impl Into<String>, span: Range<usize>) -> Self {
        Self { problem: Diagnostic::error(Code::TemplateSyntax, message), span }
    }

    fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { problem: self.problem.with_hint(hint), ..self }
    }
}

/// Whether a template is only text, with nothing to parse.
pub(crate) fn is_plain(template: &str) -> bool {
    lexer::find_opening(template).is_none()
}
