//! The log: what was rolled, asked and noted, in order.

use std::collections::BTreeMap;
use std::fmt;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sortes::{Code, Diagnostic, Error};

use super::store::parse;
use super::{Action, Change, Fallible, Journal, Kept, Store};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Roll,
    Ask,
    Event,
    Note,
    Scene,
    EndScene,
    /// A roll made in another tool.
    Imported,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Ask => "ask",
            Self::Event => "event",
            Self::Note => "note",
            Self::Scene => "scene",
            Self::EndScene => "end-scene",
            Self::Imported => "imported",
        }
    }
}

/// What an entry says. It holds its own results and text, so it owes nothing to the tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Body {
    pub seed: Option<String>,
    pub name: String,
    pub title: Option<String>,
    pub question: Option<String>,
    pub results: Vec<Value>,
    pub text: String,
    pub state: Map<String, Value>,
    pub attributions: Vec<Value>,
    /// What a replay needs, beside the snapshot.
    pub inputs: Option<Value>,
    /// The deck and the key of each card that it drew.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<(String, String)>,
}

impl Body {
    pub fn note(text: String) -> Self {
        Self { name: Kind::Note.name().to_owned(), results: vec![json!(text)], text, ..Self::default() }
    }

    fn words(&self) -> String {
        let parts = [Some(&self.name), self.title.as_ref(), self.question.as_ref(), Some(&self.text)];
        parts.into_iter().flatten().map(|part| sortes::folded(part)).collect::<Vec<_>>().join("\n")
    }
}

/// An entry as it is stored and exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub id: u64,
    pub time: String,
    pub kind: Kind,
    pub scene: Option<u64>,
    pub snapshot: Option<u64>,
    #[serde(flatten)]
    pub body: Body,
    pub kept: Option<Kept>,
}

/// One entry of the log: a roll, a question, a Random Event, a note, or the start or end of a scene.
///
/// `Display` gives a heading, then its text.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let journal = sortes_campaign::Journal::create(folder.path().join("j"))?;
/// let entry = journal.note("The ferry is late.")?;
/// assert_eq!((entry.id(), entry.kind(), entry.text()), (1, "note", "The ferry is late."));
/// assert_eq!(entry.to_string(), "#1 Note\n    The ferry is late.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry(pub(crate) Row);

impl LogEntry {
    /// Its number in the log, from 1.
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// `roll`, `ask`, `event`, `note`, `scene`, `end-scene`, or `imported` for a roll made in another tool.
    pub fn kind(&self) -> &str {
        self.0.kind.name()
    }

    /// Its results for people, as they read when it was logged.
    pub fn text(&self) -> &str {
        &self.0.body.text
    }

    /// `{"id", "time", "kind", "scene", "seed", "name", "title", "question", "results", "text", "state",
    /// "attributions", "inputs", "kept"}`. The time is in RFC 3339.
    pub fn to_json(&self) -> Value {
        let Row { id, time, kind, scene, body, kept, .. } = &self.0;
        json!({
            "id": id, "time": time, "kind": kind, "scene": scene, "seed": body.seed, "name": body.name,
            "title": body.title, "question": body.question, "results": body.results, "text": body.text,
            "state": body.state, "attributions": body.attributions, "inputs": body.inputs, "kept": kept,
        })
    }
}

impl fmt::Display for LogEntry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Row { id, kind, scene, body, kept, .. } = &self.0;
        let scene = scene.unwrap_or_default();
        match (kind, body.question.as_ref().or(body.title.as_ref())) {
            (Kind::Note, _) => write!(formatter, "#{id} Note"),
            (Kind::Scene, Some(title)) => write!(formatter, "#{id} Scene {scene}: {title}"),
            (Kind::Scene, None) => write!(formatter, "#{id} Scene {scene}"),
            (Kind::EndScene, _) => write!(formatter, "#{id} End of scene {scene}"),
            (_, heading) => write!(formatter, "#{id} {}", heading.unwrap_or(&body.name)),
        }?;
        if let Some(Kept { name, note }) = kept {
            write!(formatter, " [kept as \"{name}\"{}{note}]", if note.is_empty() { "" } else { ": " })?;
        }
        body.text.lines().try_for_each(|line| match line {
            "" => writeln!(formatter),
            _ => write!(formatter, "\n    {line}"),
        })
    }
}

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
}

impl Journal {
    /// The entries that match, oldest first.
    pub fn log(&self, query: &LogQuery) -> Result<Vec<LogEntry>, Error> {
        Ok(self.read(|store| store.log(query))?.into_iter().map(LogEntry).collect())
    }

    /// One entry of the log.
    pub fn entry(&self, id: u64) -> Result<LogEntry, Error> {
        self.read(|store| store.entry(id)).map(LogEntry)
    }

    /// Writes a note in the log.
    pub fn note(&self, note: &str) -> Result<LogEntry, Error> {
        let note = text::required("note", text::prose("note", note)?)?;
        let start = text::excerpt(&note);
        let change = Change::new("note", &start, format!("noted \"{start}\""));
        self.act(|action| Ok((action.append(Kind::Note, Body::note(note), None)?, change)))
    }

    /// Keeps a logged result, to find it again. It keeps the name and the note that it has unless new ones are given;
    /// at first it is named after its question or its table.
    pub fn keep(&self, id: u64, name: Option<&str>, note: Option<&str>) -> Result<Change, Error> {
        let name = name.map(|name| text::line("name", name)).transpose()?.filter(|name| !name.is_empty());
        let note = note.map(|note| text::prose("note", note)).transpose()?;
        self.change(|action| {
            let Row { kind, body, kept, .. } = action.entry(id)?;
            let fallback = if kind == Kind::Note { body.text } else { body.name };
            let heading = text::excerpt(&body.question.or(body.title).unwrap_or(fallback));
            let before = kept.unwrap_or(Kept { name: heading, note: String::new() });
            let kept = Kept { name: name.unwrap_or(before.name), note: note.unwrap_or(before.note) };
            action.put(&id.to_string(), &kept)?;
            Ok(Change::new("keep", &kept.name, format!("kept #{id} as \"{}\"", kept.name)))
        })
    }

    /// Stops keeping a result. It stays in the log.
    pub fn unkeep(&self, id: u64) -> Result<Change, Error> {
        self.change(|action| {
            let kept = action.entry(id)?.kept;
            let kept =
                kept.ok_or_else(|| Diagnostic::error(Code::NotKept, format!("entry #{id} is not kept")))?;
            action.delete::<Kept>(&id.to_string())?;
            Ok(Change::new("unkeep", &kept.name, format!("stopped keeping \"{}\"", kept.name)))
        })
    }
}

/// SQLite's integers are signed, and no id is anywhere near the largest.
fn clamp(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

impl Store<'_> {
    pub fn entry(self, id: u64) -> Fallible<Row> {
        if let Some(row) = self.find_entry(id)? {
            return Ok(row);
        }
        let hint = match self.log_end()? {
            0 => "the log is empty".to_owned(),
            last => format!("its last entry is #{last}"),
        };
        Err(Diagnostic::error(Code::UnknownEntry, format!("the log has no entry #{id}"))
            .with_hint(hint)
            .into())
    }

    fn find_entry(self, id: u64) -> Fallible<Option<Row>> {
        let sql = "SELECT time, kind, scene, snapshot, body FROM log WHERE id = ?";
        let Some((time, kind, scene, snapshot, body)) =
            self.first::<(_, _, _, _, String)>(sql, [clamp(id)])?
        else {
            return Ok(None);
        };
        let kind = serde_json::from_value(Value::String(kind))?;
        Ok(Some(Row {
            id,
            time,
            kind,
            scene,
            snapshot,
            body: parse(&body)?,
            kept: self.get(&id.to_string())?,
        }))
    }

    pub fn log(self, query: &LogQuery) -> Fallible<Vec<Row>> {
        let kept: BTreeMap<String, String> = self
            .all::<Kept>()?
            .into_iter()
            .map(|(id, kept)| (id, sortes::folded(&format!("{}\n{}", kept.name, kept.note))))
            .collect();
        let mut found = Vec::new();
        let wanted = query.last.map_or(usize::MAX, |count| usize::try_from(count).unwrap_or(usize::MAX));
        let sql = "SELECT id, scene, words FROM log WHERE id > ? AND id < ? ORDER BY id DESC";
        let mut statement = self.prepare(sql)?;
        let mut rows = statement.query([clamp(query.after), query.before.map_or(i64::MAX, clamp)])?;
        while found.len() < wanted
            && let Some(row) = rows.next()?
        {
            let id: u64 = row.get(0)?;
            let kept = kept.get(&id.to_string());
            if (query.kept && kept.is_none()) || (query.scene.is_some() && query.scene != row.get(1)?) {
                continue;
            }
            let words: String = row.get(2)?;
            let holds = |word: &String| words.contains(word) || kept.is_some_and(|kept| kept.contains(word));
            if query.words.iter().all(holds) {
                found.push(id);
            }
        }
        found.into_iter().rev().map(|id| self.entry(id)).collect()
    }
}

impl Action<'_> {
    /// Adds an entry to the log, in the scene that is open. An entry that opens a scene takes the next number.
    pub fn append(&mut self, kind: Kind, body: Body, snapshot: Option<u64>) -> Fallible<LogEntry> {
        let (scenes, is_open) = self.last_scene()?;
        let scene = if kind == Kind::Scene { Some(scenes + 1) } else { is_open.then_some(scenes) };
        let time = format!("{:.0}", jiff::Timestamp::now());
        let row = Row { id: self.log_end()? + 1, time, kind, scene, snapshot, body, kept: None };
        self.insert(&row)?;
        Ok(LogEntry(row))
    }

    /// Adds an entry as it is, with its cards.
    pub fn insert(&mut self, row: &Row) -> Fallible<()> {
        let Row { id, time, kind, scene, snapshot, body, kept } = row;
        self.execute(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![id, time, kind.name(), scene, snapshot, body.words(), serde_json::to_string(body)?],
        )?;
        self.take_cards(*id, &body.cards)?;
        kept.as_ref().map_or(Ok(()), |kept| self.put(&id.to_string(), kept))
    }
}
