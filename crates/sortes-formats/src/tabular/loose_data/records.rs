//! The keys and values of entries, as the headers and cells of a sheet.

use std::collections::HashMap;

use sortes::Node;

use super::keys::{head_for, holds_rolls};
use super::shapes::{has_rolls_as_keys, is_record};
use crate::tabular::cell::Cell;
use crate::tabular::grid::header::{Role, role};
use crate::tabular::rolls;

/// The values of one entry, each with its key.
pub(super) type Record<'n> = Vec<(&'n str, &'n Node)>;

/// Stands for the key of an entry's text, where the file writes none. [`text_key`] tells which that is.
pub(super) const TEXT: &str = "";

pub(super) fn of_items(items: &[Node]) -> Vec<Record<'_>> {
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for (key, _) in items.iter().flat_map(Node::pairs) {
        *uses.entry(key.text()).or_default() += 1;
    }
    // In `- Oak: 3` and `- Oak: a tall tree`, the key is the entry.
    let is_entry = |key: &Node| uses[key.text()] == 1 && role(key.text()) == Role::Other;
    let is_weighted =
        |item: &Node| matches!(item.pairs(), [(key, value)] if is_entry(key) && value.as_f64().is_some());
    let beside = if items.iter().any(is_weighted) { "weight" } else { "description" };
    let mut records = Vec::new();
    for item in items {
        records.push(match item.pairs() {
            [(key, value)] if rolls::parse(key.text()).is_some() => with_first(("roll", key), value),
            [(key, value)] if value.as_f64().is_some() => vec![(TEXT, key), ("weight", value)],
            [(key, value)] if value.is_scalar() && is_entry(key) => vec![(TEXT, key), (beside, value)],
            [(key, value)] if is_record(value) && is_entry(key) => with_first((TEXT, key), value),
            _ => fields(item),
        });
    }
    records
}

pub(super) fn with_first<'n>(first: (&'n str, &'n Node), value: &'n Node) -> Record<'n> {
    let is_table = value.is_map() && (!is_record(value) || has_rolls_as_keys(value));
    let rest = if is_table { vec![(TEXT, value)] } else { fields(value) };
    std::iter::once(first).chain(rest).collect()
}

/// The pairs of a map, with those of a map under `result` in its place.
fn fields(record: &Node) -> Record<'_> {
    if !record.is_map() {
        return vec![(TEXT, record)];
    }
    let mut found = Vec::new();
    for (key, value) in record.pairs() {
        if role(key.text()) == Role::Result && is_record(value) && !has_rolls_as_keys(value) {
            found.extend(fields(value));
        } else {
            found.push((key.text(), value));
        }
    }
    found
}

/// The key under which records hold their text, for the entries among them that are only a text.
pub(super) fn text_key<'n>(records: &[Record<'n>]) -> &'n str {
    let is_full = |record: &&Record<'n>| record.iter().all(|(key, _)| *key != TEXT);
    let fields = || records.iter().filter(is_full).flatten();
    let with_role =
        |wanted| fields().find(|(key, value)| role(head_for(key)) == wanted && value.as_f64().is_none());
    with_role(Role::Result).or_else(|| with_role(Role::Subject)).map_or("result", |(key, _)| key)
}

/// Whether a value is a range for each of several cases: `{summer: [1, 4], winter: [1, 2]}`.
pub(super) fn has_several_ranges(key: &str, value: &Node) -> bool {
    holds_rolls(key) && value.is_map() && value.pairs().iter().all(|(_, inner)| inner.is_sequence())
}

/// A value as a cell. Where rolls are expected, `[1, 3]` and `{min: 1, max: 3}` are ranges, and a null end is open.
pub(super) fn cell(holds_rolls: bool, value: &Node) -> Cell {
    let end = |wanted| value.pairs().iter().find(|(key, _)| role(key.text()) == wanted).map(|(_, end)| end);
    let ends = match value.items() {
        [low, high] => [Some(low), Some(high)],
        _ => [end(Role::Low), end(Role::High)],
    };
    let items = || value.items().iter().filter_map(Node::as_str).collect::<Vec<_>>();
    let is_numbers = value.items().iter().all(|item| item.is_null() || item.as_i64().is_some());
    let text = match ends.map(|end| end.and_then(Node::as_str)) {
        _ if value.is_scalar() => value.as_str().unwrap_or_default().to_owned(),
        [Some(low), Some(high)] if holds_rolls && is_numbers => format!("{low}..{high}"),
        [Some(low), None] if holds_rolls && is_numbers => format!("{low}+"),
        [None, Some(high)] if holds_rolls && is_numbers => format!("<={high}"),
        _ if value.is_map() => {
            let pairs = value.pairs().iter().map(|(key, inner)| format!("{}: {}", key.text(), inner.text()));
            pairs.collect::<Vec<_>>().join("; ")
        }
        _ if holds_rolls && items().is_empty() => "-".to_owned(),
        _ => items().join(if holds_rolls && is_numbers { "," } else { "; " }),
    };
    Cell::new(&text, value.span())
}
