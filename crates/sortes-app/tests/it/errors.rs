//! What is refused, and with which status.

use serde_json::json;

use crate::support::{ROAD, TestApp, refusal};

#[test]
fn every_error_is_a_list_of_problems() {
    for app in TestApp::on_each_storage(&[]) {
        let deep = format!(r#"{{"pins": {{"a": {}}}}}"#, "[".repeat(10_000));
        let large = format!(r#"{{"name": "{}"}}"#, "a".repeat(1 << 20));
        let cases = [
            ("GET", "/api/nowhere", "", 404, "unknown-route"),
            ("POST", "/", "", 404, "unknown-route"),
            ("GET", "/api/roll", "", 405, "wrong-method"),
            ("GET", "/api/tables?lng=fr", "", 400, "bad-query"),
            ("GET", "/api/journal/entry?id=x", "", 400, "bad-query"),
            ("GET", "/api/journal/log?last=501", "", 400, "bad-query"),
            ("GET", "/api/journal/entry?id=18446744073709551615", "", 404, "unknown-entry"),
            ("POST", "/api/roll", "", 400, "bad-body"),
            ("POST", "/api/roll", r#"{"name": "#, 400, "bad-body"),
            ("POST", "/api/roll", r#"["2d6"]"#, 400, "bad-body"),
            ("POST", "/api/roll", r#"{"name": "2d6"} x"#, 400, "bad-body"),
            ("POST", "/api/roll", r#"{"name": "2d6", "cuont": 2}"#, 400, "bad-body"),
            ("POST", "/api/roll", r#"{"name": "2d6", "count": -1}"#, 400, "bad-body"),
            ("POST", "/api/roll", &deep, 400, "bad-body"),
            ("POST", "/api/roll", &large, 413, "body-too-large"),
            ("POST", "/api/roll", r#"{"name": "2d6", "count": 10001}"#, 400, "too-many-results"),
            ("POST", "/api/roll", r#"{"name": "2d6", "skip": 10001}"#, 400, "too-many-results"),
            (
                "POST",
                "/api/roll",
                r#"{"name": "table.oracle", "state": {"mood": "dark"}}"#,
                400,
                "unknown-state",
            ),
            ("POST", "/api/odds", r#"{"name": "2d6", "feild": "a"}"#, 400, "bad-body"),
            ("POST", "/api/odds", r#"{"name": "2d6", "sample": 1000001}"#, 400, "too-many-results"),
            ("POST", "/api/journal/undo", "", 409, "nothing-to-undo"),
        ];
        for (method, path, body, status, code) in cases {
            assert_eq!(refusal(app.send(method, path, body)), (status, code.into()), "{path} {body:.60}");
        }
        assert_eq!(app.get("/api/tables?lang=xx").0, 400);
    }
}

#[test]
fn a_name_is_never_a_file() {
    for app in TestApp::on_each_storage(&[]) {
        let outside = app.home.join("outside.yaml");
        app.write(&outside, ROAD);
        for name in [outside.to_str().unwrap(), "../outside.yaml", "-"] {
            for path in ["/api/roll", "/api/odds", "/api/campaigns/open"] {
                assert_eq!(app.post(path, json!({"name": name})).0, 404, "{path} {name}");
            }
        }
        assert_eq!(app.post("/api/campaigns", json!({"name": "../outside"})).0, 400);
    }
}

#[test]
fn an_export_holds_one_part_of_the_story() {
    for app in TestApp::on_each_storage(&[]) {
        let (status, refused) = app.get("/api/journal/export?format=html&kept=true&entry=1");
        assert_eq!((status, refused["problems"][0]["code"].as_str()), (400, Some("bad-query")));
    }
}
