//! Imports and exports.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, from_value, json};
use sortes_editor::Import;

use super::{Folder, codes};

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

fn bundle(files: &[(&str, &str)]) -> String {
    let listed: Value = files.iter().map(|(path, text)| json!({"path": path, "size": text.len()})).collect();
    files.iter().fold(format!("{listed}\n"), |all, (_, text)| all + text)
}

#[test]
fn several_files_are_all_imported_and_link_to_each_other() {
    for folder in Folder::on_each_storage(&[("sky.yaml", "table: sky\nentries: [Rain]")]) {
        let day = "# Mine\ngenerator: day\ntemplates: \"{{ pick('moon') }}\"\n";
        let files = [
            ("day.yaml", day),
            ("moon.txt", "Full\nFull"),
            ("road.csv", "result,entryRollOn\nDust,sky\n"),
            ("sky.txt", "Snow\nSnow"),
        ];
        let imported = folder.import(json!({"bundle": true}), &bundle(&files)).unwrap();
        assert_eq!(imported["names"], json!(["day", "moon", "road", "sky-2"]));
        assert_eq!(folder.read("day.yaml"), day);
        assert!(folder.roll("road").contains("Snow") && folder.roll("day") == "Full");
    }
}

#[test]
fn a_folder_keeps_its_folders_and_its_links_however_often_it_is_imported() {
    let folder = Folder::in_memory(&[]);
    for round in ["1", "2"] {
        let (east, west) = (format!("Pike{round}\nPike{round}"), format!("Eel{round}\nEel{round}"));
        let files = [
            ("Sea/east/fish.txt", east.as_str()),
            ("Sea/west/fish.txt", &west),
            ("Sea/west/net.csv", "result,entryRollOn\nA catch,fish\n"),
            ("Sea/Common.ipt", "Table: Coin\nCopper\n"),
            ("Sea/Purse.ipt", "Use: Common.ipt\n\nTable: Purse\nA purse of [@Coin]\n"),
            ("Sea/package.json", "{\"name\": \"sea\"}"),
        ];
        let imported = folder.import(json!({"bundle": true}), &bundle(&files)).unwrap();
        let names = imported["names"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let rolls: String = names.map(|name| folder.roll(name) + "\n").collect();
        assert_eq!(
            [rolls.matches(&format!("Eel{round}")).count(), rolls.matches("Pike").count()],
            [2, 1],
            "{rolls}"
        );
        assert!(rolls.contains("A purse of Copper"), "{rolls}");
    }
    assert!(
        folder.read("sea/west/net.yaml").contains("A catch")
            && folder.read("sea-2/west/net-2.yaml").contains("A catch")
    );
    assert!(folder.roll("net").contains("Eel1"));
}

#[test]
fn a_faulty_bundle_is_refused() {
    let folder = Folder::in_memory(&[]);
    let sound = bundle(&[("a.txt", "oak\nelm")]);
    for faulty in [
        bundle(&[("../a.txt", "oak\nelm")]),
        sound[..sound.len() - 1].to_owned(),
        sound.clone() + "x",
        "oak".to_owned(),
    ] {
        assert_eq!(codes(folder.import(json!({"bundle": true}), &faulty)), ["bad-body"]);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn linked_tables_go_to_foundry_as_a_module_that_can_be_imported_again() {
    let folder = Folder::in_memory(&[
        ("east/fish.txt", "Pike\nPike"),
        ("west/fish.txt", "Eel\nEel"),
        ("west/net.csv", "result,entryRollOn\nA catch,fish\n"),
    ]);
    let export = from_value(json!({"name": "net", "format": "foundry", "zip": true})).unwrap();
    let module = folder.act(|editor| editor.export(&export)).unwrap()["files"][0].clone();
    assert_eq!(module["name"], "net.zip");

    let other = Folder::in_memory(&[]);
    let zip = BASE64_STANDARD.decode(module["base64"].as_str().unwrap()).unwrap();
    let import = Import { file_name: Some("net.zip".into()), ..Import::default() };
    let imported = other.act(|editor| editor.import(&import, &zip)).unwrap();
    assert!(other.roll(imported["first"]["name"].as_str().unwrap()).contains("Eel"));

    // In the table folder as it is, its tables can be saved only as new ones.
    let zipped = Folder::in_memory(&[]);
    zipped.library.workspace().create(zipped.path("net.zip"), zip).unwrap();
    let name = &zipped.names()[0];
    assert_eq!(zipped.act(|editor| editor.open(name)).unwrap()["origin"], "outside");
    assert_eq!(codes(zipped.delete(name)), ["outside-folders"]);
}

#[test]
fn the_preview_shows_each_column_and_line_and_takes_the_users_word() {
    let folder = Folder::in_memory(&[]);
    let preview = |options: Value, bytes: &[u8]| {
        folder.act(|editor| editor.preview(&from_value(options).unwrap(), bytes))
    };
    let text = b"d4,Arm,Price\n1-3,Axe,3\n4,Mail,40\n";
    let read = preview(json!({"file_name": "arms.csv"}), text).unwrap();
    assert_eq!(read["tables"][0]["table"]["entries"][1]["fields"][0]["value"], "40");
    assert_eq!([&read["columns"][2]["role"], &read["lines"][0]["kinds"][0]], ["field", "header"]);

    let read = preview(json!({"file_name": "arms.csv", "columns": "skip,result,weight"}), text).unwrap();
    assert_eq!(read["tables"][0]["table"]["entries"][1]["weight"], "40");
    assert_eq!(
        preview(json!({"file_name": "arms.csv", "dice": "2d2"}), text).unwrap()["tables"][0]["table"]["dice"],
        "2d2"
    );
    assert_eq!(codes(preview(json!({"columns": "prize"}), text)), ["bad-layout"]);

    let read =
        preview(json!({"file_name": "a.txt", "encoding": "windows-1250"}), b"\xA3\xF3d\x9F\nLas").unwrap();
    assert_eq!(read["tables"][0]["table"]["entries"][0]["text"], "Łódź");
}
