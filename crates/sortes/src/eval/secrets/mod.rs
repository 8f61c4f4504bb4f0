//! A draw for players: the same dice as the game master's, with the secrets kept back.
//!
//! A secret never goes into a value or the output. It is put aside, and a *stand-in* goes in its place: a short text
//! that holds its number. Whatever decides (a condition, a tag filter, a search for repeats) looks up the whole value,
//! so the draw goes as it would for the game master. Whatever computes from a secret gives a new one. At the end each
//! stand-in gives way to what players may see of it. Code that knows nothing of this can only copy a stand-in, so a
//! path that was overlooked may spoil a result, but cannot tell a secret.

mod guard;
mod steps;
mod trees;

use std::borrow::Cow;

use crate::diagnostic::{Evaluated, Limits, limit_errors};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::outcome::tree::Tree;
use crate::program::generator::Binding;
use crate::text::tidied;
use crate::value::{Value, Word};

/// The ends of a stand-in. Unicode keeps these characters for a program's own use.
const OPENING: char = '\u{fdd0}';
const CLOSING: char = '\u{fdd1}';

/// What one result keeps back.
#[derive(Default)]
pub(crate) struct Secrets<'c> {
    /// By the number of their stand-ins.
    held: Vec<Held<'c>>,
    /// The secret passages, fields, entries and links that are being drawn, the innermost last.
    open: Vec<Start>,
    /// Whether any was drawn.
    is_met: bool,
}

/// The two forms of a value. Neither holds a stand-in.
struct Held<'c> {
    whole: Value<'c>,
    /// `None` when players see nothing of it.
    shown: Option<Value<'c>>,
}

/// How much there was when a secret began.
struct Start {
    output: usize,
    steps: usize,
    trees: usize,
}

/// Whether a secret was begun, and so has to be ended.
#[must_use]
pub(crate) struct Begun(bool);

/// Whom a form is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    GameMaster,
    Players,
}

impl<'c> Held<'c> {
    fn form(&self, audience: Audience) -> Option<&Value<'c>> {
        match audience {
            Audience::GameMaster => Some(&self.whole),
            Audience::Players => self.shown.as_ref(),
        }
    }
}

fn has_stand_in(value: &Value<'_>) -> bool {
    value.as_str().map_or_else(|| value.items().any(has_stand_in), |text| text.contains(OPENING))
}

impl<'c> Secrets<'c> {
    fn numbered(&self, number: &str) -> Option<&Held<'c>> {
        self.held.get(number.parse::<usize>().ok()?)
    }

    /// What a value stands for. Once it has been printed it is a text, and stands for that value's text instead.
    fn behind(&self, value: &Value<'c>) -> Option<&Held<'c>> {
        let Value::Word(word) = value else { return None };
        let number = word.text.strip_prefix(OPENING)?.strip_suffix(CLOSING)?;
        self.numbered(number).filter(|_| word.entry.is_none())
    }

    fn text_for(&self, audience: Audience, text: &str, limits: &Limits) -> Evaluated<String> {
        let mut pieces = text.split(OPENING);
        let mut form = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // The text of a step may have been cut inside a stand-in.
            let (number, after) = piece.split_once(CLOSING).unwrap_or_default();
            if let Some(value) = self.numbered(number).and_then(|held| held.form(audience)) {
                value.write(&mut form);
            }
            form.push_str(after);
            limit_errors::check_bytes(form.len() as u64, limits)?;
        }
        Ok(form)
    }

    /// A sequence or a map loses the items of which the audience sees nothing.
    fn value_for(
        &self,
        audience: Audience,
        value: &Value<'c>,
        limits: &Limits,
    ) -> Evaluated<Option<Value<'c>>> {
        if let Some(held) = self.behind(value) {
            return Ok(held.form(audience).cloned());
        }
        if !has_stand_in(value) {
            return Ok(Some(value.clone()));
        }
        let (mut parts, mut bytes) = (Vec::new(), 0);
        for item in value.items() {
            let part = self.value_for(audience, item, limits)?;
            bytes += part.as_ref().map_or(0, Value::bytes);
            limit_errors::check_bytes(bytes, limits)?;
            parts.push(part);
        }
        Ok(Some(match value {
            Value::Sequence(..) => Value::sequence(parts.into_iter().flatten().collect(), limits)?,
            Value::Map(_, pairs) => {
                if let Some(last @ None) = parts.last_mut().filter(|_| is_cell(value)) {
                    *last = Some(Value::Str(""));
                }
                let keys = pairs.iter().step_by(2).cloned();
                Value::map(keys.zip(parts).filter_map(|(key, part)| Some((key, part?))), limits)?
            }
            Value::Word(word) => {
                Word { text: self.text_for(audience, &word.text, limits)?, ..Word::clone(word) }.into()
            }
            text => self.text_for(audience, &text.text(), limits)?.into(),
        }))
    }
}

/// A map's cell stays in its place, however secret its value.
fn is_cell(map: &Value<'_>) -> bool {
    let mut keys = map.pairs().map(|(key, _)| key);
    matches!((keys.next(), keys.next_back()), (Some("x" | "col" | "id" | "number"), Some("value")))
}

impl<'c, C: Chance> Machine<'c, C> {
    #[inline]
    pub(crate) fn holds_secret(&self, value: &Value<'c>) -> bool {
        self.secrets.is_some() && has_stand_in(value)
    }

    /// Whether this result has drawn a secret so far.
    pub(crate) fn has_met_secret(&self) -> bool {
        self.secrets.as_ref().is_some_and(|secrets| secrets.is_met)
    }

    pub(crate) fn value_for(&self, audience: Audience, value: &Value<'c>) -> Evaluated<Option<Value<'c>>> {
        match &self.secrets {
            Some(secrets) => secrets.value_for(audience, value, &self.program.limits),
            None => Ok(Some(value.clone())),
        }
    }

    pub(crate) fn text_for(&self, audience: Audience, text: &str) -> Evaluated<String> {
        match &self.secrets {
            Some(secrets) => secrets.text_for(audience, text, &self.program.limits),
            None => Ok(text.to_owned()),
        }
    }

    /// A value as the game master's draw has it.
    #[inline]
    pub(crate) fn revealed<'v>(&self, value: &'v Value<'c>) -> Evaluated<Cow<'v, Value<'c>>> {
        if self.holds_secret(value) { self.whole(value).map(Cow::Owned) } else { Ok(Cow::Borrowed(value)) }
    }

    fn whole(&self, value: &Value<'c>) -> Evaluated<Value<'c>> {
        self.value_for(Audience::GameMaster, value).map(Option::unwrap_or_default)
    }

    /// Puts a value aside, and pays for its text so that the steps still bound the memory.
    pub(crate) fn stand_in(&mut self, whole: Value<'c>, shown: Option<Value<'c>>) -> Evaluated<Value<'c>> {
        let bytes = whole.as_str().map_or(0, str::len) as u64;
        let Some(secrets) = &mut self.secrets else { return Ok(whole) };
        let text = format!("{OPENING}{}{CLOSING}", secrets.held.len());
        secrets.held.push(Held { whole, shown });
        secrets.is_met = true;
        self.spend_on(bytes).map(|()| Word { text, ..Word::default() }.into())
    }

    /// A value of which players see nothing. In any other draw it is the value itself.
    pub(crate) fn concealed(&mut self, value: &Value<'c>) -> Evaluated<Value<'c>> {
        let whole = self.whole(value)?;
        self.stand_in(whole, None)
    }

    /// What a pick gave, with its secret entries concealed.
    pub(crate) fn guarded_entries(&mut self, picked: Value<'c>) -> Evaluated<Value<'c>> {
        if self.secrets.is_none() || !has_secret_entry(&picked) {
            return Ok(picked);
        }
        if !picked.is_iterable() {
            return self.concealed(&picked);
        }
        let items =
            picked.items().map(|item| self.guarded_entries(item.clone())).collect::<Evaluated<_>>()?;
        Value::sequence(items, &self.program.limits)
    }

    /// `trees` is how many results of links there are so far.
    #[inline]
    pub(crate) fn begin_secret_if(&mut self, is_secret: bool, trees: usize) -> Begun {
        let Some(secrets) = self.secrets.as_mut().filter(|_| is_secret) else { return Begun(false) };
        let steps = self.trace.as_ref().map_or(0, super::Trace::len);
        secrets.open.push(Start { output: self.out.len(), steps, trees });
        secrets.is_met = true;
        Begun(true)
    }

    /// Forgets the steps that a secret took, and marks the results of links that it added.
    #[inline]
    pub(crate) fn end_secret(&mut self, Begun(is_begun): Begun, trees: &mut [Tree<'c>]) {
        if is_begun && let Some(start) = self.close_secret() {
            trees.iter_mut().skip(start.trees).for_each(|tree| tree.is_secret = true);
        }
    }

    fn close_secret(&mut self) -> Option<Start> {
        let start = self.secrets.as_mut()?.open.pop()?;
        self.trace.iter_mut().for_each(|trace| trace.truncate(start.steps));
        Some(start)
    }

    /// The value of a variable, a field or a cell, concealed if it is secret.
    pub(crate) fn guarded_value(&mut self, binding: &'c Binding, base: usize) -> Evaluated<Value<'c>> {
        let secret = self.begin_secret_if(binding.is_secret, 0);
        let value = self.bound_value(binding, base)?;
        self.end_secret(secret, &mut []);
        if binding.is_secret { self.concealed(&value) } else { Ok(value) }
    }

    /// A secret variable or field is as secret when it was given or pinned.
    #[cold]
    pub(crate) fn fill_secret(&mut self, binding: &'c Binding, base: usize) -> Evaluated<()> {
        let address = base + binding.slot;
        self.stack[address] = match self.stack[address].clone() {
            Value::Unset => self.guarded_value(binding, base)?,
            given => self.concealed(&given)?,
        };
        Ok(())
    }

    /// The stand-in for a value's text, each form of which is changed on its own.
    fn rewritten(&mut self, value: &Value<'c>, change: &dyn Fn(&mut String)) -> Evaluated<Value<'c>> {
        let changed = |form: Value<'c>| {
            let mut text = form.text().into_owned();
            change(&mut text);
            Value::from(text)
        };
        let whole = changed(self.whole(value)?);
        let shown = changed(self.value_for(Audience::Players, value)?.unwrap_or_default());
        self.stand_in(whole, Some(shown))
    }

    #[cold]
    pub(super) fn finished_with_secrets(&mut self, value: &Value<'c>) -> Evaluated<Value<'c>> {
        let stand_in = self.rewritten(value, &|text| *text = tidied(text).into_owned())?;
        Ok((*stand_in.text()).into())
    }

    /// Tidies or pads what was printed from an offset on.
    #[cold]
    pub(super) fn rewrite_output(&mut self, start: usize, change: &dyn Fn(&mut String)) -> Evaluated<()> {
        let mut text = self.out.split_off(start);
        if text.contains(OPENING) {
            let stand_in = self.rewritten(&text.into(), change)?;
            return self.print(&stand_in);
        }
        change(&mut text);
        self.write(&text)
    }
}

fn has_secret_entry(picked: &Value<'_>) -> bool {
    let is_secret = |value: &Value<'_>| value.entry().is_some_and(|entry| entry.details().is_secret);
    is_secret(picked) || (matches!(picked, Value::Sequence(..)) && picked.items().any(is_secret))
}
