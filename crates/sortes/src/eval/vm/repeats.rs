//! The search for different results: tells new ones from repeats, and undoes what a repeat did.

use std::collections::HashSet;

use super::generate::CallResult;
use crate::diagnostic::Evaluated;
use crate::eval::chance::Chance;
use crate::eval::{Machine, Trace};
use crate::value::Value;

/// How many repeats in a row end a search for different results. The number is part of what a seed promises.
const ATTEMPTS: u32 = 1_000;

/// The results so far of one search.
#[derive(Default)]
pub(crate) struct Seen {
    results: HashSet<String>,
    repeats_in_a_row: u32,
}

impl Seen {
    /// Notes a result, and says whether it is new.
    pub fn insert(&mut self, result: String) -> bool {
        let is_new = self.results.insert(result);
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new
    }

    pub fn gives_up(&self) -> bool {
        self.repeats_in_a_row >= ATTEMPTS
    }
}

/// How far a draw had come before an attempt.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    steps: u64,
    footnotes: usize,
    cards: usize,
    dealer_moves: usize,
    traced: usize,
    is_short: bool,
    progress: Option<u64>,
}

impl<'c, C: Chance> Machine<'c, C> {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            steps: self.steps_used(),
            footnotes: self.footnotes.len(),
            cards: self.decks.new_cards.len(),
            dealer_moves: self.dealer.as_ref().map_or(0, |dealer| dealer.move_count()),
            traced: self.trace.as_ref().map_or(0, Trace::len),
            is_short: self.is_short,
            progress: self.chance.progress(),
        }
    }

    /// Undoes an attempt that gave a repeat: its cards go back in their decks, and it leaves nothing to report.
    pub(crate) fn roll_back(&mut self, before: Checkpoint, seen: &mut Seen) {
        // An attempt that left nothing to chance or to memory would go the same way every time.
        if before.progress.is_some() && before.progress == self.chance.progress() && self.memory.is_empty() {
            seen.repeats_in_a_row = ATTEMPTS;
        }
        self.footnotes.truncate(before.footnotes);
        self.is_short = before.is_short;
        if let Some(trace) = &mut self.trace {
            trace.truncate(before.traced);
        }
        if let Some(dealer) = &mut self.dealer {
            dealer.undo_to(before.dealer_moves, self.program);
        }
        self.decks.put_back_after(before.cards, self.program);
    }

    /// A result inside another, unless it is a repeat.
    pub(crate) fn keep_if_new(
        &mut self,
        made: CallResult<'c>,
        seen: &mut Seen,
        before: Checkpoint,
    ) -> Evaluated<Option<Value<'c>>> {
        let result = self.value_of(made)?;
        self.spend(4 + result.bytes() / 8)?;
        let whole = self.revealed(&result)?;
        let key = whole.as_str().map_or_else(|| whole.to_json().to_string(), str::to_owned);
        if seen.insert(key) {
            return Ok(Some(result));
        }
        self.roll_back(before, seen);
        // Steps also bound memory, and what a repeat gave to `remember` is not freed.
        if self.memory.is_empty() {
            self.budget.refund(self.steps_used() - before.steps);
        }
        Ok(None)
    }
}
