//! What a file says, before it is compiled: the one model that every format is read into and written from.
//!
//! Two definitions are equal when they say the same thing, wherever they are written.
//!
//! ```
//! use sortes::definition::{Document, Entry, Table};
//!
//! let mut table = Table::new("road");
//! for (range, text) in [("1-4", "Quiet miles"), ("5-6", "Tracks")] {
//!     let mut entry = Entry::new(text);
//!     entry.ranges = range.parse()?;
//!     table.entries.push(entry);
//! }
//! let mut document = Document::default();
//! document.tables.push(table);
//! assert_eq!(sortes::Catalog::builder().document(document).build()?.item("road")?.entry_count(), Some(2));
//! # Ok::<(), sortes::Error>(())
//! ```

mod account;
pub(crate) mod document;
pub(crate) mod flow;
mod generator;
mod home;
mod ranges;
mod references;
pub(crate) mod schema;
mod table;

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub use account::{Account, Became, Column, ColumnRole};
#[doc(hidden)]
pub use document::keys::{list_entry_keys, table_entry_keys};
pub use generator::{Binding, Body, Generator, Grid, MapLayout, StateValue, WeightedTemplate};
#[doc(hidden)]
pub use home::Home;
pub use ranges::Ranges;
pub(crate) use references::Mention;
pub use references::{Lookup, Reference};
pub use table::{Entry, Field, Link, List, Markov, PLAIN_TAG, Table, TableKind, Translation};

use crate::diagnostic::{Diagnostic, Source, Span};
pub use crate::syntax::template::Piece;
use crate::text::unicode::{composed, is_combining_mark};

/// Everything that one file defines.
///
/// ```
/// use sortes::definition::{Document, List};
///
/// let mut document = Document::new(sortes::Source::new("trees.txt", "oak"), "text");
/// assert!(document.is_empty());
/// document.lists.push(List::new("trees"));
/// assert!(!document.is_empty());
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// The text that the spans of its definitions point into.
    #[serde(skip)]
    pub source: Source,
    /// The format that it was read from: `sortes`, `csv`, `foundry` and so on.
    pub format: String,
    /// Put in front of each of its names, with a dot. A name used inside it is looked up there first.
    pub scope: Option<String>,
    /// The name, without the scope, that the file as a whole stands for.
    pub start: Option<String>,
    /// Its lists.
    pub lists: Vec<List>,
    /// Its tables.
    pub tables: Vec<Table>,
    /// Its generators.
    pub generators: Vec<Generator>,
    /// Warnings and notes that its user should see on opening it: what was guessed, and what was left out.
    #[serde(skip)]
    pub diagnostics: Vec<Diagnostic>,
    /// Warnings that only a check reports.
    #[serde(skip)]
    pub check_diagnostics: Vec<Diagnostic>,
    /// The scopes of other files that it uses, each with the remark to make when no such file is loaded.
    #[serde(skip)]
    pub imports: Vec<(String, Diagnostic)>,
    /// The title and the fault of each table that was left out of it. Nothing else is rolled under that title.
    #[serde(skip)]
    pub left_out: Vec<(String, Diagnostic)>,
    /// Whether its links are ids before all else, as the names of notes are: an id anywhere beats a title nearby.
    pub links_by_id: bool,
    #[doc(hidden)]
    pub home: Home,
    /// What the reader of another format made of each part of the file.
    #[serde(skip)]
    pub account: Account,
}

impl Document {
    /// A document with no definitions yet.
    pub fn new(source: Source, format: impl Into<String>) -> Self {
        Self { source, format: format.into(), ..Self::default() }
    }

    /// Whether it defines nothing.
    pub fn is_empty(&self) -> bool {
        self.lists.is_empty() && self.tables.is_empty() && self.generators.is_empty()
    }

    /// The names of its lists, then its tables, then its generators, without its scope.
    pub fn names(&self) -> impl Iterator<Item = &Text> {
        let lists = self.lists.iter().map(|list| &list.name);
        let tables = self.tables.iter().map(|table| &table.name);
        lists.chain(tables).chain(self.generators.iter().map(|generator| &generator.name))
    }
}

/// A text and where it is written. The place plays no part in equality.
///
/// ```
/// use sortes::definition::Text;
///
/// assert_eq!(Text::at("oak", 4..7), Text::from("oak"));
/// ```
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Text {
    /// The text.
    pub value: String,
    /// Its place in the document's source.
    #[serde(skip)]
    pub span: Option<Span>,
}

impl Text {
    /// A text with its place.
    pub fn at(value: impl Into<String>, span: impl Into<Span>) -> Self {
        Self { value: value.into(), span: Some(span.into()) }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl From<String> for Text {
    fn from(value: String) -> Self {
        Self { value, span: None }
    }
}

impl From<&str> for Text {
    fn from(value: &str) -> Self {
        value.to_owned().into()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(formatter)
    }
}

/// Where something comes from, and on what terms.
///
/// ```
/// let mut credit = sortes::definition::Credit::default();
/// credit.source = Some("The Salt Road".into());
/// credit.licence = Some("CC BY 4.0".into());
/// assert_eq!(credit.to_string(), "The Salt Road, CC BY 4.0");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(description = "Where a table comes from, and on what terms")]
#[non_exhaustive]
pub struct Credit {
    /// The work.
    pub source: Option<String>,
    /// Its licence.
    pub licence: Option<String>,
    /// Whom to name.
    pub attribution: Option<String>,
}

impl Credit {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Credit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [&self.source, &self.attribution, &self.licence];
        formatter.write_str(&parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(", "))
    }
}

/// Whether a text is a name: letters, digits, `_` and `-`, in parts joined by dots.
///
/// ```
/// assert!(sortes::definition::is_name("auberge.bière-12"));
/// assert!(!sortes::definition::is_name("road encounters"));
/// ```
pub fn is_name(text: &str) -> bool {
    text.split('.').all(|part| !part.is_empty() && part.chars().all(is_name_character))
}

/// One part of a name, made from a title or a file's name.
///
/// ```
/// assert_eq!(sortes::definition::name_from(" Road Encounters (d100)"), "road-encounters-d100");
/// assert_eq!(sortes::definition::name_from("?!"), "table");
/// ```
pub fn name_from(title: &str) -> String {
    let lower: String =
        composed(title).chars().filter(|c| !matches!(c, '\'' | '’')).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> =
        lower.split(|c| c == '-' || !is_name_character(c)).filter(|w| !w.is_empty()).collect();
    if words.is_empty() { "table".to_owned() } else { words.join("-") }
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-') || is_combining_mark(character)
}
