//! The link rules: what else is rolled when a table is.

use super::deep_odds::Job;
use super::rows::{Hit, Push, Series};
use crate::definition::TableKind;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::vm::access;
use crate::outcome::tree::{Line, Tree};
use crate::outcome::{Step, StepKind};
use crate::program::list::{Entry, Link, Table};
use crate::program::names::{LinkEnd, LinkTarget};
use crate::program::weights::Excluded;
use crate::program::{Id, LEVELS};
use crate::value::Value;

const TOO_DEEP: &str = "Max Depth Exceeded";
const FOCUS_REACHED: &str = "an event focus table that a link reaches does not follow its own links";

/// What a link leads to, or why it is skipped.
pub(crate) type Followed = Result<Destination, &'static str>;

/// How a table comes to be rolled.
#[derive(Clone, Copy)]
pub(crate) struct Visit<'a, 'c> {
    /// 0 for the table that the user rolled.
    pub level: u32,
    pub push: Push<'a>,
    pub twice: bool,
    /// How many results to give, each with its entry links.
    pub draws: Option<&'a sortes_dice::Dice>,
    pub is_event: bool,
    /// A map of values for the parameters of all that the tree rolls.
    pub given: &'a Value<'c>,
}

/// What a link leads to in this draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Destination {
    Definition(Id),
    AdventureList(usize),
}

impl<'a, 'c> Visit<'a, 'c> {
    pub fn plain(given: &'a Value<'c>) -> Self {
        Self { level: 0, push: Push::default(), twice: false, draws: None, is_event: false, given }
    }

    /// The visit that a link makes from this one.
    pub fn through(self, link: &'a Link) -> Self {
        let push = Push { dice: link.dice.as_ref(), modifier: link.modifier };
        Self { level: self.level + 1, push, ..Self::plain(self.given) }
    }

    /// An event focus table that a link reaches is rolled, and no more.
    fn follows_links(&self, table: &Table) -> bool {
        self.level == 0 || table.kind != TableKind::EventFocus
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Rolls a table and follows its links. `None` when nothing is left for the series.
    pub(crate) fn roll_table(
        &mut self,
        index: usize,
        visit: Visit<'_, 'c>,
        series: &mut Series,
    ) -> Evaluated<Option<Box<Tree<'c>>>> {
        let list = &self.program.lists[index];
        let Some(table) = list.table.as_deref() else { return Ok(None) };
        let hits = self.hits(index, visit, series)?;
        if hits.is_empty() {
            return Ok(None);
        }
        let with_links = if visit.draws.is_some() { &hits[..] } else { &hits[..1] };
        let mut tree = Tree::of(&list.header);
        self.trace_open();
        for hit in &hits {
            self.add_lines(&mut tree, hit, visit.given)?;
        }
        self.deeper(&list.header.name, None, |machine| {
            for hit in &hits {
                machine.again(hit, visit, &mut tree.links)?;
            }
            for hit in with_links {
                machine.entry_links(hit, table, visit, &mut tree.links)?;
            }
            machine.table_links(table, visit, &mut tree.links)
        })?;
        self.trace_table(&tree);
        Ok(Some(tree))
    }

    fn hits(&mut self, index: usize, visit: Visit<'_, 'c>, series: &mut Series) -> Evaluated<Vec<Hit<'c>>> {
        let mut hits = Vec::new();
        let count = match visit.draws {
            Some(draws) => self.total(draws)?.max(1),
            None => 1 + i64::from(visit.twice),
        };
        for _ in 0..count {
            self.count_roll()?;
            hits.extend(self.roll(index, visit.push, series)?);
        }
        Ok(hits)
    }

    pub(crate) fn count_roll(&mut self) -> Evaluated<()> {
        self.budget.count_linked_roll()?;
        self.spend(8)
    }

    pub(crate) fn add_line(&mut self, tree: &mut Tree<'c>, line: Line<'c>) -> Evaluated<()> {
        let shown = line.entry.map(Entry::details).map_or(0, |details| {
            let fields =
                details.fields.iter().map(|(name, field)| name.len() as u64 + access::field(field).bytes());
            details.description.as_ref().map_or(0, String::len) as u64 + fields.sum::<u64>()
        });
        let bytes = 32 + (tree.title().len() + line.text.len()) as u64 + shown;
        self.note_appearance(tree, &line);
        tree.lines.push(line);
        self.spend_on(bytes)?;
        self.budget.count_tree_bytes(bytes)
    }

    pub(crate) fn add_lines(
        &mut self,
        tree: &mut Tree<'c>,
        hit: &Hit<'c>,
        given: &Value<'c>,
    ) -> Evaluated<()> {
        for entry in &hit.entries {
            let secret = self.begin_secret_if(entry.details().is_secret, 0);
            self.trace_open();
            let text = if self.skips_text_of(entry) {
                String::new()
            } else {
                self.entry_text(entry, given)?.text().into_owned()
            };
            self.trace_entry(&self.program.lists[entry.list as usize], hit, entry, &text);
            self.end_secret(secret, &mut []);
            self.add_line(
                tree,
                Line {
                    roll: Some(hit.total),
                    text,
                    entry: Some(entry),
                    is_table_row: true,
                    ..Line::default()
                },
            )?;
        }
        Ok(())
    }

    fn trace_table(&mut self, tree: &Tree<'_>) {
        if let Some(trace) = &mut self.trace {
            trace.close(Step::new(StepKind::Table, &tree.name, ""));
        }
    }

    pub(crate) fn again(
        &mut self,
        hit: &Hit<'c>,
        visit: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        for entry in hit.entries.iter().filter(|entry| entry.details().again > 0) {
            if !self.defers(Job::Again(entry)) {
                let secret = self.begin_secret_if(entry.details().is_secret, into.len());
                self.roll_again(entry, entry.details().again, visit, into)?;
                self.end_secret(secret, into);
            }
        }
        Ok(())
    }

    /// The rolls of `again`. All are made before any is followed, so that they depend only on each other.
    pub(crate) fn roll_again(
        &mut self,
        entry: &'c Entry,
        times: u32,
        visit: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        let list = &self.program.lists[entry.list as usize];
        let Some(table) = list.table.as_deref() else { return Ok(()) };
        for hit in self.hits_again(entry, times, visit.push)? {
            let mut tree = Tree::of(&list.header);
            self.add_lines(&mut tree, &hit, visit.given)?;
            self.entry_links(&hit, table, visit, &mut tree.links)?;
            into.push(*tree);
        }
        Ok(())
    }

    fn hits_again(&mut self, entry: &'c Entry, times: u32, push: Push<'_>) -> Evaluated<Vec<Hit<'c>>> {
        let index = entry.list as usize;
        let mut series = self.series_of_again(entry)?;
        let mut hits = Vec::new();
        for _ in 0..times {
            self.count_roll()?;
            // A modifier may push every total onto the entry that says `again`.
            let hit = match self.roll(index, push, &mut series)? {
                None => self.roll(index, Push::default(), &mut series)?,
                hit => hit,
            };
            let Some(hit) = hit else { break };
            hits.push(hit);
        }
        Ok(hits)
    }

    fn entry_links(
        &mut self,
        hit: &Hit<'c>,
        table: &Table,
        visit: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        for link in hit.entries.iter().flat_map(|entry| &entry.details().links) {
            self.spend(1)?;
            let followed =
                if visit.follows_links(table) { self.destination(&link.target)? } else { Err(FOCUS_REACHED) };
            let secret = self.begin_secret_if(link.is_secret, into.len());
            match followed {
                Ok(destination) => self.follow(link, destination, visit, into)?,
                Err(reason) => self.trace_skipped(&link.target.written, reason),
            }
            self.end_secret(secret, into);
        }
        Ok(())
    }

    fn table_links(
        &mut self,
        table: &'c Table,
        visit: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        for link in &table.links {
            self.spend(1)?;
            let secret = self.begin_secret_if(link.is_secret, into.len());
            match self.table_link_destination(link, table, visit)? {
                Ok(destination) => self.follow(link, destination, visit, into)?,
                Err(reason) => self.trace_skipped(&link.target.written, reason),
            }
            self.end_secret(secret, into);
        }
        Ok(())
    }

    fn table_link_destination(
        &self,
        link: &Link,
        table: &Table,
        visit: Visit<'_, 'c>,
    ) -> Evaluated<Followed> {
        if !visit.follows_links(table) {
            return Ok(Err(FOCUS_REACHED));
        }
        if table.uses_weights && !visit.is_event && table.kind != TableKind::EventFocus {
            return Ok(Err("a table that uses weights skips its table links"));
        }
        let is_focus = |list: usize| {
            self.program.lists[list].table.as_ref().is_some_and(|t| t.kind == TableKind::EventFocus)
        };
        Ok(match self.destination(&link.target)? {
            Ok(Destination::AdventureList(_)) => Err("a table link does not roll an adventure list"),
            Ok(Destination::Definition(Id::List(list))) if is_focus(list) => {
                Err("a table link does not roll an event focus table")
            }
            followed => followed,
        })
    }

    /// An error if the link's name is ambiguous, or its target is in a file that was left out.
    pub(crate) fn destination(&self, target: &LinkTarget) -> Evaluated<Followed> {
        let named = |name: &str| self.adventure_lists.iter().position(|list| list.is_named(name));
        let list = target.adventure_list.as_deref().and_then(named);
        let list_name = list.map(|index| self.adventure_lists[index].name());
        Ok(match self.program.names.link_end(target, list_name)? {
            LinkEnd::Definition(id) => Ok(Destination::Definition(id)),
            LinkEnd::AdventureList => {
                list.map(Destination::AdventureList).ok_or("no open journal has this adventure list")
            }
            LinkEnd::Nothing => Err("nothing has this name"),
        })
    }

    fn follow(
        &mut self,
        link: &'c Link,
        to: Destination,
        from: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        if self.defers(Job::Link(link, to)) {
            return Ok(());
        }
        let times = self.times(link)?;
        self.follow_times(link, to, times, from, into)
    }

    pub(crate) fn follow_times(
        &mut self,
        link: &'c Link,
        to: Destination,
        times: i64,
        from: Visit<'_, 'c>,
        into: &mut Vec<Tree<'c>>,
    ) -> Evaluated<()> {
        if times > 0 && from.level >= LEVELS {
            return self.too_deep(to, into);
        }
        let visit = from.through(link);
        let mut repeats = self.repeats(to, link.distinct && times > 1)?;
        for _ in 0..times {
            match self.roll_destination(to, visit, &mut repeats)? {
                Some(tree) => into.push(*tree),
                None if link.distinct && times > 1 => break,
                None => return Err(self.nothing_left(to)),
            }
        }
        Ok(())
    }

    /// How many times a link is rolled: none when its chance fails.
    pub(crate) fn times(&mut self, link: &Link) -> Evaluated<i64> {
        if let Some(weights) = &link.chance
            && self.chance.pick(weights, Excluded::NONE)? != 0
        {
            self.trace_skipped(&link.target.written, "its chance did not come up");
            return Ok(0);
        }
        link.times.as_ref().map_or(Ok(1), |dice| self.total(dice))
    }

    pub(crate) fn tree_of(&self, destination: Destination) -> Box<Tree<'c>> {
        match destination {
            Destination::Definition(id) => Tree::of(self.program.header(id)),
            Destination::AdventureList(list) => Tree::of_list(&self.adventure_lists[list]),
        }
    }

    fn too_deep(&mut self, destination: Destination, into: &mut Vec<Tree<'c>>) -> Evaluated<()> {
        let mut tree = self.tree_of(destination);
        self.trace_skipped(&tree.name, TOO_DEEP);
        self.add_line(&mut tree, Line::of(TOO_DEEP))?;
        into.push(*tree);
        Ok(())
    }
}
