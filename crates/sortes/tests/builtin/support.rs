//! The built-in catalogs, and short ways to read them.

use std::sync::LazyLock;

use serde_json::Value;
use sortes::definition::{Entry, Field, Generator};
use sortes::{Catalog, Draw, Locale, Step};

pub const TERRAINS: [&str; 10] =
    ["road", "forest", "hills", "swamp", "ruins", "underground", "town", "sea", "mountain", "desert"];
pub const TONES: [&str; 3] = ["plain", "grim", "wry"];

pub fn catalog(locale: Locale) -> &'static Catalog {
    static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| build(Locale::EN));
    static FRENCH: LazyLock<Catalog> = LazyLock::new(|| build(Locale::FR));
    if locale == Locale::FR { &FRENCH } else { &ENGLISH }
}

fn build(locale: Locale) -> Catalog {
    Catalog::builder().builtin(locale).build().unwrap()
}

/// The catalog of each language.
pub fn catalogs() -> impl Iterator<Item = &'static Catalog> {
    Locale::ALL.iter().copied().map(catalog)
}

/// The name and the entries of each list and table.
pub fn lists(catalog: &Catalog) -> impl Iterator<Item = (&str, &[Entry])> {
    catalog.documents().flat_map(|document| {
        let lists = document.lists.iter().map(|list| (&*list.name.value, &*list.entries));
        lists.chain(document.tables.iter().map(|table| (&*table.name.value, &*table.entries)))
    })
}

pub fn generators(catalog: &Catalog) -> impl Iterator<Item = &Generator> {
    catalog.documents().flat_map(|document| &document.generators)
}

/// What a user rolls: each generator, the Random Event, and the encounter of each terrain.
pub fn requests(count: u64) -> Vec<(&'static str, Draw)> {
    let names = generators(catalog(Locale::EN)).map(|generator| &*generator.name.value);
    let plain = names.chain(["table.event"]).map(|name| (name, seeded(count)));
    let encounters = TERRAINS.map(|terrain| ("table.encounter", seeded(count).state("terrain", terrain)));
    plain.chain(encounters).collect()
}

pub fn entries<'c>(catalog: &'c Catalog, list: &str) -> &'c [Entry] {
    lists(catalog).find(|(name, _)| *name == list).unwrap_or_else(|| panic!("no list {list}")).1
}

/// The entry whose text a result gives.
pub fn entry<'c>(catalog: &'c Catalog, list: &str, text: &Value) -> &'c Entry {
    let is_feminine =
        |entry: &Entry| entry.fields.iter().any(|(name, _)| name == "f" && *text == field(entry, "f"));
    let found = entries(catalog, list).iter().find(|entry| *text == entry.text.value || is_feminine(entry));
    found.unwrap_or_else(|| panic!("{text} is not in {list}"))
}

pub fn tag<'e>(entry: &'e Entry, name: &str) -> &'e [String] {
    &entry.tags.iter().find(|(tag, _)| tag == name).unwrap_or_else(|| panic!("no {name}: {entry:?}")).1
}

pub fn field<'e>(entry: &'e Entry, name: &str) -> &'e str {
    match entry.fields.iter().find(|(field, _)| field == name) {
        Some((_, Field::Text(text))) => text,
        _ => panic!("no {name}: {entry:?}"),
    }
}

/// Whether an entry can be met on a terrain.
pub fn is_on(entry: &Entry, terrain: &str) -> bool {
    let is_land = !["town", "sea"].contains(&terrain);
    tag(entry, "terrain").iter().any(|one| one == terrain || one == "any" || (one == "land" && is_land))
}

/// The entries that a result's steps picked from a list, at any depth.
pub fn picked<'c>(catalog: &'c Catalog, list: &str, steps: &[Step]) -> Vec<&'c Entry> {
    let of_step = |step: &Step| match step.entry() {
        Some(index) if step.name() == list => vec![&entries(catalog, list)[index]],
        _ => picked(catalog, list, step.steps()),
    };
    steps.iter().flat_map(of_step).collect()
}

pub fn seeded(count: u64) -> Draw {
    Draw::new().seed("7").count(count)
}

pub fn texts(catalog: &Catalog, name: &str, draw: &Draw) -> Vec<String> {
    catalog.draw(name, draw).unwrap().results().iter().map(|result| result.text().to_owned()).collect()
}

pub fn values(catalog: &Catalog, name: &str, draw: &Draw) -> Vec<Value> {
    catalog.draw(name, draw).unwrap().results().iter().map(|result| result.json().clone()).collect()
}
