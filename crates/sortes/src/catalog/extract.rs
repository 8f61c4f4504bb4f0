//! The part of a catalog that some targets can reach, as data that compiles with no file and no reader.
//!
//! A published page carries an extract together with the very engine that reads it, so its JSON is no format that has
//! to be kept. It holds the definitions as they were read, which is why a file of any format rolls there as it does here.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::reached::add_definition;
use super::redact::Redaction;
use super::{Catalog, Found, Item, Target};
use crate::compile::{LoadedDocument, OnFault, Settings, compile};
use crate::definition::{Document, Lookup};
use crate::diagnostic::{Code, Diagnostic, Error, Source};
use crate::program::Id;
use crate::program::names::outline::{Outline, Provenance};
use crate::program::names::{LinkEnd, Names};
use crate::sorting::SharedSort;

/// A link that reaches nothing, whatever the catalog holds: no name has a question mark.
const NOWHERE: &str = "table:?";

#[doc(hidden)]
#[derive(Serialize, Deserialize)]
pub struct Extract {
    language: String,
    parts: Vec<Part>,
    starts: Vec<Start>,
}

/// What is kept of one file.
#[derive(Serialize, Deserialize)]
struct Part {
    document: Document,
    is_builtin: bool,
}

#[derive(Serialize, Deserialize)]
enum Start {
    List(usize),
    Generator(usize),
    Dice(String),
}

impl Catalog {
    /// What these targets can reach. `language` is the one that this catalog was built with.
    #[doc(hidden)]
    pub fn extract(&self, targets: &[Target], language: &str) -> Result<Extract, Error> {
        self.extract_by(targets, language, &mut add_definition)
    }

    /// The same, without the texts that only secrets print. It is fit only for draws for players.
    #[doc(hidden)]
    pub fn extract_for_players(&self, targets: &[Target], language: &str) -> Result<Extract, Error> {
        let starts: Vec<Item<'_>> = targets.iter().filter_map(|target| self.item(target).ok()).collect();
        let mut redaction = Redaction::new(self, &starts, &self.reached_from(starts.iter().copied()));
        self.extract_by(targets, language, &mut |item, document| redaction.add(item, document))
    }

    fn extract_by<'c>(
        &'c self,
        targets: &[Target],
        language: &str,
        add: &mut dyn FnMut(Item<'c>, &mut Document),
    ) -> Result<Extract, Error> {
        let found = targets.iter().map(|target| self.resolve(target)).collect::<Result<Vec<_>, _>>()?;
        let mut items = self.reached_from(targets.iter().filter_map(|target| self.item(target).ok()));
        items.shared_sort_by_key(|item| item.id);
        let new_ids = renumbered(&items);

        let mut by_document: BTreeMap<usize, Part> = BTreeMap::new();
        let mut roots = IndexSet::new();
        for &item in &items {
            let part = by_document
                .entry(item.header().document_id)
                .or_insert_with(|| Part::without_definitions(item, &mut roots));
            add(item, &mut part.document);
        }
        let names = names_of(by_document.values());
        let document_ids: Vec<usize> = by_document.keys().copied().collect();
        let stopped = items.iter().filter_map(|item| match item.id {
            Id::List(index) => self.program.lists[index].error.clone(),
            Id::Generator(_) => None,
        });
        let mut errors: Vec<Diagnostic> = stopped.collect();
        for (place, (&document_id, part)) in by_document.iter_mut().enumerate() {
            part.drop_what_no_roll_uses();
            // With fewer tables and shorter paths around it, a name may come to mean something else.
            part.document.rewrite_references(|reference| {
                let (name, lookup) = (reference.name, reference.lookup);
                let meant = meaning(&self.program.names, name, lookup, document_id).unwrap_or_else(|error| {
                    errors.push(error.at(&self.documents[document_id].document.source, reference.text.span));
                    None
                });
                let wanted = meant.and_then(|id| new_ids.get(&id).copied());
                if meaning(&names, name, lookup, place).is_ok_and(|found| found == wanted) {
                    return None;
                }
                let Some((old, new)) = meant.zip(wanted) else { return Some(NOWHERE.to_owned()) };
                let home =
                    document_ids.partition_point(|&other| other < self.program.header(old).document_id);
                Some(names.name_for(new, home, lookup, names.origin(place), &[]))
            });
        }
        if !errors.is_empty() {
            return Err(errors.into());
        }
        let start = |found: Found| match found {
            Found::Dice(text, _) => Ok(Start::Dice(text)),
            Found::Definition(id) => Ok(match new_ids[&id] {
                Id::List(index) => Start::List(index),
                Id::Generator(index) => Start::Generator(index),
            }),
            other => {
                let message = format!("\"{}\" cannot be rolled in a page", other.name(&self.program));
                Err(Diagnostic::error(Code::CannotPublish, message)
                    .with_hint("name a table, a generator or dice"))
            }
        };
        let starts = found.into_iter().map(start).collect::<Result<_, _>>()?;
        Ok(Extract { language: language.to_owned(), parts: by_document.into_values().collect(), starts })
    }
}

/// The id that each of these items, sorted by id, has once the others are gone.
fn renumbered(items: &[Item<'_>]) -> HashMap<Id, Id> {
    let (lists, generators): (Vec<Id>, Vec<Id>) =
        items.iter().map(|item| item.id).partition(|id| matches!(id, Id::List(_)));
    lists
        .into_iter()
        .zip((0..).map(Id::List))
        .chain(generators.into_iter().zip((0..).map(Id::Generator)))
        .collect()
}

fn names_of<'a>(parts: impl ExactSizeIterator<Item = &'a Part>) -> Names {
    let all = (0..parts.len()).collect();
    let mut names = Names::new(parts.map(|part| Arc::new(part.outline())).collect());
    names.number(all);
    names
}

/// The definition that a name in a document means when no journal is open.
pub(super) fn meaning(
    names: &Names,
    name: &str,
    lookup: Lookup,
    document: usize,
) -> Result<Option<Id>, Diagnostic> {
    let from = names.origin(document);
    if lookup != Lookup::Link {
        return names.resolve(name, lookup, from).map_err(|conflict| names.conflict_error(name, &conflict));
    }
    Ok(match names.link_end(&names.link(name, from), None)? {
        LinkEnd::Definition(id) => Some(id),
        LinkEnd::AdventureList | LinkEnd::Nothing => None,
    })
}

impl Part {
    /// The folder that the file was loaded from becomes its number in `roots`, so that no path of the author's is told.
    fn without_definitions(item: Item<'_>, roots: &mut IndexSet<PathBuf>) -> Self {
        let whole = item.document();
        let mut home = whole.home.clone();
        if !item.is_builtin() {
            let root = home.location.ancestors().nth(home.depth + 1).map(PathBuf::from).unwrap_or_default();
            let below = home.location.strip_prefix(&root).map(PathBuf::from).unwrap_or_default();
            let number = roots.insert_full(root).0.to_string();
            // WebAssembly knows no other separator than the slash.
            let steps: Vec<_> = below.iter().map(|step| step.to_string_lossy()).collect();
            home.location = format!("{number}/{}", steps.join("/")).into();
            home.pack_folder = home.pack_folder.map(|_| number.into());
        }
        let (format, scope, links_by_id) = (whole.format.clone(), whole.scope.clone(), whole.links_by_id);
        let document = Document { format, scope, links_by_id, home, ..Document::default() };
        Self { document, is_builtin: item.is_builtin() }
    }

    fn drop_what_no_roll_uses(&mut self) {
        let Document { tables, home, .. } = &mut self.document;
        let kept: HashSet<&str> = tables.iter().map(|table| &*table.name).collect();
        home.short_names.retain(|name, _| kept.contains(name.as_str()));
        for table in tables {
            table.data = None;
            table.entries.iter_mut().for_each(|entry| entry.data = None);
        }
    }

    fn outline(&self) -> Outline {
        let outline = Outline::of(&self.document);
        let provenance = if self.is_builtin { Provenance::BuiltIn } else { outline.provenance };
        Outline { provenance, file: self.file_name(), ..outline }
    }

    fn file_name(&self) -> String {
        self.document.home.location.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl Extract {
    /// The catalog, and in it the targets that the extract was made for.
    pub fn compile(self) -> Result<(Catalog, Vec<Target>), Error> {
        let loaded = |part: Part| {
            let (outline, source) = (Arc::new(part.outline()), Source::new(part.file_name(), ""));
            LoadedDocument {
                outline,
                document: Document { source, ..part.document },
                on_fault: OnFault::Fail,
            }
        };
        let settings = Settings { language: Some(self.language), skips_faults: true, ..Settings::default() };
        let names = names_of(self.parts.iter());
        let compiled = compile(self.parts.into_iter().map(loaded).collect(), names, settings, Vec::new());
        if !compiled.errors.is_empty() {
            return Err(compiled.errors.into());
        }
        let catalog = Catalog::new(compiled);
        let target = |start: Start| match start {
            Start::List(index) => Item::new(&catalog, Id::List(index)).target(),
            Start::Generator(index) => Item::new(&catalog, Id::Generator(index)).target(),
            Start::Dice(text) => Target::dice(text),
        };
        let targets = self.starts.into_iter().map(target).collect();
        Ok((catalog, targets))
    }
}
