//! Journals as files, the folder of campaigns, and atomic writes.

use std::fs;

use sortes_campaign::{Campaigns, Journal, LogQuery, Roll, write_atomically, write_new};

use crate::{Desk, code, make_read_only};

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_campaign_is_one_file_between_actions() {
    let desk = Desk::new();
    desk.journal.note("Rain.").unwrap();
    assert_eq!(names_in(desk.folder.path()), ["campaign.sortes", "tables"]);
}

#[test]
fn a_missing_journal_is_not_made_by_opening_it() {
    let desk = Desk::new();
    assert_eq!(code(Journal::open(desk.path("typo.sortes"))), "no-such-journal");
    assert!(!desk.path("typo.sortes").exists());
    assert_eq!(code(Journal::open(desk.path("tables"))), "not-a-journal");
}

#[test]
fn other_files_are_refused_and_left_byte_for_byte() {
    let desk = Desk::new();
    let sql = |name: &str, sql: &str| {
        rusqlite::Connection::open(desk.path(name)).unwrap().execute_batch(sql).unwrap()
    };
    desk.write("empty", "");
    desk.write("letter", &"Dear Mara, the bridge is down.\n".repeat(200));
    sql("database", "CREATE TABLE log (id); PRAGMA user_version = 1");
    sql("logged-ahead", "PRAGMA journal_mode = WAL; CREATE TABLE log (id)");
    fs::copy(desk.journal.path(), desk.path("later")).unwrap();
    sql("later", "PRAGMA user_version = 3");
    let files = names_in(desk.folder.path());

    for name in ["empty", "letter", "database", "logged-ahead", "later"] {
        let before = fs::read(desk.path(name)).unwrap();
        let expected = if name == "later" { "journal-too-new" } else { "not-a-journal" };
        assert_eq!(code(Journal::open(desk.path(name))), expected, "{name}");
        assert_eq!(code(Journal::create(desk.path(name))), "file-exists", "{name}");
        assert_eq!(fs::read(desk.path(name)).unwrap(), before, "{name}");
    }
    assert_eq!(names_in(desk.folder.path()), files);
}

#[test]
fn a_journal_cut_short_is_said_to_be_damaged() {
    let desk = Desk::new();
    let bytes = fs::read(desk.journal.path()).unwrap();
    fs::write(desk.path("half"), &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(code(Journal::open(desk.path("half"))), "journal-damaged");
}

#[test]
fn a_read_only_journal_is_read_and_refuses_changes() {
    let mut desk = Desk::new();
    desk.roll(&Roll::new("omens")).unwrap();
    make_read_only(desk.journal.path());
    desk.restart();
    let before = fs::read(desk.journal.path()).unwrap();

    assert_eq!(code(desk.roll(&Roll::new("omens"))), "journal-read-only");
    assert_eq!(code(desk.journal.undo(None)), "journal-read-only");
    assert_eq!(desk.journal.log(&LogQuery::new()).unwrap().len(), 1);
    assert!(desk.journal.export_json().unwrap().contains("omens"));
    assert_eq!(fs::read(desk.journal.path()).unwrap(), before);
}

#[test]
fn campaigns_are_made_listed_and_opened_by_name() {
    let desk = Desk::new();
    let campaigns = Campaigns::at(desk.path("data/campaigns"));
    assert!(campaigns.names().unwrap().is_empty());
    campaigns.create(" L'été des cendres ").unwrap().note("Début").unwrap();
    assert_eq!(campaigns.names().unwrap(), ["L'été des cendres"]);

    let journal = campaigns.open("L'été des cendres").unwrap();
    assert_eq!(journal.overview().unwrap().title(), "L'été des cendres");
    assert_eq!(code(campaigns.create("L'ÉTÉ des cendres")), "file-exists");
    assert_eq!(code(campaigns.open("../../campaign")), "unknown-campaign");
    for name in ["", "..", "../up", "a/b", "a\\b", "C:x", ".hidden", "nul", "COM1.x", "a\0b", &"x".repeat(61)]
    {
        assert_eq!(code(campaigns.create(name)), "bad-campaign-name", "{name:?}");
    }
}

#[test]
fn a_write_replaces_or_refuses_and_leaves_no_draft() {
    let desk = Desk::new();
    let file = desk.path("new/folder/trees.txt");
    write_new(&file, "oak").unwrap();
    assert_eq!(code(write_new(&file, "elm")), "file-exists");
    write_atomically(&file, "ash").unwrap();
    make_read_only(&file);
    assert_eq!(code(write_atomically(&file, "yew")), "write-failed");
    assert_eq!(fs::read_to_string(&file).unwrap(), "ash");
    assert_eq!(names_in(file.parent().unwrap()), ["trees.txt"]);
}

#[cfg(unix)]
#[test]
fn a_write_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::new();
    let real = desk.write("real.txt", "oak");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, desk.path("link.txt")).unwrap();
    write_atomically(desk.path("link.txt"), "elm").unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "elm");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_journal_with_any_page_lost_is_called_damaged_and_is_not_exported() {
    const PAGE: usize = 4096;
    let desk = Desk::new();
    for number in 0..12 {
        desk.journal.note(&format!("Note {number} {}", "rain ".repeat(100 * number))).unwrap();
    }
    let bytes = fs::read(desk.journal.path()).unwrap();
    let whole = desk.journal.export_json().unwrap();
    let mut harms: Vec<Vec<u8>> = vec![bytes[..bytes.len() - 100].to_vec()];
    for page in 1..bytes.len() / PAGE {
        let mut harmed = bytes.clone();
        harmed[page * PAGE..][..PAGE].fill(0);
        harms.push(harmed);
    }
    let mut refused = 0;
    for harmed in harms {
        fs::write(desk.path("harmed"), harmed).unwrap();
        match Journal::open(desk.path("harmed")).and_then(|journal| journal.export_json()) {
            // The page held nothing that an export has.
            Ok(export) => assert_eq!(export, whole),
            error => {
                assert_eq!(code(error), "journal-damaged");
                refused += 1;
            }
        }
    }
    assert!(refused > 10);
}

#[test]
fn an_import_takes_a_free_name_whatever_its_file_was_called() {
    let desk = Desk::new();
    let campaigns = Campaigns::at(desk.path("campaigns"));
    let export = desk.journal.export_json().unwrap();
    let long = "x".repeat(70);
    let cases = [
        ("Salt", "Salt".to_owned()),
        ("SALT", "SALT (2)".to_owned()),
        ("Salt", "Salt (3)".to_owned()),
        ("../Salt [old]: 1", "Salt old 1".to_owned()),
        ("nul.x", "nul x".to_owned()),
        ("nul", "nul (2)".to_owned()),
        ("???", "(2)".to_owned()),
        (&long, "x".repeat(60)),
        (&long, "x".repeat(56) + " (2)"),
    ];
    for (wanted, name) in cases {
        let journal = campaigns.import(wanted, export.as_bytes()).unwrap();
        assert_eq!(journal.path(), campaigns.folder().join(format!("{name}.sortes")));
    }
}
