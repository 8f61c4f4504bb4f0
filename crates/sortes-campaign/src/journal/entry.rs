//! An entry of the log. Its JSON is that of the export and of the API.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::Credit;
use sortes::{Fields, Problem, Rolled};

use super::{Inputs, Kept, PlayersForm};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "EntryKind")]
pub(crate) enum Kind {
    Roll,
    Ask,
    Event,
    Note,
    Scene,
    EndScene,
    // A roll made in another tool.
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

    pub fn bounds_a_scene(self) -> bool {
        matches!(self, Self::Scene | Self::EndScene)
    }
}

// What an entry says. It holds its own results and text, so it owes nothing to the tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Body {
    pub seed: Option<String>,
    pub name: String,
    pub title: Option<String>,
    pub question: Option<String>,
    pub results: Vec<Rolled>,
    /// The results for people, or a note or a summary as it was typed.
    pub text: String,
    pub state: Fields<String>,
    pub attributions: Vec<Credit>,
    /// What a replay needs, beside the snapshot.
    pub inputs: Option<Inputs>,
    /// The deck and the key of each card that it drew.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<(String, String)>,
    /// What may have changed its results.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Problem>,
    /// What players see, where a secret makes that differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Box<PlayersForm>>,
}

impl Body {
    pub fn note(text: String) -> Self {
        let results = vec![Rolled::Text(text.clone())];
        Self { name: Kind::Note.name().to_owned(), results, text, ..Self::default() }
    }

    /// Its question, else its title, else its name.
    pub fn heading(&self) -> &str {
        self.question.as_ref().or(self.title.as_ref()).unwrap_or(&self.name)
    }

    /// A field of its first result.
    pub fn field(&self, name: &str) -> Option<&Rolled> {
        self.results.first()?.get(name)
    }

    /// Its texts without case or accents, for searching.
    pub(super) fn words(&self) -> String {
        let parts = [Some(&self.name), self.title.as_ref(), self.question.as_ref(), Some(&self.text)];
        parts.into_iter().flatten().map(|part| sortes::folded(part)).collect::<Vec<_>>().join("\n")
    }
}

/// One entry of the log: a roll, a question, a Random Event, a note, or the start or end of a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LogEntry {
    pub(crate) id: u64,
    /// In RFC 3339.
    pub(crate) time: String,
    pub(crate) kind: Kind,
    pub(crate) scene: Option<u64>,
    /// In an export, the key of the lists and decks as it found them.
    pub(crate) snapshot: Option<u64>,
    #[serde(flatten)]
    pub(crate) body: Body,
    pub(crate) kept: Option<Kept>,
}

impl LogEntry {
    /// Its number in the log, from 1. No other entry ever gets it, even if this one is undone.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// `roll`, `ask`, `event`, `note`, `scene`, `end-scene`, or `imported` for a roll made in another tool.
    pub fn kind(&self) -> &str {
        self.kind.name()
    }

    /// Its results.
    pub fn results(&self) -> &[Rolled] {
        &self.body.results
    }

    /// Its results for people, as they read when it was logged.
    pub fn text(&self) -> &str {
        &self.body.text
    }

    /// The language of the tables that it was rolled with.
    pub fn language(&self) -> Option<&str> {
        self.body.inputs.as_ref().map(|inputs| inputs.origin.language.as_str())
    }

    /// As a listing shows it: a long text is cut, and only a scene keeps its results.
    #[must_use]
    pub fn abridged(mut self) -> Self {
        text::abridge(&mut self.body.text);
        self.body.players = None;
        if let Some(inputs) = &mut self.body.inputs {
            inputs.revisions.clear();
            inputs.making = sortes::Making::default();
            inputs.lines.clear();
        }
        if !self.kind.bounds_a_scene() {
            self.body.results.clear();
        }
        self
    }
}

/// A heading, then its text.
impl fmt::Display for LogEntry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, kind, scene, body, kept, .. } = self;
        let scene = scene.unwrap_or_default();
        match (kind, &body.title) {
            (Kind::Note, _) => write!(formatter, "#{id} Note"),
            (Kind::Scene, Some(title)) => write!(formatter, "#{id} Scene {scene}: {title}"),
            (Kind::Scene, None) => write!(formatter, "#{id} Scene {scene}"),
            (Kind::EndScene, _) => write!(formatter, "#{id} End of scene {scene}"),
            _ => write!(formatter, "#{id} {}", body.heading()),
        }?;
        if let Some(Kept { name, note }) = kept {
            write!(formatter, " [kept as \"{name}\"{}{note}]", if note.is_empty() { "" } else { ": " })?;
        }
        write_indented(formatter, &body.text)
    }
}

/// Writes a text under the heading that was just written.
pub(super) fn write_indented(formatter: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    text.lines().try_for_each(|line| match line {
        "" => writeln!(formatter),
        _ => write!(formatter, "\n    {line}"),
    })
}
