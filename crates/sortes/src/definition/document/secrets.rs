//! The marks that keep an entry or a column from players.

use super::entry::Owner;
use super::keys::{self, misspelt};
use super::reading::{Reading, truth};
use crate::definition::Entry;
use crate::diagnostic::{Code, one_of};
use crate::syntax::data::Node;
use crate::text::excerpt;

pub(super) const SECRET: &str = "secret";

impl Reading<'_> {
    /// An entry's `secret` has been read as a field, since `secret: is a spy` is one. A boolean there is the mark.
    pub fn read_secrecy(&mut self, node: &Node, owner: Owner, entry: &mut Entry) {
        for (key, value) in node.pairs() {
            if key.text() == SECRET {
                // `secret: yes` could be either, so it is both.
                entry.secret = truth(value) == Some(true) && value.as_i64().is_none();
                // Templates may read `false` from a list, where it is never shown.
                if value.as_bool().is_some_and(|is_secret| is_secret || owner == Owner::Table) {
                    entry.fields.retain(|(name, _)| name != SECRET);
                }
            } else if value.as_bool() == Some(true) && misspelt(key.text(), [SECRET]).is_some() {
                let message = format!("\"{}\" is a field, so players see this entry", key.text());
                self.warn_in_check(
                    Code::UnknownKey,
                    key.span(),
                    message,
                    "to hide it, write secret: true".to_owned(),
                );
            }
        }
    }

    /// A name that no entry has is an error: the column that was meant would be shown.
    pub fn secret_columns(&mut self, columns: Option<&Node>, entries: &[Entry]) -> Vec<String> {
        let Some(columns) = columns else { return Vec::new() };
        let known = || entries.iter().flat_map(|entry| &entry.fields).map(|(name, _)| name.as_str());
        let mut secret = Vec::new();
        for (name, settings) in self.pairs(columns, "columns by name", "columns: { truth: { secret: true } }")
        {
            if !known().any(|known| known == name.text()) {
                let message = format!("no entry has a field named \"{}\"", excerpt(name.text()));
                let hint = match name.text() {
                    "text" | "description" => None,
                    name => one_of(name, known().collect::<indexmap::IndexSet<_>>()),
                };
                let hint = hint
                    .unwrap_or_else(|| "put the secret in a field of each entry, and name that".to_owned());
                self.error(Code::UnknownField, name.span(), message, hint);
            }
            let keys = self.keys(settings, &keys::COLUMN, &[]);
            if self.flag(&keys, SECRET) {
                secret.push(name.text().to_owned());
            }
        }
        secret
    }
}
