//! What a formula rolls, whichever tool it is written for.

use super::modifiers::Modifiers;

pub(super) enum Expression {
    Number(i64),
    Pool(Box<Pool>),
    Negate(Box<Expression>),
    /// With one of `+ - * /`. Division keeps fractions.
    Binary(Box<Expression>, char, Box<Expression>),
    Brackets(Box<Expression>),
    /// `floor`, `ceil`, `round`, `abs`, `min` or `max`. Rounding takes halves away from zero.
    Call(&'static str, Vec<Expression>),
}

/// Dice of one kind, with their modifiers.
pub(super) struct Pool {
    pub count: Expression,
    pub sides: Sides,
    pub modifiers: Modifiers,
}

pub(super) enum Sides {
    Numbered(i64),
    Fate,
    Listed(Vec<i64>),
    /// One die of each of these sizes, read as digits.
    Digits(Vec<i64>),
}

impl Expression {
    pub fn binary(left: Self, operator: char, right: Self) -> Self {
        Self::Binary(Box::new(left), operator, Box::new(right))
    }

    pub fn bracketed(self) -> Self {
        Self::Brackets(Box::new(self))
    }

    pub fn unbracketed(&self) -> &Self {
        if let Self::Brackets(inner) = self { inner.unbracketed() } else { self }
    }

    /// A number that makes every value whole when multiplied by it; `None` where the divisor is rolled.
    pub fn denominator(&self) -> Option<i64> {
        let common =
            |left: i64, right: i64| if left % right == 0 { Some(left) } else { left.checked_mul(right) };
        match self {
            Self::Number(_) | Self::Pool(_) | Self::Call("floor" | "ceil" | "round", _) => Some(1),
            Self::Negate(inner) | Self::Brackets(inner) => inner.denominator(),
            Self::Binary(left, '/', right) => match right.unbracketed() {
                Self::Number(divisor @ 1..) => left.denominator()?.checked_mul(*divisor),
                _ => None,
            },
            Self::Binary(left, '*', right) => left.denominator()?.checked_mul(right.denominator()?),
            Self::Binary(left, _, right) => common(left.denominator()?, right.denominator()?),
            Self::Call(_, arguments) => {
                arguments.iter().try_fold(1, |so_far, argument| common(so_far, argument.denominator()?))
            }
        }
    }

    /// Whether no value can be below zero, as far as its form shows.
    pub fn is_never_negative(&self) -> bool {
        match self {
            Self::Number(_) | Self::Call("abs", _) => true,
            Self::Pool(pool) => {
                matches!(pool.sides, Sides::Numbered(_) | Sides::Digits(_))
                    && !pool.modifiers.subtracts_failures()
            }
            Self::Negate(_) | Self::Binary(_, '-', _) => false,
            Self::Binary(left, _, right) => left.is_never_negative() && right.is_never_negative(),
            Self::Brackets(inner) => inner.is_never_negative(),
            Self::Call(_, arguments) => arguments.iter().all(Self::is_never_negative),
        }
    }
}

impl Sides {
    /// The lowest and the highest face.
    pub fn ends(&self) -> Option<(i64, i64)> {
        match self {
            Self::Numbered(sides) => Some((1, *sides)),
            Self::Fate => Some((-1, 1)),
            Self::Listed(faces) => faces.iter().copied().min().zip(faces.iter().copied().max()),
            Self::Digits(_) => None,
        }
    }
}
