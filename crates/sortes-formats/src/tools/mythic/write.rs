//! The table files of Mythic GME Digital: JSON of schema version 3, and CSV.

use serde_json::{Map, Value, json};
use sortes::definition::{Entry, Link, TableKind, Translation};
use sortes::render::csv::{unguard, write_rows};
use sortes::{Code, Error, TableRows};

use super::read::stored_keys;
use crate::common::grouped::WarningKind;
use crate::common::tags::tag_words;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::ranged::{Ranged, Rules, ends, long_description, note_long_descriptions, ranged};
use crate::tabular::csv::write::{self as csv, Sheets, column, outside_target};

const HELD: [Feature; 11] = [
    Feature::Credits,
    Feature::Data,
    Feature::Description,
    Feature::EntryCredits,
    Feature::EntryDescriptions,
    Feature::EntryTags,
    Feature::EventFocus,
    Feature::Fields,
    Feature::RollsTwice,
    Feature::Tags,
    Feature::Translations,
];

const FORMULAS: WarningKind =
    WarningKind::note(Code::ChangedText, "a spreadsheet would take some cells of this file for formulas")
        .with_hint("open it in Mythic only; for a spreadsheet, convert with --to csv");
const APOSTROPHES: WarningKind = WarningKind::note(
    Code::ChangedText,
    "Sortes, unlike Mythic, reads some cells of this file without their first apostrophe",
);

/// The range of an entry that is never rolled.
const NEVER: (i64, i64) = (0, 0);

struct Writer<'a> {
    collection: &'a Collection<'a>,
    ids: Vec<String>,
    is_weighted: Vec<bool>,
    losses: &'a mut Losses,
}

pub(crate) fn write(
    collection: &Collection<'_>,
    stem: &str,
    losses: &mut Losses,
) -> Result<ConvertedFile, Error> {
    let mut names = collection.names();
    let id = |item: &Item<'_>| names.unique(item.table.id.as_deref().unwrap_or(&item.name), "-");
    let is_weighted = collection.items.iter().map(is_weighted).collect();
    let mut writer =
        Writer { collection, is_weighted, ids: collection.items.iter().map(id).collect(), losses };
    let mut tables = collection.items.iter().map(|item| writer.table(item)).collect::<Result<Vec<_>, _>>()?;
    let root =
        if tables.len() == 1 { tables.remove(0) } else { json!({"schemaVersion": 3, "tables": tables}) };
    Ok(ConvertedFile::new(stem, "json", format!("{root:#}\n")))
}

/// The app ignores the weights of an event focus table.
fn is_weighted(item: &Item<'_>) -> bool {
    item.table.uses_weights() && item.table.kind == TableKind::Meaning
}

impl Writer<'_> {
    fn table(&mut self, item: &Item<'_>) -> Result<Value, Error> {
        let table = &*item.table;
        self.losses.all_but(&HELD, item);
        note_long_descriptions(item, self.losses);
        let Ranged { dice, entries, idle } = ranged(item, Rules::Mythic, self.losses)?;
        let low = entries.iter().map(|entry| ends(entry).0).min().unwrap_or(1);
        let high = entries.iter().map(|entry| ends(entry).1).max().unwrap_or(1);
        let is_focus = table.kind == TableKind::EventFocus;
        let rows =
            entries.iter().map(|entry| (entry, ends(entry))).chain(idle.iter().map(|entry| (entry, NEVER)));
        let rows: Vec<Value> = rows.map(|(entry, range)| self.entry(item, entry, range)).collect();
        // That tag would make the table roll once.
        let tags = table.tags.iter().filter(|tag| !table.rolls_twice || *tag != "crafter");
        let mut object = object(json!({
            "schemaVersion": 3,
            "id": self.ids[item.index],
            "categoryId": if is_focus { "event-focus" } else { "custom" },
            "displayName": item.title(),
            "tableType": if is_focus { "event-focus" } else { "meaning-table" },
            "description": table.description,
            "source": (!table.credit.is_empty()).then(|| table.credit.to_string()),
            "tags": tags.collect::<Vec<_>>(),
            "defaultLanguage": table.locale.as_deref(),
            "displayNameTranslations": by_language(&table.translations, |to| Some(to.text.as_ref()?.to_string())),
            "descriptionTranslations": by_language(&table.translations, |to| to.description.clone()),
            "rangeStart": low,
            "rangeEnd": high,
            "baseDice": (dice != TableRows::spanning_die(low, high)).then_some(dice),
            "defaultDoubleRoll": table.rolls_twice,
            "tableRollOn": self.links(item, &table.links),
        }));
        restore(&mut object, table.data.as_deref());
        object.insert("entries".to_owned(), rows.into());
        Ok(object.into())
    }

    fn entry(&mut self, item: &Item<'_>, entry: &Entry, (low, high): (i64, i64)) -> Value {
        let mut text = |template: &str| self.collection.plain_text(item, entry, template, self.losses);
        let result = text(&entry.text);
        let translations = by_language(&entry.translations, |to| Some(text(to.text.as_ref()?)));
        let mut object = object(json!({
            "range": [low, high],
            "result": result,
            "weight": (self.is_weighted[item.index] && (low, high) != NEVER).then(|| high - low + 1),
            "disabled": ((low, high) == NEVER).then_some(true),
            "description": long_description(entry),
            "tags": tag_words(&entry.tags),
            "entryRollOn": self.links(item, &entry.links),
            "resultTranslations": translations,
        }));
        restore(&mut object, entry.data.as_deref());
        object.into()
    }

    fn links(&mut self, item: &Item<'_>, links: &[Link]) -> Vec<String> {
        let targets = self.collection.targets(item, links, self.losses);
        let id = |target: Result<&Item<'_>, &Link>| match target {
            Ok(target) => self.ids[target.index].clone(),
            Err(link) => outside_target(item, link, self.losses),
        };
        targets.into_iter().map(id).collect()
    }
}

/// The keys of an object that say something.
fn object(value: Value) -> Map<String, Value> {
    let Value::Object(mut object) = value else { return Map::new() };
    object.retain(|_, value| !value.is_null() && *value != json!([]) && *value != json!({}));
    object
}

fn by_language(translations: &[Translation], mut text: impl FnMut(&Translation) -> Option<String>) -> Value {
    translations.iter().filter_map(|to| Some((to.language.clone(), text(to)?))).collect()
}

/// Puts back the keys that were kept when the table was read.
fn restore(object: &mut Map<String, Value>, data: Option<&str>) {
    for (key, value) in data.map(stored_keys).unwrap_or_default() {
        if key == "categoryId" || !object.contains_key(&key) {
            object.insert(key, value);
        }
    }
}

pub(crate) fn write_csv(
    collection: &Collection<'_>,
    losses: &mut Losses,
) -> Result<Vec<ConvertedFile>, Error> {
    let sheets = Sheets::new(collection);
    let write_item = |item: &Item<'_>| {
        losses.all_but(&[&csv::HELD[..], &[Feature::EntryCredits]].concat(), item);
        note_long_descriptions(item, losses);
        let Ranged { entries, idle, .. } = ranged(item, Rules::MythicCsv, losses)?;
        if let Some(entry) = idle.first() {
            losses.of_entry(losses::IDLE_ENTRIES, item, entry);
        }
        let result = sheets.results(item, &entries, losses);
        let mut columns = if is_weighted(item) {
            vec![result, column("weight", &entries, |entry| (ends(entry).1 - ends(entry).0 + 1).to_string())]
        } else {
            let start = column("range_start", &entries, |entry| ends(entry).0.to_string());
            vec![start, column("range_end", &entries, |entry| ends(entry).1.to_string()), result]
        };
        columns.extend(sheets.extras(item, &entries, long_description, losses));
        // The app would show a byte order mark or an apostrophe as part of the text.
        for cell in columns.iter().flat_map(|(_, cells)| cells) {
            if cell.trim_start().starts_with(['=', '+', '-', '@']) {
                losses.of_table(FORMULAS, item);
            } else if unguard(cell) != cell {
                losses.of_table(APOSTROPHES, item);
            }
        }
        let rows = csv::rows(&columns).map(|row| row.into_iter().map(str::to_owned).collect());
        Ok(ConvertedFile::new(sheets.stem(item), "csv", write_rows(rows)))
    };
    collection.items.iter().map(write_item).collect()
}
