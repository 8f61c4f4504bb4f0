//! The library, and how it follows its files.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{ROAD, TestApp};

/// Makes a change to the files, and waits until the app has seen it.
fn noticed(app: &TestApp, change: impl FnOnce()) {
    let version = || app.get("/api/session").1["catalog_version"].clone();
    let (before, deadline) = (version(), Instant::now() + Duration::from_secs(60));
    change();
    while version() == before {
        assert!(Instant::now() < deadline, "the change was never noticed");
    }
}

fn shelved(app: &TestApp, name: &str) -> Value {
    app.get(&format!("/api/target?name={name}")).1["item"].clone()
}

#[test]
fn files_that_come_change_and_go_are_followed_from_before_their_folder_exists() {
    for app in TestApp::on_each_storage(&[]) {
        let file = app.tables.join("wilds/sky.yaml");
        let sky = || app.post("/api/roll", json!({"name": "sky"}));

        noticed(&app, || app.write(&file, "list: sky\nentries: [Rain]"));
        assert_eq!(sky().1["results"], json!(["Rain"]));
        noticed(&app, || app.write(&file, "list: sky\nentries: [Sleet]"));
        assert_eq!(sky().1["results"], json!(["Sleet"]));
        noticed(&app, || app.remove(&file));
        assert_eq!(sky().0, 404);
    }
}

#[test]
fn a_catalog_that_does_not_load_leaves_the_built_in_tables_and_tells_why() {
    for app in TestApp::on_each_storage(&[("a.yaml", ROAD), ("b.yaml", ROAD)]) {
        let problem = app.get("/api/library").1["problems"][0].clone();
        assert_eq!(problem["severity"], "error");
        app.act("/api/roll", json!({"name": "table.npc"}));
        let (_, refused) = app.post("/api/roll", json!({"name": "beasts"}));
        assert!(refused["problems"].as_array().unwrap().contains(&problem), "{refused}");

        noticed(&app, || app.remove(&app.tables.join("b.yaml")));
        assert_eq!(app.get("/api/library").1["problems"], json!([]));
        app.act("/api/roll", json!({"name": "beasts"}));
    }
}

#[test]
fn items_are_filed_under_their_folders_and_parts_are_told_apart() {
    let inn = "generators: {inn: {templates: \"The {{ pick('sign') }}\"}}\nlists: {sign: [Stag]}";
    for app in TestApp::on_each_storage(&[
        ("wilds/north/travel.yaml", ROAD),
        ("inn.yaml", inn),
        ("sky.yaml", "list: sky\nentries: [Rain]"),
    ]) {
        let filed = |name| json!([shelved(&app, name)["folder"], shelved(&app, name)["is_part"]]);
        assert_eq!(filed("road"), json!([["wilds", "north", "travel"], false]));
        assert_eq!(filed("sky"), json!([[], false]));
        assert_eq!(filed("inn"), json!([["inn"], false]));
        assert_eq!(filed("sign"), json!([["inn"], true]));
    }
}

#[test]
fn a_target_tells_its_entries_and_its_state() {
    for app in TestApp::on_each_storage(&[("road.yaml", ROAD)]) {
        let tracks = json!({"range": "5-6", "text": "Tracks", "chance": "1/3", "links": ["beasts"]});
        assert_eq!(app.get("/api/target?name=road").1["entries"][1], tracks);
        let chaos = json!({"name": "chaos", "start": "5", "choices": [], "range": [1, 9], "moves": false});
        assert_eq!(app.get("/api/target?name=table.oracle").1["state"][1], chaos);
    }
}

#[test]
fn the_library_names_the_tables_that_a_link_rolls_with_other_dice() {
    let hoard = "table: hoard\nentries: [{text: Gold, links: [beasts, {to: On the road, dice: 1d4}]}]";
    for app in TestApp::on_each_storage(&[("road.yaml", ROAD), ("hoard.yaml", hoard)]) {
        assert_eq!(app.get("/api/library").1["rolled_otherwise"], json!(["road"]));
    }
}
