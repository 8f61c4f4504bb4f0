//! Tries a change to some files on the whole library, then makes all of it or none.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sortes::sorting::SharedSort;
use sortes::{Catalog, CatalogBuilder, Code, Diagnostic, Error};
use sortes_campaign::{FileChange, edited_copy};

use crate::answers::FileOrigin;
use crate::table_file::TableFile;
use crate::{Editor, conflict};

/// A file and its new text, or `None` to remove it.
pub(crate) struct Rewrite {
    pub file: TableFile,
    pub text: Option<String>,
}

/// Held from reading a file to writing it, so that two edits cannot both start from one version.
pub(crate) fn one_at_a_time() -> MutexGuard<'static, ()> {
    static EDITING: Mutex<()> = Mutex::new(());
    EDITING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn refused(problems: impl IntoIterator<Item = Diagnostic>) -> Error {
    let lead = Diagnostic::error(Code::NotSaved, "nothing was changed, because of what follows");
    [lead].into_iter().chain(problems).collect::<Vec<_>>().into()
}

pub(crate) fn outside(file: &str) -> Diagnostic {
    Diagnostic::error(Code::OutsideFolders, "this is not a file of your table folders").in_file(file)
}

impl Rewrite {
    pub fn new(file: TableFile, text: String) -> Self {
        Self { file, text: Some(text) }
    }

    /// None if the file stays as it is.
    fn change(&self) -> Option<FileChange> {
        let path = self.file.path.clone();
        match (&self.text, &self.file.stored) {
            (Some(text), None) => Some(FileChange::Create { path, bytes: self.file.encoded(text) }),
            (Some(text), Some(_)) if *text == self.file.text => None,
            (Some(text), Some(_)) => Some(FileChange::Replace { path, bytes: self.file.encoded(text) }),
            (None, _) => Some(FileChange::Remove { path }),
        }
    }
}

fn duplicates(catalog: &Catalog) -> impl Iterator<Item = &Diagnostic> {
    catalog.diagnostics().iter().filter(|diagnostic| diagnostic.code() == Code::DuplicateName)
}

impl Editor<'_> {
    /// The library as it would be. The files that change are named, so that their faults are errors.
    pub(crate) fn builder_after(&self, rewrites: &[Rewrite]) -> Result<CatalogBuilder, Error> {
        let mut builder = self.library.builder()?;
        for Rewrite { file, text } in rewrites {
            if file.gives_way_to_its_copy() {
                builder = builder.override_file(&file.name, "");
            }
            // The original of a copy that goes comes back, though the copy is still on disk.
            if text.is_none()
                && let Some(original) = edited_copy::original_of(&file.path, self.files())
                && rewrites.iter().all(|other| other.file.path != original)
            {
                builder = builder.path(original);
            }
            builder = match text {
                Some(text) => builder.path(&file.path).override_file(&file.path, file.whole(text)),
                None => builder.override_file(&file.path, ""),
            };
        }
        Ok(builder)
    }

    /// The catalog as it would be, unless a file would be faulty, be it another than those that change.
    pub(crate) fn catalog_after(&self, rewrites: &[Rewrite]) -> Result<Catalog, Error> {
        let after = self.builder_after(rewrites)?.build().map_err(|error| refused(error.into_problems()))?;
        let mut lost: HashSet<&str> =
            self.catalog().documents().map(|document| document.source.name()).collect();
        let changing = rewrites.iter().map(|rewrite| rewrite.file.name.as_str());
        for file in after.documents().map(|document| document.source.name()).chain(changing) {
            lost.remove(file);
        }
        let is_loss = |diagnostic: &&Diagnostic| diagnostic.file().is_some_and(|file| lost.contains(file));
        let mut losses: Vec<Diagnostic> = after.diagnostics().iter().filter(is_loss).cloned().collect();
        // A library loads with a name that is defined twice, but all that uses the name stops working.
        let known: HashSet<&str> = duplicates(self.catalog()).map(Diagnostic::message).collect();
        losses.extend(duplicates(&after).filter(|diagnostic| !known.contains(diagnostic.message())).cloned());
        if losses.is_empty() { Ok(after) } else { Err(refused(losses)) }
    }

    /// Makes the rewrites, along with some changes to the trash, and gives the catalog that results.
    pub(crate) fn commit(
        &self,
        rewrites: &[Rewrite],
        mut changes: Vec<FileChange>,
    ) -> Result<Catalog, Error> {
        let is_outside = |file: &&TableFile| file.origin == FileOrigin::Outside || !self.holds(&file.path);
        if let Some(file) = rewrites.iter().map(|rewrite| &rewrite.file).find(is_outside) {
            return Err(outside(&file.name).with_hint("save a copy of the table").into());
        }
        let after = self.catalog_after(rewrites)?;
        // Loading a large library takes long enough for another program to write meanwhile.
        if let Some(changed) =
            rewrites.iter().find(|rewrite| self.files().read(&rewrite.file.path).ok() != rewrite.file.stored)
        {
            return Err(conflict(&changed.file.name).into());
        }
        changes.extend(rewrites.iter().filter_map(Rewrite::change));
        // What moves to or from the trash is in its new place before it leaves the old, in case the program is killed.
        changes.shared_sort_by_key(|change| match change {
            FileChange::Create { .. } => 0,
            FileChange::Replace { .. } => 1,
            FileChange::Remove { .. } => 2,
        });
        self.files().commit(&changes)?;
        Ok(after)
    }
}
