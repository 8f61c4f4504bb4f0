//! Tells dice, a table's result and a map from other objects, since a result's JSON does not name its kind.
//!
//! An object is taken for one of those only if it would be written back the same, key for key. A generator whose
//! fields happen to be named `table` or `layout` therefore loses nothing.

use super::fields::Fields;
use super::floor_plan::{Corridor, Door, FloorPlan, Room};
use super::rolled::{
    Graph, GraphNode, Grid, HexCell, Rolled, RolledDice, RolledDie, RolledEntry, RolledMap, RolledTable,
    SquareCell,
};

/// The variant that an object is. Its members have been through here already.
pub(super) fn recognise(object: Fields) -> Rolled {
    let known = match object.names().next() {
        Some("total") => dice(&object).map(Rolled::Dice),
        Some("table") => table(&object).map(Rolled::Table),
        Some("layout") => map(&object).map(Rolled::Map),
        _ => None,
    };
    known.unwrap_or(Rolled::Fields(object))
}

/// A sequence of which every item can be read.
fn each<T>(sequence: &Rolled, read: impl Fn(&Rolled) -> Option<T>) -> Option<Vec<T>> {
    sequence.as_list()?.iter().map(read).collect()
}

fn text(value: &Rolled) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn size(value: &Rolled) -> Option<usize> {
    value.as_i64()?.try_into().ok()
}

fn dice(object: &Fields) -> Option<RolledDice> {
    let die = |die: &Rolled| {
        let [die, value, Rolled::Bool(kept)] = die.as_fields()?.exactly(["die", "value", "kept"])? else {
            return None;
        };
        Some(RolledDie { die: text(die)?, value: value.as_i64()?, kept: *kept })
    };
    let [total, dice, shown] = object.exactly(["total", "dice", "shown"])?;
    Some(RolledDice { total: total.as_i64()?, dice: each(dice, die)?, shown: text(shown)? })
}

fn table(object: &Fields) -> Option<RolledTable> {
    let (title, [table, entries, links]) = match object.exactly(["table", "title", "entries", "links"]) {
        Some([table, title, entries, links]) => (Some(text(title)?), [table, entries, links]),
        None => (None, object.exactly(["table", "entries", "links"])?),
    };
    let links = each(links, |link| link.as_table().cloned())?;
    Some(RolledTable { table: text(table)?, title, entries: each(entries, entry)?, links })
}

fn entry(entry: &Rolled) -> Option<RolledEntry> {
    let mut members = entry.as_fields()?.iter().peekable();
    let mut take = |name: &str| members.next_if(|(key, _)| *key == name).map(|(_, value)| value);
    let roll = match take("roll")? {
        Rolled::Null => None,
        roll => Some(roll.as_i64()?),
    };
    let mut entry = RolledEntry { roll, text: text(take("text")?)?, ..RolledEntry::default() };
    if let Some(description) = take("description") {
        entry.description = Some(text(description)?);
    }
    if let Some(fields) = take("fields") {
        entry.fields = fields.members().filter(|fields| !fields.is_empty())?.into_owned();
    }
    entry.value = take("value").cloned().map(Box::new);
    members.next().is_none().then_some(entry)
}

fn map(object: &Fields) -> Option<RolledMap> {
    let square = |cell: &Rolled| {
        let [x, y, value] = cell.as_fields()?.exactly(["x", "y", "value"])?;
        Some(SquareCell { x: x.as_i64()?, y: y.as_i64()?, value: value.clone() })
    };
    let hex = |cell: &Rolled| {
        let [col, row, q, r, value] = cell.as_fields()?.exactly(["col", "row", "q", "r", "value"])?;
        Some(HexCell {
            col: col.as_i64()?,
            row: row.as_i64()?,
            q: q.as_i64()?,
            r: r.as_i64()?,
            value: value.clone(),
        })
    };
    match object.get("layout")?.as_str()? {
        "square" => grid(object, square).map(RolledMap::Square),
        "hex" => grid(object, hex).map(RolledMap::Hex),
        "graph" => graph(object).map(RolledMap::Graph),
        "rooms" => floor_plan(object).filter(FloorPlan::has_likely_sizes).map(RolledMap::Rooms),
        _ => None,
    }
}

fn grid<C>(object: &Fields, cell: impl Fn(&Rolled) -> Option<C>) -> Option<Grid<C>> {
    let [_, width, height, cells] = object.exactly(["layout", "width", "height", "cells"])?;
    let grid = Grid { width: size(width)?, height: size(height)?, cells: each(cells, cell)? };
    (1..=grid.cells.len()).contains(&grid.width).then_some(grid)
}

fn floor_plan(object: &Fields) -> Option<FloorPlan> {
    let small = |number: &Rolled| u16::try_from(number.as_i64()?).ok();
    let pair = |pair: &Rolled| <[u16; 2]>::try_from(each(pair, small)?).ok();
    let door = |door: &Rolled| match door.as_str()? {
        "open" => Some(Door::Open),
        "door" => Some(Door::Visible),
        "secret" => Some(Door::Secret),
        _ => None,
    };
    let room = |room: &Rolled| {
        let [number, x, y, width, height, value] =
            room.as_fields()?.exactly(["number", "x", "y", "width", "height", "value"])?;
        let [number, x, y, width, height] = [number, x, y, width, height].map(small);
        Some(Room { number: number?, x: x?, y: y?, width: width?, height: height?, value: value.clone() })
    };
    let corridor = |corridor: &Rolled| {
        let [rooms, doors, path] = corridor.as_fields()?.exactly(["rooms", "doors", "path"])?;
        let doors = each(doors, door)?.try_into().ok()?;
        Some(Corridor { rooms: pair(rooms)?, doors, path: each(path, pair)? })
    };
    let [_, width, height, entrance, rooms, corridors] =
        object.exactly(["layout", "width", "height", "entrance", "rooms", "corridors"])?;
    Some(FloorPlan {
        width: small(width)?,
        height: small(height)?,
        entrance: pair(entrance)?,
        rooms: each(rooms, room)?,
        corridors: each(corridors, corridor)?,
    })
}

fn graph(object: &Fields) -> Option<Graph> {
    let node = |node: &Rolled| {
        let [id, value] = node.as_fields()?.exactly(["id", "value"])?;
        Some(GraphNode { id: size(id)?, value: value.clone() })
    };
    let [_, nodes, edges] = object.exactly(["layout", "nodes", "edges"])?;
    Some(Graph { nodes: each(nodes, node)?, edges: each(edges, |edge| each(edge, size)?.try_into().ok())? })
}
