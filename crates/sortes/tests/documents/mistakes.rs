use crate::{codes, document, problems};

/// The file has one problem, on its last line.
#[track_caller]
fn assert_refused(yaml: &str, code: &str, hint: &str) {
    let problems = problems(yaml);
    let shown = sortes::Error::from(problems.clone());
    assert_eq!(codes(&problems), [code], "{shown}");
    assert_eq!(problems[0].line(), Some(yaml.lines().count()), "{shown}");
    assert!(problems[0].hint().unwrap().contains(hint), "{shown}");
}

fn list(entry: &str) -> String {
    format!("list: a\nentries:\n  - oak\n  - {entry}\n")
}

fn table(entry: &str) -> String {
    format!("table: a\nentries:\n  1: oak\n  {entry}\n")
}

fn generator(line: &str) -> String {
    format!("generators:\n  a:\n    {line}\n")
}

#[test]
fn a_template_without_quotes_shows_its_fix() {
    for template in [
        "{{ x }}",
        "{{x}}",
        "{{ pick('a') }} the Bold",
        "{{ a }}{{ b }}",
        "{% set a = 1 %}",
        "{% if a %}b{% endif %}",
        "{{ pick('a', where: {b: c}) }}",
        "{{ a ? 'b' : 'c' }}",
        "{{ roll('1d4') }} ghosts: all pale",
    ] {
        for yaml in [
            table(&format!("2: {template}")),
            list(template),
            generator(&format!("templates: {template}")),
            generator(&format!("fields:\n      name: {template}")),
            generator(&format!("templates: x\n    state:\n      day: {template}")),
        ] {
            assert_refused(&yaml, "unquoted-template", &format!("write \"{template}\""));
        }
    }
    assert_refused(&generator("templates: [{{ x }}]"), "unquoted-template", "\"{{ x }}\"");
    assert_refused(&list("{ text: {{ x }}, weight: 2 }"), "unquoted-template", "\"{{ x }}\"");
    assert_refused(&list("{ text: the {{ x }}, weight: 2 }"), "syntax", "quotes");
}

#[test]
fn a_colon_in_a_text_shows_its_fix() {
    for text in ["Trap: a pit", "Trap: a pit: deep", "The sign reads:", "Day {{ day }}: rain"] {
        for yaml in
            [list(text), table(&format!("2: {text}")), generator(&format!("templates:\n      - {text}"))]
        {
            assert_refused(&yaml, "unquoted-text", &format!("write \"{text}\""));
        }
    }
    assert_refused("lists: { a: [oak, Trap: a pit] }", "unquoted-text", "\"Trap: a pit\"");
    assert_refused(&list("text: Trap: a pit"), "unquoted-text", "write \"Trap: a pit\"");
    assert_refused(&list("{ text: Trap: a pit }"), "syntax", "quotes");
}

#[test]
fn a_comma_between_braces_shows_its_fix() {
    assert_refused(
        &list("{ text: Yes, and more, much more, weight: 2 }"),
        "unquoted-text",
        "text: \"Yes, and more, much more\"",
    );
    assert_refused(
        &list("{ text: a, tags: { terrain: forest, hills } }"),
        "unquoted-text",
        "terrain: [forest, hills]",
    );
    assert_refused(&generator("fields: { a: { value: pick('a', 2) } }"), "unquoted-text", "\"pick('a', 2)\"");
    assert_refused(&list("{ text: a, weight:2 }"), "syntax", "weight: 2");
}

#[test]
fn signs_that_yaml_keeps_for_itself_show_their_fix() {
    for text in [
        "*Bold* move",
        "@home",
        "!important thing",
        "[Rare] sword",
        "{hero} falls",
        "`code`",
        "> quoted words",
    ] {
        assert_refused(&list(text), "unquoted-text", &format!("write \"{text}\""));
    }
    assert_refused(&list("\"Halt!\" he cries"), "unquoted-text", "write '\"Halt!\" he cries'");
    assert_refused(&list("'l'ogre'"), "unquoted-text", "write \"l'ogre\"");
    assert_refused(&list("[Rare]"), "bad-value", "write \"[Rare]\"");
    assert_refused(&list("#1 fan"), "bad-value", "write \"#1 fan\"");
    assert_refused(&list("text: red\n    colour: #ff0000"), "bad-value", "write \"#ff0000\"");
    assert_refused(&list(""), "bad-value", "\"\"");
    assert_refused(&table("2:"), "bad-value", "\"\"");
    assert_refused("lists:\n\ta: [oak]", "syntax", "spaces");
    assert_refused("lists:\n  a:\n\t- oak", "syntax", "spaces");
    assert_refused("lists:\n\u{a0}\u{a0}a: [oak]", "unknown-key", "no-break");
}

#[test]
fn a_no_break_space_is_blamed_where_it_stands() {
    for (yaml, line) in [
        ("table:~a\nentries: [oak]", 1),
        ("tables:~\n  a:~\n    - oak", 1),
        ("tables:\n  a:~[oak]", 2),
        ("tables:\n  a:\n    -~oak\n    -~elm", 3),
        ("table: a\ndice:~d6\nentries: [oak]", 2),
        ("table: a\nentries:\n  1:~oak\n  2: elm", 3),
        ("table: a\nentries:\n  - text:~oak", 3),
        ("table: a\nentries:\n  - weight:~2\n    text: oak", 3),
    ] {
        let problems = problems(&yaml.replace('~', "\u{a0}"));
        assert_eq!(codes(&problems), ["syntax"], "{yaml}");
        assert!(problems[0].message().contains("no-break space"), "{yaml}");
        assert_eq!(problems[0].line(), Some(line), "{yaml}");
    }
    assert_refused("table: a\nentries: [oak]\ndice\u{a0}: d6", "unknown-key", "no-break");
    assert_eq!(&*document(&list("Note:\u{a0}elm")).lists[0].entries[1].text, "Note:\u{a0}elm");
    let in_brackets = document("list: a\nentries: [\n  oak,\n  Note:\u{a0}elm ]");
    assert_eq!(&*in_brackets.lists[0].entries[1].text, "Note:\u{a0}elm");
}

#[test]
fn a_no_break_space_is_text_where_a_text_may_stand() {
    let read = document("table: a\ndescription:\n  Note:\u{a0}rare\nentries:\n  1:\n    -\u{a0}Halte !");
    assert_eq!(read.tables[0].description.as_deref(), Some("Note:\u{a0}rare"));
    assert_eq!(&*read.tables[0].entries[0].text, "-\u{a0}Halte !");
    assert_eq!(document("generator: a\ntemplates:\n  -\u{a0}Bonjour").generators.len(), 1);
}

#[test]
fn a_dash_indented_too_far_does_not_join_two_entries() {
    assert_refused(&list("elm\n   - ash"), "unquoted-text", "line the dashes up");
    assert_eq!(
        &*document(&list("a long\n    text - with a dash")).lists[0].entries[1].text,
        "a long text - with a dash"
    );
}

#[test]
fn a_line_that_only_looks_like_a_slip_is_not_blamed() {
    assert_eq!(codes(&problems("lists:\n  a:\n    - {\n      text: b, weight: 2\n      ]")), ["syntax"]);
    assert_refused("table: a\nentries:\n  1:oak\n  2: elm", "syntax", "a colon and a space");
}

#[test]
fn a_text_cut_by_a_comment_is_a_finding() {
    for text in ["Room #3", "Room #3 of the inn", "Cell #B", "Potion  #9", "Hex #A12 north"] {
        let check_diagnostics = document(&list(text)).check_diagnostics;
        assert_eq!(codes(&check_diagnostics), ["truncated-entry"], "{text}");
        assert!(check_diagnostics[0].hint().unwrap().contains(&format!("\"{text}\"")));
    }
    for text in [
        "oak # a tree",
        "oak  #common",
        "oak #too common here",
        "'Room #3'",
        "'oak' #3",
        "C# minor",
        "oak # 3 gp",
        "oak ## rare",
    ] {
        assert_eq!(codes(&document(&list(text)).check_diagnostics), [""; 0], "{text}");
    }
}

#[test]
fn a_near_miss_of_an_entry_key_is_no_field() {
    for (typed, meant) in [
        ("wieght: 2", "weight"),
        ("Weight: 2", "weight"),
        ("weigth: 2", "weight"),
        ("tag: { a: b }", "tags"),
        ("link: b", "links"),
        ("descripton: b", "description"),
        ("lisence: b", "licence"),
        ("agian: 2", "again"),
    ] {
        let yaml = table(&format!("2: {{ text: a, {typed} }}"));
        assert_refused(&yaml, "unknown-key", &format!("did you mean \"{meant}\"?"));
        assert_refused(&yaml, "unknown-key", "fields: {");
    }
    assert_refused(&list("{ txt: a }"), "unknown-key", "\"text\"");
    assert_refused(&list("txt: a"), "unknown-key", "\"text\"");
    for field in [
        "height",
        "eight",
        "rank",
        "next",
        "line",
        "rage",
        "date",
        "gain",
        "test",
        "bags",
        "ranger",
        "district",
        "attributes",
        "inscription",
        "resource",
        "force",
        "wight",
        "field",
    ] {
        let document = document(&table(&format!("2: {{ text: a, {field}: b }}")));
        assert_eq!(document.tables[0].entries[1].fields[0].0, field);
    }
}

#[test]
fn unknown_keys_get_a_suggestion() {
    assert_refused("lsits: { a: [oak] }", "unknown-key", "\"lists\"");
    assert_refused("table: { a: [oak] }", "unknown-key", "\"tables\"");
    assert_refused("entries: [oak]\ntabel: a", "unknown-key", "\"table\"");
    assert_refused("table: a\nentires: [oak]", "unknown-key", "\"entries\"");
    assert_refused("table: a\ntitle: b\n1-3: oak", "unknown-key", "under the \"entries:\"");
    assert_refused(&generator("template: x"), "unknown-key", "\"templates\"");
    assert_refused(&generator("fields: { a: { genrate: b } }"), "unknown-key", "\"generate\"");
    assert_refused(&generator("fields:\n      a:\n        make: b"), "unknown-key", "generate, count, value");
    assert_refused(&table("2: { text: a, links: [{ to: b, time: 2 }] }"), "unknown-key", "\"times\"");
    assert_refused("entries: [oak]", "missing-key", "\"table: test\"");
    assert_refused("monsters: [ogre]", "not-a-document", "\"lists:\"");
    assert_refused("lists: { road: [oak] }\nstart: raod", "unknown-name", "\"road\"");
}

#[test]
fn bad_values_say_what_is_wanted() {
    for (yaml, code, hint) in [
        (list("{ text: a, weight: 1/0 }"), "bad-value", "1/3"),
        (list("{ text: a, weight: -1 }"), "bad-value", "0 or more"),
        (list("{ text: a, weight: 99999999999999999999 }"), "bad-value", "digits"),
        (list("{ text: a, weight: lots }"), "bad-value", "weight: 3"),
        (list("{ text: a, tags: [[rare]] }"), "bad-value", "brackets"),
        (list("{ text: a, stats: { hp: 3 } }"), "bad-value", "field of its own"),
        (list("{ weight: 2 }"), "missing-key", "text:"),
        (list("{ text: a, b: 1, fields: { b: 2 } }"), "duplicate-key", "not both"),
        (list("a") + "markov: { order: 7 }", "bad-value", "order"),
        (list("a") + "markov: { min_length: 9, max_length: 4 }", "bad-value", "swap"),
        (table("1: elm"), "duplicate-key", "sequence"),
        (table("6-2: elm"), "bad-range", "2-6"),
        (table("two: elm"), "bad-range", "2-5"),
        (table("2: { text: a, range: 3 }"), "duplicate-key", "sequence"),
        (table("2: { text: a, data: oak }"), "bad-value", "fields: {"),
        (table("2: { text: a, links: { to: b, chance: 0.5 } }"), "bad-value", "chance: 25"),
        (table("2: a") + "deck: perhaps", "bad-value", "deck: true"),
        (table("2: a") + "rolls: 3", "bad-value", "rolls: 2"),
        (table("2: a") + "kind: event", "bad-value", "event-focus"),
        ("lists: { a: { 1-3: oak } }".to_owned(), "bad-value", "tables:"),
        (generator("title: b"), "missing-key", "templates"),
        (generator("templates: a\n    fields: { b: c }"), "bad-value", "keep one"),
        (generator("fields: { b: c }\n    filters: [upper]"), "bad-value", "|upper"),
        (generator("templates: a\n    state: { b: { start: 1, range: [9, 1] } }"), "bad-range", "[1, 9]"),
        (generator("templates: a\n    state: { b: { start: 0, range: [1, 9] } }"), "bad-value", "1 to 9"),
        (
            generator("templates: a\n    state: { b: { start: raod, choices: [road] } }"),
            "bad-value",
            "\"road\"",
        ),
        (generator("templates: a\n    state: { b: { next: c } }"), "missing-key", "start"),
        (generator("map: { layout: hexes, width: 1, height: 1, cell: a }"), "bad-value", "hex"),
        (generator("map: { layout: hex, width: 1, cell: a }"), "missing-key", "number or dice"),
        (generator("map: { layout: graph, nodes: 3, width: 1, cell: a }"), "unknown-key", "nodes, cell"),
    ] {
        assert_refused(&yaml, code, hint);
    }
}

#[test]
fn all_the_problems_of_a_file_come_at_once() {
    let yaml = "tables:
  a:
    dices: 1d6
    entries:
      1: {{ a }} and b
      1: twice
      2: { text: b, wieght: 2 }
      3: Trap: a pit
      x: c
";
    let found: Vec<_> = problems(yaml).iter().map(|problem| problem.line().unwrap()).collect();
    assert_eq!(found, [3, 5, 6, 7, 8, 9]);
}
