//! Decks, which last from draw to draw.

use sortes::{Catalog, Draw};

use crate::support::{catalog, seeded, texts, without_rolls};

fn draw_card(catalog: &Catalog, name: &str, out: &mut Vec<String>) -> Result<String, String> {
    let drawn = catalog.draw(name, &seeded().drawn_cards("cards", out.clone()));
    let drawn = drawn.map_err(|error| error.problems()[0].code().to_string())?;
    out.extend(drawn.summary().new_cards().iter().map(|(_, card)| card.clone()));
    Ok(without_rolls(&drawn.to_string()))
}

#[test]
fn drawn_cards_stay_out_of_later_draws_until_the_deck_is_empty() {
    let deck = catalog("table: cards\ndeck: true\nentries: [Sun, Sun, Moon]");
    let mut out = Vec::new();
    let mut cards: Vec<String> = (0..3).map(|_| draw_card(&deck, "cards", &mut out).unwrap()).collect();
    cards.sort();
    assert_eq!(cards, ["cards: Moon", "cards: Sun", "cards: Sun"]);
    assert_eq!(draw_card(&deck, "cards", &mut out).unwrap_err(), "empty-deck");
}

#[test]
fn a_card_stays_drawn_when_its_deck_is_reordered() {
    let mut out = Vec::new();
    let first = draw_card(&catalog("table: cards\ndeck: true\nentries: [Sun, Moon]"), "cards", &mut out);
    for entries in ["[Sun, Moon]", "[Moon, Sun]"] {
        let deck = catalog(&format!("table: cards\ndeck: true\nentries: {entries}"));
        assert_ne!(draw_card(&deck, "cards", &mut out.clone()).unwrap(), *first.as_ref().unwrap());
    }
}

#[test]
fn a_card_is_drawn_by_every_route() {
    let tables = catalog(
        "tables:
  cards: {deck: true, entries: [Sun]}
  linked: {links: [cards], entries: [A]}
generators:
  picked: \"{{ pick('cards') }}\"
  followed: \"{{ follow('car' ~ 'ds') }}\"
  filtered: {templates: x, filters: [\"replace({x: generate('cards')})\"]}",
    );
    for name in ["linked", "picked", "followed", "filtered"] {
        let mut out = Vec::new();
        assert!(draw_card(&tables, name, &mut out).unwrap().ends_with("Sun"), "{name}");
        assert_eq!(draw_card(&tables, name, &mut out).unwrap_err(), "empty-deck", "{name}");
        assert!(!tables.batch(name, &seeded()).unwrap().is_independent(), "{name}");
    }
}

#[test]
fn again_on_a_deck_draws_other_cards() {
    let deck = catalog("table: cards\ndeck: true\nentries: [{text: Twice, again: 2}, Sun, Moon]");
    for seed in 0..20 {
        let tree = &texts(&deck, "cards", &Draw::new().seed(seed.to_string()).rolled(1))[0];
        assert_eq!((tree.matches("Sun").count(), tree.matches("Moon").count()), (1, 1), "{tree}");
    }
}
