//! One campaign in one SQLite file.
//!
//! The log holds the story: rolls, questions, notes and scenes. All else (settings, lists, state, decks, kept results)
//! is a record. An action notes each record and each entry that it writes, which is all that undo and redo need.

mod action;
mod change;
mod counters;
mod draw_context;
mod entry;
mod file;
mod history;
mod inputs;
mod lists;
mod log;
mod merge;
mod notes;
mod overview;
mod players;
mod records;
mod renames;
pub(crate) mod revision;
mod scenes;
mod settings;
mod store;
mod upgrade;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rusqlite::{Connection, TransactionBehavior};
use sortes::Error;

pub(crate) use action::Action;
pub use change::{ActionKind, Change};
pub use counters::Tick;
pub(crate) use draw_context::{DrawContext, Snapshot};
pub use entry::LogEntry;
pub(crate) use entry::{Body, Kind};
pub use history::PastAction;
pub(crate) use inputs::{Inputs, Named, Plan};
pub(crate) use lists::{find_list, unknown_list};
pub use log::LogQuery;
pub use overview::Overview;
pub(crate) use players::PlayersForm;
pub use records::Kept;
pub(crate) use records::{Counter, Deck, List, Settings, State, SyncedFile, SyncedText};
pub(crate) use scenes::{CHAOS, Scene, SceneTest, chaos_in};
pub(crate) use settings::{TONE, TONES};
pub(crate) use store::{Count, Fallible, Fault, Store};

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
/// assert_eq!(journal.undo(None)?.to_string(), "noted \"We cross at dusk.\"");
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
        self.read(|store| store.count(Count::Revision))
    }

    /// Reads the journal as it is at one moment.
    pub(crate) fn read<T>(&self, work: impl FnOnce(Store<'_>) -> Fallible<T>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Does one action that can be undone, or nothing if `work` fails.
    pub(crate) fn act<T>(
        &self,
        work: impl FnOnce(&mut Action<'_>) -> Fallible<(T, Change)>,
    ) -> Result<(T, Change), Error> {
        self.write(|store| {
            let mut action = Action::begin(store)?;
            let (value, change) = work(&mut action)?;
            Ok((value, action.finish(change)?))
        })
    }

    /// Does an action whose only result is the change.
    pub(crate) fn change(
        &self,
        work: impl FnOnce(&mut Action<'_>) -> Fallible<Change>,
    ) -> Result<Change, Error> {
        self.act(|action| Ok(((), work(action)?))).map(|((), change)| change)
    }

    /// Does an action unless `work` gives `None`, before it has written anything.
    pub(crate) fn try_act(
        &self,
        work: impl FnOnce(&mut Action<'_>) -> Fallible<Option<Change>>,
    ) -> Result<Option<Change>, Error> {
        self.write(|store| {
            let mut action = Action::begin(store)?;
            work(&mut action)?.map(|change| action.finish(change)).transpose()
        })
    }

    /// Writes, and then brings the story's file up to date, if there is one.
    fn write<T>(&self, work: impl FnOnce(Store<'_>) -> Fallible<T>) -> Result<T, Error> {
        let (value, is_synced) =
            self.write_unsynced(|store| Ok((work(store)?, store.synced_file()?.is_some())))?;
        if is_synced {
            self.catch_up();
        }
        Ok(value)
    }

    pub(crate) fn write_unsynced<T>(&self, work: impl FnOnce(Store<'_>) -> Fallible<T>) -> Result<T, Error> {
        self.transact(TransactionBehavior::Immediate, work)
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
        attempt().map_err(|fault: Fault| fault.explain(&self.path))
    }
}
