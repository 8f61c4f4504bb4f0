//! Keeps the index of a library's names in the user's cache folder, so that nothing is written among the tables.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sortes::IndexStore;

use super::Library;
use crate::Workspace;

const EXTENSION: &str = "names";
/// The indexes that were written last are kept, and older ones deleted.
const MOST_INDEXES: usize = 16;

#[derive(Debug)]
struct IndexFile {
    library: Library,
    folder: PathBuf,
}

impl Library {
    pub(super) fn index_store(&self) -> Option<Arc<dyn IndexStore>> {
        let folder = self.cache_folder.clone()?;
        Some(Arc::new(IndexFile { library: Self { stdin: None, ..self.clone() }, folder }))
    }
}

impl IndexFile {
    fn files(&self) -> &(dyn Workspace + 'static) {
        &*self.library.workspace
    }

    /// One file for each set of folders and reading options. Another build of Sortes may read a file differently, so
    /// it has its own.
    fn path(&self) -> PathBuf {
        let mut library = self.library.clone();
        library.named.retain(|path| self.files().is_folder(path));
        let folders: Vec<_> =
            library.paths().iter().filter_map(|path| self.files().canonical(path).ok()).collect();
        let program = std::env::current_exe().and_then(|program| self.files().metadata(&program)).ok();
        let mut hasher = DefaultHasher::new();
        (format!("{library:?}"), folders, program, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
        self.folder.join(format!("{:016x}.{EXTENSION}", hasher.finish()))
    }

    fn delete_old_indexes(&self) {
        let names = self.files().list(&self.folder).unwrap_or_default();
        let is_index = |name: &&PathBuf| name.extension().is_some_and(|extension| extension == EXTENSION);
        let mut indexes: Vec<PathBuf> =
            names.iter().filter(is_index).map(|name| self.folder.join(name)).collect();
        let age = |path: &Path| self.files().metadata(path).map(|metadata| metadata.modified).ok();
        indexes.sort_by_cached_key(|path| std::cmp::Reverse(age(path)));
        for old in indexes.into_iter().skip(MOST_INDEXES) {
            _ = self.files().remove(old);
        }
    }
}

impl IndexStore for IndexFile {
    fn read(&self) -> Option<Vec<u8>> {
        let path = self.path();
        self.files().is_file(&path).then(|| self.files().read(&path).ok())?
    }

    fn write(&self, bytes: Vec<u8>) {
        if self.files().replace(self.path(), bytes).is_ok() {
            self.delete_old_indexes();
        }
    }

    fn now(&self) -> u128 {
        jiff::Timestamp::now().as_nanosecond().try_into().unwrap_or(0)
    }
}
