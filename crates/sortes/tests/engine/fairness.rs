//! Seeded tests of goodness of fit: results come out as often as their weights and dice say.

use sortes::{AdventureList, Draw};

use crate::support::{catalog, one_template, seeded, tally};

const DRAWS: u64 = 6_000;
/// The values of χ² that a fair draw passes once in a thousand times, from one degree of freedom on.
const CRITICAL: [f64; 6] = [10.83, 13.82, 16.27, 18.47, 20.52, 22.46];

const LETTERS: &str = "
---
lists:
  letter:
    - {text: a, weight: 5, tags: {kind: vowel, half: 1}}
    - {text: b, tags: {kind: stop, half: 1}}
    - {text: c, weight: 0, tags: {kind: stop, half: 1}}
    - {text: e, weight: 3, tags: {kind: vowel, half: 1}}
    - {text: u, weight: 2, tags: {kind: [vowel, glide], half: 2}}";

/// Draws `it`, sorts its results by `class`, and compares them with their shares.
fn assert_fits_by(yaml: &str, draw: Draw, class: impl Fn(&str) -> String, shares: &[(&str, u64)]) {
    let mut counts = vec![0; shares.len()];
    for (text, count) in tally(&catalog(yaml), "it", &draw.count(DRAWS)) {
        let place = shares.iter().position(|(expected, _)| *expected == class(&text));
        counts[place.unwrap_or_else(|| panic!("{text} should never come out"))] += count;
    }
    let whole: u64 = shares.iter().map(|(_, share)| share).sum();
    let term = |(&count, (_, share)): (&u64, &(&str, u64))| {
        let expected = (DRAWS * share) as f64 / whole as f64;
        (count as f64 - expected).powi(2) / expected
    };
    let chi_squared: f64 = counts.iter().zip(shares).map(term).sum();
    assert!(chi_squared < CRITICAL[shares.len() - 2], "{counts:?} against {shares:?}");
}

/// The same, by the last word of each result.
fn assert_fits(yaml: &str, draw: Draw, shares: &[(&str, u64)]) {
    assert_fits_by(yaml, draw, |text| text.rsplit(' ').next().unwrap().to_owned(), shares);
}

fn assert_template_fits(template: &str, shares: &[(&str, u64)]) {
    assert_fits(&(one_template(template) + LETTERS), seeded(), shares);
}

fn assert_table_fits(keys: &str, shares: &[(&str, u64)]) {
    assert_fits(&format!("tables: {{it: {{{keys}}}}}"), seeded(), shares);
}

#[test]
fn weights_of_entries_templates_and_choices() {
    assert_template_fits("{{ pick('letter') }}", &[("a", 5), ("b", 1), ("e", 3), ("u", 2)]);
    assert_template_fits("{{ generate('letter') }}", &[("a", 5), ("b", 1), ("e", 3), ("u", 2)]);
    assert_template_fits("{{ choose(['x', 'y'], [1, 4]) }}", &[("x", 1), ("y", 4)]);
    assert_template_fits("{{ between(-1, 1) }}", &[("-1", 1), ("0", 1), ("1", 1)]);
    assert_fits("generator: it\ntemplates: [{template: x, weight: 3}, y]", seeded(), &[("x", 3), ("y", 1)]);
}

#[test]
fn tag_filters_and_exclusions_keep_the_weights() {
    let vowels = [("a", 5), ("e", 3), ("u", 2)];
    assert_template_fits("{{ pick('letter', where: {kind: 'vowel'}) }}", &vowels);
    assert_template_fits("{{ pick('letter', where: {kind: ['vowel', 'glide']}) }}", &vowels);
    assert_template_fits("{{ pick('letter', where: {kind: 'vowel', half: 1}) }}", &[("a", 5), ("e", 3)]);
    assert_template_fits("{{ pick('letter', not: 'e') }}", &[("a", 5), ("b", 1), ("u", 2)]);
}

#[test]
fn a_second_different_entry_is_drawn_from_the_weight_that_is_left() {
    // `a` is second after `e` (3/10 × 5/7) or after `u` (2/10 × 5/8), and so on, in 280ths.
    let second = [("a", 95), ("e", 105), ("u", 80)];
    assert_template_fits("{{ pick('letter', 2, where: {kind: 'vowel'})|last }}", &second);
}

#[test]
fn table_dice() {
    assert_table_fits("dice: 2d6, entries: {2-5: a, 6-8: b, 9-12: c}", &[("a", 5), ("b", 8), ("c", 5)]);
    assert_table_fits("dice: 4dF, entries: {-4..-2: a, -1..1: b, 2..4: c}", &[("a", 5), ("b", 17), ("c", 5)]);
    assert_table_fits("dice: d66, entries: {11-16: a, 21-66: b}", &[("a", 1), ("b", 5)]);
}

#[test]
fn a_total_in_a_gap_is_rolled_again() {
    assert_table_fits("dice: d10, entries: {1-6: a, 9-10: b}", &[("a", 3), ("b", 1)]);
    assert_table_fits("dice: 2d6, entries: {2-3: a, 12: b}", &[("a", 3), ("b", 1)]);
}

#[test]
fn weights_replace_ranges_in_a_meaning_table_but_not_in_an_event_focus_table() {
    let entries = "entries: [{range: 1-5, text: a}, {range: 6-10, text: b, weight: 3}]";
    assert_table_fits(entries, &[("a", 1), ("b", 3)]);
    assert_table_fits(&format!("kind: event-focus, {entries}"), &[("a", 1), ("b", 1)]);
}

#[test]
fn other_dice_and_a_modifier() {
    let table = "table: it\nentries: [A, B, C, D, E, F]";
    assert_fits(table, seeded().dice("1d4+2"), &[("C", 1), ("D", 1), ("E", 1), ("F", 1)]);
    assert_fits(table, seeded().modifier(3), &[("D", 1), ("E", 1), ("F", 4)]);
}

#[test]
fn again_rerolls_itself_and_distinct_rerolls_repeats() {
    for (distinct, with, without) in [(false, 7, 11), (true, 5, 7)] {
        let table = format!("table: it\nentries: [A, B, C, {{text: x, again: 2, distinct: {distinct}}}]");
        assert_fits_by(
            &table,
            seeded(),
            |tree| tree.contains('A').to_string(),
            &[("true", with), ("false", without)],
        );
    }
}

#[test]
fn the_chances_of_links_are_independent() {
    let yaml = "tables: {it: {links: [{to: a, chance: 50}, {to: b, chance: 20}], entries: [x]}}\nlists: {a: [A], b: [B]}";
    let capitals = |tree: &str| tree.chars().filter(char::is_ascii_uppercase).collect();
    assert_fits_by(yaml, seeded(), capitals, &[("", 4), ("A", 4), ("B", 1), ("AB", 1)]);
}

#[test]
fn an_adventure_list_counts_repeats_and_by_sections_its_empty_slots() {
    let table = "table: it\nentries: [{text: x, links: [Characters]}]";
    let slots = ["Maud", "Maud", "", "", "", "", "", "", "", "", "Bo"];
    let list = AdventureList::new("Characters", slots.map(String::from).into());
    assert_fits(table, seeded().adventure_list(list.clone()), &[("Maud", 2), ("Bo", 1)]);
    assert_fits(
        table,
        seeded().adventure_list(list.by_sections(true)),
        &[("Maud", 2), ("Bo", 1), ("Choose", 7)],
    );
}

#[test]
fn markov_counts_letter_runs_by_weight() {
    let list = "list: it\nmarkov: {allow_entries: true}\nentries: [{text: abc, weight: 3}, abd]";
    assert_fits(list, seeded(), &[("abc", 3), ("abd", 1)]);
}

#[test]
fn a_node_joins_any_earlier_one_evenly() {
    let map = "generator: it\nmap: {layout: graph, nodes: 4, cell: x}";
    assert_fits(map, seeded(), &[("0", 1), ("1", 1), ("2", 1)]);
}
