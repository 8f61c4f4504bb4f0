//! Draws a logged entry again, to see whether the tables still give it.

use std::fmt;

use serde_json::{Value, json};
use sortes::{Code, Diagnostic, Error};

use super::plan::Inputs;
use super::{Play, Played};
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
#[derive(Clone, Debug)]
pub struct Replay {
    logged: LogEntry,
    today: Result<Played, Error>,
    builtin_changed: bool,
}

impl Play<'_> {
    /// Draws a logged entry again, with its seed, its state, and the adventure lists and decks as they then were.
    /// Nothing is logged. [`Library::load_for_replay`](crate::Library::load_for_replay) loads the tables to use.
    pub fn replay(self, id: u64) -> Result<Replay, Error> {
        let (row, inputs, context) = self.needed_journal()?.read(|store| {
            let row = store.entry(id)?;
            let Some(inputs) = row.body.inputs.clone() else {
                let message = format!("entry #{id} was not rolled by Sortes, so it cannot be replayed");
                let hint = "replay a roll, a question, a Random Event or a tested scene";
                return Err(Diagnostic::error(Code::NotARoll, message).with_hint(hint).into());
            };
            let inputs: Inputs = serde_json::from_value(inputs)?;
            let context = store.draw_context_before(id, row.snapshot, inputs.state.clone())?;
            Ok((row, inputs, context))
        })?;
        let versions = inputs.origin.builtin_version.zip(self.tables.origin().builtin_version);
        Ok(Replay {
            logged: LogEntry(row),
            today: inputs.plan.perform(self.tables, &context),
            builtin_changed: versions.is_some_and(|(then, now)| then != now),
        })
    }
}

impl Replay {
    /// Whether the tables still give the logged results.
    pub fn is_same(&self) -> bool {
        self.today.as_ref().is_ok_and(|today| today.results() == self.logged.0.body.results)
    }

    /// `{"id", "same", "logged", "results", "text", "builtin_changed", "problems"}`. Where the entry can no longer be
    /// drawn, `results` and `text` are null and `problems` says why.
    pub fn to_json(&self) -> Value {
        let today = self.today.as_ref();
        let problems = today.err().map_or(&[][..], Error::problems).iter().map(Diagnostic::to_json);
        json!({
            "id": self.logged.id(), "same": self.is_same(), "logged": self.logged.0.body.results,
            "results": today.ok().map(Played::results), "text": today.ok().map(Played::text),
            "builtin_changed": self.builtin_changed, "problems": Value::from_iter(problems),
        })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.logged)?;
        if self.is_same() {
            return write!(formatter, "The tables still give this result.");
        }
        if self.builtin_changed {
            writeln!(formatter, "The built-in tables have been updated since.")?;
        }
        let (verdict, lines): (_, Vec<&str>) = match &self.today {
            Ok(today) => ("The tables have changed, and now give:", today.text().lines().collect()),
            Err(error) => (
                "The tables can no longer give it:",
                error.problems().iter().map(Diagnostic::message).collect(),
            ),
        };
        formatter.write_str(verdict)?;
        lines.iter().try_for_each(|line| write!(formatter, "\n    {line}"))
    }
}
