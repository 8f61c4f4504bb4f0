//! What a map's cell says, in text and in a picture alike.

use crate::outcome::rolled::{Rolled, RolledMap};

pub(super) struct Cell {
    /// Its text, or the first field of a structured cell.
    pub label: String,
    /// The other fields.
    pub details: Vec<String>,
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
        Self { label, details: parts }
    }

    pub fn whole(&self) -> String {
        if self.details.is_empty() {
            self.label.clone()
        } else {
            format!("{}: {}", self.label, self.details.join(", "))
        }
    }
}
