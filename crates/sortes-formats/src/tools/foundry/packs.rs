//! Joins the files of a pack, so that it can be read as one file with a table on each line.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use serde_json::Value;
use sortes::{Code, Diagnostic, Error, FoundFile, Input, Node, read_data};

use super::leveldb::{self, FileKind};
use crate::common::import::text;

const TABLE_KEY: &str = "!tables!";
pub(super) const ROW_KEY: &str = "!tables.results!";
const ADVENTURE_KEY: &str = "!adventures!";

/// A pack as text.
pub(super) struct Joined {
    pub lines: String,
    pub table_ids: Vec<String>,
    pub notes: Vec<Diagnostic>,
}

/// A file that holds one record of a pack, as Foundry's own tool unpacks them.
pub(super) enum SourceRecord {
    Table {
        id: String,
        table: Node,
    },
    /// The key is `TABLE.ROW`.
    Row {
        key: String,
        row: Node,
    },
}

pub(super) fn is_leveldb_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| FileKind::of(&name.to_string_lossy()).is_some())
}

fn contains(bytes: &[u8], text: &str) -> bool {
    memchr::memmem::find(bytes, text.as_bytes()).is_some()
}

/// Whether files with LevelDB's names are a database. A numbered `.log` may be any program's.
pub(super) fn is_database(files: &[&FoundFile<'_>]) -> bool {
    files.iter().any(|file| match FileKind::of(file.file_name()) {
        Some(FileKind::Sorted(_) | FileKind::Manifest) => true,
        Some(FileKind::Log(_)) => file.bytes().is_ok_and(|bytes| contains(&bytes, "!tables")),
        _ => false,
    })
}

pub(super) fn join_leveldb(files: &[&FoundFile<'_>]) -> Result<Joined, Error> {
    let is_wanted =
        |key: &str| [TABLE_KEY, ROW_KEY, ADVENTURE_KEY].iter().any(|start| key.starts_with(start));
    let leveldb::Contents { records, unfinished_logs } = leveldb::read(files, &is_wanted)?;
    let (mut rows, others): (BTreeMap<_, _>, BTreeMap<_, _>) =
        records.into_iter().partition(|(key, _)| key.starts_with(ROW_KEY));
    let mut joined = Joined { lines: String::new(), table_ids: Vec::new(), notes: Vec::new() };
    for (key, record) in others {
        let tables = match key.strip_prefix(TABLE_KEY) {
            Some(id) => serde_json::from_slice(&record).map(|mut table| {
                embed_rows(&mut table, |row| {
                    serde_json::from_slice(&rows.remove(&format!("{ROW_KEY}{id}.{row}"))?).ok()
                });
                vec![table]
            }),
            None => serde_json::from_slice(&record).map(|adventure: Adventure| adventure.tables),
        };
        let Ok(tables) = tables else {
            // The reader of lines reports one that is no JSON.
            joined.lines += &format!("{}\n", key.escape_debug());
            continue;
        };
        for table in tables {
            joined.table_ids.extend(table["_id"].as_str().map(str::to_owned));
            joined.lines += &format!("{table}\n");
        }
    }
    for log in unfinished_logs {
        let message = "this file of a pack is cut off, so its last change is left out";
        let problem = Diagnostic::error(Code::DamagedPack, message).in_file(log);
        let problem =
            problem.with_hint("if tables are missing, close Foundry and copy the pack's folder again");
        if joined.lines.is_empty() {
            return Err(problem.into());
        }
        joined.notes.push(problem.with_severity(sortes::Severity::Note));
    }
    Ok(joined)
}

/// An adventure's scenes and journals can be very large, and are never built.
#[derive(serde::Deserialize)]
struct Adventure {
    #[serde(default)]
    tables: Vec<Value>,
}

/// Puts each row in the place of its id. An id that stays is reported when the table is read.
fn embed_rows(table: &mut Value, mut take_row: impl FnMut(&str) -> Option<Value>) {
    for result in table.get_mut("results").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::Object(mut row)) = result.as_str().and_then(&mut take_row) {
            // Bookkeeping that is often longer than the rest of the row.
            row.remove("_stats");
            *result = row.into();
        }
    }
}

impl SourceRecord {
    pub(super) fn read(file: &FoundFile<'_>) -> Option<Self> {
        let extension = Input::new(file.name(), &[]).extension();
        // Most files are no records, and are not parsed twice. UTF-16 has a zero after each of these letters.
        let may_be_record =
            |bytes: &[u8]| contains(bytes, "!tables") || contains(bytes, "!\0t\0a\0b\0l\0e\0s");
        let bytes =
            matches!(extension.as_str(), "json" | "yml" | "yaml").then(|| file.bytes_if(may_be_record))??;
        let root = read_data(&Input::new(file.name(), &bytes).with_limits(*file.limits())).ok()?;
        let key = text(&root, "_key")?;
        match key.strip_prefix(TABLE_KEY) {
            Some(id) => Some(Self::Table { id: id.to_owned(), table: root }),
            None => Some(Self::Row { key: key.strip_prefix(ROW_KEY)?.to_owned(), row: root }),
        }
    }
}

/// A table's source with its rows in it, if they are files of their own. Those it takes are removed from `rows`.
pub(super) fn join_source(
    id: &str,
    table: &Node,
    rows: &mut HashMap<String, (usize, Node)>,
) -> Option<(String, Vec<usize>)> {
    if !table.get("results")?.items().iter().any(Node::is_scalar) {
        return None;
    }
    let mut row_files = Vec::new();
    let mut table = table.to_json();
    embed_rows(&mut table, |row| {
        let (file, row) = rows.remove(&format!("{id}.{row}"))?;
        row_files.push(file);
        Some(row.to_json())
    });
    (!row_files.is_empty()).then(|| (table.to_string(), row_files))
}
