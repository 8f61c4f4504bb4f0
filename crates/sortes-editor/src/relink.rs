//! Keeps every link and template on its table through a change: a rename, a new table, an import or an edited copy.
//!
//! The resolver is asked where each name leads before the change, and again in the library as it would be after. A name
//! that would lead elsewhere is rewritten.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use sortes::definition::Document;
use sortes::{Catalog, Error, Item, Lookup, Reach};

use crate::answers::FileOrigin;
use crate::commit::Rewrite;
use crate::destinations::{Destination, ItemName, Viewpoint};
use crate::references::{references, respelled};
use crate::table_file::{TableFile, is_sortes};
use crate::{Editor, scope_of, written};

/// For each reference of a document, where it has to lead. None for one that led nowhere.
pub(crate) type Wanted = Vec<Option<Destination>>;

/// An item that is being saved, with the file and the full name that it will have.
pub(crate) struct Move<'a> {
    pub item: Item<'a>,
    pub file: String,
    pub name: String,
}

pub(crate) struct Relinked {
    /// The files of the change itself, then the others in which a name was rewritten.
    pub rewrites: Vec<Rewrite>,
    pub stuck: Vec<Stuck>,
    /// The library as it would be.
    pub after: Catalog,
}

/// A name that would no longer lead where it did, in a file that cannot be rewritten.
pub(crate) struct Stuck {
    pub file: String,
    pub name: String,
    pub wanted: Destination,
    /// Whether a roll would follow it to something else.
    pub leads_elsewhere: bool,
}

impl Move<'_> {
    pub fn name_after(&self) -> ItemName {
        ItemName { name: self.name.clone(), kind: self.item.kind(), file: self.file.clone() }
    }

    pub fn is_of(&self, item: Item<'_>) -> bool {
        (item.file(), item.kind(), item.name()) == (self.item.file(), self.item.kind(), self.item.name())
    }

    /// The new name for a reference that spells out the old one, in a file with this scope.
    ///
    /// A template with the old name would not compile, and a link might still fit the title, which any later table
    /// could take from it.
    fn respelling(
        &self,
        (name, lookup): &(String, Lookup),
        reach: Option<Reach<'_>>,
        scope: &str,
    ) -> Option<String> {
        let Some(Reach::Item(item)) = reach else { return None };
        let mut scopes = scope.rmatch_indices('.').map(|(dot, _)| &scope[..=dot]).chain([""]);
        let mut old_names = scopes.clone().filter_map(|scope| item.name().strip_prefix(scope));
        let is_title = item.title() == Some(name);
        let is_old_name = old_names.any(|old| old == name || (old.eq_ignore_ascii_case(name) && !is_title));
        if !self.is_of(item) || self.name == item.name() || (*lookup == Lookup::Link && !is_old_name) {
            return None;
        }
        scopes.find_map(|scope| self.name.strip_prefix(scope)).map(str::to_owned)
    }
}

/// How to find an item once a change is made.
fn name_after(item: Item<'_>, moved: Option<&Move<'_>>) -> ItemName {
    match moved {
        Some(moved) if moved.is_of(item) => moved.name_after(),
        Some(moved) if moved.item.file() == item.file() => {
            ItemName { file: moved.file.clone(), ..ItemName::of(item) }
        }
        // A name that the change frees can make that of an imported table shorter.
        _ => ItemName { name: item.lasting_name(), ..ItemName::of(item) },
    }
}

/// Where the references of a document lead now, and the new names of those that spell out a renamed item.
fn plan(
    document: &Document,
    from: Viewpoint<'_>,
    scope: &str,
    moved: Option<&Move<'_>>,
) -> (Wanted, Vec<Option<String>>) {
    let references = references(document);
    let each = |(reference, reach): (&(String, Lookup), Option<Reach<'_>>)| {
        let wanted =
            reach.and_then(|reach| Destination::of(&reference.0, reach, |item| name_after(item, moved)));
        (wanted, moved.and_then(|moved| moved.respelling(reference, reach, scope)))
    };
    references.iter().zip(from.reach_all(&references)).map(each).unzip()
}

impl Editor<'_> {
    /// Relinks the library around one file that is saved. Its own names mean what they do in the file `home` now.
    pub(crate) fn relink_saved(
        &self,
        mut own: Rewrite,
        home: &str,
        moved: Option<&Move<'_>>,
    ) -> Result<Relinked, Error> {
        let file = own.file.saved_name();
        let text = own.text.unwrap_or_default();
        let lists = self.list_names()?;
        let from = Viewpoint { catalog: self.catalog(), file: home, lists: &lists };
        let scope = moved.map_or("", |moved| scope_of(moved.item));
        let (wanted, names) = plan(&written::read(&file, &text)?, from, scope, moved);
        own.text = Some(respelled(&file, &text, &names)?);
        self.relink(vec![(own, wanted)], moved)
    }

    /// Relinks the library around some files, each given with where its own names have to lead.
    pub(crate) fn relink(
        &self,
        changed: Vec<(Rewrite, Wanted)>,
        moved: Option<&Move<'_>>,
    ) -> Result<Relinked, Error> {
        let lists = self.list_names()?;
        let (mut rewrites, own_wanted): (Vec<Rewrite>, Vec<Wanted>) = changed.into_iter().unzip();
        let own_files = rewrites.iter().map(|rewrite| rewrite.file.saved_name());
        let mut files: Vec<(String, Wanted)> = own_files.zip(own_wanted).collect();
        let own_count = files.len();

        let mut seen: HashSet<String> = rewrites.iter().map(|rewrite| rewrite.file.name.clone()).collect();
        for home in self.catalog().items().filter(|home| !home.is_builtin()) {
            if !seen.insert(home.file().to_owned()) {
                continue;
            }
            let from = Viewpoint { catalog: self.catalog(), file: home.file(), lists: &lists };
            let (wanted, names) = plan(home.document(), from, scope_of(home), moved);
            // A file that cannot be rewritten is found out below.
            let _ = self.respell(&mut rewrites, home.document(), &names);
            files.push((home.file().to_owned(), wanted));
        }

        let after = self.catalog_after(&rewrites)?;
        let documents: HashMap<&str, &Document> =
            after.documents().map(|document| (document.source.name(), document)).collect();
        let mut stuck = Vec::new();
        for (index, (file, wanted)) in files.iter().enumerate() {
            let Some(document) = documents.get(file.as_str()).filter(|_| !wanted.is_empty()) else {
                continue;
            };
            let (names, strays) =
                corrections(document, wanted, Viewpoint { catalog: &after, file, lists: &lists });
            match self.respell(&mut rewrites, document, &names) {
                Ok(()) => {}
                Err(error) if index < own_count => return Err(error),
                Err(_) => stuck.extend(strays),
            }
        }
        drop(documents);
        Ok(Relinked { rewrites, stuck, after })
    }

    /// Gives some references of a document new names, among the rewrites.
    fn respell(
        &self,
        rewrites: &mut Vec<Rewrite>,
        document: &Document,
        names: &[Option<String>],
    ) -> Result<(), Error> {
        if names.iter().all(Option::is_none) {
            return Ok(());
        }
        let name = document.source.name();
        if let Some(rewrite) = rewrites.iter_mut().find(|rewrite| rewrite.file.saved_name() == name) {
            rewrite.text = Some(respelled(name, rewrite.text.as_deref().unwrap_or_default(), names)?);
            return Ok(());
        }
        let file = self.writable_file(document).ok_or_else(|| written::cannot_rewrite(name))?;
        let text = respelled(name, &file.text, names)?;
        rewrites.push(Rewrite::new(file, text));
        Ok(())
    }

    fn writable_file(&self, document: &Document) -> Option<TableFile> {
        let name = document.source.name();
        let is_writable = self.files().metadata(Path::new(name)).is_ok_and(|file| !file.is_read_only);
        let file = (is_sortes(document) && is_writable && self.holds(Path::new(name)))
            .then(|| self.own_file(name))?;
        // The new names were chosen for the references of the text that was loaded.
        let is_as_loaded = |file: &TableFile| {
            written::read(name, &file.text).is_ok_and(|now| references(&now) == references(document))
        };
        file.ok().filter(|file| file.origin == FileOrigin::Own && is_as_loaded(file))
    }
}

/// A new name for each reference that does not lead where it has to, and those references.
fn corrections(
    document: &Document,
    wanted: &Wanted,
    from: Viewpoint<'_>,
) -> (Vec<Option<String>>, Vec<Stuck>) {
    let references = references(document);
    let mut names = vec![None; references.len()];
    let mut strays = Vec::new();
    for (index, (reach, wanted)) in from.reach_all(&references).into_iter().zip(wanted).enumerate() {
        let Some(wanted) = wanted.as_ref().filter(|wanted| !wanted.is(reach)) else { continue };
        let (name, lookup) = &references[index];
        // A built-in table that the change replaces has no spelling: its links go to its successor.
        let Some(spelling) = from.spelling(wanted, *lookup) else { continue };
        names[index] = Some(spelling);
        strays.push(Stuck {
            file: from.file.to_owned(),
            name: name.clone(),
            wanted: wanted.clone(),
            leads_elsewhere: matches!(reach, Some(Reach::Item(_) | Reach::AdventureList)),
        });
    }
    (names, strays)
}
