//! A map as an SVG picture.

use std::collections::VecDeque;
use std::fmt::Write;

use super::{INK, Picture, escape, floor_plan, key};
use crate::outcome::render::map_cell::{Cell, KeyEntry, marks};
use crate::outcome::render::terrain::{Terrain, fills};
use crate::outcome::rolled::{Graph, RolledMap};
use crate::text::{width, wrapped};

const MARGIN: f64 = 12.0;
const LINE_HEIGHT: f64 = 14.0;
const SQUARE: f64 = 96.0;
/// A hexagon's width between its flat sides, and the distance between rows.
const HEX: (f64, f64) = (104.0, 90.0);
/// A node's box, and the room that it has with the space around it.
const NODE: (f64, f64) = (148.0, 64.0);
const NODE_ROOM: (f64, f64) = (176.0, 116.0);

/// The symbol of a place that has a name.
const PLACE: &str = "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0";
/// A word of a name may touch the sides of its cell, rather than be cut in two.
const LONGEST_WORD: usize = 15;

type Point = (f64, f64);

/// The shapes of a map, with no document around them.
pub(in crate::outcome::render) struct Drawing {
    pub shapes: String,
    pub width: f64,
    pub height: f64,
    /// What does not fit in the cells.
    pub key: Vec<KeyEntry>,
}

impl RolledMap {
    /// The map as an SVG document.
    pub fn to_svg(&self) -> String {
        draw(self).svg
    }
}

pub(super) fn draw(map: &RolledMap) -> Picture {
    key::sheet(drawing(map, &[]))
}

/// Draws a map. `links` has the address that each cell leads to, or is empty.
pub(in crate::outcome::render) fn drawing(map: &RolledMap, links: &[String]) -> Drawing {
    let cells = Cell::all_of(map);
    // Writing to a `String` cannot fail.
    let mut svg = String::new();
    let (centres, size) = match map {
        RolledMap::Rooms(plan) => {
            let _ = floor_plan::write(plan, links, &mut svg);
            let [width, height] = [plan.width, plan.height].map(|side| f64::from(side) * floor_plan::SQUARE);
            return Drawing { shapes: svg, width, height: height + MARGIN, key: KeyEntry::of_rooms(plan) };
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
    let fills = fills(cells.iter().map(|cell| cell.label.as_str()));
    let mut key = Vec::new();
    for (index, (cell, mark)) in cells.iter().zip(marks(map)).enumerate() {
        let frame = Frame::of(map, &mark, centres[index]);
        let face = frame.face(cell);
        let mut shape = format!("<g><title>{}</title>", escape(&cell.whole()));
        let _ = write!(shape, "<{} fill=\"{}\" stroke=\"{INK}\"/>", frame.outline, fills[index]);
        // Hexes always show their coordinates; other cells only to lead to the key.
        if matches!(map, RolledMap::Hex(_)) || !face.is_whole {
            let (x, y) = (centres[index].0, centres[index].1 - frame.mark_rise);
            let _ = write!(shape, "<text x=\"{x}\" y=\"{y}\" fill=\"{INK}\" font-size=\"11\">{mark}</text>");
        }
        let _ = face.write(centres[index], &mut shape);
        svg.push_str(&linked(shape + "</g>\n", links.get(index)));
        if !face.is_whole {
            key.push(cell.key_entry(&mark));
        }
    }
    if !matches!(map, RolledMap::Graph(_)) {
        KeyEntry::sort_by_coordinates(&mut key);
    }
    Drawing { shapes: svg, width, height, key }
}

pub(super) fn linked(shape: String, address: Option<&String>) -> String {
    match address {
        Some(address) => format!("<a href=\"{}\">{shape}</a>", escape(address)),
        None => shape,
    }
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
    /// How far above the centre its mark is written.
    mark_rise: f64,
    /// What goes before the label of a graph's place.
    prefix: Option<String>,
}

/// What a cell shows.
struct Face {
    symbol: Option<&'static str>,
    /// Each text, and whether it is bold.
    lines: Vec<(String, bool)>,
    /// Whether that is all the cell says. A text that does not fit is left whole to the key.
    is_whole: bool,
}

impl Frame {
    fn of(map: &RolledMap, mark: &str, (x, y): Point) -> Self {
        let rectangle = |(width, height): Point, radius: u8| {
            let (left, top) = (x - width / 2.0, y - height / 2.0);
            format!("rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"")
        };
        let in_grid =
            |outline, most_lines| Self { outline, columns: 13, most_lines, mark_rise: 35.0, prefix: None };
        match map {
            RolledMap::Square(_) => in_grid(rectangle((SQUARE, SQUARE), 0), 6),
            RolledMap::Hex(_) => {
                let (half, third) = (HEX.0 / 2.0, HEX.1 / 3.0);
                let (top, side) = (y - third * 2.0, third * 2.0);
                let path =
                    format!("M{x} {top}l{half} {third}v{side}l-{half} {third}l-{half} -{third}v-{side}z");
                in_grid(format!("path d=\"{path}\""), 4)
            }
            RolledMap::Graph(_) | RolledMap::Rooms(_) => Self {
                outline: rectangle(NODE, 8),
                columns: 21,
                most_lines: 4,
                mark_rise: 19.0,
                prefix: Some(format!("{mark}. ")),
            },
        }
    }

    /// The name of a place in bold, broken after its hyphens too.
    fn name_lines(&self, name: &str) -> Vec<(String, bool)> {
        let spaced = name.replace('-', "- ");
        let longest = spaced.split(' ').map(width).max().unwrap_or(0);
        let lines = wrapped(&spaced, longest.clamp(self.columns, LONGEST_WORD));
        lines.map(|line| (line.replace("- ", "-"), true)).collect()
    }

    fn face(&self, cell: &Cell) -> Face {
        let wrap = |text: &str, columns: usize, is_bold: bool| -> Vec<(String, bool)> {
            wrapped(text, columns).map(|line| (line.to_owned(), is_bold)).collect()
        };
        let is_in_grid = self.prefix.is_none();
        let terrain = Terrain::of(&cell.label).filter(|_| is_in_grid).map(|terrain| terrain.symbol);
        let label = format!("{}{}", self.prefix.as_deref().unwrap_or_default(), cell.label);
        let mut all = wrap(&label, self.columns, !cell.details.is_empty());
        all.extend(cell.details.iter().flat_map(|detail| wrap(detail, self.columns, false)));
        if !cell.is_keyed && all.len() <= self.most_lines {
            return Face { symbol: terrain.filter(|_| all.len() <= 2), lines: all, is_whole: true };
        }
        let (symbol, mut lines) = match cell.place() {
            Some(place) if is_in_grid => (Some(PLACE), self.name_lines(place)),
            place => (terrain, wrap(place.unwrap_or(&cell.label), self.columns, true)),
        };
        // The mark takes the first line of a graph's box.
        if lines.len() > if is_in_grid { 4 } else { 2 } {
            lines.clear();
        }
        let room = if symbol == Some(PLACE) { 3 } else { 2 };
        let symbol = if lines.is_empty() { symbol.or(Some(PLACE)) } else { symbol };
        Face { symbol: symbol.filter(|_| lines.len() <= room), lines, is_whole: false }
    }
}

impl Face {
    /// The symbol stands above the lines, and the two are centred together.
    fn write(&self, (x, y): Point, svg: &mut String) -> std::fmt::Result {
        let (symbol_height, paint) = match self.symbol {
            None => (0.0, ""),
            Some(PLACE) => (16.0, "fill=\"#2f2a24\""),
            Some(_) => (30.0, "fill=\"none\" stroke-opacity=\".6\" stroke-linejoin=\"round\""),
        };
        let top = y - (symbol_height + self.lines.len() as f64 * LINE_HEIGHT) / 2.0;
        if let Some(symbol) = self.symbol {
            let place = format!("transform=\"translate({x} {})\"", top + symbol_height / 2.0);
            write!(svg, "<path d=\"{symbol}\" {place} stroke=\"{INK}\" stroke-width=\"1.5\" {paint}/>")?;
        }
        for (index, (line, is_bold)) in self.lines.iter().enumerate() {
            let baseline = top + symbol_height + index as f64 * LINE_HEIGHT + 11.0;
            let weight = if *is_bold { " font-weight=\"bold\"" } else { "" };
            write!(svg, "<text x=\"{x}\" y=\"{baseline}\" fill=\"{INK}\"{weight}>{}</text>", escape(line))?;
        }
        Ok(())
    }
}
