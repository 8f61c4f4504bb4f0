//! For odds: a variable is filled only when it is read, so what a result does not depend on is never enumerated.
//!
//! Variables draw independently of each other, so their order changes no chance. Those that touch a deck or the
//! memory do not, and are filled in their turn.

use super::access;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::code::{Missing, Op, Slot};
use crate::program::generator::{Binding, Generator};
use crate::value::Value;

impl<'c, C: Chance> Machine<'c, C> {
    /// Fills only those of some bindings that cannot wait.
    #[cold]
    pub(crate) fn fill_lazily(
        &mut self,
        generator: &'c Generator,
        bindings: impl Iterator<Item = &'c Binding>,
        base: usize,
    ) -> Evaluated<()> {
        self.lazy_frames.iter_mut().for_each(|frames| frames.push((generator, base)));
        if !generator.header.effects.depend_on_order() {
            return Ok(());
        }
        for binding in bindings {
            self.spend(1 + binding.code.uses.len() as u64)?;
            if self.program.effects_of(&binding.code).depend_on_order() {
                self.fill(binding, base)?;
            }
        }
        Ok(())
    }

    /// The variable or field that waits at an address of the stack, and the name of its generator.
    fn waiting(&self, address: usize, frame: usize) -> Option<(&'c Binding, &'c str)> {
        let &(generator, base) = self.lazy_frames.iter().flatten().rev().find(|&&(_, base)| base == frame)?;
        let binding = [&generator.vars[..], generator.fields()].into_iter().find_map(|bindings| {
            bindings
                .binary_search_by_key(&address, |binding| base + binding.slot)
                .ok()
                .map(|at| &bindings[at])
        });
        binding
            .filter(|_| matches!(self.stack[address], Value::Unset))
            .zip(Some(generator.header.name.as_str()))
    }

    /// Fills the variable or field at an address of the stack, if one is waiting there.
    pub(crate) fn force(&mut self, address: usize, frame: usize) -> Evaluated<()> {
        let Some((binding, name)) = self.waiting(address, frame) else { return Ok(()) };
        self.deeper(name, None, |machine| machine.fill(binding, frame))
    }

    /// One value of a map that is still waiting, where that can be had without the others.
    pub(crate) fn force_part(
        &mut self,
        address: usize,
        frame: usize,
        key: &str,
    ) -> Evaluated<Option<Value<'c>>> {
        let Some((binding, name)) = self.waiting(address, frame).filter(|(binding, _)| !binding.is_text)
        else {
            return Ok(None);
        };
        self.spend(1 + binding.code.parts.len() as u64 / 16)?;
        self.deeper(name, None, |machine| {
            match (&binding.code.ops[..], binding.code.parts.iter().find(|part| part.key == key)) {
                ([Op::Load(Slot::Frame(other), _)], _) => {
                    machine.force_part(frame + *other as usize, frame, key)
                }
                (_, Some(part)) => machine.evaluate_part(&binding.code, part.ops.clone(), frame).map(Some),
                _ => Ok(None),
            }
        })
    }

    /// Forgets the generators whose frames started at or above an address, before something else takes their place.
    #[inline]
    pub(crate) fn forget_frames_from(&mut self, base: usize) {
        if let Some(frames) = &mut self.lazy_frames {
            frames.truncate(frames.partition_point(|&(_, other)| other < base));
        }
    }

    /// `value[key]`
    pub(crate) fn part_of(&self, value: &Value<'c>, key: &str) -> Evaluated<Value<'c>> {
        access::index(self.program, value, &key.into(), Missing::Fails)
    }

    /// What a path of keys leads to in one slot of a generator whose frame is open, and no more than that needs.
    pub(crate) fn slot_value(
        &mut self,
        generator: &'c Generator,
        slot: usize,
        path: &[String],
        moves: &[usize],
        base: usize,
    ) -> Evaluated<Value<'c>> {
        let (value, path) = self.deeper(&generator.header.name, generator.language, |machine| {
            moves.iter().try_for_each(|&index| machine.move_state(generator, index, base))?;
            machine.fill_lazily(
                generator,
                generator.bindings().take_while(|binding| binding.slot < slot),
                base,
            )?;
            if let Some((key, rest)) = path.split_first()
                && let Some(part) = machine.force_part(base + slot, base, key)?
            {
                return Ok((part, rest));
            }
            machine.force(base + slot, base).map(|()| (machine.stack[base + slot].clone(), path))
        })?;
        path.iter().try_fold(value, |value, key| self.part_of(&value, key))
    }
}
