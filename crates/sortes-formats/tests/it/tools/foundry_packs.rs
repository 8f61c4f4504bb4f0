//! Foundry's packs and modules, read and written. LevelDB itself wrote the packs of `cases/fen`.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use sortes::storage::MemoryStorage;
use sortes::{Catalog, CatalogBuilder, Draw, Limits};
use sortes_formats::{Conversion, Format};

use super::{builder, codes, convert, read, texts};

type Files = BTreeMap<String, Vec<u8>>;

fn files_under(folder: &Path, name: &str) -> Files {
    let mut files = Files::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("{name}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path(), &name));
        } else {
            files.insert(name, std::fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn fen() -> Files {
    files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/fen"), "fen")
}

fn file_of_walks(files: &Files, extension: &str) -> String {
    files.keys().find(|name| name.contains("walks/") && name.ends_with(extension)).unwrap().clone()
}

fn open(files: &Files, path: &str) -> CatalogBuilder {
    let mut storage = MemoryStorage::new();
    for (name, bytes) in files {
        storage.insert(name, bytes.clone());
    }
    builder(&[]).storage(Arc::new(storage)).path(path)
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn titles(catalog: &Catalog) -> Vec<&str> {
    let mut titles: Vec<&str> = catalog.items().filter_map(|item| item.title()).collect();
    titles.sort_unstable();
    titles
}

fn rolls(catalog: &Catalog, target: &str) -> String {
    catalog.draw(target, &Draw::new().seed("1").count(60)).unwrap().to_string()
}

fn assert_is_the_fen(catalog: &Catalog) {
    assert_eq!(titles(catalog), ["Beasts", "Beasts", "Walk", "Weather"]);
    assert!(rolls(catalog, "weather").contains("Fog"));
    let walks = rolls(catalog, "walk");
    for expected in ["Mud", "Heron", "A rusty Eel trap"] {
        assert!(walks.contains(expected) && !walks.contains("A copy"), "{expected}: {walks}");
    }
    assert_eq!(codes(catalog.diagnostics()), ["dropped-link"]);
}

#[test]
fn a_module_opens_as_a_folder_by_its_manifest_and_as_a_zip() {
    assert_is_the_fen(&open(&fen(), "fen").build().unwrap());
    assert_is_the_fen(&open(&fen(), "fen/module.json").build().unwrap());
    assert_is_the_fen(&builder(&[]).bytes("fen.zip", zipped(&fen())).build().unwrap());
    let at_the_root = fen().into_iter().map(|(name, bytes)| (name.replace("fen/", ""), bytes)).collect();
    assert_is_the_fen(
        &open(&Files::from([("mine/fen.zip".into(), zipped(&at_the_root))]), "mine").build().unwrap(),
    );
}

#[test]
fn a_pack_opens_by_any_of_its_files_and_without_its_manifest() {
    let mut files = fen();
    let expected = ["Beasts", "Walk", "Weather"];
    assert_eq!(titles(&open(&files, &file_of_walks(&files, ".ldb")).build().unwrap()), expected);
    files.retain(|name, _| !name.ends_with("CURRENT"));
    let document = open(&files, "fen/packs/walks").documents().unwrap().remove(0);
    assert_eq!(document.source.name(), "fen/packs/walks");
    assert_eq!(texts(&document.tables[1])[..3], ["Mud", "Beasts", "Eel trap"]);
}

#[test]
fn a_zip_of_table_files_opens_like_a_folder_unless_it_is_unpacked_beside_itself() {
    let mut files = Files::from([
        ("inn/drinks.csv".into(), b"roll,result\n1,Ale\n".to_vec()),
        ("inn/order.yaml".into(), b"tables: {order: {entries: [{text: One, links: [drinks]}]}}".to_vec()),
        ("__MACOSX/inn/drinks.csv".into(), b"\0\x05\x16\x07".to_vec()),
    ]);
    let zip = zipped(&files);
    assert!(rolls(&builder(&[]).bytes("inn.zip", zip.clone()).build().unwrap(), "order").contains("Ale"));
    files.insert("inn/backup.zip".into(), zip);
    let catalog = open(&files, "inn").build().unwrap();
    assert_eq!((catalog.items().count(), codes(catalog.diagnostics())), (2, vec!["archive-passed-over"]));
}

#[test]
fn a_pack_that_is_cut_off_or_changed_is_never_read_in_silence() {
    let whole = fen();
    for extension in [".ldb", ".log"] {
        let name = file_of_walks(&whole, extension);
        let bytes = &whole[&name];
        let mut flipped = bytes.clone();
        flipped[20] ^= 1;
        for damaged in [bytes[..bytes.len() - 1].to_vec(), bytes[..10].to_vec(), flipped] {
            let mut files = whole.clone();
            files.insert(name.clone(), damaged);
            let problems = match open(&files, "fen/packs/walks").build() {
                Ok(catalog) => catalog.diagnostics().to_vec(),
                Err(error) => error.into_problems(),
            };
            assert!(problems.iter().any(|problem| problem.code().as_str() == "damaged-pack" && problem.file() == Some(&name)));
        }
    }
    let mut files = whole.clone();
    files.insert(file_of_walks(&whole, ".ldb"), Vec::new());
    assert!(open(&files, "fen/packs/walks").skip_faulty(true).build().is_err());
    assert!(open(&files, "fen").skip_faulty(true).build().is_ok());
    files.remove(&file_of_walks(&whole, ".ldb"));
    assert!(open(&files, "fen").build().unwrap_err().to_string().contains("lacks its file"));
    files.retain(|name, _| !name.contains("walks"));
    assert!(open(&files, "fen").build().unwrap().diagnostics()[0].message().ends_with("packs/walks"));
    let zip = zipped(&whole);
    let error = builder(&[]).bytes("fen.zip", &zip[..zip.len() / 2]).build().unwrap_err();
    assert_eq!(codes(error.problems()), ["damaged-pack"]);
}

#[test]
fn the_size_limit_holds_for_what_is_unpacked() {
    let within = |bytes| {
        let mut limits = Limits::default();
        limits.file_bytes = bytes;
        limits
    };
    let mut files = fen();
    let stored = files[&file_of_walks(&files, ".ldb")].len() as u64;
    let error = open(&files, "fen/packs/walks").limits(within(stored + 100)).build().unwrap_err();
    assert!(error.to_string().contains("unpacked, this pack passes the size limit"), "{error}");
    files.insert("fen/art/map.webp".into(), vec![0; 100_000]);
    files.insert("fen/scenes/map.json".into(), vec![b' '; 100_000]);
    let open_zip =
        |files: &Files| builder(&[]).limits(within(50_000)).bytes("fen.zip", zipped(files)).build();
    assert_eq!(titles(&open_zip(&files).unwrap()).len(), 4);
    files.remove("fen/module.json");
    assert_eq!(codes(open_zip(&files).unwrap_err().problems()), ["limit"]);
}

#[test]
fn sources_with_one_file_a_record_are_joined() {
    let row = |id: &str, text: &str, total: u8| {
        format!("_key: '!tables.results!tidetidetidetide.{id}'\ntext: {text}\nrange: [{total}, {total}]\n")
            .into_bytes()
    };
    let ids = ["ebb0000000000000", "flood00000000000"];
    let table = json!({"_key": "!tables!tidetidetidetide", "name": "Tide", "formula": "1d2", "results": ids});
    let mut files = Files::from([
        ("src/a.yml".into(), row(ids[1], "Flood", 2)),
        ("src/b.yml".into(), row(ids[0], "Ebb", 1)),
        ("src/tide.json".into(), table.to_string().into_bytes()),
    ]);
    let documents = open(&files, "src").documents().unwrap();
    assert_eq!((texts(&documents[0].tables[0]), documents[0].diagnostics.len()), (vec!["Ebb", "Flood"], 0));
    files.remove("src/a.yml");
    assert!(open(&files, "src").build().unwrap_err().to_string().contains("flood00000000000 is missing"));
}

const LINKED: &str = "tables:
  road: {title: Road, entries: [{text: Tracks, links: [beasts]}]}
  beasts: {title: Beasts, entries: [Wolf]}
";

#[test]
fn a_written_module_reads_back_with_its_links() {
    // A long description makes the log span several blocks.
    let yaml = LINKED.replace("title: Road", &format!("title: Road, description: {}", "far ".repeat(20_000)));
    let converted =
        Conversion::new(Format::Foundry).file_stem("Côte Road.zip").write(&[read("t.yaml", &yaml)]).unwrap();
    let [module] = converted.files() else { panic!("one file") };
    assert_eq!((module.name(), module.is_text(), converted.losses().len()), ("Côte Road.zip", false, 0));
    let catalog = builder(&[]).bytes("road.zip", module.bytes()).build().unwrap();
    assert_eq!((titles(&catalog), catalog.diagnostics().len()), (vec!["Beasts", "Road"], 0));
    assert_eq!(catalog.item("road").unwrap().file(), "road.zip/cote-road/packs/tables");
    assert!(rolls(&catalog, "road").contains("Wolf"));
}

#[test]
fn sources_carry_their_keys() {
    let converted = Conversion::new(Format::Foundry).for_folder().write(&[read("t.yaml", LINKED)]).unwrap();
    assert_eq!(
        converted.files().iter().map(|file| file.name()).collect::<Vec<_>>(),
        ["road.json", "beasts.json"]
    );
    let road: Value = serde_json::from_str(converted.files()[0].text()).unwrap();
    let (id, row) = (road["_id"].as_str().unwrap(), &road["results"][1]);
    assert_eq!(road["_key"], format!("!tables!{id}"));
    assert_eq!(row["_key"], format!("!tables.results!{id}.{}", row["_id"].as_str().unwrap()));
}

#[test]
fn compendium_links_survive_from_foundry_to_foundry() {
    let mention = "A rusty @UUID[Compendium.a.gear.Item.traptraptraptrap]{trap}, set";
    let table = json!({"_id": "walkwalkwalkwalk", "name": "Walk", "results": [
        {"type": "document", "name": "Omens", "documentUuid": "Compendium.a.lore.RollTable.omenomenomenomen"},
        {"type": 2, "text": "Rope", "collection": "a.gear", "resultId": "roperoperoperope"},
        {"type": "text", "text": mention},
    ]});
    let through_sortes =
        Conversion::new(Format::Sortes).write(&[read("walk.json", &table.to_string())]).unwrap();
    let converted = convert(through_sortes.files()[0].text(), Format::Foundry);
    let written: Value = serde_json::from_str(converted.files()[0].text()).unwrap();
    let row = |at: usize| {
        ["type", "text", "documentCollection", "documentId"]
            .map(|key| written["results"][at][key].as_str().unwrap_or_default())
    };
    assert_eq!(row(0), ["pack", "Omens", "a.lore", "omenomenomenomen"]);
    assert_eq!(row(1), ["pack", "Rope", "a.gear", "roperoperoperope"]);
    assert_eq!((row(2), converted.losses().len()), (["text", mention, "", ""], 0));
}

#[test]
fn each_card_of_a_deck_is_one_run_with_its_own_table_links() {
    let yaml = "tables:
      cards: {deck: true, links: [omen], entries: {'1,3': Sun, 2: Moon}}
      omen: {entries: [Crow]}";
    let converted = convert(yaml, Format::Foundry);
    let cards: Value = serde_json::from_str(converted.files()[0].text().lines().next().unwrap()).unwrap();
    let rows = cards["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{} {}", row["text"].as_str().unwrap(), row["range"]));
    assert_eq!(rows.collect::<Vec<_>>(), ["Sun [1,2]", "Moon [3,3]", "omen [1,2]", "omen [3,3]"]);
    let module = Conversion::new(Format::Foundry).file_stem("a.zip").write(&[read("t.yaml", yaml)]).unwrap();
    assert!(codes(module.losses()).contains(&"lost-deck"));
}
