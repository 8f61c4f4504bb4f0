//! Finds whether the totals of an expression are a row of equally likely numbers.

use super::Walk;
use crate::limits::Limits;
use crate::parse::Parsed;
use crate::pool::Pool;
use crate::tree::{Function, Node, Operator};

/// Callers take the question for a cheap one, so it gets a few milliseconds at most.
const WORK: u64 = 5_000_000;

pub(crate) fn uniform_range(parsed: &Parsed, limits: Limits) -> Option<(i64, i64)> {
    by_form(&parsed.root).or_else(|| {
        let tally = Walk::new(parsed, limits, WORK).tally(&parsed.root).ok()?;
        let low = tally.counts.first()?.0.numerator;
        let high = tally.counts.last()?.0.numerator;
        let is_row = high.abs_diff(low) == tally.counts.len() as u64 - 1;
        let is_flat = tally.counts.windows(2).all(|pair| pair[0].1 == pair[1].1);
        (tally.missing.is_none() && is_row && is_flat).then_some((low, high))
    })
}

/// One die of any size, with numbers added to it or taken from it.
fn by_form(node: &Node) -> Option<(i64, i64)> {
    let negated = |(low, high): (i64, i64)| Some((high.checked_neg()?, low.checked_neg()?));
    match node {
        Node::Number(number) => Some((*number, *number)),
        Node::Pool(pool) => of_one_die(pool),
        Node::Call(call) if call.function == Function::Negate => negated(by_form(&call.argument)?),
        Node::Call(_) => None,
        Node::Chain(chain) => chain.steps.iter().try_fold(by_form(&chain.first)?, |(low, high), step| {
            let (least, most) = match step.operator {
                Operator::Add => by_form(&step.operand)?,
                Operator::Subtract => negated(by_form(&step.operand)?)?,
                _ => return None,
            };
            (low == high || least == most).then_some((low.checked_add(least)?, high.checked_add(most)?))
        }),
    }
}

fn of_one_die(pool: &Pool) -> Option<(i64, i64)> {
    let is_plain = pool.explode.is_none() && pool.scores_faces() && pool.selections.is_empty();
    if !is_plain || pool.count != Node::Number(1) {
        return None;
    }
    let runs = pool.runs();
    let is_row = runs.windows(2).all(|pair| pair[0].high == pair[1].low - 1 && pair[0].ways == pair[1].ways);
    is_row.then_some((runs.first()?.low, runs.last()?.high))
}
