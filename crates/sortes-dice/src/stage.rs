//! Modifiers that apply one after another, each to the dice that the one before it left: `1d6r1 then !`.
//!
//! A pool uses stages when it has `then`, `u`, or a limit on rerolls or explosions. Other tools' dice need them.

use crate::error::Error;
use crate::interval::Interval;
use crate::pool::{Explode, Pool, Selection, Test};
use crate::roll::Fate;
use crate::tree::Operator;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    /// A die that repeats an earlier one is rolled again.
    Unique,
    /// `limit` is the most rerolls of one die.
    Reroll {
        tests: Vec<Test>,
        limit: Option<u64>,
    },
    /// `limit` is the most extra dice of one die.
    Explode {
        explode: Explode,
        limit: Option<u64>,
    },
    Min(i64),
    Max(i64),
    Select(Selection),
}

/// A die on the table.
pub(crate) struct Thrown {
    pub value: i64,
    pub fate: Fate,
    pub is_kept: bool,
}

impl Thrown {
    pub fn new(value: i64) -> Thrown {
        Thrown { value, fate: Fate::Stood, is_kept: true }
    }
}

pub(crate) fn passes_any(tests: &[Test], value: i64) -> bool {
    tests.iter().any(|test| test.passes(value))
}

/// Applies a pool's stages to its first dice. `throw` gives the face of one more die.
pub(crate) fn apply_all(
    pool: &Pool,
    mut dice: Vec<Thrown>,
    throw: &mut dyn FnMut() -> Result<i64, Error>,
) -> Result<Vec<Thrown>, Error> {
    for stage in &pool.stages {
        if let Stage::Select(selection) = stage {
            select(&mut dice, *selection);
            continue;
        }
        let mut faces_seen = std::collections::HashSet::new();
        for mut die in std::mem::take(&mut dice) {
            match stage {
                _ if !die.is_kept => {}
                Stage::Unique => {
                    while !faces_seen.insert(die.value) {
                        dice.push(rerolled(&die));
                        die = Thrown::new(throw()?);
                    }
                }
                Stage::Reroll { tests, limit } => {
                    let mut left = limit.unwrap_or(u64::MAX);
                    while left > 0 && passes_any(tests, die.value) {
                        left -= 1;
                        dice.push(rerolled(&die));
                        die = Thrown::new(throw()?);
                    }
                }
                Stage::Explode { explode, limit } => {
                    let mut left = limit.unwrap_or(u64::MAX);
                    let mut face = die.value;
                    while left > 0 && explode.test.passes(face) {
                        left -= 1;
                        face = throw()?;
                        let extra = face - i64::from(explode.penetrates);
                        die.fate = Fate::Exploded;
                        if explode.compounds {
                            die.value =
                                die.value.checked_add(extra).ok_or_else(|| Error::overflow(pool.span))?;
                        } else {
                            dice.push(die);
                            die = Thrown::new(extra);
                        }
                    }
                }
                Stage::Min(least) => die.value = die.value.max(*least),
                Stage::Max(most) => die.value = die.value.min(*most),
                Stage::Select(_) => {}
            }
            dice.push(die);
        }
    }
    Ok(dice)
}

fn rerolled(die: &Thrown) -> Thrown {
    Thrown { value: die.value, fate: Fate::Rerolled, is_kept: false }
}

fn select(dice: &mut [Thrown], selection: Selection) {
    let mut standing: Vec<&mut Thrown> = dice.iter_mut().filter(|die| die.is_kept).collect();
    standing.sort_by_key(|die| die.value);
    let kept = selection.narrow(0..standing.len() as u64);
    for (place, die) in (0..).zip(standing) {
        die.is_kept = kept.contains(&place);
    }
}

/// How many dice are kept after a pool's stages, and what each can show. The ends may be out of reach.
pub(crate) fn bounds(pool: &Pool, count: &Interval) -> (Interval, Interval) {
    let faces = Interval::new(pool.faces.lowest(), pool.faces.highest());
    let mut count = count.clone();
    let mut values = faces.clone();
    for stage in &pool.stages {
        match stage {
            Stage::Unique => {}
            Stage::Reroll { .. } => values = values.hull(faces.clone()),
            Stage::Explode { explode, limit } => {
                let extra_dice = limit.map_or(Interval::at_least(0), |limit| Interval::new(0, limit as i64));
                let extra = faces.plus(&Interval::point(-i64::from(explode.penetrates)));
                if explode.compounds {
                    values = values.plus(&extra_dice.times(&extra));
                } else {
                    count = count.times(&extra_dice.plus(&Interval::point(1)));
                    values = values.hull(extra);
                }
            }
            Stage::Min(least) => values = values.combine(Operator::Max, &Interval::point(*least)),
            Stage::Max(most) => values = values.combine(Operator::Min, &Interval::point(*most)),
            Stage::Select(selection) => {
                let named = Interval::point(selection.count as i64);
                count = if selection.keeps {
                    count.combine(Operator::Min, &named)
                } else {
                    count.combine(Operator::Subtract, &named).combine(Operator::Max, &Interval::point(0))
                };
            }
        }
    }
    (count, values)
}
