//! The editor's routes: their statuses, and their agreement with the description.

use serde_json::{Value, json};

use crate::description::{assert_fits, described_routes};
use crate::support::{ROAD, TestApp, refusal};

#[test]
fn every_route_of_the_editor_takes_and_gives_what_is_described() {
    for app in TestApp::on_each_storage(&[("road.yaml", ROAD)]) {
        let (_, description) = app.get("/api/openapi.json");
        let mut untried = described_routes(&description);
        untried.retain(|(_, path)| path.starts_with("/api/edit"));
        let mut call = |route: &str, body: Value| {
            let (method, address) = route.split_once(' ').unwrap();
            let path = format!("/api/edit/{}", address.split('?').next().unwrap());
            let operation = &description["paths"][&path][method.to_lowercase()];
            let bytes = body.as_str().map_or_else(|| body.to_string(), str::to_owned);
            let (status, answer) = app.send(method, &format!("/api/edit/{address}"), bytes);
            assert_eq!(status, 200, "{route}: {answer}");
            assert_fits(&body, &description, &operation["requestBody"], route);
            assert_fits(&answer, &description, &operation["responses"]["200"], route);
            untried.remove(&(method.to_owned(), path));
            answer
        };
        let opened = call("GET table?name=road", Value::Null);
        let mut edit = json!({"name": "road", "version": opened["version"], "table": opened["table"]});
        edit["table"]["entries"][1]["range"] = json!("6");
        assert_eq!(call("POST chances", edit.clone())["chances"], json!(["4/5", "1/5"]));
        assert_eq!(call("POST review", edit.clone())["findings"][0]["code"], "gap");
        call("POST fit?die=d12", edit.clone());
        let saved = call("POST save", edit);
        call("POST export", json!({"name": "road", "format": "roll20", "with": "file"}));
        assert_eq!(call("GET used-by?name=beasts", Value::Null)[0]["name"], "road");
        call("POST keep-copy", json!({"file": saved["file"], "version": saved["version"]}));
        call("POST rows", json!({"text": "1-3 Oak\n4 Elm"}));
        let deleted = call("POST delete", json!({"name": "road", "version": saved["version"]}));
        call("GET trash", Value::Null);
        call("POST restore", deleted);
        let copied = call("POST copy", json!({"name": "table.shop", "new_name": "my.shop"}));
        let source = call(&format!("GET source?file={}", copied["file"].as_str().unwrap()), Value::Null);
        let edit = json!({"file": source["file"], "version": source["version"], "text": source["text"], "name": "my.shop"});
        assert_eq!(call("POST source/review", edit.clone())["samples"].as_array().unwrap().len(), 3);
        call("POST source/save", edit);
        call("POST preview?format=text", json!("oak\nelm"));
        call("POST import?title=Trees&auto_dice=true", json!("oak\nelm"));
        assert_eq!(app.post("/api/roll", json!({"name": "trees"})).0, 200);
        assert_eq!(Vec::from_iter(untried), []);
    }
}

#[test]
fn a_refusal_has_its_status_and_writes_nothing() {
    for app in TestApp::on_each_storage(&[("road.yaml", ROAD)]) {
        let (_, opened) = app.get("/api/edit/table?name=road");
        let save = |table: Value| {
            refusal(app.post(
                "/api/edit/save",
                json!({"name": "road", "version": opened["version"], "table": table}),
            ))
        };
        let faulty = json!({"entries": [{"text": "{{ pick('nothing') }}", "is_template": true}]});
        assert_eq!(save(faulty), (400, "not-saved".into()));
        assert_eq!(refusal(app.get("/api/edit/source?file=../campaigns")), (404, "unknown-file".into()));

        let theirs = format!("{ROAD}# changed\n");
        app.write(&app.tables.join("road.yaml"), &theirs);
        assert_eq!(save(opened["table"].clone()), (409, "conflict".into()));
        assert_eq!(app.read(&app.tables.join("road.yaml")), theirs);
    }
}

#[test]
fn a_rename_follows_into_the_favourites_and_the_decks_of_every_campaign() {
    let files = [("road.yaml", ROAD), ("marsh.md", "## Bird\n\n| d2 | Bird |\n|--|--|\n| 1-2 | Heron |\n")];
    for app in TestApp::on_each_storage(&files) {
        let draw = |name: &str| app.post("/api/roll", json!({"name": name}));
        for campaign in ["North", "South"] {
            app.act("/api/campaigns", json!({"name": campaign}));
            assert_eq!([draw("beasts").0, draw("beasts").0], [200, 200]);
        }
        for (old, new) in [("beasts", "game"), ("bird", "fowl")] {
            app.act("/api/favourites", json!({"name": old, "favourite": true}));
            let (_, mut opened) = app.get(&format!("/api/edit/table?name={old}"));
            opened["table"]["name"] = json!(new);
            app.act(
                "/api/edit/save",
                json!({"name": old, "version": opened["version"], "table": opened["table"]}),
            );
        }
        assert_eq!(app.get("/api/session").1["favourites"], json!(["game", "fowl"]));
        for campaign in ["North", "South"] {
            app.act("/api/campaigns/open", json!({"name": campaign}));
            assert_eq!(draw("game").0, 200);
            assert_eq!(refusal(draw("game")).1, "empty-deck", "{campaign}");
        }
    }
}
