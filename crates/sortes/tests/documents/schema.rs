use serde_json::{Value, json};
use sortes::{Input, Locale, builtin, read_data, schema};

/// Checks a value against the few keywords that the schema uses. Any other keyword fails the test.
fn is_valid(root: &Value, schema: &Value, value: &Value) -> bool {
    let passing =
        |schemas: &Value| schemas.as_array().unwrap().iter().filter(|one| is_valid(root, one, value)).count();
    let pairs = || value.as_object().into_iter().flatten();
    let has_type = |name: &Value| match name.as_str().unwrap() {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "number" => value.is_number(),
        "integer" => value.is_i64(),
        "boolean" => value.is_boolean(),
        _ => value.is_null(),
    };
    let Some(keywords) = schema.as_object() else { return schema == true };
    keywords.iter().all(|(keyword, rule)| match keyword.as_str() {
        "$schema" | "title" | "description" | "definitions" => true,
        "$ref" => is_valid(root, root.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value),
        "allOf" => passing(rule) == rule.as_array().unwrap().len(),
        "anyOf" => passing(rule) > 0,
        "oneOf" => passing(rule) == 1,
        "type" => rule.as_array().map_or_else(|| has_type(rule), |names| names.iter().any(has_type)),
        "enum" => rule.as_array().unwrap().contains(value),
        "minimum" => value.as_f64() >= rule.as_f64(),
        "maximum" => value.as_i64() <= rule.as_i64(),
        "minItems" => value.as_array().is_none_or(|items| Some(items.len() as u64) >= rule.as_u64()),
        "maxItems" => value.as_array().is_none_or(|items| Some(items.len() as u64) <= rule.as_u64()),
        "items" => value.as_array().into_iter().flatten().all(|item| is_valid(root, rule, item)),
        "required" => rule.as_array().unwrap().iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
        "properties" => {
            pairs().all(|(key, item)| rule.get(key).is_none_or(|rule| is_valid(root, rule, item)))
        }
        "additionalProperties" => {
            pairs().all(|(key, item)| schema["properties"].get(key).is_some() || is_valid(root, rule, item))
        }
        "propertyNames" if *rule == json!({"pattern": "[0-9]"}) => {
            pairs().all(|(key, _)| key.contains(|c: char| c.is_ascii_digit()))
        }
        other => panic!("the keyword {other} is not checked"),
    })
}

fn accepts(yaml: &str) -> bool {
    let schema = schema();
    is_valid(&schema, &schema, &read_data(&Input::new("a.yaml", yaml.as_bytes())).unwrap().to_json())
}

#[test]
fn the_schema_accepts_the_built_in_files() {
    for &locale in Locale::ALL {
        for name in builtin::names() {
            assert!(accepts(builtin::text(name, locale).unwrap()), "{name} in {locale}");
        }
    }
}

#[test]
fn the_schema_agrees_with_the_reader() {
    for (yaml, is_right) in [
        ("list: a\nentries: [1, No, { text: b, price: 2 }]\nmarkov: true", true),
        ("table: a\nentries: { 1-3: b, 4+: { text: c, links: d } }", true),
        ("tables: { a: [b], c: { 1: d } }\nstart: a", true),
        ("generator: a\nmap: { layout: graph, nodes: 3, cell: { generate: b } }", true),
        ("lsits: { a: [b] }", false),
        ("list: a", false),
        ("lists: { a: [{ text: b, weight: -1 }] }", false),
        ("lists: { a: [{ text: b, weight: 0.5, tags: [wet] }] }", true),
        ("tables: { a: { entries: [b], rolls: 3 } }", false),
        ("generators: { a: { templates: b, fields: { c: d } } }", false),
        ("generators: { a: { fields: { b: { count: 2 } } } }", false),
    ] {
        let is_read = sortes::read_document(&Input::new("a.yaml", yaml.as_bytes())).is_ok();
        assert_eq!((accepts(yaml), is_read), (is_right, is_right), "{yaml}");
    }
}
