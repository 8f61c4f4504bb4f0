//! Changes values in a YAML or JSON text, and leaves all that is around them as it is written.
//!
//! A comment above an item, or at the end of its line, moves with it. Callers read the result again before they trust
//! it: an anchor, for one, can carry a change further than was meant.

use std::ops::Range;

use serde_json::Value;
use sortes::Node;
use sortes::sorting::SharedSort;
use sortes_formats::scalar_yaml;

use crate::change::{Change, Child, Shape};

/// One YAML document, or a JSON file.
pub(crate) struct Splicer<'a> {
    pub text: &'a str,
    pub is_json: bool,
}

/// Where an item of a sequence or a map is written.
struct Place {
    /// Its key or its dash; else its value.
    start: usize,
    key_end: usize,
    /// After its colon or its dash.
    lead_end: usize,
    value: Range<usize>,
}

/// A sequence or map that is being rewritten.
struct Collection<'a> {
    node: &'a Node,
    bytes: Range<usize>,
    /// `None` for a key that `<<` brings from elsewhere.
    places: Vec<Option<Place>>,
    shape: Shape,
    is_bracketed: bool,
}

impl Splicer<'_> {
    pub fn apply(&self, root: &Node, change: &Change) -> String {
        let bytes = self.extent(root, root.span().range().start, false);
        [&self.text[..bytes.start], &self.value(root, bytes.clone(), change, false), &self.text[bytes.end..]]
            .concat()
    }

    /// What takes the place of a value's bytes.
    fn value(&self, node: &Node, bytes: Range<usize>, change: &Change, in_brackets: bool) -> String {
        match change {
            Change::Keep => self.text[bytes].to_owned(),
            Change::Children(shape, children) if self.can_splice(node, &bytes, children, in_brackets) => {
                let is_bracketed = self.is_bracketed(node);
                let places = self.places(node, bytes.start, is_bracketed);
                let collection = Collection { node, bytes, places, shape: *shape, is_bracketed };
                let spliced = if is_bracketed {
                    self.bracketed(&collection, children)
                } else {
                    self.block(&collection, children)
                };
                spliced.unwrap_or_else(|| self.inline(&change.applied_to(node)))
            }
            Change::Wrap(pairs, key, inner) => {
                let pairs = pairs
                    .iter()
                    .map(|(key, value)| format!("{}: {}, ", self.scalar(key), self.inline(value)));
                let inner = self.value(node, bytes, inner, true);
                format!("{{ {}{}: {inner} }}", pairs.collect::<String>(), self.scalar(key))
            }
            _ => self.inline(&change.applied_to(node)),
        }
    }

    fn can_splice(&self, node: &Node, bytes: &Range<usize>, children: &[Child], in_brackets: bool) -> bool {
        let is_alias = self.text[bytes.start..].starts_with('*');
        !node.is_scalar() && !is_alias && !children.is_empty() && (!in_brackets || self.is_bracketed(node))
    }

    fn block(&self, collection: &Collection<'_>, children: &[Child]) -> Option<String> {
        let mut written = collection.places.iter().flatten();
        let first = written.next()?;
        let last = written.last().unwrap_or(first);
        let indent = " ".repeat(self.column(first.start));
        let mut previous_end = None;
        let mut lines_above = |place: &Place| {
            let from = previous_end.replace(self.line_end(place.value.end) + 1)?;
            self.text.get(from..self.line_start(place.start))
        };
        let above = collection
            .places
            .iter()
            .map(|place| place.as_ref().and_then(&mut lines_above).unwrap_or_default());
        let above = with_orphans(above.map(str::to_owned).collect(), children);

        let mut body = String::new();
        for child in children {
            let place = child.from.and_then(|from| collection.places[from].as_ref());
            if place.is_none() && matches!(child.change, Change::Keep) {
                continue;
            }
            body.extend([child.from.map_or("", |from| &above[from]), &indent, &self.item(collection, child)]);
            body.extend([
                place.map_or("", |place| &self.text[place.value.end..self.line_end(place.value.end)]),
                "\n",
            ]);
        }
        body += above.last()?;
        let after = self.text.get(self.line_end(last.value.end)..collection.bytes.end).unwrap_or_default();
        let body = body.trim_start().trim_end_matches('\n');
        Some([&self.text[collection.bytes.start..first.start], body, after].concat())
    }

    fn bracketed(&self, collection: &Collection<'_>, children: &[Child]) -> Option<String> {
        let places: Vec<&Place> = collection.places.iter().map(Option::as_ref).collect::<Option<_>>()?;
        let (open, close) = if collection.shape == Shape::Map { ("{", "}") } else { ("[", "]") };
        // What stands before each item and before the closing bracket.
        let starts = places.iter().map(|place| place.start).chain([collection.bytes.end - 1]);
        let ends = [collection.bytes.start + 1].into_iter().chain(places.iter().map(|place| place.value.end));
        let gaps: Vec<Range<usize>> = ends.zip(starts).map(|(from, to)| from..to).collect();

        let mut text = open.to_owned();
        if children.iter().map(|child| child.from).eq((0..places.len()).map(Some)) {
            for (child, gap) in children.iter().zip(&gaps) {
                text.extend([&self.text[gap.clone()], &self.item(collection, child)]);
            }
            return Some(text + &self.text[gaps[places.len()].clone()] + close);
        }

        let (tails, leads): (Vec<String>, Vec<String>) =
            gaps.iter().map(|gap| self.split_gap(gap.clone())).unzip();
        let usual = leads[..places.len()].iter().rev().find_map(|lead| Some(&lead[lead.rfind('\n')?..]));
        let usual = usual.filter(|lead| lead.trim().is_empty()).unwrap_or(" ").to_owned();
        let padding = leads[0].clone();
        let closing = leads[places.len()].clone();
        let leads = with_orphans(leads[..places.len()].to_vec(), children);
        let mut tail = tails[0].as_str();
        for (position, child) in children.iter().enumerate() {
            let lead = match child.from.map(|from| leads[from].as_str()) {
                Some(lead) if !lead.trim().is_empty() || (lead.contains('\n') && position > 0) => lead,
                _ if position == 0 && padding.trim().is_empty() => &padding,
                _ => &usual,
            };
            text.extend([if position > 0 { "," } else { "" }, tail, &after_comment(tail, lead, &usual)]);
            text += &self.item(collection, child);
            tail = child.from.map_or("", |from| &tails[from + 1]);
        }
        Some(text + tail + &after_comment(tail, &(leads[places.len()].clone() + &closing), &usual) + close)
    }

    /// A gap between brackets, without its comma: the comment that ends the line before it, and the rest.
    fn split_gap(&self, gap: Range<usize>) -> (String, String) {
        let comma = self.skip_blanks(gap.start);
        let mut text = self.text[gap.clone()].to_owned();
        if comma < gap.end && self.text[comma..].starts_with(',') {
            text.remove(comma - gap.start);
        }
        let lead = text.split_off(text.find('\n').unwrap_or(0));
        (text.trim_end().to_owned(), lead)
    }

    /// An item with its key or dash.
    fn item(&self, collection: &Collection<'_>, child: &Child) -> String {
        let Collection { node, shape, is_bracketed, .. } = *collection;
        let old = child
            .from
            .map(|from| node.pairs().get(from).map_or_else(|| &node.items()[from], |(_, value)| value));
        let (Some(old), Some(place)) = (old, child.from.and_then(|from| collection.places[from].as_ref()))
        else {
            let value = self.inline(&child.change.applied_to(old.unwrap_or(&Node::default())));
            return match shape {
                Shape::Map => format!("{}: {value}", self.scalar(child.key_in(node))),
                Shape::Sequence if is_bracketed => value,
                Shape::Sequence => format!("- {value}"),
            };
        };
        let lead = match (&child.key, shape) {
            (Some(key), Shape::Map) => self.scalar(key) + &self.text[place.key_end..place.lead_end],
            (_, Shape::Sequence) if node.is_map() => if is_bracketed { "" } else { "-" }.to_owned(),
            _ => self.text[place.start..place.lead_end].to_owned(),
        };
        let gap = &self.text[place.lead_end..place.value.start];
        let is_block = !old.is_scalar() && !self.is_bracketed(old);
        match &child.change {
            Change::Wrap(pairs, key, inner) if !is_bracketed => {
                let indent = " ".repeat(self.column(place.start) + 2);
                let pairs =
                    pairs.iter().map(|(key, value)| format!("\n{indent}{key}: {}", self.inline(value)));
                let inner = gap.to_owned() + &self.value(old, place.value.clone(), inner, false);
                let deeper = inner.split('\n').enumerate().map(|(index, line)| match index {
                    0 => line.to_owned(),
                    _ => format!("\n{}{line}", if line.is_empty() { "" } else { "  " }),
                });
                format!("{lead}{}\n{indent}{key}:{}", pairs.collect::<String>(), deeper.collect::<String>())
            }
            change => {
                let value = self.value(old, place.value.clone(), change, is_bracketed);
                let is_folded = match change {
                    Change::Keep => false,
                    Change::Set(_) => is_block,
                    _ => is_block && value.starts_with(['[', '{']),
                };
                if is_folded && !is_bracketed {
                    return format!("{lead} {value}{}", self.comments(old, place.lead_end..place.value.end));
                }
                let gap = if place.value.is_empty() && !value.is_empty() { " " } else { gap };
                [lead.as_str(), if lead.is_empty() { gap.trim_start_matches(' ') } else { gap }, &value]
                    .concat()
            }
        }
    }

    /// The comments in a block that is being folded onto one line, each after a space.
    fn comments(&self, block: &Node, bytes: Range<usize>) -> String {
        let mut pending = vec![block];
        let mut scalars = Vec::new();
        while let Some(node) = pending.pop() {
            scalars.extend(node.is_scalar().then(|| node.span().range()));
            pending
                .extend(node.items().iter().chain(node.pairs().iter().flat_map(|(key, value)| [key, value])));
        }
        scalars.retain(|scalar| bytes.contains(&scalar.start));
        scalars.shared_sort_by_key(|scalar| scalar.start);
        let starts = [bytes.start].into_iter().chain(scalars.iter().map(|scalar| scalar.end));
        let ends = scalars.iter().map(|scalar| scalar.start).chain([bytes.end]);
        let lines =
            starts.zip(ends).filter_map(|(start, end)| self.text.get(start..end)).flat_map(str::lines);
        lines.filter_map(|line| Some([" ", &line[line.find('#')?..]])).flatten().collect()
    }

    fn places(&self, node: &Node, from: usize, is_bracketed: bool) -> Vec<Option<Place>> {
        let mut cursor = from + usize::from(is_bracketed);
        let mut place = |key: Option<&Node>, value: &Node| {
            let next = self.skip_blanks(cursor);
            let (start, key_end, lead_end) = match key.map(|key| key.span().range()) {
                Some(key) if key.start < cursor => return None,
                Some(key) => (key.start, key.end, self.after(':', key.end)),
                None if is_bracketed => {
                    let start = self.skip_blanks(self.after(',', cursor));
                    (start, start, start)
                }
                None => (next, next, self.after('-', cursor)),
            };
            let value = self.extent(value, lead_end, is_bracketed);
            cursor = value.end;
            Some(Place { start, key_end, lead_end, value })
        };
        let items = node.items().iter().map(|item| (None, item));
        items
            .chain(node.pairs().iter().map(|(key, value)| (Some(key), value)))
            .map(|(key, value)| place(key, value))
            .collect()
    }

    /// The bytes of the value that follows `from`, without its anchor. A block runs to the end of its last line.
    fn extent(&self, node: &Node, from: usize, in_brackets: bool) -> Range<usize> {
        let word_end = |at: usize| {
            let length = self.text[at..].find(|c: char| c.is_whitespace() || ",]}".contains(c));
            length.map_or(self.text.len(), |length| at + length)
        };
        let span = node.span().range();
        let mut start = self.skip_blanks(from);
        if self.text[start..].starts_with('*') && span.start < from {
            return start..word_end(start);
        }
        if node.is_plain() && node.text().is_empty() {
            return from..from;
        }
        while self.text[start..].starts_with(['&', '!']) && start < span.start {
            start = self.skip_blanks(word_end(start));
        }
        let end = self.text[..span.end].trim_end_matches([' ', '\t', '\n']).len().max(start);
        start..if in_brackets || node.is_scalar() || self.is_bracketed(node) {
            end
        } else {
            self.line_end(end)
        }
    }

    fn is_bracketed(&self, node: &Node) -> bool {
        !node.is_scalar() && self.text[node.span().range()].starts_with(['[', '{'])
    }

    /// The place after a mark, if that comes next.
    fn after(&self, mark: char, from: usize) -> usize {
        let next = self.skip_blanks(from);
        if self.text[next..].starts_with(mark) { next + 1 } else { from }
    }

    fn skip_blanks(&self, mut at: usize) -> usize {
        loop {
            let rest = self.text[at..].trim_start_matches([' ', '\t', '\n']);
            at = self.text.len() - rest.len();
            at = match rest.as_bytes() {
                [b'#', ..] => self.line_end(at),
                [b'/', b'/', ..] if self.is_json => self.line_end(at),
                [b'/', b'*', ..] if self.is_json => {
                    rest.find("*/").map_or(self.text.len(), |end| at + end + 2)
                }
                _ => return at,
            };
        }
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn column(&self, at: usize) -> usize {
        at - self.line_start(at)
    }

    fn scalar(&self, text: &str) -> String {
        if self.is_json { Value::from(text).to_string() } else { scalar_yaml(text) }
    }

    fn inline(&self, value: &Value) -> String {
        match value {
            Value::String(text) => self.scalar(text),
            Value::Array(items) => {
                format!("[{}]", items.iter().map(|item| self.inline(item)).collect::<Vec<_>>().join(", "))
            }
            Value::Object(pairs) if !pairs.is_empty() => {
                let pairs =
                    pairs.iter().map(|(key, value)| format!("{}: {}", self.scalar(key), self.inline(value)));
                format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
            }
            other => other.to_string(),
        }
    }
}

/// What stands above each item, then one text more for the end. The comments above an item that is removed may be a
/// heading for those that follow, so they pass to the next.
fn with_orphans(mut above: Vec<String>, children: &[Child]) -> Vec<String> {
    let mut is_kept = vec![false; above.len()];
    children.iter().filter_map(|child| child.from).for_each(|from| is_kept[from] = true);
    let mut orphans = String::new();
    for (text, is_kept) in above.iter_mut().zip(is_kept) {
        if is_kept {
            text.insert_str(0, &std::mem::take(&mut orphans));
        } else if !text.trim().is_empty() {
            // Between brackets, each text starts its own line.
            let is_whole_lines = text.ends_with('\n');
            orphans += if is_whole_lines { text } else { text.trim_end() };
        }
    }
    above.push(orphans);
    above
}

/// A lead that starts a new line if a comment has ended this one.
fn after_comment(comment: &str, lead: &str, usual: &str) -> String {
    if comment.is_empty() || lead.starts_with('\n') {
        lead.to_owned()
    } else {
        format!("{usual}{}", lead.trim_start())
    }
}
