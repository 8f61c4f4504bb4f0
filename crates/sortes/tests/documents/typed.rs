//! Documents as people type and paste them.

use sortes::{Catalog, Code, Diagnostic, Draw, Input, OddsOptions, read_document};

fn catalog(yaml: &str) -> Catalog {
    Catalog::builder().text("a.yaml", yaml).build().unwrap()
}

fn rolled(yaml: &str) -> Result<String, Diagnostic> {
    let drawn = catalog(yaml).draw("it", &Draw::new().seed("7"));
    drawn.map(|drawn| drawn.to_string()).map_err(|error| error.into_problems().remove(0))
}

fn checked(yaml: &str) -> Vec<Diagnostic> {
    Catalog::builder().text("a.yaml", yaml).check()
}

#[test]
fn fractional_weights_have_exact_odds() {
    let entries = "[{KEY: a, weight: 0.5}, b, {KEY: c, weight: 1/3}, {KEY: d, weight: 2.5e-1}]";
    for (section, key) in [("lists", "text"), ("tables", "text"), ("generators", "template")] {
        let catalog = catalog(&format!("{section}: {{it: {}}}", entries.replace("KEY", key)));
        let odds = catalog.odds("it", &Draw::new(), &OddsOptions::new()).unwrap();
        let mut chances: Vec<_> =
            odds.outcomes().iter().map(|one| format!("{} {}", one.text(), one.chance())).collect();
        chances.sort();
        assert_eq!(chances, ["a 6/25", "b 12/25", "c 4/25", "d 3/25"], "{section}");
    }
}

#[test]
fn whole_weights_are_kept_as_written() {
    let document = read_document(&Input::new(
        "a.yaml",
        b"lists: {it: [{text: a, weight: 4}, {text: b, weight: 2.0}, c]}",
    ));
    let weights: Vec<_> = document.unwrap().lists[0].entries.iter().map(|entry| entry.weight).collect();
    assert_eq!(weights, [Some(4), Some(2), None]);
}

#[test]
fn tags_may_be_plain_words() {
    let with = |template: &str| {
        let lists = "lists: {place: [{text: fen, tags: [wet, dark]}, {text: dune, weight: 99, tags: dry}]}";
        format!("{lists}\ngenerators: {{it: \"{template}\"}}")
    };
    let template = "{% set it = pick('place', where: 'wet') %}{{ it }} {{ 'dark' in it.tags }} {{ it.tags.wet }}{{ it.tags.dry }}";
    assert_eq!(rolled(&with(template)).unwrap(), "fen 1 1");
    assert_eq!(rolled(&with("{{ pick('place', where: {tag: ['dark', 'cold']}) }}")).unwrap(), "fen");
    assert_eq!(
        checked(&with("{{ pick('place', where: {wet: true}) }}"))[0].hint(),
        Some("write where: 'wet'")
    );
}

#[test]
fn a_template_in_a_list_gets_a_warning_from_a_roll() {
    let drawn = catalog("lists: {it: [\"{{ roll('1d4') }} rats\", '{curly}']}")
        .draw("it", &Draw::new().seed("7"))
        .unwrap();
    let [warning] = drawn.summary().problems() else { panic!("one warning is expected") };
    assert_eq!(warning.code(), Code::TemplateInList);
    assert!(warning.hint().unwrap().contains("tables:"));
}

#[test]
fn a_quote_that_is_not_closed_is_blamed_on_its_own_line() {
    for below in [
        "",
        "  - Wolves\n  - Rain\n",
        "  - The miller's son\n",
        "  - The wolves'\n",
        "\n  # a note\n  - 'Quoted'\n",
    ] {
        for above in ["  - Fog\n  - Mud\n", "  - 'Fog'\n  # so they say\n"] {
            let problems = checked(&format!("list: it\nentries:\n{above}  - 'Tis said\n{below}"));
            assert_eq!(problems[0].line(), Some(5), "{problems:?}");
            assert!(problems[0].hint().unwrap().ends_with("write \"'Tis said\""), "{problems:?}");
            assert_eq!(problems.len(), 1, "{problems:?}");
        }
    }
}

#[test]
fn a_field_that_hides_a_variable_is_named_as_the_cause() {
    let yaml = "lists: {drink: [{text: mead, price: 5}]}
generators:
  it:
    vars: {drink: {value: \"pick('drink')\"}}
    fields: {drink: '{{ drink }}', price: '{{ drink.price }}'}";
    assert!(rolled(yaml).unwrap_err().hint().unwrap().contains("hides the variable"));
    assert_eq!(checked(yaml)[0].code(), Code::HiddenVariable);
}

#[test]
fn a_document_may_stand_in_a_code_fence() {
    let (yaml, json) = ("lists:\n  it: [oak]\n", "{\"lists\": {\"it\": [\"oak\"]}}\n");
    for text in [
        format!("```yaml\n{yaml}```\n"),
        format!("Voilà, a list:\n\n```\n{yaml}```\n\n```sh\nsortes roll it\n```\n- It has: one entry"),
        format!("~~~json\n{json}~~~"),
        format!("```\n{json}"),
        format!("```yaml\nlists: {{other: [elm]}}\n```\nAnd:\n```yaml\n{yaml}```"),
    ] {
        assert_eq!(rolled(&text).unwrap(), "oak", "{text}");
    }
    assert_eq!(checked("Hello\n```yaml\nlists:\n  it: [{text: a, weight: x}]\n```")[0].line(), Some(4));
    assert_eq!(checked(&format!("tables: {{lost: [a]}}\n```yaml\n{yaml}```"))[0].code(), Code::Syntax);
    assert_eq!(
        rolled("list: it\nentries:\n  - |\n    ```yaml\n    a: b\n    ```\n").unwrap(),
        "```yaml a: b ```"
    );
}
