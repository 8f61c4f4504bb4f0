//! What a definition may lead to.

use std::collections::HashSet;

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use super::{Catalog, Definition, Item};
use crate::definition::Document;
use crate::program::Id;
use crate::program::code::Use;
use crate::text::folded;

impl Catalog {
    /// These items, and all that a draw of one of them may use, however indirectly.
    ///
    /// A name that a template computes is taken to reach what starts as it does, such as `'beast.' ~ terrain`. If its
    /// start is unknown, it reaches what the texts of the other reached items can spell.
    pub fn reached_from<'c>(&'c self, starts: impl IntoIterator<Item = Item<'c>>) -> Vec<Item<'c>> {
        let mut reached: IndexSet<Id> = starts.into_iter().map(|item| item.id).collect();
        let mut spells_names = false;
        let mut done = 0;
        while let Some(&id) = reached.get_index(done) {
            let uses = self.program.uses(id);
            if uses.contains(&Use::Anything) {
                let item = Item::new(self, id);
                for start in alone(item).computed_name_starts() {
                    let fitting = self.starting_with(&start, item);
                    spells_names |= fitting.is_empty();
                    reached.extend(fitting);
                }
            }
            reached.extend(uses.into_iter().filter_map(Use::definition));
            done += 1;
            if done == reached.len() && spells_names {
                let spelt = self.spelt_by(&reached);
                reached.extend(spelt);
            }
        }
        reached.into_iter().map(|id| Item::new(self, id)).collect()
    }

    /// What a name that `user` computes may be, given its start.
    pub(super) fn starting_with(&self, start: &str, user: Item<'_>) -> Vec<Id> {
        let start = folded(start);
        let fits = |item: &Item<'_>| match start.as_str() {
            // A built-in generator only computes the names of its own file.
            "" => user.is_builtin() && item.name().split('.').take(2).eq(user.name().split('.').take(2)),
            // The name may be written without its scope or its first folders.
            start => {
                aliases(*item).any(|alias| format!(".{}", folded(&alias)).contains(&format!(".{start}")))
            }
        };
        self.items().filter(fits).map(|item| item.id).collect()
    }

    /// The items that have a name, an id or a title whose words are all among those of these definitions.
    fn spelt_by(&self, definitions: &IndexSet<Id>) -> Vec<Id> {
        let mut known = HashSet::new();
        for &id in definitions {
            add_words(&json!(alone(Item::new(self, id))), &mut known);
        }
        let is_spelt = |item: &Item<'_>| {
            let end = item.name().rsplit('.').next().filter(|_| !item.is_builtin()).map(str::to_owned);
            let own = aliases(*item).take(if item.is_builtin() { 1 } else { usize::MAX });
            own.chain(end).any(|alias| words(&alias).iter().all(|word| known.contains(word)))
        };
        self.items().filter(is_spelt).map(|item| item.id).collect()
    }
}

/// A document that holds just this item's definition.
fn alone(item: Item<'_>) -> Document {
    let mut document = Document::default();
    add_definition(item, &mut document);
    document
}

pub(super) fn add_definition(item: Item<'_>, document: &mut Document) {
    match item.definition() {
        Definition::List(list) => document.lists.push(list.clone()),
        Definition::Table(table) => document.tables.push(table.clone()),
        Definition::Generator(generator) => document.generators.push(generator.clone()),
    }
}

/// What an item can be called, its full name first.
fn aliases(item: Item<'_>) -> impl Iterator<Item = String> {
    let id = if let Definition::Table(table) = item.definition() { table.id.clone() } else { None };
    [item.name().to_owned(), item.lasting_name()].into_iter().chain(id).chain(item.title().map(str::to_owned))
}

/// Numbers are left out, since a template can work them out.
fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn add_words(value: &Json, known: &mut HashSet<String>) {
    match value {
        Json::String(text) => known.extend(words(text)),
        Json::Array(items) => items.iter().for_each(|item| add_words(item, known)),
        Json::Object(members) => members.values().for_each(|member| add_words(member, known)),
        _ => {}
    }
}
