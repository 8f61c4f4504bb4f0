//! A journal on its way out or in: the JSON export, the Markdown story, and Mythic GME Digital's journals.

mod markdown;
mod mythic;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic, Error, Input, Limits};

use crate::journal::{Action, Deck, Fallible, Kind, List, Row, Settings, Snapshot, State, Store};
use crate::{Change, Journal, LogQuery};

const FORMAT: &str = "sortes-journal";
const VERSION: u64 = 1;
/// Far above any real id, and far enough below SQLite's largest integer for the log to go on.
const HIGHEST_ID: u64 = 1 << 53;

/// All that a journal holds, but for its undo history.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Export {
    format: String,
    version: u64,
    settings: Settings,
    lists: Vec<List>,
    state: BTreeMap<String, State>,
    decks: BTreeMap<String, Deck>,
    log: Vec<Row>,
    snapshots: BTreeMap<u64, Snapshot>,
}

/// The keys that tell which format a file is in.
#[derive(Deserialize)]
struct Heading {
    format: Option<serde_json::Value>,
    version: Option<serde_json::Value>,
}

impl Journal {
    /// Everything in the journal as JSON, which [`import`](Self::import) restores. Only the undo history is left out.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `format`, `version` | `"sortes-journal"` and 1 |
    /// | `settings` | `title`, `paper_sections`, `auto_link`, `auto_dice`, and the attached `folders` |
    /// | `lists` | Each adventure list's `name`, `entries` and any `notes`; `""` is an empty slot |
    /// | `state` | Each generator's state, by its name; the chaos factor is the `chaos` of `table.oracle` |
    /// | `log` | The entries, as [`LogEntry::to_json`](crate::LogEntry::to_json) has them, with the `cards` that each drew and its `snapshot` |
    /// | `decks` | For each deck, `shuffled_after`: the cards drawn after that entry are out |
    /// | `snapshots` | The lists and decks as rolls found them, by id |
    pub fn export_json(&self) -> Result<String, Error> {
        let export = self.read(Export::of)?;
        let json = serde_json::to_string_pretty(&export);
        json.map(|json| json + "\n")
            .map_err(|cause| Diagnostic::error(Code::JournalFailed, cause.to_string()).into())
    }

    /// The journal as a story in Markdown, with its headings in English or French, from its start or from a scene.
    pub fn export_markdown(&self, language: &str, from_scene: Option<u64>) -> Result<String, Error> {
        let story = self.read(|store| markdown::Story::of(store, from_scene))?;
        Ok(story.write(language))
    }

    /// Fills an empty journal from a JSON export, or from a journal of Mythic GME Digital. A journal that already
    /// holds something is refused.
    ///
    /// ```
    /// use sortes_campaign::Journal;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let (old, new) = (Journal::create(folder.path().join("a"))?, Journal::create(folder.path().join("b"))?);
    /// old.note("The bell rang twice.")?;
    /// new.import(old.export_json()?)?;
    /// assert_eq!(new.entry(1)?, old.entry(1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn import(&self, json: impl AsRef<[u8]>) -> Result<Change, Error> {
        self.restore(Export::read(json.as_ref())?)
    }

    /// As [`import`](Self::import), but drops every path: the file cannot make Sortes read anything else.
    pub fn import_without_folders(&self, json: impl AsRef<[u8]>) -> Result<Change, Error> {
        let mut export = Export::read(json.as_ref())?;
        export.settings.folders.clear();
        for inputs in export.log.iter_mut().filter_map(|row| row.body.inputs.as_mut()?.as_object_mut()) {
            inputs.retain(|key, _| key != "file" && key != "paths");
        }
        self.restore(export)
    }

    /// Makes a journal from what [`import`](Self::import) reads. If that fails, no file is made.
    pub fn create_from(path: impl AsRef<Path>, json: impl AsRef<[u8]>) -> Result<Self, Error> {
        let export = Export::read(json.as_ref())?;
        Self::create_with(&crate::DiskWorkspace::new(), path.as_ref(), |new| new.restore(export).map(drop))
    }

    fn restore(&self, export: Export) -> Result<Change, Error> {
        self.change(|action| {
            let is_unused = |list: &List| !list.is_custom() && list.entries.is_empty();
            if action.log_end()? > 0
                || !action.lists()?.iter().all(is_unused)
                || !action.all::<State>()?.is_empty()
            {
                let message = format!("{} already holds a campaign", self.path().display());
                let hint = "import into a new journal; this one was left as it is";
                return Err(Diagnostic::error(Code::JournalNotEmpty, message).with_hint(hint).into());
            }
            let entries = export.log.len();
            let title = export.settings.title.clone();
            export.write(action)?;
            let noun = if entries == 1 { "entry" } else { "entries" };
            Ok(Change::new("import", title, format!("imported a journal of {entries} {noun}")))
        })
    }
}

impl Export {
    fn of(store: Store<'_>) -> Fallible<Self> {
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            settings: store.settings()?,
            lists: store.lists()?,
            state: store.all()?.into_iter().collect(),
            decks: store.all()?.into_iter().collect(),
            log: store.log(&LogQuery::new())?,
            snapshots: store.snapshots()?.into_iter().collect(),
        })
    }

    fn read(bytes: &[u8]) -> Result<Self, Error> {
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
        let export: Self = serde_json::from_str(source.text()).map_err(bad_import)?;
        export.check().map_err(bad_import)?;
        Ok(export)
    }

    /// Refuses what no journal could have exported, and would make one misbehave.
    fn check(&self) -> Result<(), String> {
        let (mut last, mut scenes) = (0, 0);
        for row in &self.log {
            let id = row.id;
            if id <= last || id > HIGHEST_ID {
                return Err(format!("entry #{id} of its log is out of order"));
            }
            scenes += u64::from(row.kind == Kind::Scene);
            let bounds_a_scene = matches!(row.kind, Kind::Scene | Kind::EndScene);
            if row.scene.map_or(bounds_a_scene, |scene| scene != scenes || scene == 0) {
                return Err(format!("entry #{id} of its log is in the wrong scene"));
            }
            if row.snapshot.is_some_and(|snapshot| !self.snapshots.contains_key(&snapshot)) {
                return Err(format!("the snapshot of entry #{id} is missing"));
            }
            if row.time.parse::<jiff::Timestamp>().is_err() {
                return Err(format!("the time of entry #{id} is not in RFC 3339"));
            }
            last = id;
        }
        let decks = self.snapshots.values().flat_map(|snapshot| &snapshot.decks).chain(&self.decks);
        if self
            .snapshots
            .keys()
            .copied()
            .chain(decks.map(|(_, deck)| deck.shuffled_after))
            .any(|id| id > last)
        {
            return Err("a deck or a snapshot is later than the end of its log".to_owned());
        }
        let mut names = BTreeSet::new();
        match self.lists.iter().find(|list| !names.insert(list.key())) {
            Some(twin) => Err(format!("it has two lists named \"{}\"", twin.name)),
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
        settings.encoding = self.settings.encoding.or(settings.encoding);
        let mut attached: BTreeSet<String> = settings.folders.iter().cloned().collect();
        settings
            .folders
            .extend(self.settings.folders.into_iter().filter(|folder| attached.insert(folder.clone())));
        action.put(Settings::KEY, &settings)?;

        self.lists.into_iter().try_for_each(|list| action.put_list(list))?;
        action.check_list_count()?;
        self.state.iter().try_for_each(|(generator, state)| action.put(generator, state))?;
        self.decks.iter().try_for_each(|(name, deck)| action.put(name, deck))?;
        self.snapshots.iter().try_for_each(|(&id, snapshot)| action.insert_snapshot(id, snapshot))?;
        self.log.iter().try_for_each(|row| action.insert(row))
    }
}

fn bad_import(cause: impl std::fmt::Display) -> Error {
    Diagnostic::error(Code::BadImport, format!("this file cannot be imported: {cause}"))
        .with_hint("give the JSON that `sortes journal export` wrote, or a journal of Mythic GME Digital")
        .into()
}
