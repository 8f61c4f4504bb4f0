//! A user's files in the browser.
//!
//! Each file is a row of one database, so a commit is one transaction. A file that is opened as a journal moves to
//! a database of its own, which its row then names. Files are read from a copy in memory.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use sortes::storage::{MemoryStorage, Metadata, ReadSeek, Storage, normalized};
use sortes::{Code, Diagnostic, Error};
use sortes_campaign::{FileChange, OpenError, Workspace};

use crate::{CAMPAIGNS, TABLES, copy_database, pool};

/// A file that is written gets a new id, so ids tell the order of writing.
const SCHEMA: &str = "CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    database TEXT,
    bytes BLOB NOT NULL
)";

const JOURNAL_PREFIX: &str = "journal-";

pub(crate) struct BrowserWorkspace(Mutex<Contents>);

struct Contents {
    index: Connection,
    /// A file that has moved to a database is empty here.
    files: MemoryStorage,
    /// For each such file, the name of its database.
    databases: HashMap<PathBuf, String>,
    revision: u64,
}

impl BrowserWorkspace {
    pub fn load() -> rusqlite::Result<Self> {
        let index = Connection::open("files")?;
        index.execute_batch(SCHEMA)?;
        let mut files = MemoryStorage::new();
        let mut databases = HashMap::new();
        {
            let mut select = index.prepare("SELECT path, database, bytes FROM files ORDER BY id")?;
            let mut rows = select.query([])?;
            while let Some(row) = rows.next()? {
                let path = PathBuf::from(row.get::<_, String>(0)?);
                files.insert(&path, row.get_ref(2)?.as_blob()?);
                if let Some(database) = row.get(1)? {
                    databases.insert(path, database);
                }
            }
        }
        let contents = Contents { revision: tables_revision(&index)?, index, files, databases };
        contents.remove_unused_databases();
        Ok(Self(Mutex::new(contents)))
    }

    /// How many campaigns have yet to move to a database.
    pub fn unopened_campaigns(&self) -> usize {
        let contents = self.contents();
        contents.campaigns().iter().filter(|path| !contents.databases.contains_key(*path)).count()
    }

    /// Makes a campaign the one written last. A disk sees that by itself; here a journal's writes pass its row by.
    pub fn mark_played(&self, path: &Path) {
        let mut contents = self.contents();
        let modified = |path: &PathBuf| contents.files.metadata(path).ok().map(|file| file.modified);
        let is_last = contents.campaigns().into_iter().max_by_key(modified).is_some_and(|last| last == path);
        if let Some(database) = contents.databases.get(path).filter(|_| !is_last).cloned() {
            // At worst the campaigns are listed in another order.
            let _ = contents.point_to(path, database);
        }
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn campaigns(&self) -> Vec<PathBuf> {
        let names = self.files.list(Path::new(CAMPAIGNS)).unwrap_or_default();
        let journals = names.iter().filter(|name| name.extension().is_some_and(|end| end == "sortes"));
        journals.map(|name| Path::new(CAMPAIGNS).join(name)).collect()
    }

    fn write(&mut self, changes: &[FileChange]) -> rusqlite::Result<()> {
        let transaction = self.index.transaction()?;
        for change in changes {
            let path = normalized(change.path()).to_string_lossy().into_owned();
            match change.bytes() {
                Some(bytes) => {
                    transaction.execute("REPLACE INTO files (path, bytes) VALUES (?, ?)", (path, bytes))
                }
                None => transaction.execute("DELETE FROM files WHERE path = ?", [path]),
            }?;
        }
        let revision = tables_revision(&transaction)?;
        transaction.commit()?;
        self.revision = revision;
        Ok(())
    }

    /// The row keeps the bytes until the database is whole, so a kill in between loses nothing.
    fn move_to_database(&mut self, path: &Path) -> Result<(), OpenError> {
        let select = "SELECT id FROM files WHERE path = ?";
        let bytes = self.files.read(path)?;
        let id: i64 = self.index.query_row(select, [path.to_string_lossy()], |row| row.get(0))?;
        let database = format!("{JOURNAL_PREFIX}{id}");
        let moved = Connection::open(&database)
            .and_then(|mut target| copy_database(&bytes, &mut target))
            .and_then(|()| self.point_to(path, database));
        Ok(moved.inspect_err(|_| self.remove_unused_databases())?)
    }

    fn point_to(&mut self, path: &Path, database: String) -> rusqlite::Result<()> {
        let replace = "REPLACE INTO files (path, database, bytes) VALUES (?, ?, x'')";
        self.index.execute(replace, (path.to_string_lossy(), &database))?;
        self.files.insert(path, []);
        self.databases.insert(path.to_owned(), database);
        Ok(())
    }

    fn remove_unused_databases(&self) {
        for name in pool::names().unwrap_or_default() {
            let database = name.trim_end_matches("-journal");
            if name.starts_with(JOURNAL_PREFIX) && !self.databases.values().any(|used| used == database) {
                // One that is still open goes at the next start.
                let _ = pool::remove(&name);
            }
        }
    }
}

impl Storage for BrowserWorkspace {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.contents().files.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.contents().files.metadata(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        let contents = self.contents();
        let Some(database) = contents.databases.get(&normalized(path)) else {
            return contents.files.open(path);
        };
        let bytes = connect(database).and_then(|mut connection| Ok(connection.serialize(MAIN_DB)?.to_vec()));
        Ok(Box::new(Cursor::new(bytes.map_err(io::Error::other)?)))
    }
}

impl Workspace for BrowserWorkspace {
    fn commit(&self, changes: &[FileChange]) -> Result<(), Error> {
        let mut contents = self.contents();
        let files = FileChange::applied(changes, &contents.files)?;
        contents.write(changes).map_err(not_stored)?;
        contents.files = files;
        for change in changes {
            contents.databases.remove(&normalized(change.path()));
        }
        contents.remove_unused_databases();
        Ok(())
    }

    fn open_database(&self, path: &Path) -> Result<Connection, OpenError> {
        let mut contents = self.contents();
        let path = normalized(path);
        if !contents.databases.contains_key(&path) {
            contents.move_to_database(&path)?;
        }
        Ok(connect(&contents.databases[&path])?)
    }

    fn revision(&self, _paths: &[PathBuf], _journal: &Path) -> u64 {
        self.contents().revision
    }
}

impl fmt::Debug for BrowserWorkspace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("BrowserWorkspace")
    }
}

fn connect(database: &str) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

/// Writing a table file raises the last id, and removing one lowers the count. Both outlive the worker.
fn tables_revision(index: &Connection) -> rusqlite::Result<u64> {
    let select = "SELECT max(id), count(*) FROM files WHERE path GLOB ?";
    let state: (Option<i64>, i64) = index.query_row(select, [format!("{TABLES}/*")], |row| row.try_into())?;
    let mut hasher = DefaultHasher::new();
    state.hash(&mut hasher);
    Ok(hasher.finish())
}

fn not_stored(cause: rusqlite::Error) -> Error {
    if cause.sqlite_error_code() == Some(ErrorCode::DiskFull) {
        return Diagnostic::error(Code::StorageFull, "this browser has no room left for Sortes")
            .with_hint("nothing was changed; make room on this device and try again")
            .into();
    }
    Diagnostic::error(Code::WriteFailed, format!("this browser could not store the change: {cause}"))
        .with_hint("nothing was changed; try again")
        .into()
}
