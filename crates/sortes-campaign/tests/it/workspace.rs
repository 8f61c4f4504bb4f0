//! What every workspace does alike, and the drafts of the one on disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sortes_campaign::{DiskWorkspace, FileChange, Journal, MemoryWorkspace, Workspace};

use crate::code;

fn on_each(test: impl Fn(&dyn Workspace, &Path)) {
    test(&DiskWorkspace::new(), tempfile::tempdir().unwrap().path());
    test(&MemoryWorkspace::new(), Path::new("/home"));
}

#[test]
fn a_folder_lists_each_name_once_and_in_order() {
    on_each(|workspace, home| {
        for name in ["b/2.txt", "b/1.txt", "b.txt", "b c.txt", "A.txt"] {
            workspace.create(home.join(name), name).unwrap();
        }
        assert_eq!(workspace.list(home).unwrap(), ["A.txt", "b", "b c.txt", "b.txt"].map(PathBuf::from));
        assert!(workspace.is_folder(&home.join("b")) && workspace.list(&home.join("c")).is_err());
        assert_eq!(workspace.read(&home.join("b/../b.txt")).unwrap(), b"b.txt");
    });
}

#[test]
fn a_commit_makes_all_its_changes_or_none() {
    on_each(|workspace, home| {
        for name in ["changed", "removed", "taken"] {
            workspace.create(home.join(name), "old").unwrap();
        }
        let create = |name: &str| FileChange::Create { path: home.join(name), bytes: b"new".to_vec() };
        let changes = |last| {
            let replace = FileChange::Replace { path: home.join("changed"), bytes: b"new".to_vec() };
            [replace, FileChange::Remove { path: home.join("removed") }, create("made"), create(last)]
        };
        assert_eq!(code(workspace.commit(&changes("taken"))), "file-exists");
        assert_eq!(code(workspace.commit(&changes("taken/below"))), "write-failed");
        assert_eq!(workspace.list(home).unwrap(), ["changed", "removed", "taken"].map(PathBuf::from));
        assert_eq!(workspace.read(&home.join("changed")).unwrap(), b"old");

        workspace.commit(&changes("free")).unwrap();
        assert_eq!(workspace.list(home).unwrap(), ["changed", "free", "made", "taken"].map(PathBuf::from));
    });
}

#[test]
fn a_journal_is_one_file_that_can_be_copied() {
    on_each(|workspace, home| {
        Journal::create_in(workspace, home.join("a")).unwrap().note("Rain").unwrap();
        workspace.create(home.join("b"), workspace.read(&home.join("a")).unwrap()).unwrap();
        assert_eq!(Journal::open_in(workspace, home.join("b")).unwrap().entry(1).unwrap().text(), "Rain");
        workspace.create(home.join("letter"), "Dear Mara, ".repeat(200)).unwrap();
        assert_eq!(code(Journal::open_in(workspace, home.join("letter"))), "not-a-journal");
    });
}

#[test]
fn the_draft_of_a_killed_writer_is_cleared_and_that_of_a_living_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    fs::create_dir(home.join("deep")).unwrap();
    for name in [".sortes-dead.tmp", ".sortes-dead.tmp-journal", ".sortes-live.tmp", "deep/.sortes-dead.tmp"]
    {
        fs::write(home.join(name), "half").unwrap();
    }
    let living = File::open(home.join(".sortes-live.tmp")).unwrap();
    living.lock().unwrap();

    let workspace: &dyn Workspace = &DiskWorkspace::new();
    workspace.create(home.join("new"), "whole").unwrap();
    assert_eq!(workspace.list(home).unwrap(), [".sortes-live.tmp", "deep", "new"].map(PathBuf::from));
    workspace.clear_leftovers(home);
    assert!(workspace.list(&home.join("deep")).unwrap().is_empty());
}
