//! Filters that lay text out in columns, by its width on a terminal.

use super::Input;
use crate::diagnostic::Evaluated;
use crate::text::{Side, is_tidy, pad_from, wrapped};
use crate::value::{ITEM_BYTES, Value};

fn count(input: &Input<'_, '_>) -> Evaluated<u64> {
    Ok(input.whole_argument(0)?.unwrap_or(0).max(0) as u64)
}

pub(super) fn pad<'c>(input: &Input<'_, 'c>, side: Side) -> Evaluated<Value<'c>> {
    let mut text = input.text().into_owned();
    let columns = count(input)?;
    input.allow(columns)?;
    pad_from(&mut text, 0, side, columns as usize);
    Ok(text.into())
}

pub(super) fn repeat<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let text = input.text();
    let times = count(input)?;
    input.allow(times.saturating_mul(text.len() as u64))?;
    Ok(if text.is_empty() { Value::Str("") } else { text.repeat(times as usize).into() })
}

pub(super) fn wrap<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let text = input.text();
    let columns = usize::try_from(count(input)?).unwrap_or(usize::MAX).max(1);
    if text.len() <= columns && input.value.as_str().is_some() && is_tidy(&text) {
        return Ok(Value::texts([input.value.clone()]));
    }
    let most = (input.program.limits.value_bytes / ITEM_BYTES + 1).try_into().unwrap_or(usize::MAX);
    match input.value.as_lasting_str() {
        Some(text) => input.sequence(wrapped(text, columns).take(most).map(Value::Str)),
        None => input.sequence(wrapped(&text, columns).take(most).map(Value::from)),
    }
}
