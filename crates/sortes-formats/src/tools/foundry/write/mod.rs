//! Foundry VTT RollTables in the shape of version 12, which version 13 also imports.

mod module;

use std::collections::HashSet;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sortes::definition::{Entry, Link, Piece, Ranges};
use sortes::{Code, Diagnostic, Error};

use super::origin::{Address, Origin};
use super::result::SECRET_COLUMN;
use super::{ASIDE, is_id};
use crate::common::dice_notation::{self, Notation};
use crate::common::grouped::WarningKind;
use crate::common::html::escape;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Names, Part};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::ranged::{
    Ranged, Rules, field_text, long_description, note_long_descriptions, ranged,
};

const HELD: [Feature; 8] = [
    Feature::Credits,
    Feature::Data,
    Feature::Deck,
    Feature::Description,
    Feature::EntryCredits,
    Feature::EntryDescriptions,
    Feature::Fields,
    Feature::SecretTexts,
];

/// Foundry finds its markup within one text node, so an empty element keeps text from being taken for it.
const BREAK: &str = "<span></span>";
const LONGEST_CHAIN: usize = 6;

const LONG_CHAIN: WarningKind = WarningKind::warning(
    Code::LongLinkChain,
    "Foundry fails a roll that passes through more than six tables, as these can",
);

const PACKED_DECKS: WarningKind =
    WarningKind::warning(Code::LostDeck, "Foundry marks no result as drawn while a deck is in a compendium")
        .with_hint("import these tables into the world, and draw from them there");
const REPEATED_LINKS: WarningKind = WarningKind::warning(
    Code::LostDeck,
    "where the cards of a deck overlap, each of them rolls its table links",
);

/// What to make of the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// A file for *Import Data* if there is one table with no links, else a NeDB pack.
    Fitting,
    /// The same, where a `.json` file was asked for.
    Json,
    Nedb,
    /// One file a table, which Foundry's own tool packs.
    Sources,
    Module,
}

struct Writer<'a> {
    collection: &'a Collection<'a>,
    ids: Vec<String>,
    /// The `package.pack` that the tables will be in, where that is known.
    pack: Option<String>,
    /// For each table, the tables that its results link to.
    linked: Vec<Vec<usize>>,
    losses: &'a mut Losses,
}

pub(crate) fn write(
    collection: &Collection<'_>,
    stem: &str,
    output: Output,
    losses: &mut Losses,
) -> Result<Vec<ConvertedFile>, Error> {
    let linked = vec![Vec::new(); collection.items.len()];
    let pack = (output == Output::Module).then(|| module::collection(stem));
    let mut writer = Writer { collection, ids: ids(collection), pack, linked, losses };
    let tables = collection.items.iter().map(|item| writer.table(item)).collect::<Result<Vec<_>, _>>()?;
    writer.report_long_chains();
    let is_importable = tables.len() == 1 && writer.linked[0].is_empty();
    let json_file = |stem: &str, table: &Value| ConvertedFile::new(stem, "json", format!("{table:#}\n"));
    let sources = || {
        let mut names = Names::default();
        collection
            .items
            .iter()
            .zip(&tables)
            .map(|(item, table)| json_file(&names.file_stem(&item.name), table))
            .collect()
    };
    Ok(match output {
        Output::Fitting | Output::Json if is_importable => vec![json_file(stem, &tables[0])],
        Output::Sources => sources(),
        Output::Module => {
            let sources: Vec<ConvertedFile> = sources();
            let zipped = module::zipped(stem, tables, &sources).map_err(|cause| {
                Diagnostic::error(Code::UnwritableTable, format!("the module cannot be zipped: {cause}"))
            })?;
            vec![ConvertedFile::binary(stem, "zip", zipped)]
        }
        Output::Fitting | Output::Json | Output::Nedb => {
            if output == Output::Json {
                let message =
                    "several or linked tables make a pack, which Foundry does not import as a .json file";
                let hint = "end the file's name in .zip, for a module";
                losses.extend([Diagnostic::warning(Code::PackName, message).with_hint(hint)]);
            }
            vec![ConvertedFile::new(stem, "db", tables.iter().map(|table| format!("{table}\n")).collect())]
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

impl<'a> Writer<'a> {
    fn table(&mut self, item: &Item<'_>) -> Result<Value, Error> {
        let table = &*item.table;
        self.losses.all_but(&HELD, item);
        note_long_descriptions(item, self.losses);
        let has_other_data = |entry: &Entry| entry.data.is_some() && Origin::of(entry).is_none();
        if table.data.is_some() || table.entries.iter().any(has_other_data) {
            self.losses.of_table(losses::DATA, item);
        }
        if table.deck && self.pack.is_some() {
            self.losses.of_table(PACKED_DECKS, item);
        }
        let rules = if table.deck { Rules::FoundryDeck } else { Rules::Foundry };
        let Ranged { dice, entries, idle } = ranged(item, rules, self.losses)?;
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
        let mut rows = self.links(item, links, None);
        for (index, row) in rows.iter_mut().enumerate() {
            row["flags"] = json!({"sortes": {"tableLink": index}});
        }
        if table.deck {
            // A draw uses up the results that hold its total, so each card needs its own.
            results.extend(entries.iter().flat_map(|entry| on_ranges(&rows, &entry.ranges)));
            let size = |ranges: &Ranges| {
                ranges.iter().map(|run| u128::from(run.end().abs_diff(*run.start())) + 1).sum::<u128>()
            };
            if !rows.is_empty()
                && entries.iter().map(|entry| size(&entry.ranges)).sum::<u128>() > size(&covered)
            {
                self.losses.of_table(REPEATED_LINKS, item);
            }
        } else {
            results.extend(on_ranges(&rows, &covered));
        }
        let id = &self.ids[item.index];
        for (index, result) in results.iter_mut().enumerate() {
            let result_id = hashed(&format!("{id}.{index}"));
            result["_key"] = format!("!tables.results!{id}.{result_id}").into();
            result["_id"] = result_id.into();
        }

        let credit = &table.credit;
        let mut description = html(table.description.as_deref().unwrap_or_default());
        let mut flags = json!({});
        if !credit.is_empty() {
            description += &format!("{ASIDE}{}</p>", html(&credit.to_string()));
            let source = &credit.source;
            let licence = &credit.licence;
            let attribution = &credit.attribution;
            flags["sortes"] = json!({"source": source, "licence": licence, "attribution": attribution});
        }
        Ok(json!({
            "_id": id, "name": item.title(), "description": description, "formula": dice,
            "replacement": !table.deck, "displayRoll": true, "results": results, "flags": flags,
            "_stats": {"coreVersion": "12.324"}, "_key": format!("!tables!{id}"),
        }))
    }

    /// An entry's results: Foundry hides the text of one that links, so the text is a result of its own.
    fn entry(&mut self, item: &Item<'_>, entry: &Entry) -> Vec<Value> {
        let Origin { uuid, mut mentions } = Origin::of(entry).unwrap_or_default();
        let address = uuid.as_deref().and_then(Address::of_uuid);
        let (description, secret_columns) = descriptions(item, entry);
        let passages = self.passages(item, entry);
        let plain = match &passages[..] {
            [(parts, false)] => {
                if let [Part::Text(plain)] = &parts[..] {
                    Some(plain.clone())
                } else {
                    None
                }
            }
            _ => None,
        };
        let mut rows = self.links(item, &entry.links, address.zip(plain.as_deref()));
        if let (Some(address), Some(name), true) = (address, &plain, entry.links.is_empty()) {
            if description.is_none() && secret_columns.is_none() && !address.is_embedded {
                return vec![link_row(name, address)];
            }
            // In version 12, a result that is a document has no room for more.
            mentions.insert(
                0,
                (
                    name.clone(),
                    format!(
                        "@UUID[{}]{{{}}}",
                        uuid.as_deref().unwrap_or_default(),
                        name.replace(['{', '}'], "")
                    ),
                ),
            );
        }
        let mut mentions = &mentions[..];
        let mut text = String::new();
        for (parts, is_secret) in passages {
            let passage = self.text(item, entry, parts, &mut mentions);
            text += &if is_secret { secret_section(&passage) } else { passage };
        }
        if description.is_some() || secret_columns.is_some() {
            text +=
                &format!("{ASIDE}{}</p>", html_with_links(&description.unwrap_or_default(), &mut mentions));
            text.extend(
                secret_columns.map(|columns| secret_section(&html_with_links(&columns, &mut mentions))),
            );
        }
        if rows.first().is_none_or(|first| first["text"].as_str().map(html).as_ref() != Some(&text)) {
            rows.insert(0, json!({"type": "text", "text": text}));
        }
        for row in &mut rows[1..] {
            row["flags"] = json!({"sortes": {"entryLink": true}});
        }
        rows
    }

    /// The runs of an entry's text, each with whether it is secret.
    fn passages(&mut self, item: &Item<'_>, entry: &Entry) -> Vec<(Vec<Part<'a>>, bool)> {
        let is_secret = |piece: &Piece| entry.secret || matches!(piece, Piece::Secret(_));
        let pieces = Piece::split(&entry.text);
        let runs = pieces.chunk_by(|one, next| is_secret(one) == is_secret(next));
        runs.map(|run| {
            (self.collection.parts(item, entry, &Piece::join(run), self.losses), is_secret(&run[0]))
        })
        .collect()
    }

    /// `original` is the address and the name with which a result came from Foundry.
    fn links<'l>(
        &mut self,
        item: &Item<'_>,
        links: impl IntoIterator<Item = &'l Link>,
        original: Option<(Address<'_>, &str)>,
    ) -> Vec<Value> {
        let table = |pack, id| Address { pack, kind: Some("RollTable"), id, is_embedded: false };
        let mut rows = Vec::new();
        for target in self.collection.targets(item, links, self.losses) {
            match (target, original) {
                (Ok(target), _) => {
                    self.linked[item.index].push(target.index);
                    let id = &self.ids[target.index];
                    let old_pack = original
                        .filter(|(address, _)| address.id == id)
                        .and_then(|(address, _)| address.pack);
                    rows.push(link_row(target.title(), table(self.pack.as_deref().or(old_pack), id)));
                }
                (Err(link), Some((address, name))) if link.to.ends_with(address.id) || *link.to == *name => {
                    rows.push(link_row(name, address));
                }
                (Err(link), _) if is_id(&link.to) && item.document.format == "foundry" => {
                    self.losses.of_link(losses::OUTSIDE_LINKS, item, link);
                    rows.push(link_row(&link.to, table(None, &link.to)));
                }
                (Err(link), _) => self.losses.of_link(losses::DEAD_LINKS, item, link),
            }
        }
        rows
    }

    fn text(
        &mut self,
        item: &Item<'_>,
        entry: &Entry,
        parts: Vec<Part<'_>>,
        mentions: &mut &[(String, String)],
    ) -> String {
        let mut text = String::new();
        for part in parts {
            let next = match part {
                Part::Text(plain) => html_with_links(&plain, mentions),
                Part::Dice(dice) => match dice_notation::write(&dice, Notation::Foundry) {
                    Some(formula) => format!("[[{}]]", escape(&formula)),
                    None => {
                        self.losses.of_entry(losses::INLINE_DICE, item, entry);
                        html(&dice)
                    }
                },
                Part::Link(target) => {
                    self.losses.of_entry(losses::INLINE_LINKS, item, entry);
                    let label = html(&target.title().replace(['{', '}'], ""));
                    let pack =
                        self.pack.as_ref().map(|pack| format!("Compendium.{pack}.")).unwrap_or_default();
                    format!("@UUID[{pack}RollTable.{}]{{{label}}}", self.ids[target.index])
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

/// What is written under an entry's text: for everyone, and for the game master.
fn descriptions(item: &Item<'_>, entry: &Entry) -> (Option<String>, Option<String>) {
    if entry.secret {
        return (None, long_description(entry));
    }
    let mut open = entry.clone();
    let secret = open.fields.extract_if(.., |(name, _)| item.table.secret_columns.contains(name));
    let line = |(name, field)| {
        if name == SECRET_COLUMN { field_text(&field) } else { format!("{name}: {}", field_text(&field)) }
    };
    let lines: Vec<String> = secret.map(line).collect();
    (long_description(&open), (!lines.is_empty()).then(|| lines.join("\n")))
}

fn secret_section(html: &str) -> String {
    format!("<section class=\"secret\" id=\"secret-{}\">{html}</section>", hashed(html))
}

/// A result that is a document.
fn link_row(name: &str, address: Address<'_>) -> Value {
    let kind = if address.pack.is_some() { "pack" } else { "document" };
    json!({"type": kind, "text": name, "documentCollection": address.pack.or(address.kind), "documentId": address.id})
}

/// Text as HTML, with the links that it had in Foundry where it still shows them. Those are taken from `mentions`.
fn html_with_links(mut text: &str, mentions: &mut &[(String, String)]) -> String {
    let mut linked = String::new();
    while let Some(((shown, written), later)) = mentions.split_first()
        && let Some((before, after)) = text.split_once(shown.as_str())
    {
        linked += &html(before);
        linked += &escape(written);
        if after.starts_with('{') {
            linked += BREAK;
        }
        text = after;
        *mentions = later;
    }
    linked + &html(text)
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
    for character in escape(text).chars() {
        if character == '[' && html.ends_with(|before: char| before == '[' || before.is_ascii_alphanumeric())
        {
            html += BREAK;
        }
        html.push(character);
    }
    html
}
