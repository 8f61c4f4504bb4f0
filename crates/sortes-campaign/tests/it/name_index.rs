//! A roll reads only what it uses, and the index that lets it do so is only a cache.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use sortes_campaign::{Library, Play, Roll, Tables};

use crate::{Desk, ToJson};

const WORDS: [&str; 7] = ["fish", "Fish", "beast", "Rumour", "Big Fish", "shop", "gem"];
const FOLDERS: [&str; 3] = ["", "east/", "west/deep/"];

fn note(heading: &str, text: &str) -> String {
    format!("## {heading}\n\n| d2 | Result |\n|---|---|\n| 1 | {text} |\n| 2 | {text} |\n\n")
}

/// A folder with enough notes to get an index.
fn vault() -> Desk {
    let desk = Desk::new();
    for number in 0..40 {
        desk.write(&format!("tables/notes/{number}.md"), &note(&format!("Table {number}"), "Filler"));
    }
    desk
}

fn indexed(desk: &Desk) -> Library {
    desk.library().cache_folder(desk.path("cache"))
}

/// A file is indexed only once the clock has moved on from its last change.
fn make_index(desk: &Desk) -> PathBuf {
    for _ in 0..100 {
        std::thread::sleep(Duration::from_millis(60));
        indexed(desk).load_for("table-1").unwrap();
        if let Some(index) = fs::read_dir(desk.path("cache")).into_iter().flatten().next() {
            return index.unwrap().path();
        }
    }
    panic!("no index was written");
}

/// The JSON of a roll, or the text of its error.
fn outcome(tables: &Tables, target: &str) -> String {
    let played = Play::new(tables, None).roll(&Roll::new(target).seed("7").count(2));
    played.map_or_else(|error| error.to_string(), |played| played.report().to_json().to_string())
}

fn rolled(desk: &Desk, target: &str) -> String {
    outcome(&indexed(desk).load_for(target).unwrap(), target)
}

fn compiled(desk: &Desk, target: &str) -> usize {
    indexed(desk).load_for(target).unwrap().catalog().documents().count()
}

#[test]
fn a_roll_compiles_only_the_files_that_it_can_get_to() {
    let desk = vault();
    for step in 0..30 {
        desk.write(
            &format!("tables/way-{step}.md"),
            &note(&format!("Step {step}"), &format!("On [[way-{}]]", step + 1)),
        );
    }
    desk.write("tables/any.yaml", "generator: any\ntemplates: \"{{ pick('table-' ~ roll('1d6')) }}\"");
    make_index(&desk);
    assert_eq!(
        ["2d6", "table-7", "oracle.yes-no", "step-0"].map(|target| compiled(&desk, target)),
        [0, 1, 1, 12]
    );
    let whole = desk.library().load().unwrap();
    assert_eq!(compiled(&desk, "any"), whole.catalog().documents().count());
    for target in ["step-0", "any", "tabel-7"] {
        assert_eq!(rolled(&desk, target), outcome(&whole, target));
    }
}

#[test]
fn a_change_shows_at_once_even_with_the_same_size_and_time() {
    let desk = vault();
    let path = desk.write("tables/a.md", &note("Alpha", "One"));
    make_index(&desk);
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    for heading in ["Gamma", "Delta", "Omega"] {
        desk.write("tables/a.md", &note(heading, "Two"));
        if cfg!(unix) {
            fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
        }
        // A second table with this heading is only seen if the changed file is.
        let rival = desk.write("tables/b.md", &note(heading, "Six"));
        assert!(rolled(&desk, heading).contains("ambiguous-name"), "{heading}");
        fs::remove_file(rival).unwrap();
        assert!(rolled(&desk, heading).contains("Two"), "{heading}");
    }
    desk.write("tables/notes/3.md.yaml", "table: edited\nentries: [Copy]");
    assert!(rolled(&desk, "table-3").contains("unknown-target"));
    fs::remove_file(desk.path("tables/notes/3.md.yaml")).unwrap();
    assert!(rolled(&desk, "table-3").contains("Filler"));
}

#[test]
fn a_damaged_or_unwritable_index_changes_no_result() {
    let desk = vault();
    let index = make_index(&desk);
    let sound = fs::read(&index).unwrap();
    let expected = outcome(&desk.library().load().unwrap(), "table-12");
    let at = sound.windows(8).position(|bytes| bytes == b"table-13").unwrap();
    let misnamed = [&sound[..at], b"table-12", &sound[at + 8..]].concat();
    for damaged in [&b""[..], b"rubbish", &sound[..sound.len() / 2], &misnamed] {
        fs::write(&index, damaged).unwrap();
        assert_eq!(rolled(&desk, "table-12"), expected);
    }
    fs::remove_dir_all(desk.path("cache")).unwrap();
    fs::write(desk.path("cache"), "a file where the folder should be").unwrap();
    assert_eq!(rolled(&desk, "table-12"), expected);
}

#[test]
fn names_resolve_as_they_do_when_everything_is_loaded() {
    for seed in 0..4_u64 {
        let mut state = seed;
        let mut below = |count: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % count
        };
        let desk = vault();
        let mut targets: Vec<String> = WORDS.iter().map(|word| (*word).to_owned()).collect();
        for number in 0..14 {
            let [word, to] = [below(WORDS.len()), below(WORDS.len())].map(|at| WORDS[at]);
            let [name, picked] = [word, to].map(sortes::definition::name_from);
            let from = format!("from-{number}");
            let (file, text) = match below(7) {
                0 => (format!("{word}.csv"), format!("roll,result\n1,A{number}\n2,B{number}\n")),
                1 => (
                    format!("n{number}.md"),
                    note(word, &format!("N{number}")) + &note(&from, &format!("See [[{to}]]")),
                ),
                2 => (format!("{from}.csv"), format!("roll,result,entryRollOn\n1,A,{to}\n2,B,{to}\n")),
                3 => (
                    format!("y{number}.yaml"),
                    format!("tables: {{{name}: [Y{number}], {from}: [{{text: A, links: [{to}]}}]}}"),
                ),
                4 => (
                    format!("g{number}.yaml"),
                    format!("generators: {{{from}: \"{{{{ pick('{picked}') }}}}\", {name}: G{number}}}"),
                ),
                5 => (format!("broken{number}.yaml"), format!("list: {name}\nentries: [Open")),
                _ => (
                    format!("d{number}.yaml"),
                    format!("table: {from}\ntitle: {word}\nentries: [\"{{{{ follow('{to}') }}}}\"]"),
                ),
            };
            desk.write(&format!("tables/{}{file}", FOLDERS[below(FOLDERS.len())]), &text);
            targets.push(from);
        }
        let whole = desk.library().load().unwrap();
        make_index(&desk);
        for target in &targets {
            assert_eq!(rolled(&desk, target), outcome(&whole, target), "{seed}: {target}");
        }
    }
}

#[test]
fn a_revised_file_is_checked_as_it_would_be_among_all_the_others() {
    let desk = vault();
    desk.write("tables/east/fish.csv", "roll,result\n1,Cod\n2,Eel\n");
    desk.write("tables/west/fish.csv", "roll,result\n1,Ray\n2,Dab\n");
    desk.write("tables/herb.yaml", "lists: {herb: [Sage]}");
    desk.write("tables/way.yaml", "tables: {back: {entries: [{text: A, links: [road]}]}}");
    desk.write("tables/gate.yaml", "tables: {gate: {title: Old, entries: [Bar]}}");
    let file = desk.write("tables/road.yaml", "tables: {road: [Mud], old: [Dust]}");
    let library = desk.library();
    let tables = library.load().unwrap();
    let revisions = [
        ("table: road\nentries: [{text: A, links: [Table 7, old, table.shop, Rivals]}]", ""),
        ("table: road\nentries: [{text: A, links: [fish, nowhere]}]", "ambiguous-name dead-link"),
        ("table: road\nentries: [\"{{ pick('herb', where: {hue: 'red'}) }}\"]", "unknown-tag"),
        ("tables: {table-7: [A], herb: [B]}", "duplicate-name"),
        ("table: road\nentries: [{text: A, links: [back]}]", "link-cycle"),
    ];
    for (text, expected) in revisions {
        let alone = library.builder_of(&[]).unwrap().replace_builtin(true).text(&file, text);
        let found = alone.check_in_place_of(tables.catalog(), &file, &["Rivals".into()]);
        let codes: Vec<&str> = found.iter().map(|problem| problem.code().as_str()).collect();
        assert_eq!(codes.join(" "), expected, "{text}");
    }
}
