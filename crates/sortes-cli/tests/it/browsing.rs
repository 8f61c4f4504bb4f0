//! `list`, `show`, `search`, and the commands that take no tables.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{Desk, ROAD};

#[test]
fn list_leads_with_what_one_rolls() {
    let desk = Desk::with(&[ROAD]);
    let listed = desk.text("list");
    assert!(["table.shop ", "On the road", "keys"].iter().all(|part| listed.contains(part)), "{listed}");
    assert!(!listed.contains("table.character.class"));
    assert!(desk.text("list --all").contains("table.character.class"));
    assert!(desk.json("list").as_array().unwrap().iter().any(|item| item["name"] == "table.character.class"));
}

#[test]
fn list_with_a_path_gives_only_what_it_holds() {
    let inn = "generators: { inn: { templates: \"{{ generate('table.name') }}\" } }";
    let desk = Desk::with(&[ROAD, ("more/inn.yaml", inn)]);
    let listed = desk.json("list more");
    assert_eq!((listed.as_array().unwrap().len(), &listed[0]["name"]), (1, &json!("inn")));
    let own = desk.json("list ./my-tables/road.yaml");
    assert_eq!(
        (&own[1]["kind"], &own[1]["entries"], &own[1]["dice"]),
        (&json!("table"), &json!(3), &json!("1d6"))
    );
    desk.refuses("list nowhere", 1, "nowhere");
}

#[test]
fn list_keeps_a_grammars_helpers_for_all() {
    let desk =
        Desk::with(&[("g.perchance", "output\n  [pet.selectMany(2).joinItems(\"<br>\")]\npet\n  owl\n")]);
    let listed = desk.text("list g.perchance");
    assert!(listed.contains("g.pet") && !listed.contains("g._"), "{listed}");
    assert!(desk.text("list g.perchance --all").contains("g._print"));
    assert_eq!(desk.text("roll g.perchance"), "owl\nowl\n");
}

#[test]
fn list_tells_tables_under_one_title_apart() {
    let table =
        |names: [&str; 2]| format!("| d2 | Name |\n|-|-|\n| 1 | {} |\n| 2 | {} |\n\n", names[0], names[1]);
    let desk =
        Desk::with(&[("n.md", &format!("# Folk\n\n{}{}", table(["Ada", "Bea"]), table(["Col", "Dan"])))]);
    let listed = desk.text("list n.md");
    assert!(listed.contains("Folk (Ada, Bea)") && listed.contains("Folk (Col, Dan)"), "{listed}");
}

#[test]
fn columns_line_up_by_display_width() {
    let desk = Desk::with(&[("wide.yaml", "lists: { 山犬: [a], bière: [a], ox: [a] }")]);
    let listed = desk.text("list wide.yaml");
    let starts: Vec<usize> =
        listed.lines().filter_map(|line| Some(line.split_once("list of")?.0.width())).collect();
    assert_eq!(starts, [9, 9, 9]);
}

#[test]
fn show_gives_ranges_weights_chances_and_links() {
    let metals = "lists: { metal: [{ text: Copper, weight: 3 }, Gold, { text: Tin, weight: 0 }] }";
    let desk = Desk::with(&[ROAD, ("metal.yaml", metals)]);
    let words = |arguments: &str| desk.text(arguments).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words("show road")
            .ends_with("1-3 50.0% 1/2 Quiet miles 4-5 33.3% 1/3 Tracks → beasts 6 16.7% 1/6 [2d4] ghosts")
    );
    assert!(words("show metal.yaml").ends_with("3 75.0% 3/4 Copper 1 25.0% 1/4 Gold 0 0.0% 0 Tin"));
    assert!(words("show table.character.class").contains("weight chance"));
    assert!(words("show encounter").contains("terrain road, forest, hills, swamp, ruins, underground"));
    let row = &desk.json("show road")["rows"][1];
    assert_eq!([&row["range"], &row["chance"], &row["links"][0]["target"]], ["4-5", "1/3", "beasts"]);
    assert_eq!(desk.json("show guard")["fields"], json!(["key", "mood"]));
    desk.refuses("show 2d6", 1, "odds");
}

#[test]
fn the_total_shown_beside_an_entry_is_the_one_that_gives_it() {
    let desk = Desk::with(&[("t.yaml", "table: t\nentries: [Ash, { text: Elm, disabled: true }, Oak]")]);
    let shown = desk.text("show t.yaml");
    let total = shown.lines().last().unwrap().split_whitespace().next().unwrap();
    assert!(desk.text(&format!("roll t.yaml --rolled {total}")).ends_with("Oak\n"));
}

#[test]
fn search_finds_entries_and_titles() {
    let desk = Desk::with(&[ROAD]);
    let found = desk.json("search QUIET miles");
    assert_eq!((&found[0]["name"], &found[0]["matches"]), (&json!("road"), &json!(["Quiet miles"])));
    assert!(desk.text("search ghosts --no-builtin").contains("[2d4] ghosts"));
    assert_eq!(desk.text("search zzzz"), "");
}

#[test]
fn help_completions_and_the_schema_go_to_standard_output() {
    let desk = Desk::with(&[]);
    assert!(desk.text("").contains("sortes roll shop"));
    assert!(desk.text("journal scene --help").contains("--test"));
    assert_eq!(desk.text("--version"), format!("sortes {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(desk.text(&format!("completions {shell}")).contains("assign-best"));
    }
    assert_eq!(desk.text("schema").parse::<Value>().unwrap(), sortes::schema());
    desk.refuses("rol shop", 2, "roll");
}

#[test]
fn serve_prints_its_address_first_and_answers_there() {
    let desk = Desk::with(&[ROAD]);
    let mut server = desk.command("serve --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let mut ask = || -> std::io::Result<String> {
        let (mut url, mut answer) = (String::new(), String::new());
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut url)?;
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/');
        let mut connection = TcpStream::connect(address)?;
        write!(connection, "GET /api/tables HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
        connection.read_to_string(&mut answer).map(|_| answer)
    };
    let answer = ask();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(answer.unwrap().contains("On the road"));
}

#[test]
fn search_finds_a_choice_of_a_state() {
    let yaml = "generators: { sky: { state: { season: { start: thaw, choices: [thaw, monsoon] } }, templates: Rain } }";
    let found = Desk::with(&[("my-tables/sky.yaml", yaml)]).json("search monsoon --no-builtin");
    assert_eq!(json!([found[0]["name"], found[0]["matches"]]), json!(["sky", ["monsoon"]]));
}
