//! Lays out the rooms and corridors of a `rooms` map.
//!
//! Each room has a square plot to itself, and corridors join neighbouring plots only, turning in the lane between
//! the two. So nothing can overlap or cross, and nothing has to be tried twice.

use std::collections::HashMap;

use crate::diagnostic::Evaluated;
use crate::eval::chance::Chance;
use crate::sorting::SharedSort;

/// The side of a plot, in squares. Its first row and column are the lanes.
pub(super) const PLOT: i64 = 10;
const SMALLEST_SIDE: i64 = 3;
const LARGEST_SIDE: i64 = 7;

/// An `x` and a `y`. Indexing by axis lets one piece of code dig both across and down.
type Point = [i64; 2];
type Pair = [usize; 2];

pub(super) struct Plan {
    pub size: Point,
    /// The nearest to the entrance first.
    pub rooms: Vec<Room>,
    pub corridors: Vec<Corridor>,
    /// The square just south of the first room.
    pub entrance: Point,
}

pub(super) struct Room {
    plot: Point,
    pub corner: Point,
    pub size: Point,
    /// The fewest corridors in plain sight between it and the first room.
    pub depth: i64,
    /// Indices of rooms.
    pub exits: Vec<usize>,
}

pub(super) struct Corridor {
    pub rooms: Pair,
    pub doors: [&'static str; 2],
    pub path: Vec<Point>,
}

struct Plots {
    places: Vec<Point>,
    /// Just enough pairs of neighbours to join them all.
    joined: Vec<Pair>,
    /// The other pairs of neighbours. Each would close a loop.
    spare: Vec<Pair>,
}

impl Plan {
    /// A plan of `count` rooms, which is at least 1, with as many of the `loops` as fit.
    pub fn draw(chance: &mut impl Chance, count: usize, loops: usize) -> Evaluated<Self> {
        let Plots { places, mut joined, mut spare } = Plots::grow(chance, count)?;
        // Only a corridor that closes a loop is hidden, so a party that misses it still reaches every room.
        let mut hidden = Vec::new();
        for _ in 0..loops.min(spare.len()) {
            let pair = take_any(chance, &mut spare)?;
            if chance.below(2)? == 0 { hidden.push(pair) } else { joined.push(pair) }
        }
        let southmost = (0..count).max_by_key(|&index| places[index][1]).unwrap_or(0);
        let origin = [0, 1].map(|axis| places.iter().map(|place| place[axis]).min().unwrap_or(0));
        let (mut rooms, mut room_of_plot) = (Vec::new(), vec![0; count]);
        // Hidden corridors do not count, or the numbers on the players' map would give them away.
        for (index, depth) in by_distance(southmost, count, &joined) {
            room_of_plot[index] = rooms.len();
            let plot = [0, 1].map(|axis| places[index][axis] - origin[axis]);
            rooms.push(Room::draw(chance, plot, depth)?);
        }
        let mut corridors = Vec::new();
        for (index, pair) in joined.iter().chain(&hidden).enumerate() {
            let mut ends = pair.map(|plot| room_of_plot[plot]);
            ends.shared_sort();
            let doors = if index < joined.len() { [door(chance)?, door(chance)?] } else { ["secret"; 2] };
            let path = dig(chance, &rooms[ends[0]], &rooms[ends[1]])?;
            corridors.push(Corridor { rooms: ends, doors, path });
        }
        corridors.shared_sort_by_key(|corridor| corridor.rooms);
        for &Corridor { rooms: [one, other], .. } in &corridors {
            rooms[one].exits.push(other);
            rooms[other].exits.push(one);
        }
        crop(&mut rooms, &mut corridors);
        let size = [0, 1].map(|axis| rooms.iter().map(|room| room.last(axis)).max().unwrap_or(0) + 3);
        let entrance = [rooms[0].corner[0] + rooms[0].size[0] / 2, rooms[0].last(1) + 1];
        Ok(Self { size, rooms, corridors, entrance })
    }
}

impl Plots {
    fn grow(chance: &mut impl Chance, count: usize) -> Evaluated<Self> {
        // Starting from a block of four leaves room for at least one loop.
        const BLOCK: [Point; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];
        let mut plots = Self { places: Vec::new(), joined: Vec::new(), spare: Vec::new() };
        let (mut taken, mut free) = (HashMap::<Point, usize>::new(), Vec::new());
        // A plan that is no wider than it is tall, more or less, fits a page and a phone.
        let reach = count.isqrt() as i64 / 2;
        let columns = -reach..=reach + 1;
        while plots.places.len() < count {
            let index = plots.places.len();
            let place =
                if let Some(&place) = BLOCK.get(index) { place } else { take_any(chance, &mut free)? };
            if taken.contains_key(&place) || !columns.contains(&place[0]) {
                continue;
            }
            let [x, y] = place;
            let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
            let mut pairs: Vec<Pair> =
                around.iter().filter_map(|next| taken.get(next)).map(|&other| [other, index]).collect();
            if !pairs.is_empty() {
                plots.joined.push(take_any(chance, &mut pairs)?);
            }
            plots.spare.extend(pairs);
            plots.places.push(place);
            taken.insert(place, index);
            free.extend(around);
        }
        Ok(plots)
    }
}

impl Room {
    fn draw(chance: &mut impl Chance, plot: Point, depth: i64) -> Evaluated<Self> {
        let mut room = Self { plot, corner: [0; 2], size: [0; 2], depth, exits: Vec::new() };
        for (axis, place) in plot.into_iter().enumerate() {
            room.size[axis] = between(chance, SMALLEST_SIDE, LARGEST_SIDE)?;
            room.corner[axis] = place * PLOT + 2 + between(chance, 0, LARGEST_SIDE - room.size[axis])?;
        }
        Ok(room)
    }

    /// Its last column or row.
    fn last(&self, axis: usize) -> i64 {
        self.corner[axis] + self.size[axis] - 1
    }
}

/// Moves a plan up and to the left, until its margin is two squares.
fn crop(rooms: &mut [Room], corridors: &mut [Corridor]) {
    let spare = [0, 1].map(|axis| rooms.iter().map(|room| room.corner[axis] - 2).min().unwrap_or(0));
    let squares = corridors.iter_mut().flat_map(|corridor| &mut corridor.path);
    for point in rooms.iter_mut().map(|room| &mut room.corner).chain(squares) {
        *point = [point[0] - spare[0], point[1] - spare[1]];
    }
}

/// Every plot with its distance from `start`, the nearest first.
fn by_distance(start: usize, count: usize, pairs: &[Pair]) -> Vec<(usize, i64)> {
    let mut exits = vec![Vec::new(); count];
    for &[one, other] in pairs {
        exits[one].push(other);
        exits[other].push(one);
    }
    let (mut order, mut is_seen) = (vec![(start, 0)], vec![false; count]);
    is_seen[start] = true;
    for visited in 0..count {
        let (plot, depth) = order[visited];
        for &next in &exits[plot] {
            if !std::mem::replace(&mut is_seen[next], true) {
                order.push((next, depth + 1));
            }
        }
    }
    order
}

/// The squares of a corridor between the rooms of two neighbouring plots.
fn dig(chance: &mut impl Chance, from: &Room, to: &Room) -> Evaluated<Vec<Point>> {
    let along = usize::from(from.plot[0] == to.plot[0]);
    if from.plot[along] > to.plot[along] {
        return Ok(dig(chance, to, from)?.into_iter().rev().collect());
    }
    let across = 1 - along;
    let start = between(chance, from.corner[across], from.last(across))?;
    let faces_the_room = (to.corner[across]..=to.last(across)).contains(&start);
    let end = if faces_the_room { start } else { between(chance, to.corner[across], to.last(across))? };
    let lane = to.plot[along] * PLOT;
    let point = |forward, sideways| if along == 0 { [forward, sideways] } else { [sideways, forward] };
    let out = (from.last(along) + 1..lane).map(|forward| point(forward, start));
    let turn = (0..=(end - start).abs()).map(|step| point(lane, start + step * (end - start).signum()));
    let back_in = (lane + 1..to.corner[along]).map(|forward| point(forward, end));
    Ok(out.chain(turn).chain(back_in).collect())
}

fn door(chance: &mut impl Chance) -> Evaluated<&'static str> {
    Ok(if chance.below(3)? == 0 { "open" } else { "door" })
}

fn between(chance: &mut impl Chance, low: i64, high: i64) -> Evaluated<i64> {
    Ok(low + chance.below((high - low + 1) as u64)? as i64)
}

fn take_any<T>(chance: &mut impl Chance, items: &mut Vec<T>) -> Evaluated<T> {
    let index = chance.below(items.len() as u64)?;
    Ok(items.swap_remove(index as usize))
}
