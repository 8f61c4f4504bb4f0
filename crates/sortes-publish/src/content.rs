//! What a page holds besides its player. `web/player/engine.js` of `sortes-web` reads it.

use std::collections::BTreeMap;

use serde::Serialize;
use sortes::definition::{Body, Credit, Entry};
use sortes::{Catalog, Definition, Error, Item, StateReport, Target};

use crate::{Page, leaks, trial};

#[derive(Serialize)]
pub(crate) struct Content {
    /// One for each catalog, as the text of its JSON: JavaScript would round its largest numbers.
    extracts: Vec<String>,
    targets: Vec<Offered>,
    /// The titles and dice of the tables, by their full names.
    tables: BTreeMap<String, TableLabel>,
    credits: Vec<String>,
}

/// A target, with what can be set on it.
#[derive(Default, Serialize)]
struct Offered {
    /// The place of its extract, and its place among the targets of that.
    place: [usize; 2],
    name: String,
    title: String,
    description: Option<String>,
    state: Vec<StateReport>,
    fields: Vec<String>,
    parameters: Vec<String>,
    has_links: bool,
    /// Whether it is rolled for players, and so has no odds to show.
    keeps_secrets: bool,
}

#[derive(Serialize)]
struct TableLabel {
    title: Option<String>,
    /// Unless a link rolls it on others.
    dice: Option<String>,
}

pub(crate) fn label(catalog: &Catalog, target: &Target) -> String {
    let item = catalog.item(target).ok();
    item.map_or(target.name(), |item| item.title().unwrap_or(item.name())).to_owned()
}

impl Content {
    pub fn of(page: &Page<'_>) -> Result<Self, Error> {
        let mut content =
            Self { extracts: Vec::new(), targets: Vec::new(), tables: BTreeMap::new(), credits: Vec::new() };
        let mut groups: Vec<(&Catalog, Vec<Target>)> = Vec::new();
        for (catalog, target) in &page.targets {
            let group =
                groups.iter().position(|(other, _)| std::ptr::eq(*other, *catalog)).unwrap_or_else(|| {
                    groups.push((catalog, Vec::new()));
                    groups.len() - 1
                });
            content.targets.push(Offered::of(page, catalog, target, [group, groups[group].1.len()]));
            groups[group].1.push(target.clone());
        }
        for (catalog, targets) in groups {
            let mut extract = crate::to_json(&catalog.extract(&targets, &page.language)?);
            let mut extracted = trial::run(catalog, &targets, &extract)?;
            if page.is_for_players && targets.iter().any(|target| page.reaches_secret(catalog, target)) {
                extract = crate::to_json(&catalog.extract_for_players(&targets, &page.language)?);
                extracted = trial::run_for_players(catalog, &targets, &extract)?;
                leaks::refuse(catalog, &targets, &extracted)?;
            }
            content.describe(&extracted);
            content.extracts.push(extract);
        }
        Ok(content)
    }

    fn describe(&mut self, extracted: &Catalog) {
        let rolled_otherwise = extracted.rolled_on_other_dice();
        for item in extracted.items() {
            let dice = item.dice().filter(|_| !rolled_otherwise.contains(item.name()));
            self.tables
                .entry(item.name().to_owned())
                .or_insert(TableLabel { title: item.title().map(str::to_owned), dice });
            for credit in credits(item).filter(|credit| !credit.is_empty()).map(Credit::to_string) {
                if !self.credits.contains(&credit) {
                    self.credits.push(credit);
                }
            }
        }
    }
}

fn credits(item: Item<'_>) -> impl Iterator<Item = &Credit> {
    let (own, entries): (_, &[Entry]) = match item.definition() {
        Definition::List(list) => (Some(&list.credit), &list.entries),
        Definition::Table(table) => (Some(&table.credit), &table.entries),
        Definition::Generator(generator) => (Some(&generator.credit), &[]),
        _ => (None, &[]),
    };
    own.into_iter().chain(entries.iter().map(|entry| &entry.credit))
}

impl Offered {
    fn of(page: &Page<'_>, catalog: &Catalog, target: &Target, place: [usize; 2]) -> Self {
        let mut offered =
            Self { place, name: target.name().to_owned(), title: label(catalog, target), ..Self::default() };
        let Ok(item) = catalog.item(target) else { return offered };
        offered.name = item.name().to_owned();
        offered.description = item.description().map(str::to_owned);
        offered.state = item.state();
        offered.parameters = item.parameters().into_iter().map(str::to_owned).collect();
        offered.has_links = item.has_links();
        offered.keeps_secrets = page.is_for_players && page.reaches_secret(catalog, target);
        if let Definition::Generator(generator) = item.definition()
            && let Body::Fields(fields) = &generator.body
        {
            let shown = fields.iter().filter(|(_, field)| !(page.is_for_players && field.is_secret()));
            offered.fields = shown.map(|(name, _)| name.to_string()).collect();
        }
        offered
    }
}
