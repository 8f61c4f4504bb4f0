//! Numbers as PHP 8 reads and prints them, with overflow as an error.

use std::cmp::Ordering;

use super::Value;
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::syntax::template::ast::Binary;

const PRINTED_DIGITS: usize = 14;
/// Longer texts are not read as numbers, so that trying costs little.
const LONGEST_NUMBER: usize = 400;

#[derive(Clone, Copy)]
pub(crate) enum Number {
    Int(i64),
    Float(f64),
}

impl Number {
    /// The number of a numeric text.
    pub fn parse(text: &str) -> Option<Self> {
        let may_be_one =
            text.len() <= LONGEST_NUMBER && text.as_bytes().first().is_some_and(|&first| first <= b'9');
        let text = may_be_one.then(|| text.trim_ascii())?;
        if let Ok(number) = text.parse() {
            return Some(Self::Int(number));
        }
        let is_numeral = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
        is_numeral.then(|| text.parse().ok())?.filter(|number: &f64| number.is_finite()).map(Self::Float)
    }

    pub fn to_float(self) -> f64 {
        match self {
            Self::Int(number) => number as f64,
            Self::Float(number) => number,
        }
    }

    /// The whole part.
    pub fn to_int(self) -> Evaluated<i64> {
        match self {
            Self::Int(number) => Ok(number),
            Self::Float(number) if number.abs() < i64::MAX as f64 => Ok(number as i64),
            Self::Float(_) => Err(overflow()),
        }
    }

    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => left.cmp(&right),
            _ => self.to_float().partial_cmp(&other.to_float()).unwrap_or(Ordering::Equal),
        }
    }

    pub fn finite(number: f64) -> Evaluated<Self> {
        if number.is_finite() { Ok(Self::Float(number)) } else { Err(overflow()) }
    }

    #[inline]
    pub fn apply(self, operator: Binary, other: Self) -> Evaluated<Self> {
        match (operator, self, other) {
            (Binary::Add | Binary::Subtract | Binary::Multiply, Self::Int(left), Self::Int(right)) => {
                whole_arithmetic(operator, left, right).map(Self::Int).ok_or_else(overflow)
            }
            _ => self.apply_rare(operator, other),
        }
    }

    fn apply_rare(self, operator: Binary, other: Self) -> Evaluated<Self> {
        let checked = |result: Option<i64>| result.map(Self::Int).ok_or_else(overflow);
        let left = self.to_float();
        let right = other.to_float();
        match (operator, self, other) {
            (Binary::Divide | Binary::FloorDivide, ..) if right == 0.0 => Err(division_by_zero()),
            (Binary::Remainder, ..) => match other.to_int()? {
                0 => Err(division_by_zero()),
                divisor => Ok(Self::Int(self.to_int()?.wrapping_rem(divisor))),
            },
            (Binary::Divide, Self::Int(a), Self::Int(b)) if a.wrapping_rem(b) == 0 => {
                checked(a.checked_div(b))
            }
            (Binary::Divide, ..) => Self::finite(left / right),
            (Binary::FloorDivide, Self::Int(a), Self::Int(b)) => checked(
                i64::try_from((i128::from(a) * i128::from(b.signum())).div_euclid(i128::from(b).abs())).ok(),
            ),
            (Binary::FloorDivide, ..) => Self::Float((left / right).floor()).to_int().map(Self::Int),
            (Binary::Power, Self::Int(base), Self::Int(exponent @ 0..)) => {
                // Only 0, 1 and -1 survive a larger exponent, and for them only its parity counts.
                checked(base.checked_pow(exponent.min(64 + exponent % 2) as u32))
            }
            (Binary::Power, ..) if left == 0.0 && right < 0.0 => Err(division_by_zero()),
            (Binary::Power, ..) => Self::finite(libm::pow(left, right)),
            (Binary::Subtract, ..) => Self::finite(left - right),
            (Binary::Multiply, ..) => Self::finite(left * right),
            _ => Self::finite(left + right),
        }
    }
}

/// The result of the commonest operators on whole numbers, where it is a whole number too.
#[inline]
pub(crate) fn whole_arithmetic(operator: Binary, left: i64, right: i64) -> Option<i64> {
    match operator {
        Binary::Add => left.checked_add(right),
        Binary::Subtract => left.checked_sub(right),
        Binary::Multiply => left.checked_mul(right),
        Binary::FloorDivide if right > 0 => Some(left.div_euclid(right)),
        _ => None,
    }
}

impl From<Number> for Value<'_> {
    fn from(number: Number) -> Self {
        match number {
            Number::Int(number) => Self::Int(number),
            Number::Float(number) => Self::Float(number),
        }
    }
}

impl Value<'_> {
    /// A number or a numeric text.
    #[inline]
    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Int(number) => Some(Number::Int(*number)),
            Self::Float(number) => Some(Number::Float(*number)),
            other => Number::parse(other.as_str()?),
        }
    }

    /// The value as arithmetic takes it.
    #[inline]
    pub fn number(&self) -> Evaluated<Number> {
        match self {
            Self::Unset | Self::Null => Ok(Number::Int(0)),
            Self::Bool(truth) => Ok(Number::Int(i64::from(*truth))),
            other => other.as_number().ok_or_else(|| not_a_number(other)),
        }
    }

    /// A count, a width or a bound.
    pub fn whole_number(&self) -> Evaluated<i64> {
        match self.as_number() {
            Some(Number::Float(number)) if number.fract() != 0.0 => {
                Err(Diagnostic::error(Code::NotANumber, format!("{} is not whole", self.described()))
                    .with_hint("use `|round`, or `//` to divide"))
            }
            Some(number) => number.to_int(),
            None => Err(not_a_number(self)),
        }
    }
}

#[cold]
fn not_a_number(value: &Value<'_>) -> Diagnostic {
    let is_dice =
        value.as_str().is_some_and(|text| text.len() < 100 && sortes_dice::Dice::parse(text).is_ok());
    Diagnostic::error(Code::NotANumber, format!("{} is not a number", value.described())).with_hint(
        match value {
            _ if is_dice => "to roll these dice, write roll(…) around them",
            Value::Unset | Value::Null => "give it a value with `?? 1`",
            _ => "to join texts, use `~`; around a sum that is joined to a text, put brackets",
        },
    )
}

#[cold]
pub(crate) fn overflow() -> Diagnostic {
    Diagnostic::error(Code::Overflow, "the result is not a number that can be held")
        .with_hint("whole numbers run to 9,223,372,036,854,775,807 either way")
}

#[cold]
fn division_by_zero() -> Diagnostic {
    Diagnostic::error(Code::DivisionByZero, "this divides by zero")
        .with_hint("test the divisor first: b == 0 ? 0 : a / b")
}

/// Prints 14 significant digits, with an exponent for very large and very small numbers.
pub(crate) fn write_float(number: f64, out: &mut String) {
    let scientific = format!("{number:.*e}", PRINTED_DIGITS - 1);
    let (digits, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    if (-4..PRINTED_DIGITS as i32).contains(&exponent) {
        out.push_str(&scientific.parse::<f64>().unwrap_or(number).to_string());
    } else {
        let digits = digits.trim_end_matches('0');
        out.push_str(&format!("{digits}{}E{exponent:+}", if digits.ends_with('.') { "0" } else { "" }));
    }
}
