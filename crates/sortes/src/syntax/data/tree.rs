//! Builds nodes from a parser's events, without recursion, and holds them to the limits.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Data;
use super::node::{Node, Value};
use crate::diagnostic::{Code, Diagnostic, Limits, Source, Span};
use crate::text::excerpt;

/// What an alias is charged for each node and each byte of text that it repeats. Once compiled, a repeated node takes
/// far more memory than the few bytes that would spell it, and a tiny file must not be able to ask for gigabytes.
const NODE_COST: u64 = 256;
const BYTE_COST: u64 = 8;
/// Nodes are dropped and converted by recursion, so no setting allows more than a small stack can bear.
const DEEPEST: usize = 250;
/// Up to this many keys, comparing each with each is quicker than hashing them.
const SMALL_MAP: usize = 12;
const MOST_FAULTS: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Sequence,
    Map,
}

/// How large a node is with its aliases expanded.
#[derive(Clone, Copy)]
struct Size {
    cost: u64,
    height: usize,
}

struct Open {
    shape: Shape,
    start: usize,
    anchor: usize,
    /// Where its children start in `Tree::waiting`.
    first: usize,
    size: Size,
}

pub(super) struct Tree<'a> {
    source: &'a Source,
    limits: &'a Limits,
    merges_keys: bool,
    open: Vec<Open>,
    waiting: Vec<Node>,
    anchors: HashMap<usize, (Node, Size)>,
    last_end: usize,
    repeated: u64,
    data: Data,
}

impl<'a> Tree<'a> {
    pub fn new(source: &'a Source, limits: &'a Limits) -> Self {
        let (open, waiting, anchors, data) = Default::default();
        Self { source, limits, merges_keys: false, open, waiting, anchors, last_end: 0, repeated: 0, data }
    }

    /// Gives the key `<<` its YAML meaning.
    pub fn merging_keys(self) -> Self {
        Self { merges_keys: true, ..self }
    }

    pub fn deepest(&self) -> usize {
        DEEPEST.min(self.limits.nesting as usize)
    }

    /// The shape and the start of the innermost collection that is not closed.
    pub fn innermost(&self) -> Option<(Shape, usize)> {
        self.open.last().map(|open| (open.shape, open.start))
    }

    /// The end of the last thing read.
    pub fn last_end(&self) -> usize {
        self.last_end
    }

    pub fn finish(self) -> Data {
        self.data
    }

    /// Here and below, the anchor 0 is none.
    pub fn scalar(&mut self, text: Cow<'_, str>, is_plain: bool, bytes: Range<usize>, anchor: usize) {
        let size = Size { cost: NODE_COST + BYTE_COST * text.len() as u64, height: 0 };
        let value = match text {
            text if is_plain => Value::Plain(text.into()),
            Cow::Borrowed(text) => Value::Quoted(text.into()),
            // Escapes can spell accents apart from their letters, which decoding the file could not see.
            Cow::Owned(text) => Value::Quoted(crate::syntax::input::composed(text).into()),
        };
        self.last_end = bytes.end;
        self.add(Node { value, span: bytes.into() }, size, anchor);
    }

    pub fn open(&mut self, shape: Shape, start: usize, anchor: usize) -> Result<(), Diagnostic> {
        if self.open.len() >= self.deepest() {
            return Err(self.too_deep(start..start + 1));
        }
        let size = Size { cost: NODE_COST, height: 1 };
        self.last_end = start;
        self.open.push(Open { shape, start, anchor, first: self.waiting.len(), size });
        Ok(())
    }

    /// Closes the innermost collection, at its bracket or else at its last child.
    pub fn close(&mut self, bracket_end: Option<usize>) {
        let Some(open) = self.open.pop() else { return };
        self.last_end = bracket_end.unwrap_or(self.last_end);
        let value = match open.shape {
            Shape::Sequence => Value::Sequence(self.waiting.drain(open.first..).collect()),
            Shape::Map => {
                let mut children = self.waiting.drain(open.first..);
                let mut pairs = Vec::with_capacity(children.len() / 2);
                pairs.extend(std::iter::from_fn(|| children.next().zip(children.next())));
                drop(children);
                self.refuse_duplicates(&mut pairs);
                let has_merge = self.merges_keys && pairs.iter().any(is_merge);
                Value::Map(if has_merge { merged(&pairs) } else { pairs }.into())
            }
        };
        self.add(Node { value, span: (open.start..self.last_end).into() }, open.size, open.anchor);
    }

    pub fn alias(&mut self, anchor: usize, bytes: Range<usize>) -> Result<(), Diagnostic> {
        let at = |problem: Diagnostic| problem.at(self.source, Some(bytes.clone().into()));
        let Some((node, size)) = self.anchors.get(&anchor) else {
            let problem = Diagnostic::error(Code::Syntax, "this alias stands inside what it repeats");
            return Err(at(problem.with_hint("move it out of the value that has the anchor")));
        };
        self.repeated = self.repeated.saturating_add(size.cost);
        if self.repeated > self.limits.file_bytes.saturating_sub(self.source.text().len() as u64) {
            let limit = crate::text::byte_count(self.limits.file_bytes);
            let message = format!("with its aliases expanded, this file passes the size limit of {limit}");
            let hint = "give the repeated part a name, and refer to it with a link, pick() or generate()";
            return Err(at(Diagnostic::error(Code::Limit, message).with_hint(hint)));
        }
        if self.open.len() + size.height > self.deepest() {
            return Err(self.too_deep(bytes));
        }
        self.last_end = bytes.end;
        self.add(node.clone(), *size, 0);
        Ok(())
    }

    pub fn too_deep(&self, bytes: Range<usize>) -> Diagnostic {
        Diagnostic::error(Code::Limit, format!("this passes the nesting limit of {} levels", self.deepest()))
            .at(self.source, Some(bytes.into()))
            .with_hint("look for brackets that are never closed")
    }

    fn add(&mut self, node: Node, size: Size, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.size.cost = parent.size.cost.saturating_add(size.cost);
                parent.size.height = parent.size.height.max(size.height + 1);
                self.waiting.push(node);
            }
            None if node.is_plain() && node.text().is_empty() => {}
            None => self.data.roots.push(node),
        }
    }

    /// Reports each key that was already written, and drops it.
    fn refuse_duplicates(&mut self, pairs: &mut Vec<(Node, Node)>) {
        let is_repeated = |at: usize| pairs[..at].iter().any(|(key, _)| key.text() == pairs[at].0.text());
        if pairs.len() <= SMALL_MAP && !(1..pairs.len()).any(is_repeated) {
            return;
        }
        let mut first_places = HashMap::with_capacity(pairs.len());
        let mut repeated = HashSet::new();
        for (index, pair @ (key, _)) in pairs.iter().enumerate() {
            if !key.is_scalar() || (self.merges_keys && is_merge(pair)) {
                continue;
            }
            let (first, place) = *first_places.entry(key.text()).or_insert((index, key.span));
            if first != index {
                repeated.insert(index);
                if self.data.faults.len() < MOST_FAULTS {
                    self.data.faults.push(duplicate(self.source, key, place));
                    self.data.repeats.extend(self.open.is_empty().then(|| pair.clone()));
                }
            }
        }
        let mut indices = 0..;
        pairs.retain(|_| indices.next().is_some_and(|index| !repeated.contains(&index)));
    }
}

fn duplicate(source: &Source, key: &Node, first: Span) -> Diagnostic {
    let name = excerpt(key.text());
    Diagnostic::error(Code::DuplicateKey, format!("the key \"{name}\" is written twice"))
        .at(source, Some(key.span))
        .also_at("first written here", source, Some(first))
        .with_hint("rename or remove one of them, or join the two")
}

fn is_merge((key, value): &(Node, Node)) -> bool {
    key.is_plain()
        && key.text() == "<<"
        && (value.is_map() || (value.is_sequence() && value.items().iter().all(Node::is_map)))
}

/// The pairs with each `<<` replaced by the keys that it brings. A map's own keys win, then the earliest merged.
fn merged(pairs: &[(Node, Node)]) -> Vec<(Node, Node)> {
    let mut taken: HashSet<&str> = pairs.iter().map(|(key, _)| key.text()).collect();
    let mut all = Vec::with_capacity(pairs.len());
    for pair @ (_, value) in pairs {
        if is_merge(pair) {
            let brought = value.pairs().iter().chain(value.items().iter().flat_map(Node::pairs));
            all.extend(brought.filter(|(key, _)| taken.insert(key.text())).cloned());
        } else {
            all.push(pair.clone());
        }
    }
    all
}
