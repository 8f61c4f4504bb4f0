//! A name or a link means one table, or is refused.

use sortes::{AdventureList, Draw, Lookup, Reach};
use sortes_campaign::Tables;

use crate::Desk;

const FOUNDRY_WITH_A_BAD_ROW: &str = r#"[
    {"name": "Sun", "formula": "1d2", "results": [{"type": "text", "text": "Hot", "range": [1, 2]}]},
    {"name": "Rumour", "formula": "1d2", "results": [{"type": "text", "text": "A", "range": ["x"]}]}]"#;

fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("tables/{name}"), text);
    }
    desk
}

/// The last word of a roll, or the code of its error.
fn last_word(tables: &Tables, target: &str, draw: Draw) -> String {
    match tables.find(target).and_then(|target| tables.catalog().draw(target, &draw.seed("1"))) {
        Ok(drawn) => drawn.to_string().split_whitespace().last().unwrap().to_owned(),
        Err(error) => error.problems()[0].code().to_string(),
    }
}

/// The same, which must not depend on how much was loaded.
#[track_caller]
fn rolled(desk: &Desk, target: &str) -> String {
    let word = last_word(&desk.library().load().unwrap(), target, Draw::new());
    assert_eq!(last_word(&desk.library().load_for(target).unwrap(), target, Draw::new()), word, "{target}");
    word
}

/// A note with a table for each heading, whose every entry is the text beside it.
fn note(tables: &[(&str, &str)]) -> String {
    let table = |(heading, text): &(&str, &str)| {
        format!("## {heading}\n\n| d2 | Result |\n|---|---|\n| 1 | {text} |\n| 2 | {text} |\n\n")
    };
    tables.iter().map(table).collect()
}

fn sheet(text: &str, link: &str) -> String {
    format!("roll,result,entryRollOn\n1,{text},{link}\n2,{text},{link}\n")
}

fn linking(name: &str, to: &str) -> String {
    format!("table: {name}\nentries: [{{text: Skipped, links: [\"{to}\"]}}]")
}

#[test]
fn an_imported_table_answers_to_its_path_with_or_without_a_namesake() {
    let desk = desk(&[
        ("marsh.md", &note(&[("Beast", "Newt")])),
        ("sea/east/fish.csv", &sheet("Cod", "")),
        ("road.yaml", &linking("road", "marsh.beast")),
        ("tale.yaml", "generator: tale\ntemplates: \"{{ pick('marsh.beast') }}\""),
    ]);
    let check = |desk: &Desk| {
        for target in ["marsh.beast", "Marsh.Beast", "road", "tale"] {
            assert_eq!(rolled(desk, target), "Newt", "{target}");
        }
        assert_eq!([rolled(desk, "east.fish"), rolled(desk, "sea.east.fish")], ["Cod", "Cod"]);
        assert_eq!(desk.tables().catalog().item("marsh.beast").unwrap().lasting_name(), "marsh.beast");
    };
    check(&desk);
    assert_eq!(rolled(&desk, "beast"), "Newt");
    desk.write("tables/cave.md", &note(&[("Beast", "Bat")]));
    desk.write("tables/old/marsh.md", &note(&[("Beast", "Toad")]));
    check(&desk);
    assert_eq!([rolled(&desk, "beast"), rolled(&desk, "old.marsh.beast")], ["ambiguous-name", "Toad"]);
}

#[test]
fn a_short_name_works_from_its_own_folder_and_is_refused_from_elsewhere() {
    let desk = desk(&[
        ("east/fish.csv", &sheet("Cod", "")),
        ("west/fish.csv", &sheet("Ray", "")),
        ("west/net.csv", &sheet("Net", "fish")),
        ("west/stew.yaml", "generator: stew\ntemplates: \"{{ pick('fish') }}\""),
        ("market.yaml", &linking("market", "fish")),
        (
            "menu.yaml",
            "generators: {menu: \"{{ pick('fish') }}\", dish: {fields: {a: {generate: fish}}}, ale: Mild}",
        ),
        ("talk.yaml", "generator: talk\ntemplates: \"{{ follow('fish') }}\""),
    ]);
    assert_eq!([rolled(&desk, "net"), rolled(&desk, "stew"), rolled(&desk, "ale")], ["Ray", "Ray", "Mild"]);
    for target in ["fish", "market", "menu", "dish", "talk"] {
        assert_eq!(rolled(&desk, target), "ambiguous-name", "{target}");
    }
    let tables = desk.tables();
    let error = tables.catalog().item("market").unwrap().link_error(&sortes::definition::Link::new("fish"));
    assert_eq!(error.unwrap().code(), sortes::Code::AmbiguousName);
    let problems = desk.library().check(&[], None).unwrap();
    assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.code().as_str())), ["ambiguous-name"; 4]);
    let message = problems[0].message().replace('\\', "/");
    assert!(message.contains("east.fish (") && message.contains("west/fish.csv)"), "{message}");
    let odds = desk
        .tables()
        .catalog()
        .odds("market", &Draw::new(), &sortes::OddsOptions::new().deep(true))
        .map(drop);
    assert_eq!(crate::code(odds), "ambiguous-name");
}

#[test]
fn the_users_tables_come_before_the_end_of_a_built_in_name() {
    let desk = desk(&[("town.md", &note(&[("Rumour", "Mine")])), ("inn.yaml", &linking("inn", "Rumour"))]);
    assert_eq!([rolled(&desk, "rumour"), rolled(&desk, "inn")], ["Mine", "Mine"]);
    desk.write("tables/port.md", &note(&[("Rumour", "Other")]));
    assert_eq!([rolled(&desk, "rumour"), rolled(&desk, "inn")], ["ambiguous-name"; 2]);

    desk.write("tables/a.yaml", "lists: {wares: {title: Shop, entries: [Titled]}, far-north.loot: [Ended]}");
    desk.write("tables/b.yaml", "lists: {my.tavern.name: [Inner]}");
    assert_eq!([rolled(&desk, "shop"), rolled(&desk, "loot")], ["Titled", "Ended"]);
    assert_eq!(desk.library().load().unwrap().find("name").unwrap().name(), "table.name");
}

#[test]
fn a_name_defined_twice_blocks_only_what_uses_it() {
    let desk = desk(&[
        ("x.yaml", "lists: {x: [One], y: [Why]}"),
        ("x (copy).yaml", "lists: {x: [Two]}"),
        ("uses.yaml", "generators: {uses: \"{{ pick('x') }}\", free: \"{{ pick('y') }}\"}"),
        ("road.yaml", &linking("road", "x")),
    ]);
    for target in ["x", "uses", "road"] {
        assert_eq!(rolled(&desk, target), "ambiguous-name", "{target}");
    }
    assert_eq!(
        [rolled(&desk, "free"), rolled(&desk, "2d1"), rolled(&desk, "x (copy).yaml#x")],
        ["Why", "2", "Two"]
    );
    let file = desk.path("tables/x (copy).yaml").to_string_lossy().into_owned();
    assert_eq!(last_word(&desk.library().load_for(&file).unwrap(), &file, Draw::new()), "Two");
}

#[test]
fn nothing_is_rolled_in_the_place_of_a_faulty_file() {
    let faults = [
        ("mine.yaml", "list: rumour\nentries: [Mine"),
        ("mine.yaml", "lists:\n  herb: [Sage]\n  rumour:\n    - \"Mine\n"),
        ("mine.yaml", "lists: { herb: [Sage], rumour: [Mine }"),
        ("mine.yaml", "lists:\n  gossip:\n    title: Rumour\n    entries: [Mine\n"),
        ("mine.yaml", "list: rumour\nentries: [{text: Mine, wieght: 2}]"),
        ("mine.yaml", "generator: rumour\ntemplates: \"{{ pick('nothing') }}\""),
        ("mine.yaml", "generator: table.rumour\ntemplates: \"{{ 1 + }}\""),
        ("mine.json", "{\n  \"lists\": {\n    \"rumour\": [\"Mine\"\n"),
        ("Rumour.csv", "%PDF-1.7"),
        (
            "town.md",
            "## Sun\n\n| d2 | Result |\n|-|-|\n| 1-2 | Hot |\n\n## Rumour\n\n| d6 | Result |\n|-|-|\n| 1-3 | A |\n| 6-4 | B |\n",
        ),
        ("pack.json", FOUNDRY_WITH_A_BAD_ROW),
    ];
    for (file, text) in faults {
        let desk = desk(&[
            (file, text),
            ("inn.yaml", &linking("inn", "rumour")),
            ("sky.yaml", "lists: {sky: [Fog]}"),
        ]);
        assert_eq!(rolled(&desk, "rumour"), "faulty-file", "{text}");
        assert_eq!(
            rolled(&desk, "inn"),
            if text.contains("table.rumour") { "Skipped" } else { "faulty-file" },
            "{text}"
        );
        assert_eq!([rolled(&desk, "2d1"), rolled(&desk, "sky")], ["2", "Fog"], "{text}");
    }
    let desk = desk(&[
        ("east/fish.csv", &sheet("Cod", "")),
        ("west/fish.csv", "%PDF-1.7"),
        ("west/net.csv", &sheet("Net", "fish")),
    ]);
    assert_eq!(rolled(&desk, "net"), "faulty-file");
}

#[test]
fn one_built_in_name_is_replaced_and_the_rest_of_its_file_uses_it() {
    let desk = desk(&[("mine.yaml", "lists: {table.event.subject: [Mine]}")]);
    assert_eq!(rolled(&desk, "event"), "Mine");
    assert!(desk.library().load().unwrap().catalog().item("table.event.action").unwrap().is_builtin());
    desk.write("tables/mine.yaml", "tables: {table.shop: {entries: [Closed]}}");
    assert_eq!(rolled(&desk, "table.shop"), "Closed");
    assert!(desk.library().load().unwrap().catalog().item("table.shop.merchant").unwrap().is_builtin());
}

#[test]
fn wiki_links_keep_their_notes_and_folders() {
    let finds = |text: &str| format!("{}^t\n", note(&[("Gems", text)]));
    let desk = desk(&[
        ("Cave/Finds.md", &finds("Opal")),
        ("Town/Finds.md", &finds("Glass")),
        ("Old/Town/Finds.md", &finds("Dust")),
        ("Cafe\u{301}/Menu e\u{301}te\u{301}.md", &finds("Tart")),
    ]);
    let links = [
        ("[[Town/Finds^t]]", "Glass"),
        ("`dice: [[Town/Finds#^t]]`", "Glass"),
        ("[x](../Town/Finds.md#^t)", "Glass"),
        ("[[town/finds#Gems]]", "Glass"),
        ("[[Old/Town/Finds]]", "Dust"),
        ("[[Finds^t]]", "Opal"),
        ("[[Finds#Gems]]", "Opal"),
        ("[[Menu été^t]]", "Tart"),
        ("[[Café/Menu été#Gems]]", "Tart"),
        ("[[Sea/Finds^t|Skipped]]", "Skipped"),
        ("[[#Gems|Skipped]]", "Skipped"),
    ];
    for (link, text) in links {
        desk.write("tables/Cave/Trip.md", &note(&[("Trip", &link.replace('|', "\\|"))]));
        assert_eq!(rolled(&desk, "trip"), text, "{link}");
    }
}

#[test]
fn an_id_that_a_file_name_gives_takes_no_link_from_a_name() {
    let desk = desk(&[
        ("old/fish.csv", &sheet("Cod", "")),
        ("mine.yaml", "lists: {fish: [Mine]}"),
        ("net.yaml", &linking("net", "fish")),
    ]);
    assert_eq!(rolled(&desk, "net"), "Mine");
    desk.write("tables/fish.csv", &sheet("Ray", ""));
    assert_eq!(rolled(&desk, "net"), "ambiguous-name");

    let tables = desk.tables();
    let catalog = tables.catalog();
    for file in [catalog.item("net").unwrap().file(), &desk.path("tables/new.yaml").to_string_lossy()] {
        for item in catalog.items().filter(|item| !item.is_builtin()) {
            let name = catalog.name_for(file, item, Lookup::Link, &[]);
            let reached = catalog.reach(file, &name, Lookup::Link, &[]).unwrap();
            assert!(matches!(reached, Reach::Item(reached) if reached.target() == item.target()), "{name}");
        }
    }
}

#[test]
fn a_journal_list_takes_no_link_that_spells_the_name_of_a_table() {
    let desk = desk(&[
        ("beasts.yaml", "lists: {beasts: [Wolf]}"),
        ("ticked.yaml", &linking("ticked", "beasts")),
        ("listed.yaml", &linking("listed", "Beasts")),
        ("sure.yaml", &linking("sure", "table:beasts")),
    ]);
    let tables = desk.tables();
    let with_list = |list: &str| {
        let draw = || Draw::new().adventure_list(AdventureList::new(list, vec!["Rex".into()]));
        ["ticked", "listed", "sure"].map(|target| last_word(&tables, target, draw()))
    };
    assert_eq!(with_list("Beasts"), ["Wolf", "Rex", "Wolf"]);
    assert_eq!(with_list("beasts"), ["ambiguous-name", "Rex", "Wolf"]);
    let users = tables.catalog().item("beasts").unwrap().used_by();
    assert_eq!(Vec::from_iter(users.iter().map(|item| item.name())), ["listed", "sure", "ticked"]);
}

#[test]
fn an_edited_copy_answers_to_the_path_of_its_original() {
    let desk = desk(&[
        ("marsh.md", &note(&[("Beast", "Newt")])),
        ("marsh.md.yaml", "table: beast\nentries: [Edited]"),
        ("cave.md", &note(&[("Beast", "Bat")])),
    ]);
    assert_eq!([rolled(&desk, "marsh.beast"), rolled(&desk, "cave.beast")], ["Edited", "Bat"]);
}

#[test]
fn a_deck_keeps_its_drawn_cards_when_a_namesake_comes_and_goes() {
    let deck = r#"{"name": "Fate", "formula": "1d2", "replacement": false, "results": [
        {"type": "text", "text": "Sun", "range": [1, 1]}, {"type": "text", "text": "Moon", "range": [2, 2]}]}"#;
    let desk = desk(&[("cards.json", deck)]);
    let draw = |name: &str| desk.roll(&sortes_campaign::Roll::new(name));
    draw("fate").unwrap();
    let other = desk.write("tables/town.md", &note(&[("Fate", "Ruin")]));
    draw("cards.fate").unwrap();
    assert_eq!(crate::code(draw("cards.fate")), "empty-deck");
    std::fs::remove_file(other).unwrap();
    assert_eq!(crate::code(draw("fate")), "empty-deck");
    desk.play(&desk.tables()).shuffle("fate").unwrap();
    draw("fate").unwrap();
    draw("fate").unwrap();
}
