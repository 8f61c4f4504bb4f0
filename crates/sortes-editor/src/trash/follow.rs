//! Follows a rename into the trash, so that a table that is restored later still has its links.

use sortes::definition::Document;
use sortes::{Catalog, Error, Lookup, Reach, Resolver};
use sortes_campaign::FileChange;

use super::Record;
use crate::destinations::{Destination, Viewpoint};
use crate::references::{references, respelled};
use crate::relink::{Move, Stuck};
use crate::table_file::{TableFile, is_sortes};
use crate::written::definitions;
use crate::{Editor, written_name};

impl Editor<'_> {
    /// The changes to the deleted files that name a table. Those that cannot be rewritten join `stuck`.
    pub(crate) fn follow_into_trash(
        &self,
        moved: &Move<'_>,
        after: &Catalog,
        stuck: &mut Vec<Stuck>,
    ) -> Result<Vec<FileChange>, Error> {
        let lists = self.list_names()?;
        let wanted = Destination::Item(moved.name_after());
        let mut changes = Vec::new();
        for id in self.ids().unwrap_or_default() {
            let Some((record, file, document)) = self.read_deleted(id) else { continue };
            let name = record.file.to_string_lossy();
            let before = Viewpoint { catalog: self.catalog(), file: &name, lists: &lists };
            let after = Viewpoint { catalog: after, ..before };
            let own = Resolver::new(std::slice::from_ref(&document));
            let is_restored_too = |name: &str, lookup| {
                let found = own.resolve(0, name, lookup).ok().flatten();
                let found = found.and_then(|found| definitions(&document).nth(found.position));
                found.is_some_and(|(_, name)| record.part.as_ref().is_none_or(|part| part.name == name.value))
            };
            let new_name = |(name, lookup): &(String, Lookup)| {
                let leads_to_it =
                    matches!(before.reach(name, *lookup), Some(Reach::Item(item)) if moved.is_of(item));
                let is_old_name = name == written_name(moved.item) && moved.name != moved.item.name();
                let would_be_lost = || is_old_name || !wanted.is(after.reach(name, *lookup));
                let is_needed = leads_to_it && !is_restored_too(name, *lookup) && would_be_lost();
                is_needed.then(|| after.spelling(&wanted, *lookup))?
            };
            let references = references(&document);
            let names: Vec<Option<String>> = references.iter().map(new_name).collect();
            if names.iter().all(Option::is_none) {
                continue;
            }
            let text = is_sortes(&document).then(|| respelled(&name, document.source.text(), &names).ok());
            if let Some(text) = text.flatten() {
                changes.push(FileChange::Replace { bytes: file.encoded(&text), path: file.path });
                continue;
            }
            let lost = references.into_iter().zip(names).filter(|(_, new)| new.is_some());
            let lost = lost.filter(|((old, lookup), _)| !wanted.is(after.reach(old, *lookup)));
            stuck.extend(lost.map(|((old, _), _)| Stuck {
                file: name.to_string(),
                name: old,
                wanted: wanted.clone(),
                leads_elsewhere: false,
            }));
        }
        Ok(changes)
    }

    /// A deletion's record, its file in the trash, and what that holds, unless it is faulty.
    fn read_deleted(&self, id: u64) -> Option<(Record, TableFile, Document)> {
        let record = self.record(id).ok()?;
        let path = self.in_trash(id, super::FILE).ok()?;
        let bytes = self.read_bytes(&path).ok()?;
        let builder = self.library.builder_of(&[]).ok()?.bytes(record.file.to_string_lossy(), bytes.clone());
        let document = builder.documents().ok()?.pop()?;
        Some((record, TableFile { stored: Some(bytes), ..TableFile::new(path) }, document))
    }
}
