//! Locking a field of a result and rolling the rest again.

use serde_json::Value;
use sortes::definition::Body;
use sortes::{Catalog, Draw, Locale};

use crate::results::assert_coherent;
use crate::support::{catalog, catalogs, generators, seeded, texts, values};

/// Rolls again with these fields of a result locked, as an interface does.
fn assert_locks_hold(catalog: &Catalog, generator: &str, first: &Value, fields: &[&str]) {
    let lock = |draw: Draw, field: &&str| {
        let value = &first[field];
        draw.pin(*field, value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let draw = fields.iter().fold(Draw::new().seed(first.to_string()).count(8), lock);
    for result in values(catalog, generator, &draw) {
        for field in fields {
            assert_eq!(result[field], first[field], "{field} of {generator}");
        }
        assert_coherent(catalog, generator, &result);
    }
}

#[test]
fn any_field_or_pair_of_fields_can_be_locked_and_the_rest_fits() {
    for catalog in catalogs() {
        for generator in generators(catalog) {
            let Body::Fields(fields) = &generator.body else { continue };
            for first in values(catalog, &generator.name.value, &seeded(3)) {
                for (index, (one, _)) in fields.iter().enumerate() {
                    assert_locks_hold(catalog, &generator.name, &first, &[one]);
                    for (other, _) in &fields[..index] {
                        assert_locks_hold(catalog, &generator.name, &first, &[one, other]);
                    }
                }
            }
        }
    }
}

#[test]
fn a_locked_or_pinned_card_never_comes_twice() {
    let catalog = catalog(Locale::EN);
    for time in ["past", "present", "future"] {
        let locked = seeded(200).pin(time, "The Moth, upright: a desire worth the risk");
        for draw in [locked, seeded(200).pin(format!("{time}_card"), "The Moth")] {
            for spread in texts(catalog, "table.fortune", &draw) {
                assert_eq!(spread.matches("The Moth").count(), 1, "{spread}");
            }
        }
    }
}

#[test]
fn a_field_takes_the_words_of_the_user() {
    let own_words = [
        ("table.magic-item", ["name", "power", "appearance", "quirk"].as_slice()),
        ("table.loot.unidentified", &["look", "clue"]),
        ("table.shop", &["sign", "merchant"]),
        ("table.fortune", &["past", "future", "sign"]),
        ("table.npc", &["name", "trade", "secret"]),
        ("table.rumour", &["rumour", "teller", "truth"]),
    ];
    for catalog in catalogs() {
        for (generator, fields) in own_words {
            for &field in fields {
                let result = &texts(catalog, generator, &seeded(1).pin(field, "Quince"))[0];
                assert!(result.contains("Quince"), "{field}: {result}");
            }
        }
    }
}

const GUILD: &str = r#"
lists:
  trade:
    - { text: smith, weight: 900, tool: hammer, guild: iron }
    - { text: scribe, weight: 3, tool: quill, guild: ink }
    - { text: printer, weight: 1, tool: press, guild: ink }
generators:
  worker:
    state: { day: { start: "{{ roll('1d9') }}", next: "{{ state.day + 1 }}" } }
    vars:
      work: { value: "pick('trade')" }
      wage: { value: "roll('1d6')" }
      tip: { value: "roll('1d6')" }
      today: "{{ state.day }}{{ choose(['a', 'b']) }}"
    fields:
      trade: "{{ work }}"
      guild: "{{ work.guild }}"
      kit: "{{ work.tool }} and {{ roll('1d20') }} nails{{ today ? '' }}"
      pay: { value: "[wage, tip]" }
      total: { value: "wage + tip" }
      day: "{{ today|slice(0, -1) }} = {{ state.day }}"
"#;

fn guild() -> Catalog {
    Catalog::builder().text("guild.yaml", GUILD).build().unwrap()
}

#[test]
fn a_lock_steers_the_variables_that_it_depends_on() {
    let draw = seeded(20).pin("kit", "press and 7 nails").pin("total", "11");
    for worker in values(&guild(), "worker", &draw) {
        assert_eq!((&worker["trade"], &worker["guild"]), (&"printer".into(), &"ink".into()));
        assert_eq!(worker["pay"][0].as_i64().unwrap() + worker["pay"][1].as_i64().unwrap(), 11);
        let (read, state) = worker["day"].as_str().unwrap().split_once(" = ").unwrap();
        assert_eq!(read, state);
    }
}

#[test]
fn what_fits_a_lock_keeps_its_odds() {
    let catalog = guild();
    let locked = seeded(200).pin("guild", "ink");
    let scribes = values(&catalog, "worker", &locked).iter().filter(|one| one["trade"] == "scribe").count();
    assert!((130..170).contains(&scribes), "{scribes} of 200");

    let odds = catalog.odds("worker", &locked, &sortes::OddsOptions::new().field("trade")).unwrap();
    let chances: Vec<String> = odds.outcomes().iter().map(|outcome| outcome.chance().to_string()).collect();
    assert_eq!(chances, ["3/4", "1/4"]);

    let dealt = values(&catalog, "worker", &seeded(2).pin("guild", "ink").no_repeats(true));
    assert_ne!(dealt[0]["trade"], dealt[1]["trade"]);
}

#[test]
fn a_lock_that_nothing_could_give_steers_nothing() {
    let catalog = guild();
    let trades = |draw: Draw| {
        values(&catalog, "worker", &draw).iter().map(|one| one["pay"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(trades(seeded(5).pin("guild", "wool")), trades(seeded(5)));
}

#[test]
fn a_lock_narrows_a_character_only_as_far_as_it_must() {
    let catalog = catalog(Locale::EN);
    let classes = |draw: &Draw| -> std::collections::BTreeSet<String> {
        let characters = values(catalog, "table.character", draw);
        characters.iter().map(|one| one["class"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(Vec::from_iter(classes(&seeded(60).pin("hit_die", "10"))), ["Fighter", "Knight", "Ranger"]);
    let first = &values(catalog, "table.character", &seeded(1))[0];
    assert!(classes(&seeded(60).pin("abilities", first["abilities"].to_string())).len() > 7);
}
