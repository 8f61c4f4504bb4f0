use sortes::definition::{
    Binding, Body, Entry, Field, Grid, Link, MapLayout, Markov, TableKind, WeightedTemplate,
};
use sortes::{Input, Locale, builtin, read_document};

use crate::document;

fn texts(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| &*entry.text).collect()
}

#[test]
fn a_list_keeps_its_scalars_weights_tags_and_fields() {
    let document = document(
        "list: armoury
license: CC0
markov: { max_length: 2 }
entries:
  - No
  - null
  - 010
  - { text: pike, weight: 3, range: 10 ft, uses: [a, b], tags: { maker: [dwarf, 7], reach: long }, fields: { weight: 4 lb } }
",
    );
    let list = &document.lists[0];
    assert_eq!(texts(&list.entries), ["No", "null", "010", "pike"]);
    assert_eq!(list.credit.licence.as_deref(), Some("CC0"));
    assert_eq!(
        list.markov.map(|markov| (markov.order, markov.min_length, markov.max_length)),
        Some((2, 2, 2))
    );
    let pike = &list.entries[3];
    assert_eq!(pike.weight, Some(3));
    assert_eq!(
        pike.tags,
        [("maker".into(), vec!["dwarf".into(), "7".into()]), ("reach".into(), vec!["long".into()])]
    );
    let fields = [
        ("range".into(), Field::Text("10 ft".into())),
        ("uses".into(), Field::Sequence(vec!["a".into(), "b".into()])),
        ("weight".into(), Field::Text("4 lb".into())),
    ];
    assert_eq!(pike.fields, fields);
    assert_eq!(&document.source.text()[pike.text.span.unwrap().range()], "pike");
}

#[test]
fn booleans_are_read_as_people_write_them() {
    for (written, meant) in [
        ("true", true),
        ("Yes", true),
        ("'on'", true),
        ("1", true),
        ("FALSE", false),
        ("no", false),
        ("", false),
    ] {
        let document = document(&format!(
            "lists: {{ a: {{ entries: [a], markov: {written} }} }}\ntables: {{ b: {{ entries: [a], deck: {written} }} }}"
        ));
        assert_eq!(document.lists[0].markov, meant.then(Markov::default));
        assert_eq!(document.tables[0].deck, meant);
    }
}

#[test]
fn every_way_to_write_a_table_gives_the_same_one() {
    let expected =
        document("table: road\nentries:\n  01-95: Quiet\n  96-00: { text: Tracks, links: [beasts] }").tables;
    assert_eq!(expected[0].entries[1].ranges.to_string(), "96-100");
    for yaml in [
        "tables:\n  road:\n    1-95: Quiet\n    96–100: { text: Tracks, links: beasts }",
        "tables:\n  road:\n    - { range: 1-95, text: Quiet }\n    - { range: 96-00, text: Tracks, links: { to: beasts } }",
        "table: road\nentries:\n  - 1-95: Quiet\n  - 96-100: { text: Tracks, links: [{ to: beasts }] }",
    ] {
        assert_eq!(document(yaml).tables, expected, "{yaml}");
    }
    let json = r#"{"$schema": "s.json", "table": "road", "title": null,
        "entries": {"1-95": {"text": "Quiet", "note": null}, "96-00": {"text": "Tracks", "links": ["beasts"]}}}"#;
    assert_eq!(read_document(&Input::new("a.json", json.as_bytes())).unwrap().tables, expected);
}

#[test]
fn a_table_keeps_all_its_keys() {
    let document = document(
        r#"table: road
id: R.1
title: The road
dice: 2d6
kind: event-focus
rolls: 2
overlap: true
locale: fr
tags: [travel]
data: '{"a": 1}'
translations: { fr: { title: La route, description: Longue } }
links: { to: gems, times: 1d4, dice: 1d8, modifier: +2, distinct: true, chance: 25% }
entries:
  - { text: Twice, description: Again, again: 2, distinct: true, disabled: true, source: Book, translations: { fr: Deux } }
  - { links: [gems], data: { b: [1] } }
"#,
    );
    let table = &document.tables[0];
    assert_eq!(
        (table.id.as_deref(), table.title.as_deref(), table.dice.as_deref()),
        (Some("R.1"), Some("The road"), Some("2d6"))
    );
    assert_eq!((table.kind, table.rolls_twice, table.overlap), (TableKind::EventFocus, true, true));
    assert_eq!((table.locale.as_deref(), table.data.as_deref()), (Some("fr"), Some(r#"{"a": 1}"#)));
    assert_eq!((&*table.tags[0], table.translations[0].text.as_deref()), ("travel", Some("La route")));
    let mut link = Link::new("gems");
    (link.times, link.dice) = (Some("1d4".into()), Some("1d8".into()));
    (link.modifier, link.distinct, link.chance) = (2, true, Some(25));
    assert_eq!(table.links, [link]);
    let [twice, bare] = &table.entries[..] else { panic!("two entries were written") };
    assert_eq!(
        (twice.again, twice.distinct, twice.disabled, twice.description.as_deref()),
        (2, true, true, Some("Again"))
    );
    assert_eq!(
        (twice.credit.source.as_deref(), twice.translations[0].text.as_deref()),
        (Some("Book"), Some("Deux"))
    );
    assert_eq!((&*bare.text, bare.data.as_deref()), ("", Some(r#"{"b":[1]}"#)));
}

#[test]
fn generators_keep_their_bodies_and_state() {
    let document = document(
        "generators:
  short: Rain
  text: { templates: [a, { template: b, weight: 3 }], filters: upper, keep_spaces: true }
  sheet:
    state: { odds: { start: even, choices: [even, likely] }, chaos: { start: 5, next: x, range: [-1, 9] }, place: inn }
    vars: { gold: { value: '3' } }
    fields: { name: x, menu: { generate: dish, count: 1d4 } }
    layout: y
  hexes: { map: { layout: hex, width: 4, height: 1d6, cell: x } }
  caves: { map: { layout: graph, nodes: 5, extra_edges: 2, cell: { generate: cave } } }
",
    );
    let [short, text, sheet, hexes, caves] = &document.generators[..] else { panic!("five were written") };
    assert_eq!(short.body, Body::Templates(vec![WeightedTemplate::new("Rain", 1)]));
    assert_eq!(
        text.body,
        Body::Templates(vec![WeightedTemplate::new("a", 1), WeightedTemplate::new("b", 3)])
    );
    assert_eq!((&*text.filters[0], text.keep_spaces), ("upper", true));
    assert_eq!(sheet.state[0].choices, ["even", "likely"]);
    assert_eq!(
        (sheet.state[1].range, sheet.state[1].next.as_deref(), &*sheet.state[2].start),
        (Some((-1, 9)), Some("x"), "inn")
    );
    assert_eq!(sheet.vars, [("gold".into(), Binding::Value("3".into()))]);
    let menu = Binding::Generate("dish".into(), Some("1d4".into()));
    assert_eq!(
        sheet.body,
        Body::Fields(vec![("name".into(), Binding::Template("x".into())), ("menu".into(), menu)])
    );
    assert_eq!(hexes.body, Body::Map(MapLayout::Hex(Grid::new("4", "1d6")), Binding::Template("x".into())));
    assert_eq!(
        caves.body,
        Body::Map(MapLayout::Graph("5".into(), Some("2".into())), Binding::Generate("cave".into(), None))
    );
}

#[test]
fn several_yaml_documents_are_one() {
    let document =
        document("scope: inn\nlist: a\nentries: [x]\n---\nstart: b\ngenerator: b\ntemplates: y\n---\n");
    assert_eq!((document.lists.len(), document.generators.len()), (1, 1));
    assert_eq!((document.scope.as_deref(), document.start.as_deref()), (Some("inn"), Some("b")));
    assert!(crate::document("# to come\n").is_empty());
}

#[test]
fn the_built_in_files_are_clean_and_all_embedded() {
    for &locale in Locale::ALL {
        let folder = format!("{}/tables/{locale}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), builtin::names().len());
        for name in builtin::names() {
            let document = document(builtin::text(name, locale).unwrap());
            assert!(
                !document.is_empty() && document.check_diagnostics.is_empty(),
                "{name}: {:?}",
                document.check_diagnostics
            );
        }
    }
}

#[test]
fn unknown_built_ins_list_the_known_ones() {
    assert_eq!("FR-ca".parse::<Locale>().unwrap(), Locale::FR);
    assert!("de".parse::<Locale>().unwrap_err().to_string().contains("en, fr"));
    let error = builtin::text("rumor", Locale::EN).unwrap_err().to_string();
    assert!(error.contains("did you mean \"rumour\"?") && error.contains("table.shop"), "{error}");
}
