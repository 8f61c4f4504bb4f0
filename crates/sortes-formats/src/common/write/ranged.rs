//! A table's entries with the weights or the ranges that a format can roll, and the same odds.

use sortes::definition::{Entry, Field, Ranges};
use sortes::sorting::SharedSort;
use sortes::{Error, TableRows};

use super::collection::Item;
use super::losses::{self, Losses};
use super::odds::{Odds, Totals, is_rolled_by_range};
use crate::common::dice_notation::{self, Notation};

/// The ranges that a format can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Any ranges with both ends.
    Foundry,
    /// One range an entry, since Foundry deals an entry once for each.
    FoundryDeck,
    /// One range an entry, above 0, which between them cover their span and every total exactly once.
    Mythic,
    /// The same from 1, on one die.
    MythicCsv,
    /// One range an entry, none below 0, with exactly one entry for each total of dice such as `2d6+1`.
    Obsidian,
}

pub(crate) struct Ranged {
    /// In the format's own notation.
    pub dice: String,
    /// The entries that have a range.
    pub entries: Vec<Entry>,
    /// The others, which never come out.
    pub idle: Vec<Entry>,
}

/// The entries that can come out, each with a weight and no range, and those that cannot.
pub(crate) fn weighted(item: &Item<'_>, losses: &mut Losses) -> Result<(Vec<Entry>, Vec<Entry>), Error> {
    let table = &*item.table;
    let odds = Odds::of(table).map_err(|problem| problem.at(&item.document.source, table.name.span))?;
    if !odds.is_exact {
        losses.of_table(losses::ROUNDED, item);
    }
    let mut is_used = vec![false; table.entries.len()];
    let mut entries = Vec::new();
    for outcome in odds.outcomes {
        let mut entry = table.entries[outcome.entries[0]].clone();
        for other in outcome.entries[1..].iter().map(|&index| &table.entries[index]) {
            losses.of_entry(losses::MERGED_ENTRIES, item, other);
            join(&mut entry, other);
        }
        outcome.entries.iter().for_each(|&index| is_used[index] = true);
        entry.weight = Some(outcome.ways);
        entry.ranges = Ranges::default();
        entries.push(entry);
    }
    let idle = table.entries.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    Ok((entries, idle.map(|(entry, _)| entry.clone()).collect()))
}

fn join(entry: &mut Entry, other: &Entry) {
    if !entry.text.is_empty() && !other.text.is_empty() {
        entry.text.value.push_str("; ");
    }
    entry.text.value.push_str(&other.text);
    entry.links.extend_from_slice(&other.links);
    entry.secret |= other.secret;
    let descriptions: Vec<&str> =
        entry.description.iter().chain(&other.description).map(String::as_str).collect();
    entry.description = (!descriptions.is_empty()).then(|| descriptions.join("\n"));
}

/// The table with its own ranges where the rules allow them, else with new ones from 1.
pub(crate) fn ranged(item: &Item<'_>, rules: Rules, losses: &mut Losses) -> Result<Ranged, Error> {
    if is_rolled_by_range(&item.table) {
        if let Some(ranged) = as_written(item, rules) {
            return Ok(ranged);
        }
        losses.of_table(losses::RENUMBERED, item);
    }
    let (mut entries, idle) = weighted(item, losses)?;
    let mut last = 0;
    for entry in &mut entries {
        let first = last + 1;
        last += entry.weight.take().unwrap_or(1).cast_signed();
        entry.ranges = (first..=last).into();
    }
    Ok(Ranged { dice: TableRows::spanning_die(1, last), entries, idle })
}

fn as_written(item: &Item<'_>, rules: Rules) -> Option<Ranged> {
    let table = &*item.table;
    let rows = TableRows::of(table).ok()?;
    let (lowest, highest, totals) = match rows.dice().uniform_range() {
        Some((lowest, highest)) => (lowest, highest, None),
        None => {
            let totals = Totals::of(rows.dice()).ok()?;
            (totals.ways.first()?.0, totals.ways.last()?.0, Some(totals))
        }
    };
    // No format has open ranges, so `12+` ends at the highest total.
    let close = |run: std::ops::RangeInclusive<i64>| {
        let (start, end) = run.into_inner();
        let low = if start == i64::MIN { lowest.min(end) } else { start };
        low..=if end == i64::MAX { highest.max(low) } else { end }
    };
    let (mut entries, idle): (Vec<Entry>, Vec<Entry>) =
        table.entries.iter().cloned().partition(|entry| entry.is_active() && !entry.ranges.is_empty());
    for entry in &mut entries {
        entry.weight = None;
        entry.ranges = entry.ranges.iter().map(close).collect();
    }

    let mut runs: Vec<(i64, i64)> =
        entries.iter().flat_map(|entry| entry.ranges.iter()).map(|run| run.into_inner()).collect();
    runs.shared_sort();
    let covered: Ranges = runs.iter().map(|&(low, high)| low..=high).collect();
    let is_unbroken = covered.iter().count() == 1;
    let first = runs.first()?.0;
    let last = runs.last()?.1;
    let is_exact = runs.len() == entries.len()
        && runs.windows(2).all(|pair| pair[0].1 < pair[1].0)
        && totals.as_ref().map_or(is_unbroken && first <= lowest && last >= highest, |totals| {
            totals.ways.iter().all(|&(total, _)| covered.contains(total))
        });
    let notation = match rules {
        Rules::Foundry | Rules::FoundryDeck => Notation::Foundry,
        Rules::Mythic | Rules::MythicCsv => Notation::Mythic,
        Rules::Obsidian => Notation::Obsidian,
    };
    let dice = dice_notation::write(rows.label(), notation)?;
    let is_allowed = match rules {
        Rules::Foundry => true,
        Rules::FoundryDeck => runs.len() == entries.len(),
        // A bare number is a formula only in Foundry.
        _ if !dice.contains(['d', 'D']) => false,
        Rules::Mythic => is_exact && is_unbroken && first > 0,
        Rules::MythicCsv => is_exact && is_unbroken && first == 1 && dice == TableRows::spanning_die(1, last),
        Rules::Obsidian => is_exact && first >= 0 && is_plain(&dice),
    };
    is_allowed.then_some(Ranged { dice, entries, idle })
}

/// Whether dice are of one kind, with at most a number added. Under any others, Randomness gives rows equal odds.
fn is_plain(dice: &str) -> bool {
    let (pool, added) = dice.split_once(['+', '-']).unwrap_or((dice, "0"));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    pool.split_once('d').is_some_and(|(count, sides)| [count, sides, added].into_iter().all(is_number))
}

/// The ends of an entry's first range.
pub(crate) fn ends(entry: &Entry) -> (i64, i64) {
    entry.ranges.iter().next().map_or((0, 0), |run| run.into_inner())
}

pub(crate) fn field_text(field: &Field) -> String {
    match field {
        Field::Text(text) => text.clone(),
        Field::Sequence(texts) => texts.join(", "),
        _ => String::new(),
    }
}

/// An entry's description, followed by its fields and its credit, for formats that have no other place for them.
pub(crate) fn long_description(entry: &Entry) -> Option<String> {
    let fields = entry.fields.iter().map(|(name, field)| format!("{name}: {}", field_text(field)));
    let credit = (!entry.credit.is_empty()).then(|| entry.credit.to_string());
    let lines: Vec<String> = entry.description.iter().cloned().chain(fields).chain(credit).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// Notes what [`long_description`] moves.
pub(crate) fn note_long_descriptions(item: &Item<'_>, losses: &mut Losses) {
    let has_more = |entry: &&Entry| !entry.fields.is_empty() || !entry.credit.is_empty();
    if let Some(entry) = item.table.entries.iter().find(has_more) {
        losses.of_entry(losses::MOVED_FIELDS, item, entry);
    }
}
