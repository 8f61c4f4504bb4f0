//! Compendium packs: NeDB files, which hold one JSON document a line, and LevelDB folders.

use std::collections::HashMap;

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error, Input, Node, read_json};

use crate::common::format::Format;
use crate::common::grouped::Remark;
use crate::common::import::{Import, flag, text};

const BROKEN_LINES: Remark =
    Remark::warning(Code::BrokenLine, "lines that are not whole JSON objects are left out")
        .with_hint("the file may have been cut off; copy it again");

/// Whether its first lines are documents of their own, or one of them is a table after a damaged start.
pub(crate) fn recognises(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(3).collect();
    let has_document = |keys: &[&str]| {
        let mut whole = lines.iter().filter(|line| line.starts_with('{') && line.ends_with('}'));
        whole.any(|line| keys.iter().any(|key| line.contains(key)))
    };
    match lines[..] {
        [first, second, ..] if first.starts_with('{') => {
            second.starts_with('{') && has_document(&["\"_id\"", "\"results\"", "\"$$"])
        }
        [first, _, ..] => !first.starts_with(['[', '/']) && has_document(&["\"results\""]),
        _ => false,
    }
}

pub(crate) fn read(input: &Input<'_>) -> Result<Document, Error> {
    let mut import = Import::new(input, Format::Foundry)?;
    let source = import.source().clone();
    let (mut documents, mut positions) = (Vec::<Node>::new(), HashMap::new());
    let mut start = 0;
    for line in source.text().split_inclusive('\n') {
        let bytes = start..start + line.trim_end().len();
        start += line.len();
        if bytes.is_empty() {
            continue;
        }
        let Some(document) = read_json(&source, bytes.clone(), input.limits()).ok().filter(Node::is_map)
        else {
            import.remark(BROKEN_LINES, line.trim(), bytes.into());
            continue;
        };
        // The last line for an id wins.
        let end = documents.len();
        let position =
            text(&document, "_id").map_or(end, |id| *positions.entry(id.to_owned()).or_insert(end));
        let document = if flag(&document, "$$deleted") == Some(true) { Node::default() } else { document };
        match documents.get_mut(position) {
            Some(earlier) => *earlier = document,
            None => documents.push(document),
        }
    }
    super::read_documents(import, &documents)
}

/// The answer for a file of a LevelDB pack. No one file holds the pack as it stands, so none is read alone.
///
/// In a folder only the files that hold tables are refused; the pack's other files, and other logs, define nothing.
pub(crate) fn read_leveldb(input: &Input<'_>) -> Option<Result<Document, Error>> {
    let is_numbered = input.stem().bytes().all(|byte| byte.is_ascii_digit());
    let is_store = matches!(input.extension().as_str(), "ldb" | "log");
    let is_bookkeeping = input.extension().is_empty()
        && (["CURRENT", "LOCK", "LOG"].contains(&input.stem()) || input.stem().starts_with("MANIFEST-0"));
    let has_tables = || input.bytes().windows(7).any(|bytes| bytes == b"!tables");
    if is_store && is_numbered && (!input.is_in_folder() || has_tables()) {
        let hint = "unpack its folder with Foundry's own tool, then open the result: \
                    npx @foundryvtt/foundryvtt-cli package unpack -n PACK --in PACKS-FOLDER --out FOLDER";
        let message = "this is part of a LevelDB pack of Foundry 11 or later, which Sortes does not open";
        return Some(Err(Diagnostic::error(Code::LeveldbPack, message)
            .in_file(input.name())
            .with_hint(hint)
            .into()));
    }
    (input.is_in_folder() && (is_store || is_bookkeeping)).then(|| Ok(Document::default()))
}
