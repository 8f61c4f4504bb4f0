//! A roll with each of its dice, for people to read.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use crate::dice::Dice;
use crate::notation::Writer;
use crate::pool::Pool;
use crate::tree::{Level, Node};

/// A total and the dice that made it.
///
/// It prints as `[6, 5, 3, (1)] + 2 = 16`. A die in round brackets does not count. After a die, `r` says that
/// it was rerolled, `!` that it exploded, `*` that it is a success and `f` that it is a failure.
///
/// ```
/// use sortes_dice::{Dice, Seed};
///
/// let roll = Dice::parse("4d6kh3")?.roll(&mut Seed::new("table 7").stream(0))?;
/// let kept = roll.dice().iter().filter(|die| die.is_kept());
/// assert_eq!(kept.map(|die| die.value()).sum::<i64>(), roll.total());
/// # Ok::<(), sortes_dice::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub(crate) expression: Dice,
    pub(crate) total: i64,
    pub(crate) record: Record,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub dice: Vec<Die>,
    /// How many of the dice each pool rolled, in the order of rolling.
    pub pool_sizes: Vec<usize>,
}

impl Roll {
    /// The value of the whole expression.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// The dice in the order they were rolled, with those that were dropped or rerolled.
    pub fn dice(&self) -> &[Die] {
        &self.record.dice
    }
}

/// One die of a [`Roll`]. A compounding die with its extra dice is one die, and so is a `d66`.
///
/// ```
/// use sortes_dice::{Dice, Seed};
///
/// let roll = Dice::parse("4dF")?.roll(&mut Seed::new("table 7").stream(0))?;
/// let die = &roll.dice()[0];
/// assert_eq!(die.sides(), "dF");
/// assert!(die.is_kept() && (-1..=1).contains(&die.value()));
/// # Ok::<(), sortes_dice::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    pub(crate) label: Arc<str>,
    pub(crate) value: i64,
    pub(crate) fate: Fate,
    pub(crate) is_kept: bool,
    pub(crate) is_success: bool,
    pub(crate) is_failure: bool,
}

/// What became of a die as it was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Stood,
    Rerolled,
    Exploded,
}

impl Die {
    /// The kind of die, as it is written: `d6`, `d%`, `dF`, `d[1,3,5]`.
    pub fn sides(&self) -> &str {
        &self.label
    }

    /// Its value after compounding, penetrating and clamping. For a rerolled die, the face that it showed.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether it counts: it was neither dropped nor rerolled.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Whether it was set aside and another die rolled in its place.
    pub fn is_rerolled(&self) -> bool {
        self.fate == Fate::Rerolled
    }

    /// Whether it brought an extra die.
    pub fn is_exploded(&self) -> bool {
        self.fate == Fate::Exploded
    }

    /// Whether it was counted as a success.
    pub fn is_success(&self) -> bool {
        self.is_success
    }

    /// Whether it was counted as a failure.
    pub fn is_failure(&self) -> bool {
        self.is_failure
    }
}

impl fmt::Display for Die {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", if self.is_kept { "" } else { "(" }, self.value)?;
        let marks = [
            (self.is_rerolled(), "r"),
            (self.is_exploded(), "!"),
            (self.is_success, "*"),
            (self.is_failure, "f"),
            (!self.is_kept, ")"),
        ];
        marks.iter().filter(|(applies, _)| *applies).try_for_each(|(_, mark)| out.write_str(mark))
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut unwritten = Unwritten { dice: &self.record.dice, pool_sizes: &self.record.pool_sizes };
        unwritten.node(self.expression.root(), Level::Sum, out)?;
        write!(out, " = {}", self.total)
    }
}

/// Pools are written in the order they were rolled, so each takes its dice from the front.
struct Unwritten<'a> {
    dice: &'a [Die],
    pool_sizes: &'a [usize],
}

impl Writer for Unwritten<'_> {
    const SPACE: &'static str = " ";

    fn pool(&mut self, pool: &Pool, out: &mut Formatter<'_>) -> fmt::Result {
        if !matches!(pool.count, Node::Number(_)) {
            self.rolled_count(&pool.count, out)?;
            write!(out, "{} ", pool.label)?;
        }
        let size = self.pool_sizes.split_off_first().ok_or(fmt::Error)?;
        out.write_str("[")?;
        for (index, die) in self.dice.split_off(..*size).ok_or(fmt::Error)?.iter().enumerate() {
            write!(out, "{}{die}", if index == 0 { "" } else { ", " })?;
        }
        out.write_str("]")
    }
}
