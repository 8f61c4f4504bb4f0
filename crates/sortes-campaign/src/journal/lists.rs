//! Adventure lists: Characters, Threads, Features, and a campaign's own.

use sortes::{Code, Diagnostic, Error};

use super::{Action, Change, Fallible, Journal, List, Store};
use crate::text;

/// The lists that every journal has.
pub(crate) const STANDARD_LISTS: [&str; 3] = ["Characters", "Threads", "Features"];

/// Every roll reads every list, so they are bounded.
const MOST_LISTS: usize = 200;
const MOST_ENTRIES: usize = 1_000;

impl List {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn is_custom(&self) -> bool {
        !STANDARD_LISTS.contains(&self.name.as_str())
    }

    /// The entries without the empty slots.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(String::as_str).filter(|entry| !entry.is_empty())
    }

    /// Links find a list in any letter case, so two names that differ only by it are one list.
    pub fn key(&self) -> String {
        self.name.to_lowercase()
    }
}

impl Journal {
    /// Starts a custom adventure list. Links to `PC NPCs` and `PC Threads` lead to the custom lists of those names.
    pub fn new_list(&self, name: &str) -> Result<Change, Error> {
        let list = List::named(text::required("list's name", text::line("list's name", name)?)?);
        self.change(|action| {
            if let Some(twin) = action.lists()?.iter().find(|other| other.key() == list.key()) {
                let message = format!("the journal already has a list named \"{}\"", twin.name);
                return Err(Diagnostic::error(Code::ListExists, message)
                    .with_hint("choose another name")
                    .into());
            }
            action.put_list(list.clone())?;
            action.check_list_count()?;
            Ok(Change::new("new-list", &list.name, format!("started the list {}", list.name)))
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
            Ok(Change::new("delete-list", &list.name, format!("deleted the list {}", list.name)))
        })
    }

    /// Writes an entry in a list's first empty slot, or at its end. An entry listed twice is twice as likely.
    pub fn add(&self, list: &str, entry: &str) -> Result<Change, Error> {
        let entry = text::required("entry", text::line("entry", entry)?)?;
        self.change(|action| {
            let mut list = action.list(list)?;
            let change = Change::new("add", &entry, format!("added \"{entry}\" to {}", list.name));
            match list.entries.iter_mut().find(|slot| slot.is_empty()) {
                Some(slot) => *slot = entry,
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
            let mut list = action.list(list)?;
            let folded = sortes::folded(&entry);
            let exact = list.entries.iter().rposition(|listed| *listed == entry);
            let found =
                exact.or_else(|| list.entries.iter().rposition(|listed| sortes::folded(listed) == folded));
            let Some(index) = found.filter(|_| !entry.is_empty()) else {
                let message = format!("\"{entry}\" is not in {}", list.name);
                let hint = text::choices(&entry, list.filled());
                return Err(Diagnostic::error(Code::NotInList, message).with_hint(hint).into());
            };
            let removed = match action.settings()?.paper_sections {
                true => std::mem::take(&mut list.entries[index]),
                false => list.entries.remove(index),
            };
            let change = Change::new("remove", &removed, format!("removed \"{removed}\" from {}", list.name));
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
        let entries = entries.iter().map(|entry| text::line("entry", entry)).collect::<Result<_, _>>()?;
        self.change(|action| {
            let list = action.list(list)?;
            if expected.is_some_and(|expected| without_last_slots(expected) != list.entries) {
                return Err(Diagnostic::error(
                    Code::Conflict,
                    format!("{} has changed since it was read", list.name),
                )
                .with_hint("read it again, then make the edit")
                .into());
            }
            let change = Change::new("replace-list", &list.name, format!("edited the list {}", list.name));
            action.put_list(List { entries, ..list })?;
            Ok(change)
        })
    }
}

/// Empty slots at the end of a list say nothing.
fn without_last_slots(entries: &[String]) -> &[String] {
    &entries[..entries.iter().rposition(|entry| !entry.is_empty()).map_or(0, |last| last + 1)]
}

impl Store<'_> {
    /// The standard lists, then the custom ones by name.
    pub fn lists(self) -> Fallible<Vec<List>> {
        let mut lists = Vec::from(STANDARD_LISTS.map(List::named));
        for (_, list) in self.all::<List>()? {
            match STANDARD_LISTS.iter().position(|&name| name == list.name) {
                Some(index) => lists[index] = list,
                None => lists.push(list),
            }
        }
        Ok(lists)
    }

    fn list(self, name: &str) -> Fallible<List> {
        let mut lists = self.lists()?;
        let (key, folded) = (name.trim().to_lowercase(), sortes::folded(name.trim()));
        let exact = lists.iter().position(|list| list.key() == key);
        if let Some(index) =
            exact.or_else(|| lists.iter().position(|list| sortes::folded(&list.name) == folded))
        {
            return Ok(lists.swap_remove(index));
        }
        let known = text::choices(name, lists.iter().map(|list| list.name.as_str()));
        Err(Diagnostic::error(
            Code::UnknownAdventureList,
            format!("the journal has no list named \"{name}\""),
        )
        .with_hint(format!("{known} (`sortes journal new-list` starts another)"))
        .into())
    }

    pub fn check_list_count(self) -> Fallible<()> {
        if self.lists()?.len() > MOST_LISTS {
            return Err(Diagnostic::error(
                Code::TooManyLists,
                format!("a journal has at most {MOST_LISTS} lists"),
            )
            .with_hint("delete a list, or keep long-lived ones in a table file")
            .into());
        }
        Ok(())
    }
}

impl Action<'_> {
    pub fn put_list(&mut self, mut list: List) -> Fallible<()> {
        list.entries.truncate(without_last_slots(&list.entries).len());
        if list.entries.len() > MOST_ENTRIES {
            let message = format!("{} would pass the limit of {MOST_ENTRIES} entries", list.name);
            let hint = "remove some, or keep so long a list in a table file";
            return Err(Diagnostic::error(Code::ListTooLong, message).with_hint(hint).into());
        }
        if let Some(standard) = STANDARD_LISTS.iter().find(|name| name.to_lowercase() == list.key()) {
            list.name = (*standard).to_owned();
        }
        self.put(&list.key(), &list)
    }
}
