//! The odds of a pool with stages, found by following every hand of dice through them.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{Gcd, UnsignedAbs};

use super::budget::{Budget, words};
use super::counts::power;
use super::tally::Tally;
use crate::bounds;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::interval::Interval;
use crate::number::narrow;
use crate::pool::{Explode, Pool};
use crate::stage::{Stage, passes_any};

/// The chance of each hand: the values of the kept dice, ascending.
type Hands = BTreeMap<Vec<i64>, Fraction>;

/// The work of adding a small chance to a hand.
const HAND_WORK: u64 = 1_500;

struct Follower<'a> {
    pool: &'a Pool,
    faces: Vec<i64>,
    /// How many explosions of one die are followed where they have no limit.
    depth: u32,
    budget: &'a mut Budget,
}

pub(super) fn tally(pool: &Pool, dice: u64, depth: u32, budget: &mut Budget) -> Result<Tally, Error> {
    let rows = pool.faces.rows();
    let sides = rows.iter().map(|(low, high)| high.abs_diff(*low) + 1).sum();
    budget.fit(sides, 1)?;
    budget.spend(sides, HAND_WORK)?;
    let faces = rows.into_iter().flat_map(|(low, high)| low..=high).collect();
    // Unless a stage compares dice with each other, one die tells the odds of them all.
    let compares_dice = pool.stages.iter().any(|stage| matches!(stage, Stage::Unique | Stage::Select(_)));
    let (in_hand, hands) = if compares_dice { (dice, 1) } else { (1, dice) };

    let mut totals = BTreeMap::<i64, Fraction>::new();
    for (hand, chance) in (Follower { pool, faces, depth, budget }).follow(in_hand)? {
        let total = hand.iter().map(|&value| i128::from(pool.score(value))).sum();
        *totals.entry(narrow(total, pool.span)?).or_default() += chance;
    }
    let is_complete = hands == 0 || totals.values().sum::<Fraction>() == Fraction::one();
    let mut denominator = UBig::ONE;
    for chance in totals.values() {
        denominator *= chance.denominator() / chance.denominator().gcd(&denominator);
    }
    let ways = |chance: &Fraction| chance.numerator().unsigned_abs() * (&denominator / chance.denominator());
    let counts: Vec<(i64, UBig)> = totals.iter().map(|(total, chance)| (*total, ways(chance))).collect();
    let missing = (!is_complete).then(|| missing_totals(pool, dice, depth));
    Ok(Tally::of_whole(power(&counts, hands, budget)?, budget.power(&denominator, hands)?, missing))
}

/// Where the totals of the rolls that explode more than `depth` times can lie.
fn missing_totals(pool: &Pool, dice: u64, depth: u32) -> Interval {
    let all = bounds::of_pool(pool, &Interval::point(dice as i64), 0);
    let is_endless = |stage: &Stage| matches!(stage, Stage::Explode { limit: None, .. });
    let Some((Stage::Explode { explode, limit: None }, before)) = pool.stages.split_last() else {
        return all;
    };
    let only_adds = pool.success.is_none() && pool.faces.lowest() > 0 && !explode.penetrates;
    if !only_adds || before.iter().any(|stage| is_endless(stage) || matches!(stage, Stage::Max(_))) {
        return all;
    }
    let mut faces = pool.faces.rows().into_iter().flat_map(|(low, high)| low..=high);
    let least = faces.find(|&face| explode.test.passes(face)).unwrap_or(0);
    Interval::at_least(least.saturating_mul(depth.into()))
}

impl Follower<'_> {
    fn follow(&mut self, dice: u64) -> Result<Hands, Error> {
        let one_die = self.any_of(self.faces.clone())?;
        let mut hands = only(Vec::new());
        for _ in 0..dice {
            hands = self.join(&hands, &one_die)?;
        }
        for stage in &self.pool.stages {
            let mut next = Hands::new();
            for (hand, chance) in hands {
                for (after, share) in self.hand_after(stage, &hand)? {
                    self.add(&mut next, after, &chance * &share)?;
                }
            }
            hands = next;
        }
        Ok(hands)
    }

    fn hand_after(&mut self, stage: &Stage, hand: &[i64]) -> Result<Hands, Error> {
        if let Stage::Select(selection) = stage {
            let kept = selection.narrow(0..hand.len() as u64);
            return Ok(only(hand[kept.start as usize..kept.end as usize].to_vec()));
        }
        let mut hands = only(Vec::new());
        for &value in hand {
            let mut next = Hands::new();
            for (earlier, chance) in hands {
                for (dice, share) in self.die_after(stage, value, &earlier)? {
                    self.add(&mut next, [&earlier[..], &dice].concat(), &chance * &share)?;
                }
            }
            hands = next;
        }
        Ok(hands)
    }

    /// What a stage makes of one die, given what it made of the `earlier` ones.
    fn die_after(&mut self, stage: &Stage, value: i64, earlier: &[i64]) -> Result<Hands, Error> {
        let faces = self.faces.iter().copied();
        match stage {
            Stage::Unique if earlier.contains(&value) => {
                self.any_of(faces.filter(|face| !earlier.contains(face)).collect())
            }
            Stage::Reroll { tests, limit } if passes_any(tests, value) => {
                let (rerolled, clear): (Vec<i64>, Vec<i64>) =
                    faces.partition(|&face| passes_any(tests, face));
                // A face that calls for a reroll stays only if every reroll gives such a face.
                let again = Fraction::ratio(rerolled.len() as u64, self.faces.len() as u64);
                let stuck = limit.map_or(Fraction::zero(), |limit| again.pow(limit as u32));
                let mut hands = Hands::new();
                for (faces, chance) in [(clear, Fraction::one() - stuck.clone()), (rerolled, stuck)] {
                    for (hand, share) in self.any_of(faces)? {
                        self.add(&mut hands, hand, &chance * &share)?;
                    }
                }
                Ok(hands)
            }
            Stage::Explode { explode, limit } if explode.test.passes(value) => {
                self.exploded(value, *explode, *limit)
            }
            Stage::Min(least) => Ok(only(vec![value.max(*least)])),
            Stage::Max(most) => Ok(only(vec![value.min(*most)])),
            _ => Ok(only(vec![value])),
        }
    }

    /// A die that explodes, with its extra dice. Chains longer than the depth are left out.
    fn exploded(&mut self, value: i64, explode: Explode, limit: Option<u64>) -> Result<Hands, Error> {
        let share = Fraction::ratio(1, self.faces.len() as u64);
        let mut stopped = Hands::new();
        let mut exploding = only(vec![value]);
        for extra_dice in 1..=limit.unwrap_or(self.depth.into()) {
            for (hand, chance) in std::mem::take(&mut exploding) {
                for face in self.faces.clone() {
                    let mut hand = hand.clone();
                    let extra = face - i64::from(explode.penetrates);
                    if explode.compounds {
                        hand[0] =
                            hand[0].checked_add(extra).ok_or_else(|| Error::overflow(self.pool.span))?;
                    } else {
                        hand.push(extra);
                    }
                    let goes_on = explode.test.passes(face) && limit != Some(extra_dice);
                    self.add(if goes_on { &mut exploding } else { &mut stopped }, hand, &chance * &share)?;
                }
            }
        }
        Ok(stopped)
    }

    /// One die that shows any of these faces.
    fn any_of(&mut self, faces: Vec<i64>) -> Result<Hands, Error> {
        let mut hands = Hands::new();
        for &face in &faces {
            self.add(&mut hands, vec![face], Fraction::ratio(1, faces.len() as u64))?;
        }
        Ok(hands)
    }

    fn join(&mut self, left: &Hands, right: &Hands) -> Result<Hands, Error> {
        let mut hands = Hands::new();
        for (first, chance) in left {
            for (second, share) in right {
                self.add(&mut hands, [&first[..], second].concat(), chance * share)?;
            }
        }
        Ok(hands)
    }

    fn add(&mut self, hands: &mut Hands, mut hand: Vec<i64>, chance: Fraction) -> Result<(), Error> {
        let size = words(chance.denominator());
        self.budget.spend(size, HAND_WORK + 10 * hand.len() as u64)?;
        self.budget.fit(hands.len() as u64, hand.len() as u64 + 2 * size)?;
        if !chance.is_zero() {
            hand.sort_unstable();
            *hands.entry(hand).or_default() += chance;
        }
        Ok(())
    }
}

fn only(hand: Vec<i64>) -> Hands {
    Hands::from([(hand, Fraction::one())])
}
