use serde_json::json;
use sortes::definition::Field;

use super::{links, ranges, read, refusal, roll, survives_cuts, texts};

const SOURCE: &str = "\
_id: demo
datasworn_version: '0.0.10'
type: ruleset
oracles:
  inn:
    name: Inn
    _source: {title: Inns, authors: [{name: The Guild}], license: 'https://example.org/by'}
    contents:
      sign:
        name: Sign
        rows:
          - {min: 1, max: 100, text: '[Beast](id:x) Arms', template: {text: 'The __{{text:demo/oracles/inn/contents}}__ ({{text2:demo/oracles/inn/contents}})'}, oracle_rolls: [{oracle: demo/oracles/inn/contents, auto: true}]}
      contents:
        name: Beast
        _source: {title: Beasts, license: null}
        column_labels: {text2: Colour}
        rows:
          - {min: null, max: null, text: Heading}
          - {min: 1, max: 100, text: '*Boar* {{ x }}', text2: '[red](id:y)'}
      guest:
        name: Guest
        dice: 1d4
        rows:
          - {min: 1, max: 1, text: A, oracle_rolls: [{number_of_rolls: 2, auto: true}]}
          - {min: 2, max: 2, text: B, oracle_rolls: [{number_of_rolls: 3, auto: true, duplicates: keep}]}
          - {min: 3, max: 3, text: C, oracle_rolls: [{oracle: demo/oracles/inn/sign, dice: 1d6, auto: true}]}
          - {min: 4, max: 4, text: D, oracle_rolls: [{oracle: demo/oracles/inn/sign}]}
";

#[test]
fn a_template_rolls_its_tables_once() {
    let document = read("inn.yaml", SOURCE);
    assert_eq!(links(&document.tables[0]), [[""; 0]]);
    assert!(roll(&[("inn.yaml", SOURCE)], "demo.inn.sign").contains("The Boar {{ x }} (red)"));
}

#[test]
fn columns_become_fields_and_display_rows_have_no_range() {
    let table = &read("inn.yaml", SOURCE).tables[1];
    assert_eq!(ranges(table), ["", "1-100"]);
    assert_eq!(table.entries[1].fields, [("Colour".to_owned(), Field::Text("red".into()))]);
}

#[test]
fn only_automatic_rolls_are_made() {
    let table = &read("inn.yaml", SOURCE).tables[2];
    let again: Vec<_> = table.entries.iter().map(|entry| (entry.again, entry.distinct)).collect();
    assert_eq!(again, [(2, true), (3, false), (0, false), (0, false)]);
    assert_eq!(links(table)[2..], [vec!["demo/oracles/inn/sign"], vec![]]);
    assert_eq!(table.entries[2].links[0].dice.as_deref(), Some("1d6"));
    assert_eq!(table.entries[3].fields, [("You may roll".to_owned(), Field::Sequence(vec!["Sign".into()]))]);
}

#[test]
fn each_node_has_the_nearest_licence() {
    let credits: Vec<_> =
        read("inn.yaml", SOURCE).tables.iter().map(|table| table.credit.to_string()).collect();
    assert_eq!(credits[..2], ["Inns, The Guild, https://example.org/by", "Beasts, not for redistribution"]);
}

#[test]
fn finds_the_tables_outside_oracles_in_version_0_1() {
    let rows =
        |text: &str| json!([{"roll": null, "text": "-"}, {"roll": {"min": 1, "max": 100}, "text": text}]);
    let oracle = |text| json!({"type": "oracle_rollable", "rows": rows(text)});
    let mut camp = oracle("");
    camp["rows"][1]["template"] = json!({"text": "{{text>move.oracle_rollable:demo/camp/rest.mishap}} at {{text>oracle_rollable:base/far_place}}"});
    let package = json!({
        "_id": "demo", "datasworn_version": "0.1.0", "type": "expansion",
        "moves": {"camp": {"contents": {"rest": {"name": "Rest", "oracles": {"mishap": oracle("Rain")}}}}},
        "truths": {"sky": {"name": "Sky", "dice": "1d100", "options": [
            {"roll": {"min": 1, "max": 100}, "summary": "Dark", "description": "{{table>x}}", "oracles": {"cause": oracle("Ash")}}]}},
        "site_themes": {"wild": {"name": "Wild", "features": [{"roll": {"min": 1, "max": 20}, "text": "Moss"}]}},
        "oracles": {"trip": {"contents": {"night": camp}}},
    })
    .to_string();
    let document = read("demo.json", &package);
    let names: Vec<&str> = document.tables.iter().map(|table| &*table.name).collect();
    let expected = "demo.trip.night demo.moves.camp.rest.mishap demo.truths.sky demo.truths.sky.0.cause \
                    demo.site_themes.wild.features";
    assert_eq!(names.join(" "), expected);
    assert_eq!(texts(&document.tables[4]), ["Moss"]);
    assert!(roll(&[("demo.json", &package)], "demo.trip.night").contains("Rain at [far place]"));
    assert!(roll(&[("demo.json", &package)], "demo.truths.sky").contains("Ash"));
}

#[test]
fn wrong_shapes_are_refused_with_their_place() {
    let problem = refusal("inn.yaml", &SOURCE.replace("min: 2, max: 2", "min: two, max: 2"));
    assert_eq!(
        (problem.message(), problem.line()),
        ("this entry has no range of two whole numbers", Some(25))
    );
    assert_eq!(refusal("inn.yaml", &SOURCE.replace("text: D", "words: D")).line(), Some(27));
    survives_cuts("inn.yaml", SOURCE);
}
