//! Packs with one JSON document a line: the NeDB files of Foundry 10 and earlier, and joined folders.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error, Input, Limits, Node, Source, read_json};

use super::package::PackFile;
use super::{packs, table};
use crate::common::format::Format;
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, flag, text};

const BROKEN_LINES: WarningKind =
    WarningKind::warning(Code::BrokenLine, "lines that are not whole JSON objects are left out")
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
    let records = records(&source, input.limits(), |line| {
        import.warn(BROKEN_LINES, source.text()[line.clone()].trim(), line.into());
    });
    table::read_records(input, import, &records)
}

/// The documents as they stand: the last line for an id wins, and may delete it.
pub(super) fn records(
    source: &Source,
    limits: &Limits,
    mut report_broken: impl FnMut(Range<usize>),
) -> Vec<Node> {
    let mut records = Vec::<Node>::new();
    let mut positions = HashMap::new();
    let mut start = 0;
    for line in source.text().split_inclusive('\n') {
        let bytes = start..start + line.trim_end().len();
        start += line.len();
        if bytes.is_empty() {
            continue;
        }
        let Some(record) = read_json(source, bytes.clone(), limits).ok().filter(Node::is_map) else {
            report_broken(bytes);
            continue;
        };
        let end = records.len();
        let position = text(&record, "_id").map_or(end, |id| *positions.entry(id.to_owned()).or_insert(end));
        let record = if flag(&record, "$$deleted") == Some(true) { Node::default() } else { record };
        match records.get_mut(position) {
            Some(earlier) => *earlier = record,
            None => records.push(record),
        }
    }
    records
}

/// The answer for a file that the files around it showed to be a pack, or that is named like a part of one.
pub(crate) fn read_pack_file(input: &Input<'_>) -> Option<Result<Document, Error>> {
    if input.context().is_some_and(|file: &PackFile| file.has_lines) {
        return Some(read(input));
    }
    let is_store = matches!(input.extension().as_str(), "ldb" | "sst" | "log");
    let has_leveldb_name = packs::is_leveldb_file(Path::new(input.name()));
    if input.is_in_folder() {
        return (is_store || has_leveldb_name).then(|| Ok(Document::default()));
    }
    (is_store && has_leveldb_name).then(|| {
        let problem = Diagnostic::error(Code::LeveldbPack, "this is only a part of a Foundry pack");
        Err(problem.in_file(input.name()).with_hint("open the pack's whole folder, or a zip of it").into())
    })
}
