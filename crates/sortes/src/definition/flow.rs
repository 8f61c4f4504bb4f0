//! Where the texts of a template end up: before the players, in a secret, or nowhere, having only steered a choice.

use std::collections::{HashMap, HashSet};

use super::references::{Argument, name_argument};
use super::{Binding, Lookup};
use crate::diagnostic::Limits;
use crate::syntax::template::ast::{Binary, Call, Expression, Kind, Literal, Statement, Step, Unary};
use crate::syntax::template::{parse_expression, parse_template};

/// Who may read a text. One that only steers has neither.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Exposure {
    is_shown: bool,
    is_in_secret: bool,
}

impl Exposure {
    pub const NONE: Self = Self { is_shown: false, is_in_secret: false };
    pub const SHOWN: Self = Self { is_shown: true, is_in_secret: false };
    pub const SECRET: Self = Self { is_shown: false, is_in_secret: true };

    pub fn with(self, other: Self) -> Self {
        Self {
            is_shown: self.is_shown || other.is_shown,
            is_in_secret: self.is_in_secret || other.is_in_secret,
        }
    }

    /// This, or that of a secret for a thing that is marked as one.
    pub fn unless_secret(self, is_secret: bool) -> Self {
        if is_secret { Self::SECRET } else { self }
    }
}

type OnLiteral<'a> = &'a mut dyn FnMut(&mut Literal, Exposure);

/// A walk over templates, which notes how exposed each thing that they use is.
#[derive(Default)]
pub(crate) struct Flow<'a> {
    pub variables: HashMap<String, Exposure>,
    /// The names given to `pick`, `generate` and `follow`.
    pub names: Vec<(Argument, Exposure)>,
    /// The keys of maps and the names after dots: any of them may be a tag's.
    pub keys: HashSet<String>,
    /// The names after dots that are rolled as dice.
    pub rolled_keys: HashSet<String>,
    /// Is shown each literal, and may change it.
    pub on_literal: Option<OnLiteral<'a>>,
    is_in_passage: bool,
    is_in_dice: bool,
}

impl Flow<'_> {
    /// Gives the tree of a template, with its literals as they were left. One that cannot be parsed is empty.
    pub fn template(&mut self, template: &str, exposure: Exposure) -> Vec<Statement> {
        let mut statements = parse_template(template, Limits::default().nesting).unwrap_or_default();
        // What a `set` tag holds is as exposed as its variable, which is only known once its uses have been seen.
        let on_literal = self.on_literal.take();
        let (names, mut before) = (self.names.len(), None);
        while before.as_ref() != Some(&self.variables) {
            before = Some(self.variables.clone());
            self.statements(&mut statements, exposure);
            self.names.truncate(names);
        }
        self.on_literal = on_literal;
        self.statements(&mut statements, exposure);
        statements
    }

    pub fn value(&mut self, expression: &str, exposure: Exposure) -> Option<Expression> {
        let mut expression = parse_expression(expression, Limits::default().nesting).ok()?;
        self.expression(&mut expression, exposure);
        Some(expression)
    }

    pub fn binding(&mut self, binding: &Binding, exposure: Exposure) {
        match binding {
            Binding::Template(template) => _ = self.template(template, exposure),
            Binding::Value(expression) => _ = self.value(expression, exposure),
            Binding::Generate(name, _) => {
                self.names.push((Argument::spelt(name, Lookup::Generate), exposure))
            }
            Binding::Secret(inner) => self.binding(inner, Exposure::SECRET),
        }
    }

    fn exposure_of(&self, variable: &str) -> Exposure {
        self.variables.get(variable).copied().unwrap_or_default().unless_secret(self.is_in_passage)
    }

    fn statements(&mut self, statements: &mut [Statement], exposure: Exposure) {
        for statement in statements {
            match statement {
                Statement::Text(text) => {
                    let mut literal = Literal::Text(text.as_str().into());
                    self.literal(&mut literal, exposure);
                    if let Literal::Text(changed) = literal {
                        *text = changed.into();
                    }
                }
                Statement::Print(value, _) | Statement::Do(value) => self.expression(value, exposure),
                Statement::Set(name, value) => self.expression(value, self.exposure_of(name)),
                Statement::SetBlock(name, body) => self.statements(body, self.exposure_of(name)),
                Statement::If(branches, otherwise) => {
                    for (condition, body) in branches {
                        self.expression(condition, Exposure::NONE);
                        self.statements(body, exposure);
                    }
                    self.statements(otherwise, exposure);
                }
                Statement::For(turns) => {
                    self.expression(&mut turns.over, self.exposure_of(&turns.item));
                    self.statements(&mut turns.body, exposure);
                    self.statements(&mut turns.otherwise, exposure);
                }
                Statement::Apply(filters, body) => {
                    filters.iter_mut().for_each(|filter| self.filter(filter, exposure));
                    self.statements(body, exposure);
                }
                Statement::Secret(body) => {
                    let was_in_passage = std::mem::replace(&mut self.is_in_passage, true);
                    self.statements(body, Exposure::SECRET);
                    self.is_in_passage = was_in_passage;
                }
            }
        }
    }

    fn literal(&mut self, literal: &mut Literal, exposure: Exposure) {
        if let Some(on_literal) = &mut self.on_literal {
            on_literal(literal, exposure);
        }
    }

    fn expression(&mut self, expression: &mut Expression, exposure: Exposure) {
        match &mut *expression.kind {
            Kind::Literal(literal) => self.literal(literal, exposure),
            Kind::Variable(name) => {
                let known = self.variables.entry(name.clone()).or_default();
                *known = known.with(exposure);
            }
            Kind::Sequence(items) => items.iter_mut().for_each(|item| self.expression(item, exposure)),
            Kind::Map(pairs) => {
                for (key, value) in pairs {
                    self.keys.extend(key.as_name());
                    self.expression(key, if key.as_literal().is_some() { Exposure::NONE } else { exposure });
                    self.expression(value, exposure);
                }
            }
            Kind::Function(call) => self.function(call, exposure),
            Kind::Unary(Unary::Not, operand) => self.expression(operand, Exposure::NONE),
            Kind::Unary(_, operand) => self.expression(operand, exposure),
            Kind::Chain(first, steps) => {
                let exposure =
                    steps.iter_mut().rev().fold(exposure, |exposure, step| self.step(step, exposure));
                self.expression(first, exposure);
            }
            Kind::Conditional(branches, otherwise) => {
                for (condition, value) in branches {
                    self.expression(condition, if value.is_some() { Exposure::NONE } else { exposure });
                    value.iter_mut().for_each(|value| self.expression(value, exposure));
                }
                self.expression(otherwise, exposure);
            }
        }
    }

    /// Gives the exposure of what stands before a step.
    fn step(&mut self, step: &mut Step, exposure: Exposure) -> Exposure {
        use Binary::{Add, Concatenate, Divide, FloorDivide, Multiply, Power, Remainder, Subtract};
        match step {
            Step::Attribute(name, _) => {
                self.keys.insert(name.clone());
                self.rolled_keys.extend(self.is_in_dice.then(|| name.clone()));
                return if name == "tags" { Exposure::NONE } else { exposure };
            }
            Step::Index(key) => self.expression(key, Exposure::NONE),
            Step::Filter(call) => self.filter(call, exposure),
            Step::Binary(
                Add | Subtract | Multiply | Divide | FloorDivide | Remainder | Power | Concatenate,
                operand,
            )
            | Step::Coalesce(operand) => self.expression(operand, exposure),
            Step::Binary(_, operand) | Step::And(operand) | Step::Or(operand) => {
                self.expression(operand, Exposure::NONE);
                return Exposure::NONE;
            }
            Step::Test(call, _) => {
                self.filter(call, Exposure::NONE);
                return Exposure::NONE;
            }
        }
        exposure
    }

    fn filter(&mut self, call: &mut Call, exposure: Exposure) {
        let prints_arguments = ["default", "join", "merge", "replace"].contains(&call.name.as_str());
        for argument in &mut call.arguments {
            self.expression(&mut argument.value, if prints_arguments { exposure } else { Exposure::NONE });
        }
    }

    fn function(&mut self, call: &mut Call, exposure: Exposure) {
        self.names.extend(name_argument(call).map(|name| (name, exposure)));
        let printed = match call.name.as_str() {
            "choose" => Some((0, "items")),
            "remember" => Some((1, "value")),
            "counter" => Some((1, "otherwise")),
            "generate" => Some((2, "with")),
            "follow" => Some((2, "otherwise")),
            _ => None,
        };
        let was_in_dice = self.is_in_dice;
        self.is_in_dice |= call.name == "roll";
        for (position, argument) in call.arguments.iter_mut().enumerate() {
            let is_printed = printed.is_some_and(|(place, parameter)| {
                argument.name.as_deref().map_or(position == place, |name| name == parameter)
            });
            let is_printed = is_printed || matches!(call.name.as_str(), "min" | "max");
            self.expression(&mut argument.value, if is_printed { exposure } else { Exposure::NONE });
        }
        self.is_in_dice = was_in_dice;
    }
}
