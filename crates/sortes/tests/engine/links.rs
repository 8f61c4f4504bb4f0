//! The link rules and Random Events, a test for each.

use sortes::{AdventureList, Catalog, Draw};

use crate::support::{catalog, seeded, tally, texts, without_rolls};

/// What the tables of each test may link to. Each has one entry, so that no result depends on the seed.
const TARGETS: &str = "
  beast: {entries: [Wolf]}
  sky: {entries: [Rain]}
  lair: {links: [sky], entries: [{text: Cave, links: [beast]}]}
  focus: {kind: event-focus, links: [sky], entries: [{text: Omen, links: [beast]}]}
lists: {tree: [Oak]}
generators: {name: Maud, purse: {fields: {gold: 1, silver: 2}}}";

fn with_targets(table: &str) -> Catalog {
    catalog(&format!("tables:\n  it: {table}{TARGETS}"))
}

fn rolled_with(table: &str, draw: &Draw) -> String {
    without_rolls(&texts(&with_targets(table), "it", draw)[0])
}

fn rolled(table: &str) -> String {
    rolled_with(table, &seeded())
}

fn journal(list: &str, entries: &[&str]) -> Draw {
    seeded().adventure_list(AdventureList::new(list, entries.iter().map(ToString::to_string).collect()))
}

#[test]
fn a_target_is_a_table_a_list_or_a_generator() {
    let tree = rolled("{entries: [{text: A, links: [beast, tree, name, purse]}]}");
    assert_eq!(
        tree,
        "it: A\n  beast: Wolf\n  tree: Oak\n  name: Maud\n  purse:\n      gold: 1\n      silver: 2"
    );
}

#[test]
fn a_target_is_an_id_then_an_adventure_list_then_a_table_then_a_generator_then_a_title() {
    let ways = [
        ("id", "tables: {a: {id: X, entries: [id]}}"),
        ("adventure list", "lists: {unused: [a]}"),
        ("table", "tables: {x: {entries: [table]}}"),
        ("generator", "generators: {x: generator}"),
        ("title", "tables: {b: {title: x, entries: [title]}}"),
    ];
    for first in 0..ways.len() {
        let start = Catalog::builder().text("it.yaml", "table: it\nentries: [{text: A, links: [X]}]");
        let builder =
            ways[first..].iter().fold(start, |all, (way, yaml)| all.text(format!("{way}.yaml"), *yaml));
        let draw = if first <= 1 { journal("x", &["adventure list"]) } else { seeded() };
        let drawn = builder.build().unwrap().draw("it", &draw).unwrap();
        assert_eq!(drawn.results()[0].json()["links"][0]["entries"][0]["text"], ways[first].0);
    }
}

#[test]
fn names_and_titles_are_found_in_any_letter_case_and_ids_only_as_a_last_resort() {
    let tables = catalog(
        "tables:\n  it: {entries: [{text: A, links: [BEAST, wild THINGS, Ab1, aB1, K9]}]}
  beast: {id: Ab1, title: Wild Things, entries: [Wolf]}
  bird: {id: k9, title: ab1, entries: [Crow]}",
    );
    let tree = &texts(&tables, "it", &seeded())[0];
    let found: Vec<&str> = tree.lines().skip(1).filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(found, ["Wolf", "Wolf", "Wolf", "Crow", "Crow"]);
}

#[test]
fn a_table_gives_one_result_or_two_when_set_to_roll_twice() {
    assert_eq!(rolled("{entries: [A]}"), "it: A");
    assert_eq!(rolled("{rolls: 2, entries: [A]}"), "it: A\nit: A");
}

#[test]
fn a_linked_table_set_to_roll_twice_rolls_once() {
    assert_eq!(rolled("{links: [two], entries: [A]}\n  two: {rolls: 2, entries: [B]}"), "it: A\n  two: B");
}

#[test]
fn only_the_first_of_two_results_is_followed() {
    let tables = with_targets("{rolls: 2, entries: [{text: A, links: [beast]}, {text: B, links: [sky]}]}");
    let trees: Vec<String> = tally(&tables, "it", &seeded().count(100)).into_keys().collect();
    let expected = [
        "it: A\nit: A\n  beast: Wolf",
        "it: A\nit: B\n  beast: Wolf",
        "it: B\nit: A\n  sky: Rain",
        "it: B\nit: B\n  sky: Rain",
    ];
    assert_eq!(trees, expected);
}

#[test]
fn entry_links_are_followed_in_order_and_then_table_links() {
    let tree = rolled("{links: [name, tree], entries: [{text: A, links: [sky, beast]}]}");
    assert_eq!(tree, "it: A\n  sky: Rain\n  beast: Wolf\n  name: Maud\n  tree: Oak");
}

#[test]
fn a_linked_meaning_table_follows_its_own_entry_links_and_table_links() {
    let expected = "it: A\n  lair: Cave\n    beast: Wolf\n    sky: Rain";
    assert_eq!(rolled("{entries: [{text: A, links: [lair]}]}"), expected);
    assert_eq!(rolled("{links: [lair], entries: [A]}"), expected);
}

#[test]
fn a_linked_event_focus_table_is_rolled_once_and_its_links_are_not_followed() {
    assert_eq!(rolled("{entries: [{text: A, links: [focus]}]}"), "it: A\n  focus: Omen");
}

#[test]
fn an_adventure_list_is_rolled_once() {
    let tree = rolled_with("{entries: [{text: A, links: [threads]}]}", &journal("Threads", &["The debt"]));
    assert_eq!(tree, "it: A\n  Threads: The debt");
}

#[test]
fn an_empty_adventure_list_gives_choose() {
    for entries in [&[][..], &["", " "]] {
        let tree = rolled_with("{entries: [{text: A, links: [PC NPCs]}]}", &journal("PC NPCs", entries));
        assert_eq!(tree, "it: A\n  PC NPCs: Choose");
    }
}

#[test]
fn with_no_journal_links_to_adventure_lists_are_skipped() {
    assert_eq!(rolled("{entries: [{text: A, links: [Characters, Threads, Features, PC Threads]}]}"), "it: A");
}

#[test]
fn a_table_that_uses_weights_skips_its_table_links_but_not_its_entry_links() {
    assert_eq!(
        rolled("{links: [sky], entries: [{text: A, weight: 2, links: [beast]}]}"),
        "it: A\n  beast: Wolf"
    );
}

#[test]
fn weights_of_one_do_not_turn_table_links_off() {
    assert_eq!(rolled("{links: [sky], entries: [{text: A, weight: 1}]}"), "it: A\n  sky: Rain");
}

#[test]
fn table_links_skip_event_focus_tables_and_adventure_lists() {
    let tree =
        rolled_with("{links: [focus, Threads, sky], entries: [A]}", &journal("Threads", &["The debt"]));
    assert_eq!(tree, "it: A\n  sky: Rain");
}

#[test]
fn ten_levels_are_rolled_and_the_eleventh_reads_max_depth_exceeded() {
    for table in ["{entries: [{text: A, links: [it]}]}", "{links: [it], entries: [A]}"] {
        let tree = rolled(table);
        let lines: Vec<&str> = tree.lines().map(str::trim).collect();
        assert_eq!(lines, [&["it: A"; 11][..], &["it: Max Depth Exceeded"]].concat());
    }
}

#[test]
fn a_link_whose_target_is_not_found_is_skipped_with_no_message() {
    let table = "{links: [gone], entries: [{text: A, links: [lost, sky]}]}";
    assert_eq!(rolled(table), "it: A\n  sky: Rain");
    assert!(with_targets(table).diagnostics().is_empty());
}

#[test]
fn times_is_a_number_or_dice() {
    let tree =
        rolled("{links: [{to: sky, times: 2}, {to: tree, times: 0}, {to: name, times: 2d1}], entries: [A]}");
    assert_eq!(tree, "it: A\n  sky: Rain\n  sky: Rain\n  name: Maud\n  name: Maud");
}

#[test]
fn a_link_may_roll_other_dice_with_a_modifier() {
    let links = "[{to: abc, dice: 2d1}, {to: abc, dice: 2d1, modifier: -1}, {to: abc, modifier: 10}]";
    let tree = rolled(&format!("{{links: {links}, entries: [X]}}\n  abc: {{entries: [A, B, C]}}"));
    assert_eq!(tree, "it: X\n  abc: B\n  abc: A\n  abc: C");
}

#[test]
fn a_distinct_link_gives_no_repeats_and_stops_when_nothing_is_left() {
    for (target, once) in [("beast", "Wolf"), ("tree", "Oak"), ("name", "Maud"), ("Threads", "Debt")] {
        let table =
            format!("{{entries: [{{text: A, links: [{{to: {target}, times: 3, distinct: true}}]}}]}}");
        let tree = rolled_with(&table, &journal("Threads", &["Debt", "Debt"]));
        assert_eq!(tree, format!("it: A\n  {target}: {once}"));
    }
}

#[test]
fn a_chance_of_0_is_never_followed_and_one_of_100_always() {
    let tree = rolled("{links: [{to: sky, chance: 0}, {to: tree, chance: 100%}], entries: [A]}");
    assert_eq!(tree, "it: A\n  tree: Oak");
}

#[test]
fn a_random_event_follows_the_entrys_links_and_each_meaning_table_in_its_table_links() {
    let table = "{kind: event-focus, links: [sky, focus, lair], entries: [{text: A, links: [Threads]}]}";
    let tree = rolled_with(table, &journal("Threads", &["Debt"]).event(true));
    assert_eq!(tree, "it: A\n  Threads: Debt\n  sky: Rain\n  lair: Cave\n    beast: Wolf\n    sky: Rain");
}

#[test]
fn a_random_event_follows_table_links_weights_or_not() {
    let tree = rolled_with("{links: [sky], entries: [{text: A, weight: 2}]}", &seeded().event(true));
    assert_eq!(tree, "it: A\n  sky: Rain");
}

#[test]
fn a_second_event_focus_table_is_rolled_once_and_shown_with_the_event() {
    let tree =
        rolled_with("{kind: event-focus, entries: [{text: A, links: [focus]}]}", &seeded().event(true));
    assert_eq!(tree, "it: A\n  focus: Omen");
}

#[test]
fn rolling_an_event_focus_table_directly_is_a_random_event() {
    let tree = rolled("{kind: event-focus, links: [sky], entries: [{text: A, weight: 2, links: [beast]}]}");
    assert_eq!(tree, "it: A\n  beast: Wolf\n  sky: Rain");
}

#[test]
fn each_roll_of_again_follows_its_entry_links_and_table_links_are_followed_once() {
    let table =
        "{links: [sky], entries: [{text: Twice, again: 2, links: [name]}, {text: A, links: [beast]}]}";
    let expected = "it: Twice\n  it: A\n    beast: Wolf\n  it: A\n    beast: Wolf\n  name: Maud\n  sky: Rain";
    assert_eq!(rolled_with(table, &seeded().rolled(1)), expected);
}

#[test]
fn markup_in_a_linked_list_comes_out_unchanged() {
    let text = "IN | OUT [faded] #3 {{ x }}";
    let tables = catalog(&format!(
        "tables: {{it: {{entries: [{{text: \"{{{{ follow('sign') }}}}\", links: [sign]}}]}}}}\nlists: {{sign: ['{text}']}}"
    ));
    assert_eq!(texts(&tables, "it", &seeded()), [format!("it (1): {text}\n  sign (1): {text}")]);
}
