//! A map as text.

use indexmap::IndexSet;

use super::map_cell::Cell;
use crate::outcome::rolled::{Graph, RolledMap};
use crate::text::{Side, pad_from, push_spaces, width};

/// With a wider text in it, a grid shows numbers, and the texts follow as a key.
const WIDEST_CELL: usize = 16;

pub(super) fn text(map: &RolledMap) -> String {
    let labels: Vec<String> = Cell::all_of(map).iter().map(Cell::whole).collect();
    let mut out = match map {
        RolledMap::Square(squares) => grid(labels, squares.width, Rows::Aligned),
        RolledMap::Hex(hexes) => grid(labels, hexes.width, Rows::Staggered),
        RolledMap::Graph(places) => graph(&labels, places),
    };
    out.truncate(out.trim_end().len());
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
    if labels.iter().any(|label| width(label) > WIDEST_CELL) {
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
