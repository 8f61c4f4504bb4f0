//! `generate`: calls between definitions, and counts of different results.

use super::generate::{CallResult, LayoutUse, Slots};
use super::repeats::Seen;
use crate::definition::Lookup;
use crate::diagnostic::{Code, Diagnostic, Evaluated, limit_errors};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::Id;
use crate::program::code::{Arguments, CallSite};
use crate::program::generator::Generator;
use crate::program::names::DocumentId;
use crate::value::Value;

impl<'c, C: Chance> Machine<'c, C> {
    /// The `generate` function.
    #[inline(never)]
    pub(crate) fn generate(&mut self, site: usize, prints: bool) -> Evaluated<()> {
        let site = &self.program.calls[site];
        let arguments =
            self.stack.len() - if let Arguments::Named(names, _) = &site.arguments { names.len() } else { 1 };
        if let (Some(Id::Generator(index)), Arguments::Named(_, slots), false, true) =
            (site.callee, &site.arguments, site.has_count, prints)
            && let generator = &self.program.generators[index]
            && generator.gives_text()
        {
            let base = self.open_call(generator, slots, arguments)?;
            let generator = self.fastest(generator, site.variant.map(|index| &generator.variants[index]));
            self.run_generator(generator, base, LayoutUse::Skip)?;
            self.stack.truncate(arguments);
            return Ok(());
        }
        self.generate_value(site, arguments, prints)
    }

    /// A call that does more than print the text of a known generator.
    #[inline(never)]
    fn generate_value(&mut self, site: &'c CallSite, arguments: usize, prints: bool) -> Evaluated<()> {
        let made = match site.callee.filter(|_| !site.has_count) {
            Some(callee) => self.call(callee, site, arguments),
            None => self.generate_computed(site, arguments),
        }?;
        self.stack.truncate(arguments - usize::from(site.has_count) - usize::from(site.callee.is_none()));
        match made {
            CallResult::Text(_) if prints => Ok(()),
            made => self.deliver(made, prints),
        }
    }

    fn deliver(&mut self, made: CallResult<'c>, prints: bool) -> Evaluated<()> {
        let value = self.value_of(made)?;
        if prints {
            return self.print(&value);
        }
        self.stack.push(value);
        Ok(())
    }

    pub(crate) fn value_of(&mut self, made: CallResult<'c>) -> Evaluated<Value<'c>> {
        match made {
            CallResult::Text(start) => self.capture(start),
            CallResult::Value(value) => Ok(value),
        }
    }

    /// A call whose name is computed, or that has a count.
    #[inline(never)]
    fn generate_computed(&mut self, site: &'c CallSite, arguments: usize) -> Evaluated<CallResult<'c>> {
        let callee = site.callee.map_or_else(
            || self.callee_at(arguments - usize::from(site.has_count) - 1, site.document_id),
            Ok,
        )?;
        if !site.has_count {
            return self.call(callee, site, arguments);
        }
        let count = self.stack[arguments - 1].whole_number()?;
        if let Id::List(list) = callee
            && self.program.lists[list].is_plain()
        {
            return self.different_entries(list, count.max(0) as u64).map(CallResult::Value);
        }
        if count > 1 {
            self.chance.repeat_until("a count of different results")?;
        }
        let mut results = Vec::new();
        let mut seen = Seen::default();
        let mut bytes = 0;
        while (results.len() as i64) < count && !seen.gives_up() {
            let before = self.checkpoint();
            let made = self.call(callee, site, arguments)?;
            if let Some(result) = self.keep_if_new(made, &mut seen, before)? {
                bytes += result.bytes() + 8;
                limit_errors::check_bytes(bytes, &self.program.limits)?;
                results.push(result);
            }
        }
        self.is_short |= (results.len() as i64) < count;
        Value::sequence(results, &self.program.limits).map(CallResult::Value)
    }

    fn callee_at(&mut self, address: usize, document_id: DocumentId) -> Evaluated<Id> {
        self.spend(1 + self.stack[address].bytes() / 8)?;
        self.program.names.require(&self.stack[address].text(), Lookup::Generate, document_id)
    }

    /// One result of a call whose arguments are on the stack from an address on.
    #[inline]
    fn call(&mut self, callee: Id, site: &'c CallSite, arguments: usize) -> Evaluated<CallResult<'c>> {
        let (Id::Generator(index), Arguments::Named(_, slots), Some(_)) =
            (callee, &site.arguments, site.callee)
        else {
            return self.call_by_names(callee, site, arguments);
        };
        let generator = &self.program.generators[index];
        let base = self.open_call(generator, slots, arguments)?;
        let generator = self.fastest(generator, site.variant.map(|index| &generator.variants[index]));
        let made = self.draw_generator(generator, base, LayoutUse::Skip);
        self.clear_stack_from(base);
        made
    }

    /// Opens a generator's frame, and copies each argument to its slot.
    #[inline(always)]
    fn open_call(
        &mut self,
        generator: &Generator,
        slots: &[(usize, usize)],
        arguments: usize,
    ) -> Evaluated<usize> {
        let base = self.open_frame(&generator.frame)?;
        for &(argument, slot) in slots {
            self.stack[base + slot] = self.stack[arguments + argument].clone();
        }
        Ok(base)
    }

    #[inline(never)]
    fn call_by_names(
        &mut self,
        callee: Id,
        site: &'c CallSite,
        arguments: usize,
    ) -> Evaluated<CallResult<'c>> {
        let given = self.given(site, arguments)?;
        match callee {
            Id::List(list) => self.roll_inline(list, &given),
            Id::Generator(index) => {
                let slots =
                    if matches!(site.arguments, Arguments::Offered) { Slots::Parameters } else { Slots::All };
                self.call_with(index, &given, slots, LayoutUse::Skip)
            }
        }
    }

    fn given(&self, site: &'c CallSite, arguments: usize) -> Evaluated<Value<'c>> {
        match (&site.arguments, &self.stack[arguments..]) {
            (Arguments::Named(names, _), values) => Value::map(
                names.iter().map(|name| Value::Str(name)).zip(values.iter().cloned()),
                &self.program.limits,
            ),
            (_, [other, ..]) if !matches!(other, Value::Map(..)) && !other.is_empty() => {
                Err(Diagnostic::error(
                    Code::BadArgument,
                    format!("`with` takes a map, not {}", other.described()),
                )
                .with_hint("write with: {name: value}"))
            }
            (_, values) => Ok(values.first().cloned().unwrap_or_default()),
        }
    }

    /// One result of a generator that is given a map.
    pub(crate) fn call_with(
        &mut self,
        index: usize,
        given: &Value<'c>,
        slots: Slots,
        layout_use: LayoutUse,
    ) -> Evaluated<CallResult<'c>> {
        let generator = &self.program.generators[index];
        let base = self.open_frame(&generator.frame)?;
        self.give(&generator.frame, base, given, slots)?;
        let made = self.draw_generator(generator, base, layout_use);
        self.stack.truncate(base);
        made
    }
}
