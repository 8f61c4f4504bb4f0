//! The `journal` commands, and what a journal changes in the others.

use std::fs;

use serde_json::json;

use crate::support::{Desk, ROAD, Ran};

pub fn campaign(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(files);
    desk.text("journal new j");
    desk
}

#[test]
fn a_journal_must_be_named_and_is_never_overwritten() {
    let desk = campaign(&[("notes.txt", "mine")]);
    desk.refuses("journal log", 2, "SORTES_JOURNAL");
    desk.refuses("roll 2d6 -j missing", 1, "journal new");
    desk.refuses("journal new notes.txt", 1, "already exists");
    desk.refuses("roll 2d6 -j notes.txt", 1, "journal");
    desk.refuses("roll 2d6 --save j", 1, "--journal");
    desk.refuses("-j j journal export -o j --force", 2, "another file");
    assert_eq!(desk.read("notes.txt"), "mine");

    Ran::of(desk.command("roll 2d1").env("SORTES_JOURNAL", "j"));
    assert_eq!(Ran::of(desk.command("roll 3d1").env("SORTES_JOURNAL", "")).stdout, "3\n");
    assert_eq!(desk.text("-j j journal log"), "#1 2d1\n    2\n");
}

#[test]
fn a_deck_in_a_read_only_file_gives_each_card_once_across_runs() {
    let desk = campaign(&[ROAD]);
    let mut permissions = fs::metadata(desk.path(ROAD.0)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(ROAD.0), permissions).unwrap();

    let cards = desk.text("-j j roll omens") + &desk.text("-j j roll omens");
    assert!(cards.contains("The Moon") && cards.contains("The Tower"), "{cards}");
    desk.refuses("-j j roll omens", 1, "shuffle");
    assert_eq!(desk.read(ROAD.0), ROAD.1);
    desk.text("-j j journal shuffle omens");
    desk.text("-j j roll omens -n 2");
}

#[test]
fn a_logged_result_stays_put_when_its_table_changes() {
    let desk = campaign(&[ROAD]);
    let rolled = desk.json("-j j roll road --rolled 2");
    assert_eq!(desk.json("-j j journal replay 1")["same"], true);
    desk.write(ROAD.0, &ROAD.1.replace("Quiet miles", "Bandits"));
    let logged = &desk.json("-j j journal log")[0];
    assert!(["id", "seed", "name", "results"].iter().all(|key| logged[key] == rolled[key]), "{logged}");
    assert!(desk.text("-j j journal replay '#1'").contains("Bandits"));
}

#[test]
fn one_export_holds_everything() {
    let desk = campaign(&[ROAD]);
    let evening = [
        "journal add Characters Mara the ferrywoman",
        "journal new-list Rivals",
        "journal add Rivals Odo",
        "journal scene At the ferry --test",
        "roll travel -n 2",
        "roll omens",
        "journal keep 3 --as Omen --note 'for later'",
        "journal end-scene --chaos -1 --summary Crossed",
        "journal export -o all.json",
    ];
    evening.iter().for_each(|arguments| _ = desk.text(&format!("-j j {arguments}")));
    desk.text("-j copy journal import all.json");
    assert_eq!(desk.text("-j copy journal export --format json"), desk.read("all.json"));
    for arguments in ["journal show", "journal log", "roll travel --seed 1", "roll omens"] {
        assert_eq!(desk.text(&format!("-j copy {arguments}")), desk.text(&format!("-j j {arguments}")));
    }
    desk.refuses("-j j journal import all.json", 1, "journal-not-empty");
    desk.refuses("-j j journal export -o all.json", 1, "--force");
}

#[test]
fn state_carries_until_it_is_set_or_forgotten() {
    let desk = campaign(&[ROAD]);
    let day = || desk.json("-j j roll travel")["state"]["day"].clone();
    assert_eq!([day(), day()], ["1", "2"]);
    desk.text("-j j journal set travel.day=10");
    assert_eq!(day(), "11");
    desk.text("-j j journal forget travel");
    assert_eq!(day(), "1");
}

#[test]
fn assign_best_is_not_carried_to_the_next_character() {
    let desk = campaign(&[]);
    desk.text("-j j character --assign-best");
    assert_eq!(desk.json("-j j character")["state"]["assign_best"], "no");
}

#[test]
fn scenes_move_chaos_and_undo_takes_it_back() {
    let desk = campaign(&[]);
    let chaos = || desk.json("-j j journal show")["chaos"].clone();
    assert_eq!(desk.json("-j j journal scene Dawn --rolled 2")["results"][0]["test"], "interrupted");
    desk.text("-j j journal end-scene --chaos +1");
    assert_eq!((chaos(), desk.json("-j j ask")["state"]["chaos"].clone()), (json!(6), json!("6")));
    desk.text("-j j journal undo");
    assert_eq!(desk.json("-j j journal undo")["action"], "end-scene");
    assert_eq!(chaos(), 5);
    desk.text("-j j journal scene Dusk");
    let story = desk.text("-j j journal export --from-scene 2");
    assert!(story.contains("Dusk") && !story.contains("Dawn"), "{story}");
    desk.refuses("-j j journal end-scene --chaos 7", 2, "+1 or -1");
    desk.refuses("-j j journal scene Noon --seed 1", 2, "--test");
}

#[test]
fn the_log_can_be_searched_and_narrowed() {
    let desk = campaign(&[]);
    for action in ["note Un café noir", "note The rope is cut", "keep 2"] {
        desk.text(&format!("-j j journal {action}"));
    }
    assert_eq!(desk.text("-j j journal search CAFE"), "#1 Note\n    Un café noir\n");
    assert_eq!(desk.text("-j j journal log --kept"), desk.text("-j j journal log -n 1"));
    desk.text("-j j journal unkeep 2");
    assert_eq!(desk.json("-j j journal log --kept"), json!([]));
}

#[test]
fn lists_feed_links_until_their_entries_are_removed() {
    let desk = campaign(&[("meet.yaml", "table: meet\nentries: [{ text: A face, links: [Rivals] }]")]);
    let met = || desk.json("-j j roll meet.yaml")["results"][0]["links"][0]["entries"][0]["text"].clone();
    for action in ["new-list Rivals", "add rivals Odo the Mule"] {
        desk.text(&format!("-j j journal {action}"));
    }
    assert_eq!(met(), "Odo the Mule");
    desk.text("-j j journal remove Rivals Odo the Mule");
    assert_eq!(met(), "Choose");
    desk.text("-j j journal delete-list Rivals");
    assert!(met().is_null());
}

#[test]
fn an_attached_folder_and_its_reading_options_are_remembered() {
    let desk = campaign(&[
        ROAD,
        ("book/foes.txt", "2d1 goblins\n2d1 goblins\n"),
        ("twin/a.yaml", "lists: { keys: [a] }"),
    ]);
    desk.text("-j j journal attach book --auto-dice");
    assert!(desk.text("-j j roll foes").ends_with("2d1 (2) goblins\n"));
    desk.text("-j j journal attach twin");
    desk.refuses("-j j roll keys", 1, "ambiguous-name");
    desk.text("-j j journal detach book");
    desk.refuses("-j j roll foes", 1, "unknown-target");
}

#[test]
fn what_was_undone_is_listed_and_redone_after_later_actions() {
    let desk = campaign(&[]);
    for action in ["note The first", "add Threads The bell", "undo --action 1", "note The second"] {
        desk.text(&format!("-j j journal {action}"));
    }
    assert_eq!(desk.text("-j j journal history --undone"), "1. undone: noted \"The first\"\n    The first\n");
    assert_eq!(desk.text("-j j journal redo"), "redone: noted \"The first\"\n");
    desk.text("-j j journal edit-note 1 The very first");
    desk.text("-j j journal delete-note 2");
    assert_eq!(desk.text("-j j journal log"), "#1 Note\n    The very first\n");
    desk.refuses("-j j journal show 2", 1, "journal history");
    desk.refuses("-j j journal redo", 1, "nothing to redo");
}

#[test]
fn a_damaged_journal_gives_no_part_of_an_export() {
    let desk = campaign(&[]);
    desk.text("-j j roll 2d6 -n 300");
    let mut bytes = fs::read(desk.path("j")).unwrap();
    let end = bytes.len();
    bytes[end - 8192..].fill(0);
    fs::write(desk.path("j"), bytes).unwrap();
    for arguments in ["export", "export --format json", "export -o all.json", "log"] {
        let ran = Ran::of(&mut desk.command(&format!("-j j journal {arguments}")));
        assert!(
            ran.stdout.is_empty() && ran.stderr.contains("journal-damaged"),
            "{arguments}: {}",
            ran.stderr
        );
    }
    assert!(!desk.path("all.json").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_backup_holds_the_named_journal_and_tables_and_a_restore_overwrites_nothing_unasked() {
    let (home, away) = (campaign(&[("tables/sky.txt", "rain"), ("loose/inn.txt", "ale")]), Desk::with(&[]));
    let run = |desk: &Desk, arguments: &str| {
        let mut command = desk.command(arguments);
        Ran::of(command.env("XDG_DATA_HOME", desk.path("data")).env("SORTES_TABLES", desk.path("tables")))
    };
    home.text("-j j journal note From home");
    home.text("-j j journal attach loose");
    let file = away.path("all.zip").display().to_string();
    assert!(
        run(&home, "-j j backup -o all.zip")
            .stderr
            .contains("loose, which is attached to \"j\", is not in the backup")
    );
    assert!(run(&home, "backup -o all.zip").stderr.contains("--force"));
    assert_eq!(run(&home, "backup -o tables/all.zip").status, Some(2));
    assert_eq!(run(&home, &format!("-j j -t loose backup -o {file}")).stderr, "");

    away.write("tables/loose/inn.txt", "mine");
    assert!(run(&away, "restore all.zip").stdout.contains("kept yours, which differs: loose/inn.txt"));
    assert_eq!(away.read("tables/loose/inn.txt"), "mine");
    assert_eq!(away.text("-j data/sortes/campaigns/j.sortes journal log"), "#1 Note\n    From home\n");
    run(&away, "restore all.zip --force");
    assert_eq!(away.read("tables/loose/inn.txt"), "ale");
}
