//! Dice as other tools write them, to and from the notation of Sortes.
//!
//! A formula is parsed by the rules of its own tool into an [`Expression`], which says what is rolled, and then
//! printed by the rules of the other. Either step gives `None` where the two would not roll the same.

mod expression;
mod modifiers;
mod parse;
mod print;
#[cfg(test)]
mod tests;

use sortes::Dice;
use sortes::definition::Piece;

use self::expression::Expression;
pub(crate) use self::parse::is_display_flag;

/// A tool's dice notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Sortes,
    Foundry,
    Roll20,
    Mythic,
    /// That of the Dice Roller plugin.
    Obsidian,
}

/// Dice whose total is `scale` times that of a formula, and so always whole.
pub(crate) struct Scaled {
    pub dice: String,
    pub scale: i64,
}

/// A tool's dice in the notation of Sortes, if their total is always whole.
pub(crate) fn read(text: &str, notation: Notation) -> Option<String> {
    read_scaled(text, notation).filter(|scaled| scaled.scale == 1).map(|scaled| scaled.dice)
}

/// A tool's dice, whose division may leave a fraction.
pub(crate) fn read_scaled(text: &str, notation: Notation) -> Option<Scaled> {
    let expression = parse::parse(text, notation)?;
    let scale = expression.denominator()?;
    let dice = match &expression {
        _ if scale == 1 => ours(&expression)?,
        Expression::Binary(dividend, '/', _) if dividend.denominator() == Some(1) => {
            ours(dividend.unbracketed())?
        }
        _ => format!("floor(({})*{scale})", ours(&expression)?),
    };
    Some(Scaled { dice, scale })
}

/// A tool's dice inside a text. Totals of Sortes are whole, so a division that may leave a fraction is template code.
pub(crate) fn read_inline(text: &str, notation: Notation) -> Option<Piece> {
    let expression = parse::parse(text, notation)?;
    let dice = ours(&expression)?;
    if expression.denominator() == Some(1) {
        return Some(Piece::Dice(dice));
    }
    let code = template_code(&expression)?;
    Some(Piece::Code(match notation {
        Notation::Obsidian => format!("{{{{ ({code})|round(2, 'floor') }}}}"),
        _ => format!("{{{{ {code} }}}}"),
    }))
}

/// Dice of Sortes in a tool's notation.
pub(crate) fn write(text: &str, notation: Notation) -> Option<String> {
    let canonical = text.parse::<Dice>().ok()?.to_string();
    print::print(&parse::parse(&canonical, Notation::Sortes)?, notation)
}

/// Dice of these sizes, each of which gives one digit of the total.
pub(crate) fn digit_sum(sides: &[i64]) -> String {
    let term = |(place, sides): (usize, &i64)| match place {
        0 => format!("1d{sides}"),
        _ => format!("1d{sides}*1{}", "0".repeat(place)),
    };
    sides.iter().rev().enumerate().rev().map(term).collect::<Vec<_>>().join("+")
}

fn ours(expression: &Expression) -> Option<String> {
    print::print(expression, Notation::Sortes).filter(|dice| dice.parse::<Dice>().is_ok())
}

fn template_code(expression: &Expression) -> Option<String> {
    Some(match expression {
        Expression::Number(number) => number.to_string(),
        _ if expression.denominator() == Some(1) => {
            format!("roll({})", Piece::quote(&ours(expression.unbracketed())?))
        }
        Expression::Binary(left, operator, right) => {
            format!("{} {operator} {}", template_code(left)?, template_code(right)?)
        }
        Expression::Brackets(inner) => format!("({})", template_code(inner)?),
        Expression::Negate(inner) => format!("-{}", template_code(inner)?),
        Expression::Call("abs", arguments) => format!("({})|abs", template_code(arguments.first()?)?),
        Expression::Call(name, arguments) => {
            let arguments: Vec<String> = arguments.iter().map(template_code).collect::<Option<_>>()?;
            format!("{name}({})", arguments.join(", "))
        }
        Expression::Pool(_) => return None,
    })
}
