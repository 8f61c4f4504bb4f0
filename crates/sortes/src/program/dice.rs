//! Dice as the engine reads them: under its limits, and with its diagnostics.

use sortes_dice::Dice;

use crate::diagnostic::{Code, Diagnostic, Limits};

/// A problem with dice, without its place.
pub(crate) fn dice_problem(error: &sortes_dice::Error) -> Diagnostic {
    Diagnostic::error(if error.is_limit() { Code::Limit } else { Code::BadDice }, error.message())
        .with_optional_hint(error.hint())
}

pub(crate) fn parse_dice(text: &str, limits: &Limits) -> Result<Dice, sortes_dice::Error> {
    Dice::parse_with(text, sortes_dice::Limits::default().nesting(limits.nesting).dice(limits.dice))
}
