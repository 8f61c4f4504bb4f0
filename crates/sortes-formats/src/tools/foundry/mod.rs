//! Foundry VTT RollTables of versions 0.7 to 13: exports, the sources of packs, and NeDB packs.

mod markup;
pub(crate) mod pack;
mod result;
mod write;

pub(crate) use write::write;

use std::collections::HashSet;

use sortes::definition::{Document, Entry, Table};
use sortes::{Code, Error, Input, Node};

use crate::common::dice_notation::Notation;
use crate::common::format::Format;
use crate::common::grouped::Remark;
use crate::common::import::{Import, flag, nested, text};

/// Opens the paragraph in which Sortes writes a description or a credit, which Foundry has no place for.
pub(crate) const ASIDE: &str = "<p class=\"sortes-aside\">";

const SHAPE: &str = "a RollTable has a \"name\" and a sequence of \"results\"; export it again from Foundry";

const DRAWN: Remark =
    Remark::warning(Code::DrawnResults, "results that are marked as drawn never come out, in")
        .with_hint("reset the table in Foundry and export it again");
const ALL_DRAWN: Remark =
    Remark::note(Code::DrawnResults, "every result was marked as drawn, and is put back, in");

pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(crate) fn recognises(root: &Node) -> bool {
    let is_source = text(root, "_key").is_some_and(|key| key.starts_with('!'));
    is_source || documents(root).iter().any(is_table)
}

pub(crate) fn read(input: &Input<'_>, root: &Node) -> Result<Document, Error> {
    read_documents(Import::new(input, Format::Foundry)?, documents(root))
}

/// One document, several in a sequence, or those of a compendium export or an adventure.
fn documents(root: &Node) -> &[Node] {
    let wrapped = ["tables", "items", "entries"].iter().filter_map(|key| root.get(key));
    let sequence = wrapped.chain([root]).find(|node| node.items().iter().any(is_table));
    sequence.map_or(std::slice::from_ref(root), Node::items)
}

fn is_table(document: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| document.get(key).is_some());
    // A Sortes document, or a Tracery grammar with a symbol named `results`.
    let is_other = has_any(&["table", "list", "generator", "origin"]);
    let is_named = ["name", "formula"].iter().any(|key| document.get(key).is_some_and(Node::is_scalar));
    let is_shared =
        text(document, "name").is_some() && text(document, "formula").is_some() && has_any(&["entries"]);
    !is_other && (has_any(&["results"]) && is_named || is_shared || has_any(&["displayRoll"]))
}

/// What the links of one file can be checked against.
struct Known<'a> {
    ids: HashSet<&'a str>,
    titles: HashSet<&'a str>,
    /// The compendiums that are seen to hold tables.
    packs: HashSet<&'a str>,
}

fn read_documents(mut import: Import, documents: &[Node]) -> Result<Document, Error> {
    let tables: Vec<&Node> = documents.iter().filter(|document| is_table(document)).collect();
    let ids: HashSet<&str> = tables.iter().filter_map(|table| id(table)).collect();
    let results = tables.iter().filter_map(|table| table.get("results")).flat_map(Node::items);
    let packs = results.filter_map(result::target).filter(|target| ids.contains(target.id));
    let packs = packs.map(|target| target.collection).collect();
    let known = Known { titles: tables.iter().filter_map(|table| text(table, "name")).collect(), ids, packs };
    for table in tables {
        let table = read_table(&mut import, table, &known)?;
        import.add(table);
    }
    import.finish(SHAPE)
}

/// An export has no `_id`, but version 13 says which table it came from.
fn id(table: &Node) -> Option<&str> {
    let exported = || nested(table, &["_stats", "exportSource", "uuid"])?.as_str()?.rsplit('.').next();
    text(table, "_id").or_else(exported)
}

fn read_table(import: &mut Import, node: &Node, known: &Known<'_>) -> Result<Table, Error> {
    let title =
        text(node, "name").ok_or_else(|| import.fault(node.span(), "this table has no \"name\"", SHAPE))?;
    let span = node.get("name").unwrap_or(node).span();
    let mut table = Import::titled(title, span);
    table.id = id(node).map(str::to_owned);
    table.deck = flag(node, "replacement") == Some(false);
    if let Some(description) = node.get("description") {
        table.description = markup::plain(markup::split_aside(description.as_str().unwrap_or_default()).0);
    }
    if let Some(ours) = nested(node, &["flags", "sortes"]) {
        let [source, licence, attribution] =
            ["source", "licence", "attribution"].map(|key| text(ours, key).map(str::to_owned));
        (table.credit.source, table.credit.licence, table.credit.attribution) =
            (source, licence, attribution);
    }

    let formula = node.get("formula").filter(|_| text(node, "formula").is_some());
    table.dice = formula.and_then(|formula| import.table_dice(formula, Notation::Foundry));
    let (mut last_total, mut table_links) = (0, HashSet::new());
    // Tables that are shared for import modules call their results `entries`.
    let key = ["results", "entries"].into_iter().find(|key| node.get(key).is_some()).unwrap_or("results");
    for row in import.sequence(node, key, SHAPE)? {
        let mut entry = result::read(import, row, known, text(node, "_id").is_some())?;
        // With a formula only ranges count, and without one only weights.
        entry.ranges = if formula.is_some() {
            import.range_pair(row)?
        } else {
            let first = last_total + 1;
            last_total += import.weight(row)?.max(1).cast_signed();
            (first..=last_total).into()
        };
        let ours = |key| nested(row, &["flags", "sortes", key]);
        match (ours("tableLink"), table.entries.last_mut()) {
            (Some(number), _) if table_links.insert(number.text()) => table.links.append(&mut entry.links),
            (Some(_), _) => {}
            (None, Some(last)) if ours("entryLink").is_some() && last.ranges == entry.ranges => {
                last.links.append(&mut entry.links);
            }
            (None, _) => table.entries.push(entry),
        }
    }
    table.overlap = has_meant_overlap(&table.entries);

    if table.entries.iter().any(|entry| entry.disabled) {
        let is_spent = table.entries.iter().all(|entry| entry.disabled);
        import.remark(if is_spent { ALL_DRAWN } else { DRAWN }, title, span);
        table.entries.iter_mut().for_each(|entry| entry.disabled &= !is_spent);
    }
    Ok(table)
}

/// Sharing a range is how a Foundry result adds a roll on another table. Other overlaps may well be slips.
fn has_meant_overlap(entries: &[Entry]) -> bool {
    let runs = entries
        .iter()
        .flat_map(|entry| entry.ranges.iter().map(|run| (run.into_inner(), !entry.links.is_empty())));
    let mut runs: Vec<((i64, i64), bool)> = runs.collect();
    runs.sort_unstable();
    runs.windows(2).any(|pair| pair[0].0.1 >= pair[1].0.0 && (pair[0].1 || pair[1].1))
}
