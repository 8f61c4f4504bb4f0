use serde_json::{Value, json};
use sortes::definition::TableKind;
use sortes_formats::{Conversion, Format};

use super::{codes, convert, links, ranges, read, read_back, refusal, survives_cuts};

fn omens() -> Value {
    json!({
        "schemaVersion": 3, "id": "omens-1", "categoryId": "signs", "displayName": "Omens", "tableType": "meaning-table",
        "description": "Signs", "source": "Almanac", "tags": ["sky"], "defaultLanguage": "en",
        "displayNameTranslations": {"fr": "Présages"}, "rangeStart": 2, "rangeEnd": 12, "baseDice": "2d6",
        "defaultDoubleRoll": true, "tableRollOn": ["weather"], "data": {"n": [1, "2", null]}, "colour": "red",
        "entries": [
            {"range": [2, 6], "result": "Crows {{ x }}", "tags": ["bad"], "entryRollOn": ["Characters"], "action": "x"},
            {"range": [7, 12], "result": "Doves", "resultTranslations": {"fr": "Colombes"}, "data": {"k": true}},
            {"range": [0, 0], "result": "Owls", "disabled": true},
        ],
    })
}

fn parsed(converted: &sortes_formats::Converted) -> Value {
    serde_json::from_str(converted.files()[0].text()).unwrap()
}

#[test]
fn every_key_survives_a_trip_through_yaml() {
    let yaml = Conversion::new(Format::Sortes).write(&[read("omens.json", &omens().to_string())]).unwrap();
    assert_eq!(parsed(&Conversion::new(Format::Mythic).write(&read_back(&yaml)).unwrap()), omens());
}

#[test]
fn a_table_rolls_twice_unless_it_says_otherwise() {
    let twice = |change: fn(&mut Value)| {
        let mut table = omens();
        change(&mut table);
        read("t.json", &table.to_string()).tables[0].rolls_twice
    };
    assert!(twice(|table| table["defaultDoubleRoll"] = Value::Null));
    assert!(!twice(|table| table["defaultDoubleRoll"] = false.into()));
    assert!(!twice(|table| table["tags"] = json!(["crafter"])));
    assert!(!twice(|table| table["tableType"] = "event-focus".into()));
}

#[test]
fn weights_replace_ranges_except_in_a_focus_table() {
    let mut table = omens();
    table["entries"][0]["weight"] = 4.into();
    assert!(read("t.json", &table.to_string()).tables[0].uses_weights());
    table["tableType"] = "event-focus".into();
    let focus = &read("t.json", &table.to_string()).tables[0];
    assert_eq!((focus.kind, focus.entries[0].weight), (TableKind::EventFocus, None));
    assert_eq!(ranges(focus), ["2-6", "7-12", ""]);
}

#[test]
fn several_tables_come_in_a_sequence_or_a_map() {
    for root in [json!({"tables": [omens(), omens()]}), json!({"tables": {"a": omens(), "b": omens()}})] {
        assert_eq!(read("t.json", &root.to_string()).tables.len(), 2);
    }
}

#[test]
fn written_entries_cover_the_span_exactly_once() {
    let converted =
        convert("table: t\ndice: d10\nentries:\n  1-6: Ally\n  6: Rain\n  9+: Foe\n", Format::Mythic);
    let table = parsed(&converted);
    let rows = json!([
        {"range": [1, 5], "result": "Ally"}, {"range": [6, 6], "result": "Ally; Rain"}, {"range": [7, 8], "result": "Foe"},
    ]);
    assert_eq!(
        (&table["entries"], &table["rangeEnd"], &table["defaultDoubleRoll"]),
        (&rows, &json!(8), &json!(false))
    );
    assert_eq!(codes(converted.losses()), ["renumbered", "merged-entries"]);
}

#[test]
fn a_name_that_ends_in_csv_asks_for_csv() {
    let yaml = "table: t\nkind: event-focus\ndice: 2d2\nentries:\n  2: {text: A, links: [Characters, Threads]}\n  3-4: B\n";
    let converted =
        Conversion::new(Format::Mythic).file_stem("focus.csv").write(&[read("t.yaml", yaml)]).unwrap();
    let csv = "range_start,range_end,result,entryRollOn,table_type\n1,1,A,Characters;Threads,event-focus\n2,4,B,,\n";
    assert_eq!(super::files(&converted), [("focus.csv", csv)]);
    assert_eq!(links(&read_back(&converted)[0].tables[0])[0], ["Characters", "Threads"]);
}

#[test]
fn wrong_shapes_and_journals_are_refused() {
    for (key, value, cause) in [
        ("tableType", json!("oracle"), "is not a table type"),
        ("entries", json!("none"), "is not a sequence"),
        ("entries", json!([{"range": [1, 2]}]), "\"result\""),
        ("entries", json!([{"range": "1-2", "result": "A"}]), "has no range"),
        ("entries", json!([{"range": [1, 2], "result": "A", "weight": 1.5}]), "not a whole number"),
    ] {
        let mut table = omens();
        table[key] = value;
        let problem = refusal("t.json", &table.to_string());
        assert!(problem.message().contains(cause) && problem.line().is_some(), "{problem}");
    }
    for journal in [r#"{"journalName": "Saga", "chaosFactor": 5}"#, r#"{"ChaosFactor": 5, "Threads": []}"#] {
        assert!(refusal("saga.json", journal).hint().unwrap().contains("journal of Mythic"));
    }
    survives_cuts("t.json", &omens().to_string());
}

#[test]
fn ranges_and_weights_are_converted_with_only_the_part_that_counts() {
    let entries =
        json!([{"range": [1, 99], "result": "Tin"}, {"range": [100, 100], "result": "Crown", "weight": 2}]);
    let as_json =
        |kind| json!({"id": "t", "displayName": "T", "tableType": kind, "entries": entries}).to_string();
    let as_csv = |kind| {
        format!("range_start,range_end,result,weight,table_type\n1,99,Tin,1,{kind}\n100,100,Crown,2,\n")
    };
    for (kind, crown) in [("meaning-table", "2/3"), ("event-focus", "1/100")] {
        for document in [read("t.json", &as_json(kind)), read("t.csv", &as_csv(kind))] {
            let converted = Conversion::new(Format::Sortes).write(std::slice::from_ref(&document)).unwrap();
            let yaml = converted.files()[0].text();
            assert_ne!(yaml.contains("weight: 2"), yaml.contains("1-99"), "{yaml}");
            for builder in [super::builder(&[]).document(document), super::builder(&[("t.yaml", yaml)])] {
                let chances = builder.build().unwrap().item("t").unwrap().entry_chances().unwrap();
                assert_eq!(chances[1].to_string(), crown, "{yaml}");
            }
        }
    }
}

#[test]
fn only_csv_for_spreadsheets_has_a_byte_order_mark_and_apostrophes() {
    let document = read("t.yaml", "tables: {t: {entries: {1-3: '+1 épée', 4: 1/2}}}");
    let text = |conversion: Conversion| {
        conversion.write(std::slice::from_ref(&document)).unwrap().files()[0].text().to_owned()
    };
    assert_eq!(text(Conversion::new(Format::Csv)), "\u{feff}roll,result\n'1-3,'+1 épée\n4,'1/2\n");
    let for_mythic = text(Conversion::new(Format::Mythic).file_stem("t.csv"));
    assert_eq!(for_mythic, "range_start,range_end,result\n1,3,+1 épée\n4,4,1/2\n");
}
