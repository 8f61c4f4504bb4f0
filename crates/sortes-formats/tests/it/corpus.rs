//! Files written by other people, against the values in their folder's `expected.json`.
//!
//! `SORTES_CORPUS` names the folder.

use std::path::{Path, PathBuf};

use serde_json::Value;
use sortes::definition::{Entry, Piece};
use sortes::{Catalog, Code, Definition, Draw, Item};
use sortes_formats::Formats;

/// Grammars are lists and generators, not tables in the order written, and have tests of their own.
const GRAMMARS: [&str; 2] = ["tracery/", "perchance/"];

#[test]
#[ignore = "needs the folder that SORTES_CORPUS names"]
fn each_file_has_the_expected_tables_and_rolls() {
    let folder = PathBuf::from(std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set"));
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let mut failures = Vec::new();
    for (file, expected) in expected.as_object().unwrap() {
        if expected.is_object() && !GRAMMARS.iter().any(|grammar| file.starts_with(grammar)) {
            let found = differences(&folder.join(file), expected).into_iter();
            failures.extend(found.map(|found| format!("{file}: {found}")));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
#[ignore = "needs the folder that SORTES_CORPUS names"]
fn a_book_rolls_each_column_where_it_says_so() {
    let folder = PathBuf::from(std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set"));
    let catalog = Catalog::builder().reader(Formats::new()).path(folder.join("books")).build().unwrap();
    let results = |item: &Item<'_>| {
        catalog.odds(item.target(), &Draw::new(), &sortes::OddsOptions::new()).unwrap().outcomes().len()
    };
    let wholes: Vec<Item<'_>> = catalog.items().filter(|item| item.entry_count() == Some(1)).collect();
    assert_eq!(wholes.len(), 9);
    assert!(wholes.iter().all(|whole| results(whole) == 400));
    for (item, seed) in catalog.items().flat_map(|item| (0..50).map(move |seed| (item, seed))) {
        catalog.draw(item.target(), &Draw::new().seed(seed.to_string())).unwrap();
    }
}

fn differences(path: &Path, expected: &Value) -> Vec<String> {
    let catalog = match Catalog::builder().reader(Formats::new()).path(path).build() {
        Ok(catalog) => catalog,
        Err(error) => return vec![error.to_string()],
    };
    let tables: Vec<Item<'_>> = catalog.items().filter(|item| item.entry_count().is_some()).collect();
    let unread = catalog.diagnostics().iter().filter(|remark| remark.code() == Code::UnreadText);
    let mut found: Vec<String> = unread.map(ToString::to_string).collect();
    if expected["table_count"] != tables.len() {
        found.push(format!("{} tables, not {}", tables.len(), expected["table_count"]));
    }
    for expected in expected["tables"].as_array().unwrap() {
        let index = expected["index"].as_u64().unwrap() as usize;
        let differences =
            tables.get(index).map(|table| table_differences(table, expected)).unwrap_or_default();
        found.extend(differences.into_iter().map(|difference| format!("table {index}: {difference}")));
    }
    for table in &tables {
        let roll = |seed: u32| catalog.draw(table.target(), &Draw::new().seed(seed.to_string())).err();
        found.extend((0..50).find_map(roll).map(|error| format!("{} does not roll: {error}", table.name())));
    }
    found
}

fn table_differences(item: &Item<'_>, expected: &Value) -> Vec<String> {
    let entries = match item.definition() {
        Definition::Table(table) => &table.entries,
        Definition::List(list) => &list.entries,
        _ => return vec!["is no table".to_owned()],
    };
    let mut found = Vec::new();
    if expected["name"].as_str().is_some_and(|name| name != item.name() && Some(name.trim()) != item.title())
    {
        found.push(format!("titled {:?}, not {}", item.title(), expected["name"]));
    }
    if expected["entries"] != entries.len() {
        found.push(format!("{} entries, not {}", entries.len(), expected["entries"]));
    }
    let chances = item.entry_chances().unwrap();
    for sample in expected["samples"].as_array().into_iter().flatten() {
        let chance = sample.get("probability_if_gaps_rerolled").unwrap_or(&sample["probability"]);
        let chance = chance.as_str().unwrap_or_default();
        let chance = chance.strip_suffix("/1").unwrap_or(chance);
        let is_sample = |(entry, own): (&Entry, &sortes::Fraction)| {
            has_text_and_range(entry, sample) && chance == own.to_string()
        };
        if !entries.iter().zip(&chances).any(is_sample) {
            found.push(format!("no entry has {} and the chance {chance} with its text", sample["range"]));
        }
    }
    found
}

/// A sample's text is as its file has it, so it is compared up to its first markup.
fn has_text_and_range(entry: &Entry, sample: &Value) -> bool {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let plain =
        sample["text"].as_str().unwrap_or_default().split(['[', '<', '@', '`', '{', '&']).next().unwrap();
    let shown = |piece| if let Piece::Text(text) = piece { text } else { String::new() };
    let text: String =
        Piece::split(&entry.text).into_iter().map(shown).chain(entry.description.clone()).collect();
    let ends = sample["range"].as_array().into_iter().flatten().filter_map(Value::as_i64);
    letters(&text).contains(&letters(plain))
        && (entry.ranges.is_empty() || ends.clone().all(|end| entry.ranges.contains(end)))
}

/// A draw that explains runs the code as it was compiled, and any other runs it optimised.
#[test]
#[ignore = "needs the folder that SORTES_CORPUS names"]
fn optimised_code_gives_the_same_results() {
    let folder = PathBuf::from(std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set"));
    let mut compared = 0;
    for tool in ["tilttek", "tracery", "perchance", "inspiration-pad"] {
        let builder = Catalog::builder().reader(Formats::new()).skip_faulty(true);
        let catalog = builder.path(folder.join(tool)).build().unwrap();
        for item in catalog.items().filter(|item| item.kind() == sortes::ItemKind::Generator) {
            let results = |draw: Draw| {
                let drawn = catalog.draw(item.target(), &draw.seed("7").count(40));
                drawn.map(|drawn| (drawn.to_string(), drawn.to_json())).map_err(|error| error.to_string())
            };
            let expected = results(Draw::new().explain(true));
            assert_eq!(results(Draw::new()), expected, "{}", item.name());
            compared += usize::from(expected.is_ok());
        }
    }
    assert!(compared > 50, "{compared}");
}
