//! Fills variables whose code has one of the commonest shapes, without the loop over instructions. Only a machine that
//! optimises comes here.

use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::code::{Bytecode, OPS_A_STEP, Op, Slot};
use crate::program::generator::Binding;
use crate::syntax::template::ast::Literal;
use crate::text::tidy_from;
use crate::value::Value;
use crate::value::number::whole_arithmetic;

impl<'c, C: Chance> Machine<'c, C> {
    /// Fills the variables that were not given.
    #[inline(never)]
    pub(super) fn fill_quickly(&mut self, variables: &'c [Binding], base: usize) -> Evaluated<()> {
        for variable in variables {
            if matches!(self.stack[base + variable.slot], Value::Unset) {
                let value = self.quick_value(variable, base)?;
                std::mem::replace(&mut self.stack[base + variable.slot], value).release();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn quick_value(&mut self, variable: &'c Binding, base: usize) -> Evaluated<Value<'c>> {
        let code = &variable.code;
        let value = match &code.ops[..] {
            [Op::Cached(cached)] => self.cached_value(cached, base),
            [Op::Roll(Some(dice))] => self.total(dice).map(Value::Int),
            [Op::Pick(site)] if let Some(list) = site.plain_list(self.program) => {
                self.pick_plain(list).map(Value::Entry)
            }
            [Op::Load(Slot::Frame(slot), _), rest @ ..] => match (&self.stack[base + *slot as usize], rest) {
                (Value::Unset, _) => self.evaluate(code, base),
                (value, []) => Ok(value.clone()),
                (&Value::Int(number), _)
                    if code.ops.len() < OPS_A_STEP
                        && let Some(result) = arithmetic(number, rest) =>
                {
                    Ok(Value::Int(result))
                }
                _ => self.evaluate(code, base),
            },
            [Op::Mark, .., Op::Capture] if variable.is_text => return self.tidy_text_of(code, base),
            _ => self.evaluate(code, base),
        };
        let value = value.map_err(|problem| code.place(problem, 0))?;
        if variable.is_text { self.finished(value) } else { Ok(value) }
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
