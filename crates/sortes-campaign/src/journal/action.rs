//! A transaction that writes, and notes each write so that it can be taken back.

use std::ops::Deref;

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::records::Record;
use super::store::Count;
use super::{Body, Change, Counter, Deck, Fallible, Kept, Kind, List, LogEntry, State, Store};

/// One write: what a place held before it and after it. `None` is an empty place.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Step {
    /// The values are the record's JSON.
    Record { kind: String, key: String, before: Option<String>, after: Option<String> },
    /// The values are versions of the entry.
    Entry { id: u64, before: Option<u64>, after: Option<u64> },
}

pub(crate) struct Action<'a> {
    store: Store<'a>,
    id: u64,
    steps: Vec<Step>,
}

impl<'a> Action<'a> {
    pub(super) fn begin(store: Store<'a>) -> Fallible<Self> {
        let (last,): (u64,) =
            store.first("SELECT coalesce(max(id), 0) FROM history", [])?.unwrap_or_default();
        Ok(Self { store, id: last + 1, steps: Vec::new() })
    }

    /// Enters the action in the history, and gives its change with its id.
    pub(super) fn finish(self, change: Change) -> Fallible<Change> {
        let turn = self.add_to(Count::Revision, 1)?;
        let values = params![self.id, turn, serde_json::to_string(&change)?, self.steps_json()?];
        self.execute("INSERT INTO history VALUES (?, 0, ?, ?, ?)", values)?;
        Ok(Change { id: Some(self.id), ..change })
    }

    pub(super) fn steps_json(&self) -> Fallible<String> {
        Ok(serde_json::to_string(&self.steps)?)
    }

    pub fn put<R: Record>(&mut self, key: &str, record: &R) -> Fallible<()> {
        self.replace(R::KIND, key, Some(serde_json::to_string(record)?))
    }

    pub fn delete<R: Record>(&mut self, key: &str) -> Fallible<()> {
        self.replace(R::KIND, key, None)
    }

    pub(super) fn replace(&mut self, kind: &str, key: &str, after: Option<String>) -> Fallible<()> {
        let before = self.store.value(kind, key)?;
        if before != after {
            self.store.write(kind, key, after.as_deref())?;
            self.steps.push(Step::Record { kind: kind.to_owned(), key: key.to_owned(), before, after });
        }
        Ok(())
    }

    /// Adds an entry to the log, in the scene that is open. An entry that opens a scene takes the next number.
    pub fn append(&mut self, kind: Kind, body: Body, snapshot: Option<u64>) -> Fallible<LogEntry> {
        let id = self.count(Count::LastEntry)? + 1;
        let scene = self.scenes_before(id)?.pass(kind);
        let time = format!("{:.0}", jiff::Timestamp::now());
        let entry = LogEntry { id, time, kind, scene, snapshot, body, kept: None };
        self.revise(&entry)?;
        Ok(entry)
    }

    /// Puts an entry in the log under its id, with its cards, in place of the version that is there.
    pub fn revise(&mut self, entry: &LogEntry) -> Fallible<()> {
        let LogEntry { id, time, kind, scene, snapshot, body, .. } = entry;
        let before = self.shelve(*id)?;
        self.execute(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id,
                time,
                kind.name(),
                scene,
                snapshot,
                body.words(),
                serde_json::to_string(body)?,
                self.id
            ],
        )?;
        self.reserve_id(*id)?;
        self.entered(*id, body)?;
        self.steps.push(Step::Entry { id: *id, before, after: Some(self.id) });
        Ok(())
    }

    /// Takes an entry out of the log, and puts back the version that is named, if any.
    pub(super) fn restore(&mut self, id: u64, version: Option<u64>) -> Fallible<()> {
        let before = self.shelve(id)?;
        if let Some(version) = version {
            self.execute(
                "INSERT INTO log SELECT * FROM shelved WHERE id = ? AND version = ?",
                [id, version],
            )?;
            self.execute("DELETE FROM shelved WHERE id = ? AND version = ?", [id, version])?;
            self.entered(id, &self.entry(id)?.body)?;
        }
        self.steps.push(Step::Entry { id, before, after: version });
        Ok(())
    }

    /// Empties the log, and removes every record of play. The settings stay.
    pub fn clear(&mut self) -> Fallible<()> {
        for id in self.column("SELECT id FROM log ORDER BY id DESC", [])? {
            self.restore(id, None)?;
        }
        for kind in [Kept::KIND, Counter::KIND, Deck::KIND, List::KIND, State::KIND] {
            for key in self.column::<String>("SELECT key FROM records WHERE kind = ?", [kind])? {
                self.replace(kind, &key, None)?;
            }
        }
        Ok(())
    }

    /// Moves an entry from the log to the shelf, and gives its version.
    fn shelve(&mut self, id: u64) -> Fallible<Option<u64>> {
        let version = self.version_of(id)?;
        if version.is_some() {
            self.execute("INSERT OR REPLACE INTO shelved SELECT * FROM log WHERE id = ?", [id])?;
            self.execute("DELETE FROM cards WHERE entry = ?", [id])?;
            self.execute("DELETE FROM log WHERE id = ?", [id])?;
            self.add_to(Count::Entries, -1)?;
        }
        Ok(version)
    }

    /// Counts an entry that has come into the log, and takes its cards out of their decks.
    fn entered(&mut self, id: u64, body: &Body) -> Fallible<()> {
        self.add_to(Count::Entries, 1)?;
        for ((deck, card), position) in body.cards.iter().zip(body.card_positions(id)) {
            if self.get::<Deck>(deck)?.is_none() {
                self.put(deck, &Deck::default())?;
            }
            self.execute("INSERT INTO cards VALUES (?, ?, ?, ?)", params![id, deck, card, position])?;
            self.reserve_id(position)?;
        }
        Ok(())
    }
}

impl<'a> Deref for Action<'a> {
    type Target = Store<'a>;

    fn deref(&self) -> &Store<'a> {
        &self.store
    }
}
