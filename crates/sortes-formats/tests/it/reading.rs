//! What the tests of the readers share: a file's tables, in a line each.

use sortes::definition::{Document, Entry, Field, Table};
use sortes::{Error, Input, Reader};
use sortes_formats::{Formats, Layout};

pub fn read_with(formats: &Formats, name: &str, bytes: impl AsRef<[u8]>) -> Result<Document, Error> {
    formats.read(&Input::new(name, bytes.as_ref())).map(|document| document.expect("not a Sortes document"))
}

pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Document, Error> {
    read_with(&Formats::new(), name, bytes)
}

/// `name d6: 1-3=Wolf; 4-6=Bear`, with ` // ` between tables and the code of each remark after a `!`.
pub fn outline(read: Result<Document, Error>) -> String {
    let document = match read {
        Ok(document) => document,
        Err(error) => {
            return format!(
                "error {} at {}",
                error.problems()[0].code(),
                error.problems()[0].line().unwrap_or(0)
            );
        }
    };
    let tables: Vec<String> = document.tables.iter().map(table_outline).collect();
    let mut codes: Vec<String> =
        document.diagnostics.iter().map(|remark| format!(" !{}", remark.code())).collect();
    codes.dedup();
    tables.join(" // ") + &codes.concat()
}

fn table_outline(table: &Table) -> String {
    let dice = table.dice.as_ref().map_or(String::new(), |dice| format!(" {dice}"));
    format!(
        "{}{dice}: {}",
        table.name,
        table.entries.iter().map(entry_outline).collect::<Vec<_>>().join("; ")
    )
}

fn entry_outline(entry: &Entry) -> String {
    let mut parts = vec![if entry.ranges.is_empty() {
        entry.text.to_string()
    } else {
        format!("{}={}", entry.ranges, entry.text)
    }];
    parts.extend(entry.weight.map(|weight| format!("^{weight}")));
    parts.extend(entry.description.iter().map(|description| format!("({description})")));
    for (name, field) in &entry.fields {
        if let Field::Text(value) = field {
            parts.push(format!("[{name}:{value}]"));
        }
    }
    parts.extend(entry.tags.iter().map(|(name, values)| format!("#{name}:{}", values.join("+"))));
    for link in &entry.links {
        let extras: String = link.times.iter().chain(&link.dice).map(|extra| format!("*{extra}")).collect();
        parts.push(format!("->{}{extras}", link.to));
    }
    parts.extend(
        (entry.again > 0)
            .then(|| format!("again {}{}", entry.again, if entry.distinct { " distinct" } else { "" })),
    );
    parts.join(" ")
}

/// Runs a file of cases. Each is `=== what it shows: file name [flags]`, the file's lines, then `--> ` and its outline.
pub fn run_cases(file: &str) {
    sortes_cases::run_file(format!("tests/cases/{file}"), |case| {
        let (head, rest) = case.split_once('\n').unwrap();
        let (text, _expected) = rest.rsplit_once("--> ").unwrap();
        let mut words = head.rsplit_once(": ").unwrap().1.split(' ');
        let name = words.next().unwrap();
        let mut layout = Layout::default();
        let formats = words.fold(Formats::new(), |formats, flag| match flag {
            "--auto-link" => formats.auto_link(true),
            "--auto-dice" => formats.auto_dice(true),
            "--each-column" => {
                layout.each_column = true;
                formats
            }
            flag => {
                match flag.split_once('=').unwrap() {
                    ("--from", format) => return formats.format(format.parse().unwrap()),
                    ("--table-dice", dice) => layout.dice = Some(dice.to_owned()),
                    ("--split-at", place) => layout.split_at = Some(place.to_owned()),
                    (_, roles) => {
                        layout.columns = roles.split(',').map(|role| role.parse().unwrap()).collect()
                    }
                }
                formats
            }
        });
        let formats = formats.layout(layout);
        let found = outline(read_with(&formats, name, text.replace('⇥', "\t"))).replace('\n', "⏎");
        format!("{head}\n{text}--> {found}")
    });
}

#[test]
fn pasted_text() {
    run_cases("text.cases");
}

#[test]
fn delimited_cells() {
    run_cases("csv.cases");
}

#[test]
fn notes() {
    run_cases("markdown.cases");
}

#[test]
fn prose() {
    run_cases("prose.cases");
}

#[test]
fn pages_and_posts() {
    run_cases("html.cases");
    run_cases("bbcode.cases");
}

#[test]
fn home_made_data() {
    run_cases("data.cases");
}

#[test]
fn what_the_user_says() {
    run_cases("layout.cases");
}

#[test]
fn a_title_loses_its_dice_and_its_marks() {
    for (header, title) in [("Sky (by night, roll 1d2)", "Sky (by night)"), ("**Sky (d2)**", "Sky")] {
        let document = read("t.txt", format!("{header}\n1 Moon\n2 Fog")).unwrap();
        assert_eq!(document.tables[0].title.as_deref(), Some(title));
    }
}
