//! What a reader made of each part of a file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Span;

/// The parts of a file that the spans of its definitions do not explain.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// What each of those parts became, in no order.
    pub passages: Vec<(Span, Became)>,
    /// The columns of the file's first table, from the left, if it has any.
    pub columns: Vec<Column>,
}

/// What a part of a file became.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Became {
    /// An entry, or a rule of a grammar.
    Entry,
    /// A line that carries on the entry above it.
    Continuation,
    /// A cell of a column.
    Cell(ColumnRole),
    /// The name or the title of a table.
    Title,
    /// A line that names dice or columns.
    Header,
    /// The description of a table.
    Description,
    /// The source or the licence of a table.
    Credit,
    /// An id, a type of table, front matter or a directive.
    Setting,
    /// Text around the tables.
    Prose,
    /// The number of a page.
    PageNumber,
    /// A comment.
    Comment,
    /// A block of code, or a script.
    Code,
    /// Tags and other marks that show no text. They account for no [`Pending`](Self::Pending) part.
    Markup,
    /// Something that a warning or a note speaks of.
    Reported,
    /// What another tool stores around its rows. It accounts for no [`Pending`](Self::Pending) part.
    Data,
    /// Nothing yet: a cell or a record that has to become something, or else be reported.
    Pending,
}

/// A column of a table, as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Column {
    /// Its header, which may be empty.
    pub head: String,
    /// What it was taken to hold.
    pub role: ColumnRole,
}

/// What a column holds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ColumnRole {
    /// The totals that give each entry.
    Roll,
    /// The text of each entry.
    Result,
    /// The weight of each entry.
    Weight,
    /// Text shown under the result.
    Description,
    /// Tags, parted by `;`.
    Tags,
    /// Tables to roll next, parted by `;`.
    Links,
    /// A field, named after the header.
    Field,
    /// Nothing that is wanted.
    Skip,
}
