//! The files of other tools, read and written.

mod convert;
mod corpus;
mod datasworn;
mod field_names;
mod foundry;
mod foundry_packs;
mod mythic;
mod obsidian;
mod roll20;
mod round_trip;

use sortes::definition::{Document, Table};
use sortes::{Catalog, CatalogBuilder, Diagnostic, Draw, Input, Reader};
use sortes_formats::{Conversion, Converted, Format, Formats};

fn builder(files: &[(&str, &str)]) -> CatalogBuilder {
    let builder = Catalog::builder().reader(Formats::new());
    files.iter().fold(builder, |builder, &(name, text)| builder.text(name, text))
}

fn read(name: &str, text: &str) -> Document {
    builder(&[(name, text)]).documents().unwrap().remove(0)
}

/// The first problem of a file that is refused.
fn refusal(name: &str, text: &str) -> Diagnostic {
    Formats::new().read(&Input::new(name, text.as_bytes())).unwrap_err().into_problems().remove(0)
}

fn roll(files: &[(&str, &str)], target: &str) -> String {
    builder(files).build().unwrap().draw(target, &Draw::new().seed("1")).unwrap().to_string()
}

fn convert(yaml: &str, format: Format) -> Converted {
    Conversion::new(format).write(&[read("tables.yaml", yaml)]).unwrap()
}

fn files(converted: &Converted) -> Vec<(&str, &str)> {
    converted.files().iter().map(|file| (file.name(), file.text())).collect()
}

fn read_back(converted: &Converted) -> Vec<Document> {
    builder(&files(converted)).documents().unwrap()
}

fn codes(problems: &[Diagnostic]) -> Vec<&str> {
    problems.iter().map(|problem| problem.code().as_str()).collect()
}

fn texts(table: &Table) -> Vec<&str> {
    table.entries.iter().map(|entry| &*entry.text).collect()
}

fn ranges(table: &Table) -> Vec<String> {
    table.entries.iter().map(|entry| entry.ranges.to_string()).collect()
}

fn links(table: &Table) -> Vec<Vec<&str>> {
    table.entries.iter().map(|entry| entry.links.iter().map(|link| &*link.to).collect()).collect()
}

/// Asserts that a file cut off anywhere is either read or refused with its name.
fn survives_cuts(name: &str, text: &str) {
    for (end, _) in text.char_indices().skip(1) {
        if let Err(error) = builder(&[(name, &text[..end])]).build() {
            assert_eq!(error.problems()[0].file(), Some(name), "{error}");
        }
    }
}
