//! What is to become of a value of a file, said apart from how the file spells it.

use serde_json::{Map, Value};
use sortes::Node;

pub(crate) enum Change {
    Keep,
    Set(Value),
    /// A sequence or map with these items, in this order. A map may become a sequence of its values.
    Children(Shape, Vec<Child>),
    /// A map of these pairs, and of the value, changed, under one more key.
    Wrap(Map<String, Value>, &'static str, Box<Change>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Sequence,
    Map,
}

pub(crate) struct Child {
    /// The item that it was, unless it is new.
    pub from: Option<usize>,
    /// Its key, if that is new.
    pub key: Option<String>,
    pub change: Change,
}

impl Child {
    pub fn old(from: usize, change: Change) -> Self {
        Self { from: Some(from), key: None, change }
    }

    pub fn new(key: Option<String>, value: Value) -> Self {
        Self { from: None, key, change: Change::Set(value) }
    }

    pub fn key_in<'a>(&'a self, map: &'a Node) -> &'a str {
        let old = || Some(map.pairs().get(self.from?)?.0.text());
        self.key.as_deref().or_else(old).unwrap_or_default()
    }
}

impl Change {
    /// Changes some keys of a map, and removes those that have `None`. A new key goes above the entries.
    pub fn of_keys<'a>(map: &Node, changes: impl IntoIterator<Item = (&'a str, Option<Self>)>) -> Self {
        let mut children: Vec<Child> =
            (0..map.pairs().len()).map(|from| Child::old(from, Self::Keep)).collect();
        for (key, change) in changes {
            let position = |key| children.iter().position(|child| child.key_in(map) == key);
            match (position(key), change) {
                (Some(at), Some(change)) => children[at].change = change,
                (Some(at), None) => drop(children.remove(at)),
                (None, Some(change)) => {
                    let at = if key == "range" { 0 } else { position("entries").unwrap_or(children.len()) };
                    children.insert(at, Child { from: None, key: Some(key.to_owned()), change });
                }
                (None, None) => {}
            }
        }
        Self::Children(Shape::Map, children)
    }

    /// The value that results, for a place where the old spelling cannot be kept.
    pub fn applied_to(&self, node: &Node) -> Value {
        let value = |child: &Child| {
            let old = |from| {
                node.pairs().get(from).map(|(_, value): &(Node, Node)| value).or(node.items().get(from))
            };
            child.change.applied_to(child.from.and_then(old).unwrap_or(&Node::default()))
        };
        match self {
            Self::Keep => node.to_json(),
            Self::Set(value) => value.clone(),
            Self::Children(Shape::Sequence, children) => children.iter().map(value).collect(),
            Self::Children(Shape::Map, children) => {
                children.iter().map(|child| (child.key_in(node), value(child))).collect()
            }
            Self::Wrap(pairs, key, inner) => {
                pairs.clone().into_iter().chain([((*key).to_owned(), inner.applied_to(node))]).collect()
            }
        }
    }
}
