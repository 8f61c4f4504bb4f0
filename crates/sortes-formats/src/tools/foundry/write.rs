//! Foundry VTT RollTables in the shape of version 12, which version 13 also imports.

use std::collections::HashSet;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sortes::definition::{Entry, Link, Ranges};
use sortes::{Code, Diagnostic, Error};

use super::{ASIDE, is_id};
use crate::common::dice_notation::{self, Notation};
use crate::common::grouped::Remark;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Part};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::ranged::{Ranged, Rules, long_description, note_long_descriptions, ranged};

const HELD: [Feature; 6] = [
    Feature::Credits,
    Feature::Deck,
    Feature::Description,
    Feature::EntryCredits,
    Feature::EntryDescriptions,
    Feature::Fields,
];

/// Foundry finds its markup within one text node, so an empty element keeps text from being taken for it.
const BREAK: &str = "<span></span>";
const LONGEST_CHAIN: usize = 6;

const LONG_CHAIN: Remark = Remark::warning(
    Code::LongLinkChain,
    "Foundry fails a roll that passes through more than six tables, as these can",
);

struct Writer<'a> {
    collection: &'a Collection<'a>,
    ids: Vec<String>,
    /// For each table, the tables that its results link to.
    linked: Vec<Vec<usize>>,
    losses: &'a mut Losses,
}

pub(crate) fn write(
    collection: &Collection<'_>,
    stem: &str,
    extension: &str,
    losses: &mut Losses,
) -> Result<ConvertedFile, Error> {
    let linked = vec![Vec::new(); collection.items.len()];
    let mut writer = Writer { collection, ids: ids(collection), linked, losses };
    let tables = collection.items.iter().map(|item| writer.table(item)).collect::<Result<Vec<_>, _>>()?;
    writer.report_long_chains();
    Ok(match &tables[..] {
        [only] if extension != "db" && writer.linked[0].is_empty() => {
            ConvertedFile::new(stem, "json", format!("{only:#}\n"))
        }
        _ => {
            if extension == "json" {
                let message =
                    "several or linked tables make a pack, which Foundry does not import as a .json file";
                losses.extend([
                    Diagnostic::warning(Code::PackName, message).with_hint("end the file's name in .db")
                ]);
            }
            ConvertedFile::new(stem, "db", tables.iter().map(|table| format!("{table}\n")).collect())
        }
    })
}

/// Each table's own id if Foundry accepts it, else one that follows from its id or name.
fn ids(collection: &Collection<'_>) -> Vec<String> {
    let mut taken = HashSet::new();
    let id = |item: &Item<'_>| {
        let own = item.table.id.clone();
        let mut id =
            own.clone().filter(|id| is_id(id)).unwrap_or_else(|| hashed(own.as_ref().unwrap_or(&item.name)));
        if !taken.insert(id.clone()) {
            id = hashed(&format!("{id} {}", item.index));
        }
        id
    };
    collection.items.iter().map(id).collect()
}

fn hashed(text: &str) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    Sha256::digest(text)[..16]
        .iter()
        .map(|&byte| char::from(DIGITS[usize::from(byte) % DIGITS.len()]))
        .collect()
}

impl Writer<'_> {
    fn table(&mut self, item: &Item<'_>) -> Result<Value, Error> {
        let table = &*item.table;
        self.losses.all_but(&HELD, item);
        note_long_descriptions(item, self.losses);
        let Ranged { dice, entries, idle } = ranged(item, Rules::Foundry, self.losses)?;
        if let Some(entry) = idle.first() {
            self.losses.of_entry(losses::IDLE_ENTRIES, item, entry);
        }
        let mut results = Vec::new();
        for entry in &entries {
            let rows = self.entry(item, entry);
            results.extend(on_ranges(&rows, &entry.ranges));
        }
        // A table link is a result that shares every range, and must fill no gap.
        let covered: Ranges = entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
        let links = self.collection.followed_table_links(item, self.losses);
        let mut rows = self.links(item, links);
        for (index, row) in rows.iter_mut().enumerate() {
            row["flags"] = json!({"sortes": {"tableLink": index}});
        }
        results.extend(on_ranges(&rows, &covered));
        let id = &self.ids[item.index];
        for (index, result) in results.iter_mut().enumerate() {
            result["_id"] = hashed(&format!("{id}.{index}")).into();
        }

        let credit = &table.credit;
        let mut description = html(table.description.as_deref().unwrap_or_default());
        let mut flags = json!({});
        if !credit.is_empty() {
            description += &format!("{ASIDE}{}</p>", html(&credit.to_string()));
            let (source, licence, attribution) = (&credit.source, &credit.licence, &credit.attribution);
            flags["sortes"] = json!({"source": source, "licence": licence, "attribution": attribution});
        }
        Ok(json!({
            "_id": id, "name": item.title(), "description": description, "formula": dice,
            "replacement": !table.deck, "displayRoll": true, "results": results, "flags": flags,
            "_stats": {"coreVersion": "12.324"},
        }))
    }

    /// An entry's results: Foundry hides the text of one that links, so the text is a result of its own.
    fn entry(&mut self, item: &Item<'_>, entry: &Entry) -> Vec<Value> {
        let mut text = self.text(item, entry);
        if let Some(description) = long_description(entry) {
            text += &format!("{ASIDE}{}</p>", html(&description));
        }
        let mut rows = self.links(item, &entry.links);
        if rows.first().is_none_or(|first| first["text"].as_str().map(html).as_ref() != Some(&text)) {
            rows.insert(0, json!({"type": "text", "text": text}));
        }
        for row in &mut rows[1..] {
            row["flags"] = json!({"sortes": {"entryLink": true}});
        }
        rows
    }

    fn links<'l>(&mut self, item: &Item<'_>, links: impl IntoIterator<Item = &'l Link>) -> Vec<Value> {
        let row = |text: &str, id: &str| json!({"type": "document", "text": text, "documentCollection": "RollTable", "documentId": id});
        let mut rows = Vec::new();
        for target in self.collection.targets(item, links, self.losses) {
            match target {
                Ok(target) => {
                    self.linked[item.index].push(target.index);
                    rows.push(row(target.title(), &self.ids[target.index]));
                }
                Err(link) if is_id(&link.to) && item.document.format == "foundry" => {
                    self.losses.of_link(losses::OUTSIDE_LINKS, item, link);
                    rows.push(row(&link.to, &link.to));
                }
                Err(link) => self.losses.of_link(losses::DEAD_LINKS, item, link),
            }
        }
        rows
    }

    fn text(&mut self, item: &Item<'_>, entry: &Entry) -> String {
        let mut text = String::new();
        for part in self.collection.parts(item, entry, &entry.text, self.losses) {
            let next = match part {
                Part::Text(plain) => html(&plain),
                Part::Dice(dice) => match dice_notation::write(&dice, Notation::Foundry) {
                    Some(formula) => format!("[[{}]]", crate::common::html::escape(&formula)),
                    None => {
                        self.losses.of_entry(losses::INLINE_DICE, item, entry);
                        html(&dice)
                    }
                },
                Part::Link(target) => {
                    self.losses.of_entry(losses::INLINE_LINKS, item, entry);
                    let label = html(&target.title().replace(['{', '}'], ""));
                    format!("@UUID[RollTable.{}]{{{label}}}", self.ids[target.index])
                }
            };
            if !text.is_empty() && !text.ends_with(' ') && next.starts_with(['[', ']', '{']) {
                text += BREAK;
            }
            text += &next;
        }
        text
    }

    fn report_long_chains(&mut self) {
        let mut reaches = vec![true; self.linked.len()];
        for _ in 0..LONGEST_CHAIN {
            reaches =
                self.linked.iter().map(|targets| targets.iter().any(|&target| reaches[target])).collect();
        }
        for item in self.collection.items.iter().filter(|item| reaches[item.index]) {
            self.losses.of_table(LONG_CHAIN, item);
        }
    }
}

/// The rows once for each run of totals.
fn on_ranges(rows: &[Value], ranges: &Ranges) -> Vec<Value> {
    let mut results = Vec::new();
    for (low, high) in ranges.iter().map(|run| run.into_inner()) {
        for mut result in rows.iter().cloned() {
            result["weight"] = high.abs_diff(low).saturating_add(1).into();
            result["range"] = json!([low, high]);
            result["drawn"] = false.into();
            results.push(result);
        }
    }
    results
}

/// Text as HTML in which Foundry finds no roll and no link: both need a `[` that follows something.
fn html(text: &str) -> String {
    let mut html = String::new();
    for character in crate::common::html::escape(text).chars() {
        if character == '[' && html.ends_with(|before: char| before == '[' || before.is_ascii_alphanumeric())
        {
            html += BREAK;
        }
        html.push(character);
    }
    html
}
