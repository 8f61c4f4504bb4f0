//! The [`Chance`] of exact odds: the evaluator runs once for each way in which its questions can be answered.

use std::collections::HashMap;
use std::rc::Rc;

use sortes_dice::{Dice, Fraction};

use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::dice::dice_problem;
use crate::program::rows::RowRoll;
use crate::program::totals::Totals;
use crate::program::weights::{Excluded, Weights};

/// The work that one question about odds may do, in steps of the evaluator or their like.
#[allow(unexpected_cfgs, reason = "the fuzz targets lower it, to try more inputs")]
pub(super) const WORK: u64 = if cfg!(fuzzing) { 8_000 } else { 24_000_000 };
/// What a run of the evaluator costs besides its steps.
const RUN: u64 = 12;

/// A depth-first search over answers. Each run replays the answers of the run before, but for the last question that
/// has another answer left, which moves on like a wheel of an odometer.
#[derive(Default)]
pub(super) struct Enumerated {
    /// The questions of the present run, and of the last one beyond them.
    forks: Vec<Fork>,
    asked: usize,
    totals: HashMap<String, Known>,
    pub work_left: u64,
    /// Whether exploding dice left a remainder that no run covers.
    pub is_cut_off: bool,
}

struct Fork {
    answers: Answers,
    taken: u64,
    /// The chance of all the answers up to and including this one.
    chance: Fraction,
}

enum Answers {
    /// So many numbers from this one on, each as likely.
    Even(i64, u64),
    Listed(Rc<[Answer]>),
}

type Answer = (i64, Fraction);

/// The odds of some dice and, once they were needed, all their totals.
type Known = (Rc<Totals>, Option<Rc<[Answer]>>);

/// Why there are no exact odds.
pub(super) fn too_large(reason: &str) -> Diagnostic {
    Diagnostic::error(Code::OddsLimit, format!("these odds pass the limit on exact work: {reason}"))
        .with_hint("ask for an estimate with --sample 100000, or for less with --field or --pin")
}

pub(super) fn of_dice(error: &sortes_dice::Error) -> Diagnostic {
    if error.is_limit() { too_large(error.message()) } else { dice_problem(error) }
}

impl Answers {
    fn len(&self) -> u64 {
        match self {
            Self::Even(_, count) => *count,
            Self::Listed(answers) => answers.len() as u64,
        }
    }

    fn value(&self, index: u64) -> i64 {
        match self {
            Self::Even(first, _) => first.wrapping_add_unsigned(index),
            Self::Listed(answers) => answers[index as usize].0,
        }
    }

    fn after(&self, before: &Fraction, index: u64) -> Fraction {
        match self {
            Self::Even(_, count) => before * &Fraction::ratio(1, *count),
            Self::Listed(answers) => before * &answers[index as usize].1,
        }
    }
}

impl Enumerated {
    pub fn new() -> Self {
        Self { work_left: WORK, ..Self::default() }
    }

    pub fn spend(&mut self, work: u64) -> Evaluated<()> {
        self.work_left = self
            .work_left
            .checked_sub(work)
            .ok_or_else(|| too_large("there are too many ways for the dice to fall"))?;
        Ok(())
    }

    /// Pays for some arithmetic on a fraction, which takes the square of its length to reduce.
    pub fn spend_on(&mut self, fraction: &Fraction) -> Evaluated<()> {
        let words = fraction.bits() / 64;
        self.spend(2 + words * 8 + words.saturating_mul(words) / 8)
    }

    fn chance_before(&self, fork: usize) -> Fraction {
        fork.checked_sub(1).map_or_else(Fraction::one, |before| self.forks[before].chance.clone())
    }

    /// The answer that this run gives, or `None` when there is none to give.
    fn ask(&mut self, answers: impl FnOnce(&mut Self) -> Evaluated<Answers>) -> Evaluated<Option<i64>> {
        if self.asked == self.forks.len() {
            let answers = answers(self)?;
            let before = self.chance_before(self.asked);
            // Each answer takes at least one run.
            if answers.len() > self.work_left / RUN {
                self.spend(u64::MAX)?;
            }
            let chance = if answers.len() == 0 { before } else { answers.after(&before, 0) };
            self.spend_on(&chance)?;
            self.forks.push(Fork { answers, taken: 0, chance });
        }
        let fork = &self.forks[self.asked];
        self.asked += 1;
        Ok((fork.answers.len() > 0).then(|| fork.answers.value(fork.taken)))
    }

    /// Moves to the next way of answering, if there is one.
    fn next_run(&mut self) -> bool {
        self.asked = 0;
        while let Some(mut fork) = self.forks.pop() {
            fork.taken += 1;
            if fork.taken < fork.answers.len() {
                if let Answers::Listed(_) = fork.answers {
                    fork.chance = fork.answers.after(&self.chance_before(self.forks.len()), fork.taken);
                }
                self.forks.push(fork);
                return true;
            }
        }
        false
    }

    fn totals(&mut self, dice: &Dice) -> Evaluated<&mut Known> {
        let key = dice.to_string();
        self.spend(8 + key.len() as u64)?;
        if !self.totals.contains_key(&key) {
            let totals = Totals::of(dice).map_err(|error| of_dice(&error))?;
            if let Totals::Listed(all) = &totals {
                let bits = all.outcomes().next().map_or(0, |(_, chance)| chance.bits());
                self.spend(all.len() as u64 * (16 + bits / 8))?;
            }
            self.totals.insert(key.clone(), (Rc::new(totals), None));
        }
        self.totals.get_mut(&key).ok_or_else(|| too_large("its dice are too large"))
    }

    fn rows(&mut self, roll: &RowRoll<'_>) -> Evaluated<Answers> {
        if roll.is_by_weight() {
            return self.by_weight(&roll.rows.weights, roll.excluded);
        }
        let totals = Rc::clone(&self.totals(roll.dice())?.0);
        let mut answers = Vec::new();
        let mut highest_end = i64::MIN;
        for row in (0..roll.rows.rows.len()).filter(|&row| !roll.excluded.contains(row)) {
            let (low, high) = roll.totals_of(row);
            highest_end = highest_end.max(if high == i64::MAX { low.saturating_sub(1) } else { high });
            answers.push((row as i64, totals.between(low, high), high == i64::MAX));
            self.spend(8)?;
        }
        // A remainder that might belong to any row is given to none.
        let unplaced = totals.unplaced(highest_end);
        self.is_cut_off |= !unplaced.is_zero();
        let placed = |(row, chance, is_open): (i64, Fraction, bool)| {
            (row, if is_open { chance - &unplaced } else { chance })
        };
        let answers: Vec<Answer> =
            answers.into_iter().map(placed).filter(|(_, chance)| !chance.is_zero()).collect();
        let all = answers.iter().map(|(_, chance)| chance.clone()).sum::<Fraction>() + &unplaced;
        Ok(Answers::Listed(answers.into_iter().map(|(row, chance)| (row, chance / &all)).collect()))
    }

    fn by_weight(&mut self, weights: &Weights, excluded: &Excluded) -> Evaluated<Answers> {
        let left = excluded.left(weights);
        self.spend(weights.len() as u64)?;
        let open = (0..weights.len())
            .filter(|&position| weights.weight(position) > 0 && !excluded.contains(position));
        Ok(Answers::Listed(
            open.map(|position| (position as i64, Fraction::ratio(weights.weight(position), left))).collect(),
        ))
    }
}

impl Chance for Enumerated {
    fn below(&mut self, bound: u64) -> Evaluated<u64> {
        Ok(self.ask(|_| Ok(Answers::Even(0, bound)))?.unwrap_or(0) as u64)
    }

    fn pick(&mut self, weights: &Weights, excluded: &Excluded) -> Evaluated<usize> {
        Ok(self.ask(|this| this.by_weight(weights, excluded))?.unwrap_or(0) as usize)
    }

    fn total(&mut self, dice: &Dice) -> Evaluated<i64> {
        let answers = |this: &mut Self| {
            let (totals, listed) = this.totals(dice)?;
            let (answers, is_cut_off) = match &**totals {
                Totals::Even(low, high) => {
                    (Answers::Even(*low, high.abs_diff(*low).saturating_add(1)), false)
                }
                Totals::Listed(all) => (
                    Answers::Listed(Rc::clone(listed.get_or_insert_with(|| all.outcomes().collect()))),
                    !all.rest().is_zero(),
                ),
            };
            this.is_cut_off |= is_cut_off;
            Ok(answers)
        };
        self.ask(answers)?.ok_or_else(|| too_large("its dice explode too often"))
    }

    fn row(&mut self, roll: &RowRoll<'_>) -> Evaluated<Option<(usize, i64)>> {
        // Odds are of entries, so any total of the row will do.
        Ok(self.ask(|this| this.rows(roll))?.map(|row| (row as usize, roll.rows.rows[row as usize].low)))
    }

    fn repeat_until(&mut self, what: &'static str) -> Evaluated<()> {
        Err(Diagnostic::error(
            Code::OddsLimit,
            format!("{what} has no exact odds, since it is tried until it fits"),
        )
        .with_hint("ask for an estimate with --sample 100000, or for another part with --field"))
    }
}

impl<'c> Machine<'c, Enumerated> {
    /// Runs some work in every way that it can go, and hands on what it gave with the chance of that way.
    pub(super) fn each_way<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Evaluated<T>,
        mut take: impl FnMut(&mut Enumerated, T, Fraction) -> Evaluated<()>,
    ) -> Evaluated<()> {
        self.chance.forks.clear();
        self.chance.asked = 0;
        loop {
            let given = self.trial(&mut work).map_err(|problem| match problem.code() {
                Code::Limit => {
                    too_large(&format!("in some ways for the dice to fall, {}", problem.message()))
                }
                _ => problem,
            })?;
            let chance = self.chance.chance_before(self.chance.forks.len());
            self.chance.spend(RUN + self.steps_used() + self.chance.asked as u64)?;
            take(&mut self.chance, given, chance)?;
            if !self.chance.next_run() {
                return Ok(());
            }
        }
    }
}

impl<C: Chance> Machine<'_, C> {
    /// Runs some work as a result of its own, and puts the cards that it drew back.
    pub(super) fn trial<T>(&mut self, work: impl FnOnce(&mut Self) -> Evaluated<T>) -> Evaluated<T> {
        let decks = self.decks.out.clone();
        self.start_result();
        let given = work(self)?;
        self.decks.new_cards.clear();
        self.decks.out = decks;
        let copying: u64 = self.decks.out.values().map(|drawn| 4 + drawn.cost()).sum();
        self.spend(copying).map(|()| given)
    }
}
