//! What the names in a file reach, and what to write there to reach an item: the questions of an editor.

use super::{Catalog, Item};
use crate::definition::{Link, Lookup};
use crate::diagnostic::{Diagnostic, Error};
use crate::program::Id;
use crate::program::names::LinkEnd;

/// What a link, or a name in a template, leads to.
///
/// ```
/// use sortes::{Catalog, Lookup, Reach};
///
/// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: {title: On tap, entries: [ale]}}").build()?;
/// let Reach::Item(drink) = catalog.reach("inn.yaml", "On tap", Lookup::Link, &[])? else { unreachable!() };
/// assert_eq!(catalog.name_for("inn.yaml", drink, Lookup::Link, &["drink".into()]), "table:drink");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Reach<'c> {
    /// A list, table or generator.
    Item(Item<'c>),
    /// A list of the journal.
    AdventureList,
    /// Nothing has the name. A link is then skipped.
    Nothing,
}

impl Catalog {
    /// What a roll would reach by a name that is written in a file, beside a journal with these lists.
    ///
    /// The error is the one that the roll would give: the name is ambiguous, or its file was left out.
    pub fn reach(
        &self,
        file: &str,
        name: &str,
        lookup: Lookup,
        lists: &[String],
    ) -> Result<Reach<'_>, Error> {
        let names = &self.program.names;
        let from = names.origin_in(file);
        let end = if lookup == Lookup::Link {
            names.link_end_among(&names.link(name, &from), lists)?
        } else {
            let found = names
                .resolve(name, lookup, &from)
                .map_err(|conflict| names.conflict_error(name, &conflict))?;
            found.map_or(LinkEnd::Nothing, LinkEnd::Definition)
        };
        Ok(match end {
            LinkEnd::Definition(id) => Reach::Item(Item::new(self, id)),
            LinkEnd::AdventureList => Reach::AdventureList,
            LinkEnd::Nothing => Reach::Nothing,
        })
    }

    /// The plainest text that [reaches](Self::reach) exactly this item from a file.
    pub fn name_for(&self, file: &str, item: Item<'_>, lookup: Lookup, lists: &[String]) -> String {
        let names = &self.program.names;
        names.name_for(item.id, item.header().document_id, lookup, &names.origin_in(file), lists)
    }
}

impl<'c> Item<'c> {
    /// The list, table or generator that a link of this table leads to. An adventure list is none of those.
    pub fn link_target(&self, link: &Link) -> Option<Item<'c>> {
        let names = &self.catalog.program.names;
        let target = names.link(&link.to, names.origin(self.header().document_id));
        target.found().filter(|_| !target.is_standard_adventure_list()).map(|id| Item::new(self.catalog, id))
    }

    /// The other items that it links to, or names in a template.
    pub fn uses(&self) -> Vec<Item<'c>> {
        self.leads_to().map(|id| Item::new(self.catalog, id)).collect()
    }

    /// The error that a roll would give at a link of this table: it is ambiguous, or its target is faulty.
    pub fn link_error(&self, link: &Link) -> Option<Diagnostic> {
        let names = &self.catalog.program.names;
        names.link_end(&names.link(&link.to, names.origin(self.header().document_id)), None).err()
    }

    /// The other items that link to it, or name it in a template.
    pub fn used_by(&self) -> Vec<Item<'c>> {
        self.catalog.items().filter(|user| user.leads_to().any(|id| id == self.id)).collect()
    }

    /// The name to store it under. For an imported table that is its path, which no added file changes.
    pub fn lasting_name(&self) -> String {
        self.catalog.program.names.lasting_name(self.id, self.header().document_id)
    }

    /// Whether a name that was stored for a list or table, perhaps before other files were added, may be this one's.
    pub fn answers_to(&self, stored_name: &str) -> bool {
        let program = &self.catalog.program;
        match self.id {
            Id::List(index) if program.lists[index].cards().is_some() => {
                program.names.decks_named(stored_name).contains(&index)
            }
            id => self.name() == stored_name || program.names.once_named(stored_name).contains(&id),
        }
    }
}
