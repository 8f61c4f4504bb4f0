//! Floor plans are sound, cells see their neighbours, and pictures lose no text.

use std::collections::BTreeSet;

use sortes::{Catalog, Door, Draw, Drawn, Error, FloorPlan, Rolled, RolledMap};

fn draw(generator: &str, count: u64) -> Result<Drawn, Error> {
    let catalog = Catalog::builder().text("a.yaml", format!("generator: place\n{generator}")).build()?;
    catalog.draw("place", &Draw::new().seed("7").count(count))
}

fn maps(generator: &str, count: u64) -> Vec<RolledMap> {
    let drawn = draw(generator, count).unwrap();
    drawn.results().iter().map(|result| result.rolled().as_map().unwrap().clone()).collect()
}

fn plans(sizes: &str, count: u64) -> Vec<FloorPlan> {
    let plan = |map| if let RolledMap::Rooms(plan) = map { plan } else { panic!("{map:?}") };
    maps(&format!("map: {{layout: rooms, {sizes}, cell: a}}"), count).into_iter().map(plan).collect()
}

fn texts(generator: &str) -> Vec<String> {
    maps(generator, 1)[0].values().iter().map(|value| value.as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_plan_is_numbered_from_1_has_a_loop_and_is_connected_without_its_secret_doors() {
    for plan in plans("rooms: 1d30+3", 200) {
        assert!((1..).zip(&plan.rooms).all(|(number, room)| room.number == number));
        let pairs: BTreeSet<_> = plan.corridors.iter().map(|corridor| corridor.rooms).collect();
        assert_eq!(pairs.len(), plan.rooms.len(), "one more than a tree has");
        let mut reached = BTreeSet::from([1]);
        for _ in &plan.rooms {
            for corridor in plan.corridors.iter().filter(|corridor| !corridor.doors.contains(&Door::Secret)) {
                if corridor.rooms.iter().any(|room| reached.contains(room)) {
                    reached.extend(corridor.rooms);
                }
            }
        }
        assert_eq!(reached.len(), plan.rooms.len());
    }
}

#[test]
fn nothing_overlaps_and_corridors_run_unbroken_between_their_rooms() {
    let touch = |one: [u16; 2], other: [u16; 2]| one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) == 1;
    for plan in plans("rooms: 1d30, loops: 1d20-1", 200) {
        let floor = |number: u16| {
            let room = &plan.rooms[usize::from(number) - 1];
            (room.x..room.x + room.width)
                .flat_map(move |x| (room.y..room.y + room.height).map(move |y| [x, y]))
        };
        let mut squares: Vec<_> = plan.rooms.iter().flat_map(|room| floor(room.number)).collect();
        assert!(floor(1).any(|square| touch(square, plan.entrance)));
        squares.push(plan.entrance);
        for corridor in &plan.corridors {
            let path = &corridor.path;
            assert!(path.windows(2).all(|step| touch(step[0], step[1])));
            assert!(floor(corridor.rooms[0]).any(|square| touch(square, path[0])));
            assert!(floor(corridor.rooms[1]).any(|square| touch(square, path[path.len() - 1])));
            squares.extend(path);
        }
        assert_eq!(squares.iter().collect::<BTreeSet<_>>().len(), squares.len());
        assert!(squares.iter().all(|&[x, y]| x < plan.width && y < plan.height));
    }
}

#[test]
fn a_plan_is_read_back_from_its_json_unless_its_size_is_absurd() {
    let rolled = Rolled::Map(RolledMap::Rooms(plans("rooms: 9", 1).remove(0)));
    let mut json = rolled.to_json();
    assert_eq!(Rolled::from(json.clone()), rolled);
    json["width"] = 60_000.into();
    assert!(Rolled::from(json).as_map().is_none());
}

#[test]
fn impossible_numbers_of_rooms_are_refused() {
    for (rooms, message) in [("1d1-1", "cannot have 0 rooms"), ("2501", "cells or nodes in a map")] {
        let error = draw(&format!("map: {{layout: rooms, rooms: {rooms}, cell: a}}"), 1).err().unwrap();
        assert!(error.to_string().contains(message), "{error}");
    }
    assert_eq!(plans("rooms: 500, loops: 9999", 1)[0].rooms.len(), 500);
}

#[test]
fn a_cell_sees_the_neighbours_that_are_filled() {
    let grid = |layout: &str, name: &str| {
        let cell = format!("{{{{ {name} }}}}{{% for one in neighbours %}} {{{{ one|first }}}}{{% endfor %}}");
        texts(&format!("map: {{layout: {layout}, width: 2, height: 3, cell: '{cell}'}}"))
    };
    assert_eq!(grid("square", "y * 2 + x"), ["0", "1 0", "2 0", "3 2 1", "4 2", "5 4 3"]);
    assert_eq!(grid("hex", "row * 2 + col"), ["0", "1 0", "2 0 1", "3 2 1", "4 2", "5 4 2 3"]);
}

#[test]
fn a_room_sees_its_exits_its_filled_neighbours_and_its_depth_by_the_doors_in_plain_sight() {
    let rooms =
        "map: {layout: rooms, rooms: 4, cell: '{{ depth }} {{ neighbours|length }} {{ exits|length }}'}";
    let mut depths = BTreeSet::new();
    for map in maps(rooms, 40) {
        let RolledMap::Rooms(plan) = &map else { panic!("{map:?}") };
        let seen: Vec<&str> = map.values().iter().map(|value| value.as_str().unwrap()).collect();
        // Four rooms make a ring, which a secret door opens into a line.
        let expected = match plan.corridors.iter().find(|corridor| corridor.doors.contains(&Door::Secret)) {
            Some(corridor) if corridor.rooms[0] == 1 => ["0 0 2", "1 1 2", "2 1 2", "3 2 2"],
            _ => ["0 0 2", "1 1 2", "1 1 2", "2 2 2"],
        };
        assert_eq!(seen, expected);
        depths.insert(expected[3]);
    }
    assert_eq!(depths.len(), 2);
}

#[test]
fn a_variable_named_neighbours_is_not_hidden() {
    let own = "vars: {neighbours: elves}\nmap: {layout: hex, width: 1, height: 1, cell: '{{ neighbours }}'}";
    assert_eq!(texts(own), ["elves"]);
}

#[test]
fn a_picture_shows_the_end_of_a_long_text() {
    let long = "word ".repeat(40);
    for sizes in
        ["hex, width: 1, height: 1", "square, width: 1, height: 1", "graph, nodes: 1", "rooms, rooms: 1"]
    {
        let svg = maps(&format!("map: {{layout: {sizes}, cell: {long}end}}"), 1)[0].to_svg();
        assert!(svg.contains("end</text>"), "{svg}");
    }
}

#[test]
fn a_hex_has_coordinates_and_the_colour_of_its_terrain() {
    let svg = maps("map: {layout: hex, width: 2, height: 1, cell: Lakes}", 1)[0].to_svg();
    assert!(svg.contains(">0101<") && svg.contains(">0201<") && svg.contains("#a9cde6"), "{svg}");
}

#[test]
fn a_long_name_breaks_at_its_hyphens() {
    let cell = "{value: \"{land: 'fen', place: 'Séglillac-le-Château', map_key: 'A town.'}\"}";
    let svg = maps(&format!("map: {{layout: hex, width: 1, height: 1, cell: {cell}}}"), 1)[0].to_svg();
    assert!(svg.contains(">Séglillac-<") && svg.contains(">le-Château<"), "{svg}");
}
