//! Errors that guess what the writer meant.

use super::CALLEES;
use super::scanner::Scanner;
use crate::error::{Error, Span};
use crate::pool::Pool;

const EXAMPLES: &str = "dice look like `2d6+1`, `d20` or `4d6kh3`";

pub(super) fn too_deep(opening: Span, limit: u32) -> Error {
    Error::limit(opening, format!("this passes the limit of {limit} nested brackets"), "use fewer brackets")
}

pub(super) fn missing_operand(scanner: Scanner<'_>) -> Error {
    let (token, span) = scanner.next_token();
    let mut ahead = scanner;
    if CALLEES.iter().any(|(name, _)| token.eq_ignore_ascii_case(name)) {
        ahead.eat_any(&CALLEES);
        return ahead.expected("`(`", "a function takes brackets, as in `floor(1d6/2)` or `max(1, 1d4-1)`");
    }
    if ahead.eat(&token.to_ascii_lowercase()) && token.starts_with(char::is_alphabetic) && ahead.eat("(") {
        let hint = "the functions are `floor`, `ceil`, `round`, `abs`, `min` and `max`";
        return Error::new(span, format!("there is no function named `{token}`"), hint);
    }
    let hint = match scanner.peek() {
        Some('[') => "group with round brackets, as in `(1d6+1)*2`",
        Some('@' | '$') => "dice have no variables; put the number in its place",
        Some('*') => "there are no powers; multiply with one `*`",
        _ => EXAMPLES,
    };
    scanner.expected("a number or dice", hint)
}

/// Something follows a whole operand, and it is neither an operator nor the end of the `opening` bracket.
pub(super) fn after_operand(scanner: Scanner<'_>, opening: Option<Span>) -> Error {
    let mut ahead = scanner;
    let hint = match (scanner.peek(), opening) {
        (None, Some(opening)) => return Error::new(opening, "this bracket is never closed", "add a `)`"),
        (Some(')'), _) => "remove it, or add a `(` before it",
        (Some('.'), _) => "numbers are whole; for one and a half times, write `*3/2`",
        (Some(','), _) => "add rolls with `+`; only `min` and `max` take several",
        (Some('<' | '>' | '=' | '≤' | '≥'), _) => {
            "a comparison counts dice, so it comes right after them: `5d10>=8`"
        }
        (Some('!'), _) => "a modifier comes right after its dice, as in `1d6!+2`",
        (Some('['), _) => "a label is a word between square brackets, as in `1d6[fire]`",
        (Some('%'), _) => "the hundred-sided die is `d%`; there is no remainder operator",
        (Some('(' | '0'..='9'), _) => "put `+`, `-`, `*` or `/` before it",
        _ if ahead.eat("d") && ahead.peek().is_some_and(|next| next.is_ascii_digit()) => {
            "write `4d6dl1` to drop the lowest die, `1d6+1d8` to add dice, or `(1d4)d6` to roll the count"
        }
        _ if ahead.eat("cs") => "count successes with a comparison alone, as in `5d10>=8`",
        _ => "dice may be followed by `kh`, `kl`, `dh`, `dl`, `r`, `ro`, `!`, `min`, `max` or a comparison",
    };
    scanner.expected(if opening.is_some() { "an operator or `)`" } else { "an operator" }, hint)
}

/// Refuses an `x` that touches dice where it could mean "explode", as it does in Foundry.
///
/// Books multiply by ten or more, or by a number that the die does not have; those are read as products.
pub(super) fn refuse_ambiguous_x(mut scanner: Scanner<'_>, pool: &Pool) -> Result<(), Error> {
    let start = scanner.next_start();
    if !(scanner.touching() == Some('x') && scanner.eat("x")) {
        return Ok(());
    }
    let hint = match scanner.touching() {
        None | Some('<' | '>' | '=' | '+' | '-' | ')' | 'o' | 'k') => {
            "write `!` to explode, or `*` and a number to multiply".to_owned()
        }
        Some('0'..='9') => match scanner.digits()? {
            Some(face @ ..10) if pool.faces.has(face) && scanner.touching() != Some('d') => {
                format!("write `*{face}` to multiply, or `!{face}` to explode on {face}")
            }
            _ => return Ok(()),
        },
        _ => return Ok(()),
    };
    Err(Error::new(scanner.span_from(start), "this `x` could mean multiply or explode", hint))
}
