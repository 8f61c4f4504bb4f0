//! Questions, Random Events and scenes.

use serde_json::json;
use sortes_campaign::{Ask, Library, LogQuery, NewScene, Play, Roll, Tables};

use crate::{Desk, ToJson, code, first_entry};

fn oracle() -> Tables {
    Library::new().load_for_oracle(None).unwrap()
}

#[test]
fn at_chaos_4_only_44_brings_an_event() {
    let tables = oracle();
    for roll in [44, 55, 43, 100] {
        let played = Play::new(&tables, None).ask(&Ask::new().chaos(4).rolled(roll)).unwrap();
        let json = played.report().to_json();
        assert_eq!(played.random_event().is_some(), roll == 44, "{roll}");
        assert_eq!(played.text().to_lowercase().matches("random event").count(), usize::from(roll == 44));
        assert_eq!(json["random_event"]["table"] == "table.event", roll == 44, "{roll}");
        assert_eq!(json["results"][0]["random_event"], json["random_event"]);
    }
}

#[test]
fn an_event_does_not_repeat_the_roll_that_brought_it() {
    let tables = oracle();
    let ask = |seed: u32| {
        Play::new(&tables, None).ask(&Ask::new().chaos(9).seed(seed.to_string())).unwrap().report().to_json()
    };
    let with_events: Vec<_> = (0..300).map(ask).filter(|json| json["random_event"].is_object()).collect();
    let doubles = with_events
        .iter()
        .filter(|json| json["random_event"]["entries"][0]["roll"].as_i64().unwrap() % 11 == 0);
    assert!(doubles.count() * 2 < with_events.len());
}

#[test]
fn chaos_is_the_journals_and_odds_are_for_one_question() {
    let (desk, tables) = (Desk::new(), oracle());
    let play = desk.play(&tables);
    play.set("chaos", "7").unwrap();
    let first = play.ask(&Ask::new().question("Is it locked?").odds("certain").rolled(98)).unwrap();
    assert_eq!(first.report().to_json()["state"], json!({"odds": "certain", "chaos": "7"}));
    assert_eq!(first.results()[0].to_json()["answer"], "Yes");
    assert_eq!(desk.journal.entry(1).unwrap().to_json()["question"], "Is it locked?");

    assert_eq!(
        play.ask(&Ask::new().chaos(2)).unwrap().report().to_json()["state"],
        json!({"odds": "even", "chaos": "2"})
    );
    assert_eq!(desk.journal.overview().unwrap().chaos(), 2);
    assert!(play.replay(1).unwrap().is_same() && play.replay(2).unwrap().is_same());
    assert_eq!(
        [code(play.ask(&Ask::new().chaos(10))), code(play.ask(&Ask::new().odds("sure")))],
        ["bad-state"; 2]
    );
}

#[test]
fn a_random_event_names_a_character_and_gives_its_meaning() {
    let (desk, tables) = (Desk::new(), oracle());
    desk.journal.add("Characters", "Mara").unwrap();
    let played = desk.play(&tables).roll(&Roll::event(None).rolled(5)).unwrap();
    let links = &played.results()[0].to_json()["links"];
    assert_eq!(first_entry(&links[0]), "Mara");
    assert_eq!([&links[1]["table"], &links[2]["table"]], ["table.event.action", "table.event.subject"]);
    assert_eq!(played.entry().unwrap().kind(), "event");
}

#[test]
fn another_focus_table_may_be_a_file() {
    let desk = Desk::new();
    let file = desk.write("focus.yaml", "table: focus\nkind: event-focus\nentries: [Ambush]");
    let tables = Library::new().load_for_oracle(Some(&file)).unwrap();
    let played = desk.play(&tables).ask(&Ask::new().rolled(11).focus(&file)).unwrap();
    assert_eq!(first_entry(played.random_event().unwrap().json()), "Ambush");
    assert!(played.text().contains("Ambush"));
    assert!(desk.play(&tables).ask(&Ask::new().rolled(12).focus("no-such-table")).is_err());
}

#[test]
fn a_scene_is_expected_above_chaos_else_altered_on_odd_and_interrupted_on_even() {
    let (desk, tables) = (Desk::new(), oracle());
    let play = desk.play(&tables);
    play.set("chaos", "4").unwrap();
    let tests = ["altered", "interrupted", "altered", "interrupted", "expected", "expected"];
    for (roll, test) in (1..).zip(tests) {
        let played = play.scene(&NewScene::new("Ford").rolled(roll)).unwrap();
        assert_eq!(played.results()[0].to_json()["test"], test);
        assert_eq!(played.random_event().is_some(), test == "interrupted");
        assert!(play.replay(played.entry().unwrap().id()).unwrap().is_same());
    }
    assert_eq!(code(play.scene(&NewScene::new("Ford").rolled(0))), "bad-roll");
    assert_eq!(code(Play::new(&tables, None).scene(&NewScene::new("Ford"))), "no-journal");
}

#[test]
fn a_seed_gives_a_scene_the_d10_that_it_gives_a_roll() {
    let (desk, tables) = (Desk::new(), oracle());
    for seed in ["a", "b", "c"] {
        let die = Play::new(&tables, None).roll(&Roll::new("1d10").seed(seed)).unwrap();
        let scene = desk.play(&tables).scene(&NewScene::new("Ford").test(true).seed(seed)).unwrap();
        assert_eq!(
            scene.results()[0].to_json()["roll"].as_i64().unwrap(),
            die.results()[0].to_json()["total"]
        );
    }
}

#[test]
fn ending_a_scene_takes_a_summary_and_moves_chaos_by_one() {
    let (desk, tables) = (Desk::new(), oracle());
    let (play, journal) = (desk.play(&tables), &desk.journal);
    assert_eq!(code(journal.end_scene(None, 0, None)), "no-open-scene");
    play.set("chaos", "8").unwrap();
    for title in ["Left open", "Ford"] {
        play.scene(&NewScene::new(title)).unwrap();
    }
    journal.note("In the scene.").unwrap();
    assert_eq!(code(journal.end_scene(None, 2, None)), "bad-chaos");
    journal.end_scene(Some("Across."), 1, None).unwrap();
    journal.note("Between scenes.").unwrap();
    assert_eq!(code(journal.end_scene(None, 0, None)), "no-open-scene");
    assert_eq!(journal.log(&LogQuery::new().scene(2)).unwrap().len(), 3);

    play.scene(&NewScene::new("Mill")).unwrap();
    journal.end_scene(None, 1, None).unwrap();
    let overview = desk.overview();
    let scenes = overview["scenes"].as_array().unwrap().iter();
    let told: Vec<_> = scenes
        .map(|scene| json!([scene["number"], scene["chaos"], scene["summary"], scene["open"]]))
        .collect();
    assert_eq!(json!(told), json!([[1, 8, null, false], [2, 8, "Across.", false], [3, 9, null, false]]));
    assert_eq!(overview["chaos"], 9);
}
