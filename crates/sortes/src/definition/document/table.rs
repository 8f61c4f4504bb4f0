//! Lists and tables.

use super::entry::Owner;
use super::keys;
use super::reading::{Keys, Reading, is_omitted, truth};
use crate::definition::{Entry, List, Markov, Ranges, Table, TableKind, Text};
use crate::diagnostic::Code;
use crate::syntax::data::Node;
use crate::text::excerpt;

/// No word is longer, and inventing one takes a step for each letter.
const LONGEST_WORD: i64 = 1_000;

fn is_range(key: &Node) -> bool {
    key.text().parse::<Ranges>().is_ok()
}

/// What a list or table holds in place of entries that could not be read.
fn placeholder() -> Vec<Entry> {
    vec![Entry::new("")]
}

impl Reading<'_> {
    pub fn list(&mut self, name: Text, node: &Node, beside: &[&'static str]) -> List {
        let mut list = List::new(name);
        let mut entries = Some(node);
        let mut columns = None;
        if node.is_map() && !node.pairs().first().is_some_and(|(key, _)| beside.is_empty() && is_range(key)) {
            let keys = self.keys(node, &keys::LIST, beside);
            list.title = self.string(&keys, "title");
            list.description = self.string(&keys, "description");
            list.markov = keys.get("markov").and_then(|markov| self.markov(markov));
            list.credit = self.credit(&keys);
            entries = self.entries_key(node, &keys);
            columns = keys.get("columns");
        }
        list.entries = match entries {
            Some(node) if node.is_sequence() => self.entries(node, node.items().iter(), Owner::List),
            Some(node) => self.refuse_as_entries(node),
            None => placeholder(),
        };
        list.secret_columns = self.secret_columns(columns, &list.entries);
        list
    }

    fn markov(&mut self, node: &Node) -> Option<Markov> {
        let default = Markov::default();
        if !node.is_map() {
            let is_on = truth(node);
            if is_on.is_none() {
                self.expected(node, "true, false or a map", "write markov: true, or markov: { order: 3 }");
            }
            return is_on?.then_some(default);
        }
        let keys = self.keys(node, &keys::MARKOV, &[]);
        let mut number = |key, highest| self.number(&keys, key, 1..=highest).map(|number| number as u32);
        let order = number("order", 6).unwrap_or(default.order);
        let shortest = number("min_length", LONGEST_WORD);
        let longest = number("max_length", LONGEST_WORD);
        let min_length = shortest.unwrap_or(default.min_length.min(longest.unwrap_or(u32::MAX)));
        let max_length = longest.unwrap_or(default.max_length.max(min_length));
        if min_length > max_length {
            let message = format!("min_length ({min_length}) is above max_length ({max_length})");
            self.error(Code::BadValue, keys.get("min_length")?.span(), message, "swap the two numbers");
            return None;
        }
        Some(Markov { order, min_length, max_length, allow_entries: self.flag(&keys, "allow_entries") })
    }

    pub fn table(&mut self, name: Text, node: &Node, beside: &[&'static str]) -> Table {
        let has_own_key =
            node.pairs().iter().any(|(key, _)| keys::TABLE.names().any(|own| own == key.text()));
        let is_by_range =
            beside.is_empty() && !has_own_key && node.pairs().iter().any(|(key, _)| is_range(key));
        if !node.is_map() || is_by_range {
            return Table { entries: self.table_entries(node), ..Table::new(name) };
        }
        let keys = self.keys(node, &keys::TABLE, beside);
        let entries =
            self.entries_key(node, &keys).map_or_else(placeholder, |entries| self.table_entries(entries));
        Table {
            name,
            name_is_derived: false,
            id: self.string(&keys, "id"),
            title: self.string(&keys, "title"),
            description: self.string(&keys, "description"),
            dice: self.optional_text(&keys, "dice"),
            kind: keys.get("kind").map(|kind| self.kind(kind)).unwrap_or_default(),
            rolls_twice: self.number(&keys, "rolls", 1..=2) == Some(2),
            draws: self.optional_text(&keys, "draws"),
            links: self.links(&keys),
            deck: self.flag(&keys, "deck"),
            overlap: self.flag(&keys, "overlap"),
            locale: self.optional_text(&keys, "locale"),
            secret_columns: self.secret_columns(keys.get("columns"), &entries),
            entries,
            tags: keys.get("tags").map(|tags| self.strings(tags)).unwrap_or_default(),
            translations: self.translations(&keys, &keys::TABLE_TRANSLATION),
            credit: self.credit(&keys),
            data: self.data(&keys),
        }
    }

    fn kind(&mut self, node: &Node) -> TableKind {
        match node.text().to_lowercase().replace([' ', '_'], "-").as_str() {
            "event-focus" => TableKind::EventFocus,
            "meaning" => TableKind::Meaning,
            _ => {
                self.expected(node, "a kind of table", "write kind: meaning, or kind: event-focus");
                TableKind::Meaning
            }
        }
    }

    fn entries_key<'n>(&mut self, node: &Node, keys: &Keys<'n>) -> Option<&'n Node> {
        let entries = keys.written("entries");
        if entries.is_none() {
            self.missing(
                node,
                "the entries are missing",
                "add \"entries:\", and under it a line \"- text\" for each",
            );
        }
        entries
    }

    fn table_entries(&mut self, node: &Node) -> Vec<Entry> {
        // `- 1-3: Quiet miles` on every line is a map by range with dashes.
        let is_ranged = |item: &Node| matches!(item.pairs(), [(key, _)] if is_range(key));
        let pairs: Vec<_> = match node.items() {
            _ if node.is_map() => self.pairs(node, "entries by range", "1-3: text"),
            items @ [_, ..] if items.iter().all(is_ranged) => items.iter().flat_map(Node::pairs).collect(),
            _ if node.is_sequence() => return self.entries(node, node.items().iter(), Owner::Table),
            _ => return self.refuse_as_entries(node),
        };
        let ranges: Vec<_> = pairs.iter().map(|(range, entry)| self.range_of_entry(range, entry)).collect();
        let mut entries = self.entries(node, pairs.iter().map(|(_, entry)| entry), Owner::Table);
        for (entry, ranges) in entries.iter_mut().zip(ranges) {
            entry.ranges = ranges;
        }
        if entries.is_empty() && !node.pairs().is_empty() {
            entries = placeholder();
        }
        entries
    }

    fn range_of_entry(&mut self, range: &Node, node: &Node) -> Ranges {
        if let Some(second) = node.get("range") {
            let message = "this entry already has its key as its range";
            self.error(
                Code::DuplicateKey,
                second.span(),
                message,
                "remove \"range\", or make the entries a sequence",
            );
        }
        self.ranges(range)
    }

    fn refuse_as_entries(&mut self, node: &Node) -> Vec<Entry> {
        let hint = match node {
            _ if node.pairs().iter().any(|(key, _)| is_range(key)) => {
                "a list has no ranges: move it under \"tables:\", or write \"table:\" for \"list:\""
                    .to_owned()
            }
            _ if node.is_scalar() && !is_omitted(node) && self.written(node).lines().count() == 1 => {
                format!("write [{}]", excerpt(self.written(node)))
            }
            _ => "write each entry on a line of its own, after a dash and a space".to_owned(),
        };
        self.expected(node, "a sequence of entries", hint);
        placeholder()
    }
}
