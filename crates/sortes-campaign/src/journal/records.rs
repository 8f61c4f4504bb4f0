//! The parts of a journal that change during play. Their JSON is the stored format, and that of the export.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sortes_formats::Layout;

/// A value in the `records` table.
pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

/// The one record of its kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub title: String,
    pub paper_sections: bool,
    pub auto_link: bool,
    pub auto_dice: bool,
    /// The state `tone` of all the built-in generators.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<String>,
    /// The encoding of table files that are not UTF-8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    /// Absolute paths of the attached folders and files.
    pub folders: Vec<String>,
    /// The names of those that an imported campaign had, and that are not attached here yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unattached: Vec<String>,
    /// What the user has said of some of those paths and names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub layouts: BTreeMap<String, Layout>,
}

impl Settings {
    pub const KEY: &str = "";

    /// A generator of the user's own may mean something else by its `tone`.
    pub fn gives_tone_to(generator: &str) -> bool {
        generator.starts_with("table.") && generator != crate::ORACLE
    }
}

impl Record for Settings {
    const KIND: &'static str = "settings";
}

/// An adventure list, under its name in lower case. An empty entry is an empty slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct List {
    pub name: String,
    pub entries: Vec<String>,
    /// The id of each entry, which stays with it while others come and go. Snapshots and exports have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ids: Vec<u64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

impl Record for List {
    const KIND: &'static str = "list";
}

/// A generator's state, under its name.
pub(crate) type State = BTreeMap<String, String>;

impl Record for State {
    const KIND: &'static str = "state";
}

/// A deck that has been drawn from, under its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deck {
    /// The cards that are out are those drawn after this entry of the log.
    pub shuffled_after: u64,
}

impl Record for Deck {
    const KIND: &'static str = "deck";
}

/// What a user called a logged result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Kept {
    /// Its name.
    pub name: String,
    /// A note on it, which may be empty.
    pub note: String,
}

/// It is stored under the entry's id.
impl Record for Kept {
    const KIND: &'static str = "kept";
}

/// The name that a table has now, under a name that it had.
#[derive(Serialize, Deserialize)]
pub(crate) struct Renamed(pub String);

impl Record for Renamed {
    const KIND: &'static str = "renamed";
}

/// A counter, or a clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Counter {
    pub name: String,
    pub value: i64,
    /// How many segments a clock has.
    pub segments: Option<i64>,
}

/// It is stored under its name in lower case.
impl Record for Counter {
    const KIND: &'static str = "counter";
}

/// The file in which the story is kept up to date. It is the one record of its kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SyncedFile {
    /// Its absolute path.
    pub file: String,
    /// Where the journal was when it was told to.
    pub journal: String,
    pub language: String,
    /// Why it could not be written last time.
    pub problem: Option<String>,
}

impl SyncedFile {
    pub const KEY: &str = "";
}

impl Record for SyncedFile {
    const KIND: &'static str = "synced-file";
}

/// The story as it was last written in that file, without its user's lines.
#[derive(Serialize, Deserialize)]
pub(crate) struct SyncedText(pub String);

impl Record for SyncedText {
    const KIND: &'static str = "synced-text";
}
