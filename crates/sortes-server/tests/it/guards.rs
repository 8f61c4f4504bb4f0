//! Who is answered, and what is refused.

use serde_json::json;
use sortes_campaign::Library;
use sortes_server::Server;

use crate::support::{Running, refusal};

const ROLL: &str = r#"{"name": "2d6"}"#;

#[test]
fn only_the_computers_own_names_are_answered() {
    let server = Running::start(&[]);
    for host in ["localhost", "LOCALHOST:9000", "127.0.0.1:7420", "[::1]:7420"] {
        assert_eq!(server.send("GET", "/api/session", &[("Host", host)], "").0, 200, "{host}");
    }
    for host in ["other.example", "localhost.example", "127.0.0.1.example:7420"] {
        for path in ["/", "/api/tables"] {
            assert_eq!(refusal(server.send("GET", path, &[("Host", host)], "")), (403, "wrong-host".into()));
        }
    }
}

#[test]
fn a_page_of_another_site_can_do_nothing() {
    let server = Running::start(&[]);
    let foreign = [
        ("Origin", "http://other.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
    ];
    for header in foreign {
        assert_eq!(refusal(server.send("POST", "/api/roll", &[header], ROLL)), (403, "wrong-origin".into()));
    }
    assert_eq!(server.get("/api/journal/log").1, json!([]));
    assert_eq!(server.send("POST", "/api/roll", &[("Origin", &server.url)], ROLL).0, 200);
    assert_eq!(
        server.send("GET", "/", &[("Sec-Fetch-Site", "cross-site")], "").0,
        200,
        "a link to the app works"
    );
}

#[test]
fn off_loopback_every_request_needs_the_token() {
    let server = Running::start_with(&[], |builder| builder.host("0.0.0.0"));
    let token = server.token.clone().unwrap();
    assert!(server.share_link.as_ref().unwrap().contains(&token));
    for path in ["/", "/main.js", "/api/tables", "/api/tables?token=", "/?token=0"] {
        assert_eq!(refusal(server.get(path)), (401, "no-token".into()), "{path}");
    }
    assert_eq!(server.send("POST", "/api/roll", &[("Authorization", "Bearer 0")], ROLL).0, 401);
    assert_eq!(
        server.send("POST", "/api/roll", &[("Authorization", &format!("Bearer {token}"))], ROLL).0,
        200
    );

    let welcome = server.exchange("GET", &format!("/?token={token}"), &[], "");
    assert_eq!(welcome.headers()["location"], "/");
    let (cookie, attributes) = welcome.headers()["set-cookie"].to_str().unwrap().split_once(';').unwrap();
    assert!(attributes.contains("HttpOnly"));
    assert_eq!(server.send("GET", "/api/tables", &[("Cookie", &format!("a=b; {cookie}"))], "").0, 200);
    let from_elsewhere = [("Cookie", cookie), ("Origin", "http://other.example")];
    assert_eq!(server.send("POST", "/api/roll", &from_elsewhere, ROLL).0, 403);
}

#[test]
fn every_answer_confines_the_browser() {
    let server = Running::start(&[]);
    for path in ["/", "/main.js", "/api/tables", "/nowhere"] {
        let response = server.exchange("GET", path, &[], "");
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{path}: {policy}");
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
}

#[test]
fn a_port_that_is_taken_is_an_error_with_its_fix() {
    let server = Running::start(&[]);
    let port = server.url.rsplit_once(':').unwrap().1.parse().unwrap();
    let builder = Server::builder(Library::new()).journal(server.home.path().join("other.sortes"));
    let error = builder.port(port).bind().unwrap_err();
    assert_eq!(error.problems()[0].hint(), Some("choose another port; 0 picks a free one"));
}

#[test]
fn only_the_apps_own_files_are_served() {
    let server = Running::start(&[]);
    assert_eq!(refusal(server.send("POST", "/", &[], "")), (404, "unknown-route".into()));
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/vendor/preact.d.ts"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn a_body_is_read_whatever_its_type_and_only_up_to_its_limit() {
    let server = Running::start(&[]);
    let as_curl_sends_it = [("Content-Type", "application/x-www-form-urlencoded")];
    assert_eq!(server.send("POST", "/api/roll", &as_curl_sends_it, ROLL).0, 200);
    let large = format!(r#"{{"name": "{}"}}"#, "a".repeat(1 << 20));
    assert_eq!(refusal(server.send("POST", "/api/roll", &[], large)), (413, "body-too-large".into()));
}

const SITE: (&str, &str) = ("Origin", "https://game.example");

#[test]
fn the_allowed_site_may_call_the_rolling_routes_and_no_other() {
    let server = Running::start_with(&[], |builder| builder.allow_origin("https://Game.example:443/play/"));
    let from_site = [SITE, ("Sec-Fetch-Site", "cross-site")];
    let calls = [
        ("OPTIONS", "/api/roll", "", 204),
        ("POST", "/api/roll", ROLL, 200),
        ("POST", "/api/roll", r#"{"name": "nothing"}"#, 404),
        ("POST", "/api/odds", ROLL, 200),
        ("POST", "/api/ask", "{}", 200),
        ("GET", "/api/tables", "", 200),
    ];
    for (method, path, body, status) in calls {
        let response = server.exchange(method, path, &from_site, body);
        assert_eq!(response.status(), status, "{method} {path}");
        assert_eq!(response.headers()["access-control-allow-origin"], SITE.1);
    }
    let refused = [
        ("GET", "/api/journal/log", SITE.1),
        ("OPTIONS", "/api/edit/save", SITE.1),
        ("POST", "/api/journal/undo", SITE.1),
        ("OPTIONS", "/api/roll", "https://other.example"),
        ("POST", "/api/roll", "http://game.example"),
        ("POST", "/api/roll", "https://game.example:8443"),
    ];
    for (method, path, origin) in refused {
        let response = server.exchange(method, path, &[("Origin", origin)], ROLL);
        assert_eq!(response.status(), 403, "{method} {path} from {origin}");
        assert!(!response.headers().contains_key("access-control-allow-origin"));
    }
}

#[test]
fn off_loopback_the_allowed_site_needs_the_token_after_its_preflight() {
    let server = Running::start_with(&[], |builder| builder.host("0.0.0.0").allow_origin(SITE.1));
    let preflight = server.exchange("OPTIONS", "/api/roll", &[SITE], "");
    assert_eq!(preflight.headers()["access-control-allow-headers"], "authorization, content-type");
    assert_eq!(server.send("POST", "/api/roll", &[SITE], ROLL).0, 401);
    let bearer = format!("Bearer {}", server.token.as_ref().unwrap());
    assert_eq!(server.send("POST", "/api/roll", &[SITE, ("Authorization", &bearer)], ROLL).0, 200);
}

#[test]
fn an_allowed_origin_is_one_site() {
    for url in ["*", "null", "game.example", "https://*.example", ""] {
        let error = Server::builder(Library::new()).allow_origin(url).port(0).bind().unwrap_err();
        assert!(error.problems()[0].message().contains("not the address of one site"), "{url}");
    }
}
