//! A map as text.

use indexmap::IndexSet;

use super::map_cell::{Cell, KeyEntry, coordinates};
use crate::outcome::floor_plan::{Door, FloorPlan};
use crate::outcome::rolled::{Graph, RolledMap};
use crate::text::{Side, pad_from, push_spaces, width, wrapped};

/// With a wider text in it, a grid shows numbers, and the texts follow as a key.
const WIDEST_CELL: usize = 16;
const KEY_COLUMNS: usize = 74;

pub(super) fn text(map: &RolledMap) -> String {
    let cells = Cell::all_of(map);
    let labels: Vec<String> = cells.iter().map(Cell::whole).collect();
    let is_keyed = cells.iter().any(|cell| cell.is_keyed);
    let is_stocked =
        cells.iter().any(|cell| !cell.details.is_empty()) && labels.iter().any(|label| is_wide(label));
    let mut out = match map {
        RolledMap::Square(squares) if is_keyed => keyed_grid(&cells, squares.width, Rows::Aligned),
        RolledMap::Hex(hexes) if is_keyed => keyed_grid(&cells, hexes.width, Rows::Staggered),
        RolledMap::Rooms(plan) => floor_plan(plan) + &key(&KeyEntry::of_rooms(plan)),
        RolledMap::Square(squares) if is_stocked => numbered_grid(&labels, squares.width, Rows::Aligned),
        RolledMap::Hex(hexes) if is_stocked => numbered_grid(&labels, hexes.width, Rows::Staggered),
        RolledMap::Square(squares) => grid(labels, squares.width, Rows::Aligned),
        RolledMap::Hex(hexes) => grid(labels, hexes.width, Rows::Staggered),
        RolledMap::Graph(places) => graph(&labels, places),
    };
    out.truncate(out.trim_end().len());
    out
}

/// Floors are `.`, walls `#`, doors `+`, secret doors `S` and the way in `^`. A character is about half as wide as it
/// is tall, so rooms look narrower than they are; that keeps a plan within a terminal.
fn floor_plan(plan: &FloorPlan) -> String {
    let mut marks: Vec<([usize; 2], char)> = Vec::new();
    for room in &plan.rooms {
        let [x, y, width, height] = [room.x, room.y, room.width, room.height].map(usize::from);
        marks.extend((y..y + height).flat_map(|row| (x..x + width).map(move |column| ([column, row], '.'))));
        let number = room.number.to_string();
        let start = x + width.saturating_sub(number.len()) / 2;
        marks.extend((start..).zip(number.chars()).map(|(column, digit)| ([column, y + height / 2], digit)));
    }
    for corridor in &plan.corridors {
        marks.extend(corridor.path.iter().map(|square| (square.map(usize::from), '.')));
        marks.extend(corridor.ends().map(|(door, square)| {
            let mark = match door {
                Door::Open => '.',
                Door::Visible => '+',
                Door::Secret => 'S',
            };
            (square.map(usize::from), mark)
        }));
    }
    let walls = marks.iter().flat_map(|&([x, y], _)| {
        (0..9).map(move |step| ([(x + step % 3).saturating_sub(1), (y + step / 3).saturating_sub(1)], '#'))
    });
    let mut rows = vec![vec![' '; plan.width.into()]; plan.height.into()];
    for ([x, y], mark) in walls.chain(marks.iter().copied()).chain([(plan.entrance.map(usize::from), '^')]) {
        if let Some(square) = rows.get_mut(y).and_then(|row| row.get_mut(x)) {
            *square = mark;
        }
    }
    let lines: Vec<String> = rows.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect();
    format!("{}\n\n", lines.join("\n").trim_matches('\n'))
}

/// A keyed cell shows its coordinates, under which the key lists it.
fn keyed_grid(cells: &[Cell], columns: usize, rows: Rows) -> String {
    let (mut labels, mut entries) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        if cell.is_keyed {
            let mark = coordinates(index, columns, cells.len());
            entries.push(cell.key_entry(&mark));
            labels.push(format!("[{mark}]"));
        } else {
            labels.push(cell.whole());
        }
    }
    KeyEntry::sort_by_coordinates(&mut entries);
    grid(labels, columns, rows) + &key(&entries)
}

/// Cells that have several fields each get their own number, even if two are alike: it is the one that rerolls them.
fn numbered_grid(labels: &[String], columns: usize, rows: Rows) -> String {
    let digits = labels.len().to_string().len();
    let mut out = grid((1..=labels.len()).map(|number| number.to_string()).collect(), columns, rows);
    let indent = format!("\n{}", " ".repeat(digits + 2));
    for (number, label) in (1..).zip(labels) {
        out.push_str(&format!("{number:>digits$}. {}\n", label.replace('\n', &indent)));
    }
    out
}

fn is_wide(label: &str) -> bool {
    width(label) > WIDEST_CELL
}

fn key(entries: &[KeyEntry]) -> String {
    let mut out = String::new();
    for entry in entries {
        out.extend([entry.heading.as_str(), "\n"]);
        let lines = entry.details.iter().flat_map(|detail| wrapped(detail, KEY_COLUMNS));
        out.extend(lines.flat_map(|line| ["    ", line, "\n"]));
    }
    out
}

fn graph(labels: &[String], graph: &Graph) -> String {
    let digits = labels.len().saturating_sub(1).to_string().len();
    let line = |(id, (label, neighbours)): (usize, (&String, Vec<usize>))| {
        let ways: Vec<String> = neighbours.iter().map(usize::to_string).collect();
        let arrow = if ways.is_empty() { "" } else { " → " };
        format!("{id:>digits$}. {label}{arrow}{}\n", ways.join(", "))
    };
    labels.iter().zip(graph.neighbours()).enumerate().map(line).collect()
}

#[derive(PartialEq)]
enum Rows {
    Aligned,
    Staggered,
}

fn grid(mut labels: Vec<String>, columns: usize, rows: Rows) -> String {
    let mut key = IndexSet::new();
    if labels.iter().any(|label| is_wide(label)) {
        labels = labels.into_iter().map(|label| (key.insert_full(label).0 + 1).to_string()).collect();
    }
    let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let is_hex = rows == Rows::Staggered;
    // Half a hexagon must be a whole number of columns.
    let pitch = if is_hex { (widest + 2).next_multiple_of(2) } else { widest + 2 };
    let mut out = String::new();
    for (index, row) in labels.chunks(columns.max(1)).enumerate() {
        push_spaces(&mut out, if is_hex && index % 2 == 1 { pitch / 2 } else { 0 });
        for label in row {
            let start = out.len();
            out.push_str(label);
            pad_from(&mut out, start, if is_hex { Side::Both } else { Side::Right }, pitch);
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out.push('\n');
    out.extend((1..).zip(key).map(|(number, text)| format!("{number:>widest$}. {text}\n")));
    out
}
