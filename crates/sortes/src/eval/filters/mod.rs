//! The filters of the template language. `default` is not here: it compiles to a jump.

mod grammar;
mod numbers;
mod sequences;
mod sheets;
mod texts;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use numbers::grouped;
pub(crate) use sheets::{Side, pad_from};
pub(crate) use texts::upper_first;

use super::Evaluated;
use super::value::Value;
use crate::Diagnostic;
use crate::diagnostic::Code;
use crate::diagnostic::one_of;
use crate::program::Program;
use crate::template::ast::Expression;

type Apply = for<'a, 'c> fn(&Input<'a, 'c>) -> Evaluated<Value<'c>>;

pub(crate) struct Filter {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// How many of the first parameters must be given.
    pub required: usize,
    /// Whether it only inflects or recases a text, so that what it gives for an entry can be kept.
    pub is_word_form: bool,
    /// The steps that it costs, once and again for each step's worth of bytes.
    pub steps: u64,
    pub apply: Apply,
}

pub(crate) struct Input<'a, 'c> {
    pub value: &'a Value<'c>,
    /// One for each parameter; null where none was given.
    pub arguments: &'a [Value<'c>],
    pub program: &'c Program,
    pub language: usize,
}

const fn filter(
    name: &'static str,
    parameters: &'static [&'static str],
    required: usize,
    apply: Apply,
) -> Filter {
    Filter { name, parameters, required, is_word_form: false, steps: 1, apply }
}

const fn word_form(
    name: &'static str,
    parameters: &'static [&'static str],
    required: usize,
    apply: Apply,
) -> Filter {
    Filter { is_word_form: true, steps: 4, ..filter(name, parameters, required, apply) }
}

const fn slow(filter: Filter) -> Filter {
    Filter { steps: 8, ..filter }
}

static FILTERS: [Filter; 31] = [
    filter("abs", &[], 0, numbers::abs),
    slow(word_form("agree", &["noun", "plural", "gender"], 0, grammar::agree)),
    slow(word_form("article", &["kind", "gender", "plural"], 0, grammar::article)),
    word_form("capitalize", &[], 0, texts::capitalize),
    filter("center", &["width"], 1, |input| sheets::pad(input, Side::Both)),
    slow(word_form("elide", &[], 0, grammar::elide)),
    filter("first", &[], 0, sequences::first),
    filter("join", &["glue", "and"], 0, sequences::join),
    filter("keys", &[], 0, sequences::keys),
    filter("last", &[], 0, sequences::last),
    filter("length", &[], 0, sequences::length),
    word_form("lower", &[], 0, |input| Ok(input.text().to_lowercase().into())),
    filter("merge", &["other"], 1, sequences::merge),
    slow(filter("number_format", &["decimal", "decimal_point", "thousand_sep"], 0, numbers::number_format)),
    filter("pad_left", &["width"], 1, |input| sheets::pad(input, Side::Left)),
    filter("pad_right", &["width"], 1, |input| sheets::pad(input, Side::Right)),
    slow(word_form("plural", &["count"], 0, grammar::plural)),
    filter("repeat", &["times"], 1, sheets::repeat),
    slow(filter("replace", &["from"], 1, texts::replace)),
    filter("reverse", &[], 0, sequences::reverse),
    slow(filter("round", &["precision", "method"], 0, numbers::round)),
    filter("signed", &[], 0, numbers::signed),
    filter("slice", &["start", "length"], 1, sequences::slice),
    slow(filter("sort", &[], 0, sequences::sort)),
    slow(filter("split", &["delimiter", "limit"], 1, texts::split)),
    filter("sum", &[], 0, numbers::sum),
    word_form("title", &[], 0, texts::title),
    filter("trim", &["character_mask", "side"], 0, texts::trim),
    word_form("upper", &[], 0, |input| Ok(input.text().to_uppercase().into())),
    word_form("upper_first", &[], 0, |input| Ok(upper_first(&input.text()).into())),
    filter("wrap", &["width"], 1, sheets::wrap),
];

/// The parameters that take one of a few words.
const CHOICES: [(&str, &[&str]); 3] = [
    ("kind", &["definite", "indefinite", "partitive", "demonstrative"]),
    ("method", &["common", "floor", "ceil"]),
    ("side", &["both", "left", "right"]),
];

pub(crate) fn named(name: &str) -> Option<&'static Filter> {
    FILTERS.iter().find(|filter| filter.name == name)
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    FILTERS.iter().map(|filter| filter.name)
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

fn check_choice(parameter: &str, text: &str) -> Evaluated<()> {
    match CHOICES.iter().find(|(name, _)| *name == parameter) {
        Some((_, choices)) if !choices.contains(&text) => {
            Err(Diagnostic::error(Code::BadArgument, format!("the {parameter} cannot be \"{text}\""))
                .with_optional_hint(one_of(text, choices.iter().copied())))
        }
        _ => Ok(()),
    }
}

impl<'a, 'c> Input<'a, 'c> {
    fn text(&self) -> Cow<'a, str> {
        self.value.text()
    }

    fn argument(&self, index: usize) -> Option<&'a Value<'c>> {
        self.arguments.get(index).filter(|argument| !argument.is_absent())
    }

    fn text_argument(&self, index: usize, default: &'a str) -> Cow<'a, str> {
        self.argument(index).map_or(Cow::Borrowed(default), Value::text)
    }

    fn whole_argument(&self, index: usize) -> Evaluated<Option<i64>> {
        self.argument(index).map(|argument| argument.number()?.to_int()).transpose()
    }

    fn choice_argument(&self, index: usize, parameter: &str, default: &'a str) -> Evaluated<Cow<'a, str>> {
        let text = self.text_argument(index, default);
        check_choice(parameter, &text).map(|()| text)
    }

    fn sequence(&self, items: impl IntoIterator<Item = Value<'c>>) -> Evaluated<Value<'c>> {
        Value::sequence(items.into_iter().collect(), &self.program.limits)
    }

    /// Refuses a result of this size before it is built.
    fn allow(&self, bytes: u64) -> Evaluated<()> {
        super::passed::check_bytes(bytes, &self.program.limits)
    }

    fn refusal(&self, filter: &str, wanted: &str) -> Diagnostic {
        Diagnostic::error(Code::BadArgument, format!("`{filter}` cannot take {}", self.value.described()))
            .with_hint(format!("give it {wanted}"))
    }
}
