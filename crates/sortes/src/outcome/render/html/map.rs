//! A map in a booklet: its drawing, a legend of its plain cells, and a key with an entry for each of the others.

use indexmap::IndexMap;

use super::Booklet;
use super::passage::{list_of_rows, passage, row};
use crate::outcome::floor_plan::{Door, FloorPlan};
use crate::outcome::render::map_cell::{Cell, KEY_FIELD, marks};
use crate::outcome::render::svg::map::drawing;
use crate::outcome::render::svg::{MAP_FONT, escape, opening};
use crate::outcome::render::terrain::{Terrain, fills};
use crate::outcome::rolled::{Rolled, RolledMap};
use crate::text::width;

/// A longer label is no heading, and no line of a legend.
const WIDEST_LABEL: usize = 40;

/// The cells of a map, with what a reader finds them by.
struct Index {
    cells: Vec<Cell>,
    marks: Vec<String>,
    /// The id of each cell's entry, or of its line in the legend.
    anchors: Vec<String>,
    /// The cells that have an entry, by mark, in the order of the key.
    entries: IndexMap<String, usize>,
    /// For each label of the other cells, the first cell that has it.
    legend: IndexMap<String, usize>,
}

impl Index {
    fn of(map: &RolledMap, prefix: &str) -> Self {
        let (cells, marks) = (Cell::all_of(map), marks(map));
        let is_grid = matches!(map, RolledMap::Hex(_) | RolledMap::Square(_));
        let (mut anchors, mut entries, mut legend) = (Vec::new(), IndexMap::new(), IndexMap::new());
        for (index, (cell, mark)) in cells.iter().zip(&marks).enumerate() {
            if is_grid && !cell.is_keyed && cell.details.is_empty() && is_heading(&cell.label) {
                let line = legend.entry(cell.label.clone());
                anchors.push(format!("{prefix}-legend-{}", line.index() + 1));
                line.or_insert(index);
            } else {
                anchors.push(format!("{prefix}-{mark}"));
                entries.insert(mark.clone(), index);
            }
        }
        if is_grid {
            entries.sort_keys();
        }
        Self { cells, marks, anchors, entries, legend }
    }

    fn link(&self, cell: usize) -> String {
        format!("<a href=\"#{}\">{}</a>", self.anchors[cell], self.marks[cell])
    }

    /// Makes a link of each `(0304)` that names an entry.
    fn with_references(&self, html: &str) -> String {
        let reference = |piece: &str| {
            let (mark, rest) = piece.split_once(')').filter(|(mark, _)| mark.len() >= 4)?;
            Some(format!("{}){rest}", self.link(*self.entries.get(mark)?)))
        };
        let pieces: Vec<String> =
            html.split('(').map(|piece| reference(piece).unwrap_or_else(|| piece.to_owned())).collect();
        pieces.join("(")
    }
}

fn is_heading(label: &str) -> bool {
    width(label) <= WIDEST_LABEL && !label.contains('\n')
}

impl Booklet {
    pub(super) fn map(&mut self, map: &RolledMap) -> String {
        self.maps += 1;
        let index = Index::of(map, &format!("map{}", self.maps));
        let links: Vec<String> = index.anchors.iter().map(|anchor| format!("#{anchor}")).collect();
        let drawing = drawing(map, &links);
        let start = opening(drawing.width, drawing.height, MAP_FONT);
        let caption = match map {
            RolledMap::Rooms(plan) => self.plan_legend(plan),
            _ => legend(&index),
        };
        let (values, exits) = (map.values(), exits(map));
        let mut entries = String::new();
        for &cell in index.entries.values() {
            entries.push_str(&self.entry(
                &index,
                cell,
                values[cell],
                exits.get(cell).map_or(&[], Vec::as_slice),
            ));
        }
        let key =
            if entries.is_empty() { entries } else { format!("<div class=\"key\">\n{entries}</div>\n") };
        format!("<figure>\n{start}{}</svg>\n{caption}</figure>\n{key}", drawing.shapes)
    }

    /// It names only what the plan has, so that the players' does not hint at secret doors.
    fn plan_legend(&self, plan: &FloorPlan) -> String {
        let mut lines = format!("<li>▲ {}</li>", self.words.entrance);
        for (door, sign, name) in
            [(Door::Visible, "▯", self.words.door), (Door::Secret, "S", self.words.secret_door)]
        {
            if plan.corridors.iter().any(|corridor| corridor.doors.contains(&door)) {
                lines.push_str(&format!("<li><b>{sign}</b> {name}</li>"));
            }
        }
        format!("<ul class=\"legend\">{lines}</ul>\n")
    }

    /// The heading has the cell's mark and its label, or the name of its place. Its other fields follow by name.
    fn entry(&mut self, index: &Index, at: usize, value: &Rolled, exits: &[usize]) -> String {
        let cell = &index.cells[at];
        let (heading, in_heading) = match cell.place() {
            _ if !is_heading(&cell.label) => (String::new(), 0),
            Some(place) => (format!("{} <i>{}</i>", escape(place), escape(&cell.label)), 2),
            None => (escape(&cell.label), 1),
        };
        let (mut lead, mut rows) = (String::new(), String::new());
        if value.as_fields().is_none() && in_heading == 0 {
            lead = passage(&cell.label);
        }
        let fields = value.as_fields().into_iter().flat_map(|fields| fields.iter());
        for (name, part) in fields.filter(|(_, part)| !part.inline().is_empty()).skip(in_heading) {
            let content = self.part(part);
            if name == KEY_FIELD {
                lead = content;
            } else {
                rows.push_str(&self.row(name, part, &content));
            }
        }
        if !exits.is_empty() {
            let links: Vec<String> = exits.iter().map(|&exit| index.link(exit)).collect();
            rows.push_str(&row(self.words.exits, &format!("<p>{}</p>", links.join(", "))));
        }
        let content = index.with_references(&(lead + &list_of_rows(&rows)));
        format!(
            "<section id=\"{}\"><h3><b>{}</b> {heading}</h3>{content}</section>\n",
            index.anchors[at], index.marks[at],
        )
    }
}

/// For each cell, those that it leads to. A grid has none.
fn exits(map: &RolledMap) -> Vec<Vec<usize>> {
    match map {
        RolledMap::Graph(graph) => graph.neighbours(),
        RolledMap::Rooms(plan) => {
            let index_of = |number| plan.rooms.iter().position(|room| room.number == number);
            plan.rooms.iter().map(|room| plan.exits(room.number).filter_map(index_of).collect()).collect()
        }
        RolledMap::Hex(_) | RolledMap::Square(_) => Vec::new(),
    }
}

fn legend(index: &Index) -> String {
    let fills = fills(index.cells.iter().map(|cell| cell.label.as_str()));
    let line = |(label, &cell): (&String, &usize)| {
        let symbol = Terrain::of(label).map_or("", |terrain| terrain.symbol);
        let swatch = format!(
            "<svg viewBox=\"-32 -20 64 40\" aria-hidden=\"true\"><path d=\"M-32-20h64v40h-64z\" fill=\"{}\"/>\
             <path d=\"{symbol}\" fill=\"none\"/></svg>",
            fills[cell]
        );
        format!("<li id=\"{}\">{swatch} {}</li>\n", index.anchors[cell], escape(label))
    };
    let lines: String = index.legend.iter().map(line).collect();
    if lines.is_empty() { lines } else { format!("<ul class=\"legend\">\n{lines}</ul>\n") }
}
