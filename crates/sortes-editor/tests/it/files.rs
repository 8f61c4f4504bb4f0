//! Conflicts, copies, the trash, and the edge of the table folders.

use std::fs;

use serde_json::{from_value, json};

use super::{Folder, codes};

const TWO: &str = "tables:\n  road:\n    - Dust # dry\n  sky: [Rain] # wet\n";

#[test]
fn a_change_on_disk_is_never_overwritten() {
    for folder in Folder::on_each_storage(&[("two.yaml", TWO)]) {
        let mut edit = folder.open("road");
        edit["table"]["title"] = json!("Mine");
        let source = json!({"file": folder.file("two.yaml"), "version": edit["version"], "text": TWO});
        let theirs = TWO.replace("Dust", "Mud");
        folder.write("two.yaml", &theirs);
        assert_eq!(codes(folder.save(edit.clone())), ["conflict"]);
        assert_eq!(
            codes(folder.act(|editor| editor.save_source(&from_value(source).unwrap()))),
            ["conflict"]
        );
        assert_eq!(
            codes(folder.act(|editor| editor.delete("road", edit["version"].as_str().unwrap()))),
            ["conflict"]
        );
        assert_eq!(folder.read("two.yaml"), theirs);
        folder.library.workspace().remove(folder.path("two.yaml")).unwrap();
        assert_eq!(codes(folder.save(edit)), ["conflict"]);
    }
}

#[test]
fn a_foreign_file_is_copied_and_every_link_reaches_the_copy() {
    let note = "## Beasts\n\n| d2 | Beast |\n|--|--|\n| 1-2 | Wolf |\n\n## Lair\n\n| d2 | Lair | Roll on |\n|--|--|--|\n| 1-2 | Cave | Beasts |\n";
    for folder in Folder::on_each_storage(&[
        ("wild.md", note),
        ("road.yaml", "table: road\nlinks: [Beasts]\nentries: [Dust]"),
    ]) {
        let names = folder.names();
        folder.edit("beasts", |beasts| beasts["entries"][0]["text"] = json!("Lynx")).unwrap();
        assert_eq!((folder.read("wild.md"), folder.names()), (note.into(), names));
        assert!(folder.roll("road").contains("Lynx") && folder.roll("lair").contains("Lynx"));

        let (copy, version) = (folder.file("wild.md.yaml"), folder.open("beasts")["version"].clone());
        folder.act(|editor| editor.delete_file(&copy, version.as_str().unwrap())).unwrap();
        assert!(folder.roll("road").contains("Wolf"));
        folder.act(|editor| editor.restore(1)).unwrap();
        assert!(folder.roll("road").contains("Lynx"));
    }
}

#[test]
fn a_builtin_table_is_adapted_in_place_or_copied() {
    let folder = Folder::with_builtin();
    let copy = from_value(json!({"name": "table.event", "new_name": "omen"})).unwrap();
    let copied = folder.act(|editor| editor.copy_builtin(&copy)).unwrap();
    assert_eq!(folder.open(copied["name"].as_str().unwrap())["table"]["is_event_focus"], true);
    assert_eq!(codes(folder.delete("table.event")), ["builtin"]);
    folder.edit("table.event", |event| event["entries"][0]["text"] = json!("A bell tolls")).unwrap();
    assert_eq!(folder.open("table.event")["table"]["entries"][0]["text"], "A bell tolls");
    assert_eq!(
        folder.read("event.yaml").lines().next(),
        folder.read("omen.yaml").replace("omen", "table.event").lines().next()
    );
}

#[test]
fn a_list_is_saved_as_a_new_table_with_its_fields() {
    let list = "list: arms\nentries: [{ text: '{{ axe }}', price: 3 }]";
    for folder in Folder::on_each_storage(&[("arms.yaml", list)]) {
        let mut edit = folder.open("arms");
        (edit["as_new"], edit["table"]["title"]) = (json!(true), json!("Arms"));
        assert_eq!(folder.save(edit).unwrap()["name"], "arms-2");
        assert!(
            folder.roll("arms-2").contains("{{ axe }}") && folder.read("arms-2.yaml").contains("price: 3")
        );
        assert_eq!(folder.read("arms.yaml"), list);
    }
}

#[test]
fn a_deleted_table_comes_back_as_it_was() {
    for folder in Folder::on_each_storage(&[("two.yaml", TWO), ("beasts.txt", "Wolf\nBoar\n")]) {
        for name in ["road", "sky", "beasts"] {
            folder.delete(name).unwrap();
        }
        assert!(folder.names().is_empty());
        assert_eq!(folder.act(|editor| editor.deleted()).unwrap()[1]["names"], json!(["sky"]));
        for id in [3, 2, 1] {
            folder.act(|editor| editor.restore(id)).unwrap();
        }
        assert_eq!((folder.read("two.yaml"), folder.read("beasts.txt")), (TWO.into(), "Wolf\nBoar\n".into()));
        assert_eq!(codes(folder.act(|editor| editor.restore(1))), ["unknown-deletion"]);
    }
}

#[test]
fn a_restore_undoes_no_later_edit() {
    for folder in Folder::on_each_storage(&[("two.yaml", TWO)]) {
        folder.delete("road").unwrap();
        folder.edit("sky", |sky| sky["name"] = json!("road")).unwrap();
        assert_eq!(codes(folder.act(|editor| editor.restore(1))), ["name-taken"]);
        folder.edit("road", |sky| sky["name"] = json!("weather")).unwrap();
        folder.act(|editor| editor.restore(1)).unwrap();
        assert_eq!(folder.read("road.yaml"), "tables:\n  road:\n    - Dust # dry\n");
        assert_eq!(folder.read("two.yaml"), "tables:\n  weather: [Rain] # wet\n");
    }
}

#[test]
fn no_change_may_break_another_file() {
    for folder in Folder::on_each_storage(&[
        ("two.yaml", TWO),
        ("day.yaml", "generator: day\ntemplates: \"{{ pick('sky') }}\""),
    ]) {
        let refusal = folder.delete("sky").unwrap_err();
        assert_eq!(refusal.problems()[1].file(), Some(&*folder.file("day.yaml")));
        assert_eq!(
            (folder.read("two.yaml"), folder.act(|editor| editor.deleted()).unwrap()),
            (TWO.into(), json!([]))
        );
    }
}

#[test]
fn a_file_that_was_left_out_is_mended_in_the_source_view() {
    for folder in Folder::on_each_storage(&[("day.yaml", "generator: day\ntemplates: {{ 1 + 1 }}\n")]) {
        let opened = folder.act(|editor| editor.open_source(&folder.file("day.yaml"), None)).unwrap();
        let edit = |text: &str| {
            from_value(json!({"file": opened["file"], "version": opened["version"], "text": text})).unwrap()
        };
        let (faulty, sound) = (
            edit("generator: day\ntemplates: \"{{ 1 + }}\""),
            edit("generator: day\ntemplates: \"{{ 1 + 1 }} suns\""),
        );
        assert_eq!(folder.act(|editor| editor.review_source(&faulty)).unwrap()["problems"][0]["line"], 2);
        assert_eq!(codes(folder.act(|editor| editor.save_source(&faulty)))[0], "not-saved");
        folder.act(|editor| editor.save_source(&sound)).unwrap();
        assert_eq!(folder.roll("day"), "2 suns");
    }
}

#[test]
fn no_file_outside_the_folders_is_opened_or_written() {
    let folder = Folder::on_disk(&[
        ("two.yaml", TWO),
        ("../far.yaml", "table: far\nlinks: [sky]\nentries: [x]"),
        (".notes.yaml", "a: b"),
    ]);
    let far = folder.home.join("far.yaml");
    let before = fs::read(&far).unwrap();
    for file in [
        far.to_string_lossy().into_owned(),
        folder.file("../far.yaml"),
        folder.file(".notes.yaml"),
        folder.file("new.yaml"),
    ] {
        let edit = from_value(json!({"file": file, "version": "", "text": TWO})).unwrap();
        assert_eq!(codes(folder.act(|editor| editor.open_source(&file, None))), ["unknown-file"]);
        assert_eq!(codes(folder.act(|editor| editor.save_source(&edit))), ["unknown-file"]);
        assert_eq!(codes(folder.act(|editor| editor.delete_file(&file, ""))), ["unknown-file"]);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&far, folder.path("link.yaml")).unwrap();
        assert_eq!(codes(folder.edit("far", |far| far["title"] = json!("Far"))), ["outside-folders"]);
        assert_eq!(codes(folder.delete("far")), ["outside-folders"]);
        assert_eq!(
            codes(folder.act(|editor| editor.open_source(&folder.file("link.yaml"), None))),
            ["unknown-file"]
        );
        assert_eq!(
            folder.edit("sky", |sky| sky["name"] = json!("air")).unwrap()["not_updated"],
            json!([folder.file("link.yaml")])
        );
        std::os::unix::fs::symlink(&folder.home, folder.path(".trash")).unwrap();
        assert_eq!(codes(folder.delete("road")), ["outside-folders"]);
    }
    assert_eq!(fs::read(&far).unwrap(), before);
}
