//! The computer's own files.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use super::{FileKind, Metadata, ReadSeek, Storage};

/// The file system, which is where a catalog's paths lead unless it is given another storage.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiskStorage;

impl Storage for DiskStorage {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = fs::read_dir(or_here(folder))?.map(|entry| Ok(entry?.file_name().into()));
        let mut names = names.collect::<io::Result<Vec<PathBuf>>>()?;
        names.sort_unstable_by(|a, b| a.as_os_str().as_encoded_bytes().cmp(b.as_os_str().as_encoded_bytes()));
        Ok(names)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let own = fs::symlink_metadata(or_here(path))?;
        let is_link = own.is_symlink();
        let metadata = if is_link { fs::metadata(path)? } else { own };
        let kind = if metadata.is_file() {
            FileKind::File
        } else if metadata.is_dir() {
            FileKind::Folder
        } else {
            FileKind::Other
        };
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = modified.unwrap_or_default().as_nanos();
        Ok(Metadata {
            kind,
            size: metadata.len(),
            modified,
            changed: changed(&metadata).unwrap_or(modified),
            is_link,
            is_read_only: metadata.permissions().readonly(),
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(fs::File::open(path)?))
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(or_here(path))
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }
}

#[cfg(unix)]
fn changed(metadata: &fs::Metadata) -> Option<u128> {
    use std::os::unix::fs::MetadataExt;

    u128::try_from(i128::from(metadata.ctime()) * 1_000_000_000 + i128::from(metadata.ctime_nsec())).ok()
}

#[cfg(not(unix))]
fn changed(_: &fs::Metadata) -> Option<u128> {
    None
}

/// The folder of a bare file name is the empty path, which the system does not know.
fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}
