//! A parsed expression, and all that can be asked of it.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use crate::error::Error;
use crate::limits::Limits;
use crate::notation::{Canonical, Writer};
use crate::odds::{self, Distribution};
use crate::parse::{self, Parsed};
use crate::random::Uniform;
use crate::roll::{Record, Roll};
use crate::roller::Roller;
use crate::tree::{Level, Node};

/// A dice expression: parse it once, then roll it or ask for its odds. Clones share one tree.
///
/// It prints in a canonical form that parses back to an equal expression. Spelling and limits play no part
/// in equality.
///
/// ```
/// use sortes_dice::Dice;
///
/// let dice: Dice = "4D6 k3 × 10".parse()?;
/// assert_eq!(dice.to_string(), "4d6kh3*10");
/// # Ok::<(), sortes_dice::Error>(())
/// ```
#[derive(Clone)]
pub struct Dice(Arc<Shared>);

struct Shared {
    parsed: Parsed,
    limits: Limits,
    bounds: OnceLock<(Option<i64>, Option<i64>)>,
    uniform_range: OnceLock<Option<(i64, i64)>>,
}

impl Dice {
    /// Reads an expression under the default [`Limits`].
    ///
    /// # Errors
    ///
    /// If the text is not dice notation, if a roll of it could never end, or if it passes a limit.
    pub fn parse(text: &str) -> Result<Dice, Error> {
        Dice::parse_with(text, Limits::default())
    }

    /// Reads an expression like [`Dice::parse`], under limits that also hold for each roll of it.
    pub fn parse_with(text: &str, limits: Limits) -> Result<Dice, Error> {
        let parsed = parse::parse(text, limits)?;
        Ok(Dice(Arc::new(Shared { parsed, limits, bounds: OnceLock::new(), uniform_range: OnceLock::new() })))
    }

    /// Rolls, and gives only the total. It allocates only to keep or drop among more than 32 dice.
    ///
    /// # Errors
    ///
    /// If this roll divides by zero, overflows, asks for fewer than no dice, or passes the limit on dice.
    #[inline]
    pub fn total(&self, uniform: &mut (impl Uniform + ?Sized)) -> Result<i64, Error> {
        Roller::new(uniform, None, self.0.limits.dice).total(self.root())
    }

    /// Rolls, and keeps each die. The choices asked, the total and the errors are those of [`Dice::total`].
    pub fn roll(&self, uniform: &mut (impl Uniform + ?Sized)) -> Result<Roll, Error> {
        let mut record = Record::default();
        let total = Roller::new(uniform, Some(&mut record), self.0.limits.dice).total(self.root())?;
        Ok(Roll { expression: self.clone(), total, record })
    }

    /// The lowest and the highest total, with `None` for no bound.
    ///
    /// No total is outside them. They are reached too, but for a few mixtures, such as `abs` of totals with
    /// gaps, or keeping among exploding dice whose successes are counted.
    pub fn bounds(&self) -> (Option<i64>, Option<i64>) {
        *self.0.bounds.get_or_init(|| crate::bounds::of_node(self.root()).whole_ends())
    }

    /// The first and the last total, if they and all the totals between them are equally likely.
    ///
    /// One die plus a number is recognised at any size, other forms up to some tens of thousands of totals.
    pub fn uniform_range(&self) -> Option<(i64, i64)> {
        *self.0.uniform_range.get_or_init(|| {
            let (low, high) = self.bounds();
            low.and(high).and_then(|_| odds::uniform_range(&self.0.parsed, self.0.limits))
        })
    }

    /// Whether it names any die, rather than being plain arithmetic.
    pub fn has_dice(&self) -> bool {
        self.0.parsed.has_dice
    }

    /// The exact chance of each total.
    ///
    /// # Errors
    ///
    /// If some roll would fail, or if the answer needs more than a fixed, counted amount of work (about a
    /// second) or memory; [`Error::is_limit`] is then true.
    pub fn distribution(&self) -> Result<Distribution, Error> {
        odds::distribution(&self.0.parsed, self.0.limits)
    }

    #[inline]
    pub(crate) fn root(&self) -> &Node {
        &self.0.parsed.root
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Dice, Error> {
        Dice::parse(text)
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Dice) -> bool {
        self.root() == other.root()
    }
}

impl Eq for Dice {}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&fmt::from_fn(|out| Canonical.node(self.root(), Level::Sum, out)).to_string())
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Dice({self})")
    }
}
