//! The list `_lines`, whose entries stand for the lines that a variable may hold.
//!
//! | Field | Holds |
//! |---|---|
//! | `_id` | the value of its tag `id` |
//! | `_run`, `_text` | what prints it, and what prints its own text, unless the entry's text does |
//! | `_items`, `_odds`, `_weigh` | the ids of its items, their weights, and what computes those that change |
//! | `_keys`, `:NAME` | the keys of its properties, and the id of what it has under a name |
//! | `_plain`, `_value` | that it is a property with no block, or what evaluates its one square block |

use sortes::definition::{Document, Entry, Field, List, Piece, Text};
use sortes::sorting::SharedSort;

use super::blocks::fixed_weights;
use super::definitions::{Role, Translator};
use super::helpers::{self, LINES};
use super::text::{Odds, plain_text};
use super::tree::ROOT;

impl Translator<'_> {
    /// An expression that gives a line as a value.
    pub fn line_value(&mut self, node: usize) -> String {
        self.to_list.push(node);
        format!("pick('{LINES}', where: {{id: {}}})", Piece::quote(&self.id(node)))
    }

    /// The memory is shared with imported files, so an id names its file.
    pub fn id(&self, node: usize) -> String {
        format!("{}:{node}", self.file.scope)
    }

    /// Makes all that was asked for, with the lines and helpers that it needs.
    pub fn define_with_lines(&mut self, entries: &mut Vec<Entry>) {
        self.define_all();
        while let Some(node) = self.to_list.pop() {
            if !std::mem::replace(&mut self.is_listed[node], true) {
                let line = &self.file.tree.nodes[node];
                self.to_list.extend(line.items.iter().chain(&line.properties).rev());
                entries.push(self.line_entry(node));
                self.define_all();
            }
        }
    }

    pub fn finish(mut self, mut entries: Vec<Entry>) -> Document {
        let document = &mut self.document;
        document.lists.shared_sort_by_key(|list| list.name.span.map(|span| span.range().start));
        document
            .generators
            .shared_sort_by_key(|generator| generator.name.span.map(|span| span.range().start));
        document.generators.extend(helpers::generators(&mut self.helpers, &self.file.facts));
        if entries.is_empty() && self.helpers.contains(&LINES) {
            entries.push(self.tagged(ROOT, ""));
        }
        if !entries.is_empty() {
            let mut lines = List::new(LINES);
            lines.description = Some("The lines that a variable may hold.".to_owned());
            lines.entries = entries;
            self.document.lists.push(lines);
        }
        self.document
    }

    fn tagged(&self, node: usize, text: &str) -> Entry {
        let mut entry = Entry::new(Text::at(text, self.file.tree.nodes[node].span));
        entry.tags.push(("id".to_owned(), vec![self.id(node)]));
        entry
    }

    fn line_entry(&mut self, node: usize) -> Entry {
        let file = self.file;
        let line = &self.file.tree.nodes[node];
        let plain = plain_text(&file.parsed[node].0);
        let mut texts = vec![("_id".to_owned(), self.id(node))];
        let mut sequences = Vec::new();
        let mut define = |field: &str, role| texts.push((field.to_owned(), self.definition(node, role)));
        if file.constant(node).is_none() {
            define("_run", Role::Print);
        }
        if file.output_of(node).is_some() || plain.is_none() && line.items.is_empty() {
            define("_text", Role::Print);
        } else if plain.is_none() {
            define("_text", Role::Text);
        }
        if file.only_script(node).is_some() {
            define("_value", Role::Value);
        }
        if !line.items.is_empty() {
            let odds = file.odds_of_items(node);
            let weights = fixed_weights(&odds).unwrap_or_else(|| {
                define("_weigh", Role::Weigh);
                odds.iter().map(|odds| u64::from(!matches!(odds, Odds::Fixed((0, _))))).collect()
            });
            sequences.push(("_odds", weights.iter().map(u64::to_string).collect()));
            sequences.push(("_items", line.items.iter().map(|&item| self.id(item)).collect()));
        }
        let name_of = |&child: &usize| file.tree.nodes[child].name();
        let keys = line.properties.iter().map(name_of).filter(|key| !key.starts_with('$'));
        sequences.extend((!line.properties.is_empty()).then(|| ("_keys", keys.map(str::to_owned).collect())));
        texts.extend(line.key.and(file.constant(node)).map(|_| ("_plain".to_owned(), "1".to_owned())));
        for child in line.items.iter().chain(&line.properties) {
            let is_first = file.tree.child(node, name_of(child)) == Some(*child);
            texts.extend(is_first.then(|| (format!(":{}", name_of(child)), self.id(*child))));
        }
        let mut entry = self.tagged(node, plain.unwrap_or(line.name()));
        entry.fields.extend(sequences.into_iter().map(|(name, all)| (name.to_owned(), Field::Sequence(all))));
        entry.fields.extend(texts.into_iter().map(|(name, text)| (name, Field::Text(text))));
        entry
    }
}
