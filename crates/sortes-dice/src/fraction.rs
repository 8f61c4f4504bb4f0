//! Exact rational numbers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use dashu_int::ops::{BitTest, DivEuclid, DivRem, Gcd, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use crate::error::{Error, Span};

/// An exact signed rational number, always in lowest terms. Small values need no allocation.
///
/// Like integers, it panics when it is divided by zero.
///
/// ```
/// use sortes_dice::Fraction;
///
/// let six = Fraction::ratio(1, 6);
/// let at_least_one_six = Fraction::one() - (Fraction::one() - six).pow(2);
/// assert_eq!(at_least_one_six.to_string(), "11/36");
/// assert_eq!("-14/4".parse(), Ok(Fraction::new(-7, 2)));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: IBig,
    denominator: UBig,
}

impl Fraction {
    pub(crate) const ZERO: Fraction = Fraction { numerator: IBig::ZERO, denominator: UBig::ONE };
    pub(crate) const ONE: Fraction = Fraction { numerator: IBig::ONE, denominator: UBig::ONE };

    /// The number 0.
    pub const fn zero() -> Fraction {
        Fraction::ZERO
    }

    /// The number 1.
    pub const fn one() -> Fraction {
        Fraction::ONE
    }

    /// `numerator / denominator`.
    ///
    /// # Panics
    ///
    /// If the denominator is zero.
    pub fn new(numerator: i64, denominator: u64) -> Fraction {
        Fraction::reduced(numerator.into(), denominator.into())
    }

    /// `part / whole`: the chance of `part` ways among `whole`.
    ///
    /// # Panics
    ///
    /// If `whole` is zero.
    pub fn ratio(part: u64, whole: u64) -> Fraction {
        Fraction::reduced(part.into(), whole.into())
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    /// This number multiplied by itself `exponent` times.
    #[must_use]
    pub fn pow(&self, exponent: u32) -> Fraction {
        let exponent = exponent as usize;
        Fraction { numerator: self.numerator.pow(exponent), denominator: self.denominator.pow(exponent) }
    }

    /// The bits of the numerator and the denominator together: a measure of what arithmetic on it costs.
    pub fn bits(&self) -> u64 {
        ((&self.numerator).unsigned_abs().bit_len() + self.denominator.bit_len()) as u64
    }

    /// The nearest float, however large the numerator and the denominator are.
    pub fn to_f64(&self) -> f64 {
        let magnitude = (&self.numerator).unsigned_abs();
        // Scale the quotient to 65 or 66 bits, and let its last bit tell of any remainder: it then rounds once.
        let shift = 65 + self.denominator.bit_len() as i64 - magnitude.bit_len() as i64;
        let (quotient, remainder) = if shift >= 0 {
            (magnitude << shift as usize).div_rem(&self.denominator)
        } else {
            magnitude.div_rem(&self.denominator << -shift as usize)
        };
        let scaled = (quotient | UBig::from(!remainder.is_zero())).to_f64().value();
        // In two halves, since the whole power of two may be beyond a float when the result is not.
        let exponent = (-shift).clamp(-2000, 2000);
        let power_of_two = |exponent: i64| f64::from_bits(((1023 + exponent) as u64) << 52);
        let value = scaled * power_of_two(exponent / 2) * power_of_two(exponent - exponent / 2);
        if self.numerator.sign() == Sign::Negative { -value } else { value }
    }

    pub(crate) fn reduced(numerator: IBig, denominator: UBig) -> Fraction {
        assert!(!denominator.is_zero(), "a fraction's denominator is zero");
        let common = (&numerator).gcd(&denominator);
        Fraction { numerator: numerator / &common, denominator: denominator / common }
    }

    /// For a caller that knows that the two have no common factor.
    pub(crate) fn in_lowest_terms(numerator: IBig, denominator: UBig) -> Fraction {
        Fraction { numerator, denominator }
    }

    /// Its denominator, unless that is above `most`.
    #[doc(hidden)]
    pub fn small_denominator(&self, most: u64) -> Option<u64> {
        u64::try_from(&self.denominator).ok().filter(|&denominator| denominator <= most)
    }

    /// The nearest whole number of parts, for a chance in a whole of so many.
    #[doc(hidden)]
    pub fn parts_of(&self, whole: u64) -> u64 {
        let parts = (self * &Fraction::ratio(whole, 1) + Fraction::ratio(1, 2)).floor();
        u64::try_from(parts).unwrap_or(whole)
    }

    pub(crate) fn numerator(&self) -> &IBig {
        &self.numerator
    }

    pub(crate) fn denominator(&self) -> &UBig {
        &self.denominator
    }

    pub(crate) fn floor(&self) -> IBig {
        (&self.numerator).div_euclid(self.denominator.as_ibig())
    }

    fn plus(&self, other: &Fraction) -> Fraction {
        // Only a factor that the denominators share can cancel (Knuth, TAOCP 4.5.1), so the gcds stay small.
        let shared = (&self.denominator).gcd(&other.denominator);
        let own = &self.denominator / &shared;
        let numerator = &self.numerator * (&other.denominator / &shared) + &other.numerator * &own;
        let common = (&numerator).gcd(&shared);
        Fraction { numerator: numerator / &common, denominator: own * (&other.denominator / common) }
    }

    fn minus(&self, other: &Fraction) -> Fraction {
        self.plus(&-other)
    }

    fn times(&self, other: &Fraction) -> Fraction {
        let first = (&self.numerator).gcd(&other.denominator);
        let second = (&other.numerator).gcd(&self.denominator);
        Fraction {
            numerator: (&self.numerator / &first) * (&other.numerator / &second),
            denominator: (&self.denominator / second) * (&other.denominator / first),
        }
    }

    fn over(&self, other: &Fraction) -> Fraction {
        assert!(!other.is_zero(), "a fraction is divided by zero");
        let (sign, denominator) = other.numerator.clone().into_parts();
        self.times(&Fraction { numerator: IBig::from_parts(sign, other.denominator.clone()), denominator })
    }
}

/// Implements an operator for values and references on either side, and its assigning form.
macro_rules! operator {
    ($Operator:ident $name:ident, $Assign:ident $assign:ident, $method:ident) => {
        operator!($Operator $name $method: Fraction, Fraction);
        operator!($Operator $name $method: Fraction, &Fraction);
        operator!($Operator $name $method: &Fraction, Fraction);
        operator!($Operator $name $method: &Fraction, &Fraction);

        impl $Assign<Fraction> for Fraction {
            fn $assign(&mut self, other: Fraction) {
                *self = self.$method(&other);
            }
        }

        impl $Assign<&Fraction> for Fraction {
            fn $assign(&mut self, other: &Fraction) {
                *self = self.$method(other);
            }
        }
    };
    ($Operator:ident $name:ident $method:ident: $Left:ty, $Right:ty) => {
        impl $Operator<$Right> for $Left {
            type Output = Fraction;

            fn $name(self, other: $Right) -> Fraction {
                self.$method(&other)
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, plus);
operator!(Sub sub, SubAssign sub_assign, minus);
operator!(Mul mul, MulAssign mul_assign, times);
operator!(Div div, DivAssign div_assign, over);

impl Neg for Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        Fraction { numerator: -self.numerator, denominator: self.denominator }
    }
}

impl Neg for &Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        -self.clone()
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Fraction>>(terms: I) -> Fraction {
        terms.fold(Fraction::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Fraction> for Fraction {
    fn sum<I: Iterator<Item = &'a Fraction>>(terms: I) -> Fraction {
        terms.fold(Fraction::ZERO, Add::add)
    }
}

impl Product for Fraction {
    fn product<I: Iterator<Item = Fraction>>(factors: I) -> Fraction {
        factors.fold(Fraction::ONE, Mul::mul)
    }
}

impl Default for Fraction {
    fn default() -> Fraction {
        Fraction::ZERO
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Fraction {
        Fraction { numerator: whole.into(), denominator: UBig::ONE }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Fraction) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Fraction) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let magnitude = (&self.numerator).unsigned_abs();
        let digits = if self.denominator.is_one() {
            magnitude.to_string()
        } else {
            format!("{magnitude}/{}", self.denominator)
        };
        out.pad_integral(self.numerator.sign() == Sign::Positive, "", &digits)
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for Fraction {
    type Err = Error;

    /// Reads `3`, `1/36` or `-7/2`.
    fn from_str(text: &str) -> Result<Fraction, Error> {
        let digits = |part: &str| {
            let part = part.trim();
            part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse::<UBig>().ok()).flatten()
        };
        let (sign, unsigned) = match text.trim_start().strip_prefix('-') {
            Some(unsigned) => (Sign::Negative, unsigned),
            None => (Sign::Positive, text),
        };
        let (above, below) = unsigned.split_once('/').unwrap_or((unsigned, "1"));
        match (digits(above), digits(below)) {
            (Some(above), Some(below)) if !below.is_zero() => {
                Ok(Fraction::reduced(IBig::from_parts(sign, above), below))
            }
            _ => Err(Error::new(
                Span { start: 0, end: text.len() },
                "this is not a fraction",
                "write a whole number, or one over another that is not zero, as in `1/36`",
            )),
        }
    }
}
