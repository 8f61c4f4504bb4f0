//! Draws for players. Every word of a secret here holds `zz`, and no other word does.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};
use sortes::{Catalog, Code, Draw, Limits, OddsOptions, Outcome, Target};

use super::support::{build, catalog, one_template, problem, seeded, texts};

const TABLES: &str = r#"
lists:
  tree: [{ text: oak, tags: { soil: clay } }, { text: elm, tags: { soil: clay } }, { text: fir, tags: { soil: sand } }]
  plot: [{ text: zzplot, tags: { soil: clay }, size: 1d4 }, { text: zzfeud, tags: { soil: sand }, size: 2d4 }]
  door: [gate, { text: zzhatch, secret: true }, arch]
tables:
  chest:
    columns: { zztrap: { secret: true } }
    entries:
      - { text: coins, zztrap: zzneedle, lid: flat, links: [{ to: zzguard, secret: true }, tree] }
      - { text: "silk {% secret %}zzmoth {{ pick('plot') }}{% endsecret %} bales", zztrap: zzgas, lid: round }
      - { text: zzmimic, secret: true, links: [zzguard] }
      - { text: papers, links: [note, host] }
  zzguard: { entries: [zzrat, "zzbat {{ pick('plot') }}"] }
generators:
  note: "a note {% secret %}by {{ pick('plot') }}{% endsecret %} from {{ pick('tree') }}"
  echo: "echo {{ word }} {{ roll('1d9') }}"
  host:
    fields:
      name: "{{ pick('tree') }}"
      zzplan: { value: "pick('plot')", secret: true }
"#;

/// Pieces of a template, each of which draws, prints or decides in another way.
const PIECES: [&str; 33] = [
    "{{ pick('tree') }}",
    "{{ pick('tree')|title }} {{ roll('1d20') }}",
    "{{ plan }}",
    "{{ plan|upper }} {{ plan|plural }}",
    "{{ 'before ' ~ plan ~ ' after' }}",
    "{{ ('before ' ~ plan ~ ' after')|title }}",
    "{{ pick('tree', where: {soil: plan.tags.soil}) }}",
    "{{ plan == 'zzplot' ? pick('tree') : 'calm' }}",
    "{% if plan starts with 'zzf' %}{{ roll('2d6') }}{% else %}still{% endif %}",
    "{% secret %}{% for n in 1..roll(plan.size) %}{{ pick('plot') }} {% endfor %}{% endsecret %}",
    "{% for one in plans %}item {{ one }} {{ roll('1d6') }} {% endfor %}",
    "{{ plans }} {{ plans|join(' ') }} {{ plans|first }}",
    "{{ [plan, 'kept']|join(' ') }} {{ [plan, 'kept']|first }} {{ choose([plan, 'kept']) }}",
    "{{ choose(plans) }} {{ plan ?? 'none' }} {{ plan|default('none') }}",
    "{{ pick('door') }} {{ pick('door')|upper }}",
    "{{ pick('door', 2)|join(' ') }} {{ generate('door', 2) }} {{ generate('door') }}",
    "{{ pick('chest') }} {{ pick('chest').zztrap }} {{ pick('chest')['zztrap'] }}",
    "{{ generate('chest') }}",
    "{{ follow('chest') }} {{ follow('chest', 'zztrap') }}",
    "{{ generate('note') }}",
    "{{ generate('note')|upper }} {{ generate('note')|pad_right(60) }}",
    "{% for line in generate('note')|wrap(12) %}{{ line }} {% endfor %}",
    "{{ generate('note', 4)|join(' ') }}",
    "{{ generate('host') }}",
    "{{ generate('host').zzplan }} {{ generate('host').name }}",
    "{{ generate('host', 5)|last }}",
    "{{ generate('echo', with: {word: plan}) }}",
    "{{ generate('host', with: {zzplan: 'zzgiven'}) }}",
    "{% set copy %}open {{ plan }}{% endset %}{{ copy|upper }}",
    "{% secret %}{% set inner = pick('plot') %}{% endsecret %}{{ inner }}",
    "{% do remember('k', plan) %}{{ recall('k') }}",
    "{% apply upper %}loud {% secret %}zzaside{% endsecret %} end{% endapply %}",
    "{% for key, value in generate('host') %}{{ key }} {{ value }} {% endfor %}",
];

/// The word `by` belongs to the secret passage of `note`.
fn is_secret(word: &str) -> bool {
    word.contains("zz") || word == "by"
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// A result's JSON as words, without whatever `is_left_out` names.
fn pruned(json: &Json, is_left_out: &dyn Fn(&str) -> bool) -> Option<Json> {
    let is_secret_part = |key| json.get(key).and_then(Json::as_str).is_some_and(is_left_out);
    Some(match json {
        Json::String(text) => json!(words(text).iter().filter(|word| !is_left_out(word)).collect::<Vec<_>>()),
        Json::Array(items) => items.iter().filter_map(|item| pruned(item, is_left_out)).collect(),
        _ if is_secret_part("table") || (json["text"] == "zzmimic" && is_secret_part("text")) => return None,
        Json::Object(pairs) => {
            let kept = pairs.iter().filter(|(key, _)| !is_left_out(key));
            kept.filter_map(|(key, value)| Some((key, pruned(value, is_left_out)?))).collect()
        }
        other => other.clone(),
    })
}

fn assert_only_secrets_differ(
    catalog: &Catalog,
    target: impl Into<Target>,
    draw: &Draw,
) -> Vec<(Outcome, Outcome)> {
    let target = target.into();
    let draw = draw.clone().explain(true);
    let whole = catalog.draw(&target, &draw).unwrap();
    let shown = catalog.draw(&target, &draw.players(true)).unwrap();
    assert_eq!(whole.results().len(), shown.results().len());
    for (whole, shown) in whole.results().iter().zip(shown.results()) {
        let everything = format!("{shown} {} {}", shown.json(), json!(shown.steps())).to_lowercase();
        assert!(!everything.contains(['\u{fdd0}', '\u{fdd1}']) && !everything.contains("zz"), "{everything}");
        assert_eq!(pruned(shown.json(), &|_| false), pruned(whole.json(), &is_secret), "{whole}\n{shown}");
    }
    whole.results().iter().cloned().zip(shown.results().iter().cloned()).collect()
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn players_get_no_secret_and_all_the_rest(
        fields in prop::collection::vec(prop::collection::vec(prop::sample::select(&PIECES[..]), 1..4), 1..4),
        secret_field in prop::sample::select(&PIECES[..]),
        seed in 0..1000u32,
        (is_unique, has_no_repeats) in any::<(bool, bool)>(),
    ) {
        let mut yaml = format!("{TABLES}  it:\n    vars:\n");
        yaml += "      plan: { value: \"pick('plot')\", secret: true }\n";
        yaml += "      plans: { value: \"pick('plot', 2)\", secret: true }\n";
        yaml += &format!("    fields:\n      zzfirst: {{ template: \"{secret_field}\", secret: true }}\n");
        for (index, pieces) in fields.iter().enumerate() {
            yaml += &format!("      f{index}: \"{}\"\n", pieces.join(" "));
        }
        yaml += "      last: { value: \"roll('1d1000')\" }\n";
        let draw = Draw::new().seed(seed.to_string()).count(4).unique(is_unique).no_repeats(has_no_repeats);
        for (whole, shown) in assert_only_secrets_differ(&catalog(&yaml), "it", &draw) {
            let open: Vec<String> = words(whole.text().split_once('\n').unwrap().1).into_iter().filter(|word| !is_secret(word)).collect();
            prop_assert_eq!(words(shown.text()), open);
        }
    }
}

#[test]
fn a_table_loses_its_secret_columns_entries_links_and_passages() {
    let catalog = catalog(TABLES);
    let pairs = assert_only_secrets_differ(&catalog, "chest", &seeded().count(40));
    let shown_of = |word| pairs.iter().find(|(whole, _)| whole.text().contains(word)).unwrap().1.text();
    assert_eq!(shown_of("zzmimic"), "");
    assert_eq!(shown_of("silk"), "chest (2): silk bales\n    lid: round");
    assert!(shown_of("coins").starts_with("chest (1): coins\n    lid: flat\n  tree ("));
    assert_eq!(shown_of("papers").lines().count(), 3, "{}", shown_of("papers"));
    assert_only_secrets_differ(&catalog, "door", &seeded().count(9));
    assert_only_secrets_differ(
        &catalog,
        Target::together(["note", "host", "chest"].map(Target::from)),
        &seeded().count(20),
    );
}

#[test]
fn results_that_differ_only_in_a_secret_are_no_repeats() {
    let pairs = assert_only_secrets_differ(&catalog(TABLES), "host", &seeded().count(9).unique(true));
    assert_eq!(pairs.len(), 6);
}

#[test]
fn marks_change_nothing_for_the_game_master() {
    let unmarked = TABLES.replace("columns:", "#").replace(", secret: true", "");
    let unmarked = catalog(&unmarked.replace("{% secret %}", "").replace("{% endsecret %}", ""));
    let (marked, draw) = (catalog(TABLES), seeded().count(30).explain(true));
    for name in ["chest", "door", "note", "host"] {
        assert_eq!(marked.draw(name, &draw).unwrap(), unmarked.draw(name, &draw).unwrap());
    }
}

#[test]
fn a_secret_number_stays_secret_through_arithmetic() {
    let yaml = "generator: it\nfields:\n  hp: { value: \"roll('3d6') + 700\", secret: true }\n  \
                half: { value: 'hp // 2' }\n  look: \"{{ hp > 700 ? 'hale' : 'spent' }} ({{ hp + 1 }})\"";
    assert_eq!(texts(&catalog(yaml), "it", &seeded().players(true)), ["look: hale ()"]);
}

#[test]
fn a_layout_does_not_tell_the_length_of_a_secret() {
    let yaml = "generator: it\nfields: { a: 'Odo {% secret %}the zzspy{% endsecret %}' }\n\
                layout: \"[{{ a|pad_right(6) }}]\\n{{ '-'|repeat(a|length) }}\\n{% secret %}zz{% endsecret %}\"";
    assert_eq!(texts(&catalog(yaml), "it", &seeded().players(true)), ["[Odo   ]\n---"]);
}

#[test]
fn an_explanation_keeps_what_players_see_and_no_unmarked_source_of_a_secret() {
    let yaml = format!(
        "{TABLES}  it:\n    vars: {{ a: \"{{{{ pick('plot') }}}}\", b: '{{{{ a|reverse }}}}' }}\n    \
         templates: \"{{{{ pick('tree') }}}} {{% secret %}}{{{{ b }}}} {{{{ pick('tree') }}}}{{% endsecret %}}\""
    );
    let drawn = catalog(&yaml).draw("it", &seeded().count(12).explain(true).players(true)).unwrap();
    let told: Vec<String> =
        drawn.results().iter().flat_map(Outcome::steps).map(ToString::to_string).collect();
    assert!(!told.is_empty());
    for steps in told {
        let tree = steps.rsplit(' ').next().unwrap();
        assert_eq!(steps, format!("generate it: {tree}\n  pick tree: {tree}"));
    }
}

#[test]
fn a_pin_that_may_be_a_copy_of_a_secret_is_hidden() {
    let yaml = format!(
        "{TABLES}  it: {{ fields: {{ host: {{ generate: host }}, memo: {{ generate: note }}, sign: x }} }}"
    );
    let catalog = catalog(&yaml);
    let draw = seeded().players(true).pin("host", r#"{"zzplan": "zzplot"}"#).pin("memo", "a note by zzplot");
    assert_eq!(texts(&catalog, "it", &draw.pin("sign", "Elm")), ["sign: Elm"]);
    assert_eq!(
        texts(&catalog, "host", &seeded().players(true).pin("name", "Odo").pin("zzplan", "zzx")),
        ["name: Odo"]
    );
}

#[test]
fn a_map_keeps_its_cells_and_loses_its_secret_doors() {
    let yaml = format!(
        "{TABLES}  moor: {{ map: {{ layout: hex, width: 3, height: 2, cell: {{ generate: host }} }} }}\n  \
         doors: {{ map: {{ layout: square, width: 3, height: 3, cell: {{ value: \"pick('door')\" }} }} }}\n  \
         crypt: {{ map: {{ layout: rooms, rooms: 9, loops: 4, cell: x }} }}"
    );
    let catalog = catalog(&yaml);
    assert_only_secrets_differ(&catalog, "moor", &seeded());
    assert_only_secrets_differ(&catalog, "doors", &seeded());
    let plans = |draw: Draw| catalog.draw("crypt", &draw.count(10)).unwrap().to_json()["results"].clone();
    let (mut whole, shown) = (plans(seeded()), plans(seeded().players(true)));
    assert_ne!(whole, shown);
    for plan in whole.as_array_mut().unwrap() {
        plan["corridors"].as_array_mut().unwrap().retain(|corridor| corridor["doors"][0] != "secret");
    }
    assert_eq!(whole, shown);
}

#[test]
fn what_cannot_be_kept_secret_is_refused() {
    let refusal =
        |yaml: &str| catalog(yaml).draw("it", &seeded().players(true)).unwrap_err().into_problems().remove(0);
    let in_state =
        refusal("generator: it\nstate: { plan: '{% secret %}zzplot{% endsecret %}' }\ntemplates: x");
    assert_eq!(in_state.code(), Code::CannotKeepSecret);
    let failing = refusal(&one_template("{% secret %}{{ 'zzplot' + 1 }}{% endsecret %}"));
    assert_eq!((failing.code(), format!("{failing:?}").contains("zz")), (Code::CannotKeepSecret, false));
    let odds = catalog(TABLES).odds("door", &Draw::new().players(true), &OddsOptions::new());
    assert_eq!(odds.unwrap_err().problems()[0].code(), Code::CannotKeepSecret);

    let code = |yaml| problem(yaml, Limits::default()).code();
    assert_eq!(
        code("table: it\ncolumns: { truht: { secret: true } }\nentries: [{ text: a, truth: b }]"),
        Code::UnknownField
    );
    assert_eq!(
        code("list: it\nmarkov: true\nentries: [anna, { text: nana, secret: true }]"),
        Code::CannotKeepSecret
    );
    assert_eq!(code("generator: it\nfields: { a: { template: x, value: y } }"), Code::BadValue);
}

#[test]
fn a_field_that_is_named_secret_is_still_a_field() {
    let yaml = "table: it\nentries: [{ text: Odo, secret: is a spy, secrets: two }]";
    assert_eq!(
        texts(&catalog(yaml), "it", &seeded().players(true)),
        ["it (1): Odo\n    secret: is a spy\n    secrets: two"]
    );
    let yaml =
        "lists: { door: [{ text: hatch, secret: true }] }\ngenerators: { it: \"{{ pick('door').secret }}\" }";
    assert_eq!(texts(&catalog(yaml), "it", &seeded()), ["true"]);
}

#[test]
fn a_secret_that_doubles_itself_meets_a_limit() {
    let doubling = "{% set a %}{% secret %}zz{% endsecret %}{% endset %}\
                    {% for n in 1..60 %}{% set a %}{{ a }}{{ a }}{% endset %}{% set a = a|trim %}{% endfor %}{{ a }}";
    let catalog = build(&one_template(doubling), Limits::default()).unwrap();
    assert!(catalog.draw("it", &seeded().players(true)).is_err());
}
