//! Rolling.

use serde_json::{Value, json};
use sortes_campaign::{Library, Play, Roll};

use crate::support::TestApp;

#[test]
fn a_roll_gives_what_the_library_gives_and_is_logged() {
    for app in TestApp::on_each_storage(&[]) {
        let body = r#"{"name": "oracle", "seed": 7, "count": 2, "state": {"odds": "likely", "chaos": 6}}"#;
        let (_, answer) = app.send("POST", "/api/roll", body);

        let roll = Roll::new("oracle").seed("7").count(2).state("odds", "likely").state("chaos", "6");
        let played = Play::new(&Library::new().load().unwrap(), None).roll(&roll).unwrap();
        let mut expected = json!(played.report());
        expected["text"] = played.text().into();
        expected["id"] = 1.into();
        assert_eq!(answer, expected);
        assert_eq!(app.get("/api/journal/entry?id=1").1["results"], expected["results"]);
    }
}

#[test]
fn players_get_a_roll_and_the_log_without_their_secrets() {
    for app in TestApp::on_each_storage(&[]) {
        let shown = app.act("/api/roll", json!({"name": "npc", "seed": 7, "players": true}));
        let mut whole = app.get("/api/journal/entry?id=1").1["results"].take();
        let secret = whole[0].as_object_mut().unwrap().remove("secret").unwrap();
        assert_eq!(shown["results"], whole);
        assert_eq!(app.get("/api/journal/entry?id=1&players=true").1["results"], whole);
        let listed = app.get("/api/journal/log?players=true").1;
        assert_eq!(listed[0]["text"], shown["text"]);
        assert!(!format!("{shown} {listed}").contains(secret.as_str().unwrap()));

        let found = |query: &str| {
            app.get(&format!("/api/journal/log?words=secret:{query}")).1.as_array().unwrap().len()
        };
        assert_eq!((found(""), found("&players=true")), (1, 0));
    }
}

#[test]
fn odds_follow_the_journals_state_and_are_not_logged() {
    for app in TestApp::on_each_storage(&[]) {
        app.act("/api/journal/set", json!({"name": "chaos", "value": "9"}));
        let odds = app.act("/api/odds", json!({"name": "table.oracle", "field": "event"}));
        let event =
            odds["outcomes"].as_array().unwrap().iter().find(|outcome| outcome["value"] == "Random event");
        assert_eq!(event.unwrap()["chance"], "9/100");
        assert_eq!(app.get("/api/journal/log").1, json!([]));
    }
}

#[test]
fn a_roll_tells_its_steps_when_asked() {
    for app in TestApp::on_each_storage(&[]) {
        let answer = app.act("/api/roll", json!({"name": "2d6", "explain": true}));
        assert_eq!(answer["explain"][0][0]["roll"], answer["results"][0]["total"].as_i64().unwrap());
    }
}

#[test]
fn each_request_chooses_its_language() {
    for app in TestApp::on_each_storage(&[]) {
        let answer =
            |path| app.act(path, json!({"odds": "even", "rolled": 40}))["results"][0]["answer"].clone();
        assert_eq!([answer("/api/ask?lang=fr"), answer("/api/ask")], ["Oui", "Yes"]);
    }
}

#[test]
fn every_field_of_the_built_in_generators_can_be_locked() {
    for app in TestApp::on_each_storage(&[]) {
        let (_, library) = app.get("/api/library");
        let is_offered = |item: &&Value| item["kind"] == "generator" && item["is_part"] == false;
        for item in library["items"].as_array().unwrap().iter().filter(is_offered) {
            let name = item["name"].as_str().unwrap();
            let first = app.act("/api/roll", json!({"name": name, "seed": "first"}));
            for field in app.get(&format!("/api/target?name={name}")).1["fields"].as_array().unwrap() {
                let field = field.as_str().unwrap();
                let value = &first["results"][0][field];
                let second =
                    app.act("/api/roll", json!({"name": name, "seed": "second", "pins": {field: value}}));
                assert_eq!(&second["results"][0][field], value, "{name}: {field}");
            }
        }
    }
}

#[test]
fn targets_roll_together_on_a_map_with_no_repeats() {
    let tables =
        "tables: {land: {entries: [fen, moor, wood, hill, lake, crag]}, lair: {entries: [den, nest]}}";
    for app in TestApp::on_each_storage(&[("wild.yaml", tables)]) {
        let map = json!({"layout": "hex", "width": 3, "height": 2});
        let answer =
            app.act("/api/roll", json!({"together": ["land", "lair"], "map": map, "no_repeats": true}));
        let cells = answer["results"][0]["cells"].as_array().unwrap();
        let mut lands: Vec<&str> = cells.iter().map(|cell| cell["value"]["land"].as_str().unwrap()).collect();
        lands.sort_unstable();
        assert_eq!(lands, ["crag", "fen", "hill", "lake", "moor", "wood"]);
        assert_eq!(answer["problems"][0]["code"], "started-again");
        assert_eq!(app.act("/api/journal/replay", json!({"id": answer["id"]}))["same"], true);

        assert_eq!(
            app.send("POST", "/api/roll", r#"{"name": "land", "together": ["lair"]}"#).1["problems"][0]["code"],
            "no-target"
        );
        assert_ne!(app.send("POST", "/api/odds", r#"{"together": ["land", "lair"]}"#).0, 200);
    }
}
