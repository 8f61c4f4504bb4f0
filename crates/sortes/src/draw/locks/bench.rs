//! A generator's frame, taken out of the machine so that its variables can be drawn again one at a time.

use std::collections::BTreeSet;

use sortes_dice::Stream;

use super::likeness::likeness;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::{Chance, Seeded};
use crate::eval::vm::repeats::Seen;
use crate::program::generator::{Binding, Body, Generator};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// It holds what its code gives.
    Free,
    /// It holds a value from outside, and its code is not run.
    Given,
    /// It holds a value from outside, which its code ought to give too.
    Locked,
}

/// Variables and fields, by their positions in `Bench::bindings`.
pub(crate) type Bindings = BTreeSet<usize>;

#[derive(Clone)]
pub(crate) struct Bench<'c> {
    pub generator: &'c Generator,
    /// The variables, then the fields. The lists after `masks` follow this order.
    pub bindings: Vec<&'c Binding>,
    pub frame: Vec<Value<'c>>,
    /// For each slot that holds a secret, its mask. Only a machine that keeps secrets reads or writes them.
    pub masks: Vec<Option<Value<'c>>>,
    pub roles: Vec<Role>,
    /// What each one's code last gave.
    pub drawn: Vec<Value<'c>>,
    /// The stream that it was drawn from, by which another machine can draw the same.
    pub streams: Vec<Option<Stream>>,
}

impl<'c> Bench<'c> {
    pub fn new(generator: &'c Generator) -> Self {
        let bindings: Vec<&Binding> = generator.bindings().collect();
        Self {
            generator,
            frame: vec![Value::Unset; generator.frame.size],
            masks: vec![None; generator.frame.size],
            roles: vec![Role::Free; bindings.len()],
            drawn: vec![Value::Unset; bindings.len()],
            streams: vec![None; bindings.len()],
            bindings,
        }
    }

    pub fn pin(&mut self, slot: usize, value: Value<'c>) {
        self.frame[slot] = value;
        if let Some(index) = self.in_slot(slot) {
            self.roles[index] = if self.is_field(index) { Role::Locked } else { Role::Given };
        }
    }

    fn in_slot(&self, slot: usize) -> Option<usize> {
        self.bindings.binary_search_by_key(&slot, |binding| binding.slot).ok()
    }

    pub fn is_field(&self, index: usize) -> bool {
        index >= self.generator.vars.len()
    }

    pub fn locks(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&index| self.roles[index] == Role::Locked)
    }

    fn free_in(&self, slots: &[usize]) -> impl Iterator<Item = usize> {
        slots.iter().filter_map(|&slot| self.in_slot(slot)).filter(|&index| self.roles[index] == Role::Free)
    }

    /// These, and all the free ones that they depend on.
    pub fn sources(&self, of: impl IntoIterator<Item = usize>) -> Bindings {
        let mut sources: Bindings = of.into_iter().collect();
        for index in (0..self.bindings.len()).rev() {
            if sources.contains(&index) {
                sources.extend(self.free_in(&self.bindings[index].code.reads));
            }
        }
        sources
    }

    /// The free ones that the layout depends on.
    pub fn laid_out(&self) -> Bindings {
        match &self.generator.body {
            Body::Fields { layout: Some(layout), .. } => self.sources(self.free_in(&layout.reads)),
            _ => Bindings::new(),
        }
    }

    /// The free ones that a result shows, or depends on.
    pub fn shown(&self) -> Bindings {
        let fields = (self.generator.vars.len()..self.roles.len()).filter(|&at| self.roles[at] == Role::Free);
        self.sources(fields.chain(self.laid_out()))
    }

    /// Has only the locks that depend on one of these steer.
    pub fn keep_locks_on(&mut self, bindings: &Bindings) {
        let idle: Vec<usize> =
            self.locks().filter(|&lock| self.sources([lock]).is_disjoint(bindings)).collect();
        idle.into_iter().for_each(|lock| self.roles[lock] = Role::Given);
    }

    /// How near the locks came to their values, in all.
    pub fn fit(&self) -> usize {
        self.locks().map(|lock| likeness(&self.drawn[lock], &self.frame[self.bindings[lock].slot])).sum()
    }

    /// Does some work in a copy of the frame, as a result of its own.
    pub fn in_frame<T>(
        &self,
        machine: &mut Machine<'c, Seeded>,
        work: impl FnOnce(&mut Machine<'c, Seeded>, usize) -> Evaluated<T>,
    ) -> Evaluated<T> {
        machine.start_result();
        let base = machine.open_frame(&self.generator.frame)?;
        for (address, (value, mask)) in (base..).zip(self.frame.iter().zip(&self.masks)) {
            *machine.slot(address) = match mask {
                Some(mask) => machine.masked(value, mask)?,
                None => value.clone(),
            };
        }
        machine.deeper(&self.generator.header.name, self.generator.language, |machine| work(machine, base))
    }

    /// Moves the incoming state on, as the start of a result does.
    pub fn start_state(
        &mut self,
        machine: &mut Machine<'c, Seeded>,
        incoming: &[Value<'c>],
    ) -> Evaluated<()> {
        for (slot, value) in incoming.iter().chain(incoming).enumerate() {
            self.frame[slot] = value.clone();
        }
        let generator = self.generator;
        for index in 0..generator.state.len() {
            self.frame[index] = self.in_frame(machine, |machine, base| {
                machine.move_state(generator, index, base)?;
                Ok(machine.slot(base + index).clone())
            })?;
        }
        Ok(())
    }

    /// Runs the code of one, and says whether it gave something else than before.
    pub fn draw(&mut self, machine: &mut Machine<'c, Seeded>, index: usize) -> Evaluated<bool> {
        let binding = self.bindings[index];
        self.streams[index] = machine.chance.stream().cloned();
        let value = self.in_frame(machine, |machine, base| machine.guarded_value(binding, base))?;
        let (value, mask) = machine.unmasked(value)?;
        let has_changed = !is_same(&value, &self.drawn[index]);
        if self.roles[index] == Role::Free {
            self.frame[binding.slot] = value.clone();
            self.masks[binding.slot] = mask;
        }
        self.drawn[index] = value;
        Ok(has_changed)
    }

    /// The same, for one that should only follow what it reads.
    pub fn draw_with_same_dice(
        &mut self,
        machine: &mut Machine<'c, Seeded>,
        index: usize,
    ) -> Evaluated<bool> {
        let Some((own, running)) = self.streams[index].clone().zip(machine.chance.stream().cloned()) else {
            return self.draw(machine, index);
        };
        machine.chance.restart(own);
        let has_changed = self.draw(machine, index);
        machine.chance.restart(running);
        has_changed
    }

    /// Draws the variables and fields of a result, in their order.
    pub fn draw_all(&mut self, machine: &mut Machine<'c, Seeded>, incoming: &[Value<'c>]) -> Evaluated<()> {
        self.start_state(machine, incoming)?;
        for index in 0..self.bindings.len() {
            match self.roles[index] {
                Role::Free => drop(self.draw(machine, index)?),
                // A field may have been pinned because its code cannot run.
                Role::Locked => drop(self.draw(machine, index)),
                Role::Given => {}
            }
        }
        Ok(())
    }

    /// Draws the locks and all that they depend on, and leaves no trace in the machine.
    pub fn draw_sources(&mut self, machine: &mut Machine<'c, Seeded>) -> Evaluated<()> {
        let sources = self.sources(self.locks());
        dry_run(machine, |machine| {
            sources.into_iter().try_for_each(|index| self.draw(machine, index).map(drop))
        })
    }

    /// Whether one reads a free one among these.
    pub fn reads_any(&self, index: usize, others: &Bindings) -> bool {
        self.free_in(&self.bindings[index].code.reads).any(|read| others.contains(&read))
    }

    /// Draws one again, and then those of `among` that read what has changed. Gives all that changed.
    pub fn redraw(
        &mut self,
        machine: &mut Machine<'c, Seeded>,
        first: usize,
        among: &Bindings,
    ) -> Evaluated<Bindings> {
        let mut changed = Bindings::new();
        for &index in among.range(first..) {
            if (index == first || self.reads_any(index, &changed)) && self.draw(machine, index)? {
                changed.insert(index);
            }
        }
        Ok(changed)
    }

    /// Has a result draw the free ones as they were drawn here, so that it explains and credits them as any other.
    /// They read the state, which the result has yet to move: it is moved for them, and put back.
    pub fn fill_frame<C: Chance>(&self, machine: &mut Machine<'c, C>, base: usize) -> Evaluated<()> {
        let generator = self.generator;
        let addresses = base..base + generator.state.len();
        let incoming: Vec<Value<'c>> =
            addresses.clone().map(|address| machine.slot(address).clone()).collect();
        machine.deeper(&generator.header.name, generator.language, |machine| {
            dry_run(machine, |machine| {
                (0..incoming.len()).try_for_each(|at| machine.move_state(generator, at, base))
            })?;
            for (binding, stream) in self.bindings.iter().zip(&self.streams) {
                if let (Some(stream), Some(own)) = (stream, machine.chance.stream()) {
                    *own = stream.clone();
                    machine.fill(binding, base)?;
                }
            }
            Ok(())
        })?;
        addresses.zip(incoming).for_each(|(address, value)| *machine.slot(address) = value);
        Ok(())
    }
}

/// Does some work, then puts back the cards and entries that it dealt.
pub(crate) fn dry_run<'c, C: Chance, T>(
    machine: &mut Machine<'c, C>,
    work: impl FnOnce(&mut Machine<'c, C>) -> T,
) -> T {
    let before = machine.checkpoint();
    let done = work(machine);
    machine.roll_back(before, &mut Seen::default());
    done
}

fn is_same(one: &Value<'_>, other: &Value<'_>) -> bool {
    match (one, other) {
        (Value::Int(one), Value::Int(other)) => one == other,
        (Value::Sequence(_, one), Value::Sequence(_, other)) | (Value::Map(_, one), Value::Map(_, other)) => {
            one.len() == other.len() && one.iter().zip(other.iter()).all(|(one, other)| is_same(one, other))
        }
        (Value::Unset, _) | (_, Value::Unset) => false,
        // Two entries may have one text, and differ in their fields.
        _ => {
            let place = |value: &Value<'_>| value.entry().map(|entry| (entry.list, entry.index));
            place(one) == place(other) && one.text() == other.text()
        }
    }
}
