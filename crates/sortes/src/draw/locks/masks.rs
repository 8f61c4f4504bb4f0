//! Carries the secrets of a value from one result of a machine to another, where its stand-ins would mean nothing.
//!
//! A *mask* has the shape of the whole value, with what players see in each place, and `Unset` where they see nothing.

use crate::diagnostic::{Evaluated, Limits};
use crate::eval::Machine;
use crate::eval::chance::Seeded;
use crate::eval::secrets::Audience;
use crate::value::Value;

/// A sequence or a map like this one, with other items.
pub(crate) fn with_items<'c>(
    shape: &Value<'c>,
    items: Vec<Value<'c>>,
    limits: &Limits,
) -> Evaluated<Value<'c>> {
    match shape {
        Value::Map(_, pairs) => Value::map(pairs.iter().step_by(2).cloned().zip(items), limits),
        _ => Value::sequence(items, limits),
    }
}

impl<'c> Machine<'c, Seeded> {
    /// A value without its stand-ins, and its mask if it had any.
    pub(super) fn unmasked(&self, value: Value<'c>) -> Evaluated<(Value<'c>, Option<Value<'c>>)> {
        if !self.holds_secret(&value) {
            return Ok((value, None));
        }
        Ok((self.revealed(&value)?.into_owned(), Some(self.mask_of(&value)?)))
    }

    fn mask_of(&self, value: &Value<'c>) -> Evaluated<Value<'c>> {
        if !value.is_iterable() {
            return Ok(self.value_for(Audience::Players, value)?.unwrap_or(Value::Unset));
        }
        let items = value.items().map(|item| self.mask_of(item)).collect::<Evaluated<_>>()?;
        with_items(value, items, &self.program.limits)
    }

    /// A value with a stand-in wherever its mask differs from it.
    pub(super) fn masked(&mut self, whole: &Value<'c>, mask: &Value<'c>) -> Evaluated<Value<'c>> {
        if matches!(mask, Value::Unset) {
            return self.concealed(whole);
        }
        if whole.is_iterable() && mask.is_iterable() && whole.items().len() == mask.items().len() {
            let items = whole.items().zip(mask.items()).map(|(whole, mask)| self.masked(whole, mask));
            return with_items(whole, items.collect::<Evaluated<_>>()?, &self.program.limits);
        }
        if whole.to_json() == mask.to_json() {
            return Ok(whole.clone());
        }
        self.stand_in(whole.clone(), Some(mask.clone()))
    }
}
