//! Foundry VTT RollTables of versions 0.7 to 14: exports, packs and their sources, and whole modules.

mod better_rolltables;
pub(crate) mod folders;
mod leveldb;
pub(crate) mod manifest;
mod markup;
pub(crate) mod nedb;
mod origin;
mod package;
mod packs;
mod result;
mod table;
mod write;

pub(crate) use nedb::read_pack_file;
pub(crate) use table::{read, recognises};
pub(crate) use write::{Output, write};

/// Opens the paragraph in which Sortes writes a description or a credit, which Foundry has no place for.
const ASIDE: &str = "<p class=\"sortes-aside\">";

fn is_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
