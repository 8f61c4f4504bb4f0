//! The JSON export, and imports.

use std::fs;

use serde_json::{Value, json};
use sortes_campaign::{Journal, LogEntry, LogQuery, Roll};

use crate::{Desk, ToJson, code, make_read_only};

const SAVED_JOURNAL: &[u8] = include_bytes!("../fixtures/version-1.sortes");
const SAVED_EXPORT: &str = include_str!("../fixtures/version-1.json");
const EDITED_JOURNAL: &[u8] = include_bytes!("../fixtures/version-1-edited.sortes");
const EDITED_EXPORT: &str = include_str!("../fixtures/version-1-edited.json");

fn exported(journal: &Journal) -> Value {
    serde_json::from_str(&journal.export_json().unwrap()).unwrap()
}

/// The saved campaign has played day 1 and drawn one of the two omens since their shuffle.
fn assert_play_goes_on(desk: &Desk) {
    assert_eq!(
        exported(&desk.journal),
        serde_json::from_str::<Value>(&SAVED_EXPORT.replace(r#""version": 1"#, r#""version": 2"#)).unwrap()
    );
    let tables = desk.library().load().unwrap();
    let play = desk.play(&tables);
    let log = desk.journal.log(&LogQuery::new()).unwrap();
    assert!(
        log.iter()
            .filter(|entry| entry.kind() == "roll")
            .all(|entry| play.replay(entry.id()).unwrap().is_same())
    );
    assert_eq!(desk.journal.log(&LogQuery::new().words("gue")).unwrap().len(), 1);
    assert_eq!(play.roll(&Roll::new("day")).unwrap().text(), "Day 2, rain");
    assert!(play.roll(&Roll::new("omens")).is_ok());
    assert_eq!(code(play.roll(&Roll::new("omens"))), "empty-deck");
}

#[test]
fn a_saved_journal_of_version_1_opens_and_can_be_undone_to_its_start() {
    let mut desk = Desk::new();
    fs::write(desk.path("saved.sortes"), SAVED_JOURNAL).unwrap();
    desk.journal = Journal::open(desk.path("saved.sortes")).unwrap();
    assert_play_goes_on(&desk);
    while desk.journal.undo(None).is_ok() {}
    assert_eq!(exported(&desk.journal), exported(&Desk::new().journal));
}

#[test]
fn a_saved_export_of_version_1_is_imported_however_a_shell_saved_it() {
    let utf16 = "\u{feff}"
        .encode_utf16()
        .chain(SAVED_EXPORT.replace('\n', "\r\n").encode_utf16())
        .collect::<Vec<_>>();
    for bytes in [SAVED_EXPORT.into(), utf16.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        let desk = Desk::new();
        desk.journal.import(bytes).unwrap();
        assert_play_goes_on(&desk);
    }
}

#[test]
fn one_export_holds_all() {
    let desk = Desk::new();
    desk.journal.import(SAVED_EXPORT).unwrap();
    desk.roll(&Roll::new("omens")).unwrap();
    let copy = Journal::create_from(desk.path("copy.sortes"), desk.journal.export_json().unwrap()).unwrap();
    assert_eq!(copy.export_json().unwrap(), desk.journal.export_json().unwrap());
    assert_eq!(copy.overview().unwrap().to_string(), desk.journal.overview().unwrap().to_string());
    assert_eq!(copy.log(&LogQuery::new()).unwrap(), desk.journal.log(&LogQuery::new()).unwrap());
    copy.undo(None).unwrap();
    assert_eq!(exported(&copy), exported(&Desk::new().journal));
}

#[test]
fn an_export_may_be_larger_than_a_table_file() {
    let padding = "x".repeat(sortes::Limits::default().file_bytes as usize);
    let desk = Desk::new();
    desk.journal.import(format!(r#"{{"journalName": "Long", "padding": "{padding}"}}"#)).unwrap();
    assert_eq!(desk.overview()["title"], "Long");
}

#[test]
fn an_import_never_clobbers_a_campaign() {
    let desk = Desk::new();
    desk.journal.add("Threads", "Find the bell").unwrap();
    let before = exported(&desk.journal);
    assert_eq!(code(desk.journal.import(SAVED_EXPORT)), "journal-not-empty");
    assert_eq!(code(Journal::create_from(desk.journal.path(), SAVED_EXPORT)), "file-exists");
    assert_eq!(exported(&desk.journal), before);
}

#[test]
fn the_history_of_a_journal_of_version_1_can_be_undone_by_name_and_redone() {
    let mut desk = Desk::new();
    fs::write(desk.path("saved.sortes"), EDITED_JOURNAL).unwrap();
    desk.journal = Journal::open(desk.path("saved.sortes")).unwrap();
    let (whole, history) = (exported(&desk.journal), desk.journal.history(99).unwrap());
    let imported = Desk::new();
    imported.journal.import(EDITED_EXPORT).unwrap();
    assert_eq!(exported(&imported.journal), whole);
    assert_eq!(desk.overview()["folders"], json!(["/tmp/salt-road/road.yaml"]));

    // The French roll said "Characters: Choose" then, and still replays.
    let tables = desk.library().load_for_replay(&desk.journal.entry(3).unwrap()).unwrap();
    assert!(desk.journal.export_markdown("fr", None).unwrap().contains("- Personnages\u{a0}: Au choix"));
    assert!(desk.play(&tables).replay(3).unwrap().is_same());

    let removal =
        history.iter().find(|action| action.change.description.starts_with("removed \"Bram")).unwrap();
    desk.journal.undo(removal.change.id).unwrap();
    assert_eq!(desk.overview()["lists"][0]["entries"], json!(["Bram", "Dora"]));
    desk.journal.redo(None).unwrap();
    assert_eq!(std::iter::from_fn(|| desk.journal.undo(None).ok()).count(), history.len());
    assert_eq!(exported(&desk.journal), exported(&Desk::new().journal));
    while desk.journal.redo(None).is_ok() {}
    assert_eq!(exported(&desk.journal), whole);
}

#[test]
fn a_read_only_journal_of_version_1_opens_and_is_left_as_it_is() {
    let desk = Desk::new();
    fs::write(desk.path("saved.sortes"), SAVED_JOURNAL).unwrap();
    make_read_only(desk.path("saved.sortes"));
    let journal = Journal::open(desk.path("saved.sortes")).unwrap();
    assert_eq!(exported(&journal)["log"], serde_json::from_str::<Value>(SAVED_EXPORT).unwrap()["log"]);
    assert_eq!(code(journal.note("More")), "journal-read-only");
    assert_eq!(fs::read(desk.path("saved.sortes")).unwrap(), SAVED_JOURNAL);
}

#[test]
fn an_export_holds_no_path_and_an_import_attaches_nothing() {
    let desk = Desk::new();
    desk.journal.attach(desk.path("tables")).unwrap();
    let file = desk.write("inn.yaml", "list: inn\nentries:\n  - Room #4");
    desk.play(&desk.library().path(&file).load_for(&file).unwrap()).roll(&Roll::new(&file)).unwrap();
    let export = desk.journal.export_json().unwrap();
    assert!(!export.contains(desk.folder.path().file_name().unwrap().to_str().unwrap()), "{export}");

    for (export, name) in [(&*export, "tables"), (EDITED_EXPORT, "/tmp/salt-road/road.yaml")] {
        let other = Desk::new();
        other.journal.import(export).unwrap();
        assert_eq!(json!([other.overview()["folders"], other.overview()["unattached"]]), json!([[], [name]]));
        assert!(!other.journal.log(&LogQuery::new()).unwrap().to_json().to_string().contains("/tmp"));
        other.journal.attach(other.path("tables")).unwrap();
        assert_eq!(other.journal.overview().unwrap().unattached().is_empty(), name == "tables");
    }
}

#[test]
fn a_faulty_import_makes_no_file() {
    let desk = Desk::new();
    let altered = |place: &str, value: Value| {
        let mut export: Value = serde_json::from_str(SAVED_EXPORT).unwrap();
        *export.pointer_mut(place).unwrap() = value;
        export.to_string()
    };
    let faulty = [
        (altered("/version", json!(3)), "journal-too-new"),
        (altered("/log/1/id", json!(1)), "bad-import"),
        (altered("/log/0/scene", json!(7)), "bad-import"),
        (altered("/log/0/time", json!("Tuesday")), "bad-import"),
        (altered("/snapshots", json!({})), "bad-import"),
        (altered("/decks/omens/shuffled_after", json!(u64::MAX)), "bad-import"),
        (altered("/lists/0/entries", json!(vec!["x"; 1_001])), "list-too-long"),
        (SAVED_EXPORT[..SAVED_EXPORT.len() - 9].to_owned(), "bad-import"),
        ("[".repeat(100_000), "bad-import"),
        (json!({"tables": {}}).to_string(), "bad-import"),
        (json!({"chaosFactor": 12}).to_string(), "bad-import"),
        (json!({"characters": "Mara"}).to_string(), "bad-import"),
    ];
    for (json, expected) in faulty {
        assert_eq!(code(Journal::create_from(desk.path("new.sortes"), &json)), expected, "{json:.300}");
        assert_eq!(fs::read_dir(desk.folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_mythic_journal_brings_its_lists_scenes_and_rolls() {
    let mythic = json!({
        "schemaVersion": 6, "journalName": "Ashes", "chaosFactor": 7, "features": null,
        "characters": ["Mara", "", "Choose", "", ""], "listNotes": {"characters": "All in debt."},
        "customLists": [{"id": "a", "name": "PC NPCs", "entries": ["Odo"], "notes": "Loyal"}, {"id": "b", "name": "pc npcs"}],
        "scenes": [
            {"title": "Ford", "sceneSummary": "Across.", "createdAt": "2025-03-01T20:00:00.123456", "sceneChaosFactor": 5},
            {"title": "Mill", "sceneSummary": null, "createdAt": "2025-03-01T23:00:00+02:00"},
        ],
        "logEntries": [
            {"timestamp": "2025-03-01T21:30:00", "rollType": "Meaning", "meaningDescriptions": ["Hide", "Debt"], "extra": 1},
            {"timestamp": "2025-03-01T20:10:00", "rollType": "Fate Chart", "question": "Is it cut?", "odds": "Likely",
             "chaosFactor": 5, "outcome": "Yes", "rollResult": 34},
        ],
    });
    let desk = Desk::new();
    desk.journal.import(mythic.to_string()).unwrap();
    let overview = desk.overview();
    assert_eq!(json!([overview["title"], overview["chaos"], overview["scene"]]), json!(["Ashes", 7, 2]));
    let lists = &overview["lists"];
    assert_eq!(
        json!([lists[0]["entries"], lists[0]["notes"]]),
        json!([["Mara", "", "Choose"], "All in debt."])
    );
    assert_eq!(json!([lists[3]["entries"], lists[4]["name"]]), json!([["Odo"], "pc npcs 2"]));

    let log = desk.journal.log(&LogQuery::new()).unwrap();
    let texts: Vec<&str> = log.iter().map(LogEntry::text).collect();
    assert_eq!(texts, ["", "Yes (rolled 34, Likely, chaos factor 5)", "Across.", "", "Hide, Debt"]);
    assert_eq!(log[3].to_json()["time"], "2025-03-01T21:00:00Z");
    assert_eq!(log[4].to_json()["results"][0]["extra"], 1);
    assert!(Desk::new().journal.import(desk.journal.export_json().unwrap()).is_ok());
}

#[test]
fn an_old_mythic_journal_has_pascal_case_keys_and_choose_in_empty_slots() {
    let mythic = json!({
        "JournalName": "Old", "ChaosFactor": 3, "Threads": ["Choose", "Find the bell", "Choose"],
        "Characters": [{"Character": "Mara"}], "Scenes": [{"SceneSummary": "Across.", "SceneNotes": "Wet."}],
    });
    let desk = Desk::new();
    desk.journal.import(mythic.to_string()).unwrap();
    let lists = &desk.overview()["lists"];
    assert_eq!(json!([lists[0]["entries"], lists[1]["entries"]]), json!([["Mara"], ["", "Find the bell"]]));
    let story = desk.journal.export_markdown("en", None).unwrap();
    assert!(story.starts_with("# Old\n\n## Scene 1\n\nWet.\n\n**Summary:** Across."), "{story}");
}
