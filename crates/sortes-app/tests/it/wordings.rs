//! The app has words of its own for every problem that it can meet.

use std::collections::BTreeSet;
use std::fs;

use sortes::Code;

/// Problems that only the command line can have.
const NEVER_IN_THE_APP: [Code; 8] = [
    Code::CannotListen,
    Code::NoBrowser,
    Code::NoRandomness,
    Code::NoThread,
    Code::OtherColumns,
    Code::ReadFailed,
    Code::ServerFailed,
    Code::Usage,
];

#[test]
fn every_code_has_a_french_sentence() {
    let files = fs::read_dir("../sortes-web/web/problems").unwrap();
    let all: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let worded: BTreeSet<&str> =
        all.lines().filter_map(|line| Some(line.strip_prefix("  \"")?.split_once("\": [")?.0)).collect();
    let codes = Code::ALL.iter().filter(|code| !NEVER_IN_THE_APP.contains(code)).map(|code| code.as_str());
    let lacking: Vec<&str> = codes.filter(|code| !worded.contains(code)).collect();
    assert!(
        lacking.is_empty(),
        "add a line to a file of crates/sortes-web/web/problems for each of {lacking:?}"
    );
}
