//! Packs: folders whose `pack.yaml` gives their names a prefix and their definitions a credit.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::definition::document::Pack;
use crate::definition::{Credit, Document, name_from};

pub(super) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == "pack.yaml" || name == "pack.yml")
}

/// The name and the credit of each pack, by its folder.
#[derive(Default)]
pub(super) struct Packs(HashMap<PathBuf, (String, Credit)>);

impl Packs {
    /// A pack that gives no name takes its folder's.
    pub fn add(&mut self, manifest: &Path, pack: Pack) {
        let folder = manifest.parent().unwrap_or(manifest);
        let folder_name =
            || folder.file_name().map_or("pack".to_owned(), |name| name_from(&name.to_string_lossy()));
        self.0.entry(folder.to_owned()).or_insert((pack.name.unwrap_or_else(folder_name), pack.credit));
    }

    /// The packs that hold a file, innermost first.
    fn around<'a>(&'a self, file: &'a Path) -> impl Iterator<Item = &'a (String, Credit)> {
        file.ancestors().skip(1).filter_map(|folder| self.0.get(folder))
    }

    /// The full prefix of each pack that holds a file, innermost first.
    pub fn scopes(&self, file: &Path) -> Vec<String> {
        let mut names: Vec<&str> = self.around(file).map(|(name, _)| name.as_str()).collect();
        names.reverse();
        (1..=names.len()).rev().map(|depth| names[..depth].join(".")).collect()
    }

    /// The folder of the innermost pack that holds a file.
    pub fn folder<'a>(&self, file: &'a Path) -> Option<&'a Path> {
        if self.0.is_empty() {
            return None;
        }
        file.ancestors().skip(1).find(|&folder| self.0.contains_key(folder))
    }

    /// Gives the credit of the nearest pack that has one to each definition that has none.
    pub fn give_credit(&self, file: &Path, document: &mut Document) {
        let Some((_, credit)) = self.around(file).find(|(_, credit)| !credit.is_empty()) else { return };
        let lists = document.lists.iter_mut().map(|list| &mut list.credit);
        let tables = document.tables.iter_mut().map(|table| &mut table.credit);
        let generators = document.generators.iter_mut().map(|generator| &mut generator.credit);
        for own in lists.chain(tables).chain(generators).filter(|own| own.is_empty()) {
            own.clone_from(credit);
        }
    }
}
