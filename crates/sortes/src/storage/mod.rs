//! Where files are read from. Nothing else in the library touches a file system.

#[cfg(feature = "files")]
mod disk;
mod memory;

use std::fmt::Debug;
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};

#[cfg(feature = "files")]
pub use disk::DiskStorage;
pub use memory::MemoryStorage;

/// A tree of folders and files: the disk, memory, or a browser's database. The empty path is the current folder.
pub trait Storage: Debug + Send + Sync {
    /// The names in a folder, sorted by their bytes, so that the order is the same on every system.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// What is at a path, after any symbolic link.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>>;

    /// The one spelling that all paths to an existing file or folder share.
    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| normalized(path))
    }

    /// Whether the path itself is a symbolic link, even one that leads nowhere.
    fn is_link(&self, _path: &Path) -> bool {
        false
    }

    /// A whole file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Whether the path leads to anything.
    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether the path leads to an ordinary file.
    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::File)
    }

    /// Whether the path leads to a folder.
    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::Folder)
    }
}

/// An open file.
pub trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A pipe or a device. Opening one may wait for ever.
    Other,
}

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Metadata {
    /// File, folder or other.
    pub kind: FileKind,
    /// In bytes.
    pub size: u64,
    /// Greater for a file that was written later. Its unit is the storage's own.
    pub modified: u128,
    /// When it was last written or moved. Where the system keeps that, no program can set it back.
    pub changed: u128,
    /// Whether the path itself is a symbolic link.
    pub is_link: bool,
    /// Whether writing to it is refused.
    pub is_read_only: bool,
}

impl Metadata {
    /// That of a folder, in a storage that keeps only files.
    pub const FOLDER: Self = Self { kind: FileKind::Folder, ..Self::file(0, 0) };

    /// That of a file that can be written.
    pub const fn file(size: u64, modified: u128) -> Self {
        Self { kind: FileKind::File, size, modified, changed: modified, is_link: false, is_read_only: false }
    }
}

/// A path without `.` and `..`, for a storage that has no symbolic links.
#[doc(hidden)]
pub fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            other => plain.push(other),
        }
    }
    plain
}

/// Hidden files, the lock files of office programs, and the packages of a Foundry module or a web page.
#[doc(hidden)]
pub fn is_passed_over(name: &Path) -> bool {
    matches!(
        name.as_os_str().as_encoded_bytes(),
        [b'.', ..] | [b'~', b'$', ..] | b"node_modules" | b"__MACOSX"
    )
}
