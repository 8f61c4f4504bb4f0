//! The values inside an expression, and checked arithmetic on them. Rolls and odds share it.

use std::cmp::Ordering;

use dashu_int::ops::Gcd;

use crate::error::{Error, Span};
use crate::fraction::Fraction;
use crate::tree::{Function, Operator};

/// A rational in lowest terms. It is whole everywhere but inside `floor`, `ceil` and `round`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub numerator: i64,
    denominator: i64,
}

impl Number {
    #[inline]
    pub fn whole(numerator: i64) -> Number {
        Number { numerator, denominator: 1 }
    }

    #[inline]
    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub fn to_fraction(self) -> Fraction {
        Fraction::in_lowest_terms(self.numerator.into(), self.denominator.unsigned_abs().into())
    }

    #[inline]
    pub fn combine(self, operator: Operator, other: Number, span: Span) -> Result<Number, Error> {
        let quick = match operator {
            _ if !(self.is_whole() && other.is_whole()) => None,
            Operator::Add => self.numerator.checked_add(other.numerator),
            Operator::Subtract => self.numerator.checked_sub(other.numerator),
            Operator::Multiply => self.numerator.checked_mul(other.numerator),
            Operator::DivideDown if other.numerator > 0 => Some(self.numerator.div_euclid(other.numerator)),
            _ => None,
        };
        match quick {
            Some(whole) => Ok(Number::whole(whole)),
            None => self.combine_widely(operator, other, span),
        }
    }

    fn combine_widely(self, operator: Operator, other: Number, span: Span) -> Result<Number, Error> {
        let (a, b) = self.wide();
        let (c, d) = other.wide();
        let (numerator, denominator) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => (a * d - c * b, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide | Operator::DivideDown if c == 0 => return Err(Error::division_by_zero(span)),
            Operator::Divide => (a * d * c.signum(), b * c.abs()),
            Operator::DivideDown => ((a * d * c.signum()).div_euclid(b * c.abs()), 1),
            Operator::Min => return Ok(self.min(other)),
            Operator::Max => return Ok(self.max(other)),
        };
        let common = numerator.unsigned_abs().gcd(denominator.unsigned_abs()) as i128;
        Ok(Number {
            numerator: narrow(numerator / common, span)?,
            denominator: narrow(denominator / common, span)?,
        })
    }

    pub fn apply(self, function: Function, span: Span) -> Result<Number, Error> {
        let (above, below) = self.wide();
        let (numerator, denominator) = match function {
            Function::Negate => (-above, self.denominator),
            Function::Abs => (above.abs(), self.denominator),
            Function::Floor => (above.div_euclid(below), 1),
            Function::Ceil => (-(-above).div_euclid(below), 1),
            Function::Round => (above.signum() * ((2 * above.abs() + below) / (2 * below)), 1),
        };
        Ok(Number { numerator: narrow(numerator, span)?, denominator })
    }

    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }
}

#[inline]
pub(crate) fn narrow(wide: i128, span: Span) -> Result<i64, Error> {
    i64::try_from(wide).map_err(|_| Error::overflow(span))
}

impl Ord for Number {
    fn cmp(&self, other: &Number) -> Ordering {
        let (a, b) = self.wide();
        let (c, d) = other.wide();
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Number) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
