//! All randomness passes through here, as whole questions.

use std::collections::hash_map::{Entry, HashMap};

use sortes_dice::{Dice, Distribution, Roll, Stream, Uniform};

use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::program::dice::dice_problem;
use crate::program::rows::RowRoll;
use crate::program::weights::{Excluded, Weights};

/// After this many totals that are rolled again, one is chosen from the exact odds of those that are left.
/// The number is part of what a seed promises.
const REROLLS: u32 = 64;

pub(crate) trait Chance {
    /// A number in `0..bound`.
    fn below(&mut self, bound: u64) -> Evaluated<u64>;

    /// A position, by weight. Some weight is left.
    fn pick(&mut self, weights: &Weights, excluded: &Excluded) -> Evaluated<usize>;

    /// The same, with nothing excluded.
    fn pick_any(&mut self, weights: &Weights) -> Evaluated<usize> {
        self.pick(weights, Excluded::NONE)
    }

    fn total(&mut self, dice: &Dice) -> Evaluated<i64>;

    /// A row and the total that gave it, before the modifier; `None` when no row can come out.
    fn row(&mut self, roll: &RowRoll<'_>) -> Evaluated<Option<(usize, i64)>>;

    /// Announces something that repeats until it succeeds, and so has no exact odds.
    fn repeat_until(&mut self, _what: &'static str) -> Evaluated<()> {
        Ok(())
    }

    /// A number that changes whenever a question had more than one answer, where that is known.
    fn progress(&self) -> Option<u64> {
        None
    }

    /// The stream that the answers come from, if they come from one.
    fn stream(&mut self) -> Option<&mut Stream> {
        None
    }

    /// The steps that the answers cost since this was last asked.
    fn take_steps(&mut self) -> u64 {
        0
    }

    /// The dice of the last total, where they are kept.
    fn last_roll(&self) -> Option<&Roll> {
        None
    }
}

/// Answers from the stream of a seed, and from real dice where the user rolled some.
pub(crate) struct Seeded {
    stream: Counted,
    /// The total of real dice, which answers the first question about dice.
    pub rolled: Option<i64>,
    pub keeps_rolls: bool,
    last_roll: Option<Roll>,
    /// The exact odds of the dice that missed `REROLLS` times, which cost far more to work out than to use.
    odds: HashMap<String, Distribution>,
}

struct Counted {
    stream: Stream,
    dice: u64,
}

impl Uniform for Counted {
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        self.dice += 1;
        self.stream.below(bound)
    }
}

impl Seeded {
    pub fn new(stream: Stream) -> Self {
        Self {
            stream: Counted { stream, dice: 0 },
            rolled: None,
            keeps_rolls: false,
            last_roll: None,
            odds: HashMap::new(),
        }
    }

    pub fn restart(&mut self, stream: Stream) {
        self.stream = Counted { stream, dice: 0 };
    }

    #[inline]
    fn ticket(&mut self, weights: &Weights, excluded: &Excluded) -> u64 {
        excluded.ticket(weights, self.stream.stream.below(excluded.left(weights)))
    }

    fn rolled_row(roll: &RowRoll<'_>, total: i64) -> Evaluated<(usize, i64)> {
        refuse_impossible(roll.dice(), total)?;
        let refusal = |message: String| Diagnostic::error(Code::BadRoll, message).with_hint("roll again");
        match roll.row_of(total) {
            None => Err(refusal(format!("no entry has a total of {}", total.saturating_add(roll.modifier)))),
            Some(row) if roll.excluded.contains(row) => {
                Err(refusal(format!("the entry for {total} has already come out")))
            }
            Some(row) => Ok((row, total)),
        }
    }
}

impl Chance for Seeded {
    fn below(&mut self, bound: u64) -> Evaluated<u64> {
        Ok(self.stream.stream.below(bound))
    }

    #[inline]
    fn pick(&mut self, weights: &Weights, excluded: &Excluded) -> Evaluated<usize> {
        Ok(weights.position(self.ticket(weights, excluded)))
    }

    #[inline(always)]
    fn pick_any(&mut self, weights: &Weights) -> Evaluated<usize> {
        Ok(weights.position(self.stream.stream.below(weights.total())))
    }

    fn total(&mut self, dice: &Dice) -> Evaluated<i64> {
        if let Some(total) = self.rolled.take_if(|_| dice.has_dice()) {
            self.last_roll = None;
            return refuse_impossible(dice, total).map(|()| total);
        }
        let total = if self.keeps_rolls {
            dice.roll(&mut self.stream).map(|roll| self.last_roll.insert(roll).total())
        } else {
            dice.total(&mut self.stream)
        };
        total.map_err(|error| dice_problem(&error))
    }

    fn row(&mut self, roll: &RowRoll<'_>) -> Evaluated<Option<(usize, i64)>> {
        let weights = &roll.rows.weights;
        self.last_roll = None;
        if roll.excluded.left(weights) == 0 && !roll.is_pushed() {
            return Ok(None);
        }
        if let Some(total) = self.rolled.take() {
            return Self::rolled_row(roll, total).map(Some);
        }
        if let Some(lowest) = roll.rows.uniform_from.filter(|_| roll.is_by_weight()) {
            let ticket = self.ticket(weights, roll.excluded);
            let row = weights.position(ticket);
            return Ok(Some((
                row,
                roll.rows.rows[row].low.max(lowest).wrapping_add_unsigned(ticket - weights.start(row)),
            )));
        }
        for _ in 0..REROLLS {
            let total = self.total(roll.dice())?;
            if let Some(row) = roll.open_row_of(total) {
                return Ok(Some((row, total)));
            }
        }
        self.last_roll = None;
        let distribution = match self.odds.entry(roll.dice().to_string()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                place.insert(roll.dice().distribution().map_err(|error| dice_problem(&error))?)
            }
        };
        self.stream.dice += distribution.len() as u64 * 16;
        let total = distribution.sample_where(|total| roll.open_row_of(total).is_some(), &mut self.stream);
        Ok(total.and_then(|total| Some((roll.open_row_of(total)?, total))))
    }

    fn progress(&self) -> Option<u64> {
        Some(self.stream.stream.peek())
    }

    fn stream(&mut self) -> Option<&mut Stream> {
        Some(&mut self.stream.stream)
    }

    #[inline]
    fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.stream.dice)
    }

    fn last_roll(&self) -> Option<&Roll> {
        self.last_roll.as_ref()
    }
}

fn refuse_impossible(dice: &Dice, total: i64) -> Evaluated<()> {
    let (low, high) = dice.bounds();
    let is_within = low.is_none_or(|low| low <= total) && high.is_none_or(|high| total <= high);
    let is_skipped =
        || dice.distribution().is_ok_and(|all| all.rest().is_zero() && all.chance(total).is_zero());
    if is_within && (dice.uniform_range().is_some() || !is_skipped()) {
        return Ok(());
    }
    let hint = match low.zip(high).filter(|_| !is_within) {
        Some((low, high)) => format!("its totals run from {low} to {high}; a modifier is given apart"),
        None => "give the total of those dice alone".to_owned(),
    };
    Err(Diagnostic::error(Code::BadRoll, format!("{dice} cannot give {total}"))
        .naming("dice", dice)
        .naming("total", total)
        .with_hint(hint))
}
