//! A map as an SVG picture.

use std::collections::VecDeque;
use std::fmt::Write;

use indexmap::IndexSet;

use super::{INK, PAPER, Picture, escape, opening};
use crate::outcome::render::map_cell::Cell;
use crate::outcome::rolled::{Graph, RolledMap};
use crate::text::wrapped;

const FILLS: [&str; 10] = [
    "#e8dcb5", "#bfd8b0", "#b9d3e3", "#e5c3ad", "#d3c5e0", "#d9d9d2", "#e9c6cf", "#b6dbd1", "#f0e3a1",
    "#c9cfa4",
];
const MARGIN: f64 = 12.0;
const LINE_HEIGHT: f64 = 14.0;
const SQUARE: f64 = 96.0;
/// A hexagon's width between its flat sides, and the distance between rows.
const HEX: (f64, f64) = (104.0, 90.0);
/// A node's box, and the room that it has with the space around it.
const NODE: (f64, f64) = (148.0, 64.0);
const NODE_ROOM: (f64, f64) = (176.0, 116.0);

type Point = (f64, f64);

impl RolledMap {
    /// The map as an SVG document.
    pub fn to_svg(&self) -> String {
        draw(self).svg
    }
}

pub(super) fn draw(map: &RolledMap) -> Picture {
    let cells = Cell::all_of(map);
    let (centres, size) = match map {
        RolledMap::Square(grid) => {
            (grid_centres(cells.len(), grid.width, (SQUARE, SQUARE), 0.0), (SQUARE, SQUARE))
        }
        RolledMap::Hex(grid) => {
            (grid_centres(cells.len(), grid.width, HEX, HEX.0 / 2.0), (HEX.0, HEX.1 * 4.0 / 3.0))
        }
        RolledMap::Graph(graph) => (graph_centres(graph), (NODE.0, NODE_ROOM.1 - MARGIN * 2.0)),
    };
    let centres: Vec<Point> =
        centres.iter().map(|(x, y)| (x + size.0 / 2.0 + MARGIN, y + size.1 / 2.0 + MARGIN)).collect();
    let (right, bottom) =
        centres.iter().fold((0.0, 0.0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)));
    let (width, height) = (right + size.0 / 2.0 + MARGIN, bottom + size.1 / 2.0 + MARGIN);
    let mut svg =
        opening(width, height, " font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\"");
    // Writing to a `String` cannot fail.
    let _ = writeln!(svg, "<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>");
    if let RolledMap::Graph(graph) = map {
        for [one, other] in graph.passages() {
            let _ = write_edge(centres[one], centres[other], &mut svg);
        }
    }
    let mut labels = IndexSet::new();
    for (id, (cell, centre)) in cells.iter().zip(centres).enumerate() {
        let fill = FILLS[labels.insert_full(&cell.label).0 % FILLS.len()];
        let _ = write_cell(map, id, cell, centre, fill, &mut svg);
    }
    Picture { svg: svg + "</svg>", width, height }
}

fn grid_centres(cells: usize, columns: usize, pitch: Point, odd_shift: f64) -> Vec<Point> {
    let columns = columns.max(1);
    let centre = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        (column as f64 * pitch.0 + (row % 2) as f64 * odd_shift, row as f64 * pitch.1)
    };
    (0..cells).map(centre).collect()
}

/// Nodes in rows by their distance from the first, so that an edge joins only the same row or the next.
fn graph_centres(graph: &Graph) -> Vec<Point> {
    let neighbours = graph.neighbours();
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let mut is_placed = vec![false; graph.nodes.len()];
    for root in 0..graph.nodes.len() {
        let mut waiting = VecDeque::from([(root, 0)]);
        while let Some((node, row)) = waiting.pop_front() {
            if !std::mem::replace(&mut is_placed[node], true) {
                rows.resize_with(rows.len().max(row + 1), Vec::new);
                rows[row].push(node);
                waiting.extend(neighbours[node].iter().map(|&next| (next, row + 1)));
            }
        }
    }
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut centres = vec![(0.0, 0.0); graph.nodes.len()];
    for (row, nodes) in rows.iter().enumerate() {
        for (place, &node) in nodes.iter().enumerate() {
            centres[node] = (
                (place as f64 + (widest - nodes.len()) as f64 / 2.0) * NODE_ROOM.0,
                row as f64 * NODE_ROOM.1,
            );
        }
    }
    centres
}

fn write_edge(one: Point, other: Point, svg: &mut String) -> std::fmt::Result {
    let ((x1, y1), (x2, y2)) = if one.1 <= other.1 { (one, other) } else { (other, one) };
    let below = y1 + NODE.1 / 2.0;
    let path = if y1 < y2 {
        format!("M{x1} {below}L{x2} {}", y2 - NODE.1 / 2.0)
    } else if (x1 - x2).abs() <= NODE_ROOM.0 {
        format!("M{x1} {y1}L{x2} {y2}")
    } else {
        // Under the nodes between the two.
        format!("M{x1} {below}C{x1} {0} {x2} {0} {x2} {below}", below + 30.0)
    };
    writeln!(svg, "<path d=\"{path}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"2\"/>")
}

fn write_cell(
    map: &RolledMap,
    id: usize,
    cell: &Cell,
    (x, y): Point,
    fill: &str,
    svg: &mut String,
) -> std::fmt::Result {
    let rectangle = |(width, height): Point, radius: u8| {
        format!(
            "rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"",
            x - width / 2.0,
            y - height / 2.0
        )
    };
    let (outline, columns, most_lines, label) = match map {
        RolledMap::Square(_) => (rectangle((SQUARE, SQUARE), 0), 13, 6, cell.label.clone()),
        RolledMap::Hex(_) => {
            let (half, third) = (HEX.0 / 2.0, HEX.1 / 3.0);
            let path = format!(
                "M{x} {}l{half} {third}v{side}l-{half} {third}l-{half} -{third}v-{side}z",
                y - third * 2.0,
                side = third * 2.0
            );
            (format!("path d=\"{path}\""), 14, 5, cell.label.clone())
        }
        RolledMap::Graph(_) => (rectangle(NODE, 8), 21, 4, format!("{id}. {}", cell.label)),
    };
    write!(svg, "<g><title>{}</title><{outline} fill=\"{fill}\" stroke=\"{INK}\"/>", escape(&cell.whole()))?;
    let is_bold = !cell.details.is_empty();
    let details = cell.details.iter().flat_map(|detail| wrapped(detail, columns)).map(|line| (line, false));
    let lines: Vec<_> =
        wrapped(&label, columns).map(|line| (line, is_bold)).chain(details).take(most_lines + 1).collect();
    let shown = lines.len().min(most_lines);
    for (index, (line, is_bold)) in lines[..shown].iter().enumerate() {
        let baseline = y + (index as f64 - (shown - 1) as f64 / 2.0) * LINE_HEIGHT + 4.0;
        let weight = if *is_bold { " font-weight=\"bold\"" } else { "" };
        let cut = if index + 1 == shown && lines.len() > shown { "…" } else { "" };
        write!(svg, "<text x=\"{x}\" y=\"{baseline}\" fill=\"{INK}\"{weight}>{}{cut}</text>", escape(line))?;
    }
    writeln!(svg, "</g>")
}
