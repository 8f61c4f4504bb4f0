//! Adds up the chances, or the counts, of equal outcomes.

use std::ops::AddAssign;

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::Possibility;
use super::observe::Observed;
use crate::sorting::SharedSort;
use crate::value::number::Number;

/// Odds list this many outcomes at most, and this many bytes of them.
const OUTCOMES: usize = 250_000;
const BYTES: usize = 16 << 20;

pub(super) struct Tally<T> {
    /// By whether the value is a text, and by that text or the value's JSON.
    outcomes: IndexMap<(bool, String), (u32, T)>,
    bytes: usize,
}

impl Tally<u64> {
    /// The order in which a sample first met its outcomes means nothing.
    pub fn put_commonest_first(&mut self) {
        self.outcomes.sort_by(|_, (_, one), _, (_, other)| other.cmp(one));
    }
}

impl<T: AddAssign> Tally<T> {
    pub fn new() -> Self {
        Self { outcomes: IndexMap::new(), bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// Gives the outcome's sum so far and the bytes of its value, or `None` for a new outcome that has no room.
    pub fn add(&mut self, observed: Observed, amount: T) -> Option<(&T, usize)> {
        let key = match observed.value {
            Json::String(text) => (true, text),
            other => (false, other.to_string()),
        };
        // As JSON values, structured outcomes take many times the room of their text.
        let bytes = if key.0 { key.1.len() } else { key.1.len() * 4 };
        let has_room = self.outcomes.len() < OUTCOMES && self.bytes + bytes <= BYTES;
        match self.outcomes.entry(key) {
            indexmap::map::Entry::Occupied(entry) => {
                let (_, sum) = entry.into_mut();
                *sum += amount;
                Some((sum, bytes))
            }
            indexmap::map::Entry::Vacant(entry) if has_room => {
                self.bytes += bytes;
                Some((&entry.insert((observed.order, amount)).1, bytes))
            }
            indexmap::map::Entry::Vacant(_) => None,
        }
    }

    /// Entries in the order written, numbers ascending, and anything else as it first came.
    pub fn into_possibilities(self, possibility: impl Fn(Json, T) -> Possibility) -> Vec<Possibility> {
        let value = |(is_text, text): (bool, String)| {
            if is_text {
                Json::String(text)
            } else {
                serde_json::from_str(&text).unwrap_or(Json::String(text))
            }
        };
        let mut all: Vec<_> = self
            .outcomes
            .into_iter()
            .map(|(key, (order, sum))| (order, possibility(value(key), sum)))
            .collect();
        all.shared_sort_by_key(|(order, _)| *order);
        let mut all: Vec<Possibility> = all.into_iter().map(|(_, possibility)| possibility).collect();
        let size = |possibility: &Possibility| Number::parse(possibility.text()).map(Number::to_float);
        if all.iter().all(|possibility| size(possibility).is_some()) {
            all.shared_sort_by(|left, right| {
                size(left).unwrap_or(0.0).total_cmp(&size(right).unwrap_or(0.0))
            });
        }
        all
    }
}
