//! For the odds of a whole tree of links: notes which entries appear, and can stop one level down.
//!
//! Where the branches of a tree do not depend on each other, each is enumerated alone, as a [`Job`].

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use super::links::{Destination, Visit};
use super::rows::Series;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::tree::{Line, Tree};
use crate::program::code::{Bytecode, Op};
use crate::program::list::{Entry, Link};
use crate::program::{Id, Program};

#[derive(Default)]
pub(crate) struct DeepOdds<'c> {
    pub appeared: Vec<Appearance>,
    /// What was left for later, where that is allowed.
    pub deferred: Option<Vec<Job<'c>>>,
    /// Generators and Markov lists that have too many results to list, and are not drawn.
    pub opaque: HashSet<Id>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Appearance {
    /// A list and one of its entries.
    Entry(u32, u32),
    /// A name, and a text that is no entry's.
    Text(String, String),
}

/// A branch of a tree.
#[derive(Clone, Copy)]
pub(crate) enum Job<'c> {
    Link(&'c Link, Destination),
    Again(&'c Entry),
    /// A roll inside an entry's template.
    Inline(Destination),
}

impl Job<'_> {
    fn identity(&self) -> (u8, usize, Option<Destination>) {
        match *self {
            Self::Link(link, _) if link.is_plain() => (0, 0, self.destination()),
            Self::Link(link, _) => (1, std::ptr::from_ref(link).addr(), None),
            Self::Again(entry) => (2, std::ptr::from_ref(entry).addr(), None),
            Self::Inline(to) => (3, 0, Some(to)),
        }
    }

    fn destination(&self) -> Option<Destination> {
        if let Self::Link(_, to) | Self::Inline(to) = *self { Some(to) } else { None }
    }
}

impl PartialEq for Job<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Job<'_> {}

impl Hash for Job<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

/// Whether a template's rolls of tables are all made once each, whatever comes out: none is in a condition or a loop.
pub(crate) fn rolls_plainly(program: &Program, code: &Bytecode) -> bool {
    let mut jumps = false;
    let mut rolls = false;
    for op in &code.ops {
        match op {
            Op::Jump(_) | Op::JumpUnless(_) | Op::JumpKeeping(..) | Op::Loop(..) => jumps = true,
            Op::Follow(Some(_), _) => rolls = true,
            Op::Follow(None, _) => return false,
            Op::Generate { site, .. } => {
                match (program.calls[*site].callee, program.calls[*site].has_count) {
                    (Some(Id::Generator(_)), _) => {}
                    (Some(Id::List(_)), false) => rolls = true,
                    _ => return false,
                }
            }
            _ => {}
        }
    }
    !(jumps && rolls)
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Leaves a branch for later, if that is what is wanted.
    pub(crate) fn defers(&mut self, job: Job<'c>) -> bool {
        self.deep_odds
            .as_mut()
            .and_then(|deep_odds| deep_odds.deferred.as_mut())
            .map(|deferred| deferred.push(job))
            .is_some()
    }

    pub(crate) fn note_appearance(&mut self, tree: &Tree<'_>, line: &Line<'_>) {
        if let Some(deep_odds) = &mut self.deep_odds {
            let other = || Appearance::Text(tree.name.to_string(), line.text.clone());
            deep_odds
                .appeared
                .push(line.entry.map_or_else(other, |entry| Appearance::Entry(entry.list, entry.index)));
        }
    }

    /// Whether an entry's text is not needed. Its inline rolls are then left for later.
    pub(crate) fn skips_text_of(&mut self, entry: &'c Entry) -> bool {
        let Some(deep_odds) = &self.deep_odds else { return false };
        let Some((code, _)) = &entry.details().code else { return true };
        let program = self.program;
        let is_refused =
            |op: &Op| matches!(op, Op::Follow(Some(target), _) if self.inline_destination(target).is_err());
        if code.ops.iter().any(is_refused) {
            return false;
        }
        let inline = |op: &Op| match op {
            Op::Follow(Some(target), _) => self.inline_destination(target).ok()?,
            Op::Generate { site, .. } => program.calls[*site]
                .callee
                .filter(|id| matches!(id, Id::List(_)))
                .map(Destination::Definition),
            _ => None,
        };
        let rolls: Vec<Destination> = code.ops.iter().filter_map(inline).collect();
        if deep_odds.deferred.is_none() {
            return rolls.is_empty()
                && rolls_plainly(program, code)
                && !program.effects_of(code).depend_on_order();
        }
        rolls.into_iter().all(|to| self.defers(Job::Inline(to)))
    }

    /// Does work whose rolls are part of a text, and not of the tree.
    #[inline]
    pub(crate) fn outside_deep_odds<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let deep_odds = self.deep_odds.take();
        let done = work(self);
        self.deep_odds = deep_odds;
        done
    }

    /// The second result of a table that is rolled twice, alone.
    pub(crate) fn second_result(&mut self, index: usize, visit: Visit<'_, 'c>) -> Evaluated<()> {
        let Some(hit) = self.roll(index, visit.push, &mut Series::default())? else { return Ok(()) };
        let mut tree = Tree::of(&self.program.lists[index].header);
        self.add_lines(&mut tree, &hit, visit.given)?;
        self.again(&hit, visit, &mut tree.links)
    }
}
