//! Compiles expressions.

use std::collections::HashSet;
use std::ops::Range;

use super::emit::Emitter;
use super::signature::arrange;
use crate::diagnostic::{Code, Diagnostic, did_you_mean, one_of};
use crate::program::code::{Keep, LoopInfo, MapPart, Missing, Op, Slot, Test};
use crate::program::filters;
use crate::syntax::template::ast::{Call, Expression, Kind, Literal, Step, Unary};

const TESTS: [(&str, Test); 9] = [
    ("defined", Test::Defined),
    ("empty", Test::Empty),
    ("null", Test::Null),
    ("none", Test::Null),
    ("even", Test::Even),
    ("odd", Test::Odd),
    ("divisible by", Test::DivisibleBy),
    ("same as", Test::SameAs),
    ("iterable", Test::Iterable),
];

const LOOP_INFO: [(&str, LoopInfo); 7] = [
    ("index0", LoopInfo::Index0),
    ("index", LoopInfo::Index),
    ("revindex0", LoopInfo::ReverseIndex0),
    ("revindex", LoopInfo::ReverseIndex),
    ("first", LoopInfo::First),
    ("last", LoopInfo::Last),
    ("length", LoopInfo::Length),
];

impl Emitter<'_, '_> {
    pub fn expression(&mut self, expression: &Expression) {
        self.operand(expression, Missing::Fails);
    }

    /// Evaluates a condition, and gives the jump that is taken when it does not hold.
    pub fn condition(&mut self, condition: &Expression) -> usize {
        self.operand(condition, Missing::IsNull);
        self.jump(Op::JumpUnless(0), &condition.span)
    }

    fn operand(&mut self, expression: &Expression, missing: Missing) {
        let span = &expression.span;
        match &*expression.kind {
            Kind::Literal(literal) => self.push(Op::Constant(literal.clone()), span),
            Kind::Variable(name) => self.variable(name, missing, span),
            Kind::Sequence(items) => {
                items.iter().for_each(|item| self.expression(item));
                self.push(Op::Sequence(items.len()), span);
            }
            Kind::Map(pairs) => self.map(pairs, span),
            Kind::Function(call) => self.function(call),
            Kind::Unary(operator, operand) => {
                self.operand(operand, if *operator == Unary::Not { Missing::IsNull } else { Missing::Fails });
                self.push(Op::Unary(*operator), span);
            }
            Kind::Chain(first, steps) => self.chain(first, steps, missing),
            Kind::Conditional(branches, last) => self.conditional(branches, last),
        }
    }

    fn map(&mut self, pairs: &[(Expression, Expression)], span: &Range<usize>) {
        let mut keys = HashSet::new();
        let mut parts = Vec::new();
        for (key, value) in pairs {
            match key.as_name() {
                Some(name) => {
                    self.push(Op::Constant(Literal::Text(name.as_str().into())), &key.span);
                    keys.insert(name);
                }
                None => self.expression(key),
            }
            let start = self.code.ops.len();
            self.expression(value);
            let inner = std::mem::take(&mut self.code.parts);
            let inner = if matches!(*value.kind, Kind::Map(_)) { inner } else { Vec::new() };
            parts.extend(key.as_name().map(|key| MapPart {
                key,
                ops: start..self.code.ops.len(),
                parts: inner,
            }));
        }
        // The outermost map ends last, so its parts are the ones that stay.
        self.code.parts = if keys.len() == pairs.len() { parts } else { Vec::new() };
        self.push(Op::Map { pairs: pairs.len(), has_distinct_keys: keys.len() == pairs.len() }, span);
    }

    fn conditional(&mut self, branches: &[(Expression, Option<Expression>)], last: &Expression) {
        let mut ends = Vec::new();
        for (condition, value) in branches {
            let Some(value) = value else {
                self.operand(condition, Missing::IsNull);
                ends.push(self.jump(Op::JumpKeeping(Keep::True, 0), &condition.span));
                continue;
            };
            let skip = self.condition(condition);
            self.expression(value);
            ends.push(self.jump(Op::Jump(0), &value.span));
            self.land(skip);
        }
        self.expression(last);
        ends.into_iter().for_each(|end| self.land(end));
    }

    fn variable(&mut self, name: &str, missing: Missing, span: &Range<usize>) {
        // A condition forgives a missing key, but not a misspelt variable.
        let missing = if missing == Missing::IsNull { Missing::Fails } else { missing };
        let local = self.locals.get(name).copied();
        if let Some(slot) = self.loop_variable(name).or(local.filter(|_| self.set.contains(name))) {
            return self.push(Op::Load(Slot::Local(slot), missing), span);
        }
        if let Some(first) = self.state_slots(name) {
            self.code.reads_whole_state |= first == 0;
            return self.push(Op::LoadState(self.scope.state.clone(), first as u32), span);
        }
        let place = if self.scope.slot(name).is_none() { self.locate(span) } else { None };
        let slot = self.scope.read(name, missing == Missing::IsUnset || local.is_some(), place);
        match local {
            Some(local) => {
                self.code.reads.push(slot);
                self.push(Op::LoadEither(local, slot as u32, missing), span);
            }
            None => self.load_frame(slot, missing, span),
        }
    }

    fn is_hidden(&self, name: &str) -> bool {
        self.scope.is_defined(name) || self.locals.contains_key(name) || self.loop_variable(name).is_some()
    }

    /// The first slot of `state` or of `previous`.
    fn state_slots(&mut self, name: &str) -> Option<usize> {
        if !matches!(name, "state" | "previous") || self.scope.state.is_empty() || self.is_hidden(name) {
            return None;
        }
        self.scope.reads_previous |= name == "previous";
        Some(if name == "state" { 0 } else { self.scope.state.len() })
    }

    /// Compiles `state.x`, `previous.x` or `loop.x`, if this is one of them.
    fn special_attribute(&mut self, name: &str, key: &str, missing: Missing, span: &Range<usize>) -> bool {
        if let Some(first) = self.state_slots(name) {
            let missing = if first > 0 && missing == Missing::Fails { Missing::IsNull } else { missing };
            match self.scope.state.get_index_of(key) {
                Some(index) => self.load_frame(first + index, missing, span),
                None => {
                    let hint = one_of(key, self.scope.state.iter().map(String::as_str));
                    let problem = Diagnostic::error(
                        Code::UnknownState,
                        format!("the state has no value named \"{key}\""),
                    );
                    self.report(problem.with_optional_hint(hint), span);
                }
            }
            return true;
        }
        let Some(names) = self.loops.last().filter(|_| name == "loop") else { return false };
        match LOOP_INFO.iter().find(|(known, _)| *known == key) {
            Some((_, info)) => self.push(Op::LoopInfo(names.first_slot, *info), span),
            None => {
                let problem =
                    Diagnostic::error(Code::UnknownKey, format!("`loop` has nothing named \"{key}\""));
                self.report(problem.with_optional_hint(one_of(key, LOOP_INFO.map(|(name, _)| name))), span);
            }
        }
        true
    }

    pub fn chain(&mut self, first: &Expression, mut steps: &[Step], last_missing: Missing) {
        let mut missing = missing_before(steps, last_missing);
        match (&*first.kind, steps) {
            (Kind::Variable(name), [Step::Attribute(key, span), rest @ ..])
                if self.special_attribute(name, key, missing, span) =>
            {
                steps = rest;
            }
            _ => self.operand(first, missing),
        }
        while let Some((step, rest)) = steps.split_first() {
            steps = rest;
            match (step, rest) {
                (Step::Attribute(name, _), [Step::Attribute(tag, span), rest @ ..]) if name == "tags" => {
                    self.push(Op::Tag(tag.as_str().into(), missing), span);
                    steps = rest;
                    continue;
                }
                (Step::Attribute(..) | Step::Index(_), _) => {}
                _ => missing = missing_before(rest, last_missing),
            }
            self.step(step, missing, first.span.start);
        }
    }

    fn step(&mut self, step: &Step, missing: Missing, start: usize) {
        match step {
            Step::Attribute(name, span) => self.push(Op::Attribute(name.as_str().into(), missing), span),
            Step::Index(index) => {
                self.expression(index);
                self.push(Op::Index(missing), &index.span);
            }
            Step::Filter(call) => self.filter(call),
            Step::Test(call, negated) => self.test(call, *negated),
            Step::Binary(operator, right) => {
                self.expression(right);
                self.push(Op::Binary(*operator), &(start..right.span.end));
            }
            Step::And(right) | Step::Or(right) => {
                self.unless_kept(
                    if matches!(step, Step::And(_)) { Keep::False } else { Keep::True },
                    right,
                    Missing::IsNull,
                );
                self.push(Op::Truth, &right.span);
            }
            Step::Coalesce(right) => self.unless_kept(Keep::Present, right, Missing::Fails),
        }
    }

    fn unless_kept(&mut self, keep: Keep, other: &Expression, missing: Missing) {
        let end = self.jump(Op::JumpKeeping(keep, 0), &other.span);
        self.operand(other, missing);
        self.land(end);
    }

    /// The arguments of a call in its parameters' order, or `None` once their fault is reported.
    pub fn arguments<'e>(
        &mut self,
        call: &'e Call,
        names: &[&str],
        required: usize,
    ) -> Option<Vec<Option<&'e Expression>>> {
        arrange(call, names, required).map_err(|(problem, span)| self.report(problem, &span)).ok()
    }

    pub fn push_arguments(&mut self, arguments: &[Option<&Expression>], span: &Range<usize>) {
        for argument in arguments {
            match argument {
                Some(value) => self.expression(value),
                None => self.push(Op::Constant(Literal::Null), span),
            }
        }
    }

    pub fn filter(&mut self, call: &Call) {
        if call.name == "default" {
            let arguments = self.arguments(call, &["default"], 0);
            let empty = Expression::text("", call.span.clone());
            return self.unless_kept(
                Keep::NotEmpty,
                arguments.and_then(|all| all[0]).unwrap_or(&empty),
                Missing::Fails,
            );
        }
        let Some(filter) = filters::named(&call.name) else { return self.unknown_filter(call) };
        let Some(arguments) = self.arguments(call, filter.parameters, filter.required) else { return };
        if let Err((problem, span)) = filters::check_literals(filter, &arguments) {
            self.report(problem, &span);
        }
        self.push_arguments(&arguments, &call.span);
        self.push(Op::Filter(filter), &call.span);
    }

    #[cold]
    fn unknown_filter(&mut self, call: &Call) {
        let known: Vec<&str> = filters::names().chain(["default"]).collect();
        let hint = did_you_mean(&call.name, known.iter().copied());
        let problem =
            Diagnostic::error(Code::UnknownFilter, format!("there is no filter named \"{}\"", call.name));
        self.report(
            problem.with_hint(hint.unwrap_or_else(|| format!("the filters are: {}", known.join(", ")))),
            &call.span,
        );
    }

    fn test(&mut self, call: &Call, negated: bool) {
        let Some(&(_, test)) = TESTS.iter().find(|(name, _)| *name == call.name) else {
            let problem =
                Diagnostic::error(Code::UnknownTest, format!("there is no test named \"{}\"", call.name));
            return self.report(
                problem.with_optional_hint(one_of(&call.name, TESTS.map(|(name, _)| name))),
                &call.span,
            );
        };
        let parameters: &[&str] =
            if matches!(test, Test::DivisibleBy | Test::SameAs) { &["value"] } else { &[] };
        let Some(arguments) = self.arguments(call, parameters, parameters.len()) else { return };
        self.push_arguments(&arguments, &call.span);
        self.push(Op::Test(test), &call.span);
        if negated {
            self.push(Op::Unary(Unary::Not), &call.span);
        }
    }
}

/// What a missing key gives in the accesses that these steps start with. The step after them decides.
fn missing_before(steps: &[Step], at_end: Missing) -> Missing {
    match steps.iter().find(|step| !matches!(step, Step::Attribute(..) | Step::Index(_))) {
        None => at_end,
        Some(Step::Coalesce(_)) => Missing::IsUnset,
        Some(Step::Filter(call)) if call.name == "default" => Missing::IsUnset,
        Some(Step::Test(call, _)) if call.name == "defined" => Missing::IsUnset,
        Some(Step::Test(..) | Step::And(_) | Step::Or(_)) => Missing::IsNull,
        Some(_) => Missing::Fails,
    }
}
