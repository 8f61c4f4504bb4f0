//! Fills variables whose code has one of the commonest shapes, without the loop over instructions. Only a machine that
//! optimises comes here.

use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::code::{Bytecode, OPS_A_STEP, Op, Slot};
use crate::program::generator::Binding;
use crate::syntax::template::ast::Literal;
use crate::text::{is_tidy, tidy_from};
use crate::value::Value;
use crate::value::number::whole_arithmetic;

impl<'c, C: Chance> Machine<'c, C> {
    /// Fills the variables that were not given.
    #[inline(never)]
    pub(super) fn fill_quickly(&mut self, variables: &'c [Binding], base: usize) -> Evaluated<()> {
        for variable in variables {
            let address = base + variable.slot;
            if matches!(self.stack[address], Value::Unset) {
                self.fill_one(variable, address, base).map_err(|problem| variable.code.place(problem, 0))?;
            }
        }
        Ok(())
    }

    /// Each case writes to the slot itself. A value that is handed on is copied in halves that do not match the way it
    /// was written, which stalls the processor.
    #[inline(always)]
    fn fill_one(&mut self, variable: &'c Binding, address: usize, base: usize) -> Evaluated<()> {
        let code = &variable.code;
        match &code.ops[..] {
            [Op::Cached(cached)] => self.put_cached(cached, base, address)?,
            [Op::Roll(Some(dice))] => {
                let total = self.total(dice)?;
                self.put(address, Value::Int(total));
            }
            [Op::Pick(site)] if let Some(list) = site.plain_list(self.program) => {
                let entry = self.pick_plain(list)?;
                self.put(address, Value::Entry(entry));
            }
            [Op::Load(Slot::Frame(slot), _)]
                if let Value::Entry(entry) = self.stack[base + *slot as usize] =>
            {
                self.put(address, Value::Entry(entry));
            }
            [Op::Load(Slot::Frame(slot), _), operations @ ..]
                if let Value::Int(number) = self.stack[base + *slot as usize]
                    && code.ops.len() < OPS_A_STEP
                    && let Some(result) = arithmetic(number, operations) =>
            {
                self.put(address, Value::Int(result));
            }
            [Op::Mark, .., Op::Capture] if variable.is_text => {
                return self.tidy_text_of(code, base).map(|text| self.put(address, text));
            }
            _ => self.evaluate(code, base).map(|value| self.put(address, value))?,
        }
        if variable.is_text { self.finish_slot(address) } else { Ok(()) }
    }

    /// Turns the value in a slot into its finished text.
    #[inline(always)]
    fn finish_slot(&mut self, address: usize) -> Evaluated<()> {
        match self.stack[address] {
            Value::Entry(entry) if is_tidy(&entry.text) => {
                self.put(address, Value::Str(&entry.text));
                self.spend_on(entry.text.len() as u64)
            }
            Value::Str(text) if is_tidy(text) => self.spend_on(text.len() as u64),
            _ => {
                let value = std::mem::take(&mut self.stack[address]);
                self.finished(value).map(|text| self.put(address, text))
            }
        }
    }

    /// Tidies a text while it is still in the output, so that it is copied once.
    #[inline(never)]
    fn tidy_text_of(&mut self, code: &'c Bytecode, base: usize) -> Evaluated<Value<'c>> {
        let start = self.out.len();
        let top = self.stack.len();
        self.run_above(code, 1..code.ops.len() - 1, base)?;
        self.stack.truncate(top);
        self.spend_on((self.out.len() - start) as u64)?;
        tidy_from(&mut self.out, start);
        self.capture(start)
    }
}

/// What a few operations with literals make of a whole number, if that is one too.
#[inline(always)]
fn arithmetic(mut number: i64, operations: &[Op]) -> Option<i64> {
    for op in operations {
        let Op::BinaryWith(operator, right) = op else { return None };
        let Literal::Int(right) = **right else { return None };
        number = whole_arithmetic(*operator, number, right)?;
    }
    Some(number)
}
