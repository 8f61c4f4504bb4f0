//! Finds words in names, titles and entries.

use super::{Catalog, Definition, Item};
use crate::program::Id;
use crate::sorting::SharedSort;
use crate::text::folded;

/// A list, table or generator that a search found.
///
/// ```
/// let catalog = sortes::Catalog::builder().text("inn.yaml", "lists: {plat: [Ragoût de lièvre, Soupe]}").build()?;
/// let found = catalog.search("ragout");
/// assert_eq!((found[0].item().name(), found[0].entries()), ("plat", &["Ragoût de lièvre"][..]));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<'c> {
    item: Item<'c>,
    entries: Vec<&'c str>,
}

impl<'c> Match<'c> {
    /// What was found.
    pub fn item(&self) -> Item<'c> {
        self.item
    }

    /// Its entries, or for a generator the choices of its state, that hold the words which its own name, title and description lack.
    pub fn entries(&self) -> &[&'c str] {
        &self.entries
    }
}

impl Catalog {
    /// What holds all these words, whatever their case and accents: by name or title first, then by entry.
    pub fn search(&self, words: &str) -> Vec<Match<'_>> {
        let words = folded(words);
        let words: Vec<&str> = words.split_whitespace().collect();
        let mut ranked: Vec<_> = self.items().filter_map(|item| self.search_in(item, &words)).collect();
        ranked.shared_sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, found)| found).collect()
    }

    fn search_in<'c>(&'c self, item: Item<'c>, words: &[&str]) -> Option<(u8, Match<'c>)> {
        let label = folded(&format!("{} {}", item.name(), item.title().unwrap_or_default()));
        let tags = if let Definition::Table(table) = item.definition() {
            table.tags.join(" ")
        } else {
            String::new()
        };
        let about = folded(&format!("{} {tags}", item.description().unwrap_or_default()));
        let lacking: Vec<&str> =
            words.iter().copied().filter(|word| !label.contains(word) && !about.contains(word)).collect();
        if lacking.is_empty() {
            return Some((
                u8::from(!words.iter().all(|word| label.contains(word))),
                Match { item, entries: Vec::new() },
            ));
        }
        let holds_words = |text: &&str| {
            let text = folded(text);
            lacking.iter().all(|word| text.contains(word))
        };
        let entries: Vec<&str> = match (item.id, item.definition()) {
            (Id::List(list), _) => self.program.lists[list]
                .entries
                .iter()
                .map(|entry| &*entry.text)
                .filter(holds_words)
                .collect(),
            (_, Definition::Generator(generator)) => generator
                .state
                .iter()
                .flat_map(|value| &value.choices)
                .map(String::as_str)
                .filter(holds_words)
                .collect(),
            _ => Vec::new(),
        };
        // A generator that can be set to the word is likelier to be wanted than a table that mentions it.
        let rank = if matches!(item.id, Id::List(_)) { 3 } else { 2 };
        (!entries.is_empty()).then_some((rank, Match { item, entries }))
    }
}
