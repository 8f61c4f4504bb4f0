//! Which reader a file goes to.

use sortes::{Input, Reader};
use sortes_formats::{Format, Formats};

/// The format read, `sortes`, `nothing`, or the code of the error.
fn told(formats: &Formats, input: &Input<'_>) -> String {
    match formats.read(input) {
        Ok(Some(document)) if document.is_empty() && document.diagnostics.is_empty() => "nothing".to_owned(),
        Ok(Some(document)) => document.format,
        Ok(None) => "sortes".to_owned(),
        Err(error) => error.problems()[0].code().to_string(),
    }
}

const MYTHIC: &str =
    r#"{"tables": [{"id": "a", "displayName": "A", "entries": [{"range": [1, 100], "result": "Sun"}]}]}"#;

#[test]
fn an_unknown_format_lists_the_known_ones() {
    let error = "docx".parse::<Format>().unwrap_err();
    assert!(error.problems()[0].hint().unwrap().contains("text, csv, spreadsheet, markdown"));
}

#[test]
fn content_counts_before_the_extension() {
    for (name, text, format) in [
        ("t.txt", "lists:\n  trees: [oak]\n", "sortes"),
        ("t", "table: road\nentries: [mud]\n", "sortes"),
        ("t.csv", r#"{"lists": {"trees": ["oak"]}}"#, "sortes"),
        ("t.txt", "table: Beasts\n1-3 Wolf\n4 Bear\n", "text"),
        ("t.txt", "[faded] sign\n{old} map\n", "text"),
        ("t.txt", MYTHIC, "mythic"),
        ("t.csv", "!import-table --A --show\n!import-table-item --A --Sun --1 --\n", "roll20"),
    ] {
        assert_eq!(told(&Formats::new(), &Input::new(name, text.as_bytes())), format, "{text}");
    }
}

#[test]
fn broken_data_is_never_a_list() {
    for (name, text) in [
        ("t.json", "{\"a\": [1,\n2"),
        ("t.txt", "{\n\"a\": [\"oak\",\n"),
        ("t.json", "oak\nelm"),
        ("t.yaml", "a: [oak\nb: elm"),
    ] {
        assert_eq!(told(&Formats::new(), &Input::new(name, text.as_bytes())), "syntax", "{text}");
    }
}

#[test]
fn a_folder_passes_over_files_that_hold_no_table() {
    for (name, text) in [
        ("notes.md", "# Day 3\n\nWe reached the ford.\n\n- buy rope\n- sell mule\n"),
        ("README.txt", "These are my tables.\nUse them freely.\n"),
        ("LICENSE", "1. Definitions\n2. Grant\n3. Limits\n"),
        ("Makefile", "all:\n\tsortes check\n"),
        ("Thumbs.db", "\0\0\0\x01\x02\0\0"),
        ("empty.csv", ""),
        ("LICENSE-APACHE", "1. Definitions\n2. Grant\n3. Limits\n4. Terms\n"),
        ("OGL.md", "# Licence\n\n1. Definitions\n2. Grant\n3. Limits\n4. Terms\n"),
        ("terms.txt", "Permission is hereby granted, free of charge,\nto any person\n"),
        ("package.json", r#"{"name": "tables", "keywords": ["dice", "rpg"]}"#),
        ("tsconfig.base.json", r#"{"include": ["src"]"#),
        ("index.html", "<html><ul><li>Home</li><li>About us</li></ul></html>"),
    ] {
        assert_eq!(
            told(&Formats::new(), &Input::new(name, text.as_bytes()).found_in_folder()),
            "nothing",
            "{name}"
        );
    }
}

#[test]
fn an_asked_format_spares_a_folders_other_files() {
    for asked in [Format::Text, Format::Csv, Format::Mythic, Format::Foundry, Format::Roll20] {
        for (name, text, format) in [
            ("a.yaml", "lists: {trees: [oak]}", "sortes"),
            ("b.json", MYTHIC, "mythic"),
            ("c.csv", "roll,result\n1,Sun\n", "csv"),
            ("d.md", "| d1 | Sky |\n|-|-|\n| 1 | Sun |\n", "markdown"),
            ("e.txt", "1-3 Wolf\n4 Bear\n", "text"),
        ] {
            let input = Input::new(name, text.as_bytes()).found_in_folder();
            assert_eq!(told(&Formats::new().format(asked), &input), format, "{asked} {name}");
        }
    }
}

#[test]
fn home_made_data_is_read_only_from_a_file_that_is_named() {
    let input = || Input::new("finds.json", br#"{"finds": ["Boot", "Cup"]}"#);
    assert_eq!(Formats::new().read(&input()).unwrap().unwrap().tables.len(), 1);
    let in_folder = Formats::new().read(&input().found_in_folder()).unwrap().unwrap();
    assert!(in_folder.is_empty());
    assert_eq!(in_folder.diagnostics[0].code(), "not-a-document");
}

#[test]
fn markup_that_is_not_read_is_refused() {
    for text in [
        "<?xml version=\"1.0\"?>\n<finds>\n<find>Boot</find>\n</finds>",
        "<finds>\n<find>Boot</find>\n<find>Cup</find>\n</finds>",
        "\\begin{tabular}{ll}\n1 & Boot \\\\\n2 & Cup \\\\\n\\end{tabular}",
        "{| class=\"wikitable\"\n! d2 !! Find\n|-\n| 1 || Boot\n|}",
        "const finds = [\n  'Boot',\n  'Cup',\n];",
        "FINDS = {\n    1: \"Boot\",\n    2: \"Cup\",\n}",
        "|===\n|1 |Boot\n|2 |Cup\n|===",
    ] {
        let input = Input::new("t.txt", text.as_bytes());
        assert_eq!(told(&Formats::new(), &input), "unread-markup", "{text}");
        assert_eq!(told(&Formats::new().format(Format::Text), &input), "text", "{text}");
    }
}

#[test]
fn a_document_with_a_mistake_is_not_read_loosely() {
    let named = "tables:\n  sky:\n    name: Sky\n    entries: [Sun, Rain]\n";
    let format_of = |text: &str| told(&Formats::new(), &Input::new("t.yaml", text.as_bytes()));
    assert_eq!(format_of(named), "text");
    for more in ["    deck: true\n", "  wind: ['{{ 1 }}']\n", "lists:\n  trees: [oak]\n"] {
        assert_eq!(format_of(&format!("{named}{more}")), "sortes", "{more}");
    }
}
