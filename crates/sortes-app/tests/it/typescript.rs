//! The web app's types are made from the OpenAPI description. `SORTES_UPDATE_TYPES=1` rewrites them.

use std::{env, fs};

use serde_json::Value;

use crate::support::TestApp;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sortes-web/web/lib/api-types.d.ts");
const COMMAND: &str = "SORTES_UPDATE_TYPES=1 cargo test -p sortes-app --test it typescript";

#[test]
fn the_web_apps_types_are_those_of_the_routes() {
    let [app, _] = TestApp::on_each_storage(&[]);
    let types = declarations(&app.get("/api/openapi.json").1);
    if env::var_os("SORTES_UPDATE_TYPES").is_some() {
        fs::write(FILE, &types).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == types, "api-types.d.ts is stale: run {COMMAND}");
}

fn declarations(description: &Value) -> String {
    let mut text = format!("// Generated from the routes' Rust types. To refresh it:\n// {COMMAND}\n");
    for (name, schema) in description["components"]["schemas"].as_object().unwrap() {
        text += &format!("\n{}export type {name} = {};\n", comment(schema, ""), type_of(schema, ""));
    }
    for (method, name) in [("get", "GetAnswers"), ("post", "PostAnswers")] {
        text +=
            &format!("\n/** What each route gives, by its path after `/api/`. */\nexport type {name} = {{\n");
        for (path, operations) in description["paths"].as_object().unwrap() {
            let schema = &operations[method]["responses"]["200"]["content"]["application/json"]["schema"];
            if !schema.is_null() {
                let is_untyped = schema.get("properties").or(schema["items"].get("properties")).is_some();
                let answer = if is_untyped { "any".to_owned() } else { type_of(schema, "  ") };
                text += &format!("  {:?}: {answer};\n", path.trim_start_matches("/api/"));
            }
        }
        text += "};\n";
    }
    text
}

fn comment(schema: &Value, indent: &str) -> String {
    let summary = schema["description"].as_str().and_then(|text| text.split("\n\n").next());
    summary.map_or(String::new(), |summary| format!("{indent}/** {} */\n", summary.replace('\n', " ")))
}

/// A value must fit each part of its schema, so the type is the intersection of theirs.
fn type_of(schema: &Value, indent: &str) -> String {
    let each = |key: &str| -> Vec<String> {
        schema[key].as_array().into_iter().flatten().map(|inner| type_of(inner, indent)).collect()
    };
    let own = match (&schema["const"], &schema["enum"], &schema["type"]) {
        (Value::Null, Value::Array(choices), _) => choices.iter().map(Value::to_string).collect(),
        (Value::Null, _, Value::Array(kinds)) => {
            kinds.iter().map(|kind| of_kind(kind, schema, indent)).collect()
        }
        (Value::Null, _, Value::Null) => Vec::new(),
        (Value::Null, _, kind) => vec![of_kind(kind, schema, indent)],
        (constant, ..) => vec![constant.to_string()],
    };
    let referred = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()).map(str::to_owned);
    let unions = [own, each("anyOf"), each("oneOf")].into_iter().filter(|union| !union.is_empty());
    let parts: Vec<_> =
        referred.into_iter().chain(unions.map(|union| union.join(" | "))).chain(each("allOf")).collect();
    match &parts[..] {
        [] => "unknown".to_owned(),
        [only] => only.clone(),
        _ => format!("({})", parts.join(") & (")),
    }
}

fn of_kind(kind: &Value, schema: &Value, indent: &str) -> String {
    match (kind.as_str().unwrap(), &schema["prefixItems"], &schema["properties"]) {
        ("integer", ..) => "number".to_owned(),
        ("array", Value::Array(items), _) => {
            format!("[{}]", Vec::from_iter(items.iter().map(|item| type_of(item, indent))).join(", "))
        }
        ("array", ..) => format!("Array<{}>", type_of(&schema["items"], indent)),
        ("object", _, Value::Object(properties)) => {
            let inner = format!("{indent}  ");
            let line = |(key, property): (&String, &Value)| {
                let is_required =
                    schema["required"].as_array().is_some_and(|keys| keys.iter().any(|other| other == key));
                let mark = if is_required { "" } else { "?" };
                format!("{}{inner}{key:?}{mark}: {};\n", comment(property, &inner), type_of(property, &inner))
            };
            format!("{{\n{}{indent}}}", String::from_iter(properties.iter().map(line)))
        }
        ("object", ..) => {
            format!("{{ [key: string]: {} }}", type_of(&schema["additionalProperties"], indent))
        }
        (plain, ..) => plain.to_owned(),
    }
}
