use serde_json::Value;
use sortes::{Catalog, Locale};
use sortes_formats::{Conversion, Format, fit};

use super::{builder, codes, convert, files, ranges, read, read_back, roll, texts};

const LINKED: &str = "\
tables:
  road:
    title: On the road
    dice: 1d2
    links: [weather]
    entries:
      1-2: { text: Tracks, links: [beasts] }

  beasts:
    entries:
      - \"IN | OUT [faded] #3 {{ '{' }}{ x }} <b>&amp;</b>\"

  weather:
    entries:
      - Fog
";

fn weights(converted: &sortes_formats::Converted) -> Vec<u64> {
    read_back(converted)[0].tables[0].entries.iter().map(|entry| entry.weight.unwrap_or(1)).collect()
}

#[test]
fn ranges_become_weights_and_the_same_ranges_again() {
    let roll20 = convert("table: t\nentries: {1-6: Copper, 7-8: Gold}", Format::Roll20);
    assert_eq!((weights(&roll20), codes(roll20.losses())), (vec![6, 2], vec![]));
    for format in [Format::Foundry, Format::Markdown] {
        let back = Conversion::new(format).write(&read_back(&roll20)).unwrap();
        assert_eq!(ranges(&read_back(&back)[0].tables[0]), ["1-6", "7-8"]);
    }
}

#[test]
fn a_curve_becomes_weights() {
    let entries: Vec<String> = (2..=12).map(|total| format!("{total}: n{total}")).collect();
    let yaml = format!("table: t\ndice: 2d6\nentries: {{{}}}", entries.join(", "));
    assert_eq!(weights(&convert(&yaml, Format::Roll20)), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    let large = convert("table: t\ndice: 1d1000000000\nentries: {1-5: Rare, 6+: Usual}", Format::Roll20);
    assert_eq!(weights(&large), [5, 999_999_995]);
    let exploding = convert("table: t\ndice: 1d6!\nentries: {1-5: Low, 7+: High}", Format::Roll20);
    assert_eq!(
        (weights(&exploding), codes(exploding.losses())),
        (vec![833_333, 166_667], vec!["rounded-odds"])
    );
}

#[test]
fn markup_in_a_nested_result_survives_every_format() {
    for &format in Conversion::FORMATS {
        let converted = convert(LINKED, format);
        let result = roll(
            &files(&converted),
            builder(&files(&converted)).build().unwrap().items().next().unwrap().name(),
        );
        assert!(result.contains("IN | OUT [faded] #3 {{ x }} <b>&amp;</b>"), "{format}: {result}");
        assert_eq!(
            result.contains("Fog"),
            !codes(converted.losses()).contains(&"table-links-off"),
            "{format}"
        );
    }
}

#[test]
fn a_tidy_document_is_written_as_it_was() {
    assert_eq!(files(&convert(LINKED, Format::Sortes)), [("tables.yaml", LINKED)]);
}

#[test]
fn every_built_in_definition_survives_yaml() {
    for &locale in Locale::ALL.iter() {
        for document in Catalog::builder().builtin(locale).documents().unwrap() {
            let converted = Conversion::new(Format::Sortes).write(std::slice::from_ref(&document)).unwrap();
            let back = read_back(&converted).remove(0);
            assert_eq!((back.lists, back.generators), (document.lists, document.generators));
            assert_eq!(back.tables, document.tables);
        }
    }
}

#[test]
fn linked_tables_make_one_pack_with_stable_ids() {
    let converted = convert(LINKED, Format::Foundry);
    let (name, text) = files(&converted)[0];
    let tables: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let targets: Vec<&Value> =
        tables[0]["results"].as_array().unwrap().iter().map(|row| &row["documentId"]).collect();
    assert_eq!((name, targets), ("tables.db", vec![&Value::Null, &tables[1]["_id"], &tables[2]["_id"]]));
    let alone = convert("table: weather\nentries: [Rain]", Format::Foundry);
    let table: Value = serde_json::from_str(files(&alone)[0].1).unwrap();
    assert_eq!((files(&alone)[0].0, &table["_id"]), ("weather.json", &tables[2]["_id"]));
    assert_eq!(table["_stats"]["coreVersion"], "12.324");
}

#[test]
fn table_links_are_never_turned_on_or_off_in_silence() {
    assert!(codes(convert(LINKED, Format::Roll20).losses()).contains(&"table-links-off"));
    let weighted = LINKED.replace("links: [beasts]", "weight: 2");
    for format in [Format::Foundry, Format::Csv, Format::Markdown] {
        let converted = convert(&weighted, format);
        assert!(codes(converted.losses()).contains(&"lost-table-link"), "{format}");
        assert!(!files(&converted)[0].1.lines().next().unwrap().contains("weather"), "{format}");
    }
    let mut table = read("t.yaml", &weighted).tables.remove(0);
    assert_eq!(codes(&fit(&mut table, "d6").unwrap()), ["table-links-on"]);
}

#[test]
fn fitting_loses_no_entry_and_tells_the_rounding() {
    let fitted = |weights: &[u64], die| {
        let entries: Vec<String> =
            weights.iter().map(|weight| format!("{{text: x, weight: {weight}}}")).collect();
        let mut table =
            read("t.yaml", &format!("table: t\nentries: [{}]", entries.join(","))).tables.remove(0);
        fit(&mut table, die).map(|diagnostics| (ranges(&table).join(" "), diagnostics.len()))
    };
    assert_eq!(fitted(&[3, 1], "d100").unwrap(), ("1-75 76-100".into(), 0));
    assert_eq!(fitted(&[1000, 1, 0, 1], "d6").unwrap(), ("1-4 5  6".into(), 1));
    assert_eq!(fitted(&[10, 16, 10], "2d6").unwrap(), ("2-5 6-8 9-12".into(), 0));
    assert_eq!(fitted(&[1, 2], "d66").unwrap(), ("11-26 31-66".into(), 0));
    assert_eq!(codes(fitted(&[1; 5], "d4").unwrap_err().problems()), ["die-too-small"]);
    assert_eq!(codes(fitted(&[1], "dice").unwrap_err().problems()), ["bad-dice"]);
}

#[test]
fn cells_stay_text_in_a_spreadsheet() {
    let converted = convert("table: t\nentries: {1-3: '=1+1', 4: 3 Jan}", Format::Csv);
    assert_eq!(files(&converted), [("t.csv", "\u{feff}roll,result\n'1-3,'=1+1\n4,'3 Jan\n")]);
    assert_eq!(texts(&read_back(&converted)[0].tables[0]), ["=1+1", "3 Jan"]);
}

#[test]
fn a_field_is_never_read_back_as_odds() {
    let yaml = "table: t\nentries: [{text: Axe, fields: {weight: 4, Price: 3}}, {text: Pin, fields: {weight: 1, Price: 9}}]";
    for format in [Format::Csv, Format::Markdown] {
        let table = read_back(&convert(yaml, format)).remove(0).tables.remove(0);
        assert_eq!(
            (ranges(&table), table.entries[0].fields.len()),
            (vec!["1".into(), "2".into()], 2),
            "{format}"
        );
    }
}

#[test]
fn repeated_losses_are_grouped_at_their_first_place() {
    let yaml = "tables:\n  a:\n    entries:\n      - x\n      - {text: y, again: 2}\n  b: {entries: [x, {text: y, again: 2}]}\n\
                generators:\n  hero: {fields: {name: Ann}}\n";
    let converted = convert(yaml, Format::Foundry);
    assert_eq!(codes(converted.losses()), ["lost-generator", "lost-again"]);
    assert_eq!(
        (converted.losses()[1].line(), converted.losses()[1].message().ends_with("\"a\", \"b\"")),
        (Some(5), true)
    );
}

#[test]
fn links_are_resolved_in_their_own_scope() {
    let pack = |scope| {
        format!(
            "scope: {scope}\ntables:\n  go: {{entries: [{{text: Go, links: [Sky]}}]}}\n  sky: {{entries: [{scope}ern]}}"
        )
    };
    let documents = builder(&[("a.yaml", &pack("north")), ("b.yaml", &pack("south"))]).documents().unwrap();
    for (format, name) in
        [(Format::Sortes, "south.go"), (Format::Mythic, "south-go"), (Format::Csv, "south-go")]
    {
        let converted = Conversion::new(format).write(&documents).unwrap();
        assert!(roll(&files(&converted), name).contains("southern"), "{format}");
    }
}

#[test]
fn a_name_that_ends_in_json_gets_json_or_a_warning() {
    let as_json =
        |format| Conversion::new(format).file_stem("all.json").write(&[read("t.yaml", LINKED)]).unwrap();
    let converted = as_json(Format::Sortes);
    assert!(serde_json::from_str::<Value>(files(&converted)[0].1).is_ok());
    assert_eq!(read_back(&converted)[0].tables, read("t.yaml", LINKED).tables);
    assert_eq!(codes(as_json(Format::Foundry).losses()), ["pack-name"]);
}

#[test]
fn formats_that_are_only_read_are_refused() {
    let error = Conversion::new(Format::Tracery).write(&[read("t.yaml", LINKED)]).unwrap_err();
    assert_eq!(codes(error.problems()), ["unwritable-format"]);
}

#[test]
fn fields_named_nearly_like_keys_read_back() {
    let table = read("gear.csv", "d2,Name,Weight,Link\n1,Rope,3,a\n2,Tent,9,b\n");
    let list = read("gear.yaml", "list: gear\nentries: [{text: Rope, fields: {Weight: 3, text: a}}]");
    let back = |document| read_back(&Conversion::new(Format::Sortes).write(&[document]).unwrap()).remove(0);
    assert_eq!(back(table.clone()).tables[0].entries[0].fields, table.tables[0].entries[0].fields);
    assert_eq!(back(list.clone()).lists[0].entries[0].fields, list.lists[0].entries[0].fields);
}

#[test]
fn keys_too_long_for_plain_yaml_read_back() {
    let long = "x".repeat(2_000);
    let json = serde_json::json!({"tables": {&long: {"entries": [{"text": "Owl", &long: "red"}]}}});
    let document = read("long.json", &json.to_string());
    let entry = document.tables[0].entries[0].clone();
    let back = read_back(&Conversion::new(Format::Sortes).write(&[document]).unwrap());
    assert_eq!((&*back[0].tables[0].name, &back[0].tables[0].entries[0].fields), (&*long, &entry.fields));
}

#[test]
fn odds_that_a_table_only_implies_are_kept() {
    for (table, expected) in [
        ("{dice: 2d2, entries: [A, B, C]}", ["1/4", "1/2", "1/4"]),
        ("{entries: {3 or less: A, 4-5: B, 6: C}}", ["1/2", "1/3", "1/6"]),
    ] {
        for &format in Conversion::FORMATS {
            let converted = convert(&format!("tables: {{t: {table}}}"), format);
            let chances =
                super::builder(&files(&converted)).build().unwrap().item("t").unwrap().entry_chances();
            assert_eq!(
                chances.unwrap().iter().map(ToString::to_string).collect::<Vec<_>>(),
                expected,
                "{format}"
            );
        }
    }
}

#[test]
fn ranges_that_contradict_weights_are_converted_only_as_they_are() {
    let document = read("t.yaml", "tables: {t: {entries: {1-99: Tin, 100: {text: Crown, weight: 2}}}}");
    let write = |conversion: Conversion| conversion.write(std::slice::from_ref(&document));
    assert!(write(Conversion::new(Format::Sortes)).unwrap().files()[0].text().contains("1-99"));
    for conversion in [Conversion::new(Format::Foundry), Conversion::new(Format::Sortes).fit("d6")] {
        assert_eq!(codes(write(conversion).unwrap_err().problems()), ["conflicting-odds"]);
    }
}

#[test]
fn a_number_of_draws_is_kept_or_reported() {
    let yaml = "tables:
      bag: {draws: 1d1+2, entries: [{text: Purse, links: [coin]}]}
      coin: {draws: 5, entries: [Groat]}";
    let converted = convert(yaml, Format::Sortes);
    let rolled = super::roll(&files(&converted), "bag");
    assert_eq!((rolled.matches("Purse").count(), rolled.matches("Groat").count()), (3, 3), "{rolled}");
    assert!(codes(convert(yaml, Format::Mythic).losses()).contains(&"lost-twice"));
}
