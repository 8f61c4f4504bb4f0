//! Fills the rooms of a floor plan.

use super::floor_plan::{Corridor, PLOT, Plan};
use crate::diagnostic::{Code, Diagnostic, Evaluated, limit_errors};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::program::generator::Map;
use crate::value::Value;

const CELLS_OF_A_ROOM: u64 = (PLOT * PLOT) as u64;

impl<'c, C: Chance> Machine<'c, C> {
    pub(super) fn rooms(&mut self, map: &'c Map, base: usize) -> Evaluated<Value<'c>> {
        let (count, loops) =
            self.room_counts(map).map_err(|problem| problem.at(&map.origin.source, map.origin.text.span))?;
        let plan = Plan::draw(&mut self.chance, count, loops)?;
        let (mut values, mut rooms, mut bytes) = (Vec::<Value<'c>>::new(), Vec::new(), 0);
        for (index, room) in plan.rooms.iter().enumerate() {
            let ([x, y], [width, height]) = (room.corner.map(Value::Int), room.size.map(Value::Int));
            let exits = Value::texts(room.exits.iter().copied().map(number));
            let total = Value::Int(count as i64);
            let seen = [number(index), total, Value::Int(room.depth), width.clone(), height.clone(), exits];
            for (slot, value) in (base + map.coordinates..).zip(seen) {
                self.stack[slot] = value;
            }
            self.show_neighbours(map, base, room.exits.iter().filter_map(|&exit| values.get(exit)))?;
            self.spend(16)?;
            let value = self.guarded_value(&map.cell, base)?;
            bytes += value.bytes();
            limit_errors::check_bytes(bytes, &self.program.limits)?;
            values.push(value.clone());
            rooms.push(self.plan_part([
                ("number", number(index)),
                ("x", x),
                ("y", y),
                ("width", width),
                ("height", height),
                ("value", value),
            ])?);
        }
        let corridors = plan.corridors.iter().map(|one| self.corridor(one)).collect::<Evaluated<_>>()?;
        self.plan_part([
            ("layout", Value::Str("rooms")),
            ("width", Value::Int(plan.size[0])),
            ("height", Value::Int(plan.size[1])),
            ("entrance", Value::texts(plan.entrance.map(Value::Int))),
            ("rooms", Value::sequence(rooms, &self.program.limits)?),
            ("corridors", Value::sequence(corridors, &self.program.limits)?),
        ])
    }

    fn room_counts(&mut self, map: &Map) -> Evaluated<(usize, usize)> {
        let (rooms, loops) = (self.total(&map.sizes[0])?, self.total(&map.sizes[1])?);
        if rooms < 1 || loops < 0 {
            let message = format!("a map cannot have {rooms} rooms and {loops} loops");
            return Err(Diagnostic::error(Code::BadMap, message)
                .with_hint("`rooms` is at least 1, and `loops` at least 0"));
        }
        if rooms as u64 > self.program.limits.map_cells / CELLS_OF_A_ROOM {
            let hint = format!("a room counts as {CELLS_OF_A_ROOM} cells: ask for fewer rooms");
            return Err(limit_errors::map_cells(&self.program.limits).with_hint(hint));
        }
        Ok((rooms as usize, loops.min(rooms) as usize))
    }

    fn corridor(&mut self, corridor: &Corridor) -> Evaluated<Value<'c>> {
        let path = corridor.path.iter().map(|square| Value::texts(square.map(Value::Int))).collect();
        let value = self.plan_part([
            ("rooms", Value::texts(corridor.rooms.map(number))),
            ("doors", Value::texts(corridor.doors.map(Value::Str))),
            ("path", Value::sequence(path, &self.program.limits)?),
        ])?;
        if corridor.doors.contains(&"secret") { self.concealed(&value) } else { Ok(value) }
    }

    fn plan_part(&self, pairs: impl IntoIterator<Item = (&'static str, Value<'c>)>) -> Evaluated<Value<'c>> {
        Value::map(pairs.into_iter().map(|(key, value)| (Value::Str(key), value)), &self.program.limits)
    }
}

/// A room's number in the key.
fn number<'c>(index: usize) -> Value<'c> {
    Value::Int(index as i64 + 1)
}
