//! In a draw with no repeats, the entries that are out: a reroll deals from the rest, and gives back what it replaces.

use std::collections::{BTreeMap, HashMap};

use sortes_dice::Seed;

use super::Draft;
use super::part::{get, mentions, said};
use super::worker::Wish;
use crate::definition::Piece;
use crate::eval::Machine;
use crate::eval::chance::Seeded;
use crate::program::Program;
use crate::program::list::{Entry, List};

type Dealt = BTreeMap<String, Vec<u32>>;

/// An entry is known by its text, so that others may be added to its table.
fn key_of(entry: &Entry) -> u32 {
    Seed::new(&entry.text).stream(0).peek() as u32
}

fn keys_of<'c>(program: &Program, entries: impl Iterator<Item = &'c Entry>) -> Dealt {
    let mut dealt = Dealt::new();
    for entry in entries {
        dealt.entry(program.lists[entry.list as usize].header.name.clone()).or_default().push(key_of(entry));
    }
    dealt
}

fn entries_out<'c>(machine: &Machine<'c, Seeded>) -> Vec<&'c Entry> {
    let Some(dealer) = &machine.dealer else { return Vec::new() };
    let of_list = |(index, list): (usize, &'c List)| dealer.dealt(index).map(|at| &list.entries[at]);
    machine.program.lists.iter().enumerate().flat_map(of_list).collect()
}

pub(super) fn of(machine: &Machine<'_, Seeded>) -> Dealt {
    keys_of(machine.program, entries_out(machine).into_iter())
}

fn entries_with<'c>(list: &'c List, keys: &[u32]) -> Vec<&'c Entry> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
    let take = |entry: &&Entry| {
        counts.get_mut(&key_of(entry)).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    list.entries.iter().filter(take).collect()
}

/// Whether some texts show an entry. One with dice or links in it is known by its longest run of plain words.
fn is_shown(entry: &Entry, texts: &[String]) -> bool {
    if entry.details().code.is_none() {
        return mentions(texts, &entry.text);
    }
    let plain = Piece::split(&entry.text).into_iter().filter_map(|piece| match piece {
        Piece::Text(text) => Some(text),
        _ => None,
    });
    plain.max_by_key(String::len).is_some_and(|text| mentions(texts, &text))
}

/// The entries that the parts of a reroll show.
pub(super) struct Replaced<'c>(Vec<&'c Entry>);

impl<'c> Replaced<'c> {
    /// Tells the machine what is out. That includes what is being replaced, unless its table has too little else.
    pub fn new(machine: &mut Machine<'c, Seeded>, draft: &Draft, wishes: &[Wish<'_>]) -> Self {
        let parts = wishes.iter().filter_map(|wish| get(&draft.rows[wish.row].rolled, wish.keys));
        let replaced_texts: Vec<String> = parts.flat_map(|part| said(&part)).collect();
        let mut kept_texts = texts_of(draft);
        for text in &replaced_texts {
            kept_texts.iter().position(|other| other == text).map(|at| kept_texts.swap_remove(at));
        }
        let mut all_replaced = Vec::new();
        for list in &machine.program.lists {
            let Some(keys) = draft.making.dealt.get(&list.header.name) else { continue };
            let out = entries_with(list, keys);
            let spare = list.all.members.len().saturating_sub(out.len());
            let is_replaced =
                |entry: &&Entry| is_shown(entry, &replaced_texts) && !is_shown(entry, &kept_texts);
            let (replaced, kept): (Vec<&Entry>, Vec<&Entry>) = out.into_iter().partition(is_replaced);
            let held_back = if spare >= replaced.len() { &replaced[..] } else { &[] };
            let dealer = machine.dealer.get_or_insert_default();
            kept.iter().chain(held_back).for_each(|entry| dealer.deal(list, entry));
            all_replaced.extend(replaced);
        }
        Self(all_replaced)
    }

    /// What is out after the reroll.
    pub fn settle(self, machine: &Machine<'c, Seeded>, draft: &Draft) -> Dealt {
        let texts = texts_of(draft);
        let mut out = entries_out(machine);
        out.retain(|entry| !self.0.iter().any(|replaced| std::ptr::eq(*replaced, *entry)));
        let still_shown = self.0.into_iter().filter(|entry| is_shown(entry, &texts));
        keys_of(machine.program, out.into_iter().chain(still_shown))
    }
}

fn texts_of(draft: &Draft) -> Vec<String> {
    draft.rows.iter().flat_map(|row| said(&row.rolled)).collect()
}
