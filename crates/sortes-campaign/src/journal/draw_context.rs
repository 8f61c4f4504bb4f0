//! What a draw reads from a journal, and how that is kept so that the draw can be replayed.

use std::collections::BTreeMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic};

use super::store::{parse, signed};
use super::{Action, Count, Counter, Deck, Fallible, List, Settings, State, Store, TONE};

/// The adventure lists, the counters and the decks at one moment. A deck is known by its last shuffle, which drawing a card does not
/// change: so snapshots pile up with edits and shuffles, and not with rolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Snapshot {
    pub lists: Vec<List>,
    pub paper_sections: bool,
    pub decks: BTreeMap<String, Deck>,
    /// The value of each counter, by its name in lower case.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, i64>,
    /// The language of the lists' titles and of "Choose". Draws of format 1 have none, and had them in English.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
}

/// All that a draw takes from a journal. With no journal it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DrawContext {
    pub snapshot: Snapshot,
    /// The cards that are out, deck by deck.
    pub cards: BTreeMap<String, Vec<String>>,
    /// The state of the generator that is drawn.
    pub state: State,
    /// Whether the draw leaves its secrets out.
    pub is_for_players: bool,
}

impl DrawContext {
    /// Counts these cards as out, even if their decks have been shuffled since.
    pub fn hold_out(&mut self, cards: &[(String, String)]) {
        for (deck, card) in cards {
            self.cards.entry(deck.clone()).or_default().push(card.clone());
        }
    }

    /// Whether a draw that was made in this context, and drew these cards, may be logged in a later one. It must not
    /// deal a card twice, or skip a step of its state. A list that has changed is no matter: the log keeps the draw
    /// with the lists that it saw.
    pub fn still_holds(&self, later: &Self, drawn: &[(String, String)]) -> bool {
        let is_same = |deck: &String| {
            self.cards.get(deck) == later.cards.get(deck)
                && self.snapshot.decks.get(deck) == later.snapshot.decks.get(deck)
        };
        self.state == later.state && drawn.iter().all(|(deck, _)| is_same(deck))
    }
}

impl Store<'_> {
    /// What a draw would read now, but for the state of its generators.
    pub fn draw_context(self) -> Fallible<DrawContext> {
        let bare = |list: List| List { entries: list.entries, ..List::named(list.name) };
        let snapshot = Snapshot {
            lists: self.lists()?.into_iter().map(bare).collect(),
            paper_sections: self.settings()?.paper_sections,
            decks: self.all()?.into_iter().collect(),
            counters: self.all()?.into_iter().map(|(key, Counter { value, .. })| (key, value)).collect(),
            language: String::new(),
        };
        self.with_cards(snapshot, u64::MAX, State::new())
    }

    /// The state that a generator would start from now.
    pub fn state_of(self, generator: &str) -> Fallible<State> {
        let mut state: State = self.get(generator)?.unwrap_or_default();
        if Settings::gives_tone_to(generator)
            && let Some(tone) = self.settings()?.tone
        {
            state.insert(TONE.to_owned(), tone);
        }
        Ok(state)
    }

    /// What a logged entry read, given its snapshot and its incoming state.
    pub fn draw_context_before(
        self,
        entry: u64,
        snapshot: Option<u64>,
        state: State,
    ) -> Fallible<DrawContext> {
        let snapshot = snapshot.map(|id| self.snapshot(id)).transpose()?;
        self.with_cards(snapshot.unwrap_or_default(), entry, state)
    }

    pub fn with_cards(self, snapshot: Snapshot, before: u64, state: State) -> Fallible<DrawContext> {
        let sql = "SELECT card FROM cards WHERE deck = ? AND position > ? AND position < ? ORDER BY position, rowid";
        let mut cards = BTreeMap::new();
        for (name, deck) in &snapshot.decks {
            cards.insert(name.clone(), self.column(sql, params![name, deck.shuffled_after, signed(before)])?);
        }
        Ok(DrawContext { snapshot, cards, state, is_for_players: false })
    }

    pub fn snapshot(self, id: u64) -> Fallible<Snapshot> {
        let (value,): (String,) =
            self.first("SELECT value FROM snapshots WHERE id = ?", [id])?.unwrap_or_default();
        parse(&value)
    }
}

impl Action<'_> {
    /// The id of this snapshot for an entry: that of the last one, if nothing has changed since.
    pub fn share_snapshot(&mut self, snapshot: &Snapshot) -> Fallible<u64> {
        let last: Option<(u64, String)> =
            self.first("SELECT id, value FROM snapshots ORDER BY id DESC LIMIT 1", [])?;
        let value = serde_json::to_string(snapshot)?;
        let id = match last {
            Some((id, known)) if known == value => return Ok(id),
            last => last.map_or(0, |(id, _)| id) + 1,
        };
        self.execute("INSERT INTO snapshots VALUES (?, ?)", params![id, value])?;
        Ok(id)
    }

    /// Puts back every card of a deck.
    pub fn shuffle(&mut self, deck: &str) -> Fallible<()> {
        self.put_deck(deck, Deck { shuffled_after: self.count(Count::LastEntry)? })
    }

    pub fn put_deck(&mut self, name: &str, deck: Deck) -> Fallible<()> {
        self.reserve_id(deck.shuffled_after)?;
        self.put(name, &deck)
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
