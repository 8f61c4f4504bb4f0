//! Compiles text, tags and what `{{ }}` prints.

use std::sync::{Arc, OnceLock};

use super::emit::{Emitter, LoopNames};
use super::signature::arrange;
use crate::program::code::{FilteredPickCache, LoopSlot, Op, Slot, Use};
use crate::program::{Id, filters};
use crate::syntax::template::ast::{Binary, Call, Expression, Kind, Literal, Loop, Statement, Step};
use crate::text::Side;

/// How many filtered texts a catalog keeps room for.
const FORM_ENTRIES: usize = 1 << 20;
/// A wider `pad_` filter goes the long way, which checks its size first.
const WIDEST_PAD: i64 = 1_000;
/// So many paddings of one value are done in place; the compiler recurses once for each.
const MOST_PADS: usize = 2;

impl Emitter<'_, '_> {
    pub fn template(&mut self, statements: &[Statement]) {
        self.declare_locals(statements);
        self.statements(statements);
    }

    /// Done first, because in a loop a variable can be read above the tag that sets it.
    fn declare_locals(&mut self, statements: &[Statement]) {
        for statement in statements {
            if let Statement::Set(name, _) | Statement::SetBlock(name, _) = statement
                && !self.locals.contains_key(name)
            {
                self.locals.insert(name.clone(), self.code.locals as u32);
                self.code.locals += 1;
                self.scope.note_local(name);
            }
            match statement {
                Statement::SetBlock(_, body) | Statement::Apply(_, body) | Statement::Secret(body) => {
                    self.declare_locals(body)
                }
                Statement::If(branches, otherwise) => {
                    branches
                        .iter()
                        .map(|(_, body)| body)
                        .chain([otherwise])
                        .for_each(|body| self.declare_locals(body));
                }
                Statement::For(turns) => {
                    [&turns.body, &turns.otherwise].iter().for_each(|body| self.declare_locals(body))
                }
                _ => {}
            }
        }
    }

    fn statements(&mut self, statements: &[Statement]) {
        let nowhere = 0..0;
        for statement in statements {
            match statement {
                Statement::Text(text) => self.push(Op::Text(text.as_str().into()), &nowhere),
                Statement::Print(value, _) => self.print(value),
                Statement::Set(name, value) => {
                    self.expression(value);
                    self.store(name);
                }
                Statement::SetBlock(name, body) => {
                    self.captured(body);
                    self.store(name);
                }
                Statement::If(branches, otherwise) => self.branches(branches, otherwise),
                Statement::For(turns) => self.repetition(turns),
                Statement::Apply(filters, body) => {
                    self.captured(body);
                    filters.iter().for_each(|call| self.filter(call));
                    self.push(Op::Print, &nowhere);
                }
                Statement::Secret(body) => {
                    self.uses(Use::Secret);
                    self.push(Op::BeginSecret, &nowhere);
                    self.statements(body);
                    self.push(Op::EndSecret, &nowhere);
                }
                Statement::Do(value) => {
                    self.expression(value);
                    self.push(Op::Pop, &value.span);
                }
            }
        }
    }

    /// Statements that may not run, so that what they set is not certain after them.
    fn block(&mut self, statements: &[Statement]) {
        let before = self.set_order.len();
        self.statements(statements);
        for (name, is_first) in &mut self.set_order[before..] {
            if std::mem::take(is_first) {
                self.set.remove(name);
            }
        }
    }

    fn captured(&mut self, body: &[Statement]) {
        self.push(Op::Mark, &(0..0));
        self.statements(body);
        self.push(Op::Capture, &(0..0));
    }

    fn store(&mut self, name: &str) {
        let slot = self.loop_variable(name).unwrap_or_else(|| {
            self.set_order.push((name.to_owned(), self.set.insert(name.to_owned())));
            self.maybe_set.insert(name.to_owned());
            self.locals[name]
        });
        self.push(Op::Store(Slot::Local(slot)), &(0..0));
    }

    pub fn loop_variable(&self, name: &str) -> Option<u32> {
        self.loops.iter().rev().find_map(|names| {
            let key = (names.key.as_deref() == Some(name)).then_some(LoopSlot::Key);
            Some(names.first_slot + (names.item == name).then_some(LoopSlot::Item).or(key)? as u32)
        })
    }

    fn branches(&mut self, branches: &[(Expression, Vec<Statement>)], otherwise: &[Statement]) {
        let mut ends = Vec::new();
        for (condition, body) in branches {
            let skip = self.condition(condition);
            self.block(body);
            ends.push(self.jump(Op::Jump(0), &condition.span));
            self.land(skip);
        }
        self.block(otherwise);
        ends.into_iter().for_each(|end| self.land(end));
    }

    fn repetition(&mut self, turns: &Loop) {
        let span = &turns.over.span;
        let first_slot = self.code.locals as u32;
        self.code.locals += LoopSlot::Count as usize;
        self.expression(&turns.over);
        let empty = self.jump(Op::Loop(first_slot, 0), span);
        self.scope.note_local(&turns.item);
        let set_before = self.maybe_set.len();
        self.loops.push(LoopNames { first_slot, key: turns.key.clone(), item: turns.item.clone() });
        self.block(&turns.body);
        self.loops.pop();
        self.push(Op::Repeat(first_slot, empty + 1), span);
        // As in Twig, a variable that was first set inside the loop ends with it.
        for name in self.maybe_set.split_off(set_before) {
            self.push(Op::Drop(self.locals[&name], self.scope.slot(&name).map(|slot| slot as u32)), span);
        }
        let end = (!turns.otherwise.is_empty()).then(|| self.jump(Op::Jump(0), span));
        self.land(empty);
        self.block(&turns.otherwise);
        end.into_iter().for_each(|end| self.land(end));
    }

    /// Prints a value, where it can without building it first.
    fn print(&mut self, value: &Expression) {
        match &*value.kind {
            Kind::Chain(first, steps) => self.print_chain(first, steps, MOST_PADS),
            Kind::Literal(Literal::Text(text)) if text.is_empty() => {}
            Kind::Literal(Literal::Text(text)) => self.push(Op::Text(text.clone()), &value.span),
            Kind::Conditional(branches, last) if branches.iter().all(|(_, value)| value.is_some()) => {
                let mut ends = Vec::new();
                for (condition, value) in branches {
                    let skip = self.condition(condition);
                    value.iter().for_each(|value| self.print(value));
                    ends.push(self.jump(Op::Jump(0), &condition.span));
                    self.land(skip);
                }
                self.print(last);
                ends.into_iter().for_each(|end| self.land(end));
            }
            Kind::Function(call) if call.name == "generate" => self.generate(call, true),
            _ => match self.plain_pick(value) {
                Some(list) => self.push(Op::PrintPick(list), &value.span),
                None => {
                    self.expression(value);
                    self.push(Op::Print, &value.span);
                }
            },
        }
    }

    fn print_chain(&mut self, first: &Expression, steps: &[Step], pads_left: usize) {
        let joined = steps
            .iter()
            .rev()
            .take_while(|step| matches!(step, Step::Binary(Binary::Concatenate, _)))
            .count();
        let (steps, joined) = steps.split_at(steps.len() - joined);
        if steps.is_empty() {
            self.print(first);
        } else if let [before @ .., Step::Filter(call)] = steps
            && let Some((side, width)) = padding(call).filter(|_| pads_left > 0)
        {
            self.push(Op::Mark, &call.span);
            self.print_chain(first, before, pads_left - 1);
            self.push(Op::Pad(side, width), &call.span);
        } else if let Some(forms) = self.forms(first, steps) {
            self.push(Op::PrintFilteredPick(forms), &first.span);
        } else {
            self.chain(first, steps, crate::program::code::Missing::Fails);
            self.push(Op::Print, &first.span);
        }
        for step in joined {
            if let Step::Binary(_, next) = step {
                self.print(next);
            }
        }
    }

    /// The list of a `pick` that has only a literal name, when that list is plain and holds no secret.
    fn plain_pick(&mut self, value: &Expression) -> Option<usize> {
        let Kind::Function(call) = &*value.kind else { return None };
        let [argument] = &call.arguments[..] else { return None };
        let name = argument.value.as_name().filter(|_| call.name == "pick" && argument.name.is_none())?;
        let program = &self.compiler.program;
        let is_fit =
            |&list: &usize| program.lists[list].is_plain() && !program.lists[list].has_secret_entries;
        let list = self.compiler.list_named(&name).filter(is_fit)?;
        self.uses(Use::Definition(Id::List(list)));
        Some(list)
    }

    /// For a pick that only goes through case and grammar filters, the place where their results are kept.
    fn forms(&mut self, first: &Expression, steps: &[Step]) -> Option<Arc<FilteredPickCache>> {
        let with_literals = |step: &Step| {
            let Step::Filter(call) = step else { return None };
            let filter = filters::named(&call.name).filter(|filter| filter.is_word_form)?;
            let literal =
                |value: Option<&Expression>| value.map_or(Some(Literal::Null), |v| v.as_literal().cloned());
            let arguments = arrange(call, filter.parameters, filter.required).ok()?;
            filters::check_literals(filter, &arguments).ok()?;
            Some((filter, arguments.into_iter().map(literal).collect::<Option<Vec<_>>>()?))
        };
        let filters = steps
            .iter()
            .map(with_literals)
            .collect::<Option<Vec<_>>>()
            .filter(|filters| filters.len() <= 8)?;
        let list = self.plain_pick(first)?;
        let language = self.language.unwrap_or(0);
        let names: Vec<_> = filters.iter().map(|(filter, arguments)| (filter.name(), arguments)).collect();
        let key = format!("{list} {language} {names:?}");
        let compiler = &mut *self.compiler;
        if !compiler.forms.contains_key(&key) {
            compiler.form_entries += compiler.program.lists[list].entries.len();
        }
        // Past the room that there is, the texts are still made the same way, but not kept.
        let (texts, words) = if compiler.form_entries > FORM_ENTRIES {
            (OnceLock::from(Box::default()), OnceLock::from(None))
        } else {
            (OnceLock::new(), OnceLock::new())
        };
        let forms = || Arc::new(FilteredPickCache { list, language, filters, texts, words });
        Some(Arc::clone(compiler.forms.entry(key).or_insert_with(forms)))
    }
}

fn padding(call: &Call) -> Option<(Side, u32)> {
    let [argument] = &call.arguments[..] else { return None };
    match argument.value.as_literal() {
        Some(&Literal::Int(width @ 0..=WIDEST_PAD)) if argument.name.is_none() => {
            Some((filters::named(&call.name)?.padding()?, width as u32))
        }
        _ => None,
    }
}
