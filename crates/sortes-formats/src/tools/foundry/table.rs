//! RollTables, as they are exported or kept in a pack.

use std::collections::HashSet;

use sortes::definition::{Became, ColumnRole, Document, Entry, Ranges, Table, Text};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Input, Node};

use super::package::{Known, PackFile};
use super::packs::ROW_KEY;
use super::{better_rolltables, markup, result};
use crate::common::dice_notation::{self, Notation, Scaled};
use crate::common::format::Format;
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, flag, nested, text};

const SHAPE: &str = "a RollTable has a \"name\" and a sequence of \"results\"; export it again from Foundry";

const SECRET_DESCRIPTION: WarningKind = WarningKind::note(
    Code::LostSecret,
    "the secret sections of these tables' descriptions are left out, since any listing shows a description",
);
const SCALED: WarningKind = WarningKind::note(
    Code::Renumbered,
    "Foundry does not round a total, so these dice and their ranges are multiplied to keep the odds",
);
const STRAY_ROWS: WarningKind =
    WarningKind::warning(Code::RowLeftOut, "results that no table of their folder lists are left out");

/// A file tells of no more faulty tables than this, one by one.
const MOST_FAULTS: usize = 20;

pub(crate) fn recognises(root: &Node) -> bool {
    let is_source = text(root, "_key").is_some_and(|key| key.starts_with('!'));
    is_source || documents(root).iter().any(is_table)
}

pub(crate) fn read(input: &Input<'_>, root: &Node) -> Result<Document, Error> {
    let mut import = Import::new(input, Format::Foundry)?;
    if let Some(key) = text(root, "_key").filter(|key| key.starts_with(ROW_KEY)) {
        import.warn(STRAY_ROWS, key, root.span());
    }
    read_records(input, import, std::slice::from_ref(root))
}

/// One document, several in a sequence, or those of a compendium export or an adventure.
fn documents(root: &Node) -> &[Node] {
    let wrapped = ["tables", "items", "entries"].iter().filter_map(|key| root.get(key));
    let sequence = wrapped.chain([root]).find(|node| node.items().iter().any(is_table));
    sequence.filter(|_| !is_table(root)).map_or(std::slice::from_ref(root), Node::items)
}

fn is_table(document: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| document.get(key).is_some());
    // A Sortes document, or a Tracery grammar with a symbol named `results`.
    let is_other = has_any(&["table", "list", "generator", "origin"]);
    // Items for crafting have `results` too.
    let is_other = is_other || text(document, "_key").is_some_and(|key| !key.starts_with("!tables!"));
    let is_named = ["name", "formula"].iter().any(|key| document.get(key).is_some_and(Node::is_scalar));
    let is_shared =
        text(document, "name").is_some() && text(document, "formula").is_some() && has_any(&["entries"]);
    let has_results = has_any(&["results"]) && is_named && !is_home_made(document);
    !is_other && (has_results || is_shared || has_any(&["displayRoll"]))
}

/// Whether a table with `results` has none of Foundry's marks, and says something that Foundry would not read.
fn is_home_made(table: &Node) -> bool {
    let is_marked =
        |record: &Node| ["_id", "_key", "drawn", "replacement"].iter().any(|key| record.get(key).is_some());
    let is_foreign = |result: &Node| {
        let keys = "type text name description img weight range flags collection resultId documentCollection \
                    documentId documentUuid";
        let has_other_key =
            result.pairs().iter().any(|(key, _)| !keys.split(' ').any(|known| known == key.text()));
        !result.is_map() && table.get("formula").is_none()
            || has_other_key
            || result.get("range").is_some_and(Node::is_scalar)
    };
    let Some(results) = table.get("results") else { return false };
    let names_dice = ["dice", "die", "roll"].iter().any(|key| table.get(key).is_some());
    !is_marked(table)
        && !results.items().iter().any(is_marked)
        && (names_dice || !results.pairs().is_empty() || results.items().first().is_some_and(is_foreign))
}

/// The tables among some records. A faulty table is left out with a warning, unless none is sound.
pub(super) fn read_records(
    input: &Input<'_>,
    mut import: Import,
    records: &[Node],
) -> Result<Document, Error> {
    let tables: Vec<&Node> =
        records.iter().flat_map(documents).filter(|document| is_table(document)).collect();
    let alone = PackFile::default();
    let known = Known {
        file: input.context().unwrap_or(&alone),
        titles_by_id: tables.iter().filter_map(|table| id(table).zip(text(table, "name"))).collect(),
        titles: tables.iter().filter_map(|table| text(table, "name")).collect(),
    };
    let mut faults = Vec::new();
    for node in &tables {
        match read_table(&mut import, node, &known) {
            Ok(table) => better_rolltables::add(&mut import, table, node),
            Err(error) => {
                import.mark(node.span(), Became::Reported);
                faults.push((text(node, "name").unwrap_or_default(), error));
            }
        }
    }
    if !faults.is_empty() && faults.len() == tables.len() {
        return Err(faults.swap_remove(0).1);
    }
    let mut document = import.finish(SHAPE)?;
    if tables.len() > 1 {
        document.start = None;
    }
    let first_fault =
        |(title, error): &(&str, Error)| Some(((*title).to_owned(), error.problems().first()?.clone()));
    document.left_out.extend(faults.iter().filter(|(title, _)| !title.is_empty()).filter_map(first_fault));
    let untold = faults.len().saturating_sub(MOST_FAULTS);
    for (title, error) in faults.into_iter().take(MOST_FAULTS) {
        document.diagnostics.extend(
            error
                .into_problems()
                .into_iter()
                .map(|problem| left_out(title, &problem, &document.source))
                .collect::<Vec<_>>(),
        );
    }
    if untold > 0 {
        let message = format!("{untold} more faulty tables are left out");
        document.diagnostics.push(Diagnostic::warning(Code::TableLeftOut, message).in_file(input.name()));
    }
    document.diagnostics.extend(known.file.notes.iter().cloned());
    Ok(document)
}

fn left_out(title: &str, fault: &Diagnostic, source: &sortes::Source) -> Diagnostic {
    let message =
        format!("the table {} is left out: {}", crate::common::text::excerpt(title), fault.message());
    Diagnostic::warning(Code::TableLeftOut, message)
        .at(source, fault.span())
        .with_hint(fault.hint().unwrap_or(SHAPE))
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
    table.id = id(node).map(|id| known.link_id(None, id));
    table.deck = flag(node, "replacement") == Some(false);
    if let Some(description) = node.get("description") {
        let (open, secret) =
            markup::plain(markup::split_aside(description.as_str().unwrap_or_default()).0, known);
        table.description = open;
        if secret.is_some() {
            import.warn(SECRET_DESCRIPTION, title, description.span());
        }
    }
    if let Some(ours) = nested(node, &["flags", "sortes"]) {
        table.credit.source = text(ours, "source").map(str::to_owned);
        table.credit.licence = text(ours, "licence").map(str::to_owned);
        table.credit.attribution = text(ours, "attribution").map(str::to_owned);
    }

    let formula = node.get("formula").filter(|_| text(node, "formula").is_some());
    let mut scale = 1;
    if let Some(formula) = formula {
        table.dice = match dice_notation::read_scaled(formula.text(), Notation::Foundry) {
            Some(Scaled { dice, scale: factor @ 2.. }) => {
                scale = factor;
                import.warn(SCALED, formula.text(), formula.span());
                Some(Text::at(dice, formula.span()))
            }
            _ => import.table_dice(formula, Notation::Foundry),
        };
    }
    let mut last_total = 0;
    let mut table_links = HashSet::new();
    // Tables that are shared for import modules call their results `entries`.
    let key = ["results", "entries"].into_iter().find(|key| node.get(key).is_some()).unwrap_or("results");
    for row in import.sequence(node, key, SHAPE)? {
        let mut entry = result::read(import, node, row, known)?;
        // With a formula only ranges count, and without one only weights.
        entry.ranges = if formula.is_some() {
            scaled(&import.range_pair(row)?, scale)
        } else {
            let first = last_total + 1;
            last_total += import.weight(row)?.max(1).cast_signed();
            (first..=last_total).into()
        };
        let ours = |key| nested(row, &["flags", "sortes", key]);
        if ours("tableLink").or(ours("entryLink")).is_some() {
            import.mark(row.span(), Became::Cell(ColumnRole::Links));
        }
        match (ours("tableLink"), table.entries.last_mut()) {
            (Some(number), _) if table_links.insert(number.text()) => table.links.append(&mut entry.links),
            (Some(_), _) => {}
            (None, Some(last)) if ours("entryLink").is_some() && last.ranges == entry.ranges => {
                last.links.append(&mut entry.links);
            }
            (None, _) => table.entries.push(entry),
        }
    }
    if table.entries.iter().flat_map(|entry| &entry.fields).any(|(name, _)| name == result::SECRET_COLUMN) {
        table.secret_columns.push(result::SECRET_COLUMN.to_owned());
    }
    table.overlap = has_meant_overlap(&table.entries);
    Ok(table)
}

fn scaled(ranges: &Ranges, scale: i64) -> Ranges {
    ranges.iter().map(|run| run.start().saturating_mul(scale)..=run.end().saturating_mul(scale)).collect()
}

/// Sharing a range is how a Foundry result adds a roll on another table. Other overlaps may well be slips.
fn has_meant_overlap(entries: &[Entry]) -> bool {
    let runs = entries
        .iter()
        .flat_map(|entry| entry.ranges.iter().map(|run| (run.into_inner(), !entry.links.is_empty())));
    let mut runs: Vec<((i64, i64), bool)> = runs.collect();
    runs.shared_sort();
    runs.windows(2).any(|pair| pair[0].0.1 >= pair[1].0.0 && (pair[0].1 || pair[1].1))
}
