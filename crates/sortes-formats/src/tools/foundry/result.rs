//! One result of a RollTable, as an entry.

use sortes::definition::{Entry, Field, Link, Piece, Text};
use sortes::{Code, Error, Node};

use super::manifest::Holds;
use super::origin::{Address, Origin};
use super::package::Known;
use super::{better_rolltables, markup};
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, template, text};

pub(super) const OTHER_LINKS: WarningKind = WarningKind::warning(
    Code::DroppedLink,
    "links to items, actors and other Foundry documents keep only their text",
);

/// A description is plain text, so its secret sections go in a secret column of this name.
pub(super) const SECRET_COLUMN: &str = "secret";

/// Words in the name of a compendium that holds something other than tables.
const OTHER_PACKS: &str = "actor armor armour background bestiar class condition creature equipment feat gear item \
                           journal macro monster npc race rule scene spell tool trinket weapon";

/// The address of the document that a result is, in any version's shape.
fn uuid(row: &Node) -> Option<String> {
    if row.get("type").is_none_or(|kind| matches!(kind.text(), "0" | "text")) {
        return None;
    }
    if let Some(uuid) = text(row, "documentUuid") {
        return Some(uuid.to_owned());
    }
    let first = |keys: &[&str]| keys.iter().find_map(|key| text(row, key));
    let collection = first(&["documentCollection", "collection", "resultCollection"])?;
    let id = first(&["documentId", "resultId"]).unwrap_or_default();
    let prefix = if collection.contains('.') { "Compendium." } else { "" };
    Some(format!("{prefix}{collection}.{id}"))
}

/// Before version 13 a link into a compendium does not say what it leads to, and only the module's manifest tells.
/// Without that, one that may be a table is kept, since a link with no target does no harm.
fn may_be_table(target: Address<'_>, row: &Node, known: &Known<'_>) -> bool {
    let (None, Some(pack)) = (target.kind, target.pack) else { return target.kind == Some("RollTable") };
    if let Some(holds) = known.file.package.packs.get(pack) {
        return *holds == Holds::Tables;
    }
    let name = pack.split_once('.').map_or(pack, |(_, name)| name).to_lowercase();
    known.is_table(target.id)
        || name.contains("tabl")
        || text(row, "img").is_some_and(|image| image.ends_with("/d20-grey.svg"))
        || !OTHER_PACKS.split(' ').any(|word| name.contains(word))
}

/// The entry that a row of a table gives, without its range.
pub(super) fn read(import: &mut Import, table: &Node, row: &Node, known: &Known<'_>) -> Result<Entry, Error> {
    if let Some(id) = row.as_str().filter(|id| super::is_id(id)) {
        let hint = "open the whole folder of the pack, in which each result is a record of its own";
        return Err(import.fault(row.span(), format!("the result {id} is missing or damaged"), hint));
    }
    if !row.is_map() {
        let hint = "a result has a \"text\" and a \"range\"; export the table again from Foundry";
        return Err(import.fault(row.span(), "this result is not an object", hint));
    }
    let place = ["text", "name", "description"].iter().find(|key| text(row, key).is_some());
    let span = place.and_then(|key| row.get(key)).unwrap_or(row).span();
    let uuid = uuid(row);
    let target = uuid.as_deref().and_then(Address::of_uuid);
    let (name, html) = match (text(row, "name"), text(row, "description"), text(row, "text")) {
        (None, None, old) if target.is_some() => (old, None),
        (name, description, old) => (name, description.or(old.filter(|&old| Some(old) != name))),
    };
    let (html, aside) = markup::split_aside(html.unwrap_or_default());
    let mut origin = Origin::default();
    let mut pieces = markup::pieces(import, html, span, known, &mut origin);
    let mut entry = Entry::default();
    let mut described = markup::plain(aside, known);
    if let Some(name) = name {
        // A description is plain text, so one that rolls dice joins the entry's text.
        if Piece::without_secrecy(pieces.clone()).iter().any(|piece| !matches!(piece, Piece::Text(_))) {
            pieces.insert(0, Piece::Text(format!("{name}: ")));
        } else {
            pieces = vec![Piece::Text(name.to_owned())];
            described = markup::plain(html, known);
        }
    }
    entry.text = template(pieces, span);
    entry.description = described.0;
    entry.fields.extend(described.1.map(|secret| (SECRET_COLUMN.to_owned(), Field::Text(secret))));

    if let Some(target) = target {
        let quantity = better_rolltables::quantity(import, row);
        let is_table = may_be_table(target, row, known);
        if is_table {
            let mut link = Link::new(Text::at(link_target(target, name, table, known), span));
            link.times = quantity;
            entry.links.extend((!link.to.is_empty()).then_some(link));
        } else {
            import.warn(OTHER_LINKS, name.unwrap_or(target.id), span);
            entry.fields.extend(quantity.map(|dice| ("quantity".to_owned(), Field::Text(dice.value))));
        }
        // A link to a table of the world says no more than its id.
        origin.uuid = uuid.clone().filter(|_| !target.id.is_empty() && (target.pack.is_some() || !is_table));
    }
    entry.data = origin.into_data();
    Ok(entry)
}

/// Exporting a table drops its id, and copying one gives it another, so the title is tried where the id finds nothing.
fn link_target(target: Address<'_>, title: Option<&str>, from: &Node, known: &Known<'_>) -> String {
    if known.is_table(target.id) {
        return known.link_id(target.pack, target.id);
    }
    let is_exported = text(from, "_id").is_none();
    let title = title.filter(|title| is_exported || target.id.is_empty() || known.titles.contains(title));
    title.unwrap_or(target.id).to_owned()
}
