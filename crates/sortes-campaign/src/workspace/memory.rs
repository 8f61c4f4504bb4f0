//! A user's files in memory.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};
use sortes::Error;
use sortes::storage::{MemoryStorage, Metadata, ReadSeek, Storage, normalized};

use super::{FileChange, OpenError, Workspace};

/// Table files and campaigns that last as long as this value does.
///
/// ```
/// use std::sync::Arc;
/// use sortes_campaign::{Campaigns, Library, MemoryWorkspace, Workspace};
///
/// let workspace: Arc<dyn Workspace> = Arc::new(MemoryWorkspace::new());
/// workspace.create("tables/sky.yaml", "list: sky\nentries: [rain]")?;
/// assert!(Library::in_workspace(workspace.clone()).user_folder("tables").load()?.find("sky").is_ok());
/// Campaigns::in_workspace(workspace, "campaigns").create("The Salt Road")?.note("We set out.")?;
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Default)]
pub struct MemoryWorkspace(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    files: MemoryStorage,
    /// The files that have been opened as databases. SQLite holds their content from then on.
    databases: HashMap<PathBuf, Database>,
}

/// A database that several connections can reach by its address. It lasts while one of them is open.
struct Database {
    address: String,
    keeper: Connection,
}

impl Database {
    fn from_bytes(bytes: &[u8]) -> rusqlite::Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let address = format!("file:/sortes-{}?vfs=memdb", COUNT.fetch_add(1, Ordering::Relaxed));
        let mut keeper = Connection::open(&address)?;
        if !bytes.is_empty() {
            let mut source = Connection::open_in_memory()?;
            source.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
            // SQLite reads the header only now, and so tells of a file that is no database.
            source.execute_batch("PRAGMA schema_version")?;
            Backup::new(&source, &mut keeper)?.step(-1)?;
        }
        Ok(Self { address, keeper })
    }
}

impl MemoryWorkspace {
    /// A workspace with no file.
    pub fn new() -> Self {
        Self::default()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryWorkspace {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.contents().files.list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.contents().files.metadata(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        let mut contents = self.contents();
        let Some(database) = contents.databases.get_mut(&normalized(path)) else {
            return contents.files.open(path);
        };
        let bytes = database.keeper.serialize(MAIN_DB).map_err(io::Error::other)?.to_vec();
        Ok(Box::new(Cursor::new(bytes)))
    }
}

impl Workspace for MemoryWorkspace {
    fn commit(&self, changes: &[FileChange]) -> Result<(), Error> {
        let mut contents = self.contents();
        contents.files = FileChange::applied(changes, &contents.files)?;
        for change in changes {
            contents.databases.remove(&normalized(change.path()));
        }
        Ok(())
    }

    fn open_database(&self, path: &Path) -> Result<Connection, OpenError> {
        let mut contents = self.contents();
        let path = normalized(path);
        if !contents.databases.contains_key(&path) {
            let database = Database::from_bytes(&contents.files.read(&path)?)?;
            contents.databases.insert(path.clone(), database);
        }
        Ok(Connection::open(&contents.databases[&path].address)?)
    }
}

impl fmt::Debug for MemoryWorkspace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("MemoryWorkspace")
    }
}
