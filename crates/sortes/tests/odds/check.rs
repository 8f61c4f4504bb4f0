//! The check of a library.

use sortes::Locale;

use super::*;

fn problems(yaml: &str) -> Vec<sortes::Diagnostic> {
    Catalog::builder().text("t.yaml", yaml).check()
}

/// `code@line` for each problem.
fn found(yaml: &str) -> String {
    let each = problems(yaml)
        .into_iter()
        .map(|problem| format!("{}@{}", problem.code().as_str(), problem.line().unwrap()));
    each.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_built_in_tables_have_no_fault() {
    for locale in Locale::ALL.iter().copied() {
        assert_eq!(sortes::Error::from(Catalog::builder().builtin(locale).check()).to_string(), "");
    }
}

#[test]
fn a_gap_names_its_totals() {
    let messages =
        |yaml| problems(yaml).iter().map(|problem| problem.message().to_owned()).collect::<Vec<_>>();
    assert_eq!(
        messages("table: t\ndice: d10\nentries: {1-6: Ally, 9-10: Foe}"),
        ["no entry of \"t\" has 7-8 on d10"]
    );
    assert_eq!(
        messages("table: t\ndice: 2d6\nentries: {3-11: Some}"),
        ["no entry of \"t\" has 2 on 2d6", "no entry of \"t\" has 12 on 2d6"]
    );
    assert_eq!(
        messages("table: t\ndice: 1d6!\nentries: {1-5: Low, 7-11: High}"),
        ["no entry of \"t\" has 13+ on 1d6!"]
    );
}

#[test]
fn totals_that_cannot_fall_and_disabled_entries_leave_no_gap() {
    assert_eq!(found("table: t\ndice: d66\nentries: {11-16: a, 21-36: b, 41-66: c}"), "");
    assert_eq!(found("table: t\nentries: {1-2: a, 3: {text: b, disabled: true}, 4+: c}"), "");
}

#[test]
fn an_overlap_names_both_entries_unless_it_is_meant() {
    let yaml = "table: t\ndice: d6\nentries:\n  1-3: Tax\n  3-6: Feud\n";
    assert_eq!(
        (found(yaml).as_str(), problems(yaml)[0].message()),
        ("overlap@5", "\"Tax\" and \"Feud\" both have 3 in \"t\"")
    );
    assert_eq!(found(&format!("{yaml}overlap: true")), "");
    assert_eq!(found("table: t\nentries:\n  1-9: a\n  2: b\n  8-10: c"), "overlap@4 overlap@5");
}

#[test]
fn entries_that_never_come_out_are_found() {
    let yaml = "table: t\ndice: d4\nentries:\n  - Entrance\n  - {range: 1-4, text: Hall}\n  - {range: 5, text: Vault}";
    assert_eq!(found(yaml), "unreachable-entry@4 unreachable-entry@6");
    assert_eq!(found("lists:\n  l:\n    - a\n    - {text: b, weight: 0}"), "unreachable-entry@4");
    assert_eq!(
        found(
            "tables:\n  t: {dice: d4, entries: {1-4: a, 5+: b}}\n  u: {entries: [{text: x, links: [{to: t, modifier: 1}]}]}"
        ),
        ""
    );
    assert_eq!(found("table: t\nentries:\n  1: {text: a, weight: 3}\n  2: b"), "ignored-range@3");
}

#[test]
fn a_dead_link_has_its_line_and_the_nearest_name() {
    let yaml = "tables:\n  GivenNames: {entries: [Odo]}\n  t:\n    entries:\n      - {text: x, links: [Names, Characters]}\n      - \"{{ follow('Gone') }}\"";
    assert_eq!(found(yaml), "dead-link@5 dead-link@6");
    let first = &problems(yaml)[0];
    assert_eq!((first.file(), first.hint()), (Some("t.yaml"), Some("did you mean \"GivenNames\"?")));
}

#[test]
fn a_link_that_fits_several_things_is_found() {
    let link = "table: t\nentries: [{text: x, links: [Rain]}]";
    let titled = |name: &str| format!("table: {name}\ntitle: Rain\nentries: [wet]");
    let builder = Catalog::builder().text("t.yaml", link).text("a.yaml", titled("a"));
    assert!(builder.clone().check().is_empty());
    assert_eq!(builder.text("b.yaml", titled("b")).check()[0].code(), "ambiguous-name");
    assert_eq!(
        found("tables:\n  threads: {entries: [a]}\n  t: {entries: [{text: x, links: [threads]}]}"),
        "ambiguous-link@3"
    );
}

#[test]
fn links_that_the_rules_ignore_are_found() {
    let yaml = "tables:\n  m: {entries: [a]}\n  f: {kind: event-focus, links: [m], entries: [{text: a, weight: 2}, b]}\n  \
                weighted: {links: [m], entries: [{text: a, weight: 2}, b]}\n  t:\n    entries: [{text: a, links: [f, Threads]}]\n    \
                links:\n      - f\n      - Threads\n      - {to: m, chance: 0}\n      - m";
    assert_eq!(found(yaml), "ignored-link@4 ignored-link@8 ignored-link@9 ignored-link@10");
}

#[test]
fn a_cycle_is_named_once_however_dense() {
    let yaml = "tables:\n  a: {links: [b], entries: [x]}\n  b: {links: [c], entries: [x]}\n  c: {links: [a, d], entries: [x]}\n  d: {links: [d], entries: [x]}";
    assert_eq!(found(yaml), "link-cycle@2 link-cycle@5");
    assert!(problems(yaml)[0].message().ends_with("a → b → c → a"));
    let all = (0..60).map(|number| format!("t{number}")).collect::<Vec<_>>();
    let web: String =
        all.iter().map(|name| format!("  {name}: {{links: [{}], entries: [x]}}\n", all.join(", "))).collect();
    assert_eq!(found(&format!("tables:\n{web}")), "link-cycle@2");
    assert_eq!(
        found(
            "tables:\n  f: {kind: event-focus, links: [m], entries: [x]}\n  m: {entries: [{text: x, links: [f]}]}"
        ),
        ""
    );
}

#[test]
fn the_compilers_errors_and_the_slips_of_yaml_are_reported_with_the_rest() {
    let yaml = "lists:\n  l:\n    - Room #3\n    - {text: a, tags: {kind: big}}\ngenerators:\n  g:\n    templates:\n      \
                - \"{{ pick('l', where: {kind: 'bog'}) }}\"\n      - \"{{ pick('ll') }}\"\ntables:\n  t: {dice: d4, entries: {1: a}}";
    assert_eq!(found(yaml), "truncated-entry@3 empty-filter@8 unknown-list@9 gap@11");
}

#[test]
fn many_tables_on_huge_dice_share_one_limit() {
    let tables = |entries: &str| {
        (0..30)
            .map(|at| format!("  t{at}: {{dice: {}d20, entries: {entries}}}\n", 150 + at))
            .collect::<String>()
    };
    assert!(found(&format!("tables:\n{}", tables("[a, b]"))).ends_with("limit@31"));
    assert_eq!(found(&format!("tables:\n{}", tables("{1+: a}"))), "");
}
