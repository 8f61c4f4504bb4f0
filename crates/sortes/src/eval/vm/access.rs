//! `value.name` and `value[key]`.

use crate::definition::{Field, PLAIN_TAG};
use crate::diagnostic::{Code, Diagnostic, Evaluated, did_you_mean, one_of};
use crate::program::Program;
use crate::program::code::Missing;
use crate::program::list::Entry;
use crate::value::Value;

#[inline]
pub(crate) fn attribute<'c>(
    program: &'c Program,
    of: &Value<'c>,
    name: &str,
    missing: Missing,
) -> Evaluated<Value<'c>> {
    let found = match of {
        Value::Map(..) => of.get(name).cloned(),
        Value::Entry(_) | Value::Word(_) => of_entry(program, of, name)?,
        _ => None,
    };
    found.map_or_else(|| lacking(program, of, name, missing), Ok)
}

pub(crate) fn index<'c>(
    program: &'c Program,
    of: &Value<'c>,
    key: &Value<'c>,
    missing: Missing,
) -> Evaluated<Value<'c>> {
    if let Value::Sequence(_, items) = of
        && let Some(item) =
            key.as_number().and_then(|number| items.get(usize::try_from(number.to_int().ok()?).ok()?))
    {
        return Ok(item.clone());
    }
    attribute(program, of, &key.text(), missing)
}

pub(crate) fn field(field: &Field) -> Value<'_> {
    match field {
        Field::Text(text) => Value::Str(text),
        Field::Sequence(texts) => Value::texts(texts.iter().map(|text| Value::Str(text))),
    }
}

/// The tags of an entry, or those that an invented word was asked for.
pub(crate) fn tags<'v>(of: &'v Value<'_>) -> &'v [(String, Vec<String>)] {
    match (of.entry(), of) {
        (Some(entry), _) => &entry.details().tags,
        (None, Value::Word(word)) => &word.tags,
        _ => &[],
    }
}

fn of_entry<'c>(program: &'c Program, of: &Value<'c>, name: &str) -> Evaluated<Option<Value<'c>>> {
    if let Some(found) = of.entry().and_then(|entry| entry.field(name)) {
        return Ok(Some(field(found)));
    }
    Ok(match name {
        "text" => Some(of.as_lasting_str().map_or_else(|| (*of.text()).into(), Value::Str)),
        "tags" => {
            let values = |values: &[String]| Value::texts(values.iter().map(|value| value.as_str().into()));
            let pairs = tags(of).iter().map(|(name, all)| (name.as_str().into(), values(all)));
            Some(Value::map(pairs, &program.limits)?)
        }
        "weight" => {
            of.entry().map(|e| Value::Int(program.lists[e.list as usize].weight_of(e.index as usize) as i64))
        }
        "secret" => of.entry().filter(|entry| entry.details().is_secret).map(|_| Value::Str("true")),
        "description" => of.entry().and_then(|entry| entry.details().description.as_deref()).map(Value::Str),
        _ => None,
    })
}

/// `entry.tags.name`: a sequence, or null for a tag that other entries of the list have.
pub(crate) fn tag<'c>(
    program: &'c Program,
    of: &Value<'c>,
    name: &str,
    missing: Missing,
) -> Evaluated<Value<'c>> {
    if !matches!(of, Value::Entry(_) | Value::Word(_)) {
        return attribute(program, &attribute(program, of, "tags", missing)?, name, missing);
    }
    let list = of.entry().map(|entry| &program.lists[entry.list as usize]);
    match (tags(of).iter().find(|(tag, _)| tag == name), list) {
        (Some((_, values)), _) => Ok(Value::texts(values.iter().map(|value| value.as_str().into()))),
        _ if tags(of)
            .iter()
            .any(|(tag, words)| tag == PLAIN_TAG && words.iter().any(|word| word == name)) =>
        {
            Ok(Value::Bool(true))
        }
        _ if missing == Missing::IsUnset => Ok(Value::Unset),
        (None, Some(list)) if !list.tags.contains_key(name) && is_misspelling(name, list.tag_names()) => {
            Err(list.unknown_tag(name))
        }
        (None, None) => lacking(program, of, name, missing),
        _ => Ok(Value::Null),
    }
}

#[cold]
fn lacking<'c>(program: &Program, of: &Value<'c>, name: &str, missing: Missing) -> Evaluated<Value<'c>> {
    let problem = |hint: Option<String>| {
        Err(Diagnostic::error(Code::UnknownKey, format!("{} has no \"{name}\"", of.described()))
            .with_hint(hint.unwrap_or_else(|| "if it may be missing, add `?? ''`".to_owned())))
    };
    match (of, of.entry()) {
        _ if missing == Missing::IsUnset => Ok(Value::Unset),
        (_, Some(entry)) => match misspelt_field(program, entry, name) {
            Some(hint) => problem(Some(hint)),
            None => Ok(Value::Null),
        },
        _ if missing == Missing::IsNull || of.is_absent() => Ok(Value::Null),
        (Value::Word(word), _) => match word.not_in.map(|list| &program.lists[list]) {
            Some(list) => {
                let message =
                    format!("\"{}\" is not in \"{}\", so it has no \"{name}\"", word.text, list.header.name);
                let hint = one_of(&word.text, list.entries.iter().map(|entry| &*entry.text));
                Err(Diagnostic::error(Code::BadPin, message).with_optional_hint(hint))
            }
            None => Ok(Value::Null),
        },
        (Value::Map(..), _) => problem(one_of(name, of.pairs().map(|(key, _)| key))),
        (Value::Sequence(_, items), _) => {
            problem(Some(format!("it has {} items, counted from 0", items.len())))
        }
        _ => problem(Some(
            "a template gives a text; to keep an entry or a map, write { value: \"pick('…')\" }".to_owned(),
        )),
    }
}

/// A field that an entry lacks is null, unless no entry of its list has it and one has nearly that name.
fn misspelt_field(program: &Program, entry: &Entry, name: &str) -> Option<String> {
    let names = program.lists[entry.list as usize].field_names();
    if names.binary_search_by(|known| known.as_str().cmp(name)).is_ok() {
        return None;
    }
    let known = || names.iter().map(String::as_str).chain(["text", "tags"]);
    is_misspelling(name, known()).then(|| did_you_mean(name, known()))?
}

fn is_misspelling<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> bool {
    let is_near =
        |known: &str| known.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(known, name) == 1;
    (3..50).contains(&name.len()) && known.into_iter().take(100).filter(|known| known.len() > 3).any(is_near)
}
