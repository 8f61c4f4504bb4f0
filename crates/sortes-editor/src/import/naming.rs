//! Gives imported documents names that nothing else has, and keeps their links to each other.

use std::collections::HashSet;

use sortes::definition::{Document, name_from};
use sortes::{Input, Lookup, Resolved, Resolver};

use super::PASTED;
use crate::free_name_among;
use crate::table_file::is_sortes;
use crate::written::definitions;

/// `taken` holds the names and ids of the library, in lower case. `title` is for an import of one table.
///
/// Gives, for each reference of each document, the definition of the import that it means.
pub(super) fn settle_names(
    documents: &mut [Document],
    mut taken: HashSet<String>,
    title: Option<String>,
) -> Vec<Vec<Option<Resolved>>> {
    let resolver = Resolver::new(documents);
    let old_names = all_names(documents);
    let is_only_document = documents.len() == 1;
    for document in &mut *documents {
        drop_file_ids(document, &taken);
        if definitions(document).count() == 1 && document.scope.is_none() {
            name_lone_table(document, &taken, title.clone().filter(|_| is_only_document), is_only_document);
        }
        choose_scope(document, &taken);
        taken.extend(full_names(document).map(|name| name.to_lowercase()));
        taken.extend(document.tables.iter().filter_map(|table| Some(table.id.as_ref()?.to_lowercase())));
    }

    let new_names = all_names(documents);
    let relink = |(index, document): (usize, &mut Document)| {
        let own_prefix = prefix(document.scope.as_deref());
        let is_written_by_hand = is_sortes(document);
        let mut targets = Vec::new();
        document.rewrite_references(|reference| {
            let target = resolver.resolve(index, reference.name, reference.lookup).ok().flatten();
            targets.push(target);
            let Resolved { document: home, position } = target?;
            let name = &new_names[home][position];
            let old_name = &old_names[home][position];
            let short_name = name.strip_prefix(&own_prefix).unwrap_or(name);
            // What a person wrote stays, unless it would not compile. Links are settled once the library is loaded.
            let still_compiles =
                reference.lookup == Lookup::Link || (home == index && old_name.ends_with(short_name));
            (!is_written_by_hand || !still_compiles).then(|| short_name.to_owned())
        });
        targets
    };
    documents.iter_mut().enumerate().map(relink).collect()
}

/// The full names of a document's lists, tables and generators, in this order.
pub(super) fn full_names(document: &Document) -> impl Iterator<Item = String> {
    let prefix = prefix(document.scope.as_deref());
    definitions(document).map(move |(_, name)| format!("{prefix}{name}"))
}

fn all_names(documents: &[Document]) -> Vec<Vec<String>> {
    documents.iter().map(|document| full_names(document).collect()).collect()
}

fn prefix(scope: Option<&str>) -> String {
    scope.map(|scope| format!("{scope}.")).unwrap_or_default()
}

fn file_stem(document: &Document) -> String {
    Input::new(document.source.name(), &[]).stem().to_owned()
}

/// A reader makes the file's name an id, which would take over the links to a table of that name.
fn drop_file_ids(document: &mut Document, taken: &HashSet<String>) {
    let stem = file_stem(document);
    for table in &mut document.tables {
        table.id.take_if(|id| *id == stem && (id == PASTED || taken.contains(&id.to_lowercase())));
    }
}

fn name_lone_table(
    document: &mut Document,
    taken: &HashSet<String>,
    title: Option<String>,
    is_only_document: bool,
) {
    let is_pasted = document.source.name() == PASTED;
    let [table] = &mut document.tables[..] else { return };
    table.title.take_if(|title| is_pasted && name_from(title) == PASTED);
    table.title = title.or(table.title.take());
    // Among other documents, a name that was made up may hold the folders that tell two tables apart.
    if (table.name_is_derived && is_only_document) || taken.contains(&table.name.to_lowercase()) {
        let untitled = if table.name.value == PASTED { "" } else { &table.name };
        table.name = free_name_among(taken, "", table.title.as_deref().unwrap_or(untitled)).into();
        document.start = None;
    }
}

/// Under a scope of their own, its definitions still find each other by the names that they use.
fn choose_scope(document: &mut Document, taken: &HashSet<String>) {
    let is_free = |scope: &Option<String>| {
        let prefix = prefix(scope.as_deref());
        definitions(document).all(|(_, name)| !taken.contains(&format!("{prefix}{name}").to_lowercase()))
    };
    let stem = document.scope.clone().unwrap_or_else(|| name_from(&file_stem(document)));
    let numbered = (2..).map(|number| Some(format!("{stem}-{number}")));
    document.scope =
        [document.scope.clone(), Some(stem.clone())].into_iter().chain(numbered).find(is_free).flatten();
}
