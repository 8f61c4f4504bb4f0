//! Keeps what pure work gave, from one result of a draw to the next. The optimiser says which work that is.
//!
//! Inputs are compared by address, not by content, so a look-up costs the same for any value. That is sound only for
//! values that cannot be freed while the cache lasts: numbers, what the catalog holds, and what the cache itself holds.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::rc::Rc;

use super::slots::Bases;
use crate::diagnostic::Evaluated;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::code::{CACHE_INPUTS, Cached, Gives, OPS_A_STEP};
use crate::value::Value;

/// About how much memory a cache takes at most. Once it is full, it keeps what it has.
const MOST_BYTES: u64 = 2 << 20;
/// What an item takes besides its value.
const ITEM_BYTES: u64 = 160;

#[derive(Default)]
pub(crate) struct Cache<'c> {
    /// Each with the steps that it cost, which are paid again so that limits do not depend on what ran before.
    items: HashMap<Key, (Value<'c>, u64), BuildHasherDefault<WordHasher>>,
    /// The addresses of the values of those items that were allocated.
    held: HashSet<u64, BuildHasherDefault<WordHasher>>,
    bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    /// The address of the work.
    work: u64,
    language: u64,
    inputs: [Identity; CACHE_INPUTS],
}

/// What tells a value from any other that exists at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Identity {
    kind: u64,
    /// A number's bits, or an address.
    bits: u64,
}

impl Identity {
    const UNSET: Self = Self { kind: 0, bits: 0 };
    const ALLOCATED: u64 = 6;

    #[inline(always)]
    fn of(value: &Value<'_>) -> Self {
        let (kind, bits) = match value {
            Value::Unset => (0, 0),
            Value::Null => (1, 0),
            Value::Bool(truth) => (2, u64::from(*truth)),
            Value::Int(number) => (3, *number as u64),
            Value::Float(number) => (4, number.to_bits()),
            Value::Entry(entry) => (5, address(*entry)),
            Value::Text(text) => (Self::ALLOCATED, address(Rc::as_ref(text))),
            Value::Word(word) => (Self::ALLOCATED, address(Rc::as_ref(word))),
            Value::Sequence(_, items) | Value::Map(_, items) => (Self::ALLOCATED, address(Rc::as_ref(items))),
            // A text and its first line start at the same address.
            Value::Str(text) => (Self::ALLOCATED + 1 + text.len() as u64, address(*text)),
        };
        Self { kind, bits }
    }
}

fn address<T: ?Sized>(value: &T) -> u64 {
    std::ptr::from_ref(value).addr() as u64
}

impl<'c> Cache<'c> {
    fn admits(&self, key: &Key, bytes: u64) -> bool {
        let is_lasting =
            |input: &Identity| input.kind != Identity::ALLOCATED || self.held.contains(&input.bits);
        self.bytes + ITEM_BYTES + bytes <= MOST_BYTES && key.inputs.iter().all(is_lasting)
    }

    fn insert(&mut self, key: Key, value: Value<'c>, steps: u64) {
        let identity = Identity::of(&value);
        if identity.kind == Identity::ALLOCATED {
            self.held.insert(identity.bits);
        }
        self.bytes += ITEM_BYTES + value.bytes();
        self.items.insert(key, (value, steps));
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// Prints or pushes what some work gives.
    #[inline(never)]
    pub(super) fn run_cached(&mut self, cached: &'c Cached, frame: usize) -> Evaluated<()> {
        if matches!(cached.gives, Gives::Value) {
            self.push(|| Value::Unset);
            return self.put_cached(cached, frame, self.stack.len() - 1);
        }
        let key = self.key(cached, frame);
        let Some((Value::Text(text), steps)) = self.cache.items.get(&key) else {
            return self.fill_cache(cached, &key, frame).map(drop);
        };
        self.out.push_str(text);
        self.spend(*steps)?;
        self.check_output()
    }

    /// Puts the value that some work gives at an address of the stack.
    #[inline(always)]
    pub(super) fn put_cached(&mut self, cached: &'c Cached, frame: usize, address: usize) -> Evaluated<()> {
        let key = self.key(cached, frame);
        let Some(&(ref value, steps)) = self.cache.items.get(&key) else {
            return self.fill_cache(cached, &key, frame).map(|value| self.put(address, value));
        };
        match *value {
            Value::Int(number) => self.put(address, Value::Int(number)),
            Value::Bool(truth) => self.put(address, Value::Bool(truth)),
            Value::Str(text) => self.put(address, Value::Str(text)),
            _ => self.put(address, value.clone()),
        }
        self.spend(steps)
    }

    #[inline(always)]
    fn key(&self, cached: &Cached, frame: usize) -> Key {
        let input = |index: usize| match cached.inputs.get(index) {
            Some(slot) => Identity::of(&self.stack[frame + slot]),
            None => Identity::UNSET,
        };
        Key { work: address(cached), language: self.language as u64, inputs: [input(0), input(1), input(2)] }
    }

    /// Does the work, and keeps what it gave if it can. The value is null for work that prints.
    #[inline(never)]
    fn fill_cache(&mut self, cached: &'c Cached, key: &Key, frame: usize) -> Evaluated<Value<'c>> {
        let code = &cached.work;
        let start = self.out.len();
        let steps_before = self.steps_used();
        let bases = Bases { frame, locals: self.stack.len() };
        self.add_slots(code.locals);
        // The instruction that stands for the work has been paid for.
        self.spend(((code.ops.len() - 1) / OPS_A_STEP) as u64)?;
        let mut next = 0;
        while next < code.ops.len() {
            next = self.compute(code, &code.ops, bases, next)?;
        }
        let value = if matches!(cached.gives, Gives::Value) { self.pop() } else { Value::Null };
        self.clear_stack_from(bases.locals);

        let printed = &self.out[start..];
        if self.cache.admits(key, value.bytes() + printed.len() as u64) {
            let kept = if matches!(cached.gives, Gives::Value) { value.clone() } else { printed.into() };
            self.cache.insert(*key, kept, self.steps_used() - steps_before);
        }
        Ok(value)
    }
}

impl Hash for Key {
    /// The kinds and the language seldom differ where all the rest is the same.
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.work);
        self.inputs.iter().for_each(|input| hasher.write_u64(input.bits));
    }
}

/// One multiplication a word. The standard hasher would take longer than most of the work that is cached.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        // The high bits of a product are the well mixed ones, and a table takes its index from the low ones.
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
