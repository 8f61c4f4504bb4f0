//! Several targets in one roll, and rolls with no repeats.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Desk, ROAD};

const WILD: (&str, &str) = (
    "my-tables/wild.yaml",
    r#"
lists:
  gem: [{ text: jet, tags: [dark] }, { text: onyx, tags: [dark] }, opal, pearl]
tables:
  land: { dice: 2d2, entries: { 2: fen, 3: moor, 4: wood } }
  lair: { entries: [den, nest, cave, pit] }
  both: { title: Land lair, entries: [one thing] }
  trail: { entries: [{ text: Tracks, links: [lair] }] }
generators:
  hoard: { templates: "{{ pick('gem') | upper }}" }
  pair: { templates: "{{ pick('gem', 2) | join(' ') }}" }
"#,
);

fn results(desk: &Desk, arguments: &str) -> Vec<Value> {
    desk.json(&format!("roll {arguments}"))["results"].as_array().unwrap().clone()
}

fn keys(result: &Value) -> BTreeSet<&str> {
    result.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn several_targets_give_one_result_with_a_part_for_each() {
    let desk = Desk::with(&[WILD, ROAD, ("sky.txt", "Sleet\n")]);
    let rolled = results(&desk, "lair 2d1 + 3 on the road sky.txt lair -n 3");
    assert_eq!(rolled.len(), 3);
    assert_eq!(keys(&rolled[0]), BTreeSet::from(["lair", "2d1 + 3", "road", "sky", "lair_2"]));
    assert_eq!(rolled[0]["2d1 + 3"]["total"], 5);
    assert_eq!(desk.text("roll both 3d1"), "both: one thing\n3d1: 3\n");
    assert!(desk.text("roll both 3d1 --format csv").contains("one thing,3"));
    assert_eq!(desk.text("roll both 3d1 --pin both=mine"), "both: mine\n3d1: 3\n");
    assert_eq!(
        results(&desk, "lair land --seed 7 -n 5")[3..],
        results(&desk, "lair land --seed 7 --skip 3 -n 2")
    );
}

#[test]
fn words_that_name_one_thing_are_that_thing() {
    let desk = Desk::with(&[WILD]);
    assert_eq!(results(&desk, "land lair")[0]["table"], "both");
    assert_eq!(desk.text("roll 2d1 - 1"), "1\n");
    desk.refuses("roll lair lamd", 1, "named \"lamd\"");
    desk.refuses("roll lair 3", 1, "named \"lair 3\"");
    desk.refuses("roll lair land --modifier 1", 2, "several targets");
    desk.refuses("roll lair land --set day=1", 1, "has a state \"day\"");
}

#[test]
fn each_table_deals_like_a_deck_at_any_depth() {
    let desk = Desk::with(&[WILD]);
    let rolled = results(&desk, "trail hoard land --no-repeats -n 24 --seed 7");
    for (place, size) in [("/trail/links/0/entries/0/text", 4), ("/hoard", 4), ("/land/entries/0/text", 3)] {
        for round in rolled.chunks(size) {
            let texts: BTreeSet<&str> =
                round.iter().map(|result| result.pointer(place).unwrap().as_str().unwrap()).collect();
            assert_eq!(texts.len(), size, "{place}");
        }
    }
    let pairs = desk.text("roll pair --no-repeats -n 2 --seed 7");
    assert_eq!(pairs.split_whitespace().collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(results(&desk, "lair --no-repeats --unique -n 9").len(), 4);
}

#[test]
fn a_table_that_starts_again_is_told() {
    let desk = Desk::with(&[WILD]);
    assert_eq!(desk.json("roll lair --no-repeats -n 4")["problems"], Value::Null);
    assert_eq!(desk.json("roll lair --no-repeats -n 5")["problems"][0]["code"], "started-again");
    assert!(desk.run("roll lair --no-repeats -n 5").stderr.contains("\"lair\" ran out and started again"));
}

#[test]
fn a_journal_keeps_the_state_and_the_cards_of_parts_and_replays_them() {
    let desk = Desk::with(&[WILD, ROAD, ("sky.txt", "Sleet\nSun\n")]);
    desk.text("journal new j.sortes");
    desk.text("roll travel -j j.sortes");
    let played = desk.json("roll travel omens sky.txt --no-repeats -n 2 -j j.sortes");
    assert_eq!(played["state"], json!({"travel.day": "3"}));
    assert!(desk.text("roll travel -j j.sortes").starts_with("Day 4"));
    desk.refuses("roll lair omens -j j.sortes", 1, "no card left");
    assert!(desk.text("journal replay 2 -j j.sortes").contains("still give this result"));
}
