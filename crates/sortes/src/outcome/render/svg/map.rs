//! A map as an SVG picture.

use std::collections::VecDeque;
use std::fmt::Write;

use indexmap::IndexSet;

use super::{INK, Picture, escape, floor_plan, key};
use crate::outcome::render::map_cell::{Cell, KeyEntry, coordinates};
use crate::outcome::rolled::{Graph, RolledMap};
use crate::text::wrapped;

const FILLS: [&str; 10] = [
    "#e8dcb5", "#bfd8b0", "#b9d3e3", "#e5c3ad", "#d3c5e0", "#d9d9d2", "#e9c6cf", "#b6dbd1", "#f0e3a1",
    "#c9cfa4",
];
/// The colours of the terrains that have a usual one, with their words in English and French.
const TERRAINS: [(&str, &str); 9] = [
    ("#a9cde6", "water sea ocean lake river coast eau mer océan lac rivière côte"),
    ("#8fbf88", "forest wood jungle forêt bois"),
    ("#dfe8b0", "plain grass grassland field farmland meadow plaine prairie champ"),
    ("#d9c28f", "hill colline coteau"),
    ("#b8b0a8", "mountain peak montagne mont"),
    ("#9fbfb2", "marsh swamp fen bog marais marécage"),
    ("#cdb9d2", "moor heath lande"),
    ("#f3e0a0", "desert dune sand désert sable"),
    ("#eef3f6", "snow ice glacier tundra neige glace toundra"),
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
    // Writing to a `String` cannot fail.
    let mut svg = String::new();
    let (centres, size) = match map {
        RolledMap::Rooms(plan) => {
            let _ = floor_plan::write(plan, &mut svg);
            let [width, height] = [plan.width, plan.height].map(|side| f64::from(side) * floor_plan::SQUARE);
            return key::sheet(&svg, (width, height + MARGIN), &KeyEntry::of_rooms(plan));
        }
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
    if let RolledMap::Graph(graph) = map {
        for [one, other] in graph.passages() {
            let _ = write_edge(centres[one], centres[other], &mut svg);
        }
    }
    let (mut labels, mut entries) = (IndexSet::new(), Vec::new());
    for (id, (cell, centre)) in cells.iter().zip(centres).enumerate() {
        let fill = terrain_fill(&cell.label)
            .unwrap_or_else(|| FILLS[labels.insert_full(&cell.label).0 % FILLS.len()]);
        let frame = Frame::of(map, id, centre);
        let (lines, is_whole) = frame.lines(cell);
        if !is_whole {
            entries.push(cell.key_entry(&frame.mark));
        }
        let _ = write!(svg, "<g><title>{}</title>", escape(&cell.whole()));
        let _ = write!(svg, "<{} fill=\"{fill}\" stroke=\"{INK}\"/>", frame.outline);
        // Hexes always show their coordinates; other cells only to lead to the key.
        if matches!(map, RolledMap::Hex(_)) || !is_whole {
            let (x, y) = (centre.0, centre.1 - frame.mark_rise);
            let _ = write!(
                svg,
                "<text x=\"{x}\" y=\"{y}\" fill=\"{INK}\" font-size=\"10\">{}</text>",
                frame.mark
            );
        }
        let _ = write_lines(&lines, centre, &mut svg);
    }
    key::sheet(&svg, (width, height), &entries)
}

fn terrain_fill(label: &str) -> Option<&'static str> {
    label.to_lowercase().split(' ').find_map(|word| {
        let is_word =
            |known: &str| word.strip_prefix(known).is_some_and(|end| ["", "s", "es"].contains(&end));
        TERRAINS.iter().find(|(_, words)| words.split(' ').any(is_word)).map(|(fill, _)| *fill)
    })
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

/// The outline of a cell, and the room that it has for text.
struct Frame {
    outline: String,
    columns: usize,
    most_lines: usize,
    /// What the key calls it, and how far above the centre that is written.
    mark: String,
    mark_rise: f64,
    /// What goes before the label.
    prefix: String,
}

/// A text, and whether it is bold.
type Line = (String, bool);

impl Frame {
    fn of(map: &RolledMap, id: usize, (x, y): Point) -> Self {
        let rectangle = |(width, height): Point, radius: u8| {
            let (left, top) = (x - width / 2.0, y - height / 2.0);
            format!("rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"")
        };
        let in_grid = |outline, most_lines, mark| Self {
            outline,
            columns: 13,
            most_lines,
            mark,
            mark_rise: 36.0,
            prefix: String::new(),
        };
        match map {
            RolledMap::Square(grid) => {
                in_grid(rectangle((SQUARE, SQUARE), 0), 6, coordinates(id, grid.width, grid.cells.len()))
            }
            RolledMap::Hex(grid) => {
                let (half, third) = (HEX.0 / 2.0, HEX.1 / 3.0);
                let (top, side) = (y - third * 2.0, third * 2.0);
                let path =
                    format!("M{x} {top}l{half} {third}v{side}l-{half} {third}l-{half} -{third}v-{side}z");
                in_grid(format!("path d=\"{path}\""), 4, coordinates(id, grid.width, grid.cells.len()))
            }
            RolledMap::Graph(_) | RolledMap::Rooms(_) => Self {
                outline: rectangle(NODE, 8),
                columns: 21,
                most_lines: 4,
                mark: id.to_string(),
                mark_rise: 21.0,
                prefix: format!("{id}. "),
            },
        }
    }

    /// What the cell shows, and whether that is all it says. A text that does not fit is left whole to the key.
    fn lines(&self, cell: &Cell) -> (Vec<Line>, bool) {
        let wrap = |text: &str, is_bold: bool| -> Vec<Line> {
            wrapped(text, self.columns).map(|line| (line.to_owned(), is_bold)).collect()
        };
        let mut all = wrap(&format!("{}{}", self.prefix, cell.label), !cell.details.is_empty());
        all.extend(cell.details.iter().flat_map(|detail| wrap(detail, false)));
        if !cell.is_keyed && all.len() <= self.most_lines {
            return (all, true);
        }
        let name = wrap(cell.place().unwrap_or(&cell.label), true);
        // The mark takes the first line of a box.
        let room = if self.prefix.is_empty() { 4 } else { 2 };
        (if name.len() <= room { name } else { vec![("★".to_owned(), false)] }, false)
    }
}

fn write_lines(lines: &[Line], (x, y): Point, svg: &mut String) -> std::fmt::Result {
    for (index, (line, is_bold)) in lines.iter().enumerate() {
        let baseline = y + (index as f64 - (lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT + 4.0;
        let weight = if *is_bold { " font-weight=\"bold\"" } else { "" };
        write!(svg, "<text x=\"{x}\" y=\"{baseline}\" fill=\"{INK}\"{weight}>{}</text>", escape(line))?;
    }
    writeln!(svg, "</g>")
}
