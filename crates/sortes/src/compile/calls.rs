//! Compiles calls of functions, and checks the names and dice that they are given as literals.

use std::ops::Range;

use super::emit::Emitter;
use crate::definition::Lookup;
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::program::Id;
use crate::program::code::{Arguments, CallSite, Function, Op, PickFilter, PickSite, Use};
use crate::program::dice::{dice_problem, parse_dice};
use crate::syntax::template::ast::{Call, Expression, Kind, Literal};

const FUNCTIONS: [&str; 13] = [
    "pick", "generate", "roll", "between", "choose", "follow", "min", "max", "range", "remember", "recall",
    "forget", "counter",
];

impl Emitter<'_, '_> {
    pub fn function(&mut self, call: &Call) {
        match call.name.as_str() {
            "pick" => self.pick(call),
            "generate" => self.generate(call, false),
            "roll" => self.roll(call),
            "follow" => self.follow(call),
            "min" => self.extreme(call, Function::Min),
            "max" => self.extreme(call, Function::Max),
            _ => self.simple_function(call),
        }
    }

    fn simple_function(&mut self, call: &Call) {
        let (parameters, required, op): (&[&str], _, _) = match call.name.as_str() {
            "between" => (&["low", "high"], 2, Op::Between),
            "choose" => (&["items", "weights"], 1, Op::Choose),
            "range" => (&["low", "high", "step"], 2, Op::Function(Function::Range, 3)),
            "counter" => (&["name", "otherwise"], 1, Op::Counter),
            "remember" => (&["key", "value"], 2, Op::Remember),
            "recall" => (&["key"], 1, Op::Recall),
            "forget" => (&["key"], 1, Op::Forget),
            name => {
                let problem = Diagnostic::error(
                    Code::UnknownFunction,
                    format!("there is no function named \"{name}\""),
                );
                return self.report(problem.with_optional_hint(one_of(name, FUNCTIONS)), &call.span);
            }
        };
        if matches!(op, Op::Remember | Op::Recall | Op::Forget) {
            self.uses(Use::Memory);
        }
        let Some(arguments) = self.arguments(call, parameters, required) else { return };
        self.push_arguments(&arguments, &call.span);
        self.push(op, &call.span);
    }

    fn extreme(&mut self, call: &Call, function: Function) {
        call.arguments.iter().for_each(|argument| self.expression(&argument.value));
        self.push(Op::Function(function, call.arguments.len()), &call.span);
    }

    fn roll(&mut self, call: &Call) {
        let Some(&[Some(dice)]) = self.arguments(call, &["dice"], 1).as_deref() else { return };
        match dice.as_name().map(|text| parse_dice(&text, &self.compiler.settings.limits)) {
            Some(Ok(parsed)) => self.push(Op::Roll(Some(Box::new(parsed))), &dice.span),
            Some(Err(error)) => self.report(dice_problem(&error), &dice.span),
            None => {
                self.expression(dice);
                self.push(Op::Roll(None), &dice.span);
            }
        }
    }

    /// The literal name in an argument. A computed one is compiled, and may be anything.
    fn name(&mut self, argument: &Expression) -> Option<String> {
        let name = argument.as_name();
        if name.is_none() {
            self.expression(argument);
            self.uses(Use::Anything);
        }
        name
    }

    /// The definition that a literal name means.
    ///
    /// A name that is ambiguous, or whose file was left out, is compiled as a computed name would be. It is then looked
    /// up again by the rolls that get to it, and fails only those.
    pub fn definition(&mut self, name: &str, lookup: Lookup, span: &Range<usize>) -> Option<Id> {
        let names = &self.compiler.program.names;
        let document_id = self.compiler.document_id;
        match self.compiler.resolve(name, lookup) {
            Ok(Some(id)) => {
                self.uses(Use::Definition(id));
                return Some(id);
            }
            Ok(None) => {
                let mut problem = names.unknown(name, lookup, document_id);
                if self.compiler.suggests() {
                    problem = names.with_suggestion(problem, name, lookup, document_id);
                }
                self.report(problem, span);
            }
            Err(conflict) => {
                self.find(names.conflict_error(name, &conflict), span);
                self.push(Op::Constant(Literal::Text(name.into())), span);
            }
        }
        None
    }

    fn pick(&mut self, call: &Call) {
        let arguments = self.arguments(call, &["list", "count", "where", "not"], 1);
        let Some(&[Some(name), count, filter, not]) = arguments.as_deref() else { return };
        let document_id = self.compiler.document_id;
        let list = match self.name(name).and_then(|text| self.definition(&text, Lookup::Pick, &name.span)) {
            Some(Id::List(index)) => Some(index),
            _ => None,
        };
        if let Some(map) = count.filter(|count| matches!(*count.kind, Kind::Map(_))) {
            let problem = Diagnostic::error(Code::BadArgument, "the second argument of `pick` is a count");
            self.report(problem.with_hint("name the filter: pick('list', where: {tag: value})"), &map.span);
        }
        count.inspect(|count| self.expression(count));
        let filter = filter.map_or(PickFilter::None, |filter| self.pick_filter(filter, list));
        not.inspect(|not| self.expression(not));
        let site = PickSite { list, has_count: count.is_some(), filter, has_not: not.is_some(), document_id };
        self.push(Op::Pick(Box::new(site)), &name.span);
    }

    fn pick_filter(&mut self, filter: &Expression, list: Option<usize>) -> PickFilter {
        let Some(pairs) = named_pairs(filter) else {
            self.expression(filter);
            return PickFilter::Computed;
        };
        pairs.iter().for_each(|(_, _, value)| self.expression(value));
        let literals: Option<Vec<Vec<String>>> =
            pairs.iter().map(|(_, _, value)| literal_values(value)).collect();
        if let Some(list) = list {
            self.check_tags(list, &pairs, literals.as_deref(), &filter.span);
        }
        PickFilter::Tags {
            names: pairs.into_iter().map(|(name, ..)| name).collect(),
            are_literal: literals.is_some(),
        }
    }

    fn check_tags(
        &mut self,
        list: usize,
        pairs: &[NamedPair<'_>],
        literals: Option<&[Vec<String>]>,
        span: &Range<usize>,
    ) {
        let errors = self.compiler.errors.len();
        for (name, key, _) in pairs {
            let list = &self.compiler.program.lists[list];
            if !list.tags.contains_key(name) {
                self.report(list.unknown_tag(name), &key.span);
            }
        }
        if let Some(literals) = literals.filter(|_| self.compiler.errors.len() == errors) {
            let list = &self.compiler.program.lists[list];
            let wanted: Vec<_> =
                pairs.iter().map(|(name, ..)| name.clone()).zip(literals.iter().cloned()).collect();
            if !list.has_match(&wanted) {
                self.find(list.no_match(&wanted).with_severity(crate::diagnostic::Severity::Warning), span);
            }
        }
    }

    pub fn generate(&mut self, call: &Call, prints: bool) {
        let arguments = self.arguments(call, &["name", "count", "with"], 1);
        let Some(&[Some(name), count, with]) = arguments.as_deref() else { return };
        let callee = self.name(name).and_then(|text| self.definition(&text, Lookup::Generate, &name.span));
        if let Some(map) = count.filter(|count| matches!(*count.kind, Kind::Map(_))) {
            let problem =
                Diagnostic::error(Code::BadArgument, "the second argument of `generate` is a count");
            self.report(
                problem.with_hint("name the variables: generate('name', with: {hero: x})"),
                &map.span,
            );
        }
        count.inspect(|count| self.expression(count));
        let arguments = match with.map_or(Some(Vec::new()), named_pairs) {
            Some(pairs) => {
                pairs.iter().for_each(|(_, _, value)| self.expression(value));
                Arguments::Named(pairs.into_iter().map(|(name, ..)| name).collect(), Vec::new())
            }
            None => {
                with.inspect(|with| self.expression(with));
                Arguments::Computed
            }
        };
        let span = self.locate(&name.span);
        let site = CallSite {
            callee,
            has_count: count.is_some(),
            arguments,
            variant: None,
            document_id: self.compiler.document_id,
            span,
        };
        self.call_site(site, prints, &name.span);
    }

    pub fn call_site(&mut self, site: CallSite, prints: bool, span: &Range<usize>) {
        self.compiler.program.calls.push(site);
        self.push(Op::Generate { site: self.compiler.program.calls.len() - 1, prints }, span);
    }

    fn follow(&mut self, call: &Call) {
        let arguments = self.arguments(call, &["to", "field", "otherwise"], 1);
        let Some(&[Some(to), field, otherwise]) = arguments.as_deref() else { return };
        let target = self.name(to).map(|name| {
            let mut target = self.compiler.link_target(&name, None);
            if let Err(conflict) = &mut target.resolution {
                conflict.place = Some((self.compiler.document().source.clone(), self.locate(&to.span)));
            }
            Box::new(target)
        });
        if let Some(id) = target.as_ref().and_then(|target| target.found()) {
            self.uses(Use::Definition(id));
        }
        self.push_arguments(&[field, otherwise], &call.span);
        self.push(Op::Follow(target, self.compiler.document_id), &to.span);
    }
}

/// A literal key, its expression, and its value.
type NamedPair<'e> = (String, &'e Expression, &'e Expression);

/// The pairs of a map whose keys are all literal.
fn named_pairs(map: &Expression) -> Option<Vec<NamedPair<'_>>> {
    let Kind::Map(pairs) = &*map.kind else { return None };
    pairs.iter().map(|(key, value)| Some((key.as_name()?, key, value))).collect()
}

fn literal_values(value: &Expression) -> Option<Vec<String>> {
    match &*value.kind {
        Kind::Sequence(items) => items.iter().map(Expression::as_name).collect(),
        _ => value.as_name().map(|name| vec![name]),
    }
}
