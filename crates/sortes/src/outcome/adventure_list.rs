//! A journal's list, as a draw takes it.

use crate::program::names::{ADVENTURE_LISTS, is_adventure_list};

const SECTION: usize = 5;

/// A list of the campaign, such as its characters, that links can lead to.
///
/// ```
/// use sortes::{AdventureList, Catalog, Draw};
///
/// let yaml = "table: visit\nentries: [{text: A knock, links: [Characters]}]";
/// let catalog = Catalog::builder().text("visit.yaml", yaml).build()?;
/// let draw = Draw::new().seed("1").adventure_list(AdventureList::new("Characters", vec!["Maud".into()]));
/// assert_eq!(catalog.draw("visit", &draw)?.to_string(), "visit (1): A knock\n  Characters (1): Maud");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AdventureList {
    name: String,
    lower_name: String,
    entries: Vec<String>,
    by_sections: bool,
    title: Option<&'static str>,
    choose: &'static str,
}

impl AdventureList {
    /// The lists that every journal has.
    pub const STANDARD: [&'static str; 3] = [ADVENTURE_LISTS[0], ADVENTURE_LISTS[1], ADVENTURE_LISTS[2]];

    /// The names that a link takes for a journal's list, even where there is no such list.
    pub const RESERVED: [&'static str; 5] = ADVENTURE_LISTS;

    /// What an empty list, or an empty slot of one, gives.
    pub const CHOOSE: &'static str = "Choose";

    /// Whether a name is one of [`RESERVED`](Self::RESERVED), in any letter case.
    pub fn is_reserved(name: &str) -> bool {
        is_adventure_list(name)
    }

    /// A list of these entries. An empty text is an empty slot, and one listed twice is twice as likely.
    pub fn new(name: impl Into<String>, entries: Vec<String>) -> Self {
        let name = name.into();
        Self {
            lower_name: name.trim().to_lowercase(),
            name,
            entries,
            by_sections: false,
            title: None,
            choose: Self::CHOOSE,
        }
    }

    /// Rolls it as on paper: one of the sections of five slots that hold an entry, then a slot, which may be empty.
    pub fn by_sections(self, by_sections: bool) -> Self {
        Self { by_sections, ..self }
    }

    /// Gives it the words of another language: a title to show in place of its name, and the word for
    /// [`CHOOSE`](Self::CHOOSE).
    pub fn worded(self, title: Option<&'static str>, choose: &'static str) -> Self {
        Self { title, choose, ..self }
    }

    pub(crate) fn title(&self) -> Option<&'static str> {
        self.title
    }

    pub(crate) fn choose(&self) -> &'static str {
        self.choose
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_named(&self, lower_name: &str) -> bool {
        self.lower_name == lower_name
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The slots that a roll picks evenly among, each with its number from 1.
    pub(crate) fn slots(&self) -> Vec<(i64, &str)> {
        let size = if self.by_sections { SECTION } else { 1 };
        let text = |slot: usize| self.entries.get(slot).map_or("", |entry| entry.trim());
        let sections = (0..self.entries.len()).step_by(size).map(|first| first..first + size);
        let used = sections.filter(|section| section.clone().any(|slot| !text(slot).is_empty()));
        used.flatten().map(|slot| (slot as i64 + 1, text(slot))).collect()
    }
}
