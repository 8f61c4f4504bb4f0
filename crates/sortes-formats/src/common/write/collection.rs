//! The tables of several documents side by side, with their links resolved.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use sortes::definition::{Body, Document, Entry, Generator, Link, List, Piece, Table, TableKind, name_from};
use sortes::{Error, Input, Lookup, Resolved, Resolver, Severity};

use super::losses::{self, Losses};
use crate::common::format::Format;

/// A table to write, or a list or a simple generator in the shape of one.
pub(crate) struct Item<'a> {
    pub table: Cow<'a, Table>,
    pub document: &'a Document,
    pub document_index: usize,
    /// Its place in the collection.
    pub index: usize,
    /// Its name with its scope.
    pub name: String,
    /// Whether its document holds it as a table.
    pub is_table: bool,
}

/// A piece of an entry's text, as other tools can hold it.
pub(crate) enum Part<'a> {
    Text(String),
    Dice(String),
    Link(&'a Item<'a>),
}

pub(crate) struct Collection<'a> {
    pub documents: &'a [Document],
    pub items: Vec<Item<'a>>,
    pub resolver: Resolver,
    /// The item of each definition that has one.
    index: HashMap<Resolved, usize>,
    keeps_lists: bool,
}

impl Item<'_> {
    pub(crate) fn title(&self) -> &str {
        self.table.title.as_deref().filter(|title| !title.trim().is_empty()).unwrap_or(&self.name)
    }
}

impl<'a> Collection<'a> {
    pub(crate) fn new(documents: &'a [Document], format: Format, losses: &mut Losses) -> Self {
        // A Sortes document holds lists and generators as they are, so they lose nothing.
        let keeps_lists = format == Format::Sortes;
        let resolver = Resolver::new(documents);
        let mut collection =
            Self { documents, items: Vec::new(), resolver, index: HashMap::new(), keeps_lists };
        let mut unreported = Losses::default();
        let losses = if keeps_lists { &mut unreported } else { losses };
        for (index, document) in documents.iter().enumerate() {
            let places = |first: usize| (first..).map(move |position| Resolved { document: index, position });
            for (table, place) in document.tables.iter().zip(places(document.lists.len())) {
                collection.add(place, Cow::Borrowed(table));
            }
            for (list, place) in document.lists.iter().zip(places(0)) {
                if list.markov.is_some() {
                    losses.of_definition(losses::MARKOV, document, &list.name);
                }
                collection.add(place, Cow::Owned(list_as_table(list)));
            }
            let first_generator = document.lists.len() + document.tables.len();
            for (generator, place) in document.generators.iter().zip(places(first_generator)) {
                match generator_as_table(generator) {
                    Some(table) => collection.add(place, Cow::Owned(table)),
                    None => losses.of_definition(losses::GENERATOR, document, &generator.name),
                }
                if !generator.filters.is_empty() {
                    losses.of_definition(losses::FILTERS, document, &generator.name);
                }
            }
        }
        collection
    }

    fn add(&mut self, place: Resolved, table: Cow<'a, Table>) {
        let document_index = place.document;
        let document = &self.documents[document_index];
        let scope = document.scope.as_ref().map(|scope| format!("{scope}.")).unwrap_or_default();
        let name = format!("{scope}{}", table.name);
        let index = self.items.len();
        self.index.insert(place, index);
        let is_table = matches!(table, Cow::Borrowed(_));
        self.items.push(Item { table, document, document_index, index, name, is_table });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// A name for a file that holds them all.
    pub(crate) fn stem(&self) -> String {
        match (&self.items[..], self.documents) {
            ([only], _) => only.name.clone(),
            (_, [only]) if !only.source.name().is_empty() => {
                name_from(Input::new(only.source.name(), &[]).stem())
            }
            _ => "tables".to_owned(),
        }
    }

    /// Fits each table to a die. One that does not fit stays as it is, unless none does.
    pub(crate) fn fit(&mut self, die: &str, losses: &mut Losses) -> Result<(), Error> {
        let die = super::fit::Die::new(die)?;
        let mut failures = Vec::new();
        let mut has_fitted = false;
        for item in self.items.iter_mut().filter(|item| item.is_table || !self.keeps_lists) {
            let source = &item.document.source;
            let span = item.table.name.span;
            match die.fit(item.table.to_mut()) {
                Ok(diagnostics) => {
                    has_fitted = true;
                    losses.extend(diagnostics.into_iter().map(|warning| warning.at(source, span)));
                }
                Err(failure) => failures.push(failure.at(source, span)),
            }
        }
        if !has_fitted && !failures.is_empty() {
            return Err(failures.into());
        }
        losses.extend(failures.into_iter().map(|failure| failure.with_severity(Severity::Warning)));
        Ok(())
    }

    /// What a link leads to, if that is among the items.
    pub(crate) fn target(&self, from: &Item<'_>, to: &str) -> Option<&Item<'a>> {
        let place = self.resolver.resolve(from.document_index, to, Lookup::Link).ok()??;
        self.index.get(&place).map(|&index| &self.items[index])
    }

    /// Names for the items in a written file. None is the text of a link to something else, which it would capture.
    pub(crate) fn names(&self) -> Names {
        let mut names = Names::default();
        let own =
            |item: &Item<'_>| [item.table.id.clone(), Some(item.name.clone()), Some(name_from(&item.name))];
        let spelt: HashSet<String> = self.items.iter().flat_map(own).flatten().collect();
        for item in &self.items {
            let links = item.table.entries.iter().flat_map(|entry| &entry.links).chain(&item.table.links);
            for link in links.filter(|link| self.target(item, &link.to).is_none()) {
                // Only an id that is spelt the same takes a link from an adventure list.
                if !is_adventure_list(&link.to) || spelt.contains(&link.to.value) {
                    names.take(&link.to);
                }
            }
        }
        names
    }

    /// The table links that a roll follows, for a format that knows no rule about when it does.
    pub(crate) fn followed_table_links<'i>(&self, item: &'i Item<'_>, losses: &mut Losses) -> Vec<&'i Link> {
        let is_off = item.table.uses_weights() && item.table.kind == TableKind::Meaning;
        let (followed, skipped): (Vec<&Link>, Vec<&Link>) = item.table.links.iter().partition(|link| {
            let target = self.target(item, &link.to);
            !is_off && target.map_or(!is_adventure_list(&link.to), |to| to.table.kind == TableKind::Meaning)
        });
        if !skipped.is_empty() {
            losses.of_table(losses::IDLE_TABLE_LINKS, item);
        }
        followed
    }

    /// The targets of links, each as often as it is rolled, or else the link itself where its target is not here.
    pub(crate) fn targets<'l>(
        &self,
        from: &Item<'_>,
        links: impl IntoIterator<Item = &'l Link>,
        losses: &mut Losses,
    ) -> Vec<Result<&Item<'a>, &'l Link>> {
        let mut targets = Vec::new();
        for link in links {
            let times = link.times.as_ref().map_or(Some(1), |times| times.trim().parse().ok());
            let times = times.filter(|&times: &usize| times <= 20);
            let has_options = link.dice.is_some() || link.modifier != 0 || link.distinct;
            if times.is_none() || has_options || link.chance.is_some_and(|chance| chance < 100) {
                losses.of_link(losses::LINK_OPTIONS, from, link);
            }
            let target = self.target(from, &link.to).ok_or(link);
            targets.extend(std::iter::repeat_n(target, times.unwrap_or(1)));
        }
        targets
    }

    /// A template of one of an item's entries as text, dice and links. Other code is reported, and stays as text.
    pub(crate) fn parts(
        &self,
        from: &Item<'_>,
        entry: &Entry,
        template: &str,
        losses: &mut Losses,
    ) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        for piece in Piece::without_secrecy(Piece::split(template)) {
            let piece = match &piece {
                Piece::Code(code) => {
                    let link = link_in(code);
                    losses.of_entry(if link.is_some() { losses::FILTERS } else { losses::CODE }, from, entry);
                    link.unwrap_or(piece)
                }
                _ => piece,
            };
            let part = match piece {
                Piece::Dice(dice) => Part::Dice(dice),
                Piece::Link(to) => self.target(from, &to).map(Part::Link).unwrap_or_else(|| {
                    losses.of_entry(losses::INLINE_LINKS, from, entry);
                    Part::Text(to)
                }),
                Piece::Text(text) => Part::Text(text),
                code => Part::Text(code.to_string()),
            };
            match (parts.last_mut(), part) {
                (Some(Part::Text(before)), Part::Text(text)) => before.push_str(&text),
                (_, part) => parts.push(part),
            }
        }
        parts
    }

    /// The same for a format whose texts roll nothing.
    pub(crate) fn plain_text(
        &self,
        from: &Item<'_>,
        entry: &Entry,
        template: &str,
        losses: &mut Losses,
    ) -> String {
        let parts = self.parts(from, entry, template, losses);
        let as_text = |part| match part {
            Part::Text(text) => text,
            Part::Dice(dice) => {
                losses.of_entry(losses::INLINE_DICE, from, entry);
                dice
            }
            Part::Link(target) => {
                losses.of_entry(losses::INLINE_LINKS, from, entry);
                target.title().to_owned()
            }
        };
        parts.into_iter().map(as_text).collect()
    }
}

pub(crate) fn is_adventure_list(name: &str) -> bool {
    sortes::AdventureList::is_reserved(name)
}

/// The link in code such as `{{ pick('beast')|title }}`.
fn link_in(code: &str) -> Option<Piece> {
    let inside = code.strip_prefix("{{")?.strip_suffix("}}")?;
    let (function, arguments) = inside.trim().split_once('(')?;
    let (name, rest) = arguments.strip_prefix('\'')?.split_once('\'')?;
    let is_link = ["pick", "generate", "follow"].contains(&function) && rest.starts_with([')', ',']);
    (is_link && !name.contains('\\') && !inside.contains("}}")).then(|| Piece::Link(name.to_owned()))
}

fn list_as_table(list: &List) -> Table {
    let mut table = Table::new(list.name.clone());
    (table.title, table.description) = (list.title.clone(), list.description.clone());
    (table.entries, table.credit) = (list.entries.clone(), list.credit.clone());
    table.secret_columns = list.secret_columns.clone();
    for entry in &mut table.entries {
        entry.text.value = Piece::Text(std::mem::take(&mut entry.text.value)).to_string();
    }
    table
}

/// A generator that only chooses among templates is a table by another name.
fn generator_as_table(generator: &Generator) -> Option<Table> {
    let Body::Templates(templates) = &generator.body else { return None };
    let mut table = Table::new(generator.name.clone());
    (table.title, table.description) = (generator.title.clone(), generator.description.clone());
    table.credit = generator.credit.clone();
    for template in templates {
        let mut entry = Entry::new(template.template.clone());
        entry.weight = Some(template.weight).filter(|&weight| weight != 1);
        table.entries.push(entry);
    }
    (generator.vars.is_empty() && generator.state.is_empty()).then_some(table)
}

/// Hands out names that differ from each other: by default, in more than their letter case.
pub(crate) struct Names {
    /// What two names must not have in common.
    key: fn(&str) -> String,
    taken: HashSet<String>,
    next_number: HashMap<String, u64>,
}

impl Default for Names {
    fn default() -> Self {
        Self::differing_in(str::to_lowercase)
    }
}

impl Names {
    pub(crate) fn differing_in(key: fn(&str) -> String) -> Self {
        Self { key, taken: HashSet::new(), next_number: HashMap::new() }
    }

    pub(crate) fn letter_for_letter() -> Self {
        Self::differing_in(str::to_owned)
    }

    /// False if the name was already taken.
    pub(crate) fn take(&mut self, name: &str) -> bool {
        self.taken.insert((self.key)(name))
    }

    pub(crate) fn unique(&mut self, wanted: &str, separator: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.take(&name) {
            let number = self.next_number.entry((self.key)(wanted)).or_insert(1);
            *number += 1;
            name = format!("{wanted}{separator}{number}");
        }
        name
    }

    /// A stem that every file system accepts, and that reads back as the same name.
    pub(crate) fn file_stem(&mut self, name: &str) -> String {
        let mut stem = name_from(name);
        stem.truncate(stem.floor_char_boundary(200));
        let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_windows_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
            || (["com", "lpt"].contains(&letters) && stem.len() == 4);
        self.unique(&(stem + if is_windows_device { "-table" } else { "" }), "-")
    }
}
