//! Each output format, and `--save`.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::support::{Desk, ROAD};

const TARGETS: [&str; 7] = ["2d6", "keys", "road", "travel", "guard", "vale", "cave"];

fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn list_of(texts: &[&str]) -> Desk {
    Desk::with(&[("odd.json", &json!({"lists": {"odd": texts}}).to_string())])
}

#[test]
fn every_kind_of_result_has_every_format_with_or_without_a_journal() {
    let desk = Desk::with(&[ROAD]);
    for target in TARGETS {
        let roll = format!("roll {target} -n 3 --seed 7");
        for format in ["text", "jsonl", "csv", "markdown", "svg"] {
            let text = desk.text(&format!("{roll} --format {format}"));
            match format {
                "jsonl" => {
                    let lines: Value = text.lines().map(|line| line.parse::<Value>().unwrap()).collect();
                    assert_eq!(lines, desk.json(&roll)["results"]);
                }
                "csv" => assert!(rows(&text).len() > 3, "{text}"),
                "svg" => assert_eq!(
                    roxmltree::Document::parse(&text)
                        .unwrap()
                        .root_element()
                        .children()
                        .filter(|child| child.is_element())
                        .count(),
                    3
                ),
                _ => assert!(text.lines().count() >= 3, "{text}"),
            }
            let journal = format!("{target}-{format}.sortes");
            desk.text(&format!("journal new {journal}"));
            assert_eq!(desk.text(&format!("{roll} --format {format} -j {journal}")), text);
        }
    }
}

#[test]
fn the_envelope_keeps_its_order_and_stays_valid_when_it_streams() {
    let desk = Desk::with(&[ROAD]);
    let keys = |envelope: &Value| envelope.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(keys(&desk.json("roll road -n 3")), "name seed requested short results state attributions");
    assert_eq!(desk.json("roll road -n 0")["results"], json!([]));
    let long = desk.json("roll road -n 15000");
    assert_eq!(keys(&long), "name seed requested results short state attributions");
    assert_eq!((long["results"].as_array().unwrap().len(), &long["requested"]), (15000, &json!(15000)));
}

#[test]
fn results_of_several_lines_are_parted_by_an_empty_one() {
    let desk = Desk::with(&[ROAD]);
    assert_eq!(desk.text("roll road --rolled 1 -n 2"), "On the road (1): Quiet miles\n".repeat(2));
    assert_eq!(
        desk.text("roll guard -n 9").split("\n\n").filter(|part| part.starts_with("key: ")).count(),
        9
    );
}

#[test]
fn explain_gives_the_steps_of_each_result() {
    let desk = Desk::with(&[ROAD]);
    assert!(desk.text("roll road --rolled 4 --explain").contains("pick beasts"));
    let explained = desk.json("roll 2d6 -n 40 --explain");
    let totals = |list: &Value, at: &str| -> Value {
        list.as_array().unwrap().iter().map(|item| item.pointer(at).unwrap().clone()).collect()
    };
    assert_eq!(totals(&explained["explain"], "/0/roll"), totals(&explained["results"], "/total"));
    assert_eq!(desk.json("ask --rolled 11 --explain")["explain"][0].as_array().unwrap().len(), 2);
}

#[test]
fn characters_have_the_same_columns_for_any_seed_and_lose_no_skill() {
    let desk = Desk::with(&[]);
    let table = rows(&desk.text("character -n 40 --seed 1 --format csv"));
    assert_eq!(rows(&desk.text("character --seed 2 --format csv"))[0], table[0]);
    let column = |name: &str| table[0].iter().position(|heading| heading == name).unwrap();
    for (row, character) in
        table[1..].iter().zip(desk.json("character -n 40 --seed 1")["results"].as_array().unwrap())
    {
        assert_eq!(
            row[column("abilities.wisdom.modifier")],
            character["abilities"]["wisdom"]["modifier"].to_string()
        );
        for (skill, bonus) in character["skills"].as_object().unwrap() {
            assert!(row[column("skills")].contains(&format!("{skill}: {bonus}")));
        }
    }
}

#[test]
fn a_map_has_a_row_a_cell() {
    let table = rows(&Desk::with(&[ROAD]).text("roll cave -n 2 --skip 4 --format csv"));
    assert_eq!(table[0], ["map", "id", "edges", "value.key", "value.mood", "other"]);
    assert_eq!((table.len(), &*table[1][0], &*table[8][0]), (9, "5", "6"));
}

#[test]
fn formulas_are_guarded_and_numbers_are_not() {
    let desk = list_of(&["=1+1", "+1 sword", "@home", "-2+3", "-2", "a, \"b\"", "1-3"]);
    let mut cells = rows(&desk.text("roll odd.json -n 7 --unique --format csv")).concat();
    cells.sort();
    assert_eq!(cells, ["'+1 sword", "'-2+3", "'1-3", "'=1+1", "'@home", "-2", "a, \"b\"", "text"]);
}

#[test]
fn markdown_and_svg_show_texts_as_they_are() {
    let texts = [
        "*a* _b_ `c` ~~d~~",
        "<b>&amp;</b>",
        "[a](b) ![c]",
        "# 3",
        "1. one",
        "- two",
        "---",
        "a|b \\",
        "> q",
    ];
    let desk = list_of(&texts);
    let roll = "roll odd.json -n 9 --unique --seed 1";
    let mut shown = String::new();
    for event in Parser::new_ext(
        &desk.text(&format!("{roll} --format markdown")),
        Options::all() - Options::ENABLE_SMART_PUNCTUATION,
    ) {
        match event {
            Event::Text(text) => shown.push_str(&text),
            Event::Start(Tag::Item) => shown.push('\n'),
            Event::Start(Tag::List(None)) | Event::End(_) => {}
            markup => panic!("{markup:?}"),
        }
    }
    assert_eq!(shown.trim(), desk.text(roll).trim());
    let svg = desk.text(&format!("{roll} --format svg"));
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let lines = picture.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    assert_eq!(lines.collect::<Vec<_>>().join("\n"), shown.trim());
}

#[test]
fn control_characters_never_come_out() {
    let odd = r#""a\u001b[31m\u0007\u007f\u009bb""#;
    let document = format!(r#"{{"table": "odd", "title": {odd}, "description": {odd}, "entries": [{odd}]}}"#);
    let desk = Desk::with(&[("my-tables/odd.json", &document)]);
    let is_tame = |text: &str| !text.contains(|c: char| c.is_control() && c != '\n');
    desk.text("journal new j");
    let rolls = ["text", "json", "jsonl", "csv", "markdown", "svg", "html"]
        .map(|format| format!("roll odd --format {format}"));
    let others = ["roll odd -j j --explain", "show odd", "show odd --format json", "list", "search 31m"];
    let journal = ["journal log -j j", "journal export -j j", "journal export -j j --format json"];
    for arguments in rolls.iter().map(String::as_str).chain(others).chain(journal) {
        let printed = desk.text(arguments);
        assert!(printed.contains("31m") && is_tame(&printed), "{arguments}: {printed:?}");
    }
    for arguments in ["roll 'x\u{1b}'", "roll '--x\u{7}'", "roll x -t 'x\u{9b}'"] {
        let said = desk.run(arguments).stderr;
        assert!(said.contains("error") && is_tame(&said), "{arguments}: {said:?}");
    }
    assert_eq!(desk.json("roll odd")["results"][0]["title"], odd.parse::<Value>().unwrap());
}

#[test]
fn save_appends_and_writes_one_header() {
    let desk = Desk::with(&[ROAD, ("log.txt", "no line break")]);
    let first = desk.text("roll guard --format csv --save all.csv");
    let second = desk.text("roll guard -n 2 --format csv --save all.csv");
    let saved = first + second.split_once('\n').unwrap().1;
    assert_eq!(desk.read("all.csv"), saved);
    desk.refuses("roll road --format csv --save all.csv", 1, "other columns");
    desk.refuses("roll vale --format svg --save all.csv", 1, "new file");
    assert_eq!(desk.read("all.csv"), saved);

    desk.text("roll 2d1 --save log.txt");
    let sheet = desk.text("roll guard --save log.txt");
    assert_eq!(desk.read("log.txt"), format!("no line break\n2\n\n{sheet}"));
}

#[test]
fn markdown_holds_every_word_of_the_text_form() {
    let yaml = r#"
generators:
  inn: { fields: { name: Boar, beds: { value: 4 }, cellar: Flooded }, layout: "The {{ name }} sleeps {{ beds }}" }
  moor: { map: { layout: hex, width: 2, height: 2, cell: "Bog {{ col }} of the northern marches" } }
  region: { fields: { ruler: Maud, land: { generate: moor }, heir: "" } }
tables:
  road:
    entries: [{ text: A light, description: Far off, fields: { smell: Smoke }, links: [inn, moor] }]
"#;
    let desk = Desk::with(&[("my-tables/all.yaml", yaml)]);
    let builtin = ["shop", "npc", "character", "rumour", "oracle", "npc --lang fr", "character --lang fr"];
    for target in ["inn", "moor", "region", "road"].into_iter().chain(builtin) {
        let roll = format!("roll {target} --seed 7");
        let markdown = desk.text(&format!("{roll} --format markdown"));
        let shown: String = Parser::new(&markdown)
            .map(|event| if let Event::Text(text) = event { text.into_string() } else { " ".to_owned() })
            .collect();
        for word in desk.text(&roll).split(|character: char| !character.is_alphanumeric()) {
            assert!(shown.contains(word), "{target} lacks {word}:\n{markdown}");
        }
    }
    assert_eq!(desk.text("roll inn --format md"), "### inn\n\nThe Boar sleeps 4\n\n- **cellar:** Flooded\n");
}

#[test]
fn credits_stay_with_markdown_and_with_what_is_saved() {
    let desk = Desk::with(&[ROAD]);
    desk.text("journal new j");
    for (journal, name) in [("", "alone"), ("-j j", "logged")] {
        let roll = format!("roll road --rolled 1 {journal}");
        assert!(desk.text(&format!("{roll} --format markdown")).ends_with("\n\n*From The Salt Road*\n"));
        assert_eq!(desk.text(&format!("{roll} --save {name}.txt")), "On the road (1): Quiet miles\n");
        assert_eq!(desk.read(&format!("{name}.txt")), "On the road (1): Quiet miles\nFrom The Salt Road\n");
        for _ in 0..2 {
            desk.text(&format!("{roll} --format csv --save {name}.csv"));
        }
        assert_eq!(rows(&desk.read(&format!("{name}.csv"))).len(), 3);
        assert_eq!(desk.read(&format!("{name}.csv.credits")), "From The Salt Road\n");
    }
    assert!(!desk.text("roll keys --format markdown").contains("From"));
}

#[test]
fn save_refuses_a_file_that_the_draw_reads() {
    let outer = "tables: { camp: { entries: [{ text: Tracks, links: [fish] }] } }";
    let desk = Desk::with(&[
        ("trees.txt", "Oak\nElm\n"),
        ("pack/camp.yaml", outer),
        ("pack/fish.txt", "Pike\nEel\n"),
    ]);
    std::fs::hard_link(desk.path("trees.txt"), desk.path("alias.log")).unwrap();
    for arguments in [
        "roll trees.txt --save ./trees.txt",
        "roll trees.txt --save alias.log",
        "roll camp -t pack --save pack/fish.txt",
        "roll 2d6 -t trees.txt --save trees.txt",
        "ask --focus trees.txt --save trees.txt",
    ] {
        desk.refuses(arguments, 1, "save to another file");
    }
    assert_eq!((&*desk.read("trees.txt"), &*desk.read("pack/fish.txt")), ("Oak\nElm\n", "Pike\nEel\n"));
    for _ in 0..2 {
        desk.text("roll fish -t pack --save pack/caught.txt");
    }
}
