//! The one resolver of names: what a link, a name in a template or a typed target means.
//!
//! It works on the outlines of files, so it serves a compiled catalog, a conversion and the loader alike. Every
//! lookup gathers the best candidates. One is the answer; several, or one in a file that was left out, are a
//! `Conflict`, and nothing is picked.

mod errors;
mod files;
mod index;
mod loading;
mod lookup;
pub(crate) mod outline;
mod resolver;
mod spelling;
mod targets;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::Id;
use crate::definition::Lookup;
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::sorting::SharedSort;
use index::{Index, Query, Rings, Way, folder_of};
use outline::{Declared, Namespace, Outline, joined};
pub use resolver::{Resolved, Resolver};

/// The names that a link takes for a journal's list, even where there is no such list. Every journal has the first three.
pub(crate) const ADVENTURE_LISTS: [&str; 5] = ["Characters", "Threads", "Features", "PC NPCs", "PC Threads"];

/// Whether a name is one of [`ADVENTURE_LISTS`], in any letter case.
pub(crate) fn is_adventure_list(name: &str) -> bool {
    ADVENTURE_LISTS.iter().any(|list| list.eq_ignore_ascii_case(name.trim()))
}

/// A document's place among those that were compiled.
pub(crate) type DocumentId = usize;

/// The places in `Names::known` of the definitions that fit a text best.
type Candidates = Vec<usize>;

#[derive(Default)]
pub(crate) struct Names {
    /// Of every file, be it compiled, left out or unread.
    outlines: Vec<Arc<Outline>>,
    /// For each compiled document, the index of its outline. They are in the same order.
    compiled: Vec<usize>,
    /// The user's definitions by folder and file, then the built-in ones.
    known: Vec<Known>,
    first_builtin: usize,
    /// For each outline, its range of `known`.
    places: Vec<Range<usize>>,
    /// For each outline, made on first use.
    origins: Vec<OnceLock<Box<Origin>>>,
    index: Index,
}

struct Known {
    /// The index of its outline.
    file: usize,
    /// Its place in that outline.
    position: usize,
    /// With its scope in front.
    name: String,
    /// `None` in a file that is not compiled.
    id: Option<Id>,
}

/// The file that a name is written in.
pub(crate) struct Origin {
    outline: Arc<Outline>,
    /// Full prefixes, innermost first.
    scopes: Vec<String>,
    rings: Rings,
}

/// Why a text that fits something cannot be used: it fits several things, or something in a file that was left out.
#[derive(Clone)]
pub(crate) struct Conflict {
    candidates: Candidates,
    /// Where the text is written.
    pub place: Option<(Source, Option<Span>)>,
}

/// What a text means, if anything.
pub(crate) type Resolution = Result<Option<Id>, Box<Conflict>>;

/// Where a link leads. Adventure lists come with each draw, so `Names::link_end` has the last word.
#[derive(Clone)]
pub(crate) struct LinkTarget {
    pub written: String,
    pub resolution: Resolution,
    /// In lower case, unless an id settled it: the adventure list that it may mean.
    pub adventure_list: Option<String>,
    /// Whether it is, letter for letter, a name of what it fits.
    spells_a_name: bool,
}

/// What a link leads to, once the journal's lists are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LinkEnd {
    Definition(Id),
    AdventureList,
    Nothing,
}

impl LinkTarget {
    /// The definition that it fits, even if an adventure list comes first.
    pub fn found(&self) -> Option<Id> {
        self.resolution.as_ref().ok().copied().flatten()
    }

    pub fn is_standard_adventure_list(&self) -> bool {
        self.adventure_list.as_deref().is_some_and(is_adventure_list)
    }
}

impl Names {
    /// Knows the names of all these files. None is compiled until `number` says so.
    pub fn new(outlines: Vec<Arc<Outline>>) -> Self {
        let mut files: Vec<usize> = (0..outlines.len()).collect();
        files.sort_by_cached_key(|&file| {
            (outlines[file].is_builtin(), folder_of(&outlines[file].home.location))
        });
        let mut known = Vec::new();
        let mut places = vec![0..0; outlines.len()];
        for file in files {
            let prefix = outlines[file].prefix();
            let start = known.len();
            for (position, declared) in outlines[file].definitions.iter().enumerate() {
                known.push(Known { file, position, name: joined(&prefix, &declared.name), id: None });
            }
            places[file] = start..known.len();
        }
        let first_builtin = known.partition_point(|known| !outlines[known.file].is_builtin());
        let origins = outlines.iter().map(|_| OnceLock::new()).collect();
        Self { outlines, known, first_builtin, places, origins, ..Self::default() }
    }

    /// Says which outlines are compiled, in ascending order, and numbers their lists and generators as the compiler does.
    pub fn number(&mut self, compiled: Vec<usize>) {
        for &file in &self.compiled {
            self.known[self.places[file].clone()].iter_mut().for_each(|known| known.id = None);
        }
        let mut lists = (0..).map(Id::List);
        let mut generators = (0..).map(Id::Generator);
        for &file in &compiled {
            for (known, declared) in
                self.known[self.places[file].clone()].iter_mut().zip(&self.outlines[file].definitions)
            {
                known.id = match declared.namespace {
                    Namespace::Lists => lists.next(),
                    Namespace::Generators => generators.next(),
                };
            }
        }
        self.compiled = compiled;
    }

    /// Leaves out the compiled documents that have a fault, and numbers the others anew. Their names stay taken.
    pub fn leave_out(&mut self, fault_of: impl Fn(DocumentId) -> Option<Diagnostic>) {
        let mut kept = Vec::new();
        for (document, &file) in self.compiled.iter().enumerate() {
            match fault_of(document) {
                Some(fault) => Arc::make_mut(&mut self.outlines[file]).fault = Some(fault),
                None => kept.push(file),
            }
        }
        self.number(kept);
    }

    /// A compiled document, as the origin of the names in it.
    pub fn origin(&self, document: DocumentId) -> &Origin {
        self.origin_at(self.compiled[document])
    }

    fn origin_at(&self, file: usize) -> &Origin {
        self.origins[file].get_or_init(|| {
            Box::new(self.origin_of(Arc::clone(&self.outlines[file]), self.places[file].clone()))
        })
    }

    /// The origin of a name that is written in no file.
    pub fn nowhere(&self) -> Origin {
        Origin { outline: Arc::default(), scopes: Vec::new(), rings: self.rings_of_nowhere() }
    }

    /// The origin of the names in a file. One that is not loaded counts as a Sortes document beside its neighbours.
    pub fn origin_in(&self, file: &str) -> Origin {
        if let Some(document) = self.outlines.iter().position(|outline| outline.file == file) {
            return self.origin_of(Arc::clone(&self.outlines[document]), self.places[document].clone());
        }
        self.origin_of(
            Arc::new(Outline { home: self.home_for(file, file, None), ..Outline::default() }),
            0..0,
        )
    }

    fn origin_of(&self, outline: Arc<Outline>, file: Range<usize>) -> Origin {
        let home = &outline.home;
        let rings = if outline.is_builtin() {
            Rings { file: file.into(), ..self.rings_of_nowhere() }
        } else {
            self.rings_around(file, &home.location, home.pack_folder.as_deref())
        };
        Origin { scopes: outline.scopes(), outline, rings }
    }

    /// What a name means to `pick`, to `generate` or to a link, adventure lists aside.
    pub fn resolve(&self, text: &str, lookup: Lookup, from: &Origin) -> Resolution {
        self.settle(self.candidates(text, lookup, from))
    }

    /// What a link is written to.
    pub fn link(&self, to: &str, from: &Origin) -> LinkTarget {
        let query = Query::new(to);
        let candidates = self.candidates(to, Lookup::Link, from);
        let is_id = |&at: &usize| self.declared(&self.known[at]).id.as_deref() == Some(to);
        let spells_a_name = candidates.iter().any(|&at| self.is_spelt(at, to, from));
        LinkTarget {
            written: to.to_owned(),
            adventure_list: (!candidates.iter().any(is_id)).then_some(query.loose),
            spells_a_name,
            resolution: self.settle(candidates),
        }
    }

    /// Where a link ends. `list` is the name of the journal's list that it fits, if there is one.
    ///
    /// A list comes before a title or a name in other letters, but never takes a link that spells out a table's name:
    /// that is what the editor writes, and a list can be made at any time after.
    pub fn link_end(&self, target: &LinkTarget, list: Option<&str>) -> Result<LinkEnd, Diagnostic> {
        if target.is_standard_adventure_list() || (list.is_some() && !target.spells_a_name) {
            return Ok(LinkEnd::AdventureList);
        }
        if list.is_some_and(|list| list.trim() == target.written) {
            return Err(errors::list_or_table(&target.written));
        }
        Ok(self.definition_of(target)?.map_or(LinkEnd::Nothing, LinkEnd::Definition))
    }

    /// The same, given the names of all the journal's lists.
    pub fn link_end_among(&self, target: &LinkTarget, lists: &[String]) -> Result<LinkEnd, Diagnostic> {
        let is_fit = |list: &&String| target.adventure_list == Some(list.trim().to_lowercase());
        self.link_end(target, lists.iter().find(is_fit).map(String::as_str))
    }

    /// The definition that a link fits, adventure lists aside.
    pub fn definition_of(&self, target: &LinkTarget) -> Result<Option<Id>, Diagnostic> {
        match &target.resolution {
            Ok(found) => Ok(*found),
            Err(conflict) => Err(self.conflict_error(&target.written, conflict)),
        }
    }

    /// The list or table that a computed name means to `pick`, or what it means to `generate`.
    pub fn require(&self, name: &str, lookup: Lookup, document: DocumentId) -> Result<Id, Diagnostic> {
        match self.resolve(name, lookup, self.origin(document)) {
            Ok(Some(id)) => Ok(id),
            Ok(None) => {
                Err(self.with_suggestion(self.unknown(name, lookup, document), name, lookup, document))
            }
            Err(conflict) => Err(self.conflict_error(name, &conflict)),
        }
    }

    /// Each later definition of a full name with the first one, as their documents and their places in the outlines.
    pub fn duplicates(&self) -> Vec<[(DocumentId, usize); 2]> {
        let mut pairs = Vec::new();
        for way in [Way::ListName, Way::GeneratorName] {
            for same in
                self.keys(way).chunk_by(|(one, _), (other, _)| one == other).filter(|same| same.len() > 1)
            {
                let known = same.iter().map(|&(_, at)| &self.known[at]);
                let place = |known: &Known| Some((self.document_of(known.file)?, known.position));
                let mut places: Vec<_> = known.filter_map(place).collect();
                places.shared_sort();
                pairs.extend(places.iter().skip(1).map(|&later| [later, places[0]]));
            }
        }
        pairs.shared_sort();
        pairs
    }

    /// Every name, id and title, for suggestions.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.known.iter().flat_map(|known| {
            let declared = self.declared(known);
            declared.titles.iter().chain(&declared.id).chain([&known.name]).map(String::as_str)
        })
    }

    fn settle(&self, candidates: Candidates) -> Resolution {
        match candidates[..] {
            [] => Ok(None),
            [only] if self.known[only].id.is_some() => Ok(self.known[only].id),
            _ => Err(Box::new(Conflict { candidates, place: None })),
        }
    }

    /// The place in `known` of a compiled definition.
    fn place_of(&self, id: Id, document: DocumentId) -> usize {
        let places = self.places[self.compiled[document]].clone();
        let rank = |id: Option<Id>| (matches!(id, Some(Id::Generator(_))), id);
        places.start + self.known[places].partition_point(|known| rank(known.id) < rank(Some(id)))
    }

    fn outline_of(&self, known: &Known) -> &Outline {
        &self.outlines[known.file]
    }

    fn declared(&self, known: &Known) -> &Declared {
        &self.outline_of(known).definitions[known.position]
    }
}
