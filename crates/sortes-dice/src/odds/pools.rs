//! The odds of a pool with a known count.
//!
//! However `n` dice explode, the roll ends with exactly `n` dice that stop, among some number that explode.
//! So a pool is worked out for each number of explosions up to a depth, as groups of ordinary dice.

use dashu_int::UBig;

use super::budget::{Budget, power_words, product_work, words};
use super::counts::{Counts, Gatherer, add_ways, all_ways, convolve, power};
use super::keep::{Group, kept_total, scored};
use super::tally::Tally;
use crate::bounds;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::interval::Interval;
use crate::pool::{Pool, Run};
use crate::roll::Fate;

/// One die of a pool, after its rerolls.
pub(super) struct PoolOdds<'a> {
    pool: &'a Pool,
    runs: Vec<Run>,
    /// All the ways that the die can fall.
    pub ways: UBig,
}

impl<'a> PoolOdds<'a> {
    pub fn new(pool: &'a Pool, budget: &mut Budget) -> Result<Self, Error> {
        let runs = pool.runs();
        budget.spend(runs.len() as u64 + 10, 100)?;
        let ways = runs.iter().map(|run| UBig::from(run.ways) * run.len()).sum();
        Ok(PoolOdds { pool, runs, ways })
    }

    pub fn explodes(&self) -> bool {
        self.runs.iter().any(|run| run.explodes)
    }

    /// The counts of the faces that explode, or of those that stop. `value` must keep them in order.
    fn values(&self, fate: Fate, value: impl Fn(i64) -> i64, budget: &mut Budget) -> Result<Counts, Error> {
        let mut counts = Counts::new();
        for run in self.runs.iter().filter(|run| run.fate() == fate) {
            let faces = run.len() as u64;
            budget.fit(faces.saturating_add(counts.len() as u64), 1)?;
            budget.spend(faces, 25)?;
            for value in (run.low..=run.high).map(&value) {
                match counts.last_mut() {
                    Some((last, ways)) if *last == value => *ways += run.ways,
                    _ => counts.push((value, run.ways.into())),
                }
            }
        }
        Ok(counts)
    }

    fn clamped(&self, fate: Fate, penalty: i64, budget: &mut Budget) -> Result<Counts, Error> {
        self.values(fate, |face| self.pool.clamp(face - penalty), budget)
    }

    pub fn tally(&self, dice: u64, depth: u32, budget: &mut Budget) -> Result<Tally, Error> {
        let pool = self.pool;
        if dice == 0 || !self.explodes() {
            let values = self.clamped(Fate::Stood, 0, budget)?;
            let counts = kept_total(pool, &[Group { dice, values: &values }], budget)?;
            return Ok(Tally::of_whole(counts, budget.power(&self.ways, dice)?, None));
        }
        budget.spend(self.runs.len() as u64 + 5, 2000)?;
        if pool.compounding_matters() {
            return self.compounded(dice, depth, budget);
        }
        let counts = if pool.selections.is_empty() && (pool.penalty() == 0 || pool.scores_faces()) {
            let stops = scored(pool, &self.clamped(Fate::Stood, 0, budget)?, budget)?;
            let explodes = scored(pool, &self.clamped(Fate::Exploded, pool.penalty(), budget)?, budget)?;
            self.exploding_sum(&stops, &explodes, dice, depth, budget)?
        } else {
            self.by_groups(dice, depth, budget)?
        };
        let missing = bounds::of_pool(pool, &Interval::point(dice as i64), depth + 1);
        Ok(Tally::of_whole(counts, budget.power(&self.ways, dice + u64::from(depth))?, Some(missing)))
    }

    /// Dice that are only added up. Each explosion brings one penalty, so `explodes` may bear it.
    fn exploding_sum(
        &self,
        stops: &Counts,
        explodes: &Counts,
        dice: u64,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Counts, Error> {
        let depth = u64::from(depth);
        let stopped = power(stops, dice, budget)?;
        // The orders of `k` explosions among the dice, times the ways of the `depth - k` dice never thrown.
        let mut ways = choose(dice - 1 + depth, depth, budget)?;
        let mut exploded = vec![(0, ways.clone())];
        for explosions in (1..=depth).rev() {
            ways = ways * &self.ways * explosions / (dice - 1 + explosions);
            exploded = convolve(&exploded, explodes, budget)?;
            add_ways(&mut exploded, 0, ways.clone());
        }
        convolve(&stopped, &exploded, budget)
    }

    /// Dice that are kept or dropped, or whose extra dice score differently from the first.
    fn by_groups(&self, dice: u64, depth: u32, budget: &mut Budget) -> Result<Counts, Error> {
        let pool = self.pool;
        let penalty = self.pool.penalty();
        let stops = self.clamped(Fate::Stood, 0, budget)?;
        let explodes = self.clamped(Fate::Exploded, 0, budget)?;
        let extra_stops = self.clamped(Fate::Stood, penalty, budget)?;
        let extra_explodes = self.clamped(Fate::Exploded, penalty, budget)?;
        let mut totals = Gatherer::default();
        for explosions in 0..=u64::from(depth) {
            let unthrown = budget.power(&self.ways, u64::from(depth) - explosions)?;
            if penalty == 0 || explosions == 0 {
                let groups = [Group { dice, values: &stops }, Group { dice: explosions, values: &explodes }];
                let orders = choose(dice - 1 + explosions, explosions, budget)?;
                totals.add_shifted(&kept_total(pool, &groups, budget)?, 0, &(orders * unthrown), budget)?;
                continue;
            }
            // `chains` of the first dice explode, and share the other explosions among their extra dice.
            for chains in 1..=explosions.min(dice) {
                let groups = [
                    Group { dice: dice - chains, values: &stops },
                    Group { dice: chains, values: &explodes },
                    Group { dice: chains, values: &extra_stops },
                    Group { dice: explosions - chains, values: &extra_explodes },
                ];
                let orders = choose(dice, chains, budget)? * choose(explosions - 1, chains - 1, budget)?;
                totals.add_shifted(&kept_total(pool, &groups, budget)?, 0, &(orders * &unthrown), budget)?;
            }
        }
        Ok(totals.finish())
    }

    /// Compounding dice that are clamped, selected or counted: each is one die with many values.
    fn compounded(&self, dice: u64, depth: u32, budget: &mut Budget) -> Result<Tally, Error> {
        let pool = self.pool;
        let penalty = self.pool.penalty();
        let stops = self.values(Fate::Stood, |face| face, budget)?;
        let explodes = self.values(Fate::Exploded, |face| face - penalty, budget)?;
        let mut values = Gatherer::default();
        let unclamped = self.exploding_sum(&stops, &explodes, 1, depth, budget)?;
        values.add(&unclamped, &UBig::ONE, budget, |value| Ok(pool.clamp(value)))?;
        let mut values = values.finish();
        let ways = budget.power(&self.ways, u64::from(depth) + 1)?;
        budget.fit(values.len() as u64, power_words(&ways, dice))?;

        let beyond = bounds::clamped(pool, &bounds::of_compounded_die(&self.runs, penalty, depth + 1));
        let from_beyond = bounds::clamped(pool, &Interval { low: beyond.low.clone(), ..Interval::ALL });
        let scores_alike = bounds::scores(pool, &from_beyond).single().is_some();
        let all = bounds::of_pool(pool, &Interval::point(dice as i64), 0);
        // One face can stand for every value from the lowest of the chains that are not followed.
        let rises = explodes[0].0 > 0;
        let stand_in = beyond.low.whole().filter(|_| scores_alike || rises && pool.success.is_none());
        if let Some(stand_in) = stand_in {
            values.retain(|&(value, _)| value < stand_in);
            values.push((stand_in, &ways - all_ways(&values)));
        }
        let mut counts = kept_total(pool, &[Group { dice, values: &values }], budget)?;
        let kept = pool.kept(dice);
        let missing = match stand_in {
            None => Some(all),
            Some(_) if scores_alike || kept.is_empty() => None,
            // A total that is too low to have kept the stand-in is exact.
            Some(stand_in) => {
                let others =
                    Interval::point((kept.end - kept.start - 1) as i64).times(&Interval::point(values[0].0));
                let unsure = Interval { low: others.plus(&Interval::point(stand_in)).low, ..all };
                counts.retain(|&(total, _)| !unsure.contains(total));
                Some(unsure)
            }
        };
        Ok(Tally::of_whole(counts, budget.power(&ways, dice)?, missing))
    }

    /// The mean that one die adds with all its extra dice, when no die is dropped or compounded.
    pub fn mean_of_chain(&self, budget: &mut Budget) -> Result<Fraction, Error> {
        let mut sum = |penalty| -> Result<Fraction, Error> {
            let values =
                [self.clamped(Fate::Stood, penalty, budget)?, self.clamped(Fate::Exploded, penalty, budget)?];
            let scores =
                values.iter().flatten().map(|(value, ways)| ways.as_ibig() * self.pool.score(*value));
            Ok(Fraction::reduced(scores.sum(), self.ways.clone()))
        };
        let first = sum(0)?;
        let extra = sum(self.pool.penalty())?;
        let exploding = all_ways(&self.clamped(Fate::Exploded, 0, budget)?);
        let extra_dice = Fraction::reduced(exploding.clone().into(), &self.ways - exploding);
        Ok(first + extra_dice * extra)
    }
}

/// The ways to choose `some` of `all`.
fn choose(all: u64, some: u64, budget: &mut Budget) -> Result<UBig, Error> {
    let mut ways = UBig::ONE;
    for chosen in 0..some.min(all - some) {
        budget.spend(3, product_work(words(&ways), 1))?;
        ways = ways * (all - chosen) / (chosen + 1);
    }
    Ok(ways)
}
