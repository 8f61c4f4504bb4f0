//! Every line of a file ends up in a table, is known to be something else, or is reported.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sortes::definition::{Document, Entry};
use sortes_formats::{columns, explain};

use crate::reading::read;

/// Each has two tables, with dice named, and no text that could pass for another's.
const SOUND: [(&str, &str); 8] = [
    ("t.txt", "d6 Beasts\n1-2 Wolf\n3 Bear\n4-5 Heron\n6 Adder\n\n2d4 Moods\n2-3 Sour\n4-6 Calm\n7-8 Merry"),
    ("t.txt", "Beasts (d6)\n1. Wolf\n2. Bear\n3. Heron\n4. Adder\n5. Stoat\n6. Otter"),
    ("t.csv", "d6,Result,Price\n1-2,Wolf,ten\n3,Bear,nine\n4-5,Heron,six\n6,Adder,two"),
    ("t.csv", "result;weight\nWolf;3\nBear;1\nHeron;2\nAdder;5"),
    (
        "t.md",
        "## Beasts\n\n| d6 | Result |\n|---|---|\n| 1-2 | Wolf |\n| 3 | Bear |\n| 4-5 | Heron |\n| 6 | Adder |\n\n\
         ## Moods (d4)\n\n1. Sour\n2. Calm\n3. Merry\n4. Weary",
    ),
    (
        "t.html",
        "<h2>Beasts</h2>\n<table>\n<tr><th>d6</th><th>Result</th></tr>\n<tr><td>1-2</td><td>Wolf</td></tr>\n\
         <tr><td>3-5</td><td>Bear</td></tr>\n<tr><td>6</td><td>Adder</td></tr>\n</table>\n\
         <h2>d4 Moods</h2>\n<ol>\n<li>Sour</li>\n<li>Calm</li>\n<li>Merry</li>\n<li>Weary</li>\n</ol>",
    ),
    ("t.txt", "[b]d4 Moods[/b]\n[list=1]\n[*]Sour\n[*]Calm\n[*]Merry\n[*]Weary\n[/list]"),
    (
        "t.json",
        "[\n{\"min\": 1, \"max\": 3, \"result\": \"Wolf\"},\n{\"min\": 4, \"max\": 5, \"result\": \"Bear\"},\n{\"min\": 6, \"max\": 6, \"result\": \"Adder\"}\n]",
    ),
];

fn entries(document: &Document) -> impl Iterator<Item = (Option<&str>, &Entry)> {
    document.tables.iter().flat_map(|table| table.entries.iter().map(|entry| (table.dice.as_deref(), entry)))
}

proptest! {
    #![proptest_config(Config { cases: 1_000, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    /// A typing slip in the line of one entry leaves every other entry as it was and loses none, or is reported.
    #[test]
    fn a_damaged_line_changes_only_itself_or_is_reported(
        (name, text) in prop::sample::select(&SOUND[..]),
        victim in any::<prop::sample::Index>(),
        place in any::<prop::sample::Index>(),
        removed in 0..4_usize,
        inserted in prop::sample::select(&["", "x", "O", " ", ",", ";", "|", "\"", "-", "?", "<", "*", "\t", "."][..]),
    ) {
        let sound = read(name, text).unwrap();
        prop_assert!(sound.diagnostics.is_empty());
        let all: Vec<_> = entries(&sound).collect();
        let (_, hit) = *victim.get(&all);
        let line = text.lines().find(|line| line.contains(&*hit.text)).unwrap();
        let at = place.index(line.len());
        let damaged = format!("{}{inserted}{}", &line[..at], &line[line.len().min(at + removed)..]);
        prop_assume!(damaged.contains(char::is_alphabetic));

        let Some(document) = read(name, text.replace(line, &damaged)).ok().filter(|document| document.diagnostics.is_empty()) else {
            return Ok(());
        };
        let after: Vec<_> = entries(&document).collect();
        prop_assert_eq!(after.len(), all.len(), "{} as {:?}", name, damaged);
        // A weight with decimals makes all the others larger in the same proportion.
        let others = |entries: &[(Option<&str>, &Entry)]| {
            let others = entries.iter().zip(&all).filter(|(_, (_, sound))| *sound != hit).map(|(own, _)| own);
            let sum: u64 = others.clone().filter_map(|(_, entry)| entry.weight).sum();
            let described = |(dice, entry): &(Option<&str>, &Entry)| {
                let share = entry.weight.map(|weight| weight * 1_000 / sum);
                format!("{dice:?} {} {} {share:?} {:?}", entry.ranges, entry.text, entry.fields)
            };
            others.map(described).collect::<Vec<_>>()
        };
        prop_assert_eq!(others(&after), others(&all), "{} as {:?}", name, damaged);
    }
}

fn told(name: &str, text: &str) -> Vec<String> {
    explain(&read(name, text).unwrap())
        .iter()
        .map(|line| format!("{} {}", line.number, line.became))
        .collect()
}

#[test]
fn each_line_of_a_note_is_explained() {
    let note = "---\ntags: moor\n---\n# Finds\n\nFor the moor.\n\nOr the fen.\n\n<!-- draft\n-->\n\
                | d2 | Result | Price |\n|-|-|-|\n| 1-2 | Peat | 3 |\n\nSource: The Salt Road";
    let expected = [
        "1 markup",
        "2 setting",
        "3 setting",
        "4 title",
        "6 prose",
        "8 prose",
        "10 comment",
        "11 comment",
        "12 header",
        "13 markup",
        "14 entry 1-2 of finds, field",
        "16 credit",
    ];
    assert_eq!(told("n.md", note), expected);
}

#[test]
fn each_line_of_a_pasted_page_is_explained() {
    let page = "Page 4\nRoad\nd4 Result\n1-3 A grey\nwolf\n4 Bear\n\nIt is hungry.";
    let expected = [
        "1 page number",
        "2 title",
        "3 header",
        "4 entry 1-3 of road",
        "5 rest of the entry above",
        "6 entry 4 of road",
        "8 left out",
    ];
    assert_eq!(told("t.txt", page), expected);
}

#[test]
fn the_columns_are_told_as_they_were_read() {
    let document = read("t.csv", "d2,Item,Weight,tags\n1,Anvil,90,iron\n2,Quill,1,").unwrap();
    let roles: Vec<String> =
        columns(&document).iter().map(|column| format!("{} {}", column.head, column.role)).collect();
    assert_eq!(roles, ["d2 roll", "Item result", "Weight field", "tags tags"]);
}

#[test]
fn what_a_reader_drops_without_a_word_is_reported() {
    for (name, text, line) in [
        ("t.txt", ";bird\n1,crow\nrook\n", 3),
        ("t.html", "<table>\n<tr><th>d2<th>Result\n<tr><td>1-2<td>Peat</td></tr>\nlost</table>", 4),
        ("t.csv", ",1,2\n1,Oak,Elm\n2,Ash,Yew,Fir", 3),
        ("t.json", "{\"finds\": [\"Boot\"],\n\"prices\": {\"a\": \"x\", \"b\": \"y\", \"c\": \"z\"}}", 2),
    ] {
        let diagnostics = read(name, text).unwrap().diagnostics;
        let found: Vec<_> =
            diagnostics.iter().map(|remark| (remark.code().as_str(), remark.line())).collect();
        assert_eq!(found, [("unread-text", Some(line))], "{text}");
    }
}
