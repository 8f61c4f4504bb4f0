//! A part of a result, as the game master has it and as players see it.

use super::part::{Key, get, mentions, said, set};
use super::wording::without_layout;
use super::worker::Wish;
use crate::diagnostic::{Code, Diagnostic, Evaluated, Limits};
use crate::draw::locks::masks::with_items;
use crate::eval::Machine;
use crate::eval::chance::Seeded;
use crate::eval::secrets::Audience;
use crate::outcome::{Fields, Outcome, Rolled, RolledEntry, RolledTable};
use crate::value::Value;
use crate::value::number::Number;

/// A result or a part of one, as data and as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// For programs.
    pub rolled: Rolled,
    /// For people.
    pub text: String,
}

impl From<&Outcome> for Form {
    fn from(outcome: &Outcome) -> Self {
        Self { rolled: outcome.rolled().clone(), text: outcome.text().to_owned() }
    }
}

/// With the text that it has without a layout.
impl From<Rolled> for Form {
    fn from(rolled: Rolled) -> Self {
        Self { text: rolled.to_string(), rolled }
    }
}

impl Form {
    /// What players have in the place of a result that is all secret.
    pub(super) fn blank(&self) -> Self {
        match &self.rolled {
            Rolled::Table(table) => {
                Rolled::Table(RolledTable { entries: Vec::new(), links: Vec::new(), ..table.clone() }).into()
            }
            _ => Rolled::from("").into(),
        }
    }

    fn part(&self, key: &Key) -> Option<Self> {
        let rolled = get(&self.rolled, std::slice::from_ref(key))?;
        Some(match (key, self.rolled.as_table()) {
            (Key::Value, Some(table)) => Self { rolled, text: table.entries.first()?.text.clone() },
            _ => rolled.into(),
        })
    }

    fn put(&mut self, key: &Key, part: Self) {
        set(&mut self.rolled, key, part.rolled);
        if let (Key::Value, Rolled::Table(table)) = (key, &mut self.rolled) {
            table.entries[0].text = part.text;
        }
    }

    fn remove(&mut self, key: &Key) {
        let without = |fields: &Fields, name: &str| {
            fields
                .iter()
                .filter(|(other, _)| *other != name)
                .map(|(name, value)| (name, value.clone()))
                .collect()
        };
        match (&mut self.rolled, key) {
            (Rolled::Fields(fields), Key::Field(name)) => *fields = without(fields, name),
            (Rolled::List(items), Key::Item(at)) => drop(items.remove(*at)),
            (Rolled::Table(table), Key::Link(at)) => drop(table.links.remove(*at)),
            (Rolled::Table(table), Key::Column(name)) => {
                table.entries[0].fields = without(&table.entries[0].fields, name);
            }
            (Rolled::Table(table), _) => table.entries.clear(),
            (map, _) => set(map, key, "".into()),
        }
    }
}

#[derive(Clone)]
pub(super) struct Piece {
    pub whole: Form,
    /// `None` if players see nothing of it.
    pub shown: Option<Form>,
}

impl Piece {
    pub fn public(form: Form) -> Self {
        Self { shown: Some(form.clone()), whole: form }
    }

    /// A value that a machine has just drawn.
    pub fn of<'c>(machine: &Machine<'c, Seeded>, value: &Value<'c>) -> Evaluated<Self> {
        let shown = machine.value_for(Audience::Players, value)?.map(|shown| Rolled::of(&shown).into());
        Ok(Self { whole: Rolled::of(&*machine.revealed(value)?).into(), shown })
    }

    /// The mask that its value needs in a frame, if any.
    pub fn mask<'c>(&self, value: &Value<'c>, limits: &Limits) -> Evaluated<Option<Value<'c>>> {
        let Some(shown) = &self.shown else { return Ok(Some(Value::Unset)) };
        let keys: Vec<Key> = match &self.whole.rolled {
            whole if *whole == shown.rolled => return Ok(None),
            Rolled::Fields(fields) => fields.names().map(|name| Key::Field(name.into())).collect(),
            Rolled::List(items) => (0..items.len()).map(Key::Item).collect(),
            _ => return Value::from_json(&shown.rolled.to_json(), limits).map(Some),
        };
        let mut masks = Vec::new();
        for (key, item) in keys.into_iter().zip(value.items()) {
            let mask = self.part(&[key]).map_or(Ok(Some(Value::Unset)), |part| part.mask(item, limits))?;
            masks.push(mask.unwrap_or_else(|| item.clone()));
        }
        with_items(value, masks, limits).map(Some)
    }

    pub fn forms(&mut self) -> impl Iterator<Item = &mut Form> {
        [&mut self.whole].into_iter().chain(&mut self.shown)
    }

    pub fn part(&self, keys: &[Key]) -> Option<Self> {
        let Some((key, rest)) = keys.split_first() else { return Some(self.clone()) };
        let shown = self.shown.as_ref().zip(self.shown_key(key)).and_then(|(shown, key)| shown.part(&key));
        Self { whole: self.whole.part(key)?, shown }.part(rest)
    }

    /// Replaces a part, and leaves the piece's own text to the caller. What players did not see stays hidden.
    pub fn put(&mut self, keys: &[Key], part: Self) {
        let Some((key, rest)) = keys.split_first() else {
            *self = Self { shown: part.shown.filter(|_| self.shown.is_some()), ..part };
            return;
        };
        let Some(mut inner) = self.part(std::slice::from_ref(key)) else { return };
        let old = inner.clone();
        inner.put(rest, part);
        if !rest.is_empty() {
            inner.reword(&old);
        }
        if let (Some(key), Some(shown)) = (self.shown_key(key), &mut self.shown) {
            match inner.shown {
                Some(inner) => shown.put(&key, inner),
                None => shown.remove(&key),
            }
        }
        self.whole.put(key, inner.whole);
    }

    /// Brings its text up to date without the help of a layout.
    pub fn reword(&mut self, old: &Self) {
        for (form, old) in self.forms().zip([&old.whole].into_iter().chain(&old.shown)) {
            form.text = without_layout(&old.text, &old.rolled, &form.rolled);
        }
    }

    /// The way to the same part in the players' form, where sequences and links close up over their secrets.
    fn shown_key(&self, key: &Key) -> Option<Key> {
        let shown = &self.shown.as_ref()?.rolled;
        let links = |table: &RolledTable| table.links.iter().cloned().map(Rolled::Table).collect::<Vec<_>>();
        match (&self.whole.rolled, shown, key) {
            (Rolled::List(all), Rolled::List(seen), Key::Item(at)) => {
                place_among(all, seen, *at).map(Key::Item)
            }
            (Rolled::Table(all), Rolled::Table(seen), Key::Link(at)) => {
                place_among(&links(all), &links(seen), *at).map(Key::Link)
            }
            // A cell that is all secret keeps its place, and is blank.
            (Rolled::Map(all), Rolled::Map(seen), Key::Item(at)) => {
                let is_blank = |cell: &Rolled| cell.as_str() == Some("");
                (!is_blank(seen.values().get(*at)?) || is_blank(all.values()[*at])).then(|| key.clone())
            }
            _ => get(shown, std::slice::from_ref(key)).map(|_| key.clone()),
        }
    }

    /// Puts in the texts of some wishes, and leaves the piece's own text to the caller unless it is replaced whole.
    pub fn write(&mut self, wishes: &[Wish<'_>]) {
        for wish in wishes {
            let (Some(old), Some(text)) = (self.part(wish.keys), wish.text) else { continue };
            let shown = old.shown.as_ref().filter(|_| !old.is_betrayed_by(text));
            let shown = shown.map(|shown| typed(&shown.rolled, text));
            self.put(wish.keys, Self { whole: typed(&old.whole.rolled, text), shown });
        }
    }

    pub fn write_plainly(&mut self, wishes: &[Wish<'_>]) {
        let old = self.clone();
        self.write(wishes);
        if wishes.iter().all(|wish| !wish.keys.is_empty()) {
            self.reword(&old);
        }
    }

    /// The words that only the game master sees.
    fn secret_words(&self) -> Vec<String> {
        let Some(shown) = self.shown.as_ref().filter(|shown| shown.rolled != self.whole.rolled) else {
            return Vec::new();
        };
        let public = said(&shown.rolled);
        let whole = said(&self.whole.rolled).join(" ");
        let words = whole.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty() && !mentions(&public, word)).map(String::from).collect()
    }

    /// Whether a new text may repeat a secret of the old one: players then see none of it. Short words are in any text.
    fn is_betrayed_by(&self, text: &str) -> bool {
        let secret = self.secret_words();
        let is_blank = self.shown.as_ref().is_some_and(|shown| said(&shown.rolled).concat().is_empty());
        let text = [text.to_owned()];
        let is_telling = |word: &&String| word.chars().count() > 3 || secret.len() <= 3;
        (is_blank && !secret.is_empty()) || secret.iter().filter(is_telling).any(|word| mentions(&text, word))
    }

    /// Tells what players see of a part that was partly secret, and is rewritten whole.
    pub fn warning(&self, wish: &Wish<'_>) -> Option<Diagnostic> {
        let is_blank = said(&self.shown.as_ref()?.rolled).concat().is_empty();
        if is_blank || self.secret_words().is_empty() {
            return None;
        }
        let problem = if self.is_betrayed_by(wish.text?) {
            let message =
                format!("the new text of {} repeats a secret, so players see none of it", wish.name());
            Diagnostic::warning(Code::NowSecret, message)
        } else {
            Diagnostic::warning(
                Code::NowPublic,
                format!("{} had a secret, and players see all its new text", wish.name()),
            )
        };
        Some(problem.with_hint("undo this, and rewrite its parts one by one"))
    }
}

/// The position in `seen` of an item of `all`. `seen` lacks some items, and some passages of the others.
fn place_among(all: &[Rolled], seen: &[Rolled], position: usize) -> Option<usize> {
    if all.len() == seen.len() {
        return Some(position);
    }
    let table_of = |item: &Rolled| item.as_table().map(|table| table.table.clone());
    let may_be = |whole: &Rolled, shown: &Rolled| {
        let texts = said(whole);
        let words = said(shown).join(" ");
        table_of(whole) == table_of(shown)
            && words
                .split(|letter: char| !letter.is_alphanumeric())
                .all(|word| word.is_empty() || mentions(&texts, word))
    };
    let mut next = 0;
    for (at, whole) in all.iter().enumerate() {
        let shown = seen.get(next)?;
        // An equal item further on is likelier to be the one that players see.
        let is_seen = whole == shown || (may_be(whole, shown) && !all[at..].contains(shown));
        if at == position {
            return is_seen.then_some(next);
        }
        next += usize::from(is_seen);
    }
    None
}

/// A typed text, in as much of the shape of the old value as it can take.
fn typed(old: &Rolled, text: &str) -> Form {
    let json = serde_json::from_str::<serde_json::Value>(text).ok();
    let rolled = match (old, json) {
        (Rolled::Table(table), _) => Rolled::Table(RolledTable {
            entries: vec![RolledEntry { text: text.to_owned(), ..RolledEntry::default() }],
            links: Vec::new(),
            ..table.clone()
        }),
        (Rolled::Number(_) | Rolled::Dice(_), Some(json)) if Number::parse(text).is_some() => json.into(),
        (Rolled::Bool(_), Some(json)) if json.is_boolean() => json.into(),
        (Rolled::List(_), Some(json)) if json.is_array() => json.into(),
        (Rolled::List(_), _) => Rolled::List(text.lines().map(|line| line.trim().into()).collect()),
        (Rolled::Fields(_), Some(json)) if json.is_object() => json.into(),
        _ => text.into(),
    };
    rolled.into()
}
