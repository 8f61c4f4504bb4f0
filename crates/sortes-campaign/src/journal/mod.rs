//! One campaign in one SQLite file.
//!
//! The log only grows at its end, and holds the story: rolls, questions, notes and scenes. All that can change
//! (settings, lists, state, decks, kept results) is a record. An action notes the records that it replaces and
//! where the log ended, which is all that undoing it needs.

mod draw_context;
mod file;
mod lists;
mod log;
mod overview;
mod records;
mod scenes;
mod settings;
mod store;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rusqlite::{Connection, TransactionBehavior};
use sortes::Error;

pub(crate) use draw_context::{DrawContext, Snapshot};
pub(crate) use lists::STANDARD_LISTS;
pub(crate) use log::{Body, Kind, Row};
pub use log::{LogEntry, LogQuery};
pub use overview::Overview;
pub(crate) use records::{Deck, Kept, List, Settings, State};
pub(crate) use scenes::{CHAOS, chaos_in};
pub use store::Change;
pub(crate) use store::{Action, Fallible, Store};

/// A campaign: its adventure lists, state, decks, scenes, notes and log.
///
/// Each method is one transaction, on disk when it returns, and [`undo`](Self::undo) takes it back. Threads may share
/// a journal, and processes may open the same file.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let journal = sortes_campaign::Journal::create(folder.path().join("salt-road.sortes"))?;
/// journal.add("Characters", "Mara the ferrywoman")?;
/// journal.note("We cross at dusk.")?;
/// assert_eq!(journal.undo()?.to_string(), "noted \"We cross at dusk.\"");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Journal {
    /// The journal's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A number that differs whenever the journal's content does. It is cheap enough to poll.
    pub fn revision(&self) -> Result<u64, Error> {
        self.read(|store| Ok(store.last_action()?.map_or(0, |(id, _)| id)))
    }

    /// Takes back the last action that still stands, and says which it was.
    pub fn undo(&self) -> Result<Change, Error> {
        self.transact(TransactionBehavior::Immediate, |store| store.undo())
    }

    /// Reads the journal as it is at one moment.
    pub(crate) fn read<T>(&self, work: impl FnOnce(Store<'_>) -> Fallible<T>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Does one action that can be undone, or nothing if `work` fails.
    pub(crate) fn act<T>(
        &self,
        work: impl FnOnce(&mut Action<'_>) -> Fallible<(T, Change)>,
    ) -> Result<T, Error> {
        self.transact(TransactionBehavior::Immediate, |store| {
            let mut action = Action::begin(store)?;
            let (value, change) = work(&mut action)?;
            action.finish(&change)?;
            Ok(value)
        })
    }

    /// Does an action whose only result is the change.
    pub(crate) fn change(
        &self,
        work: impl FnOnce(&mut Action<'_>) -> Fallible<Change>,
    ) -> Result<Change, Error> {
        self.act(|action| work(action).map(|change| (change.clone(), change)))
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(Store<'_>) -> Fallible<T>,
    ) -> Result<T, Error> {
        // A panic rolls its transaction back, so the connection is sound after one.
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let attempt = || {
            let transaction = connection.transaction_with_behavior(behavior)?;
            // A later release may have upgraded the file since it was opened.
            file::version(&transaction)?;
            let value = work(Store::new(&transaction))?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|fault: store::Fault| fault.explain(&self.path))
    }
}
