//! Prints the templates that are phrases, which is what a long draw of a grammar spends its time on.

use super::slots::Bases;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::optimise::find_phrase;
use crate::program::code::Bytecode;
use crate::program::generator::{Body, Spaces};
use crate::program::phrase::{Call, Gap, Phrase};
use crate::text::{is_tidy, tidy_from};
use crate::value::Value;

/// Making a phrase reads whole lists, which only pays in a draw of more results than this.
const FEW_RESULTS: u64 = 16;

impl<'c, C: Chance> Machine<'c, C> {
    /// Prints a template of a generator.
    #[inline(always)]
    pub(super) fn print_template(
        &mut self,
        code: &'c Bytecode,
        spaces: Spaces,
        base: usize,
    ) -> Evaluated<()> {
        let is_word = |slot: &usize| {
            self.stack[base + slot].as_str().is_some_and(|text| !text.is_empty() && is_tidy(text))
        };
        if self.optimises()
            && let Some(phrase) = self.phrase(code)
            && phrase.reads.iter().all(is_word)
        {
            return self.print_phrase(phrase, code, spaces, base);
        }
        self.interpret_template(code, spaces, base)
    }

    #[inline(never)]
    fn interpret_template(&mut self, code: &'c Bytecode, spaces: Spaces, base: usize) -> Evaluated<()> {
        let start = self.out.len();
        self.run_template(code, base)?;
        match spaces {
            Spaces::Tidied => self.tidy_output(start),
            Spaces::Kept => Ok(()),
        }
    }

    #[inline(always)]
    fn phrase(&self, code: &'c Bytecode) -> Option<&'c Phrase> {
        let phrase = match code.phrase.get() {
            Some(known) => known.as_deref()?,
            None if self.results > FEW_RESULTS => self.new_phrase(code)?,
            None => return None,
        };
        phrase.language.is_none_or(|language| language == self.language).then_some(phrase)
    }

    #[cold]
    fn new_phrase(&self, code: &'c Bytecode) -> Option<&'c Phrase> {
        let inflect =
            |forms, entry| Some(self.filtered(forms, entry, forms.language).ok()?.text().into_owned());
        code.phrase.get_or_init(|| find_phrase(code, self.program, &inflect).map(Box::new)).as_deref()
    }

    #[inline(never)]
    fn print_phrase(
        &mut self,
        phrase: &'c Phrase,
        code: &'c Bytecode,
        spaces: Spaces,
        base: usize,
    ) -> Evaluated<()> {
        let place = |problem| code.place(problem, usize::MAX);
        let start = self.out.len();
        let mut steps = phrase.steps;
        let mut is_tidy = phrase.is_tidy;
        phrase.opening.append_to(&mut self.out);
        for piece in &phrase.pieces {
            match &piece.gap {
                Gap::Pick(words) => {
                    let (text, cost) = &words.texts[self.chance.pick_any(&words.weights)?];
                    self.use_footnote(words.footnote);
                    text.append_to(&mut self.out);
                    steps += cost;
                }
                Gap::Variable(slot) => {
                    self.out.push_str(self.stack[base + slot].as_str().unwrap_or_default());
                    self.check_output().map_err(place)?;
                }
                Gap::Recall(ops) => {
                    let bases = Bases { frame: base, locals: self.stack.len() };
                    self.compute(code, &code.ops[..ops.end], bases, ops.start)?;
                }
                Gap::Call(call) => {
                    let before = self.out.len();
                    self.print_call(call, base).map_err(|problem| code.place(problem, call.op))?;
                    is_tidy &= self.out.len() > before;
                }
            }
            piece.then.append_to(&mut self.out);
        }
        self.spend(steps).and_then(|()| self.check_output()).map_err(place)?;
        self.spend_on((self.out.len() - start) as u64)?;
        if !is_tidy && spaces == Spaces::Tidied {
            tidy_from(&mut self.out, start);
        }
        Ok(())
    }

    /// The arguments are known to be fit for a phrase, since they were for that of the caller.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print_call(&mut self, call: &Call, caller: usize) -> Evaluated<()> {
        let generator = &self.program.generators[call.generator];
        let Body::Templates { templates, weights, spaces, .. } = &generator.body else { return Ok(()) };
        let base = self.stack.len();
        self.spend(generator.frame.steps())?;
        for slot in &call.arguments {
            match self.stack[caller + slot] {
                Value::Str(text) => self.push(|| Value::Str(text)),
                ref other => self.stack.push(other.clone()),
            }
        }
        self.use_footnote(generator.footnote);
        self.deeper(&generator.header.name, generator.language, |machine| {
            let code = &templates[machine.chance.pick_any(weights)?];
            match machine.phrase(code) {
                Some(phrase) => machine.print_phrase(phrase, code, *spaces, base),
                None => machine.interpret_template(code, *spaces, base),
            }
        })?;
        self.clear_stack_from(base);
        Ok(())
    }
}
