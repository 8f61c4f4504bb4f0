//! Results as Markdown, in which users' text stays text.

use std::collections::HashSet;

use super::map_text;
use crate::outcome::rolled::{Rolled, RolledTable};
use crate::text::printable;

/// A result under its title, with no line break at the end. It holds all that `text`, the result's own text, does.
///
/// ```
/// assert_eq!(sortes::render::markdown::result("Drink", &"*ale*".into(), "*ale*"), r"**Drink:** \*ale\*");
/// ```
pub fn result(title: &str, rolled: &Rolled, text: &str) -> String {
    let mut out = String::new();
    if let Rolled::Table(table) = rolled {
        write_table(table, 0, &mut out);
    } else if rolled.as_fields().is_some() || rolled.as_map().is_some() || text.contains('\n') {
        out.extend(["### ", &escape(title), "\n\n"]);
        write_value(rolled, text, 0, &mut out);
    } else {
        out.extend([&bold(title), " ", &escape(text)]);
    }
    out.truncate(out.trim_end_matches('\n').len());
    out
}

/// A value as a list, unless its text says more: the words of a layout, or the shape of a map. The fields that a
/// layout leaves out are listed under it.
fn write_value(value: &Rolled, text: &str, depth: usize, out: &mut String) {
    if matches!(value, Rolled::Fields(_) | Rolled::List(_) | Rolled::Map(_)) && value.to_string() == text {
        return write_parts(value, depth, out);
    }
    write_block(depth, &lines(text), out);
    if let Some(fields) = value.as_fields() {
        let shown: HashSet<String> = words(text).collect();
        let is_unshown =
            |(_, part): &(&str, &Rolled)| words(&part.inline()).any(|word| !shown.contains(&word));
        for (name, part) in fields.iter().filter(is_unshown) {
            write_part(&bold(name), part, depth, out);
        }
    }
}

fn bold(text: &str) -> String {
    format!("**{}:**", escape(text))
}

fn write_table(table: &RolledTable, depth: usize, out: &mut String) {
    for entry in &table.entries {
        let label =
            entry.roll.map_or_else(|| table.label().to_owned(), |roll| format!("{} ({roll})", table.label()));
        let text = if entry.value.is_some() { String::new() } else { escape(&entry.text) };
        write_item(depth, &bold(&label), &text, out);
        if let Some(description) = &entry.description {
            write_item(depth + 1, "", &escape(description), out);
        }
        if let Some(value) = &entry.value {
            write_value(value, &entry.text, depth + 1, out);
        }
        for (name, value) in entry.fields.iter() {
            write_part(&bold(name), value, depth + 1, out);
        }
    }
    table.links.iter().for_each(|link| write_table(link, depth + 1, out));
}

/// The fields or items of a value, as a list.
fn write_parts(value: &Rolled, depth: usize, out: &mut String) {
    match value {
        Rolled::Table(table) => return write_table(table, depth, out),
        Rolled::Map(map) => return write_block(depth, &fenced(&map_text::text(map)), out),
        _ => {}
    }
    for (index, item) in value.as_list().unwrap_or_default().iter().enumerate() {
        let label = if item.has_parts() { bold(&(index + 1).to_string()) } else { String::new() };
        write_part(&label, item, depth, out);
    }
    for (name, part) in value.members().unwrap_or_default().iter() {
        write_part(&bold(name), part, depth, out);
    }
}

fn write_part(label: &str, part: &Rolled, depth: usize, out: &mut String) {
    // Scores read best on one line.
    let is_of_numbers = part
        .as_fields()
        .is_some_and(|fields| fields.values().all(|value| matches!(value, Rolled::Number(_))));
    if part.has_parts() && !is_of_numbers {
        write_item(depth, label, "", out);
        write_parts(part, depth + 1, out);
    } else {
        write_item(depth, label, &escape(&part.inline_with_names()), out);
    }
}

fn write_item(depth: usize, label: &str, text: &str, out: &mut String) {
    let gap = if label.is_empty() || text.is_empty() { "" } else { " " };
    out.extend([&*"  ".repeat(depth), "- ", label, gap, text, "\n"]);
}

/// A paragraph or a fenced block, inside the item of a list that is `depth` deep. An empty line ends it.
fn write_block(depth: usize, block: &str, out: &mut String) {
    block
        .lines()
        .for_each(|line| out.extend([&*"  ".repeat(if line.is_empty() { 0 } else { depth }), line, "\n"]));
    out.push('\n');
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// Whether a text needs its columns kept, as a sheet does.
pub fn is_laid_out(text: &str) -> bool {
    text.contains('\n')
        && (text.lines().any(|line| line.trim_end().contains("  "))
            || text.contains(|mark| ('─'..='╿').contains(&mark)))
}

/// A text with its paragraphs, its line breaks and, where it has any, its columns.
pub fn lines(text: &str) -> String {
    if is_laid_out(text) {
        return fenced(text);
    }
    let lines: Vec<String> = text.lines().map(escape).collect();
    let paragraphs = lines.split(String::is_empty).filter(|paragraph| !paragraph.is_empty());
    paragraphs.map(|paragraph| paragraph.join("  \n")).collect::<Vec<_>>().join("\n\n")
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
