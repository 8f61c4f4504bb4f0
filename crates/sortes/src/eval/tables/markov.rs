//! Invents words from a list's letter runs.

use std::collections::HashSet;

use super::pick::Request;
use crate::definition::Markov;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::library::filters::upper_first;
use crate::program::markov::Chain;
use crate::program::weights::Excluded;
use crate::value::{Value, Word};

const ATTEMPTS: u32 = 50;

impl<'c, C: Chance> Machine<'c, C> {
    pub(crate) fn invent(&mut self, request: &Request<'_>, markov: Markov) -> Evaluated<Vec<Value<'c>>> {
        self.chance.repeat_until("an invented word")?;
        let list = &self.program.lists[request.list];
        let pool = request.pool;
        list.check_drawable()?;
        let entries = || (0..pool.members.len()).map(|at| (pool.entry(list, at), pool.weights.weight(at)));
        let learn = || Box::new(Chain::new(entries(), markov.order as usize));
        let mut used: HashSet<String> = request.not.iter().map(|text| text.to_lowercase()).collect();
        let mut words = Vec::new();
        let mut failures = 0;
        while (words.len() as u64) < request.count && failures < ATTEMPTS && !pool.members.is_empty() {
            let chain = pool.chain.get_or_init(learn);
            let is_allowed = |word: &String| markov.allow_entries || !chain.entries.contains(word);
            let Some(word) =
                self.walk(chain, markov)?.filter(is_allowed).filter(|word| used.insert(word.clone()))
            else {
                failures += 1;
                continue;
            };
            let text = if chain.is_capitalised { upper_first(&word) } else { word };
            self.footnotes.extend(&chain.footnotes);
            self.trace_pick(list, &text, None);
            words.push(Word { text, tags: request.wanted.clone(), ..Word::default() }.into());
            self.spend(8 + chain.footnotes.len() as u64)?;
            failures = 0;
        }
        Ok(words)
    }

    /// One word, unless it comes out too short or too long.
    fn walk(&mut self, chain: &Chain, markov: Markov) -> Evaluated<Option<String>> {
        let mut word = String::new();
        let mut state = &chain.states[0];
        for length in 0..=markov.max_length {
            self.spend(1)?;
            let Some((letter, next)) = state.next[self.chance.pick(&state.weights, Excluded::NONE)?] else {
                return Ok((length >= markov.min_length).then_some(word));
            };
            word.push(letter);
            state = &chain.states[next];
        }
        Ok(None)
    }
}
