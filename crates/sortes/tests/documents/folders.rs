use std::fs;
use std::path::Path;

use sortes::{Catalog, CatalogBuilder, Limits, Severity};
use tempfile::TempDir;

use crate::building::{Headings, drawn, errors, names};
use crate::codes;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn from(path: impl AsRef<Path>) -> CatalogBuilder {
    Catalog::builder().reader(Headings).path(path)
}

#[test]
fn a_folder_is_read_in_depth_in_path_order() {
    let folder = folder(&[
        ("c.YML", "lists: { c: [x] }"),
        ("b/z/deep.json", r#"{"lists": {"deep": ["x"]}}"#),
        ("b/m.tables", "M"),
        ("a.yaml", "lists: { a: [x] }"),
        ("empty.yaml", ""),
        ("notes.txt", "{"),
        (".hidden.yaml", "{"),
        ("~$lock.tables", "\0"),
        (".git/a.yaml", "{"),
        ("node_modules/a.json", "{"),
    ]);
    assert_eq!(names(from(folder.path())), ["a", "m", "deep", "c"]);
}

#[test]
fn a_file_of_another_kind_gets_one_warning_in_a_folder() {
    let folder = folder(&[("package.json", r#"{"name": "x", "version": "1"}"#), ("ci.yaml", "- run: x")]);
    let catalog = from(folder.path()).build().unwrap();
    assert_eq!(codes(catalog.diagnostics()), ["not-a-document"; 2]);
    assert_eq!(catalog.diagnostics()[0].severity(), Severity::Warning);
    assert_eq!(codes(&errors(from(folder.path().join("package.json")))), ["not-a-document"]);
}

#[test]
fn a_faulty_file_is_skipped_only_in_a_folder_and_on_request() {
    let folder = folder(&[
        ("good.yaml", "lists: { good: [x] }"),
        ("keys.yaml", "lists: { a: [{ txt: x }, { text: y, wieght: 2 }] }"),
        ("names.yaml", "generators: { b: \"{{ pick('nowhere') }}\" }"),
        ("syntax.json", "{"),
    ]);
    assert_eq!(errors(from(folder.path())).len(), 4);
    let lenient = from(folder.path()).skip_faulty(true);
    assert_eq!(names(lenient.clone()), ["good"]);
    assert_eq!(codes(lenient.clone().build().unwrap().diagnostics()), ["file-left-out"; 3]);
    assert_eq!(codes(&lenient.clone().documents().unwrap()[0].diagnostics), ["file-left-out"; 2]);
    assert_eq!(codes(&errors(lenient.path(folder.path().join("syntax.json")))), ["syntax"]);
}

#[test]
fn a_name_in_a_file_that_was_left_out_fails_only_its_rolls() {
    let folder = folder(&[("herbs.yaml", "lists: { herbs: [sage }")]);
    let builder =
        from(folder.path()).skip_faulty(true).text("a.yaml", "generators: { a: \"{{ pick('herbs') }}\" }");
    let refused = builder.clone().build().unwrap().draw("a", &sortes::Draw::new().seed("1")).unwrap_err();
    assert_eq!(codes(refused.problems()), ["faulty-file"]);
    let unknown = builder.text("b.yaml", "generators: { b: \"{{ pick('spices') }}\" }");
    assert_eq!(codes(&errors(unknown)), ["unknown-list", "file-left-out"]);
}

#[test]
fn a_file_that_is_reached_twice_is_read_once() {
    let folder = folder(&[("s/pack.yaml", "name: salt"), ("s/a.yaml", "lists: { a: [x] }")]);
    let direct = folder.path().join("s/../s/a.yaml");
    for builder in
        [from(folder.path()).path(&direct), from(&direct).path(folder.path()).path(folder.path().join("s"))]
    {
        assert_eq!(names(builder.clone()), ["salt.a"]);
        assert!(builder.build().unwrap().find_in_file(direct.to_str().unwrap()).is_ok());
    }
    assert_eq!(names(from(folder.path().join("s/pack.yaml"))), ["salt.a"]);
}

#[test]
fn namesakes_in_folders_have_the_same_names_by_any_path() {
    let folder = folder(&[("north/wind.tables", "Wind"), ("south/wind.tables", "Wind")]);
    assert_eq!(names(from(folder.path())), ["north.wind", "south.wind"]);
    assert_eq!(
        names(from(folder.path().join("south/.")).path(folder.path().join("south/../north"))),
        ["south.wind", "north.wind"]
    );
}

#[test]
fn an_unsaved_text_stands_for_its_file() {
    let folder = folder(&[("a.yaml", "lists: { a: [saved] }")]);
    let new = folder.path().join("new.yaml");
    let builder = from(folder.path()).override_file(folder.path().join("./a.yaml"), "lists: { a: [typed] }");
    let catalog = builder.path(&new).override_file(&new, "lists: { b: [new] }").build().unwrap();
    assert_eq!([drawn(&catalog, "a"), drawn(&catalog, "b")], ["typed", "new"]);
}

#[test]
fn a_missing_file_gets_a_suggestion_and_a_large_one_is_not_read() {
    let folder = folder(&[("tavern.yaml", "lists: { a: [x] }")]);
    assert!(errors(from(folder.path().join("tavren.yaml")))[0].hint().unwrap().contains("tavern.yaml"));
    let mut limits = Limits::default();
    limits.file_bytes = 10;
    assert_eq!(codes(&errors(from(folder.path()).limits(limits))), ["limit"]);
    fs::File::create(folder.path().join("huge.yaml")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(errors(from(folder.path()))[0].message().contains("64 MiB"));
}

#[cfg(unix)]
#[test]
fn loops_dead_links_and_pipes_do_no_harm() {
    use std::os::unix::fs::symlink;

    let folder = folder(&[("a/one.yaml", "lists: { one: [x] }")]);
    let at = |name| folder.path().join(name);
    symlink(folder.path(), at("a/up")).unwrap();
    symlink(at("a/one.yaml"), at("same.yaml")).unwrap();
    symlink(at("gone"), at("dead.yaml")).unwrap();
    symlink(at("self.yaml"), at("self.yaml")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(at("pipe.yaml")).status().unwrap().success());
    assert_eq!(codes(&errors(from(folder.path()))), ["unreadable-file"; 2]);
    assert_eq!(names(from(folder.path()).skip_faulty(true)), ["one"]);
    assert_eq!(codes(&errors(from(at("pipe.yaml")))), ["unreadable-file"]);
}
