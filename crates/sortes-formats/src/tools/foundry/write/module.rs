//! An installable module: a zip with a manifest, a LevelDB pack, and the pack's sources.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use sortes::definition::name_from;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::common::write::ConvertedFile;
use crate::tools::foundry::leveldb;

const PACK: &str = "tables";

/// Foundry takes only Latin letters, digits, `-` and `_` in a module's id, which is also the name of its folder.
fn id(title: &str) -> String {
    let latin: String = sortes::text::unicode::decomposed(title).chars().filter(char::is_ascii).collect();
    if latin.contains(char::is_alphanumeric) {
        name_from(&latin)
    } else {
        format!("tables-{}", super::hashed(title).to_lowercase())
    }
}

/// What links call the pack of the module with this title.
pub(super) fn collection(title: &str) -> String {
    format!("{}.{PACK}", id(title))
}

pub(super) fn zipped(title: &str, tables: Vec<Value>, sources: &[ConvertedFile]) -> ZipResult<Vec<u8>> {
    let id = id(title);
    let manifest = json!({
        "id": id, "title": title, "description": "Roll tables.", "version": "1.0.0",
        "compatibility": {"minimum": "12"},
        "packs": [{"name": PACK, "label": title, "path": format!("packs/{PACK}"), "type": "RollTable"}],
    });
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: String, bytes: &[u8]| -> ZipResult<()> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        zip.start_file(format!("{id}/{path}"), options)?;
        Ok(zip.write_all(bytes)?)
    };
    add("module.json".to_owned(), format!("{manifest:#}\n").as_bytes())?;
    for (name, bytes) in leveldb::write(&records(tables)) {
        add(format!("packs/{PACK}/{name}"), &bytes)?;
    }
    for source in sources {
        add(format!("packs/_source/{PACK}/{}", source.name()), source.bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// In a pack each result is a record of its own, and its table lists only its id.
fn records(tables: Vec<Value>) -> Vec<(String, String)> {
    let record = |mut document: Value| {
        let key = document.as_object_mut().and_then(|keys| keys.shift_remove("_key")).unwrap_or_default();
        (key.as_str().unwrap_or_default().to_owned(), document.to_string())
    };
    let mut records = Vec::new();
    for mut table in tables {
        for result in table["results"].as_array_mut().into_iter().flatten() {
            let id = result["_id"].clone();
            records.push(record(std::mem::replace(result, id)));
        }
        records.push(record(table));
    }
    records
}
