//! The odds of one node: counts over a denominator, and where the ways that are not counted may lead.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};

use super::budget::{Budget, list_bytes, product_work, words};
use super::counts::{Counts, Gatherer, add_ways, all_ways, certain, convolve};
use crate::error::{Error, Span};
use crate::fraction::Fraction;
use crate::interval::{End, Interval};
use crate::number::Number;
use crate::tree::{Function, Operator};

pub(super) struct Tally {
    pub counts: Counts<Number>,
    pub denominator: UBig,
    /// Holds the totals of the rolls that explode too often to be counted. Without it, all are counted.
    pub missing: Option<Interval>,
}

fn to_whole(counts: Counts<Number>) -> Counts {
    counts.into_iter().map(|(total, ways)| (total.numerator, ways)).collect()
}

impl Tally {
    pub fn certain(total: i64) -> Box<Tally> {
        Box::new(Tally::of_whole(certain(total), UBig::ONE, None))
    }

    /// If the missing rolls can only give one total, they are counted for it: `min(1d6!, 10)` has no rest.
    pub fn of_whole(mut counts: Counts, denominator: UBig, mut missing: Option<Interval>) -> Tally {
        if let Some(total) = missing.as_ref().and_then(Interval::single) {
            let uncounted = &denominator - all_ways(&counts);
            add_ways(&mut counts, total, uncounted);
            missing = None;
        }
        let counts = counts.into_iter().map(|(total, ways)| (Number::whole(total), ways)).collect();
        Tally { counts, denominator, missing }
    }

    fn new(counts: Counts<Number>, denominator: UBig, missing: Option<Interval>) -> Tally {
        let tally = Tally { counts, denominator, missing };
        if tally.missing.is_some() && tally.is_whole() {
            return Tally::of_whole(to_whole(tally.counts), tally.denominator, tally.missing);
        }
        tally
    }

    fn is_whole(&self) -> bool {
        self.counts.iter().all(|(total, _)| total.is_whole())
    }

    pub fn bytes(&self) -> u64 {
        list_bytes(self.counts.len() as u64, words(&self.denominator))
    }

    /// The mean of whole totals, unless some rolls are missing.
    pub fn mean(&self) -> Option<Fraction> {
        self.missing.is_none().then(|| {
            let sum = self.counts.iter().map(|(total, ways)| IBig::from(total.numerator) * ways).sum();
            Fraction::reduced(sum, self.denominator.clone())
        })
    }

    /// Holds every total, counted or not.
    fn extent(&self) -> Interval {
        let counted = self.counts.first().zip(self.counts.last()).map(|((low, _), (high, _))| Interval {
            low: End::At(low.to_fraction()),
            high: End::At(high.to_fraction()),
        });
        Interval::hull_of(counted.into_iter().chain(self.missing.clone())).unwrap_or(Interval::ALL)
    }

    pub fn apply(self, function: Function, span: Span, budget: &mut Budget) -> Result<Tally, Error> {
        let mut counts = Gatherer::default();
        counts.add(&self.counts, &UBig::ONE, budget, |total| total.apply(function, span))?;
        Ok(Tally::new(counts.finish(), self.denominator, self.missing.map(|missing| missing.apply(function))))
    }

    pub fn combine(
        self,
        operator: Operator,
        other: Tally,
        span: Span,
        budget: &mut Budget,
    ) -> Result<Tally, Error> {
        budget.spend(1, 300 + product_work(words(&self.denominator), words(&other.denominator)))?;
        let denominator = &self.denominator * &other.denominator;
        let own_missing = self.missing.as_ref().map(|missing| missing.combine(operator, &other.extent()));
        let other_missing = other.missing.as_ref().map(|missing| self.extent().combine(operator, missing));
        let missing = Interval::hull_of(own_missing.into_iter().chain(other_missing));
        budget.spend(missing.is_some().into(), 3000)?;

        let are_whole = self.is_whole() && other.is_whole();
        let counts = match operator {
            Operator::Add | Operator::Subtract if are_whole => {
                let mut right = to_whole(other.counts);
                if operator == Operator::Subtract {
                    right.reverse();
                    for (total, _) in &mut right {
                        *total = total.checked_neg().ok_or_else(|| Error::overflow(span))?;
                    }
                }
                let sums = convolve(&to_whole(self.counts), &right, budget)?;
                return Ok(Tally::of_whole(sums, denominator, missing));
            }
            Operator::Min | Operator::Max => {
                extreme(self.counts, other.counts, operator, &denominator, budget)?
            }
            _ => {
                let pairs = self.counts.len() as u64 * other.counts.len() as u64;
                budget.spend(pairs, if are_whole && operator != Operator::Divide { 40 } else { 150 })?;
                let mut counts = Gatherer::default();
                for (right, ways) in &other.counts {
                    counts.add(&self.counts, ways, budget, |left| left.combine(operator, *right, span))?;
                }
                counts.finish()
            }
        };
        Ok(Tally::new(counts, denominator, missing))
    }

    /// The odds of rolling one of the parts, each chosen in so many ways out of `denominator`.
    pub fn mix(
        parts: &[(&UBig, Tally)],
        denominator: &UBig,
        missing: Option<Interval>,
        budget: &mut Budget,
    ) -> Result<Tally, Error> {
        let mut common = UBig::ONE;
        for (_, part) in parts {
            let size = words(&common).max(words(&part.denominator));
            budget.spend(size, 400 + 4 * size)?;
            common = &common / (&common).gcd(&part.denominator) * &part.denominator;
        }
        let mut counts = Gatherer::default();
        for (ways, part) in parts {
            counts.add(&part.counts, &(&common / &part.denominator * *ways), budget, Ok)?;
        }
        let missing = parts.iter().filter_map(|(_, part)| part.missing.clone()).chain(missing);
        Ok(Tally::new(counts.finish(), common * denominator, Interval::hull_of(missing)))
    }
}

/// The greater or the lesser of two rolls, in one pass: a total wins against all that came before it.
fn extreme(
    left: Counts<Number>,
    right: Counts<Number>,
    operator: Operator,
    denominator: &UBig,
    budget: &mut Budget,
) -> Result<Counts<Number>, Error> {
    let totals = (left.len() + right.len()) as u64;
    let size = words(denominator);
    budget.spend(totals, 100 + product_work(size.div_ceil(2), size.div_ceil(2)))?;
    budget.fit(totals / 2, size)?;
    let sides = [left, right].into_iter().enumerate();
    let mut all: Vec<_> = sides
        .flat_map(|(side, counts)| counts.into_iter().map(move |(total, ways)| (total, side, ways)))
        .collect();
    all.sort_by_key(|&(total, ..)| total);
    if operator == Operator::Min {
        all.reverse();
    }
    let mut passed = [UBig::ZERO, UBig::ZERO];
    let mut counts = Counts::<Number>::new();
    for (total, side, ways) in all {
        let wins = &ways * &passed[1 - side];
        passed[side] += ways;
        match counts.last_mut() {
            Some((last, ways)) if *last == total => *ways += wins,
            _ if wins.is_zero() => {}
            _ => counts.push((total, wins)),
        }
    }
    if operator == Operator::Min {
        counts.reverse();
    }
    Ok(counts)
}
