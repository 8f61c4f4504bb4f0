//! What the editor answers. As JSON, these are the answers of the `/api/edit` routes.

#![allow(missing_docs, reason = "a field whose name says what it holds has no comment")]

use schemars::JsonSchema;
use serde::Serialize;
use sortes::{Diagnostic, ItemKind, Problem, Rolled};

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
    /// It lies outside the table folders, so its tables can only be saved as new ones.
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
    pub table: TableDraft,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableReview {
    pub findings: Vec<TableProblem>,
}

/// The user sees the table and not its file, so the place of a problem is its entry.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableProblem {
    #[serde(flatten)]
    pub problem: Problem,
    /// Null when it is about the whole table.
    pub entry: Option<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SavedTable {
    pub name: String,
    pub file: String,
    pub version: String,
    /// The other files that were changed.
    pub updated: Vec<String>,
    /// The files that still use its old name or title.
    pub not_updated: Vec<String>,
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
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PreviewedTable {
    /// How many entries it has in all.
    pub count: usize,
    pub table: TableDraft,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ImportedTables {
    pub file: String,
    pub names: Vec<String>,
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
    pub text: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Deletion {
    /// What restores it.
    pub id: u64,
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
