//! Follows a table that has been given another name.

use std::collections::BTreeMap;

use rusqlite::params;
use sortes::Error;

use super::action::Step;
use super::records::{Record, Renamed};
use super::store::{Count, parse};
use super::{Body, Deck, Fallible, Journal, State, Store};

impl Journal {
    /// Carries a deck's drawn cards, or a generator's state, over to its new full name, and notes the name for the
    /// apps that remember the table. No undo takes this back, since none takes back the rename.
    pub fn follow_rename(&self, old: &str, new: &str) -> Result<(), Error> {
        if old == new {
            return Ok(());
        }
        // The two names change places, so that the cards of a deleted table of the new name do not join the deck.
        let swap = |name: &mut String| {
            if name == old {
                new.clone_into(name);
            } else if name == new {
                old.clone_into(name);
            }
        };
        self.write(|store| {
            for kind in [Deck::KIND, State::KIND] {
                let of_old = store.value(kind, old)?;
                let of_new = store.value(kind, new)?;
                store.write(kind, new, of_old.as_deref())?;
                store.write(kind, old, of_new.as_deref())?;
            }
            let sql = "UPDATE cards SET deck = iif(deck = ?1, ?2, ?1) WHERE deck IN (?1, ?2)";
            store.execute(sql, [old, new])?;
            store.swap_in_entries("log", [old, new], swap)?;
            store.swap_in_entries("shelved", [old, new], swap)?;
            store.swap_in_history([old, new], swap)?;
            for (earlier, _) in store.renames()?.iter().filter(|(_, name)| *name == old) {
                store.preset(earlier, &Renamed(new.to_owned()))?;
            }
            store.preset(old, &Renamed(new.to_owned()))?;
            store.write(Renamed::KIND, new, None)?;
            store.add_to(Count::Revision, 1).map(drop)
        })
    }
}

impl Store<'_> {
    /// The name that each renamed table has now, by the names that it had.
    pub fn renames(self) -> Fallible<BTreeMap<String, String>> {
        Ok(self.all()?.into_iter().map(|(old, Renamed(new))| (old, new)).collect())
    }

    /// The rows of a table whose JSON column holds one of the names.
    fn rows_naming(self, table: &str, column: &str, [old, new]: [&str; 2]) -> Fallible<Vec<i64>> {
        let sql = format!("SELECT rowid FROM {table} WHERE instr({column}, ?) OR instr({column}, ?)");
        self.column(&sql, [serde_json::to_string(old)?, serde_json::to_string(new)?])
    }

    fn swap_in_entries(self, table: &str, names: [&str; 2], swap: impl Fn(&mut String)) -> Fallible<()> {
        for row in self.rows_naming(table, "body", names)? {
            let (body,): (String,) =
                self.first(&format!("SELECT body FROM {table} WHERE rowid = ?"), [row])?.unwrap_or_default();
            let mut body: Body = parse(&body)?;
            if !body.cards.is_empty() {
                body.cards.iter_mut().for_each(|(deck, _)| swap(deck));
                let values = params![serde_json::to_string(&body)?, row];
                self.execute(&format!("UPDATE {table} SET body = ? WHERE rowid = ?"), values)?;
            }
        }
        Ok(())
    }

    fn swap_in_history(self, names: [&str; 2], swap: impl Fn(&mut String)) -> Fallible<()> {
        for action in self.rows_naming("history", "steps", names)? {
            let mut steps = self.steps(action.unsigned_abs())?;
            for step in &mut steps {
                if let Step::Record { kind, key, .. } = step
                    && [Deck::KIND, State::KIND].contains(&kind.as_str())
                {
                    swap(key);
                }
            }
            self.execute(
                "UPDATE history SET steps = ? WHERE id = ?",
                params![serde_json::to_string(&steps)?, action],
            )?;
        }
        Ok(())
    }
}
