//! The common pools, such as `3d6`, `2d20kh1` and `4d6dl1`, worked out beforehand for a short loop.

use crate::pool::{Faces, Pool};
use crate::random::Uniform;
use crate::tree::Node;

/// With counts and sides up to this, no sum can overflow.
const MAX_SIZE: u64 = 1 << 30;

/// A pool whose total follows from the sum, the lowest and the highest of its dice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plain {
    pub count: u64,
    sides: u64,
    /// The total when every die shows its first face.
    least: i64,
    /// How many times the sum, the lowest and the highest are taken: 1, 0 or -1.
    factors: [i64; 3],
}

impl Plain {
    pub fn of(pool: &Pool) -> Option<Plain> {
        let (&Node::Number(count), &Faces::Row { first, sides }) = (&pool.count, &pool.faces) else {
            return None;
        };
        let count = u64::try_from(count).ok().filter(|&count| count.max(sides) <= MAX_SIZE)?;
        if !pool.rerolls.is_empty() || pool.explode.is_some() || !pool.scores_faces() {
            return None;
        }
        let places = pool.kept(count);
        let kept = (places.end - places.start) as i64;
        let factors = match (places.start as i64, kept, (count - places.end) as i64) {
            (below @ ..=1, _, above @ ..=1) => [1, -below, -above],
            (0, 1, _) => [0, 1, 0],
            (_, 1, 0) => [0, 0, 1],
            _ => return None,
        };
        Some(Plain { count, sides, least: first * kept, factors })
    }

    #[inline]
    pub fn total(&self, uniform: &mut (impl Uniform + ?Sized)) -> i64 {
        let mut sum = 0;
        let mut lowest = self.sides;
        let mut highest = 0;
        for _ in 0..self.count {
            let place = uniform.below(self.sides);
            sum += place;
            lowest = lowest.min(place);
            highest = highest.max(place);
        }
        let [of_sum, of_lowest, of_highest] = self.factors;
        self.least + of_sum * sum as i64 + of_lowest * lowest as i64 + of_highest * highest as i64
    }
}
