//! The exact chance that dice give a total in a range.

use sortes_dice::{Dice, Distribution, Fraction};

pub(crate) enum Totals {
    /// Every total from one to the other is as likely, however many there are.
    Even(i64, i64),
    Listed(Distribution),
}

impl Totals {
    pub fn of(dice: &Dice) -> Result<Self, sortes_dice::Error> {
        dice.uniform_range()
            .map_or_else(|| dice.distribution().map(Self::Listed), |(low, high)| Ok(Self::Even(low, high)))
    }

    /// The chance that exploding dice leave unlisted, unless it is sure to lie above every end of a range.
    pub fn unplaced(&self, highest_end: i64) -> Fraction {
        match self {
            Self::Listed(all)
                if !all.is_exact()
                    || all.outcomes().next_back().is_none_or(|(last, _)| last < highest_end) =>
            {
                all.rest()
            }
            _ => Fraction::zero(),
        }
    }

    /// The chance of a total from `low` to `high`. What exploding dice leave unlisted goes to a range with no upper end.
    pub fn between(&self, low: i64, high: i64) -> Fraction {
        match self {
            Self::Even(first, last) if low > *last || high < *first => Fraction::zero(),
            Self::Even(first, last) => {
                let count = |low: i64, high: i64| high.abs_diff(low).saturating_add(1);
                Fraction::ratio(count(low.max(*first), high.min(*last)), count(*first, *last))
            }
            Self::Listed(all) if high == i64::MAX => all.chance_between(low, high) + all.rest(),
            Self::Listed(all) => all.chance_between(low, high),
        }
    }
}

/// Counts the odds that many tables ask for, since the limit on one expression does not bound them together.
#[derive(Default)]
pub(crate) struct Allowance {
    /// Totals listed, times the bits of their chances.
    spent: u64,
}

impl Allowance {
    const MOST: u64 = 2_000_000;

    /// The odds of some dice, or `None` once the allowance is used up.
    pub fn totals(&mut self, dice: &Dice) -> Option<Result<Totals, sortes_dice::Error>> {
        let totals = (self.spent < Self::MOST || dice.uniform_range().is_some()).then(|| Totals::of(dice))?;
        self.spent += match &totals {
            Ok(Totals::Even(..)) => 0,
            Ok(Totals::Listed(all)) => {
                let mut ends = all.outcomes();
                let size = |(_, chance): (i64, Fraction)| chance.bits();
                all.len() as u64 * ends.next().map(size).max(ends.next_back().map(size)).unwrap_or(0)
            }
            Err(_) => Self::MOST,
        };
        Some(totals)
    }
}
