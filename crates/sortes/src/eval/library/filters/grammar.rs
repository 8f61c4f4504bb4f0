//! The grammar filters. What an entry says of itself wins over the language's rules.

use sortes_grammar::{Article, Gender, Grammar, Number};

use super::Input;
use crate::definition::Field;
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::vm::access;
use crate::value::{Value, Word};

impl<'c> Input<'_, 'c> {
    fn grammar(&self) -> &'c dyn Grammar {
        self.program.grammar(self.language)
    }

    /// Whether an argument asks for the plural: `true`, or a count that takes it.
    fn asks_plural(&self, index: usize) -> Option<bool> {
        let argument = self.argument(index)?;
        Some(
            argument
                .as_number()
                .map_or(argument.is_true(), |count| self.grammar().takes_plural(count.to_float())),
        )
    }
}

/// What an entry says under a name, as a field or as a tag.
fn own<'v>(value: &'v Value<'_>, name: &str) -> Option<&'v str> {
    match value.entry().and_then(|entry| entry.field(name)) {
        Some(Field::Text(text)) => Some(text),
        Some(Field::Sequence(texts)) => texts.first().map(String::as_str),
        None => access::tags(value).iter().find(|(tag, _)| tag == name)?.1.first().map(String::as_str),
    }
}

fn own_gender(value: &Value<'_>) -> Option<Gender> {
    Gender::from_code(own(value, "gender")?)
}

fn is_plural(value: &Value<'_>) -> bool {
    matches!(value, Value::Word(word) if word.is_plural)
        || matches!(own(value, "number"), Some("p" | "plural" | "pluriel"))
}

fn number(is_plural: bool) -> Number {
    if is_plural { Number::Plural } else { Number::Singular }
}

/// The gender and number of a noun or of a code such as `f`.
fn features(noun: &Value<'_>) -> Evaluated<(Gender, bool)> {
    match noun {
        Value::Entry(_) | Value::Word(_) => Ok((own_gender(noun).unwrap_or_default(), is_plural(noun))),
        Value::Sequence(_, items) if items.len() == 1 => features(&items[0]),
        _ if noun.is_empty() => Ok((Gender::default(), false)),
        _ => {
            let code = noun.text();
            let plural = code.strip_suffix('p').and_then(Gender::from_code).map(|gender| (gender, true));
            Gender::from_code(&code).map(|gender| (gender, false)).or(plural).ok_or_else(|| {
                Diagnostic::error(Code::BadArgument, format!("{} has no gender", noun.described())).with_hint(
                    "give 'm', 'f', 'n' or an entry; a variable keeps its entry when written { value: \"pick('…')\" }",
                )
            })
        }
    }
}

fn plural_text(input: &Input<'_, '_>, gender: Option<Gender>) -> String {
    match own(input.value, "plural") {
        _ if is_plural(input.value) => input.text().into_owned(),
        Some(plural) => plural.to_owned(),
        None => input.grammar().plural(&input.text(), gender),
    }
}

pub(super) fn elide<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    Ok(input.grammar().elide(&input.text()).into())
}

/// Gives a word that still has its gender, so that `article` and `agree` can follow.
pub(super) fn plural<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    if let Some(count) = input.argument(0).filter(|count| !matches!(count, Value::Bool(_))) {
        count.number()?;
    }
    if input.asks_plural(0) == Some(false) {
        return Ok(input.value.clone());
    }
    let text = plural_text(input, own_gender(input.value));
    let tags = if let Value::Word(word) = input.value { word.tags.clone() } else { Vec::new() };
    Ok(Word { text, entry: input.value.entry(), tags, is_plural: true, not_in: None }.into())
}

pub(super) fn article<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let kind = Article::from_name(&input.choice_argument(0, "kind", "definite")?).unwrap_or_default();
    let given = input.argument(1).map(features).transpose()?;
    let gender = given.map(|(gender, _)| gender).or_else(|| own_gender(input.value));
    let makes_plural = input.asks_plural(2) == Some(true);
    let phrase = if makes_plural { plural_text(input, gender).into() } else { input.text() };
    let number =
        number(makes_plural || is_plural(input.value) || given.is_some_and(|(_, is_plural)| is_plural));
    Ok(input.grammar().article(&phrase, kind, gender.unwrap_or_default(), number).into())
}

pub(super) fn agree<'c>(input: &Input<'_, 'c>) -> Evaluated<Value<'c>> {
    let (gender, is_plural) = features(input.argument(0).or(input.argument(2)).unwrap_or(&Value::Null))?;
    let is_plural = is_plural || input.asks_plural(1) == Some(true);
    let (singular, plural) = match gender {
        Gender::Feminine => ("f", "fp"),
        Gender::Masculine => ("m", "mp"),
        _ => ("n", "np"),
    };
    let text = input.text();
    Ok(match (own(input.value, singular), own(input.value, plural)) {
        (_, Some(form)) if is_plural => form.into(),
        (Some(form), _) if !is_plural => form.into(),
        (Some(form), _) if gender == Gender::Feminine && form != text => {
            input.grammar().plural(form, Some(gender)).into()
        }
        (form, _) => input.grammar().agree(form.unwrap_or(&text), gender, number(is_plural)).into(),
    })
}
