//! One table, saved in each way that people save files, and files that hold no table at all.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sortes::{Input, Reader};
use sortes_formats::Formats;

use crate::reading::{outline, read};

const CLEAN: &str = "d100,result\n1-40,Crème brûlée\n41-95,Old pie\n96-100,Œuf\n";
const TABLE: &str = "t d100: 1-40=Crème brûlée; 41-95=Old pie; 96-100=Œuf";

#[test]
fn every_encoding_and_line_end_gives_the_same_table() {
    for text in [CLEAN.to_owned(), CLEAN.replace(',', " ")] {
        for end in ["\n", "\r\n", "\r"] {
            let text = text.replace('\n', end);
            let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            let marked = format!("\u{feff}{text}");
            let windows = text.chars().map(|c| if c == 'Œ' { 0x8c } else { c as u8 }).collect();
            let saved: [Vec<u8>; 5] = [
                text.clone().into(),
                marked.clone().into(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                windows,
            ];
            for bytes in saved {
                assert_eq!(outline(read("t.csv", &bytes)), TABLE, "{bytes:?}");
            }
        }
    }
}

#[test]
fn every_delimiter_and_spelling_gives_the_same_table_under_any_extension() {
    let spellings = [
        ("", ""),
        ("d100,result", "D100,RESULT"),
        ("d100,result", "d100,Résultat"),
        ("d100,result", "Jet (d100),Résultat"),
        ("-", "–"),
        ("-", " — "),
        ("-", "\u{2212}"),
        (" ", "\u{a0}"),
        ("\n", " \u{a0}\n"),
        ("\n", "\n\n"),
        ("96-100", "96-00"),
        ("\n1-40", "\n01-40"),
        ("0,C", "0.,C"),
        ("0,C", "0),C"),
    ];
    for (from, to) in spellings {
        for delimiter in [",", ";", "\t", "|", " | ", ", ", " "] {
            for name in ["t.csv", "t.tsv", "t.txt", "t.md", "t", "t.json", "t.xlsx"] {
                let text = CLEAN.replace(from, to).replace(',', delimiter);
                assert_eq!(outline(read(name, &text)), TABLE, "{name} {text:?}");
            }
        }
    }
}

#[test]
fn a_title_or_a_missing_header_changes_no_entry() {
    let entries = |text: String| read("t.csv", text).unwrap().tables.remove(0).entries;
    let clean = entries(CLEAN.to_owned());
    let body = CLEAN.split_once('\n').unwrap().1;
    for top in ["", "Desserts\n", "Desserts,\n,\n", "Desserts\nFrom the inn, at noon\n\nd100,result\n"] {
        assert_eq!(entries(format!("{top}{body}")), clean, "{top:?}");
    }
    assert_eq!(
        entries(CLEAN.lines().map(|line| format!(",{},\n,,,,\n", line.replace(',', ",,"))).collect()),
        clean
    );
}

#[test]
fn a_hundred_thousand_rows_are_all_read() {
    let rows = |row: fn(u32) -> String| (1..=100_000).map(row).collect::<String>();
    let document = read("t.csv", rows(|roll| format!("{roll},Find {roll}\n"))).unwrap();
    assert_eq!(document.tables[0].entries.len(), 100_000);
    assert!(document.tables[0].entries[46_024].ranges.contains(46_025) && document.diagnostics.is_empty());
}

#[test]
fn too_many_lines_are_refused() {
    assert_eq!(outline(read("t.txt", "a\n".repeat(1_100_000))), "error limit at 0");
}

#[test]
fn other_kinds_of_bytes_are_no_list() {
    let noise: Vec<u8> =
        (1_u32..4_000).map(|step| (step.wrapping_mul(2_654_435_761) >> 13) as u8 | 1).collect();
    for bytes in [&noise[..], b"%PDF-1.7\n1 0 obj", b"{\\rtf1 Wolf}", b"a\0\0\0b\x01\x02"] {
        assert_eq!(outline(read("t.txt", bytes)), "error not-text at 0");
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    /// Whatever is read, its places lie in its source, and reading never panics.
    #[test]
    fn any_jumble_gets_an_answer(
        parts in prop::collection::vec(prop::sample::select(&[
            "\n", "\n", "\n", "\n\n", " ", " ", ",", ",", "|", "|", "\t", ";", "\"", "1", "2", "3", "1-3", "4-6", "00", "0", "11",
            "66", "-", "–", "+", ".", "d6", "2d6", "d66", "é", "Wolf", "wolf", "roll", "result", "weight", "3-Jan", "<=",
            "9223372036854775807", "46025", "# ", "- ", "\n|-|-|\n", "^id", "[[", "]]", "`", "`dice: ", "**", "```", "---",
            "<table>", "<td>", "<tr>", " ### ", "\u{a0}", "\\", ":", "Roll twice", " on ", "min", "max", "table_type:",
        ][..]), 0..40),
        name in prop::sample::select(&["t.txt", "t.csv", "t.md", "t.psv"][..]),
    ) {
        let text = parts.concat();
        match Formats::new().auto_link(true).auto_dice(true).read(&Input::new(name, text.as_bytes())) {
            Ok(document) => for entry in document.iter().flat_map(|document| &document.tables).flat_map(|table| &table.entries) {
                prop_assert!(document.as_ref().unwrap().source.text().get(entry.text.span.unwrap().range()).is_some());
            },
            Err(error) => prop_assert!(error.to_string().contains(name)),
        }
    }
}
