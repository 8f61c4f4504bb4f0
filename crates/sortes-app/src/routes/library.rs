//! What there is to roll.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::{Body, Entry, TableKind};
use sortes::{Definition, Error, Item, ItemKind, ItemReport, Problem, StateReport};

use crate::api::{Nothing, Request, Route};

const MOST_MATCHES: usize = 200;
const LONGEST_MATCH: usize = 2_000;
const MOST_PROBLEMS: usize = 1_000;
const MOST_ENTRIES: usize = 10_000;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/tables", "Lists every list, table and generator", tables),
        Route::get("/api/library", "Lists them with their folders, and the problems of their files", library),
        Route::get("/api/search", "Finds up to 200 of them by their names and entries", search),
        Route::get("/api/target", "Tells what can be set on a target, and gives its entries", target),
    ]
}

#[derive(Serialize, JsonSchema)]
struct LibraryListing {
    items: Vec<LibraryItem>,
    /// Tables that a link rolls with other dice or a modifier.
    rolled_otherwise: BTreeSet<String>,
    problems: Vec<Problem>,
}

/// A list, table or generator, and where the app files it.
#[derive(Serialize, JsonSchema)]
struct LibraryItem {
    #[serde(flatten)]
    item: ItemReport,
    /// The folders that lead to it, and its file if that holds several.
    folder: Vec<String>,
    /// Whether it only serves a generator of its file.
    is_part: bool,
    is_event_focus: bool,
}

#[derive(Deserialize, JsonSchema)]
struct SearchQuery {
    /// What to look for, in any case and with or without accents.
    words: String,
}

#[derive(Serialize, JsonSchema)]
struct SearchMatch {
    name: String,
    /// The first entry that holds the words, up to 2,000 characters.
    entry: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct TargetQuery {
    /// A name, a title or dice.
    name: String,
}

#[derive(Default, Serialize, JsonSchema)]
struct TargetDetails {
    /// Null for dice.
    item: Option<LibraryItem>,
    state: Vec<StateReport>,
    fields: Vec<String>,
    /// Variables that need a pin.
    parameters: Vec<String>,
    deck: bool,
    rolls_twice: bool,
    has_links: bool,
    /// The first 10,000.
    entries: Vec<TargetEntry>,
}

#[derive(Serialize, JsonSchema)]
struct TargetEntry {
    range: String,
    text: String,
    chance: Option<String>,
    links: Vec<String>,
}

fn tables(request: &Request<'_>, _: Nothing) -> Result<Vec<ItemReport>, Error> {
    Ok(request.tables()?.catalog().items().map(|item| item.report()).collect())
}

fn library(request: &Request<'_>, _: Nothing) -> Result<LibraryListing, Error> {
    let tables = request.tables()?;
    let roots = request.library()?.paths();
    Ok(LibraryListing {
        items: tables.catalog().items().map(|item| library_item(&item, &roots)).collect(),
        rolled_otherwise: tables.catalog().rolled_on_other_dice(),
        problems: tables.warnings().take(MOST_PROBLEMS).map(Problem::from).collect(),
    })
}

fn library_item(item: &Item<'_>, roots: &[PathBuf]) -> LibraryItem {
    LibraryItem {
        item: item.report(),
        folder: folder_of(item, roots),
        is_part: is_part(item),
        is_event_focus: matches!(item.definition(), Definition::Table(table) if table.kind == TableKind::EventFocus),
    }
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

fn search(request: &Request<'_>, query: SearchQuery) -> Result<Vec<SearchMatch>, Error> {
    let tables = request.tables()?;
    let matches = tables.catalog().search(&query.words);
    let brief = matches.iter().take(MOST_MATCHES).map(|found| SearchMatch {
        name: found.item().name().to_owned(),
        entry: found.entries().first().map(|entry| entry.chars().take(LONGEST_MATCH).collect()),
    });
    Ok(brief.collect())
}

fn target(request: &Request<'_>, query: TargetQuery) -> Result<TargetDetails, Error> {
    let tables = request.tables_of(&[&query.name])?;
    let target = tables.find(&query.name)?;
    let Ok(item) = tables.catalog().item(&target) else { return Ok(TargetDetails::default()) };
    let mut details = TargetDetails {
        item: Some(library_item(&item, &request.library()?.paths())),
        parameters: item.parameters().into_iter().map(str::to_owned).collect(),
        ..TargetDetails::default()
    };
    match item.definition() {
        Definition::Generator(generator) => {
            details.state = item.state();
            if let Body::Fields(fields) = &generator.body {
                details.fields = fields.iter().map(|(name, _)| name.value.clone()).collect();
            }
        }
        Definition::Table(table) => {
            details.deck = table.deck;
            details.rolls_twice = table.rolls_twice;
            details.has_links = item.has_links();
            details.entries = entries(&item, &table.entries, request.language());
        }
        Definition::List(list) => details.entries = entries(&item, &list.entries, request.language()),
        _ => {}
    }
    Ok(details)
}

fn entries(item: &Item<'_>, entries: &[Entry], language: &str) -> Vec<TargetEntry> {
    // Dice too large to count leave the entries without chances; the odds route tells why.
    let chances = item.entry_chances().unwrap_or_default();
    let describe = |(index, entry): (usize, &Entry)| {
        let translation = entry.translations.iter().find(|translation| translation.language == language);
        let text = translation.and_then(|translation| translation.text.as_ref()).unwrap_or(&entry.text);
        let links = entry.links.iter().map(|link| {
            let target = item.link_target(link);
            target.as_ref().and_then(Item::title).unwrap_or(&link.to).to_owned()
        });
        TargetEntry {
            range: entry.ranges.to_string(),
            text: text.value.clone(),
            chance: chances.get(index).map(ToString::to_string),
            links: links.collect(),
        }
    };
    entries.iter().enumerate().take(MOST_ENTRIES).map(describe).collect()
}
