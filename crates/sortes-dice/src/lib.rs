//! Dice notation: parse, roll, and tell the exact odds.
//!
//! ```
//! use sortes_dice::{Dice, Seed};
//!
//! let dice = Dice::parse("4d6kh3")?;
//!
//! let mut stream = Seed::new("table 7").stream(0);
//! assert!((3..=18).contains(&dice.total(&mut stream)?));
//!
//! let odds = dice.distribution()?;
//! assert_eq!(odds.chance(18).to_string(), "7/432");
//! # Ok::<(), sortes_dice::Error>(())
//! ```
//!
//! | Form | Meaning |
//! |---|---|
//! | `3d6`, `d20`, `d%`, `4dF`, `2d[1,3,5]`, `(1d4)d6` | Dice |
//! | `d66`, `d666` | Digit dice. With a count, `1d66` has 66 sides |
//! | `r1` `r<3` `ro1` | Reroll until clear; reroll once |
//! | `!` `!>=5` `!!` `!p` | Explode, compound, penetrate |
//! | `!o` `!{3}` `r1{2}` `u` | Explode once, or at most 3 times; reroll at most twice; different faces |
//! | `min2` `max5` | Clamp each die |
//! | `kh3` `k3` `kl1` `dh1` `dl1` | Keep or drop; the number is 1 if left out |
//! | `>=7` `=6`, then `f1` | Count successes, less failures |
//! | `+ - * /`, `( )`, `floor ceil round abs min max` | Arithmetic |
//!
//! Modifiers apply in the order of this table, however they are written, unless `then` parts them. `/` rounds
//! down, except inside `floor`, `ceil` and `round`, which keep fractions and round once.

mod bounds;
mod dice;
mod error;
mod fraction;
mod interval;
mod limits;
mod notation;
mod number;
mod odds;
mod parse;
mod plain;
mod pool;
mod random;
mod roll;
mod roller;
mod stage;
mod tree;

pub use dice::Dice;
pub use error::Error;
pub use fraction::Fraction;
pub use limits::Limits;
pub use odds::Distribution;
pub use random::{Seed, Stream, Uniform};
pub use roll::{Die, Roll};
