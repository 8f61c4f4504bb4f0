//! How much one file may hold.

use sortes::{Code, Diagnostic, Error};

/// The most rows or lines in one file, as in a spreadsheet.
pub(crate) const MAX_ROWS: usize = 1 << 20;
/// The most cells that hold something in one file.
pub(crate) const MAX_CELLS: usize = 3_000_000;
/// The most columns that hold something in one table.
pub(crate) const MAX_COLUMNS: usize = 1_000;
/// The most bytes of a heading or a credit that is copied into each of many entries or tables.
const LONGEST_REPEATED: usize = 1_000;

/// A text that a file has once and each of many entries or tables gets, cut so that its copies cannot fill memory.
pub(crate) fn repeatable(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(LONGEST_REPEATED)];
    if kept.len() < text.len() { format!("{kept}…") } else { kept.to_owned() }
}

/// The error for a file that holds more than `most` of something.
pub(crate) fn too_many(file: &str, most: usize, what: &str) -> Error {
    Diagnostic::error(Code::Limit, format!("this file holds more than {most} {what}"))
        .in_file(file)
        .with_hint("keep only its tables, or split it into several files")
        .into()
}
