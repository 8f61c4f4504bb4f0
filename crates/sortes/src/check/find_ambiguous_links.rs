//! Links that a roll would refuse to follow, and links that mean an adventure list though a table fits them too.

use super::Library;
use crate::catalog::Item;
use crate::diagnostic::{Code, Diagnostic};
use crate::program::names::DocumentId;
use crate::program::names::LinkEnd;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    let is_builtin = |document_id: DocumentId| library.catalog.documents[document_id].outline.is_builtin();
    for table in library.tables.iter().filter(|table| !is_builtin(table.list.header.document_id)) {
        for checked in table.links() {
            let target = &checked.link.target;
            let problem = match (library.link_end(target), target.found()) {
                (Err(error), _) => error,
                (Ok(LinkEnd::AdventureList), Some(id)) => {
                    let item = Item::new(library.catalog, id);
                    let message = format!(
                        "the link to \"{}\" leads to the adventure list, and also fits the {} \"{}\" of {}",
                        target.written,
                        item.kind(),
                        item.name(),
                        item.file()
                    );
                    let hint = format!("rename one of them, or link to \"table:{}\"", item.name());
                    Diagnostic::warning(Code::AmbiguousLink, message).with_hint(hint)
                }
                _ => continue,
            };
            problems.push(problem.at(table.source, checked.span));
        }
    }
}
