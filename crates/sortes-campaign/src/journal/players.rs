//! What players may see of the log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic, Error, Fields, Rolled};

use super::{Body, Kind, LogEntry, Named, Plan};

/// The version of the built-in tables that had no secret marked, and the generators of it that tell one.
const UNMARKED_VERSION: u32 = 1;
const UNMARKED: [&str; 5] =
    ["table.hook", "table.loot", "table.loot.unidentified", "table.npc", "table.rumour"];

/// An entry's results without their secrets. It has none where they could not be told apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct PlayersForm {
    pub results: Vec<Rolled>,
    pub text: String,
    /// How many lines of the text each result has, where that cannot be seen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<usize>,
}

impl Body {
    /// What players see of its results. `None` if the secrets cannot be taken out of them.
    pub fn players_form(&self) -> Option<PlayersForm> {
        match &self.players {
            Some(form) => Some(PlayersForm::clone(form)).filter(|form| !form.results.is_empty()),
            None if self.has_unmarked_secret() => None,
            None => {
                let lines = self.inputs.as_ref().map(|inputs| inputs.lines.clone()).unwrap_or_default();
                Some(PlayersForm { results: self.results.clone(), text: self.text.clone(), lines })
            }
        }
    }

    fn has_unmarked_secret(&self) -> bool {
        self.inputs.as_ref().is_some_and(|inputs| {
            inputs.origin.builtin_version == Some(UNMARKED_VERSION)
                && matches!(&inputs.plan, Plan::Roll { target: Named::Generator(name), .. } if UNMARKED.contains(&&**name))
        })
    }
}

impl LogEntry {
    /// The entry without its secrets, which were known when it was logged. `None` if they cannot be taken out of it.
    ///
    /// Nor does it have what a replay needs, its cards or its warnings: pins, keys and messages quote secrets.
    ///
    /// ```
    /// use sortes_campaign::{Journal, Library, Play, Roll};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let journal = Journal::create(folder.path().join("j"))?;
    /// Play::new(&Library::new().load_for("npc")?, Some(&journal)).roll(&Roll::new("npc"))?;
    /// let entry = journal.entry(1)?;
    /// assert!(entry.text().contains("Secret:"));
    /// assert!(entry.for_players().is_some_and(|shown| !shown.text().contains("Secret:")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_players(&self) -> Option<Self> {
        let Body { seed, name, title, question, state, attributions, .. } = self.body.clone();
        // That of a roll may be a secret part's.
        let state = if self.kind == Kind::Ask { state } else { Fields::default() };
        // The scenes of a story are numbered, so none can be missing.
        let blank = self.kind.bounds_a_scene().then(PlayersForm::default);
        let PlayersForm { results, text, .. } = self.body.players_form().or(blank)?;
        let body =
            Body { seed, name, title, question, results, text, state, attributions, ..Body::default() };
        Some(Self { time: self.time.clone(), snapshot: None, body, kept: self.kept.clone(), ..*self })
    }

    /// The same, for an entry that was asked for by itself.
    pub fn shown_to_players(&self) -> Result<Self, Error> {
        self.for_players().ok_or_else(|| {
            let message = format!("the secrets of entry #{} cannot be told from the rest of it", self.id);
            Diagnostic::error(Code::CannotKeepSecret, message).with_hint("roll it again").into()
        })
    }
}
