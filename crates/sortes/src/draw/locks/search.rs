//! The search for variables that fit the locks: draw one again, and keep it unless the fit is worse.
//!
//! Each candidate comes from the variable's own code, so those that fit keep their relative odds.

use std::collections::HashSet;

use super::bench::{Bench, Bindings, dry_run};
use super::likeness::likeness;
use crate::eval::Machine;
use crate::eval::chance::{Chance, Seeded};
use crate::eval::vm::repeats::steps_for_repeats;
use crate::value::Value;

/// A variable that gives one value this many times in a row is taken to have no other.
const PROBES: u32 = 24;
/// Exploring leaves a variable after this many moves with no new value.
const STALE_MOVES: u32 = 60;
/// The most moves that it gives to a variable that the result shows, which is enough for a long list.
const MOVES_IF_SHOWN: u32 = 3_000;
/// The same for any other, and for a sequence, whose forms are too many to go through.
const MOVES_OTHERWISE: u32 = 300;

/// The best fit that the locks were found to have, and how to get there.
pub(crate) struct Goal {
    pub fit: usize,
    /// The variables that can be drawn again.
    movers: Vec<usize>,
    /// Those of them that the result shows.
    shown: Vec<usize>,
    /// The values that these had at that fit. A search that comes to one need not find the others again.
    witnesses: HashSet<String>,
}

/// What exploring has seen of one variable.
#[derive(Default)]
struct Explored {
    values: HashSet<String>,
    moves: u32,
    stale_moves: u32,
}

impl Explored {
    fn note(&mut self, value: &Value<'_>) {
        let is_new = self.values.insert(value.to_json().to_string());
        self.stale_moves = if is_new { 0 } else { self.stale_moves + 1 };
        self.moves += 1;
    }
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

    fn values_of(&self, bindings: &[usize]) -> String {
        bindings.iter().map(|&index| self.drawn[index].to_json()).collect::<serde_json::Value>().to_string()
    }

    /// Takes the variables that fit the locks best. `None` if they make no difference to that.
    pub fn explore(&mut self, machine: &mut Machine<'c, Seeded>) -> Option<Goal> {
        let among = self.sources(self.locks());
        let varying = self.varying(machine);
        let shown: Vec<usize> = varying.intersection(&self.shown()).copied().collect();
        let witnesses = HashSet::from([self.values_of(&shown)]);
        let mut goal = Goal { fit: self.fit(), movers: varying.into_iter().collect(), shown, witnesses };
        let mut seen: Vec<Explored> = goal.movers.iter().map(|_| Explored::default()).collect();
        let mut bench = self.clone();
        let mut matters = false;
        let mut has_moved = true;
        let mut steps_left = steps_for_repeats(&machine.program.limits);
        Self::dealing(machine, |machine| {
            while std::mem::take(&mut has_moved) && steps_left > 0 {
                let misfit = bench.misfit_sources();
                for (&index, seen) in goal.movers.iter().zip(&mut seen) {
                    let most_moves = match &bench.drawn[index] {
                        _ if !misfit.contains(&index) && matters => 0,
                        _ if !misfit.contains(&index) => STALE_MOVES,
                        value if goal.shown.contains(&index) && !value.is_iterable() => MOVES_IF_SHOWN,
                        _ => MOVES_OTHERWISE,
                    };
                    if seen.moves >= most_moves || seen.stale_moves >= STALE_MOVES {
                        continue;
                    }
                    let mut next = bench.clone();
                    let fit = next.redraw(machine, index, &among).ok().map(|_| next.fit());
                    machine.dealer.iter_mut().for_each(|dealer| dealer.settle());
                    steps_left = steps_left.saturating_sub(machine.steps_used());
                    seen.note(&next.drawn[index]);
                    has_moved = true;
                    matters |= fit.is_some_and(|fit| fit != goal.fit);
                    let Some(fit) = fit.filter(|&fit| fit >= goal.fit) else { continue };
                    if fit > goal.fit {
                        goal.fit = fit;
                        goal.witnesses.clear();
                        self.clone_from(&next);
                    }
                    goal.witnesses.insert(next.values_of(&goal.shown));
                    bench = next;
                }
            }
        });
        matters.then_some(goal)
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
        let is_witness = |bench: &Self| goal.witnesses.contains(&bench.values_of(&goal.shown));
        let mut fit = self.fit();
        let mut is_reached = fit >= goal.fit || is_witness(self);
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
            is_reached = is_drawn && (next_fit >= goal.fit || is_witness(&next));
            if is_reached || (is_drawn && next_fit >= fit) {
                *self = next;
                fit = next_fit;
                misfit = self.misfit_sources();
            }
        }
        is_reached
    }
}
