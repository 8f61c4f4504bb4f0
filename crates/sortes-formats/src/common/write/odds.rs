//! The odds of a table's entries as whole numbers, from its weights or from its ranges and dice.

use std::collections::{BTreeMap, BTreeSet};

use sortes::definition::Table;
use sortes::{Code, Diagnostic};
use sortes_dice::{Dice, Fraction};

use crate::common::text::excerpt;

/// Odds that need a larger denominator than this are rounded to [`ROUNDED_TOTAL`].
const LARGEST_TOTAL: u128 = 1_000_000_000;
const ROUNDED_TOTAL: u64 = 1_000_000;
/// How many entries the joined entries of one table may hold between them.
const MOST_JOINED: usize = 1_000_000;

/// The totals that dice can give, ascending, and the number of ways to roll each.
pub(crate) struct Totals {
    pub ways: Vec<(i64, u128)>,
    pub is_exact: bool,
}

impl Totals {
    pub(crate) fn of(dice: &str) -> Result<Self, String> {
        let distribution = dice.parse::<Dice>().and_then(|dice| dice.distribution());
        let distribution = distribution.map_err(|error| error.message().to_owned())?;
        let chances: Vec<(i64, Fraction)> = distribution.outcomes().collect();
        let exact = distribution.is_exact().then(|| common_denominator(&chances)).flatten();
        let scale = exact.unwrap_or(LARGEST_TOTAL * 1000) as f64;
        let ways = chances
            .iter()
            .map(|(total, chance)| (*total, (chance.to_f64() * scale).round().max(1.0) as u128));
        Ok(Self { ways: ways.collect(), is_exact: exact.is_some() })
    }
}

/// The lowest and highest total of a table's dice, and their totals unless each is as likely as the next.
pub(crate) fn roll_of(table: &Table) -> Result<((i64, i64), Option<Totals>), String> {
    let Some(dice) = table.dice.as_deref() else { return Ok((span(table), None)) };
    if let Some(bounds) = dice.parse::<Dice>().ok().and_then(|dice| dice.uniform_range()) {
        return Ok((bounds, None));
    }
    let totals = Totals::of(dice)?;
    let total = |way: Option<&(i64, u128)>| way.map_or(0, |&(total, _)| total);
    Ok(((total(totals.ways.first()), total(totals.ways.last())), Some(totals)))
}

/// The least common denominator, unless it is too large to be of use.
fn common_denominator(chances: &[(i64, Fraction)]) -> Option<u128> {
    chances.iter().try_fold(1, |common, (_, chance)| {
        // What is left of a denominator, once the common one has cancelled all it can, is the factor that it lacks.
        let scaled = (chance * &Fraction::from(common as i64)).to_string();
        let factor: u128 =
            scaled.split_once('/').map_or(Some(1), |(_, denominator)| denominator.parse().ok())?;
        factor.checked_mul(common).filter(|&common| common <= LARGEST_TOTAL)
    })
}

/// What one roll can give: the entries that come out together, and in how many ways.
pub(crate) struct Outcome {
    pub entries: Vec<usize>,
    pub ways: u64,
}

/// Every outcome of a table, in the order of its entries. Gaps and entries that never come out have none.
pub(crate) struct Odds {
    pub outcomes: Vec<Outcome>,
    pub is_exact: bool,
}

impl Odds {
    pub(crate) fn of(table: &Table) -> Result<Self, Diagnostic> {
        let (ways, is_exact) = if is_rolled_by_range(table) {
            by_range(table).map_err(|cause| {
                let message = format!("the odds of {} cannot be worked out: {cause}", excerpt(&table.name));
                Diagnostic::error(Code::UnknownOdds, message)
                    .with_hint("give the table simpler dice or ranges")
            })?
        } else {
            let active = table.entries.iter().enumerate().filter(|(_, entry)| entry.is_active());
            (active.map(|(index, entry)| (vec![index], entry.weight.unwrap_or(1).into())).collect(), true)
        };
        if ways.is_empty() {
            let message = format!("no entry of {} can come out", excerpt(&table.name));
            return Err(
                Diagnostic::error(Code::EmptyTable, message).with_hint("check its dice, ranges and weights")
            );
        }
        let counts: Vec<u128> = ways.values().copied().collect();
        let fits = counts.iter().sum::<u128>() <= LARGEST_TOTAL;
        let counts = match fits {
            true => counts.iter().map(|&count| count as u64).collect(),
            false => apportion(&counts, ROUNDED_TOTAL.max(counts.len() as u64)),
        };
        let outcomes =
            ways.into_keys().zip(counts).map(|(entries, ways)| Outcome { entries, ways }).collect();
        Ok(Self { outcomes, is_exact: is_exact && fits })
    }
}

pub(crate) fn is_rolled_by_range(table: &Table) -> bool {
    table.has_ranges() && !table.uses_weights()
}

/// The lowest and highest number that the ranges of a table name, open ends aside.
pub(crate) fn span(table: &Table) -> (i64, i64) {
    let runs = table.entries.iter().flat_map(|entry| entry.ranges.iter());
    let ends =
        runs.flat_map(|run| [*run.start(), *run.end()]).filter(|end| ![i64::MIN, i64::MAX].contains(end));
    ends.fold(None, |span: Option<(i64, i64)>, end| {
        Some(span.map_or((end, end), |(low, high)| (low.min(end), high.max(end))))
    })
    .unwrap_or((1, 1))
}

/// The one die that gives each number from `low` to `high`.
pub(crate) fn spanning_die(low: i64, high: i64) -> String {
    let (sides, offset) = (i128::from(high) - i128::from(low) + 1, i128::from(low) - 1);
    if offset == 0 { format!("1d{sides}") } else { format!("1d{sides}{offset:+}") }
}

type Ways = BTreeMap<Vec<usize>, u128>;

/// Sweeps over the ends of the ranges; between two ends the same entries come out.
fn by_range(table: &Table) -> Result<(Ways, bool), String> {
    let ((low, high), totals) = roll_of(table)?;
    let mut ends = Vec::new();
    for (index, entry) in table.entries.iter().enumerate().filter(|(_, entry)| entry.is_active()) {
        for run in entry.ranges.iter().filter(|run| *run.start() <= high && *run.end() >= low) {
            ends.push((i128::from(low.max(*run.start())), index));
            ends.push((i128::from(high.min(*run.end())) + 1, index));
        }
    }
    ends.sort_unstable();
    let ways_between = |from: i128, before: i128| match &totals {
        Some(Totals { ways, .. }) => {
            let position = |end| ways.partition_point(|&(total, _)| i128::from(total) < end);
            ways[position(from)..position(before)].iter().map(|&(_, ways)| ways).sum()
        }
        None => (before - from).unsigned_abs(),
    };
    let (mut found, mut open, mut joined) = (Ways::new(), BTreeSet::new(), 0);
    for (&(from, index), &(before, _)) in ends.iter().zip(ends.iter().skip(1)) {
        if !open.remove(&index) {
            open.insert(index);
        }
        let ways = ways_between(from, before);
        if ways > 0 && !open.is_empty() {
            joined += open.len() - 1;
            if joined > MOST_JOINED {
                return Err(format!("its ranges overlap more than {MOST_JOINED} times"));
            }
            *found.entry(open.iter().copied().collect()).or_default() += ways;
        }
    }
    Ok((found, totals.is_none_or(|totals| totals.is_exact)))
}

/// Shares `total` out by the largest remainder, giving each weight at least 1. There are no more weights than that.
pub(crate) fn apportion(weights: &[u128], total: u64) -> Vec<u64> {
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|&index| weights[index]);
    let (mut left, mut sum) = (u128::from(total), weights.iter().sum::<u128>());
    // The weights too small for one share get one, and the others share what is left.
    let mut small = 0;
    while let Some(&index) = order.get(small).filter(|&&index| weights[index] * left < sum) {
        (left, sum, small) = (left - 1, sum - weights[index], small + 1);
    }
    let mut shares = vec![1; weights.len()];
    let large = &mut order[small..];
    for &index in &*large {
        shares[index] = (weights[index] * left / sum) as u64;
    }
    large.sort_by_key(|&index| (std::cmp::Reverse(weights[index] * left % sum), index));
    let spare = total.saturating_sub(shares.iter().sum());
    for &index in large.iter().take(spare as usize) {
        shares[index] += 1;
    }
    shares
}
