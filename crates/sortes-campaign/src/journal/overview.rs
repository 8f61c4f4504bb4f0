//! Where a campaign stands: everything but its log.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};
use sortes::Error;

use super::scenes::Scene;
use super::{Change, Journal, Kept, List, Settings, State};
use crate::{ORACLE, text};

/// Where a campaign stands. `Display` gives it for people.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let journal = sortes_campaign::Journal::create(folder.path().join("j"))?;
/// journal.add("Characters", "Mara")?;
/// let overview = journal.overview()?;
/// assert_eq!(overview.chaos(), 5);
/// assert_eq!(overview.to_json()["lists"][0]["entries"][0], "Mara");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Overview {
    settings: Settings,
    chaos: i64,
    lists: Vec<List>,
    state: BTreeMap<String, State>,
    cards_out: Vec<(String, usize)>,
    scenes: Vec<Scene>,
    /// The id, the name and the text of each kept result.
    kept: Vec<(u64, Kept, String)>,
    entries: u64,
    last_action: Option<(u64, Change)>,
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
            for (id, record) in store.all::<Kept>()? {
                let id = serde_json::from_str(&id)?;
                kept.push((id, record, store.entry(id)?.body.text));
            }
            kept.sort_by_key(|&(id, ..)| id);
            let decks = store.draw_context(None)?.cards.into_iter();
            Ok(Overview {
                settings: store.settings()?,
                chaos: store.chaos()?,
                lists: store.lists()?,
                state: store.all()?.into_iter().collect(),
                cards_out: decks.map(|(deck, out)| (deck, out.len())).filter(|&(_, out)| out > 0).collect(),
                scenes: store.scenes()?,
                kept,
                entries: store.log_end()?,
                last_action: store.last_action()?,
            })
        })
    }
}

impl Overview {
    /// The campaign's title, which may be empty.
    pub fn title(&self) -> &str {
        &self.settings.title
    }

    /// The chaos factor, from 1 to 9.
    pub fn chaos(&self) -> i64 {
        self.chaos
    }

    /// A number that differs whenever the journal's content does.
    pub fn revision(&self) -> u64 {
        self.last_action.as_ref().map_or(0, |&(id, _)| id)
    }

    /// `{"title", "revision", "chaos", "paper_sections", "auto_link", "auto_dice", "folders", "lists", "state", "decks",
    /// "scene", "scenes", "kept", "entries", "undo"}`.
    pub fn to_json(&self) -> Value {
        let Settings { title, paper_sections, auto_link, auto_dice, encoding, folders } = &self.settings;
        let lists = self.lists.iter().map(
            |list| json!({"name": list.name, "custom": list.is_custom(), "entries": list.entries, "notes": list.notes}),
        );
        let decks = self.cards_out.iter().map(|(name, drawn)| json!({"name": name, "drawn": drawn}));
        let kept = self
            .kept
            .iter()
            .map(|(id, kept, text)| json!({"id": id, "name": kept.name, "note": kept.note, "text": text}));
        json!({
            "title": title, "revision": self.revision(), "chaos": self.chaos, "paper_sections": paper_sections,
            "auto_link": auto_link, "auto_dice": auto_dice, "encoding": encoding, "folders": folders, "lists": Value::from_iter(lists),
            "state": self.state, "decks": Value::from_iter(decks),
            "scene": self.open_scene().map(|scene| scene.number), "scenes": self.scenes,
            "kept": Value::from_iter(kept), "entries": self.entries,
            "undo": self.last_action.as_ref().map(|(_, change)| change.to_json()),
        })
    }

    fn open_scene(&self) -> Option<&Scene> {
        self.scenes.last().filter(|scene| scene.open)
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
        let settings = &self.settings;
        if !settings.title.is_empty() {
            writeln!(formatter, "{}", settings.title)?;
        }
        let noun = if self.entries == 1 { "entry" } else { "entries" };
        write!(formatter, "Chaos factor {}, {} {noun} in the log", self.chaos, self.entries)?;
        section(formatter, "Scenes", self.scenes.iter().map(scene_line))?;
        for list in &self.lists {
            let empty = list.filled().next().is_none().then_some("(empty)");
            section(formatter, &list.name, list.filled().chain(empty))?;
        }
        let kept = self.kept.iter().map(|(id, Kept { name, note }, text)| {
            format!("#{id} {name}: {}", text::excerpt(if note.is_empty() { text } else { note }))
        });
        section(formatter, "Kept", kept)?;
        section(formatter, "State", self.state_lines())?;
        section(formatter, "Decks", self.cards_out.iter().map(|(deck, out)| format!("{deck}: {out} drawn")))?;
        section(formatter, "Tables", &settings.folders)?;
        let switches = [
            ("paper-sections", settings.paper_sections),
            ("auto-link", settings.auto_link),
            ("auto-dice", settings.auto_dice),
        ];
        section(
            formatter,
            "Settings",
            switches
                .iter()
                .filter(|(_, on)| *on)
                .map(|(name, _)| format!("{name} = on"))
                .chain(settings.encoding.iter().map(|label| format!("encoding = {label}"))),
        )
    }
}

fn scene_line(scene: &Scene) -> String {
    let remarks: Vec<&str> = scene.test.as_deref().into_iter().chain(scene.open.then_some("open")).collect();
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
