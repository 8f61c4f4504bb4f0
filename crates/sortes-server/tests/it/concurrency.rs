//! Many clients at once.

use std::collections::BTreeSet;
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::json;

use crate::support::Running;

#[test]
fn fifty_clients_rolling_at_once_lose_no_roll() {
    let server = Running::start(&[]);
    let seeds = |client| (0..4).map(move |turn| format!("{client}-{turn}"));
    thread::scope(|scope| {
        for client in 0..50 {
            let server = &server;
            scope.spawn(move || {
                for seed in seeds(client) {
                    server.act("/api/roll", json!({"name": "table.encounter", "seed": seed}));
                }
            });
        }
    });
    let (_, log) = server.get("/api/journal/log?last=500");
    let logged: Vec<_> =
        log.as_array().unwrap().iter().map(|entry| entry["seed"].as_str().unwrap().to_owned()).collect();
    assert_eq!(logged.len(), 200);
    assert_eq!(BTreeSet::from_iter(logged), (0..50).flat_map(seeds).collect());
}

#[test]
fn a_heavy_draw_holds_up_no_other_request() {
    let template = "{% for i in range(1, 500) %}{% do roll('1000d6kh1') %}{% endfor %}done";
    let server = Running::start(&[("heavy.yaml", &format!("generator: heavy\ntemplates: \"{template}\""))]);
    let body = r#"{"name": "heavy", "count": 10000}"#;
    let mut heavy = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    write!(
        heavy,
        "POST /api/roll HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
    .unwrap();

    for _ in 0..5 {
        server.act("/api/roll", json!({"name": "2d6"}));
    }
    assert_eq!(server.get("/api/target?name=heavy").0, 200);
    heavy.set_nonblocking(true).unwrap();
    assert_eq!(heavy.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock, "it is still being drawn");
}
