//! Other tools' files: read as a named or a detected format, used, and written in every format.

use sortes::Catalog;
use sortes::definition::Document;
use sortes_formats::{ColumnRole, Conversion, Format, Formats, Layout};

use crate::catalog::{builder, exercise, render, rendered};

/// Home-made JSON and YAML, which no format names.
pub fn run_data(bytes: &[u8]) {
    run(None, if matches!(bytes.first(), Some(b'{' | b'[')) { "a.json" } else { "a.yaml" }, bytes);
}

pub fn run(format: impl Into<Option<Format>>, name: &str, bytes: &[u8]) {
    // The length picks the options, so that any real file is a good seed.
    let reads_prose = bytes.len().is_multiple_of(3);
    let formats = Formats::new().auto_link(reads_prose).auto_dice(reads_prose);
    let formats = match format.into() {
        Some(format) if bytes.len().is_multiple_of(2) => formats.format(format),
        _ => formats,
    };
    let layout = match bytes.len() % 11 {
        0 => Layout { each_column: true, ..Layout::default() },
        1 => Layout { split_at: Some("capital".into()), dice: Some("2d6".into()), ..Layout::default() },
        2 => Layout {
            columns: vec![ColumnRole::Roll, ColumnRole::Skip, ColumnRole::Result],
            ..Layout::default()
        },
        _ => Layout::default(),
    };
    let formats = formats.layout(layout);
    let files = || builder().reader(formats.clone()).bytes(name, bytes);
    // Reading is far quicker than all that follows it, so most inputs stop there.
    if bytes.iter().fold(0, |mixed, byte| mixed ^ byte) % 8 == 0 {
        exercise(files, |_| true).inspect(convert);
    } else {
        rendered(files().documents())
            .iter()
            .flatten()
            .for_each(|document| drop(sortes_formats::explain(document)));
    }
}

/// Writes a catalog in every format. As a Sortes document it must build again.
pub fn convert(catalog: &Catalog) {
    let documents: Vec<Document> = catalog.documents().cloned().collect();
    let variants = [
        Conversion::new(Format::Mythic).file_stem("a.csv"),
        Conversion::new(Format::Foundry).file_stem("a.zip").fit("2d6"),
    ];
    for conversion in Conversion::FORMATS.iter().map(|&format| Conversion::new(format)).chain(variants) {
        rendered(conversion.write(&documents)).inspect(|converted| render(converted.losses()));
    }
    if let Ok(converted) = Conversion::new(Format::Sortes).write(&documents) {
        let files = converted.files().iter();
        let again = files.fold(Catalog::builder(), |builder, file| builder.text(file.name(), file.text()));
        if let Err(error) = again.build() {
            panic!("what was converted does not build: {error}");
        }
    }
}
