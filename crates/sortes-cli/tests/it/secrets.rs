//! `--players`, on rolls, exports and pages, and what becomes of the marks in other formats.

use serde_json::Value;
use sortes::{Draw, Extract};

use crate::publishing::content;
use crate::support::Desk;

/// Every secret here holds `zz`.
const INN: (&str, &str) = (
    "my-tables/inn.yaml",
    r#"
lists:
  face: [{ text: pale, tags: { kind: a } }, { text: ruddy, tags: { kind: b } }, { text: sly, tags: { kind: [a, b] } }]
  plot: [{ text: zzpoison, tags: { kind: a, spoiler: zztag }, dose: 1d4 }, { text: zzarson, tags: { kind: b }, dose: 2d4 }]
  motive: [zzgreed, zzlove]
tables:
  cellar:
    columns: { truth: { secret: true } }
    entries:
      - { text: Barrels, truth: zzbrandy, links: [{ to: lurker, secret: true }, face] }
      - { text: "Coal {% secret %}on {{ roll('1d6') }} zzbones{% endsecret %}", truth: zzslag }
      - { text: zztunnel, secret: true, description: zzdamp, links: [lurker] }
  lurker: { title: zzLurkers, entries: [zzrat, "zzghoul {{ pick('motive') }}"] }
generators:
  host:
    vars:
      plan: { value: "pick('plot')", secret: true }
      why: "{{ pick('motive') }} {# zzcomment #}"
    fields:
      look: "{{ pick('face', where: {kind: plan.tags.kind}) }}"
      aim: { template: "{{ plan|title }} for {{ why }}, {{ choose(['zzsoon', 'zzlater']) }}", secret: true }
      debt: { value: "7777 + roll(plan.dose)", secret: true }
      below: { generate: cellar }
      word: >-
        {% set hint = choose(['zzwink', 'zznod']) %}Welcome{% secret %}, {{ hint ~ ' zzfool' }}
        {% for n in 1..2 %}{{ not (n is odd) ? -1.5 : {k: 'zzv'}.k|default('zzd') }}{% endfor %}{% endsecret %}!
      age: { value: "roll('3d20')" }
  town: { map: { layout: hex, width: 3, height: 2, cell: { generate: host } } }
"#,
);

#[track_caller]
fn assert_no_secret(text: &str) {
    assert!(!text.to_lowercase().contains("zz") && !text.contains("777"), "{text}");
}

#[test]
fn no_format_of_a_roll_has_a_secret() {
    let desk = Desk::with(&[INN]);
    desk.text("journal new j.sortes");
    let explained = ["text", "json", "jsonl", "markdown"].map(|format| format!("{format} --explain"));
    for target in ["host", "cellar", "town", "host cellar"] {
        for format in explained.iter().map(String::as_str).chain(["csv", "html"]) {
            let roll = format!("roll {target} --seed 7 -n 9 --format {format}");
            assert!(desk.text(&roll).contains("zz"), "{roll}");
            let shown = desk.run(&format!("{roll} --players"));
            assert_eq!(shown.status, Some(0), "{roll}: {}", shown.stderr);
            assert_no_secret(&(shown.stdout + &shown.stderr));
        }
    }
    assert_no_secret(&desk.text("roll town --seed 7 --format svg --players"));
    let csv = desk.text("roll host --seed 7 --format csv --players");
    assert_eq!(csv.trim_start_matches('\u{feff}').lines().next(), Some("look,below,word,age"));
    let roll = "roll host --seed 7 -n 9 --players --explain";
    assert_eq!(desk.text(&format!("{roll} -j j.sortes")), desk.text(roll));
}

#[test]
fn the_journal_keeps_secrets_and_exports_without_them() {
    let desk = Desk::with(&[INN]);
    desk.text("journal new j.sortes");
    let shown = desk.json("roll host --seed 7 --players -j j.sortes");
    for action in
        ["roll cellar -n 9", "roll town", "roll host --pin aim=zzpinned", "ask --rolled 33 --focus host"]
    {
        desk.text(&format!("{action} --seed 7 -j j.sortes"));
    }
    desk.text("journal keep 1 -j j.sortes");
    assert!(desk.text("journal replay 1 -j j.sortes").contains("still give"));
    // The marks are those of the time of the roll.
    desk.write(INN.0, "lists: {other: [x]}");
    for options in
        ["--format markdown", "--format html", "--format html --kept", "--entry 1", "--format json"]
    {
        let export = format!("journal export {options} -j j.sortes");
        assert!(desk.text(&export).contains("zz"), "{export}");
        let for_players = desk.text(&format!("{export} --players"));
        assert!(for_players.contains("Welcome"), "{export}");
        assert_no_secret(&for_players);
    }
    let export = desk.json("journal export --players -j j.sortes");
    assert_eq!(export["log"][0]["results"], shown["results"]);
    assert_eq!(export["log"].as_array().unwrap().len(), 5);

    desk.text("journal export -o all.json -j j.sortes");
    desk.text("journal import all.json -j copy.sortes");
    assert_eq!(desk.json("journal export --players -j copy.sortes")["log"], export["log"]);
    desk.write("shown.json", &export.to_string());
    desk.text("journal import shown.json -j theirs.sortes");
}

#[test]
fn one_of_several_plain_tables_is_made_secret() {
    let desk = Desk::with(&[
        ("land.txt", "Fen\nMoor\nWood"),
        ("hidden.txt", "zzgold\nzzcult"),
        ("sky.txt", "Rain\nSun"),
    ]);
    desk.text("journal new j.sortes");
    let roll = "roll land.txt hidden.txt sky.txt --secret hidden.txt --seed 7";
    let mut whole = desk.json(&format!("{roll} -n 9 --unique"))["results"].take();
    for row in whole.as_array_mut().unwrap() {
        row.as_object_mut().unwrap().remove("hidden").unwrap();
    }
    assert_eq!(desk.json(&format!("{roll} -n 9 --unique --players"))["results"], whole);
    for options in ["-n 9 --explain", "--map 3x2 --format html", "--map 3x2 --format svg"] {
        assert_no_secret(&desk.text(&format!("{roll} {options} --players")));
    }
    assert!(desk.text(&format!("{roll} --players --format csv")).contains("land,sky"));
    assert!(desk.text(&format!("{roll} --map 3x2 -j j.sortes")).contains("zz"));
    assert_no_secret(&desk.text("journal export --players --format html -j j.sortes"));
    desk.refuses("roll land.txt hidden.txt --secret hiden", 1, "did you mean \"hidden\"");
    desk.refuses("roll hidden.txt --secret hidden", 1, "several targets");
}

#[test]
fn an_entry_whose_secrets_are_not_known_is_left_out() {
    let sly = "generator: sly\nstate: { plan: '{% secret %}zz{% endsecret %}' }\ntemplates: 'Hello {{ state.plan }}'";
    let desk = Desk::with(&[("my-tables/sly.yaml", sly)]);
    desk.text("journal new j.sortes");
    desk.refuses("roll sly --players -j j.sortes", 1, "state holds a secret");
    desk.text("roll sly -j j.sortes");
    desk.refuses("roll sly --players -j j.sortes", 1, "state holds a secret");
    desk.text("roll npc -j j.sortes");
    desk.refuses("journal export --entry 1 --players -j j.sortes", 1, "entry #1");

    // As the first release logged it.
    let mut export = desk.json("journal export -j j.sortes");
    export["log"][1].as_object_mut().unwrap().remove("players").unwrap();
    export["log"][1]["inputs"]["builtin_version"] = 1.into();
    desk.write("old.json", &export.to_string());
    desk.text("journal import old.json -j old.sortes");
    for format in ["markdown", "json"] {
        let story = desk.run(&format!("journal export --players --format {format} -j old.sortes"));
        assert!(
            story.stderr.contains("left out: #1, #2") && !story.stdout.contains("Secret"),
            "{}",
            story.stderr
        );
        assert_no_secret(&story.stdout);
    }
}

/// Publishes for players, checks that the page rolls as `roll --players` does, and gives what it holds.
#[track_caller]
fn published(desk: &Desk, arguments: &str) -> String {
    desk.text(&format!("publish {arguments} --players -o p.html"));
    let content = content(desk);
    let page: Value = content.parse().unwrap();
    assert_eq!(page["targets"][0]["keeps_secrets"], true);
    let extract: Extract = serde_json::from_str(page["extracts"][0].as_str().unwrap()).unwrap();
    let (catalog, targets) = extract.compile().unwrap();
    let drawn = catalog.draw(&targets[0], &Draw::new().seed("other").count(60).players(true)).unwrap();
    let rolled = desk.json(&format!("roll {arguments} --seed other -n 60 --players"));
    assert_eq!(drawn.to_json()["results"], rolled["results"], "{arguments}");
    content
}

#[test]
fn a_page_for_players_has_no_secret_in_its_source() {
    let desk = Desk::with(&[INN]);
    for target in ["host", "cellar", "town"] {
        assert_no_secret(&published(&desk, target));
    }
    let for_all = desk.run("publish host -o p.html");
    assert!(for_all.stderr.contains("--players leaves them out") && content(&desk).contains("zzpoison"));
    assert!(!desk.run("publish face encounter -o p.html").stderr.contains("secrets"));
}

#[test]
fn a_page_for_players_has_no_built_in_secret() {
    let desk = Desk::with(&[]);
    let lists =
        [("npc", "npc.secret"), ("hook", "hook.twist"), ("rumour", "rumour.truth"), ("loot", "loot.truth")];
    for (language, (target, list)) in
        ["en", "fr"].into_iter().flat_map(|language| lists.map(|list| (language, list)))
    {
        let content = published(&desk, &format!("table.{target} --lang {language}"));
        let secrets = desk.text(&format!("roll table.{list} --lang {language} --seed 7 --unique -n 60"));
        assert_eq!(secrets.lines().find(|secret| content.contains(secret)), None);
    }
}

#[test]
fn a_page_that_would_hold_a_secret_is_refused() {
    let yaml = r#"
lists: { plot: [zzpoison, zzarson], face: [pale, sly] }
generators:
  by-text:
    vars: { plan: { value: "pick('plot')", secret: true } }
    templates: "{{ plan ends with 'arson' ? 'Sooty' : 'Clean' }}"
  aside: "{{ pick('face') }} {% secret %}{{ word }}{% endsecret %}"
  by-argument: "{{ generate('aside', with: {word: pick('plot')}) }}"
"#;
    let desk = Desk::with(&[("my-tables/a.yaml", yaml)]);
    desk.refuses("publish by-text --players -o p.html", 1, "needs the text of a secret");
    desk.refuses("publish by-argument --players -o p.html", 1, "never see an entry of \"plot\"");
    assert!(!desk.path("p.html").exists());
}

#[test]
fn a_conversion_keeps_the_marks_or_says_that_it_cannot() {
    let desk = Desk::with(&[("inn.yaml", INN.1)]);
    desk.text("convert inn.yaml -o copy.json --to sortes");
    for target in ["host", "cellar"] {
        let roll = |file| desk.text(&format!("roll {target} -t {file} --seed 7 -n 20 --players"));
        assert_eq!(roll("copy.json"), roll("inn.yaml"));
    }
    for format in ["csv", "markdown", "roll20", "mythic"] {
        let warnings = desk.run(&format!("convert inn.yaml --to {format} -o out-{format}/")).stderr;
        assert!(warnings.contains("secrets become ordinary text"), "{format}: {warnings}");
        assert!(warnings.contains("secret links become ordinary"), "{format}: {warnings}");
    }
}

#[test]
fn the_secret_sections_of_foundry_are_secrets_both_ways() {
    let table = r#"{"name": "Doors", "formula": "1d3", "description": "<p>Oak</p><section class='secret'>zzall</section>", "results": [
      {"type": "text", "range": [1, 1], "text": "A door <section class=\"secret\" id=\"s\"><section>zzin</section> [[1d6]] zzdarts</section> ajar"},
      {"type": "text", "range": [2, 2], "name": "Gate", "description": "<p>Rusty</p><section class='secret'><p>zzcursed</p></section>"},
      {"type": "text", "range": [3, 3], "text": "Arch <section class='secret revealed'>known</section>"}]}"#;
    let desk = Desk::with(&[("doors.json", table)]);
    desk.text("convert doors.json --to sortes -o doors.yaml");
    desk.text("convert doors.yaml --to foundry -o again.json");
    for file in ["doors.json", "doors.yaml", "again.json"] {
        let roll = |options: &str| desk.text(&format!("roll {file} --seed 7 {options}"));
        assert_eq!(roll("--rolled 1 --players"), "Doors (1): A door ajar\n", "{file}");
        assert_eq!(roll("--rolled 2 --players"), "Doors (2): Gate\n    Rusty\n", "{file}");
        assert_eq!(roll("--rolled 3 --players"), "Doors (3): Arch known\n", "{file}");
        assert!(
            roll("--rolled 1").contains(": A door zzin ") && roll("--rolled 1").ends_with(" zzdarts ajar\n")
        );
        assert_eq!(roll("--rolled 2"), "Doors (2): Gate\n    Rusty\n    secret: zzcursed\n", "{file}");
    }
    desk.text("publish doors.json --players -o p.html");
    assert_no_secret(&content(&desk));
}
