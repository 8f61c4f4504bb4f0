//! One roll of whatever a link leads to, from a table or from inside a template.

use super::links::{Destination, Visit};
use super::rows::Series;
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::vm::generate::{CallResult, LayoutUse, Slots};
use crate::eval::vm::repeats::Seen;
use crate::outcome::tree::{Columns, Line, Tree};
use crate::outcome::{Step, StepKind};
use crate::program::Id;
use crate::program::names::DocumentId;
use crate::program::names::LinkTarget;
use crate::value::Value;

/// In the odds of a tree, what stands for the results of a generator that has too many to list.
const ANY_RESULT: &str = "(any result)";

/// What came of a link's rolls so far, so that `distinct` can leave it out.
pub(crate) struct Repeats {
    is_distinct: bool,
    series: Series,
    seen: Seen,
    /// Of an adventure list.
    texts: Vec<String>,
}

impl<'c, C: Chance> Machine<'c, C> {
    pub(crate) fn nothing_left(&self, destination: Destination) -> Diagnostic {
        match destination {
            Destination::Definition(Id::List(list)) => self.program.lists[list].none_left(),
            _ => Diagnostic::error(
                Code::Exhausted,
                format!("\"{}\" has nothing left", self.tree_of(destination).name),
            ),
        }
    }

    pub(crate) fn repeats(&mut self, destination: Destination, is_distinct: bool) -> Evaluated<Box<Repeats>> {
        let series = match destination {
            Destination::Definition(Id::List(list)) => self.series(list, is_distinct)?,
            _ => Series::default(),
        };
        Ok(Box::new(Repeats { is_distinct, series, seen: Seen::default(), texts: Vec::new() }))
    }

    pub(crate) fn roll_destination(
        &mut self,
        to: Destination,
        visit: Visit<'_, 'c>,
        repeats: &mut Repeats,
    ) -> Evaluated<Option<Box<Tree<'c>>>> {
        match to {
            Destination::Definition(Id::List(list)) if self.program.lists[list].table.is_some() => {
                self.roll_table(list, visit, &mut repeats.series)
            }
            _ => self.roll_leaf(to, visit, repeats),
        }
    }

    /// Rolls something that has no links of its own.
    fn roll_leaf(
        &mut self,
        to: Destination,
        visit: Visit<'_, 'c>,
        repeats: &mut Repeats,
    ) -> Evaluated<Option<Box<Tree<'c>>>> {
        self.count_roll()?;
        let line = match to {
            Destination::AdventureList(list) => self.roll_adventure_list(list, repeats),
            Destination::Definition(Id::List(list)) if self.program.lists[list].is_plain() => {
                self.list_line(list, visit, repeats)
            }
            Destination::Definition(id) => self.made_line(id, visit, repeats),
        }?;
        let (mut tree, Some(line)) = (self.tree_of(to), line) else { return Ok(None) };
        self.add_line(&mut tree, line).map(|()| Some(tree))
    }

    fn list_line(
        &mut self,
        list: usize,
        visit: Visit<'_, 'c>,
        repeats: &mut Repeats,
    ) -> Evaluated<Option<Line<'c>>> {
        let Some((value, roll)) = self.roll_list(list, visit.push, &mut repeats.series)? else {
            return Ok(None);
        };
        Ok(Some(Line { roll, entry: value.entry(), ..Line::of(&self.finished(value)?.text()) }))
    }

    /// The result of a generator, or an invented word.
    fn made_line(
        &mut self,
        id: Id,
        visit: Visit<'_, 'c>,
        repeats: &mut Repeats,
    ) -> Evaluated<Option<Line<'c>>> {
        if self.deep_odds.as_ref().is_some_and(|deep_odds| deep_odds.opaque.contains(&id)) {
            return Ok(Some(Line::of(ANY_RESULT)));
        }
        while !repeats.seen.gives_up() {
            let start = self.out.len();
            let before = self.checkpoint();
            let made = match id {
                Id::Generator(index) => {
                    self.call_with(index, visit.given, Slots::Parameters, LayoutUse::Print)?
                }
                Id::List(list) => CallResult::Value(
                    self.roll_list(list, visit.push, &mut repeats.series)?.unwrap_or_default().0,
                ),
            };
            let value = if repeats.is_distinct {
                self.chance.repeat_until("a link with `distinct` to a generator")?;
                self.keep_if_new(made, &mut repeats.seen, before)?
            } else {
                Some(self.value_of(made)?)
            };
            let layout = self.out.split_off(start);
            if let Some(value) = value {
                return Ok(Some(Line::made(&value, layout)));
            }
        }
        Ok(None)
    }

    fn roll_adventure_list(&mut self, index: usize, repeats: &mut Repeats) -> Evaluated<Option<Line<'c>>> {
        self.spend((self.adventure_lists[index].len() * (1 + repeats.texts.len())) as u64 / 8)?;
        let list = &self.adventure_lists[index];
        let mut slots = list.slots();
        let is_empty = slots.is_empty();
        slots.retain(|(_, text)| !repeats.texts.iter().any(|came| came == text));
        let line = match slots.len() as u64 {
            0 if is_empty && repeats.texts.is_empty() => Line::of(list.choose()),
            0 => return Ok(None),
            count => {
                let (number, text) = slots[self.chance.below(count)? as usize];
                Line { roll: Some(number), ..Line::of(if text.is_empty() { list.choose() } else { text }) }
            }
        };
        if repeats.is_distinct {
            repeats.texts.push(if line.text == list.choose() { String::new() } else { line.text.clone() });
        }
        if let Some(trace) = &mut self.trace {
            trace.add(Step::new(StepKind::Pick, list.name(), &line.text).with_roll(line.roll));
        }
        Ok(Some(line))
    }

    /// A roll that a template asks for is a tree of its own.
    pub(crate) fn own_tree(&mut self, to: Destination, given: &Value<'c>) -> Evaluated<Box<Tree<'c>>> {
        let outer = std::mem::take(&mut self.budget.tree);
        let mut repeats = self.repeats(to, false)?;
        let tree = self.roll_destination(to, Visit::plain(given), &mut repeats)?;
        self.budget.tree = outer;
        tree.ok_or_else(|| self.nothing_left(to))
    }

    /// `generate` on a list or table: the whole roll as text, with every column of a table.
    pub(crate) fn roll_inline(&mut self, list: usize, given: &Value<'c>) -> Evaluated<CallResult<'c>> {
        let (tree, start) = (self.own_tree(Destination::Definition(Id::List(list)), given)?, self.out.len());
        if self.secrets.is_some() {
            self.print_tree_with_secrets(&tree)?;
        } else {
            tree.write_inline(Columns::All, &mut self.out);
        }
        self.check_output().map(|()| CallResult::Text(start))
    }

    /// The `follow` function.
    pub(crate) fn follow_inline(
        &mut self,
        target: Option<&LinkTarget>,
        document_id: DocumentId,
    ) -> Evaluated<()> {
        let otherwise = self.pop();
        let field = self.pop();
        let (written, destination) = self.computed_destination(target, document_id)?;
        let value = match destination {
            Some(destination) => {
                let tree = self.own_tree(destination, &Value::Null)?;
                self.guarded_inline(&tree, &field)?
            }
            None => {
                self.trace_skipped(&written, "nothing has this name");
                if otherwise.is_absent() { written.into() } else { otherwise }
            }
        };
        self.stack.push(value);
        Ok(())
    }

    fn computed_destination(
        &mut self,
        target: Option<&LinkTarget>,
        document_id: DocumentId,
    ) -> Evaluated<(String, Option<Destination>)> {
        let names = &self.program.names;
        let target =
            target.cloned().unwrap_or_else(|| names.link(&self.pop().text(), names.origin(document_id)));
        self.spend(8 + target.written.len() as u64)?;
        let destination = self.inline_destination(&target)?;
        Ok((target.written, destination))
    }

    /// A text needs something in its place, so `follow` takes a table where a link would skip an adventure list.
    pub(crate) fn inline_destination(&self, target: &LinkTarget) -> Evaluated<Option<Destination>> {
        match self.destination(target)? {
            Ok(destination) => Ok(Some(destination)),
            Err(_) => Ok(self.program.names.definition_of(target)?.map(Destination::Definition)),
        }
    }
}
