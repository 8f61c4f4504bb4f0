//! What the links of a table can be checked against: the other tables of its file, and its module.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use sortes::Diagnostic;

use super::manifest::Holds;

/// What the manifest and the packs of a module, a system or a world tell.
#[derive(Default)]
pub(super) struct Package {
    /// What each compendium holds, by its `package.pack`.
    pub packs: HashMap<String, Holds>,
    /// The compendiums that hold each table, by its id.
    pub homes: HashMap<String, HashSet<String>>,
    /// The names of the items, actors and journals that links without a label lead to, by their ids.
    pub names: HashMap<String, String>,
}

/// What was found out about a file from the files around it.
#[derive(Default)]
pub(crate) struct PackFile {
    pub(super) package: Arc<Package>,
    /// The compendium that the file is.
    pub(super) collection: Option<String>,
    /// Whether it has one record on each line.
    pub(super) has_lines: bool,
    pub(super) notes: Vec<Diagnostic>,
}

pub(super) struct Known<'a> {
    pub file: &'a PackFile,
    /// The titles of the file's tables, by their ids.
    pub titles_by_id: HashMap<&'a str, &'a str>,
    pub titles: HashSet<&'a str>,
}

impl Known<'_> {
    pub fn is_table(&self, id: &str) -> bool {
        self.titles_by_id.contains_key(id) || self.file.package.homes.contains_key(id)
    }

    pub fn name_of(&self, id: &str) -> Option<&str> {
        self.titles_by_id.get(id).copied().or(self.file.package.names.get(id).map(String::as_str))
    }

    /// The id by which links reach a table. A table that was copied to another pack keeps its id there, so such
    /// tables go by their whole address. A link that names no compendium stays in its own.
    pub fn link_id(&self, collection: Option<&str>, id: &str) -> String {
        let homes = self.file.package.homes.get(id).filter(|homes| homes.len() > 1);
        let mut candidates = collection.into_iter().chain(self.file.collection.as_deref());
        match candidates.find(|&pack| homes.is_some_and(|homes| homes.contains(pack))) {
            Some(pack) => format!("Compendium.{pack}.RollTable.{id}"),
            None => id.to_owned(),
        }
    }
}
