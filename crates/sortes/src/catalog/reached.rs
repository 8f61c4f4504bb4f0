//! What a definition may lead to.

use indexmap::IndexSet;

use super::{Catalog, Item};
use crate::program::code::Use;

impl Catalog {
    /// These items, and all that a draw of one of them may use, however indirectly.
    pub fn reached_from<'c>(&'c self, starts: impl IntoIterator<Item = Item<'c>>) -> Vec<Item<'c>> {
        let mut reached: IndexSet<_> = starts.into_iter().map(|item| item.id).collect();
        let mut done = 0;
        while let Some(&id) = reached.get_index(done) {
            let uses = self.program.uses(id);
            if uses.contains(&Use::Anything) {
                reached.extend(self.computable_from(Item::new(self, id)).map(|item| item.id));
            }
            reached.extend(uses.into_iter().filter_map(Use::definition));
            done += 1;
        }
        reached.into_iter().map(|id| Item::new(self, id)).collect()
    }

    /// What a name that a template computes may be. A built-in generator only computes the names of its own parts.
    fn computable_from<'c>(&'c self, item: Item<'c>) -> impl Iterator<Item = Item<'c>> {
        let family =
            move |other: &Item<'c>| other.name().split('.').take(2).eq(item.name().split('.').take(2));
        self.items().filter(move |other| !item.is_builtin() || family(other))
    }
}
