//! What a loader asks of the resolver, to learn which files it must read. Here a file is the index of its outline.

use std::path::Path;
use std::sync::Arc;

use super::index::folder_of;
use super::outline::{Namespace, Outline};
use super::{Candidates, DocumentId, Names, Origin, Resolved};
use crate::definition::{Home, Lookup};

impl Names {
    pub fn outlines(&self) -> &[Arc<Outline>] {
        &self.outlines
    }

    /// The compiled document of a file, if it has one.
    pub fn document_of(&self, file: usize) -> Option<DocumentId> {
        self.compiled.binary_search(&file).ok()
    }

    /// The definitions that fit a name best, as one of the files writes it.
    pub fn fits_in(&self, file: usize, name: &str, lookup: Lookup) -> Vec<Resolved> {
        self.resolved(self.candidates(name, lookup, self.origin_at(file)))
    }

    pub fn files_fitting(&self, name: &str, lookup: Lookup, from: &Origin) -> Vec<usize> {
        self.candidates(name, lookup, from).into_iter().map(|at| self.known[at].file).collect()
    }

    /// The definitions that a typed target may mean: those of its full name, or else, unless it is dice, its best fits.
    pub fn fits_of_target(&self, text: &str, is_dice: impl FnOnce() -> bool) -> Vec<Resolved> {
        let nowhere = self.nowhere();
        let query = super::index::Query::new(text);
        let named = |namespace| self.with_full_name(&query, namespace, &nowhere).unwrap_or_default();
        let mut found = [Namespace::Generators, Namespace::Lists].map(named).concat();
        if found.is_empty() && !is_dice() {
            found = self.typed_candidates(text).unwrap_or_default();
        }
        self.resolved(found)
    }

    /// The home of a file that is saved as `file`, in the folder of `beside`, which need not be loaded.
    /// `original` is the file that it is an edited copy of.
    pub fn home_for(&self, beside: &str, file: &str, original: Option<&str>) -> Home {
        let own_name = Path::new(original.unwrap_or(file));
        let is_edited_copy = original.is_some();
        let is_itself = |outline: &&Arc<Outline>| outline.file == beside;
        let is_neighbour =
            |outline: &&Arc<Outline>| folder_of(outline.file.as_ref()) == folder_of(beside.as_ref());
        let mut users = self.outlines.iter().filter(|outline| !outline.is_builtin());
        let Some(Outline { home, .. }) =
            users.clone().find(is_itself).or_else(|| users.find(is_neighbour)).map(|near| &**near)
        else {
            return Home { location: own_name.to_owned(), is_edited_copy, ..Home::default() };
        };
        Home {
            location: home.location.with_file_name(own_name.file_name().unwrap_or_default()),
            short_scope: None,
            short_names: Default::default(),
            is_edited_copy,
            ..home.clone()
        }
    }

    /// The origin of the names in a new text of a file. What the file defined before is not found from there.
    pub fn origin_of_revision(&self, outline: Outline, replaced: Option<usize>) -> Origin {
        let mut origin = self.origin_of(Arc::new(outline), 0..0);
        origin.rings.hide(replaced.map_or(0..0, |file| self.places[file].clone()));
        origin
    }

    fn resolved(&self, candidates: Candidates) -> Vec<Resolved> {
        let known = candidates.into_iter().map(|at| &self.known[at]);
        known.map(|known| Resolved { document: known.file, position: known.position }).collect()
    }
}
