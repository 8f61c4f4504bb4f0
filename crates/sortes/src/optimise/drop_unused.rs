//! Removes the variables that nothing reads, unless filling them may fail or draws.

use super::bind_variables::Variable;
use super::ir::Effect;

/// `read` are the slots that the generator's body reads.
pub(super) fn run(variables: &mut Vec<Variable<'_>>, frame_size: usize, read: impl Iterator<Item = usize>) {
    let mut is_read = vec![false; frame_size];
    read.for_each(|slot| is_read[slot] = true);
    // Backwards, since a variable only reads those before it.
    variables.reverse();
    variables.retain(|variable| {
        let is_needed = is_read[variable.slot] || variable.code.effect() != Effect::Pure;
        if is_needed {
            variable.code.reads().for_each(|slot| is_read[slot] = true);
        }
        is_needed
    });
    variables.reverse();
}
