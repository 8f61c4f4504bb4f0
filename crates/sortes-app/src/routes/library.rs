//! What there is to roll.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sortes::definition::{Body, Entry, StateValue, TableKind};
use sortes::{Catalog, Definition, Diagnostic, Error, Item, ItemKind};

use super::shapes::shorten;
use crate::api::schema::{array, boolean, described, integer, nullable, object, one_of, problem, text};
use crate::api::{Request, Response, Route};

const MOST_MATCHES: usize = 200;
const MOST_PROBLEMS: usize = 1_000;
const MOST_ENTRIES: usize = 10_000;

pub(super) fn routes() -> Vec<Route> {
    let shelved = object(item_keys().into_iter().chain([
        (
            "folder",
            described(array(text()), "The folders that lead to it, and its file if that holds several"),
        ),
        ("is_part", described(boolean(), "Whether it only serves a generator of its file")),
        ("is_event_focus", boolean()),
    ]));
    let state = object([
        ("name", text()),
        ("start", described(nullable(text()), "Null when it is drawn")),
        ("choices", array(text())),
        ("range", nullable(array(integer()))),
        ("moves", described(boolean(), "Whether each result moves it on")),
    ]);
    let entry =
        object([("range", text()), ("text", text()), ("chance", nullable(text())), ("links", array(text()))]);
    vec![
        Route::untyped_get("/api/tables", "Lists every list, table and generator", |request| {
            Ok(Response::json(
                request.tables()?.catalog().items().map(|item| item.to_json()).collect::<Value>(),
            ))
        })
        .gives(array(object(item_keys()))),
        Route::untyped_get(
            "/api/library",
            "Lists them with their folders, and the problems of their files",
            library,
        )
        .gives(object([
            ("items", array(shelved.clone())),
            (
                "rolled_otherwise",
                described(array(text()), "Tables that a link rolls with other dice or a modifier"),
            ),
            ("problems", array(problem())),
        ])),
        Route::untyped_get("/api/search", "Finds up to 200 of them by their names and entries", search)
            .query("words", "What to look for, in any case and with or without accents (required)")
            .gives(array(object([("name", text()), ("entry", nullable(text()))]))),
        Route::untyped_get(
            "/api/target",
            "Tells what can be set on a target, and gives its first 10,000 entries",
            target,
        )
        .query("name", "A name, a title or dice (required)")
        .gives(object([
            ("item", described(nullable(shelved), "Null for dice")),
            ("state", array(state)),
            ("fields", array(text())),
            ("parameters", described(array(text()), "Variables that need a pin")),
            ("deck", boolean()),
            ("rolls_twice", boolean()),
            ("has_links", boolean()),
            ("entries", array(entry)),
        ])),
    ]
}

fn item_keys() -> [(&'static str, Value); 8] {
    [
        ("name", text()),
        ("title", nullable(text())),
        ("kind", one_of(&["list", "table", "generator"])),
        ("entries", nullable(integer())),
        ("dice", nullable(text())),
        ("file", text()),
        ("description", nullable(text())),
        ("builtin", boolean()),
    ]
}

fn library(request: &Request<'_>) -> Result<Response, Error> {
    let (loaded, roots) = (request.loaded()?, request.library()?.paths());
    let items: Value = loaded.tables.catalog().items().map(|item| shelved(&item, &roots)).collect();
    let problems = loaded.errors.iter().chain(loaded.tables.warnings());
    let problems: Value = problems.take(MOST_PROBLEMS).map(Diagnostic::to_json).collect();
    let rolled_otherwise = rolled_otherwise(loaded.tables.catalog());
    Ok(Response::json(json!({"items": items, "rolled_otherwise": rolled_otherwise, "problems": problems})))
}

/// A result holds a table's roll but not its dice, so the app may name the dice only of the other tables.
fn rolled_otherwise(catalog: &Catalog) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for item in catalog.items() {
        let Definition::Table(table) = item.definition() else { continue };
        let links = table.links.iter().chain(table.entries.iter().flat_map(|entry| &entry.links));
        let unusual = links.filter(|link| link.dice.is_some() || link.modifier != 0);
        names.extend(unusual.filter_map(|link| Some(item.link_target(link)?.name().to_owned())));
    }
    names
}

fn shelved(item: &Item<'_>, roots: &[PathBuf]) -> Value {
    let mut shelved = item.to_json();
    shelved["folder"] = json!(folder_of(item, roots));
    shelved["is_part"] = is_part(item).into();
    let is_focus =
        matches!(item.definition(), Definition::Table(table) if table.kind == TableKind::EventFocus);
    shelved["is_event_focus"] = is_focus.into();
    shelved
}

fn folder_of(item: &Item<'_>, roots: &[PathBuf]) -> Vec<String> {
    let (file, document) = (Path::new(item.file()), item.document());
    // With several table folders, each one's own name tells them apart.
    let bases =
        roots.iter().filter_map(|root| if roots.len() > 1 { root.parent() } else { Some(root.as_path()) });
    let below =
        bases.filter_map(|base| file.strip_prefix(base).ok()).min_by_key(|rest| rest.as_os_str().len());
    let folders = below.filter(|_| !item.is_builtin()).and_then(Path::parent).into_iter().flatten();
    let holds_several = document.lists.len() + document.tables.len() + document.generators.len() > 1;
    let names = folders.chain(file.file_stem().filter(|_| holds_several));
    names.map(|name| name.to_string_lossy().into_owned()).collect()
}

/// A guess at what nobody rolls by itself, which the app files out of the way.
fn is_part(item: &Item<'_>) -> bool {
    let document = item.document();
    let written_name = match item.definition() {
        Definition::Generator(generator) => &generator.name,
        Definition::List(list) => &list.name,
        _ => return false,
    };
    match (&document.start, item.kind()) {
        (Some(start), _) => *start != written_name.value && item.title().is_none(),
        (None, ItemKind::List) => {
            !document.generators.is_empty() && (item.is_builtin() || item.title().is_none())
        }
        (None, _) => item.is_builtin() && item.title().is_none(),
    }
}

fn search(request: &Request<'_>) -> Result<Response, Error> {
    let tables = request.tables()?;
    let matches = tables.catalog().search(request.required("words")?);
    let brief = matches.iter().take(MOST_MATCHES).map(|found| {
        let mut entry = json!(found.entries().first());
        shorten(&mut entry);
        json!({"name": found.item().name(), "entry": entry})
    });
    Ok(Response::json(brief.collect::<Value>()))
}

fn target(request: &Request<'_>) -> Result<Response, Error> {
    let (name, tables) = (request.required("name")?, request.tables()?);
    let target = request.play(|_, tables| tables.find(name))?;
    let mut details = json!({
        "item": null, "state": [], "fields": [], "parameters": [],
        "deck": false, "rolls_twice": false, "has_links": false, "entries": [],
    });
    let Ok(item) = tables.catalog().item(&target) else { return Ok(Response::json(details)) };
    details["item"] = shelved(&item, &request.library()?.paths());
    details["parameters"] = json!(item.parameters());
    match item.definition() {
        Definition::Generator(generator) => {
            details["state"] = generator.state.iter().map(state_value).collect();
            if let Body::Fields(fields) = &generator.body {
                details["fields"] = fields.iter().map(|(name, _)| name.value.as_str()).collect();
            }
        }
        Definition::Table(table) => {
            let leads_on = |entry: &Entry| !entry.links.is_empty() || entry.again > 0;
            details["deck"] = table.deck.into();
            details["rolls_twice"] = table.rolls_twice.into();
            details["has_links"] = (!table.links.is_empty() || table.entries.iter().any(leads_on)).into();
            details["entries"] = entries(&item, &table.entries, request.language());
        }
        Definition::List(list) => details["entries"] = entries(&item, &list.entries, request.language()),
        _ => {}
    }
    Ok(Response::json(details))
}

fn state_value(value: &StateValue) -> Value {
    let start = Some(value.start.trim()).filter(|start| !start.contains('{'));
    json!({
        "name": value.name.value, "start": start, "choices": value.choices, "range": value.range,
        "moves": value.next.is_some(),
    })
}

fn entries(item: &Item<'_>, entries: &[Entry], language: &str) -> Value {
    // Dice too large to count leave the entries without chances; the odds route tells why.
    let chances = item.entry_chances().unwrap_or_default();
    let describe = |(index, entry): (usize, &Entry)| {
        let translation = entry.translations.iter().find(|translation| translation.language == language);
        let text = translation.and_then(|translation| translation.text.as_ref()).unwrap_or(&entry.text);
        let links = entry.links.iter().map(|link| {
            let target = item.link_target(link);
            target.as_ref().and_then(Item::title).unwrap_or(&link.to).to_owned()
        });
        json!({
            "range": entry.ranges.to_string(), "text": text.value,
            "chance": chances.get(index).map(ToString::to_string), "links": Value::from_iter(links),
        })
    };
    entries.iter().enumerate().take(MOST_ENTRIES).map(describe).collect()
}
