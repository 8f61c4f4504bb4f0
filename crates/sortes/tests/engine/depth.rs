//! The deepest input that the limits allow runs on a stack of 1 MiB, as WebAssembly and some threads have.

use sortes::Limits;

use crate::support::{build, one_template, seeded};

/// Builds, draws `it` with its explanation, prints and drops all; gives the text, or the code of the problem.
fn on_small_stack(yaml: String) -> Result<String, String> {
    let work = move || {
        let drawn =
            build(&yaml, Limits::default()).and_then(|catalog| catalog.draw("it", &seeded().explain(true)));
        let drawn = drawn.map_err(|error| error.problems()[0].code().to_string())?;
        for step in drawn.results()[0].steps() {
            assert!(step.to_json().to_string().len() > step.name().len() && !step.to_string().is_empty());
        }
        assert!(drawn.to_json().to_string().contains("results"));
        Ok(drawn.to_string())
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap()
}

fn nested(opening: &str, core: &str, closing: &str, levels: usize) -> String {
    format!("{}{core}{}", opening.repeat(levels), closing.repeat(levels))
}

#[test]
fn a_hundred_nested_brackets() {
    let brackets = [
        ("(", ")"),
        ("[", "]"),
        ("{a: ", "}.a"),
        ("max(", ")"),
        ("null|default(", ")"),
        ("1|round(", ")"),
        ("1 ? ", " : 0"),
        ("1 ** ", ""),
        ("- ", ""),
        ("\"#{", "}\""),
        ("roll(", ")"),
    ];
    for (opening, closing) in brackets {
        let at = |levels| {
            on_small_stack(one_template(&format!("{{{{ {} }}}}", nested(opening, "1", closing, levels))))
        };
        assert_eq!((at(100), at(101)), (Ok("1".into()), Err("limit".into())), "{opening}");
    }
}

#[test]
fn a_hundred_nested_tags() {
    let tags = [
        ("{% if 1 %}", "{% endif %}"),
        ("{% for i in one %}", "{% endfor %}"),
        ("{% apply lower %}", "{% endapply %}"),
        ("{% set x %}", "{% endset %}{{ x }}"),
    ];
    for (opening, closing) in tags {
        let at = |levels| {
            on_small_stack(one_template(&format!(
                "{{% set one = [1] %}}{}",
                nested(opening, "a", closing, levels)
            )))
        };
        assert_eq!((at(100), at(101)), (Ok("a".into()), Err("limit".into())), "{opening}");
    }
}

#[test]
fn long_runs_of_filters_and_operators_are_not_nesting() {
    for link in ["|abs", "|pad_left(1)", " * 1", " ~ ''", " and 1", " ?: 1"] {
        assert_eq!(
            on_small_stack(one_template(&format!("{{{{ 1{} }}}}", link.repeat(5_000)))),
            Ok("1".into()),
            "{link}"
        );
    }
}

#[test]
fn a_hundred_calls_deep_by_every_route() {
    let routes = [
        "generators: {it: \"{{ generate('it') }}\"}",
        "generators: {it: \"{{ generate('i' ~ 't', 2, with: {a: 1})|join }}\"}",
        "generators: {it: \"{{ follow('it') }}\"}",
        "generators: {it: {templates: a, filters: [\"replace({a: generate('it')})\"]}}",
        "generators: {it: {fields: {a: {generate: it, count: 2}}}}",
        "generators: {it: {fields: {a: b}, layout: \"{{ follow('it') }}\"}}",
        "generators: {it: {state: {a: \"{{ generate('it') }}\"}, templates: a}}",
        "generators: {it: {map: {layout: hex, width: 1, height: 1, cell: {generate: it}}}}",
        "tables: {it: {entries: [\"{{ pick('it') }}\"]}}",
        "tables: {it: {entries: [\"{{ generate('it', 2) }}\"]}}",
        "tables: {it: {entries: [\"{{ follow('it') }}\"]}}",
        "tables: {it: {entries: [{text: a, again: 1, weight: 9999}, \"{{ follow('it') }}\"]}}",
        "tables: {it: {links: [g], entries: [a]}}\ngenerators: {g: \"{{ generate('it') }}\"}",
        "tables: {it: {entries: [{text: a, again: 1, weight: 9999}, {text: b, links: [{to: g, times: 2, distinct: true}]}]}}
generators: {g: {fields: {a: \"{{ follow('it') }}\"}}}",
    ];
    for route in routes {
        assert_eq!(on_small_stack(route.to_owned()), Err("limit".into()), "{route}");
    }
}

#[test]
fn the_deepest_dice_and_values_at_the_bottom_of_a_hundred_calls() {
    let (dice, value) = (nested("(", "1d1", ")", 99), nested("[", "1", "]", 90));
    let bottom = format!("(roll('{dice}' ~ '') ~ {value} ~ ({value} == {value}))");
    let call = "generate('down', with: {n: n - 1})";
    let yaml = format!(
        "generators:\n  it: \"{{{{ generate('down', with: {{n: 98}}) }}}}\"\n  down: \"{{{{ n > 0 ? {call} : {bottom} }}}}\""
    );
    assert_eq!(on_small_stack(yaml.clone()), Ok("111".into()));
    assert_eq!(on_small_stack(yaml.replace("n: 98", "n: 99")), Err("limit".into()));
}

#[test]
fn a_result_that_is_a_hundred_fields_deep_prints() {
    let chain: String =
        (1..99).map(|n| format!("  g{n}: {{fields: {{a: {{generate: g{}}}}}}}\n", n + 1)).collect();
    let yaml = format!(
        "generators:\n  it: {{fields: {{a: {{generate: g1}}}}}}\n{chain}  g99: {{fields: {{a: end}}}}"
    );
    assert_eq!(on_small_stack(yaml).unwrap().lines().count(), 100);
}
