//! A map as text.

use indexmap::IndexSet;

use super::map::{Cell, Map};
use crate::program::generator::Shape;
use crate::text::{Side, pad_from, push_spaces, width};

/// With a wider text in it, a grid shows numbers, and the texts follow as a key.
const WIDEST_CELL: usize = 16;

pub(crate) fn text(map: &Map) -> String {
    let mut out = if map.shape == Shape::Graph { graph(map) } else { grid(map) };
    out.truncate(out.trim_end().len());
    out
}

fn graph(map: &Map) -> String {
    let digits = map.cells.len().saturating_sub(1).to_string().len();
    let line = |(id, (cell, neighbours)): (usize, (&Cell, Vec<usize>))| {
        let ways: Vec<String> = neighbours.iter().map(usize::to_string).collect();
        format!(
            "{id:>digits$}. {}{}{}\n",
            cell.whole(),
            if ways.is_empty() { "" } else { " → " },
            ways.join(", ")
        )
    };
    map.cells.iter().zip(map.neighbours()).enumerate().map(line).collect()
}

fn grid(map: &Map) -> String {
    let mut labels: Vec<String> = map.cells.iter().map(Cell::whole).collect();
    let mut key = IndexSet::new();
    if labels.iter().any(|label| width(label) > WIDEST_CELL) {
        labels = labels.into_iter().map(|label| (key.insert_full(label).0 + 1).to_string()).collect();
    }
    let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let is_hex = map.shape == Shape::Hex;
    // Half a hexagon must be a whole number of columns.
    let pitch = if is_hex { (widest + 2).next_multiple_of(2) } else { widest + 2 };
    let mut out = String::new();
    for (index, row) in labels.chunks(map.width).enumerate() {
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
