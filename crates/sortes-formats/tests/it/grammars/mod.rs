//! Tracery grammars, Perchance lists and Inspiration Pad generators.

mod corpus;
mod hostile;
mod inspiration_pad;
mod perchance;
mod tracery;

use std::collections::BTreeSet;

use sortes::{Catalog, Draw, Error};
use sortes_formats::Formats;

fn load(files: &[(&str, &str)]) -> Result<Catalog, Error> {
    let builder = Catalog::builder().reader(Formats::new());
    files.iter().fold(builder, |builder, &(name, text)| builder.text(name, text)).build()
}

/// All that the start of the first file gives in many draws, sorted, with bars between.
fn results(files: &[(&str, &str)]) -> String {
    let draw = || {
        let catalog = load(files)?;
        catalog.draw(catalog.find_in_file(files[0].0)?, &Draw::new().seed("1").count(200))
    };
    let drawn = draw().unwrap_or_else(|error| panic!("{}\n{error}", files[0].1));
    let texts: BTreeSet<&str> = drawn.results().iter().map(|outcome| outcome.text()).collect();
    Vec::from_iter(texts).join("|")
}

/// The code and line of each remark.
fn diagnostics(files: &[(&str, &str)]) -> Vec<String> {
    let catalog = load(files).unwrap();
    catalog
        .diagnostics()
        .iter()
        .map(|remark| format!("{} {}", remark.code().as_str(), remark.line().unwrap_or(0)))
        .collect()
}

fn format_of(name: &str, text: &str) -> Option<String> {
    Some(load(&[(name, text)]).ok()?.documents().next()?.format.clone())
}

/// Asserts that each case gives what it should, and reports all that do not.
fn assert_cases(cases: &[(&str, &str)], run: impl Fn(&str) -> String) {
    sortes_cases::assert_all(cases.iter().map(|&(case, wanted)| (case, run(case), wanted)));
}
