//! What a draw reads from a journal, and how that is kept so that the draw can be replayed.

use std::collections::BTreeMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic};

use super::store::parse;
use super::{Action, Deck, Fallible, List, State, Store};

/// The adventure lists and the decks at one moment. A deck is known by its last shuffle, which drawing a card does not
/// change: so snapshots pile up with edits and shuffles, and not with rolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Snapshot {
    pub lists: Vec<List>,
    pub paper_sections: bool,
    pub decks: BTreeMap<String, Deck>,
}

/// All that a draw takes from a journal. With no journal it is empty.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct DrawContext {
    pub snapshot: Snapshot,
    /// The cards that are out, deck by deck.
    pub cards: Vec<(String, Vec<String>)>,
    /// The state of the generator that is drawn.
    pub state: State,
}

impl Store<'_> {
    /// What a draw of `generator` would read now.
    pub fn draw_context(self, generator: Option<&str>) -> Fallible<DrawContext> {
        let mut lists = self.lists()?;
        lists.iter_mut().for_each(|list| list.notes.clear());
        let decks = self.all()?.into_iter().collect();
        let snapshot = Snapshot { lists, paper_sections: self.settings()?.paper_sections, decks };
        let state = generator.map(|name| self.get(name)).transpose()?.flatten().unwrap_or_default();
        self.with_cards(snapshot, self.log_end()? + 1, state)
    }

    /// What a logged entry read, given its snapshot and its incoming state.
    pub fn draw_context_before(
        self,
        entry: u64,
        snapshot: Option<u64>,
        state: State,
    ) -> Fallible<DrawContext> {
        let stored: Option<(String,)> = self.first("SELECT value FROM snapshots WHERE id = ?", [snapshot])?;
        self.with_cards(stored.map(|(value,)| parse(&value)).transpose()?.unwrap_or_default(), entry, state)
    }

    fn with_cards(self, snapshot: Snapshot, before: u64, state: State) -> Fallible<DrawContext> {
        let sql = "SELECT card FROM cards WHERE deck = ? AND entry > ? AND entry < ? ORDER BY entry, rowid";
        let mut cards = Vec::new();
        for (name, deck) in &snapshot.decks {
            let out = self.rows(sql, params![name, deck.shuffled_after, before], |row| Ok(row.get(0)?))?;
            cards.push((name.clone(), out));
        }
        Ok(DrawContext { snapshot, cards, state })
    }

    pub fn snapshots(self) -> Fallible<Vec<(u64, Snapshot)>> {
        self.rows("SELECT id, value FROM snapshots ORDER BY id", [], |row| {
            Ok((row.get(0)?, parse(&row.get::<_, String>(1)?)?))
        })
    }
}

impl Action<'_> {
    /// The id of this snapshot for the next entry of the log: that of the last one, if nothing has changed since.
    pub fn share_snapshot(&mut self, snapshot: &Snapshot) -> Fallible<u64> {
        let last: Option<(u64, String)> =
            self.first("SELECT id, value FROM snapshots ORDER BY id DESC LIMIT 1", [])?;
        if let Some((id, value)) = last
            && value == serde_json::to_string(snapshot)?
        {
            return Ok(id);
        }
        let id = self.log_end()? + 1;
        self.insert_snapshot(id, snapshot)?;
        Ok(id)
    }

    pub fn insert_snapshot(&mut self, id: u64, snapshot: &Snapshot) -> Fallible<()> {
        self.execute("INSERT INTO snapshots VALUES (?, ?)", params![id, serde_json::to_string(snapshot)?])
    }

    pub(super) fn take_cards(&mut self, entry: u64, cards: &[(String, String)]) -> Fallible<()> {
        for (deck, card) in cards {
            if self.get::<Deck>(deck)?.is_none() {
                self.put(deck, &Deck::default())?;
            }
            self.execute("INSERT INTO cards VALUES (?, ?, ?)", params![entry, deck, card])?;
        }
        Ok(())
    }

    /// Puts back every card of a deck.
    pub fn shuffle(&mut self, deck: &str) -> Fallible<()> {
        self.put(deck, &Deck { shuffled_after: self.log_end()? })
    }

    /// Sets one value of a generator's state.
    pub fn set_state(&mut self, generator: &str, name: &str, value: String) -> Fallible<()> {
        let mut state: State = self.get(generator)?.unwrap_or_default();
        state.insert(name.to_owned(), value);
        self.put(generator, &state)
    }

    pub(super) fn forget_state(&mut self, generator: &str) -> Fallible<()> {
        if self.get::<State>(generator)?.is_none() {
            let known = self.all::<State>()?;
            let hint = crate::text::choices(generator, known.iter().map(|(name, _)| name.as_str()));
            let message = format!("the journal holds no state for \"{generator}\"");
            return Err(Diagnostic::error(Code::UnknownState, message).with_hint(hint).into());
        }
        self.delete::<State>(generator)
    }
}
