//! A user's files on the computer's disk.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fmt, fs, io, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use sortes::Error;
use sortes::storage::{DiskStorage, Metadata, ReadSeek, Storage};

use super::atomic::{self, write_atomically, write_new};
use super::{FileChange, OpenError, Workspace, fingerprint, write_failed};

/// A fingerprint is trusted for this many times as long as it took: a moment for a few files, and never more than a
/// twentieth of a core for thousands.
const REST_FACTOR: u32 = 20;

/// How often a locked journal is tried, a millisecond or two apart: a minute in all.
const TRIES: i32 = 40_000;

/// The file system, which is where a library and its journals are unless they are given another workspace.
#[derive(Default)]
pub struct DiskWorkspace {
    last_fingerprint: Mutex<Option<Fingerprint>>,
}

struct Fingerprint {
    paths: Vec<PathBuf>,
    hash: u64,
    trusted_until: Instant,
}

impl DiskWorkspace {
    /// The file system.
    pub fn new() -> Self {
        Self::default()
    }

    fn last_fingerprint(&self) -> MutexGuard<'_, Option<Fingerprint>> {
        self.last_fingerprint.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for DiskWorkspace {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        DiskStorage.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        DiskStorage.metadata(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        DiskStorage.open(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        DiskStorage.canonical(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        DiskStorage.is_link(path)
    }
}

impl Workspace for DiskWorkspace {
    /// Each file changes in one step. After a failure, those that have changed get their old content back.
    fn commit(&self, changes: &[FileChange]) -> Result<(), Error> {
        let mut reversals = Vec::new();
        let outcome = changes.iter().try_for_each(|change| {
            let reversal = (changes.len() > 1).then(|| reversal(change.path())).transpose()?;
            apply(change)?;
            reversals.extend(reversal);
            Ok(())
        });
        if outcome.is_err() {
            for reversal in reversals.iter().rev() {
                // The failure that calls for it is the one to report.
                let _ = apply(reversal);
            }
        }
        *self.last_fingerprint() = None;
        outcome
    }

    // Only SQLite may open the file: on Unix, closing any other handle to it would drop this process's locks.
    fn open_database(&self, path: &Path) -> Result<Connection, OpenError> {
        // An absolute path is never taken for `:memory:` or a `file:` address.
        let path = fs::canonicalize(path)?;
        let access = if fs::metadata(&path)?.permissions().readonly() {
            OpenFlags::SQLITE_OPEN_READ_ONLY
        } else {
            OpenFlags::SQLITE_OPEN_READ_WRITE
        };
        let mut connection = Connection::open_with_flags(&path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        // Closing another program's database must not fold its write-ahead log into it.
        let mut write_ahead_log = path.into_os_string();
        write_ahead_log.push("-wal");
        let has_log = Path::new(&write_ahead_log).exists();
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        connection.busy_handler(Some(wait_for_turn))?;
        // The rollback journal stays, rather than a write-ahead log: with it a campaign is one file between any two
        // actions, and can be read from a read-only disk. `EXTRA` makes its deletion, which is the commit, durable.
        connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
        Ok(connection)
    }

    fn revision(&self, paths: &[PathBuf], journal: &Path) -> u64 {
        let mut last = self.last_fingerprint();
        let start = Instant::now();
        if let Some(last) = last.as_ref().filter(|last| last.paths == paths && start <= last.trusted_until) {
            return last.hash;
        }
        let hash = fingerprint(self, paths, journal);
        let trusted_until = Instant::now() + start.elapsed() * REST_FACTOR;
        *last = Some(Fingerprint { paths: paths.to_vec(), hash, trusted_until });
        hash
    }

    fn clear_leftovers(&self, folder: &Path) {
        atomic::clear_drafts(folder);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // Sortes writes in no other hidden folder, and one such as `.git` can be large.
            let name = PathBuf::from(entry.file_name());
            let is_ours = name == Path::new(".trash") || !sortes::storage::is_passed_over(&name);
            if is_ours && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.clear_leftovers(&entry.path());
            }
        }
    }
}

impl fmt::Debug for DiskWorkspace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("DiskWorkspace")
    }
}

fn apply(change: &FileChange) -> Result<(), Error> {
    match change {
        FileChange::Create { path, bytes } => write_new(path, bytes),
        FileChange::Replace { path, bytes } => write_atomically(path, bytes),
        FileChange::Remove { path } => fs::remove_file(path).map_err(|cause| write_failed(path, &cause)),
    }
}

/// The change that would put a file back as it is now.
fn reversal(path: &Path) -> Result<FileChange, Error> {
    if !path.is_file() {
        return Ok(FileChange::Remove { path: path.to_owned() });
    }
    let bytes = fs::read(path).map_err(|cause| write_failed(path, &cause))?;
    Ok(FileChange::Replace { path: path.to_owned(), bytes })
}

/// SQLite's own handler waits longer and longer, so that a busy writer can starve the others.
fn wait_for_turn(tries: i32) -> bool {
    thread::sleep(Duration::from_micros(1_000 + u64::from(tries.unsigned_abs()) * 379 % 1_000));
    tries < TRIES
}

/// The folder where this platform keeps a user's data for Sortes.
pub(crate) fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "sortes").map(|folders| folders.data_dir().to_owned())
}

/// The folder where this platform keeps what Sortes can make again.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "sortes").map(|folders| folders.cache_dir().to_owned())
}

/// `SORTES_TABLES`, or else `tables` in the platform's data folder.
pub(crate) fn user_tables_folder() -> Option<PathBuf> {
    let chosen = env::var_os("SORTES_TABLES").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(data_folder()?.join("tables")))
}
