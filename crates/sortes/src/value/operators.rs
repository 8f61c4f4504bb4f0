//! Operators, tests and the functions that have no effects. Comparisons are PHP 8's.

use std::cmp::Ordering;

use super::number::Number;
use super::{ITEM_BYTES, Value};
use crate::definition::PLAIN_TAG;
use crate::diagnostic::{Code, Diagnostic, Evaluated, Limits, limit_errors};
use crate::program::code::{Function, Keep, Test};
use crate::syntax::template::ast::{Binary, Unary};

pub(crate) fn unary<'c>(operator: Unary, value: &Value<'c>) -> Evaluated<Value<'c>> {
    Ok(match operator {
        Unary::Not => Value::Bool(!value.is_true()),
        Unary::Plus => value.number()?.into(),
        Unary::Minus => value.number()?.apply(Binary::Multiply, Number::Int(-1))?.into(),
    })
}

/// Whether `or`, `and`, `??` or `default` keeps the value on its left.
#[inline]
pub(crate) fn keeps(keep: Keep, value: &Value<'_>) -> bool {
    match keep {
        Keep::True => value.is_true(),
        Keep::False => !value.is_true(),
        Keep::Present => !value.is_absent(),
        Keep::NotEmpty => !value.is_empty(),
    }
}

#[inline]
pub(crate) fn binary<'c>(
    operator: Binary,
    left: &Value<'c>,
    right: &Value<'c>,
    limits: &Limits,
) -> Evaluated<Value<'c>> {
    let holds = match operator {
        Binary::Equal => compare(left, right).is_eq(),
        Binary::NotEqual => compare(left, right).is_ne(),
        Binary::Less => compare(left, right).is_lt(),
        Binary::LessOrEqual => compare(left, right).is_le(),
        Binary::Greater => compare(left, right).is_gt(),
        Binary::GreaterOrEqual => compare(left, right).is_ge(),
        Binary::Compare => return Ok(Value::Int(compare(left, right) as i64)),
        Binary::In => contains(right, left),
        Binary::NotIn => !contains(right, left),
        Binary::StartsWith => {
            left.as_str().zip(right.as_str()).is_some_and(|(text, start)| text.starts_with(start))
        }
        Binary::EndsWith => left.as_str().zip(right.as_str()).is_some_and(|(text, end)| text.ends_with(end)),
        Binary::Concatenate => return concatenate(left, right, limits),
        Binary::Range => return range(left, right, &Value::Null, limits),
        arithmetic => return Ok(left.number()?.apply(arithmetic, right.number()?)?.into()),
    };
    Ok(Value::Bool(holds))
}

fn concatenate<'c>(left: &Value<'c>, right: &Value<'c>, limits: &Limits) -> Evaluated<Value<'c>> {
    let bytes = left.bytes() + right.bytes();
    limit_errors::check_bytes(bytes, limits)?;
    let mut text = String::with_capacity(bytes as usize + 8);
    left.write(&mut text);
    right.write(&mut text);
    Ok(text.into())
}

pub(crate) fn compare(left: &Value<'_>, right: &Value<'_>) -> Ordering {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => left.cmp(right),
        (Value::Unset | Value::Null, text) if text.as_str().is_some() => Some("").cmp(&text.as_str()),
        (text, Value::Unset | Value::Null) if text.as_str().is_some() => text.as_str().cmp(&Some("")),
        (Value::Unset | Value::Null | Value::Bool(_), _)
        | (_, Value::Unset | Value::Null | Value::Bool(_)) => left.is_true().cmp(&right.is_true()),
        _ if left.is_iterable() || right.is_iterable() => compare_collections(left, right),
        _ => match left.as_number().and_then(|left| Some((left, right.as_number()?))) {
            Some((left, right)) => left.compare(right),
            None => left.text().cmp(&right.text()),
        },
    }
}

fn compare_collections(left: &Value<'_>, right: &Value<'_>) -> Ordering {
    let size = |value: &Value<'_>| (value.is_iterable(), value.items().len());
    size(left).cmp(&size(right)).then_with(|| {
        let by_key = right.pairs().collect::<std::collections::HashMap<_, _>>();
        let mut orders: Box<dyn Iterator<Item = Ordering>> = match (left, right) {
            (Value::Sequence(..), Value::Sequence(..)) => {
                Box::new(left.items().zip(right.items()).map(|(a, b)| compare(a, b)))
            }
            (Value::Map(..), _) => Box::new(
                left.pairs().map(|(key, a)| by_key.get(key).map_or(Ordering::Greater, |b| compare(a, b))),
            ),
            _ => Box::new(left.items().map(|_| Ordering::Greater)),
        };
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    })
}

fn contains(whole: &Value<'_>, part: &Value<'_>) -> bool {
    match whole.as_str() {
        Some(text) => (part.as_str().is_some() || part.as_number().is_some()) && text.contains(&*part.text()),
        None => {
            // `'wet' in entry.tags` looks among the entry's plain tags.
            let words = whole.get(PLAIN_TAG).into_iter().flat_map(Value::items);
            whole.items().chain(words).any(|item| compare(part, item).is_eq())
        }
    }
}

/// Whole numbers or letters from one to the other, either way.
fn range<'c>(from: &Value<'c>, to: &Value<'c>, step: &Value<'c>, limits: &Limits) -> Evaluated<Value<'c>> {
    let letter = |value: &Value<'_>| {
        value.as_str().filter(|text| text.len() <= 4)?.parse::<char>().ok().filter(|c| c.is_alphabetic())
    };
    let letters = letter(from).zip(letter(to));
    let (from, to) = match letters {
        Some((from, to)) => (from as i64, to as i64),
        None => (from.whole_number()?, to.whole_number()?),
    };
    let step = if step.is_absent() { 1 } else { step.whole_number()?.unsigned_abs() };
    let Some(last) = from.abs_diff(to).checked_div(step) else {
        return Err(Diagnostic::error(Code::BadArgument, "a range cannot have a step of 0")
            .with_hint("leave the step out"));
    };
    limit_errors::check_bytes(last.saturating_add(1).saturating_mul(ITEM_BYTES), limits)?;
    let item = |index: u64| {
        let number = if from <= to {
            from.wrapping_add_unsigned(index * step)
        } else {
            from.wrapping_sub_unsigned(index * step)
        };
        let letter = letters.and_then(|_| char::from_u32(number as u32));
        letter.map_or(Value::Int(number), |letter| letter.to_string().into())
    };
    Ok(Value::texts((0..last + 1).map(item)))
}

pub(crate) fn function<'c>(
    function: Function,
    arguments: &[Value<'c>],
    limits: &Limits,
) -> Evaluated<Value<'c>> {
    let better = match (function, arguments) {
        (Function::Range, [from, to, step]) => return range(from, to, step, limits),
        (Function::Min, _) => Ordering::Less,
        _ => Ordering::Greater,
    };
    let best = |best, next| if compare(next, best) == better { next } else { best };
    let found = match arguments {
        [only] if only.is_iterable() => only.items().reduce(best),
        several => several.iter().reduce(best),
    };
    found.cloned().ok_or_else(|| {
        Diagnostic::error(Code::BadArgument, "there is nothing to compare")
            .with_hint("give it numbers, or a sequence that has some")
    })
}

/// Runs a test. `other` is its argument, for those that have one.
pub(crate) fn test(test: Test, value: &Value<'_>, other: &Value<'_>) -> Evaluated<bool> {
    let divides = |divisor| Ok(value.number()?.apply(Binary::Remainder, divisor)?.to_int()? == 0);
    match test {
        Test::Defined => Ok(!matches!(value, Value::Unset)),
        Test::Empty => Ok(value.is_empty()),
        Test::Null => Ok(value.is_absent()),
        Test::Even => divides(Number::Int(2)),
        Test::Odd => divides(Number::Int(2)).map(|is_even: bool| !is_even),
        Test::DivisibleBy => divides(other.number()?),
        Test::SameAs => Ok(is_same(value, other)),
        Test::Iterable => Ok(value.is_iterable()),
    }
}

fn is_same(left: &Value<'_>, right: &Value<'_>) -> bool {
    match (left, right) {
        (Value::Entry(left), Value::Entry(right)) => std::ptr::eq(*left, *right),
        (Value::Sequence(_, left), Value::Sequence(_, right))
        | (Value::Map(_, left), Value::Map(_, right)) => {
            left.len() == right.len()
                && left.iter().zip(right.iter()).all(|(left, right)| is_same(left, right))
        }
        _ if left.as_str().is_some() => left.as_str() == right.as_str(),
        _ => std::mem::discriminant(left) == std::mem::discriminant(right) && compare(left, right).is_eq(),
    }
}
