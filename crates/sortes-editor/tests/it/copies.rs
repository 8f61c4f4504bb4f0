//! The edited copies of other tools' files and of built-in ones, and what the last release stored.

use serde_json::{Value, from_value, json};
use sortes::{Code, Draw};

use super::{Folder, codes};

const BEASTS: &str = "d4,Beast\n1-4,Wolf\n";

fn edit_beasts(folder: &Folder, text: &str) {
    folder.edit("beasts", |beasts| beasts["entries"][0]["text"] = json!(text)).unwrap();
}

fn draw(folder: &Folder, name: &str) -> Result<sortes::Drawn, sortes::Error> {
    folder.library.load().unwrap().catalog().draw(name, &Draw::new().seed("1"))
}

/// Has the copy of `beasts.csv` kept, or deleted.
fn choose(folder: &Folder, keeps_copy: bool) {
    let opened = folder.act(|editor| editor.open("beasts")).unwrap();
    assert_eq!(opened["changed_original"], folder.file("beasts.csv"));
    let [file, version] = ["file", "version"].map(|key| opened[key].as_str().unwrap());
    if keeps_copy {
        folder.act(|editor| editor.keep_copy(file, version)).unwrap();
    } else {
        folder.act(|editor| editor.delete_file(file, version)).unwrap();
    }
}

#[test]
fn a_changed_original_stops_rolls_until_the_user_chooses() {
    let others = "tables:\n  road: [{ text: Dust, links: [beasts] }]\n  sky: [Rain]\n";
    for folder in Folder::on_each_storage(&[("beasts.csv", BEASTS), ("others.yaml", others)]) {
        edit_beasts(&folder, "Lynx");
        // Neither a later time nor other line ends are a change.
        folder.write("beasts.csv", &BEASTS.replace('\n', "\r\n"));
        assert!(folder.roll("road").contains("Lynx"));

        folder.write("beasts.csv", &BEASTS.replace("Wolf", "Boar"));
        edit_beasts(&folder, "Stoat");
        for name in ["beasts", "road"] {
            assert_eq!(codes(draw(&folder, name)), ["original-changed"]);
        }
        assert_eq!(draw(&folder, "beasts").unwrap_err().problems()[0].severity(), sortes::Severity::Error);
        assert!(folder.roll("sky").contains("Rain"));
        choose(&folder, true);
        assert!(folder.roll("road").contains("Stoat"));

        folder.write("beasts.csv", &BEASTS.replace("Wolf", "Hart"));
        choose(&folder, false);
        assert!(folder.roll("road").contains("Hart"));
    }
}

#[test]
fn a_deleted_table_does_not_come_back_from_its_original() {
    for folder in Folder::on_each_storage(&[("beasts.csv", BEASTS)]) {
        edit_beasts(&folder, "Lynx");
        let copy = folder.read("beasts.csv.yaml");
        folder.delete("beasts").unwrap();
        assert!(folder.names().is_empty());
        folder.act(|editor| editor.restore(1)).unwrap();
        assert_eq!([folder.read("beasts.csv"), folder.read("beasts.csv.yaml")], [BEASTS, &copy]);
        assert!(folder.roll("beasts").contains("Lynx"));
    }
}

#[test]
fn the_tables_of_a_note_are_deleted_one_by_one_and_restored() {
    let note =
        "## Elm\n\n| d2 | A |\n|--|--|\n| 1-2 | Leaf |\n\n## Oak\n\n| d2 | B |\n|--|--|\n| 1-2 | Bark |\n";
    let folder = Folder::in_memory(&[("trees.md", note)]);
    folder.delete("elm").unwrap();
    folder.delete("oak").unwrap();
    assert!(folder.names().is_empty());
    for id in [2, 1] {
        folder.act(|editor| editor.restore(id)).unwrap();
    }
    assert!(folder.roll("elm").contains("Leaf") && folder.roll("oak").contains("Bark"));
}

/// A table folder in which release 0.1 has edited `beasts.csv`, and deleted `road` and `fish`.
fn released() -> Folder {
    macro_rules! fixture {
        ($name:literal) => {
            include_str!(concat!("../fixtures/release-0.1/", $name))
        };
    }
    Folder::in_memory(&[
        ("beasts.csv", fixture!("beasts.csv")),
        ("beasts.csv.yaml", fixture!("beasts.csv.yaml")),
        ("two.yaml", fixture!("two.yaml")),
        (".trash/1.json", fixture!("trash/1.json")),
        (".trash/1.file", fixture!("trash/1.file")),
        (".trash/2.json", fixture!("trash/2.json")),
        (".trash/2.file", fixture!("trash/2.file")),
    ])
}

#[test]
fn the_trash_of_release_0_1_is_restored() {
    let folder = released();
    for id in [1, 2] {
        folder.act(|editor| editor.restore(id)).unwrap();
    }
    assert_eq!(folder.read("two.yaml"), include_str!("../fixtures/release-0.1/trash/1.file"));
    assert_eq!(folder.names(), ["beasts", "fish", "road", "sky"]);

    let folder = released();
    folder.edit("sky", |sky| sky["name"] = json!("air")).unwrap();
    folder.act(|editor| editor.restore(1)).unwrap();
    assert!(folder.roll("road").contains("Rain"));
}

#[test]
fn a_copy_of_release_0_1_is_rolled_and_tells_when_its_original_is_newer() {
    let folder = released();
    let told = || {
        let drawn = draw(&folder, "beasts").unwrap();
        assert!(["Lynx", "Bear"].iter().any(|beast| drawn.to_string().contains(beast)));
        Vec::from_iter(drawn.summary().problems().iter().map(sortes::Diagnostic::code))
    };
    assert!(told().is_empty());
    folder.write("beasts.csv", BEASTS);
    assert_eq!(told(), [Code::CopyIsOlder]);
    edit_beasts(&folder, "Lynx");
    folder.edit("beasts", |beasts| beasts["title"] = json!("Beasts")).unwrap();
    assert_eq!(codes(draw(&folder, "beasts")), ["original-changed"]);
    choose(&folder, true);
    assert!(told().is_empty());
}

fn copy(folder: &Folder, body: Value) -> String {
    let copied = folder.act(|editor| editor.copy_builtin(&from_value(body).unwrap())).unwrap();
    folder.open(copied["name"].as_str().unwrap())["table"]["entries"][0]["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_copy_under_a_new_name_holds_the_unsaved_changes() {
    let folder = Folder::with_builtin();
    let opened = folder.act(|editor| editor.open("table.event")).unwrap();
    let mut table = opened["table"].clone();
    table["entries"][0]["text"] = json!("A bell tolls");
    assert_eq!(
        copy(&folder, json!({"name": "table.event", "new_name": "bell", "table": table})),
        "A bell tolls"
    );
    let text = "table: table.event\nentries: [A horn sounds]\n";
    assert_eq!(
        copy(&folder, json!({"name": "table.event", "new_name": "horn", "text": text})),
        "A horn sounds"
    );
}

#[test]
fn a_builtin_list_is_adapted_beside_a_file_that_replaces_its_neighbour() {
    let folder = Folder::with_builtin();
    let tables = folder.library.load().unwrap();
    let is_of_shop = |item: &sortes::Item<'_>| {
        item.name().starts_with("table.shop.") && item.kind() == sortes::ItemKind::List
    };
    let lists: Vec<_> = tables.catalog().items().filter(is_of_shop).collect();
    let sortes::Definition::List(first) = lists[0].definition() else { unreachable!() };
    let mut own = sortes::definition::Document::default();
    own.lists.push(first.clone());
    let own = sortes_formats::Conversion::new(sortes_formats::Format::Sortes).write(&[own]).unwrap();
    folder.write("mine.yaml", own.files()[0].text());
    folder.edit(lists[1].name(), |list| list["title"] = json!("Mine")).unwrap();
    assert_eq!(folder.act(|editor| editor.open(lists[0].name())).unwrap()["file"], folder.file("mine.yaml"));
}
