//! No wrong result in silence: what a draw tells, what it refuses, and what has no say in it.

use sortes::{Catalog, Code, Draw, Input, Limits, OddsOptions, read_document};

use crate::support::{build, catalog, one_template, seeded, texts};

const FLAWED: &str = "
lists:
  room:
    - Room #3
  sound: [drip]
tables:
  beast: {dice: 1d4, source: Moor, entries: {1-4: Wolf, 5: Wyrm, 6: Wight}}
  road: {source: Moor, entries: [{text: Tracks, links: [beast]}]}
  maybe: {entries: {1: Calm, 2: {text: Tracks, links: [beast]}}}
generators:
  tour: \"{{ pick('sound') }} {{ pick('room')|upper }} {{ pick('beast') }} {{ pick('room') }}\"
";

fn codes(catalog: &Catalog, name: &str, draw: &Draw) -> Vec<Code> {
    catalog.draw(name, draw).unwrap().summary().problems().iter().map(|problem| problem.code()).collect()
}

#[test]
fn a_draw_tells_the_problems_of_what_it_used_and_of_nothing_else() {
    let catalog = catalog(FLAWED);
    assert_eq!(codes(&catalog, "tour", &seeded().count(3)), [Code::TruncatedEntry, Code::UnreachableEntry]);
    assert!(codes(&catalog, "sound", &seeded()).is_empty());
    assert!(codes(&catalog, "maybe", &seeded().rolled(1)).is_empty());
    assert_eq!(codes(&catalog, "maybe", &seeded().rolled(2)), [Code::UnreachableEntry]);
    assert!(codes(&catalog, "beast", &seeded().modifier(2)).is_empty());
    let drawn = catalog.draw("road", &seeded()).unwrap();
    assert_eq!(
        drawn.summary().problems()[0].message(),
        "\"Wyrm\" and 1 more never come out of \"beast\": 1d4 cannot give 5-6"
    );
    assert_eq!(drawn.summary().credits().len(), 1);
}

#[test]
fn ranges_that_contradict_the_weights_stop_that_table_only() {
    let yaml = "
tables:
  loot: {entries: {1-99: Tin, 100: {text: Crown, weight: 2}}}
  chest: {entries: [{text: Lid, links: [loot]}]}
  numbered: {entries: {1: Tin, 2: {text: Crown, weight: 2}}}
  agreed: {entries: {1-2: {text: Tin, weight: 4}, 3: {text: Crown, weight: 2}}}
  curved: {dice: 2d2, entries: {2-3: {text: Tin, weight: 3}, 4: Crown}}
generators:
  find: \"{{ pick('loot') }}\"
";
    let catalog = catalog(yaml);
    for name in ["loot", "chest", "find"] {
        let rolled = catalog.draw(name, &seeded()).unwrap_err().into_problems().remove(0);
        assert_eq!((rolled.code(), rolled.line()), (Code::ConflictingOdds, Some(3)), "{name}");
    }
    let odds = catalog.odds("loot", &seeded(), &OddsOptions::new()).unwrap_err();
    assert_eq!(odds.problems()[0].code(), Code::ConflictingOdds);
    for name in ["numbered", "agreed", "curved"] {
        assert!(catalog.draw(name, &seeded()).is_ok(), "{name}");
    }
    let checked = Catalog::builder().text("a.yaml", yaml).check();
    assert_eq!(checked.iter().filter(|problem| problem.code() == Code::ConflictingOdds).count(), 1);

    let mut mythic = read_document(&Input::new("a.yaml", yaml.as_bytes())).unwrap();
    mythic.format = "mythic".to_owned();
    assert!(Catalog::builder().document(mythic).build().unwrap().draw("loot", &seeded()).is_ok());
}

fn with_gems(template: &str) -> Result<String, String> {
    let gems = "
tables:
  gem: {entries: [{text: Ruby, price: 50 gp, Éclat: [red, deep], cut: ''}, {text: Glass, weight: 0, flaw: chipped}]}
lists:
  word: [{text: épée, gender: f}]
---
";
    let drawn = catalog(&format!("{gems}{}", one_template(template))).draw("it", &seeded());
    drawn.map(|drawn| drawn.to_string()).map_err(|error| error.problems()[0].hint().unwrap().to_owned())
}

#[test]
fn follow_gives_the_field_that_is_named_or_an_error() {
    assert_eq!(with_gems("{{ follow('gem', 'éclat') }}").unwrap(), "red, deep");
    assert_eq!(with_gems("[{{ follow('gem', 'flaw') }}] {{ follow('gem', 'text') }}").unwrap(), "[] Ruby");
    for misspelt in ["prise", "Prise"] {
        let template = format!("{{{{ follow('gem', '{misspelt}') }}}}");
        assert_eq!(with_gems(&template).unwrap_err(), "did you mean \"price\"?");
    }
    assert!(with_gems("{{ follow('gem', 'colour') }}").unwrap_err().starts_with("use one of"));
}

#[test]
fn generate_keeps_every_column_of_a_table() {
    assert_eq!(with_gems("{{ generate('gem') }}").unwrap(), "Ruby; price: 50 gp; Éclat: red, deep");
    assert_eq!(with_gems("{{ generate('word') }} {{ follow('gem') }}").unwrap(), "épée Ruby");
}

#[test]
fn the_work_that_a_template_does_has_no_say_in_which_results_are_found() {
    let mut limits = Limits::default();
    limits.steps = 20_000;
    let with_loop = |turns: u32| {
        let yaml = format!(
            "lists: {{find: [{{text: tin, weight: 150}}, gold]}}
generators:
  one: \"{{% for i in 1..{turns} %}}{{% endfor %}}{{{{ pick('find') }}}}\"
  several: \"{{{{ generate('one', 3) }}}}\""
        );
        let catalog = build(&yaml, limits).unwrap();
        [texts(&catalog, "one", &seeded().unique(true).count(3)), texts(&catalog, "several", &seeded())]
    };
    assert_eq!(with_loop(40), with_loop(1));
    assert_eq!(with_loop(40), [vec!["tin", "gold"], vec!["tin, gold"]]);
}

#[test]
fn a_search_that_does_too_much_work_is_an_error_and_not_a_short_result() {
    let mut limits = Limits::default();
    limits.steps = 1_000;
    let catalog =
        build(&one_template("{% for i in 1..100 %}{% endfor %}{{ choose([1, 1]) }}"), limits).unwrap();
    let error = catalog.draw("it", &seeded().unique(true).count(2)).unwrap_err();
    assert_eq!(error.problems()[0].code(), Code::Limit);
}

#[test]
fn a_discarded_repeat_spends_no_card() {
    let catalog = catalog(
        "
tables:
  deck: {deck: true, entries: [Pip, Pip, Pip, Pip, Pip, Pip, Pip, Pip, Pip, Ace]}
  game: {entries: [{text: Deal, links: [{to: card, times: 3, distinct: true}]}]}
generators:
  card: \"{{ pick('deck') }}\"
  hand: \"{{ generate('card', 3) }}\"
",
    );
    for (name, draw) in [("card", seeded().unique(true).count(3)), ("hand", seeded()), ("game", seeded())] {
        assert_eq!(catalog.draw(name, &draw).unwrap().summary().new_cards().len(), 2, "{name}");
    }
}
