//! A journal as JSON. Nothing in it tells where files lie on its user's computer.

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;
use sortes::Error;

use super::{FORMAT, VERSION, collected, write_failed};
use crate::journal::{Deck, Fallible, List, Settings, State, Store};
use crate::{Journal, LogEntry, LogQuery, ORACLE};

impl Journal {
    /// [`write_json`](Self::write_json) as one text.
    pub fn export_json(&self) -> Result<String, Error> {
        collected(|out| self.write_json(out))
    }

    /// Writes all that the journal holds, but for its undo history, for [`import`](Self::import) to restore. One entry
    /// is in memory at a time. Writers wait until it is done, so `out` should not be a pipe.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `format`, `version` | `"sortes-journal"` and 2 |
    /// | `settings` | `title`, `paper_sections`, `auto_link`, `auto_dice`, and as `unattached` the names of its tables' folders |
    /// | `lists` | Each adventure list's `name`, `entries` and any `notes`; `""` is an empty slot |
    /// | `counters` | If there are any, each one's `name`, `value` and, for a clock, `segments` |
    /// | `state` | Each generator's state, by its name; the chaos factor is the `chaos` of `table.oracle` |
    /// | `decks` | For each deck, `shuffled_after`: the cards drawn after that entry are out |
    /// | `log` | The [entries](LogEntry), with the `cards` that each drew and its `snapshot` |
    /// | `snapshots` | The lists and decks as rolls found them, by id |
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.write_json_of(&LogQuery::new(), out)
    }

    /// The same with each entry [as players see it](LogEntry::for_players), with no snapshot, and with no state but
    /// the oracle's.
    pub fn write_json_for_players(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.write_json_of(&LogQuery::new().players(true), out)
    }

    /// [`write_json_for_players`](Self::write_json_for_players) as one text.
    pub fn export_json_for_players(&self) -> Result<String, Error> {
        collected(|out| self.write_json_for_players(out))
    }

    fn write_json_of(&self, query: &LogQuery, out: &mut dyn Write) -> Result<(), Error> {
        self.read(|store| {
            store.verify()?;
            let mut json = Lines(out);
            json.write_records(store, query)?;

            // A snapshot is exported under the id of the first of the entries that share it.
            let mut snapshots: Vec<(u64, u64)> = Vec::new();
            let mut last_snapshot = None;
            json.text(",\n\"log\": [")?;
            for (index, id) in store.matching(query)?.into_iter().enumerate() {
                let Some(mut entry) = query.shown(store.entry(id)?) else { continue };
                remove_paths(&mut entry);
                if let Some(stored) = entry.snapshot {
                    if snapshots.last().is_none_or(|&(_, known)| known != stored) {
                        let snapshot = Some(store.snapshot(stored)?);
                        if snapshot != last_snapshot {
                            snapshots.push((id, stored));
                            last_snapshot = snapshot;
                        }
                    }
                    entry.snapshot = snapshots.last().map(|&(first, _)| first);
                }
                json.value(if index == 0 { "\n" } else { ",\n" }, &entry)?;
            }
            json.text("\n],\n\"snapshots\": {")?;
            for (index, (id, stored)) in snapshots.into_iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                json.value(&format!("{comma}\n\"{id}\": "), &store.snapshot(stored)?)?;
            }
            json.text("\n}\n}\n")
        })
    }
}

/// JSON that is written a value at a time, each on a line of its own.
struct Lines<'a>(&'a mut dyn Write);

impl Lines<'_> {
    fn text(&mut self, text: &str) -> Fallible<()> {
        self.0.write_all(text.as_bytes()).map_err(write_failed)
    }

    fn value(&mut self, before: &str, value: &impl Serialize) -> Fallible<()> {
        self.text(before)?;
        self.text(&serde_json::to_string(value)?)
    }

    fn write_records(&mut self, store: Store<'_>, query: &LogQuery) -> Fallible<()> {
        let lists: Vec<List> =
            store.lists()?.into_iter().map(|list| List { ids: Vec::new(), ..list }).collect();
        self.value("{\n\"format\": ", &FORMAT)?;
        self.value(",\n\"version\": ", &VERSION)?;
        self.value(",\n\"settings\": ", &portable(store.settings()?))?;
        self.value(",\n\"lists\": ", &lists)?;
        let counters = store.counters()?;
        if !counters.is_empty() {
            self.value(",\n\"counters\": ", &counters)?;
        }
        let mut state = BTreeMap::from_iter(store.all::<State>()?);
        // A generator's state may have been drawn from a secret.
        state.retain(|generator, _| !query.is_for_players() || generator == ORACLE);
        self.value(",\n\"state\": ", &state)?;
        self.value(",\n\"decks\": ", &BTreeMap::from_iter(store.all::<Deck>()?))
    }
}

/// The last part of a path of any system.
fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default().to_owned()
}

fn portable(settings: Settings) -> Settings {
    let unattached =
        settings.folders.iter().chain(&settings.unattached).map(|path| file_name(path)).collect();
    let layouts = settings.layouts.iter().map(|(path, layout)| (file_name(path), layout.clone())).collect();
    Settings { folders: Vec::new(), unattached, layouts, ..settings }
}

/// A replay reads the paths of its entry, so an import removes them as an export does.
pub(super) fn remove_paths(entry: &mut LogEntry) {
    if let Some(inputs) = &mut entry.body.inputs {
        inputs.origin.file = None;
        inputs.origin.paths.clear();
    }
    for problem in &mut entry.body.problems {
        let files = problem.file.iter_mut().chain(problem.related.iter_mut().map(|place| &mut place.file));
        for file in files {
            let name = file_name(file);
            let texts = [&mut problem.message].into_iter().chain(&mut problem.hint);
            for text in texts.chain(&mut problem.calls).chain(problem.values.values_mut()) {
                *text = text.replace(&*file, &name);
            }
            *file = name;
        }
    }
}
