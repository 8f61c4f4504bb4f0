//! What a map's cell says, in text and in a picture alike.

use crate::outcome::floor_plan::{FloorPlan, Room};
use crate::outcome::rolled::{Rolled, RolledMap};
use crate::sorting::SharedSort;

/// The field that gives a grid's cell an entry in the key.
pub(super) const KEY_FIELD: &str = "map_key";

pub(super) struct Cell {
    /// Its text, or the first field of a structured cell.
    pub label: String,
    /// The other fields.
    pub details: Vec<String>,
    /// Whether its field `map_key` asks for an entry in the key.
    pub is_keyed: bool,
    /// Whether a field stands between its label and its `map_key`.
    is_named: bool,
}

/// What the key of a map says of one place.
pub(super) struct KeyEntry {
    pub heading: String,
    pub details: Vec<String>,
}

impl KeyEntry {
    /// A grid's key is looked up by coordinates, which start each heading and are all of one length.
    pub fn sort_by_coordinates(entries: &mut [Self]) {
        entries.shared_sort_by(|one, other| one.heading.cmp(&other.heading));
    }

    pub fn of_rooms(plan: &FloorPlan) -> Vec<Self> {
        let entry = |room: &Room| {
            let Cell { label, details, .. } = Cell::of(&room.value);
            let exits: Vec<String> = plan.exits(room.number).map(|exit| exit.to_string()).collect();
            let arrow = if exits.is_empty() { "" } else { " → " };
            Self { heading: format!("{}. {label}{arrow}{}", room.number, exits.join(", ")), details }
        };
        plan.rooms.iter().map(entry).collect()
    }
}

/// The column and the row of a grid's cell, from 1, as hex maps print them: `0101`.
pub(super) fn coordinates(index: usize, columns: usize, cells: usize) -> String {
    let columns = columns.max(1);
    let digits = columns.max(cells.div_ceil(columns)).to_string().len().max(2);
    format!("{:0digits$}{:0digits$}", index % columns + 1, index / columns + 1)
}

/// What a map calls each of its cells: its coordinates, its id or its number.
pub(super) fn marks(map: &RolledMap) -> Vec<String> {
    let of_grid = |columns, cells| (0..cells).map(|index| coordinates(index, columns, cells)).collect();
    match map {
        RolledMap::Square(grid) => of_grid(grid.width, grid.cells.len()),
        RolledMap::Hex(grid) => of_grid(grid.width, grid.cells.len()),
        RolledMap::Graph(graph) => (0..graph.nodes.len()).map(|id| id.to_string()).collect(),
        RolledMap::Rooms(plan) => plan.rooms.iter().map(|room| room.number.to_string()).collect(),
    }
}

impl Cell {
    pub fn all_of(map: &RolledMap) -> Vec<Self> {
        map.values().into_iter().map(Self::of).collect()
    }

    fn of(value: &Rolled) -> Self {
        let mut parts: Vec<(&str, String)> = match value.as_fields() {
            Some(fields) => fields.iter().map(|(name, part)| (name, part.inline())).collect(),
            None => vec![("", value.inline())],
        };
        parts.retain(|(_, text)| !text.is_empty());
        let key = parts.iter().position(|(name, _)| *name == KEY_FIELD);
        let mut texts = parts.into_iter().map(|(_, text)| text);
        let label = texts.next().unwrap_or_default();
        Self { label, details: texts.collect(), is_keyed: key.is_some(), is_named: key > Some(1) }
    }

    /// The name of a keyed place: the field after its terrain.
    pub fn place(&self) -> Option<&str> {
        self.is_named.then(|| self.details[0].as_str())
    }

    pub fn key_entry(&self, mark: &str) -> KeyEntry {
        let (heading, details) = match self.place() {
            Some(place) => (format!("{mark}. {place} ({})", self.label), &self.details[1..]),
            None => (format!("{mark}. {}", self.label), &self.details[..]),
        };
        KeyEntry { heading, details: details.to_vec() }
    }

    pub fn whole(&self) -> String {
        if self.details.is_empty() {
            self.label.clone()
        } else {
            format!("{}: {}", self.label, self.details.join(", "))
        }
    }
}
