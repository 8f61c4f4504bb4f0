//! The tree of a template.
//!
//! Runs of operators and of filters are flat, so a tree is only as deep as its brackets and tags.

use std::ops::Range;

pub(crate) enum Statement {
    Text(String),
    /// The expression, and the bytes of the whole `{{ }}`.
    Print(Expression, Range<usize>),
    Set(String, Expression),
    /// `{% set name %}…{% endset %}`
    SetBlock(String, Vec<Statement>),
    If(Vec<(Expression, Vec<Statement>)>, Vec<Statement>),
    For(Box<Loop>),
    Apply(Vec<Call>, Vec<Statement>),
    Do(Expression),
    /// `{% secret %}…{% endsecret %}`
    Secret(Vec<Statement>),
}

pub(crate) struct Loop {
    pub key: Option<String>,
    pub item: String,
    pub over: Expression,
    pub body: Vec<Statement>,
    pub otherwise: Vec<Statement>,
}

pub(crate) struct Expression {
    pub kind: Box<Kind>,
    pub span: Range<usize>,
}

pub(crate) enum Kind {
    Literal(Literal),
    Variable(String),
    Sequence(Vec<Expression>),
    Map(Vec<(Expression, Expression)>),
    Function(Call),
    Unary(Unary, Expression),
    /// Each step applies to all that stands before it.
    Chain(Expression, Vec<Step>),
    /// The value of the first condition that holds, or of that condition itself (`?:`); else the last expression.
    Conditional(Vec<(Expression, Option<Expression>)>, Expression),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Box<str>),
}

pub(crate) enum Step {
    Attribute(String, Range<usize>),
    Index(Expression),
    Filter(Call),
    /// A test, and whether it is negated.
    Test(Call, bool),
    Binary(Binary, Expression),
    And(Expression),
    Or(Expression),
    Coalesce(Expression),
}

pub(crate) struct Call {
    pub name: String,
    /// The bytes of the name.
    pub span: Range<usize>,
    pub arguments: Vec<Argument>,
}

pub(crate) struct Argument {
    pub name: Option<String>,
    pub value: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Not,
    Minus,
    Plus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    Concatenate,
    Range,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Compare,
    In,
    NotIn,
    StartsWith,
    EndsWith,
}

impl Expression {
    pub fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind: Box::new(kind), span }
    }

    pub fn text(text: impl Into<Box<str>>, span: Range<usize>) -> Self {
        Self::new(Kind::Literal(Literal::Text(text.into())), span)
    }

    /// This expression with one more step.
    pub fn then(mut self, step: Step, end: usize) -> Self {
        let span = self.span.start..end;
        if let Kind::Chain(_, steps) = &mut *self.kind {
            steps.push(step);
            return Self { span, ..self };
        }
        Self::new(Kind::Chain(self, vec![step]), span)
    }

    pub fn as_literal(&self) -> Option<&Literal> {
        if let Kind::Literal(literal) = &*self.kind { Some(literal) } else { None }
    }

    /// A literal text or whole number, as a name or a tag's value is written.
    pub fn as_name(&self) -> Option<String> {
        match self.as_literal()? {
            Literal::Text(text) => Some(text.to_string()),
            Literal::Int(number) => Some(number.to_string()),
            _ => None,
        }
    }
}
