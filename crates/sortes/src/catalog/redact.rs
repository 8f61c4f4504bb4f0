//! Takes the texts of secrets out of an extract, and leaves their dice.
//!
//! A secret has to be drawn even where nobody may see it, or what follows it would differ from the game master's result
//! for the same seed. So each text that only secrets print gives way to a meaningless word: the same word for the same
//! text, which keeps entries alike or different as they were.

use std::collections::{HashMap, HashSet};

use super::reached::add_definition;
use super::{Catalog, Item};
use crate::definition::flow::{Exposure, Flow};
use crate::definition::{Binding, Body, Document, Entry, Field, Generator, Link, Lookup, PLAIN_TAG, Text};
use crate::program::Id;
use crate::syntax::template::ast::Literal;
use crate::syntax::template::{is_plain, print_expression, print_template};

/// What is known of the texts of some targets, and of all that they reach.
pub(super) struct Redaction<'c> {
    catalog: &'c Catalog,
    exposures: HashMap<Id, Exposure>,
    words: Words,
}

#[derive(Default)]
struct Words {
    /// Tags, and the literals outside secrets. A page holds them anyway, and a secret may have to match one.
    public: HashSet<String>,
    /// The names that templates may look up as tags.
    keys: HashSet<String>,
    /// The fields that templates roll as dice.
    rolled_keys: HashSet<String>,
    /// The number of each text that has been replaced.
    numbers: HashMap<String, usize>,
    /// Until all the above are known, a walk only takes notes.
    is_replacing: bool,
}

/// A walk over one definition.
struct Walk<'w> {
    words: &'w mut Words,
    /// What the texts that come later in a generator make of its variables.
    variables: HashMap<String, Exposure>,
    /// Each name with what it is sure to start with, if it is computed.
    names: Vec<(Lookup, Result<String, String>, Exposure)>,
}

impl<'c> Redaction<'c> {
    /// `items` are all that `targets` reach.
    pub fn new(catalog: &'c Catalog, targets: &[Item<'c>], items: &[Item<'c>]) -> Self {
        let mut redaction = Self { catalog, exposures: HashMap::new(), words: Words::default() };
        let mut waiting: Vec<(Id, Exposure)> =
            targets.iter().map(|item| (item.id, Exposure::SHOWN)).collect();
        while let Some((id, added)) = waiting.pop() {
            let before = redaction.exposures.get(&id).copied();
            let exposure = before.unwrap_or_default().with(added);
            if before == Some(exposure) {
                continue;
            }
            redaction.exposures.insert(id, exposure);
            let item = Item::new(catalog, id);
            for (lookup, name, exposure) in redaction.walk(item, &mut Document::default()) {
                waiting
                    .extend(redaction.meant(item, lookup, &name, items).into_iter().map(|id| (id, exposure)));
            }
        }
        // What was noted so far may have come from a definition whose exposure was not yet known.
        redaction.words = Words::default();
        items.iter().for_each(|&item| _ = redaction.walk(item, &mut Document::default()));
        redaction.words.is_replacing = true;
        redaction
    }

    /// Adds an item's definition to a document, without its secrets.
    pub fn add(&mut self, item: Item<'c>, document: &mut Document) {
        self.walk(item, document);
    }

    fn walk(
        &mut self,
        item: Item<'c>,
        into: &mut Document,
    ) -> Vec<(Lookup, Result<String, String>, Exposure)> {
        let exposure = self.exposures.get(&item.id).copied().unwrap_or_default();
        let is_secret = exposure == Exposure::SECRET;
        let mut alone = Document::default();
        add_definition(item, &mut alone);
        let mut walk = Walk { words: &mut self.words, variables: HashMap::new(), names: Vec::new() };
        for list in &mut alone.lists {
            // Other letters would take other dice, and those of a built-in list are no secret.
            let exposure = if list.markov.is_some() && item.is_builtin() { Exposure::NONE } else { exposure };
            for entry in &mut list.entries {
                let exposure = exposure.unless_secret(entry.secret);
                walk.words.plain(&mut entry.text.value, exposure);
                walk.details(entry, &list.secret_columns, exposure);
            }
            if is_secret {
                list.title = None;
                list.description = None;
            }
        }
        for table in &mut alone.tables {
            for entry in &mut table.entries {
                let exposure = exposure.unless_secret(entry.secret);
                let translated = entry.translations.iter_mut().filter_map(|other| other.text.as_mut());
                translated.chain([&mut entry.text]).for_each(|text| walk.entry_text(text, exposure));
                walk.details(entry, &table.secret_columns, exposure);
                walk.links(&entry.links, exposure);
            }
            walk.links(&table.links, exposure);
            if is_secret {
                table.title = None;
                table.description = None;
                table.tags.clear();
                table.translations.clear();
            }
        }
        for generator in &mut alone.generators {
            walk.generator(generator, exposure);
            if is_secret {
                generator.title = None;
                generator.description = None;
            }
        }
        into.lists.append(&mut alone.lists);
        into.tables.append(&mut alone.tables);
        into.generators.append(&mut alone.generators);
        walk.names
    }

    /// What a name in an item may lead to.
    fn meant(
        &self,
        user: Item<'c>,
        lookup: Lookup,
        name: &Result<String, String>,
        items: &[Item<'c>],
    ) -> Vec<Id> {
        match name {
            Ok(name) => {
                let names = &self.catalog.program.names;
                Vec::from_iter(
                    super::extract::meaning(names, name, lookup, user.header().document_id).ok().flatten(),
                )
            }
            Err(start) => {
                let fitting = self.catalog.starting_with(start, user);
                if !fitting.is_empty() {
                    return fitting;
                }
                // It could be anything, but is hardly one of the definitions that are used by name.
                let named: HashSet<Id> = items.iter().flat_map(Item::leads_to).collect();
                items.iter().map(|item| item.id).filter(|id| !named.contains(id) && *id != user.id).collect()
            }
        }
    }
}

impl Words {
    fn plain(&mut self, text: &mut String, exposure: Exposure) {
        let word = text.trim();
        if !self.is_replacing || exposure != Exposure::SECRET || word.is_empty() || self.public.contains(word)
        {
            return;
        }
        let count = self.numbers.len();
        let number = *self.numbers.entry(word.to_owned()).or_insert(count + 1);
        // A number may be added to another.
        *text = if word.parse::<f64>().is_ok() { number.to_string() } else { format!("x{number}") };
    }

    /// Gives whether it was changed.
    fn literal(&mut self, literal: &mut Literal, exposure: Exposure) -> bool {
        let before = literal.clone();
        match literal {
            Literal::Text(text) if exposure != Exposure::SECRET => {
                _ = self.public.insert(text.trim().to_owned())
            }
            Literal::Text(text) => {
                let mut replaced = text.to_string();
                self.plain(&mut replaced, exposure);
                *text = replaced.into();
            }
            Literal::Int(_) | Literal::Float(_) if self.is_replacing && exposure == Exposure::SECRET => {
                let mut replaced = format!("{before:?}");
                self.plain(&mut replaced, exposure);
                *literal = Literal::Int(replaced[1..].parse().unwrap_or(1));
            }
            _ => {}
        }
        *literal != before
    }
}

impl Walk<'_> {
    /// Runs a flow over a text. If it changed a literal, the text becomes what `run` gives.
    fn flow(&mut self, text: &mut Text, run: impl FnOnce(&mut Flow<'_>, &str) -> String) {
        let mut is_changed = false;
        let mut on_literal =
            |literal: &mut Literal, exposure| is_changed |= self.words.literal(literal, exposure);
        let mut flow = Flow::default();
        flow.on_literal = Some(&mut on_literal);
        let printed = run(&mut flow, text);
        let Flow { variables, names, keys, rolled_keys, .. } = flow;
        // A comment may be about a secret.
        if self.words.is_replacing && (is_changed || text.contains("{#")) {
            text.value = printed;
        }
        self.words.keys.extend(keys);
        self.words.rolled_keys.extend(rolled_keys);
        for (name, exposure) in variables {
            let known = self.variables.entry(name).or_default();
            *known = known.with(exposure);
        }
        self.names
            .extend(names.into_iter().map(|(name, how)| (name.lookup, name.name.ok_or(name.start), how)));
    }

    fn template(&mut self, template: &mut Text, exposure: Exposure) {
        self.flow(template, |flow, text| print_template(&flow.template(text, exposure)));
    }

    /// A plain entry stays plain, since `pick` and `distinct` know it by its text.
    fn entry_text(&mut self, text: &mut Text, exposure: Exposure) {
        if is_plain(text) {
            self.words.plain(&mut text.value, exposure)
        } else {
            self.template(text, exposure)
        }
    }

    fn details(&mut self, entry: &mut Entry, secret_columns: &[String], exposure: Exposure) {
        for (name, field) in &mut entry.fields {
            let is_dice = self.words.rolled_keys.contains(name);
            let exposure =
                if is_dice { Exposure::NONE } else { exposure.unless_secret(secret_columns.contains(name)) };
            match field {
                Field::Text(text) => self.words.plain(text, exposure),
                Field::Sequence(texts) => texts.iter_mut().for_each(|text| self.words.plain(text, exposure)),
            }
        }
        let is_used = |(name, _): &(String, _)| name == PLAIN_TAG || self.words.keys.contains(name);
        if self.words.is_replacing && exposure == Exposure::SECRET {
            entry.tags.retain(is_used);
            entry.description = None;
            entry.translations.iter_mut().for_each(|translation| translation.description = None);
        }
        self.words.public.extend(entry.tags.iter().flat_map(|(_, values)| values).cloned());
    }

    fn links(&mut self, links: &[Link], exposure: Exposure) {
        let name = |link: &Link| (Lookup::Link, Ok(link.to.to_string()), exposure.unless_secret(link.secret));
        self.names.extend(links.iter().map(name));
    }

    /// From its end to its start, so that all the uses of a variable are known when it is reached.
    fn generator(&mut self, generator: &mut Generator, exposure: Exposure) {
        generator.layout.iter_mut().for_each(|layout| self.template(layout, exposure));
        match &mut generator.body {
            Body::Templates(templates) => {
                templates.iter_mut().for_each(|choice| self.template(&mut choice.template, exposure));
            }
            Body::Fields(fields) => self.bindings(fields, exposure),
            Body::Map(_, cell) => {
                self.binding(cell, exposure);
                // A cell's generator is offered every variable.
                if let Binding::Generate(..) = cell.unmarked() {
                    let offered = exposure.unless_secret(cell.is_secret());
                    self.variables.extend(generator.vars.iter().map(|(name, _)| (name.to_string(), offered)));
                }
            }
        }
        self.bindings(&mut generator.vars, Exposure::NONE);
        for value in &mut generator.state {
            self.words.public.extend(value.choices.iter().cloned());
            value
                .next
                .iter_mut()
                .chain([&mut value.start])
                .for_each(|text| self.template(text, Exposure::SHOWN));
        }
    }

    fn bindings(&mut self, bindings: &mut [(Text, Binding)], exposure: Exposure) {
        for (name, binding) in bindings.iter_mut().rev() {
            let of_uses = self.variables.remove(&name.value).unwrap_or_default();
            self.binding(binding, exposure.with(of_uses));
        }
    }

    fn binding(&mut self, binding: &mut Binding, exposure: Exposure) {
        match binding {
            Binding::Template(template) => self.template(template, exposure),
            Binding::Value(expression) => self.flow(expression, |flow, text| {
                flow.value(text, exposure).as_ref().map(print_expression).unwrap_or_default()
            }),
            Binding::Generate(name, _) => self.names.push((Lookup::Generate, Ok(name.to_string()), exposure)),
            Binding::Secret(inner) => self.binding(inner, Exposure::SECRET),
        }
    }
}
