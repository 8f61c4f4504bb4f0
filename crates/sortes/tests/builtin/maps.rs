//! The parts of the two maps know each other.

use serde_json::Value;
use sortes::Locale;

use crate::support::{catalog, catalogs, entries, seeded, values};

fn cells(region: &Value) -> &[Value] {
    region["cells"].as_array().unwrap()
}

fn number(cell: &Value, name: &str) -> i64 {
    cell[name].as_i64().unwrap()
}

#[test]
fn a_rumour_names_a_ruin_of_the_map_which_a_faction_holds() {
    for (locale, held) in [(Locale::EN, "held by"), (Locale::FR, "Une faction l'occupe")] {
        for region in values(catalog(locale), "table.region", &seeded(30)) {
            let place = |cell: &Value| {
                let name = cell["value"]["place"].as_str()?;
                let address =
                    format!("{name} ({:02}{:02})", number(cell, "col") + 1, number(cell, "row") + 1);
                Some((address, cell["value"]["map_key"].as_str()?.to_owned()))
            };
            let places: Vec<_> = cells(&region).iter().filter_map(place).collect();
            let rumours: Vec<_> =
                cells(&region).iter().filter_map(|cell| cell["value"]["rumour"].as_str()).collect();
            assert_eq!((places.len(), rumours.len()), (9, 3), "{places:?}");
            for told in rumours {
                let is_its_ruin =
                    |(address, text): &(String, String)| told.contains(address) && text.contains(held);
                assert!(places.iter().any(is_its_ruin), "{told}: {places:?}");
            }
        }
    }
}

#[test]
fn like_terrain_touches_twice_as_often_as_chance() {
    // Pairs of hexes that are alike, and all pairs: first of those that touch, then of any two.
    let (mut touching, mut any) = ((0_u64, 0_u64), (0_u64, 0_u64));
    for region in values(catalog(Locale::EN), "table.region", &seeded(30)) {
        for (index, one) in cells(&region).iter().enumerate() {
            for other in &cells(&region)[..index] {
                let [q, r] = ["q", "r"].map(|axis| number(one, axis) - number(other, axis));
                let is_alike = u64::from(one["value"]["terrain"] == other["value"]["terrain"]);
                any = (any.0 + is_alike, any.1 + 1);
                if q.abs() + r.abs() + (q + r).abs() == 2 {
                    touching = (touching.0 + is_alike, touching.1 + 1);
                }
            }
        }
    }
    assert!(touching.0 * any.1 > 2 * any.0 * touching.1, "{touching:?} against {any:?}");
}

#[test]
fn a_dungeon_has_a_loop_and_its_last_room_holds_what_its_first_speaks_of() {
    for catalog in catalogs() {
        for dungeon in values(catalog, "table.dungeon", &seeded(30)) {
            let rooms = dungeon["rooms"].as_array().unwrap();
            assert!(dungeon["corridors"].as_array().unwrap().len() >= rooms.len());
            let ends =
                [&rooms[0], &rooms[rooms.len() - 1]].map(|room| room["value"]["content"].as_str().unwrap());
            let prizes = entries(catalog, "table.region.prize");
            assert!(
                prizes.iter().any(|prize| ends.iter().all(|text| text.contains(&*prize.text.value))),
                "{ends:?}"
            );
        }
    }
}

#[test]
fn players_get_the_same_maps_without_what_waits_there_or_the_secret_doors() {
    for catalog in catalogs() {
        for (name, places, secret) in
            [("table.region", "cells", "secret"), ("table.dungeon", "rooms", "content")]
        {
            let (mut expected, mut secrets) = (values(catalog, name, &seeded(10)), 0);
            for map in &mut expected {
                for place in map[places].as_array_mut().unwrap() {
                    secrets += place["value"].as_object_mut().unwrap().shift_remove(secret).iter().count();
                }
                if let Some(Value::Array(corridors)) = map.get_mut("corridors") {
                    corridors.retain(|corridor| corridor["doors"][0] != "secret");
                }
            }
            assert!(secrets >= 60, "{name}");
            assert_eq!(values(catalog, name, &seeded(10).players(true)), expected);
        }
    }
}
