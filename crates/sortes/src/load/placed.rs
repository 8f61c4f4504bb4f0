//! The steps between reading files and compiling them, which settle the full name of everything.

use std::collections::HashSet;
use std::sync::Arc;

use super::disambiguate::disambiguate;
use super::packs::Packs;
use crate::compile::Unit;
use crate::definition::{Document, Home};
use crate::diagnostic::Diagnostic;
use crate::program::names::outline::{Namespace, Outline, joined};

/// A file that was read, and where it was found.
pub(super) struct Placed {
    pub outline: Outline,
    /// `None` for a file that is left out.
    pub document: Option<Document>,
    pub is_optional: bool,
}

impl Placed {
    pub fn new(mut document: Document, home: Home) -> Self {
        document.home = home;
        Self { outline: Outline::of(&document), document: Some(document), is_optional: false }
    }

    pub fn left_out(outline: Outline, problems: &[Diagnostic]) -> Self {
        Self {
            outline: Outline { fault: problems.first().cloned(), ..outline },
            document: None,
            is_optional: true,
        }
    }
}

pub(super) fn put_in_packs(placed: &mut [Placed], packs: &Packs) {
    for Placed { outline, document, .. } in placed.iter_mut().filter(|placed| !placed.outline.is_builtin()) {
        let home = &mut outline.home;
        let Some(folder) = packs.folder(&home.location) else { continue };
        home.packs = packs.scopes(&home.location);
        home.depth = home.location.components().count() - folder.components().count() - 1;
        home.pack_folder = Some(folder.to_owned());
        if let Some(document) = document {
            packs.give_credit(&home.location, document);
        }
    }
}

/// Warns of each grammar that a file imports and that is not loaded.
pub(super) fn report_missing_imports(placed: &mut [Placed]) {
    let scopes: HashSet<String> = placed.iter().filter_map(|placed| placed.outline.scope.clone()).collect();
    for document in placed.iter_mut().filter_map(|placed| placed.document.as_mut()) {
        let missing = document.imports.drain(..).filter(|(scope, _)| !scopes.contains(scope));
        document.remarks.extend(missing.map(|(_, warning)| warning));
    }
}

/// Removes each built-in definition whose name a file of the user's declares. The rest of its file stays.
pub(super) fn replace_builtin_names(placed: &mut [Placed]) {
    let mut declared = HashSet::new();
    for outline in placed.iter().map(|placed| &placed.outline).filter(|outline| !outline.is_builtin()) {
        let own = outline.definitions.iter().filter(|own| outline.spells_out(own));
        declared.extend(own.map(|own| (own.namespace, joined(&outline.prefix(), &own.name))));
    }
    if declared.is_empty() {
        return;
    }
    for Placed { outline, document, .. } in placed.iter_mut().filter(|placed| placed.outline.is_builtin()) {
        let built_in: HashSet<_> =
            outline.definitions.iter().map(|own| (own.namespace, own.name.clone())).collect();
        // A table may replace a generator, or the reverse, unless the built-in file has one of each by that name.
        let stays = |namespace: Namespace, name: &str| {
            let other = (namespace.other(), name.to_owned());
            let is_replaced = declared.contains(&(namespace, name.to_owned()))
                || (declared.contains(&other) && !built_in.contains(&other));
            !is_replaced
        };
        outline.definitions.retain(|own| stays(own.namespace, &own.name));
        if let Some(document) = document {
            document.lists.retain(|list| stays(Namespace::Lists, &list.name));
            document.tables.retain(|table| stays(Namespace::Lists, &table.name));
            document.generators.retain(|generator| stays(Namespace::Generators, &generator.name));
        }
    }
}

/// Gives every definition its final name. Returns what there is to compile, and the outlines of the files left out.
pub(super) fn into_units(placed: Vec<Placed>) -> (Vec<Unit>, Vec<Arc<Outline>>) {
    let (mut outlines, documents): (Vec<_>, Vec<_>) =
        placed.into_iter().map(|placed| (placed.outline, (placed.document, placed.is_optional))).unzip();
    disambiguate(&mut outlines);
    let mut units = Vec::new();
    let mut faulty = Vec::new();
    for (outline, (document, optional)) in outlines.into_iter().map(Arc::new).zip(documents) {
        match document {
            // Only a built-in file that is wholly replaced is empty by now.
            Some(document) if document.is_empty() && outline.is_builtin() => {}
            Some(document) => units.push(Unit { document: renamed(document, &outline), outline, optional }),
            None => faulty.push(outline),
        }
    }
    (units, faulty)
}

/// A document with the names and the home of its outline.
fn renamed(mut document: Document, outline: &Outline) -> Document {
    let mut start = document.start.take();
    let declared = &outline.definitions[document.lists.len()..];
    for (table, declared) in document.tables.iter_mut().zip(declared) {
        if start.as_deref() == Some(&table.name.value) {
            document.start = start.take().map(|_| declared.name.clone());
        }
        table.name.value.clone_from(&declared.name);
    }
    document.start = document.start.or(start);
    document.scope.clone_from(&outline.scope);
    document.home = outline.home.clone();
    document
}
