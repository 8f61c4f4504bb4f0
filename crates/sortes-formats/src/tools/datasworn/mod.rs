//! Datasworn packages, versions 0.0.10 and 0.1.0, compiled or as their YAML sources.

mod find;
mod prose;

use std::collections::HashMap;

use sortes::definition::{Document, Entry, Field, Link, Piece, Table, Text};
use sortes::{Code, Error, Input, Node};

use crate::common::dice_notation::Notation;
use crate::common::format::Format;
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, flag, nested, template, text};
use find::{Found, Kind};

const SHAPE: &str = "a Datasworn oracle has \"rows\", each with a \"text\" and a range";
const RANGE: &str = "give the row a \"min\" and a \"max\", inside \"roll\" from version 0.1.0 on";
/// The field that names the rolls which a row only offers. The app makes buttons of it.
const SUGGESTED: &str = "You may roll";
const MOST_ROLLS: u32 = 100;

const REPLACES: WarningKind = WarningKind::note(
    Code::IgnoredReplacement,
    "oracles that replace others are added beside them, and links keep their targets",
);

type ById<'a> = HashMap<&'a str, &'a Found<'a>>;

pub(crate) fn recognises(root: &Node) -> bool {
    let is_package = matches!(text(root, "type"), Some("ruleset" | "expansion")) && root.get("_id").is_some();
    is_package
        || root.get("datasworn_version").is_some()
        || text(root, "type").is_some_and(|kind| kind.starts_with("oracle_"))
}

pub(crate) fn read(input: &Input<'_>, root: &Node) -> Result<Document, Error> {
    let mut import = Import::new(input, Format::Datasworn)?;
    let found = find::tables(root, input.stem());
    let by_id: ById<'_> = found.iter().map(|found| (found.id.as_str(), found)).collect();
    for found in &found {
        let table = read_table(&mut import, found, &by_id)?;
        import.add(table);
    }
    import.finish(SHAPE)
}

fn read_table(import: &mut Import, found: &Found<'_>, by_id: &ById<'_>) -> Result<Table, Error> {
    let node = found.node;
    let span = node.get("name").unwrap_or(node).span();
    let mut table = Import::titled(&found.title, span);
    table.name.value.clone_from(&found.name);
    table.id = Some(found.id.clone());
    table.credit = found.credit.clone();
    if !matches!(found.kind, Kind::Part(_)) {
        let written = node.get("dice").filter(|dice| !dice.is_null());
        table.dice = written.map_or(Some("1d100".into()), |dice| import.table_dice(dice, Notation::Foundry));
        let on_match =
            node.get("match").and_then(|rule| text(rule, "text")).map(|rule| format!("On a match: {rule}"));
        let paragraphs = [text(node, "summary"), text(node, "description"), on_match.as_deref()];
        table.description = prose::plain(&paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n"));
    }
    if node.get("replaces").is_some_and(|replaced| !replaced.is_null()) {
        import.warn(REPLACES, &found.title, span);
    }
    for (index, row) in import.sequence(node, found.kind.rows_key(), SHAPE)?.iter().enumerate() {
        let mut entry = read_row(import, row, found, by_id)?;
        entry
            .links
            .extend(found.option_tables.get(index).into_iter().flatten().map(|id| Link::new(id.as_str())));
        table.entries.push(entry);
    }
    // Rows that are only for display never come out; the truths of a setting without dice are equally likely.
    if !table.has_ranges() {
        table.dice = None;
        table.entries.iter_mut().for_each(|entry| entry.disabled = found.kind != Kind::Truth);
    }
    Ok(table)
}

fn read_row(import: &mut Import, row: &Node, found: &Found<'_>, by_id: &ById<'_>) -> Result<Entry, Error> {
    let is_truth = found.kind == Kind::Truth;
    let keys: &[&str] = if is_truth { &["summary", "description"] } else { &["text", "result"] };
    let main = keys.iter().filter_map(|key| row.get(key)).find(|cell| cell.as_str().is_some());
    if main.is_none() && row.get("text").is_none_or(|cell| !cell.is_scalar()) {
        return Err(import.fault(row.span(), "this row has no \"text\"", SHAPE));
    }
    let (markdown, span) = main.map_or(("", row.span()), |cell| (cell.text(), cell.span()));
    let filled = nested(row, &["template", "text"]).and_then(Node::as_str);
    let (pieces, inline) = prose::pieces(filled.unwrap_or(markdown), |cell, id| placeholder(cell, id, by_id));
    let mut entry = Entry::new(template(pieces, span));

    let roll = row.get("roll").unwrap_or(row);
    let ends = ["min", "max"].map(|key| roll.get(key).filter(|end| !end.is_null()));
    if ends.iter().any(Option::is_some) || !(roll.is_map() || roll.is_null()) {
        entry.ranges = import.range(ends, roll.span(), RANGE)?;
    }
    for key in find::FIELDS {
        let cell = text(row, key).and_then(prose::plain);
        entry.fields.extend(cell.map(|cell| (found.label(key), Field::Text(cell))));
    }
    entry.description = text(row, "description").filter(|&own| own != markdown.trim()).and_then(prose::plain);

    let mut offered = Vec::new();
    for roll in row.get("oracle_rolls").into_iter().flat_map(Node::items) {
        let oracle = text(roll, "oracle").unwrap_or(&found.id);
        let count = roll.get("number_of_rolls").filter(|count| !count.is_null());
        let times =
            count.map_or(Some(1), |count| u32::try_from(count.as_i64()?).ok().filter(|&n| n <= MOST_ROLLS));
        let hint = "write a \"number_of_rolls\" from 1 to 100";
        let times = times.ok_or_else(|| import.fault(roll.span(), "this is not a number of rolls", hint))?;
        let dice = roll.get("dice").filter(|dice| !dice.is_null());
        let distinct = times > 1 && text(roll, "duplicates").is_none_or(|rule| rule == "reroll");
        if inline.contains(oracle) || times == 0 {
            // The template has made this roll.
        } else if flag(roll, "auto") != Some(true) {
            let name = plain_name(oracle, by_id);
            offered.push(if times > 1 { format!("{name} ×{times}") } else { name });
        } else if oracle == found.id && dice.is_none() {
            entry.again = entry.again.saturating_add(times);
            entry.distinct = distinct;
        } else {
            let mut link = Link::new(Text::at(oracle, roll.get("oracle").unwrap_or(roll).span()));
            link.times = (times > 1).then(|| times.to_string().into());
            link.distinct = distinct;
            link.dice = dice.and_then(|dice| import.table_dice(dice, Notation::Foundry));
            entry.links.push(link);
        }
    }
    if !offered.is_empty() {
        entry.fields.push((SUGGESTED.to_owned(), Field::Sequence(offered)));
    }
    Ok(entry)
}

/// What a player would type to roll a table: its title if no other has it, else the shortest end of its name that is
/// its own. One of another package has only the last words of its id.
fn plain_name(id: &str, by_id: &ById<'_>) -> String {
    let Some(target) = by_id.get(id) else { return last_words(id) };
    let others = || by_id.values().filter(|other| other.id != id);
    if !others().any(|other| other.title.eq_ignore_ascii_case(&target.title)) {
        return target.title.clone();
    }
    let mut ends = target.name.rmatch_indices('.').map(|(dot, _)| &target.name[dot..]);
    let own = ends.find(|end| {
        !others().any(|other| other.name.ends_with(end) || other.title.eq_ignore_ascii_case(&end[1..]))
    });
    own.map_or(&*target.name, |end| &end[1..]).to_owned()
}

fn last_words(id: &str) -> String {
    id.rsplit(['/', '.']).next().unwrap_or(id).replace('_', " ")
}

/// A roll on a table, for one of its cells.
fn placeholder(cell: &str, id: &str, by_id: &ById<'_>) -> Piece {
    let target = by_id.get(id);
    let mut arguments = vec![Piece::quote(id)];
    if !matches!(cell, "text" | "result") {
        arguments
            .push(format!("field: {}", Piece::quote(&target.map_or(cell.to_owned(), |to| to.label(cell)))));
    }
    if target.is_none() {
        let name = last_words(id);
        arguments.push(format!("otherwise: {}", Piece::quote(&format!("[{name}]"))));
    }
    match arguments.len() {
        1 => Piece::Link(id.to_owned()),
        _ => Piece::Code(format!("{{{{ follow({}) }}}}", arguments.join(", "))),
    }
}
