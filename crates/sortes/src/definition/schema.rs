//! The JSON Schema of documents.

use serde_json::{Map, Value, json};

/// The JSON Schema (draft 7) of Sortes documents, for editors to complete and check them with.
///
/// ```
/// assert!(sortes::schema()["definitions"]["table"]["properties"]["dice"]["description"].is_string());
/// ```
pub fn schema() -> Value {
    let several = [
        (
            "lists",
            map_of(any_of([reference("listEntries"), reference("list")])),
            "Lists of plain texts, by name.",
        ),
        ("tables", map_of(any_of([reference("tableEntries"), reference("table")])), "Roll tables, by name."),
        (
            "generators",
            map_of(any_of([reference("templates"), reference("generator")])),
            "Generators, by name.",
        ),
    ];
    let (list, table, generator) = (list(), table(), generator());
    let forms = [
        object(several, &[]),
        single("list", &list),
        single("table", &table),
        single("generator", &generator),
    ];
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Sortes document",
        "description": "Lists, tables and generators by name, or one of them beside its keys.",
        "anyOf": forms.map(|form| with(form, header())),
        "definitions": {
            // Editors read `12` and `true` as a number and a boolean, where Sortes keeps them as written.
            "text": {"type": ["string", "number", "boolean"]},
            "texts": one_or_more(text()),
            "flag": {"type": ["boolean", "string", "integer"]},
            "list": list,
            "listEntries": sequence(any_of([text(), reference("listEntry")])),
            "listEntry": entry([]),
            "markov": markov(),
            "table": table,
            "tableEntries": table_entries(),
            "tableEntry": table_entry(),
            "links": one_or_more(any_of([text(), reference("link")])),
            "link": link(),
            "tableTranslation": translation("title"),
            "entryTranslation": translation("text"),
            "generator": generator,
            "templates": one_or_more(any_of([text(), reference("template")])),
            "template": object([("template", text(), "The template."), weight()], &["template"]),
            "binding": binding(),
            "state": state(),
            "map": map(),
        },
    })
}

/// A key, the schema of its value, and its description.
type Property = (&'static str, Value, &'static str);

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn text() -> Value {
    reference("text")
}

fn flag() -> Value {
    reference("flag")
}

fn whole(minimum: i64, maximum: Option<i64>) -> Value {
    let mut number = json!({"type": "integer", "minimum": minimum});
    if let Some(maximum) = maximum {
        number["maximum"] = maximum.into();
    }
    number
}

fn any_of<const N: usize>(schemas: [Value; N]) -> Value {
    json!({"anyOf": schemas.to_vec()})
}

fn sequence(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

fn one_or_more(item: Value) -> Value {
    any_of([item.clone(), sequence(item)])
}

fn map_of(value: Value) -> Value {
    json!({"type": "object", "additionalProperties": value})
}

fn text_or(name: &str) -> Value {
    any_of([text(), reference(name)])
}

fn object(properties: impl IntoIterator<Item = Property>, required: &[&str]) -> Value {
    let empty = json!({"type": "object", "properties": Map::new(), "required": required, "additionalProperties": false});
    with(empty, properties)
}

fn with(mut object: Value, properties: impl IntoIterator<Item = Property>) -> Value {
    for (key, schema, description) in properties {
        // Draft 7 ignores whatever stands beside a `$ref`.
        let mut schema = if schema.get("$ref").is_some() { json!({"allOf": [schema]}) } else { schema };
        schema["description"] = description.into();
        object["properties"][key] = schema;
    }
    object
}

/// A document that holds one definition.
fn single(kind: &'static str, definition: &Value) -> Value {
    let mut document =
        with(definition.clone(), [(kind, text(), "The name of the one thing that this file defines.")]);
    if let Some(required) = document["required"].as_array_mut() {
        required.push(kind.into());
    }
    document
}

fn header() -> [Property; 3] {
    [
        ("start", text(), "The name that is rolled when the file itself is the target."),
        ("scope", text(), "Put in front of each name of this file, with a dot."),
        ("$schema", text(), "Where an editor finds this schema."),
    ]
}

fn credits() -> [Property; 4] {
    [
        ("source", text(), "The work that it comes from."),
        ("licence", text(), "The licence of that work."),
        ("license", text(), "Another spelling of licence."),
        ("attribution", text(), "Whom to credit."),
    ]
}

fn listed(properties: impl IntoIterator<Item = Property>, required: &[&str]) -> Value {
    let labels = [
        ("title", text(), "Shown in listings."),
        ("description", text(), "Says what it is for, in listings."),
    ];
    object(properties.into_iter().chain(labels).chain(credits()), required)
}

fn weight() -> Property {
    ("weight", whole(0, None), "How likely it is beside the others: 1 by default, and 0 for never.")
}

fn data() -> Property {
    (
        "data",
        json!({}),
        "What another tool stored, as JSON. It is kept through conversion, and has no effect.",
    )
}

fn list() -> Value {
    let markov = any_of([flag(), reference("markov")]);
    let properties = [
        ("entries", reference("listEntries"), "The plain texts to pick from."),
        ("markov", markov, "Makes a pick invent a word that resembles the entries."),
    ];
    listed(properties, &["entries"])
}

fn markov() -> Value {
    let properties = [
        ("order", whole(1, Some(6)), "How many letters decide the next one; 2 by default."),
        ("min_length", whole(1, Some(1_000)), "The fewest letters in a word; 3 by default."),
        ("max_length", whole(1, Some(1_000)), "The most letters in a word; 16 by default."),
        ("allow_entries", flag(), "Whether a word may be one of the entries."),
    ];
    object(properties, &[])
}

fn entry(more: impl IntoIterator<Item = Property>) -> Value {
    let common = [
        ("text", text(), "What comes out: plain text in a list, a template in a table."),
        weight(),
        ("tags", map_of(reference("texts")), "Each tag's value or values, for pick(where: …) to filter by."),
        (
            "fields",
            map_of(reference("texts")),
            "Fields whose names are those of keys. Any other key is a field too.",
        ),
    ];
    let mut entry = object(common.into_iter().chain(more).chain(credits()), &[]);
    entry["additionalProperties"] = any_of([reference("texts"), json!({"type": "null"})]);
    entry
}

fn table() -> Value {
    let properties = [
        (
            "entries",
            reference("tableEntries"),
            "A map by range, or a sequence with ranges, weights or neither.",
        ),
        ("id", text(), "Any text by which another tool's links know the table."),
        ("dice", text(), "The dice to roll; by default one die that spans the ranges."),
        (
            "kind",
            json!({"enum": ["meaning", "event-focus"]}),
            "Which link rules it follows; meaning by default.",
        ),
        ("rolls", whole(1, Some(2)), "2 for a table that gives two results when it is rolled directly."),
        ("links", reference("links"), "Rolled after the links of the entry that came out."),
        ("deck", flag(), "Whether an entry comes out only once until the deck is shuffled."),
        ("overlap", flag(), "Whether overlapping ranges are meant."),
        ("locale", text(), "The language of the grammar filters in its entries."),
        ("tags", reference("texts"), "Words to find it by."),
        ("translations", map_of(text_or("tableTranslation")), "Its title and description, by language."),
        data(),
    ];
    listed(properties, &["entries"])
}

fn table_entries() -> Value {
    let mut by_range = map_of(text_or("tableEntry"));
    by_range["propertyNames"] = json!({"pattern": "[0-9]"});
    any_of([sequence(any_of([text(), reference("tableEntry"), by_range.clone()])), by_range])
}

fn table_entry() -> Value {
    entry([
        ("range", text(), "The totals that give it: 7, 2-5, 96-00, 12+, -4..-2 or 1,3,5."),
        ("description", text(), "Plain text shown under the result."),
        ("links", reference("links"), "Rolled when this entry comes out."),
        ("again", whole(0, None), "How many more times it rolls its table."),
        ("distinct", flag(), "Whether the rolls of again all differ."),
        ("disabled", flag(), "Whether it is kept but never comes out."),
        ("translations", map_of(text_or("entryTranslation")), "Its text and description, by language."),
        data(),
    ])
}

fn link() -> Value {
    let percent = any_of([whole(0, Some(100)), json!({"type": "string"})]);
    let properties = [
        ("to", text(), "An id, an adventure list, a table or list, a generator, or a title."),
        ("times", text(), "How many rolls: a number or dice."),
        ("dice", text(), "Dice to roll in place of the target's."),
        ("modifier", json!({"type": ["integer", "string"]}), "Added to the total."),
        ("distinct", flag(), "Whether its rolls all differ."),
        ("chance", percent, "The percent chance that the link is followed."),
    ];
    object(properties, &["to"])
}

fn translation(key: &'static str) -> Value {
    object(
        [(key, text(), "In that language."), ("description", text(), "The description in that language.")],
        &[],
    )
}

fn generator() -> Value {
    let properties = [
        ("templates", reference("templates"), "A template, or several of which one is chosen by weight."),
        ("fields", map_of(text_or("binding")), "A structured result. Each field sees the earlier ones."),
        ("map", reference("map"), "A square, hex or graph map."),
        ("vars", map_of(text_or("binding")), "Variables, filled once a result, in order, before the body."),
        ("state", map_of(text_or("state")), "Values carried from one result to the next."),
        ("filters", reference("texts"), "With templates: filters applied to the whole text, in order."),
        ("layout", text(), "With fields: a template that prints the result for people, white space kept."),
        ("locale", text(), "The language of its grammar filters."),
        ("keep_spaces", flag(), "Whether a generator that calls it gets its white space as written."),
    ];
    let mut generator = listed(properties, &[]);
    generator["oneOf"] = ["templates", "fields", "map"].map(|body| json!({"required": [body]})).into();
    generator
}

fn binding() -> Value {
    let properties = [
        ("generate", text(), "A generator, whose result keeps its shape."),
        ("count", text(), "With generate: a sequence of this many different results; a number or dice."),
        ("value", text(), "An expression, which keeps a number, entry, sequence or map."),
    ];
    let mut binding = object(properties, &[]);
    binding["oneOf"] = json!([{"required": ["generate"]}, {"required": ["value"]}]);
    binding
}

fn state() -> Value {
    let bounds = json!({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2});
    let properties = [
        ("start", text(), "The template that makes the value when the incoming state lacks it."),
        ("next", text(), "The template that moves the value on; without it the value is kept."),
        ("choices", sequence(text()), "The only texts that the value may be."),
        (
            "range",
            any_of([bounds, json!({"type": "string"})]),
            "The lowest and highest whole number that it may be.",
        ),
    ];
    object(properties, &["start"])
}

fn map() -> Value {
    let properties = [
        ("layout", json!({"enum": ["square", "hex", "graph"]}), "The shape of the map."),
        ("cell", text_or("binding"), "What fills each cell or node. It sees its own coordinates."),
        ("width", text(), "Square and hex: the cells in a row; a number or dice."),
        ("height", text(), "Square and hex: the rows; a number or dice."),
        ("nodes", text(), "Graph: how many nodes; a number or dice."),
        ("extra_edges", text(), "Graph: edges beyond those that join all the nodes."),
    ];
    object(properties, &["layout", "cell"])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::schema;
    use crate::definition::document::keys::{self, KeySet};

    #[test]
    fn the_schema_has_the_keys_of_the_reader() {
        let schema = schema();
        let agrees = |object: &serde_json::Value, set: &KeySet, beside: &[&str]| {
            let described: BTreeSet<&str> =
                object["properties"].as_object().unwrap().keys().map(String::as_str).collect();
            let read: BTreeSet<&str> = set.names().collect();
            assert_eq!(described, &read | &beside.iter().copied().collect(), "{}", set.of);
        };
        for (name, set) in [
            ("list", keys::LIST),
            ("listEntry", keys::LIST_ENTRY),
            ("markov", keys::MARKOV),
            ("table", keys::TABLE),
            ("tableEntry", keys::TABLE_ENTRY),
            ("tableTranslation", keys::TABLE_TRANSLATION),
            ("entryTranslation", keys::ENTRY_TRANSLATION),
            ("link", keys::LINK),
            ("generator", keys::GENERATOR),
            ("template", keys::TEMPLATE),
            ("binding", keys::BINDING),
            ("state", keys::STATE),
            ("map", keys::MAP),
        ] {
            agrees(&schema["definitions"][name], &set, &[]);
        }
        agrees(&schema["anyOf"][0], &keys::DOCUMENT, keys::HEADER);
        agrees(&schema["anyOf"][2], &keys::TABLE, &[keys::HEADER, &["table"]].concat());
    }
}
