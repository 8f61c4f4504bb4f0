//! The linked rolls of a table's result.

use super::part::Key;
use super::piece::{Form, Piece};
use super::worker::{Wish, Worker, are_written, by_first_step, headline};
use crate::diagnostic::Evaluated;
use crate::eval::secrets::Audience;
use crate::eval::tables::links::{Destination, Visit};
use crate::outcome::{Rolled, RolledTable};
use crate::program::list::{Entry, Link, List};
use crate::program::rows::RowRoll;
use crate::program::weights::Excluded;

/// What led to a linked roll.
#[derive(Clone, Copy)]
enum Cause<'c> {
    Again(&'c Entry),
    Link(&'c Link, Destination),
}

impl<'c> Worker<'c> {
    /// Grants wishes for a table's result, or for anything else that `draw` gives anew.
    pub fn table(
        &mut self,
        visit: Visit<'_, 'c>,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
        rivals: &[Vec<String>],
        draw: &dyn Fn(&mut Self) -> Evaluated<Form>,
    ) -> Evaluated<()> {
        let is_further = |wish: &Wish<'_>| matches!(wish.keys.first(), Some(Key::Link(_) | Key::Value));
        let (further, own): (Vec<Wish<'_>>, Vec<Wish<'_>>) = wishes.iter().copied().partition(is_further);
        for (key, wishes) in by_first_step(&further) {
            let lost = || wishes[0].lost();
            let table = piece.whole.rolled.as_table().ok_or_else(lost)?;
            let mut inner = piece.part(key).ok_or_else(lost)?;
            if let [Key::Link(position)] = key {
                self.link(visit, table, *position, &mut inner, &wishes)?;
            } else {
                let generators = &self.scratch.program.generators;
                let generator =
                    generators.iter().find(|one| one.header.name == table.table).ok_or_else(lost)?;
                let bench =
                    self.some_bench(generator, &[], |name| Some((visit.given.get(name)?.clone(), None)))?;
                self.inside_generator(bench, &mut inner, &wishes)?;
            }
            piece.put(key, inner);
            piece.forms().for_each(|form| form.text = form.rolled.to_string());
        }
        if own.is_empty() { Ok(()) } else { self.in_one_go(piece, &own, rivals, draw) }
    }

    fn link(
        &mut self,
        visit: Visit<'_, 'c>,
        parent: &RolledTable,
        position: usize,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        let Some(cause) = self.cause(parent, position) else {
            if !are_written(wishes) {
                return Err(wishes[0].lost());
            }
            piece.write_plainly(wishes);
            return Ok(());
        };
        let (visit, is_distinct) = match cause {
            Cause::Again(entry) => (visit, entry.details().distinct),
            Cause::Link(link, _) => (visit.through(link), link.distinct),
        };
        let is_rival = |&(at, other): &(usize, &RolledTable)| {
            is_distinct && at != position && other.table == parent.links[position].table
        };
        let rivals = parent.links.iter().enumerate().filter(is_rival);
        let rivals: Vec<_> = rivals.map(|(_, other)| headline(&Rolled::Table(other.clone()))).collect();
        self.table(visit, piece, wishes, &rivals, &|worker| worker.roll_link(cause, visit))
    }

    fn roll_link(&mut self, cause: Cause<'c>, visit: Visit<'_, 'c>) -> Evaluated<Form> {
        let machine = &mut self.batch.machine;
        machine.start_result();
        let tree = match cause {
            Cause::Again(entry) => {
                let mut trees = Vec::new();
                machine.roll_again(entry, 1, visit, &mut trees)?;
                trees.pop().ok_or_else(|| machine.program.lists[entry.list as usize].none_left())?
            }
            Cause::Link(_, to) => {
                let mut repeats = machine.repeats(to, false)?;
                *machine.roll_destination(to, visit, &mut repeats)?.ok_or_else(|| machine.nothing_left(to))?
            }
        };
        let tree = if machine.secrets.is_some() { machine.tree_for(Audience::Players, &tree)? } else { tree };
        Ok(Rolled::Table(tree.to_rolled()).into())
    }

    /// A result does not record its links, so they are looked for in the entries that came out, then in the table,
    /// and last in its other entries, in case it has changed.
    fn cause(&self, parent: &RolledTable, position: usize) -> Option<Cause<'c>> {
        let machine = &self.batch.machine;
        let list = machine.program.lists.iter().find(|list| list.header.name == parent.table)?;
        let name = &parent.links[position].table;
        let entries = entries_behind(list, parent);
        if let Some(entry) = entries.iter().find(|entry| entry.details().again > 0 && *name == parent.table) {
            return Some(Cause::Again(entry));
        }
        let leads_there = |link: &'c Link| {
            let to = machine.destination(&link.target).ok()?.ok()?;
            (machine.tree_of(to).name == name.as_str()).then_some(Cause::Link(link, to))
        };
        let own = entries.iter().flat_map(|entry| &entry.details().links).chain(&list.table.as_ref()?.links);
        // Several links may lead to one table, each with dice of its own.
        let earlier = parent.links[..position].iter().filter(|other| other.table == *name).count();
        let found = own.filter_map(leads_there).take(earlier + 1).last();
        found.or_else(|| list.entries.iter().flat_map(|entry| &entry.details().links).find_map(leads_there))
    }
}

/// The entries that gave a result: those with its text, or else those of its roll.
fn entries_behind<'c>(list: &'c List, result: &RolledTable) -> Vec<&'c Entry> {
    let mut positions = Vec::new();
    for rolled in &result.entries {
        let of_roll = list.rows().ok().zip(rolled.roll).and_then(|(rows, total)| {
            let row = RowRoll { rows, dice: None, modifier: 0, excluded: Excluded::NONE }.row_of(total)?;
            Some(rows.entries(row).collect::<Vec<usize>>())
        });
        match list.with_text(&rolled.text) {
            [only] => positions.push(*only),
            several => positions.extend(of_roll.as_deref().unwrap_or(several)),
        }
    }
    positions.into_iter().map(|position| &list.entries[position]).collect()
}
