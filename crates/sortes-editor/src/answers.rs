//! What the editor answers. As JSON, these are the answers of the `/api/edit` routes.

#![allow(missing_docs, reason = "a field whose name says what it holds has no comment")]

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use sortes::definition::Column;
use sortes::{Diagnostic, ItemKind, Problem, Rolled};
use sortes_formats::ExplainedLine;

use crate::destinations::{Destination, ItemName};
use crate::draft::TableDraft;

/// The most problems in one answer.
pub(crate) const MOST_PROBLEMS: usize = 1_000;

pub(crate) fn problems(diagnostics: &[Diagnostic]) -> Vec<Problem> {
    diagnostics.iter().take(MOST_PROBLEMS).map(Problem::from).collect()
}

/// Where a file comes from, which decides how it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FileOrigin {
    /// A Sortes document in a table folder, which is changed where it is.
    Own,
    /// It comes with Sortes. Saving writes a copy, which replaces it.
    Builtin,
    /// In another tool's format. Saving writes a copy, which is read in its place.
    Foreign,
    /// It lies outside the table folders, or in a zip or a pack of Foundry, so its tables can only be saved as new ones.
    Outside,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OpenedTable {
    pub name: String,
    pub kind: ItemKind,
    pub origin: FileOrigin,
    pub format: String,
    pub file: String,
    /// To be sent back with a change, which is refused if the file has changed since.
    pub version: String,
    /// For an edited copy: its original, if that has changed since. The user then has to choose between them.
    pub changed_original: Option<String>,
    pub table: TableDraft,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableReview {
    pub findings: Vec<TableProblem>,
    /// What a roll would reach by each link, by its `to`.
    pub links: BTreeMap<String, Option<Destination>>,
}

/// The user sees the table and not its file, so the place of a problem is its entry.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableProblem {
    #[serde(flatten)]
    pub problem: Problem,
    /// Null when it is about the whole table.
    pub entry: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct SavedTable {
    pub name: String,
    pub file: String,
    pub version: String,
    /// The other files that were changed.
    pub updated: Vec<String>,
    /// The files that still use its old name or title.
    pub not_updated: Vec<String>,
    /// Those of them whose links no longer reach it.
    pub with_dead_links: Vec<String>,
    /// Its name and its lasting name, if it was renamed: campaigns and favourites know it by those.
    #[serde(skip)]
    pub old_names: Option<(String, String)>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EntryChances {
    /// Fractions; none when the table cannot be rolled.
    pub chances: Vec<String>,
    pub dice: Option<String>,
    pub uses_weights: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FittedRanges {
    pub dice: String,
    pub ranges: Vec<String>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OpenedSource {
    pub file: String,
    pub origin: FileOrigin,
    pub version: String,
    /// For an edited copy: its original, if that has changed since. The user then has to choose between them.
    pub changed_original: Option<String>,
    pub text: String,
    /// The line of the definition that was asked for.
    pub line: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SourceReview {
    pub file: String,
    pub problems: Vec<Problem>,
    pub names: Vec<String>,
    /// What the samples are of.
    pub name: Option<String>,
    pub samples: Vec<Rolled>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SavedSource {
    pub file: String,
    pub version: String,
    pub name: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CopiedBuiltin {
    pub file: String,
    /// The copy of the definition that was named.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ImportPreview {
    pub format: String,
    /// How many lists and tables it holds.
    pub count: usize,
    pub generators: usize,
    /// The first 20, each with its first 100 entries.
    pub tables: Vec<PreviewedTable>,
    pub problems: Vec<Problem>,
    /// For a single file, the columns of its first table.
    pub columns: Vec<Column>,
    /// For a single file, what its first 500 lines became.
    pub lines: Vec<ExplainedLine>,
    pub line_count: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PreviewedTable {
    /// How many entries it has in all.
    pub count: usize,
    pub table: TableDraft,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ImportedTables {
    /// The first of `files`.
    pub file: String,
    pub files: Vec<String>,
    pub names: Vec<String>,
    /// What a roll of the first file starts with.
    pub first: ItemName,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ExportedFiles {
    pub files: Vec<ExportedFile>,
    /// What the format cannot hold.
    pub losses: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ExportedFile {
    pub name: String,
    /// Empty for a zip.
    pub text: String,
    /// The bytes of a zip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base64: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Deletion {
    /// What restores it.
    pub id: u64,
    /// What linked to it.
    pub used_by: Vec<ItemName>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TrashItem {
    pub id: u64,
    pub title: String,
    pub time: String,
    pub names: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RestoredTables {
    pub names: Vec<String>,
}
