//! Runs many cases in one test, and reports all that fail.

use std::fmt::Display;
use std::fs;
use std::path::Path;

const CASE_START: &str = "\n=== ";

/// Runs a file of cases, in which each input stands beside what it gives. A line `=== NAME` starts a case.
///
/// `run` is given a case from its name on, and gives it back as it should be written. With `SORTES_BLESS=1` the file
/// is rewritten with what came out; read the diff before keeping it.
#[track_caller]
pub fn run_file(path: impl AsRef<Path>, run: impl Fn(&str) -> String) {
    let path = path.as_ref();
    let written = format!("\n{}", fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
    let cases: Vec<&str> = written.strip_prefix(CASE_START).unwrap().split(CASE_START).collect();
    let found: Vec<String> = cases.iter().map(|case| run(case).trim_end().to_owned()).collect();
    if std::env::var_os("SORTES_BLESS").is_some() {
        // Each case keeps the empty lines that follow it.
        let rewritten = cases.iter().zip(&found);
        let rewritten =
            rewritten.map(|(case, found)| format!("{CASE_START}{found}{}", &case[case.trim_end().len()..]));
        return fs::write(path, &rewritten.collect::<String>()[1..]).unwrap();
    }
    assert_all(cases.iter().zip(found).map(|(case, found)| (path.display(), found, case.trim_end())));
}

/// Asserts that each case, given as its name, what it gave and what it should give, is right.
#[track_caller]
pub fn assert_all(cases: impl IntoIterator<Item = (impl Display, String, impl AsRef<str>)>) {
    let mut count = 0;
    let mut wrong = Vec::new();
    for (name, found, expected) in cases {
        count += 1;
        if found != expected.as_ref() {
            wrong.push(format!("{name}\nexpected: {}\nfound:    {found}\n", expected.as_ref()));
        }
    }
    assert!(count > 0, "there is no case");
    assert!(wrong.is_empty(), "{} of {count} cases are wrong:\n\n{}", wrong.len(), wrong.join("\n"));
}
