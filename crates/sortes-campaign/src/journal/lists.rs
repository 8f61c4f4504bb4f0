//! Adventure lists: Characters, Threads, Features, and a campaign's own.

use sortes::{AdventureList, Code, Diagnostic, Error};

use super::{Action, ActionKind, Change, Count, Fallible, Journal, List, Store};
use crate::text;
use crate::words::Words;

/// Every roll reads every list, so they are bounded.
const MOST_LISTS: usize = 200;
const MOST_ENTRIES: usize = 1_000;
/// The id of an entry that has not been stored yet.
const NO_ID: u64 = 0;

impl List {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn is_custom(&self) -> bool {
        !AdventureList::STANDARD.contains(&self.name.as_str())
    }

    /// The entries without the empty slots.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(String::as_str).filter(|entry| !entry.is_empty())
    }

    /// Links find a list in any letter case, so two names that differ only by it are one list.
    pub fn key(&self) -> String {
        self.name.to_lowercase()
    }

    /// The id and the text of each entry.
    pub(super) fn slots(&self) -> impl Iterator<Item = (u64, &str)> {
        self.ids.iter().copied().zip(self.entries.iter().map(String::as_str))
    }

    pub(super) fn place_of(&self, id: u64) -> Option<usize> {
        self.slots().position(|(other, _)| other == id)
    }

    /// Removes the entry at a place, and gives its text.
    pub(super) fn take(&mut self, place: usize) -> String {
        self.ids.remove(place);
        self.entries.remove(place)
    }

    /// Drops the empty slots at the end, which say nothing.
    pub(super) fn trim(&mut self) {
        self.entries.truncate(without_last_slots(&self.entries).len());
        self.ids.truncate(self.entries.len());
    }

    pub(super) fn is_within_limit(&self) -> bool {
        self.entries.len() <= MOST_ENTRIES
    }

    /// The ids for a new form of this list: a text that it has keeps its id.
    pub(super) fn ids_for(&self, entries: &[String]) -> Vec<u64> {
        let mut unused: Vec<(u64, &str)> = self.slots().collect();
        let id_for = |entry: &String| {
            let place = unused.iter().position(|(_, text)| text == entry);
            place.map_or(NO_ID, |place| unused.remove(place).0)
        };
        entries.iter().map(id_for).collect()
    }

    /// The place of an entry, if it is still there and still reads as `expected`.
    fn unchanged(&self, id: u64, expected: Option<&str>) -> Result<usize, Diagnostic> {
        let place = self.place_of(id);
        place
            .filter(|&place| expected.is_none_or(|expected| expected == self.entries[place]))
            .ok_or_else(|| text::conflict(&format!("this entry of {}", self.name)))
    }
}

impl Journal {
    /// Starts a custom adventure list. Links to `PC NPCs` and `PC Threads` lead to the custom lists of those names.
    pub fn new_list(&self, name: &str) -> Result<Change, Error> {
        let list = List::named(text::required("list's name", text::line("list's name", name)?)?);
        self.change(|action| {
            if let Some(other) = action.lists()?.iter().find(|other| other.key() == list.key()) {
                let message = format!("the journal already has a list named \"{}\"", other.name);
                let problem = Diagnostic::error(Code::ListExists, message).naming("list", &other.name);
                return Err(problem.with_hint("choose another name").into());
            }
            action.put_list(list.clone())?;
            action.check_list_count()?;
            Ok(Change::new(ActionKind::NewList, &list.name, format!("started the list {}", list.name)))
        })
    }

    /// Deletes a custom list with its entries.
    pub fn delete_list(&self, name: &str) -> Result<Change, Error> {
        self.change(|action| {
            let list = action.list(name)?;
            if !list.is_custom() {
                let message = format!("every journal has the list {}", list.name);
                return Err(Diagnostic::error(Code::StandardList, message)
                    .with_hint("remove its entries instead")
                    .into());
            }
            action.delete::<List>(&list.key())?;
            Ok(Change::new(ActionKind::DeleteList, &list.name, format!("deleted the list {}", list.name)))
        })
    }

    /// Writes an entry in a list's first empty slot, or at its end. An entry listed twice is twice as likely.
    pub fn add(&self, list: &str, entry: &str) -> Result<Change, Error> {
        let entry = text::required("entry", text::line("entry", entry)?)?;
        self.change(|action| {
            let mut list = action.list(list)?;
            let change = Change::new(ActionKind::Add, &entry, format!("added \"{entry}\" to {}", list.name));
            match list.entries.iter().position(String::is_empty) {
                Some(place) => {
                    list.entries[place] = entry;
                    list.ids[place] = NO_ID;
                }
                None => list.entries.push(entry),
            }
            action.put_list(list)?;
            Ok(change)
        })
    }

    /// Removes an entry once, whatever its case and accents. With paper sections it leaves an empty slot.
    pub fn remove(&self, list: &str, entry: &str) -> Result<Change, Error> {
        let entry = text::line("entry", entry)?;
        self.change(|action| {
            let list = action.list(list)?;
            let folded = sortes::folded(&entry);
            let exact = list.entries.iter().rposition(|listed| *listed == entry);
            let found =
                exact.or_else(|| list.entries.iter().rposition(|listed| sortes::folded(listed) == folded));
            let Some(place) = found.filter(|_| !entry.is_empty()) else {
                let message = format!("\"{entry}\" is not in {}", list.name);
                let hint = text::choices(&entry, list.filled());
                return Err(Diagnostic::error(Code::NotInList, message).with_hint(hint).into());
            };
            action.remove_from(list, place)
        })
    }

    /// Removes the entry that has this id. It is refused if that entry is gone, or no longer reads as `expected`.
    pub fn remove_entry(&self, list: &str, id: u64, expected: Option<&str>) -> Result<Change, Error> {
        self.change(|action| {
            let list = action.list(list)?;
            let place = list.unchanged(id, expected)?;
            action.remove_from(list, place)
        })
    }

    /// Rewrites the entry that has this id. It is refused if that entry is gone, or no longer reads as `expected`.
    pub fn edit_entry(
        &self,
        list: &str,
        id: u64,
        entry: &str,
        expected: Option<&str>,
    ) -> Result<Change, Error> {
        let entry = text::line("entry", entry)?;
        self.change(|action| {
            let mut list = action.list(list)?;
            let place = list.unchanged(id, expected)?;
            let description = format!("changed \"{}\" to \"{entry}\" in {}", list.entries[place], list.name);
            let change = Change::new(ActionKind::EditEntry, &entry, description);
            list.entries[place] = entry;
            action.put_list(list)?;
            Ok(change)
        })
    }

    /// Replaces all of a list's entries; an empty text is an empty slot. Given the entries that an editor started
    /// from as `expected`, it refuses to overwrite what someone else has written since.
    pub fn replace_list(
        &self,
        list: &str,
        entries: Vec<String>,
        expected: Option<&[String]>,
    ) -> Result<Change, Error> {
        let entries: Vec<String> =
            entries.iter().map(|entry| text::line("entry", entry)).collect::<Result<_, _>>()?;
        self.change(|action| {
            let list = action.list(list)?;
            if expected.is_some_and(|expected| without_last_slots(expected) != list.entries) {
                return Err(text::conflict(&list.name).into());
            }
            let change =
                Change::new(ActionKind::ReplaceList, &list.name, format!("edited the list {}", list.name));
            action.put_list(List { ids: list.ids_for(&entries), entries, ..list })?;
            Ok(change)
        })
    }
}

fn without_last_slots(entries: &[String]) -> &[String] {
    &entries[..entries.iter().rposition(|entry| !entry.is_empty()).map_or(0, |last| last + 1)]
}

impl Store<'_> {
    /// The standard lists, then the custom ones by name.
    pub fn lists(self) -> Fallible<Vec<List>> {
        let mut lists = Vec::from(AdventureList::STANDARD.map(List::named));
        for (_, list) in self.all::<List>()? {
            match AdventureList::STANDARD.iter().position(|&name| name == list.name) {
                Some(index) => lists[index] = list,
                None => lists.push(list),
            }
        }
        Ok(lists)
    }

    fn list(self, name: &str) -> Fallible<List> {
        let mut lists = self.lists()?;
        let names: Vec<&str> = lists.iter().map(|list| list.name.as_str()).collect();
        let index = find_list(&names, name).ok_or_else(|| unknown_list(&names, name))?;
        Ok(lists.swap_remove(index))
    }

    pub fn check_list_count(self) -> Fallible<()> {
        if self.lists()?.len() > MOST_LISTS {
            return Err(Diagnostic::error(
                Code::TooManyLists,
                format!("a journal has at most {MOST_LISTS} lists"),
            )
            .naming("limit", MOST_LISTS)
            .with_hint("delete a list, or keep long-lived ones in a table file")
            .into());
        }
        Ok(())
    }

    /// Gives an id to each entry that has none.
    pub(super) fn number_slots(self, list: &mut List) -> Fallible<()> {
        list.ids.resize(list.entries.len(), NO_ID);
        for id in list.ids.iter_mut().filter(|id| **id == NO_ID) {
            *id = self.add_to(Count::LastSlot, 1)?;
        }
        Ok(())
    }
}

/// The list that a player means: by its name in any case, else without accents, else by its French name.
pub(crate) fn find_list(names: &[impl AsRef<str>], typed: &str) -> Option<usize> {
    let key = typed.trim().to_lowercase();
    let folded = sortes::folded(typed.trim());
    let find = |is_meant: &dyn Fn(&str) -> bool| names.iter().position(|name| is_meant(name.as_ref()));
    find(&|name| name.to_lowercase() == key)
        .or_else(|| find(&|name| sortes::folded(name) == folded))
        .or_else(|| find(&|name| sortes::folded(Words::of("fr").list(name)) == folded))
}

pub(crate) fn unknown_list(names: &[impl AsRef<str>], typed: &str) -> Diagnostic {
    let known = text::choices(typed, names.iter().map(AsRef::as_ref));
    Diagnostic::error(Code::UnknownAdventureList, format!("the journal has no list named \"{typed}\""))
        .naming("list", typed)
        .with_hint(format!("{known} (`sortes journal new-list` starts another)"))
}

impl Action<'_> {
    pub fn put_list(&mut self, mut list: List) -> Fallible<()> {
        list.trim();
        if !list.is_within_limit() {
            let message = format!("{} would pass the limit of {MOST_ENTRIES} entries", list.name);
            let hint = "remove some, or keep so long a list in a table file";
            return Err(Diagnostic::error(Code::ListTooLong, message)
                .naming("limit", MOST_ENTRIES)
                .with_hint(hint)
                .into());
        }
        if let Some(standard) = AdventureList::STANDARD.iter().find(|name| name.to_lowercase() == list.key())
        {
            list.name = (*standard).to_owned();
        }
        self.number_slots(&mut list)?;
        self.put(&list.key(), &list)
    }

    /// With paper sections an entry leaves an empty slot, which can be removed in its turn.
    fn remove_from(&mut self, mut list: List, place: usize) -> Fallible<Change> {
        let removed = if self.settings()?.paper_sections && !list.entries[place].is_empty() {
            std::mem::take(&mut list.entries[place])
        } else {
            list.take(place)
        };
        let change =
            Change::new(ActionKind::Remove, &removed, format!("removed \"{removed}\" from {}", list.name));
        self.put_list(list)?;
        Ok(change)
    }
}
