//! Exact odds: walks the tree with counts of ways in place of values.

mod budget;
mod counts;
mod distribution;
mod keep;
mod pools;
mod stages;
mod tally;
#[cfg(test)]
mod tests;
mod uniform;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::bounds;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::interval::Interval;
use crate::limits::Limits;
use crate::number::Number;
use crate::parse::Parsed;
use crate::pool::Pool;
use crate::tree::{Chain, Function, Node, Operator};
use budget::{Budget, FULL_WORK, words};
use counts::all_ways;
pub use distribution::Distribution;
use pools::PoolOdds;
use tally::Tally;
pub(crate) use uniform::uniform_range;

const FIRST_DEPTH: u32 = 4;

/// Explosions are followed until the rest is at most one in this many.
const SMALL_REST: u32 = 1_000_000_000;

/// When the budget runs out first, a rest of up to one in this many is still an answer.
const BEARABLE_REST: u32 = 10_000;

/// How many times the depth grows in the hope of complete chances, once the rest is small.
const FURTHER_TRIES: u32 = 5;

pub(crate) fn distribution(parsed: &Parsed, limits: Limits) -> Result<Distribution, Error> {
    let mut walk = Walk::new(parsed, limits, FULL_WORK);
    let (tally, depth) = walk.deepen(&parsed.root)?;
    let mean = tally.mean().or_else(|| {
        let mut walk = Walk { depth, ..Walk::new(parsed, limits, FULL_WORK / 4) };
        walk.mean(&parsed.root)
    });
    Ok(Distribution::new(tally, walk.primes, mean, depth))
}

struct Walk {
    budget: Budget,
    limits: Limits,
    /// How many explosions are followed in each pool.
    depth: u32,
    /// A small number that every prime factor of a denominator divides.
    primes: UBig,
}

/// Whether the ways that are not counted are at most one in `many`.
fn lacks_at_most(tally: &Tally, counted: UBig, many: u32) -> bool {
    (&tally.denominator - counted) * many <= tally.denominator
}

/// Drops the totals that missing rolls could add to, if the rest is then at most one in `many`.
fn keep_complete(tally: &mut Tally, many: u32) -> bool {
    let Some(missing) = &tally.missing else { return true };
    let is_complete = |total: &Number| !missing.contains(total.numerator);
    let complete = tally.counts.iter().filter(|(total, _)| is_complete(total)).map(|(_, ways)| ways).sum();
    let is_enough = lacks_at_most(tally, complete, many);
    if is_enough {
        tally.counts.retain(|(total, _)| is_complete(total));
    }
    is_enough
}

impl Walk {
    fn new(parsed: &Parsed, limits: Limits, work: u64) -> Walk {
        Walk { budget: Budget::new(work, parsed.span), limits, depth: FIRST_DEPTH, primes: UBig::ONE }
    }

    /// Follows explosions ever deeper, until the totals with complete chances hold nearly every roll.
    ///
    /// Where no depth gives that, as in `1d6! - 1d6!`, it settles for the first tally that counts nearly every
    /// roll.
    fn deepen(&mut self, root: &Node) -> Result<(Tally, u32), Error> {
        let mut best: Option<(Tally, u32)> = None;
        let mut tries = 0;
        let mut last_missing = None;
        loop {
            let mut tally = match self.tally(root) {
                Ok(tally) => *tally,
                Err(error) => return best.filter(|_| error.is_limit()).ok_or(error),
            };
            if keep_complete(&mut tally, SMALL_REST) {
                return Ok((tally, self.depth));
            }
            let is_stuck = tally.missing == Some(Interval::ALL) || tally.missing == last_missing;
            last_missing.clone_from(&tally.missing);
            let counted = all_ways(&tally.counts);
            let is_small = lacks_at_most(&tally, counted.clone(), SMALL_REST);
            if tries == 0 && lacks_at_most(&tally, counted, BEARABLE_REST) {
                best = Some((tally, self.depth));
            }
            tries += u32::from(is_small);
            if let Some(best) = best.take_if(|_| is_small && is_stuck || tries > FURTHER_TRIES) {
                return Ok(best);
            }
            self.depth += self.depth / 2;
        }
    }

    /// The recursion only passes boxes around and leaves the work to other functions, to keep its frames small.
    fn tally(&mut self, node: &Node) -> Result<Box<Tally>, Error> {
        match node {
            Node::Number(number) => Ok(Tally::certain(*number)),
            Node::Pool(pool) => {
                self.tally(&pool.count).and_then(|count| self.pool(pool, &count).map(Box::new))
            }
            Node::Chain(chain) => self.chain(chain),
            Node::Call(call) => self.tally(&call.argument).and_then(|argument| {
                self.budget.span = call.span;
                argument.apply(call.function, call.span, &mut self.budget).map(Box::new)
            }),
        }
    }

    fn chain(&mut self, chain: &Chain) -> Result<Box<Tally>, Error> {
        let mut tally = self.tally(&chain.first)?;
        for step in &chain.steps {
            self.budget.hold(tally.bytes())?;
            tally = self.tally(&step.operand).and_then(|operand| {
                self.budget.release(tally.bytes());
                self.budget.span = step.span;
                tally.combine(step.operator, *operand, step.span, &mut self.budget).map(Box::new)
            })?;
        }
        Ok(tally)
    }

    #[inline(never)]
    fn pool(&mut self, pool: &Pool, count: &Tally) -> Result<Tally, Error> {
        self.budget.span = pool.span;
        let odds = PoolOdds::new(pool, &mut self.budget)?;
        self.budget.spend(words(&self.primes), 20)?;
        self.primes *= &odds.ways / (&odds.ways).gcd(&self.primes);

        let mut parts = Vec::new();
        let mut held = 0;
        // The largest count first: if any is refused, that one is.
        for (dice, ways) in count.counts.iter().rev() {
            let dice = u64::try_from(dice.numerator)
                .map_err(|_| Error::negative_count(pool.span, dice.numerator))?;
            if dice > self.limits.dice {
                return Err(Error::too_many_dice(pool.span, self.limits.dice));
            }
            let part = if pool.stages.is_empty() {
                odds.tally(dice, self.depth, &mut self.budget)?
            } else {
                let part = stages::tally(pool, dice, self.depth, &mut self.budget)?;
                self.primes *= &part.denominator / (&part.denominator).gcd(&self.primes);
                part
            };
            if count.counts.len() == 1 && count.missing.is_none() {
                return Ok(part);
            }
            self.budget.hold(part.bytes())?;
            held += part.bytes();
            parts.push((ways, part));
        }
        let missing = count.missing.as_ref().map(|count| bounds::of_pool(pool, count, 0));
        self.budget.release(held);
        Tally::mix(&parts, &count.denominator, missing, &mut self.budget)
    }

    /// The mean of a node with exploding dice. It passes through sums, products of independent rolls, and
    /// rolled counts; any other part must be counted in full.
    fn mean(&mut self, node: &Node) -> Option<Fraction> {
        let is_linear =
            |operator| matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply);
        match node {
            Node::Pool(pool)
                if pool.stages.is_empty() && pool.selections.is_empty() && !pool.compounding_matters() =>
            {
                let count = self.mean(&pool.count)?;
                Some(
                    count
                        * PoolOdds::new(pool, &mut self.budget).ok()?.mean_of_chain(&mut self.budget).ok()?,
                )
            }
            Node::Call(call) if call.function == Function::Negate => Some(-self.mean(&call.argument)?),
            Node::Chain(chain) if chain.steps.iter().all(|step| is_linear(step.operator)) => {
                let mut mean = self.mean(&chain.first)?;
                for step in &chain.steps {
                    let operand = self.mean(&step.operand)?;
                    match step.operator {
                        Operator::Add => mean += operand,
                        Operator::Subtract => mean -= operand,
                        _ => mean *= operand,
                    }
                }
                Some(mean)
            }
            _ => self.tally(node).ok()?.mean(),
        }
    }
}
