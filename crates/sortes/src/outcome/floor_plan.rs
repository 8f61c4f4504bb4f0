//! A `rooms` map as data. Places are `[x, y]` in squares, from the top left.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rolled::Rolled;

/// The rooms and corridors of a floor plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FloorPlan {
    /// In squares.
    pub width: u16,
    /// In squares.
    pub height: u16,
    /// The square of the way in, just south of room 1.
    pub entrance: [u16; 2],
    /// In the order of their numbers.
    pub rooms: Vec<Room>,
    /// Each joins two rooms.
    pub corridors: Vec<Corridor>,
}

/// A room of a floor plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    /// Its number in the key, from 1.
    pub number: u16,
    /// Its first column, from 0.
    pub x: u16,
    /// Its first row, from 0.
    pub y: u16,
    /// In squares.
    pub width: u16,
    /// In squares.
    pub height: u16,
    /// What is there.
    pub value: Rolled,
}

/// A corridor of a floor plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Corridor {
    /// The numbers of the rooms at its ends.
    pub rooms: [u16; 2],
    /// What closes each end.
    pub doors: [Door; 2],
    /// Its squares, from the first room to the second.
    pub path: Vec<[u16; 2]>,
}

/// What closes the end of a corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Door {
    /// Nothing.
    Open,
    /// A door in plain sight.
    #[serde(rename = "door")]
    Visible,
    /// A secret door.
    Secret,
}

impl FloorPlan {
    /// The numbers of the rooms that a room's corridors lead to.
    pub fn exits(&self, number: u16) -> impl Iterator<Item = u16> {
        self.corridors.iter().filter_map(move |corridor| match corridor.rooms {
            [here, there] | [there, here] if here == number => Some(there),
            _ => None,
        })
    }

    /// Whether drawing it costs no more than its rooms call for. JSON from elsewhere may claim any size.
    pub(super) fn has_likely_sizes(&self) -> bool {
        let area = |width, height| usize::from(width) * usize::from(height);
        self.width.min(self.height) > 0
            && area(self.width, self.height) <= self.rooms.len() * 2000
            && self.rooms.iter().all(|room| room.width.max(room.height) <= 40)
    }
}

impl Corridor {
    /// The door and the square at each end.
    pub(super) fn ends(&self) -> impl Iterator<Item = (Door, [u16; 2])> {
        let squares = self.path.first().into_iter().chain(self.path.last()).copied();
        self.doors.into_iter().zip(squares)
    }
}
