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
