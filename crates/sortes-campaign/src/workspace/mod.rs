//! Where a user's table files and campaigns are kept. All reading and writing goes through a [`Workspace`].

mod atomic;
mod disk;
mod memory;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use sortes::storage::{FileKind, MemoryStorage, Storage, is_passed_over};
use sortes::{Code, Diagnostic, Error};

pub use atomic::{write_atomically, write_atomically_from, write_new};
pub use disk::DiskWorkspace;
pub(crate) use disk::{cache_folder, data_folder, user_tables_folder};
pub use memory::MemoryWorkspace;

/// A [`Storage`] that can be written, and can hold journals. Its `Debug` text does not change with its files.
pub trait Workspace: Storage {
    /// Makes all of these changes, in order, or none. Folders are made as they are needed.
    fn commit(&self, changes: &[FileChange]) -> Result<(), Error>;

    /// Opens a file that exists as an SQLite database, set up so that a committed transaction is safely stored.
    fn open_database(&self, path: &Path) -> Result<Connection, OpenError>;

    /// A number that changes when a file in or under `paths` does. The `journal` is no table, and does not count.
    fn revision(&self, paths: &[PathBuf], journal: &Path) -> u64 {
        fingerprint(self, paths, journal)
    }

    /// Removes what a program that was killed while writing has left in a folder or below it.
    fn clear_leftovers(&self, _folder: &Path) {}
}

impl dyn Workspace + '_ {
    /// Commits one [`FileChange::Create`].
    pub fn create(&self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Result<(), Error> {
        self.commit(&[FileChange::Create { path: path.into(), bytes: bytes.into() }])
    }

    /// Commits one [`FileChange::Replace`].
    pub fn replace(&self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Result<(), Error> {
        self.commit(&[FileChange::Replace { path: path.into(), bytes: bytes.into() }])
    }

    /// Commits one [`FileChange::Remove`].
    pub fn remove(&self, path: impl Into<PathBuf>) -> Result<(), Error> {
        self.commit(&[FileChange::Remove { path: path.into() }])
    }
}

/// One change of a [`Workspace::commit`].
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "a path and a file's whole content need no more words")]
pub enum FileChange {
    /// Makes a file. One that is already there is an error, and is left as it is.
    Create { path: PathBuf, bytes: Vec<u8> },
    /// Replaces a file's content, or makes the file.
    Replace { path: PathBuf, bytes: Vec<u8> },
    /// Removes a file, which must be there.
    Remove { path: PathBuf },
}

impl FileChange {
    /// The file that it changes.
    pub fn path(&self) -> &Path {
        match self {
            Self::Create { path, .. } | Self::Replace { path, .. } | Self::Remove { path } => path,
        }
    }

    /// The file's new content, unless it is removed.
    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Create { bytes, .. } | Self::Replace { bytes, .. } => Some(bytes),
            Self::Remove { .. } => None,
        }
    }

    /// A copy of some files after these changes, for a workspace that is not a disk. It shares their bytes.
    #[doc(hidden)]
    pub fn applied(changes: &[Self], files: &MemoryStorage) -> Result<MemoryStorage, Error> {
        let mut files = files.clone();
        for change in changes {
            change.check(&files)?;
            match change.bytes() {
                Some(bytes) => files.insert(change.path(), bytes),
                None => _ = files.remove(change.path()),
            }
        }
        Ok(files)
    }

    /// Refuses what a disk would refuse.
    fn check(&self, storage: &dyn Storage) -> Result<(), Error> {
        let path = self.path();
        let cause = match self {
            Self::Create { .. } if storage.exists(path) => return Err(file_exists(path)),
            Self::Remove { .. } if !storage.exists(path) => io::ErrorKind::NotFound,
            _ if storage.is_folder(path) => io::ErrorKind::IsADirectory,
            _ if path.ancestors().skip(1).any(|folder| storage.is_file(folder)) => {
                io::ErrorKind::NotADirectory
            }
            _ => return Ok(()),
        };
        Err(write_failed(path, &cause))
    }
}

/// Why [`Workspace::open_database`] failed.
#[derive(Debug)]
pub enum OpenError {
    /// The file could not be reached.
    File(io::Error),
    /// SQLite could not use it.
    Sql(rusqlite::Error),
}

impl std::fmt::Display for OpenError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(cause) => cause.fmt(formatter),
            Self::Sql(cause) => cause.fmt(formatter),
        }
    }
}

impl std::error::Error for OpenError {}

impl From<io::Error> for OpenError {
    fn from(cause: io::Error) -> Self {
        Self::File(cause)
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Sql(cause)
    }
}

/// A hash of the names, sizes and times of the files. Unlike the system's notices of change, looking also works for a
/// folder that does not exist yet, a link, and a network or synced drive, and costs nothing at rest.
fn fingerprint(storage: &(impl Storage + ?Sized), paths: &[PathBuf], journal: &Path) -> u64 {
    let journal = journal.file_name().unwrap_or_default().to_string_lossy();
    let counts = |name: &&PathBuf| {
        !is_passed_over(name) && name.to_string_lossy().trim_end_matches("-journal") != journal
    };
    let mut hasher = DefaultHasher::new();
    let mut entered = HashSet::new();
    let mut pending = paths.to_vec();
    while let Some(path) = pending.pop() {
        let Ok(metadata) = storage.metadata(&path) else { continue };
        if metadata.kind != FileKind::Folder {
            (path, metadata).hash(&mut hasher);
        } else if entered.insert(storage.canonical(&path).ok()) {
            let names = storage.list(&path).unwrap_or_default();
            pending.extend(names.iter().filter(counts).map(|name| path.join(name)));
        }
    }
    hasher.finish()
}

fn file_exists(path: &Path) -> Error {
    Diagnostic::error(Code::FileExists, format!("{} already exists", path.display()))
        .with_hint("choose another name, or move that file away")
        .into()
}

fn write_failed(path: &Path, cause: &dyn std::fmt::Display) -> Error {
    Diagnostic::error(Code::WriteFailed, format!("cannot write {}: {cause}", path.display()))
        .with_hint("check that you may write there, and that the disk has room")
        .into()
}
