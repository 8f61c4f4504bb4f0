use sortes::Locale;

use super::*;

const ARMS: &str = "lists:\n  arms: [{text: axe, weight: 2, tags: {by: dwarf}}, {text: bow, tags: {by: elf}}, {text: club, tags: {by: [dwarf, elf]}}]\n";

fn of_template(template: &str) -> String {
    plain(&format!("{ARMS}generators:\n  g: {{templates: \"{template}\"}}"), "g")
}

#[test]
fn tag_filters_and_exclusions_narrow_a_pick() {
    assert_eq!(of_template("{{ pick('arms', where: {by: 'dwarf'}) }}"), "axe=2/3 | club=1/3");
    assert_eq!(of_template("{{ pick('arms', not: 'axe') }}"), "bow=1/2 | club=1/2");
}

#[test]
fn picks_without_repeats_depend_on_each_other() {
    assert_eq!(of_template("{{ pick('arms', 2)|last }}"), "bow=1/3 | club=1/3 | axe=1/3");
    assert_eq!(of_template("{{ 'axe' in pick('arms', 2) ? 'yes' : 'no' }}"), "yes=5/6 | no=1/6");
}

#[test]
fn conditions_and_template_weights_count() {
    assert_eq!(
        of_template("{{ roll('2d6') >= 10 ? 'hit' : choose(['miss', 'slip'], [4, 1]) }}"),
        "miss=2/3 | slip=1/6 | hit=1/6"
    );
    assert_eq!(
        plain("generator: g\ntemplates: [a, {template: \"{{ between(1, 2) }}!\", weight: 2}]", "g"),
        "a=1/3 | 1!=1/3 | 2!=1/3"
    );
}

#[test]
fn state_and_pins_count() {
    let yaml = "generator: g\nstate: {day: {start: 1, next: \"{{ state.day + roll('1d2') }}\"}}\nvars: {bonus: {value: \"roll('1d100')\"}}\n\
                fields: {sum: {value: \"state.day + bonus\"}}";
    let draw = Draw::new().state("day", "5").pin("bonus", "10");
    assert_eq!(listed(&odds_with(yaml, "g", &draw, &OddsOptions::new().field("sum"))), "16=1/2 | 17=1/2");
}

#[test]
fn a_field_is_not_slowed_by_what_it_does_not_read() {
    let yaml = "generator: g\nstate: {luck: \"{{ roll('1d1000000000') }}\"}\nvars: {vast: {value: \"roll('1d1000000000')\"}, coin: {value: \"roll('1d2')\"}}\n\
                fields: {all: '{{ vast }} {{ state.luck }}', side: {value: \"{name: false ? vast : coin}\"}}";
    assert_eq!(
        listed(&odds_with(yaml, "g", &Draw::new(), &OddsOptions::new().field("side.name"))),
        "1=1/2 | 2=1/2"
    );
    assert_eq!(refusal(yaml, "g", &OddsOptions::new().field("all")).code(), "odds-limit");
    assert_eq!(refusal(yaml, "g", &OddsOptions::new().field("sied")).hint(), Some("did you mean \"side\"?"));
}

#[test]
fn a_variable_is_drawn_once_however_often_it_is_read() {
    let yaml = "generators:\n  g: {vars: {a: \"{{ roll('1d2') }}\"}, templates: \"{{ a }}{{ generate('h') }}{{ a }}\"}\n  h: {vars: {b: \"{{ roll('1d1') }}\"}, templates: '{{ b }}'}";
    assert_eq!(plain(yaml, "g"), "111=1/2 | 212=1/2");
}

#[test]
fn a_field_depends_on_the_cards_and_the_memory_of_earlier_ones() {
    let yaml = "tables: {d: {deck: true, entries: [{text: a, weight: 3}, b]}}\ngenerators:\n  \
                g: {fields: {one: \"{{ pick('d') }}{{ remember('k', roll('1d2')) }}\", two: \"{{ pick('d') }}\", kept: \"{{ recall('k') }}\"}}";
    let field = |name| listed(&odds_with(yaml, "g", &Draw::new(), &OddsOptions::new().field(name)));
    assert_eq!((field("two"), field("kept")), ("b=3/4 | a=1/4".into(), "1=1/2 | 2=1/2".into()));
}

#[test]
fn what_has_no_exact_odds_says_so_and_can_be_sampled() {
    let yaml = "lists: {n: {markov: {order: 1, allow_entries: true}, entries: [aba, ababa]}}\ngenerators:\n  \
                coin: {templates: [a, b]}\n  two: {templates: \"{{ generate('coin', 2)|join }}\"}\n  loop: {templates: [x, \"{{ generate('loop') }}\"]}";
    for name in ["n", "two", "loop"] {
        let problem = refusal(yaml, name, &OddsOptions::new());
        assert_eq!(problem.code().as_str(), "odds-limit");
        assert!(problem.hint().unwrap().contains("--sample"));
    }
    let json = odds_with(yaml, "two", &Draw::new(), &OddsOptions::new().sample(400)).to_json();
    assert_eq!((&json["exact"], &json["samples"]), (&false.into(), &400.into()));
    let outcomes = json["outcomes"].as_array().unwrap();
    assert_eq!(outcomes.iter().map(|outcome| outcome["count"].as_u64().unwrap()).sum::<u64>(), 400);
    assert!(
        outcomes.iter().all(|outcome| outcome["interval"][0].as_f64() < Some(0.5)
            && outcome["interval"][1].as_f64() > Some(0.5))
    );
}

#[test]
fn the_interval_of_a_sample_is_wilsons() {
    let odds = odds_with("lists: {l: [only]}", "l", &Draw::new(), &OddsOptions::new().sample(10));
    let (low, high) = odds.outcomes()[0].interval().unwrap();
    assert!((low - 0.722_467).abs() < 1e-6 && (high - 1.0).abs() < 1e-12);
}

#[test]
fn the_oracles_odds_equal_its_formula_in_all_45_settings() {
    let catalog = Catalog::builder().builtin_table(Locale::EN, "oracle").build().unwrap();
    for (odds, base) in [("certain", 90), ("likely", 70), ("even", 50), ("unlikely", 30), ("impossible", 10)]
    {
        for chaos in 1..=9i64 {
            let draw = Draw::new().state("odds", odds).state("chaos", chaos.to_string());
            let field = |name| catalog.odds("table.oracle", &draw, &OddsOptions::new().field(name)).unwrap();
            let yes = (base + 5 * (chaos - 5)).clamp(1, 99);
            let expected = [yes / 5, yes - yes / 5, 100 - yes - (100 - yes) / 5, (100 - yes) / 5]
                .map(|faces| Fraction::new(faces, 100));
            let answers = field("answer");
            assert_eq!(
                ["Exceptional yes", "Yes", "No", "Exceptional no"].map(|text| chance_of(&answers, text)),
                expected
            );
            assert_eq!(chance_of(&field("event"), ""), Fraction::new(100 - chaos, 100));
        }
    }
}

#[test]
fn one_value_of_a_map_is_worked_out_without_the_others() {
    let catalog = Catalog::builder().builtin_table(Locale::EN, "character").build().unwrap();
    let field =
        |name, draw: Draw| catalog.odds("table.character", &draw, &OddsOptions::new().field(name)).unwrap();
    let dice = catalog.odds("4d6dl1", &Draw::new(), &OddsOptions::new()).unwrap();
    assert_eq!(listed(&field("abilities.wisdom.score", Draw::new())), listed(&dice));
    assert_eq!(
        chance_of(&field("hit_points", Draw::new().pin("class", "Wizard")), "10").to_string(),
        "7/432"
    );
}

#[test]
fn the_class_of_a_character_has_the_odds_of_its_list() {
    let catalog = Catalog::builder().builtin_table(Locale::EN, "character").build().unwrap();
    let field = catalog.odds("table.character", &Draw::new(), &OddsOptions::new().field("class")).unwrap();
    assert_eq!(
        listed(&field),
        listed(&catalog.odds("table.character.class", &Draw::new(), &OddsOptions::new()).unwrap())
    );
    assert!(field.outcomes().len() >= 8);
}
