//! A transaction's view of the journal.

use std::io;

use rusqlite::types::FromSql;
use rusqlite::{CachedStatement, Connection, OptionalExtension, Params, params};
use serde::de::DeserializeOwned;
use sortes::{Diagnostic, Error};

use super::records::Record;
use super::{Settings, SyncedFile};

/// Why a transaction failed, before the journal's path is put to it.
pub(crate) enum Fault {
    Refused(Error),
    Foreign,
    Later(usize),
    Damaged(String),
    File(io::Error),
    Sql(rusqlite::Error),
}

pub(crate) type Fallible<T> = Result<T, Fault>;

macro_rules! fault_from {
    ($($cause:ty => $variant:ident),*) => {$(
        impl From<$cause> for Fault {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause.into())
            }
        }
    )*};
}
fault_from!(Error => Refused, Diagnostic => Refused, io::Error => File, rusqlite::Error => Sql);

impl From<serde_json::Error> for Fault {
    fn from(cause: serde_json::Error) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// A number in the `counts` table.
#[derive(Clone, Copy)]
pub(crate) enum Count {
    /// It goes up with each write.
    Revision,
    /// The highest id that an entry of the log ever had.
    LastEntry,
    /// The highest id that an entry of an adventure list ever had.
    LastSlot,
    /// How many entries the log has.
    Entries,
}

impl Count {
    fn name(self) -> &'static str {
        match self {
            Self::Revision => "revision",
            Self::LastEntry => "last-entry",
            Self::LastSlot => "last-slot",
            Self::Entries => "entries",
        }
    }
}

/// The journal inside a transaction.
#[derive(Clone, Copy)]
pub(crate) struct Store<'a> {
    connection: &'a Connection,
}

impl<'a> Store<'a> {
    pub(super) fn new(connection: &'a Connection) -> Self {
        Self { connection }
    }

    pub(super) fn prepare(self, sql: &str) -> Fallible<CachedStatement<'a>> {
        Ok(self.connection.prepare_cached(sql)?)
    }

    pub(super) fn execute(self, sql: &str, values: impl Params) -> Fallible<()> {
        self.prepare(sql)?.execute(values)?;
        Ok(())
    }

    pub(super) fn execute_all(self, sql: &str) -> Fallible<()> {
        Ok(self.connection.execute_batch(sql)?)
    }

    pub(super) fn first<T>(self, sql: &str, values: impl Params) -> Fallible<Option<T>>
    where
        T: for<'r> TryFrom<&'r rusqlite::Row<'r>, Error = rusqlite::Error>,
    {
        Ok(self.prepare(sql)?.query_row(values, |row| T::try_from(row)).optional()?)
    }

    pub(super) fn rows<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl Fn(&rusqlite::Row<'_>) -> Fallible<T>,
    ) -> Fallible<Vec<T>> {
        self.prepare(sql)?.query_and_then(values, read)?.collect()
    }

    pub(super) fn column<T: FromSql>(self, sql: &str, values: impl Params) -> Fallible<Vec<T>> {
        self.rows(sql, values, |row| Ok(row.get(0)?))
    }

    pub fn get<R: Record>(self, key: &str) -> Fallible<Option<R>> {
        self.value(R::KIND, key)?.map(|value| parse(&value)).transpose()
    }

    /// The records of one kind, in the order of their keys.
    pub fn all<R: Record>(self) -> Fallible<Vec<(String, R)>> {
        self.rows("SELECT key, value FROM records WHERE kind = ? ORDER BY key", [R::KIND], |row| {
            Ok((row.get(0)?, parse(&row.get::<_, String>(1)?)?))
        })
    }

    pub fn settings(self) -> Fallible<Settings> {
        Ok(self.get(Settings::KEY)?.unwrap_or_default())
    }

    /// Writes a record that no undo takes away.
    pub fn preset<R: Record>(self, key: &str, record: &R) -> Fallible<()> {
        self.write(R::KIND, key, Some(&serde_json::to_string(record)?))
    }

    /// Removes a record that no undo brings back.
    pub fn forget<R: Record>(self, key: &str) -> Fallible<()> {
        self.write(R::KIND, key, None)
    }

    pub fn synced_file(self) -> Fallible<Option<SyncedFile>> {
        self.get(SyncedFile::KEY)
    }

    pub fn count(self, count: Count) -> Fallible<u64> {
        let found = self.first("SELECT value FROM counts WHERE name = ?", [count.name()])?;
        found.map(|(value,)| value).ok_or_else(|| Fault::Damaged(format!("it has lost its {}", count.name())))
    }

    /// Adds to a count, and gives its new value.
    pub fn add_to(self, count: Count, step: i64) -> Fallible<u64> {
        self.execute("UPDATE counts SET value = value + ? WHERE name = ?", params![step, count.name()])?;
        self.count(count)
    }

    /// Makes sure that no later entry of the log gets this id, or a lower one.
    pub(super) fn reserve_id(self, id: u64) -> Fallible<()> {
        let sql = "UPDATE counts SET value = max(value, ?) WHERE name = ?";
        self.execute(sql, params![id, Count::LastEntry.name()])
    }

    /// Reads the whole file. Without this, a damaged page could pass for a shorter log.
    pub fn verify(self) -> Fallible<()> {
        let (verdict,): (String,) = self.first("PRAGMA integrity_check(1)", [])?.unwrap_or_default();
        if verdict != "ok" {
            return Err(Fault::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
        }
        let (found,): (u64,) = self.first("SELECT count(*) FROM log", [])?.unwrap_or_default();
        let written = self.count(Count::Entries)?;
        if found != written {
            return Err(Fault::Damaged(format!("its log has {found} entries, and should have {written}")));
        }
        Ok(())
    }

    pub(super) fn value(self, kind: &str, key: &str) -> Fallible<Option<String>> {
        let found = self.first("SELECT value FROM records WHERE kind = ? AND key = ?", [kind, key])?;
        Ok(found.map(|(value,)| value))
    }

    pub(super) fn write(self, kind: &str, key: &str, value: Option<&str>) -> Fallible<()> {
        match value {
            Some(value) => {
                self.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", [kind, key, value])
            }
            None => self.execute("DELETE FROM records WHERE kind = ? AND key = ?", [kind, key]),
        }
    }
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Fallible<T> {
    Ok(serde_json::from_str(json)?)
}

/// A number as SQLite takes it. Its integers are signed, and no id is anywhere near the largest.
pub(super) fn signed(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}
