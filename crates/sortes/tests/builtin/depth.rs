//! The tables are deep enough to last a campaign.

use std::collections::BTreeSet;

use sortes::Locale;

use crate::support::{TERRAINS, catalog, catalogs, entries, is_on, lists, seeded, tag, texts};

/// The lists that carry the main idea of a result.
const MAIN_LISTS: [(&str, &[&str]); 20] = [
    ("character", &["nickname", "keepsake"]),
    ("complication", &["cost", "move"]),
    ("dungeon", &["room", "feature"]),
    ("encounter", &["creature", "doing", "reaction"]),
    ("event", &["action", "subject"]),
    ("faction", &["want", "means", "weakness"]),
    ("fortune", &["sign", "advice", "time", "figure", "fate"]),
    ("hook", &["patron", "task", "place", "reason", "twist"]),
    ("loot", &["cache", "thing", "scene", "truth"]),
    ("magic-item", &["power", "quirk"]),
    ("monster", &["form", "want", "means", "weakness"]),
    ("name", &["lowland.female", "lowland.male", "lowland.family"]),
    ("npc", &["trade", "look", "manner", "want", "secret"]),
    ("oracle", &["action", "theme", "look", "mood"]),
    ("region", &["ruin", "prize"]),
    ("rumour", &["subject", "deed", "teller", "truth"]),
    ("settlement", &["trade", "ruler", "trouble", "place"]),
    ("shop", &["look", "trait", "mood", "item"]),
    ("tavern", &["name", "habit", "patron", "tonight"]),
    ("trap", &["effect"]),
];

/// The lists that add a detail to that idea.
const DETAIL_LISTS: [(&str, &[&str]); 4] = [
    ("loot", &["gem", "art", "look", "clue"]),
    ("magic-item", &["object", "detail"]),
    ("shop", &["emblem"]),
    ("trap", &["trigger"]),
];

#[test]
fn each_language_has_7000_entries() {
    for catalog in catalogs() {
        assert!(lists(catalog).map(|(_, entries)| entries.len()).sum::<usize>() >= 7000);
    }
}

#[test]
fn a_list_of_main_ideas_has_100_entries_and_one_of_details_40() {
    for catalog in catalogs() {
        for (files, least) in [(&MAIN_LISTS[..], 100), (&DETAIL_LISTS[..], 40)] {
            for (file, names) in files {
                for name in names.iter().map(|name| format!("table.{file}.{name}")) {
                    assert!(entries(catalog, &name).len() >= least, "{name}");
                }
            }
        }
    }
}

#[test]
fn each_terrain_and_kind_of_shop_has_20_entries() {
    for catalog in catalogs() {
        let assert_deep = |list: &str, name: &str, value: &str| {
            let has_value = |values: &[String]| values.iter().any(|one| one == value);
            let count = entries(catalog, list).iter().filter(|entry| has_value(tag(entry, name))).count();
            assert!(count >= 20, "{list} has {count} entries for {value}");
        };
        for terrain in TERRAINS {
            assert_deep("table.encounter.creature", "terrain", terrain);
            let doings =
                entries(catalog, "table.encounter.doing").iter().filter(|entry| is_on(entry, terrain));
            assert!(doings.count() >= if terrain == "road" { 100 } else { 20 }, "{terrain}");
        }
        for kind in entries(catalog, "table.shop.kind") {
            assert_deep("table.shop.item", "shop", &tag(kind, "shop")[0]);
        }
    }
}

#[test]
fn of_1000_results_990_differ() {
    let tops = [
        "character",
        "event",
        "fortune",
        "hook",
        "loot",
        "magic-item",
        "npc",
        "rumour",
        "shop",
        "tavern",
        "settlement",
        "faction",
        "monster",
    ];
    let plain = tops.map(|name| (name, seeded(1000)));
    let encounters = TERRAINS.map(|terrain| ("encounter", seeded(1000).state("terrain", terrain)));
    for (name, draw) in plain.into_iter().chain(encounters) {
        for &locale in Locale::ALL {
            let results = texts(catalog(locale), &format!("table.{name}"), &draw);
            let different = results.iter().collect::<BTreeSet<_>>().len();
            assert!(different >= 990, "{name} in {locale}: {different}");
        }
    }
}
