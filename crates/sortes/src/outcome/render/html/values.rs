//! Any result as HTML, in which users' text stays text.

use super::passage::{list_of_rows, passage, row};
use super::{Booklet, texts};
use crate::outcome::fields::Fields;
use crate::outcome::rolled::{Rolled, RolledTable};

impl Booklet {
    /// A value by its parts, unless its text says more, as that of a generator's layout may.
    pub(super) fn value(&mut self, value: &Rolled, text: &str) -> String {
        let Some(fields) = value.as_fields().filter(|_| value.to_string() != text) else {
            return self.part(value);
        };
        let Some(texts) = texts::of_fields(fields, text) else { return passage(text) };
        let mut rows = String::new();
        for ((name, part), text) in fields.iter().zip(texts) {
            // A layout of this shape may add words to a field, such as its unit.
            let content = if part.has_parts() { self.value(part, &text) } else { passage(&text) };
            rows.push_str(&self.row(name, part, &content));
        }
        list_of_rows(&rows)
    }

    pub(super) fn part(&mut self, value: &Rolled) -> String {
        match value {
            Rolled::Map(map) => self.map(map),
            Rolled::Table(table) => self.table(table),
            Rolled::Fields(fields) => list_of_rows(&self.rows(fields)),
            Rolled::List(items) => {
                let items: String =
                    items.iter().map(|item| format!("<li>{}</li>", self.part(item))).collect();
                format!("<ul>{items}</ul>")
            }
            other => passage(&other.to_string()),
        }
    }

    fn rows(&mut self, fields: &Fields) -> String {
        let one = |(name, part)| {
            let content = self.part(part);
            self.row(name, part, &content)
        };
        fields.iter().map(one).collect()
    }

    /// A field under its name, or under the title of its table. One with nothing in it is left out.
    pub(super) fn row(&self, name: &str, part: &Rolled, content: &str) -> String {
        if content.is_empty() {
            return String::new();
        }
        let title = part.as_table().and_then(|table| table.title.clone());
        row(&title.unwrap_or_else(|| self.words.field(name)), content)
    }

    /// Its entries with their columns, then what they led to. The dice are left out: they are of no use on paper.
    fn table(&mut self, table: &RolledTable) -> String {
        let mut out = String::new();
        for entry in &table.entries {
            match &entry.value {
                Some(value) => out.push_str(&self.value(value, &entry.text)),
                None => out.push_str(&passage(&entry.text)),
            }
            out.push_str(&passage(entry.description.as_deref().unwrap_or_default()));
            out.push_str(&list_of_rows(&self.rows(&entry.fields)));
        }
        let mut links = String::new();
        for link in &table.links {
            let content = self.table(link);
            let label = link.title.clone().unwrap_or_else(|| self.words.field(&link.table));
            links.push_str(&row(&label, &content));
        }
        out + &list_of_rows(&links)
    }
}
