//! Writes an expression by the rules of a tool.

use super::expression::{Expression, Pool, Sides};
use super::{Notation, digit_sum};

/// Foundry refuses more dice than this in one term.
const MOST_FOUNDRY_DICE: i64 = 999;

pub(super) fn print(expression: &Expression, to: Notation) -> Option<String> {
    match (expression, to) {
        // Dice Roller has no functions, but a flag rounds its total.
        (Expression::Call(name @ ("floor" | "ceil" | "round"), arguments), Notation::Obsidian) => {
            let argument =
                arguments.first().filter(|argument| *name != "round" || argument.is_never_negative())?;
            Some(format!("{}|{name}", part(argument, to)?))
        }
        (Expression::Pool(pool), _) => alone(pool, to),
        _ => part(expression, to),
    }
}

fn part(expression: &Expression, to: Notation) -> Option<String> {
    Some(match expression {
        Expression::Number(number) => number.to_string(),
        Expression::Pool(pool) => {
            let text = alone(pool, to)?;
            let is_sum = matches!(pool.sides, Sides::Digits(_)) && text.contains('+');
            if is_sum { format!("({text})") } else { text }
        }
        Expression::Negate(_) if to == Notation::Obsidian => return None,
        Expression::Negate(inner) => format!("-{}", part(inner, to)?),
        Expression::Binary(_, '/', _) if to == Notation::Mythic => return None,
        Expression::Binary(left, operator, right) => {
            format!("{}{operator}{}", part(left, to)?, part(right, to)?)
        }
        Expression::Brackets(inner) => format!("({})", part(inner, to)?),
        Expression::Call(name, arguments) => call(name, arguments, to)?,
    })
}

fn call(name: &str, arguments: &[Expression], to: Notation) -> Option<String> {
    let printed: Vec<String> = arguments.iter().map(|argument| part(argument, to)).collect::<Option<_>>()?;
    let printed = printed.join(",");
    match (name, to) {
        (_, Notation::Sortes) => Some(format!("{name}({printed})")),
        (_, Notation::Mythic | Notation::Obsidian) => None,
        ("max" | "min", _) if arguments.len() == 1 => Some(format!("({printed})")),
        ("max", _) => Some(format!("{{{printed}}}kh1")),
        ("min", _) => Some(format!("{{{printed}}}kl1")),
        // These tools round a negative half up, and Sortes rounds it down.
        ("round", _) if !arguments.iter().all(Expression::is_never_negative) => None,
        _ => Some(format!("{name}({printed})")),
    }
}

/// A pool, without the brackets that a sum of digit dice needs inside an expression.
fn alone(pool: &Pool, to: Notation) -> Option<String> {
    let sides = match &pool.sides {
        Sides::Numbered(sides) => sides.to_string(),
        Sides::Fate => "F".to_owned(),
        Sides::Listed(faces) if matches!(to, Notation::Sortes | Notation::Mythic) => {
            format!("{faces:?}").replace(' ', "")
        }
        Sides::Digits(sides) if pool.modifiers.is_empty() && matches!(pool.count, Expression::Number(1)) => {
            return Some(match (&sides[..], to) {
                ([6, 6], Notation::Sortes) => "d66".to_owned(),
                ([6, 6, 6], Notation::Sortes) => "d666".to_owned(),
                ([6, 6], Notation::Mythic) => "D66".to_owned(),
                _ => digit_sum(sides),
            });
        }
        Sides::Listed(_) | Sides::Digits(_) => return None,
    };
    let count = match (&pool.count, to) {
        (Expression::Number(count), Notation::Foundry) if *count > MOST_FOUNDRY_DICE => return None,
        (Expression::Number(count), _) => count.to_string(),
        (_, Notation::Obsidian) => return None,
        (count @ Expression::Call(..), Notation::Sortes) => part(count, to)?,
        (count, _) => format!("({})", part(count.unbracketed(), to)?),
    };
    Some(format!("{count}d{sides}{}", pool.modifiers.write(to, &pool.sides)?))
}
