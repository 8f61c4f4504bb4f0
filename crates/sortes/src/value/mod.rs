//! The values that templates work with. They borrow from the catalog wherever they can.

pub(crate) mod number;
pub(crate) mod operators;

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value as Json;

use crate::diagnostic::{Evaluated, Limits, limit_errors};
use crate::program::list::Entry;
use crate::syntax::template::ast::Literal;
use number::{Number, write_float};

/// What an item adds to the size of its sequence, besides its text.
pub(crate) const ITEM_BYTES: u64 = 8;

// A whole word for the tag keeps every copy aligned, which is markedly faster than a smaller value.
#[derive(Clone, Default)]
#[repr(u64)]
pub(crate) enum Value<'c> {
    /// A slot that is not filled, or something missing that a guard is about to see.
    #[default]
    Unset,
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(&'c str),
    Text(Rc<str>),
    Entry(&'c Entry),
    Word(Rc<Word<'c>>),
    Sequence(SizeAndDepth, Rc<[Value<'c>]>),
    /// Keys, which are texts, and values in turn.
    Map(SizeAndDepth, Rc<[Value<'c>]>),
}

/// The size and depth of a sequence or map, shared parts counted each time.
#[derive(Clone, Copy, Default)]
pub(crate) struct SizeAndDepth(u64);

/// A text that was made and still acts as an entry: an invented word, a filled-in table entry, a plural, a pin.
#[derive(Clone, Default)]
pub(crate) struct Word<'c> {
    pub text: String,
    pub entry: Option<&'c Entry>,
    /// For an invented word, the tags that were asked for.
    pub tags: Vec<(String, Vec<String>)>,
    pub is_plural: bool,
    /// For a pin, the list in which its text was not found.
    pub not_in: Option<usize>,
}

impl SizeAndDepth {
    pub fn new(bytes: u64, depth: u16) -> Self {
        Self(bytes.min(u64::MAX >> 16) << 16 | u64::from(depth))
    }

    pub fn bytes(self) -> u64 {
        self.0 >> 16
    }

    pub fn depth(self) -> u16 {
        self.0 as u16
    }

    /// The size of a sequence of these items, within the limits.
    pub fn of(items: &[Value<'_>], limits: &Limits) -> Evaluated<Self> {
        let mut bytes = 0;
        let mut depth = 0;
        for item in items {
            bytes += ITEM_BYTES + item.bytes();
            if let Value::Sequence(size, _) | Value::Map(size, _) = item {
                depth = depth.max(size.depth());
            }
        }
        if u32::from(depth) >= limits.nesting.min(u16::MAX.into()) {
            return Err(limit_errors::nesting(limits));
        }
        limit_errors::check_bytes(bytes, limits).map(|()| Self::new(bytes, depth + 1))
    }
}

impl<'c> Value<'c> {
    pub fn sequence(items: Vec<Self>, limits: &Limits) -> Evaluated<Self> {
        Ok(Self::Sequence(SizeAndDepth::of(&items, limits)?, items.into()))
    }

    /// A map of keys and values in turn. Of two equal keys, the first gives the place and the last the value.
    pub fn map(pairs: impl IntoIterator<Item = (Self, Self)>, limits: &Limits) -> Evaluated<Self> {
        const SEARCHED: usize = 16;
        let mut items = Vec::<Self>::new();
        let mut places = HashMap::new();
        for (key, value) in pairs {
            let key = key.as_lasting_str().map_or_else(|| Self::Text(key.text().into()), Self::Str);
            let name = key.as_str().unwrap_or_default();
            let end = items.len();
            let among_first = (0..end.min(SEARCHED)).step_by(2).find(|&at| items[at].as_str() == Some(name));
            match among_first.unwrap_or_else(|| {
                if end < SEARCHED { end } else { *places.entry(name.to_owned()).or_insert(end) }
            }) {
                at if at < end => items[at + 1] = value,
                _ => items.extend([key, value]),
            }
        }
        Ok(Self::Map(SizeAndDepth::of(&items, limits)?, items.into()))
    }

    /// A sequence of texts that the catalog holds, which are within the limits on files.
    pub fn texts(texts: impl IntoIterator<Item = Self>) -> Self {
        let items: Rc<[Self]> = texts.into_iter().collect();
        Self::Sequence(SizeAndDepth::new(items.iter().map(|item| ITEM_BYTES + item.bytes()).sum(), 1), items)
    }

    #[inline]
    pub fn literal(literal: &'c Literal) -> Self {
        match literal {
            Literal::Null => Self::Null,
            Literal::Bool(truth) => Self::Bool(*truth),
            Literal::Int(number) => Self::Int(*number),
            Literal::Float(number) => Self::Float(*number),
            Literal::Text(text) => Self::Str(text),
        }
    }

    /// The text of a text or an entry.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            Self::Text(text) => Some(text),
            Self::Entry(entry) => Some(&entry.text),
            Self::Word(word) => Some(&word.text),
            _ => None,
        }
    }

    /// The same, when the catalog holds it.
    #[inline]
    pub fn as_lasting_str(&self) -> Option<&'c str> {
        match self {
            Self::Str(text) => Some(text),
            Self::Entry(entry) => Some(&entry.text),
            _ => None,
        }
    }

    pub fn entry(&self) -> Option<&'c Entry> {
        match self {
            Self::Entry(entry) => Some(entry),
            Self::Word(word) => word.entry,
            _ => None,
        }
    }

    /// Drops it. Most values own nothing, and this spares those a call.
    #[inline(always)]
    pub fn release(self) {
        match self {
            Self::Text(_) | Self::Word(_) | Self::Sequence(..) | Self::Map(..) => drop(self),
            _ => std::mem::forget(self),
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Unset | Self::Null)
    }

    pub fn is_iterable(&self) -> bool {
        matches!(self, Self::Sequence(..) | Self::Map(..))
    }

    /// The items of a sequence or the values of a map. Anything else has none.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Self> + ExactSizeIterator + Clone {
        match self {
            Self::Sequence(_, items) => items.iter().step_by(1),
            Self::Map(_, pairs) => pairs.get(1..).unwrap_or_default().iter().step_by(2),
            _ => [].iter().step_by(1),
        }
    }

    /// The keys and values of a map.
    pub fn pairs(&self) -> impl DoubleEndedIterator<Item = (&str, &Self)> + Clone {
        let pairs: &[Self] = if let Self::Map(_, pairs) = self { pairs } else { &[] };
        pairs.chunks_exact(2).map(|pair| (pair[0].as_str().unwrap_or_default(), &pair[1]))
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    #[inline]
    pub fn bytes(&self) -> u64 {
        match self {
            Self::Sequence(size, _) | Self::Map(size, _) => size.bytes(),
            other => other.as_str().map_or(0, |text| text.len() as u64),
        }
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        match self {
            Self::Bool(truth) => *truth,
            Self::Unset | Self::Null => false,
            Self::Int(number) => *number != 0,
            Self::Float(number) => *number != 0.0,
            Self::Entry(_) | Self::Word(_) => true,
            Self::Str(_) | Self::Text(_) => !matches!(self.as_str(), Some("" | "0")),
            Self::Sequence(_, items) | Self::Map(_, items) => !items.is_empty(),
        }
    }

    /// Twig's `empty`, which 0 and `"0"` are not.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Int(_) | Self::Float(_) => false,
            other => other.as_str().map_or_else(|| !other.is_true(), str::is_empty),
        }
    }

    pub fn text(&self) -> Cow<'_, str> {
        self.as_str().map(Cow::Borrowed).unwrap_or_else(|| {
            let mut text = String::new();
            self.write(&mut text);
            Cow::Owned(text)
        })
    }

    #[inline]
    pub fn write(&self, out: &mut String) {
        match self {
            Self::Int(digit @ 0..=9) => out.push(char::from(b'0' + *digit as u8)),
            Self::Int(number) => out.push_str(itoa::Buffer::new().format(*number)),
            other => match other.as_str() {
                Some(text) => out.push_str(text),
                None => other.write_rare(out),
            },
        }
    }

    fn write_rare(&self, out: &mut String) {
        match self {
            Self::Bool(true) => out.push('1'),
            Self::Float(number) => write_float(*number, out),
            Self::Sequence(..) => {
                for (index, item) in self.items().enumerate() {
                    out.push_str(if index == 0 { "" } else { ", " });
                    item.write(out);
                }
            }
            Self::Map(..) => {
                for (index, (key, value)) in self.pairs().enumerate() {
                    out.extend([if index == 0 { "" } else { "; " }, key, ": "]);
                    value.write(out);
                }
            }
            _ => {}
        }
    }

    /// How a message speaks of it.
    pub fn described(&self) -> String {
        let short = |text: &str| crate::text::clipped(text, 40).into_owned();
        match self {
            Self::Unset | Self::Null => "null".to_owned(),
            Self::Bool(truth) => truth.to_string(),
            Self::Int(_) | Self::Float(_) => format!("the number {}", self.text()),
            Self::Entry(_) | Self::Word(_) => format!("the entry \"{}\"", short(&self.text())),
            Self::Str(_) | Self::Text(_) => format!("the text \"{}\"", short(&self.text())),
            Self::Sequence(..) => "a sequence".to_owned(),
            Self::Map(..) => "a map".to_owned(),
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Unset | Self::Null => Json::Null,
            Self::Bool(truth) => (*truth).into(),
            Self::Int(number) => (*number).into(),
            // The number as it prints.
            Self::Float(_) => match Number::parse(&self.text()) {
                Some(Number::Int(number)) => number.into(),
                Some(Number::Float(number)) => number.into(),
                None => Json::Null,
            },
            Self::Sequence(..) => self.items().map(Self::to_json).collect(),
            Self::Map(..) => self.pairs().map(|(key, value)| (key, value.to_json())).collect(),
            _ => self.text().into(),
        }
    }

    pub fn from_json(json: &Json, limits: &Limits) -> Evaluated<Self> {
        let convert = |json| Self::from_json(json, limits);
        match json {
            Json::Null => Ok(Self::Null),
            Json::Bool(truth) => Ok(Self::Bool(*truth)),
            Json::Number(number) => Ok(Number::parse(&number.to_string()).map_or(Self::Null, Self::from)),
            Json::String(text) => Ok(text.as_str().into()),
            Json::Array(items) => {
                Self::sequence(items.iter().map(convert).collect::<Evaluated<_>>()?, limits)
            }
            Json::Object(pairs) => {
                let pairs = pairs.iter().map(|(key, value)| Ok((key.as_str().into(), convert(value)?)));
                Self::map(pairs.collect::<Evaluated<Vec<_>>>()?, limits)
            }
        }
    }
}

impl From<&str> for Value<'_> {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'c> From<Word<'c>> for Value<'c> {
    fn from(word: Word<'c>) -> Self {
        Self::Word(Rc::new(word))
    }
}
