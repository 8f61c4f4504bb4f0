//! Compiles one scalar of a document into code.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;

use super::Compiler;
use super::scope::Scope;
use crate::definition::{Lookup, Text};
use crate::diagnostic::{Diagnostic, Span};
use crate::program::code::{Arguments, Bytecode, CallSite, Missing, Op, Origin, Slot, Use};
use crate::sorting::SharedSort;
use crate::syntax::template::ast::{Expression, Kind, Literal, Statement, Step};
use crate::syntax::template::{SyntaxError, is_plain, parse_expression, parse_template};
use crate::text::tidied;

/// Finding a place in a long scalar reads it from its start, so later problems get the whole scalar as their place.
const PLACES_FOUND: usize = 100;

pub(super) struct Emitter<'a, 'c> {
    pub compiler: &'a mut Compiler<'c>,
    pub scope: &'a mut Scope,
    /// The language of the filters, when it does not depend on the caller.
    pub language: Option<usize>,
    pub code: Bytecode,
    /// The local slot of each name that a `set` tag gives a value.
    pub locals: HashMap<String, u32>,
    /// Those that are certainly set here.
    pub set: HashSet<String>,
    /// The names that `set` tags gave a value so far, each with whether it was the first time in its block.
    pub set_order: Vec<(String, bool)>,
    /// Those that may be set here, in the order of their first tags.
    pub maybe_set: IndexSet<String>,
    pub loops: Vec<LoopNames>,
    places_found: usize,
}

pub(super) struct LoopNames {
    pub first_slot: u32,
    pub key: Option<String>,
    pub item: String,
}

impl<'c> Compiler<'c> {
    fn emitter<'a>(
        &'a mut self,
        text: &Text,
        scope: &'a mut Scope,
        language: Option<usize>,
    ) -> Emitter<'a, 'c> {
        let origin = Arc::new(Origin { source: self.document().source.clone(), text: text.clone() });
        Emitter {
            compiler: self,
            scope,
            language,
            code: Bytecode { origin, ..Bytecode::default() },
            locals: HashMap::new(),
            set: HashSet::new(),
            set_order: Vec::new(),
            maybe_set: IndexSet::new(),
            loops: Vec::new(),
            places_found: 0,
        }
    }

    /// Code that prints a template.
    pub(super) fn printed(
        &mut self,
        template: &Text,
        scope: &mut Scope,
        language: Option<usize>,
    ) -> Bytecode {
        let mut emitter = self.emitter(template, scope, language);
        let statements = emitter.parse(parse_template).unwrap_or_default();
        emitter.template(&statements);
        emitter.finish()
    }

    /// Code that leaves a value, whose text is the template's.
    pub(super) fn text_value(
        &mut self,
        template: &Text,
        scope: &mut Scope,
        language: Option<usize>,
    ) -> Bytecode {
        let mut emitter = self.emitter(template, scope, language);
        let whole = 0..template.len();
        if is_plain(template) {
            emitter.push(Op::Constant(Literal::Text(tidied(template).into())), &whole);
            return emitter.finish();
        }
        match &emitter.parse(parse_template).unwrap_or_default()[..] {
            [Statement::Print(value, _)] => emitter.expression(value),
            statements => {
                emitter.push(Op::Mark, &whole);
                emitter.template(statements);
                emitter.push(Op::Capture, &whole);
            }
        }
        emitter.finish()
    }

    /// Code that leaves the value of an expression, and the lists whose entry that may be.
    pub(super) fn value(
        &mut self,
        text: &Text,
        scope: &mut Scope,
        language: Option<usize>,
    ) -> (Bytecode, Vec<usize>) {
        let mut emitter = self.emitter(text, scope, language);
        let mut lists = Vec::new();
        if let Some(expression) = emitter.parse(parse_expression) {
            emitter.expression(&expression);
            emitter.entry_lists(&expression, &mut lists);
            let draws = |op: &Op| matches!(op, Op::Roll(_) | Op::Between | Op::Choose | Op::Follow(..));
            let code = &mut emitter.code;
            if !matches!(*expression.kind, Kind::Map(_))
                || !code.uses.is_empty()
                || code.ops.iter().any(draws)
            {
                code.parts.clear();
            }
            lists.shared_sort();
            lists.dedup();
        }
        (emitter.finish(), lists)
    }

    /// Code for `{generate: NAME, count: N}`.
    pub(super) fn generated(
        &mut self,
        name: &Text,
        count: Option<&Text>,
        scope: &mut Scope,
        is_cell: bool,
    ) -> Bytecode {
        let count = count.and_then(|count| self.dice(count));
        let mut emitter = self.emitter(name, scope, None);
        let whole = 0..name.len();
        let has_count = count.is_some();
        let callee = emitter.definition(name, Lookup::Generate, &whole);
        match count {
            Some(dice) if dice.has_dice() => emitter.push(Op::Roll(Some(Box::new(dice))), &whole),
            Some(number) => emitter.push(Op::Constant(Literal::Int(number.bounds().0.unwrap_or(0))), &whole),
            None => {}
        }
        let arguments =
            if is_cell { emitter.offer_everything(&whole) } else { Arguments::Named(Vec::new(), Vec::new()) };
        let site = CallSite {
            callee,
            has_count,
            arguments,
            variant: None,
            document_id: emitter.compiler.document_id,
            span: name.span,
        };
        emitter.call_site(site, false, &whole);
        emitter.finish()
    }

    /// Code that takes a value from the top of the stack and leaves it filtered. The filter may have arguments.
    pub(super) fn whole_text_filter(&mut self, filter: &Text, scope: &mut Scope) -> Bytecode {
        let mut emitter = self.emitter(filter, scope, None);
        if let Some(call) = emitter.parse(crate::syntax::template::parse_filter) {
            emitter.filter(&call);
        }
        emitter.finish()
    }
}

impl Emitter<'_, '_> {
    fn parse<T>(&mut self, parse: fn(&str, u32) -> Result<T, SyntaxError>) -> Option<T> {
        let parsed = parse(&self.code.origin.text, self.compiler.settings.limits.nesting);
        parsed.map_err(|error| self.report(error.problem, &error.span)).ok()
    }

    fn finish(mut self) -> Bytecode {
        self.code.reads.shared_sort();
        self.code.reads.dedup();
        self.code.uses.shared_sort();
        self.code.uses.dedup();
        self.code
    }

    pub fn locate(&mut self, span: &Range<usize>) -> Option<Span> {
        self.places_found += 1;
        if self.places_found > PLACES_FOUND {
            self.code.origin.text.span
        } else {
            self.code.origin.locate(span.clone())
        }
    }

    pub fn report(&mut self, problem: Diagnostic, span: &Range<usize>) {
        let span = self.locate(span);
        self.compiler.report(problem, span);
    }

    /// A warning that only a check reports.
    pub fn find(&mut self, problem: Diagnostic, span: &Range<usize>) {
        let span = self.locate(span);
        self.compiler.check_diagnostics.push(problem.at(&self.code.origin.source, span));
    }

    pub fn push(&mut self, op: Op, span: &Range<usize>) {
        self.code.ops.push(op);
        self.code.spans.push(span.clone().into());
    }

    /// Adds a jump whose target `land` sets later.
    pub fn jump(&mut self, op: Op, span: &Range<usize>) -> usize {
        self.push(op, span);
        self.code.ops.len() - 1
    }

    /// Makes a jump lead to the next instruction.
    pub fn land(&mut self, jump: usize) {
        let here = self.code.ops.len();
        if let Some(target) = self.code.ops[jump].target() {
            *target = here;
        }
    }

    pub fn load_frame(&mut self, slot: usize, missing: Missing, span: &Range<usize>) {
        self.code.reads.push(slot);
        self.push(Op::Load(Slot::Frame(slot as u32), missing), span);
    }

    /// Pushes a map of all that a cell sees.
    fn offer_everything(&mut self, span: &Range<usize>) -> Arguments {
        let everything = self.scope.everything();
        for (name, slot) in &everything {
            self.push(Op::Constant(Literal::Text(name.as_str().into())), span);
            self.load_frame(*slot, Missing::IsUnset, span);
        }
        self.push(Op::Map { pairs: everything.len(), has_distinct_keys: true }, span);
        Arguments::Offered
    }

    pub fn uses(&mut self, used: Use) {
        self.code.uses.push(used);
    }

    fn entry_lists(&self, expression: &Expression, lists: &mut Vec<usize>) {
        match &*expression.kind {
            Kind::Variable(name) => lists.extend(self.scope.entry_of(name)),
            Kind::Function(call) if call.name == "pick" => {
                let name = call.arguments.first().and_then(|argument| argument.value.as_name());
                lists.extend(name.and_then(|name| self.compiler.list_named(&name)));
            }
            Kind::Conditional(branches, last) => {
                let values = branches.iter().map(|(condition, value)| value.as_ref().unwrap_or(condition));
                values.chain([last]).for_each(|value| self.entry_lists(value, lists));
            }
            Kind::Chain(first, steps) if steps.iter().all(selects) => {
                self.entry_lists(first, lists);
                for step in steps {
                    if let Step::Coalesce(other) = step {
                        self.entry_lists(other, lists);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Whether a step gives its input, or an item of it.
fn selects(step: &Step) -> bool {
    match step {
        Step::Index(index) => matches!(index.as_literal(), Some(Literal::Int(_))),
        Step::Filter(call) => ["first", "last", "default"].contains(&call.name.as_str()),
        step => matches!(step, Step::Coalesce(_)),
    }
}
