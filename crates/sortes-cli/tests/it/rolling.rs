//! `roll`, `character`, `ask` and `event`: targets, flags and exit statuses.

use std::fs::File;

use serde_json::json;

use crate::support::{Desk, ROAD, Ran};

#[test]
fn a_target_is_a_name_a_file_dice_or_a_title() {
    let desk = Desk::with(&[ROAD, ("trees.txt", "Oak\nElm\n")]);
    let names = [("road", "road"), ("trees.txt", "trees"), ("2d6 + 1", "2d6 + 1"), ("on the ROAD", "road")];
    for (typed, name) in names.into_iter().chain([("shop", "table.shop")]) {
        assert_eq!(desk.json(&format!("roll {typed}"))["name"], name);
    }
    let piped = Ran::of(desk.command("draw - --rolled 2").stdin(File::open(desk.path("trees.txt")).unwrap()));
    assert!(piped.stdout.ends_with("Elm\n"), "{}{}", piped.stdout, piped.stderr);
    desk.refuses("roll shoop", 1, "table.shop");
    desk.refuses("--no-builtin roll shop", 1, "unknown-target");
}

#[test]
fn tables_may_be_named_before_and_after_the_command() {
    let first = ("a.yaml", "generators: { both: { templates: \"{{ pick('b') }}\" } }");
    let desk = Desk::with(&[first, ("b.yaml", "lists: { b: [found] }")]);
    assert_eq!(desk.text("-t a.yaml roll both -t b.yaml"), "found\n");
}

#[test]
fn a_faulty_file_is_an_error_when_named_and_a_warning_in_a_folder() {
    let desk =
        Desk::with(&[("more/bad.yaml", "lists: { a: [] }"), ("more/good.yaml", "lists: { b: [found] }")]);
    desk.refuses("roll b -t more/bad.yaml -t more/good.yaml", 1, "bad.yaml:1");
    let ran = desk.run("roll b -t more");
    assert_eq!((ran.status, &*ran.stdout), (Some(0), "found\n"));
    assert_eq!(ran.stderr.matches("warning").count(), 1, "{}", ran.stderr);
}

#[test]
fn a_made_seed_gives_the_result_again_and_a_script_sees_only_results() {
    let desk = Desk::with(&[ROAD]);
    let first = desk.json("roll road -n 20");
    assert_eq!(desk.json(&format!("roll road -n 20 --seed {}", first["seed"])), first);
    assert_eq!(first["attributions"][0]["source"], "The Salt Road");
    let ran = Ran::of(desk.command("roll 3d1").env("CLICOLOR_FORCE", "1"));
    assert_eq!((&*ran.stdout, &*ran.stderr), ("3\n", ""));
}

#[test]
fn negative_numbers_are_values() {
    let desk =
        Desk::with(&[ROAD, ("fate.yaml", "table: fate\ndice: 4dF\nentries: { -4..-1: Cold, 0..4: Hot }")]);
    assert_eq!(desk.text("roll 3d1 --modifier -5"), "-2\n");
    assert_eq!(desk.text("roll 3d1 --modifier +1 --seed -1"), "4\n");
    assert_eq!(desk.text("roll fate.yaml --rolled -1"), "fate (-1): Cold\n");
}

#[test]
fn flags_reach_the_draw() {
    let desk = Desk::with(&[ROAD]);
    let result = |arguments: &str| desk.json(&format!("roll {arguments}"))["results"][0].clone();
    assert_eq!(result("road --dice 1d1+2")["entries"], json!([{"roll": 3, "text": "Quiet miles"}]));
    assert_eq!(result("road --twice")["entries"].as_array().unwrap().len(), 2);
    assert_eq!(result("guard --pin key=a=b")["key"], "a=b");
    assert_eq!(desk.json("roll travel --set day=7")["state"], json!({"day": "8"}));
}

#[test]
fn flags_that_make_no_sense_are_refused_with_the_fix() {
    let desk = Desk::with(&[ROAD]);
    desk.refuses("roll road --once --twice", 2, "--twice");
    desk.refuses("roll shop --twice", 2, "-n 2");
    desk.refuses("roll shop --modifier 2", 2, "--set");
    desk.refuses("roll 2d6 --dice 1d4", 2, "as the target");
    desk.refuses("roll road --explain --format csv", 2, "--format text");
    desk.refuses("roll travel --set day", 2, "NAME=VALUE");
    desk.refuses("roll road -n -1", 2, "whole number");
    desk.refuses("roll road --skip 18446744073709551615 -n 2", 2, "skip fewer");
    desk.refuses("roll encounter --set terain=swamp", 1, "terrain");
    desk.refuses("ask --chaos -1", 2, "journal set chaos=-1");
    desk.refuses("ask --odds maybe", 2, "likely");
    desk.refuses("roll shop --lang xx", 1, "fr");
}

#[test]
fn a_unique_draw_that_runs_out_gives_each_once_and_says_so() {
    let desk = Desk::with(&[ROAD]);
    let ran = desk.run("roll keys -n 4 --unique");
    let mut keys: Vec<&str> = ran.stdout.lines().collect();
    keys.sort_unstable();
    assert_eq!((ran.status, keys), (Some(0), vec!["bone", "brass", "iron"]));
    assert!(ran.stderr.contains("short: it found 3 of the 4"), "{}", ran.stderr);
    assert_eq!(desk.json("roll keys -n 4 --unique")["short"], true);
}

#[test]
fn the_language_comes_from_the_flag_then_the_variable() {
    let desk = Desk::with(&[]);
    let in_french = |arguments: &str| Ran::of(desk.command(arguments).env("SORTES_LANG", "fr")).stdout;
    assert!(in_french("ask --rolled 40").starts_with("Oui"));
    assert!(in_french("ask --rolled 40 --lang en").starts_with("Yes"));
}

#[test]
fn assign_best_moves_the_best_score_to_the_main_ability() {
    for character in
        Desk::with(&[]).json("character --assign-best -n 30 --seed 1")["results"].as_array().unwrap()
    {
        let scores =
            character["abilities"].as_object().unwrap().values().map(|ability| ability["score"].as_i64());
        let main = &character["abilities"][character["main_ability"].as_str().unwrap()];
        assert_eq!(main["score"].as_i64(), scores.max().unwrap());
    }
}

#[test]
fn characters_come_from_the_users_copy() {
    let desk = Desk::with(&[]);
    let path = desk.text("copy table.character");
    desk.write(path.trim(), &desk.read(path.trim()).replace("text: Fighter", "text: Pit fighter"));
    assert!(desk.text("character -n 60 --seed 1").contains("Pit fighter"));
    desk.refuses("copy table.character", 1, "already exists");
    desk.text("copy shop my.shop -o shop.yaml");
    assert_eq!(desk.json("roll my.shop -t shop.yaml")["name"], "my.shop");
}

#[test]
fn only_a_double_within_the_chaos_factor_brings_an_event() {
    let desk = Desk::with(&[ROAD]);
    for (rolled, has_event) in [("44", true), ("55", false), ("43", false), ("00", false)] {
        let answer = desk.json(&format!("ask Is it so? --chaos 4 --rolled {rolled}"));
        assert_eq!(answer["random_event"]["table"] == "table.event", has_event, "{rolled}");
        assert_eq!(answer["question"], "Is it so?");
    }
    assert_eq!(desk.json("ask --rolled 11 --focus road")["random_event"]["table"], "road");
    assert_eq!(desk.json("ask --odds LIKELY --rolled 70")["results"][0]["answer"], "Yes");
}

#[test]
fn an_event_rolls_its_meaning_tables() {
    let event = &Desk::with(&[]).json("event --seed 1")["results"][0];
    assert_eq!(
        (&event["table"], &event["links"][0]["table"]),
        (&json!("table.event"), &json!("table.event.action"))
    );
}

#[test]
fn the_count_may_be_dice_which_the_seed_settles() {
    let desk = Desk::with(&[("fruit.txt", "Plum\nQuince\n")]);
    let count = |seed: u8| desk.text(&format!("roll fruit.txt --seed {seed} --count 1d4+60")).lines().count();
    let counts: Vec<usize> = (0..6).map(count).collect();
    assert!(
        counts.iter().all(|count| (61..=64).contains(count))
            && counts.iter().any(|&other| other != counts[0])
    );
    assert_eq!(count(0), counts[0]);
    desk.refuses("roll fruit.txt -n many", 2, "dice such as 2d4");
}

#[test]
fn a_roll_tells_the_problems_of_the_tables_that_it_used_once_and_of_no_other() {
    let camp = "tables:\n  camp: { entries: [{ text: A camp, links: [room] }] }\n  shed:\n    entries:\n      - Shed #1\n";
    let desk = Desk::with(&[
        ("my-tables/camp.yaml", camp),
        ("my-tables/room.yaml", "table: room\nentries:\n  - Room #3\n"),
    ]);
    desk.text("journal new j");
    for journal in ["", "-j j"] {
        let said = desk.run(&format!("roll camp -n 3 {journal}")).stderr;
        assert!(
            said.matches("warning[truncated-entry]").count() == 1 && said.contains("room.yaml"),
            "{said}"
        );
        let problems = &desk.json(&format!("roll camp {journal}"))["problems"];
        assert_eq!(
            json!([problems[0]["code"], problems[0]["line"], problems[1]]),
            json!(["truncated-entry", 3, null])
        );
        assert_eq!(desk.run(&format!("roll shed {journal}")).stderr.matches("warning[").count(), 1);
        let said = desk.run(&format!("ask --rolled 11 --focus camp {journal}")).stderr;
        assert!(said.matches("warning[").count() == 1 && said.contains("room.yaml"), "{said}");
    }
    assert!(desk.json("roll 2d6").get("problems").is_none());
}
