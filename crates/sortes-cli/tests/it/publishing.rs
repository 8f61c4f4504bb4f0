//! `publish`: what a page holds, and what is refused. The browser tests of `sortes-web` open pages.

use std::io::Read;

use base64::Engine;
use serde_json::Value;
use sortes::{Draw, Extract};

use crate::support::{Desk, ROAD};

/// The JSON that the page `p.html` holds besides its player.
pub fn content(desk: &Desk) -> String {
    let html = desk.read("p.html");
    let packed = html.split_once("id=\"content\">").unwrap().1.split_once('<').unwrap().0;
    let packed = base64::engine::general_purpose::STANDARD.decode(packed).unwrap();
    let mut json = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
    json
}

/// Publishes a target, checks that the page's definitions roll as the command line does, and gives its content.
#[track_caller]
fn published(desk: &Desk, arguments: &str) -> String {
    desk.text(&format!("publish {arguments} -o p.html"));
    let content = content(desk);
    let extracts = &content.parse::<Value>().unwrap()["extracts"];
    let (catalog, targets) =
        serde_json::from_str::<Extract>(extracts[0].as_str().unwrap()).unwrap().compile().unwrap();
    let drawn = catalog.draw(&targets[0], &Draw::new().seed("7").count(40)).unwrap();
    assert_eq!(format!("{drawn}\n"), desk.text(&format!("roll {arguments} --seed 7 -n 40")), "{arguments}");
    content
}

#[test]
fn a_page_holds_what_its_target_reaches_and_no_path() {
    let desk = Desk::with(&[
        ROAD,
        ("my-tables/east/fish.csv", "roll,result\n1-6,Codling\n"),
        ("my-tables/west/fish.csv", "roll,result\n1-6,Stingray\n"),
        ("my-tables/west/net.md", "| d2 | Net |\n|-|-|\n| 1 | Torn |\n| 2 | `dice: [[fish]]` |\n"),
        ("my-tables/north/pack.yaml", "name: north\nlicence: CC0"),
        (
            "my-tables/north/sky.yaml",
            "lists: {weather: [Sleet]}\ngenerators: {day: \"{{ pick('weather') }}\"}",
        ),
        ("tale.json", r##"{"origin": ["#hero# left"], "hero": ["Ada", "Bo"], "unused": ["Villain"]}"##),
    ]);
    for (target, held, left_out) in [
        ("road", "Wolf", "The Moon"),
        ("my-tables/west/net.md", "Stingray", "Codling"),
        ("north.day", "CC0", "Wolf"),
        ("tale.json", "Ada", "Villain"),
        ("2d6", "2d6", "Wolf"),
    ] {
        let content = published(&desk, target);
        assert!(content.contains(held) && !content.contains(left_out), "{target}: {content}");
        let folder = desk.path("");
        assert!(
            !content.contains(folder.file_name().unwrap().to_str().unwrap())
                && !content.contains("my-tables")
        );
    }
}

#[test]
fn a_computed_name_brings_what_it_may_be_and_no_more() {
    let yaml = r#"
lists: { beast.fen: [Heron], beast.moor: [Grouse], kind: [ale, cider], ale: [Bitter], cider: [Scrumpy], plot: [Treason] }
generators:
  hunt: "{{ pick('beast.' ~ choose(['fen', 'moor'])) }}"
  drink: "{{ pick(pick('kind')) }}"
"#;
    let desk = Desk::with(&[("my-tables/t.yaml", yaml)]);
    for (target, held, left_out) in [("hunt", "Grouse", "Bitter"), ("drink", "Scrumpy", "Heron")] {
        let content = published(&desk, target);
        assert!(
            content.contains(held) && !content.contains(left_out) && !content.contains("Treason"),
            "{content}"
        );
    }
}

#[test]
fn every_built_in_table_can_be_published_in_each_language() {
    let desk = Desk::with(&[]);
    for language in ["en", "fr"] {
        let all = desk.json(&format!("list --lang {language}"));
        let titled =
            all.as_array().unwrap().iter().filter(|item| item["kind"] != "list" && !item["title"].is_null());
        let names: Vec<&str> = titled.map(|item| item["name"].as_str().unwrap()).collect();
        desk.text(&format!("publish {} --lang {language} -o p.html", names.join(" ")));
        published(&desk, &format!("encounter --lang {language}"));
    }
}

#[test]
fn a_link_that_leads_nowhere_here_leads_nowhere_in_the_page() {
    let finds =
        "## Gems\n\n| d1 | Gem |\n|-|-|\n| 1 | Opal |\n\n## Coins\n\n| d1 | Coin |\n|-|-|\n| 1 | Groat |\n";
    let chest = "tables: { chest: { entries: [{ text: Chest, links: [Town/Finds, Town/Finds#Gems] }] } }";
    let desk = Desk::with(&[("my-tables/Town/Finds.md", finds), ("my-tables/chest.yaml", chest)]);
    published(&desk, "chest");
}

#[test]
fn what_would_roll_wrongly_is_refused_and_no_file_is_overwritten_unasked() {
    let desk = Desk::with(&[
        ("my-tables/east/fish.csv", "roll,result\n1-6,Cod\n"),
        ("my-tables/west/fish.csv", "roll,result\n1-6,Ray\n"),
        (
            "my-tables/t.yaml",
            "tables:\n  net: { entries: [{ text: Net, links: [fish] }] }\n  cut:\n    entries:\n      - Room #3\n",
        ),
        ("mine.html", "<title>My page</title>"),
    ]);
    desk.refuses("publish net -o p.html", 1, "ambiguous-name");
    desk.refuses("publish 2d6 -o mine.html", 1, "--force");
    assert!(!desk.path("p.html").exists() && desk.read("mine.html").contains("My page"));
    let ran = desk.run("publish cut -o 'a b.html'");
    assert!(
        ran.stdout.starts_with("<iframe src=\"a%20b.html\"") && ran.stderr.contains("truncated-entry"),
        "{}",
        ran.stderr
    );
}
