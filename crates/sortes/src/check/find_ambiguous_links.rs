//! Links whose text fits several things.

use super::Library;
use crate::catalog::Item;
use crate::diagnostic::{Code, Diagnostic};
use crate::program::Id;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    let described = |id: Id| {
        let item = Item::new(library.catalog, id);
        format!("the {} \"{}\" of {}", item.kind(), item.name(), item.file())
    };
    for table in library.tables.iter().filter(|table| !library.catalog.units[table.list.header.unit].builtin)
    {
        for checked in table.links() {
            let (target, names) = (&checked.link.target, &library.program.names);
            let Some(found) = target.found else { continue };
            let (taken, other) = if library.is_adventure_list(target) {
                ("the adventure list".to_owned(), found)
            } else if let Some(rival) = names
                .rival(target, table.list.header.unit)
                .filter(|&id| !Item::new(library.catalog, id).is_builtin())
            {
                (described(found), rival)
            } else {
                continue;
            };
            let message = format!(
                "the link to \"{}\" leads to {taken}, and also fits {}",
                target.written,
                described(other)
            );
            let hint = "rename one of them, or give the one that you mean an `id` and link to that";
            problems.push(
                Diagnostic::warning(Code::AmbiguousLink, message)
                    .at(table.source, checked.span)
                    .with_hint(hint),
            );
        }
    }
}
