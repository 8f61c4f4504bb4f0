//! The one evaluator. Seeded play, real dice and exact odds differ only in the [`Chance`] that it asks.

pub(crate) mod budget;
pub(crate) mod chance;
pub(crate) mod library;
pub(crate) mod secrets;
pub(crate) mod tables;
pub(crate) mod vm;

use std::collections::HashMap;

use crate::diagnostic::{Evaluated, limit_errors};
use crate::outcome::AdventureList;
use crate::program::Program;
use crate::program::generator::Generator;
use crate::text::{is_tidy, tidied, tidy_from};
use crate::value::{self, Value};
use budget::{Budget, TreeSize};
use chance::Chance;
use secrets::Secrets;
use tables::dealing::Dealer;
use tables::decks::Decks;
use tables::deep_odds::DeepOdds;
use tables::pick::Pools;
use vm::cache::Cache;
pub(crate) use vm::trace::Trace;

/// Work on this many bytes of text costs one step.
const BYTES_A_STEP: u64 = 32;

/// Evaluates results, one after the other, in buffers that it reuses.
pub(crate) struct Machine<'c, C> {
    pub program: &'c Program,
    pub chance: C,

    // These last for one result.
    /// The text so far.
    pub out: String,
    /// The frames of the generators being drawn, their local variables, and the values being worked on.
    stack: Vec<Value<'c>>,
    pub budget: Budget<'c>,
    /// The language of the grammar filters.
    language: usize,
    memory: HashMap<String, Vec<Value<'c>>>,

    // These last for the whole draw.
    pub adventure_lists: Vec<AdventureList>,
    /// The journal's counters, by their names in lower case.
    pub counters: Vec<(String, i64)>,
    pub decks: Decks,
    /// What has come out, in a draw with no repeats.
    pub dealer: Option<Box<Dealer>>,
    /// The footnotes of what was used, in order of first use.
    pub footnotes: indexmap::IndexSet<u32>,
    /// Whether a `generate(name, n)` gave fewer results than were asked for.
    pub is_short: bool,

    // These only save work.
    /// Whether it may run optimised code, which leaves frames incomplete and no trace.
    pub may_optimise: bool,
    /// How many results it has started.
    results: u64,
    cache: Cache<'c>,
    pools: Pools,

    // Only some draws have these.
    pub trace: Option<Trace>,
    /// What is kept back, in a draw for players.
    pub secrets: Option<Box<Secrets<'c>>>,
    pub deep_odds: Option<Box<DeepOdds<'c>>>,
    /// For odds, where a variable is only filled once it is read: the generators being drawn, and their frames.
    pub lazy_frames: Option<Vec<(&'c Generator, usize)>>,
}

impl<'c, C: Chance> Machine<'c, C> {
    pub fn new(program: &'c Program, chance: C) -> Self {
        Self {
            program,
            chance,
            out: String::new(),
            stack: Vec::new(),
            budget: Budget::new(&program.limits),
            language: 0,
            memory: HashMap::new(),
            pools: Pools::default(),
            may_optimise: false,
            cache: Cache::default(),
            results: 0,
            adventure_lists: Vec::new(),
            counters: Vec::new(),
            decks: Decks::default(),
            dealer: None,
            footnotes: indexmap::IndexSet::new(),
            is_short: false,
            trace: None,
            secrets: None,
            deep_odds: None,
            lazy_frames: None,
        }
    }

    /// Forgets all that lasts for one result only.
    pub fn start_result(&mut self) {
        self.results += 1;
        self.out.clear();
        self.clear_stack_from(0);
        self.budget = Budget::new(&self.program.limits);
        self.language = 0;
        if !self.memory.is_empty() {
            self.memory.clear();
        }
        self.pools.start_result();
        self.lazy_frames.iter_mut().for_each(Vec::clear);
        if let Some(trace) = &mut self.trace {
            *trace = Trace::default();
        }
        if let Some(secrets) = &mut self.secrets {
            **secrets = Secrets::default();
        }
    }

    /// Makes way for the next part of the same result.
    pub fn start_part(&mut self) {
        self.out.clear();
        self.stack.clear();
        self.budget.tree = TreeSize::default();
    }

    /// Optimised code knows nothing of secrets or of a dealer, and those may come and go between results.
    #[inline(always)]
    fn optimises(&self) -> bool {
        !cfg!(feature = "small-download")
            && self.may_optimise
            && self.secrets.is_none()
            && self.dealer.is_none()
    }

    pub fn steps_used(&self) -> u64 {
        self.budget.steps_used()
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Evaluated<()> {
        self.budget.spend(steps)
    }

    #[inline]
    fn spend_on(&mut self, bytes: u64) -> Evaluated<()> {
        self.spend(bytes / BYTES_A_STEP)
    }

    #[inline]
    fn check_output(&self) -> Evaluated<()> {
        limit_errors::check_bytes(self.out.len() as u64, &self.program.limits)
    }

    #[inline(always)]
    fn write(&mut self, text: &str) -> Evaluated<()> {
        self.out.push_str(text);
        self.check_output()
    }

    /// Prints any value. A sequence pays for its size, since empty items print less than they cost.
    #[inline]
    fn print(&mut self, value: &Value<'c>) -> Evaluated<()> {
        if value.is_iterable() {
            self.spend_on(value.bytes())?;
        }
        value.write(&mut self.out);
        self.check_output()
    }

    /// Pays a step for each item of a sequence or map that was just built, which bounds the memory of a result.
    #[inline]
    fn built(&mut self, value: Value<'c>) -> Evaluated<Value<'c>> {
        if let Value::Sequence(_, items) | Value::Map(_, items) = &value {
            self.spend(items.len() as u64)?;
        }
        Ok(value)
    }

    /// Pays for reading a part of a value. An entry's sequences are built each time that they are read.
    #[inline]
    fn read_from(&mut self, whole: &Value<'c>, part: Value<'c>) -> Evaluated<Value<'c>> {
        let searched = whole.entry().map_or(whole.pairs().size_hint().0, |entry| {
            entry.details().fields.len() + entry.details().tags.len()
        });
        let copied =
            if part.is_iterable() && !whole.is_iterable() { part.bytes() / value::ITEM_BYTES } else { 0 };
        self.spend(searched as u64 / 16 + copied).map(|()| part)
    }

    /// Tidies what was printed from an offset on.
    #[inline(always)]
    fn tidy_output(&mut self, start: usize) -> Evaluated<()> {
        if self.secrets.is_some() {
            return self.rewrite_output(start, &|text| tidy_from(text, 0));
        }
        tidy_from(&mut self.out, start);
        Ok(())
    }

    /// Takes what was printed from an offset on.
    fn capture(&mut self, start: usize) -> Evaluated<Value<'c>> {
        let text = if start == self.out.len() { Value::Str("") } else { self.out[start..].into() };
        self.out.truncate(start);
        self.spend_on(text.bytes()).map(|()| text)
    }

    /// The finished text of a value.
    #[inline]
    fn finished(&mut self, value: Value<'c>) -> Evaluated<Value<'c>> {
        self.spend_on(value.bytes())?;
        if self.holds_secret(&value) {
            return self.finished_with_secrets(&value);
        }
        Ok(match value {
            Value::Str(text) if is_tidy(text) => Value::Str(text),
            Value::Entry(entry) if is_tidy(&entry.text) => Value::Str(&entry.text),
            Value::Text(text) if is_tidy(&text) => Value::Text(text),
            other => (*tidied(&other.text())).into(),
        })
    }

    /// Pushes a value that is made once there is room for it, so that it is written in place.
    #[inline(always)]
    fn push(&mut self, value: impl FnOnce() -> Value<'c>) {
        self.stack.extend(std::iter::once_with(value));
    }

    #[inline(always)]
    fn put(&mut self, address: usize, value: Value<'c>) {
        std::mem::replace(&mut self.stack[address], value).release();
    }

    #[inline(always)]
    fn discard(&mut self) {
        self.pop().release();
    }

    #[inline(always)]
    fn clear_stack_from(&mut self, address: usize) {
        while self.stack.len() > address {
            self.discard();
        }
    }

    #[inline]
    fn pop(&mut self) -> Value<'c> {
        self.stack.pop().unwrap_or_default()
    }

    #[inline]
    fn use_footnote(&mut self, footnote: Option<u32>) {
        if let Some(footnote) = footnote {
            self.add_footnote(footnote);
        }
    }

    #[inline(never)]
    fn add_footnote(&mut self, footnote: u32) {
        self.footnotes.insert(footnote);
    }

    /// Runs something one call deeper, in a language, and names it in any error.
    #[inline]
    pub(crate) fn deeper<T>(
        &mut self,
        name: &str,
        language: Option<usize>,
        work: impl FnOnce(&mut Self) -> Evaluated<T>,
    ) -> Evaluated<T> {
        self.budget.enter_call()?;
        let outer = self.language;
        self.language = language.unwrap_or(outer);
        let done = work(self);
        self.budget.leave_call();
        self.language = outer;
        done.map_err(|problem| problem.called_from(name))
    }
}
