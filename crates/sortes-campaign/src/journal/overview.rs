//! Where a campaign stands: everything but its log.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use sortes::sorting::SharedSort;
use sortes::{Error, Problem};

use super::history::Reversal;
use super::{Change, Count, Counter, Journal, Kept, List, Scene, SceneTest, Settings, State};
use crate::{ORACLE, text};

/// Where a campaign stands: everything but its log.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Overview {
    title: String,
    /// It differs whenever the journal's content does.
    revision: u64,
    chaos: i64,
    paper_sections: bool,
    auto_link: bool,
    auto_dice: bool,
    /// How the files that are not Unicode are read.
    encoding: Option<String>,
    /// The attached folders and files.
    folders: Vec<String>,
    /// The names of those that the campaign had before it was imported, and that are not attached here.
    unattached: Vec<String>,
    /// The state `tone` of all the built-in generators.
    tone: Option<String>,
    /// The file in which the story is kept up to date.
    sync: Option<StorySync>,
    lists: Vec<ShownList>,
    counters: Vec<Counter>,
    /// Each generator's state, by its name.
    state: BTreeMap<String, State>,
    decks: Vec<DrawnDeck>,
    /// The number of the open scene.
    scene: Option<u64>,
    scenes: Vec<Scene>,
    kept: Vec<KeptResult>,
    /// How many entries the log has.
    entries: u64,
    /// The name that each renamed table has now, by the names that it had.
    renamed: BTreeMap<String, String>,
    /// What an undo that names no action would take back.
    undo: Option<Change>,
    /// What a redo that names no action would bring back.
    redo: Option<Change>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "AdventureList")]
struct ShownList {
    name: String,
    custom: bool,
    /// An empty text is an empty slot.
    entries: Vec<String>,
    /// The id of each entry, which stays with it while others come and go.
    ids: Vec<u64>,
    notes: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct StorySync {
    file: String,
    /// Why it is behind the journal.
    problem: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct DrawnDeck {
    name: String,
    /// How many of its cards are out.
    drawn: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct KeptResult {
    id: u64,
    name: String,
    note: String,
    text: String,
}

impl Journal {
    #[doc(hidden)]
    pub fn list_names(&self) -> Result<Vec<String>, Error> {
        self.read(|store| Ok(store.lists()?.into_iter().map(|list| list.name).collect()))
    }

    /// Where the campaign stands.
    pub fn overview(&self) -> Result<Overview, Error> {
        self.read(|store| {
            let mut kept = Vec::new();
            for (id, Kept { name, note }) in store.all()? {
                let id = serde_json::from_str(&id)?;
                kept.push(KeptResult { id, name, note, text: store.entry(id)?.body.text });
            }
            kept.shared_sort_by_key(|kept| kept.id);
            let Settings {
                title,
                tone,
                paper_sections,
                auto_link,
                auto_dice,
                encoding,
                folders,
                unattached,
                ..
            } = store.settings()?;
            let shown = |list: List| ShownList {
                custom: list.is_custom(),
                name: list.name,
                entries: list.entries,
                ids: list.ids,
                notes: list.notes,
            };
            let decks = store.draw_context()?.cards.into_iter();
            let decks = decks.map(|(name, out)| DrawnDeck { name, drawn: out.len() });
            let scenes = store.scenes()?;
            Ok(Overview {
                title,
                revision: store.count(Count::Revision)?,
                chaos: store.chaos()?,
                paper_sections,
                auto_link,
                auto_dice,
                encoding,
                folders,
                unattached,
                tone,
                sync: store
                    .synced_file()?
                    .map(|synced| StorySync { problem: synced.to_problem(), file: synced.file }),
                counters: store.counters()?,
                lists: store.lists()?.into_iter().map(shown).collect(),
                state: store.all()?.into_iter().collect(),
                decks: decks.filter(|deck| deck.drawn > 0).collect(),
                scene: scenes.last().filter(|scene| scene.open).map(|scene| scene.number),
                scenes,
                kept,
                entries: store.count(Count::Entries)?,
                renamed: store.renames()?,
                undo: store.next_to(Reversal::Undo)?,
                redo: store.next_to(Reversal::Redo)?,
            })
        })
    }
}

impl Overview {
    /// The campaign's title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The chaos factor, from 1 to 9.
    pub fn chaos(&self) -> i64 {
        self.chaos
    }

    /// The names of the folders and files that the campaign had before it was imported, and that are not attached.
    pub fn unattached(&self) -> &[String] {
        &self.unattached
    }

    /// As a listing shows it: the long text of a kept result is cut.
    #[must_use]
    pub fn abridged(mut self) -> Self {
        self.kept.iter_mut().for_each(|kept| text::abridge(&mut kept.text));
        self
    }

    fn state_lines(&self) -> impl Iterator<Item = String> {
        self.state.iter().flat_map(|(generator, state)| {
            let values = state.iter().filter(move |(name, _)| generator != ORACLE || *name != "chaos");
            values.map(move |(name, value)| format!("{generator}.{name} = {value}"))
        })
    }
}

impl fmt::Display for Overview {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            writeln!(formatter, "{}", self.title)?;
        }
        let noun = if self.entries == 1 { "entry" } else { "entries" };
        write!(formatter, "Chaos factor {}, {} {noun} in the log", self.chaos, self.entries)?;
        section(formatter, "Scenes", self.scenes.iter().map(scene_line))?;
        for list in &self.lists {
            let filled = list.entries.iter().map(String::as_str).filter(|entry| !entry.is_empty());
            section(formatter, &list.name, filled.chain(list.entries.is_empty().then_some("(empty)")))?;
        }
        let kept = self.kept.iter().map(|KeptResult { id, name, note, text }| {
            format!("#{id} {name}: {}", text::excerpt(if note.is_empty() { text } else { note }))
        });
        section(
            formatter,
            "Counters",
            self.counters.iter().map(|counter| format!("{}: {}", counter.name, counter.reading())),
        )?;
        section(formatter, "Kept", kept)?;
        section(formatter, "State", self.state_lines())?;
        section(
            formatter,
            "Decks",
            self.decks.iter().map(|deck| format!("{}: {} drawn", deck.name, deck.drawn)),
        )?;
        section(formatter, "Tables", &self.folders)?;
        section(formatter, "Story", self.sync.iter().map(|sync| &sync.file))?;
        section(formatter, "Tables to attach again", &self.unattached)?;
        let switches = [
            ("paper-sections", self.paper_sections),
            ("auto-link", self.auto_link),
            ("auto-dice", self.auto_dice),
        ];
        section(
            formatter,
            "Settings",
            switches
                .iter()
                .filter(|(_, on)| *on)
                .map(|(name, _)| format!("{name} = on"))
                .chain(self.tone.iter().map(|tone| format!("tone = {tone}")))
                .chain(self.encoding.iter().map(|label| format!("encoding = {label}"))),
        )
    }
}

fn scene_line(scene: &Scene) -> String {
    let remarks: Vec<&str> =
        scene.test.map(SceneTest::name).into_iter().chain(scene.open.then_some("open")).collect();
    let remarks = if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) };
    let summary = scene.summary.as_deref().map(|summary| format!(": {}", text::excerpt(summary)));
    format!("{}. {}{remarks}{}", scene.number, scene.title, summary.unwrap_or_default())
}

/// A heading and its lines, or nothing if there is no line.
fn section(
    formatter: &mut fmt::Formatter<'_>,
    heading: &str,
    lines: impl IntoIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    for (index, line) in lines.into_iter().enumerate() {
        if index == 0 {
            write!(formatter, "\n\n{heading}")?;
        }
        write!(formatter, "\n  {line}")?;
    }
    Ok(())
}
