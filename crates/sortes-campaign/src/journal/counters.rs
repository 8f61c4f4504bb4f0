//! Named counters, and clocks: counters that fill a number of segments.

use sortes::{Code, Diagnostic, Error};

use super::{Action, ActionKind, Change, Counter, Fallible, Journal, Store};
use crate::text;

/// Every roll reads every counter, so they are bounded.
const MOST_COUNTERS: usize = 200;
const MOST_SEGMENTS: i64 = 100;
/// Far beyond any use, and exact in JavaScript.
const LARGEST_VALUE: i64 = 1_000_000_000_000;

/// What to do with a counter's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    /// Leave it. A new counter starts at 0.
    Keep,
    /// Set it.
    To(i64),
    /// Add to it, whatever another player has just made it. A clock stops at its ends.
    By(i64),
}

impl Counter {
    /// Templates find a counter in any letter case.
    pub(crate) fn key(name: &str) -> String {
        name.trim().to_lowercase()
    }

    /// `7`, or for a clock `3/6`.
    pub(crate) fn reading(&self) -> String {
        self.segments.map_or(self.value.to_string(), |segments| format!("{}/{segments}", self.value))
    }
}

impl Journal {
    /// Starts or changes a counter. With `segments` it is, or becomes, a clock of that size. Only one that exists can be
    /// added to, so that a misspelt name starts no second one.
    pub fn count(&self, name: &str, tick: Tick, segments: Option<i64>) -> Result<Change, Error> {
        let name = text::required("counter's name", text::line("counter's name", name)?)?;
        self.change(|action| {
            let mut counter = match action.get(&Counter::key(&name))? {
                Some(counter) => counter,
                None if matches!(tick, Tick::By(_)) && segments.is_none() => {
                    return Err(action.unknown_counter(&name)?.into());
                }
                None => Counter { name, value: 0, segments: None },
            };
            counter.segments = segments.or(counter.segments);
            let on_dial = |value: i64| counter.segments.map_or(value, |segments| value.min(segments).max(0));
            counter.value = match tick {
                Tick::Keep => on_dial(counter.value),
                Tick::To(value) => value,
                Tick::By(step) => on_dial(counter.value.saturating_add(step)),
            };
            action.put_counter(&counter)?;
            let full = if counter.segments == Some(counter.value) { " (full)" } else { "" };
            let subject = format!("{} {}", counter.name, counter.reading());
            Ok(Change::new(
                ActionKind::Count,
                subject,
                format!("set {} to {}{full}", counter.name, counter.reading()),
            ))
        })
    }

    /// Whether there is a clock of this name.
    pub fn is_clock(&self, name: &str) -> Result<bool, Error> {
        let key = Counter::key(&text::line("counter's name", name)?);
        self.read(|store| Ok(store.get::<Counter>(&key)?.is_some_and(|counter| counter.segments.is_some())))
    }

    /// Deletes a counter or a clock.
    pub fn delete_counter(&self, name: &str) -> Result<Change, Error> {
        self.change(|action| {
            let Some(Counter { name, .. }) =
                action.get(&Counter::key(&text::line("counter's name", name)?))?
            else {
                return Err(action.unknown_counter(name)?.into());
            };
            action.delete::<Counter>(&Counter::key(&name))?;
            Ok(Change::new(ActionKind::DeleteCounter, &name, format!("deleted the counter {name}")))
        })
    }
}

impl Store<'_> {
    /// In the order of their names.
    pub fn counters(self) -> Fallible<Vec<Counter>> {
        Ok(self.all()?.into_iter().map(|(_, counter)| counter).collect())
    }

    fn unknown_counter(self, name: &str) -> Fallible<Diagnostic> {
        let known = text::choices(name, self.counters()?.iter().map(|counter| counter.name.as_str()));
        Ok(Diagnostic::error(Code::UnknownCounter, format!("the journal has no counter named \"{name}\""))
            .with_hint(format!("{known} (`sortes journal counter NAME 0` starts one)")))
    }
}

impl Action<'_> {
    pub fn put_counter(&mut self, counter: &Counter) -> Fallible<()> {
        let refuse = |message: String, hint: String| {
            Err(Diagnostic::error(Code::BadCounter, message).with_hint(hint).into())
        };
        if let Some(segments) = counter.segments.filter(|segments| !(1..=MOST_SEGMENTS).contains(segments)) {
            return refuse(
                format!("a clock cannot have {segments} segments"),
                format!("give it from 1 to {MOST_SEGMENTS}"),
            );
        }
        let (low, high) = counter.segments.map_or((-LARGEST_VALUE, LARGEST_VALUE), |segments| (0, segments));
        if !(low..=high).contains(&counter.value) {
            return refuse(
                format!("{} cannot be {}", counter.name, counter.value),
                format!("give it a value from {low} to {high}"),
            );
        }
        self.put(&Counter::key(&counter.name), counter)?;
        if self.counters()?.len() > MOST_COUNTERS {
            return refuse(
                format!("a journal has at most {MOST_COUNTERS} counters"),
                "delete one first".to_owned(),
            );
        }
        Ok(())
    }
}
