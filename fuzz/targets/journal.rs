//! Imported journals. One that is taken must show, go on, and export what can be imported again.

use std::hint::black_box;

use sortes_campaign::{Journal, LogQuery};

use crate::catalog::rendered;

pub fn run(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let Some(journal) = rendered(Journal::create_from(folder.path().join("a"), bytes)) else { return };
    black_box(journal.overview().unwrap().to_string());
    for entry in journal.log(&LogQuery::new()).unwrap() {
        black_box(entry.to_string());
    }
    black_box(journal.export_markdown("fr", None).unwrap());
    rendered(journal.end_scene(None, 1, None));
    Journal::create_from(folder.path().join("b"), journal.export_json().unwrap()).unwrap();
}
