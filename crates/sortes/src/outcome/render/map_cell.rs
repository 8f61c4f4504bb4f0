//! What a map's cell says, in text and in a picture alike.

use crate::outcome::floor_plan::{FloorPlan, Room};
use crate::outcome::rolled::{Rolled, RolledMap};

pub(super) struct Cell {
    /// Its text, or the first field of a structured cell.
    pub label: String,
    /// The other fields.
    pub details: Vec<String>,
    /// Whether its field `map_key` asks for an entry in the key.
    pub is_keyed: bool,
}

/// What the key of a map says of one place.
pub(super) struct KeyEntry {
    pub heading: String,
    pub details: Vec<String>,
}

impl KeyEntry {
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

impl Cell {
    pub fn all_of(map: &RolledMap) -> Vec<Self> {
        map.values().into_iter().map(Self::of).collect()
    }

    fn of(value: &Rolled) -> Self {
        let mut parts: Vec<String> = match value.members() {
            Some(fields) => fields.values().map(Rolled::inline).collect(),
            None => vec![value.inline()],
        };
        parts.retain(|part| !part.is_empty());
        let label = if parts.is_empty() { String::new() } else { parts.remove(0) };
        let is_keyed = value.get("map_key").is_some_and(|text| !text.inline().is_empty());
        Self { label, details: parts, is_keyed }
    }

    /// The name of a keyed place: the field between its terrain and its text.
    pub fn place(&self) -> Option<&str> {
        (self.is_keyed && self.details.len() > 1).then(|| self.details[0].as_str())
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
