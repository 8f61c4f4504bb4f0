//! Writes files on disk so that a reader, or a crash, finds the old content or the new and never a part.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use sortes::Error;
use tempfile::NamedTempFile;

use super::{file_exists, write_failed};

const DRAFT_PREFIX: &str = ".sortes-";
/// Far longer than a writer takes between making its draft and locking it.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);

/// Replaces a file's content in one step, or makes the file and its folders.
///
/// The file keeps its permissions, a symbolic link is followed, and a read-only file is refused.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("trees.txt");
/// sortes_campaign::write_atomically(&file, "oak")?;
/// sortes_campaign::write_atomically(&file, "elm")?;
/// assert_eq!(std::fs::read_to_string(&file)?, "elm");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_atomically(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<(), Error> {
    write_atomically_from(path.as_ref(), &mut content.as_ref())
}

/// As [`write_atomically`], for content that is too large to hold in memory.
pub fn write_atomically_from(path: &Path, content: &mut dyn Read) -> Result<(), Error> {
    replace(path, content).map_err(|cause| write_failed(path, &cause))
}

/// Makes a file and its folders in one step. A file that is already there is an error, and is left as it is.
pub fn write_new(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    if path.symlink_metadata().is_ok() {
        return Err(file_exists(path));
    }
    let failed = |cause: io::Error| write_failed(path, &cause);
    let mut draft = draft_beside(path).map_err(failed)?;
    draft.write_all(content.as_ref()).and_then(|()| draft.as_file().sync_all()).map_err(failed)?;
    draft.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => file_exists(path),
        _ => failed(failure.error),
    })?;
    sync_folder(path);
    Ok(())
}

fn replace(path: &Path, content: &mut dyn Read) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return io::copy(content, &mut File::create(path)?).map(drop);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_beside(&path)?;
    if let Some(permissions) = existing.map(|found| found.permissions()) {
        if permissions.readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        draft.as_file().set_permissions(permissions)?;
    }
    io::copy(content, &mut draft)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    sync_folder(&path);
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    clear_drafts(folder);
    // Opened here, so that it gets the usual permissions and not the private ones of a temporary file.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(".tmp")
        .make_in(folder, |draft| File::create_new(draft))?;
    // Where files cannot be locked, no draft is ever taken for abandoned.
    let _ = draft.as_file().lock();
    Ok(draft)
}

/// Removes the drafts whose writers were killed. A living writer locks its draft before it writes the first byte.
pub(super) fn clear_drafts(folder: &Path) {
    let is_abandoned = |path: &Path| -> io::Result<bool> {
        let metadata = path.symlink_metadata()?;
        let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > TIME_TO_LOCK);
        Ok(metadata.is_file() && (metadata.len() > 0 || is_old) && File::open(path)?.try_lock().is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let is_draft = name.starts_with(DRAFT_PREFIX) && name.trim_end_matches("-journal").ends_with(".tmp");
        if is_draft && is_abandoned(&entry.path()).unwrap_or(false) {
            // One that stays is only clutter.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename durable. Some systems cannot sync a folder, and the file is in place either way.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}
