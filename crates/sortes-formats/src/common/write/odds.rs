//! The engine's odds for a table as whole numbers, which is how other tools hold them.

use sortes::definition::Table;
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Dice, Error, Fraction, TableRows};

use crate::common::text::excerpt;

/// Odds that need a larger denominator than this are rounded to [`ROUNDED_TOTAL`].
const LARGEST_TOTAL: u64 = 1_000_000_000;
const ROUNDED_TOTAL: u64 = 1_000_000;

/// The totals that dice can give, ascending, and the number of ways to roll each.
pub(crate) struct Totals {
    pub ways: Vec<(i64, u128)>,
    /// All the ways, unless they are so many that those above are rounded.
    exact_ways: Option<u64>,
}

impl Totals {
    pub(crate) fn of(dice: &Dice) -> Result<Self, sortes_dice::Error> {
        let distribution = dice.distribution()?;
        let chances: Vec<(i64, Fraction)> = distribution.outcomes().collect();
        let exact_ways = common_denominator(&chances).filter(|_| distribution.is_exact());
        let ways = chances.iter().map(|(total, chance)| (*total, ways_of(chance, exact_ways))).collect();
        Ok(Self { ways, exact_ways })
    }
}

fn ways_of(chance: &Fraction, exact_ways: Option<u64>) -> u128 {
    chance.parts_of(exact_ways.unwrap_or(LARGEST_TOTAL * 1000)).max(1).into()
}

/// The least common denominator, unless it is too large to be of use.
fn common_denominator(chances: &[(i64, Fraction)]) -> Option<u64> {
    chances.iter().try_fold(1, |common, (_, chance)| {
        // What is left of a denominator, once the common one has cancelled all it can, is the factor that it lacks.
        Some(common * (chance * &Fraction::ratio(common, 1)).small_denominator(LARGEST_TOTAL / common)?)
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
        let name = excerpt(&table.name);
        let unknown = |cause: &str| {
            let message = format!("the odds of {name} cannot be worked out: {cause}");
            Diagnostic::error(Code::UnknownOdds, message).with_hint("give the table simpler dice or ranges")
        };
        let empty = || {
            let message = format!("no entry of {name} can come out");
            Diagnostic::error(Code::EmptyTable, message).with_hint("check its dice, ranges and weights")
        };
        let refused = |error: Error| match error.problems().first() {
            Some(problem) if problem.code() != Code::EmptyList => unknown(problem.message()),
            _ => empty(),
        };
        let rows = TableRows::of(table).map_err(refused)?;
        let chances = rows.chances().map_err(refused)?;
        if chances.is_empty() {
            return Err(empty());
        }
        // The ways of the dice are not reduced, so that `1-6` and `7-8` become 6 and 2.
        let exact_ways = match rows.dice().uniform_range() {
            Some((low, high)) => high.abs_diff(low).checked_add(1),
            None => Totals::of(rows.dice()).map_err(|error| unknown(error.message()))?.exact_ways,
        };
        let counts: Vec<u128> = chances.values().map(|chance| ways_of(chance, exact_ways)).collect();
        let fits = counts.iter().sum::<u128>() <= LARGEST_TOTAL.into();
        let counts = if fits {
            counts.iter().map(|&count| count as u64).collect()
        } else {
            apportion(&counts, ROUNDED_TOTAL.max(counts.len() as u64))
        };
        let outcomes =
            chances.into_keys().zip(counts).map(|(entries, ways)| Outcome { entries, ways }).collect();
        Ok(Self { outcomes, is_exact: exact_ways.is_some() && fits })
    }
}

pub(crate) fn is_rolled_by_range(table: &Table) -> bool {
    table.has_ranges() && !table.uses_weights()
}

/// Shares `total` out by the largest remainder, giving each weight at least 1. There are no more weights than that.
pub(crate) fn apportion(weights: &[u128], total: u64) -> Vec<u64> {
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.shared_sort_by_key(|&index| weights[index]);
    let mut left = u128::from(total);
    let mut sum = weights.iter().sum::<u128>();
    // The weights too small for one share get one, and the others share what is left.
    let mut small = 0;
    while let Some(&index) = order.get(small).filter(|&&index| weights[index] * left < sum) {
        left -= 1;
        sum -= weights[index];
        small += 1;
    }
    let mut shares = vec![1; weights.len()];
    let large = &mut order[small..];
    for &index in &*large {
        shares[index] = (weights[index] * left / sum) as u64;
    }
    large.shared_sort_by_key(|&index| (std::cmp::Reverse(weights[index] * left % sum), index));
    let spare = total.saturating_sub(shares.iter().sum());
    for &index in large.iter().take(spare as usize) {
        shares[index] += 1;
    }
    shares
}
