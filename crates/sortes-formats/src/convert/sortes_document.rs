//! Sortes documents, as YAML that a person would want to edit.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use sortes::definition::{
    Binding, Body, Credit, Document, Entry, Field, Generator, Link, List, MapLayout, Markov, Ranges,
    StateValue, Table, TableKind, Text, Translation, list_entry_keys, table_entry_keys,
};

use super::{links, yaml};
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Names};
use crate::common::write::ranged::field_text;

/// A document that holds just this table.
///
/// ```
/// use sortes::definition::{Entry, Table};
///
/// let mut table = Table::new("road");
/// table.entries.push(Entry::new("Tracks"));
/// table.entries[0].ranges = "1-6".parse()?;
/// assert_eq!(sortes_formats::table_yaml(&table), "table: road\nentries:\n  1-6: Tracks\n");
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn table_yaml(table: &Table) -> String {
    let mut root = Map::from_iter([("table".to_owned(), json!(*table.name))]);
    root.extend(table_keys(table));
    yaml::document(&root.into(), 1)
}

/// One file for each scope, since a scope decides what the names inside it stand for.
pub(crate) fn write(collection: &Collection<'_>, stem: &str, extension: &str) -> Vec<ConvertedFile> {
    let roots: Vec<Value> = links::joined_by_scope(collection).iter().map(document_value).collect();
    let mut stems = Names::default();
    let is_alone = roots.len() == 1;
    let file = |root: Value| {
        let scope = root["scope"].as_str().filter(|_| !is_alone);
        let stem = scope.map_or(stems.unique(stem, "-"), |scope| stems.file_stem(scope));
        let root = Value::from(keys(root));
        match extension {
            "json" => ConvertedFile::new(&stem, "json", format!("{root:#}\n")),
            _ => ConvertedFile::new(&stem, "yaml", yaml::document(&root, 3)),
        }
    };
    roots.into_iter().map(file).collect()
}

fn document_value(document: &Document) -> Value {
    let tables = document.tables.iter().map(|table| (&table.name.value, table_keys(table)));
    let lists = document.lists.iter().map(|list| (&list.name.value, list_value(list)));
    let generators = document.generators.iter().map(|one| (&one.name.value, generator_value(one)));
    json!({
        "scope": document.scope,
        "start": document.start,
        "tables": tables.collect::<Value>(),
        "lists": lists.collect::<Value>(),
        "generators": generators.collect::<Value>(),
    })
}

/// The keys of an object that say something: all but null, false and the empty sequence or map.
fn keys(value: Value) -> Map<String, Value> {
    let Value::Object(mut object) = value else { return Map::new() };
    object.retain(|_, value| ![json!(null), json!(false), json!([]), json!({})].contains(value));
    object
}

/// The object, or just the value of its one key if that is `main`.
fn shortest(mut object: Map<String, Value>, main: &str) -> Value {
    if object.len() == 1 { object.remove(main).unwrap_or_else(|| object.into()) } else { object.into() }
}

fn credit_keys(credit: &Credit) -> Map<String, Value> {
    keys(json!({"source": credit.source, "licence": credit.licence, "attribution": credit.attribution}))
}

fn table_keys(table: &Table) -> Map<String, Value> {
    let mut object = keys(json!({
        "title": table.title,
        "description": table.description,
        "id": table.id,
        "dice": table.dice.as_deref(),
        "kind": (table.kind == TableKind::EventFocus).then_some("event-focus"),
        "draws": table.draws.as_deref(),
        "rolls": table.rolls_twice.then_some(2),
        "links": table.links.iter().map(link_value).collect::<Value>(),
        "deck": table.deck,
        "overlap": table.overlap,
        "columns": columns_value(&table.secret_columns),
        "locale": table.locale.as_deref(),
        "tags": table.tags,
        "translations": translations_value(&table.translations, "title"),
        "data": table.data,
    }));
    object.extend(credit_keys(&table.credit));
    let ranges: Vec<String> = table.entries.iter().map(|entry| entry.ranges.to_string()).collect();
    let mut seen = HashSet::new();
    let entries = if ranges.iter().all(|range| (1..200).contains(&range.len()) && seen.insert(range)) {
        ranges.iter().zip(&table.entries).map(|(range, entry)| (range, entry_value(entry, None))).collect()
    } else {
        table.entries.iter().map(|entry| entry_value(entry, Some(&entry.ranges))).collect()
    };
    object.insert("entries".to_owned(), entries);
    object
}

/// `range` is given where it is not the key of the entry.
fn entry_value(entry: &Entry, range: Option<&Ranges>) -> Value {
    let tag = |values: &[String]| if let [only] = values { json!(only) } else { json!(values) };
    let mut object = keys(json!({
        "range": range.filter(|range| !range.is_empty()).map(Ranges::to_string),
        "text": *entry.text,
        "weight": entry.weight,
        "description": entry.description,
        "links": entry.links.iter().map(link_value).collect::<Value>(),
        "again": (entry.again > 0).then_some(entry.again),
        "distinct": entry.distinct,
        "disabled": entry.disabled,
        "secret": entry.secret,
        "tags": entry.tags.iter().map(|(name, values)| (name, tag(values))).collect::<Value>(),
        "translations": translations_value(&entry.translations, "text"),
        "data": entry.data,
    }));
    add_fields(&mut object, entry, &table_entry_keys());
    object.extend(credit_keys(&entry.credit));
    shortest(object, "text")
}

/// The keys that write an entry's fields.
#[doc(hidden)]
pub fn field_keys(entry: &Entry) -> Map<String, Value> {
    let mut object = Map::new();
    add_fields(&mut object, entry, &table_entry_keys());
    object
}

/// Fields go under `fields` if one is named like a key, since even `Weight` would be read as a misspelt `weight`.
fn add_fields(object: &mut Map<String, Value>, entry: &Entry, keys: &[&str]) {
    let fields = entry.fields.iter().map(|(name, field)| (name.clone(), field_value(field)));
    if entry.fields.iter().any(|(name, _)| sortes::nearest(name, keys.iter().copied()).is_some()) {
        object.insert("fields".to_owned(), fields.collect());
    } else {
        object.extend(fields);
    }
}

fn field_value(field: &Field) -> Value {
    match field {
        Field::Sequence(texts) => json!(texts),
        other => field_text(other).into(),
    }
}

/// The value of the key `columns`.
#[doc(hidden)]
pub fn columns_value(secret_columns: &[String]) -> Value {
    secret_columns.iter().map(|name| (name, json!({"secret": true}))).collect()
}

fn link_value(link: &Link) -> Value {
    let object = keys(json!({
        "to": *link.to,
        "times": link.times.as_deref(),
        "dice": link.dice.as_deref(),
        "modifier": (link.modifier != 0).then_some(link.modifier),
        "distinct": link.distinct,
        "chance": link.chance,
        "secret": link.secret,
    }));
    shortest(object, "to")
}

fn translations_value(translations: &[Translation], main: &str) -> Value {
    let value = |to: &Translation| {
        shortest(keys(json!({main: to.text.as_deref(), "description": to.description})), "text")
    };
    translations.iter().map(|to| (&to.language, value(to))).collect()
}

fn list_value(list: &List) -> Value {
    let markov = list.markov.map(|markov| {
        let Markov { order, min_length, max_length, allow_entries, .. } = markov;
        let settings = json!({"order": order, "min_length": min_length, "max_length": max_length, "allow_entries": allow_entries});
        if markov == Markov::default() { json!(true) } else { settings }
    });
    let mut object = keys(
        json!({"title": list.title, "description": list.description, "markov": markov, "columns": columns_value(&list.secret_columns)}),
    );
    object.extend(credit_keys(&list.credit));
    let entry = |entry: &Entry| {
        let mut bare = Entry::new(entry.text.clone());
        bare.weight = entry.weight;
        bare.secret = entry.secret;
        bare.tags = entry.tags.clone();
        bare.credit = entry.credit.clone();
        let mut object = match entry_value(&bare, None) {
            Value::Object(object) => object,
            text => Map::from_iter([("text".to_owned(), text)]),
        };
        add_fields(&mut object, entry, &list_entry_keys());
        shortest(object, "text")
    };
    object.insert("entries".to_owned(), list.entries.iter().map(entry).collect());
    shortest(object, "entries")
}

fn generator_value(generator: &Generator) -> Value {
    let bindings = |bindings: &[(Text, Binding)]| -> Value {
        bindings.iter().map(|(name, binding)| (&name.value, binding_value(binding))).collect()
    };
    let mut object = keys(json!({
        "title": generator.title,
        "description": generator.description,
        "locale": generator.locale.as_deref(),
        "state": generator.state.iter().map(|value| (&value.name.value, state_value(value))).collect::<Value>(),
        "vars": bindings(&generator.vars),
    }));
    let body = match &generator.body {
        Body::Templates(templates) => {
            let values = templates.iter().map(|one| {
                let weight = Some(one.weight).filter(|&weight| weight != 1);
                shortest(keys(json!({"template": *one.template, "weight": weight})), "template")
            });
            let values: Vec<Value> = values.collect();
            json!({"templates": if let [only @ Value::String(_)] = &values[..] { only.clone() } else { values.into() }})
        }
        Body::Fields(fields) => json!({"fields": bindings(fields)}),
        Body::Map(layout, cell) => json!({"map": map_value(layout, cell)}),
        _ => Value::Null,
    };
    object.extend(keys(body));
    object.extend(keys(json!({
        "filters": generator.filters.iter().map(|filter| filter.value.as_str()).collect::<Value>(),
        "keep_spaces": generator.keep_spaces,
        "layout": generator.layout.as_deref(),
    })));
    object.extend(credit_keys(&generator.credit));
    object.into()
}

fn binding_value(binding: &Binding) -> Value {
    match binding {
        Binding::Template(template) => json!(**template),
        Binding::Generate(name, count) => keys(json!({"generate": **name, "count": count.as_deref()})).into(),
        Binding::Value(expression) => json!({"value": **expression}),
        Binding::Secret(inner) => {
            let mut value = binding_value(inner);
            if value.is_string() {
                value = json!({"template": value});
            }
            value["secret"] = true.into();
            value
        }
        _ => Value::Null,
    }
}

fn map_value(layout: &MapLayout, cell: &Binding) -> Value {
    let mut object = keys(match layout {
        MapLayout::Square(grid) => json!({"layout": "square", "width": *grid.width, "height": *grid.height}),
        MapLayout::Hex(grid) => json!({"layout": "hex", "width": *grid.width, "height": *grid.height}),
        MapLayout::Graph(nodes, edges) => {
            json!({"layout": "graph", "nodes": **nodes, "extra_edges": edges.as_deref()})
        }
        MapLayout::Rooms(rooms, loops) => {
            json!({"layout": "rooms", "rooms": **rooms, "loops": loops.as_deref()})
        }
        _ => Value::Null,
    });
    object.insert("cell".to_owned(), binding_value(cell));
    object.into()
}

fn state_value(value: &StateValue) -> Value {
    let object = keys(json!({
        "start": *value.start, "next": value.next.as_deref(), "choices": value.choices, "range": value.range,
    }));
    shortest(object, "start")
}
