//! The JSON Schema of documents.

use serde_json::{Value, json};

use super::document::keys::{self, Key, KeySet, Shape, TEXT};

/// The JSON Schema (draft 7) of Sortes documents, for editors to complete and check them with.
///
/// ```
/// assert!(sortes::schema()["definitions"]["table"]["properties"]["dice"]["description"].is_string());
/// ```
pub fn schema() -> Value {
    let list = object(&keys::LIST, &["entries"]);
    let table = object(&keys::TABLE, &["entries"]);
    let generator = with_one_of(&keys::GENERATOR, &["templates", "fields", "map"]);
    let forms = [
        object(&keys::DOCUMENT, &[]),
        single("list", &list),
        single("table", &table),
        single("generator", &generator),
    ];
    let by_range = json!({"type": "object", "additionalProperties": text_or("tableEntry"), "propertyNames": {"pattern": "[0-9]"}});
    let two_numbers = json!({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2});
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Sortes document",
        "description": "Lists, tables and generators by name, or one of them beside its keys.",
        "anyOf": forms.map(|form| with_keys(form, keys::HEADER.keys())),
        "definitions": {
            // Editors read `12` and `true` as a number and a boolean, where Sortes keeps them as written.
            "text": {"type": ["string", "number", "boolean"]},
            "texts": one_or_more(of(TEXT)),
            "flag": {"type": ["boolean", "string", "integer"]},
            "weight": {"anyOf": [{"type": "number", "minimum": 0}, {"type": "string"}]},
            "bounds": {"anyOf": [two_numbers, {"type": "string"}]},
            "list": list,
            "listEntries": sequence(text_or("listEntry")),
            "listEntry": entry(&keys::LIST_ENTRY),
            "markov": object(&keys::MARKOV, &[]),
            "table": table,
            "tableEntries": {"anyOf": [sequence(json!({"anyOf": [text_or("tableEntry"), by_range]})), by_range]},
            "tableEntry": entry(&keys::TABLE_ENTRY),
            "column": object(&keys::COLUMN, &[]),
            "links": one_or_more(text_or("link")),
            "link": object(&keys::LINK, &["to"]),
            "tableTranslation": object(&keys::TABLE_TRANSLATION, &[]),
            "entryTranslation": object(&keys::ENTRY_TRANSLATION, &[]),
            "generator": generator,
            "templates": one_or_more(text_or("template")),
            "template": object(&keys::TEMPLATE, &["template"]),
            "binding": with_one_of(&keys::BINDING, &["generate", "value", "template"]),
            "state": object(&keys::STATE, &["start"]),
            "map": object(&keys::MAP, &["layout", "cell"]),
        },
    })
}

fn of(shape: Shape) -> Value {
    match shape {
        Shape::Named(name) => json!({"$ref": format!("#/definitions/{name}")}),
        Shape::Types([]) => json!({}),
        Shape::Types([only]) => json!({"type": only}),
        Shape::Types(types) => json!({"type": types}),
        Shape::Whole(lowest, None) => json!({"type": "integer", "minimum": lowest}),
        Shape::Whole(lowest, Some(highest)) => {
            json!({"type": "integer", "minimum": lowest, "maximum": highest})
        }
        Shape::OneOfWords(words) => json!({"enum": words}),
        Shape::AnyOf(shapes) => json!({"anyOf": shapes.iter().copied().map(of).collect::<Value>()}),
        Shape::Sequence(item) => sequence(of(*item)),
        Shape::MapOf(value) => json!({"type": "object", "additionalProperties": of(*value)}),
    }
}

fn sequence(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

fn one_or_more(item: Value) -> Value {
    json!({"anyOf": [item.clone(), sequence(item)]})
}

fn text_or(name: &'static str) -> Value {
    json!({"anyOf": [of(TEXT), of(Shape::Named(name))]})
}

fn object(set: &KeySet, required: &[&str]) -> Value {
    let empty =
        json!({"type": "object", "properties": {}, "required": required, "additionalProperties": false});
    with_keys(empty, set.keys())
}

/// An object that has exactly one of some of its keys.
fn with_one_of(set: &KeySet, alternatives: &[&str]) -> Value {
    let mut object = object(set, &[]);
    object["oneOf"] = alternatives.iter().map(|key| json!({"required": [key]})).collect();
    object
}

/// An object whose other keys are fields.
fn entry(set: &KeySet) -> Value {
    let mut entry = object(set, &[]);
    entry["additionalProperties"] = of(Shape::AnyOf(&[Shape::Named("texts"), Shape::Types(&["null"])]));
    entry
}

fn with_keys<'k>(mut object: Value, keys: impl IntoIterator<Item = &'k Key>) -> Value {
    for &(name, shape, description) in keys {
        // Draft 7 ignores whatever stands beside a `$ref`.
        let mut schema = if let Shape::Named(_) = shape { json!({"allOf": [of(shape)]}) } else { of(shape) };
        schema["description"] = description.into();
        object["properties"][name] = schema;
    }
    object
}

/// A document that holds one definition.
fn single(kind: &'static str, definition: &Value) -> Value {
    let mut document =
        with_keys(definition.clone(), &[(kind, TEXT, "The name of the one thing that this file defines.")]);
    if let Some(required) = document["required"].as_array_mut() {
        required.push(kind.into());
    }
    document
}
