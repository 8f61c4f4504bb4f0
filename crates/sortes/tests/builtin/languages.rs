//! English and French are in step, so that one seed tells one story.

use std::collections::BTreeSet;

use sortes::definition::{Body, Entry, Field, Generator};
use sortes::{Locale, Step};

use crate::support::{catalog, catalogs, generators, lists, requests};

/// Fields that only a language's grammar needs.
const GRAMMAR_FIELDS: [&str; 5] = ["plural", "gender", "number", "f", "pronoun"];
/// Fields that hold words. All others hold dice, numbers or keys, which no language changes.
const WORDED_FIELDS: [&str; 10] = [
    "upright",
    "reversed",
    "epithet",
    "then",
    "equipment",
    "skill",
    "other_skill",
    "description",
    "sign",
    "way",
];

/// An entry's fields by name, with the value of those that hold no words.
fn shared_fields(entry: &Entry) -> Vec<(&str, Option<&Field>)> {
    let fields = entry.fields.iter().map(|(name, value)| (name.as_str(), value));
    fields
        .filter(|(name, _)| !GRAMMAR_FIELDS.contains(name))
        .map(|(name, value)| (name, Some(value).filter(|_| !WORDED_FIELDS.contains(&name))))
        .collect()
}

#[test]
fn both_languages_have_the_same_lists_weights_tags_and_fields() {
    let names = |locale| lists(catalog(locale)).map(|(name, all)| (name, all.len())).collect::<Vec<_>>();
    assert_eq!(names(Locale::EN), names(Locale::FR));
    for ((name, english), (_, french)) in lists(catalog(Locale::EN)).zip(lists(catalog(Locale::FR))) {
        for (english, french) in english.iter().zip(french) {
            assert_eq!(
                (english.weight, &english.ranges, &english.tags, &english.links, shared_fields(english)),
                (french.weight, &french.ranges, &french.tags, &french.links, shared_fields(french)),
                "{name}: {}",
                english.text
            );
        }
    }
}

/// All of a generator but its words, a line each.
fn outline(generator: &Generator) -> Vec<String> {
    let mut lines = vec![format!("{}, layout: {}", generator.name, generator.layout.is_some())];
    for value in &generator.state {
        let start = if value.name.value == "place" { "" } else { &value.start.value };
        lines.push(format!("state {}: {start} {:?} {:?}", value.name, value.choices, value.range));
    }
    lines.extend(generator.vars.iter().map(|(name, _)| format!("variable {name}")));
    match &generator.body {
        Body::Fields(fields) => lines.extend(fields.iter().map(|(name, _)| format!("field {name}"))),
        Body::Templates(all) => lines.extend(all.iter().map(|one| format!("template {}", one.weight))),
        Body::Map(..) => lines.push("map".to_owned()),
        other => panic!("no outline for {other:?}"),
    }
    lines
}

#[test]
fn both_languages_have_the_same_generators_state_variables_and_fields() {
    let outlines = |locale| generators(catalog(locale)).flat_map(outline).collect::<Vec<_>>();
    assert_eq!(outlines(Locale::EN), outlines(Locale::FR));
}

#[test]
fn the_texts_of_a_list_are_distinct() {
    for (name, entries) in catalogs().flat_map(lists) {
        let mut seen = BTreeSet::new();
        for entry in entries {
            assert!(seen.insert(entry.text.to_lowercase()), "{name} has \"{}\" twice", entry.text);
        }
    }
}

type Choice = (Option<usize>, Option<i64>);

/// The entry or the roll of each step that has one, in the order drawn.
fn choices(steps: &[Step]) -> Vec<Choice> {
    let of_step = |step: &Step| [(step.entry(), step.roll())].into_iter().chain(choices(step.steps()));
    steps.iter().flat_map(of_step).filter(|choice| *choice != (None, None)).collect()
}

#[test]
fn one_seed_makes_the_same_picks_in_both_languages() {
    for (name, draw) in requests(50) {
        let draw = draw.explain(true);
        let picks = |locale| -> Vec<Vec<Choice>> {
            let drawn = catalog(locale).draw(name, &draw).unwrap();
            drawn.results().iter().map(|result| choices(result.steps())).collect()
        };
        let english = picks(Locale::EN);
        assert!(english.iter().all(|picks| !picks.is_empty()), "{name} explains nothing");
        assert_eq!(english, picks(Locale::FR), "{name}");
    }
}
