//! Optimised code gives what the compiler's own gives. A draw that explains runs the latter, so it is the oracle.

use sortes::{Catalog, Draw, ItemKind, Limits, Locale, Target};

use crate::generated::{document, grammar};
use crate::support::{build, seeded};

/// The text and the JSON of each result, and then the error or the summary.
fn outcomes(catalog: &Catalog, target: &Target, draw: &Draw) -> (Vec<String>, Vec<String>, String) {
    let mut batch = catalog.batch(target, draw).unwrap();
    let (mut texts, mut values) = (Vec::new(), Vec::new());
    loop {
        match batch.next_outcome() {
            Ok(Some(outcome)) => {
                texts.push(outcome.text().to_owned());
                values.push(outcome.json().to_string());
            }
            Ok(None) => return (texts, values, format!("{:?}", batch.summary())),
            Err(error) => return (texts, values, error.to_string()),
        }
    }
}

/// The same by the way that gives only texts, which has code of its own.
fn texts(catalog: &Catalog, target: &Target, draw: &Draw) -> (Vec<String>, String) {
    let mut batch = catalog.batch(target, draw).unwrap();
    let mut texts = Vec::new();
    loop {
        let mut text = String::new();
        match batch.next_text(&mut text) {
            Ok(true) => texts.push(text),
            Ok(false) => return (texts, format!("{:?}", batch.summary())),
            Err(error) => return (texts, error.to_string()),
        }
    }
}

/// Gives the number of results that were compared.
fn assert_same(catalog: &Catalog, target: &Target, draw: &Draw, context: &str) -> usize {
    let expected = outcomes(catalog, target, &draw.clone().explain(true));
    assert_eq!(outcomes(catalog, target, draw), expected, "{target} {draw:?} {context}");
    let (expected, values, end) = expected;
    assert_eq!(texts(catalog, target, draw), (expected, end), "{target} {draw:?} {context}");
    values.len()
}

#[test]
fn the_built_in_tables_give_the_same_in_every_state() {
    for &locale in Locale::ALL {
        let catalog = Catalog::builder().builtin(locale).build().unwrap();
        for item in catalog.items().filter(|item| item.kind() != ItemKind::List) {
            assert_same(&catalog, &item.target(), &seeded().count(4), locale.code());
            for state in item.state() {
                for choice in state.choices {
                    assert_same(
                        &catalog,
                        &item.target(),
                        &seeded().state(&state.name, choice),
                        locale.code(),
                    );
                }
            }
        }
        // Enough for most of the sheet to come from the cache.
        assert_eq!(
            assert_same(&catalog, &"table.character".into(), &seeded().count(300), locale.code()),
            300
        );
    }
}

#[test]
fn generated_documents_give_the_same_results_and_errors() {
    let (mut complete, mut failed) = (0, 0);
    for number in 0..300 {
        let text = document(number);
        let catalog = build(&text, Limits::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let draw = seeded().count(24);
        for other in [
            draw.clone().state("mode", "off"),
            draw.clone().pin("u", "pinned"),
            draw.clone().no_repeats(true),
        ] {
            assert_same(&catalog, &"it".into(), &other.count(2), &text);
        }
        match assert_same(&catalog, &"it".into(), &draw, &text) {
            24 => complete += 1,
            _ => failed += 1,
        }
    }
    assert!(complete > 150 && failed > 40, "{complete} draws were complete and {failed} failed");
}

#[test]
fn generated_grammars_give_the_same_results_for_the_same_steps() {
    for text in (0..200).map(grammar) {
        let catalog = build(&text, Limits::default()).unwrap();
        assert_eq!(assert_same(&catalog, &"it".into(), &seeded().count(60), &text), 60);
    }
    // The costliest of 60 results mostly comes after the templates have been turned into phrases.
    let draw = seeded().count(60);
    for text in (0..20).map(grammar) {
        let needed = steps_needed(&text, &draw);
        assert!(needed.is_some() && needed == steps_needed(&text, &draw.clone().explain(true)), "{text}");
    }
}

/// The lowest limit on steps under which a draw succeeds, if it is not high.
fn steps_needed(text: &str, draw: &Draw) -> Option<u64> {
    let fails = |&steps: &u64| {
        let mut limits = Limits::default();
        limits.steps = steps;
        build(text, limits).unwrap().draw("it", draw).is_err()
    };
    let limits: Vec<u64> = (0..512).collect();
    limits.get(limits.partition_point(fails)).copied()
}

#[test]
fn optimised_code_takes_no_more_steps() {
    let mut compared = 0;
    for text in (0..60).map(document) {
        if let Some(plain) = steps_needed(&text, &seeded().explain(true)) {
            assert!(steps_needed(&text, &seeded()).is_some_and(|optimised| optimised <= plain), "{text}");
            compared += 1;
        }
    }
    assert!(compared > 20);
}

#[test]
fn work_costs_the_same_steps_from_the_cache() {
    // The first call fills the cache, and the others are answered from it.
    let calling = |times: usize| {
        let calls = "{{ generate('line') }}".repeat(times);
        let line = "{vars: {n: {value: \"roll('1d1')\"}}, templates: '{{ (n..40)|length }}'}";
        steps_needed(&format!("generators:\n  it: \"{calls}\"\n  line: {line}"), &seeded()).unwrap()
    };
    assert!(calling(1) > 40);
    assert_eq!(calling(2) - calling(1), calling(1) - calling(0));
}
