//! One roll of a list or a table: the dice, the entries that they give, and decks.

use sortes_dice::Dice;

use super::pick::Request;
use crate::diagnostic::{Evaluated, limit_errors};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::vm::generate::Slots;
use crate::outcome::{Step, StepKind};
use crate::program::list::{Entry, List};
use crate::program::rows::{RowRoll, Rows, Taken};
use crate::program::weights::Excluded;
use crate::value::{Value, Word};

/// Other dice and a modifier, from the user or from a link.
#[derive(Clone, Copy, Default)]
pub(crate) struct Push<'a> {
    pub dice: Option<&'a Dice>,
    pub modifier: i64,
}

/// What one roll gave: several entries where ranges overlap.
pub(crate) struct Hit<'c> {
    pub total: i64,
    pub entries: Vec<&'c Entry>,
    /// The dice and their faces, for a draw that explains.
    pub shown: Option<(String, Option<String>)>,
}

/// Rolls of one table that depend on each other.
#[derive(Default)]
pub(crate) struct Series {
    /// What may not come out besides drawn cards, when there is something; the drawn cards are then in it too.
    taken: Option<Taken>,
    is_distinct: bool,
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Starts a series. Unless its rolls must all differ, it has nothing to keep track of.
    pub(crate) fn series(&mut self, index: usize, is_distinct: bool) -> Evaluated<Series> {
        if !is_distinct {
            return Ok(Series::default());
        }
        let taken = self.decks.out.get(&index).cloned().unwrap_or_default();
        self.spend(taken.cost())?;
        Ok(Series { taken: Some(taken), is_distinct })
    }

    /// Starts the rolls of an entry's `again`, which leave out every entry that says `again`.
    pub(crate) fn series_of_again(&mut self, entry: &Entry) -> Evaluated<Series> {
        let list = &self.program.lists[entry.list as usize];
        let rows = list.rows()?;
        let taken = if let Some(mut taken) = self.decks.out.get(&(entry.list as usize)).cloned() {
            let repeaters = list.entries.iter().filter(|entry| entry.details().again > 0);
            let steps: u64 = repeaters.map(|entry| taken.insert(rows, entry.index as usize)).sum();
            self.spend(steps + list.entries.len() as u64 / 16)?;
            taken
        } else {
            list.repeaters(rows).clone()
        };
        self.spend(taken.cost())?;
        Ok(Series { taken: Some(taken), is_distinct: entry.details().distinct })
    }

    /// Rolls once. `None` when nothing is left that the dice can reach.
    pub(crate) fn roll(
        &mut self,
        index: usize,
        push: Push<'_>,
        series: &mut Series,
    ) -> Evaluated<Option<Hit<'c>>> {
        let Some(hit) = self.roll_rows(index, push, series)? else { return Ok(None) };
        for entry in &hit.entries {
            self.take(entry, series)?;
        }
        Ok(Some(hit))
    }

    /// In a draw with no repeats, a table gives what it has not given yet, and starts again when there is none.
    fn roll_rows(&mut self, index: usize, push: Push<'_>, series: &mut Series) -> Evaluated<Option<Hit<'c>>> {
        let list = &self.program.lists[index];
        let Some(dealer) = self.dealer.as_mut().filter(|_| list.cards().is_none()) else {
            return self.roll_open_rows(index, push, series);
        };
        let rows = list.rows()?;
        let (taken, steps) = match series.taken.clone() {
            None => (dealer.lend_rows(index), 0),
            Some(mut taken) => {
                let steps: u64 = dealer.dealt(index).map(|entry| taken.insert(rows, entry)).sum();
                (taken, steps / 16)
            }
        };
        let mut undealt = Series { taken: Some(taken), is_distinct: false };
        let hit = self.roll_open_rows(index, push, &mut undealt);
        if let (Some(dealer), None, Some(lent)) = (&mut self.dealer, &series.taken, undealt.taken) {
            dealer.return_rows(index, lent);
        }
        self.spend(steps)?;
        if let Some(hit) = hit? {
            return Ok(Some(hit));
        }
        let hit = self.roll_open_rows(index, push, series)?;
        if let (Some(dealer), Some(_)) = (&mut self.dealer, &hit) {
            dealer.restart(index, list, |entry| {
                series.taken.as_ref().is_none_or(|taken| !taken.contains(entry))
            });
        }
        Ok(hit)
    }

    fn roll_open_rows(
        &mut self,
        index: usize,
        push: Push<'_>,
        series: &mut Series,
    ) -> Evaluated<Option<Hit<'c>>> {
        let list = &self.program.lists[index];
        list.check_drawable()?;
        let rows = list.rows()?;
        loop {
            let taken = series.taken.as_ref().or_else(|| self.decks.out.get(&index));
            let excluded = taken.map_or(Excluded::NONE, |taken| &taken.rows);
            let roll = RowRoll { rows, dice: push.dice, modifier: push.modifier, excluded };
            let (found, rolled) = (self.chance.row(&roll)?, self.chance.take_steps());
            let Some((row, total)) = found else { return self.spend(rolled).map(|()| None) };
            let is_left = |entry: &usize| taken.is_none_or(|taken| !taken.contains(*entry));
            let mut entries: Vec<&Entry> =
                rows.entries(row).filter(is_left).map(|at| &list.entries[at]).collect();
            let scan = if rows.rows[row].count > 1 { list.entries.len() as u64 / 8 } else { 0 };
            self.spend(1 + scan + rolled)?;
            // A link may have drawn from the same deck since this series began.
            if let (Some(taken), Some(drawn)) = (&mut series.taken, self.decks.out.get(&index)) {
                for entry in entries.extract_if(.., |entry| drawn.contains(entry.index as usize)) {
                    taken.insert(rows, entry.index as usize);
                }
            }
            if !entries.is_empty() {
                let shown = self.trace.is_some().then(|| self.shown(rows, push));
                return Ok(Some(Hit { total: total.saturating_add(push.modifier), entries, shown }));
            }
        }
    }

    fn shown(&mut self, rows: &Rows, push: Push<'_>) -> (String, Option<String>) {
        let dice = push.dice.map_or_else(|| rows.label.clone(), Dice::to_string);
        let dice = if push.modifier == 0 { dice } else { format!("{dice}{:+}", push.modifier) };
        (dice, self.chance.last_roll().map(|roll| roll.to_string()))
    }

    /// Notes that an entry came out.
    fn take(&mut self, entry: &'c Entry, series: &mut Series) -> Evaluated<()> {
        let (index, at) = (entry.list as usize, entry.index as usize);
        let list = &self.program.lists[index];
        let (rows, mut steps) = (list.rows()?, 0);
        self.use_footnote(entry.footnote);
        if list.cards().is_some() {
            steps += self.decks.draw(index, rows, at);
        } else if let Some(dealer) = &mut self.dealer {
            dealer.deal(list, entry);
        }
        if let Some(taken) = series.taken.as_mut().filter(|_| series.is_distinct || list.cards().is_some()) {
            steps += taken.insert(rows, at);
            // Entries that can only say the same are one entry to a reader.
            let is_bare =
                |entry: &Entry| entry.details.as_ref().is_none_or(|d| d.code.is_none() && d.links.is_empty());
            if series.is_distinct && is_bare(entry) {
                let alike =
                    list.with_text(&entry.text).iter().filter(|&&other| is_bare(&list.entries[other]));
                steps += alike.map(|&other| 1 + taken.insert(rows, other)).sum::<u64>();
            }
        }
        self.spend(steps)
    }

    /// The finished text of an entry. `given` is a map of values for the parameters of its template.
    pub(crate) fn entry_text(&mut self, entry: &'c Entry, given: &Value<'c>) -> Evaluated<Value<'c>> {
        let list = &self.program.lists[entry.list as usize];
        let (Some((code, language)), Some(table)) = (&entry.details().code, &list.table) else {
            return self.finished(Value::Entry(entry));
        };
        let (start, base) = (self.out.len(), self.open_frame(&table.frame)?);
        self.give(&table.frame, base, given, Slots::Parameters)?;
        self.deeper(&list.header.name, *language, |machine| machine.run(code, base))?;
        self.stack.truncate(base);
        self.tidy_output(start)?;
        self.capture(start)
    }

    /// `pick` on a table: entries by its odds, with no link followed.
    pub(crate) fn pick_from_table(&mut self, request: &Request<'_>) -> Evaluated<Vec<Value<'c>>> {
        let mut series = self.series_for(request)?;
        let (mut picked, mut bytes) = (Vec::new(), 0);
        while (picked.len() as u64) < request.count {
            let Some(entry) = self.roll_one_entry(request.list, &mut series)? else { break };
            let secret = self.begin_secret_if(entry.details().is_secret, 0);
            let value = match entry.details().code {
                None => Value::Entry(entry),
                Some(_) => {
                    let text = self.entry_text(entry, &Value::Null)?.text().into_owned();
                    Word { text, entry: Some(entry), ..Word::default() }.into()
                }
            };
            bytes += value.bytes();
            limit_errors::check_bytes(bytes, &self.program.limits)?;
            self.trace_pick(&self.program.lists[request.list], &value.text(), Some(entry.index as usize));
            self.end_secret(secret, &mut []);
            picked.push(value);
        }
        Ok(picked)
    }

    fn series_for(&mut self, request: &Request<'_>) -> Evaluated<Series> {
        let list = &self.program.lists[request.list];
        let is_narrowed = request.count > 1 || !request.not.is_empty() || !request.wanted.is_empty();
        let mut series = self.series(request.list, is_narrowed)?;
        if let Some(taken) = &mut series.taken {
            let candidates = if request.wanted.is_empty() { 0 } else { list.entries.len() };
            let unwanted = (0..candidates).filter(|&entry| request.pool.position_of(entry).is_none());
            let (rows, named) =
                (list.rows()?, request.not.iter().flat_map(|text| list.with_text(text)).copied());
            self.spend(candidates as u64 / 4)?;
            for entry in unwanted.chain(named) {
                self.spend(1 + taken.insert(rows, entry))?;
            }
        }
        Ok(series)
    }

    /// Where ranges overlap, one of the entries of the roll.
    fn roll_one_entry(&mut self, index: usize, series: &mut Series) -> Evaluated<Option<&'c Entry>> {
        let Some(hit) = self.roll_rows(index, Push::default(), series)? else { return Ok(None) };
        let entry = hit.entries[self.chance.below(hit.entries.len() as u64)? as usize];
        self.take(entry, series).map(|()| Some(entry))
    }

    /// One text of a list: an entry, or an invented word; and the roll that gave it.
    pub(crate) fn roll_list(
        &mut self,
        index: usize,
        push: Push<'_>,
        series: &mut Series,
    ) -> Evaluated<Option<(Value<'c>, Option<i64>)>> {
        let list = &self.program.lists[index];
        if let Some(markov) = list.markov {
            let request = Request { list: index, pool: &list.all, count: 1, not: &[], wanted: &Vec::new() };
            return self
                .invent(&request, markov)?
                .pop()
                .map(|word| Some((word, None)))
                .ok_or_else(|| list.none_left());
        }
        let Some(hit) = self.roll(index, push, series)? else { return Ok(None) };
        let secret = self.begin_secret_if(hit.entries[0].details().is_secret, 0);
        self.trace_pick(list, &hit.entries[0].text, Some(hit.entries[0].index as usize));
        self.end_secret(secret, &mut []);
        Ok(Some((Value::Entry(hit.entries[0]), Some(hit.total))))
    }

    /// Ends the step of an entry that came out, inside which its template's steps were recorded.
    pub(crate) fn trace_entry(&mut self, list: &List, hit: &Hit<'_>, entry: &Entry, text: &str) {
        let (Some(trace), Some((dice, faces))) = (&mut self.trace, &hit.shown) else { return };
        let shown = faces.clone().unwrap_or_else(|| hit.total.to_string());
        trace.add_first(Step::new(StepKind::Dice, dice, &shown).with_roll(Some(hit.total)));
        let step = Step::new(StepKind::Pick, &list.header.name, text);
        trace.close(step.with_roll(Some(hit.total)).with_entry(Some(entry.index as usize)));
    }
}
