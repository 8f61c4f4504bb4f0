//! The parts of a result go together.

use std::collections::BTreeSet;

use serde_json::Value;
use sortes::definition::{Entry, Field};
use sortes::{Catalog, Locale};

use crate::support::{
    TERRAINS, catalog, catalogs, entries, entry, field, is_on, picked, requests, seeded, tag, texts, values,
};

/// Asserts that the parts of a generator's result fit each other. Some generators have nothing to fit.
pub fn assert_coherent(catalog: &Catalog, generator: &str, result: &Value) {
    match generator {
        "table.shop" => assert_shop(catalog, result),
        "table.fortune" => assert_spread(catalog, result),
        "table.loot.unidentified" => assert_unidentified(catalog, result),
        "table.character" => assert_character(catalog, result),
        "table.magic-item" => assert_magic_item(catalog, result),
        _ => {}
    }
}

/// The entry that a field starts with, before a separator.
fn leading<'c>(catalog: &'c Catalog, list: &str, text: &Value, separator: char) -> &'c Entry {
    let starts = |entry: &&Entry| text.as_str().unwrap().starts_with(&format!("{}{separator}", entry.text));
    entries(catalog, list).iter().find(starts).unwrap_or_else(|| panic!("{text} is not from {list}"))
}

fn assert_shop(catalog: &Catalog, shop: &Value) {
    let kind = entry(catalog, "table.shop.kind", &shop["kind"]);
    let items = shop["items"].as_array().unwrap();
    let names: BTreeSet<_> = items.iter().map(|item| item["name"].as_str()).collect();
    assert_eq!((items.len(), names.len()), (5, 5), "{shop}");
    for item in items {
        let listed = entry(catalog, "table.shop.item", &item["name"]);
        assert_eq!(tag(listed, "shop"), tag(kind, "shop"), "{shop}");
        let usual: f64 = field(listed, "price").parse().unwrap();
        let price = item["price"].as_u64().unwrap() as f64;
        assert!(price >= 1.0 && (usual * 0.8 - 0.6..usual * 1.3 + 0.6).contains(&price), "{item}");
    }
}

fn assert_spread(catalog: &Catalog, spread: &Value) {
    let cards = ["past", "present", "future"].map(|time| {
        let (card, text) = (leading(catalog, "table.fortune.card", &spread[time], ','), &spread[time]);
        let is_reversed = ["reversed:", "envers\u{a0}:"].iter().any(|word| text.to_string().contains(word));
        let meaning = field(card, if is_reversed { "reversed" } else { "upright" });
        assert!(text.as_str().unwrap().ends_with(meaning), "{text}");
        &card.text.value
    });
    assert_eq!(BTreeSet::from(cards).len(), 3, "{spread}");
}

fn assert_unidentified(catalog: &Catalog, item: &Value) {
    let [look, truth, clue] =
        ["look", "truth", "clue"].map(|part| entry(catalog, &format!("table.loot.{part}"), &item[part]));
    assert_eq!(tag(look, "form"), tag(truth, "form"), "{item}");
    assert_eq!(tag(clue, "nature"), tag(truth, "nature"), "{item}");
}

fn assert_magic_item(catalog: &Catalog, item: &Value) {
    let object = leading(catalog, "table.magic-item.object", &item["name"], ' ');
    let material = leading(catalog, "table.magic-item.material", &item["appearance"], ',');
    let power = entry(catalog, "table.magic-item.power", &item["power"]);
    assert_eq!(item["name"], format!("{} {}", object.text, field(power, "epithet")));
    assert_eq!(tag(power, "use"), tag(object, "use"), "{item}");
    assert_eq!(tag(material, "stuff"), tag(object, "stuff"), "{item}");
    assert!((2..=7).contains(&item["charges"].as_i64().unwrap()), "{item}");
}

fn assert_character(catalog: &Catalog, character: &Value) {
    let class = entry(catalog, "table.character.class", &character["class"]);
    assert_eq!(character["main_ability"], field(class, "main_ability"), "{character}");
    let Some((_, Field::Sequence(kit))) = class.fields.iter().find(|(name, _)| name == "equipment") else {
        panic!()
    };
    assert_eq!(character["equipment"][0], kit[0], "{character}");

    let given = character["name"].as_str().unwrap().split(' ').next().unwrap();
    let is_female = ["lowland", "northern", "southern"].iter().any(|people| {
        entries(catalog, &format!("table.name.{people}.female")).iter().any(|name| name.text.value == given)
    });
    if class.fields.iter().any(|(name, _)| name == "f") {
        assert_eq!(character["class"] == field(class, "f"), is_female, "{character}");
    }
}

fn assert_all(generator: &str, assert: fn(&Catalog, &Value)) {
    for catalog in catalogs() {
        values(catalog, generator, &seeded(300)).iter().for_each(|result| assert(catalog, result));
    }
}

#[test]
fn a_shop_sells_five_different_items_of_its_kind_near_their_usual_prices() {
    assert_all("table.shop", assert_shop);
}

#[test]
fn a_spread_is_three_different_cards_of_22_with_their_meanings() {
    assert!(catalogs().all(|catalog| entries(catalog, "table.fortune.card").len() == 22));
    assert_all("table.fortune", assert_spread);
}

#[test]
fn the_look_and_the_clue_of_an_unidentified_item_fit_the_truth() {
    assert_all("table.loot.unidentified", assert_unidentified);
}

#[test]
fn the_name_power_and_material_of_a_magic_item_go_together() {
    assert_all("table.magic-item", assert_magic_item);
}

#[test]
fn an_encounter_suits_its_terrain_and_its_creature() {
    let catalog = catalog(Locale::EN);
    for terrain in TERRAINS {
        let draw = seeded(100).state("terrain", terrain).explain(true);
        for result in catalog.draw("table.encounter", &draw).unwrap().results() {
            let [who, doing, spot, reaction] = ["creature", "doing", "spot", "reaction"]
                .map(|list| picked(catalog, &format!("table.encounter.{list}"), result.steps())[0]);
            let is_here = |entry: &Entry| is_on(entry, terrain);
            let suits = |entry: &Entry| tag(entry, "kind").contains(&tag(who, "kind")[0]);
            assert!([who, doing, spot].into_iter().all(is_here), "{}", result.text());
            assert!(suits(doing) && suits(reaction), "{}", result.text());
        }
    }
}

#[test]
fn every_creature_can_be_met_on_each_of_its_terrains() {
    for catalog in catalogs() {
        for creature in entries(catalog, "table.encounter.creature") {
            for terrain in tag(creature, "terrain") {
                let draw = seeded(1).state("terrain", terrain).pin("who", &*creature.text.value);
                let met = &texts(catalog, "table.encounter", &draw.pin("count", "2"))[0];
                assert!(met.contains(field(creature, "plural")), "{met}");
            }
        }
    }
}

#[test]
fn no_result_has_a_gap_or_a_stray_mark() {
    for catalog in catalogs() {
        for (name, draw) in requests(100) {
            for text in texts(catalog, name, &draw) {
                // A map's drawing is made of such marks. Its key follows a blank line.
                let is_map = ["table.region", "table.dungeon"].contains(&name);
                let text = if is_map { text.split_once("\n\n").unwrap().1 } else { &text };
                let slip = ["{", "}", "^", " ,", " .", "..", ",,", "()", " \n"]
                    .into_iter()
                    .find(|slip| text.contains(slip));
                assert_eq!(slip, None, "{text}");
                assert!(!text.is_empty() && text.trim() == text, "{text:?}");
                assert!(!text.starts_with(char::is_lowercase), "{text}");
            }
        }
    }
}

#[test]
fn a_character_has_the_ability_kit_and_gender_of_the_class() {
    assert_all("table.character", assert_character);
}

#[test]
fn a_place_suits_its_task_and_a_verdict_its_deed() {
    let catalog = catalog(Locale::EN);
    for (name, one, other, shared) in
        [("hook", "task", "place", "setting"), ("rumour", "deed", "truth", "about")]
    {
        for result in catalog.draw(format!("table.{name}"), &seeded(300).explain(true)).unwrap().results() {
            let [one, other] =
                [one, other].map(|list| picked(catalog, &format!("table.{name}.{list}"), result.steps())[0]);
            assert!(
                tag(one, shared).iter().any(|value| tag(other, shared).contains(value)),
                "{}",
                result.text()
            );
        }
    }
}

#[test]
fn a_quarter_of_the_encounters_on_the_road_are_hostile() {
    let catalog = catalog(Locale::EN);
    let drawn = catalog.draw("table.encounter", &seeded(1000).explain(true)).unwrap();
    let reactions =
        drawn.results().iter().flat_map(|one| picked(catalog, "table.encounter.reaction", one.steps()));
    let hostile = reactions.filter(|reaction| reaction.tags.iter().any(|(name, _)| name == "stance")).count();
    assert!((250..500).contains(&hostile), "{hostile}");
}

#[test]
fn no_storm_comes_the_day_after_a_fair_sky_nor_the_reverse() {
    let catalog = catalog(Locale::EN);
    let drawn = catalog.draw("table.weather", &seeded(1000).state("season", "winter").explain(true)).unwrap();
    let days: Vec<_> =
        drawn.results().iter().flat_map(|day| picked(catalog, "table.weather.day", day.steps())).collect();
    assert!(days.iter().all(|day| tag(day, "season") == ["winter"]));
    let skies: Vec<&str> = days.iter().map(|day| tag(day, "sky")[0].as_str()).collect();
    assert_eq!(BTreeSet::from_iter(&skies).len(), 6);
    assert!(!skies.windows(2).any(|pair| matches!(pair, ["fair", "stormy"] | ["stormy", "fair"])));
}

#[test]
fn a_name_is_of_the_gender_and_ancestry_asked_for() {
    for catalog in catalogs() {
        for ancestry in ["lowland", "northern", "southern", "dwarf", "elf", "halfling", "orc", "goblin"] {
            for gender in ["female", "male"] {
                for name in texts(
                    catalog,
                    "table.name",
                    &seeded(10).state("ancestry", ancestry).state("gender", gender),
                ) {
                    let (given, family) = name.split_once(' ').unwrap();
                    entry(catalog, &format!("table.name.{ancestry}.{gender}"), &given.into());
                    entry(catalog, &format!("table.name.{ancestry}.family"), &family.into());
                }
            }
        }
    }
}
