//! Filters on sequences and maps, some of which also take a text.

use std::cmp::Ordering;
use std::ops::Range;

use super::Input;
use crate::diagnostic::Evaluated;
use crate::sorting::SharedSort;
use crate::value::Value;

pub(super) fn first<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    Ok(end(input, input.value.items().next(), |text| text.chars().next()))
}

pub(super) fn last<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    Ok(end(input, input.value.items().next_back(), |text| text.chars().next_back()))
}

fn end<'c>(input: &Input<'_, 'c>, item: Option<&Value<'c>>, letter: fn(&str) -> Option<char>) -> Value<'c> {
    if input.value.is_iterable() {
        return item.cloned().unwrap_or(Value::Null);
    }
    String::from_iter(letter(&input.text())).into()
}

pub(super) fn length<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let length =
        if input.value.is_iterable() { input.value.items().len() } else { input.text().chars().count() };
    Ok(Value::Int(length as i64))
}

pub(super) fn join<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    if !input.value.is_iterable() {
        return Ok((*input.text()).into());
    }
    let glue = input.text_argument(0, "");
    let count = input.value.items().len();
    let last_glue = input.text_argument(1, &glue);
    let bytes = input.value.bytes() + (glue.len() as u64) * count.saturating_sub(1) as u64;
    input.allow(bytes)?;
    let mut joined = String::with_capacity(bytes as usize);
    for (index, item) in input.value.items().enumerate() {
        if index > 0 {
            joined.push_str(if index + 1 == count { &last_glue } else { &glue });
        }
        item.write(&mut joined);
    }
    Ok(joined.into())
}

pub(super) fn keys<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    input.sequence(keyed(input.value).map(|(key, _)| key))
}

/// The items with their keys or, in a sequence, their indices.
fn keyed<'c>(value: &Value<'c>) -> impl DoubleEndedIterator<Item = (Value<'c>, Value<'c>)> {
    let key = move |index: usize| {
        if let Value::Map(_, pairs) = value { pairs[index * 2].clone() } else { Value::Int(index as i64) }
    };
    value.items().enumerate().map(move |(index, item)| (key(index), item.clone()))
}

/// A sequence or a map, like the filter's value, of these items.
fn rebuilt<'c>(
    input: &Input<'_, 'c>,
    items: impl Iterator<Item = (Value<'c>, Value<'c>)>,
) -> Evaluated<Value<'c>> {
    match input.value {
        Value::Map(..) => Value::map(items, &input.program.limits),
        _ => input.sequence(items.map(|(_, item)| item)),
    }
}

pub(super) fn merge<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    match (input.value, &input.arguments[0]) {
        (Value::Sequence(_, first), Value::Sequence(_, second)) => {
            input.sequence(first.iter().chain(second.iter()).cloned())
        }
        (first, second) if first.is_iterable() && second.is_iterable() => {
            Value::map(keyed(first).chain(keyed(second)), &input.program.limits)
        }
        (first, second) => {
            let wrong = Input { value: if first.is_iterable() { second } else { first }, ..*input };
            Err(wrong.refusal("merge", "two sequences or two maps: items|merge([item])"))
        }
    }
}

pub(super) fn reverse<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    if input.value.is_iterable() {
        return rebuilt(input, keyed(input.value).rev());
    }
    Ok(unicode_segmentation::UnicodeSegmentation::graphemes(&*input.text(), true)
        .rev()
        .collect::<String>()
        .into())
}

pub(super) fn slice<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let start = input.whole_argument(0)?.unwrap_or(0);
    let length = input.whole_argument(1)?;
    let part = |count: usize| -> Range<usize> {
        let count = count as i64;
        let from = if start < 0 { (count + start).max(0) } else { start.min(count) };
        let to = length
            .map_or(count, |length| if length < 0 { count + length } else { from.saturating_add(length) });
        from as usize..to.clamp(from, count) as usize
    };
    if input.value.is_iterable() {
        let part = part(input.value.items().len());
        return rebuilt(input, keyed(input.value).skip(part.start).take(part.len()));
    }
    let text = input.text();
    let part = part(text.chars().count());
    Ok(text.chars().skip(part.start).take(part.len()).collect::<String>().into())
}

/// Numbers by size, then texts by their characters. PHP's own order is not transitive where the two mix.
pub(super) fn sort<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    if !input.value.is_iterable() {
        return Err(input.refusal("sort", "a sequence"));
    }
    let with_order = |(key, item): (_, Value<'c>)| {
        let number = item.as_number().map(|number| (number.to_float() + 0.0, number.to_int().unwrap_or(0)));
        (number, if number.is_some() { String::new() } else { item.text().into_owned() }, key, item)
    };
    let mut items: Vec<_> = keyed(input.value).map(with_order).collect();
    items.shared_sort_by(|left, right| match (left.0, right.0) {
        (Some(left), Some(right)) => left.0.total_cmp(&right.0).then(left.1.cmp(&right.1)),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => left.1.cmp(&right.1),
    });
    rebuilt(input, items.into_iter().map(|(_, _, key, item)| (key, item)))
}
