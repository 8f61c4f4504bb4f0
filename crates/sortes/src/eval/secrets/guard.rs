//! Runs a template for players, one instruction at a time, so that none of them works on a stand-in.

use super::{Audience, has_secret_entry, has_stand_in};
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::vm::slots::Bases;
use crate::program::code::{Arguments, Bytecode, OPS_A_STEP, Op, PickFilter, PickSite, Test};
use crate::program::filters::FilterKind;
use crate::syntax::template::ast::Binary;
use crate::text::pad_from;
use crate::value::Value;

/// An instruction in its template.
#[derive(Clone, Copy)]
struct Place<'c> {
    code: &'c Bytecode,
    ops: &'c [Op],
    bases: Bases,
    at: usize,
    /// How many secrets were open when the template began.
    outer_secrets: usize,
}

impl<'c, C: Chance> Machine<'c, C> {
    #[cold]
    #[inline(never)]
    pub(crate) fn run_guarded(
        &mut self,
        code: &'c Bytecode,
        ops: &'c [Op],
        bases: Bases,
        at: usize,
    ) -> Evaluated<()> {
        let mut place = Place { code, ops, bases, at, outer_secrets: self.open_secrets() };
        while let Some(op) = ops.get(place.at) {
            // As in `run_above`, only the instructions that recurse are on the stack while they do.
            let next = match op {
                Op::Generate { site, prints } => self.guarded_generate(*site).and_then(|()| {
                    if *prints { self.guarded_print() } else { Ok(()) }.map(|()| place.at + 1)
                }),
                Op::Pick(site) => self.guarded_pick(site).map(|()| place.at + 1),
                Op::Follow(target, document_id) => {
                    // The last operand, the text for a missing target, is only passed on.
                    let start = self.stack.len() - 2 - usize::from(target.is_none());
                    let is_secret = self.reveal(start..self.stack.len() - 1)?;
                    let secret = self.begin_secret_if(is_secret, 0);
                    let done = self.follow_inline(target.as_deref(), *document_id);
                    self.end_secret(secret, &mut []);
                    done.and_then(|()| if is_secret { self.conceal_top() } else { Ok(()) })
                        .map(|()| place.at + 1)
                }
                _ => self.guarded_step(op, place),
            };
            place.at = next.map_err(|problem| code.place(problem, place.at))?;
        }
        Ok(())
    }

    fn open_secrets(&self) -> usize {
        self.secrets.as_ref().map_or(0, |secrets| secrets.open.len())
    }

    /// Runs the instruction as any draw does, and gives the index of the next.
    fn unguarded(&mut self, place: Place<'c>) -> Evaluated<usize> {
        self.compute(place.code, &place.ops[..=place.at], place.bases, place.at)
    }

    /// Puts whole values at these addresses of the stack, and says whether any was secret.
    fn reveal(&mut self, addresses: std::ops::Range<usize>) -> Evaluated<bool> {
        let mut is_secret = false;
        for address in addresses {
            if has_stand_in(&self.stack[address]) {
                self.stack[address] = self.whole(&self.stack[address])?;
                self.spend_on(self.stack[address].bytes())?;
                is_secret = true;
            }
        }
        Ok(is_secret)
    }

    fn conceal_top(&mut self) -> Evaluated<()> {
        let value = self.pop();
        self.concealed(&value).map(|value| self.stack.push(value))
    }

    /// A secret may choose what is picked without making that secret, as an item's nature chooses its look.
    #[inline(never)]
    fn guarded_pick(&mut self, site: &'c PickSite) -> Evaluated<()> {
        let tags = match &site.filter {
            PickFilter::None => 0,
            PickFilter::Tags { names, .. } => names.len(),
            PickFilter::Computed => 1,
        };
        let others =
            [site.list.is_none(), site.has_count, site.has_not].into_iter().filter(|&is_there| is_there);
        let start = self.stack.len() - tags - others.count();
        let has_secret_name = site.list.is_none() && has_stand_in(&self.stack[start]);
        self.reveal(start..self.stack.len())?;
        let steps = self.traced();
        self.pick(site)?;
        if has_secret_name {
            self.forget_steps_from(steps);
        }
        self.guard_drawn(steps)
    }

    /// The arguments go to the generator as they are.
    #[inline(never)]
    fn guarded_generate(&mut self, index: usize) -> Evaluated<()> {
        let site = &self.program.calls[index];
        let end =
            self.stack.len() - if let Arguments::Named(names, _) = &site.arguments { names.len() } else { 1 };
        let start = end - usize::from(site.has_count) - usize::from(site.callee.is_none());
        let has_secret_name = site.callee.is_none() && has_stand_in(&self.stack[start]);
        self.reveal(start..end)?;
        if matches!(site.arguments, Arguments::Computed) {
            self.open_top()?;
        }
        let steps = self.traced();
        self.generate(index, false)?;
        if has_secret_name {
            self.forget_steps_from(steps);
        }
        self.guard_drawn(steps)
    }

    fn traced(&self) -> usize {
        self.trace.as_ref().map_or(0, crate::eval::Trace::len)
    }

    fn forget_steps_from(&mut self, steps: usize) {
        self.trace.iter_mut().for_each(|trace| trace.truncate(steps));
    }

    /// Conceals the secret entries on top of the stack, and forgets the steps that picked them.
    #[inline(never)]
    fn guard_drawn(&mut self, steps: usize) -> Evaluated<()> {
        let drawn = self.pop();
        if has_secret_entry(&drawn) {
            self.forget_steps_from(steps);
        }
        self.guarded_entries(drawn).map(|drawn| self.stack.push(drawn))
    }

    /// A sequence or a map is printed without the commas and the keys of its secret items.
    #[inline(never)]
    fn guarded_print(&mut self) -> Evaluated<()> {
        let mut value = self.pop();
        if value.is_iterable() && has_stand_in(&value) {
            value = self.rewritten(&value, &|_| ())?;
        }
        self.print(&value)
    }

    #[inline(never)]
    fn guarded_step(&mut self, op: &'c Op, place: Place<'c>) -> Evaluated<usize> {
        let (next, top) = (place.at + 1, self.stack.len());
        match op {
            Op::PrintPick(list) => self.print_pick(*list)?,
            Op::PrintFilteredPick(forms) => self.print_filtered_pick(forms)?,
            Op::Print => self.guarded_print()?,
            Op::Pad(side, width) => {
                let start = self.pop_mark();
                self.rewrite_output(start, &|text| pad_from(text, 0, *side, *width as usize))?;
                self.spend_on((self.out.len() - start) as u64)?;
            }
            Op::BeginSecret => _ = self.begin_secret_if(true, 0),
            Op::EndSecret => self.end_passage()?,
            // `compute` would run on from the start of the loop.
            Op::Repeat(first, start) => {
                self.spend(1 + ((next - start) / OPS_A_STEP) as u64)?;
                return Ok(if self.next_turn(place.bases, *first) { *start } else { next });
            }
            Op::JumpUnless(_) | Op::JumpKeeping(..) if !self.stack[top - 1].is_iterable() => {
                return self.decide(place);
            }
            Op::Loop(..) => {
                self.open_top()?;
                self.conceal_keys()?;
                return self.unguarded(place);
            }
            Op::Store(_) if self.open_secrets() > place.outer_secrets => {
                return self.conceal_top().and_then(|()| self.unguarded(place));
            }
            Op::Remember => {
                self.reveal(top - 2..top - 1)?;
                if self.open_secrets() > 0 {
                    self.conceal_top()?;
                }
                return self.unguarded(place);
            }
            _ => return self.guarded_operation(op, place),
        }
        Ok(next)
    }

    fn end_passage(&mut self) -> Evaluated<()> {
        let Some(start) = self.close_secret() else { return Ok(()) };
        let passage = self.out.split_off(start.output);
        let stand_in = self.concealed(&passage.into())?;
        self.print(&stand_in)
    }

    /// Jumps by the whole value. Where that is kept, its stand-in is.
    fn decide(&mut self, place: Place<'c>) -> Evaluated<usize> {
        let top = self.stack.len() - 1;
        let condition = self.stack[top].clone();
        self.reveal(top..top + 1)?;
        let next = self.unguarded(place)?;
        if let Some(kept) = self.stack.get_mut(top) {
            *kept = condition;
        }
        Ok(next)
    }

    /// Turns a secret sequence or map on top of the stack into a plain one of secret items.
    ///
    /// The two forms of a wrapped or split text differ in length, and their items are paired in order.
    fn open_top(&mut self) -> Evaluated<()> {
        let held =
            self.secrets.as_ref().zip(self.stack.last()).and_then(|(secrets, top)| secrets.behind(top));
        let Some((whole, shown)) =
            held.map(|held| (held.whole.clone(), held.shown.clone().unwrap_or_default()))
        else {
            return Ok(());
        };
        self.discard();
        self.spend(whole.items().len() as u64)?;
        let mut opened = Vec::new();
        let mut shown_items = shown.items();
        for item in whole.items().filter(|_| matches!(whole, Value::Sequence(..))) {
            opened.push(self.stand_in(item.clone(), shown_items.next().cloned())?);
        }
        for (key, item) in whole.pairs() {
            opened.extend([key.into(), self.stand_in(item.clone(), shown.get(key).cloned())?]);
        }
        self.stack.push(match whole {
            Value::Sequence(size, _) => Value::Sequence(size, opened.into()),
            Value::Map(size, _) => Value::Map(size, opened.into()),
            other => other,
        });
        Ok(())
    }

    /// A loop may print the keys of the map on top of the stack. That of a secret value is secret too.
    fn conceal_keys(&mut self) -> Evaluated<()> {
        let Some(Value::Map(size, pairs)) = self.stack.last().cloned() else { return Ok(()) };
        let mut pairs = pairs.to_vec();
        self.spend(pairs.len() as u64 / 16)?;
        for pair in pairs.chunks_exact_mut(2) {
            let held = self.secrets.as_ref().and_then(|secrets| secrets.behind(&pair[1]));
            if held.is_some_and(|held| held.shown.is_none()) {
                pair[0] = self.concealed(&pair[0])?;
            }
        }
        self.discard();
        self.stack.push(Value::Map(size, pairs.into()));
        Ok(())
    }

    /// An instruction that takes values and gives one. Given a secret, it runs once for each audience.
    fn guarded_operation(&mut self, op: &'c Op, place: Place<'c>) -> Evaluated<usize> {
        let start = self.stack.len() - operand_count(op);
        let reads_secret_column = self.reads_secret_column(op, &self.stack[start..])?;
        if !reads_secret_column && !self.looks_into_secret(op, &self.stack[start..]) {
            return self.unguarded(place);
        }
        let operands = self.stack[start..].to_vec();
        self.reveal(start..self.stack.len())?;
        let secret = self.begin_secret_if(true, 0);
        let next = self.unguarded(place)?;
        self.end_secret(secret, &mut []);
        // `recall` may give a stand-in.
        let result = self.pop();
        let whole = self.whole(&result)?;
        let shown = if reads_secret_column { None } else { self.run_for_players(op, place, &operands)? };
        self.stand_in(whole, shown).map(|value| self.stack.push(value))?;
        Ok(next)
    }

    /// What an instruction gives for the players' form of its operands: nothing, if it lacks one or fails.
    fn run_for_players(
        &mut self,
        op: &Op,
        place: Place<'c>,
        operands: &[Value<'c>],
    ) -> Evaluated<Option<Value<'c>>> {
        let draws = matches!(op, Op::Roll(_) | Op::Between | Op::Choose | Op::Recall | Op::Forget);
        let mut shown = Vec::new();
        for operand in operands {
            let joined = matches!(op, Op::Binary(Binary::Concatenate)).then_some(Value::Str(""));
            shown.push(self.value_for(Audience::Players, operand)?.or(joined));
        }
        let is_impossible = draws || matches!(op, Op::Map { .. });
        let Some(shown) = shown.into_iter().collect::<Option<Vec<_>>>().filter(|_| !is_impossible) else {
            return Ok(None);
        };
        let (start, budget) = (self.stack.len(), self.budget.clone());
        self.stack.extend(shown);
        let result = self.unguarded(place).ok().map(|_| self.pop());
        self.stack.truncate(start);
        self.budget = budget;
        Ok(result)
    }

    /// An instruction that only moves the items of a sequence or map can move their stand-ins.
    fn looks_into_secret(&self, op: &Op, operands: &[Value<'c>]) -> bool {
        let (Some(first), Some(secrets)) = (operands.first(), &self.secrets) else { return false };
        let is_secret_itself = |value: &Value<'c>| !value.is_iterable() && has_stand_in(value);
        match op {
            Op::Map { .. } => operands.iter().step_by(2).any(has_stand_in),
            Op::Attribute(..) | Op::Tag(..) => secrets.behind(first).is_some(),
            Op::Index(_) => secrets.behind(first).is_some() || has_stand_in(&operands[1]),
            Op::Choose => is_secret_itself(first) || has_stand_in(&operands[1]),
            Op::Filter(filter) if only_moves_items(filter.kind) => operands.iter().any(is_secret_itself),
            _ => operands.iter().any(has_stand_in),
        }
    }

    fn reads_secret_column(&self, op: &Op, operands: &[Value<'c>]) -> Evaluated<bool> {
        let (of, name) = match (op, operands) {
            (Op::Attribute(name, _), [of]) if !of.is_iterable() => (of, Value::Str(name)),
            (Op::Index(_), [of, key]) if !of.is_iterable() => (of, self.whole(key)?),
            _ => return Ok(false),
        };
        let entry = self.revealed(of)?.entry();
        Ok(entry.is_some_and(|entry| entry.details().secret_fields.iter().any(|field| *field == name.text())))
    }
}

fn only_moves_items(filter: FilterKind) -> bool {
    use FilterKind::{First, Last, Merge, Reverse, Slice};
    matches!(filter, First | Last | Merge | Reverse | Slice)
}

/// How many values an instruction looks into. One that only moves or prints values counts as looking into none.
fn operand_count(op: &Op) -> usize {
    match op {
        Op::Filter(filter) => filter.parameters.len() + 1,
        Op::Function(_, count) => *count,
        Op::Map { pairs, .. } => pairs * 2,
        Op::Test(Test::DivisibleBy | Test::SameAs) => 2,
        Op::Binary(_) | Op::Index(_) | Op::Between | Op::Choose | Op::Counter => 2,
        Op::Unary(_) | Op::Truth | Op::Test(_) | Op::Attribute(..) | Op::Tag(..) => 1,
        Op::Roll(None) | Op::Recall | Op::Forget => 1,
        _ => 0,
    }
}
