//! Lists, roll tables, their entries and their links.

use sortes_dice::{Dice, Fraction};

use serde::{Deserialize, Serialize};

use super::{Credit, Ranges, Text};

/// The name of the tag whose values are an entry's plain words, as in `tags: [wet, dark]`.
pub const PLAIN_TAG: &str = "tag";

/// Plain texts to pick from, by weight.
///
/// ```
/// use sortes::definition::{Entry, List};
///
/// let mut list = List::new("trees");
/// list.entries = vec![Entry::new("oak"), Entry::new("elm")];
/// assert!(list.entries.iter().all(Entry::is_active));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct List {
    /// Its name, without the document's scope.
    pub name: Text,
    /// Shown in listings.
    pub title: Option<String>,
    /// Shown in listings.
    pub description: Option<String>,
    /// Its entries. Only their text, weight, tags, fields, secrecy and credit count.
    pub entries: Vec<Entry>,
    /// The fields of its entries that players do not see.
    pub secret_columns: Vec<String>,
    /// Makes a pick invent a word that resembles the entries.
    pub markov: Option<Markov>,
    /// The credit of entries that have none.
    pub credit: Credit,
}

impl List {
    /// A list with no entries yet.
    pub fn new(name: impl Into<Text>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// How a list invents words.
///
/// ```
/// let markov = sortes::definition::Markov::default();
/// assert_eq!((markov.order, markov.min_length, markov.max_length), (2, 3, 16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Markov {
    /// How many letters decide the next one: 1 to 6.
    pub order: u32,
    /// The fewest letters in a word.
    pub min_length: u32,
    /// The most letters in a word.
    pub max_length: u32,
    /// Whether a word may be one of the entries.
    pub allow_entries: bool,
}

impl Default for Markov {
    fn default() -> Self {
        Self { order: 2, min_length: 3, max_length: 16, allow_entries: false }
    }
}

/// A roll table.
///
/// ```
/// use sortes::definition::{Entry, Table};
///
/// let mut table = Table::new("metal");
/// table.entries = vec![Entry::new("Copper"), Entry::new("Gold")];
/// table.entries[0].weight = Some(3);
/// assert!(table.uses_weights());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// Its name, without the document's scope.
    pub name: Text,
    /// Whether a reader made the name from a heading, title or file name. It is lengthened if another table has it.
    pub name_is_derived: bool,
    /// Any text by which another tool's links know the table.
    pub id: Option<String>,
    /// Shown in listings and results.
    pub title: Option<String>,
    /// Shown in listings.
    pub description: Option<String>,
    /// The dice to roll; by default one die that spans the ranges.
    pub dice: Option<Text>,
    /// Which link rules it follows.
    pub kind: TableKind,
    /// Whether it gives two results when it is rolled directly.
    pub rolls_twice: bool,
    /// How many results it gives when it is rolled directly, each with its entry links: a number or dice.
    pub draws: Option<Text>,
    /// Table links, followed after the entry's.
    pub links: Vec<Link>,
    /// Whether an entry comes out only once until the deck is shuffled.
    pub deck: bool,
    /// Whether overlapping ranges are meant.
    pub overlap: bool,
    /// The language of the grammar filters in its entries.
    pub locale: Option<Text>,
    /// Its entries.
    pub entries: Vec<Entry>,
    /// The fields of its entries that players do not see.
    pub secret_columns: Vec<String>,
    /// Words to find it by.
    pub tags: Vec<String>,
    /// Its title, as `text`, and its description in other languages.
    pub translations: Vec<Translation>,
    /// The credit of entries that have none.
    pub credit: Credit,
    /// What another tool stores with the table, as JSON text. It has no effect, and is kept through conversion.
    pub data: Option<String>,
}

impl Table {
    /// A meaning table with no entries yet.
    pub fn new(name: impl Into<Text>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Whether an entry has a range.
    pub fn has_ranges(&self) -> bool {
        self.entries.iter().any(|entry| !entry.ranges.is_empty())
    }

    /// Whether it is rolled by weight, which sets its ranges, its dice and its table links aside.
    pub fn uses_weights(&self) -> bool {
        let is_weighted = self.entries.iter().any(|entry| !entry.disabled && entry.weight > Some(1));
        is_weighted && !(self.kind == TableKind::EventFocus && self.has_ranges())
    }

    /// Whether it is rolled by weight although its ranges, being uneven, state other odds.
    ///
    /// Ranges that are all as wide only number the entries.
    pub fn ranges_contradict_weights(&self) -> bool {
        if !self.uses_weights() {
            return false;
        }
        let ranged = || self.entries.iter().filter(|entry| entry.is_active() && !entry.ranges.is_empty());
        let width = |entry: &Entry| Fraction::ratio(entry.ranges.width(), 1);
        let per_weight =
            |share: Fraction, entry: &Entry| share * Fraction::ratio(1, entry.weight.unwrap_or(1));
        if are_all_equal(ranged().map(width))
            || are_all_equal(ranged().map(|entry| per_weight(width(entry), entry)))
        {
            return false;
        }
        // On dice such as 2d6 the odds of a range are not its width, and the weights may repeat those odds.
        let dice = self.dice.as_ref().and_then(|dice| Dice::parse(dice).ok());
        let Some(totals) = dice.and_then(|dice| dice.distribution().ok()) else { return true };
        let chance = |entry: &Entry| {
            entry.ranges.iter().map(|run| totals.chance_between(*run.start(), *run.end())).sum()
        };
        !are_all_equal(ranged().map(|entry| per_weight(chance(entry), entry)))
    }
}

fn are_all_equal(mut shares: impl Iterator<Item = Fraction>) -> bool {
    shares.next().is_none_or(|first| shares.all(|share| share == first))
}

/// The part that a table plays in the link rules.
///
/// ```
/// use sortes::definition::{Table, TableKind};
///
/// assert_eq!(Table::new("road").kind, TableKind::Meaning);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TableKind {
    /// An ordinary table.
    #[default]
    Meaning,
    /// The table that a Random Event starts from.
    EventFocus,
}

/// An entry of a list or a table.
///
/// ```
/// use sortes::definition::{Entry, Link};
///
/// let mut entry = Entry::new("Tracks");
/// entry.ranges = "71-90".parse()?;
/// entry.links.push(Link::new("beasts"));
/// assert!(entry.ranges.contains(80));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Plain text in a list, a template in a table. Its place is the entry's.
    pub text: Text,
    /// 1 when absent. An entry of weight 0 never comes out.
    pub weight: Option<u64>,
    /// The totals that give it. Where other entries have ranges, an entry with none never comes out.
    pub ranges: Ranges,
    /// Each tag's name and values.
    pub tags: Vec<(String, Vec<String>)>,
    /// Each field's name and value.
    pub fields: Vec<(String, Field)>,
    /// Plain text shown under the result.
    pub description: Option<String>,
    /// Entry links.
    pub links: Vec<Link>,
    /// How many more times it rolls its table.
    pub again: u32,
    /// Whether the rolls of `again` all differ.
    pub distinct: bool,
    /// Whether it is kept but never comes out.
    pub disabled: bool,
    /// Whether players see neither it nor what it leads to.
    pub secret: bool,
    /// Its text and description in other languages.
    pub translations: Vec<Translation>,
    /// Replaces the credit of its list or table.
    pub credit: Credit,
    /// What another tool stores with the entry, as JSON text. It has no effect, and is kept through conversion.
    pub data: Option<String>,
}

impl Entry {
    /// An entry with only a text.
    pub fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Whether it is neither disabled nor of weight 0.
    pub fn is_active(&self) -> bool {
        !self.disabled && self.weight != Some(0)
    }
}

/// The value of an entry's field, in plain text.
///
/// ```
/// use sortes::definition::{Entry, Field};
///
/// let mut entry = Entry::new("halberd");
/// entry.fields.push(("price".into(), Field::Text("2d6".into())));
/// assert_ne!(entry, Entry::new("halberd"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Field {
    /// One text.
    Text(String),
    /// Several texts.
    Sequence(Vec<String>),
}

/// A text and a description in another language.
///
/// ```
/// let mut translation = sortes::definition::Translation::new("fr");
/// translation.text = Some("Des traces".into());
/// assert_eq!(translation.text.as_deref(), Some("Des traces"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Translation {
    /// A language code, such as `fr`.
    pub language: String,
    /// An entry's text, which is a template, or a table's title.
    pub text: Option<Text>,
    /// The description.
    pub description: Option<String>,
}

impl Translation {
    /// A translation with no text yet.
    pub fn new(language: impl Into<String>) -> Self {
        Self { language: language.into(), ..Self::default() }
    }
}

/// A link from an entry or a table to something else to roll.
///
/// ```
/// let mut link = sortes::definition::Link::new("gems");
/// assert!(link.is_plain());
/// link.times = Some("1d4".into());
/// assert!(!link.is_plain());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// An id, an adventure list, a table or list, a generator, or a title.
    pub to: Text,
    /// How many rolls: a number or dice.
    pub times: Option<Text>,
    /// Dice to roll in place of the target's.
    pub dice: Option<Text>,
    /// Added to the total.
    pub modifier: i64,
    /// Whether its rolls all differ.
    pub distinct: bool,
    /// The percent chance that it is followed, 0 to 100; always, when absent.
    pub chance: Option<u8>,
    /// Whether players do not see what it leads to.
    pub secret: bool,
}

impl Link {
    /// A link that rolls its target once.
    pub fn new(to: impl Into<Text>) -> Self {
        Self { to: to.into(), ..Self::default() }
    }

    /// Whether it says no more than its target.
    pub fn is_plain(&self) -> bool {
        *self == Self::new(self.to.clone())
    }
}
