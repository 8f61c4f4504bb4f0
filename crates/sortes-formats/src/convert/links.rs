//! Keeps each link on its table through a conversion. The engine's resolver says where a link leads, before and after.

use std::collections::HashMap;

use sortes::definition::{Body, Document, Generator, List, Table};
use sortes::{Error, Input, Lookup, Resolved, Resolver};

use crate::common::write::collection::{Collection, Names};

/// The documents, for a format whose only references are links: what `pick` and `generate` name is spelt as a link.
pub(super) fn as_links(documents: &[Document]) -> Vec<Document> {
    let resolver = Resolver::new(documents);
    let mut copies = documents.to_vec();
    for (index, copy) in copies.iter_mut().enumerate() {
        copy.rewrite_references(|reference| {
            let target = resolver.resolve(index, reference.name, reference.lookup).ok()??;
            let as_link = resolver.resolve(index, reference.name, Lookup::Link).ok().flatten();
            (as_link != Some(target)).then(|| resolver.name_for(index, target, Lookup::Link))
        });
    }
    copies
}

/// Refuses the names that fit several tables, since no other file could say what they mean.
///
/// A link to a heading that its own note lacks gets the note's name, or a table from another note could take it.
pub(super) fn settle(documents: &mut [Document]) -> Result<(), Error> {
    let resolver = Resolver::new(documents);
    let are_joined = documents.len() > 1;
    let mut errors = Vec::new();
    for (index, document) in documents.iter_mut().enumerate() {
        let source = document.source.clone();
        document.rewrite_references(|reference| {
            match resolver.resolve(index, reference.name, reference.lookup) {
                Err(error) => errors.push(error.at(&source, reference.text.span)),
                Ok(None) if are_joined && reference.name.starts_with('#') => {
                    return Some(format!("{}{}", Input::new(source.name(), &[]).stem(), reference.name));
                }
                Ok(_) => {}
            }
            None
        });
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.into()) }
}

/// One Sortes document for each scope, in which every name leads where it did among the separate files.
pub(super) fn joined_by_scope(collection: &Collection<'_>) -> Vec<Document> {
    let mut copies = with_unique_names(collection);
    let outlines = join(copies.iter().map(without_entries));
    let places = places_when_joined(&copies, &outlines);
    let after = Resolver::new(&outlines);
    for (index, copy) in copies.iter_mut().enumerate() {
        let Some(from) = places.get(&Resolved { document: index, position: 0 }) else { continue };
        copy.rewrite_references(|reference| {
            let target =
                places[&collection.resolver.resolve(index, reference.name, reference.lookup).ok()??];
            let is_kept =
                after.resolve(from.document, reference.name, reference.lookup).ok() == Some(Some(target));
            // Links are written by name, which reads better than an id. A template is changed only where it must be.
            let is_link = reference.lookup == Lookup::Link && !reference.is_quoted;
            (is_link || !is_kept).then(|| after.name_for(from.document, target, reference.lookup))
        });
    }
    join(copies.into_iter())
}

/// The documents with their tables as the collection has fitted them, and with no name twice in a scope.
fn with_unique_names(collection: &Collection<'_>) -> Vec<Document> {
    let mut copies = collection.documents.to_vec();
    let mut fitted = collection.items.iter().filter(|item| item.is_table);
    for (table, item) in copies.iter_mut().flat_map(|copy| &mut copy.tables).zip(&mut fitted) {
        table.clone_from(&item.table);
    }
    let mut taken: HashMap<(Option<String>, bool), Names> = HashMap::new();
    // The first of each name keeps it, so all of those are set aside before any other is numbered.
    let mut repeated = Vec::new();
    for copy in &mut copies {
        let lists = copy.lists.iter_mut().map(|list| (&mut list.name.value, false));
        let tables = copy.tables.iter_mut().map(|table| (&mut table.name.value, false));
        let generators = copy.generators.iter_mut().map(|generator| (&mut generator.name.value, true));
        for (name, is_generator) in lists.chain(tables).chain(generators) {
            let namespace = (copy.scope.clone(), is_generator);
            if !taken.entry(namespace.clone()).or_insert_with(Names::letter_for_letter).take(name) {
                repeated.push((name, namespace));
            }
        }
    }
    for (name, namespace) in repeated {
        *name = taken.entry(namespace).or_default().unique(name, "-");
    }
    copies
}

fn join(documents: impl Iterator<Item = Document>) -> Vec<Document> {
    let mut joined: Vec<Document> = Vec::new();
    let mut by_scope = HashMap::new();
    for mut document in documents.filter(|document| !document.is_empty()) {
        let index = *by_scope.entry(document.scope.clone()).or_insert(joined.len());
        let is_first = index == joined.len();
        if is_first {
            joined.push(Document::default());
        }
        let whole = &mut joined[index];
        whole.scope = document.scope;
        whole.start = document.start.filter(|_| is_first);
        whole.lists.append(&mut document.lists);
        whole.tables.append(&mut document.tables);
        whole.generators.append(&mut document.generators);
    }
    joined
}

/// Just what the resolver reads of a document.
fn without_entries(document: &Document) -> Document {
    let mut outline = Document::default();
    outline.scope.clone_from(&document.scope);
    for list in &document.lists {
        let mut bare = List::new(list.name.clone());
        bare.title.clone_from(&list.title);
        outline.lists.push(bare);
    }
    for table in &document.tables {
        let mut bare = Table::new(table.name.clone());
        bare.id.clone_from(&table.id);
        bare.title.clone_from(&table.title);
        bare.translations.clone_from(&table.translations);
        outline.tables.push(bare);
    }
    for generator in &document.generators {
        let mut bare = Generator::new(generator.name.clone(), Body::Templates(Vec::new()));
        bare.title.clone_from(&generator.title);
        outline.generators.push(bare);
    }
    outline
}

/// Where each definition of the separate documents is among the joined ones. Its scope, kind and name tell it.
fn places_when_joined(separate: &[Document], joined: &[Document]) -> HashMap<Resolved, Resolved> {
    let after: HashMap<_, _> = identified(joined).collect();
    identified(separate).map(|(identity, before)| (before, after[&identity])).collect()
}

fn identified(documents: &[Document]) -> impl Iterator<Item = ((Option<&str>, bool, &str), Resolved)> {
    documents.iter().enumerate().flat_map(|(index, document)| {
        let first_generator = document.lists.len() + document.tables.len();
        document.names().enumerate().map(move |(position, name)| {
            let identity = (document.scope.as_deref(), position >= first_generator, name.value.as_str());
            (identity, Resolved { document: index, position })
        })
    })
}
