//! Tables that an entry names in braces or brackets: `A knot of {Fibre}`.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Table, name_from};

/// The tables of one file, by what an entry may call them.
pub(super) struct Siblings(HashMap<String, String>);

impl Siblings {
    pub fn of(tables: &[Table]) -> Self {
        let titles = tables.iter().filter_map(|table| Some((name_from(table.title.as_deref()?), table)));
        let names = tables.iter().map(|table| (table.name.value.clone(), table));
        Self(titles.chain(names).map(|(called, table)| (called, table.name.value.clone())).collect())
    }

    /// Each place in a text that names a table other than `own`, with the table to roll there.
    ///
    /// Brackets have many uses, so they count only around a table of this file. Braces count around any name.
    pub fn named_in(&self, text: &str, own: &str) -> Vec<(Range<usize>, Named)> {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            let name = r"\p{L}[\w '’-]*";
            Regex::new(&format!(r"\{{+({name})\}}+|\[+({name})\]+")).expect("the pattern is valid")
        });
        if !text.contains(['{', '[']) {
            return Vec::new();
        }
        let named = NAME.captures_iter(text).filter_map(|found| {
            let written = found.get(1).or(found.get(2))?.as_str();
            let named = match self.0.get(&name_from(written)) {
                Some(name) => Named::Sibling(Some(name).filter(|name| *name != own)?.clone()),
                None => Named::Elsewhere(found.get(1).filter(|_| written.len() > 2)?.as_str().to_owned()),
            };
            Some((found.get_match().range(), named))
        });
        named.collect()
    }
}

pub(super) enum Named {
    /// A table of the same file, whose result takes the place of its name.
    Sibling(String),
    /// A table that may not be loaded, so its name stays in the text.
    Elsewhere(String),
}
