//! The total of the dice that are kept when a pool is sorted, without listing its rolls.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::UBig;

use super::budget::{Budget, list_bytes, power_words, product_work, words};
use super::counts::{Counts, Gatherer, add_ways, all_ways, certain, convolve, power};
use crate::error::Error;
use crate::number::narrow;
use crate::pool::Pool;

/// So many dice with the same clamped values.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub dice: u64,
    pub values: &'a [(i64, UBig)],
}

/// A value that the dice of one group can show.
struct Face {
    group: usize,
    score: i64,
    ways: UBig,
}

/// The counts of what one die adds to the total.
pub(super) fn scored(pool: &Pool, values: &[(i64, UBig)], budget: &mut Budget) -> Result<Counts, Error> {
    if pool.success.is_none() {
        budget.spend(values.len() as u64, 20)?;
        return Ok(values.to_vec());
    }
    let mut scores = Gatherer::default();
    scores.add(values, &UBig::ONE, budget, |value| Ok(pool.score(value)))?;
    Ok(scores.finish())
}

/// The counts of the total when the groups are rolled together and the pool's selections are applied.
pub(super) fn kept_total(pool: &Pool, groups: &[Group<'_>], budget: &mut Budget) -> Result<Counts, Error> {
    let groups: Vec<Group<'_>> = groups.iter().copied().filter(|group| group.dice > 0).collect();
    let dice = groups.iter().map(|group| group.dice).sum();
    let kept = pool.kept(dice);
    if kept == (0..dice) {
        let mut total: Option<Counts> = None;
        for group in &groups {
            let sum = power(&scored(pool, group.values, budget)?, group.dice, budget)?;
            total = Some(match total {
                Some(total) => convolve(&total, &sum, budget)?,
                None => sum,
            });
        }
        return Ok(total.unwrap_or_else(|| certain(0)));
    }

    // Start from the end that is nearer to the kept dice.
    let from_highest = dice - kept.start < kept.end;
    let kept = if from_highest { dice - kept.end..dice - kept.start } else { kept };
    let faces = faces_in_order(pool, &groups, from_highest, budget)?;
    match groups[..] {
        [group] if kept.start == 0 && kept.end > 0 => keep_first(&faces, group, kept.end, budget),
        _ => keep_any(&faces, &groups, kept, budget),
    }
}

fn faces_in_order(
    pool: &Pool,
    groups: &[Group<'_>],
    from_highest: bool,
    budget: &mut Budget,
) -> Result<Vec<Face>, Error> {
    let mut values = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        budget.spend(group.values.len() as u64, 100)?;
        values.extend(group.values.iter().map(|(value, ways)| (*value, index, ways)));
    }
    values.sort_by_key(|&(value, ..)| value);
    if from_highest {
        values.reverse();
    }
    // The order among neighbours that score the same cannot change a total.
    let mut faces: Vec<Face> = Vec::new();
    for (value, group, ways) in values {
        let score = pool.score(value);
        match faces.last_mut() {
            Some(last) if (last.group, last.score) == (group, score) => last.ways += ways,
            _ => faces.push(Face { group, score, ways: ways.clone() }),
        }
    }
    Ok(faces)
}

/// Keeps the first `kept` dice of one group.
///
/// Each face in turn is taken as that of the last kept die. Then fewer than `kept` dice show earlier faces,
/// and their sum is a plain power of those faces; the other kept dice show this face. Horner's rule adds up
/// the powers.
fn keep_first(faces: &[Face], group: Group<'_>, kept: u64, budget: &mut Budget) -> Result<Counts, Error> {
    let dice = group.dice;
    let dropped = group.dice - kept;
    let mut later = all_ways(group.values);
    let size = power_words(&later, dice);
    let step_work = 4 * product_work(size, words(&later)) + product_work(size, kept.min(size));
    budget.spend((faces.len() as u64).saturating_mul(kept), step_work)?;

    let mut choices = vec![UBig::ONE];
    for chosen in 1..kept {
        budget.fit(chosen, words(&choices[choices.len() - 1]))?;
        choices.push(&choices[choices.len() - 1] * (dice - chosen + 1) / chosen);
    }
    let mut totals = Gatherer::default();
    let mut earlier = Counts::new();
    for face in faces {
        let from_here = later.clone();
        later -= &face.ways;
        // For `rest` dice on this face or later ones: the ways that at most `dropped` are on later ones, and
        // the ways that one more die would make it one too many.
        let mut enough = budget.power(&from_here, dropped)?;
        let mut one_too_many = budget.power(&later, dropped + 1)?;
        let mut sums = Counts::new();
        for rest in dropped + 1..=dice {
            enough = enough * &from_here - &one_too_many;
            one_too_many = one_too_many * &face.ways * rest / (rest - dropped);
            sums = convolve(&sums, &earlier, budget)?;
            let on_this_face = narrow(i128::from(face.score) * i128::from(rest - dropped), budget.span)?;
            add_ways(&mut sums, on_this_face, &enough * &choices[(dice - rest) as usize]);
        }
        totals.add_shifted(&sums, 0, &UBig::ONE, budget)?;
        if kept > 1 {
            add_ways(&mut earlier, face.score, face.ways.clone());
        }
    }
    Ok(totals.finish())
}

/// Keeps any places, among any groups.
///
/// It goes through the faces in order and decides how many dice show each. A state is the number of dice that
/// each group has left, with the counts of the kept total so far.
fn keep_any(
    faces: &[Face],
    groups: &[Group<'_>],
    kept: Range<u64>,
    budget: &mut Budget,
) -> Result<Counts, Error> {
    let dice: u64 = groups.iter().map(|group| group.dice).sum();
    let mut later: Vec<UBig> = groups.iter().map(|group| all_ways(group.values)).collect();
    let size = groups.iter().zip(&later).map(|(group, ways)| power_words(ways, group.dice)).sum();
    let mut totals = Gatherer::default();
    let mut states = vec![(groups.iter().map(|group| group.dice).collect::<Vec<u64>>(), certain(0))];
    for face in faces {
        let from_here = later[face.group].clone();
        later[face.group] -= &face.ways;
        let mut next: BTreeMap<Vec<u64>, Gatherer> = BTreeMap::new();
        let mut held = 0;
        for (left, sums) in states {
            let placed = dice - left.iter().sum::<u64>();
            let own = left[face.group];
            let shift = |showing: u64| {
                let counted = (placed + showing).min(kept.end).saturating_sub(placed.max(kept.start));
                i128::from(face.score) * i128::from(counted)
            };
            // The ways that so many show this face that every kept place is filled: all, less the others.
            let needed = kept.end - placed;
            let mut filling = budget.power(&from_here, own)?;
            let mut ways = UBig::ONE;
            for showing in 0..needed.min(own + 1) {
                budget.spend(1, 200 + 2 * product_work(size, words(&face.ways)))?;
                let others = budget.power(&later[face.group], own - showing)?;
                if !others.is_zero() {
                    filling -= others * &ways;
                    let mut left = left.clone();
                    left[face.group] -= showing;
                    let state = next.entry(left).or_default();
                    let before = state.len();
                    state.add_shifted(&sums, shift(showing), &ways, budget)?;
                    let grown = list_bytes(state.len() - before, size);
                    budget.hold(grown)?;
                    held += grown;
                }
                ways = ways * &face.ways * (own - showing) / (showing + 1);
            }
            for (group, ways) in later.iter().enumerate().filter(|&(group, _)| group != face.group) {
                filling *= budget.power(ways, left[group])?;
            }
            totals.add_shifted(&sums, shift(needed), &filling, budget)?;
        }
        budget.release(held);
        states = next.into_iter().map(|(left, sums)| (left, sums.finish())).collect();
    }
    Ok(totals.finish())
}
