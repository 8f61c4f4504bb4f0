//! Seeds, streams, and the step from random bits to a choice. Test vectors pin all of it.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A source of uniform choices.
///
/// A die asks for `below(sides)` once, and shows its first face for 0. `d66` asks for two six-sided dice.
///
/// ```
/// use sortes_dice::{Dice, Uniform};
///
/// struct Lucky;
/// impl Uniform for Lucky {
///     fn below(&mut self, bound: u64) -> u64 {
///         bound - 1
///     }
/// }
/// assert_eq!(Dice::parse("3d6")?.total(&mut Lucky)?, 18);
/// # Ok::<(), sortes_dice::Error>(())
/// ```
pub trait Uniform {
    /// A number in `0..bound`, each as likely as the others.
    fn below(&mut self, bound: u64) -> u64;
}

impl<U: Uniform + ?Sized> Uniform for &mut U {
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        (**self).below(bound)
    }
}

/// A text turned into any number of independent streams, the same on every platform and in every version.
///
/// ```
/// use sortes_dice::{Seed, Uniform};
///
/// let seed = Seed::new("table 7");
/// assert_eq!(seed.stream(3).below(1000), seed.stream(3).below(1000));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    key: [u64; 4],
}

impl Seed {
    /// Hashes the text's UTF-8 bytes with SHA-256.
    pub fn new(text: &str) -> Seed {
        let hash = Sha256::digest(text.as_bytes());
        let (words, _) = hash.as_chunks::<8>();
        Seed { key: std::array::from_fn(|index| u64::from_le_bytes(words[index])) }
    }

    /// The stream of result number `index`. It takes the same few nanoseconds for any index.
    #[inline]
    pub fn stream(&self, index: u64) -> Stream {
        let [a, b, c, d] = self.key;
        let words = [split_mix(a, index), split_mix(b, index), split_mix(c, index), split_mix(d, index)];
        let mut state = [0; 32];
        for (bytes, word) in state.as_chunks_mut::<8>().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        Stream { bits: Xoshiro256PlusPlus::from_seed(state) }
    }
}

/// Output number `index` of SplitMix64 seeded with `key`. It is one to one, so no two indexes share a state.
#[inline]
fn split_mix(key: u64, index: u64) -> u64 {
    let mut word = key.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The random choices of one result, from xoshiro256++. It is not fit for secrets.
///
/// `below(0)` and `below(1)` give 0 and use no bits.
///
/// ```
/// use sortes_dice::{Seed, Uniform};
///
/// let mut stream = Seed::new("table 7").stream(0);
/// assert!(stream.below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Stream {
    bits: Xoshiro256PlusPlus,
}

impl Stream {
    /// Its next bits, which stay unused. They tell whether it has moved on.
    #[doc(hidden)]
    pub fn peek(&self) -> u64 {
        self.bits.clone().next_u64()
    }
}

impl Uniform for Stream {
    /// Lemire's method: multiply, and reject the few products that would favour some results.
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        if bound <= 1 {
            return 0;
        }
        loop {
            let bits = self.bits.next_u64();
            let low = bits.wrapping_mul(bound);
            // The threshold is under the bound, so the first test nearly always spares the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return high_half_of_product(bits, bound);
            }
        }
    }
}

#[inline]
fn high_half_of_product(bits: u64, bound: u64) -> u64 {
    match u32::try_from(bound) {
        // WebAssembly has no instruction for a product of 128 bits, and would call a slow function.
        Ok(small) if cfg!(target_family = "wasm") => high_half_by_parts(bits, small),
        _ => ((u128::from(bits) * u128::from(bound)) >> 64) as u64,
    }
}

#[inline]
fn high_half_by_parts(bits: u64, bound: u32) -> u64 {
    let carry = (u64::from(bits as u32) * u64::from(bound)) >> 32;
    ((bits >> 32) * u64::from(bound) + carry) >> 32
}

#[cfg(test)]
mod tests {
    use super::{Seed, high_half_by_parts};

    #[test]
    fn a_product_by_parts_is_the_whole_one() {
        let random = (0..1000).map(|index| Seed::new("products").stream(index).peek());
        for bits in random.chain([0, u32::MAX.into(), 1 << 32, u64::MAX]) {
            for bound in [2, 6, 100, bits as u32, u32::MAX] {
                let whole = (u128::from(bits) * u128::from(bound)) >> 64;
                assert_eq!(u128::from(high_half_by_parts(bits, bound)), whole, "{bits} {bound}");
            }
        }
    }
}
