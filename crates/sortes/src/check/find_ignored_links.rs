//! Links that the rules never follow, and settings of a link that do nothing.

use super::{Checked, CheckedLink, Library};
use crate::definition::TableKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::program::Id;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    for table in &library.tables {
        for checked in table.links() {
            let to = &checked.written.to;
            let link = checked.link;
            let has_no_dice = library.is_adventure_list(&link.target)
                || matches!(link.target.found(), Some(Id::Generator(_)));
            let (message, hint) = match why_ignored(library, table, &checked) {
                Some((reason, hint)) => (format!("the link to \"{to}\" is not followed: {reason}"), hint),
                None if has_no_dice && (link.dice.is_some() || link.modifier != 0) => (
                    format!("\"{to}\" is not a table, so the link's dice and modifier do nothing"),
                    "remove them",
                ),
                None => continue,
            };
            problems.push(
                Diagnostic::warning(Code::IgnoredLink, message)
                    .at(table.source, checked.span)
                    .with_hint(hint),
            );
        }
    }
}

/// The reason and the fix, for a link that is never followed.
pub(super) fn why_ignored(
    library: &Library<'_>,
    table: &Checked<'_>,
    checked: &CheckedLink<'_>,
) -> Option<(&'static str, &'static str)> {
    let link = checked.link;
    let is_to_focus = library
        .target_of(link)
        .and_then(|id| library.table(id))
        .is_some_and(|to| to.kind == TableKind::EventFocus);
    Some(match checked.is_table_link {
        _ if checked.written.chance == Some(0) => ("its chance is 0", "raise its chance, or remove it"),
        _ if link.times.as_ref().is_some_and(|times| times.bounds().1.is_some_and(|most| most < 1)) => {
            ("its `times` is never above 0", "raise it, or remove the link")
        }
        true if table.table.uses_weights && table.table.kind != TableKind::EventFocus => (
            "a table that uses weights skips its table links",
            "give the entries ranges in place of weights, or move the link to the entries",
        ),
        true if library.is_adventure_list(&link.target) => {
            ("a table link does not roll an adventure list", "move it to the entries")
        }
        true if is_to_focus => ("a table link does not roll an event focus table", "move it to the entries"),
        _ => return None,
    })
}
