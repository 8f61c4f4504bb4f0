//! The JSON table files of Mythic GME Digital.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use sortes::definition::{Document, Entry, Link, Piece, Ranges, Table, TableKind, Text, Translation};
use sortes::{Error, Input, Node};

use crate::common::dice_notation::Notation;
use crate::common::format::Format;
use crate::common::import::{Import, flag, text};
use crate::common::tags::tags_of;

const SHAPE: &str =
    "a Mythic table has an \"id\", a \"displayName\" and \"entries\", each with a \"range\" and a \"result\"";

/// The keys that have a place in a definition. Any other is stored in its `data`.
const TABLE_KEYS: &str = "schemaVersion id displayName entries tableType rangeStart rangeEnd baseDice dice \
                          defaultDoubleRoll tableRollOn description source tags displayNameTranslations \
                          descriptionTranslations";
const ENTRY_KEYS: &str = "range result entryRollOn weight disabled description tags resultTranslations";

pub(crate) fn recognises(root: &Node) -> bool {
    let is_table = |table: &&Node| {
        let first = table.get("entries").and_then(|entries| entries.items().first());
        let has_result =
            first.is_some_and(|entry| entry.get("result").is_some() && entry.get("text").is_none());
        let has = |key| table.get(key).is_some();
        has("displayName") && (has("entries") || has("categoryId"))
            || has_result && has("id") && !has("table")
    };
    is_journal(root) || tables(root).iter().any(is_table)
}

fn is_journal(root: &Node) -> bool {
    let has = |name: &str| root.pairs().iter().any(|(key, _)| key.text().eq_ignore_ascii_case(name));
    has("journalName") || has("chaosFactor") && (has("scenes") || has("threads"))
}

fn tables(root: &Node) -> Vec<&Node> {
    match root.get("tables").unwrap_or(root) {
        tables if tables.is_sequence() => tables.items().iter().collect(),
        tables if root.get("tables").is_some() => tables.pairs().iter().map(|(_, table)| table).collect(),
        table => vec![table],
    }
}

pub(crate) fn read(input: &Input<'_>, root: &Node) -> Result<Document, Error> {
    let mut import = Import::new(input, Format::Mythic)?;
    if is_journal(root) {
        return import
            .finish("it is a journal of Mythic GME Digital; export the tables from the app instead");
    }
    for table in tables(root) {
        let table = read_table(&mut import, table)?;
        import.add(table);
    }
    import.finish(SHAPE)
}

fn read_table(import: &mut Import, node: &Node) -> Result<Table, Error> {
    let key = ["displayName", "id"].into_iter().find(|key| text(node, key).is_some());
    let title = key.and_then(|key| node.get(key));
    let title = title.ok_or_else(|| import.fault(node.span(), "this table has no \"displayName\"", SHAPE))?;
    let mut table = Import::titled(title.text(), title.span());
    let category = text(node, "categoryId");
    table.kind = match text(node, "tableType") {
        Some("event-focus") => TableKind::EventFocus,
        None | Some("meaning-table") => TableKind::Meaning,
        Some(other) => {
            let span = node.get("tableType").unwrap_or(node).span();
            let hint = "write \"meaning-table\" or \"event-focus\"";
            return Err(import.fault(span, format!("\"{other}\" is not a table type"), hint));
        }
    };
    let is_meaning = table.kind == TableKind::Meaning;
    table.id = text(node, "id").map(str::to_owned);
    table.description = text(node, "description").map(str::to_owned);
    table.credit.source = text(node, "source").map(str::to_owned);
    table.tags = words(node, "tags").map(|word| word.value).collect();
    table.links = words(node, "tableRollOn").map(Link::new).collect();
    table.rolls_twice = is_meaning
        && flag(node, "defaultDoubleRoll") != Some(false)
        && !table.tags.iter().any(|tag| tag == "crafter");
    table.translations = translations(node, "displayNameTranslations", str::to_owned);
    let is_usual = category == Some(if is_meaning { "custom" } else { "event-focus" });
    table.data = store(node, |key| is_among(TABLE_KEYS, key) || key == "categoryId" && is_usual);

    let rows = import.sequence(node, "entries", SHAPE)?;
    for row in rows {
        table.entries.push(read_entry(import, row)?);
    }
    let uses_weights = is_meaning && table.uses_weights();
    for (entry, row) in table.entries.iter_mut().zip(rows) {
        if !uses_weights {
            entry.weight = None;
            entry.ranges = if entry.disabled { Ranges::default() } else { import.range_pair(row)? };
        }
    }
    if !uses_weights {
        table.dice = match node.get("baseDice").filter(|_| text(node, "baseDice").is_some()) {
            Some(dice) => import.table_dice(dice, Notation::Mythic),
            None => declared_die(node),
        };
    }
    Ok(table)
}

/// The die of `rangeStart` and `rangeEnd`. Without an end, the ranges tell it better than the default of 100.
fn declared_die(table: &Node) -> Option<Text> {
    let end = table.get("rangeEnd")?;
    let low = table.get("rangeStart").and_then(Node::as_i64).unwrap_or(1);
    let high = end.as_i64()?;
    (low <= high).then(|| Text::at(sortes::TableRows::spanning_die(low, high), end.span()))
}

fn read_entry(import: &Import, row: &Node) -> Result<Entry, Error> {
    let result = row.get("result").filter(|result| result.as_str().is_some());
    let result =
        result.ok_or_else(|| import.fault(row.span(), "this entry has no text as its \"result\"", SHAPE))?;
    let template = |text: &str| Piece::Text(text.trim().to_owned()).to_string();
    let mut entry = Entry::new(Text::at(template(result.text()), result.span()));
    entry.weight = Some(import.weight(row)?).filter(|&weight| weight != 1);
    entry.disabled =
        flag(row, "disabled") == Some(true) || import.range_pair(row).ok() == Some((0..=0).into());
    entry.description = text(row, "description").map(str::to_owned);
    entry.links = words(row, "entryRollOn").map(Link::new).collect();
    entry.tags = tags_of(words(row, "tags").map(|word| word.value));
    entry.translations = translations(row, "resultTranslations", template);
    entry.data = store(row, |key| is_among(ENTRY_KEYS, key));
    Ok(entry)
}

fn is_among(keys: &str, key: &str) -> bool {
    keys.split(' ').any(|known| known == key)
}

/// The texts of a sequence, or of one text with `;` between them.
fn words<'n>(map: &'n Node, key: &str) -> impl Iterator<Item = Text> + 'n {
    let value = map.get(key);
    let items =
        value.into_iter().flat_map(Node::items).filter_map(|item| Some((item.as_str()?, item.span())));
    let joined = value
        .into_iter()
        .flat_map(|value| value.as_str().unwrap_or_default().split(';').map(|word| (word, value.span())));
    items.chain(joined).map(|(word, span)| Text::at(word.trim(), span)).filter(|word| !word.is_empty())
}

fn translations(map: &Node, key: &str, as_text: fn(&str) -> String) -> Vec<Translation> {
    let texts =
        |key| map.get(key).into_iter().flat_map(Node::pairs).filter(|(_, text)| text.as_str().is_some());
    let languages = texts(key).chain(texts("descriptionTranslations")).map(|(language, _)| language.text());
    let mut found: BTreeMap<_, _> =
        languages.map(|language| (language, Translation::new(language))).collect();
    for (language, text) in texts(key) {
        found.entry(language.text()).or_default().text = Some(Text::at(as_text(text.text()), text.span()));
    }
    for (language, text) in texts("descriptionTranslations") {
        found.entry(language.text()).or_default().description = Some(text.text().to_owned());
    }
    found.into_values().collect()
}

/// The keys that have no other place, as JSON text: the value of `data` if there is no more, else under `mythic`.
fn store(map: &Node, has_place: impl Fn(&str) -> bool) -> Option<String> {
    let rest = map.pairs().iter().filter(|(key, value)| !has_place(key.text()) && !value.is_null());
    let rest: Map<String, Value> =
        rest.map(|(key, value)| (key.text().to_owned(), value.to_json())).collect();
    match rest.get("data") {
        Some(data) if rest.len() == 1 && data.get("mythic").is_none() => Some(data.to_string()),
        _ => (!rest.is_empty()).then(|| json!({"mythic": rest}).to_string()),
    }
}

/// The keys that [`store`] was given.
pub(crate) fn stored_keys(data: &str) -> Map<String, Value> {
    let data = serde_json::from_str(data).unwrap_or_else(|_| Value::from(data));
    match data.as_object().filter(|map| map.len() == 1).and_then(|map| map.get("mythic")?.as_object()) {
        Some(keys) => keys.clone(),
        None => Map::from_iter([("data".to_owned(), data)]),
    }
}
