//! Imports and exports.

use serde_json::{from_value, json};
use sortes_editor::Import;

use super::Folder;

#[test]
fn a_paste_takes_its_heading_or_the_given_title_and_a_free_name() {
    for folder in Folder::on_each_storage(&[]) {
        let pasted = "Night Sounds\n\nd6 Result\n1-3 2d1 owls\n4–6 Room #3\n";
        let import = Import { auto_dice: true, ..Import::default() };
        let preview = folder.act(|editor| editor.preview(&import, pasted.as_bytes())).unwrap();
        assert_eq!(preview["tables"][0]["table"]["entries"][0]["text"], "2d1 ([2d1]) owls");
        assert!(folder.names().is_empty());
        for (title, text) in [("", pasted), ("", pasted), ("Pack", pasted), ("", "oak\nelm")] {
            folder.import(json!({"title": title}), text).unwrap();
        }
        assert_eq!(folder.names(), ["night-sounds-2", "night-sounds", "pack", "table"]);
    }
}

#[test]
fn a_dropped_document_keeps_its_comments_and_its_twin_gets_a_scope() {
    let text = "# Mine\ntables:\n  road: [{ text: Dust, links: [sky] }]\n  sky: [Rain]\n";
    for folder in Folder::on_each_storage(&[]) {
        let drop_file = |text: &str| folder.import(json!({"file_name": "../../trip.yaml"}), text).unwrap();
        drop_file(text);
        assert_eq!(folder.read("trip.yaml"), text);
        let twin = drop_file(&text.replace("Rain", "Snow"));
        assert_eq!(twin["names"], json!(["trip.road", "trip.sky"]));
        assert!(folder.roll("trip.road").contains("Snow") && folder.roll("road").contains("Rain"));
    }
}

#[test]
fn an_export_takes_the_linked_tables_along_and_tells_its_losses() {
    let road = "tables:\n  road: [{ text: Dust, links: [{ to: sky, chance: 50 }] }]\n  other: [Unused]";
    for folder in Folder::on_each_storage(&[("road.yaml", road), ("sky.txt", "Rain\nSleet\n")]) {
        let export = |with: &str| {
            let export = from_value(json!({"name": "road", "format": "foundry", "with": with})).unwrap();
            folder.act(|editor| editor.export(&export)).unwrap()
        };
        let holds =
            |with| ["Dust", "Sleet", "Unused"].map(|word| export(with)["files"].to_string().contains(word));
        assert_eq!(
            [holds("nothing"), holds("linked"), holds("file")],
            [[true, false, false], [true, true, false], [true; 3]]
        );
        assert_eq!(export("linked")["losses"][0]["severity"], "warning");
    }
}

#[test]
fn an_import_takes_no_link_from_the_table_of_its_name() {
    for folder in Folder::on_each_storage(&[(
        "road.yaml",
        "tables:\n  road: [{ text: Dust, links: [sky] }]\n  sky: [Rain]",
    )]) {
        for (file, text, name) in
            [("sky.txt", "# Heavens\nSnow\nHail", "heavens"), ("x.yaml", "tables: {sky: [Fog]}", "sky-2")]
        {
            let imported = folder.import(json!({"file_name": file}), text).unwrap();
            assert_eq!(imported["names"], json!([name]));
            assert!(folder.roll("road").contains("Rain"));
        }
    }
}
