//! One result of a RollTable, as an entry.

use sortes::definition::{Entry, Field, Link, Piece, Text};
use sortes::{Code, Error, Node};

use super::{Known, markup};
use crate::common::dice_notation::{self, Notation};
use crate::common::grouped::Remark;
use crate::common::import::{Import, flag, nested, template, text};

pub(super) const OTHER_LINKS: Remark = Remark::warning(
    Code::DroppedLink,
    "links to items, actors and other Foundry documents keep only their text",
);

/// Words in the name of a compendium that holds something other than tables.
const OTHER_PACKS: &str = "actor armor armour background bestiar class condition creature equipment feat gear item \
                           journal macro monster npc race rule scene spell tool trinket weapon";

/// What a result links to.
pub(super) struct Target<'a> {
    /// A document type, or else `package.pack`.
    pub collection: &'a str,
    pub id: &'a str,
}

pub(super) fn target(row: &Node) -> Option<Target<'_>> {
    if row.get("type").is_none_or(|kind| matches!(kind.text(), "0" | "text")) {
        return None;
    }
    if let Some(uuid) = text(row, "documentUuid") {
        let (before, id) = uuid.rsplit_once('.')?;
        // `Compendium.package.pack.id` does not say the type.
        let pack = before.strip_prefix("Compendium.").filter(|pack| pack.matches('.').count() == 1);
        return Some(Target { collection: pack.or(before.rsplit('.').next())?, id });
    }
    let first = |keys: &[&str]| keys.iter().find_map(|key| text(row, key));
    let collection = first(&["documentCollection", "collection", "resultCollection"])?;
    Some(Target { collection, id: first(&["documentId", "resultId"]).unwrap_or_default() })
}

impl Target<'_> {
    /// Before version 13 a link into a compendium does not say what it leads to. One that may be a table is kept,
    /// since a link with no target does no harm.
    fn may_be_table(&self, row: &Node, known: &Known<'_>) -> bool {
        let Some((_, pack)) = self.collection.split_once('.') else { return self.collection == "RollTable" };
        let pack = pack.to_lowercase();
        known.packs.contains(self.collection)
            || pack.contains("tabl")
            || text(row, "img").is_some_and(|image| image.ends_with("/d20-grey.svg"))
            || !OTHER_PACKS.split(' ').any(|word| pack.contains(word))
    }
}

/// The entry, without its range. `has_ids` says whether its table has an `_id`, as its neighbours then do.
pub(super) fn read(
    import: &mut Import,
    row: &Node,
    known: &Known<'_>,
    has_ids: bool,
) -> Result<Entry, Error> {
    if !row.is_map() {
        let hint = "a result has a \"text\" and a \"range\"; export the table again from Foundry";
        return Err(import.fault(row.span(), "this result is not an object", hint));
    }
    let place = ["text", "name", "description"].iter().find(|key| text(row, key).is_some());
    let span = place.and_then(|key| row.get(key)).unwrap_or(row).span();
    let target = target(row);
    let (name, html) = match (text(row, "name"), text(row, "description"), text(row, "text")) {
        (None, None, old) if target.is_some() => (old, None),
        (name, description, old) => (name, description.or(old.filter(|&old| Some(old) != name))),
    };
    let (html, aside) = markup::split_aside(html.unwrap_or_default());
    let mut pieces = markup::pieces(import, html, span);
    let mut entry = Entry::default();
    entry.description = markup::plain(aside);
    if let Some(name) = name {
        // A description is plain text, so one that rolls dice joins the entry's text.
        if pieces.iter().any(|piece| matches!(piece, Piece::Dice(_))) {
            pieces.insert(0, Piece::Text(format!("{name}: ")));
        } else {
            (pieces, entry.description) = (vec![Piece::Text(name.to_owned())], markup::plain(html));
        }
    }
    entry.text = template(pieces, span);
    entry.disabled = flag(row, "drawn") == Some(true);

    let Some(target) = target else { return Ok(entry) };
    let quantity = nested(row, &["flags", "better-rolltables", "brt-result-formula", "formula"]);
    let quantity = quantity.and_then(|formula| dice_notation::read(formula.text(), Notation::Foundry));
    let quantity = quantity.filter(|dice| dice != "1");
    if !target.may_be_table(row, known) {
        import.remark(OTHER_LINKS, name.unwrap_or(target.id), span);
        entry.fields.extend(quantity.map(|dice| ("quantity".to_owned(), Field::Text(dice))));
        return Ok(entry);
    }
    // Exporting a table drops its id, so only its title can find it.
    let is_by_id =
        known.ids.contains(target.id) || has_ids && !name.is_some_and(|name| known.titles.contains(name));
    let to = name.filter(|_| !is_by_id || target.id.is_empty()).unwrap_or(target.id);
    if !to.is_empty() {
        let mut link = Link::new(Text::at(to, span));
        link.times = quantity.map(|dice| Text::at(dice, span));
        entry.links.push(link);
    }
    Ok(entry)
}
