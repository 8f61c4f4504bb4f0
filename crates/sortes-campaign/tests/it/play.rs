//! Rolls in a journal: state, decks, adventure lists and replay.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;
use sortes_campaign::{Library, MAX_RESULTS, NewScene, Play, Roll};

use crate::{Desk, ToJson, code, first_entry, make_read_only};

#[test]
fn state_carries_from_roll_to_roll_only_in_a_journal() {
    let mut desk = Desk::new();
    assert_eq!(desk.roll(&Roll::new("day").count(2)).unwrap().text(), "Day 1, clear\nDay 2, clear");
    assert_eq!(desk.roll(&Roll::new("day").state("sky", "rain")).unwrap().text(), "Day 3, rain");
    desk.restart();
    assert_eq!(desk.roll(&Roll::new("day")).unwrap().text(), "Day 4, rain");
    assert_eq!(Play::new(&desk.tables(), None).roll(&Roll::new("day")).unwrap().text(), "Day 1, clear");
}

#[test]
fn undeclared_state_is_refused_with_the_state_that_there_is() {
    let desk = Desk::new();
    let error = desk.roll(&Roll::new("day").state("wind", "north")).unwrap_err();
    assert_eq!(error.problems()[0].hint(), Some("its state is: day, sky"));
    assert_eq!(code(desk.roll(&Roll::new("2d6").state("day", "1"))), "unknown-state");
    assert_eq!(code(desk.roll(&Roll::new("day").state("sky", "hail"))), "bad-state");
    assert_eq!(desk.overview()["entries"], 0);
}

#[test]
fn stored_state_that_the_file_no_longer_allows_is_passed_over() {
    let desk = Desk::new();
    desk.roll(&Roll::new("day").state("sky", "rain")).unwrap();
    desk.write("tables/mine.yaml", &crate::TABLES.replace("rain", "snow"));
    assert_eq!(desk.roll(&Roll::new("day")).unwrap().text(), "Day 2, clear");
}

#[test]
fn a_start_that_nobody_set_does_not_follow_into_another_language() {
    let desk = Desk::new();
    let place = |language| {
        let tables = Library::new().language(language).load_for("rumour").unwrap();
        desk.play(&tables).roll(&Roll::new("rumour")).unwrap().report().to_json()["state"]["place"].clone()
    };
    assert_eq!([place("en"), place("fr")], ["the village", "le village"]);
}

#[test]
fn a_deck_in_a_read_only_file_gives_each_card_once_until_it_is_shuffled() {
    let mut desk = Desk::new();
    let file = desk.path("tables/mine.yaml");
    make_read_only(&file);
    let card = |desk: &Desk| first_entry(&desk.roll(&Roll::new("omens").seed("1")).unwrap().results()[0]);
    let first = card(&desk);
    desk.restart();
    assert_eq!(BTreeSet::from([first.clone(), card(&desk)]), ["Comet", "Crow"].map(String::from).into());
    assert_eq!(code(desk.roll(&Roll::new("omens"))), "empty-deck");
    assert_eq!(desk.overview()["decks"], json!([{"name": "omens", "drawn": 2}]));
    assert_eq!(fs::read_to_string(&file).unwrap(), crate::TABLES);

    let without_its_file = Library::new().without_builtin().load().unwrap();
    assert_eq!(code(desk.play(&desk.tables()).shuffle("meeting")), "unknown-deck");
    desk.play(&without_its_file).shuffle("OMENS").unwrap();
    assert_eq!(card(&desk), first);
}

#[test]
fn links_lead_to_the_journals_lists() {
    let desk = Desk::new();
    let linked = |name| desk.roll(&Roll::new(name)).unwrap().results()[0].to_json()["links"].clone();
    assert_eq!(first_entry(&linked("meeting")[0]), "Choose");
    desk.journal.add("Characters", "Mara {{ 1 + 1 }}").unwrap();
    assert_eq!(first_entry(&linked("meeting")[0]), "Mara {{ 1 + 1 }}");

    assert_eq!(linked("retinue"), json!([]));
    desk.journal.new_list("pc npcs").unwrap();
    assert_eq!(first_entry(&linked("retinue")[0]), "Choose");
    desk.journal.add("PC NPCs", "Odo").unwrap();
    assert_eq!(first_entry(&linked("retinue")[0]), "Odo");

    let alone = Play::new(&desk.tables(), None).roll(&Roll::new("meeting")).unwrap();
    assert_eq!(alone.results()[0].to_json()["links"], json!([]));
}

#[test]
fn with_paper_sections_an_empty_slot_gives_choose() {
    let desk = Desk::new();
    desk.journal.add("Characters", "Mara").unwrap();
    let names = || {
        let played = desk.roll(&Roll::new("meeting").count(60).seed("1")).unwrap();
        played
            .results()
            .iter()
            .map(|result| first_entry(&result.as_table().unwrap().links[0]))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(Vec::from_iter(names()), ["Mara"]);
    desk.play(&desk.tables()).set("paper-sections", "on").unwrap();
    assert_eq!(Vec::from_iter(names()), ["Choose", "Mara"]);
}

#[test]
fn a_prepared_draw_gives_what_a_roll_gives() {
    let desk = Desk::new();
    let tables = desk.library().load().unwrap();
    let play = Play::new(&tables, None);
    for name in ["day", "3d6", "shop", "meeting", "table.event.action"] {
        let roll = Roll::new(name).seed("7").count(3).skip(2);
        let (target, draw) = play.prepare(&roll).unwrap();
        let (drawn, played) = (tables.catalog().draw(&target, &draw).unwrap(), play.roll(&roll).unwrap());
        assert_eq!(played.report().to_json(), drawn.to_json(), "{name}");
        assert_eq!(played.text(), drawn.to_string().trim_end(), "{name}");
    }
}

#[test]
fn one_roll_logs_a_bounded_number_of_results() {
    let desk = Desk::new();
    assert_eq!(code(desk.roll(&Roll::new("d6").count(MAX_RESULTS + 1))), "too-many-results");
    desk.write("tables/big.yaml", "generator: big\ntemplates: \"{{ 'x'|repeat(8000000) }}\"");
    assert_eq!(code(desk.roll(&Roll::new("big").count(MAX_RESULTS))), "too-many-results");
    assert_eq!(desk.roll(&Roll::new("d6").count(MAX_RESULTS)).unwrap().entry().unwrap().id(), 1);
}

#[test]
fn a_posted_roll_takes_numbers_and_nulls_and_refuses_unknown_keys() {
    let posted =
        json!({"name": "npc", "seed": 7, "count": null, "state": null, "pins": {"age": 40, "kit": ["rope"]}});
    let roll = Roll::new("npc").seed("7").pin("age", "40").pin("kit", "[\"rope\"]");
    assert_eq!(serde_json::from_value::<Roll>(posted).unwrap(), roll);
    assert!(serde_json::from_value::<Roll>(json!({"name": "npc", "sead": 7})).is_err());
    assert_eq!(code(Desk::new().roll(&Roll::default())), "no-target");
}

#[test]
fn a_logged_result_stays_put_and_a_replay_tells_of_the_change() {
    let mut desk = Desk::new();
    let logged = desk.roll(&Roll::new("meeting")).unwrap().entry().unwrap().clone();
    desk.write("tables/mine.yaml", &crate::TABLES.replace("A known face", "An old friend"));
    desk.restart();
    assert_eq!(desk.journal.entry(1).unwrap(), logged);

    let replay = desk.play(&desk.tables()).replay(1).unwrap();
    assert!(!replay.is_same());
    assert_eq!(first_entry(&replay.to_json()["results"][0]), "An old friend");

    fs::remove_file(desk.path("tables/mine.yaml")).unwrap();
    let replay = desk.play(&desk.tables()).replay(1).unwrap();
    assert!(replay.to_string().contains("can no longer give it"));
    assert_eq!(desk.overview()["entries"], 1);
}

#[test]
fn a_replay_uses_the_lists_cards_and_state_as_they_were() {
    let desk = Desk::new();
    let tables = desk.tables();
    let play = desk.play(&tables);
    for round in 0..4 {
        desk.journal.replace_list("Characters", vec![format!("Guest {round}")], None).unwrap();
        for name in ["omens", "meeting", "day", "omens", "4d6"] {
            play.roll(&Roll::new(name).seed("same")).unwrap();
        }
        play.shuffle("omens").unwrap();
    }
    assert!((1..=20).all(|id| play.replay(id).unwrap().is_same()));

    desk.journal.note("Not a roll.").unwrap();
    play.scene(&NewScene::new("Untested")).unwrap();
    assert_eq!([code(play.replay(21)), code(play.replay(22))], ["not-a-roll"; 2]);
}

#[test]
fn a_replay_finds_its_language_its_file_and_its_paths_again() {
    let desk = Desk::new();
    let file =
        desk.write("loose/inn.yaml", "table: inn\nentries: [{text: A guest, links: [guest, table.npc]}]");
    let library =
        desk.library().language("fr").path(desk.write("more/guest.yaml", "list: guest\nentries: [monk]"));
    let played = desk.play(&library.load_for(&file).unwrap()).roll(&Roll::new(&file)).unwrap();
    assert_eq!(played.results()[0].to_json()["links"].as_array().unwrap().len(), 2);

    let entry = desk.journal.entry(1).unwrap();
    assert_eq!(entry.to_json()["inputs"]["builtin_version"], sortes::builtin::VERSION);
    let tables = desk.library().load_for_replay(&entry).unwrap();
    assert!(desk.play(&tables).replay(1).unwrap().is_same());
}

#[test]
fn rolls_share_a_snapshot_until_a_list_changes() {
    let desk = Desk::new();
    let tables = desk.tables();
    for round in 0..2 {
        desk.journal.add("Threads", &format!("Thread {round}")).unwrap();
        (0..5).for_each(|_| drop(desk.play(&tables).roll(&Roll::new("day")).unwrap()));
    }
    let export: serde_json::Value = serde_json::from_str(&desk.journal.export_json().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(export["snapshots"].as_object().unwrap().keys()), ["1", "6"]);
}
