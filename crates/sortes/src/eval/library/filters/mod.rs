//! The filters of the template language. Their names and parameters are in `program::filters`.

mod grammar;
mod numbers;
mod sequences;
mod sheets;
mod texts;

use std::borrow::Cow;

pub(crate) use texts::upper_first;

use crate::diagnostic::{Code, Diagnostic, Evaluated, limit_errors};
use crate::program::Program;
use crate::program::filters::{Filter, FilterKind, check_choice};
use crate::text::Side;
use crate::value::Value;

pub(crate) struct Input<'a, 'c> {
    pub value: &'a Value<'c>,
    /// One for each parameter; null where none was given.
    pub arguments: &'a [Value<'c>],
    pub program: &'c Program,
    pub language: usize,
}

pub(crate) fn apply<'c>(filter: &Filter, input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    match filter.kind {
        FilterKind::Abs => numbers::abs(input),
        FilterKind::Agree => grammar::agree(input),
        FilterKind::Article => grammar::article(input),
        FilterKind::Capitalize => texts::capitalize(input),
        FilterKind::Center => sheets::pad(input, Side::Both),
        FilterKind::Elide => grammar::elide(input),
        FilterKind::First => sequences::first(input),
        FilterKind::Join => sequences::join(input),
        FilterKind::Keys => sequences::keys(input),
        FilterKind::Last => sequences::last(input),
        FilterKind::Length => sequences::length(input),
        FilterKind::Lower => Ok(input.text().to_lowercase().into()),
        FilterKind::Merge => sequences::merge(input),
        FilterKind::NumberFormat => numbers::number_format(input),
        FilterKind::PadLeft => sheets::pad(input, Side::Left),
        FilterKind::PadRight => sheets::pad(input, Side::Right),
        FilterKind::Plural => grammar::plural(input),
        FilterKind::Repeat => sheets::repeat(input),
        FilterKind::Replace => texts::replace(input),
        FilterKind::Reverse => sequences::reverse(input),
        FilterKind::Round => numbers::round(input),
        FilterKind::Signed => numbers::signed(input),
        FilterKind::Slice => sequences::slice(input),
        FilterKind::Sort => sequences::sort(input),
        FilterKind::Split => texts::split(input),
        FilterKind::Sum => numbers::sum(input),
        FilterKind::Title => texts::title(input),
        FilterKind::Trim => texts::trim(input),
        FilterKind::Upper => Ok(input.text().to_uppercase().into()),
        FilterKind::UpperFirst => Ok(upper_first(&input.text()).into()),
        FilterKind::Wrap => sheets::wrap(input),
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
        limit_errors::check_bytes(bytes, &self.program.limits)
    }

    fn refusal(&self, filter: &str, wanted: &str) -> Diagnostic {
        Diagnostic::error(Code::BadArgument, format!("`{filter}` cannot take {}", self.value.described()))
            .with_hint(format!("give it {wanted}"))
    }
}
