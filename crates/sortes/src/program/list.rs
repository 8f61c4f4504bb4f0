//! Compiled lists and tables.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use compact_str::CompactString;
use sortes_dice::Dice;

use super::Header;
use super::code::{Bytecode, Frame};
use super::markov::Chain;
use super::names::LinkTarget;
use super::phrase::Words;
use super::rows::{Rows, Taken};
use super::weights::Weights;
use crate::definition::{Field, Markov, PLAIN_TAG, TableKind};
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::sorting::SharedSort;

pub(crate) struct List {
    pub header: Header,
    pub entries: Vec<Entry>,
    /// The entries that can come out.
    pub all: Pool,
    pub tags: BTreeMap<String, Tag>,
    pub markov: Option<Markov>,
    pub table: Option<Box<Table>>,
    /// The error of every draw from it, where its file leaves its odds in doubt.
    pub error: Option<Diagnostic>,
    /// Whether an entry, or a field of one, is secret.
    pub has_secret_entries: bool,
    pub lazy: Lazy,
}

/// What only some draws need.
#[derive(Default)]
pub(crate) struct Lazy {
    rows: OnceLock<Result<Rows, Diagnostic>>,
    by_text: OnceLock<HashMap<CompactString, Vec<usize>>>,
    field_names: OnceLock<Vec<String>>,
    repeaters: OnceLock<Taken>,
    /// Its entries, where they are fit for a phrase.
    pub words: OnceLock<Option<Arc<Words>>>,
}

pub(crate) struct Table {
    pub rows: Rows,
    pub kind: TableKind,
    pub rolls_twice: bool,
    pub draws: Option<sortes_dice::Dice>,
    pub uses_weights: bool,
    /// Whether it was read from another format than Sortes's own.
    pub is_imported: bool,
    /// For a deck, the key by which a journal knows each entry.
    pub cards: Option<Vec<String>>,
    pub links: Vec<Link>,
    /// The parameters of its entries' templates.
    pub frame: Frame,
}

pub(crate) struct Entry {
    /// For an entry with a template, the template. A short one lies in the entry, which a long list reads faster.
    pub text: CompactString,
    pub list: u32,
    pub index: u32,
    /// An index in `Program::footnotes`.
    pub footnote: Option<u32>,
    pub details: Option<Box<Details>>,
}

#[derive(Default)]
pub(crate) struct Details {
    pub fields: Vec<(String, Field)>,
    pub tags: Vec<(String, Vec<String>)>,
    pub description: Option<String>,
    /// The template, and the language of its filters.
    pub code: Option<(Bytecode, Option<usize>)>,
    pub links: Vec<Link>,
    pub again: u32,
    pub distinct: bool,
    pub is_secret: bool,
    /// The names of those of its fields that players do not see.
    pub secret_fields: Vec<String>,
}

static NO_DETAILS: Details = Details {
    fields: Vec::new(),
    tags: Vec::new(),
    description: None,
    code: None,
    links: Vec::new(),
    again: 0,
    distinct: false,
    is_secret: false,
    secret_fields: Vec::new(),
};

/// Some entries of a list, with their weights.
#[derive(Default)]
pub(crate) struct Pool {
    /// Ascending.
    pub members: Vec<u32>,
    pub weights: Weights,
    pub chain: OnceLock<Box<Chain>>,
}

/// For each value of a tag, the entries that have it.
#[derive(Default)]
pub(crate) struct Tag {
    pub values: BTreeMap<String, Pool>,
}

pub(crate) struct Link {
    pub target: LinkTarget,
    pub times: Option<Dice>,
    pub dice: Option<Dice>,
    pub modifier: i64,
    pub distinct: bool,
    /// The weights of being followed and of not being followed.
    pub chance: Option<Weights>,
    /// Whether it, or the entry that has it, is secret.
    pub is_secret: bool,
}

impl Link {
    /// Whether it rolls its target once, in the target's own way.
    pub fn is_plain(&self) -> bool {
        self.times.is_none() && self.chance.is_none() && self.dice.is_none() && self.modifier == 0
    }
}

impl Entry {
    pub fn details(&self) -> &Details {
        self.details.as_deref().unwrap_or(&NO_DETAILS)
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.details().fields.iter().find(|(key, _)| key == name).map(|(_, field)| field)
    }
}

impl Pool {
    pub fn new(members: Vec<u32>, weight: impl Fn(u32) -> u64) -> Self {
        Self {
            weights: Weights::new(members.iter().map(|&entry| weight(entry))),
            members,
            chain: OnceLock::new(),
        }
    }

    /// The entry at a position of the pool.
    #[inline]
    pub fn entry<'c>(&self, list: &'c List, position: usize) -> &'c Entry {
        // A pool that holds the whole list spares a long list one read from memory.
        let is_whole = self.members.len() == list.entries.len();
        &list.entries[if is_whole { position } else { self.members[position] as usize }]
    }

    pub fn position_of(&self, entry: usize) -> Option<usize> {
        self.members.binary_search(&(entry as u32)).ok()
    }
}

impl List {
    /// Whether a pick is one weighted choice among fixed texts.
    pub fn is_plain(&self) -> bool {
        self.markov.is_none() && self.table.is_none() && self.error.is_none()
    }

    pub fn check_drawable(&self) -> Result<(), Diagnostic> {
        self.error.clone().map_or(Ok(()), Err)
    }

    pub fn cards(&self) -> Option<&[String]> {
        self.table.as_ref()?.cards.as_deref()
    }

    /// A table's entry links, then its table links.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        let entry_links = self.entries.iter().flat_map(|entry| &entry.details().links);
        self.table.iter().flat_map(move |table| entry_links.clone().chain(&table.links))
    }

    /// The templates of a table's entries.
    pub fn codes(&self) -> impl Iterator<Item = &Bytecode> {
        self.entries.iter().flat_map(|entry| &entry.details().code).map(|(code, _)| code)
    }

    pub fn weight_of(&self, entry: usize) -> u64 {
        self.all.position_of(entry).map_or(0, |position| self.all.weights.weight(position))
    }

    /// A table's rows. A list's are its weights laid end to end from 1.
    pub fn rows(&self) -> Result<&Rows, Diagnostic> {
        if let Some(table) = &self.table {
            return Ok(&table.rows);
        }
        let by_weight = || {
            let label = format!("1d{}", self.all.weights.total());
            let dice = Dice::parse(&label).map_err(|_| {
                Diagnostic::error(
                    Code::BadWeight,
                    format!("no die is as large as the weights of \"{}\"", self.header.name),
                )
                .with_hint("make its weights smaller")
            })?;
            Ok(Rows::new(
                dice,
                label,
                Rows::ranges_by_weight((0..self.entries.len()).map(|at| self.weight_of(at))),
            ))
        };
        self.lazy.rows.get_or_init(by_weight).as_ref().map_err(Clone::clone)
    }

    /// The entries that have this text.
    pub fn with_text(&self, text: &str) -> &[usize] {
        let index = || {
            let mut by_text: HashMap<_, Vec<_>> = HashMap::new();
            for (at, entry) in self.entries.iter().enumerate() {
                by_text.entry(entry.text.clone()).or_default().push(at);
            }
            by_text
        };
        self.lazy.by_text.get_or_init(index).get(text).map_or(&[], Vec::as_slice)
    }

    /// The names of the fields that its entries have, sorted.
    pub fn field_names(&self) -> &[String] {
        self.lazy.field_names.get_or_init(|| {
            let fields = self.entries.iter().flat_map(|entry| &entry.details().fields);
            let names: std::collections::BTreeSet<_> = fields.map(|(name, _)| name).collect();
            names.into_iter().cloned().collect()
        })
    }

    /// Its tags' names, sorted.
    pub fn tag_names(&self) -> Vec<&str> {
        self.tags.keys().map(String::as_str).collect()
    }

    /// The entries that say `again`, which the rolls of an `again` leave out.
    pub fn repeaters(&self, rows: &Rows) -> &Taken {
        self.lazy.repeaters.get_or_init(|| {
            let mut taken = Taken::default();
            for entry in self.entries.iter().filter(|entry| entry.details().again > 0) {
                taken.insert(rows, entry.index as usize);
            }
            taken
        })
    }

    /// The entries that have, for each tag, one of the values asked for; and how many were looked at.
    pub fn matching(&self, wanted: &[(String, Vec<String>)]) -> (Vec<u32>, usize) {
        let (mut kept, mut looked_at): (Option<Vec<u32>>, usize) = (None, 0);
        for (tag, values) in wanted {
            let pools = values.iter().filter_map(|value| self.tags.get(tag)?.values.get(value));
            let mut members: Vec<u32> = pools.flat_map(|pool| &pool.members).copied().collect();
            looked_at += members.len();
            members.shared_sort();
            members.dedup();
            members.retain(|entry| kept.as_ref().is_none_or(|kept| kept.binary_search(entry).is_ok()));
            kept = Some(members);
        }
        (kept.unwrap_or_else(|| self.all.members.clone()), looked_at)
    }

    /// Stops at the first entry that fits, since every literal filter of a catalog asks.
    pub fn has_match(&self, wanted: &[(String, Vec<String>)]) -> bool {
        let pools = |(tag, values): &(String, Vec<String>)| -> Vec<&Pool> {
            values.iter().filter_map(|value| self.tags.get(tag)?.values.get(value)).collect()
        };
        let by_tag: Vec<_> = wanted.iter().map(pools).collect();
        let fewest =
            by_tag.iter().min_by_key(|pools| pools.iter().map(|pool| pool.members.len()).sum::<usize>());
        let fits = |entry: &u32| {
            by_tag.iter().all(|pools| pools.iter().any(|pool| pool.members.binary_search(entry).is_ok()))
        };
        fewest.map_or(!self.all.members.is_empty(), |pools| {
            pools.iter().flat_map(|pool| &pool.members).any(fits)
        })
    }

    pub fn no_match(&self, wanted: &[(String, Vec<String>)]) -> Diagnostic {
        let described: Vec<_> =
            wanted.iter().map(|(tag, values)| format!("{tag}: {}", values.join(" or "))).collect();
        let misspelt = wanted.iter().find_map(|(name, values)| {
            let tag = self.tags.get(name)?;
            one_of(values.iter().find(|value| !tag.values.contains_key(*value))?, tag.value_names())
        });
        let message =
            format!("no entry of \"{}\" has the tags {{{}}}", self.header.name, described.join(", "));
        Diagnostic::error(Code::EmptyFilter, message)
            .with_hint(misspelt.unwrap_or_else(|| "give an entry these tags, or ask for fewer".to_owned()))
    }

    #[cold]
    pub fn none_left(&self) -> Diagnostic {
        let name = &self.header.name;
        if self.cards().is_some() {
            return Diagnostic::error(Code::EmptyDeck, format!("the deck \"{name}\" has no card left"))
                .with_hint(format!("shuffle it (sortes journal shuffle {name}), or draw fewer cards"));
        }
        if self.markov.is_some() {
            return Diagnostic::error(
                Code::Exhausted,
                format!("\"{name}\" is exhausted: no new word came of 50 attempts"),
            )
            .with_hint(
                "give it more entries, a lower `order`, a wider range of lengths, or `allow_entries: true`",
            );
        }
        Diagnostic::error(Code::Exhausted, format!("no entry of \"{name}\" is left to come out")).with_hint(
            if self.table.is_some() {
                "its dice must be able to reach a range that is not left out"
            } else {
                "give it more entries, or leave out fewer with `not`"
            },
        )
    }

    pub fn unknown_tag(&self, tag: &str) -> Diagnostic {
        let is_plain_word = self.tags.get(PLAIN_TAG).is_some_and(|words| words.values.contains_key(tag));
        let hint =
            if is_plain_word { Some(format!("write where: '{tag}'")) } else { one_of(tag, self.tag_names()) };
        Diagnostic::error(
            Code::UnknownTag,
            format!("no entry of \"{}\" has a tag named \"{tag}\"", self.header.name),
        )
        .with_hint(
            hint.unwrap_or_else(|| format!("give its entries tags: {{ text: …, tags: {{ {tag}: … }} }}")),
        )
    }
}

impl Tag {
    pub fn value_names(&self) -> Vec<&str> {
        self.values.keys().map(String::as_str).collect()
    }
}
