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
