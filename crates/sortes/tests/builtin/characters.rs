//! The character generator: its numbers, its weights and its sheet.

use serde_json::Value;
use sortes::{Catalog, Draw, Locale, builtin};
use unicode_width::UnicodeWidthStr;

use crate::support::{catalog, catalogs, entries, entry, field, seeded, texts, values};

const CHARACTER: &str = "table.character";
const ABILITIES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
/// The modifiers of the scores from 3 to 18.
const MODIFIERS: [i64; 16] = [-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4];

fn number(character: &Value, ability: &str, part: &str) -> i64 {
    character["abilities"][ability][part].as_i64().unwrap()
}

fn scores(character: &Value) -> [i64; 6] {
    ABILITIES.map(|ability| number(character, ability, "score"))
}

/// The English file after a user's edit.
fn edited(from: &str, to: &str) -> Catalog {
    let text = builtin::text(CHARACTER, Locale::EN).unwrap();
    assert!(text.contains(from));
    Catalog::builder()
        .builtin_table(Locale::EN, "name")
        .text("character.yaml", text.replace(from, to))
        .build()
        .unwrap()
}

#[test]
fn scores_are_4d6_without_the_lowest_die_and_have_their_modifiers() {
    for catalog in catalogs() {
        let mut total = 0;
        for character in values(catalog, CHARACTER, &seeded(500)) {
            for (ability, score) in ABILITIES.into_iter().zip(scores(&character)) {
                assert!((3..=18).contains(&score), "{character}");
                assert_eq!(number(&character, ability, "modifier"), MODIFIERS[score as usize - 3]);
                total += score;
            }
        }
        // The mean of 3,000 such scores is 12.24, with a standard deviation of 0.05.
        assert!((12.0..12.5).contains(&(total as f64 / 3000.0)), "{total}");
    }
}

#[test]
fn every_score_has_its_modifier_and_the_sheet_signs_it() {
    for catalog in catalogs() {
        for (score, modifier) in (3..=18).zip(MODIFIERS) {
            let drawn = catalog.draw(CHARACTER, &seeded(1).rolled(score)).unwrap();
            let (character, sheet) = (drawn.results()[0].json(), drawn.results()[0].text());
            assert_eq!(
                ["score", "modifier"].map(|part| number(character, "strength", part)),
                [score, modifier]
            );
            let line = sheet.lines().find(|line| line.contains("Strength") || line.contains("Force"));
            assert!(line.unwrap().contains(&format!("{score:2}  {modifier:+} ")), "{sheet}");
        }
    }
}

#[test]
fn the_class_and_the_background_give_the_rest() {
    for catalog in catalogs() {
        for character in values(catalog, CHARACTER, &seeded(200)) {
            let class = entry(catalog, "table.character.class", &character["class"]);
            let hit_die: i64 = field(class, "hit_die").parse().unwrap();
            assert_eq!(character["hit_die"], hit_die);
            assert_eq!(character["hit_points"], hit_die + number(&character, "constitution", "modifier"));
            assert_eq!(character["main_ability"], field(class, "main_ability"));
            let background = entry(catalog, "table.character.background", &character["background"]);
            for (skill, bonus) in [("skill", "bonus"), ("other_skill", "other_bonus")] {
                assert_eq!(
                    character["skills"][field(background, skill)].to_string(),
                    field(background, bonus)
                );
            }
        }
    }
}

#[test]
fn hit_points_are_at_least_1() {
    let frail = values(&edited("hit_die: 6", "hit_die: 1"), CHARACTER, &seeded(100).pin("class", "Wizard"));
    let modifier = |character: &Value| number(character, "constitution", "modifier");
    assert!(frail.iter().any(|character| modifier(character) < 0));
    for character in &frail {
        assert_eq!(character["hit_points"], (1 + modifier(character)).max(1));
    }
}

#[test]
fn assign_best_swaps_the_best_score_into_the_main_ability() {
    for catalog in catalogs() {
        let assigned = values(catalog, CHARACTER, &seeded(200).state("assign_best", "yes"));
        for (plain, assigned) in values(catalog, CHARACTER, &seeded(200)).iter().zip(assigned) {
            let (mut before, mut after) = (scores(plain), scores(&assigned));
            assert!(before.iter().zip(after).filter(|(old, new)| *old != new).count() <= 2, "{assigned}");
            before.sort_unstable();
            after.sort_unstable();
            assert_eq!(before, after);
            assert_eq!(number(&assigned, assigned["main_ability"].as_str().unwrap(), "score"), before[5]);
            let bonus = number(&assigned, "constitution", "modifier");
            assert_eq!(assigned["hit_points"], assigned["hit_die"].as_i64().unwrap() + bonus);
        }
    }
}

#[test]
fn a_class_of_weight_0_never_comes_out() {
    let catalog = edited("weight: 18", "weight: 0");
    let fighter = entry(&catalog, "table.character.class", &"Fighter".into());
    assert_eq!(fighter.weight, Some(0));
    assert!(values(&catalog, CHARACTER, &seeded(1000)).iter().all(|one| one["class"] != "Fighter"));
}

#[test]
fn ten_thousand_picks_match_the_weights() {
    let catalog = catalog(Locale::EN);
    for list in ["table.character.class", "table.character.background"] {
        let (picks, entries) = (texts(catalog, list, &seeded(10_000)), entries(catalog, list));
        assert!(entries.len() >= 8);
        let total: u64 = entries.iter().map(|entry| entry.weight.unwrap()).sum();
        for entry in entries {
            let chance = entry.weight.unwrap() as f64 / total as f64;
            let count = picks.iter().filter(|pick| **pick == entry.text.value).count() as f64;
            let deviation = (10_000.0 * chance * (1.0 - chance)).sqrt();
            assert!((count - 10_000.0 * chance).abs() < 4.0 * deviation, "{}: {count}", entry.text);
        }
    }
}

#[test]
fn a_fixed_seed_gives_a_fixed_sheet() {
    let sheet = |locale| texts(catalog(locale), CHARACTER, &Draw::new().seed("1")).remove(0) + "\n";
    assert_eq!(sheet(Locale::EN), include_str!("sheets/en.txt").replace('\r', ""));
    assert_eq!(sheet(Locale::FR), include_str!("sheets/fr.txt").replace('\r', ""));
}

#[test]
fn every_line_of_a_sheet_has_the_same_width() {
    let (words, unbroken, wide) = ("Æthelflæd the Long-Winded ".repeat(5), "x".repeat(120), "龍".repeat(61));
    let names =
        ["Éloïse Œil-de-Chouette", "E\u{301}loi\u{308}se", "山田 太郎", "Bo 🐉", &words, &unbroken, &wide];
    let pinned = names.map(|name| seeded(1).pin("name", name));
    for catalog in catalogs() {
        for draw in pinned.iter().chain([&seeded(200)]) {
            for sheet in texts(catalog, CHARACTER, draw) {
                let border = sheet.lines().next().unwrap().width();
                assert!(sheet.lines().all(|line| line.width() == border), "{sheet}");
            }
        }
        let sheet = texts(catalog, CHARACTER, &seeded(1).pin("name", &wide)).remove(0);
        assert_eq!(sheet.matches('龍').count(), 61);
    }
}
