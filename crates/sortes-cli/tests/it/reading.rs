//! Files that were once misread, what the user can say about a file, and `show --explain`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::Desk;

/// Each case of `cases.json` gives arguments, an exit status, and what the output must and must not hold.
#[test]
fn each_reported_kind_of_fault_is_mended() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/reported");
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    let mut failures = Vec::new();
    for case in &cases {
        let texts = |key: &str| case[key].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
        let desk = Desk::with(&[]);
        if let Some(file) = case["file"].as_str() {
            fs::copy(folder.join(file), desk.path(file)).unwrap();
        }
        let output = desk.command("").args(texts("args")).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let is_right = case["status"] == output.status.code().unwrap()
            && texts("contains").all(|text| printed.contains(text))
            && !texts("lacks").any(|text| printed.contains(text));
        if !is_right {
            failures.push(format!("{}: {}", case["name"], case["expect"]));
        }
    }
    assert!(failures.is_empty() && !cases.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn explain_marks_the_lines_that_a_message_speaks_of() {
    let desk = Desk::with(&[("t.csv", "d4,Result\n1-4,Wolf\nSee the map")]);
    let explained = desk.json("show t.csv --explain");
    assert_eq!(explained["columns"][1]["role"], "result");
    assert_eq!(explained["lines"][1]["became"], "entry 1-4 of t");
    assert!(desk.text("show t.csv --explain").contains("! 3  left out"));
}

#[test]
fn a_layout_bears_only_on_the_files_that_are_named() {
    let desk = Desk::with(&[("my-tables/owls.csv", "1,Barn\n2,Snowy"), ("trees.csv", "1,Oak\n3,Elm")]);
    let chance = |target: &str| {
        desk.json(&format!("show {target} --columns weight,result"))["rows"][1]["chance"].clone()
    };
    assert_eq!((chance("trees.csv"), chance("owls")), ("3/4".into(), "1/2".into()));
}

#[test]
fn no_file_that_is_left_out_is_crowded_out_of_the_messages() {
    let desk = Desk::with(&[
        ("my-tables/package.json", "{\"keywords\": [\"dice\"]}"),
        ("my-tables/ok.txt", "Oak\nElm"),
    ]);
    for number in 0..12 {
        desk.write(&format!("my-tables/t{number}.csv"), "d6,Result\nodd,Owl\neven,Fox");
    }
    let err = desk.run("roll ok").stderr;
    assert_eq!(err.matches("warning[file-left-out]").count(), 12, "{err}");
    assert!(!err.contains("package.json"));
}

#[test]
fn a_changed_original_is_told_once() {
    let copy = "tables:\n  beasts: [Lynx]\n\n# Edited from the original with the fingerprint 00\n";
    let desk = Desk::with(&[("my-tables/beasts.csv", "Wolf\nBear"), ("my-tables/beasts.csv.yaml", copy)]);
    for command in ["roll beasts", "odds beasts", "show beasts"] {
        let err = desk.run(command).stderr;
        assert_eq!(err.matches("[original-changed]").count(), 1, "{command}: {err}");
    }
}

#[test]
fn a_journal_keeps_the_layout_of_each_path_that_is_attached() {
    let desk = Desk::with(&[("trees.csv", "1,Oak\n3,Elm"), ("owls.csv", "1,Barn\n2,Snowy")]);
    desk.text("journal new c.sortes");
    desk.text("-j c.sortes journal attach trees.csv --columns weight,result");
    desk.text("-j c.sortes journal attach owls.csv");
    for (target, chance) in [("trees", "3/4"), ("trees.csv", "3/4"), ("owls", "1/2")] {
        assert_eq!(desk.json(&format!("-j c.sortes show {target}"))["rows"][1]["chance"], chance, "{target}");
    }
}

#[test]
fn a_file_stands_for_the_table_that_rolls_its_columns() {
    let desk = Desk::with(&[("folk.csv", "d1,Name,Trade\n1,Ada,Smith")]);
    assert!(desk.text("roll folk.csv --each-column").contains("Name: Ada; Trade: Smith"));
}

#[test]
fn a_faulty_table_of_a_note_is_an_error_that_spares_the_others() {
    let note = "## Sky\n\n| d2 | A |\n|-|-|\n| odd | Sun |\n| even | Rain |\n\n## Wind\n\n| d1 | B |\n|-|-|\n| 1 | Calm |";
    let desk = Desk::with(&[("n.md", note)]);
    let rolled = desk.run("roll wind -t n.md");
    assert!(rolled.stdout.contains("Calm") && rolled.stderr.contains("n.md:5:"), "{}", rolled.stderr);
    assert_eq!(desk.run("check n.md").status, Some(1));
}
