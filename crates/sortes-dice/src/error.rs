//! What goes wrong, where, and how to mend it.

use std::fmt;
use std::ops::Range;

/// Bytes of an expression's text. All spans are equal, so that trees compare by meaning and not by layout.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl PartialEq for Span {
    fn eq(&self, _: &Span) -> bool {
        true
    }
}

/// Why an expression could not be read, rolled, or given odds. It prints as its message.
///
/// ```
/// let error = sortes_dice::Dice::parse("2 + d0").unwrap_err();
/// assert_eq!(error.message(), "a die needs at least one side");
/// assert_eq!(error.span(), 4..6);
/// assert!(error.hint().is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    hint: Option<String>,
    span: Range<usize>,
    is_limit: bool,
}

impl Error {
    /// The cause, in lower case and without a full stop.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The bytes of the parsed text that are at fault. It is empty where something is missing at the end.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// Whether the expression passed a limit, rather than being wrong.
    pub fn is_limit(&self) -> bool {
        self.0.is_limit
    }

    #[cold]
    pub(crate) fn new(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Error {
        let message = message.into();
        let hint = Some(hint.into());
        Error(Box::new(Details { message, hint, span: span.start..span.end, is_limit: false }))
    }

    #[cold]
    pub(crate) fn limit(span: Span, message: impl Into<String>, hint: &str) -> Error {
        let mut error = Error::new(span, message, hint);
        error.0.is_limit = true;
        error
    }

    #[cold]
    pub(crate) fn too_many_dice(span: Span, limit: u64) -> Error {
        let message = format!("this passes the limit of {} dice in one roll", with_commas(limit));
        Error::limit(span, message, "roll fewer dice; explosions and rerolls count too")
    }

    #[cold]
    pub(crate) fn overflow(span: Span) -> Error {
        let hint = "numbers must stay within 64 bits: about 9 × 10^18 either side of zero";
        Error::new(span, "this number is too large", hint)
    }

    #[cold]
    pub(crate) fn division_by_zero(span: Span) -> Error {
        Error::new(span, "this divides by zero", "keep the divisor from zero, as in `10 / max(1, 1d4 - 1)`")
    }

    #[cold]
    pub(crate) fn negative_count(span: Span, count: i64) -> Error {
        let hint = "keep the count at zero or more, as in `max(0, 1d4 - 2)d6`";
        Error::new(span, format!("the count of dice comes to {count}"), hint)
    }
}

fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}
