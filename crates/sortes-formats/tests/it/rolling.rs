//! People's own files, rolled: their odds, and their links to each other.

use sortes::{Catalog, Draw, Input, Reader};
use sortes_formats::Formats;

const BOOK: &str = "d100 Road Encounter\n01-05 Dragon\n06–40 Bandits\n41-70 A pedlar whose cart has lost\na wheel\n\
                    71-90 Roll on the Beasts table\n91-95 Roll twice\n96-00 Ghost\n";

fn catalog(formats: Formats, files: &[(&str, &str)]) -> Catalog {
    files
        .iter()
        .fold(Catalog::builder().reader(formats), |builder, (name, text)| builder.text(*name, *text))
        .build()
        .unwrap()
}

fn chances(text: &str) -> Vec<String> {
    let catalog = catalog(Formats::new(), &[("t", text)]);
    let table = catalog.items().next().unwrap();
    table.entry_chances().unwrap().iter().map(ToString::to_string).collect()
}

fn rolled(catalog: &Catalog, name: &str, draw: Draw) -> String {
    catalog.draw(catalog.find(name).unwrap(), &draw.seed("1")).unwrap().results()[0].text().to_owned()
}

#[test]
fn the_odds_are_those_of_the_page() {
    assert_eq!(chances(BOOK), ["1/20", "7/20", "3/10", "1/5", "1/20", "1/20"]);
    assert_eq!(chances("2d6 Mood\n2-5 Sour\n6-8 Flat\n9-12 Warm"), ["5/18", "4/9", "5/18"]);
    assert_eq!(chances("d10\n1-6 Ally\n9-10 Foe"), ["3/4", "1/4"]);
    assert_eq!(chances("- Entrance\n1-2 Hall\n3-4 Vault"), ["0", "1/2", "1/2"]);
    assert_eq!(chances("result,weight\nOak,3\nElm,"), ["3/4", "1/4"]);
    assert_eq!(chances("4dF\n-4..-2 Cold\n-1..1 Mild\n2..4 Hot"), ["5/27", "17/27", "5/27"]);
    assert_eq!(chances("11-23 Moor\n24-66 Fen"), ["1/4", "3/4"]);
}

#[test]
fn a_total_gives_its_own_row() {
    let catalog = catalog(Formats::new(), &[("rooms.txt", "- Entrance\n1-2 Hall\n3-4 Vault")]);
    assert!(rolled(&catalog, "rooms", Draw::new().rolled(3)).ends_with("Vault"));
}

#[test]
fn prose_links_lead_to_other_files_only_when_asked() {
    let files = [("book.txt", BOOK), ("wild.txt", "d6 Beasts\n1-6 Wolf")];
    let on_the_road = |formats| rolled(&catalog(formats, &files), "Road Encounter", Draw::new().rolled(71));
    assert!(on_the_road(Formats::new().auto_link(true)).contains("Wolf"));
    assert!(!on_the_road(Formats::new()).contains("Wolf"));
}

#[test]
fn prose_that_is_left_as_text_is_pointed_out() {
    let findings = |formats: Formats| {
        let document = formats
            .read(&Input::new("t.txt", b"1 Rain\n2 Roll twice\n3 A band of 2d6 goblins"))
            .unwrap()
            .unwrap();
        document
            .check_diagnostics
            .iter()
            .map(|finding| format!("{} {:?}", finding.code(), finding.line()))
            .collect::<Vec<_>>()
    };
    assert_eq!(findings(Formats::new()), ["prose-link Some(2)", "prose-dice Some(3)"]);
    assert!(findings(Formats::new().auto_link(true).auto_dice(true)).is_empty());
}

#[test]
fn markup_in_a_nested_result_comes_out_unchanged() {
    let files = [
        ("outer.md", "| d1 | Result |\n|-|-|\n| 1 | Sign: `dice: [[middle]]` |"),
        ("middle.csv", "result,entryRollOn\nIt reads,inner"),
        ("inner.csv", "roll,result\n1,IN | OUT [faded] #3 {{ x }}"),
    ];
    assert!(
        rolled(&catalog(Formats::new(), &files), "outer", Draw::new())
            .contains("IN | OUT [faded] #3 {{ x }}")
    );
}

#[test]
fn a_note_rolls_the_blocks_of_another_by_count_and_column() {
    let inn = "| Drink | Price |\n|-|-|\n| Cider | 2 cp |\n\n^Drinks";
    let order = "| d1 | Result |\n|-|-|\n| 1 | `dice: 1d1+1[[Inn^drinks]]\\|Drink` at `dice: [[Inn#^DRINKS]]\\|Price` |";
    let catalog = catalog(Formats::new(), &[("Inn.md", inn), ("order.md", order)]);
    let text = rolled(&catalog, "order", Draw::new());
    assert!(text.ends_with("Cider, Cider at 2 cp"), "{text}");
}

#[test]
fn a_files_only_table_is_known_by_its_title_and_by_the_file() {
    let catalog =
        catalog(Formats::new(), &[("book.txt", BOOK), ("day.csv", "result,entryRollOn\nDawn,book")]);
    assert_eq!(catalog.find("road encounter").unwrap().name(), "road-encounter");
    assert!(rolled(&catalog, "day", Draw::new()).contains("Road Encounter"));
}

/// All that a file's target gives, with each chance.
fn odds(name: &str, text: &str, target: &str) -> Vec<String> {
    let catalog = catalog(Formats::new(), &[(name, text)]);
    let odds =
        catalog.odds(catalog.find(target).unwrap(), &Draw::new(), &sortes::OddsOptions::new()).unwrap();
    let mut all: Vec<String> =
        odds.outcomes().iter().map(|outcome| format!("{} {}", outcome.text(), outcome.chance())).collect();
    all.sort();
    all
}

#[test]
fn each_column_is_rolled_by_itself_and_can_be_rolled_alone() {
    let note = "## Visiteur\n\nLancez 1d2 pour chaque colonne.\n\n| d2 | Characters | Humeur |\n|-|-|-|\n\
                | 1 | Moine | gai |\n| 2 | Barde | las |";
    let both = ["Barde; Humeur: gai", "Barde; Humeur: las", "Moine; Humeur: gai", "Moine; Humeur: las"];
    assert_eq!(odds("n.md", note, "visiteur"), both.map(|text| format!("Characters: {text} 1/4")));
    assert_eq!(odds("n.md", note, "humeur"), ["gai 1/2", "las 1/2"]);
}

#[test]
fn a_d66_table_of_falling_pairs_counts_each_in_either_order() {
    let pairs = (1..=6)
        .flat_map(|first| (1..=first).map(move |second| format!("{first}{second} Stall {first}{second}\n")));
    let found = chances(&format!("d66\n{}", pairs.collect::<String>()));
    assert_eq!((found.len(), &*found[0], &*found[1]), (21, "1/36", "1/18"));
}

#[test]
fn hex_describe_rolls_its_tables_dice_and_choices() {
    let text = "# Moor\n;moor find\n3,[1d1+1] [old bird]s\n1,[peat|peat]\n\n;old bird\n1,crow\n";
    assert_eq!(odds("t.txt", text, "moor find"), ["2 crows 3/4", "peat 1/4"]);
}

#[test]
fn perchance_in_a_note_reads_what_its_subtitle_sets() {
    let note = "Café notes.\n\n~~~perchance\nsubtitle = For [who = guest.selectOne]\noutput\n  [who] and [who]\nguest\n  Ada\n  Bo\n~~~\n";
    assert_eq!(odds("n.md", note, "n.output"), ["Ada and Ada 1/2", "Bo and Bo 1/2"]);
}

#[test]
fn tracery_makes_present_participles() {
    let grammar = r##"{"origin": "#verb.ing#", "verb": ["run off", "bake", "die", "see", "sleep"]}"##;
    let expected = ["baking", "dying", "running off", "seeing", "sleeping"];
    assert_eq!(odds("t.json", grammar, "t.origin"), expected.map(|text| format!("{text} 1/5")));
}
