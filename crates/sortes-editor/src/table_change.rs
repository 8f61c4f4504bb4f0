//! The least change that turns a written table into an edited one.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use sortes::Node;
use sortes::definition::{Entry, Link, Ranges, Table, TableKind};

use sortes_formats::{columns_value, field_keys};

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
    if entries.is_map() || is_dashed(entries) {
        entries.pairs().iter().chain(dashed).map(|(range, entry)| (Some(range), entry)).collect()
    } else {
        entries.items().iter().map(|entry| (None, entry)).collect()
    }
}

/// Whether each entry is written `- 1-3: text`.
fn is_dashed(entries: &Node) -> bool {
    let is_ranged = |item: &Node| matches!(item.pairs(), [(key, _)] if key.text().parse::<Ranges>().is_ok());
    !entries.items().is_empty() && entries.items().iter().all(is_ranged)
}

fn entries_change(table: &Node, old: &[Entry], new: &Drafted) -> Change {
    let written = table.get("entries").unwrap_or(table);
    let nodes = entry_nodes(table);
    let is_dashed = is_dashed(written);
    let was_by_range = written.is_map() || is_dashed;
    let mut seen = HashSet::new();
    let can_be_key = |entry: &Entry| !entry.ranges.is_empty() && seen.insert(entry.ranges.to_string());
    let is_by_range = was_by_range && new.table.entries.iter().all(can_be_key);
    // Beside a weight such as 0.5, all are read scaled to whole numbers, so they change all together or not at all.
    let weights = |entries: &[Entry]| Vec::from_iter(entries.iter().map(|entry| entry.weight));
    let has_fractions = nodes
        .iter()
        .any(|(_, node)| node.get("weight").is_some_and(|weight| weight.text().parse::<u64>().is_err()));
    let rewrites_weights = weights(old) != weights(&new.table.entries) || new.origins.contains(&None);

    let child = |(entry, from): (&Entry, &Option<usize>)| {
        let range = entry.ranges.to_string();
        let mut values = entry_values(entry, !is_by_range);
        let Some(from) = *from else {
            let value = shortest(values, field_keys(entry), "text");
            if is_by_range && is_dashed {
                return Child::new(None, json!({range: value}));
            }
            return Child::new(is_by_range.then_some(range), value);
        };
        let node = nodes[from].1;
        let mut old_values = entry_values(&old[from], !was_by_range);
        if has_fractions {
            let as_written = node.get("weight").map(Node::to_json).unwrap_or_default();
            set_weight(&mut old_values, &as_written);
            if !rewrites_weights {
                set_weight(&mut values, &as_written);
            }
        }
        let change = entry_change(node, (&old[from], old_values), (entry, values));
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

fn set_weight(values: &mut Values, weight: &Value) {
    values.iter_mut().filter(|(key, _)| *key == "weight").for_each(|(_, value)| value.clone_from(weight));
}

fn entry_change(node: &Node, (old_entry, old): (&Entry, Values), (entry, new): (&Entry, Values)) -> Change {
    if old == new && old_entry.fields == entry.fields {
        return Change::Keep;
    }
    let fields = field_keys(entry);
    if !node.is_map() {
        return Change::Set(shortest(new, fields, "text"));
    }
    // An entry that had only links may have had no text.
    let old = old.into_iter().map(|(key, value)| {
        (key, if key == "text" && node.get(key).is_none() { Value::Null } else { value })
    });
    let mut keys: Keys<'_> = differences(node, old.collect(), new);
    if old_entry.fields != entry.fields {
        keys.extend(field_changes(node, old_entry, entry, &fields));
    }
    Change::of_keys(node, keys)
}

/// `keys` are those that write the new fields: one for each, or just `fields` with all of them under it.
fn field_changes<'a>(node: &Node, old: &'a Entry, new: &Entry, keys: &'a Map<String, Value>) -> Keys<'a> {
    let nested = node.get("fields").filter(|fields| fields.is_map());
    let can_keep = nested.is_none() && !keys.contains_key("fields");
    let mut changes: Keys<'a> = Vec::from_iter(nested.map(|_| ("fields", None)));
    // Their order counts, so a field stays in its place only if all those before it do.
    let mut kept = 0;
    for (name, value) in &old.fields {
        if let Some((_, new_value)) = new.fields.get(kept).filter(|(other, _)| can_keep && other == name) {
            changes.extend(
                (new_value != value).then(|| (name.as_str(), keys.get(name).cloned().map(Change::Set))),
            );
            kept += 1;
        } else if nested.is_none_or(|nested| nested.get(name).is_none()) {
            changes.push((name, None));
        }
    }
    changes.extend(
        keys.iter().skip(kept).map(|(name, value)| (name.as_str(), Some(Change::Set(value.clone())))),
    );
    changes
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
        ("id", json!(table.id)),
        ("dice", json!(table.dice.as_deref())),
        ("kind", json!((table.kind == TableKind::EventFocus).then_some("event-focus"))),
        ("rolls", json!(table.rolls_twice.then_some(2))),
        ("links", links_value(&table.links)),
        ("deck", flag(table.deck)),
        ("overlap", flag(table.overlap)),
        ("columns", json!((!table.secret_columns.is_empty()).then(|| columns_value(&table.secret_columns)))),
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
        ("secret", flag(entry.secret)),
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
            ("secret", flag(link.secret)),
        ];
        shortest(values, Map::new(), "to")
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
fn shortest(values: Values, more: Map<String, Value>, main: &str) -> Value {
    let mut pairs = present(values);
    pairs.extend(more);
    pairs.get(main).filter(|_| pairs.len() == 1).cloned().unwrap_or_else(|| pairs.into())
}
