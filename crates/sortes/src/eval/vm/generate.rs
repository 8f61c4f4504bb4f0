//! Draws generators: their state, variables and bodies.

use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::optimise::optimised;
use crate::outcome::{Step, StepKind};
use crate::program::code::{Bytecode, Frame};
use crate::program::generator::{Binding, Body, Generator, Spaces, Variant};
use crate::program::weights::Weights;
use crate::value::{SizeAndDepth, Value};

/// What a definition gave.
pub(crate) enum CallResult<'c> {
    /// A text, which is the output from this offset on.
    Text(usize),
    Value(Value<'c>),
}

/// Whether a generator's layout is printed. A caller that wants only its fields skips it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LayoutUse {
    Print,
    /// The caller wants only the layout, so the fields may be left out of the result.
    PrintOnly,
    Skip,
}

/// Which of a frame's slots a map of values may fill.
#[derive(Clone, Copy)]
pub(crate) enum Slots {
    Parameters,
    /// Also variables and fields, as `with` does.
    All,
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Makes room for a frame on the stack, and gives its address.
    #[inline]
    pub(crate) fn open_frame(&mut self, frame: &Frame) -> Evaluated<usize> {
        let base = self.stack.len();
        self.forget_frames_from(base);
        self.spend(frame.steps())?;
        self.add_slots(frame.size);
        Ok(base)
    }

    #[inline(always)]
    pub(super) fn add_slots(&mut self, count: usize) {
        if count > 0 {
            self.stack.extend((0..count).map(|_| Value::Unset));
        }
    }

    /// What to run for a generator whose frame was just opened, and holds what a variant says that it is given.
    #[inline]
    pub(crate) fn fastest(
        &mut self,
        generator: &'c Generator,
        variant: Option<&'c Variant>,
    ) -> &'c Generator {
        let Some(variant) = variant.filter(|_| self.optimises()) else { return generator };
        let copy = optimised(generator, variant, &self.program.limits);
        self.add_slots(copy.frame.size - generator.frame.size);
        copy
    }

    pub(crate) fn slot(&mut self, address: usize) -> &mut Value<'c> {
        &mut self.stack[address]
    }

    /// Fills the slots that the names of a map fit.
    pub(crate) fn give(
        &mut self,
        frame: &Frame,
        base: usize,
        given: &Value<'c>,
        slots: Slots,
    ) -> Evaluated<()> {
        for (name, value) in given.pairs() {
            self.spend(1)?;
            let Some(input) = frame.inputs.get(name) else { continue };
            let count = match slots {
                Slots::Parameters => usize::from(input.parameter.is_some()),
                Slots::All => usize::MAX,
            };
            for slot in input.given_slots().take(count) {
                self.stack[base + slot] = value.clone();
            }
        }
        Ok(())
    }

    /// One result of a generator whose frame is open and holds what it is given.
    #[inline]
    pub(crate) fn draw_generator(
        &mut self,
        generator: &'c Generator,
        base: usize,
        layout_use: LayoutUse,
    ) -> Evaluated<CallResult<'c>> {
        let start = self.out.len();
        self.run_generator(generator, base, layout_use)?;
        Ok(if generator.gives_text() { CallResult::Text(start) } else { CallResult::Value(self.pop()) })
    }

    /// The same, but a text is left in the output and anything else on the stack.
    #[inline(always)]
    pub(crate) fn run_generator(
        &mut self,
        generator: &'c Generator,
        base: usize,
        layout_use: LayoutUse,
    ) -> Evaluated<()> {
        self.use_footnote(generator.footnote);
        if self.trace.is_some() || self.deep_odds.is_some() {
            return self.run_watched(generator, base, layout_use);
        }
        self.deeper(&generator.header.name, generator.language, |machine| {
            machine.body(generator, base, layout_use)
        })
    }

    #[inline(never)]
    fn run_watched(&mut self, generator: &'c Generator, base: usize, layout_use: LayoutUse) -> Evaluated<()> {
        let name = &generator.header.name;
        let start = self.out.len();
        self.trace_open();
        self.deeper(name, generator.language, |machine| {
            machine.outside_deep_odds(|machine| machine.body(generator, base, layout_use))
        })?;
        let start = if generator.gives_text() { start } else { self.out.len() };
        self.trace_close(StepKind::Generator, name, &CallResult::Text(start));
        Ok(())
    }

    #[inline]
    fn body(&mut self, generator: &'c Generator, base: usize, layout_use: LayoutUse) -> Evaluated<()> {
        for index in 0..generator.state.len() {
            self.move_state(generator, index, base)?;
        }
        if self.lazy_frames.is_some() {
            self.fill_lazily(generator, generator.vars.iter(), base)?;
        } else if !generator.vars.is_empty() && self.optimises() {
            self.fill_quickly(&generator.vars, base)?;
        } else {
            generator.vars.iter().try_for_each(|variable| self.fill(variable, base))?;
        }
        match &generator.body {
            Body::Templates { templates, weights, filters, spaces } => {
                self.template(templates, weights, filters, *spaces, base)
            }
            Body::Fields { fields, layout } => {
                self.fields(fields, layout.as_ref().filter(|_| layout_use != LayoutUse::Skip), base)
            }
            Body::Map(map) => self.map(map, base).map(|map| self.stack.push(map)),
        }
    }

    /// Starts a value of the state, or moves it on.
    #[inline(never)]
    pub(crate) fn move_state(
        &mut self,
        generator: &'c Generator,
        index: usize,
        base: usize,
    ) -> Evaluated<()> {
        let value = &generator.state[index];
        let is_new = matches!(self.stack[base + index], Value::Unset);
        if is_new && let Some(text) = value.fixed_start() {
            self.stack[base + index] = Value::Str(text);
            return Ok(());
        }
        let Some(code) = (if is_new { Some(&value.start) } else { value.next.as_ref() }) else {
            return Ok(());
        };
        let text = self.evaluate(code, base).and_then(|made| self.finished(made))?;
        value.admit(&text.text()).map_err(|problem| code.place(problem, usize::MAX))?;
        self.stack[base + index] = text;
        Ok(())
    }

    /// Fills a variable or field, unless it was given or pinned.
    #[inline(never)]
    pub(crate) fn fill(&mut self, binding: &'c Binding, base: usize) -> Evaluated<()> {
        let (address, top) = (base + binding.slot, self.stack.len());
        if binding.is_secret && self.secrets.is_some() {
            return self.fill_secret(binding, base);
        }
        if !matches!(self.stack[address], Value::Unset) {
            return Ok(());
        }
        if self.trace.is_some() || binding.is_text {
            self.stack[address] = self.bound_value(binding, base)?;
        } else {
            self.run_above(&binding.code, 0..binding.code.ops.len(), base)?;
            self.stack.swap_remove(address);
            self.stack.truncate(top);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn bound_value(&mut self, binding: &'c Binding, base: usize) -> Evaluated<Value<'c>> {
        self.trace_open();
        let value = self.evaluate(&binding.code, base)?;
        let value = if binding.is_text { self.finished(value)? } else { value };
        if self.trace.is_some() {
            self.trace_close(StepKind::Variable, &binding.name, &CallResult::Value(value.clone()));
        }
        Ok(value)
    }

    #[inline]
    fn template(
        &mut self,
        all: &'c [Bytecode],
        weights: &Weights,
        filters: &'c [Bytecode],
        spaces: Spaces,
        base: usize,
    ) -> Evaluated<()> {
        let start = self.out.len();
        let index = self.chance.pick_any(weights)?;
        if self.trace.is_some() && all.len() > 1 {
            self.trace_template(index, all.len());
        }
        self.print_template(&all[index], spaces, base)?;
        if !filters.is_empty() {
            self.filter_from(start, filters, base)?;
        }
        Ok(())
    }

    /// Runs a template or a layout, and pays for its text.
    #[inline]
    pub(super) fn run_template(&mut self, code: &'c Bytecode, base: usize) -> Evaluated<()> {
        let start = self.out.len();
        self.run(code, base)?;
        self.spend_on((self.out.len() - start) as u64)
    }

    #[cold]
    fn trace_template(&mut self, index: usize, count: usize) {
        let step = Step::new(StepKind::Template, "template", &format!("{} of {count}", index + 1))
            .with_entry(Some(index));
        self.trace.iter_mut().for_each(|trace| trace.add(step.clone()));
    }

    #[inline(never)]
    fn filter_from(&mut self, start: usize, filters: &'c [Bytecode], base: usize) -> Evaluated<()> {
        let mut value = self.capture(start)?;
        for filter in filters {
            self.spend(1)?;
            value = self.transform(filter, base, value)?;
        }
        self.print(&value)
    }

    #[inline(never)]
    fn fields(&mut self, fields: &'c [Binding], layout: Option<&'c Bytecode>, base: usize) -> Evaluated<()> {
        for field in fields {
            self.fill(field, base)?;
        }
        if let Some(layout) = layout {
            let start = self.out.len();
            self.run_template(layout, base)?;
            self.out.truncate(start + self.out[start..].trim_end_matches('\n').len());
        }
        self.gather(fields, base).map(|map| self.stack.push(map))
    }

    fn gather(&mut self, fields: &'c [Binding], base: usize) -> Evaluated<Value<'c>> {
        self.record(fields.iter().map(|field| (field.name.as_str(), base + field.slot)))
    }

    /// A map of keys that all differ, each with the address of its value on the stack.
    pub(super) fn record(
        &mut self,
        keys: impl ExactSizeIterator<Item = (&'c str, usize)>,
    ) -> Evaluated<Value<'c>> {
        let mut pairs = Vec::with_capacity(keys.len() * 2);
        for (key, address) in keys {
            pairs.push(Value::Str(key));
            pairs.push(self.stack[address].clone());
        }
        self.built(Value::Map(SizeAndDepth::of(&pairs, &self.program.limits)?, pairs.into()))
    }
}
