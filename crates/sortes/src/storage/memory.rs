//! Files that are kept in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Metadata, ReadSeek, Storage, normalized};

/// Files in memory. A folder is there for as long as it holds a file.
///
/// ```
/// let mut files = sortes::storage::MemoryStorage::new();
/// files.insert("tables/inn.yaml", "lists: {drink: [ale]}");
/// let catalog = sortes::Catalog::builder().storage(std::sync::Arc::new(files)).path("tables").build()?;
/// assert_eq!(catalog.item("drink")?.file(), "tables/inn.yaml".replace('/', std::path::MAIN_SEPARATOR_STR));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct MemoryStorage {
    /// Paths sort by their parts, so the files of a folder follow each other.
    files: BTreeMap<PathBuf, File>,
    writes: u128,
}

#[derive(Clone)]
struct File {
    bytes: Arc<[u8]>,
    modified: u128,
}

impl MemoryStorage {
    /// A storage with no file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        self.writes += 1;
        let file = File { bytes: bytes.as_ref().into(), modified: self.writes };
        self.files.insert(normalized(path.as_ref()), file);
    }

    /// Removes a file, and tells whether it was there.
    pub fn remove(&mut self, path: impl AsRef<Path>) -> bool {
        self.files.remove(&normalized(path.as_ref())).is_some()
    }

    /// The paths of the files in a folder, at any depth, from that folder.
    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        self.files.range(folder.to_owned()..).map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl Storage for MemoryStorage {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if self.is_file(folder) {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        let folder = self.canonical(folder)?;
        let mut names: Vec<_> = self.below(&folder).filter_map(|rest| rest.iter().next()).collect();
        names.dedup();
        Ok(names.into_iter().map(PathBuf::from).collect())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = normalized(path);
        match self.files.get(&path) {
            Some(file) => Ok(Metadata::file(file.bytes.len() as u64, file.modified)),
            None if self.below(&path).next().is_some() => Ok(Metadata::FOLDER),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        let file = self.files.get(&normalized(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(Arc::clone(&file.bytes))))
    }
}

impl std::fmt::Debug for MemoryStorage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.files.keys()).finish()
    }
}
