//! Campaigns, and what outlives the app.

use serde_json::{Value, json};
use sortes_campaign::{Journal, LogQuery};

use crate::support::{TestApp, refusal};

fn names(campaigns: &Value) -> Vec<&str> {
    let mut names: Vec<_> =
        campaigns.as_array().unwrap().iter().filter_map(|one| one["name"].as_str()).collect();
    names.sort_unstable();
    names
}

#[test]
fn the_campaign_that_was_open_and_the_favourites_come_back() {
    for app in TestApp::on_each_storage(&[]) {
        app.act("/api/journal/note", json!({"text": "First"}));
        app.act("/api/campaigns", json!({"name": "Salt Road"}));
        app.act("/api/journal/note", json!({"text": "Second"}));
        app.act("/api/campaigns/open", json!({"name": "My campaign"}));
        app.act("/api/favourites", json!({"name": "table.npc", "favourite": true}));

        let app = app.restart();
        assert_eq!(names(&app.get("/api/campaigns").1), ["My campaign", "Salt Road"]);
        assert_eq!(app.get("/api/journal/entry?id=1").1["text"], "First");
        assert_eq!(app.get("/api/session").1["favourites"], json!(["table.npc"]));
    }
}

#[test]
fn a_named_journal_is_shared_with_other_programs() {
    for app in TestApp::on_each_storage(&[]) {
        let path = app.home.join("evening.sortes");
        let app = app.restart_with_journal(&path);
        app.act("/api/roll", json!({"name": "2d6"}));
        let version = || app.get("/api/session").1["journal_version"].clone();
        let before = version();

        let journal = Journal::open_in(&*app.workspace, &path).unwrap();
        assert_eq!(journal.log(&LogQuery::new()).unwrap().len(), 1);
        journal.note("From the terminal").unwrap();
        assert_ne!(version(), before);
        assert_eq!(
            app.get("/api/campaigns").1[0],
            json!({"name": "evening.sortes", "open": true, "file": true})
        );

        app.act("/api/campaigns", json!({"name": "Other"}));
        app.act("/api/campaigns/open", json!({}));
        assert_eq!(app.get("/api/journal/entry?id=2").1["text"], "From the terminal");
    }
}

#[test]
fn an_export_is_imported_as_a_new_campaign_and_a_bad_one_leaves_nothing() {
    for app in TestApp::on_each_storage(&[]) {
        app.act("/api/journal/add", json!({"list": "Characters", "text": "Mara"}));
        let export = app.exchange("GET", "/api/journal/export?format=json", "");
        assert_eq!(
            export.headers()["content-disposition"],
            "attachment; filename*=UTF-8''My%20campaign.json"
        );

        assert_eq!(app.send("POST", "/api/campaigns/import?name=Bad", "[1, 2").0, 400);
        let (_, campaigns) = app.send("POST", "/api/campaigns/import?name=Copy", export.body());
        assert_eq!(names(&campaigns), ["Copy", "My campaign"]);
        let (_, journal) = app.get("/api/journal");
        assert_eq!(
            (&journal["campaign"], &journal["lists"][0]["entries"]),
            (&json!("Copy"), &json!(["Mara"]))
        );
    }
}

#[test]
fn a_list_that_changed_meanwhile_is_not_overwritten() {
    for app in TestApp::on_each_storage(&[]) {
        app.act("/api/journal/add", json!({"list": "Threads", "text": "Find the bell"}));
        let stale = json!({"list": "Threads", "entries": ["Pay the ferry"], "expected": []});
        assert_eq!(refusal(app.post("/api/journal/replace-list", stale)), (409, "conflict".into()));
    }
}

#[test]
fn a_request_acts_on_the_campaign_that_it_names_whichever_is_open() {
    for app in TestApp::on_each_storage(&[]) {
        app.act("/api/campaigns", json!({"name": "Opened elsewhere"}));
        app.act("/api/journal/note?campaign=My+campaign", json!({"text": "Mine"}));
        assert_eq!(app.get("/api/journal/log").1, json!([]));
        assert_eq!(app.get("/api/journal/log?campaign=My+campaign").1[0]["text"], "Mine");
        assert_eq!(app.get("/api/session?campaign=My+campaign").1["campaign"], "Opened elsewhere");
        let lost = app.post("/api/journal/note?campaign=..%2FGone", json!({"text": "Lost"}));
        assert_eq!(refusal(lost), (404, "unknown-campaign".into()));
    }
}

#[test]
fn an_undo_names_its_action_and_needs_no_body() {
    for app in TestApp::on_each_storage(&[]) {
        let added = app.act("/api/journal/add", json!({"list": "Characters", "text": "Anna"}));
        app.act("/api/journal/note", json!({"text": "Another player's"}));
        assert_eq!(app.act("/api/journal/undo", json!({"id": added["id"]})), added);
        assert_eq!(
            refusal(app.post("/api/journal/undo", json!({"id": added["id"]}))),
            (409, "nothing-to-undo".into())
        );
        assert_eq!(app.send("POST", "/api/journal/undo", "").1["action"], "note");
        assert_eq!(app.send("POST", "/api/journal/redo", "").1["action"], "note");
        assert_eq!(app.get("/api/journal").1["redo"], added);
    }
}

#[test]
fn an_export_larger_than_a_table_file_is_imported_twice() {
    let [_, app] = TestApp::on_each_storage(&[]);
    let export = app.exchange("GET", "/api/journal/export?format=json", "").into_body();
    let padded = [&*export, &vec![b' '; 17 << 20]].concat();
    app.send("POST", "/api/campaigns/import?name=My+campaign", &padded);
    let (_, campaigns) = app.send("POST", "/api/campaigns/import?name=My+campaign", export);
    assert_eq!(names(&campaigns), ["My campaign", "My campaign (2)", "My campaign (3)"]);
}

#[test]
fn a_damaged_campaign_that_is_passed_over_is_told_of() {
    let [app, _] = TestApp::on_each_storage(&[]);
    app.act("/api/campaigns", json!({"name": "Salt Road"}));
    let file = app.home.join("campaigns/Salt Road.sortes");
    app.workspace.replace(&file, &app.workspace.read(&file).unwrap()[..5_000]).unwrap();
    let (_, session) = app.restart().get("/api/session");
    assert_eq!([&session["campaign"], &session["problems"][0]["code"]], ["My campaign", "journal-damaged"]);
}

#[test]
fn a_roll_that_is_not_logged_neither_reads_nor_writes_the_campaign() {
    let visit = "table: visit\ndeck: true\nentries: [{text: A knock, links: [Characters]}]";
    for app in TestApp::on_each_storage(&[("visit.yaml", visit)]) {
        app.act("/api/journal/add", json!({"list": "Characters", "text": "Mara"}));
        let logged = app.act("/api/roll", json!({"name": "visit"}));
        assert_eq!(logged["text"], "visit (1): A knock\n  Characters (1): Mara");
        let before = app.get("/api/journal");
        let rolled = app.act("/api/roll", json!({"name": "visit", "log": false}));
        assert_eq!((&rolled["text"], rolled.get("id")), (&json!("visit (1): A knock"), None));
        assert_eq!(app.get("/api/journal"), before);
    }
}

#[test]
fn the_story_is_kept_in_a_file_only_inside_the_apps_folders() {
    let [app, _] = TestApp::on_each_storage(&[("road.txt", "mud")]);
    for file in ["../Story.md".into(), app.home.join("Story.md")] {
        assert_eq!(refusal(app.post("/api/journal/sync", json!({"file": file}))).1, "outside-folders");
    }
    app.act("/api/journal/sync", json!({"file": "Play/Story.md"}));
    app.act("/api/ask", json!({"question": "Rain?", "odds": 75, "rolled": 75}));
    assert!(app.read(&app.tables.join("Play/Story.md")).contains("**Rain?** Yes *(75%, rolled 75)*"));
}
