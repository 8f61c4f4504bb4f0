//! The search for variables that fit the locks: draw one again, and keep it unless the fit is worse.
//!
//! Each candidate comes from the variable's own code, so those that fit keep their relative odds.

use std::collections::HashSet;

use super::bench::{Bench, Bindings, dry_run};
use super::likeness::likeness;
use crate::eval::Machine;
use crate::eval::chance::{Chance, Seeded};
use crate::eval::vm::repeats::steps_for_repeats;

/// The most moves towards a goal. It is known to be within reach, but may take an entry of little weight.
pub(crate) const MOST_MOVES: u32 = 100_000;
/// A variable that gives one value this many times in a row is taken to have no other.
const PROBES: u32 = 24;
/// Exploring leaves a variable after this many moves with no new value, or after `MOST_EXPLORED` moves.
const STALE_MOVES: u32 = 100;
const MOST_EXPLORED: u32 = 3_000;

/// The best fit that the locks can have, and the variables that lead to it.
pub(crate) struct Goal {
    pub fit: usize,
    movers: Vec<usize>,
}

/// What exploring has seen of one variable.
#[derive(Default)]
struct Explored {
    values: HashSet<String>,
    moves: u32,
    stale_moves: u32,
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

    /// Finds how well the locks can fit. `None` if nothing makes any difference to that.
    pub fn explore(&self, machine: &mut Machine<'c, Seeded>) -> Option<Goal> {
        let among = self.sources(self.locks());
        let movers: Vec<usize> = self.varying(machine).into_iter().collect();
        let mut open: Vec<(usize, Explored)> = movers.iter().map(|&at| (at, Explored::default())).collect();
        let mut bench = self.clone();
        let mut best = bench.fit();
        let mut matters = false;
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        Self::dealing(machine, |machine| {
            while !open.is_empty() && steps_left > 0 {
                let misfit = bench.misfit_sources();
                open.retain_mut(|(index, explored)| {
                    let mut next = bench.clone();
                    let fit = next.redraw(machine, *index, &among).map(|_| next.fit());
                    machine.dealer.iter_mut().for_each(|dealer| dealer.settle());
                    steps_left = steps_left.saturating_sub(machine.steps_used());
                    let is_new = explored.values.insert(next.drawn[*index].to_json().to_string());
                    explored.stale_moves = if is_new { 0 } else { explored.stale_moves + 1 };
                    explored.moves += 1;
                    matters |= fit.as_ref().is_ok_and(|&fit| fit != best);
                    if let Some(fit) = fit.ok().filter(|&fit| fit >= best) {
                        best = fit;
                        bench = next;
                    }
                    let has_more_to_show = misfit.contains(index) || !matters;
                    has_more_to_show && explored.stale_moves < STALE_MOVES && explored.moves < MOST_EXPLORED
                });
            }
        });
        matters.then_some(Goal { fit: best, movers })
    }

    /// The locks that did not come out exactly, and their sources.
    pub fn misfit_sources(&self) -> Bindings {
        self.sources(self.locks().filter(|&lock| {
            let locked = &self.frame[self.bindings[lock].slot];
            likeness(&self.drawn[lock], locked) < likeness(locked, locked)
        }))
    }

    /// Moves towards a goal, and says whether it was reached. It leaves no trace in the machine.
    pub fn climb(&mut self, machine: &mut Machine<'c, Seeded>, goal: &Goal, most_moves: u32) -> bool {
        let among = self.sources(self.locks());
        let mut fit = self.fit();
        let mut misfit = self.misfit_sources();
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        for &index in goal.movers.iter().cycle().take(most_moves as usize) {
            if fit >= goal.fit || steps_left == 0 {
                break;
            }
            if !misfit.contains(&index) {
                continue;
            }
            let mut next = self.clone();
            let is_drawn = dry_run(machine, |machine| next.redraw(machine, index, &among)).is_ok();
            steps_left = steps_left.saturating_sub(machine.steps_used());
            let next_fit = next.fit();
            if is_drawn && next_fit >= fit {
                *self = next;
                if next_fit > fit {
                    fit = next_fit;
                    misfit = self.misfit_sources();
                }
            }
        }
        fit >= goal.fit
    }
}
