//! A tone keeps out the entries of the others, and plain entries are most of `any`.

use sortes::{Draw, Locale};

use crate::support::{TERRAINS, TONES, catalog, lists, picked, seeded};

const TONED: [&str; 6] = ["encounter", "npc", "hook", "rumour", "tavern", "loot"];

/// The tone of every entry that has one, in some results.
fn tones_drawn(name: &str, draw: Draw) -> Vec<&'static str> {
    let catalog = catalog(Locale::EN);
    let drawn = catalog.draw(format!("table.{name}"), &draw.explain(true)).unwrap();
    let own_lists =
        || lists(catalog).map(|(list, _)| list).filter(|list| list.starts_with(&format!("table.{name}.")));
    let entries = drawn
        .results()
        .iter()
        .flat_map(|one| own_lists().flat_map(|list| picked(catalog, list, one.steps())));
    entries
        .filter_map(|entry| Some(entry.tags.iter().find(|(tag, _)| tag == "tone")?.1[0].as_str()))
        .collect()
}

#[test]
fn a_tone_gives_its_own_entries_and_none_of_another_but_plain() {
    for tone in TONES {
        let others = TONED.map(|name| (name, seeded(200)));
        let encounters = TERRAINS.map(|terrain| ("encounter", seeded(200).state("terrain", terrain)));
        for (name, draw) in others.into_iter().chain(encounters) {
            let tones = tones_drawn(name, draw.state("tone", tone));
            assert!(tones.iter().all(|&one| one == tone || one == "plain"), "{name}, {tone}");
            assert!(tones.iter().filter(|&&one| one == tone).count() * 2 > tones.len(), "{name}, {tone}");
        }
    }
}

#[test]
fn plain_entries_are_most_of_any() {
    for name in TONED {
        let tones = tones_drawn(name, seeded(300));
        let count = |tone| tones.iter().filter(|&&one| one == tone).count();
        assert!(count("plain") * 2 > tones.len() && count("grim") > 0 && count("wry") > 0, "{name}");
    }
}
