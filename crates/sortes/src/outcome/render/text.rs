//! Results as plain text.

use std::fmt;

use super::map_text;
use crate::outcome::fields::Fields;
use crate::outcome::rolled::{Rolled, RolledTable};
use crate::text::{push_spaces, tidied};

/// The texts of several results, one under the other, with an empty line around each that takes several lines.
pub fn join<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut joined = String::new();
    let mut last: Option<&str> = None;
    for text in texts {
        if let Some(last) = last {
            joined.push_str(if last.contains('\n') || text.contains('\n') { "\n\n" } else { "\n" });
        }
        joined.push_str(text);
        last = Some(text);
    }
    joined
}

impl Rolled {
    /// Its values on one line, without their names.
    pub fn inline(&self) -> String {
        let joined = |parts: &mut dyn Iterator<Item = &Self>| {
            parts.map(Self::inline).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
        };
        match self {
            Self::Bool(truth) => truth.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::List(items) => joined(&mut items.iter()),
            other => other.members().map(|members| joined(&mut members.values())).unwrap_or_default(),
        }
    }

    /// Its values on one line with their names: `rope; lamp`, `Stealth: 2; Crafts: 1`. Inner groups are in brackets.
    pub(super) fn inline_with_names(&self) -> String {
        let part = |part: &Self| {
            if part.has_parts() { format!("({})", part.inline_with_names()) } else { part.inline() }
        };
        let parts: Vec<String> = match (self.as_list(), self.members()) {
            (Some(items), _) => items.iter().map(part).collect(),
            (_, Some(members)) => {
                members.iter().map(|(name, value)| format!("{name}: {}", part(value))).collect()
            }
            _ => return self.inline(),
        };
        parts.join("; ")
    }

    /// Appends its text, with no line break at the end.
    pub(crate) fn write_text(&self, out: &mut String) {
        let start = out.len();
        match self {
            Self::Text(text) => out.push_str(text),
            Self::Dice(dice) => out.push_str(itoa::Buffer::new().format(dice.total)),
            other => write_value(other, 0, out),
        }
        out.truncate(start + out[start..].trim_end_matches('\n').len());
    }
}

impl fmt::Display for Rolled {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_text(&mut text);
        formatter.write_str(&text)
    }
}

fn write_value(value: &Rolled, indent: usize, out: &mut String) {
    match value {
        Rolled::Map(map) => map_text::text(map).lines().for_each(|line| write_line(indent, line, "", out)),
        Rolled::Table(table) => write_table(table, indent, out),
        Rolled::List(items) => items.iter().for_each(|item| write_item(item, indent, out)),
        other => match other.members() {
            Some(fields) => fields.iter().for_each(|(name, part)| write_field(name, part, indent, out)),
            None => write_line(indent, &other.inline(), "", out),
        },
    }
}

fn write_field(name: &str, value: &Rolled, indent: usize, out: &mut String) {
    let label = format!("{name}:");
    if value.has_parts() {
        write_line(indent, &label, "", out);
        write_value(value, indent + 2, out);
    } else {
        write_line(indent, &label, &value.inline(), out);
    }
}

/// The dash of an item takes the place of its first line's indentation.
fn write_item(item: &Rolled, indent: usize, out: &mut String) {
    let start = out.len();
    write_value(item, indent + 2, out);
    if out.len() > start + indent + 2 {
        out.replace_range(start + indent..=start + indent, "-");
    }
}

fn write_line(indent: usize, label: &str, text: &str, out: &mut String) {
    push_spaces(out, indent);
    out.extend([label, if text.is_empty() { "" } else { " " }, text, "\n"]);
}

fn write_table(table: &RolledTable, indent: usize, out: &mut String) {
    for entry in &table.entries {
        let text = &*entry.text;
        let description = entry.description.as_deref();
        EntryText { table: table.label(), roll: entry.roll, text, description, fields: &entry.fields }
            .write(indent, out);
    }
    table.links.iter().for_each(|link| write_table(link, indent + 2, out));
}

/// What is printed of a table's entry. It borrows, so that a long batch can print a roll without first copying it.
pub(crate) struct EntryText<'a> {
    pub table: &'a str,
    pub roll: Option<i64>,
    pub text: &'a str,
    pub description: Option<&'a str>,
    pub fields: &'a Fields,
}

impl EntryText<'_> {
    /// A line with the table, the roll and the text; then the description and the fields, indented.
    pub fn write(&self, indent: usize, out: &mut String) {
        push_spaces(out, indent);
        out.push_str(&tidied(self.table));
        if let Some(roll) = self.roll {
            out.extend([" (", itoa::Buffer::new().format(roll), ")"]);
        }
        let write_below = |text: &str, out: &mut String| {
            for line in text.lines() {
                write_line(if line.is_empty() { 0 } else { indent + 4 }, line, "", out);
            }
        };
        if self.text.is_empty() || self.text.contains('\n') {
            out.push_str(":\n");
            write_below(self.text, out);
        } else {
            out.extend([": ", self.text, "\n"]);
        }
        write_below(self.description.unwrap_or_default(), out);
        for (name, value) in self.fields.iter() {
            let value = value.inline();
            if !value.is_empty() {
                write_below(&format!("{name}: {value}"), out);
            }
        }
    }
}
