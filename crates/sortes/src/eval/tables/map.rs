//! Square, hex and graph maps.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::diagnostic::{Code, Diagnostic, Evaluated, limit_errors};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::generator::{Map, Shape};
use crate::value::{SizeAndDepth, Value};

/// What a cell adds to the size of its map, besides its value. Only the values count against the limit on size,
/// which a map of the most cells allowed would pass by its coordinates alone.
const CELL_BYTES: u64 = 48;

impl<'c, C: Chance> Machine<'c, C> {
    #[inline(never)]
    pub(crate) fn map(&mut self, map: &'c Map, base: usize) -> Evaluated<Value<'c>> {
        if map.shape == Shape::Rooms {
            return self.rooms(map, base);
        }
        let (first, second) =
            self.sizes(map).map_err(|problem| problem.at(&map.origin.source, map.origin.text.span))?;
        let count = if map.shape == Shape::Graph { first } else { first * second };
        let (mut cells, mut bytes, mut depth) = (Vec::<Value<'c>>::new(), 0, 0);
        for index in 0..count {
            let coordinates = coordinates(map.shape, index, first);
            for (slot, coordinate) in (base + map.coordinates..).zip(&coordinates) {
                self.stack[slot] = Value::Int(*coordinate);
            }
            // A cell's value is its last member.
            let drawn = earlier_neighbours(map.shape, index, first).filter_map(|at| cells[at].items().last());
            self.show_neighbours(map, base, drawn)?;
            self.spend(4)?;
            let value = self.guarded_value(&map.cell, base)?;
            bytes += value.bytes();
            depth = depth.max(SizeAndDepth::of(std::slice::from_ref(&value), &self.program.limits)?.depth());
            limit_errors::check_bytes(bytes, &self.program.limits)?;
            cells.push(cell(map.shape, &coordinates, value, depth));
        }
        let size = SizeAndDepth::new(bytes + count as u64 * CELL_BYTES, depth + 2);
        self.assemble(map.shape, (first, second), Value::Sequence(size, cells.into()), size)
    }

    /// Fills the variable `neighbours`, if the cell can read it.
    pub(super) fn show_neighbours<'v>(
        &mut self,
        map: &Map,
        base: usize,
        values: impl Iterator<Item = &'v Value<'c>>,
    ) -> Evaluated<()>
    where
        'c: 'v,
    {
        if let Some(slot) = map.neighbours {
            self.stack[base + slot] = Value::sequence(values.cloned().collect(), &self.program.limits)?;
        }
        Ok(())
    }

    fn sizes(&mut self, map: &Map) -> Evaluated<(i64, i64)> {
        let (first, second) = (self.total(&map.sizes[0])?, self.total(&map.sizes[1])?);
        let is_graph = map.shape == Shape::Graph;
        if first < 1 || second < i64::from(!is_graph) {
            let hint = if is_graph {
                "`nodes` is at least 1, and `extra_edges` at least 0"
            } else {
                "`width` and `height` are at least 1"
            };
            return Err(Diagnostic::error(
                Code::BadMap,
                format!("a map cannot have the sizes {first} and {second}"),
            )
            .with_hint(hint));
        }
        let second = if is_graph { second.min((first - 1).saturating_mul(first - 2) / 2) } else { second };
        let count = if is_graph { first.max(second) } else { first.saturating_mul(second) };
        if count as u64 > self.program.limits.map_cells {
            return Err(limit_errors::map_cells(&self.program.limits));
        }
        Ok((first, second))
    }

    fn assemble(
        &mut self,
        shape: Shape,
        (first, second): (i64, i64),
        cells: Value<'c>,
        size: SizeAndDepth,
    ) -> Evaluated<Value<'c>> {
        let grid = |layout| {
            vec![("layout", Value::Str(layout)), ("width", Value::Int(first)), ("height", Value::Int(second))]
        };
        let mut pairs = match shape {
            Shape::Square => grid("square"),
            Shape::Hex => grid("hex"),
            Shape::Graph | Shape::Rooms => vec![("layout", Value::Str("graph"))],
        };
        if shape == Shape::Graph {
            pairs.extend([("nodes", cells), ("edges", self.edges(first as u64, second as u64)?)]);
        } else {
            pairs.push(("cells", cells));
        }
        let bytes = pairs.iter().map(|(_, value)| value.bytes()).sum();
        Ok(Value::Map(SizeAndDepth::new(bytes, size.depth()), flat(pairs)))
    }

    fn edges(&mut self, nodes: u64, extra: u64) -> Evaluated<Value<'c>> {
        let mut edges = BTreeSet::new();
        for node in 1..nodes {
            edges.insert((self.chance.below(node)?, node));
        }
        while (edges.len() as u64) < nodes - 1 + extra {
            self.chance.repeat_until("the extra edges of a map")?;
            self.spend(1)?;
            let (one, other) = (self.chance.below(nodes)?, self.chance.below(nodes - 1)?);
            edges.insert(if other < one { (other, one) } else { (one, other + 1) });
        }
        let edge = |(a, b): (u64, u64)| Value::texts([a, b].map(|node| Value::Int(node as i64)));
        let edges: Rc<[Value<'c>]> = edges.into_iter().map(edge).collect();
        Ok(Value::Sequence(SizeAndDepth::new(edges.len() as u64 * 24, 2), edges))
    }
}

/// The values of `Shape::coordinates`. `first` is the width, or the number of nodes.
pub(crate) fn coordinates(shape: Shape, index: i64, first: i64) -> Vec<i64> {
    let (column, row) = (index % first, index / first);
    match shape {
        Shape::Square => vec![column, row],
        Shape::Hex => vec![column, row, column - row / 2, row],
        Shape::Graph | Shape::Rooms => vec![index, first],
    }
}

/// The indices of the cells that share a side with a cell and are filled before it: to its left, then above.
pub(crate) fn earlier_neighbours(shape: Shape, index: i64, width: i64) -> impl Iterator<Item = usize> {
    let (column, row) = (index % width, index / width);
    let steps: &[(i64, i64)] = match shape {
        Shape::Square => &[(-1, 0), (0, -1)],
        Shape::Hex if row % 2 == 0 => &[(-1, 0), (-1, -1), (0, -1)],
        Shape::Hex => &[(-1, 0), (0, -1), (1, -1)],
        Shape::Graph | Shape::Rooms => &[],
    };
    (steps.iter().map(move |(right, down)| (column + right, row + down)))
        .filter(move |&(x, y)| (0..width).contains(&x) && y >= 0)
        .map(move |(x, y)| (y * width + x) as usize)
}

fn cell<'c>(shape: Shape, coordinates: &[i64], value: Value<'c>, depth: u16) -> Value<'c> {
    let names = if shape == Shape::Graph { &["id"] } else { shape.coordinates() };
    let size = SizeAndDepth::new(CELL_BYTES + value.bytes(), depth);
    Value::Map(
        size,
        flat(
            names.iter().copied().zip(coordinates.iter().map(|&at| Value::Int(at))).chain([("value", value)]),
        ),
    )
}

fn flat<'c>(pairs: impl IntoIterator<Item = (&'static str, Value<'c>)>) -> Rc<[Value<'c>]> {
    pairs.into_iter().flat_map(|(key, value)| [Value::Str(key), value]).collect()
}
