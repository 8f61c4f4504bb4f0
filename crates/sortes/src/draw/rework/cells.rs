//! The cells of a generator's map. A new cell is drawn with the map's own variables, and sees the same neighbours.

use super::fields::value_of;
use super::part::{Key, mentions, said};
use super::piece::Piece;
use super::worker::{Wish, Worker, are_written, by_first_step, is_whole};
use crate::diagnostic::Evaluated;
use crate::draw::locks::bench::{Bench, Bindings, Role};
use crate::eval::tables::map::{coordinates, earlier_neighbours};
use crate::outcome::{Fields, FloorPlan, Rolled, RolledMap};
use crate::program::generator::{Map, Shape};
use crate::value::Value;

/// After so many attempts, the map's variables are taken to decide the cell, and it is drawn as on another map.
const ATTEMPTS_ON_THIS_MAP: u32 = 30;
/// The field that gives a cell an entry in the key.
const MAP_KEY: &str = "map_key";

impl Piece {
    /// Puts texts in the cells of a map. On a map with a key, a cell keeps its terrain and the text goes in the key.
    pub(super) fn write_cells(&mut self, wishes: &[Wish<'_>]) {
        let cells = self.whole.rolled.as_map().map(RolledMap::values).unwrap_or_default();
        let has_key = cells.iter().any(|cell| cell.get(MAP_KEY).is_some());
        for (key, wishes) in by_first_step(wishes) {
            let Some(mut cell) = self.part(key) else { continue };
            let old: Vec<Rolled> = cell.forms().map(|form| form.rolled.clone()).collect();
            cell.write(&wishes);
            for (form, old) in
                cell.forms().zip(&old).filter(|(form, _)| has_key && form.rolled.as_str().is_some())
            {
                let terrain =
                    old.as_fields().and_then(|fields| fields.iter().find(|(name, _)| *name != MAP_KEY));
                let fields = terrain.into_iter().chain([(MAP_KEY, &form.rolled)]);
                form.rolled =
                    Rolled::Fields(fields.map(|(name, value)| (name, value.clone())).collect::<Fields>());
            }
            self.put(key, cell);
        }
        self.forms().for_each(|form| form.text = form.rolled.to_string());
    }
}

impl<'c> Worker<'c> {
    pub fn cells(
        &mut self,
        bench: &Bench<'c>,
        map: &'c Map,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        if are_written(wishes) {
            piece.write_cells(wishes);
            return Ok(());
        }
        for (key, wishes) in by_first_step(wishes) {
            let lost = || wishes[0].lost();
            let ([Key::Item(position)], Rolled::Map(drawn)) = (key, &piece.whole.rolled) else {
                return Err(lost());
            };
            let mut bench = bench.clone();
            let (place, neighbours) = surroundings(map.shape, drawn, *position).ok_or_else(lost)?;
            for (slot, value) in (map.coordinates..).zip(place) {
                bench.frame[slot] = value;
            }
            let cells = drawn.values();
            if let Some(slot) = map.neighbours {
                let program = self.scratch.program;
                let (mut values, mut masks) = (Vec::new(), Vec::new());
                for at in neighbours {
                    let neighbour = piece.part(&[Key::Item(at)]).ok_or_else(lost)?;
                    let value = value_of(program, &map.cell, &neighbour.whole.rolled)?;
                    masks.push(neighbour.mask(&value, &program.limits)?.unwrap_or_else(|| value.clone()));
                    values.push(value);
                }
                bench.frame[slot] = Value::sequence(values, &program.limits)?;
                bench.masks[slot] = Some(Value::sequence(masks, &program.limits)?);
            }
            let mut cell = piece.part(key).ok_or_else(lost)?;
            match self.callee(&map.cell.code).filter(|_| !is_whole(&wishes)) {
                Some(generator) => {
                    let inner = self.some_bench(generator, &[], |name| offered(&bench, map, name))?;
                    self.inside_generator(inner, &mut cell, &wishes)?;
                }
                None => {
                    let own = own_variables(&bench, &cells, *position);
                    self.reroll_cell(&bench, map, &own, &mut cell, &wishes)?;
                }
            }
            piece.put(key, cell);
        }
        piece.forms().for_each(|form| form.text = form.rolled.to_string());
        Ok(())
    }

    fn reroll_cell(
        &mut self,
        bench: &Bench<'c>,
        map: &'c Map,
        own_variables: &Bindings,
        cell: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        let old = cell.clone();
        let names =
            |value: &Rolled| value.as_fields().map(|fields| fields.names().collect::<Vec<_>>().join("\n"));
        let drawn = self.redraw(cell, wishes, &[], |worker, attempt| {
            let machine = &mut worker.batch.machine;
            let is_on_this_map = attempt < ATTEMPTS_ON_THIS_MAP;
            let mut bench = bench.clone();
            let mut changed = Bindings::new();
            for index in 0..bench.bindings.len() {
                let has_changed = match bench.roles[index] {
                    Role::Free if !is_on_this_map || own_variables.contains(&index) => {
                        bench.draw(machine, index)?
                    }
                    Role::Free if bench.reads_any(index, &changed) => {
                        bench.draw_with_same_dice(machine, index)?
                    }
                    _ => false,
                };
                changed.extend(has_changed.then_some(index));
            }
            let value = bench.in_frame(machine, |machine, base| machine.guarded_value(&map.cell, base))?;
            let new = Piece::of(machine, &value)?;
            // A place from another map would speak of places that this one lacks, so none is added or removed.
            if !is_on_this_map
                && names(&old.whole.rolled).is_some_and(|old| Some(old) != names(&new.whole.rolled))
            {
                return Ok((old.clone(), ()));
            }
            Ok((new, ()))
        })?;
        if drawn.is_none() {
            self.warnings.extend(wishes.iter().map(Wish::stuck));
        }
        Ok(())
    }
}

/// The variables that have a text in this cell, and none that another cell has too. They may be drawn again, while
/// a name or a fact that cells share has to stay.
fn own_variables(bench: &Bench<'_>, cells: &[&Rolled], position: usize) -> Bindings {
    let here = said(cells[position]);
    let others = cells.iter().enumerate().filter(|&(at, _)| at != position);
    let elsewhere: Vec<String> = others.flat_map(|(_, cell)| said(cell)).collect();
    let is_own = |&index: &usize| {
        let mut texts = said(&Rolled::of(&bench.drawn[index]));
        texts.retain(|text| mentions(&here, text));
        !texts.is_empty() && !texts.iter().any(|text| mentions(&elsewhere, text))
    };
    (0..bench.bindings.len()).filter(is_own).collect()
}

/// What a cell that calls a generator offers to its parameter of this name, with its mask.
fn offered<'c>(bench: &Bench<'c>, map: &Map, name: &str) -> Option<(Value<'c>, Option<Value<'c>>)> {
    let coordinate = map.shape.coordinates().iter().position(|known| *known == name);
    let input = bench.generator.frame.inputs.get(name);
    let own =
        input.and_then(|input| input.variable.or(input.parameter.as_ref().map(|parameter| parameter.slot)));
    let slot = coordinate
        .map(|at| map.coordinates + at)
        .or(map.neighbours.filter(|_| name == "neighbours"))
        .or(own)?;
    Some((bench.frame[slot].clone(), bench.masks[slot].clone()))
}

/// The values of `Shape::coordinates` for a cell, and the positions of the neighbours that it sees.
fn surroundings<'c>(shape: Shape, map: &RolledMap, position: usize) -> Option<(Vec<Value<'c>>, Vec<usize>)> {
    let width = match (shape, map) {
        (Shape::Square, RolledMap::Square(grid)) => grid.width,
        (Shape::Hex, RolledMap::Hex(grid)) => grid.width,
        (Shape::Graph, RolledMap::Graph(graph)) => graph.nodes.len(),
        (Shape::Rooms, RolledMap::Rooms(plan)) => return Some(room_surroundings(plan, position)),
        _ => return None,
    };
    let (index, width) = (position as i64, width as i64);
    let place = coordinates(shape, index, width).into_iter().map(Value::Int).collect();
    Some((place, earlier_neighbours(shape, index, width).collect()))
}

fn room_surroundings<'c>(plan: &FloorPlan, position: usize) -> (Vec<Value<'c>>, Vec<usize>) {
    let room = &plan.rooms[position];
    let number = |number: u16| Value::Int(number.into());
    // Rooms are numbered by their distance from the way in, so the lowest exit leads back there.
    let back = |&here: &u16| plan.exits(here).min().filter(|&exit| exit < here);
    let depth = std::iter::successors(Some(room.number), back).count() - 1;
    let place = vec![
        number(room.number),
        Value::Int(plan.rooms.len() as i64),
        Value::Int(depth as i64),
        number(room.width),
        number(room.height),
        Value::texts(plan.exits(room.number).map(number)),
    ];
    let earlier = plan.exits(room.number).filter_map(|exit| usize::from(exit).checked_sub(1));
    (place, earlier.filter(|&at| at < position).collect())
}
