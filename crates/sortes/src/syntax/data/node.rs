//! One value of a YAML or JSON file.

use std::sync::Arc;

use compact_str::CompactString;

use crate::diagnostic::Span;

/// A scalar, a sequence or a map, with its place in the file. Cloning a sequence or a map is cheap.
///
/// A scalar stays as it is written, so `010` and `No` are there for whoever wants a text.
///
/// ```
/// let input = sortes::Input::new("inn.yaml", b"rooms: 010\nsign: 'null'\nkeeper: null\nmenu: [ale, stew]");
/// let inn = sortes::read_data(&input)?;
/// let [rooms, sign, keeper, menu] = ["rooms", "sign", "keeper", "menu"].map(|key| inn.get(key).unwrap());
/// assert_eq!((rooms.as_str(), rooms.as_i64()), (Some("010"), Some(10)));
/// assert_eq!((sign.as_str(), keeper.as_str(), keeper.text()), (Some("null"), None, "null"));
/// assert_eq!(menu.items()[1].text(), "stew");
/// assert_eq!(inn.pairs()[0].0.span().range(), 0..5);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub(super) value: Value,
    pub(super) span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    /// Most scalars are short enough to need no allocation.
    Plain(CompactString),
    Quoted(CompactString),
    Sequence(Arc<[Node]>),
    Map(Arc<[(Node, Node)]>),
}

impl Default for Value {
    fn default() -> Self {
        Self::Plain(CompactString::default())
    }
}

impl Node {
    /// Where it is written, quotes and brackets included. An alias has the place of what it repeats.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Whether it is neither a sequence nor a map.
    pub fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Plain(_) | Value::Quoted(_))
    }

    /// Whether it is a scalar without quotes, and so may stand for a number, a boolean or null.
    pub fn is_plain(&self) -> bool {
        matches!(self.value, Value::Plain(_))
    }

    /// Whether it is a sequence.
    pub fn is_sequence(&self) -> bool {
        matches!(self.value, Value::Sequence(_))
    }

    /// Whether it is a map.
    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    /// Whether it is `null`, `~` or nothing at all, without quotes.
    pub fn is_null(&self) -> bool {
        self.is_plain() && matches!(self.text(), "" | "~" | "null" | "Null" | "NULL")
    }

    /// A scalar's text, be it `null`; empty for a sequence or a map.
    pub fn text(&self) -> &str {
        match &self.value {
            Value::Plain(text) | Value::Quoted(text) => text,
            Value::Sequence(_) | Value::Map(_) => "",
        }
    }

    /// The text of any scalar but a null. A number gives its digits.
    pub fn as_str(&self) -> Option<&str> {
        (self.is_scalar() && !self.is_null()).then(|| self.text())
    }

    /// The whole number that a scalar spells, quoted or not: `12`, `"12"`, `12.0`.
    pub fn as_i64(&self) -> Option<i64> {
        let text = self.text().trim();
        let whole = text.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        whole.map_or(text, |(whole, _)| whole).parse().ok()
    }

    /// The finite number that a scalar spells, quoted or not.
    pub fn as_f64(&self) -> Option<f64> {
        self.text().trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// `true` or `false`, in any letter case, quoted or not.
    pub fn as_bool(&self) -> Option<bool> {
        let is = |word: &str| self.text().eq_ignore_ascii_case(word);
        (is("true") || is("false")).then(|| is("true"))
    }

    /// A sequence's items; empty for anything else.
    pub fn items(&self) -> &[Node] {
        if let Value::Sequence(items) = &self.value { items } else { &[] }
    }

    /// A map's keys and values, in the order written; empty for anything else.
    pub fn pairs(&self) -> &[(Node, Node)] {
        if let Value::Map(pairs) = &self.value { pairs } else { &[] }
    }

    /// A map's value for a key. It scans the map, so walk a large one with [`pairs`](Self::pairs).
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.pairs().iter().find(|(name, _)| name.is_scalar() && name.text() == key).map(|(_, value)| value)
    }

    /// The same data as JSON. A plain scalar is a null, a boolean or a number where JSON would spell it so.
    pub fn to_json(&self) -> serde_json::Value {
        let name = |key: &Node| if key.is_scalar() { key.text().to_owned() } else { key.written_inline() };
        match &self.value {
            Value::Plain(_) if self.is_null() => serde_json::Value::Null,
            Value::Plain(text) => match self.as_bool() {
                Some(truth) => truth.into(),
                None => text.parse().map_or_else(|_| (**text).into(), serde_json::Value::Number),
            },
            Value::Quoted(text) => (**text).into(),
            Value::Sequence(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(pairs) => pairs.iter().map(|(key, value)| (name(key), value.to_json())).collect(),
        }
    }

    /// A key that is no scalar, without quotes: escaping them at each level would double them each time.
    fn written_inline(&self) -> String {
        let pair =
            |(key, value): &(Node, Node)| format!("{}: {}", key.written_inline(), value.written_inline());
        match &self.value {
            Value::Plain(text) | Value::Quoted(text) => text.to_string(),
            Value::Sequence(items) => {
                format!("[{}]", items.iter().map(Self::written_inline).collect::<Vec<_>>().join(", "))
            }
            Value::Map(pairs) => format!("{{{}}}", pairs.iter().map(pair).collect::<Vec<_>>().join(", ")),
        }
    }
}
