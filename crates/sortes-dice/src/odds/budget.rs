//! Counts the work and memory that odds take, before they are spent.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::error::{Error, Span};

/// One unit of work is about a nanosecond of an optimised build. Counting, not timing, gives the same answer
/// on every machine.
#[allow(unexpected_cfgs, reason = "the fuzz targets lower it, to try more inputs")]
pub(super) const FULL_WORK: u64 = if cfg!(fuzzing) { 1_000_000 } else { 1_000_000_000 };

/// The most that one list of totals may take. An operation holds a few such lists at once.
const MAX_LIST_BYTES: u64 = 64 << 20;

/// The most that the operands waiting in outer brackets may take together.
const MAX_HELD_BYTES: u64 = 128 << 20;

/// A total, the head of its count, and their share of a map or of an allocation.
const BYTES_PER_TOTAL: u64 = 56;

pub(super) struct Budget {
    work_left: u64,
    held_bytes: u64,
    /// The part of the expression being worked on, for errors.
    pub span: Span,
}

/// The size of a number in 64-bit words, whatever the platform's word is.
pub(super) fn words(number: &UBig) -> u64 {
    number.bit_len() as u64 / 64 + 1
}

/// The size of `base` to the power `exponent`, a little overestimated.
pub(super) fn power_words(base: &UBig, exponent: u64) -> u64 {
    // The eighth power gives the logarithm to an eighth of a bit.
    let eighths = if words(base) == 1 { base.pow(8).bit_len().saturating_sub(1) } else { base.bit_len() * 8 };
    (eighths as u64).saturating_mul(exponent) / 500 + 1
}

/// The work of multiplying numbers of these sizes and adding the product to another.
pub(super) fn product_work(left: u64, right: u64) -> u64 {
    let small = left.min(right);
    let large = left.max(right);
    match small.saturating_add(large) {
        ..=2 => 15,
        // Long products are split, which gets cheaper than word by word.
        _ => large.saturating_mul(2 + small.min(6 * small.isqrt()).min(500)).saturating_add(60),
    }
}

/// The work of finding a total in a map of this many, which jumps once the map outgrows the processor's cache.
pub(super) fn lookup_work(totals: u64) -> u64 {
    if totals < 50_000 { 80 } else { 400 }
}

pub(super) fn list_bytes(totals: u64, words: u64) -> u64 {
    totals.saturating_mul(BYTES_PER_TOTAL.saturating_add(words.saturating_mul(8)))
}

impl Budget {
    pub fn new(work: u64, span: Span) -> Budget {
        Budget { work_left: work, held_bytes: 0, span }
    }

    pub fn spend(&mut self, times: u64, work: u64) -> Result<(), Error> {
        let left = self.work_left.checked_sub(times.saturating_mul(work));
        self.work_left = left.ok_or_else(|| self.exceeded("work"))?;
        Ok(())
    }

    /// Checks that a list of this many totals, with counts of this size, may be built.
    pub fn fit(&self, totals: u64, words: u64) -> Result<(), Error> {
        if list_bytes(totals, words) > MAX_LIST_BYTES { Err(self.exceeded("memory")) } else { Ok(()) }
    }

    pub fn hold(&mut self, bytes: u64) -> Result<(), Error> {
        self.held_bytes += bytes;
        if self.held_bytes > MAX_HELD_BYTES { Err(self.exceeded("memory")) } else { Ok(()) }
    }

    pub fn release(&mut self, bytes: u64) {
        self.held_bytes -= bytes;
    }

    pub fn power(&mut self, base: &UBig, exponent: u64) -> Result<UBig, Error> {
        let size = power_words(base, exponent);
        self.spend(1, product_work(size, size))?;
        Ok(if base.is_one() { UBig::ONE } else { base.pow(exponent as usize) })
    }

    pub fn exceeded(&self, what: &str) -> Error {
        let message = format!("the exact odds of these dice pass the limit on {what}");
        Error::limit(self.span, message, "use fewer or smaller dice, or estimate the odds from many rolls")
    }
}
