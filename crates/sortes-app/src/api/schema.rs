//! Short ways to write the JSON Schemas of bodies and answers.

use serde_json::{Map, Value, json};

/// Marks a schema until `object` has read it.
const OPTIONAL: &str = "x-optional";

pub(crate) fn any() -> Value {
    json!({})
}

pub(crate) fn text() -> Value {
    json!({"type": "string"})
}

pub(crate) fn integer() -> Value {
    json!({"type": "integer"})
}

pub(crate) fn boolean() -> Value {
    json!({"type": "boolean"})
}

pub(crate) fn one_of(texts: &[&str]) -> Value {
    json!({"type": "string", "enum": texts})
}

pub(crate) fn array(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

/// An object with any keys.
pub(crate) fn map(values: Value) -> Value {
    json!({"type": "object", "additionalProperties": values})
}

pub(crate) fn object<'a>(keys: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for (key, mut schema) in keys {
        if schema.as_object_mut().and_then(|schema| schema.shift_remove(OPTIONAL)).is_none() {
            required.push(key);
        }
        properties.insert(key.to_owned(), schema);
    }
    json!({"type": "object", "properties": properties, "required": required})
}

/// A value that may be null.
pub(crate) fn nullable(mut schema: Value) -> Value {
    if let Some(kind) = schema.get_mut("type") {
        *kind = json!([kind, "null"]);
    }
    if let Some(Value::Array(choices)) = schema.get_mut("enum") {
        choices.push(Value::Null);
    }
    schema
}

/// A key that may be left out.
pub(crate) fn omissible(mut schema: Value) -> Value {
    schema[OPTIONAL] = true.into();
    schema
}

/// A key that may be left out, or be null.
pub(crate) fn optional(schema: Value) -> Value {
    omissible(nullable(schema))
}

pub(crate) fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

pub(crate) fn problem() -> Value {
    object([
        ("severity", one_of(&["error", "warning", "note"])),
        ("code", text()),
        ("message", text()),
        ("file", nullable(text())),
        ("line", nullable(integer())),
        ("column", nullable(integer())),
        ("hint", nullable(text())),
        ("related", omissible(array(any()))),
        ("calls", omissible(array(text()))),
    ])
}
