use sortes::definition::{Document, Entry, Link, List, Table, name_from};
use sortes::{Catalog, CatalogBuilder, Diagnostic, Draw, Error, Input, Locale, Reader, builtin};

use crate::codes;

/// Reads `.tables` files, which have a heading on each line and name nothing, and `.rules` files, which have a scope.
pub struct Headings;

impl Reader for Headings {
    fn reads_extension(&self, extension: &str) -> bool {
        matches!(extension, "tables" | "rules")
    }

    fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error> {
        if !self.reads_extension(&input.extension()) {
            return Ok(None);
        }
        let source = input.source()?;
        let mut document = Document::new(source.clone(), "headings");
        for line in source.text().lines() {
            let (heading, link) =
                line.split_once(" > ").map_or((line, None), |(heading, to)| (heading, Some(to)));
            let mut table = Table::new(name_from(heading));
            table.name_is_derived = input.extension() == "tables";
            table.entries.push(Entry::new(input.name()));
            table.links.extend(link.map(Link::new));
            document.tables.push(table);
        }
        if input.extension() == "rules" {
            document.scope = Some(name_from(input.stem()));
        }
        document.start = document.tables.first().map(|table| table.name.to_string());
        document
            .diagnostics
            .push(Diagnostic::note(sortes::Code::HeaderGuess, "headings were guessed").in_file(input.name()));
        Ok(Some(document))
    }
}

/// Names and texts.
type Files<'a> = &'a [(&'a str, &'a str)];

fn with_files(files: Files<'_>) -> CatalogBuilder {
    files.iter().fold(Catalog::builder().reader(Headings), |builder, &(name, text)| builder.text(name, text))
}

#[track_caller]
pub fn names(builder: CatalogBuilder) -> Vec<String> {
    builder.build().unwrap().items().map(|item| item.name().to_owned()).collect()
}

#[track_caller]
pub fn errors(builder: CatalogBuilder) -> Vec<Diagnostic> {
    builder.build().unwrap_err().into_problems()
}

#[track_caller]
pub fn drawn(catalog: &Catalog, name: &str) -> String {
    catalog.draw(name, &Draw::new().seed("1")).unwrap().results()[0].text().to_owned()
}

#[test]
fn derived_names_grow_only_as_far_as_they_must() {
    let cases: [(Files<'_>, &[&str]); 7] = [
        (&[("a/road.tables", "Road\nInn")], &["road", "inn"]),
        (&[("a/wind.tables", "Wind"), ("b/wind.tables", "Wind")], &["a.wind", "b.wind"]),
        (&[("a/Sea Notes.tables", "Wind"), ("a/hills.tables", "Wind")], &["sea-notes.wind", "hills.wind"]),
        (
            &[("x/a/n.tables", "Wind"), ("y/a/n.tables", "Wind"), ("y/b/n.tables", "Wind")],
            &["x.a.n.wind", "y.a.n.wind", "b.n.wind"],
        ),
        (&[("a/n.tables", "Wind\nWind\nWind 2")], &["wind", "wind-3", "wind-2"]),
        (&[("a/n.tables", "Wind"), ("b.yaml", "generators: { wind: calm }")], &["n.wind", "wind"]),
        (&[("wind.tables", "Wind"), ("b.yaml", "lists: { wind: [calm] }")], &["wind-2", "wind"]),
    ];
    for (files, expected) in cases {
        assert_eq!(names(with_files(files)), expected);
    }
}

#[test]
fn thousands_of_namesakes_all_get_a_name() {
    let headings = "Wind\n".repeat(3_000);
    let names = names(with_files(&[("a/n.tables", &headings), ("b/n.tables", &headings)]));
    assert_eq!((&*names[0], &*names[2_999], &*names[5_999]), ("a.n.wind", "a.n.wind-3000", "b.n.wind-3000"));
}

#[test]
fn a_renamed_table_keeps_the_links_and_the_start_of_its_file() {
    let files = [("a.tables", "Wind\nRoad > wind"), ("b.yaml", "lists: { wind: [calm] }")];
    let catalog = with_files(&files).build().unwrap();
    assert_eq!(catalog.find_in_file("a.tables").unwrap().name(), "a.wind");
    assert_eq!(catalog.item("road").unwrap().link_target(&Link::new("wind")).unwrap().name(), "a.wind");
}

#[test]
fn scopes_from_file_names_are_told_apart_and_declared_ones_are_shared() {
    assert_eq!(names(with_files(&[("a/g.rules", "x"), ("b/g.rules", "y")])), ["a.g.x", "b.g.y"]);
    assert_eq!(names(with_files(&[("a/g.rules", "x"), ("b.yaml", "lists: { g.x: [a] }")])), ["a.g.x", "g.x"]);
    let shared = [("a.yaml", "scope: g\nlists: { x: [a] }"), ("b.yaml", "scope: g\nlists: { y: [a] }")];
    assert_eq!(names(with_files(&shared)), ["g.x", "g.y"]);
}

#[test]
fn declared_namesakes_are_an_error_with_both_places() {
    let errors = errors(with_files(&[("a.yaml", "lists: { x: [a] }"), ("b.yaml", "tables: { x: [a] }")]));
    let json = errors[0].to_json();
    assert_eq!(codes(&errors), ["duplicate-name"]);
    assert_eq!(
        (json["related"][0]["file"].as_str(), json["file"].as_str()),
        (Some("a.yaml"), Some("b.yaml"))
    );
}

#[test]
fn packs_prefix_names_look_inwards_first_and_lend_their_credit() {
    let builder = with_files(&[
        ("wind.yaml", "lists: { wind: [outer] }"),
        ("s/a.yaml", "lists: { wind: [salt], tide: { entries: [high], source: Own } }"),
        ("s/pack.yaml", "name: salt\ntitle: The Salt Road\nversion: 1.0\nlicense: CC0"),
        ("s/Far Isles/pack.yaml", ""),
        ("s/Far Isles/b.yaml", "generators: { day: \"{{ pick('wind') }}\" }"),
        ("wolves/pack.yaml", "lists: { wolves: [grey] }"),
    ]);
    assert_eq!(names(builder.clone()), ["wind", "salt.wind", "salt.tide", "salt.far-isles.day", "wolves"]);
    assert_eq!(drawn(&builder.clone().build().unwrap(), "salt.far-isles.day"), "salt");
    let documents = builder.documents().unwrap();
    let credits: Vec<String> =
        documents.iter().flat_map(|document| &document.lists).map(|list| list.credit.to_string()).collect();
    assert_eq!(credits, ["", "CC0", "Own", ""]);
    assert_eq!(documents[2].generators[0].credit.to_string(), "CC0");
    assert_eq!(
        codes(&errors(with_files(&[("s/pack.yaml", "name: Salt Road\ntitel: x")]))),
        ["bad-name", "unknown-key"]
    );
}

#[test]
fn a_built_in_name_is_replaced_only_when_asked() {
    let builder =
        Catalog::builder().builtin(Locale::EN).text("mine.yaml", "generators: { table.shop: closed }");
    assert_eq!(codes(&errors(builder.clone())), ["duplicate-name"]);
    let catalog = builder.replace_builtin(true).build().unwrap();
    assert_eq!(drawn(&catalog, "table.shop"), "closed");
    assert_eq!(catalog.documents().count(), builtin::names().len() + 1);
    assert!(catalog.item("table.shop.merchant").unwrap().is_builtin());
}

#[test]
fn built_in_files_load_once_and_in_one_language() {
    assert_eq!(
        codes(&errors(Catalog::builder().builtin(Locale::EN).builtin(Locale::FR))),
        ["duplicate-name"]
    );
    assert_eq!(codes(&errors(Catalog::builder().builtin_table(Locale::EN, "dragons"))), ["unknown-table"]);
    let twice = Catalog::builder().builtin_table(Locale::FR, "name").builtin_table(Locale::FR, "table.name");
    assert_eq!(twice.documents().unwrap().len(), 1);
}

#[test]
fn the_built_in_language_is_that_of_translations_unless_one_is_set() {
    let builder =
        Catalog::builder().text("a.yaml", "tables: { a: [{ text: Rain, translations: { fr: Pluie } }] }");
    let text =
        |builder: CatalogBuilder| drawn(&builder.builtin_table(Locale::FR, "name").build().unwrap(), "a");
    assert!(text(builder.clone()).contains("Pluie"));
    assert!(text(builder.language("en")).contains("Rain"));
}

#[test]
fn errors_of_reading_and_compiling_come_together() {
    let errors = errors(with_files(&[
        (
            "a.yaml",
            "lists: { trees: [{ text: oak, tag: { kind: old } }] }\ngenerators: { a: \"{{ pick('tres') }}\" }",
        ),
        ("b.yaml", "lists:\n  herbs: [sage\n"),
        (
            "c.yaml",
            "generators: { c: \"{{ pick('herbs') }} {{ pick('trees', where: {kind: 'old'}) }} {{ pick('nowhere') }}\" }",
        ),
        (
            "d.yaml",
            "tables:\n  d:\n    dice: @d6\n    entries: oak\ngenerators: { e: { fields: { f: { value: [1] }, g: { generate: } } } }",
        ),
    ]));
    let found: Vec<_> =
        errors.iter().map(|error| format!("{} {}", error.file().unwrap(), error.code())).collect();
    let expected = [
        "a.yaml unknown-key",
        "b.yaml syntax",
        "d.yaml unquoted-text",
        "d.yaml bad-value",
        "d.yaml bad-value",
        "d.yaml bad-value",
        "a.yaml unknown-list",
        "c.yaml unknown-list",
    ];
    assert_eq!(found, expected, "{}", Error::from(errors));
}

#[test]
fn a_fault_that_aliases_repeat_is_reported_once() {
    let yaml = "generators: { a: &a '{{', b: *a, c: *a }";
    assert_eq!(errors(with_files(&[("a.yaml", yaml)])).len(), 1);
}

#[test]
fn a_named_file_must_define_something() {
    for (name, text) in [("a.yaml", ""), ("a.yaml", "lists: {}"), ("a.json", "{}")] {
        assert_eq!(errors(with_files(&[(name, text)]))[0].file(), Some(name));
    }
}

#[test]
fn the_remarks_of_readers_reach_the_catalog_once() {
    assert_eq!(codes(with_files(&[("a.tables", "Wind")]).build().unwrap().diagnostics()), ["header-guess"]);
}

#[test]
fn a_document_made_by_a_program_keeps_its_scope() {
    let document = |name: &str| {
        let (mut document, mut list) = (Document::default(), List::new(name));
        list.entries.push(Entry::new("oak"));
        document.lists.push(list);
        document.scope = Some("wood".into());
        document
    };
    assert_eq!(
        names(Catalog::builder().document(document("a")).document(document("b"))),
        ["wood.a", "wood.b"]
    );
}
