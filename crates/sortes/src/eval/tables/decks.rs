//! The cards that are out of their decks.

use std::collections::HashMap;

use crate::program::Program;
use crate::program::rows::{Rows, Taken};

#[derive(Default)]
pub(crate) struct Decks {
    /// For each deck, all its cards that are out.
    pub out: HashMap<usize, Taken>,
    /// The deck and the entry of each card that came out in this draw.
    pub new_cards: Vec<(usize, usize)>,
}

impl Decks {
    /// Takes a card out, and gives the steps that this cost.
    pub fn draw(&mut self, deck: usize, rows: &Rows, entry: usize) -> u64 {
        self.new_cards.push((deck, entry));
        self.out.entry(deck).or_default().insert(rows, entry)
    }

    /// Puts back all the new cards but the first so many.
    pub fn put_back_after(&mut self, count: usize, program: &Program) {
        for (deck, entry) in self.new_cards.drain(count..) {
            if let (Some(drawn), Some(table)) = (self.out.get_mut(&deck), &program.lists[deck].table) {
                drawn.remove(&table.rows, entry);
            }
        }
    }
}
