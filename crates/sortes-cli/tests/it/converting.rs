//! `convert`: where it writes, and what it never overwrites.

use std::fs;

use crate::support::{Desk, ROAD};

const METAL: (&str, &str) = ("metal.csv", "result,weight\nCopper,3\nGold,1\n");

fn files_in(desk: &Desk, folder: &str) -> Vec<String> {
    let names = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn one_file_is_printed_or_written_and_keeps_its_odds() {
    let desk = Desk::with(&[METAL]);
    for (format, file) in [
        ("sortes", "yaml"),
        ("mythic", "json"),
        ("foundry", "json"),
        ("roll20", "txt"),
        ("csv", "csv"),
        ("markdown", "md"),
    ] {
        let file = format!("{format}/metal.{file}");
        assert_eq!(desk.text(&format!("convert metal.csv --to {format} -o {file}")), "");
        assert_eq!(desk.read(&file), desk.text(&format!("convert metal.csv --to {format}")));
        assert_eq!(desk.json(&format!("show {file}"))["rows"][0]["chance"], "3/4", "{format}");
    }
    assert!(desk.text("convert metal.csv --to sortes --fit d100").contains("76-100"));
    desk.refuses("convert metal.csv --to tracery", 2, "foundry");
}

#[test]
fn nothing_is_overwritten_without_force() {
    let desk = Desk::with(&[METAL, ROAD, ("metal.yaml", "mine"), ("out/omens.csv", "mine")]);
    desk.refuses("convert metal.csv --to sortes -o metal.yaml", 1, "--force");
    desk.refuses("convert my-tables --to csv -o out", 1, "--force");
    assert_eq!(
        (desk.read("metal.yaml"), files_in(&desk, "out")),
        ("mine".to_owned(), vec!["omens.csv".to_owned()])
    );

    desk.text("convert metal.csv --to sortes -o metal.yaml --force");
    desk.text("convert my-tables --to csv -o out --force");
    assert!(desk.read("metal.yaml").contains("Copper") && desk.read("out/omens.csv").contains("The Moon"));
    assert!(files_in(&desk, "out").iter().all(|name| name.ends_with(".csv")));
}

#[test]
fn several_files_need_a_folder_and_losses_are_reported() {
    let desk = Desk::with(&[ROAD]);
    desk.refuses("convert my-tables --to csv", 2, "-o tables/");
    desk.refuses("convert my-tables --to csv -o all.csv", 2, "-o tables/");
    let ran = desk.run("convert my-tables --to roll20");
    assert!(ran.stdout.contains("!import-table") && ran.stderr.contains("warning"), "{}", ran.stderr);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_no_half_result() {
    let long: String = (0..500).map(|number| format!("Entry number {number}\n")).collect();
    let desk = Desk::with(&[("in/a.txt", "Oak\nElm\n"), ("in/b.txt", &long), ("out/a.csv", "mine")]);
    for arguments in ["in --to csv -o out", "in --to csv -o out/new/", "in/b.txt --to csv -o out/a.csv"] {
        let ran = desk.run_on_small_disk(2, &format!("convert {arguments} --force"));
        assert!(ran.status == Some(1) && ran.stderr.contains("cannot write"), "{}", ran.stderr);
        assert_eq!(
            (files_in(&desk, "out"), desk.read("out/a.csv")),
            (vec!["a.csv".to_owned()], "mine".to_owned())
        );
    }
}

#[test]
fn a_module_is_written_whole_and_rolls_as_a_file() {
    let road = ("road.yaml", "tables: {road: {entries: [{text: Toll, links: [metal]}]}}");
    let desk = Desk::with(&[METAL, road]);
    desk.text("convert road.yaml metal.csv --to foundry -o road.zip");
    assert!(desk.text("roll road.zip --seed 1 --count 20").contains("Copper"));
    desk.refuses("convert road.yaml metal.csv --to foundry -o road.zip", 1, "--force");
    desk.refuses("convert metal.csv --to csv -o metal.zip", 1, "only a Foundry module");
}
