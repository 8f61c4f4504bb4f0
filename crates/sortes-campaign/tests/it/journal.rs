//! Lists, notes, kept results, settings, the log and undo.

use serde_json::json;
use sortes_campaign::{Kept, LogEntry, LogQuery, NewScene, Roll};

use crate::{Desk, ToJson, code};

fn ids(desk: &Desk, query: LogQuery) -> Vec<u64> {
    desk.journal.log(&query).unwrap().iter().map(LogEntry::id).collect()
}

#[test]
fn lists_are_found_in_any_case_and_keep_repeats() {
    let desk = Desk::new();
    for entry in ["Éloi", " Mara \n Vane ", "Éloi"] {
        desk.journal.add("characters", entry).unwrap();
    }
    desk.journal.remove("CHARACTERS", "eloi").unwrap();
    assert_eq!(desk.overview()["lists"][0]["entries"], json!(["Éloi", "Mara Vane"]));
    assert_eq!(code(desk.journal.remove("Characters", "Nobody")), "not-in-list");
    assert_eq!(code(desk.journal.add("Characters", "  ")), "empty-text");
    assert_eq!(code(desk.journal.add("Characters", &"x".repeat(1_001))), "text-too-long");
    assert!(desk.journal.add("Thread", "x").unwrap_err().to_string().contains("did you mean \"Threads\""));
}

#[test]
fn custom_lists_come_and_go_and_standard_ones_stay() {
    let desk = Desk::new();
    desk.journal.new_list("Debts").unwrap();
    assert_eq!(
        desk.overview()["lists"][3],
        json!({"name": "Debts", "custom": true, "entries": [], "ids": [], "notes": ""})
    );
    assert_eq!(code(desk.journal.new_list("debts")), "list-exists");
    assert_eq!(code(desk.journal.new_list("threads")), "list-exists");
    assert_eq!(code(desk.journal.delete_list("Threads")), "standard-list");
    desk.journal.delete_list("debts").unwrap();
    assert_eq!(code(desk.journal.add("Debts", "x")), "unknown-adventure-list");
}

#[test]
fn an_edit_of_a_list_does_not_overwrite_another() {
    let desk = Desk::new();
    let seen = vec!["Mara".to_owned()];
    desk.journal.replace_list("Characters", seen.clone(), Some(&[])).unwrap();
    desk.journal.add("Characters", "Odo").unwrap();
    assert_eq!(code(desk.journal.replace_list("Characters", vec![], Some(&seen))), "conflict");
    assert_eq!(code(desk.journal.replace_list("Characters", vec!["x".into(); 1_001], None)), "list-too-long");
    assert_eq!(desk.overview()["lists"][0]["entries"], json!(["Mara", "Odo"]));
}

#[test]
fn on_paper_a_removed_entry_leaves_its_slot_for_the_next() {
    let desk = Desk::new();
    desk.play(&desk.tables()).set("paper-sections", "on").unwrap();
    desk.journal.replace_list("Threads", ["a", "b", "c"].map(String::from).into(), None).unwrap();
    desk.journal.remove("Threads", "b").unwrap();
    assert_eq!(desk.overview()["lists"][1]["entries"], json!(["a", "", "c"]));
    desk.journal.add("Threads", "d").unwrap();
    assert_eq!(desk.overview()["lists"][1]["entries"], json!(["a", "d", "c"]));
}

#[test]
fn the_log_is_read_by_pages_oldest_first() {
    let desk = Desk::new();
    for number in 1..=7 {
        desk.journal.note(&format!("note {number}")).unwrap();
    }
    assert_eq!(ids(&desk, LogQuery::new().last(3)), [5, 6, 7]);
    assert_eq!(ids(&desk, LogQuery::new().last(3).before(5)), [2, 3, 4]);
    assert_eq!(ids(&desk, LogQuery::new().after(5).before(u64::MAX)), [6, 7]);
    assert_eq!(code(desk.journal.entry(u64::MAX)), "unknown-entry");
    let time = desk.journal.entry(1).unwrap().to_json()["time"].as_str().unwrap().to_owned();
    assert_eq!(time.parse::<jiff::Timestamp>().unwrap().to_string(), time);
}

#[test]
fn a_search_is_blind_to_case_and_accents_and_has_no_syntax() {
    let desk = Desk::new();
    for note in ["Le CŒUR de l’Ogre est gelé", "100% sure", "a_b \"x\" OR'; DROP TABLE log; --", "axb"] {
        desk.journal.note(note).unwrap();
    }
    desk.journal.keep(4, Some("Trésor"), Some("under the mill"), None).unwrap();
    let cases: [(&str, &[u64]); 8] = [
        ("GELE coeur l'ogre", &[1]),
        ("gele\u{301}", &[1]),
        ("%", &[2]),
        ("a_b", &[3]),
        ("\"x\" or';", &[3]),
        ("tresor axb mill", &[4]),
        ("gelé sure", &[]),
        ("*", &[]),
    ];
    for (words, expected) in cases {
        assert_eq!(ids(&desk, LogQuery::new().words(words)), expected, "{words}");
    }
}

#[test]
fn a_kept_result_has_a_name_and_a_note() {
    let desk = Desk::new();
    desk.roll(&Roll::new("2d6")).unwrap();
    desk.roll(&Roll::new("day")).unwrap();
    desk.journal.keep(2, None, Some("the day we left"), None).unwrap();
    assert_eq!(desk.overview()["kept"][0]["name"], "day");
    desk.journal.keep(2, Some("Departure"), None, None).unwrap();
    let kept = json!([{"id": 2, "name": "Departure", "note": "the day we left", "text": "Day 1, clear"}]);
    assert_eq!(desk.overview()["kept"], kept);
    assert_eq!(ids(&desk, LogQuery::new().kept()), [2]);
    assert_eq!(code(desk.journal.keep(3, None, None, None)), "unknown-entry");
    assert_eq!(code(desk.journal.unkeep(1)), "not-kept");
}

#[test]
fn settings_are_checked_and_shown() {
    let desk = Desk::new();
    let tables = desk.tables();
    let play = desk.play(&tables);
    for (name, value) in [
        ("title", "Salt"),
        ("chaos", "9"),
        ("chaos", "+1"),
        ("chaos", "-1"),
        ("auto_link", "yes"),
        ("sky", "rain"),
    ] {
        play.set(name, value).unwrap();
    }
    desk.journal.add("Threads", "Find the bell").unwrap();
    play.scene(&NewScene::new("The ford").rolled(9)).unwrap();
    let shown = "Salt\nChaos factor 8, 1 entry in the log\n\nScenes\n  1. The ford (expected, open)\n\nCharacters\n  (empty)\n\n\
                 Threads\n  Find the bell\n\nFeatures\n  (empty)\n\nState\n  day.sky = rain\n\nSettings\n  auto-link = on";
    assert_eq!(desk.journal.overview().unwrap().to_string(), shown);

    let refused = [
        ("chaos", "10", "bad-chaos"),
        ("chaos", "+2", "bad-chaos"),
        ("auto-dice", "maybe", "bad-setting"),
        ("day.sky", "hail", "bad-state"),
        ("day.wind", "north", "unknown-state"),
        ("caos", "3", "unknown-setting"),
    ];
    for (name, value, expected) in refused {
        assert_eq!(code(play.set(name, value)), expected, "{name}={value}");
    }
}

#[test]
fn an_entry_is_edited_by_its_id_while_others_come_and_go() {
    let desk = Desk::new();
    let journal = &desk.journal;
    for name in ["Anna", "Bram", "Cora"] {
        journal.add("Characters", name).unwrap();
    }
    let [anna, bram, _]: [u64; 3] =
        serde_json::from_value(desk.overview()["lists"][0]["ids"].take()).unwrap();
    journal.remove_entry("Characters", anna, Some("Anna")).unwrap();
    journal.edit_entry("Characters", bram, "Bram the Bold", Some("Bram")).unwrap();

    assert_eq!(code(journal.edit_entry("Characters", bram, "Bram the Old", Some("Bram"))), "conflict");
    assert_eq!(code(journal.remove_entry("Characters", bram, Some("Bram"))), "conflict");
    journal.add("Characters", "Anna").unwrap();
    assert_eq!(code(journal.remove_entry("Characters", anna, None)), "conflict");
    assert_eq!(desk.overview()["lists"][0]["entries"], json!(["Bram the Bold", "Cora", "Anna"]));
}

#[test]
fn notes_summaries_and_kept_names_are_edited_unless_they_have_changed() {
    let desk = Desk::new();
    let journal = &desk.journal;
    desk.play(&desk.tables()).scene(&NewScene::new("Ford")).unwrap();
    journal.note("Rian").unwrap();
    assert_eq!(code(journal.edit_note(1, "Too soon", None)), "not-a-note");
    assert_eq!(code(journal.end_scene(None, 0, Some(2))), "no-open-scene");
    journal.end_scene(Some("Acros"), 1, Some(1)).unwrap();

    journal.edit_note(2, "Rain\nand wind", Some("Rian")).unwrap();
    assert_eq!(code(journal.edit_note(2, "Sun", Some("Rian"))), "conflict");
    assert_eq!(code(journal.delete_note(2, Some("Rian"))), "conflict");
    assert_eq!(
        [ids(&desk, LogQuery::new().words("wind")), ids(&desk, LogQuery::new().words("rian"))],
        [vec![2], vec![]]
    );
    journal.edit_note(1, "Across", None).unwrap();
    assert_eq!(journal.entry(3).unwrap().to_json()["results"], json!([{"summary": "Across", "chaos": 6}]));
    journal.delete_note(3, None).unwrap();
    assert_eq!(
        json!([desk.overview()["scenes"][0]["summary"], desk.overview()["scene"]]),
        json!([null, null])
    );

    journal.keep(2, Some("Weather"), None, None).unwrap();
    let stale = Kept { name: "Rain".to_owned(), note: String::new() };
    assert_eq!(code(journal.keep(2, Some("Sky"), None, Some(&stale))), "conflict");
    journal.delete_note(2, None).unwrap();
    assert_eq!(json!([desk.overview()["kept"], desk.overview()["entries"]]), json!([[], 2]));
}

#[test]
fn a_long_log_is_visited_whole_while_the_visitor_writes() {
    let desk = Desk::new();
    let note = |id| json!({"id": id, "time": "2025-03-01T20:00:00Z", "kind": "note", "text": "Rain"});
    let log: Vec<_> = (1..=1_200).map(note).collect();
    desk.journal.import(json!({"format": "sortes-journal", "version": 2, "log": log}).to_string()).unwrap();
    let mut visited = Vec::new();
    let visit = |entry: LogEntry| {
        visited.push(entry.id());
        if entry.id() == 1 { desk.journal.delete_note(1_100, None).map(drop) } else { Ok(()) }
    };
    desk.journal.each_entry(&LogQuery::new(), visit).unwrap();
    assert_eq!(visited, Vec::from_iter((1..=1_200).filter(|&id| id != 1_100)));
}
