//! Where tables come from, what a target means, and what is left unread.

use std::collections::BTreeSet;
use std::fs;

use sortes_campaign::{Library, Play, Roll, Tables};

use crate::{Desk, ToJson, code, first_entry};

fn files(tables: &Tables) -> usize {
    tables.catalog().documents().count()
}

/// The JSON of a roll, or the text of its error.
fn outcome(tables: &Tables, target: &str) -> String {
    let played = Play::new(tables, None).roll(&Roll::new(target).seed("7").count(3));
    played.map_or_else(|error| error.to_string(), |played| played.report().to_json().to_string())
}

#[test]
fn only_what_a_target_needs_is_parsed() {
    let desk = Desk::new();
    fs::create_dir(desk.path("empty")).unwrap();
    let file = desk.write("inn.yaml", "generator: inn\ntemplates: \"{{ roll('2d6') }} guests\"");
    for folder in ["missing", "empty"] {
        let library = Library::new().user_folder(desk.path(folder));
        // A shop takes its keeper's name from a second file.
        for (target, parsed) in
            [("trap", 1), ("shop", 2), ("table.shop.merchant", 2), ("2d6+1", 0), ("d20", 0), (&file, 1)]
        {
            let tables = library.load_for(target).unwrap();
            assert_eq!((files(&tables), tables.warnings().count()), (parsed, 0), "{target}");
        }
        assert_eq!(files(&library.load_for_oracle(None).unwrap()), 2);
    }
    assert_eq!(files(&desk.library().load_for("d20").unwrap()), 0);
    assert_eq!(files(&Library::new().path(&file).load_for("inn").unwrap()), 1);
}

#[test]
fn a_lean_load_gives_what_a_whole_one_gives() {
    for language in ["en", "fr"] {
        let library = Library::new().language(language);
        let whole = library.load().unwrap();
        let generators = whole.catalog().items().filter(|item| item.kind() != sortes::ItemKind::List);
        let mut targets: BTreeSet<&str> =
            generators.map(|item| item.name().trim_start_matches("table.")).collect();
        targets.extend(["table.shop", "table.name", "SHOP", "merchant", "shop.marchant", "4d6kh3", "2d"]);
        for target in targets {
            assert_eq!(
                outcome(&library.load_for(target).unwrap(), target),
                outcome(&whole, target),
                "{target}"
            );
        }
    }
}

#[test]
fn a_file_that_leads_to_a_builtin_table_gets_it() {
    let desk = Desk::new();
    let ways = [
        "generator: inn\ntemplates: \"{{ generate('table.name') }}\"",
        "generator: inn\ntemplates: \"{{ follow('Event action') }}\"",
        "table: inn\nentries: [{text: Guest, links: [Event action]}]",
    ];
    for way in ways {
        let file = desk.write("inn.yaml", way);
        let whole = Library::new().path(&file).load().unwrap();
        assert_eq!(outcome(&Library::new().load_for(&file).unwrap(), &file), outcome(&whole, "inn"), "{way}");
    }
}

#[test]
fn a_name_comes_before_dice() {
    let desk = Desk::new();
    desk.write("tables/d20.yaml", "list: d20\nentries: [A table of that name]");
    assert!(outcome(&desk.library().load_for("d20").unwrap(), "d20").contains("A table of that name"));
}

#[test]
fn a_file_sees_its_siblings_only_if_their_folder_was_given() {
    let desk = Desk::new();
    let road = desk.write("book/road.yaml", "table: road\nentries: [{text: Tracks, links: [beasts]}]");
    desk.write("book/beasts.yaml", "list: beasts\nentries: [Wolf]");
    assert!(!outcome(&Library::new().load_for(&road).unwrap(), &road).contains("Wolf"));
    let with_folder = Library::new().path(desk.path("book/../book"));
    assert!(outcome(&with_folder.load_for(&road).unwrap(), &road).contains("Wolf"));
    assert!(with_folder.load().unwrap().find(&road).is_err(), "a server's tables know no file");
}

#[test]
fn standard_input_is_a_file() {
    let tables = Library::new().stdin(b"table: sky\nentries: [Hail]".to_vec()).load_for("-").unwrap();
    let played = Play::new(&tables, None).roll(&Roll::new("-")).unwrap();
    assert_eq!(first_entry(&played.results()[0]), "Hail");
    assert_eq!(code(Library::new().load_for("-")), "no-input");
}

#[test]
fn a_faulty_file_is_a_warning_in_a_folder_and_an_error_when_named() {
    let desk = Desk::new();
    let faulty = desk.write("tables/faulty.yaml", "generator: bad\ntemplates: \"{{ pick('nothing') }}\"");
    assert_eq!(desk.library().load().unwrap().warnings().count(), 1);
    assert!(desk.library().load_for(&faulty).is_err());
    assert!(Library::new().path(&faulty).load_for("2d6+1").is_err());
    assert!(Library::new().path(desk.path("missing")).load_for("shop").is_err());
}

#[test]
fn attached_folders_are_read_and_a_vanished_one_is_a_warning() {
    let desk = Desk::new();
    desk.write("book/beasts.yaml", "list: beasts\nentries: [Wolf]");
    for folder in ["book", "book/../book", "tables"] {
        desk.journal.attach(desk.path(folder)).unwrap();
    }
    assert_eq!(desk.overview()["folders"].as_array().unwrap().len(), 2);
    assert_eq!(desk.roll(&Roll::new("beasts")).unwrap().text(), "Wolf");
    assert_eq!(code(desk.journal.attach(desk.path("missing"))), "cannot-attach");

    fs::remove_dir_all(desk.path("book")).unwrap();
    let tables = desk.tables();
    assert_eq!(Vec::from_iter(tables.warnings().map(|warning| warning.code())), ["missing-folder"]);
    desk.journal.detach(desk.path("book")).unwrap();
    assert_eq!(desk.tables().warnings().count(), 0);
    assert_eq!(code(desk.journal.detach(desk.path("book"))), "not-attached");
}

#[test]
fn a_journal_keeps_its_reading_options() {
    let desk = Desk::new();
    desk.write("tables/band.csv", "roll,result\n1,3d6 goblins\n2,3d6 wolves\n");
    let band = || first_entry(&desk.roll(&Roll::new("band").rolled(1)).unwrap().results()[0]).to_owned();
    assert_eq!(band(), "3d6 goblins");
    desk.play(&desk.tables()).set("auto-dice", "on").unwrap();
    assert!(band().starts_with("3d6 (") && band().ends_with(") goblins"), "{}", band());
}

#[test]
fn an_unknown_language_is_refused_only_with_the_builtin_tables() {
    assert!(Library::new().language("tlh").load_for("2d6").unwrap_err().to_string().contains("fr"));
    assert_eq!(Library::new().language("tlh").without_builtin().load().unwrap().language(), "tlh");
    assert_eq!(Library::new().language("fr_CA").load_for("2d6").unwrap().language(), "fr");
}

#[test]
fn every_builtin_file_can_be_copied_under_a_new_name() {
    let desk = Desk::new();
    let library = Library::new().language("fr").user_folder(desk.path("copies"));
    for name in sortes::builtin::names() {
        library.copy(name, Some(&name.replace("table.", "my.")), None).unwrap();
    }
    let tables = library.load().unwrap();
    assert_eq!(tables.warnings().count(), 0);
    for name in sortes::builtin::names() {
        let copy = outcome(&tables, &name.replace("table.", "my."));
        assert!(!copy.contains("\"table."), "{name}");
        assert_eq!(copy.replace("\"my.", "\"table."), outcome(&tables, name));
    }
}

#[test]
fn a_copy_under_its_own_name_replaces_the_builtin_file_and_is_never_overwritten() {
    let desk = Desk::new();
    let copy = desk.library().copy("oracle", None, None).unwrap();
    assert_eq!(copy, desk.path("tables/oracle.yaml"));
    let edited = fs::read_to_string(&copy).unwrap().replace("[\"Yes\", \"No\"]", "[Aye]");
    fs::write(&copy, &edited).unwrap();
    assert!(outcome(&desk.library().load_for("yes-no").unwrap(), "yes-no").contains("Aye"));

    assert_eq!(code(desk.library().copy("table.oracle", None, None)), "file-exists");
    assert_eq!(fs::read_to_string(&copy).unwrap(), edited);
    assert_eq!(code(desk.library().copy("shop", Some("../shop"), None)), "bad-name");
    assert!(desk.library().copy("shoppe", None, None).unwrap_err().to_string().contains("table.shop"));
}
