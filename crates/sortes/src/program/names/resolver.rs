//! The resolver for documents that are not compiled, as a conversion has them.

use std::sync::Arc;

use super::outline::Outline;
use super::{LinkEnd, Names};
use crate::definition::{Document, Lookup};
use crate::diagnostic::Diagnostic;
use crate::program::Id;
use crate::sorting::SharedSort;

/// Resolves names among documents as [`CatalogBuilder::documents`](crate::CatalogBuilder::documents) gives them.
#[doc(hidden)]
pub struct Resolver {
    names: Names,
    lists: Vec<Resolved>,
    generators: Vec<Resolved>,
}

/// A definition among the documents of a [`Resolver`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Resolved {
    /// The index of its document.
    pub document: usize,
    /// Its index among that document's lists, tables and generators, in this order.
    pub position: usize,
}

impl Resolver {
    pub fn new(documents: &[Document]) -> Self {
        let mut names = Names::new(documents.iter().map(outline).map(Arc::new).collect());
        names.number((0..documents.len()).collect());
        let mut known: Vec<_> = names.known.iter().collect();
        known.shared_sort_by_key(|known| known.id);
        let mut lists = Vec::new();
        let mut generators = Vec::new();
        for known in known {
            let all = if matches!(known.id, Some(Id::List(_))) { &mut lists } else { &mut generators };
            all.push(Resolved { document: known.file, position: known.position });
        }
        Self { names, lists, generators }
    }

    /// What a name in a document means. `None` for an adventure list, and for what is not among the documents.
    pub fn resolve(
        &self,
        document: usize,
        name: &str,
        lookup: Lookup,
    ) -> Result<Option<Resolved>, Diagnostic> {
        let from = self.names.origin(document);
        let id = if lookup == Lookup::Link {
            match self.names.link_end(&self.names.link(name, from), None)? {
                LinkEnd::Definition(id) => Some(id),
                LinkEnd::AdventureList | LinkEnd::Nothing => None,
            }
        } else {
            self.names
                .resolve(name, lookup, from)
                .map_err(|conflict| self.names.conflict_error(name, &conflict))?
        };
        Ok(id.map(|id| match id {
            Id::List(index) => self.lists[index],
            Id::Generator(index) => self.generators[index],
        }))
    }

    /// The plainest text that reaches a definition from a document.
    pub fn name_for(&self, document: usize, target: Resolved, lookup: Lookup) -> String {
        let known = &self.names.known[self.names.places[target.document].start + target.position];
        match known.id {
            Some(id) => self.names.name_for(id, target.document, lookup, self.names.origin(document), &[]),
            None => known.name.clone(),
        }
    }
}

/// The scope of such a document includes its pack, and that of an outline does not.
fn outline(document: &Document) -> Outline {
    let mut outline = Outline::of(document);
    let pack = outline.pack().to_owned();
    let own = |scope: String| match scope.strip_prefix(&pack) {
        _ if pack.is_empty() => Some(scope),
        Some("") => None,
        Some(rest) => Some(rest.trim_start_matches('.').to_owned()),
        None => Some(scope),
    };
    outline.scope = outline.scope.take().and_then(own);
    outline
}
