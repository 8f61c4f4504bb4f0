//! What the built-in generators keep from players.

use super::support::{catalogs, picked, requests, seeded, texts};

/// Each generator that has a secret, and the list that the secret comes from.
const SECRETS: [(&str, &str); 5] = [
    ("table.npc", "table.npc.secret"),
    ("table.hook", "table.hook.twist"),
    ("table.rumour", "table.rumour.truth"),
    ("table.loot", "table.loot.truth"),
    ("table.loot.unidentified", "table.loot.truth"),
];

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

#[test]
fn players_get_each_result_up_to_its_secret() {
    for (catalog, (name, list)) in catalogs().flat_map(|catalog| SECRETS.map(|secret| (catalog, secret))) {
        let draw = seeded(40).explain(true);
        let whole = catalog.draw(name, &draw).unwrap();
        let shown = catalog.draw(name, &draw.players(true)).unwrap();
        for (whole, shown) in whole.results().iter().zip(shown.results()) {
            let secret = on_one_line(&picked(catalog, list, whole.steps())[0].text);
            // French may elide the word before its start.
            let secret = secret.split_once(' ').map_or(&*secret, |(_, rest)| rest);
            let rest = whole.text().strip_prefix(shown.text()).unwrap_or_else(|| panic!("{whole}\n{shown}"));
            assert!(on_one_line(rest).len() < secret.len() + 75, "more than the secret is missing: {rest}");
            assert!(rest.len() > secret.len() && shown.text().trim_end() == shown.text(), "{shown}");
            assert!(picked(catalog, list, shown.steps()).is_empty());
            assert!(!on_one_line(&shown.json().to_string()).contains(secret), "{shown}");
        }
    }
}

#[test]
fn every_generator_can_be_rolled_for_players() {
    for catalog in catalogs() {
        for (name, draw) in requests(3) {
            let shown = texts(catalog, name, &draw.players(true));
            assert!(
                shown.iter().all(|text| !text.is_empty() && !text.contains('\u{fdd0}')),
                "{name}: {shown:?}"
            );
        }
    }
}
