//! Results as Markdown, in which users' text stays text.

use crate::outcome::rolled::{Rolled, RolledTable};
use crate::text::printable;

/// Writes results as Markdown.
///
/// ```
/// use sortes::render::markdown::Markdown;
///
/// assert_eq!(Markdown::new().result("Drink", &"*ale*".into(), "*ale*"), r"**Drink:** \*ale\*");
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Markdown<'a> {
    colon: &'a str,
    translate: &'a dyn Fn(&str) -> String,
}

impl Default for Markdown<'_> {
    fn default() -> Self {
        Self { colon: ":", translate: &str::to_owned }
    }
}

impl<'a> Markdown<'a> {
    /// With English punctuation.
    pub fn new() -> Self {
        Self::default()
    }

    /// What follows a label, such as a space and a colon in French.
    pub fn colon(self, colon: &'a str) -> Self {
        Self { colon, ..self }
    }

    /// Translates the words that the engine leaves in English: the names of adventure lists, and `Choose`.
    pub fn translate(self, translate: &'a dyn Fn(&str) -> String) -> Self {
        Self { translate, ..self }
    }

    /// A result under its title, with no line break at the end. `text` is the result's own text.
    pub fn result(&self, title: &str, rolled: &Rolled, text: &str) -> String {
        let mut out = String::new();
        match rolled {
            Rolled::Table(table) => self.write_table(table, 0, &mut out),
            Rolled::Map(_) => out.extend(["### ", &escape(title), "\n\n", &fenced(text)]),
            Rolled::Fields(_) | Rolled::List(_) => {
                out.extend(["### ", &escape(title), "\n\n"]);
                self.write_parts(rolled, 0, &mut out);
            }
            _ => out.extend([&self.label(title), " ", &escape(text)]),
        }
        out.truncate(out.trim_end_matches('\n').len());
        out
    }

    fn label(&self, text: &str) -> String {
        format!("**{}{}**", escape(text), self.colon)
    }

    fn write_table(&self, table: &RolledTable, depth: usize, out: &mut String) {
        let title = table.title.clone().unwrap_or_else(|| (self.translate)(&table.table));
        for entry in &table.entries {
            let (label, text) = match entry.roll {
                Some(roll) => (format!("{title} ({roll})"), entry.text.clone()),
                None => (title.clone(), (self.translate)(&entry.text)),
            };
            let text = if entry.value.is_some() { String::new() } else { escape(&text) };
            write_item(depth, &self.label(&label), &text, out);
            if let Some(description) = &entry.description {
                write_item(depth + 1, "", &escape(description), out);
            }
            if let Some(value) = &entry.value {
                self.write_parts(value, depth + 1, out);
            }
            for (name, value) in entry.fields.iter() {
                self.write_part(&self.label(name), value, depth + 1, out);
            }
        }
        table.links.iter().for_each(|link| self.write_table(link, depth + 1, out));
    }

    /// The fields or items of a value, as a list.
    fn write_parts(&self, value: &Rolled, depth: usize, out: &mut String) {
        if let Rolled::Table(table) = value {
            return self.write_table(table, depth, out);
        }
        for (index, item) in value.as_list().unwrap_or_default().iter().enumerate() {
            let label = if item.has_parts() { self.label(&(index + 1).to_string()) } else { String::new() };
            self.write_part(&label, item, depth, out);
        }
        for (name, part) in value.members().unwrap_or_default().iter() {
            self.write_part(&self.label(name), part, depth, out);
        }
    }

    fn write_part(&self, label: &str, part: &Rolled, depth: usize, out: &mut String) {
        // Scores read best on one line.
        let is_of_numbers = part
            .as_fields()
            .is_some_and(|fields| fields.values().all(|value| matches!(value, Rolled::Number(_))));
        if part.has_parts() && !is_of_numbers {
            write_item(depth, label, "", out);
            self.write_parts(part, depth + 1, out);
        } else if *part != Rolled::Null && part.as_str() != Some("") {
            write_item(depth, label, &escape(&part.inline_with_names()), out);
        }
    }
}

fn write_item(depth: usize, label: &str, text: &str, out: &mut String) {
    let gap = if label.is_empty() || text.is_empty() { "" } else { " " };
    out.extend([&*"  ".repeat(depth), "- ", label, gap, text, "\n"]);
}

/// A text as a fenced block, whose fence is longer than any in the text.
pub fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("{fence}text\n{}\n{fence}", printable(text))
}

/// A text as one line that shows as it is written, in CommonMark and in Obsidian, even at the start of a line.
pub fn escape(text: &str) -> String {
    let text = printable(text.trim());
    // What would start a list (`- `, `+ `, `1. `, `1) `), or make a rule or a heading of its line (`---`, `=`).
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (marker, rest) = text[digits..].split_at_checked(1).unwrap_or_default();
    let markers: &[&str] = if digits == 0 { &["-", "+", "="] } else { &[".", ")"] };
    let starts_block = markers.contains(&marker) && !rest.starts_with(char::is_alphanumeric);

    let mut out = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let after = &text[at + character.len_utf8()..];
        let is_markup = match character {
            _ if starts_block && at == digits => true,
            '_' => !(text[..at].ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)),
            '=' | '%' => after.starts_with(character),
            _ => "\\`*[]<>&#|~$^".contains(character),
        };
        match character {
            '\n' => out.push_str("<br>"),
            _ if is_markup => out.extend(['\\', character]),
            _ => out.push(character),
        }
    }
    out
}
