//! Writes the outline of each built-in file: just the lines that give its names and titles.
//!
//! With these, a roll finds its target among all the built-in tables, and parses only the files that it uses.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    let outlines = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in fs::read_dir("tables")? {
        let language = language?;
        if language.file_type()?.is_dir() {
            write_outlines(&language.path(), &outlines.join(language.file_name()))?;
        }
    }
    Ok(())
}

fn write_outlines(tables: &Path, outlines: &Path) -> io::Result<()> {
    fs::create_dir_all(outlines)?;
    for file in fs::read_dir(tables)? {
        let file = file?;
        let text = fs::read_to_string(file.path())?;
        let outline: String = text.split_inclusive('\n').filter_map(outline_line).collect();
        fs::write(outlines.join(file.file_name()), outline)?;
    }
    Ok(())
}

/// A section or a name without its value, or a title.
fn outline_line(line: &str) -> Option<String> {
    if line.starts_with("    title:") {
        return Some(line.to_owned());
    }
    let (key, _) = line.split_once(':')?;
    (key.starts_with("  table.") || ["lists", "tables", "generators"].contains(&key))
        .then(|| format!("{key}:\n"))
}
