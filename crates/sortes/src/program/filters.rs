//! What the compiler knows of each filter: its name, its parameters and its cost. The evaluator holds their code.
//!
//! `default` is not here: it compiles to a jump.

use std::ops::Range;

use crate::diagnostic::{Code, Diagnostic, Evaluated, one_of};
use crate::syntax::template::ast::Expression;
use crate::text::Side;

/// A template names a filter by its variant in snake case.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FilterKind {
    Abs,
    Agree,
    Article,
    Capitalize,
    Center,
    Elide,
    First,
    Join,
    Keys,
    Last,
    Length,
    Lower,
    Merge,
    NumberFormat,
    PadLeft,
    PadRight,
    Plural,
    Repeat,
    Replace,
    Reverse,
    Round,
    Signed,
    Slice,
    Sort,
    Split,
    Sum,
    Title,
    Trim,
    Upper,
    UpperFirst,
    Wrap,
}

pub(crate) struct Filter {
    pub kind: FilterKind,
    pub parameters: &'static [&'static str],
    /// How many of the first parameters must be given.
    pub required: usize,
    /// Whether it only inflects or recases a text, so that what it gives for an entry can be cached.
    pub is_word_form: bool,
    /// The steps that it costs, once and again for each step's worth of bytes.
    pub steps: u64,
}

impl Filter {
    pub fn name(&self) -> &'static str {
        self.kind.into()
    }

    /// For a filter that pads, where the spaces go.
    pub fn padding(&self) -> Option<Side> {
        match self.kind {
            FilterKind::PadLeft => Some(Side::Left),
            FilterKind::PadRight => Some(Side::Right),
            FilterKind::Center => Some(Side::Both),
            _ => None,
        }
    }
}

const fn filter(kind: FilterKind, parameters: &'static [&'static str], required: usize) -> Filter {
    Filter { kind, parameters, required, is_word_form: false, steps: 1 }
}

const fn word_form(kind: FilterKind, parameters: &'static [&'static str], required: usize) -> Filter {
    Filter { is_word_form: true, steps: 4, ..filter(kind, parameters, required) }
}

const fn slow(filter: Filter) -> Filter {
    Filter { steps: 8, ..filter }
}

static FILTERS: [Filter; 31] = [
    filter(FilterKind::Abs, &[], 0),
    slow(word_form(FilterKind::Agree, &["noun", "plural", "gender"], 0)),
    slow(word_form(FilterKind::Article, &["kind", "gender", "plural"], 0)),
    word_form(FilterKind::Capitalize, &[], 0),
    filter(FilterKind::Center, &["width"], 1),
    slow(word_form(FilterKind::Elide, &[], 0)),
    filter(FilterKind::First, &[], 0),
    filter(FilterKind::Join, &["glue", "and"], 0),
    filter(FilterKind::Keys, &[], 0),
    filter(FilterKind::Last, &[], 0),
    filter(FilterKind::Length, &[], 0),
    word_form(FilterKind::Lower, &[], 0),
    filter(FilterKind::Merge, &["other"], 1),
    slow(filter(FilterKind::NumberFormat, &["decimal", "decimal_point", "thousand_sep"], 0)),
    filter(FilterKind::PadLeft, &["width"], 1),
    filter(FilterKind::PadRight, &["width"], 1),
    slow(word_form(FilterKind::Plural, &["count"], 0)),
    filter(FilterKind::Repeat, &["times"], 1),
    slow(filter(FilterKind::Replace, &["from"], 1)),
    filter(FilterKind::Reverse, &[], 0),
    slow(filter(FilterKind::Round, &["precision", "method"], 0)),
    filter(FilterKind::Signed, &[], 0),
    filter(FilterKind::Slice, &["start", "length"], 1),
    slow(filter(FilterKind::Sort, &[], 0)),
    slow(filter(FilterKind::Split, &["delimiter", "limit"], 1)),
    filter(FilterKind::Sum, &[], 0),
    word_form(FilterKind::Title, &[], 0),
    filter(FilterKind::Trim, &["character_mask", "side"], 0),
    word_form(FilterKind::Upper, &[], 0),
    word_form(FilterKind::UpperFirst, &[], 0),
    filter(FilterKind::Wrap, &["width"], 1),
];

/// The parameters that take one of a few words.
const CHOICES: [(&str, &[&str]); 3] = [
    ("kind", &["definite", "indefinite", "partitive", "demonstrative"]),
    ("method", &["common", "floor", "ceil"]),
    ("side", &["both", "left", "right"]),
];

pub(crate) fn named(name: &str) -> Option<&'static Filter> {
    FILTERS.iter().find(|filter| filter.name() == name)
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    FILTERS.iter().map(Filter::name)
}

/// Refuses a literal argument that its parameter does not take.
pub(crate) fn check_literals(
    filter: &Filter,
    arguments: &[Option<&Expression>],
) -> Result<(), (Diagnostic, Range<usize>)> {
    for (parameter, argument) in filter.parameters.iter().zip(arguments) {
        if let Some((text, argument)) = argument.and_then(|argument| Some((argument.as_name()?, argument))) {
            check_choice(parameter, &text).map_err(|problem| (problem, argument.span.clone()))?;
        }
    }
    Ok(())
}

pub(crate) fn check_choice(parameter: &str, text: &str) -> Evaluated<()> {
    match CHOICES.iter().find(|(name, _)| *name == parameter) {
        Some((_, choices)) if !choices.contains(&text) => {
            Err(Diagnostic::error(Code::BadArgument, format!("the {parameter} cannot be \"{text}\""))
                .with_optional_hint(one_of(text, choices.iter().copied())))
        }
        _ => Ok(()),
    }
}
