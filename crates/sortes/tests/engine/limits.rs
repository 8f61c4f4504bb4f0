//! Each limit of a draw is an error that names it and its place. Where the default is not the point, it is lowered.

use sortes::Limits;

use crate::support::{build, one_template, problem, seeded};

fn lowered() -> Limits {
    let mut limits = Limits::default();
    (limits.steps, limits.value_bytes) = (100_000, 64 << 10);
    limits
}

#[track_caller]
fn assert_passes(yaml: &str, limits: Limits, limit: &str) {
    let problem = problem(yaml, limits);
    assert_eq!(problem.code().as_str(), "limit", "{problem}");
    assert!(problem.message().contains(limit), "{problem}");
    assert!(problem.line().is_some() && problem.hint().is_some(), "{problem}");
}

fn in_loop(turns: u32, body: &str) -> String {
    format!("{{% for i in 1..{turns} %}}{body}{{% endfor %}}")
}

#[test]
fn a_generator_that_calls_itself() {
    let yaml = one_template("a {{ generate('it') }}");
    assert_passes(&yaml, Limits::default(), "generators calling generators: 100 deep");
    let problem = problem(&yaml, Limits::default());
    assert_eq!((problem.line(), problem.column()), (Some(3), Some(17)));
    assert!(problem.to_string().lines().count() < 20, "{problem}");
}

#[test]
fn ten_nested_tenfold_repeats() {
    let loops = (0..10).fold(String::new(), |body, _| in_loop(10, &body));
    assert_passes(&one_template(&loops), lowered(), "steps for one result: 100,000");
    let level = |n: u32| format!("  g{n}: \"{}\"\n", format!("{{{{ generate('g{}') }}}}", n + 1).repeat(10));
    let calls: String = (0..10).map(level).collect();
    assert_passes(
        &format!("generators:\n  it: \"{{{{ generate('g0') }}}}\"\n{calls}  g10: ' '"),
        lowered(),
        "steps",
    );
}

#[test]
fn the_steps_are_counted_for_each_result_anew() {
    let catalog = build(&one_template(&in_loop(5_000, "{% do roll('2d6') %}")), lowered()).unwrap();
    assert_eq!(catalog.draw("it", &seeded().count(20)).unwrap().results().len(), 20);
}

#[test]
fn a_hundred_thousand_open_brackets_signs_or_tags() {
    for opening in ["(", "[", "{a: ", "-", "not ", "max(", "a[", "1 ? ", "2 ** ", "\"#{", "a|default("] {
        assert_passes(
            &one_template(&format!("{{{{ {}", opening.repeat(100_000))),
            Limits::default(),
            "nesting",
        );
    }
    assert_passes(&one_template(&"{% if 1 %}".repeat(100_000)), Limits::default(), "nesting");
    let dice = format!("{{{{ roll('{}1') }}}}", "(".repeat(100_000));
    assert_passes(&one_template(&dice), Limits::default(), "100");
}

#[test]
fn too_many_dice() {
    for dice in ["'999999999d6'", "999999999 ~ 'd6'", "'(1000d1000)d6'"] {
        assert_passes(&one_template(&format!("{{{{ roll({dice}) }}}}")), Limits::default(), "100");
    }
    assert_passes(&one_template(&in_loop(200, "{% do roll('1000d6') %}")), lowered(), "steps");
}

#[test]
fn a_roll_that_cannot_end_is_refused_when_the_catalog_is_built() {
    let error = build(&one_template("{{ roll('1d1!') }}"), Limits::default()).unwrap_err();
    assert_eq!((error.problems()[0].code().as_str(), error.problems()[0].line()), ("bad-dice", Some(3)));
}

#[test]
fn ten_tables_that_each_link_ten_times_to_the_next() {
    let table =
        |n: u32| format!("  t{n}: {{entries: [a], links: [{}]}}\n", format!("t{}, ", n + 1).repeat(10));
    let tables: String = (0..10).map(table).collect();
    let yaml = format!("tables:\n  it: {{entries: [a], links: [t0]}}\n{tables}");
    assert_passes(&yaml, Limits::default(), "rolls in one tree of links: 10,000");
}

#[test]
fn huge_counts_of_links_and_of_again() {
    for entry in
        ["{text: a, links: [{to: it, times: 4000000000}]}", "{text: a, again: 20000, weight: 99999}, b"]
    {
        assert_passes(&format!("table: it\nentries: [{entry}]"), Limits::default(), "rolls in one tree");
    }
}

#[test]
fn doubling_texts_and_sequences() {
    let doublings =
        [("'a'", "x ~ x"), ("[1]", "x|merge(x)"), ("[1]", "[x, x]"), ("'a'", "x|replace({a: 'aa'})")];
    for (start, double) in doublings {
        let template =
            format!("{{% set x = {start} %}}{}", in_loop(64, &format!("{{% set x = {double} %}}")));
        assert_passes(&one_template(&template), lowered(), "the size of a text or sequence: 65,536 bytes");
    }
}

#[test]
fn a_huge_value_is_refused_before_it_is_built() {
    let huge = ["1..9999999999999", "'a'|repeat(9999999999999)", "'a'|center(9999999999999)"];
    for value in huge.into_iter().chain(["(1..99999)|join('a'|repeat(999999))"]) {
        assert_passes(&one_template(&format!("{{{{ {value} }}}}")), Limits::default(), "16 MiB");
    }
}

#[test]
fn a_long_output() {
    assert_passes(&one_template(&in_loop(5_000, "twenty letters long.")), lowered(), "the size of a text");
}

#[test]
fn a_value_that_is_wrapped_again_and_again() {
    let template = format!("{{% set x = 1 %}}{}", in_loop(200, "{% set x = [x] %}"));
    assert_passes(&one_template(&template), Limits::default(), "nesting: 100 levels");
}

#[test]
fn huge_maps() {
    let sizes = ["square, width: 501, height: 500", "hex, width: 4000000000, height: 4000000000"];
    for size in sizes.into_iter().chain(["graph, nodes: 250001", "graph, nodes: 9999, extra_edges: 9999999"])
    {
        let yaml = format!("generator: it\nmap: {{cell: a, layout: {size}}}");
        assert_passes(&yaml, Limits::default(), "cells or nodes in a map: 250,000");
    }
}

#[test]
fn each_item_that_is_built_costs_a_step_so_memory_is_bounded() {
    let kept: String = (0..20).map(|n| format!("{{% set kept{n} = 1..8000 %}}")).collect();
    assert_passes(&one_template(&kept), lowered(), "steps");
}

#[test]
fn literals_and_fields_cost_a_step_for_each_item() {
    let fields: String = (0..100).map(|n| format!("f{n}: a, ")).collect();
    let literals = [format!("[{}]", "1, ".repeat(200)), format!("{{{}}}", fields.replace(": a", ": 1"))];
    for value in literals.into_iter().chain(["generate('wide')".to_owned()]) {
        let template = one_template(&in_loop(1_000, &format!("{{% do {value} %}}")));
        assert_passes(&format!("{template}\n---\ngenerator: wide\nfields: {{{fields}}}"), lowered(), "steps");
    }
}

#[test]
fn dice_that_find_no_entry_are_counted() {
    let template = one_template(&in_loop(1_000, "{% do pick('far', 2) %}"));
    assert_passes(&format!("{template}\n---\ntable: far\ndice: 2d4\nentries: {{20: a}}"), lowered(), "steps");
}

#[test]
fn work_that_grows_with_a_value_or_a_file_is_counted() {
    let runes = "a, ".repeat(1_000);
    let lists = format!(
        "\n---\nlists:\n  big: [{{text: a, runes: [{runes}], tags: {{rune: [{runes}]}}}}]
  name: {{markov: {{allow_entries: true}}, entries: [{{text: abc, tags: {{t: a}}}}, {{text: {}, tags: {{t: a}}}}]}}",
        "xyz".repeat(300)
    );
    let bodies = [
        "{% do pick('big').runes %}",
        "{% do pick('big').tags.rune %}",
        "{% do pick('big')['tags'] %}",
        "{% do pick('name', where: {t: ['a', i]}) %}",
        "{% set printed %}{{ hollow }}{% endset %}",
    ];
    let hollow = format!("{{% set hollow = {}1..1{} %}}", "[".repeat(60), "]".repeat(60));
    let hollow = hollow + &in_loop(6, "{% set hollow = hollow|merge(hollow) %}");
    for body in bodies {
        assert_passes(&(one_template(&(hollow.clone() + &in_loop(200, body))) + &lists), lowered(), "steps");
    }
}

#[test]
fn a_search_for_different_results_ends_at_once_where_nothing_is_left_to_chance() {
    let slow = in_loop(1_000, "");
    let yaml = format!("generators:\n  it: \"{{{{ generate('slow', 5)|length }}}}\"\n  slow: '{slow}a'");
    let drawn = build(&yaml, lowered()).unwrap().draw("it", &seeded()).unwrap();
    assert_eq!((drawn.to_string().as_str(), drawn.summary().is_short()), ("1", true));
}
