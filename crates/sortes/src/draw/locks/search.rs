//! The search for variables that fit the locks: draw one again, and keep it unless the fit is worse.
//!
//! Each candidate comes from the variable's own code, so those that fit keep their relative odds.

use std::collections::HashSet;

use super::bench::{Bench, Bindings, dry_run};
use super::likeness::likeness;
use crate::eval::Machine;
use crate::eval::budget::steps_for_repeats;
use crate::eval::chance::{Chance, Seeded};
use crate::value::Value;

/// A variable that gives one value, or one fit, this many times in a row is taken to have no other.
const PROBES: u32 = 24;
/// Exploring leaves a variable after this many moves with no new value.
const STALE_MOVES: u32 = 60;
/// The most moves that it gives to a variable that the result shows, which is enough for a long list.
const MOVES_IF_SHOWN: u32 = 3_000;
/// The same for any other, and for a sequence, whose forms are too many to go through.
const MOVES_OTHERWISE: u32 = 200;

/// The best fit that the locks were found to have, and how to get there.
pub(crate) struct Goal {
    pub fit: usize,
    /// The variables that are worth drawing again.
    movers: Vec<usize>,
    /// Those that the result shows and the fit depends on, each with the values that it may have at the best fit.
    /// Once all have one, the other variables need not be found again.
    fitting: Vec<(usize, HashSet<String>)>,
}

/// What exploring has seen of one variable.
#[derive(Default)]
pub(crate) struct Explored {
    values: HashSet<String>,
    moves: u32,
    stale_moves: u32,
    /// Whether a move of it has changed what a lock's code gives.
    has_effect: bool,
}

impl Explored {
    fn note(&mut self, value: &Value<'_>) {
        let is_new = self.values.insert(key_of(value));
        self.stale_moves = if is_new { 0 } else { self.stale_moves + 1 };
        self.moves += 1;
    }

    fn is_over(&self, most_moves: u32) -> bool {
        self.moves >= most_moves || self.stale_moves >= STALE_MOVES
    }
}

fn key_of(value: &Value<'_>) -> String {
    value.to_json().to_string()
}

impl<'c> Bench<'c> {
    /// Has every list deal like a deck, so that a few moves go through all its entries whatever their weights.
    fn dealing<T>(machine: &mut Machine<'c, Seeded>, work: impl FnOnce(&mut Machine<'c, Seeded>) -> T) -> T {
        let own = machine.dealer.replace(Box::default());
        let done = work(machine);
        machine.dealer = own;
        done
    }

    /// The locks and their sources whose own code can give several values.
    pub fn varying(&self, machine: &mut Machine<'c, Seeded>) -> Bindings {
        let varies = |&index: &usize| {
            let mut bench = self.clone();
            Self::dealing(machine, |machine| {
                for _ in 0..PROBES {
                    let before = machine.chance.progress();
                    let has_changed = bench.draw(machine, index).unwrap_or(false);
                    if machine.chance.progress() == before {
                        return false;
                    }
                    if has_changed {
                        return true;
                    }
                }
                false
            })
        };
        self.sources(self.locks()).into_iter().filter(varies).collect()
    }

    fn most_moves(&self, index: usize, shown: &Bindings) -> u32 {
        if shown.contains(&index) && !self.drawn[index].is_iterable() {
            MOVES_IF_SHOWN
        } else {
            MOVES_OTHERWISE
        }
    }

    /// A copy in which one variable is drawn again, as a move of exploring.
    fn tried(&self, machine: &mut Machine<'c, Seeded>, index: usize, seen: &mut Explored) -> Option<Self> {
        let mut next = self.clone();
        let changed = next.redraw(machine, index, &self.sources(self.locks()));
        machine.dealer.iter_mut().for_each(|dealer| dealer.settle());
        seen.note(&next.drawn[index]);
        let changed = changed.ok()?;
        seen.has_effect |= self.locks().any(|lock| changed.contains(&lock));
        Some(next)
    }

    /// Takes the variables that fit the locks best, and tells what it saw of each.
    pub fn explore(&mut self, machine: &mut Machine<'c, Seeded>) -> Vec<(usize, Explored)> {
        let mut movers: Vec<_> =
            self.varying(machine).into_iter().map(|at| (at, Explored::default())).collect();
        let shown = self.shown();
        let mut bench = self.clone();
        let mut best = self.fit();
        let mut has_moved = true;
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        Self::dealing(machine, |machine| {
            while std::mem::take(&mut has_moved) && steps_left > 0 {
                let misfit = bench.misfit_sources();
                for (index, seen) in &mut movers {
                    if !misfit.contains(index) || seen.is_over(bench.most_moves(*index, &shown)) {
                        continue;
                    }
                    let next = bench.tried(machine, *index, seen);
                    steps_left = steps_left.saturating_sub(machine.steps_used());
                    has_moved = true;
                    let Some(next) = next.filter(|next| next.fit() >= best) else { continue };
                    bench = next;
                    if bench.fit() > best {
                        best = bench.fit();
                        self.clone_from(&bench);
                    }
                }
            }
        });
        movers
    }

    /// The values of a variable that fit as well as its own. `None` if all do.
    fn fitting_values(
        &self,
        machine: &mut Machine<'c, Seeded>,
        index: usize,
        most_moves: u32,
    ) -> Option<HashSet<String>> {
        let best = self.fit();
        let mut fitting = HashSet::from([key_of(&self.drawn[index])]);
        let mut seen = Explored::default();
        let mut matters = false;
        // A list is gone through to its end, since a single entry may be the one that does not fit.
        let is_entry = self.drawn[index].entry().is_some();
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        Self::dealing(machine, |machine| {
            while !seen.is_over(if matters || is_entry { most_moves } else { PROBES }) && steps_left > 0 {
                match self.tried(machine, index, &mut seen).filter(|next| next.fit() >= best) {
                    Some(next) => drop(fitting.insert(key_of(&next.drawn[index]))),
                    None => matters = true,
                }
                steps_left = steps_left.saturating_sub(machine.steps_used());
            }
        });
        matters.then_some(fitting)
    }

    /// What the searches of a draw aim at. `None` if no variable that the result shows makes any difference.
    pub fn goal(mut self, machine: &mut Machine<'c, Seeded>) -> Option<Goal> {
        let shown = self.shown();
        let explored = self.explore(machine);
        let (mut movers, mut fitting) = (Vec::new(), Vec::new());
        for (index, seen) in explored {
            let most_moves = self.most_moves(index, &shown);
            let values =
                shown.contains(&index).then(|| self.fitting_values(machine, index, most_moves)).flatten();
            if seen.has_effect || values.is_some() || !shown.contains(&index) {
                movers.push(index);
            }
            fitting.extend(values.map(|values| (index, values)));
        }
        (!fitting.is_empty()).then(|| Goal { fit: self.fit(), movers, fitting })
    }

    /// The locks that did not come out exactly, and their sources.
    pub fn misfit_sources(&self) -> Bindings {
        self.sources(self.locks().filter(|&lock| {
            let locked = &self.frame[self.bindings[lock].slot];
            likeness(&self.drawn[lock], locked) < likeness(locked, locked)
        }))
    }

    /// Moves towards a goal, and says whether it was reached. It leaves no trace in the machine.
    pub fn climb(&mut self, machine: &mut Machine<'c, Seeded>, goal: &Goal, most_moves: usize) -> bool {
        let among = self.sources(self.locks());
        let shows_fitting = |bench: &Self| {
            goal.fitting.iter().all(|(at, values)| values.contains(&key_of(&bench.drawn[*at])))
        };
        let mut fit = self.fit();
        let mut is_reached = fit >= goal.fit || shows_fitting(self);
        let mut misfit = self.misfit_sources();
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        for &index in goal.movers.iter().cycle().take(most_moves) {
            if is_reached || steps_left == 0 {
                break;
            }
            if !misfit.contains(&index) {
                continue;
            }
            let mut next = self.clone();
            let is_drawn = dry_run(machine, |machine| next.redraw(machine, index, &among)).is_ok();
            steps_left = steps_left.saturating_sub(machine.steps_used());
            let next_fit = next.fit();
            is_reached = is_drawn && (next_fit >= goal.fit || shows_fitting(&next));
            if is_reached || (is_drawn && next_fit >= fit) {
                *self = next;
                fit = next_fit;
                misfit = self.misfit_sources();
            }
        }
        is_reached
    }
}
