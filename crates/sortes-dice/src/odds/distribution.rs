//! The finished odds of an expression.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use super::tally::Tally;
use crate::fraction::Fraction;
use crate::random::Uniform;

/// The exact chance of each total of a dice expression.
///
/// Exploding dice have no highest total, so they are followed to a depth, and [`rest`](Self::rest) is the
/// chance that is not listed. The listed chances and the rest always add up to exactly 1.
///
/// ```
/// use sortes_dice::{Dice, Fraction};
///
/// let odds = Dice::parse("1d6!")?.distribution()?;
/// assert_eq!(odds.chance(8), Fraction::ratio(1, 36));
/// assert_eq!(odds.chance_between(1, 6), Fraction::ratio(5, 6));
/// assert_eq!(odds.mean(), Some(Fraction::ratio(21, 5)));
///
/// let listed: Fraction = odds.outcomes().map(|(_, chance)| chance).sum();
/// assert_eq!(listed + odds.rest(), Fraction::one());
/// # Ok::<(), sortes_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distribution {
    totals: Vec<i64>,
    /// The ways of all the totals before each index, and last those of them all.
    ways_before: Vec<UBig>,
    denominator: UBig,
    /// A small number that every prime factor of the denominator divides.
    primes: UBig,
    mean: Option<Fraction>,
    explosion_depth: Option<u32>,
    is_exact: bool,
}

impl Distribution {
    pub(super) fn new(tally: Tally, primes: UBig, mean: Option<Fraction>, depth: u32) -> Distribution {
        let totals: Vec<i64> = tally.counts.iter().map(|(total, _)| total.numerator).collect();
        let mut ways_before = Vec::with_capacity(totals.len() + 1);
        let mut sum = UBig::ZERO;
        for (_, ways) in tally.counts {
            let next = ways + &sum;
            ways_before.push(std::mem::replace(&mut sum, next));
        }
        let missing = tally.missing.filter(|_| sum != tally.denominator);
        ways_before.push(sum);
        let is_exact =
            missing.as_ref().is_none_or(|missing| !totals.iter().any(|&total| missing.contains(total)));
        let explosion_depth = missing.map(|_| depth);
        Distribution {
            totals,
            ways_before,
            denominator: tally.denominator,
            primes,
            mean,
            explosion_depth,
            is_exact,
        }
    }

    /// Each listed total with its chance, lowest total first. No chance is zero.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = (i64, Fraction)> + ExactSizeIterator {
        self.totals.iter().enumerate().map(|(index, &total)| (total, self.chance_of(self.ways(index))))
    }

    /// How many totals are listed: one at least.
    #[expect(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.totals.len()
    }

    /// The chance of one total, or zero if it is not listed.
    pub fn chance(&self, total: i64) -> Fraction {
        self.chance_between(total, total)
    }

    /// The chance of the listed totals from `low` to `high`, both included. Its cost does not grow with their
    /// number.
    pub fn chance_between(&self, low: i64, high: i64) -> Fraction {
        let start = self.totals.partition_point(|&total| total < low);
        let end = self.totals.partition_point(|&total| total <= high).max(start);
        self.chance_of(&self.ways_before[end] - &self.ways_before[start])
    }

    /// The chance that is not listed: zero unless dice explode, and then at most one in a billion. Where the
    /// limit on work stops the search first, it may be up to one in ten thousand.
    pub fn rest(&self) -> Fraction {
        self.chance_of(&self.denominator - &self.ways_before[self.len()])
    }

    /// The exact mean of all totals, those of the rest included.
    ///
    /// It is `None` only where there is a rest and the exploding dice are kept, dropped, divided, passed to a
    /// function, or compounded and then clamped or counted.
    pub fn mean(&self) -> Option<Fraction> {
        self.mean.clone()
    }

    /// How many explosions were followed in each term of dice, if there is a rest.
    pub fn explosion_depth(&self) -> Option<u32> {
        self.explosion_depth
    }

    /// Whether each listed chance is complete, so that the rest belongs wholly to totals that are not listed.
    ///
    /// It is false where any number of explosions can still lead to a listed total. Each listed chance is then
    /// too low, by no more than the rest.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Picks one of the listed totals that `accept` takes, in exact proportion to their chances, or `None` if
    /// it takes none. This is "roll again until", without the loop.
    pub fn sample_where(
        &self,
        accept: impl Fn(i64) -> bool,
        uniform: &mut (impl Uniform + ?Sized),
    ) -> Option<i64> {
        let accepted: Vec<usize> = (0..self.len()).filter(|&index| accept(self.totals[index])).collect();
        // Neighbours are taken together, since their ways are one subtraction.
        let rows = || {
            let rows = accepted.chunk_by(|&index, &next| index + 1 == next);
            rows.map(|row| (row[0], &self.ways_before[row[0] + row.len()] - &self.ways_before[row[0]]))
        };
        let mut way = big_below(&rows().map(|(_, ways)| ways).reduce(|sum, ways| sum + ways)?, uniform);
        for (start, ways) in rows() {
            if way < ways {
                way += &self.ways_before[start];
                return Some(self.totals[self.ways_before.partition_point(|before| *before <= way) - 1]);
            }
            way -= ways;
        }
        None
    }

    fn ways(&self, index: usize) -> UBig {
        &self.ways_before[index + 1] - &self.ways_before[index]
    }

    /// Cancels by the dice's own primes, which takes a few short divisions where a gcd takes many long ones.
    fn chance_of(&self, ways: UBig) -> Fraction {
        const ROUNDS: usize = 8;
        let Some(twos) = ways.trailing_zeros().min(self.denominator.trailing_zeros()) else {
            return Fraction::ZERO;
        };
        let mut ways = ways >> twos;
        let mut denominator = &self.denominator >> twos;
        for _ in 0..ROUNDS {
            let shared = (&ways % &self.primes).gcd(&self.primes);
            let shared = (&denominator % &shared).gcd(shared);
            if shared.is_one() {
                return Fraction::in_lowest_terms(ways.into(), denominator);
            }
            ways /= &shared;
            denominator /= shared;
        }
        Fraction::reduced(ways.into(), denominator)
    }
}

/// A uniform number under `bound`: one choice if that fits, else 32 bits at a time until one is under it.
fn big_below(bound: &UBig, uniform: &mut (impl Uniform + ?Sized)) -> UBig {
    if let Ok(bound) = u64::try_from(bound) {
        return uniform.below(bound).into();
    }
    let low_chunks = (bound.bit_len() - 32) / 32;
    let top = u64::try_from(bound >> (32 * low_chunks)).unwrap_or(u64::MAX - 1) + 1;
    loop {
        let mut bytes = uniform.below(top).to_be_bytes().to_vec();
        for _ in 0..low_chunks {
            bytes.extend((uniform.below(1 << 32) as u32).to_be_bytes());
        }
        let number = UBig::from_be_bytes(&bytes);
        if number < *bound {
            return number;
        }
    }
}
