//! The keys of each kind of map in a document: the one table that the parser, the schema and the writer share.

use Shape::{AnyOf, MapOf, Named, OneOfWords, Sequence, Types, Whole};

/// What a value may be.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// One of the schema's definitions.
    Named(&'static str),
    /// Any value of these JSON types. With none, anything at all.
    Types(&'static [&'static str]),
    /// A whole number, with its lowest and highest value.
    Whole(i64, Option<i64>),
    OneOfWords(&'static [&'static str]),
    AnyOf(&'static [Shape]),
    Sequence(&'static Shape),
    MapOf(&'static Shape),
}

/// A key's name, the shape of its value, and its description.
pub(crate) type Key = (&'static str, Shape, &'static str);

/// The keys that a kind of map may have.
pub(crate) struct KeySet {
    /// The kind of map, for messages.
    pub of: &'static str,
    pub own: &'static [Key],
    /// The keys that it has in common with other kinds, which hints do not list.
    pub shared: &'static [Key],
}

impl KeySet {
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        self.own.iter().chain(self.shared)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.keys().map(|key| key.0)
    }

    pub fn own_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.own.iter().map(|key| key.0)
    }

    pub fn owns(&self, name: &str) -> bool {
        self.own_names().any(|own| own == name)
    }
}

/// The keys of a list's entry. A writer puts a field that is named like one of them under `fields`.
pub fn list_entry_keys() -> Vec<&'static str> {
    LIST_ENTRY.names().collect()
}

/// The keys of a table's entry.
pub fn table_entry_keys() -> Vec<&'static str> {
    TABLE_ENTRY.names().collect()
}

pub(crate) const TEXT: Shape = Named("text");
const TEXTS: Shape = Named("texts");
const FLAG: Shape = Named("flag");
const BINDINGS: Shape = MapOf(&AnyOf(&[TEXT, Named("binding")]));

const TITLE: Key = ("title", TEXT, "Shown in listings.");
const DESCRIPTION: Key = ("description", TEXT, "Says what it is for, in listings.");
const WEIGHT: Key =
    ("weight", Named("weight"), "How likely it is beside the others: 1 by default, and 0 for never.");
const DATA: Key =
    ("data", Types(&[]), "What another tool stored, as JSON. Conversion keeps it; it has no effect.");
const LOCALE: Key = ("locale", TEXT, "The language of its grammar filters.");
const ENTRY_TEXT: Key = ("text", TEXT, "What comes out: plain text in a list, a template in a table.");
const TAGS: Key =
    ("tags", AnyOf(&[TEXTS, MapOf(&TEXTS)]), "Words, or each tag's values, for pick(where: …).");
const FIELDS: Key = ("fields", MapOf(&TEXTS), "Fields named like keys. Any other key is a field too.");
const SECRET_ENTRY: Key = ("secret", TEXTS, "true if players do not see it. Any other text is a field.");
const COLUMNS: Key = ("columns", MapOf(&Named("column")), "Settings for the fields of its entries, by name.");
const TRANSLATED: Key = ("description", TEXT, "The description in that language.");

const CREDITS: &[Key] = &[
    ("source", TEXT, "The work that it comes from."),
    ("licence", TEXT, "The licence of that work."),
    ("license", TEXT, "Another spelling of licence."),
    ("attribution", TEXT, "Whom to credit."),
];

const fn plain(of: &'static str, own: &'static [Key]) -> KeySet {
    KeySet { of, own, shared: &[] }
}

const fn credited(of: &'static str, own: &'static [Key]) -> KeySet {
    KeySet { of, own, shared: CREDITS }
}

#[rustfmt::skip]
pub(crate) const HEADER: KeySet = plain("any document", &[
    ("start", TEXT, "The name that is rolled when the file itself is the target."),
    ("scope", TEXT, "Put in front of each name of this file, with a dot."),
    ("$schema", TEXT, "Where an editor finds this schema."),
]);

#[rustfmt::skip]
pub(crate) const DOCUMENT: KeySet = plain("a document", &[
    ("lists", MapOf(&AnyOf(&[Named("listEntries"), Named("list")])), "Lists of plain texts, by name."),
    ("tables", MapOf(&AnyOf(&[Named("tableEntries"), Named("table")])), "Roll tables, by name."),
    ("generators", MapOf(&AnyOf(&[Named("templates"), Named("generator")])), "Generators, by name."),
]);

#[rustfmt::skip]
pub(crate) const PACK: KeySet = credited("a pack", &[
    ("name", TEXT, "Put in front of each name in its folder."),
    TITLE,
    ("version", TEXT, "Its version."),
    DESCRIPTION,
]);

#[rustfmt::skip]
pub(crate) const LIST: KeySet = credited("a list", &[
    ("entries", Named("listEntries"), "The plain texts to pick from."),
    ("markov", AnyOf(&[FLAG, Named("markov")]), "Makes a pick invent a word that resembles the entries."),
    COLUMNS,
    TITLE,
    DESCRIPTION,
]);

#[rustfmt::skip]
pub(crate) const MARKOV: KeySet = plain("markov", &[
    ("order", Whole(1, Some(6)), "How many letters decide the next one; 2 by default."),
    ("min_length", Whole(1, Some(1_000)), "The fewest letters in a word; 3 by default."),
    ("max_length", Whole(1, Some(1_000)), "The most letters in a word; 16 by default."),
    ("allow_entries", FLAG, "Whether a word may be one of the entries."),
]);

pub(crate) const LIST_ENTRY: KeySet = credited("an entry", &[ENTRY_TEXT, WEIGHT, TAGS, SECRET_ENTRY, FIELDS]);

pub(crate) const COLUMN: KeySet = plain("a column", &[("secret", FLAG, "Whether players do not see it.")]);

#[rustfmt::skip]
pub(crate) const TABLE: KeySet = credited("a table", &[
    ("entries", Named("tableEntries"), "A map by range, or a sequence with ranges, weights or neither."),
    TITLE,
    DESCRIPTION,
    ("id", TEXT, "Any text by which another tool's links know the table."),
    ("dice", TEXT, "The dice to roll; by default one die that spans the ranges."),
    ("kind", OneOfWords(&["meaning", "event-focus"]), "Which link rules it follows; meaning by default."),
    ("draws", TEXT, "How many results a direct roll gives, each with its entry links: a number or dice."),
    ("rolls", Whole(1, Some(2)), "2 for a table that gives two results when it is rolled directly."),
    ("links", Named("links"), "Rolled after the links of the entry that came out."),
    ("deck", FLAG, "Whether an entry comes out only once until the deck is shuffled."),
    ("overlap", FLAG, "Whether overlapping ranges are meant."),
    COLUMNS,
    LOCALE,
    ("tags", TEXTS, "Words to find it by."),
    ("translations", MapOf(&AnyOf(&[TEXT, Named("tableTranslation")])), "Its title and description, by language."),
    DATA,
]);

#[rustfmt::skip]
pub(crate) const TABLE_ENTRY: KeySet = credited("an entry", &[
    ENTRY_TEXT,
    ("range", TEXT, "The totals that give it: 7, 2-5, 96-00, 12+, -4..-2 or 1,3,5."),
    WEIGHT,
    TAGS,
    ("description", TEXT, "Plain text shown under the result."),
    ("links", Named("links"), "Rolled when this entry comes out."),
    ("again", Whole(0, None), "How many more times it rolls its table."),
    ("distinct", FLAG, "Whether the rolls of again all differ."),
    ("disabled", FLAG, "Whether it is kept but never comes out."),
    SECRET_ENTRY,
    ("translations", MapOf(&AnyOf(&[TEXT, Named("entryTranslation")])), "Its text and description, by language."),
    DATA,
    FIELDS,
]);

pub(crate) const TABLE_TRANSLATION: KeySet =
    plain("a table's translation", &[("title", TEXT, "The title in that language."), TRANSLATED]);
pub(crate) const ENTRY_TRANSLATION: KeySet =
    plain("an entry's translation", &[("text", TEXT, "The text in that language."), TRANSLATED]);

#[rustfmt::skip]
pub(crate) const LINK: KeySet = plain("a link", &[
    ("to", TEXT, "An id, an adventure list, a table or list, a generator, or a title."),
    ("times", TEXT, "How many rolls: a number or dice."),
    ("dice", TEXT, "Dice to roll in place of the target's."),
    ("modifier", Types(&["integer", "string"]), "Added to the total."),
    ("distinct", FLAG, "Whether its rolls all differ."),
    ("chance", AnyOf(&[Whole(0, Some(100)), Types(&["string"])]), "The percent chance that the link is followed."),
    ("secret", FLAG, "Whether players do not see what it leads to."),
]);

#[rustfmt::skip]
pub(crate) const GENERATOR: KeySet = credited("a generator", &[
    ("templates", Named("templates"), "A template, or several of which one is chosen by weight."),
    ("fields", BINDINGS, "A structured result. Each field sees the earlier ones."),
    ("map", Named("map"), "A square, hex or graph map."),
    ("vars", BINDINGS, "Variables, filled once a result, in order, before the body."),
    ("state", MapOf(&AnyOf(&[TEXT, Named("state")])), "Values carried from one result to the next."),
    ("filters", TEXTS, "With templates: filters applied to the whole text, in order."),
    ("layout", TEXT, "With fields: a template that prints the result for people, white space kept."),
    LOCALE,
    TITLE,
    DESCRIPTION,
    ("keep_spaces", FLAG, "Whether a generator that calls it gets its white space as written."),
]);

pub(crate) const TEMPLATE: KeySet =
    plain("a weighted template", &[("template", TEXT, "The template."), WEIGHT]);

#[rustfmt::skip]
pub(crate) const BINDING: KeySet = plain("a field or variable", &[
    ("generate", TEXT, "A generator, whose result keeps its shape."),
    ("count", TEXT, "With generate: a sequence of this many different results; a number or dice."),
    ("value", TEXT, "An expression, which keeps a number, entry, sequence or map."),
    ("template", TEXT, "A template, which gives a text."),
    ("secret", FLAG, "Whether players do not see it."),
]);

#[rustfmt::skip]
pub(crate) const STATE: KeySet = plain("a state value", &[
    ("start", TEXT, "The template that makes the value when the incoming state lacks it."),
    ("next", TEXT, "The template that moves the value on; without it the value is kept."),
    ("choices", Sequence(&TEXT), "The only texts that the value may be."),
    ("range", Named("bounds"), "The lowest and highest whole number that it may be."),
]);

#[rustfmt::skip]
pub(crate) const MAP: KeySet = plain("a map", &[
    ("layout", OneOfWords(&["square", "hex", "graph", "rooms"]), "The shape of the map."),
    ("cell", AnyOf(&[TEXT, Named("binding")]), "What fills each cell, node or room. It sees where it is."),
    ("width", TEXT, "Square and hex: the cells in a row; a number or dice."),
    ("height", TEXT, "Square and hex: the rows; a number or dice."),
    ("nodes", TEXT, "Graph: how many nodes; a number or dice."),
    ("extra_edges", TEXT, "Graph: edges beyond those that join all the nodes."),
    ("rooms", TEXT, "Rooms: how many rooms; a number or dice."),
    ("loops", TEXT, "Rooms: corridors beyond those that join all the rooms. By default 1."),
]);

/// Words that are a letter or two away from a key, and that people do use as the names of fields.
const WORDS: &str = "attrition dat date descriptive descriptor field fiends gain lines rage rang ranged ranger tabs \
    taps tent test togs transactions transitions tugs weighs weighty wight";

/// The key that `typed` misspells. It is stricter than `nearest`, because here another word is no fault.
pub(super) fn misspelt<'a>(typed: &str, keys: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let resembles = |key: &&str| {
        let allowed = if key.len() >= 10 { 2 } else { 1 };
        // Another first letter makes another word: height, next, orange.
        let starts_alike = match (typed.as_bytes(), key.as_bytes()) {
            ([a, b, ..], [first, second, ..]) => a.eq_ignore_ascii_case(first) || (a, b) == (second, first),
            _ => false,
        };
        starts_alike && typed.len().abs_diff(key.len()) <= allowed + 1 && {
            let typed = typed.to_lowercase();
            strsim::osa_distance(&typed, key) <= allowed && !WORDS.split(' ').any(|word| word == typed)
        }
    };
    keys.into_iter().find(resembles)
}
