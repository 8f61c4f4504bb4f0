//! Draws a logged entry again, to see whether the tables still give it.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use sortes::{Code, Diagnostic, Error, Problem, Rolled};

use super::{Play, revise};
use crate::LogEntry;

/// A logged entry, and what the tables give today for the same inputs. `Display` tells it in English.
///
/// ```
/// use sortes_campaign::{Journal, Library, Play, Roll};
///
/// let folder = tempfile::tempdir()?;
/// let journal = Journal::create(folder.path().join("j"))?;
/// let tables = Library::new().load()?;
/// let play = Play::new(&tables, Some(&journal));
/// play.roll(&Roll::new("npc"))?;
/// assert!(play.replay(1)?.is_same());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(description = "A logged entry, and what the tables give today for the same inputs.")]
pub struct Replay {
    id: u64,
    same: bool,
    logged: Vec<Rolled>,
    /// Null where the entry can no longer be drawn, and `problems` says why.
    results: Option<Vec<Rolled>>,
    text: Option<String>,
    builtin_changed: bool,
    problems: Vec<Problem>,
    #[serde(skip)]
    entry: LogEntry,
}

impl Play<'_> {
    /// Draws a logged entry again, with its seed, its state, and the adventure lists and decks as they then were.
    /// Its rerolls and edits are then made again.
    /// Nothing is logged. [`Library::load_for_replay`](crate::Library::load_for_replay) loads the tables to use.
    pub fn replay(self, id: u64) -> Result<Replay, Error> {
        let (entry, inputs, context, later) = self.needed_journal()?.read(|store| {
            let entry = store.entry(id)?;
            let Some(inputs) = entry.body.inputs.clone() else {
                let message = format!("entry #{id} was not rolled by Sortes, so it cannot be replayed");
                let hint = "replay a roll, a question, a Random Event or a tested scene";
                return Err(Diagnostic::error(Code::NotARoll, message).with_hint(hint).into());
            };
            let context = store.draw_context_before(id, entry.snapshot, inputs.state.clone())?;
            let later = revise::contexts_of_rerolls(store, &entry, &context)?;
            Ok((entry, inputs, context, later))
        })?;
        let versions = inputs.origin.builtin_version.zip(self.tables.origin().builtin_version);
        let today = inputs.plan.perform(self.tables, &context).and_then(|played| {
            let unrevised = played.inputs(&inputs.plan, inputs.state.clone(), self.tables);
            revise::replay(self.tables, &inputs, &context, later, played.into_body(unrevised))
        });
        let problems = today.as_ref().err().map_or(&[][..], Error::problems);
        let today = today.as_ref().ok();
        Ok(Replay {
            id,
            same: today.is_some_and(|today| today.results == entry.results()),
            logged: entry.results().to_vec(),
            results: today.map(|today| today.results.clone()),
            text: today.map(|today| today.text.clone()),
            builtin_changed: versions.is_some_and(|(then, now)| then != now),
            problems: problems.iter().map(Problem::from).collect(),
            entry,
        })
    }
}

impl Replay {
    /// Whether the tables still give the logged results.
    pub fn is_same(&self) -> bool {
        self.same
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.entry)?;
        if self.same {
            return write!(formatter, "The tables still give this result.");
        }
        if self.builtin_changed {
            writeln!(formatter, "The built-in tables have been updated since.")?;
        }
        let (verdict, lines): (_, Vec<&str>) = match &self.text {
            Some(text) => ("The tables have changed, and now give:", text.lines().collect()),
            None => (
                "The tables can no longer give it:",
                self.problems.iter().map(|problem| &*problem.message).collect(),
            ),
        };
        formatter.write_str(verdict)?;
        lines.iter().try_for_each(|line| write!(formatter, "\n    {line}"))
    }
}
