//! Where the totals of an expression can lie, without working out their odds.

use std::ops::Range;

use crate::interval::{End, Interval};
use crate::pool::{Pool, Run};
use crate::roll::Fate;
use crate::tree::{Node, Operator};

/// Keeping among exploding dice is bounded case by case, for up to this many numbers of explosions.
const MAX_CASES: u64 = 32;

pub(crate) fn of_node(node: &Node) -> Interval {
    match node {
        Node::Number(number) => Interval::point(*number),
        Node::Pool(pool) => of_pool(pool, &of_node(&pool.count), 0),
        Node::Call(call) => of_node(&call.argument).apply(call.function),
        Node::Chain(chain) => {
            let mut bounds = of_node(&chain.first);
            for step in &chain.steps {
                bounds = bounds.combine(step.operator, &of_node(&step.operand));
            }
            bounds
        }
    }
}

/// The totals of a pool whose count is in `count`, in the rolls with `explosions` explosions or more.
pub(crate) fn of_pool(pool: &Pool, count: &Interval, explosions: u32) -> Interval {
    // A count below zero gives an error, not a total.
    let count = count.combine(Operator::Max, &Interval::point(0));
    if !pool.stages.is_empty() {
        let (kept, values) = crate::stage::bounds(pool, &count);
        return kept.times(&scores(pool, &values));
    }
    let runs = pool.runs();
    if pool.compounding_matters() {
        let die = of_compounded_die(&runs, pool.penalty(), 0);
        return kept_count(pool, &count).times(&scores(pool, &clamped(pool, &die)));
    }
    let kinds = Kinds::new(&runs, pool.penalty(), |faces| scores(pool, &clamped(pool, &faces)));
    if pool.selections.is_empty() || count.single() == Some(0) {
        return kinds.sum(&count, explosions);
    }
    let calm = kept_count(pool, &count).times(&kinds.first.stops);
    let Some((stops, explodes)) = kinds.either() else { return calm };
    let explosions_from = explosions.max(1);
    let by_case =
        count.single().and_then(|count| kept_by_case(pool, count, &stops, explosions_from, &explodes));
    let exploded = by_case.unwrap_or_else(|| {
        let dice = count.plus(&Interval::at_least(explosions_from.into()));
        kept_count(pool, &dice).times(&stops.hull(explodes))
    });
    if explosions == 0 { exploded.hull(calm) } else { exploded }
}

pub(crate) fn clamped(pool: &Pool, values: &Interval) -> Interval {
    let limits = [(Operator::Max, pool.min), (Operator::Min, pool.max)];
    limits.into_iter().fold(values.clone(), |values, (operator, limit)| match limit {
        Some(limit) => values.combine(operator, &Interval::point(limit)),
        None => values,
    })
}

/// What a kept die with one of these clamped values adds to the total.
pub(crate) fn scores(pool: &Pool, values: &Interval) -> Interval {
    if pool.success.is_none() {
        return values.clone();
    }
    let edges = pool.success.iter().chain(&pool.failure).flat_map(|test| test.edges());
    let score = |value| Interval::point(pool.score(value));
    let lowest = score(values.low.whole().unwrap_or(i64::MIN));
    edges.filter(|&edge| values.contains(edge)).map(score).fold(lowest, Interval::hull)
}

/// How many dice are kept, which never falls as more are rolled.
fn kept_count(pool: &Pool, dice: &Interval) -> Interval {
    let has_cap = pool.selections.iter().any(|selection| selection.keeps);
    let kept = |dice: u64| {
        let Range { start, end } = pool.kept(dice);
        End::from(i64::try_from(end - start).unwrap_or(i64::MAX))
    };
    let high = match dice.high.whole() {
        Some(dice) => kept(dice.unsigned_abs()),
        None if has_cap => kept(u64::MAX),
        None => End::Above,
    };
    Interval { low: kept(dice.low.whole().map_or(0, i64::unsigned_abs)), high }
}

/// Bounds a sum of kept dice, of which `count` stop and `explosions` or more explode.
///
/// With the numbers of dice fixed, the sum is lowest when every die is, and likewise highest. Once there are
/// more dice than the selections name, each further one changes those sums by the same step.
fn kept_by_case(
    pool: &Pool,
    count: i64,
    stops: &Interval,
    explosions: u32,
    explodes: &Interval,
) -> Option<Interval> {
    let named = pool.selections.iter().fold(0, |named: u64, selection| named.saturating_add(selection.count));
    let first = u64::from(explosions);
    let count = count.unsigned_abs();
    let last = named.max(first);
    if pool.success.is_some() || last - first > MAX_CASES {
        return None;
    }
    let sum = |exploded: u64, stop: i64, explode: i64| {
        let mut groups = [(stop, count), (explode, exploded)];
        groups.sort_unstable();
        let [(lower, lower_count), (higher, _)] = groups;
        let Range { start, end } = pool.kept(count + exploded);
        let split = lower_count.clamp(start, end);
        i128::from(split - start) * i128::from(lower) + i128::from(end - split) * i128::from(higher)
    };
    let extreme = |stop: &End, explode: &End, sign: i128, infinite: End| {
        let stop = stop.whole()?;
        let explode = explode.whole()?;
        let signed = |exploded| sign * sum(exploded, stop, explode);
        if signed(last + 1) > signed(last) {
            return Some(infinite);
        }
        i64::try_from(sign * (first..=last).map(signed).max()?).ok().map(End::from)
    };
    Some(Interval {
        low: extreme(&stops.low, &explodes.low, -1, End::Below)?,
        high: extreme(&stops.high, &explodes.high, 1, End::Above)?,
    })
}

/// What a die can add, when it stops and when it explodes.
struct Sides {
    stops: Interval,
    explodes: Option<Interval>,
}

/// The first die of a chain of explosions, and the extra dice, which penetrating makes different.
struct Kinds {
    first: Sides,
    extra: Sides,
}

impl Kinds {
    fn new(runs: &[Run], penalty: i64, worth: impl Fn(Interval) -> Interval) -> Kinds {
        let hull = |fate: Fate, penalty: i64| {
            let runs = runs.iter().filter(|run| run.fate() == fate);
            Interval::hull_of(runs.map(|run| worth(Interval::new(run.low - penalty, run.high - penalty))))
        };
        let sides = |penalty| Sides {
            stops: hull(Fate::Stood, penalty).unwrap_or(Interval::ALL),
            explodes: hull(Fate::Exploded, penalty),
        };
        Kinds { first: sides(0), extra: sides(penalty) }
    }

    /// What any die that stops and any die that explodes can add, unless none explodes.
    fn either(&self) -> Option<(Interval, Interval)> {
        let explodes = self.first.explodes.clone()?.hull(self.extra.explodes.clone()?);
        Some((self.first.stops.clone().hull(self.extra.stops.clone()), explodes))
    }

    /// The sum of `count` chains with `explosions` explosions or more among them.
    fn sum(&self, count: &Interval, explosions: u32) -> Interval {
        if explosions > 0
            && let Some((stops, explodes)) = self.either()
        {
            return count.times(&stops).plus(&Interval::at_least(explosions.into()).times(&explodes));
        }
        let mut chain = self.first.stops.clone();
        if let (Some(first), Some(extra)) = (&self.first.explodes, &self.extra.explodes) {
            chain = chain.hull(first.plus(&Interval::at_least(0).times(extra)).plus(&self.extra.stops));
        }
        count.times(&chain)
    }
}

/// The values of one compounding die, before it is clamped, when it explodes `explosions` times or more.
pub(crate) fn of_compounded_die(runs: &[Run], penalty: i64, explosions: u32) -> Interval {
    Kinds::new(runs, penalty, |faces| faces).sum(&Interval::point(1), explosions)
}
