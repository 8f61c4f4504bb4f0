//! An app that has just started reads only the tables that a request needs, and answers as if it had read them all.

use serde_json::{Value, json};

use crate::support::{ROAD, TestApp};

const FILES: [(&str, &str); 5] = [
    ("road.yaml", ROAD),
    ("north/weather.csv", "d2,Sky\n1,Snow\n2,Sleet\n"),
    ("south/weather.csv", "d2,Sky\n1,Sun\n2,Dust\n"),
    ("guest.yaml", "generator: guest\ntemplates: \"{{ generate('table.npc').name }}\""),
    ("faulty.yaml", "lists: ["),
];

fn answers(app: &TestApp, name: &str) -> [(u16, Value); 3] {
    let (status, mut rolled) = app.post("/api/roll", json!({"name": name, "seed": "7"}));
    rolled["id"].take();
    let favourites = app.get("/api/session").1["favourites"].take();
    [app.get(&format!("/api/target?name={name}")), (status, rolled), (200, favourites)]
}

#[test]
fn the_first_answers_are_those_of_the_whole_library() {
    let [_, mut app] = TestApp::on_each_storage(&FILES);
    for name in ["north/weather", "shop"] {
        app.act("/api/favourites", json!({"name": name, "favourite": true}));
    }
    for name in ["npc", "road", "guest", "south/weather", "weather", "table.event", "threads", "2d6", "shpo"]
    {
        app = app.restart();
        let first = answers(&app, name);
        assert_eq!(first[0].0 == 200, !["weather", "shpo"].contains(&name), "{name}: {first:?}");
        app.post("/api/journal/undo", json!({}));
        app.get("/api/library");
        assert_eq!(first, answers(&app, name), "{name}");
    }
}

#[test]
fn a_change_to_a_file_is_seen_before_the_whole_library_is_read() {
    let [_, app] = TestApp::on_each_storage(&[]);
    for sky in ["rain", "fog", "hail", "snow", "sun", "dust"] {
        app.write(&app.tables.join("sky.yaml"), &format!("list: sky\nentries: [{sky}]"));
        assert_eq!(app.act("/api/roll", json!({"name": "sky"}))["text"], sky);
    }
}
