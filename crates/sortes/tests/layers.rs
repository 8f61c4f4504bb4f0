//! The order of the modules, here and in `sortes-formats`: each imports only those before it, and never through `lib.rs`.

use std::fs;
use std::path::Path;

/// The Rust source of a module, whether it is one file or a folder, without its comments.
fn code_of(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code_of(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn assert_order(folder: &str, order: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let layers: Vec<&str> = order.split(' ').collect();
    for entry in fs::read_dir(&root).unwrap() {
        let path = entry.unwrap().path();
        let layer = path.file_stem().unwrap().to_str().unwrap();
        if layer == "lib" {
            continue;
        }
        let depth =
            layers.iter().position(|&known| known == layer).unwrap_or_else(|| panic!("{layer} has no place"));
        for rest in code_of(&path).split("crate::").skip(1) {
            let imported =
                rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(
                layers[..=depth].contains(&imported),
                "{layer} imports crate::{}",
                rest.lines().next().unwrap()
            );
        }
    }
}

#[test]
fn no_import_of_the_engine_runs_upward() {
    let order = "sorting text diagnostic storage syntax definition program compile value optimise outcome eval load catalog draw odds check";
    assert_order("src", order);
}

#[test]
fn no_import_of_the_formats_runs_upward() {
    assert_order("../sortes-formats/src", "common tabular grammars tools prose detect convert");
}
