//! Undo and redo.
//!
//! Both reverse the steps that an action last wrote, and keep the new steps in their place. Nothing is ever deleted, so
//! any action can be reversed at any time, unless a later one has built on it.

use std::collections::BTreeSet;
use std::fmt;

use rusqlite::params;
use schemars::JsonSchema;
use serde::Serialize;
use sortes::{Code, Diagnostic, Error};

use super::action::Step;
use super::merge::merge;
use super::records::Record;
use super::store::{Count, parse, signed};
use super::{Action, Body, Change, Deck, Fallible, Journal, Kept, State, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reversal {
    Undo,
    Redo,
}

/// An action in the journal's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PastAction {
    /// What it did.
    #[serde(flatten)]
    pub change: Change,
    /// Whether it has been taken back.
    pub undone: bool,
    /// The text that reversing it would bring back to the log: an undone note, or a note as it was before an edit.
    pub text: Option<String>,
}

impl fmt::Display for PastAction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.undone { "undone: " } else { "" };
        write!(formatter, "{}. {mark}{}", self.change.id.unwrap_or_default(), self.change)?;
        super::entry::write_indented(formatter, self.text.as_deref().unwrap_or_default())
    }
}

impl Journal {
    /// Takes back an action by its [`Change::id`], or else the last one that still stands, and says which it was.
    pub fn undo(&self, action: Option<u64>) -> Result<Change, Error> {
        self.write(|store| store.reverse(action, Reversal::Undo))
    }

    /// Brings back an undone action by its [`Change::id`], or else the one last undone, even after later actions.
    pub fn redo(&self, action: Option<u64>) -> Result<Change, Error> {
        self.write(|store| store.reverse(action, Reversal::Redo))
    }

    /// The last actions, oldest first.
    pub fn history(&self, last: u64) -> Result<Vec<PastAction>, Error> {
        self.past_actions("SELECT id FROM history ORDER BY id DESC LIMIT ?", last)
    }

    /// The actions that were last undone, in that order.
    pub fn undone(&self, last: u64) -> Result<Vec<PastAction>, Error> {
        self.past_actions("SELECT id FROM history WHERE undone = 1 ORDER BY turn DESC LIMIT ?", last)
    }

    fn past_actions(&self, sql: &str, last: u64) -> Result<Vec<PastAction>, Error> {
        self.read(|store| {
            let mut actions = Vec::new();
            for id in store.column(sql, [signed(last)])?.into_iter().rev() {
                let (change, undone) = store.action(id)?;
                let text = store.steps(id)?.iter().find_map(|step| match *step {
                    Step::Entry { id, before, .. } => Some(store.shelved(id, before?)),
                    Step::Record { .. } => None,
                });
                actions.push(PastAction { change, undone, text: text.transpose()?.map(|body| body.text) });
            }
            Ok(actions)
        })
    }
}

impl Store<'_> {
    /// The action that an undo or a redo takes when none is named.
    pub(super) fn next_to(self, reversal: Reversal) -> Fallible<Option<Change>> {
        let sql = "SELECT id FROM history WHERE undone = ? ORDER BY turn DESC LIMIT 1";
        let found = self.first(sql, [reversal == Reversal::Redo])?;
        found.map(|(id,)| Ok(self.action(id)?.0)).transpose()
    }

    /// An action, and whether it is undone.
    fn action(self, id: u64) -> Fallible<(Change, bool)> {
        let found =
            self.first::<(String, bool)>("SELECT change, undone FROM history WHERE id = ?", [signed(id)])?;
        let (change, undone) = found.ok_or_else(|| {
            Diagnostic::error(Code::UnknownAction, format!("the journal has no action {id}"))
                .with_hint("`sortes journal history` lists the actions with their numbers")
        })?;
        Ok((Change { id: Some(id), ..parse(&change)? }, undone))
    }

    pub(super) fn steps(self, action: u64) -> Fallible<Vec<Step>> {
        let (steps,): (String,) =
            self.first("SELECT steps FROM history WHERE id = ?", [action])?.unwrap_or_default();
        parse(&steps)
    }

    fn shelved(self, id: u64, version: u64) -> Fallible<Body> {
        let sql = "SELECT body FROM shelved WHERE id = ? AND version = ?";
        let (body,): (String,) = self.first(sql, [id, version])?.unwrap_or_default();
        parse(&body)
    }

    fn reverse(self, named: Option<u64>, reversal: Reversal) -> Fallible<Change> {
        let (code, verb) = match reversal {
            Reversal::Undo => (Code::NothingToUndo, "undo"),
            Reversal::Redo => (Code::NothingToRedo, "redo"),
        };
        let id = match named {
            Some(id) => Some(id),
            None => self.next_to(reversal)?.and_then(|change| change.id),
        };
        let id = id.ok_or_else(|| Diagnostic::error(code, format!("there is nothing to {verb}")))?;
        let (change, is_undone) = self.action(id)?;
        if is_undone == (reversal == Reversal::Undo) {
            let state = if is_undone { "is already undone" } else { "is not undone" };
            return Err(Diagnostic::error(code, format!("this action {state}: {change}")).into());
        }
        let mut action = Action::begin(self)?;
        if !action.reverse(self.steps(id)?, reversal)? {
            let message =
                format!("cannot {verb} this, since a later action changed the same thing: {change}");
            let hint = "undo the later one first; `sortes journal history` shows both, with any text";
            return Err(Diagnostic::error(Code::UndoConflict, message).with_hint(hint).into());
        }
        let values = params![!is_undone, self.add_to(Count::Revision, 1)?, action.steps_json()?, id];
        self.execute("UPDATE history SET undone = ?, turn = ?, steps = ? WHERE id = ?", values)?;
        Ok(change)
    }
}

impl Action<'_> {
    /// Writes the steps backwards. It gives false, and must be rolled back, if that would damage later work.
    fn reverse(&mut self, steps: Vec<Step>, reversal: Reversal) -> Fallible<bool> {
        // A result that comes back matters more than the state that it left, which later play may have moved on.
        let is_result_back =
            reversal == Reversal::Redo && steps.iter().any(|step| matches!(step, Step::Entry { .. }));
        let mut moved = BTreeSet::new();
        let mut touched_decks = BTreeSet::new();
        for step in steps.into_iter().rev() {
            match step {
                Step::Record { kind, key, before, after } => {
                    let now = self.value(&kind, &key)?;
                    match merge(&kind, after.as_deref(), before.as_deref(), now.as_deref())? {
                        Some(merged) => self.replace(&kind, &key, merged)?,
                        None if is_result_back && [State::KIND, Deck::KIND].contains(&&*kind) => {}
                        None => return Ok(false),
                    }
                }
                Step::Entry { id, before, after } => {
                    if self.version_of(id)? != after {
                        return Ok(false);
                    }
                    let cards = self.cards_of(id)?;
                    self.restore(id, before)?;
                    let others = self.cards_of(id)?;
                    touched_decks
                        .extend(cards.symmetric_difference(&others).map(|(deck, at, _)| (deck.clone(), *at)));
                    moved.insert(id);
                }
            }
        }
        // A later draw took its card from the deck as it then was.
        for (deck, position) in touched_decks {
            let sql =
                "SELECT entry FROM cards WHERE deck = ? AND position > ? ORDER BY position DESC LIMIT 1";
            if self.first(sql, params![deck, position])?.is_some_and(|(entry,)| !moved.contains(&entry)) {
                return Ok(false);
            }
        }
        let sql = "SELECT 1 FROM records WHERE kind = ? AND CAST(key AS INTEGER) NOT IN (SELECT id FROM log)";
        let keeps_a_lost_entry = self.first::<(i64,)>(sql, [Kept::KIND])?.is_some();
        Ok(!keeps_a_lost_entry && self.renumber_scenes(&moved)?)
    }

    /// The deck, the position and the key of each card that an entry has out.
    fn cards_of(&self, entry: u64) -> Fallible<BTreeSet<(String, u64, String)>> {
        let sql = "SELECT deck, position, card FROM cards WHERE entry = ?";
        Ok(self.rows(sql, [entry], |row| Ok(row.try_into()?))?.into_iter().collect())
    }
}
