//! The OpenAPI description of a table of routes, made from the types that their handlers take and give.

use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::route::Parameter;
use super::{ApiError, Route};

const SCHEMAS: &str = "#/components/schemas/";
/// Where the schemas of bodies are referred to until they join the others.
const BODY_SCHEMAS: &str = "#/bodies/";

/// One type can have two schemas: a key with a default may be left out of a body, and is always in an answer.
struct Generators {
    bodies: SchemaGenerator,
    answers: SchemaGenerator,
}

pub(crate) fn describe(routes: &[Route]) -> Value {
    let settings = |path: &'static str| {
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = path.into())
    };
    let mut generators = Generators {
        bodies: settings(BODY_SCHEMAS).for_deserialize().into_generator(),
        answers: settings(SCHEMAS).for_serialize().into_generator(),
    };
    let mut paths = json!({});
    for route in routes {
        paths[route.path][route.method.as_str().to_lowercase()] = operation(route, &mut generators);
    }
    let error = json!({"application/json": {"schema": generators.answers.subschema_for::<ApiError>()}});

    let mut schemas = generators.answers.take_definitions(true);
    let answer_names: Vec<String> = schemas.keys().cloned().collect();
    for (name, schema) in generators.bodies.take_definitions(true) {
        schemas.insert(body_name(&name, &answer_names), schema);
    }
    schemas.sort_keys();
    let mut description = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Sortes",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Random tables of tabletop games. A token is needed only off loopback.",
        },
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": {"Error": {"description": "Why the request failed", "content": error}},
            "schemas": schemas,
        },
    });
    redirect_body_references(&mut description, &answer_names);
    description
}

fn body_name(name: &str, answer_names: &[String]) -> String {
    if answer_names.iter().any(|taken| taken == name) { format!("{name}Input") } else { name.to_owned() }
}

fn redirect_body_references(value: &mut Value, answer_names: &[String]) {
    match value {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix(BODY_SCHEMAS) {
                *text = format!("{SCHEMAS}{}", body_name(name, answer_names));
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| redirect_body_references(item, answer_names)),
        Value::Object(keys) => {
            keys.values_mut().for_each(|item| redirect_body_references(item, answer_names))
        }
        _ => {}
    }
}

fn operation(route: &Route, generators: &mut Generators) -> Value {
    let parameter = |Parameter { name, is_required, schema }| json!({"name": name, "in": "query", "required": is_required, "schema": schema});
    let answer = (route.answer)(&mut generators.answers).map(Schema::to_value);
    let name = route.path.trim_start_matches("/api").replace(['/', '.'], "-");
    let mut operation = json!({
        "operationId": format!("{}{name}", route.method.as_str().to_lowercase()),
        "summary": route.summary,
        "parameters": Value::from_iter(route.parameters().into_iter().map(parameter)),
        "responses": {
            "200": {"description": "Done", "content": content(answer, &route.files)},
            "default": {"$ref": "#/components/responses/Error"},
        },
    });
    let body = (route.body)(&mut generators.bodies).map(Schema::to_value);
    let body = content(body, route.takes_file.then_some("application/octet-stream").as_slice());
    if !body.is_empty() {
        let limit = format!("At most {} MiB", route.body_limit >> 20);
        operation["requestBody"] = json!({"required": true, "description": limit, "content": body});
    }
    operation
}

/// The schema of each media type. A file may hold anything.
fn content(json_schema: Option<Value>, file_types: &[&str]) -> Map<String, Value> {
    let files = file_types.iter().map(|&media_type| (media_type, json!({})));
    let kinds = json_schema.map(|schema| ("application/json", schema)).into_iter().chain(files);
    kinds.map(|(media_type, schema)| (media_type.to_owned(), json!({"schema": schema}))).collect()
}
