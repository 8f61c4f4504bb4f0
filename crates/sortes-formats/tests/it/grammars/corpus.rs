//! The grammars of the folder that `SORTES_CORPUS` names. Its `expected.json` counts each symbol as a table.

use std::path::PathBuf;

use serde_json::Value;
use sortes::definition::Body;
use sortes::{Catalog, Definition, Draw, Fraction, Item};
use sortes_formats::Formats;

#[test]
#[ignore = "needs the folder that SORTES_CORPUS names"]
fn each_grammar_has_the_expected_symbols_and_rolls() {
    let folder = PathBuf::from(std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set"));
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (file, expected) in expected.as_object().unwrap() {
        let Some((format @ ("tracery" | "perchance"), _)) = file.split_once('/') else { continue };
        let catalog = Catalog::builder().reader(Formats::new()).path(folder.join(file)).build().unwrap();
        let document = catalog.documents().next().unwrap();
        assert_eq!(document.format, format);
        let own_name = |item: &Item<'_>| item.name().split_once('.').unwrap().1.to_owned();
        // Helpers are not the file's, and Perchance's output is mostly a property.
        let is_counted = |name: &str| match format {
            "tracery" => name != "_past-tense",
            _ => !name.split('.').any(|part| part.starts_with('_')) && !["output", "page"].contains(&name),
        };
        let symbols: Vec<Item<'_>> = catalog.items().filter(|item| is_counted(&own_name(item))).collect();
        assert_eq!(expected["table_count"], symbols.len(), "{file}");
        for table in expected["tables"].as_array().unwrap() {
            let symbol = symbols.iter().find(|item| table["name"] == own_name(item)).unwrap();
            let entries = entries(symbol);
            assert_eq!(table["entries"], entries.len(), "{file}: {symbol:?}");
            let total = entries.iter().map(|(_, weight)| weight).sum();
            for sample in table["samples"].as_array().into_iter().flatten() {
                let start = sample["text"].as_str().unwrap().split(['#', '[', '{']).next().unwrap();
                let is_sample = |&(text, weight): &(&str, u64)| {
                    text.starts_with(start)
                        && sample["probability"] == Fraction::ratio(weight, total).to_string()
                };
                assert!(entries.iter().any(is_sample), "{file}: {sample}");
            }
        }
        let start = catalog.find_in_file(document.source.name()).unwrap();
        for target in catalog.items().map(|item| item.target()).chain([start]) {
            for seed in 0..50 {
                let drawn = catalog.draw(&target, &Draw::new().seed(seed.to_string()));
                drawn.unwrap_or_else(|error| panic!("{file}: {target}: {error}"));
            }
        }
    }
}

/// The entries or templates, with their weights.
fn entries<'c>(item: &Item<'c>) -> Vec<(&'c str, u64)> {
    match item.definition() {
        Definition::List(list) => {
            list.entries.iter().map(|entry| (&*entry.text, entry.weight.unwrap_or(1))).collect()
        }
        Definition::Generator(generator) => match &generator.body {
            Body::Templates(all) => all.iter().map(|one| (&*one.template, one.weight)).collect(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
