//! Fills a journal from an export of any version, or from a journal of Mythic GME Digital.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use sortes::{Code, Diagnostic, Error, Input, Limits};

use super::export::remove_paths;
use super::{FORMAT, VERSION, mythic};
use crate::journal::revision::Revision;
use crate::journal::{Action, Count, Counter, Deck, Fallible, Kind, List, Settings, Snapshot, State};
use crate::{ActionKind, Change, DiskWorkspace, Journal, LogEntry};

/// Far above any real id, and far enough below SQLite's largest integer for the log to go on.
const HIGHEST_ID: u64 = 1 << 53;

/// An export, read and checked. Version 2 only adds keys to version 1.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Import {
    #[serde(rename = "format")]
    pub(super) _format: String,
    #[serde(rename = "version")]
    pub(super) _version: u64,
    pub(super) settings: Settings,
    pub(super) lists: Vec<List>,
    pub(super) counters: Vec<Counter>,
    pub(super) state: BTreeMap<String, State>,
    pub(super) decks: BTreeMap<String, Deck>,
    pub(super) log: Vec<LogEntry>,
    pub(super) snapshots: BTreeMap<u64, Snapshot>,
}

/// The keys that tell which format a file is in.
#[derive(Deserialize)]
struct Heading {
    format: Option<serde_json::Value>,
    version: Option<serde_json::Value>,
}

impl Journal {
    /// Fills an empty journal from a JSON export, or from a journal of Mythic GME Digital. A journal that already
    /// holds something is refused. Nothing is attached: the file cannot make Sortes read anything else.
    pub fn import(&self, json: impl AsRef<[u8]>) -> Result<Change, Error> {
        self.fill(Import::read(json.as_ref())?)
    }

    /// Makes a journal from what [`import`](Self::import) reads. If that fails, no file is made.
    pub fn create_from(path: impl AsRef<Path>, json: impl AsRef<[u8]>) -> Result<Self, Error> {
        let import = Import::read(json.as_ref())?;
        Self::create_with(&DiskWorkspace::new(), path.as_ref(), |new| new.fill(import).map(drop))
    }

    /// Replaces the campaign with another, in one action. What is attached stays.
    pub(crate) fn refill(&self, import: Import) -> Result<Change, Error> {
        self.change(|action| {
            let Settings { folders, layouts, .. } = action.settings()?;
            action.clear()?;
            action.put(Settings::KEY, &Settings { folders, layouts, ..Settings::default() })?;
            let title = import.settings.title.clone();
            import.write(action)?;
            Ok(Change::new(ActionKind::Import, title, "restored the campaign from a backup".to_owned()))
        })
    }

    pub(crate) fn fill(&self, import: Import) -> Result<Change, Error> {
        self.change(|action| {
            let is_unused = |list: &List| !list.is_custom() && list.entries.is_empty();
            if action.count(Count::Entries)? > 0
                || !action.lists()?.iter().all(is_unused)
                || !action.all::<State>()?.is_empty()
                || !action.counters()?.is_empty()
            {
                let message = format!("{} already holds a campaign", self.path().display());
                let hint = "import into a new journal; this one was left as it is";
                return Err(Diagnostic::error(Code::JournalNotEmpty, message).with_hint(hint).into());
            }
            let entries = import.log.len();
            let title = import.settings.title.clone();
            import.write(action)?;
            let noun = if entries == 1 { "entry" } else { "entries" };
            Ok(Change::new(ActionKind::Import, title, format!("imported a journal of {entries} {noun}")))
        })
    }
}

impl Import {
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        // Decoded as table files are, since a shell's `>` may have saved it in UTF-16; but whatever a journal can
        // export must come back, so their limit on size does not hold.
        let mut limits = Limits::default();
        limits.file_bytes = u64::MAX;
        let source =
            Input::new("", bytes).with_limits(limits).source().map_err(|_| bad_import("it is not text"))?;
        let heading: Heading = serde_json::from_str(source.text()).map_err(bad_import)?;
        if heading.format.is_none_or(|format| format != FORMAT) {
            return mythic::read(&serde_json::from_str(source.text()).map_err(bad_import)?);
        }
        match heading.version.and_then(|version| version.as_u64()) {
            Some(1..=VERSION) => {}
            Some(later @ 1..) => {
                let message = format!(
                    "the export is of version {later}, and this Sortes reads up to version {VERSION}"
                );
                return Err(Diagnostic::error(Code::JournalTooNew, message)
                    .with_hint("update Sortes")
                    .into());
            }
            _ => return Err(bad_import("it has no version")),
        }
        let import: Self = serde_json::from_str(source.text()).map_err(bad_import)?;
        import.check().map_err(bad_import)?;
        Ok(import)
    }

    /// Refuses what no journal could have exported, and would make one misbehave.
    fn check(&self) -> Result<(), String> {
        let mut last = 0;
        let mut scenes = 0;
        for entry in &self.log {
            let id = entry.id;
            if id <= last || id > HIGHEST_ID {
                return Err(format!("entry #{id} of its log is out of order"));
            }
            scenes += u64::from(entry.kind == Kind::Scene);
            if entry.scene.map_or(entry.kind.bounds_a_scene(), |scene| scene != scenes || scene == 0) {
                return Err(format!("entry #{id} of its log is in the wrong scene"));
            }
            if entry.snapshot.is_some_and(|snapshot| !self.snapshots.contains_key(&snapshot)) {
                return Err(format!("the snapshot of entry #{id} is missing"));
            }
            if entry.time.parse::<jiff::Timestamp>().is_err() {
                return Err(format!("the time of entry #{id} is not in RFC 3339"));
            }
            let is_misplaced = |revision: &Revision| matches!(revision, Revision::Reroll { position, .. } if *position <= id || *position > HIGHEST_ID);
            if entry.body.revisions().iter().any(is_misplaced) {
                return Err(format!("a reroll of entry #{id} is out of order"));
            }
            last = id;
        }
        let decks = self.snapshots.values().flat_map(|snapshot| &snapshot.decks).chain(&self.decks);
        if self
            .snapshots
            .keys()
            .copied()
            .chain(decks.map(|(_, deck)| deck.shuffled_after))
            .any(|id| id > HIGHEST_ID)
        {
            return Err("a deck or a snapshot has a number that no log reaches".to_owned());
        }
        let mut names = BTreeSet::new();
        match self.lists.iter().find(|list| !names.insert(list.key())) {
            Some(repeated) => Err(format!("it has two lists named \"{}\"", repeated.name)),
            None => Ok(()),
        }
    }

    /// What the empty journal was already given (a title, folders, options) stays, unless the export says otherwise.
    fn write(self, action: &mut Action<'_>) -> Fallible<()> {
        let mut settings = action.settings()?;
        if !self.settings.title.is_empty() {
            settings.title = self.settings.title;
        }
        settings.paper_sections |= self.settings.paper_sections;
        settings.auto_link |= self.settings.auto_link;
        settings.auto_dice |= self.settings.auto_dice;
        settings.tone = self.settings.tone.or(settings.tone);
        settings.encoding = self.settings.encoding.or(settings.encoding);
        settings.layouts.extend(self.settings.layouts);
        settings.unattached.extend(self.settings.folders.into_iter().chain(self.settings.unattached));
        settings
            .unattached
            .retain(|name| !settings.folders.iter().any(|folder| Path::new(folder).ends_with(name)));
        action.put(Settings::KEY, &settings)?;

        for list in self.lists {
            action.put_list(List { ids: Vec::new(), ..list })?;
        }
        action.check_list_count()?;
        self.counters.iter().try_for_each(|counter| action.put_counter(counter))?;
        self.state.iter().try_for_each(|(generator, state)| action.put(generator, state))?;
        self.decks.iter().try_for_each(|(name, &deck)| action.put_deck(name, deck))?;
        // Undone entries keep their snapshots, so these cannot keep their ids.
        let mut snapshots = BTreeMap::new();
        for (id, snapshot) in &self.snapshots {
            snapshots.insert(*id, action.share_snapshot(snapshot)?);
        }
        for mut entry in self.log {
            remove_paths(&mut entry);
            entry.snapshot = entry.snapshot.and_then(|id| snapshots.get(&id).copied());
            action.revise(&entry)?;
            if let Some(kept) = &entry.kept {
                action.put(&entry.id.to_string(), kept)?;
            }
        }
        Ok(())
    }
}

pub(super) fn bad_import(cause: impl std::fmt::Display) -> Error {
    Diagnostic::error(Code::BadImport, format!("this file cannot be imported: {cause}"))
        .with_hint("give the JSON that `sortes journal export` wrote, or a journal of Mythic GME Digital")
        .into()
}
