//! The steps between finding files and compiling them, which settle the full name of everything.
//!
//! They work on outlines alone, so a file need not have been read.

use std::collections::HashSet;
use std::sync::Arc;

use super::builtin;
use super::disambiguate::disambiguate;
use super::packs::Packs;
use crate::compile::{LoadedDocument, OnFault};
use crate::definition::{Document, Home};
use crate::diagnostic::Diagnostic;
use crate::program::names::Names;
use crate::program::names::outline::{Namespace, Outline, joined};

/// A file that defines something.
pub(crate) struct Placed {
    pub outline: Outline,
    pub(super) content: Reading,
    pub on_fault: OnFault,
}

/// How far a file has been read.
pub(super) enum Reading {
    Read(Box<Document>),
    LeftOut,
    /// Its outline comes from the index. This is its place among the files that were found.
    UnreadFile(usize),
    UnreadBuiltin(builtin::File),
}

impl Placed {
    pub(super) fn new(mut document: Document, home: Home) -> Self {
        document.home = home;
        Self {
            outline: Outline::of(&document),
            content: Reading::Read(Box::new(document)),
            on_fault: OnFault::Fail,
        }
    }

    pub(super) fn left_out(outline: Outline, problems: &[Diagnostic]) -> Self {
        let outline = Outline { fault: problems.first().cloned(), ..outline };
        Self { outline, content: Reading::LeftOut, on_fault: OnFault::LeaveOut }
    }

    /// A file of a catalog, as it is there. Without its document, it is one that was left out.
    pub fn again(outline: &Outline, document: Option<&Document>) -> Self {
        let content = document.map_or(Reading::LeftOut, |document| Reading::Read(Box::new(document.clone())));
        Self { outline: outline.clone(), content, on_fault: OnFault::Fail }
    }
}

/// Files whose definitions all have their final names.
pub(super) struct Named {
    pub names: Names,
    /// For each outline of `names`.
    pub contents: Vec<Reading>,
    on_faults: Vec<OnFault>,
    packs: Packs,
}

impl Named {
    pub fn new(placed: Vec<Placed>, packs: Packs) -> Self {
        let on_faults = placed.iter().map(|placed| placed.on_fault).collect();
        let (mut outlines, contents): (Vec<_>, Vec<_>) =
            placed.into_iter().map(|placed| (placed.outline, placed.content)).unzip();
        disambiguate(&mut outlines);
        let names = Names::new(outlines.into_iter().map(Arc::new).collect());
        Self { names, contents, on_faults, packs }
    }

    /// What there is to compile: each file that is wanted and has been read.
    pub fn into_loaded(self, is_wanted: impl Fn(usize) -> bool) -> (Vec<LoadedDocument>, Names) {
        let Self { mut names, contents, on_faults, packs } = self;
        let scopes: HashSet<&String> =
            names.outlines().iter().filter_map(|outline| outline.own_scope()).collect();
        let mut documents = Vec::new();
        let mut compiled = Vec::new();
        for (index, content) in contents.into_iter().enumerate().filter(|&(index, _)| is_wanted(index)) {
            let outline = Arc::clone(&names.outlines()[index]);
            let Reading::Read(mut document) = content else { continue };
            if outline.is_partly_replaced {
                remove_replaced(&mut document, &outline);
                if document.is_empty() {
                    continue;
                }
            } else if !outline.is_builtin() {
                packs.give_credit(&outline.home.location, &mut document);
            }
            let missing = document.imports.drain(..).filter(|(scope, _)| !scopes.contains(scope));
            document.diagnostics.extend(missing.map(|(_, warning)| warning));
            rename(&mut document, &outline);
            documents.push(LoadedDocument { document: *document, outline, on_fault: on_faults[index] });
            compiled.push(index);
        }
        names.number(compiled);
        (documents, names)
    }
}

pub(super) fn put_in_packs(placed: &mut [Placed], packs: &Packs) {
    for outline in placed.iter_mut().map(|placed| &mut placed.outline).filter(|outline| !outline.is_builtin())
    {
        let home = &mut outline.home;
        let Some(folder) = packs.folder(&home.location) else { continue };
        home.packs = packs.scopes(&home.location);
        home.depth = home.location.components().count() - folder.components().count() - 1;
        home.pack_folder = Some(folder.to_owned());
    }
}

/// Removes each built-in definition whose name a file of the user's declares. The rest of its file stays.
pub(super) fn replace_builtin_names(placed: &mut [Placed]) {
    let mut declared = HashSet::new();
    for outline in placed.iter().map(|placed| &placed.outline).filter(|outline| !outline.is_builtin()) {
        let own = outline.definitions.iter().filter(|own| outline.spells_out(own));
        let full = own.map(|own| (own.namespace, joined(&outline.prefix(), &own.name)));
        declared.extend(full.filter(|(_, name)| name.starts_with(builtin::PREFIX)));
    }
    if declared.is_empty() {
        return;
    }
    for outline in placed.iter_mut().map(|placed| &mut placed.outline).filter(|outline| outline.is_builtin())
    {
        let built_in: HashSet<_> =
            outline.definitions.iter().map(|own| (own.namespace, own.name.clone())).collect();
        // A table may replace a generator, or the reverse, unless the built-in file has one of each by that name.
        outline.definitions.retain(|own| {
            let other = (own.namespace.other(), own.name.clone());
            let is_replaced = declared.contains(&(own.namespace, own.name.clone()))
                || (declared.contains(&other) && !built_in.contains(&other));
            !is_replaced
        });
        outline.is_partly_replaced |= outline.definitions.len() < built_in.len();
    }
}

/// Removes from a built-in document what its outline no longer has.
pub(super) fn remove_replaced(document: &mut Document, outline: &Outline) {
    let stays = |namespace: Namespace, name: &str| {
        outline.definitions.iter().any(|own| own.namespace == namespace && own.name == name)
    };
    document.lists.retain(|list| stays(Namespace::Lists, &list.name));
    document.tables.retain(|table| stays(Namespace::Lists, &table.name));
    document.generators.retain(|generator| stays(Namespace::Generators, &generator.name));
}

/// Gives a document the names and the home of its outline.
fn rename(document: &mut Document, outline: &Outline) {
    let first_table = document.lists.len();
    let start = document.tables.iter().position(|table| document.start.as_deref() == Some(&table.name.value));
    for (table, declared) in document.tables.iter_mut().zip(&outline.definitions[first_table..]) {
        table.name.value.clone_from(&declared.name);
    }
    if let Some(start) = start {
        document.start = Some(document.tables[start].name.to_string());
    }
    document.scope.clone_from(&outline.scope);
    document.home = outline.home.clone();
}
