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
fn a_name_defined_twice_stops_only_its_own_rolls_and_no_built_in_table_stands_in() {
    let rumour = "list: rumour\nentries: [Mine]";
    let inn = "list: table.shop\nentries: [Closed]";
    for app in TestApp::on_each_storage(&[
        ("a.yaml", rumour),
        ("b.yaml", rumour),
        ("c.yaml", inn),
        ("road.yaml", ROAD),
    ]) {
        assert_eq!(app.get("/api/library").1["problems"][0]["code"], "duplicate-name");
        assert_eq!(app.act("/api/roll", json!({"name": "shop"}))["results"], json!(["Closed"]));
        let (status, refused) = app.post("/api/roll", json!({"name": "rumour"}));
        assert_eq!((status, &refused["problems"][0]["code"]), (400, &json!("ambiguous-name")));

        noticed(&app, || app.remove(&app.tables.join("b.yaml")));
        assert_eq!(app.get("/api/library").1["problems"], json!([]));
        assert_eq!(app.act("/api/roll", json!({"name": "rumour"}))["results"], json!(["Mine"]));
    }
}

#[test]
fn a_favourite_stays_on_its_table_when_a_namesake_is_added() {
    for app in TestApp::on_each_storage(&[("fish.csv", "roll,result\n1,Cod\n2,Eel\n")]) {
        let set = |name, favourite| app.act("/api/favourites", json!({"name": name, "favourite": favourite}));
        assert_eq!(set("fish", true), json!(["fish"]));
        noticed(&app, || app.write(&app.tables.join("west/fish.csv"), "roll,result\n1,Ray\n2,Dab\n"));
        assert_eq!(app.get("/api/session").1["favourites"], json!(["tables.fish"]));
        assert_eq!(set("tables.fish", false), json!([]));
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
