//! Checks a new text of one file against a catalog that is already loaded, in a time that does not grow with the catalog.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::catalog::Catalog;
use crate::definition::{Document, Lookup, Mention};
use crate::diagnostic::Diagnostic;
use crate::load::{CatalogBuilder, Placed};
use crate::program::names::outline::joined;

/// Beyond the files that the revised one names, this many more are looked at, for circles of links.
const MORE_FILES: usize = 32;

impl CatalogBuilder {
    /// What [`check_with_lists`](Self::check_with_lists) would find in this builder's one file, if that took the place
    /// of the file `replaced` in a catalog. Long circles of links, and hints that name distant tables, may be missing.
    #[doc(hidden)]
    pub fn check_in_place_of(
        mut self,
        catalog: &Catalog,
        replaced: &str,
        lists: &[String],
    ) -> Vec<Diagnostic> {
        let names = &catalog.program.names;
        let file = self.first_file_name().to_owned();
        let hidden = names.outlines().iter().position(|outline| outline.file == replaced);
        let home =
            names.home_for(if hidden.is_some() { replaced } else { &file }, &file, self.original_of(&file));
        let loaded = self.load_beside(home, |outline, document| {
            let origin = names.origin_of_revision(outline.clone(), hidden);
            let mut files = IndexSet::new();
            for Mention { name, lookup, .. } in distinct_mentions(document) {
                files.extend(name.into_iter().flat_map(|name| names.files_fitting(&name, lookup, &origin)));
            }
            // Its names may be defined twice, or replace built-in ones.
            for own in &outline.definitions {
                let name = joined(&outline.prefix(), &own.name);
                for lookup in [Lookup::Pick, Lookup::Generate] {
                    files.extend(names.files_fitting(&name, lookup, &origin));
                }
            }
            with_further_files(catalog, files, hidden)
        });
        let mut problems = super::problems_of(loaded, self.readers(), lists.to_vec());
        problems.retain(|problem| problem.file() == Some(&file));
        problems
    }
}

fn distinct_mentions(document: &mut Document) -> Vec<Mention> {
    let mut mentions = document.mentions();
    let mut seen = HashSet::new();
    mentions.retain(|mention| seen.insert((mention.name.clone(), mention.lookup)));
    mentions
}

/// These files of a catalog and the nearest that they lead to, in the catalog's order: those before the hidden one,
/// and those after it.
fn with_further_files(
    catalog: &Catalog,
    mut files: IndexSet<usize>,
    hidden: Option<usize>,
) -> [Vec<Placed>; 2] {
    let names = &catalog.program.names;
    let document =
        |file: usize| names.document_of(file).map(|document| &catalog.documents[document].document);
    let most = files.len() + MORE_FILES;
    let mut next = 0;
    while let Some(&file) = files.get_index(next).filter(|_| files.len() < most) {
        next += 1;
        let Some(mut copy) = document(file).cloned() else { continue };
        for Mention { name, lookup, .. } in distinct_mentions(&mut copy) {
            let fits = name.into_iter().flat_map(|name| names.fits_in(file, &name, lookup));
            let room = most.saturating_sub(files.len());
            files.extend(fits.map(|to| to.document).filter(|&to| Some(to) != hidden).take(room));
        }
    }
    files.sort_unstable();
    let (before, after): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|&file| hidden.is_none_or(|hidden| file < hidden));
    let placed = |file: usize| Placed::again(&names.outlines()[file], document(file));
    [before, after].map(|files| files.into_iter().map(placed).collect())
}
