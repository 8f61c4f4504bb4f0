//! Reading the log.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use sortes::{Code, Diagnostic, Error};

use super::store::{parse, signed};
use super::{Fallible, Journal, Kept, Kind, LogEntry, Store};

/// A long log is read in pages of about this many entries or bytes of text, whichever comes first.
const PAGE_ENTRIES: usize = 500;
const PAGE_BYTES: usize = 1 << 20;

/// Which entries of the log to read. With no condition, all of them.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let journal = sortes_campaign::Journal::create(folder.path().join("j"))?;
/// journal.note("Le pont s'est écroulé.")?;
/// journal.note("On passe à gué.")?;
/// let found = journal.log(&sortes_campaign::LogQuery::new().words("ECROULE pont").last(20))?;
/// assert_eq!(found.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LogQuery {
    words: Vec<String>,
    last: Option<u64>,
    before: Option<u64>,
    after: u64,
    scene: Option<u64>,
    kept: bool,
    players: bool,
}

impl LogQuery {
    /// The whole log.
    pub fn new() -> Self {
        Self::default()
    }

    /// Entries that hold each of these words, whatever their case and accents. No character has a special meaning.
    /// The name and the note of a kept result count.
    pub fn words(self, words: impl AsRef<str>) -> Self {
        Self { words: sortes::folded(words.as_ref()).split_whitespace().map(str::to_owned).collect(), ..self }
    }

    /// Only the latest `count` of the entries that match.
    pub fn last(self, count: u64) -> Self {
        Self { last: Some(count), ..self }
    }

    /// Entries before this one. With [`last`](Self::last), it pages back through the log.
    pub fn before(self, id: u64) -> Self {
        Self { before: Some(id), ..self }
    }

    /// Entries after this one.
    pub fn after(self, id: u64) -> Self {
        Self { after: id, ..self }
    }

    /// The entries of one scene.
    pub fn scene(self, number: u64) -> Self {
        Self { scene: Some(number), ..self }
    }

    /// Only kept results.
    pub fn kept(self) -> Self {
        Self { kept: true, ..self }
    }

    /// Whether to give each entry [as players see it](LogEntry::for_players), and to search only that.
    pub fn players(self, players: bool) -> Self {
        Self { players, ..self }
    }

    pub(crate) fn is_for_players(&self) -> bool {
        self.players
    }

    /// An entry as this query gives it.
    pub(crate) fn shown(&self, entry: LogEntry) -> Option<LogEntry> {
        if self.players { entry.for_players() } else { Some(entry) }
    }
}

impl Journal {
    /// The entries that match, oldest first.
    pub fn log(&self, query: &LogQuery) -> Result<Vec<LogEntry>, Error> {
        self.read(|store| {
            let entries = store.matching(query)?.into_iter().map(|id| Ok(query.shown(store.entry(id)?)));
            entries.filter_map(Result::transpose).collect()
        })
    }

    /// As [`log`](Self::log), for a log of any length. Few entries are in memory at once, and the journal is not
    /// locked while `visit` runs, so that a slow reader holds up no writer.
    pub fn each_entry<E: From<Error>>(
        &self,
        query: &LogQuery,
        mut visit: impl FnMut(LogEntry) -> Result<(), E>,
    ) -> Result<(), E> {
        let ids = self.read(|store| {
            if query.last.is_none() {
                store.verify()?;
            }
            store.matching(query)
        })?;
        let mut ids = ids.into_iter();
        while ids.len() > 0 {
            let page = self.read(|store| {
                let mut page = Vec::new();
                let mut bytes = 0;
                while page.len() < PAGE_ENTRIES
                    && bytes < PAGE_BYTES
                    && let Some(id) = ids.next()
                {
                    // It may have been undone since the ids were read.
                    if let Some(entry) = store.find_entry(id)?.and_then(|entry| query.shown(entry)) {
                        bytes += entry.body.text.len();
                        page.push(entry);
                    }
                }
                Ok(page)
            })?;
            page.into_iter().try_for_each(&mut visit)?;
        }
        Ok(())
    }

    /// One entry of the log.
    pub fn entry(&self, id: u64) -> Result<LogEntry, Error> {
        self.read(|store| store.entry(id))
    }
}

pub(super) fn kind_named(name: String) -> serde_json::Result<Kind> {
    Kind::deserialize(name.into_deserializer())
}

impl Store<'_> {
    pub fn entry(self, id: u64) -> Fallible<LogEntry> {
        if let Some(entry) = self.find_entry(id)? {
            return Ok(entry);
        }
        let is_shelved = self.first::<(u64,)>("SELECT id FROM shelved WHERE id = ?", [signed(id)])?.is_some();
        let hint = match self.first::<(u64,)>("SELECT id FROM log ORDER BY id DESC LIMIT 1", [])? {
            _ if is_shelved => "it was undone or deleted; `sortes journal history` shows it".to_owned(),
            Some((last,)) => format!("its last entry is #{last}"),
            None => "the log is empty".to_owned(),
        };
        let message = format!("the log has no entry #{id}");
        Err(Diagnostic::error(Code::UnknownEntry, message).naming("id", id).with_hint(hint).into())
    }

    fn find_entry(self, id: u64) -> Fallible<Option<LogEntry>> {
        let sql = "SELECT time, kind, scene, snapshot, body FROM log WHERE id = ?";
        let Some((time, kind, scene, snapshot, body)) =
            self.first::<(_, _, _, _, String)>(sql, [signed(id)])?
        else {
            return Ok(None);
        };
        let kept = self.get(&id.to_string())?;
        Ok(Some(LogEntry { id, time, kind: kind_named(kind)?, scene, snapshot, body: parse(&body)?, kept }))
    }

    /// The version of an entry that is in the log.
    pub(super) fn version_of(self, id: u64) -> Fallible<Option<u64>> {
        Ok(self.first("SELECT version FROM log WHERE id = ?", [id])?.map(|(version,)| version))
    }

    /// The ids of the entries that match, oldest first.
    pub fn matching(self, query: &LogQuery) -> Fallible<Vec<u64>> {
        let kept: BTreeMap<String, String> = self
            .all::<Kept>()?
            .into_iter()
            .map(|(id, kept)| (id, sortes::folded(&format!("{}\n{}", kept.name, kept.note))))
            .collect();
        let mut found = Vec::new();
        let wanted = query.last.map_or(usize::MAX, |count| usize::try_from(count).unwrap_or(usize::MAX));
        let sql = "SELECT id, scene, words FROM log WHERE id > ? AND id < ? ORDER BY id DESC";
        let mut statement = self.prepare(sql)?;
        let mut rows = statement.query([signed(query.after), query.before.map_or(i64::MAX, signed)])?;
        while found.len() < wanted
            && let Some(row) = rows.next()?
        {
            let id: u64 = row.get(0)?;
            let kept = kept.get(&id.to_string());
            if (query.kept && kept.is_none()) || (query.scene.is_some() && query.scene != row.get(1)?) {
                continue;
            }
            let mut words: String = row.get(2)?;
            if query.players {
                let Some(shown) = self.entry(id)?.for_players() else { continue };
                words = shown.body.words();
            }
            let holds = |word: &String| words.contains(word) || kept.is_some_and(|kept| kept.contains(word));
            if query.words.iter().all(holds) {
                found.push(id);
            }
        }
        found.reverse();
        Ok(found)
    }
}
