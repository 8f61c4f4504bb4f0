//! A draw with no repeats: each list and table deals like a deck, and starts again when it runs out.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::Program;
use crate::program::list::{Entry, List, Pool};
use crate::program::rows::Taken;
use crate::program::weights::Excluded;

/// What a draw has dealt so far. Real decks are not in it: they keep their own cards.
#[derive(Default)]
pub(crate) struct Dealer {
    piles: HashMap<usize, Pile>,
    /// What the present result did, so that an attempt that is discarded can be undone.
    moves: Vec<Move>,
    /// The lists that ran out and started again.
    restarted: IndexSet<usize>,
}

/// The entries of one list that are out, in the forms that a roll and a pick need.
#[derive(Default)]
struct Pile {
    entries: IndexSet<usize>,
    rows: Taken,
    positions: Excluded,
}

enum Move {
    Dealt { list: usize, entry: usize },
    PutBack { list: usize, entry: usize },
    Restarted,
}

impl Pile {
    fn insert(&mut self, list: &List, entry: usize) -> bool {
        if let Ok(rows) = list.rows() {
            self.rows.insert(rows, entry);
        }
        if let Some(position) = list.all.position_of(entry) {
            self.positions.insert(&list.all.weights, position);
        }
        self.entries.insert(entry)
    }

    fn remove(&mut self, list: &List, entry: usize) {
        if let Ok(rows) = list.rows() {
            self.rows.remove(rows, entry);
        }
        if let Some(position) = list.all.position_of(entry) {
            self.positions.remove(&list.all.weights, position);
        }
        self.entries.swap_remove(&entry);
    }
}

impl Dealer {
    pub fn deal(&mut self, list: &List, entry: &Entry) {
        let (index, entry) = (entry.list as usize, entry.index as usize);
        if self.piles.entry(index).or_default().insert(list, entry) {
            self.moves.push(Move::Dealt { list: index, entry });
        }
    }

    /// Puts back the entries that a roll could have given. Those that its filter leaves out stay out.
    pub fn restart(&mut self, index: usize, list: &List, is_wanted: impl Fn(usize) -> bool) {
        let pile = self.piles.entry(index).or_default();
        let wanted: Vec<usize> = pile.entries.iter().copied().filter(|&entry| is_wanted(entry)).collect();
        for entry in wanted {
            pile.remove(list, entry);
            self.moves.push(Move::PutBack { list: index, entry });
        }
        if self.restarted.insert(index) {
            self.moves.push(Move::Restarted);
        }
    }

    /// Lends the rows that are out, which spares a long table a copy for each roll.
    pub fn lend_rows(&mut self, index: usize) -> Taken {
        std::mem::take(&mut self.piles.entry(index).or_default().rows)
    }

    pub fn return_rows(&mut self, index: usize, rows: Taken) {
        self.piles.entry(index).or_default().rows = rows;
    }

    pub fn dealt(&self, index: usize) -> impl Iterator<Item = usize> {
        self.piles.get(&index).into_iter().flat_map(|pile| &pile.entries).copied()
    }

    /// Makes the moves so far final.
    pub fn settle(&mut self) {
        self.moves.clear();
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Undoes all moves but so many.
    pub fn undo_to(&mut self, count: usize, program: &Program) {
        for done in self.moves.drain(count..).rev() {
            match done {
                Move::Dealt { list, entry } => {
                    self.piles.entry(list).or_default().remove(&program.lists[list], entry)
                }
                Move::PutBack { list, entry } => {
                    self.piles.entry(list).or_default().insert(&program.lists[list], entry);
                }
                Move::Restarted => {
                    self.restarted.pop();
                }
            }
        }
    }

    /// Tells which tables started again, if any did.
    pub fn warning(&self, program: &Program) -> Option<Diagnostic> {
        let quoted = |&index: &usize| format!("\"{}\"", program.lists[index].header.name);
        let names = self.restarted.iter().map(quoted).collect::<Vec<_>>().join(", ");
        (!names.is_empty()).then(|| {
            Diagnostic::warning(
                Code::StartedAgain,
                format!("{names} ran out and started again, so entries repeat"),
            )
            .naming("tables", &names)
            .with_hint("ask for fewer results, or add entries")
        })
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// The position in a pool of an entry that is not out, which it deals.
    #[cold]
    pub(super) fn deal_from_pool(
        &mut self,
        list: &'c List,
        pool: &Pool,
        excluded: Option<&Excluded>,
    ) -> Evaluated<usize> {
        let excluded = excluded.unwrap_or(Excluded::NONE);
        let (Some(dealer), Some(first)) = (&mut self.dealer, list.entries.first()) else {
            return self.chance.pick(&pool.weights, excluded);
        };
        let index = first.list as usize;
        let pile = dealer.piles.entry(index).or_default();
        let is_whole = std::ptr::eq(pool, &list.all) && excluded.left(&pool.weights) == pool.weights.total();
        let narrowed = (!is_whole).then(|| {
            let mut narrowed = excluded.clone();
            for position in pile.entries.iter().filter_map(|&entry| pool.position_of(entry)) {
                narrowed.insert(&pool.weights, position);
            }
            narrowed
        });
        let steps = if is_whole { 0 } else { pile.entries.len() as u64 / 16 };
        let out = narrowed.as_ref().unwrap_or(&pile.positions);
        let position = if out.left(&pool.weights) > 0 {
            self.chance.pick(&pool.weights, out)?
        } else {
            dealer.restart(index, list, |entry| {
                pool.position_of(entry).is_some_and(|at| !excluded.contains(at))
            });
            self.chance.pick(&pool.weights, excluded)?
        };
        dealer.deal(list, pool.entry(list, position));
        self.spend(steps).map(|()| position)
    }
}
