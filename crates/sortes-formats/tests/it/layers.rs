//! The order of the modules: each imports only those before it, and nothing through `lib.rs`.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 7] = ["common", "tabular", "grammars", "tools", "prose", "detect", "convert"];

/// The Rust source of a module, whether it is one file or a folder.
fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn no_import_runs_upward() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        for path in source.split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(LAYERS[..=depth].contains(&imported), "{layer} imports crate::{imported}");
        }
    }
}
