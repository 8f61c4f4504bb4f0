//! The limits that a caller may set.

/// How deep an expression may be, and how many dice one roll may take.
///
/// ```
/// use sortes_dice::{Dice, Limits};
///
/// let error = Dice::parse_with("20d6", Limits::default().dice(10)).unwrap_err();
/// assert!(error.is_limit());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) nesting: u32,
    pub(crate) dice: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { nesting: 100, dice: 100_000 }
    }
}

impl Limits {
    /// Sets how many brackets may be open at once. The default, 100, fits a 1 MiB stack; more need more stack.
    #[must_use]
    pub fn nesting(self, nesting: u32) -> Limits {
        Limits { nesting, ..self }
    }

    /// Sets how many dice one roll may take, explosions and rerolls included. The default is 100,000.
    #[must_use]
    pub fn dice(self, dice: u64) -> Limits {
        Limits { dice, ..self }
    }
}
