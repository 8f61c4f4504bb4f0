//! Imports and exports.

use serde_json::{from_value, json};
use sortes_editor::Import;

use super::Folder;

#[test]
fn a_paste_takes_its_heading_or_the_given_title_and_a_free_name() {
    let folder = Folder::with(&[]);
    let pasted = Import::new("Night Sounds\n\nd6 Result\n1-3 2d1 owls\n4–6 Room #3\n").auto_dice(true);
    let preview = folder.act(|editor| editor.preview(&pasted)).unwrap();
    assert_eq!(preview["tables"][0]["table"]["entries"][0]["text"], "2d1 ([2d1]) owls");
    assert!(folder.names().is_empty());
    for import in [pasted.clone(), pasted.clone(), pasted.title("Pack"), Import::new("oak\nelm")] {
        folder.act(|editor| editor.import(&import)).unwrap();
    }
    assert_eq!(folder.names(), ["night-sounds-2", "night-sounds", "pack", "table"]);
}

#[test]
fn a_dropped_document_keeps_its_comments_and_its_twin_gets_a_scope() {
    let text = "# Mine\ntables:\n  road: [{ text: Dust, links: [sky] }]\n  sky: [Rain]\n";
    let folder = Folder::with(&[]);
    let dropped = |text: &str| Import::new(text).file_name("../../trip.yaml");
    folder.act(|editor| editor.import(&dropped(text))).unwrap();
    assert_eq!(folder.read("trip.yaml"), text);
    let twin = folder.act(|editor| editor.import(&dropped(&text.replace("Rain", "Snow")))).unwrap();
    assert_eq!(twin["names"], json!(["trip.road", "trip.sky"]));
    assert!(folder.roll("trip.road").contains("Snow") && folder.roll("road").contains("Rain"));
}

#[test]
fn an_export_takes_the_linked_tables_along_and_tells_its_losses() {
    let road = "tables:\n  road: [{ text: Dust, links: [{ to: sky, chance: 50 }] }]\n  other: [Unused]";
    let folder = Folder::with(&[("road.yaml", road), ("sky.txt", "Rain\nSleet\n")]);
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

#[test]
fn an_import_takes_no_link_from_the_table_of_its_name() {
    let folder =
        Folder::with(&[("road.yaml", "tables:\n  road: [{ text: Dust, links: [sky] }]\n  sky: [Rain]")]);
    for (file, text, name) in
        [("sky.txt", "# Heavens\nSnow\nHail", "heavens"), ("x.yaml", "tables: {sky: [Fog]}", "sky-2")]
    {
        let imported = folder.act(|editor| editor.import(&Import::new(text).file_name(file))).unwrap();
        assert_eq!(imported["names"], json!([name]));
        assert!(folder.roll("road").contains("Rain"));
    }
}
