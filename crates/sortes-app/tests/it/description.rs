//! The OpenAPI description agrees with what the routes take and give.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{ROAD, TestApp, refusal};

const MAP: &str = "generator: moor\nmap: {layout: hex, width: 2, height: 2, cell: '{{ roll(\"d6\") }}'}";

pub fn described_routes(description: &Value) -> BTreeSet<(String, String)> {
    let paths = description["paths"].as_object().unwrap().iter();
    let methods = |(path, item): (&String, &Value)| -> Vec<_> {
        item.as_object().unwrap().keys().map(|method| (method.to_uppercase(), path.clone())).collect()
    };
    paths.flat_map(methods).collect()
}

/// The same schema, but refusing keys that it does not describe.
fn closed(schema: &Value) -> Value {
    let Value::Object(keys) = schema else { return schema.clone() };
    let mut copy: Value = keys.iter().map(|(key, inner)| (key.clone(), closed(inner))).collect();
    if keys.contains_key("required") {
        copy["additionalProperties"] = false.into();
    }
    copy
}

pub fn assert_fits(value: &Value, description: &Value, content: &Value, place: &str) {
    let Some(schema) = content["content"]["application/json"].get("schema") else { return };
    let schema = json!({"allOf": [closed(schema)], "components": description["components"]});
    if let Err(fault) = jsonschema::validate(&schema, value) {
        panic!("{place}: {fault}");
    }
}

#[test]
fn every_described_route_is_served_and_no_other_method_is() {
    for app in TestApp::on_each_storage(&[]) {
        let (_, description) = app.get("/api/openapi.json");
        let routes = described_routes(&description);
        for (_, path) in &routes {
            for method in ["GET", "POST", "DELETE"] {
                let answer = app.send(method, path, "");
                if answer.0 != 200 {
                    assert_fits(
                        &answer.1,
                        &description,
                        &description["components"]["responses"]["Error"],
                        path,
                    );
                }
                let is_served = !["wrong-method", "unknown-route"].contains(&&*refusal(answer).1);
                assert_eq!(is_served, routes.contains(&(method.into(), path.clone())), "{method} {path}");
            }
        }
    }
}

#[test]
fn every_route_of_play_takes_and_gives_what_is_described() {
    for app in TestApp::on_each_storage(&[("road.yaml", ROAD), ("moor.yaml", MAP)]) {
        let (_, description) = app.get("/api/openapi.json");
        let calls = [
            ("POST /api/roll", json!({"name": "moor"})),
            (
                "POST /api/roll",
                json!({"name": "road", "seed": 1, "count": 1, "skip": 0, "unique": false, "state": {}, "pins": null,
            "twice": false, "rolled": 5, "modifier": 1, "dice": "1d6", "event": false, "explain": true}),
            ),
            ("POST /api/roll", json!({"name": "table.encounter", "state": {"terrain": "swamp"}})),
            (
                "POST /api/ask",
                json!({"question": "Rain?", "odds": "even", "chaos": 9, "focus": "table.event", "seed": "1", "rolled": 11}),
            ),
            (
                "POST /api/journal/scene",
                json!({"title": "Ford", "test": true, "focus": null, "seed": "1", "rolled": 2}),
            ),
            ("POST /api/publish", json!({"names": ["road", "2d6"], "title": "On the way"})),
            ("POST /api/odds", json!({"name": "2d6"})),
            ("POST /api/odds", json!({"name": "road", "deep": true})),
            ("POST /api/odds", json!({"name": "table.oracle", "field": "answer", "sample": 20, "seed": 1})),
            ("POST /api/journal/end-scene", json!({"summary": "Crossed", "chaos": -1})),
            ("POST /api/journal/note", json!({"text": "Mud"})),
            ("POST /api/journal/keep", json!({"id": 1, "name": "The moor", "note": "North"})),
            ("POST /api/journal/edit-note", json!({"id": 7, "text": "Deep mud", "expected": "Mud"})),
            ("POST /api/journal/new-list", json!({"list": "Omens"})),
            ("POST /api/journal/add", json!({"list": "Omens", "text": "Crows"})),
            (
                "POST /api/journal/edit-entry",
                json!({"list": "Omens", "id": 1, "text": "Crows", "expected": "Crows"}),
            ),
            (
                "POST /api/journal/replace-list",
                json!({"list": "Omens", "entries": ["Owls"], "expected": ["Crows"]}),
            ),
            ("POST /api/journal/reroll", json!({"id": 1, "parts": [1, "2"], "seed": "1"})),
            ("POST /api/journal/edit", json!({"id": 1, "parts": [{"part": 1, "text": "A cairn"}]})),
            ("POST /api/journal/replay", json!({"id": 1})),
            ("GET /api/journal", Value::Null),
            ("GET /api/journal/log?words=mud&before=99&last=5", Value::Null),
            ("GET /api/journal/entry?id=1", Value::Null),
            ("GET /api/journal/map?id=1", Value::Null),
            ("GET /api/journal/export?format=markdown&from_scene=1", Value::Null),
            ("POST /api/journal/remove", json!({"list": "Omens", "text": "Owls"})),
            ("POST /api/journal/delete-list", json!({"list": "Omens"})),
            ("POST /api/journal/unkeep", json!({"id": 1})),
            ("POST /api/journal/set", json!({"name": "chaos", "value": "3"})),
            ("POST /api/journal/shuffle", json!({"name": "beasts"})),
            ("POST /api/journal/forget-state", json!({"name": "table.encounter"})),
            ("POST /api/journal/delete-note", json!({"id": 7})),
            ("POST /api/journal/counter", json!({"name": "Doom", "add": 1, "segments": 4})),
            ("POST /api/journal/delete-counter", json!({"name": "Doom"})),
            ("GET /api/journal/sync", Value::Null),
            ("POST /api/journal/sync", json!({"file": null})),
            ("POST /api/journal/undo", json!({})),
            ("GET /api/journal/history?undone=true&last=5", Value::Null),
            ("POST /api/journal/redo", json!({"id": null})),
            ("POST /api/favourites", json!({"name": "road", "favourite": true})),
            ("POST /api/campaigns", json!({"name": "Second"})),
            ("POST /api/campaigns/open", json!({"name": "Second"})),
            ("POST /api/campaigns/import?name=Third", app.get("/api/journal/export?format=json").1),
            ("GET /api/backup?skip_damaged=true", Value::Null),
            ("GET /api/campaigns", Value::Null),
            ("GET /api/session", Value::Null),
            ("GET /api/tables", Value::Null),
            ("GET /api/library", Value::Null),
            ("GET /api/search?words=lynx", Value::Null),
            ("GET /api/target?name=road", Value::Null),
            ("GET /api/target?name=table.oracle", Value::Null),
            ("GET /api/target?name=2d6", Value::Null),
            ("GET /api/openapi.json", Value::Null),
        ];
        let mut untried = described_routes(&description);
        for (call, body) in calls {
            let (method, address) = call.split_once(' ').unwrap();
            let path = address.split('?').next().unwrap();
            let operation = &description["paths"][path][method.to_lowercase()];
            let (status, answer) = app.send(method, address, body.to_string());
            assert_eq!(status, 200, "{call}: {answer}");
            assert_fits(&body, &description, &operation["requestBody"], call);
            assert_fits(&answer, &description, &operation["responses"]["200"], call);
            untried.remove(&(method.to_owned(), path.to_owned()));
        }
        let backup = app.exchange("GET", "/api/backup", "").into_body();
        let (_, report) = app.send("POST", "/api/restore?dry_run=true&replace=true", backup);
        assert_fits(
            &report,
            &description,
            &description["paths"]["/api/restore"]["post"]["responses"]["200"],
            "restore",
        );
        untried.retain(|(_, path)| !path.starts_with("/api/edit") && path != "/api/restore");
        assert_eq!(untried, BTreeSet::new());
    }
}
