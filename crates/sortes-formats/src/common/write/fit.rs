//! Gives a table ranges on a die that people own.

use sortes::definition::{Table, TableKind};
use sortes::{Code, Diagnostic, Error};

use super::odds::{Odds, Totals, apportion};
use crate::common::text::excerpt;

/// Replaces the weights or the dice of a table by ranges on `die`, with odds as near as that die allows.
///
/// Every entry that could come out still can. The warnings tell of rounding, and of table links that weights had
/// turned off. A die with fewer totals than the table has entries is an error, which leaves the table as it is.
///
/// ```
/// use sortes::definition::{Entry, Table};
///
/// let mut table = Table::new("tree");
/// table.entries = vec![Entry::new("Oak"), Entry::new("Elm"), Entry::new("Ash")];
/// let warnings = sortes_formats::fit(&mut table, "d20")?;
/// let ranges: Vec<String> = table.entries.iter().map(|entry| entry.ranges.to_string()).collect();
/// assert_eq!(ranges, ["1-7", "8-14", "15-20"]);
/// assert!(warnings[0].message().contains("\"Ash\" goes from 33.33% to 30%"));
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn fit(table: &mut Table, die: &str) -> Result<Vec<Diagnostic>, Error> {
    Ok(Die::new(die)?.fit(table)?)
}

pub(crate) struct Die {
    text: String,
    ways: Vec<(i64, u128)>,
    all_ways: u128,
}

impl Die {
    pub(crate) fn new(text: &str) -> Result<Self, Diagnostic> {
        let text = text.trim();
        // A bare number is a number of sides.
        let text = if text.parse::<u32>().is_ok() { format!("d{text}") } else { text.to_owned() };
        let Totals { ways, .. } = text.parse().and_then(|dice| Totals::of(&dice)).map_err(|error| {
            let cause = error.message();
            Diagnostic::error(
                Code::BadDice,
                format!("a table cannot be fitted to {}: {cause}", excerpt(&text)),
            )
            .with_hint("name dice such as d100, d20, 2d6 or d66")
        })?;
        Ok(Self { text, all_ways: ways.iter().map(|&(_, ways)| ways).sum(), ways })
    }

    pub(crate) fn fit(&self, table: &mut Table) -> Result<Vec<Diagnostic>, Diagnostic> {
        let title = excerpt(table.title.as_deref().unwrap_or(&table.name));
        let Odds { outcomes, .. } = Odds::of(table)?;
        if outcomes.len() > self.ways.len() {
            let needed = outcomes.len();
            let die = &self.text;
            let totals = self.ways.len();
            let message = format!("{title} has {needed} entries, and {die} has only {totals} totals");
            let hint = format!("fit it to a die of at least {needed} sides");
            return Err(Diagnostic::error(Code::DieTooSmall, message).with_hint(hint));
        }
        let wanted: Vec<u128> = outcomes.iter().map(|outcome| outcome.ways.into()).collect();
        let all_wanted = wanted.iter().sum::<u128>();
        let shares = self.share(&wanted);
        let mut runs = vec![Vec::new(); table.entries.len()];
        let mut rest = &self.ways[..];
        let mut changes = Vec::new();
        for (outcome, share) in outcomes.iter().zip(shares) {
            let (taken, after) = rest.split_at(share as usize);
            rest = after;
            for &entry in &outcome.entries {
                runs[entry].push(taken[0].0..=taken[taken.len() - 1].0);
            }
            let old = u128::from(outcome.ways);
            let new = taken.iter().map(|&(_, ways)| ways).sum::<u128>();
            let change = (old * self.all_ways).abs_diff(new * all_wanted);
            changes.extend((change > 0).then_some((change, outcome.entries[0], old, new)));
        }

        let mut diagnostics = Vec::new();
        if let Some(&(_, entry, old, new)) = changes.iter().max() {
            let old = percent(old, all_wanted);
            let new = percent(new, self.all_ways);
            let die = &self.text;
            let text = excerpt(&table.entries[entry].text);
            let rounded = format!("{die} rounds the odds of {} entries of {title}", changes.len());
            let message = format!("{rounded}; at most, {text} goes from {old} to {new}");
            diagnostics.push(Diagnostic::warning(Code::RoundedOdds, message));
        }
        if table.uses_weights() && table.kind == TableKind::Meaning && !table.links.is_empty() {
            let message =
                format!("{title} no longer uses weights, so every roll now follows its table links");
            diagnostics.push(
                Diagnostic::warning(Code::TableLinksOn, message).with_hint("remove them if it should not"),
            );
        }
        for (entry, runs) in table.entries.iter_mut().zip(runs) {
            entry.ranges = runs.into_iter().collect();
            entry.weight = entry.weight.filter(|&weight| weight == 0);
        }
        table.dice = Some(self.text.as_str().into());
        Ok(diagnostics)
    }

    /// How many totals each weight gets, in order.
    fn share(&self, weights: &[u128]) -> Vec<u64> {
        if self.ways.iter().all(|&(_, ways)| ways == self.ways[0].1) {
            return apportion(weights, self.ways.len() as u64);
        }
        // On a curve, each run ends at the total that brings the chance so far nearest to what it should be.
        let all_weights: u128 = weights.iter().sum();
        let mut next = 0;
        let mut goal = 0;
        let mut reached = 0;
        let share = |(index, weight): (usize, &u128)| {
            let first = next;
            let limit = self.ways.len() - (weights.len() - 1 - index);
            goal += weight * self.all_ways;
            while next < limit && (next == first || reached + self.ways[next].1 * all_weights / 2 <= goal) {
                reached += self.ways[next].1 * all_weights;
                next += 1;
            }
            (next - first) as u64
        };
        weights.iter().enumerate().map(share).collect()
    }
}

fn percent(part: u128, whole: u128) -> String {
    let value = 100.0 * part as f64 / whole as f64;
    let digits = if value < 0.1 { format!("{value:.6}") } else { format!("{value:.2}") };
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}
