//! A map's result, read back from its JSON so that a logged map can be drawn too.

use serde_json::Value as Json;

use super::fields::inline;
use crate::program::generator::Shape;

pub(crate) struct Map {
    pub shape: Shape,
    /// Cells in a row.
    pub width: usize,
    /// Row by row, or by id.
    pub cells: Vec<Cell>,
    pub edges: Vec<(usize, usize)>,
}

pub(crate) struct Cell {
    /// Its text, or the first field of a structured cell.
    pub label: String,
    /// The other fields.
    pub details: Vec<String>,
}

impl Map {
    pub fn read(json: &Json) -> Option<Self> {
        let (shape, key) = match json.get("layout")?.as_str()? {
            "square" => (Shape::Square, "cells"),
            "hex" => (Shape::Hex, "cells"),
            "graph" => (Shape::Graph, "nodes"),
            _ => return None,
        };
        let cells: Vec<Cell> = json
            .get(key)?
            .as_array()?
            .iter()
            .map(|cell| cell.get("value").map(Cell::read))
            .collect::<Option<_>>()?;
        let below = |number: &Json, bound: usize| {
            usize::try_from(number.as_u64()?).ok().filter(|&number| number < bound)
        };
        if shape != Shape::Graph {
            let width = below(json.get("width")?, cells.len() + 1).filter(|&width| width > 0)?;
            return Some(Self { shape, width, cells, edges: Vec::new() });
        }
        let edge = |edge: &Json| Some((below(edge.get(0)?, cells.len())?, below(edge.get(1)?, cells.len())?));
        let edges = json.get("edges")?.as_array()?.iter().map(edge).collect::<Option<_>>()?;
        Some(Self { shape, width: 1, cells, edges })
    }

    /// For each node, the nodes that it is joined to.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.cells.len()];
        for &(one, other) in &self.edges {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        neighbours
    }
}

impl Cell {
    fn read(value: &Json) -> Self {
        let mut parts: Vec<String> = value
            .as_object()
            .map_or_else(|| vec![inline(value)], |fields| fields.values().map(inline).collect());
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
