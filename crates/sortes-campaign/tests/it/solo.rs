//! Rolled lists, odds as a percentage, counters, and the story's file.

use std::fs;

use serde_json::json;
use sortes_campaign::{Ask, Journal, Library, NewScene, Play, Roll, Tick};

use crate::{Desk, code, first_entry, make_read_only};

#[test]
fn a_list_is_rolled_by_its_name_with_its_odds_and_replays() {
    let desk = Desk::new();
    assert_eq!(desk.roll(&Roll::new("Characters")).unwrap().text(), "Characters: Choose");
    desk.journal.replace_list("Characters", ["Mara", "Odo", "Mara"].map(String::from).into(), None).unwrap();
    let played = desk.roll(&Roll::new("characters").count(3).unique(true)).unwrap();
    assert_eq!((played.results().len(), played.report().draw.name), (2, "Characters".to_owned()));

    let tables = desk.tables();
    let (target, draw) = desk.play(&tables).prepare(&Roll::new("Characters")).unwrap();
    let odds = tables.catalog().odds(&target, &draw, &sortes::OddsOptions::new()).unwrap();
    let chances: Vec<_> =
        odds.outcomes().iter().map(|outcome| format!("{} {}", outcome.text(), outcome.chance())).collect();
    assert_eq!(chances, ["Mara 2/3", "Odo 1/3"]);
    desk.journal.remove("Characters", "Odo").unwrap();
    assert!(desk.play(&tables).replay(2).unwrap().is_same());
    assert_eq!(code(Library::new().load().unwrap().find("Characters")), "no-journal");
}

#[test]
fn a_table_of_the_users_keeps_its_name_and_a_list_comes_before_a_built_in_one() {
    let desk = Desk::new();
    for list in ["Omens", "Shop"] {
        desk.journal.new_list(list).unwrap();
        desk.journal.add(list, "Listed").unwrap();
    }
    let tables = desk.library().load().unwrap();
    let name = |typed| desk.play(&tables).roll(&Roll::new(typed)).map(|played| played.report().draw.name);
    let names = ["omens", "journal:omens", "shop", "table.shop"].map(|typed| name(typed).unwrap());
    assert_eq!(names, ["omens", "journal:Omens", "Shop", "table.shop"]);
    assert_eq!(code(name("journal:Debts")), "unknown-adventure-list");
}

#[test]
fn a_percentage_is_the_chance_of_yes_at_chaos_5() {
    for (language, answers) in [("en", ["Yes", "No", "Yes"]), ("fr", ["Oui", "Non", "Oui"])] {
        let tables = Library::new().language(language).load_for_oracle(None).unwrap();
        let play = Play::new(&tables, None);
        let answer = |(chaos, roll)| {
            play.ask(&Ask::new().odds("75").chaos(chaos).rolled(roll)).unwrap().results()[0].to_json()["answer"].take()
        };
        assert_eq!([(5, 75), (5, 76), (6, 80)].map(answer), answers);
        for odds in ["0", "100", "7.5", "sure"] {
            assert_eq!(code(play.ask(&Ask::new().odds(odds))), "bad-state", "{odds}");
        }
    }
}

#[test]
fn counters_and_clocks_are_read_by_templates_replayed_and_exported() {
    let desk = Desk::new();
    let journal = &desk.journal;
    desk.write(
        "tables/camp.yaml",
        "generator: camp\ntemplates: \"{{ counter('supplies') - 1 }} left, doom {{ counter('Doom', 0) }}\"",
    );
    assert_eq!(code(desk.roll(&Roll::new("camp"))), "unknown-counter");
    assert_eq!(code(journal.count("Supplies", Tick::By(1), None)), "unknown-counter");
    journal.count("Supplies", Tick::To(5), None).unwrap();
    assert_eq!(desk.roll(&Roll::new("camp")).unwrap().text(), "4 left, doom 0");

    journal.count("supplies", Tick::By(-7), None).unwrap();
    journal.count("Doom", Tick::Keep, Some(4)).unwrap();
    assert_eq!(journal.count("doom", Tick::By(9), None).unwrap().to_string(), "set Doom to 4/4 (full)");
    for (tick, segments) in [(Tick::To(5), None), (Tick::Keep, Some(0))] {
        assert_eq!(code(journal.count("Doom", tick, segments)), "bad-counter");
    }
    assert_eq!(code(journal.count("Supplies", Tick::By(i64::MAX), None)), "bad-counter");
    assert_eq!(desk.roll(&Roll::new("camp")).unwrap().text(), "-3 left, doom 4");

    journal.delete_counter("doom").unwrap();
    journal.undo(None).unwrap();
    let copy = Desk::new();
    copy.journal.import(journal.export_json().unwrap()).unwrap();
    let counters = json!([{"name": "Doom", "value": 4, "segments": 4}, {"name": "Supplies", "value": -2, "segments": null}]);
    assert_eq!(copy.overview()["counters"], counters);
    assert!(copy.play(&desk.tables()).replay(1).unwrap().is_same());
    assert!(
        journal
            .export_markdown("en", None)
            .unwrap()
            .ends_with("## Counters\n\n- Doom: 4/4\n- Supplies: -2\n")
    );
}

#[test]
fn a_campaign_has_one_tone_for_all_the_built_in_generators() {
    let desk = Desk::new();
    let toned = |name| {
        format!(
            "  {name}: {{state: {{tone: {{start: any, choices: [any, grim, wry]}}}}, templates: '{{{{ state.tone }}}}'}}\n"
        )
    };
    desk.write(
        "tables/toned.yaml",
        &format!("generators:\n{}", ["table.a", "table.b", "own"].map(toned).concat()),
    );
    let tones =
        || ["table.a", "table.b", "own"].map(|name| desk.roll(&Roll::new(name)).unwrap().text().to_owned());
    desk.play(&desk.tables()).set("tone", "grim").unwrap();
    assert_eq!(tones(), ["grim", "grim", "any"]);
    desk.roll(&Roll::new("table.a").state("tone", "wry")).unwrap();
    assert_eq!(tones(), ["wry", "wry", "any"]);
    assert!(desk.play(&desk.tables()).replay(1).unwrap().is_same());
}

fn story_of(desk: &Desk) -> String {
    format!(
        "<!-- sortes:story -->\n\n{}\n<!-- /sortes:story -->\n",
        desk.journal.export_markdown("en", None).unwrap()
    )
}

#[test]
fn the_file_follows_every_action_and_keeps_what_its_user_writes() {
    let desk = Desk::new();
    let (journal, file) = (&desk.journal, desk.write("vault/Story.md", "---\ntags: [solo]\n---\nMy intro"));
    let read = || fs::read_to_string(&file).unwrap();
    let edit = |old: &str, new: &str| fs::write(&file, read().replacen(old, new, 1)).unwrap();
    journal.sync(&file, "en").unwrap();
    journal.add("Characters", "Mara").unwrap();
    desk.play(&desk.tables()).scene(&NewScene::new("Ford")).unwrap();
    journal.note("Met [[Brother Odo]] at the gate.").unwrap();
    desk.roll(&Roll::new("day")).unwrap();
    assert_eq!(read(), format!("---\ntags: [solo]\n---\nMy intro\n\n{}", story_of(&desk)));

    edit("at the gate.", "at the old gate, in tears.");
    edit("Day 1, clear\n", "Day 1, clear\n\nI think he lies.\n- twice\n");
    edit("<!-- /sortes:story -->\n", "<!-- /sortes:story -->\n\n## Mine\n**day:** Day 1, clear\n");
    desk.roll(&Roll::new("day")).unwrap();
    journal.add("Characters", "Odo").unwrap();
    let expected = |rolls: &str| {
        format!(
            "---\ntags: [solo]\n---\nMy intro\n\n<!-- sortes:story -->\n\n# Journal\n\n## Scene 1: Ford\n\n\
             Met [[Brother Odo]] at the old gate, in tears.\n\n{rolls}\n\n## Adventure lists\n\n### Characters\n\n- Mara\n- Odo\n\n\
             <!-- /sortes:story -->\n\n## Mine\n**day:** Day 1, clear\n"
        )
    };
    assert_eq!(
        read(),
        expected("**day:** Day 1, clear\n\nI think he lies.\n- twice\n\n**day:** Day 2, clear")
    );

    for action in [5, 4] {
        journal.undo(Some(action)).unwrap();
    }
    journal.delete_note(2, None).unwrap();
    assert_eq!(read(), expected("I think he lies.\n- twice"));
}

#[test]
fn no_line_of_the_users_is_lost_and_no_entry_is_missing_whatever_is_done_to_the_file() {
    let desk = Desk::new();
    let file = desk.path("Story.md");
    desk.journal.sync(&file, "en").unwrap();
    let mut state = 7_u64;
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % count
    };
    let mut own = Vec::new();
    for turn in 0..60 {
        let mut lines: Vec<String> = fs::read_to_string(&file).unwrap().lines().map(str::to_owned).collect();
        let place = below(lines.len());
        match below(4) {
            0 if !lines[place].contains('‹') => drop(lines.remove(place)),
            1 => lines[place].push_str(&format!(" ‹{turn}›")),
            _ => lines.insert(place, format!("Thought ‹{turn}›")),
        }
        own.extend(lines.iter().any(|line| line.contains(&format!("‹{turn}›"))).then_some(turn));
        fs::write(&file, lines.join(if turn % 2 == 0 { "\n" } else { "\r\n" })).unwrap();
        if below(4) > 0 || desk.journal.undo(None).is_err() {
            desk.journal.note(&format!("Entry {turn}.\nRain")).unwrap();
        }
        let text = fs::read_to_string(&file).unwrap();
        assert!(own.iter().all(|turn| text.matches(&format!("‹{turn}›")).count() == 1), "{text}");
        let notes = desk.journal.log(&sortes_campaign::LogQuery::new()).unwrap();
        assert!(
            notes.iter().all(|note| text.matches(note.text().lines().next().unwrap()).count() == 1),
            "{text}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_written_loses_no_roll_and_catches_up() {
    let desk = Desk::new();
    let file = desk.path("vault/Story.md");
    assert_eq!(code(desk.journal.sync(desk.path("profile.sh"), "en")), "sync-failed");
    desk.journal.sync(&file, "en").unwrap();
    make_read_only(&file);
    desk.roll(&Roll::new("day")).unwrap();
    assert!(desk.journal.sync_problem().unwrap().unwrap().message().contains("read-only"));
    fs::remove_dir_all(desk.path("vault")).unwrap();
    desk.roll(&Roll::new("day")).unwrap();
    assert_eq!(desk.overview()["sync"]["problem"]["code"], "sync-failed");
    assert!(!desk.path("vault").exists());

    fs::create_dir(desk.path("vault")).unwrap();
    desk.roll(&Roll::new("day")).unwrap();
    assert_eq!(
        (fs::read_to_string(&file).unwrap(), desk.journal.sync_problem().unwrap()),
        (story_of(&desk), None)
    );

    fs::copy(desk.journal.path(), desk.path("copy.sortes")).unwrap();
    let copy = Journal::open(desk.path("copy.sortes")).unwrap();
    copy.note("Only in the copy").unwrap();
    assert!(copy.sync_problem().unwrap().is_some() && !copy.export_json().unwrap().contains("Story.md"));
    desk.journal.stop_sync().unwrap();
    desk.journal.note("Later").unwrap();
    assert!(!fs::read_to_string(&file).unwrap().contains(['O', 'L']));
    desk.journal.sync(&file, "en").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), story_of(&desk));
}

#[test]
fn a_story_among_the_tables_is_not_read_as_tables() {
    let desk = Desk::new();
    let file =
        desk.write("tables/Story.md", "## Loot\n\n| d2 | Loot |\n|---|---|\n| 1 | Tin |\n| 2 | Tin |\n");
    let other = desk.path("tables/Alone.md");
    let names = || desk.tables().catalog().items().map(|item| item.name().to_owned()).collect::<Vec<_>>();
    let before = names();
    desk.journal.replace_list("Characters", ["Mara", "Odo", "Bram"].map(String::from).into(), None).unwrap();
    desk.journal.note("## Omens\n\nd3\n1. Crow\n2. Comet\n3. Wolf").unwrap();
    for file in [file.into(), other] {
        desk.journal.sync(file, "en").unwrap();
    }
    assert_eq!((names(), desk.tables().warnings().count()), (before, 0));
    assert_eq!(first_entry(&desk.roll(&Roll::new("Loot")).unwrap().results()[0]), "Tin");
}
