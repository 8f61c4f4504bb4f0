//! Compiles what tables have and lists lack: dice, ranges, templates and links.

use std::collections::HashMap;

use sortes_dice::Dice;

use super::Compiler;
use super::scope::Scope;
use crate::definition::{self, Ranges, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::program::dice::dice_problem;
use crate::program::list::{Link, Table};
use crate::program::rows::Rows;
use crate::program::totals::Totals;
use crate::program::weights::Weights;
use crate::syntax::template::is_plain;

impl Compiler<'_> {
    pub(super) fn table(&mut self, written: &definition::Table) -> Option<Table> {
        Some(Table {
            rows: self.rows(written)?,
            kind: written.kind,
            rolls_twice: written.rolls_twice,
            draws: written.draws.as_ref().and_then(|draws| self.dice(draws)),
            uses_weights: written.uses_weights(),
            is_imported: self.document().format != definition::document::FORMAT,
            cards: written.deck.then(|| cards(written)),
            links: self.links(&written.links),
            frame: Default::default(),
        })
    }

    /// Runs once all lists are there, since a template's tags are checked against them.
    pub(super) fn compile_table_entries(&mut self) {
        let mut index = 0;
        for document_id in 0..self.documents.len() {
            self.document_id = document_id;
            index += self.document().lists.len();
            for table in &self.document().tables {
                self.table_entries(table, index);
                index += 1;
            }
        }
    }

    fn table_entries(&mut self, written: &definition::Table, list: usize) {
        let mut scope = Scope::default();
        let own_language = self.language(written.locale.as_ref());
        for (index, entry) in written.entries.iter().enumerate() {
            let (text, language) = match self.translation(&entry.translations) {
                Some(definition::Translation { text: Some(text), language, .. }) => {
                    (text, self.known_language(language))
                }
                _ => (&entry.text, own_language),
            };
            let code = (!is_plain(text)).then(|| (self.printed(text, &mut scope, language), language));
            let mut links = self.links(&entry.links);
            links.iter_mut().for_each(|link| link.is_secret |= entry.secret);
            if code.is_some() || !links.is_empty() {
                let details = self.program.lists[list].entries[index].details.get_or_insert_default();
                details.code = code;
                details.links = links;
            }
        }
        if let Some(table) = &mut self.program.lists[list].table {
            table.frame = scope.into_frame();
        }
    }

    fn rows(&mut self, table: &definition::Table) -> Option<Rows> {
        let own = match &table.dice {
            Some(text) => Some((self.dice(text)?, text)).filter(|_| !table.uses_weights()),
            None => None,
        };
        let weights =
            table.entries.iter().map(|entry| if entry.is_active() { entry.weight.unwrap_or(1) } else { 0 });
        let ranges: Vec<Ranges> = if table.has_ranges() && !table.uses_weights() {
            let active = |entry: &definition::Entry| {
                if entry.is_active() { entry.ranges.clone() } else { Ranges::default() }
            };
            table.entries.iter().map(active).collect()
        } else if let Some((dice, text)) = &own {
            self.one_total_each(table, dice, text)?
        } else {
            Rows::ranges_by_weight(weights)
        };
        if ranges.iter().all(Ranges::is_empty) {
            if table.entries.iter().any(definition::Entry::is_active) {
                let problem = Diagnostic::error(
                    Code::EmptyList,
                    format!("no entry of \"{}\" can come out", table.name),
                );
                self.report(problem.with_hint("give one of its entries a range"), table.name.span);
            }
            return None;
        }
        let (dice, label) = match own {
            Some((dice, text)) => (dice, text.trim().to_owned()),
            None => {
                let die = Text { value: spanning_die(table, &ranges), span: table.name.span };
                (self.dice(&die)?, die.value)
            }
        };
        Some(Rows::new(dice, label, ranges))
    }

    /// With dice and no ranges, the entries take the totals of the dice in order.
    fn one_total_each(&mut self, table: &definition::Table, dice: &Dice, text: &Text) -> Option<Vec<Ranges>> {
        let count = table.entries.len();
        let totals: Vec<i64> = match self.allowance.totals(dice) {
            Some(Ok(Totals::Even(low, high))) => (low..=high).take(count).collect(),
            Some(Ok(Totals::Listed(all))) => all.outcomes().take(count).map(|(total, _)| total).collect(),
            refused => {
                let too_many = || {
                    Diagnostic::error(
                        Code::Limit,
                        "this file passes the limit on work for the totals of its tables' dice",
                    )
                };
                let problem =
                    refused.and_then(Result::err).map_or_else(too_many, |error| dice_problem(&error));
                self.report(problem.with_hint("give the entries ranges, or use smaller dice"), text.span);
                return None;
            }
        };
        let last = *totals.last()?;
        let mut totals = totals.into_iter().chain((1..).map(|beyond| last.saturating_add(beyond)));
        let range = |entry: &definition::Entry| {
            let total = if entry.disabled { None } else { totals.next() };
            total.filter(|_| entry.is_active()).map_or_else(Ranges::default, |total| (total..=total).into())
        };
        Some(table.entries.iter().map(range).collect())
    }

    fn links(&mut self, written: &[definition::Link]) -> Vec<Link> {
        let link = |link: &definition::Link| Link {
            target: self.link_target(&link.to, link.to.span),
            times: link.times.as_ref().and_then(|times| self.dice(times)),
            dice: link.dice.as_ref().and_then(|dice| self.dice(dice)),
            modifier: link.modifier,
            distinct: link.distinct,
            is_secret: link.secret,
            chance: link
                .chance
                .filter(|&percent| percent < 100)
                .map(|p| Weights::new([p, 100 - p].map(u64::from))),
        };
        written.iter().map(link).collect()
    }
}

/// One die over the ranges. Those of entries that never come out count too, so that a d100 table stays one.
fn spanning_die(table: &definition::Table, ranges: &[Ranges]) -> String {
    let resting = table.entries.iter().filter(|entry| !entry.is_active() && !table.uses_weights());
    let runs = ranges
        .iter()
        .flat_map(Ranges::iter)
        .chain(resting.flat_map(|e| e.ranges.iter()).filter(|run| *run != (0..=0)));
    let ends =
        runs.flat_map(|run| [*run.start(), *run.end()]).filter(|end| ![i64::MIN, i64::MAX].contains(end));
    let (low, high) = ends.fold((i64::MAX, i64::MIN), |(low, high), end| (low.min(end), high.max(end)));
    // A table that opens with "3 or less" is still rolled on a die that starts at 1.
    let opens_low = ranges.iter().any(|runs| runs.contains(i64::MIN));
    if low > high {
        "1d1".to_owned()
    } else {
        Rows::spanning_die(if opens_low { low.min(1) } else { low }, high)
    }
}

/// A card is known by its text as written, so that it stays drawn when the deck is reordered or translated.
fn cards(table: &definition::Table) -> Vec<String> {
    let mut copies: HashMap<&str, usize> = HashMap::new();
    let mut cards = Vec::new();
    for entry in &table.entries {
        let copy = copies.entry(&entry.text).and_modify(|copy| *copy += 1).or_insert(1);
        cards.push(if *copy == 1 { entry.text.to_string() } else { format!("{}\u{1f}{copy}", entry.text) });
    }
    cards
}
