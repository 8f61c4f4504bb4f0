//! The least change that turns a written table into an edited one.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use sortes::Node;
use sortes::definition::{Entry, Link, Ranges, Table, TableKind};

use crate::change::{Change, Child, Shape};
use crate::draft::Drafted;

type Keys<'a> = Vec<(&'a str, Option<Change>)>;

/// `beside` changes other keys of the table's map.
pub(crate) fn table_change(node: &Node, old: &Table, new: &Drafted, mut beside: Keys<'_>) -> Change {
    let entries = entries_change(node, &old.entries, new);
    let values = table_values(&new.table);
    if node.get("entries").is_none() {
        let pairs = present(values);
        return if pairs.is_empty() { entries } else { Change::Wrap(pairs, "entries", Box::new(entries)) };
    }
    beside.extend(differences(node, table_values(old), values));
    beside.push(("entries", Some(entries)));
    Change::of_keys(node, beside)
}

/// Each entry of a table's node, with its range where that is its key.
pub(crate) fn entry_nodes(table: &Node) -> Vec<(Option<&Node>, &Node)> {
    let entries = table.get("entries").unwrap_or(table);
    let dashed = entries.items().iter().flat_map(Node::pairs);
    match entries.is_map() || is_dashed(entries) {
        true => entries.pairs().iter().chain(dashed).map(|(range, entry)| (Some(range), entry)).collect(),
        false => entries.items().iter().map(|entry| (None, entry)).collect(),
    }
}

/// Whether each entry is written `- 1-3: text`.
fn is_dashed(entries: &Node) -> bool {
    let is_ranged = |item: &Node| matches!(item.pairs(), [(key, _)] if key.text().parse::<Ranges>().is_ok());
    !entries.items().is_empty() && entries.items().iter().all(is_ranged)
}

fn entries_change(table: &Node, old: &[Entry], new: &Drafted) -> Change {
    let (written, nodes) = (table.get("entries").unwrap_or(table), entry_nodes(table));
    let is_dashed = is_dashed(written);
    let was_by_range = written.is_map() || is_dashed;
    let mut seen = HashSet::new();
    let can_be_key = |entry: &Entry| !entry.ranges.is_empty() && seen.insert(entry.ranges.to_string());
    let is_by_range = was_by_range && new.table.entries.iter().all(can_be_key);

    let child = |(entry, from): (&Entry, &Option<usize>)| {
        let (range, values) = (entry.ranges.to_string(), entry_values(entry, !is_by_range));
        let Some(from) = *from else {
            return match (is_by_range, is_dashed) {
                (true, true) => Child::new(None, json!({range: shortest(values, "text")})),
                _ => Child::new(is_by_range.then_some(range), shortest(values, "text")),
            };
        };
        let node = nodes[from].1;
        let change = entry_change(node, entry_values(&old[from], !was_by_range), values);
        let key = (is_by_range && entry.ranges != old[from].ranges).then_some(range);
        match (is_dashed, is_by_range) {
            (false, _) => Child { from: Some(from), key, change },
            (true, true) => {
                Child::old(from, Change::Children(Shape::Map, vec![Child { from: Some(0), key, change }]))
            }
            (true, false) => Child::old(from, Change::Set(change.applied_to(node))),
        }
    };
    let shape = if is_by_range && !is_dashed { Shape::Map } else { Shape::Sequence };
    // An alias would be spelled out even by a change that keeps each of its items.
    if new.table.entries == old && new.origins.iter().copied().eq((0..old.len()).map(Some)) {
        return Change::Keep;
    }
    Change::Children(shape, new.table.entries.iter().zip(&new.origins).map(child).collect())
}

/// The value of each key that the editor shows; null where the key is left out.
type Values = Vec<(&'static str, Value)>;

fn entry_change(node: &Node, old: Values, new: Values) -> Change {
    if old == new {
        return Change::Keep;
    }
    if !node.is_map() {
        return Change::Set(shortest(new, "text"));
    }
    // An entry that had only links may have had no text.
    let old = old.into_iter().map(|(key, value)| {
        (key, if key == "text" && node.get(key).is_none() { Value::Null } else { value })
    });
    Change::of_keys(node, differences(node, old.collect(), new))
}

fn differences(node: &Node, old: Values, new: Values) -> Keys<'static> {
    let change = |key, old: Value, new: Value| match (old, new) {
        (_, Value::Null) => None,
        (Value::Array(old), Value::Array(new)) if node.get(key).is_some_and(Node::is_sequence) => {
            Some(items_change(old, new))
        }
        (_, new) => Some(Change::Set(new)),
    };
    let different = old.into_iter().zip(new).filter(|(old, new)| old != new);
    different.map(|((_, old), (key, new))| (key, change(key, old, new))).collect()
}

fn items_change(mut old: Vec<Value>, new: Vec<Value>) -> Change {
    let child = |value: Value| match old.iter().position(|other| *other == value) {
        Some(from) => {
            old[from] = Value::Null;
            Child::old(from, Change::Keep)
        }
        None => Child::new(None, value),
    };
    Change::Children(Shape::Sequence, new.into_iter().map(child).collect())
}

fn table_values(table: &Table) -> Values {
    vec![
        ("title", json!(table.title)),
        ("description", json!(table.description)),
        ("dice", json!(table.dice.as_deref())),
        ("kind", json!((table.kind == TableKind::EventFocus).then_some("event-focus"))),
        ("rolls", json!(table.rolls_twice.then_some(2))),
        ("links", links_value(&table.links)),
        ("deck", flag(table.deck)),
        ("overlap", flag(table.overlap)),
    ]
}

fn entry_values(entry: &Entry, with_range: bool) -> Values {
    vec![
        ("range", json!((with_range && !entry.ranges.is_empty()).then(|| entry.ranges.to_string()))),
        ("text", json!(*entry.text)),
        ("weight", json!(entry.weight)),
        ("description", json!(entry.description)),
        ("links", links_value(&entry.links)),
        ("again", json!((entry.again > 0).then_some(entry.again))),
        ("distinct", flag(entry.distinct)),
        ("disabled", flag(entry.disabled)),
    ]
}

fn links_value(links: &[Link]) -> Value {
    let value = |link: &Link| {
        let values = vec![
            ("to", json!(*link.to)),
            ("times", json!(link.times.as_deref())),
            ("dice", json!(link.dice.as_deref())),
            ("modifier", json!((link.modifier != 0).then_some(link.modifier))),
            ("distinct", flag(link.distinct)),
            ("chance", json!(link.chance)),
        ];
        shortest(values, "to")
    };
    if links.is_empty() { Value::Null } else { links.iter().map(value).collect() }
}

fn flag(is_on: bool) -> Value {
    json!(is_on.then_some(true))
}

fn present(values: Values) -> Map<String, Value> {
    values
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .map(|(key, value)| (key.to_owned(), value))
        .collect()
}

/// The map, or just the value of `main` if it has nothing else.
fn shortest(values: Values, main: &str) -> Value {
    let pairs = present(values);
    pairs.get(main).filter(|_| pairs.len() == 1).cloned().unwrap_or_else(|| pairs.into())
}
