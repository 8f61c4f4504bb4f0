//! The errors for limits that a draw passes.

use super::{Code, Diagnostic, Evaluated, Limits};
use crate::text::byte_count;

#[inline]
pub(crate) fn check_bytes(bytes: u64, limits: &Limits) -> Evaluated<()> {
    if bytes <= limits.value_bytes { Ok(()) } else { Err(value_bytes(limits)) }
}

#[cold]
fn value_bytes(limits: &Limits) -> Diagnostic {
    let size = byte_count(limits.value_bytes);
    limit(
        "the size of a text or sequence",
        &size,
        "repeat less, or draw several smaller results with a count",
    )
}

#[cold]
pub(crate) fn steps(limits: &Limits) -> Diagnostic {
    let hint =
        "picks, dice, loop turns, calls and work on long texts all count: look for repeats inside repeats";
    limit("steps for one result", &grouped(limits.steps), hint)
}

#[cold]
pub(crate) fn repeat_steps(allowed: u64) -> Diagnostic {
    let hint = "ask for no more different results than there are, or make each take less work";
    limit("steps spent on repeats", &grouped(allowed), hint)
}

#[cold]
pub(crate) fn call_depth(limits: &Limits) -> Diagnostic {
    let hint = "a generator that calls itself needs a template or a condition that does not";
    limit("generators calling generators", &format!("{} deep", limits.call_depth), hint)
}

#[cold]
pub(crate) fn nesting(limits: &Limits) -> Diagnostic {
    limit("nesting", &format!("{} levels", limits.nesting), "to add to a sequence, use `|merge([item])`")
}

#[cold]
pub(crate) fn map_cells(limits: &Limits) -> Diagnostic {
    limit("cells or nodes in a map", &grouped(limits.map_cells), "make the map smaller")
}

#[cold]
pub(crate) fn linked_rolls(limits: &Limits) -> Diagnostic {
    let hint = "each level multiplies the rolls: use fewer links, a lower `times`, or a `chance`";
    limit("rolls in one tree of links", &grouped(limits.linked_rolls), hint)
}

fn limit(what: &str, size: &str, hint: &str) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("this passes the limit on {what}: {size}")).with_hint(hint)
}

fn grouped(number: u64) -> String {
    crate::text::grouped(&number.to_string(), ",")
}
