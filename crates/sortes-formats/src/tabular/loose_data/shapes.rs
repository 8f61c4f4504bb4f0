//! Tells an entry from a table, and a home-made file from a Sortes document with a mistake in it.

use sortes::Node;

use super::keys::{ABOUT_KEYS, DICE_KEYS, ENTRY_KEYS, TITLE_KEYS, ends_among, is_among, texts_under};
use super::records::cell;
use crate::tabular::rolls::{self, dice};

/// Whether the errors of a Sortes document would say more than a loose reading. `text` is the whole file.
pub(super) fn is_meant_for_sortes(root: &Node, text: &str) -> bool {
    let is_named = texts_under(root, TITLE_KEYS).chain(texts_under(root, DICE_KEYS)).next().is_some();
    let has_its_key = root.pairs().iter().any(|(key, value)| match key.text() {
        "templates" | "template" | "generator" => true,
        "entries" => !is_named,
        "table" | "list" => value.is_scalar(),
        key => value.is_map() && sortes::nearest(key, ["lists", "tables", "generators"]).is_some(),
    });
    has_its_key && !is_home_made(root, text)
}

/// Whether a file that shares a key with Sortes documents has tables in a shape that they never have, and nothing that
/// only they could mean.
pub(crate) fn is_home_made(root: &Node, text: &str) -> bool {
    let lacks_text = |entry: &Node| entry.pairs().len() > 1 && entry.get("text").is_none();
    let is_foreign = |table: &Node| match table.get("entries").or(table.is_sequence().then_some(table)) {
        Some(entries) => {
            entries.is_sequence() && entries.items().iter().all(lacks_text) && !entries.items().is_empty()
        }
        None => {
            table.pairs().iter().any(|(key, value)| is_among(key.text(), ENTRY_KEYS) && value.is_sequence())
        }
    };
    let has_foreign_tables = match root.get("tables") {
        Some(tables) if tables.is_map() => {
            let is_named = |table: &Node| table.get("name").is_some();
            tables.pairs().iter().all(|(_, table)| is_foreign(table) || is_named(table))
                && !tables.pairs().is_empty()
        }
        Some(tables) => tables.items().iter().any(|table| table.pairs().len() > 1),
        None => is_foreign(root),
    };
    let is_key =
        |word: &str| text.split(word).skip(1).any(|rest| rest.trim_start_matches('"').starts_with(':'));
    has_foreign_tables
        && ["lists", "list", "generators", "generator"].iter().all(|key| root.get(key).is_none())
        && !["{{", "{%"].iter().any(|sign| text.contains(sign))
        && !"links deck draws again secret disabled overlap".split(' ').any(is_key)
}

/// Whether a map is one entry, and not a table with a name and entries of its own.
pub(super) fn is_record(node: &Node) -> bool {
    let is_range = |value: &Node| value.items().iter().all(|item| item.is_null() || item.as_i64().is_some());
    let holds_entries = |(key, value): &(Node, Node)| {
        let is_result = is_among(key.text(), "result") && value.is_map();
        ends_among(key.text(), ENTRY_KEYS) && (value.is_map() || !is_range(value)) && !is_result
            || value.items().iter().any(|item| !item.is_scalar())
            || has_rolls_as_keys(value)
    };
    let is_titled_list = matches!(node.pairs(), [(_, value)] if value.is_sequence());
    node.is_map() && !is_titled_list && (has_odds(node) || !node.pairs().iter().any(holds_entries))
}

/// Whether a map gives its own range or weight.
pub(super) fn has_odds(record: &Node) -> bool {
    record.pairs().iter().any(|(key, value)| {
        (ends_among(key.text(), "range roll rolls min low weight chance probability")
            || dice::in_header(key.text()).is_some())
            && (rolls::is_roll(&cell(true, value).text) || value.as_f64().is_some())
    })
}

/// Whether the keys of a map are rolls, apart from those that tell about its table, and a few mistakes.
pub(super) fn has_rolls_as_keys(map: &Node) -> bool {
    let keys = map.pairs().iter().filter(|(key, _)| !is_about_table(key.text()));
    let rolled = keys.clone().filter(|(key, _)| rolls::parse(key.text()).is_some()).count();
    rolled * 3 > keys.count() * 2
}

/// Whether the values of a map are ranges that cover a die: `{Oak: 1-4, Elm: [5, 6]}`.
pub(super) fn has_rolls_as_values(map: &Node) -> bool {
    let bounds = map.pairs().iter().map(|(_, value)| rolls::likely_bounds(&cell(true, value).text));
    let Some(bounds) = bounds.collect::<Option<Vec<_>>>() else { return false };
    bounds.len() > 1
        && bounds[0].0 <= 3
        && bounds.iter().any(|(low, high)| low < high)
        && bounds.windows(2).all(|pair| rolls::follows(pair[0], pair[1]))
}

pub(super) fn is_about_table(key: &str) -> bool {
    [TITLE_KEYS, DICE_KEYS, ABOUT_KEYS, "description id"].iter().any(|words| is_among(key, words))
}

/// Whether a value of a record is a table to roll when that entry comes out.
pub(super) fn is_subtable(key: &str, value: &Node) -> bool {
    let is_named_so = ends_among(key, "table tables subtable subtables entries results");
    has_rolls_as_keys(value) || !value.is_scalar() && (is_named_so || key.is_empty() && !is_cell(value))
}

/// Whether a value can be written in one cell.
pub(super) fn is_cell(value: &Node) -> bool {
    value.items().iter().all(Node::is_scalar) && value.pairs().iter().all(|(_, inner)| inner.is_scalar())
}
