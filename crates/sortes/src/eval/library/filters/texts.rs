//! Filters on texts.

use std::collections::{BTreeSet, HashMap};

use super::Input;
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::text::is_blank;
use crate::text::unicode::is_combining_mark;
use crate::value::{ITEM_BYTES, Value};

/// Marks that may stand before the first letter of a sentence.
const OPENING_MARKS: [char; 13] = ['"', '\'', '«', '‘', '“', '„', '(', '[', '¿', '¡', '*', '_', '^'];

pub(crate) fn upper_first(text: &str) -> String {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || OPENING_MARKS.contains(&c));
    let mut letters = rest.chars();
    let mut upper = String::with_capacity(text.len());
    upper.push_str(&text[..text.len() - rest.len()]);
    upper.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    upper + letters.as_str()
}

pub(super) fn capitalize<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    Ok(upper_first(&input.text().to_lowercase()).into())
}

pub(super) fn title<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let mut title = String::new();
    let mut in_word = false;
    let text = input.text();
    for (at, character) in text.char_indices() {
        // A sigma that ends a word has a form of its own.
        if in_word && character == 'Σ' && !text[at + 'Σ'.len_utf8()..].starts_with(char::is_alphabetic) {
            title.push('ς');
        } else if in_word {
            title.extend(character.to_lowercase());
        } else {
            title.extend(character.to_uppercase());
        }
        if !matches!(character, '\'' | '’' | '.' | ':') && !is_combining_mark(character) {
            in_word = character.is_alphanumeric();
        }
    }
    Ok(title.into())
}

pub(super) fn trim<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let mask: Option<BTreeSet<char>> = input.argument(0).map(|mask| mask.text().chars().collect());
    let is_trimmed = |character| mask.as_ref().map_or(is_blank(character), |mask| mask.contains(&character));
    let text = input.text();
    Ok(match &*input.choice_argument(1, "side", "both")? {
        "left" => text.trim_start_matches(is_trimmed),
        "right" => text.trim_end_matches(is_trimmed),
        _ => text.trim_matches(is_trimmed),
    }
    .into())
}

/// Replaces the longest key that fits at each place, and does not look at what it put there.
pub(super) fn replace<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let from = &input.arguments[0];
    if !matches!(from, Value::Map(..)) {
        return Err(Diagnostic::error(
            Code::BadArgument,
            format!("`replace` takes a map, not {}", from.described()),
        )
        .with_hint("write replace({'old': 'new'})"));
    }
    let pairs: HashMap<&str, _> =
        from.pairs().filter(|(old, _)| !old.is_empty()).map(|(old, new)| (old, new.text())).collect();
    let mut lengths: HashMap<char, BTreeSet<usize>> = HashMap::new();
    for old in pairs.keys() {
        old.chars().take(1).for_each(|first| _ = lengths.entry(first).or_default().insert(old.len()));
    }
    let text = input.text();
    let mut replaced = String::new();
    let mut compared = 0;
    let mut rest = &*text;
    while let Some(first) = rest.chars().next() {
        let mut candidates =
            lengths.get(&first).into_iter().flatten().rev().inspect(|&&length| compared += length as u64);
        let found = candidates.find_map(|&length| Some((length, &**pairs.get(rest.get(..length)?)?)));
        let (length, new) = found.unwrap_or((first.len_utf8(), &rest[..first.len_utf8()]));
        replaced.push_str(new);
        rest = &rest[length..];
        // Long keys that nearly fit everywhere would otherwise take quadratic time.
        input.allow((replaced.len() as u64).max(compared / 4))?;
    }
    Ok(replaced.into())
}

pub(super) fn split<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let text = input.text();
    let delimiter = input.text_argument(0, "");
    let limit = input.whole_argument(1)?;
    let count =
        if delimiter.is_empty() { text.chars().count() } else { text.matches(&*delimiter).count() + 1 };
    input.allow(count as u64 * ITEM_BYTES)?;
    let size = |number: i64| usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX);
    match limit {
        _ if delimiter.is_empty() => {
            let letters: Vec<char> = text.chars().collect();
            input.sequence(
                letters.chunks(size(limit.unwrap_or(1).max(1))).map(|part| String::from_iter(part).into()),
            )
        }
        Some(most @ 0..) => input.sequence(text.splitn(size(most.max(1)), &*delimiter).map(Value::from)),
        fewer => input.sequence(
            text.split(&*delimiter).take(count.saturating_sub(fewer.map_or(0, size))).map(Value::from),
        ),
    }
}
