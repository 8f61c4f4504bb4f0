//! A lock steers what it depends on.
//!
//! A pinned field is not drawn, but the variables that it would have read still are, and other fields show them. So
//! those variables are drawn again until the field would have come out as it is pinned, or as near to that as it can.

pub(super) mod bench;
mod likeness;
pub(super) mod masks;
mod search;

use sortes_dice::Seed;

use super::Draw;
use super::plan::Plan;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::{Chance, Seeded};
use crate::program::Program;
use crate::program::generator::Generator;
use crate::value::Value;
use bench::{Bench, Role};
use likeness::likeness;
use search::Goal;

/// The most moves towards a goal. It is known to be within reach, but may take an entry of little weight.
const MOST_MOVES: usize = 100_000;
/// The moves of a search among the entries that a draw with no repeats has left, after which it takes any entry.
const MOVES_WITHOUT_REPEATS: usize = 2_000;

/// How the locks of a draw steer each of its results.
pub(crate) struct Steering<'c> {
    /// Nothing is drawn on it. It holds the pins, and knows the locks that steer.
    bench: Bench<'c>,
    goal: Goal,
}

impl<'c> Steering<'c> {
    /// `None` where no lock has a say in the rest of the result, as with words of the user's own.
    pub fn new(program: &'c Program, plan: &Plan<'c>, generator: &'c Generator, draw: &Draw) -> Option<Self> {
        let mut bench = Bench::new(generator);
        for (slot, value) in &plan.pins {
            bench.pin(*slot, value.clone());
        }
        // A pin fills the variable of the field's name too, which then stands for the field.
        for field in bench.locks().collect::<Vec<_>>() {
            if let Some(variable) =
                generator.vars.iter().position(|one| one.name == bench.bindings[field].name)
            {
                bench.roles.swap(field, variable);
            }
        }
        // What draws a card or remembers something cannot be tried and taken back.
        let is_harmless = |index: usize| !program.effects_of(&bench.bindings[index].code).depend_on_order();
        let unfit: Vec<usize> =
            bench.locks().filter(|&lock| !bench.sources([lock]).into_iter().all(is_harmless)).collect();
        unfit.into_iter().for_each(|lock| bench.roles[lock] = Role::Given);
        bench.keep_locks_on(&bench.shown());
        bench.locks().next()?;

        let mut machine = Machine::for_draw(program, Seeded::new(Seed::new("locks").stream(0)), draw);
        machine.secrets = None;
        let mut trial = bench.clone();
        trial.start_state(&mut machine, &plan.incoming).ok()?;
        trial.draw_sources(&mut machine).ok()?;
        let mut varying = trial.varying(&mut machine);
        let shown = bench.shown();
        varying.retain(|index| shown.contains(index));
        bench.keep_locks_on(&varying);
        trial.keep_locks_on(&varying);
        let goal = trial.goal(&mut machine)?;
        Some(Self { bench, goal })
    }

    /// Fills the variables that the locks depend on, in a frame that is open. Exact odds have no stream to search
    /// with: they ask whether each way of drawing [fits](Self::fits).
    #[inline(never)]
    pub fn steer<C: Chance>(
        &self,
        machine: &mut Machine<'c, C>,
        base: usize,
        state: &[Value<'c>],
    ) -> Evaluated<()> {
        let Some(stream) = machine.chance.stream().cloned() else { return Ok(()) };
        let mut scratch = Machine::new(machine.program, Seeded::new(stream.clone()));
        scratch.adventure_lists.clone_from(&machine.adventure_lists);
        scratch.counters.clone_from(&machine.counters);
        let mut bench = self.bench.clone();
        bench.start_state(&mut scratch, state)?;
        scratch.chance.restart(Seed::new(&stream.peek().to_string()).stream(0));

        std::mem::swap(&mut scratch.dealer, &mut machine.dealer);
        let is_dealt = scratch.dealer.is_some()
            && bench.draw_sources(&mut scratch).is_ok()
            && bench.climb(&mut scratch, &self.goal, MOVES_WITHOUT_REPEATS);
        std::mem::swap(&mut scratch.dealer, &mut machine.dealer);
        if !is_dealt {
            bench.draw_sources(&mut scratch)?;
            bench.climb(&mut scratch, &self.goal, MOST_MOVES);
        }

        let dealer = machine.dealer.take_if(|_| !is_dealt);
        let filled = bench.fill_frame(machine, base);
        machine.dealer = machine.dealer.take().or(dealer);
        machine.chance.stream().into_iter().for_each(|own| *own = stream.clone());
        filled
    }

    /// Whether the locks would have come out of the variables of a frame that is filled lazily.
    pub fn fits<C: Chance>(&self, machine: &mut Machine<'c, C>, base: usize) -> Evaluated<bool> {
        let generator = self.bench.generator;
        let mut fit = 0;
        for lock in self.bench.locks() {
            let binding = self.bench.bindings[lock];
            let drawn = machine.deeper(&generator.header.name, generator.language, |machine| {
                machine.bound_value(binding, base)
            })?;
            fit += likeness(&drawn, &self.bench.frame[binding.slot]);
        }
        Ok(fit >= self.goal.fit)
    }
}
