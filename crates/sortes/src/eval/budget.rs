//! Counts what one result uses, and refuses what passes a limit.

use crate::diagnostic::{Evaluated, Limits, limit_errors};

/// The steps that one result may spend on repeats, besides its own. Passing them is an error and never ends a search,
/// so that the cost of a template has no say in what comes out.
pub(crate) fn steps_for_repeats(limits: &Limits) -> u64 {
    limits.steps.saturating_mul(20)
}

#[derive(Clone)]
pub(crate) struct Budget<'c> {
    limits: &'c Limits,
    steps_left: u64,
    /// The steps that went to repeats which were discarded, and were given back.
    refunded: u64,
    /// How many calls are open.
    depth: u32,
    /// Of the tree of links being drawn.
    pub tree: TreeSize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct TreeSize {
    rolls: u64,
    bytes: u64,
}

impl<'c> Budget<'c> {
    #[inline]
    pub fn new(limits: &'c Limits) -> Self {
        Self { limits, steps_left: limits.steps, refunded: 0, depth: 0, tree: TreeSize::default() }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Evaluated<()> {
        self.steps_left =
            self.steps_left.checked_sub(steps).ok_or_else(|| limit_errors::steps(self.limits))?;
        Ok(())
    }

    pub fn steps_used(&self) -> u64 {
        self.limits.steps - self.steps_left
    }

    pub fn steps_refunded(&self) -> u64 {
        self.refunded
    }

    /// Gives back the steps of a repeat, as far as the allowance for repeats goes.
    pub fn refund(&mut self, steps: u64) {
        let steps = steps.min(steps_for_repeats(self.limits) - self.refunded);
        self.refunded += steps;
        self.steps_left += steps;
    }

    #[inline]
    pub fn enter_call(&mut self) -> Evaluated<()> {
        if self.depth >= self.limits.call_depth {
            return Err(limit_errors::call_depth(self.limits));
        }
        self.depth += 1;
        Ok(())
    }

    #[inline]
    pub fn leave_call(&mut self) {
        self.depth -= 1;
    }

    pub fn count_linked_roll(&mut self) -> Evaluated<()> {
        self.tree.rolls += 1;
        if self.tree.rolls > self.limits.linked_rolls {
            Err(limit_errors::linked_rolls(self.limits))
        } else {
            Ok(())
        }
    }

    pub fn count_tree_bytes(&mut self, bytes: u64) -> Evaluated<()> {
        self.tree.bytes += bytes;
        limit_errors::check_bytes(self.tree.bytes, self.limits)
    }
}
