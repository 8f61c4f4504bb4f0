//! Entries of lists and tables, with their tags, fields, links and translations.

use super::keys::{self, KeySet, misspelt};
use super::reading::{Keys, Reading, is_omitted, one_or_more};
use super::secrets::SECRET;
use super::weights::Weight;
use crate::definition::{Entry, Field, Link, PLAIN_TAG, Ranges, Text, Translation};
use crate::diagnostic::Code;
use crate::syntax::data::Node;
use crate::text::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    List,
    Table,
}

impl Reading<'_> {
    /// The entries that a node holds, with their weights made whole.
    pub fn entries<'n>(
        &mut self,
        holder: &Node,
        nodes: impl Iterator<Item = &'n Node>,
        owner: Owner,
    ) -> Vec<Entry> {
        let (mut entries, weights): (Vec<Entry>, Vec<_>) = nodes.map(|node| self.entry(node, owner)).unzip();
        for (entry, weight) in entries.iter_mut().zip(self.whole_weights(holder, &weights)) {
            entry.weight = weight;
            if owner == Owner::List {
                self.note_template_in_list(&entry.text);
            }
        }
        entries
    }

    fn note_template_in_list(&mut self, text: &Text) {
        let is_between = |opening, closing| {
            text.split_once(opening).is_some_and(|(_, rest): (_, &str)| rest.contains(closing))
        };
        if text.contains('{') && (is_between("{{", "}}") || is_between("{%", "%}")) {
            let message = "an entry of a list is plain text, so this template comes out as it is written";
            let hint = "move the list under \"tables:\", or write \"table:\" for \"list:\"; pick() reads a table too";
            self.warn_in_check(
                Code::TemplateInList,
                text.span.unwrap_or_default(),
                message.to_owned(),
                hint.to_owned(),
            );
        }
    }

    fn entry(&mut self, node: &Node, owner: Owner) -> (Entry, Option<Weight>) {
        let set = if owner == Owner::List { &keys::LIST_ENTRY } else { &keys::TABLE_ENTRY };
        let has_text_key = || node.pairs().iter().any(|(key, _)| misspelt(key.text(), ["text"]).is_some());
        let is_text = !node.is_map()
            || self.is_bare_template(node)
            || (self.is_text_with_colon(node, Some(set)) && !has_text_key());
        if is_text {
            if node.text().starts_with("text:") {
                self.refuse_no_break_space(node);
            }
            self.refuse_joined_entries(node);
            return (Entry::new(self.text(node)), None);
        }
        let mut entry = Entry::new(Text::at("", node.span()));
        let keys = self.keys_and_fields(node, set, &mut entry.fields);
        match keys.written("text") {
            Some(text) => entry.text = self.text(text),
            None if keys.get("links").or(keys.get("again")).is_some() => {}
            None => {
                self.missing(node, "this entry has no text", "add text: …, or text: \"\" for an empty one")
            }
        }
        let weight = self.weight(&keys);
        entry.tags = keys.get("tags").map(|tags| self.tags(tags)).unwrap_or_default();
        entry.credit = self.credit(&keys);
        self.read_secrecy(node, owner, &mut entry);
        if owner == Owner::Table {
            entry.ranges = keys.get("range").map(|range| self.ranges(range)).unwrap_or_default();
            entry.description = self.string(&keys, "description");
            entry.links = self.links(&keys);
            entry.again = self.number(&keys, "again", 0..=u32::MAX.into()).unwrap_or(0) as u32;
            entry.distinct = self.flag(&keys, "distinct");
            entry.disabled = self.flag(&keys, "disabled");
            entry.translations = self.translations(&keys, &keys::ENTRY_TRANSLATION);
            entry.data = self.data(&keys);
        } else if let Some(links) = node.get("links") {
            let message = "in a list, \"links\" is only a field, and is never followed".to_owned();
            self.warn_in_check(
                Code::IgnoredLink,
                links.span(),
                message,
                "move the list under \"tables:\"".to_owned(),
            );
        }
        (entry, weight)
    }

    /// Sorts an entry's pairs into its own keys and its fields.
    fn keys_and_fields<'n>(
        &mut self,
        node: &'n Node,
        set: &KeySet,
        fields: &mut Vec<(String, Field)>,
    ) -> Keys<'n> {
        let mut keys = Keys::default();
        let mut has_escaped_fields = false;
        for pair @ (key, value) in self.pairs(node, "an entry", "text: …") {
            let name = key.text();
            if name == "fields" && value.is_map() {
                has_escaped_fields = true;
                for pair in self.pairs(value, "fields", "fields: { name: value }") {
                    fields.extend(self.field(pair));
                }
            } else if name == "fields" || name == SECRET {
                fields.extend(self.field(pair));
            } else if let Some(known) = set.names().find(|&known| known == name) {
                keys.insert(known, value);
            } else if let Some(meant) = misspelt(name, set.names().filter(|&known| known != SECRET)) {
                let hint = format!(
                    "did you mean \"{meant}\"? For a field of that name, write fields: {{ {name}: … }}"
                );
                self.error(Code::UnknownKey, key.span(), format!("an entry has no key \"{name}\""), hint);
                keys.insert(meant, value);
            } else {
                fields.extend(self.field(pair));
            }
        }
        if has_escaped_fields {
            let mut names = std::collections::HashSet::new();
            if let Some((name, _)) = fields.iter().find(|(name, _)| !names.insert(name)) {
                let message = format!("the field \"{}\" is written twice", excerpt(name));
                self.error(
                    Code::DuplicateKey,
                    node.span(),
                    message,
                    "keep it under \"fields:\" or beside it, not both",
                );
            }
        }
        keys
    }

    fn field(&mut self, (key, value): &(Node, Node)) -> Option<(String, Field)> {
        let field = match value {
            _ if self.is_json && value.is_null() => return None,
            _ if is_omitted(value) && !self.is_cut_by_comment(value) => Field::Text(String::new()),
            _ if value.is_sequence() => Field::Sequence(self.strings(value)),
            _ if value.is_scalar() => Field::Text(self.text(value).value),
            _ => {
                let hint = "give each of its values a field of its own, or put them under \"tags:\"";
                self.expected(value, "a text or a sequence of texts as a field", hint);
                return None;
            }
        };
        Some((key.text().to_owned(), field))
    }

    fn tags(&mut self, node: &Node) -> Vec<(String, Vec<String>)> {
        if !node.is_map() {
            let words = self.strings(node);
            return if words.is_empty() { Vec::new() } else { vec![(PLAIN_TAG.to_owned(), words)] };
        }
        let pairs = self.pairs(node, "tags with their values", "tags: { terrain: [forest, hills] }");
        pairs.into_iter().map(|(name, values)| (name.text().to_owned(), self.strings(values))).collect()
    }

    pub fn ranges(&mut self, node: &Node) -> Ranges {
        if !node.is_scalar() {
            self.expected(node, "a range", "write 2-5 for a run of totals, or \"2,5\" for just those two");
            return Ranges::default();
        }
        node.text().parse().unwrap_or_else(|error: crate::diagnostic::Error| {
            for problem in error.problems() {
                self.error(
                    Code::BadRange,
                    node.span(),
                    problem.message(),
                    problem.hint().unwrap_or_default(),
                );
            }
            Ranges::default()
        })
    }

    pub fn links(&mut self, keys: &Keys<'_>) -> Vec<Link> {
        keys.get("links").map_or(&[][..], one_or_more).iter().filter_map(|link| self.link(link)).collect()
    }

    fn link(&mut self, node: &Node) -> Option<Link> {
        if !node.is_map() || self.is_text_with_colon(node, Some(&keys::LINK)) {
            return Some(Link::new(self.text(node)));
        }
        let keys = self.keys(node, &keys::LINK, &[]);
        let target = keys.written("to").map(|target| self.text(target));
        let link = Link {
            to: Text::default(),
            times: self.optional_text(&keys, "times"),
            dice: self.optional_text(&keys, "dice"),
            modifier: self.number(&keys, "modifier", i64::MIN..=i64::MAX).unwrap_or(0),
            distinct: self.flag(&keys, "distinct"),
            chance: keys.get("chance").and_then(|chance| self.percent(chance)),
            secret: self.flag(&keys, SECRET),
        };
        if target.is_none() {
            self.missing(node, "this link has no target", "add to: NAME");
        }
        Some(Link { to: target?, ..link })
    }

    fn percent(&mut self, node: &Node) -> Option<u8> {
        let percent = node.text().trim_end_matches('%').trim().parse().ok().filter(|&percent| percent <= 100);
        if percent.is_none() {
            self.expected(node, "a whole percentage from 0 to 100", "write chance: 25 for one time in four");
        }
        percent
    }

    /// The first key of `set` is the one that holds the text.
    pub fn translations(&mut self, keys: &Keys<'_>, set: &KeySet) -> Vec<Translation> {
        let Some(node) = keys.get("translations") else { return Vec::new() };
        let pairs = self.pairs(node, "translations by language", "translations: { fr: … }");
        let read = |(language, value): &(Node, Node)| {
            let mut translation = Translation::new(language.text());
            if value.is_map() {
                let keys = self.keys(value, set, &[]);
                translation.text = self.optional_text(&keys, set.own[0].0);
                translation.description = self.string(&keys, "description");
            } else {
                translation.text = Some(self.text(value));
            }
            translation
        };
        pairs.into_iter().map(read).collect()
    }

    /// Another tool's data: a text that holds JSON, or that JSON itself.
    pub fn data(&mut self, keys: &Keys<'_>) -> Option<String> {
        let node = keys.get("data")?;
        if !node.is_scalar() {
            return Some(node.to_json().to_string());
        }
        if serde_json::from_str::<serde_json::Value>(node.text()).is_err() {
            let hint = "\"data\" keeps what another tool stored; for an entry's own field, write fields: { data: … }";
            self.expected(node, "a text that holds JSON", hint);
        }
        Some(node.text().to_owned())
    }
}
