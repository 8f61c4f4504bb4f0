//! The keys of each kind of map, and what counts as a misspelling of one.

/// The keys that a kind of map may have.
pub(crate) struct KeySet {
    /// The kind of map, for messages.
    pub of: &'static str,
    pub own: &'static [&'static str],
    pub has_credits: bool,
}

pub(crate) const CREDITS: &[&str] = &["source", "licence", "license", "attribution"];

const fn plain(of: &'static str, own: &'static [&'static str]) -> KeySet {
    KeySet { of, own, has_credits: false }
}

const fn credited(of: &'static str, own: &'static [&'static str]) -> KeySet {
    KeySet { of, own, has_credits: true }
}

/// The keys that any document may have.
pub(crate) const HEADER: &[&str] = &["start", "scope", "$schema"];
pub(crate) const DOCUMENT: KeySet = plain("a document", &["lists", "tables", "generators"]);
pub(crate) const PACK: KeySet = credited("a pack", &["name", "title", "version", "description"]);
pub(crate) const LIST: KeySet = credited("a list", &["entries", "markov", "title", "description"]);
pub(crate) const MARKOV: KeySet = plain("markov", &["order", "min_length", "max_length", "allow_entries"]);
pub(crate) const LIST_ENTRY: KeySet = credited("an entry", &["text", "weight", "tags", "fields"]);
pub(crate) const TABLE: KeySet = credited(
    "a table",
    &[
        "entries",
        "title",
        "description",
        "id",
        "dice",
        "kind",
        "rolls",
        "links",
        "deck",
        "overlap",
        "locale",
        "tags",
        "translations",
        "data",
    ],
);
pub(crate) const TABLE_ENTRY: KeySet = credited(
    "an entry",
    &[
        "text",
        "range",
        "weight",
        "tags",
        "description",
        "links",
        "again",
        "distinct",
        "disabled",
        "translations",
        "data",
        "fields",
    ],
);
pub(crate) const TABLE_TRANSLATION: KeySet = plain("a table's translation", &["title", "description"]);
pub(crate) const ENTRY_TRANSLATION: KeySet = plain("an entry's translation", &["text", "description"]);
pub(crate) const LINK: KeySet = plain("a link", &["to", "times", "dice", "modifier", "distinct", "chance"]);
pub(crate) const GENERATOR: KeySet = credited(
    "a generator",
    &[
        "templates",
        "fields",
        "map",
        "vars",
        "state",
        "filters",
        "layout",
        "locale",
        "title",
        "description",
        "keep_spaces",
    ],
);
pub(crate) const TEMPLATE: KeySet = plain("a weighted template", &["template", "weight"]);
pub(crate) const BINDING: KeySet = plain("a field or variable", &["generate", "count", "value"]);
pub(crate) const STATE: KeySet = plain("a state value", &["start", "next", "choices", "range"]);
pub(crate) const MAP: KeySet = plain("a map", &["layout", "cell", "width", "height", "nodes", "extra_edges"]);

impl KeySet {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let credits = if self.has_credits { CREDITS } else { &[] };
        self.own.iter().chain(credits).copied()
    }
}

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
