//! Undo, redo, and tables that are renamed.

use serde_json::{Value, json};
use sortes_campaign::{Ask, Journal, LogQuery, NewScene, Roll};

use crate::{Desk, ToJson, code, first_entry};

fn characters(desk: &Desk) -> Value {
    desk.overview()["lists"][0]["entries"].take()
}

fn texts(desk: &Desk) -> Vec<String> {
    desk.journal.log(&LogQuery::new()).unwrap().iter().map(|entry| entry.text().to_owned()).collect()
}

#[test]
fn every_action_is_undone_and_redone_in_turn_and_says_what_it_was() {
    let desk = Desk::new();
    let tables = desk.library().load().unwrap();
    let (play, journal) = (desk.play(&tables), &desk.journal);
    let actions: [(&str, &dyn Fn() -> bool); 24] = [
        ("new-list", &|| journal.new_list("Debts").is_ok()),
        ("add", &|| journal.add("Debts", "Ten marks").is_ok()),
        ("edit-entry", &|| journal.edit_entry("Debts", 1, "Nine marks", None).is_ok()),
        ("replace-list", &|| journal.replace_list("Characters", vec!["Mara".into()], None).is_ok()),
        ("attach", &|| journal.attach(desk.path("tables")).is_ok()),
        ("set", &|| play.set("chaos", "8").is_ok()),
        ("scene", &|| play.scene(&NewScene::new("Ford").rolled(2)).is_ok()),
        ("ask", &|| play.ask(&Ask::new().chaos(3)).is_ok()),
        ("roll", &|| play.roll(&Roll::new("omens")).is_ok()),
        ("shuffle", &|| play.shuffle("omens").is_ok()),
        ("roll", &|| play.roll(&Roll::new("omens").count(2)).is_ok()),
        ("roll", &|| play.roll(&Roll::new("day")).is_ok()),
        ("roll", &|| play.roll(&Roll::new("day")).is_ok()),
        ("forget-state", &|| journal.forget_state("day").is_ok()),
        ("event", &|| play.roll(&Roll::event(None)).is_ok()),
        ("keep", &|| journal.keep(2, Some("Answer"), None, None).is_ok()),
        ("unkeep", &|| journal.unkeep(2).is_ok()),
        ("note", &|| journal.note("Wet feet.").is_ok()),
        ("edit-note", &|| journal.edit_note(8, "Dry feet.", None).is_ok()),
        ("delete-note", &|| journal.delete_note(8, None).is_ok()),
        ("remove", &|| journal.remove("Characters", "Mara").is_ok()),
        ("delete-list", &|| journal.delete_list("Debts").is_ok()),
        ("detach", &|| journal.detach(desk.path("tables")).is_ok()),
        ("end-scene", &|| journal.end_scene(Some("Across."), 1, None).is_ok()),
    ];
    let everything = || (journal.export_json().unwrap(), journal.overview().unwrap().to_string());
    let mut history = Vec::new();
    for (name, act) in actions {
        let before = everything();
        assert!(act(), "{name}");
        assert_ne!(everything().0, before.0, "{name}");
        history.push((name, before, everything()));
    }
    for (name, before, _) in history.iter().rev() {
        assert_eq!(journal.undo(None).unwrap().to_json()["action"], *name);
        assert_eq!(&everything(), before, "{name}");
    }
    assert_eq!(code(journal.undo(None)), "nothing-to-undo");
    for (name, _, after) in &history {
        assert_eq!(journal.redo(None).unwrap().to_json()["action"], *name);
        assert_eq!(&everything(), after, "{name}");
    }
    assert_eq!(code(journal.redo(None)), "nothing-to-redo");
    assert_eq!(journal.revision().unwrap(), 3 * 24);
}

#[test]
fn an_undo_takes_back_the_action_that_it_names_and_no_other() {
    let desk = Desk::new();
    let mine = desk.journal.add("Characters", "Anna").unwrap().id;
    desk.journal.add("Characters", "Bram").unwrap();
    desk.journal.note("Another player's note").unwrap();

    assert_eq!(desk.journal.undo(mine).unwrap().subject, "Anna");
    assert_eq!(code(desk.journal.undo(mine)), "nothing-to-undo");
    assert_eq!((characters(&desk), texts(&desk).len()), (json!(["Bram"]), 1));
    desk.journal.redo(mine).unwrap();
    assert_eq!(characters(&desk), json!(["Anna", "Bram"]));
    assert_eq!(code(desk.journal.undo(Some(u64::MAX))), "unknown-action");
}

#[test]
fn what_is_undone_comes_back_to_its_place_after_later_actions() {
    let mut desk = Desk::new();
    let tables = desk.tables();
    desk.play(&tables).scene(&NewScene::new("Ford")).unwrap();
    desk.play(&tables).roll(&Roll::new("day")).unwrap();
    desk.journal.note("The first").unwrap();
    (0..3).for_each(|_| drop(desk.journal.undo(None).unwrap()));
    desk.play(&tables).scene(&NewScene::new("Mill")).unwrap();
    desk.play(&tables).roll(&Roll::new("day").count(2)).unwrap();
    desk.restart();

    assert_eq!(desk.journal.undone(9).unwrap()[0].text.as_deref(), Some("The first"));
    (0..3).for_each(|_| drop(desk.journal.redo(None).unwrap()));
    let log = desk.journal.log(&LogQuery::new()).unwrap().to_json();
    let places: Vec<_> =
        log.as_array().unwrap().iter().map(|entry| json!([entry["id"], entry["scene"]])).collect();
    assert_eq!(json!(places), json!([[1, 1], [2, 1], [3, 1], [4, 2], [5, 2]]));
    assert_eq!(desk.roll(&Roll::new("day")).unwrap().text(), "Day 3, clear");
    assert!(desk.play(&tables).replay(2).unwrap().is_same());
}

#[test]
fn an_action_that_a_later_one_built_on_is_refused_and_nothing_changes() {
    type Act = fn(&Desk) -> bool;
    let cases: [(Act, Act); 7] = [
        (|desk| desk.journal.note("A").is_ok(), |desk| desk.journal.edit_note(1, "B", None).is_ok()),
        (|desk| desk.journal.note("A").is_ok(), |desk| desk.journal.keep(1, None, None, None).is_ok()),
        (
            |desk| desk.journal.add("Threads", "A").is_ok(),
            |desk| desk.journal.edit_entry("Threads", 1, "B", None).is_ok(),
        ),
        (|desk| desk.journal.new_list("Debts").is_ok(), |desk| desk.journal.add("Debts", "A").is_ok()),
        (|desk| desk.roll(&Roll::new("omens")).is_ok(), |desk| desk.roll(&Roll::new("omens")).is_ok()),
        (|desk| desk.roll(&Roll::new("day")).is_ok(), |desk| desk.roll(&Roll::new("day")).is_ok()),
        (
            |desk| desk.play(&desk.tables()).scene(&NewScene::new("A")).is_ok(),
            |desk| desk.journal.end_scene(None, 0, None).is_ok(),
        ),
    ];
    for (index, (first, later)) in cases.into_iter().enumerate() {
        let desk = Desk::new();
        assert!(first(&desk) && later(&desk));
        let before = desk.journal.export_json().unwrap();
        assert_eq!(code(desk.journal.undo(Some(1))), "undo-conflict", "case {index}");
        assert_eq!(desk.journal.export_json().unwrap(), before);
    }
}

#[test]
fn after_any_mix_of_undo_and_redo_the_journal_exports_what_it_can_import_and_deals_no_card_twice() {
    for seed in 1..=6_u64 {
        let desk = Desk::new();
        let tables = desk.tables();
        let workspace = sortes_campaign::MemoryWorkspace::new();
        let journal = &Journal::create_in(&workspace, "j").unwrap();
        let play = sortes_campaign::Play::new(&tables, Some(journal));
        let mut state = seed;
        let mut below = |count: u64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) % count
        };
        for turn in 1..=150 {
            let id = 1 + below(turn / 3 + 1);
            let outcome = match below(16) {
                0 => journal.note("A note").map(drop),
                1 => journal.edit_note(id, "Edited", None).map(drop),
                2 => journal.delete_note(id, None).map(drop),
                3 => journal.add("Threads", &format!("Thread {turn}")).map(drop),
                4 => journal.remove_entry("Threads", 1 + below(6), None).map(drop),
                5 => journal.keep(id, None, None, None).map(drop),
                6 => play.scene(&NewScene::new("Ford")).map(drop),
                7 => journal.end_scene(None, 1, None).map(drop),
                8 => play.roll(&Roll::new("omens").seed("1")).map(drop),
                9 => play.roll(&Roll::new("day")).map(drop),
                10 => journal.undo(None).map(drop),
                11 => journal.redo(None).map(drop),
                12 | 13 => journal.undo(Some(id)).map(drop),
                _ => journal.redo(Some(id)).map(drop),
            };
            assert!(outcome.is_ok() || !code(outcome).starts_with("journal-"), "seed {seed}, turn {turn}");
        }
        let export = journal.export_json().unwrap();
        desk.journal.import(&export).unwrap();
        assert_eq!(desk.journal.overview().unwrap().to_string(), journal.overview().unwrap().to_string());
        let log = journal.log(&LogQuery::new()).unwrap();
        let rolls = log.iter().filter(|entry| entry.kind() == "roll");
        assert!(rolls.clone().all(|entry| play.replay(entry.id()).unwrap().is_same()), "seed {seed}");
        assert!(rolls.filter(|entry| entry.text().contains("Crow")).count() <= 1);
    }
}

#[test]
fn a_renamed_deck_keeps_its_cards_out_through_undo_and_export() {
    let desk = Desk::new();
    let card = |desk: &Desk| first_entry(&desk.roll(&Roll::new("signs").seed("1")).unwrap().results()[0]);
    let first = first_entry(&desk.roll(&Roll::new("omens").seed("1")).unwrap().results()[0]);
    desk.write("tables/mine.yaml", &crate::TABLES.replace("omens", "signs"));
    desk.journal.follow_rename("omens", "portents").unwrap();
    desk.journal.follow_rename("portents", "signs").unwrap();
    assert_eq!(desk.overview()["renamed"], json!({"omens": "signs", "portents": "signs"}));

    desk.journal.undo(None).unwrap();
    assert_eq!(desk.overview()["decks"], json!([]));
    desk.journal.redo(None).unwrap();
    let copy = Desk::new();
    copy.journal.import(desk.journal.export_json().unwrap()).unwrap();
    assert_eq!(copy.overview()["decks"], json!([{"name": "signs", "drawn": 1}]));
    assert_ne!(card(&desk), first);
}
