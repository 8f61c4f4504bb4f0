//! Runs the commonest shapes of code without the loop over instructions. Only a machine that optimises comes here.

use super::generate::LayoutUse;
use super::run::OPS_A_STEP;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::optimise::phrase;
use crate::program::code::{Bytecode, Op, PickFilter, Slot};
use crate::program::generator::{Binding, Body};
use crate::program::phrase::{Gap, Phrase};
use crate::text::{Spacing, tidy_from};
use crate::value::Value;

impl<'c, C: Chance> Machine<'c, C> {
    /// Fills the variables that were not given.
    #[inline(never)]
    pub(super) fn fill_quickly(&mut self, variables: &'c [Binding], base: usize) -> Evaluated<()> {
        for variable in variables {
            if matches!(self.stack[base + variable.slot], Value::Unset) {
                let value = self.quick_value(variable, base)?;
                self.stack[base + variable.slot] = value;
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
            [Op::Pick(site)] if matches!(site.filter, PickFilter::None) => self.picked(site),
            [Op::Load(Slot::Frame(slot), _)]
                if !matches!(self.stack[base + *slot as usize], Value::Unset) =>
            {
                Ok(self.stack[base + *slot as usize].clone())
            }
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

    /// Prints a template, and says what is known of the text.
    #[inline(always)]
    pub(super) fn print_template(&mut self, code: &'c Bytecode, base: usize) -> Evaluated<Spacing> {
        if self.optimises
            && let Some(phrase) = phrase(code, self.program)
            && phrase.reads.iter().all(|slot| !matches!(self.stack[base + slot], Value::Unset))
        {
            return self.print_phrase(phrase, code, base);
        }
        self.run(code, base).map(|()| Spacing::Unknown)
    }

    #[inline(never)]
    fn print_phrase(&mut self, phrase: &'c Phrase, code: &Bytecode, base: usize) -> Evaluated<Spacing> {
        let place = |problem| code.place(problem, usize::MAX);
        self.spend((code.ops.len() / OPS_A_STEP) as u64).map_err(place)?;
        let mut is_tidy = phrase.is_tidy;
        phrase.opening.append_to(&mut self.out);
        for piece in &phrase.pieces {
            let printed = match &piece.gap {
                Gap::Pick(list) => self.print_pick(&self.program.lists[*list]),
                Gap::FilteredPick(forms) => self.print_filtered_pick(forms),
                Gap::Variable(slot) => self.print_variable(base + slot),
                Gap::Call { generator, variant, arguments } => {
                    self.print_call(*generator, *variant, arguments, base)
                }
            };
            is_tidy &= printed.map_err(|problem| code.place(problem, piece.op))? == Spacing::Tidy;
            piece.then.append_to(&mut self.out);
        }
        self.check_output().map_err(place)?;
        Ok(if is_tidy { Spacing::Tidy } else { Spacing::Unknown })
    }

    #[inline]
    fn print_variable(&mut self, address: usize) -> Evaluated<Spacing> {
        let Some(text) = self.stack[address].as_str() else {
            return self.print(&self.stack[address].clone()).map(|()| Spacing::Unknown);
        };
        self.out.push_str(text);
        self.check_output().map(|()| Spacing::of(text))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_call(
        &mut self,
        generator: usize,
        variant: Option<usize>,
        arguments: &[(usize, usize)],
        caller: usize,
    ) -> Evaluated<Spacing> {
        let generator = &self.program.generators[generator];
        let start = self.out.len();
        let base = self.open_frame(&generator.frame)?;
        for &(from, to) in arguments {
            self.stack[base + to] = self.stack[caller + from].clone();
        }
        let fastest = self.fastest(generator, variant.map(|index| &generator.variants[index]));
        self.run_generator(fastest, base, LayoutUse::Skip)?;
        self.stack.truncate(base);
        let tidies = matches!(&generator.body, Body::Templates { keep_spaces: false, filters, .. } if filters.is_empty());
        Ok(if tidies && self.out.len() > start { Spacing::Tidy } else { Spacing::Unknown })
    }
}
