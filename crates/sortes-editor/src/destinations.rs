//! Where names lead, as the engine's resolver tells it beside the lists of the open journal.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Catalog, Item, ItemKind, Lookup, Reach};

/// What a link leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Destination {
    /// A list, table or generator.
    Item(ItemName),
    /// A list of the journal.
    AdventureList {
        /// Its name, in any case.
        adventure_list: String,
    },
}

/// One list, table or generator, even where another has the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ItemName {
    /// Its full name.
    pub name: String,
    /// A generator may have the name of a list or table.
    pub kind: ItemKind,
    /// The file that defines it.
    pub file: String,
}

impl ItemName {
    pub(crate) fn of(item: Item<'_>) -> Self {
        Self { name: item.name().to_owned(), kind: item.kind(), file: item.file().to_owned() }
    }

    pub(crate) fn is(&self, item: Item<'_>) -> bool {
        item.file() == self.file
            && item.kind() == self.kind
            && (item.name() == self.name || item.lasting_name() == self.name)
    }
}

/// The names of one file.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint<'a> {
    pub catalog: &'a Catalog,
    pub file: &'a str,
    pub lists: &'a [String],
}

impl<'a> Viewpoint<'a> {
    /// None where a roll would give an error.
    pub fn reach(&self, name: &str, lookup: Lookup) -> Option<Reach<'a>> {
        self.catalog.reach(self.file, name, lookup, self.lists).ok()
    }

    /// What each reference reaches. Most files repeat a few names many times.
    pub fn reach_all(&self, references: &[(String, Lookup)]) -> Vec<Option<Reach<'a>>> {
        let mut known = HashMap::new();
        let reach = |reference @ (name, lookup): &(String, Lookup)| {
            *known.entry(reference.clone()).or_insert_with(|| self.reach(name, *lookup))
        };
        references.iter().map(reach).collect()
    }

    pub fn destination(&self, link: &str) -> Option<Destination> {
        Destination::of(link, self.reach(link, Lookup::Link)?, ItemName::of)
    }

    /// What to write in the file to reach a destination, if anything does.
    pub fn spelling(&self, destination: &Destination, lookup: Lookup) -> Option<String> {
        let spellings = match destination {
            Destination::Item(name) => {
                let item = self.catalog.items().find(|&item| name.is(item))?;
                vec![self.catalog.name_for(self.file, item, lookup, self.lists)]
            }
            // A table takes only the links that spell its name letter for letter.
            Destination::AdventureList { adventure_list: name } => {
                vec![name.clone(), with_capital(name), name.to_lowercase(), name.to_uppercase()]
            }
        };
        spellings.into_iter().find(|name| destination.is(self.reach(name, lookup)))
    }
}

impl Destination {
    /// What a name stands for, given what it reaches.
    pub(crate) fn of<'c>(
        name: &str,
        reach: Reach<'c>,
        name_of: impl Fn(Item<'c>) -> ItemName,
    ) -> Option<Self> {
        match reach {
            Reach::Item(item) => Some(Self::Item(name_of(item))),
            Reach::AdventureList => Some(Self::AdventureList { adventure_list: name.trim().to_owned() }),
            Reach::Nothing => None,
        }
    }

    pub(crate) fn is(&self, reach: Option<Reach<'_>>) -> bool {
        match (self, reach) {
            (Self::Item(name), Some(Reach::Item(item))) => name.is(item),
            (Self::AdventureList { .. }, Some(Reach::AdventureList)) => true,
            _ => false,
        }
    }
}

fn with_capital(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
