//! Fields, the options of links, and ranges that are pasted into a row.

use serde_json::{Value, from_value, json};
use sortes_editor::PastedText;

use super::{Folder, codes, entries};

const ARMS: &str = "table: arms
entries:
  - text: Axe
    price: 3 # silver
    kinds: [hand, war]
    mood: grim # why not
  - { text: Mail, fields: { weight: 40 } }
  - Club
";

fn edited(change: impl FnOnce(&mut Vec<Value>)) -> String {
    let folder = Folder::in_memory(&[("arms.yaml", ARMS)]);
    folder.edit("arms", |arms| change(entries(arms))).unwrap();
    folder.read("arms.yaml")
}

fn fields(entry: &mut Value) -> &mut Vec<Value> {
    entry["fields"].as_array_mut().unwrap()
}

#[test]
fn a_field_is_changed_added_or_removed_where_it_is_written() {
    assert_eq!(edited(|arms| arms[0]["fields"][0]["value"] = json!("four")), ARMS.replace("3", "four"));
    assert_eq!(
        edited(|arms| drop(fields(&mut arms[0]).remove(1))),
        ARMS.replace("    kinds: [hand, war]\n", "")
    );
    assert_eq!(edited(|arms| arms[0]["fields"][1]["value"] = json!(["hand", ""])), ARMS.replace(", war", ""));
    assert_eq!(edited(|arms| arms[1]["fields"][0]["value"] = json!("much")), ARMS.replace("40", "much"));
    let added = |name: &str| edited(|arms| fields(&mut arms[2]).push(json!({"name": name, "value": "low"})));
    assert_eq!(added("price"), ARMS.replace("Club", "{ text: Club, price: low }"));
    assert_eq!(added("Weight"), ARMS.replace("Club", "{ text: Club, fields: { Weight: low } }"));
}

#[test]
fn a_field_named_like_a_key_moves_the_others_under_fields_in_their_order() {
    let folder = Folder::in_memory(&[("arms.yaml", ARMS)]);
    let mut edit = folder.open("arms");
    edit["table"]["entries"][0]["fields"][0]["name"] = json!("range");
    edit["table"]["entries"][1]["fields"][0]["name"] = json!("load");
    folder.save(edit.clone()).unwrap();
    assert_eq!(folder.open("arms")["table"], edit["table"]);
}

#[test]
fn fields_stay_when_left_out_and_need_names_of_their_own() {
    assert_eq!(edited(|arms| drop(arms[0].as_object_mut().unwrap().remove("fields"))), ARMS);
    let folder = Folder::in_memory(&[("arms.yaml", ARMS)]);
    for name in ["", "mood"] {
        let saved = folder.edit("arms", |arms| arms["entries"][0]["fields"][0]["name"] = json!(name));
        assert_eq!(codes(saved), ["not-saved", "bad-field"]);
    }
}

#[test]
fn fractional_weights_stay_until_one_weight_changes() {
    let text = "table: sky\nentries:\n  - { text: Fog, weight: 0.5 }\n  - Rain\n  - Sun\n";
    let folder = Folder::in_memory(&[("sky.yaml", text)]);
    folder.edit("sky", |sky| sky["entries"][1]["text"] = json!("Hail")).unwrap();
    assert_eq!(folder.read("sky.yaml"), text.replace("Rain", "Hail"));
    folder.edit("sky", |sky| sky["entries"][2]["weight"] = json!("5")).unwrap();
    let weights = entries(&mut folder.open("sky")["table"])
        .iter()
        .map(|entry| entry["weight"].clone())
        .collect::<Value>();
    assert_eq!(weights, json!(["1", "2", "5"]));
}

fn rows(text: &str) -> Value {
    json!(from_value::<PastedText>(json!({"text": text})).unwrap().rows())
}

#[test]
fn pasted_lines_give_their_ranges() {
    let read = rows("At the ford\nd6\n1–4 Shallow {{ water }}\n5-6 A toll rope\n");
    assert_eq!((&read["title"], &read["dice"]), (&json!("At the ford"), &json!("d6")));
    assert_eq!(read["rows"][0], json!({"range": "1-4", "totals": 4, "text": "Shallow {{ water }}"}));
    assert_eq!(
        rows("5-6\tOwls\n7-10\tBats")["rows"][1],
        json!({"range": "7-10", "totals": 4, "text": "Bats"})
    );
    assert_eq!(rows("1-3 Wolves")["rows"], json!([{"range": "1-3", "totals": 3, "text": "Wolves"}]));
    assert_eq!(rows("Wolf\n3 goblins\nBear")["rows"], json!([]));
}
