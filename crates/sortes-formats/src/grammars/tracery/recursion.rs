//! Finds the symbols that may expand to any depth and yet can end.

/// For each symbol, whether it is on a cycle, or between two, and has a way out. `uses` holds the symbols that each
/// rule of each symbol uses. A cycle with no way out is a mistake, and is left to the limit on calls to report.
pub(super) fn recursive_symbols(uses: &[Vec<Vec<usize>>]) -> Vec<bool> {
    let callees: Vec<Vec<usize>> = uses.iter().map(|rules| rules.concat()).collect();
    let mut callers = vec![Vec::new(); uses.len()];
    for (caller, callees) in callees.iter().enumerate() {
        callees.iter().for_each(|&callee| callers[callee].push(caller));
    }
    let as_one_rule = |all: Vec<Vec<usize>>| all.into_iter().map(|all| vec![all]).collect::<Vec<_>>();
    let always_ends = settled(&as_one_rule(callees));
    let is_above_cycles = settled(&as_one_rule(callers));
    let can_end = settled(uses);
    (0..uses.len()).map(|at| can_end[at] && !always_ends[at] && !is_above_cycles[at]).collect()
}

/// A symbol is settled once all that one of its rules waits for is.
fn settled(waits_for: &[Vec<Vec<usize>>]) -> Vec<bool> {
    let mut waiting = vec![Vec::new(); waits_for.len()];
    let mut rules = Vec::new();
    let mut ready = Vec::new();
    for (symbol, own_rules) in waits_for.iter().enumerate() {
        for awaited in own_rules {
            awaited.iter().for_each(|&awaited| waiting[awaited].push(rules.len()));
            rules.push((symbol, awaited.len()));
            ready.extend(awaited.is_empty().then_some(symbol));
        }
    }
    let mut is_settled = vec![false; waits_for.len()];
    while let Some(symbol) = ready.pop() {
        is_settled[symbol] = true;
        for rule in std::mem::take(&mut waiting[symbol]) {
            let (owner, left) = &mut rules[rule];
            *left -= 1;
            ready.extend((*left == 0).then_some(*owner));
        }
    }
    is_settled
}
