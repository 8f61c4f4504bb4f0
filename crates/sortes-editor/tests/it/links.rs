//! What is ticked is what is rolled, and no change takes a link from its table.

use serde_json::{Value, from_value, json};
use sortes::{AdventureList, Draw};
use sortes_campaign::Journal;
use sortes_editor::Editor;

use super::{Folder, codes};

const NOTE: &str = "## Rumour\n\n| d2 | Result |\n|--|--|\n| 1-2 | FIRST |\n\n## Inn\n\n| d2 | Result |\n|--|--|\n| 1-2 | Ale |\n";

/// The link that the picker makes for a table.
fn tick(folder: &Folder, name: &str) -> Value {
    let opened = folder.act(|editor| editor.open(name)).unwrap();
    json!({"to": name, "ticked": true, "reaches": {"name": name, "kind": opened["kind"], "file": opened["file"]}})
}

fn link_first_entry(folder: &Folder, name: &str, link: Value) -> Value {
    folder.edit(name, |table| table["entries"][0]["links"] = json!([link])).unwrap();
    folder.open(name)["table"]["entries"][0]["links"][0].clone()
}

#[test]
fn a_tick_in_a_note_imported_twice_reaches_the_ticked_twin() {
    let folder = Folder::in_memory(&[]);
    folder.import(json!({"file_name": "town.md"}), NOTE).unwrap();
    let again = folder.import(json!({"file_name": "town.md"}), &NOTE.replace("FIRST", "SECOND")).unwrap();
    assert_eq!(again["names"], json!(["town.rumour", "town.inn"]));
    for (target, text) in [("rumour", "FIRST"), ("town.rumour", "SECOND")] {
        for inn in ["inn", "town.inn"] {
            let link = link_first_entry(&folder, inn, tick(&folder, target));
            assert_eq!(link["reaches"]["name"], target);
            assert!(folder.roll(inn).contains(text), "{inn} to {target}");
        }
    }
}

#[test]
fn a_tick_reaches_a_generator_that_shares_its_name_with_a_table() {
    let text = "tables: {sky: [Rain], road: [Dust]}\ngenerators: {sky: Stars}\n";
    let folder = Folder::in_memory(&[("a.yaml", text)]);
    let mut link = tick(&folder, "sky");
    link["reaches"]["kind"] = json!("generator");
    link_first_entry(&folder, "road", link);
    assert!(folder.roll("road").contains("Stars"));
}

#[test]
fn a_new_table_does_not_take_its_own_tick_or_the_links_of_others() {
    let folder = Folder::in_memory(&[
        ("far/wild.yaml", "table: wild\ntitle: Beasts\nentries: [Wolf]\n"),
        ("road.yaml", "table: road\nlinks: [Beasts]\nentries: [Dust]\n"),
    ]);
    let entries = json!([{"text": "Hens", "links": [tick(&folder, "wild")]}]);
    let saved = folder.save(json!({"table": {"title": "Beasts", "entries": entries}})).unwrap();
    assert_eq!(saved["updated"], json!([folder.file("road.yaml")]));
    assert!(folder.roll("beasts").contains("Wolf"));
    assert!(!folder.roll("road").contains("Hens"));
}

#[test]
fn a_journal_list_and_a_table_of_one_name_can_each_be_ticked() {
    for list in ["rumours", "Rumours"] {
        let folder = Folder::in_memory(&[("a.yaml", "tables: {rumours: [TABLE], road: [Dust]}")]);
        let journal = Journal::create_in(&**folder.library.workspace(), "campaign.sortes").unwrap();
        journal.new_list(list).unwrap();
        let of_list = json!({"to": list, "ticked": true, "reaches": {"adventure_list": list}});
        for (link, text) in [(tick(&folder, "rumours"), "TABLE"), (of_list, "LIST")] {
            let mut edit = folder.open("road");
            edit["table"]["entries"][0]["links"] = json!([link]);
            folder.act(|editor| editor.journal(&journal).save(&from_value(edit).unwrap())).unwrap();

            let tables = folder.library.load().unwrap();
            let draw = Draw::new().seed("1").adventure_list(AdventureList::new(list, vec!["LIST".into()]));
            assert!(
                tables.catalog().draw("road", &draw).unwrap().to_string().contains(text),
                "{list}: {text}"
            );
            let opened = json!(Editor::new(&folder.library, &tables).journal(&journal).open("road").unwrap());
            let shown = &opened["table"]["entries"][0]["links"][0]["reaches"];
            assert_eq!(shown.get("adventure_list").is_some(), text == "LIST");
        }
    }
}

#[test]
fn a_tick_whose_table_has_gone_is_refused() {
    let folder =
        Folder::in_memory(&[("a.yaml", "tables: {sky: [Rain]}"), ("b.yaml", "tables: {road: [Dust]}")]);
    let link = tick(&folder, "sky");
    folder.delete("sky").unwrap();
    assert_eq!(codes(folder.edit("road", |road| road["links"] = json!([link]))), ["cannot-link"]);
}

#[test]
fn a_rename_onto_the_hidden_id_of_an_import_moves_no_link() {
    let folder = Folder::in_memory(&[("sky.yaml", "table: sky\nentries: [Rain]\n")]);
    folder.import(json!({"file_name": "beasts.txt", "title": "Wolves"}), "Wolf\nWolf").unwrap();
    folder.write(
        "road.yaml",
        "tables:\n  road: [{ text: Dust, links: [sky] }]\n  den: [{ text: Bones, links: [beasts] }]\n",
    );
    assert!(folder.roll("den").contains("Wolf"));
    folder.edit("sky", |sky| sky["name"] = json!("beasts")).unwrap();
    assert!(folder.roll("road").contains("Rain") && folder.roll("den").contains("Wolf"));
}

#[test]
fn a_new_title_takes_no_link_even_from_a_file_that_cannot_be_rewritten() {
    let folder = Folder::in_memory(&[
        ("far/wild.yaml", "table: wild\ntitle: Big game\nentries: [Wolf]\n"),
        ("sky.yaml", "table: sky\nentries: [Rain]\n"),
        ("road.yaml", "table: road\nlinks: [Big game]\nentries: [Dust]\n"),
        ("met.csv", "result,entryRollOn\nTracks,Big game\n"),
    ]);
    let retitle = || folder.edit("sky", |sky| sky["title"] = json!("Big game"));
    assert_eq!(codes(retitle()), ["not-saved", "link-would-move"]);
    folder.delete("met").unwrap();
    retitle().unwrap();
    assert!(folder.roll("road").contains("Wolf"));
}

#[test]
fn a_rename_follows_into_the_trash() {
    let road = "tables:\n  road: [{ text: \"{{ pick('sky') }}!\", links: [sky] }] # mine\n  lane: [Mud]\n";
    let own = "tables:\n  den: [{ text: Bones, links: [Sky] }]\n  roof: { title: Sky, entries: [Rock] }\n";
    let files = [
        ("sky.yaml", "table: sky\nentries: [Rain]\n"),
        ("road.yaml", road),
        ("den.yaml", own),
        ("met.csv", "result,entryRollOn\nTracks,sky\n"),
    ];
    for folder in Folder::on_each_storage(&files) {
        folder.delete("road").unwrap();
        folder.delete("met").unwrap();
        let version = folder.open("den")["version"].clone();
        folder.act(|editor| editor.delete_file(&folder.file("den.yaml"), version.as_str().unwrap())).unwrap();
        for (old, new) in [("sky", "air"), ("air", "heaven")] {
            folder.edit(old, |table| table["name"] = json!(new)).unwrap();
        }
        for id in 1..=3 {
            folder.act(|editor| editor.restore(id)).unwrap();
        }
        assert_eq!(folder.read("road.yaml"), road.replace("sky", "heaven"));
        assert_eq!(folder.read("den.yaml"), own);
        assert!(folder.roll("met").contains("Rain"));
    }
}

#[test]
fn a_deletion_tells_what_links_to_it() {
    let folder = Folder::in_memory(&[
        ("sky.yaml", "tables:\n  sky: [Rain]\n  roof: [{ text: Slate, links: [sky] }]\n"),
        ("met.csv", "result,entryRollOn\nTracks,sky\n"),
    ]);
    let names =
        |users: &Value| Vec::from_iter(users.as_array().unwrap().iter().map(|user| user["name"].clone()));
    let of_file = folder.act(|editor| Ok(editor.users_of_file(&folder.file("sky.yaml")))).unwrap();
    assert_eq!(names(&of_file), ["met"]);
    assert_eq!(names(&folder.delete("sky").unwrap()["used_by"]), ["met", "roof"]);
}

#[test]
fn a_name_cannot_be_defined_twice_in_the_source_view() {
    let folder = Folder::in_memory(&[("sky.yaml", "table: sky\nentries: [Rain]\n")]);
    let edit = from_value(json!({"text": "table: sky\nentries: [Fog]\n"})).unwrap();
    assert_eq!(codes(folder.act(|editor| editor.save_source(&edit))), ["not-saved", "duplicate-name"]);
}

#[test]
fn a_name_that_is_defined_twice_is_mended_by_renaming_one() {
    let text = "table: sky\nentries: [Rain]\n";
    let folder = Folder::in_memory(&[("sky.yaml", text), ("sky (copy).yaml", &text.replace("Rain", "Fog"))]);
    folder.edit("sky (copy).yaml#sky", |sky| sky["name"] = json!("mist")).unwrap();
    assert!(folder.roll("sky").contains("Rain") && folder.roll("mist").contains("Fog"));
}
