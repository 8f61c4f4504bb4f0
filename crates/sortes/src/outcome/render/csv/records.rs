//! The flat records that a result becomes: one, or for a map one a cell.

use std::borrow::Cow;

use crate::outcome::fields::Fields;
use crate::outcome::rolled::{Rolled, RolledEntry, RolledMap, RolledTable};

/// The records of the result that has this index in its draw.
pub(super) fn records(result: &Rolled, index: u64) -> Vec<Cow<'_, Fields>> {
    let record = match result {
        Rolled::Fields(fields) => return vec![Cow::Borrowed(fields)],
        Rolled::Map(map) => return map_records(map, index).into_iter().map(Cow::Owned).collect(),
        Rolled::Dice(dice) => {
            Fields::from_iter([("total", dice.total.into()), ("dice", dice.shown.as_str().into())])
        }
        Rolled::Table(table) => table_record(table),
        other => Fields::from_iter([("text", other.clone())]),
    };
    vec![Cow::Owned(record)]
}

fn table_record(table: &RolledTable) -> Fields {
    let joined = |parts: Vec<String>| {
        Rolled::from(if parts.iter().all(String::is_empty) { String::new() } else { parts.join("; ") })
    };
    let each = |part: fn(&RolledEntry) -> String| joined(table.entries.iter().map(part).collect());
    Fields::from_iter([
        ("table", table.table.as_str().into()),
        ("roll", each(|entry| entry.roll.map(|roll| roll.to_string()).unwrap_or_default())),
        ("text", each(|entry| entry.text.clone())),
        ("description", each(|entry| entry.description.clone().unwrap_or_default())),
        ("fields", each(entry_fields)),
        ("links", joined(table.links.iter().map(table_inline).collect())),
    ])
}

fn entry_fields(entry: &RolledEntry) -> String {
    Rolled::Fields(entry.fields.clone()).inline_with_names()
}

/// A table's result on one line: `Road (73): Tracks [Beasts (2): Wolf]`.
pub(super) fn table_inline(table: &RolledTable) -> String {
    let entry = |entry: &RolledEntry| {
        let roll = entry.roll.map(|roll| format!(" ({roll})")).unwrap_or_default();
        let details = [entry.description.clone().unwrap_or_default(), entry_fields(entry)];
        let details: String =
            details.iter().filter(|text| !text.is_empty()).map(|text| format!(" ({text})")).collect();
        format!("{}{roll}: {}{details}", table.label(), entry.text)
    };
    let entries = table.entries.iter().map(entry).collect::<Vec<_>>().join("; ");
    if table.links.is_empty() {
        return entries;
    }
    format!("{entries} [{}]", table.links.iter().map(table_inline).collect::<Vec<_>>().join("; "))
}

fn map_records(map: &RolledMap, index: u64) -> Vec<Fields> {
    let record = |place: &[(&str, Rolled)], value: &Rolled| {
        let number = ("map", Rolled::Number(index.saturating_add(1).into()));
        [number].into_iter().chain(place.iter().cloned()).chain([("value", value.clone())]).collect()
    };
    let id = |id: usize| Rolled::Number(id.into());
    match map {
        RolledMap::Square(grid) => grid
            .cells
            .iter()
            .map(|cell| record(&[("x", cell.x.into()), ("y", cell.y.into())], &cell.value))
            .collect(),
        RolledMap::Hex(grid) => (grid.cells.iter())
            .map(|cell| {
                let place = [("col", cell.col), ("row", cell.row), ("q", cell.q), ("r", cell.r)];
                record(&place.map(|(name, at)| (name, at.into())), &cell.value)
            })
            .collect(),
        RolledMap::Rooms(plan) => (plan.rooms.iter())
            .map(|room| {
                let exits = Rolled::List(plan.exits(room.number).map(|exit| id(exit.into())).collect());
                record(&[("number", id(room.number.into())), ("exits", exits)], &room.value)
            })
            .collect(),
        RolledMap::Graph(graph) => (graph.nodes.iter().zip(graph.neighbours()))
            .map(|(node, neighbours)| {
                let edges = Rolled::List(neighbours.into_iter().map(id).collect());
                record(&[("id", id(node.id)), ("edges", edges)], &node.value)
            })
            .collect(),
    }
}
