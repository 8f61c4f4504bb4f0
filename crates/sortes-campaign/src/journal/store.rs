//! A transaction's view of the journal, and actions that can be undone.

use std::ops::Deref;
use std::{fmt, io};

use rusqlite::{CachedStatement, Connection, OptionalExtension, Params, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic, Error};

use super::Settings;
use super::records::Record;

/// Why a transaction failed, before the journal's path is put to it.
pub(crate) enum Fault {
    Refused(Error),
    Foreign,
    Later(usize),
    File(io::Error),
    Sql(rusqlite::Error),
    Json(serde_json::Error),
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
fault_from!(Error => Refused, Diagnostic => Refused, io::Error => File, rusqlite::Error => Sql, serde_json::Error => Json);

/// What an action did. `Display` says it in a few English words.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let journal = sortes_campaign::Journal::create(folder.path().join("j"))?;
/// let change = journal.add("threads", "Find the bell")?;
/// assert_eq!(change.to_string(), "added \"Find the bell\" to Threads");
/// assert_eq!(change.to_json()["action"], "add");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change(ChangeData);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ChangeData {
    action: String,
    subject: String,
    description: String,
}

impl Change {
    pub(crate) fn new(action: &str, subject: impl Into<String>, description: String) -> Self {
        Self(ChangeData { action: action.to_owned(), subject: subject.into(), description })
    }

    /// `{"action", "subject", "description"}`. The first two let an interface say it in another language.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self.0)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.description)
    }
}

/// The journal inside a transaction.
#[derive(Clone, Copy)]
pub(crate) struct Store<'a> {
    connection: &'a Connection,
}

/// A record as it was before an action: its kind, its key, and its value if it had one.
type Replaced = (String, String, Option<String>);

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

    /// Gives a new journal settings that no undo takes away.
    pub(super) fn preset(self, settings: &Settings) -> Fallible<()> {
        self.write(Settings::KIND, Settings::KEY, Some(&serde_json::to_string(settings)?))
    }

    /// The id of the log's last entry, or 0.
    pub fn log_end(self) -> Fallible<u64> {
        Ok(self.first("SELECT id FROM log ORDER BY id DESC LIMIT 1", [])?.map_or(0, |(id,)| id))
    }

    /// The action that would be undone, and its id.
    pub fn last_action(self) -> Fallible<Option<(u64, Change)>> {
        let last: Option<(u64, String)> =
            self.first("SELECT id, change FROM actions ORDER BY id DESC LIMIT 1", [])?;
        last.map(|(id, change)| Ok((id, Change(parse(&change)?)))).transpose()
    }

    pub(super) fn undo(self) -> Fallible<Change> {
        let sql = "SELECT id, change, log_end, replaced FROM actions ORDER BY id DESC LIMIT 1";
        let (id, change, log_end, replaced): (u64, String, u64, String) = self
            .first(sql, [])?
            .ok_or_else(|| Diagnostic::error(Code::NothingToUndo, "there is nothing to undo"))?;
        for (kind, key, value) in parse::<Vec<Replaced>>(&replaced)?.iter().rev() {
            self.write(kind, key, value.as_deref())?;
        }
        self.execute("DELETE FROM log WHERE id > ?", [log_end])?;
        self.execute("DELETE FROM snapshots WHERE id > ?", [log_end])?;
        self.execute("DELETE FROM actions WHERE id = ?", [id])?;
        Ok(Change(parse(&change)?))
    }

    fn value(self, kind: &str, key: &str) -> Fallible<Option<String>> {
        Ok(self
            .first("SELECT value FROM records WHERE kind = ? AND key = ?", [kind, key])?
            .map(|(value,)| value))
    }

    fn write(self, kind: &str, key: &str, value: Option<&str>) -> Fallible<()> {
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

/// A transaction that writes, and remembers how to take its writes back.
pub(crate) struct Action<'a> {
    store: Store<'a>,
    log_end: u64,
    replaced: Vec<Replaced>,
}

impl<'a> Action<'a> {
    pub(super) fn begin(store: Store<'a>) -> Fallible<Self> {
        Ok(Self { store, log_end: store.log_end()?, replaced: Vec::new() })
    }

    pub fn put<R: Record>(&mut self, key: &str, record: &R) -> Fallible<()> {
        self.replace(R::KIND, key, Some(&serde_json::to_string(record)?))
    }

    pub fn delete<R: Record>(&mut self, key: &str) -> Fallible<()> {
        self.replace(R::KIND, key, None)
    }

    fn replace(&mut self, kind: &str, key: &str, value: Option<&str>) -> Fallible<()> {
        let before = self.store.value(kind, key)?;
        if before.as_deref() != value {
            self.store.write(kind, key, value)?;
            self.replaced.push((kind.to_owned(), key.to_owned(), before));
        }
        Ok(())
    }

    pub(super) fn finish(self, change: &Change) -> Fallible<()> {
        self.store.execute(
            "INSERT INTO actions (change, log_end, replaced) VALUES (?, ?, ?)",
            params![serde_json::to_string(&change.0)?, self.log_end, serde_json::to_string(&self.replaced)?],
        )
    }
}

impl<'a> Deref for Action<'a> {
    type Target = Store<'a>;

    fn deref(&self) -> &Store<'a> {
        &self.store
    }
}
