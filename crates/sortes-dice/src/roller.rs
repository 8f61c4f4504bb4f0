//! Rolls a tree, with or without a record of its dice.

use smallvec::SmallVec;

use crate::error::Error;
use crate::number::{Number, narrow};
use crate::pool::Pool;
use crate::random::Uniform;
use crate::roll::{Die, Fate, Record};
use crate::stage::{self, Thrown};
use crate::tree::Node;

pub(crate) struct Roller<'a, U: ?Sized> {
    uniform: &'a mut U,
    record: Option<&'a mut Record>,
    limit: u64,
    dice_left: u64,
}

/// The value of a tree that has no dice.
pub(crate) fn constant(node: &Node) -> Result<i64, Error> {
    struct FirstFace;
    impl Uniform for FirstFace {
        fn below(&mut self, _: u64) -> u64 {
            0
        }
    }
    Roller::new(&mut FirstFace, None, 0).total(node)
}

impl<'a, U: Uniform + ?Sized> Roller<'a, U> {
    #[inline]
    pub fn new(uniform: &'a mut U, record: Option<&'a mut Record>, limit: u64) -> Self {
        Roller { uniform, record, limit, dice_left: limit }
    }

    /// The value of a node that no rounding function surrounds, which is therefore whole.
    #[inline(always)]
    pub fn total(&mut self, node: &Node) -> Result<i64, Error> {
        match node {
            Node::Number(number) => Ok(*number),
            Node::Pool(pool) => match &pool.plain {
                Some(plain) if self.record.is_none() => {
                    self.spend(plain.count, pool)?;
                    Ok(plain.total(self.uniform))
                }
                _ => self.pool(pool),
            },
            _ => Ok(self.value(node)?.numerator),
        }
    }

    #[inline(never)]
    fn value(&mut self, node: &Node) -> Result<Number, Error> {
        match node {
            Node::Number(_) | Node::Pool(_) => self.total(node).map(Number::whole),
            Node::Call(call) => self.value(&call.argument)?.apply(call.function, call.span),
            Node::Chain(chain) => {
                let mut value = self.value(&chain.first)?;
                for step in &chain.steps {
                    value = value.combine(step.operator, self.value(&step.operand)?, step.span)?;
                }
                Ok(value)
            }
        }
    }

    #[inline(never)]
    fn pool(&mut self, pool: &Pool) -> Result<i64, Error> {
        let count = self.total(&pool.count)?;
        let count = u64::try_from(count).map_err(|_| Error::negative_count(pool.span, count))?;
        self.spend(count, pool)?;
        if !pool.stages.is_empty() {
            return narrow(self.staged(pool, count)?, pool.span);
        }
        let total = match self.record.take() {
            None => self.unrecorded(pool, count)?,
            Some(record) => {
                let total = self.recorded(pool, count, record)?;
                self.record = Some(record);
                total
            }
        };
        narrow(total, pool.span)
    }

    #[inline(never)]
    fn staged(&mut self, pool: &Pool, count: u64) -> Result<i128, Error> {
        let first = (0..count).map(|_| Thrown::new(pool.faces.throw(self.uniform))).collect();
        let mut throw = || self.spend(1, pool).map(|()| pool.faces.throw(self.uniform));
        let dice = stage::apply_all(pool, first, &mut throw)?;
        if let Some(record) = &mut self.record {
            record.pool_sizes.push(dice.len());
            record.dice.extend(dice.iter().map(|&Thrown { value, fate, is_kept }| Die {
                label: pool.label.clone(),
                value,
                fate,
                is_kept,
                is_success: is_kept && pool.success.is_some_and(|test| test.passes(value)),
                is_failure: is_kept && pool.failure.is_some_and(|test| test.passes(value)),
            }));
        }
        Ok(dice.iter().filter(|die| die.is_kept).map(|die| i128::from(pool.score(die.value))).sum())
    }

    #[inline(never)]
    fn unrecorded(&mut self, pool: &Pool, count: u64) -> Result<i128, Error> {
        let mut total = 0;
        let mut values = SmallVec::<[i64; 32]>::new();
        self.throw_all(pool, count, |value, fate| match fate {
            Fate::Rerolled => {}
            _ if pool.selections.is_empty() => total += i128::from(pool.score(value)),
            _ => values.push(value),
        })?;
        values.sort_unstable();
        let kept = pool.kept(values.len() as u64);
        let kept = &values[kept.start as usize..kept.end as usize];
        Ok(total + kept.iter().map(|&value| i128::from(pool.score(value))).sum::<i128>())
    }

    #[inline(never)]
    fn recorded(&mut self, pool: &Pool, count: u64, record: &mut Record) -> Result<i128, Error> {
        let start = record.dice.len();
        self.throw_all(pool, count, |value, fate| {
            let label = pool.label.clone();
            record.dice.push(Die {
                label,
                value,
                fate,
                is_kept: false,
                is_success: false,
                is_failure: false,
            });
        })?;
        record.pool_sizes.push(record.dice.len() - start);

        let mut standing: Vec<&mut Die> =
            record.dice[start..].iter_mut().filter(|die| !die.is_rerolled()).collect();
        standing.sort_by_key(|die| die.value);
        let kept = pool.kept(standing.len() as u64);
        let mut total = 0;
        for die in &mut standing[kept.start as usize..kept.end as usize] {
            die.is_kept = true;
            die.is_success = pool.success.is_some_and(|test| test.passes(die.value));
            die.is_failure = pool.failure.is_some_and(|test| test.passes(die.value));
            total += i128::from(pool.score(die.value));
        }
        Ok(total)
    }

    /// Rerolls, explodes and clamps each die before the next is thrown, and hands every die to `take`.
    #[inline]
    fn throw_all(&mut self, pool: &Pool, count: u64, mut take: impl FnMut(i64, Fate)) -> Result<(), Error> {
        for _ in 0..count {
            let mut face = self.throw_clear(pool, &mut take)?;
            let mut value = face;
            let mut fate = Fate::Stood;
            while let Some(explode) = pool.explode.filter(|explode| explode.test.passes(face)) {
                if !explode.compounds {
                    take(pool.clamp(value), Fate::Exploded);
                    value = 0;
                } else {
                    fate = Fate::Exploded;
                }
                self.spend(1, pool)?;
                face = self.throw_clear(pool, &mut take)?;
                value = value.checked_add(face - pool.penalty()).ok_or_else(|| Error::overflow(pool.span))?;
            }
            take(pool.clamp(value), fate);
        }
        Ok(())
    }

    #[inline]
    fn throw_clear(&mut self, pool: &Pool, take: &mut impl FnMut(i64, Fate)) -> Result<i64, Error> {
        let mut face = pool.faces.throw(self.uniform);
        while pool.rerolls(face) {
            take(face, Fate::Rerolled);
            self.spend(1, pool)?;
            face = pool.faces.throw(self.uniform);
            if pool.rerolls_once {
                break;
            }
        }
        Ok(face)
    }

    #[inline]
    fn spend(&mut self, dice: u64, pool: &Pool) -> Result<(), Error> {
        let left = self.dice_left.checked_sub(dice);
        self.dice_left = left.ok_or_else(|| Error::too_many_dice(pool.span, self.limit))?;
        Ok(())
    }
}
