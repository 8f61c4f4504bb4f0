//! Filters on numbers.

use super::Input;
use crate::diagnostic::Evaluated;
use crate::syntax::template::ast::Binary;
use crate::text::grouped;
use crate::value::Value;
use crate::value::number::{Number, overflow};

/// A float has no more decimals than this that mean anything.
const MOST_DECIMALS: i64 = 100;

pub(super) fn abs<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    match input.value.number()? {
        Number::Int(number) => number.checked_abs().map(Value::Int).ok_or_else(overflow),
        Number::Float(number) => Ok(Value::Float(number.abs())),
    }
}

pub(super) fn sum<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    if !input.value.is_iterable() {
        return Err(input.refusal("sum", "a sequence of numbers"));
    }
    input
        .value
        .items()
        .try_fold(Number::Int(0), |sum, item| sum.apply(Binary::Add, item.number()?))
        .map(Value::from)
}

pub(super) fn signed<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    const ONE_DIGIT: &str = "-9-8-7-6-5-4-3-2-1+0+1+2+3+4+5+6+7+8+9";
    Ok(match input.value.number()? {
        Number::Int(number @ -9..=9) => Value::Str(&ONE_DIGIT[(number + 9) as usize * 2..][..2]),
        number => {
            let text = Value::from(number).text().into_owned();
            if text.starts_with('-') { text.into() } else { format!("+{text}").into() }
        }
    })
}

pub(super) fn round<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let decimals = input.whole_argument(0)?.unwrap_or(0);
    rounded(input.value.number()?, decimals, &input.choice_argument(1, "method", "common")?).map(Value::from)
}

fn rounded(number: Number, decimals: i64, method: &str) -> Evaluated<Number> {
    if matches!(number, Number::Int(_)) && decimals >= 0 {
        return Ok(number);
    }
    let scale = libm::pow(10.0, decimals.saturating_abs().min(MOST_DECIMALS) as f64);
    let scaled = if decimals < 0 { number.to_float() / scale } else { number.to_float() * scale };
    let whole = match method {
        "floor" => scaled.floor(),
        "ceil" => scaled.ceil(),
        // 1.005 is stored as a hair less, and people expect 1.01.
        _ if scaled.abs() < 1e14 => format!("{scaled:.14e}").parse().unwrap_or(scaled).round(),
        _ => scaled.round(),
    };
    let result = Number::finite(if decimals < 0 { whole * scale } else { whole / scale } + 0.0)?;
    Ok(result.to_int().ok().filter(|_| decimals <= 0).map_or(result, Number::Int))
}

pub(super) fn number_format<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let decimals = input.whole_argument(0)?.unwrap_or(0).clamp(0, MOST_DECIMALS);
    let digits = match rounded(input.value.number()?, decimals, "common")? {
        Number::Int(number) => format!("{number}.{}", "0".repeat(decimals as usize)),
        Number::Float(number) => format!("{number:.*}", decimals as usize),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let (sign, whole) = whole.split_at(usize::from(whole.starts_with('-')));
    let point = input.text_argument(1, ".");
    let separator = input.text_argument(2, ",");
    input.allow((separator.len() * (whole.len() / 3)) as u64)?;
    Ok(format!("{sign}{}{}{fraction}", grouped(whole, &separator), if decimals > 0 { &point } else { "" })
        .into())
}
