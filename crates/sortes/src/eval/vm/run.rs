//! Runs the instructions of one template.

use std::ops::Range;
use std::rc::Rc;

use super::access;
use super::slots::Bases;
use crate::diagnostic::{Evaluated, limit_errors};
use crate::eval::chance::Chance;
use crate::eval::library::filters::{self, Input};
use crate::eval::{BYTES_A_STEP, Machine};
use crate::program::code::{Bytecode, Missing, OPS_A_STEP, Op, Slot, Test};
use crate::program::filters::Filter;
use crate::syntax::template::ast::Binary;
use crate::text::pad_from;
use crate::value::number::whole_arithmetic;
use crate::value::{SizeAndDepth, Value, operators};

impl<'c, C: Chance> Machine<'c, C> {
    /// Runs code that prints.
    #[inline]
    pub(crate) fn run(&mut self, code: &'c Bytecode, frame: usize) -> Evaluated<()> {
        let locals = self.stack.len();
        self.run_above(code, 0..code.ops.len(), frame)?;
        self.clear_stack_from(locals);
        Ok(())
    }

    /// Runs code that leaves a value.
    #[inline]
    pub(crate) fn evaluate(&mut self, code: &'c Bytecode, frame: usize) -> Evaluated<Value<'c>> {
        self.evaluate_part(code, 0..code.ops.len(), frame)
    }

    #[inline]
    pub(crate) fn evaluate_part(
        &mut self,
        code: &'c Bytecode,
        ops: Range<usize>,
        frame: usize,
    ) -> Evaluated<Value<'c>> {
        let locals = self.stack.len();
        self.run_above(code, ops, frame)?;
        let value = self.pop();
        self.clear_stack_from(locals);
        Ok(value)
    }

    /// Runs code that takes a value and leaves another.
    pub(crate) fn transform(
        &mut self,
        code: &'c Bytecode,
        frame: usize,
        value: Value<'c>,
    ) -> Evaluated<Value<'c>> {
        self.stack.push(value);
        self.run_above(code, 0..code.ops.len(), frame)?;
        Ok(self.pop())
    }

    /// Runs some instructions with their local variables on top of the stack.
    ///
    /// Only the instructions that draw other definitions recurse, so only this small function is on the stack then.
    pub(crate) fn run_above(
        &mut self,
        code: &'c Bytecode,
        part: Range<usize>,
        frame: usize,
    ) -> Evaluated<()> {
        let (ops, locals) = (&code.ops[..part.end], self.stack.len());
        let (bases, mut next) = (Bases { frame, locals }, part.start);
        self.add_slots(code.locals);
        self.spend((part.len() / OPS_A_STEP) as u64).map_err(|problem| code.place(problem, usize::MAX))?;
        if self.secrets.is_some() {
            return self.run_guarded(code, ops, bases, next);
        }
        while let Some(op) = ops.get(next) {
            let at = next;
            next += 1;
            let done = match op {
                Op::Text(text) => self.write(text),
                Op::PrintPick(list) => self.print_pick(*list),
                Op::PrintFilteredPick(forms) => self.print_filtered_pick(forms),
                Op::Generate { site, prints } => self.generate(*site, *prints),
                Op::Pick(site) => self.pick(site),
                Op::Cached(cached) => self.run_cached(cached, frame),
                Op::Follow(target, document_id) => self.follow_inline(target.as_deref(), *document_id),
                _ => {
                    next = self.compute(code, ops, bases, at)?;
                    continue;
                }
            };
            if let Err(problem) = done {
                return Err(code.place(problem, at));
            }
        }
        Ok(())
    }

    /// Runs instructions up to the next one that draws from a definition, and gives its index.
    #[inline(never)]
    pub(crate) fn compute(
        &mut self,
        code: &'c Bytecode,
        ops: &'c [Op],
        bases: Bases,
        mut at: usize,
    ) -> Evaluated<usize> {
        while let Some(op) = ops.get(at) {
            match self.execute(op, code, bases, at + 1) {
                Ok(next) if next == at => break,
                Ok(next) => at = next,
                Err(problem) => return Err(code.place(problem, at)),
            }
        }
        Ok(at)
    }

    /// Gives the index of the instruction to run next: `next`, the target of a jump, or its own when it draws.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute(&mut self, op: &'c Op, code: &Bytecode, bases: Bases, next: usize) -> Evaluated<usize> {
        match op {
            Op::PrintPick(_)
            | Op::PrintFilteredPick(_)
            | Op::Generate { .. }
            | Op::Pick(_)
            | Op::Cached(_)
            | Op::Follow(..) => {
                return Ok(next - 1);
            }
            Op::Text(text) => self.write(text)?,
            Op::Print => {
                let value = self.pop();
                self.print(&value)?;
            }
            Op::Mark => {
                let start = self.out.len() as i64;
                self.push(|| Value::Int(start));
            }
            Op::Pad(side, width) => {
                let start = self.pop_mark();
                pad_from(&mut self.out, start, *side, *width as usize);
                self.spend_on((self.out.len() - start) as u64).and_then(|()| self.check_output())?;
            }
            Op::Constant(literal) => self.push(|| Value::literal(literal)),
            Op::Load(slot, missing) => return self.load(bases, *slot, *missing, code, next),
            Op::LoadEither(local, outer, missing) => {
                let is_set = !matches!(self.stack[bases.of(Slot::Local(*local))], Value::Unset);
                let slot = if is_set { Slot::Local(*local) } else { Slot::Frame(*outer) };
                return self.load_slowly(bases, slot, *missing, code, next);
            }
            Op::Binary(operator) => {
                let right = self.pop();
                self.binary(*operator, &right)?;
            }
            Op::BinaryWith(operator, right) => self.binary(*operator, &Value::literal(right))?,
            Op::Filter(filter) => self.filter(filter)?,
            Op::Jump(target) => return Ok(*target),
            Op::JumpUnless(target) => {
                let holds = self.stack.last().is_some_and(Value::is_true);
                self.discard();
                return Ok(if holds { next } else { *target });
            }
            Op::JumpKeeping(keep, target) => {
                if self.stack.last().is_some_and(|value| operators::keeps(*keep, value)) {
                    return Ok(*target);
                }
                self.discard();
            }
            Op::Loop(first, empty) => return Ok(if self.start_loop(bases, *first) { next } else { *empty }),
            // A loop with nothing in it jumps to its own end, which `compute` takes for a draw: `run_above` comes back.
            Op::Repeat(first, start) => {
                self.spend(1 + ((next - start) / OPS_A_STEP) as u64)?;
                return Ok(if self.next_turn(bases, *first) { *start } else { next });
            }
            Op::Roll(Some(dice)) => {
                let total = self.total(dice)?;
                self.push(|| Value::Int(total));
            }
            Op::Sequence(count) => self.collect(*count, Value::Sequence)?,
            Op::Map { pairs: count, has_distinct_keys: true } => self.collect(count * 2, Value::Map)?,
            Op::Attribute(name, missing) => self.attribute(name, *missing)?,
            _ => self.execute_rare(op, bases)?,
        }
        Ok(next)
    }

    /// Applies an operator to the top of the stack and a right operand.
    #[inline]
    fn binary(&mut self, operator: Binary, right: &Value<'c>) -> Evaluated<()> {
        if let (Some(Value::Int(left)), Value::Int(right)) = (self.stack.last_mut(), right)
            && let Some(result) = whole_arithmetic(operator, *left, *right)
        {
            *left = result;
            return Ok(());
        }
        self.any_binary(operator, right)
    }

    #[inline(never)]
    fn any_binary(&mut self, operator: Binary, right: &Value<'c>) -> Evaluated<()> {
        let Some(left) = self.stack.last_mut() else { return Ok(()) };
        let result = operators::binary(operator, left, right, &self.program.limits)?;
        let bytes = left.bytes() + right.bytes() + result.bytes();
        let items = if let Value::Sequence(_, items) = &result { items.len() as u64 } else { 0 };
        *left = result;
        self.spend(bytes / BYTES_A_STEP + items)
    }

    fn filter(&mut self, filter: &Filter) -> Evaluated<()> {
        let start = self.stack.len() - filter.parameters.len() - 1;
        let value = &self.stack[start];
        let arguments = &self.stack[start + 1..];
        let result = filters::apply(
            filter,
            &Input { value, arguments, program: self.program, language: self.language },
        )?;
        self.finish_call(start, result, filter.steps)
    }

    fn attribute(&mut self, name: &str, missing: Missing) -> Evaluated<()> {
        let of = self.pop();
        let part = self.read_from(&of, access::attribute(self.program, &of, name, missing)?)?;
        self.stack.push(part);
        Ok(())
    }

    /// Turns the top of the stack into a sequence or a map.
    fn collect(
        &mut self,
        count: usize,
        make: fn(SizeAndDepth, Rc<[Value<'c>]>) -> Value<'c>,
    ) -> Evaluated<()> {
        let start = self.stack.len() - count;
        let size = SizeAndDepth::of(&self.stack[start..], &self.program.limits)?;
        let items = self.stack.drain(start..).collect();
        self.push(|| make(size, items));
        self.spend(count as u64)
    }

    fn execute_rare(&mut self, op: &'c Op, bases: Bases) -> Evaluated<()> {
        let program = self.program;
        let value = match op {
            Op::Capture => {
                let start = self.pop_mark();
                self.capture(start)?
            }
            Op::Store(slot) => {
                self.stack.swap_remove(bases.of(*slot));
                return Ok(());
            }
            Op::LoopInfo(first, info) => self.loop_info(bases, *first, *info),
            Op::LoadState(names, first) => {
                let values = &self.stack[bases.of(Slot::Frame(*first))..];
                let pairs = names.iter().zip(values).filter(|(_, value)| !matches!(value, Value::Unset));
                let state = Value::map(
                    pairs.map(|(name, value)| (Value::Str(name), value.clone())),
                    &program.limits,
                )?;
                self.spend(names.len() as u64).map(|()| state)?
            }
            Op::Drop(local, outer) => {
                outer.map(|outer| self.force(bases.of(Slot::Frame(outer)), bases.frame)).transpose()?;
                if outer.is_none_or(|outer| matches!(self.stack[bases.of(Slot::Frame(outer))], Value::Unset))
                {
                    self.stack[bases.of(Slot::Local(*local))] = Value::Unset;
                }
                return Ok(());
            }
            Op::BeginSecret | Op::EndSecret => return Ok(()),
            Op::Pop => {
                self.pop();
                return Ok(());
            }
            Op::Tag(name, missing) => {
                let of = self.pop();
                self.read_from(&of, access::tag(program, &of, name, *missing)?)?
            }
            Op::Index(missing) => {
                let key = self.pop();
                let of = self.pop();
                self.spend_on(key.bytes())?;
                self.read_from(&of, access::index(program, &of, &key, *missing)?)?
            }
            Op::Map { pairs: count, .. } => {
                let start = self.stack.len() - count * 2;
                let pairs =
                    self.stack[start..].chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone()));
                let map = Value::map(pairs, &program.limits)?;
                return self.finish_call(start, map, 1);
            }
            Op::Record(keys) => {
                let start = self.stack.len() - keys.len();
                let map = self.record(keys.iter().map(|key| &**key).zip(start..self.stack.len()))?;
                self.stack.truncate(start);
                map
            }
            Op::Unary(operator) => operators::unary(*operator, &self.pop())?,
            Op::Truth => Value::Bool(self.pop().is_true()),
            Op::Function(function, count) => {
                let start = self.stack.len() - count;
                let result = operators::function(*function, &self.stack[start..], &program.limits)?;
                return self.finish_call(start, result, 1);
            }
            Op::Test(test) => {
                let other =
                    if matches!(test, Test::DivisibleBy | Test::SameAs) { self.pop() } else { Value::Null };
                self.spend_on(other.bytes())?;
                Value::Bool(operators::test(*test, &self.pop(), &other)?)
            }
            _ => self.call_function(op)?,
        };
        self.stack.push(value);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn pop_mark(&mut self) -> usize {
        let start =
            if let Some(Value::Int(start)) = self.stack.last() { *start as usize } else { self.out.len() };
        self.discard();
        start
    }

    /// Puts a call's result in the place of its arguments, which start at an address, and pays for the work on both.
    /// Each item that it built costs a step, which bounds the memory of a result.
    #[inline(always)]
    fn finish_call(&mut self, start: usize, result: Value<'c>, weight: u64) -> Evaluated<()> {
        let given = self.stack[start..].iter().map(Value::bytes).sum::<u64>();
        let made = result.bytes();
        let items = if let Value::Sequence(_, items) | Value::Map(_, items) = &result {
            items.len() as u64
        } else {
            0
        };
        self.stack.truncate(start);
        self.stack.push(result);
        limit_errors::check_bytes(made, &self.program.limits)?;
        self.spend(weight + weight * (given + made) / BYTES_A_STEP + items)
    }
}
