//! The letter runs of some entries, from which words are invented.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexSet;

use super::list::Entry;
use super::weights::Weights;

pub(crate) struct Chain {
    /// The first is the start of a word.
    pub states: Vec<State>,
    /// The entries, in lower case.
    pub entries: HashSet<String>,
    pub is_capitalised: bool,
    /// The footnotes of the entries, since a word may owe something to each.
    pub footnotes: IndexSet<u32>,
}

/// What may follow one run of letters.
pub(crate) struct State {
    pub weights: Weights,
    /// A letter and the state that it leads to, or the end of the word.
    pub next: Vec<Option<(char, usize)>>,
}

impl Chain {
    pub fn new<'a>(entries: impl Iterator<Item = (&'a Entry, u64)>, order: usize) -> Self {
        let mut runs: HashMap<Vec<char>, usize> = HashMap::from([(Vec::new(), 0)]);
        let mut counts: Vec<BTreeMap<Option<(char, usize)>, u64>> = vec![BTreeMap::new()];
        let mut known = HashSet::new();
        let mut is_capitalised = true;
        let mut footnotes = IndexSet::new();
        for (Entry { text, footnote, .. }, weight) in entries {
            footnotes.extend(*footnote);
            is_capitalised &= text.starts_with(char::is_uppercase);
            let word = text.as_str().to_lowercase();
            let letters: Vec<char> = word.chars().collect();
            let mut state = 0;
            for at in 0..=letters.len() {
                let next = letters.get(at).map(|&letter| {
                    let run = &letters[(at + 1).saturating_sub(order)..=at];
                    let fresh = runs.len();
                    (
                        letter,
                        runs.get(run).copied().unwrap_or_else(|| *runs.entry(run.to_vec()).or_insert(fresh)),
                    )
                });
                counts.resize_with(runs.len(), BTreeMap::new);
                let count = counts[state].entry(next).or_default();
                *count = count.saturating_add(weight);
                state = next.map_or(0, |(_, state)| state);
            }
            known.insert(word);
        }
        let state = |counts: BTreeMap<_, u64>| State {
            weights: Weights::new(counts.values().copied()),
            next: counts.into_keys().collect(),
        };
        Self { states: counts.into_iter().map(state).collect(), entries: known, is_capitalised, footnotes }
    }
}
