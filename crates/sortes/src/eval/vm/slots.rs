//! The variables of the running code, those of its loops among them.

use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::code::{Bytecode, LoopInfo, LoopSlot, Missing, Op, Slot};
use crate::value::Value;

/// Looking a key up in a map of up to this many keys and values costs no step.
const SMALL_MAP: usize = 30;

/// Where the slots of the running code start on the stack.
#[derive(Clone, Copy)]
pub(crate) struct Bases {
    pub frame: usize,
    pub locals: usize,
}

impl Bases {
    #[inline]
    pub fn of(self, slot: Slot) -> usize {
        match slot {
            Slot::Frame(index) => self.frame + index as usize,
            Slot::Local(index) => self.locals + index as usize,
        }
    }

    fn of_loop(self, first: u32, slot: LoopSlot) -> usize {
        self.locals + first as usize + slot as usize
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Pushes a variable, and gives the index of the instruction to run next.
    ///
    /// It also does the `.key`s and the printing that follow, to spare copies of what they pass through.
    #[inline(always)]
    pub(crate) fn load(
        &mut self,
        bases: Bases,
        slot: Slot,
        missing: Missing,
        code: &Bytecode,
        mut next: usize,
    ) -> Evaluated<usize> {
        let mut value = &self.stack[bases.of(slot)];
        if let Value::Unset = value {
            return self.load_slowly(bases, slot, missing, code, next);
        }
        while let Some(Op::Attribute(key, missing)) = code.ops.get(next) {
            value = match value {
                Value::Map(_, pairs) if pairs.len() <= SMALL_MAP => match value.get(key) {
                    Some(inner) => inner,
                    None => break,
                },
                Value::Unset | Value::Null | Value::Str(_) if *missing == Missing::IsUnset => &Value::Unset,
                _ => break,
            };
            next += 1;
        }
        if let Some(Op::Print) = code.ops.get(next)
            && !value.is_iterable()
        {
            value.write(&mut self.out);
            return self.check_output().map(|()| next + 1);
        }
        match *value {
            Value::Int(number) => self.push(|| Value::Int(number)),
            Value::Str(text) => self.push(|| Value::Str(text)),
            Value::Unset => self.push(|| Value::Unset),
            _ => self.stack.push(value.clone()),
        }
        Ok(next)
    }

    /// The same for a variable that may not be filled.
    #[inline(never)]
    pub(crate) fn load_slowly(
        &mut self,
        bases: Bases,
        slot: Slot,
        missing: Missing,
        code: &Bytecode,
        next: usize,
    ) -> Evaluated<usize> {
        let address = bases.of(slot);
        if let Some(Op::Attribute(key, _)) = code.ops.get(next)
            && let Some(part) = self.force_part(address, bases.frame, key)?
        {
            self.stack.push(part);
            return Ok(next + 1);
        }
        self.force(address, bases.frame)?;
        let value = match (&self.stack[address], missing) {
            (Value::Unset, Missing::Fails) => return Err(unset(code, next - 1)),
            (Value::Unset, Missing::IsNull) => Value::Null,
            (value, _) => value.clone(),
        };
        self.stack.push(value);
        Ok(next)
    }

    /// Starts a loop over the top of the stack, unless that has nothing to go over.
    #[inline]
    pub(crate) fn start_loop(&mut self, bases: Bases, first: u32) -> bool {
        self.stack.swap_remove(bases.of_loop(first, LoopSlot::Over));
        self.start_turn(bases, first, 0)
    }

    #[inline]
    pub(crate) fn next_turn(&mut self, bases: Bases, first: u32) -> bool {
        self.start_turn(bases, first, self.turn(bases, first) + 1)
    }

    fn turn(&self, bases: Bases, first: u32) -> usize {
        if let Value::Int(turn) = self.stack[bases.of_loop(first, LoopSlot::Turn)] {
            turn as usize
        } else {
            0
        }
    }

    /// Sets a loop's variables for a turn, unless it has no such turn.
    #[inline]
    fn start_turn(&mut self, bases: Bases, first: u32, turn: usize) -> bool {
        let (key, item) = match &self.stack[bases.of_loop(first, LoopSlot::Over)] {
            Value::Sequence(_, items) if turn < items.len() => (Value::Int(turn as i64), items[turn].clone()),
            Value::Map(_, pairs) if turn * 2 < pairs.len() => {
                (pairs[turn * 2].clone(), pairs[turn * 2 + 1].clone())
            }
            _ => return false,
        };
        self.stack[bases.of_loop(first, LoopSlot::Turn)] = Value::Int(turn as i64);
        self.stack[bases.of_loop(first, LoopSlot::Key)] = key;
        self.stack[bases.of_loop(first, LoopSlot::Item)] = item;
        true
    }

    pub(crate) fn loop_info(&self, bases: Bases, first: u32, info: LoopInfo) -> Value<'c> {
        let length = self.stack[bases.of_loop(first, LoopSlot::Over)].items().len() as i64;
        let turn = self.turn(bases, first) as i64;
        match info {
            LoopInfo::Index0 => Value::Int(turn),
            LoopInfo::Index => Value::Int(turn + 1),
            LoopInfo::ReverseIndex0 => Value::Int(length - turn - 1),
            LoopInfo::ReverseIndex => Value::Int(length - turn),
            LoopInfo::First => Value::Bool(turn == 0),
            LoopInfo::Last => Value::Bool(turn + 1 == length),
            LoopInfo::Length => Value::Int(length),
        }
    }
}

#[cold]
fn unset(code: &Bytecode, at: usize) -> Diagnostic {
    let name = code.origin.text.get(code.spans[at].range()).unwrap_or_default().trim();
    Diagnostic::error(Code::UnknownVariable, format!("the variable \"{name}\" has no value")).with_hint(format!(
        "define it under `vars`, pass it by `with`, pin it (--pin {name}=…), or write `{name}|default('…')`"
    ))
}
