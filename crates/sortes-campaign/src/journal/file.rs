//! The journal as a file: making it, recognising it, upgrading it, and telling why it cannot be used.

use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, MAIN_DB, TransactionBehavior};
use sortes::storage::FileKind;
use sortes::{Code, Diagnostic, Error};

use super::upgrade::{MIGRATIONS, Migration};
use super::{Fallible, Fault, Journal, Settings, Store};
use crate::{DiskWorkspace, OpenError, Workspace};

/// `SORT` in ASCII, in the header of every journal.
const APPLICATION_ID: i32 = 0x534F_5254;

impl Journal {
    /// Makes an empty journal. A file that is already there is an error, and is left as it is.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_in(&DiskWorkspace::new(), path)
    }

    /// As [`create`](Self::create), in a workspace that need not be the disk.
    pub fn create_in(workspace: &dyn Workspace, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_with(workspace, path.as_ref(), |_| Ok(()))
    }

    /// Opens a journal. A missing file, another kind of file, or a journal of a later version is refused and left as
    /// it is. A read-only journal opens, and refuses changes.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_in(&DiskWorkspace::new(), path)
    }

    /// As [`open`](Self::open), in a workspace that need not be the disk.
    pub fn open_in(workspace: &dyn Workspace, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let open = || {
            let mut connection = connect(workspace, path)?;
            if version(&connection)? < MIGRATIONS.len() {
                connection = upgraded(connection)?;
            }
            Ok(Self { path: path.to_owned(), connection: Mutex::new(connection) })
        };
        open().map_err(|fault: Fault| fault.explain(path))
    }

    /// Gives a new journal a title that no undo takes away.
    pub(crate) fn preset_title(&self, title: &str) -> Result<(), Error> {
        let settings = Settings { title: title.to_owned(), ..Settings::default() };
        self.write(|store| store.preset(Settings::KEY, &settings))
    }

    /// Builds the journal in memory, so that its file appears whole or not at all.
    pub(crate) fn create_with(
        workspace: &dyn Workspace,
        path: &Path,
        fill: impl FnOnce(&Self) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let draft = Self::draft(path)?;
        fill(&draft)?;
        workspace.create(path, draft.into_bytes()?)?;
        Self::open_in(workspace, path)
    }

    /// An empty journal in memory, which is to be saved at this path.
    pub(crate) fn draft(path: &Path) -> Result<Self, Error> {
        let start = || {
            let mut connection = configured(Connection::open_in_memory()?)?;
            migrate(&mut connection, MIGRATIONS)?;
            Ok(Self { path: path.to_owned(), connection: Mutex::new(connection) })
        };
        start().map_err(|fault: Fault| fault.explain(path))
    }

    pub(crate) fn into_bytes(self) -> Result<Vec<u8>, Error> {
        let mut connection = self.connection.into_inner().unwrap_or_else(PoisonError::into_inner);
        let bytes = connection.serialize(MAIN_DB).map_err(|cause| Fault::Sql(cause).explain(&self.path))?;
        Ok(bytes.to_vec())
    }

    /// Reads the whole file, to tell whether it is damaged.
    pub(crate) fn verify(&self) -> Result<(), Error> {
        self.read(|store| store.verify())
    }
}

fn connect(workspace: &dyn Workspace, path: &Path) -> Fallible<Connection> {
    if workspace.metadata(path)?.kind != FileKind::File {
        return Err(Fault::Foreign);
    }
    match workspace.open_database(path) {
        Ok(connection) => configured(connection),
        Err(OpenError::File(cause)) => Err(Fault::File(cause)),
        Err(OpenError::Sql(cause)) => Err(Fault::Sql(cause)),
    }
}

fn configured(connection: Connection) -> Fallible<Connection> {
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF")?;
    Ok(connection)
}

fn header(connection: &Connection, field: &str) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, field, |row| row.get(0))
}

/// The format version of a journal that this release can use.
pub(super) fn version(connection: &Connection) -> Fallible<usize> {
    if header(connection, "application_id")? != APPLICATION_ID {
        return Err(Fault::Foreign);
    }
    match usize::try_from(header(connection, "user_version")?) {
        Ok(0) | Err(_) => Err(Fault::Foreign),
        Ok(version) if version > MIGRATIONS.len() => Err(Fault::Later(version)),
        Ok(version) => Ok(version),
    }
}

/// An older journal that cannot be written is upgraded in a copy, which refuses changes as the file would.
fn upgraded(mut connection: Connection) -> Fallible<Connection> {
    match migrate(&mut connection, MIGRATIONS) {
        Err(Fault::Sql(cause)) if cause.sqlite_error_code() == Some(ErrorCode::ReadOnly) => {
            let mut copy = configured(Connection::open_in_memory()?)?;
            Backup::new(&connection, &mut copy)?.step(-1)?;
            migrate(&mut copy, MIGRATIONS)?;
            copy.pragma_update(None, "query_only", true)?;
            Ok(copy)
        }
        outcome => outcome.map(|()| connection),
    }
}

fn migrate(connection: &mut Connection, steps: &[Migration]) -> Fallible<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read under the lock, because another process may just have done the work.
    let done = header(&transaction, "user_version")?.unsigned_abs() as usize;
    for (index, step) in steps.iter().enumerate().skip(done) {
        step(Store::new(&transaction))?;
        transaction.pragma_update(None, "user_version", index + 1)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(transaction.commit()?)
}

impl Fault {
    /// The fault as its user should hear of it.
    pub(super) fn explain(self, path: &Path) -> Error {
        const FOREIGN: (Code, &str, &str) = (
            Code::NotAJournal,
            "is not a Sortes journal",
            "name a file made by `sortes journal new`; a JSON export is read by `sortes journal import`",
        );
        let problem = |(code, state, hint): (Code, &str, &str)| {
            Diagnostic::error(code, format!("{} {state}", path.display())).with_hint(hint).into()
        };
        let damaged = |cause: &dyn std::fmt::Display| {
            problem((
                Code::JournalDamaged,
                &format!("is damaged: {cause}"),
                "restore it from a copy, a backup or an export",
            ))
        };
        let failed = |cause: &dyn std::fmt::Display| {
            let hint = "nothing was changed; check the file's permissions, and that its disk has room";
            problem((Code::JournalFailed, &format!("cannot be used: {cause}"), hint))
        };
        match self {
            Self::Refused(error) => error,
            Self::Foreign => problem(FOREIGN),
            Self::Later(version) => {
                let known = MIGRATIONS.len();
                let state =
                    format!("is a journal of version {version}, and this Sortes reads up to version {known}");
                problem((Code::JournalTooNew, &state, "update Sortes; the file was left as it is"))
            }
            Self::File(cause) if cause.kind() == io::ErrorKind::NotFound => problem((
                Code::NoSuchJournal,
                "does not exist",
                "check the path, or start it with `sortes journal new`",
            )),
            Self::File(cause) => failed(&cause),
            Self::Damaged(cause) => damaged(&cause),
            Self::Sql(cause) => match cause.sqlite_error_code() {
                Some(ErrorCode::NotADatabase) => problem(FOREIGN),
                // SQLite gives no code for a value of the wrong type, and `Unknown` for a table that is missing.
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => damaged(&cause),
                Some(ErrorCode::DiskFull) => problem((
                    Code::JournalFull,
                    "cannot grow: its disk is full",
                    "nothing was changed; make room and try again",
                )),
                Some(ErrorCode::ReadOnly) => problem((
                    Code::JournalReadOnly,
                    "is read-only",
                    "nothing was changed; make the file and its folder writable, or play on a copy",
                )),
                Some(ErrorCode::DatabaseBusy) => problem((
                    Code::JournalBusy,
                    "has been locked by another program for a minute",
                    "nothing was changed; close that program and try again",
                )),
                _ => failed(&cause),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::LogQuery;

    #[test]
    fn a_full_disk_is_an_error_and_loses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal::create(folder.path().join("j")).unwrap();
        journal.connection.lock().unwrap().pragma_update(None, "max_page_count", 40).unwrap();
        let note = "rain ".repeat(500);
        let saved = (0..1_000).take_while(|_| journal.note(&note).is_ok()).count();
        assert!((1..1_000).contains(&saved));
        assert_eq!(journal.note(&note).unwrap_err().problems()[0].code(), Code::JournalFull);

        let reopened = Journal::open(journal.path()).unwrap();
        assert_eq!(reopened.log(&LogQuery::new()).unwrap().len(), saved);
        assert_eq!(reopened.note("room again").unwrap().id(), saved as u64 + 1);
    }

    #[test]
    fn a_migration_runs_only_the_missing_steps_and_all_or_none() {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal::create(folder.path().join("j")).unwrap();
        journal.note("before").unwrap();
        let mut connection = connect(&DiskWorkspace::new(), journal.path()).ok().unwrap();
        let mut steps = MIGRATIONS.to_vec();
        steps.push(|store| store.execute_all("CREATE TABLE maps (name TEXT)"));
        steps.push(|store| store.execute_all("not SQL"));
        assert!(migrate(&mut connection, &steps).is_err());
        assert_eq!(journal.entry(1).unwrap().text(), "before");

        steps.pop();
        assert!(migrate(&mut connection, &steps).is_ok());
        assert_eq!(header(&connection, "user_version").unwrap() as usize, MIGRATIONS.len() + 1);
        assert_eq!(journal.note("after").unwrap_err().problems()[0].code(), Code::JournalTooNew);
    }
}
