//! Writes files so that a reader, or a crash, finds the old content or the new and never a part.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortes::{Code, Diagnostic, Error};
use tempfile::NamedTempFile;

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
    let path = path.as_ref();
    replace(path, content.as_ref()).map_err(|cause| write_failed(path, &cause))
}

/// Makes a file and its folders in one step. A file that is already there is an error, and is left as it is.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("trees.txt");
/// sortes_campaign::write_new(&file, "oak")?;
/// assert!(sortes_campaign::write_new(&file, "elm").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_new(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    create_with(path, |draft| draft.write_all(content.as_ref()).map_err(|cause| write_failed(path, &cause)))
}

/// Makes a file from a draft that `fill` writes, and only if that succeeds.
pub(crate) fn create_with(
    path: &Path,
    fill: impl FnOnce(&mut NamedTempFile) -> Result<(), Error>,
) -> Result<(), Error> {
    let taken = || {
        Diagnostic::error(Code::FileExists, format!("{} already exists", path.display()))
            .with_hint("choose another name, or move that file away")
            .into()
    };
    if path.symlink_metadata().is_ok() {
        return Err(taken());
    }
    let mut draft = draft_beside(path).map_err(|cause| write_failed(path, &cause))?;
    fill(&mut draft)?;
    draft.as_file().sync_all().map_err(|cause| write_failed(path, &cause))?;
    draft.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => taken(),
        _ => write_failed(path, &failure.error),
    })?;
    sync_folder(path);
    Ok(())
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(path, content);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_beside(&path)?;
    if let Some(permissions) = existing.map(|found| found.permissions()) {
        if permissions.readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    sync_folder(&path);
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Opened here, so that it gets the usual permissions and not the private ones of a temporary file.
    tempfile::Builder::new()
        .prefix(".sortes-")
        .suffix(".tmp")
        .make_in(folder, |draft| File::create_new(draft))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename durable. Some systems cannot sync a folder, and the file is in place either way.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn write_failed(path: &Path, cause: &io::Error) -> Error {
    Diagnostic::error(Code::WriteFailed, format!("cannot write {}: {cause}", path.display()))
        .with_hint("check that you may write there, and that the disk has room")
        .into()
}

/// The folder where this platform keeps a user's data for Sortes.
pub(crate) fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "sortes").map(|folders| folders.data_dir().to_owned())
}
