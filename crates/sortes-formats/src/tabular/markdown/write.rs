//! One Markdown note, whose tables the Dice Roller plugin of Obsidian can roll.

use sortes::Error;
use sortes::definition::{Entry, name_from};

use crate::common::dice_notation::{self, Notation};
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Names, Part};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::ranged::{Ranged, Rules, ranged};
use crate::tabular::csv::write::{column, field_columns, is_used, moved_table_links, outside_target, rows};

const HELD: [Feature; 4] =
    [Feature::Credits, Feature::Description, Feature::EntryDescriptions, Feature::Fields];

struct Note<'a> {
    collection: &'a Collection<'a>,
    stem: &'a str,
    headings: Vec<String>,
    block_ids: Vec<String>,
}

pub(crate) fn write(
    collection: &Collection<'_>,
    stem: &str,
    losses: &mut Losses,
) -> Result<ConvertedFile, Error> {
    let (mut headings, mut block_ids) = (collection.names(), Names::default());
    let note = Note {
        collection,
        stem,
        headings: collection.items.iter().map(|item| headings.unique(&heading(item), " ")).collect(),
        block_ids: collection.items.iter().map(|item| block_ids.unique(&block_id(item), "-")).collect(),
    };
    let sections = collection.items.iter().map(|item| note.section(item, losses));
    Ok(ConvertedFile::new(stem, "md", sections.collect::<Result<Vec<_>, _>>()?.join("\n")))
}

/// A title without the characters that a wiki link cannot hold.
fn heading(item: &Item<'_>) -> String {
    let title = item.title().replace('[', "(").replace(']', ")").replace(['#', '^', '|', '\\'], " ");
    let heading = title.split_whitespace().collect::<Vec<_>>().join(" ");
    if heading.is_empty() { item.name.clone() } else { heading }
}

/// Obsidian's block ids hold only Latin letters, digits and hyphens.
fn block_id(item: &Item<'_>) -> String {
    let latin = unicode_normalization::UnicodeNormalization::nfd(item.name.as_str()).filter(char::is_ascii);
    name_from(&latin.collect::<String>().replace('_', "-"))
}

impl Note<'_> {
    fn section(&self, item: &Item<'_>, losses: &mut Losses) -> Result<String, Error> {
        losses.all_but(&HELD, item);
        let Ranged { dice, entries, idle } = ranged(item, Rules::Obsidian, losses)?;
        if let Some(entry) = idle.first() {
            losses.of_entry(losses::IDLE_ENTRIES, item, entry);
        }
        let table_links = moved_table_links(self.collection, item, losses);
        let mut columns = vec![
            column(&format!("`dice: {dice}`"), &entries, |entry| entry.ranges.to_string()),
            column("Result", &entries, |entry| self.text(item, entry, losses)),
        ];
        let links = column("Roll on", &entries, |entry| {
            let targets =
                self.collection.targets(item, entry.links.iter().chain(table_links.clone()), losses);
            let wiki_links = targets.into_iter().map(|target| match target {
                Ok(target) => format!("[[#{}]]", self.headings[target.index]),
                Err(link) => {
                    format!("[[{}]]", outside_target(item, link, losses).replace(['|', '[', ']', '\n'], " "))
                }
            });
            wiki_links.collect::<Vec<_>>().join(" ")
        });
        let descriptions =
            column("Description", &entries, |entry| escape(entry.description.as_deref().unwrap_or_default()));
        columns.extend([descriptions, links].into_iter().filter(is_used));
        for (header, cells) in field_columns(item, &entries, losses) {
            columns.push((escape(&header), cells.iter().map(|cell| escape(cell)).collect()));
        }

        let mut section = format!("## {}\n\n", escape(&self.headings[item.index]));
        if let Some(description) = &item.table.description {
            section += &format!("{}\n\n", paragraph(description));
        }
        for (index, row) in rows(&columns).enumerate() {
            section += &format!("| {} |\n", row.join(" | "));
            if index == 0 {
                section += &format!("|{}\n", " --- |".repeat(row.len()));
            }
        }
        section += &format!("\n^{}\n", self.block_ids[item.index]);
        if !item.table.credit.is_empty() {
            section += &format!("\nSource: {}\n", escape(&item.table.credit.to_string()));
        }
        Ok(section)
    }

    fn text(&self, item: &Item<'_>, entry: &Entry, losses: &mut Losses) -> String {
        let mut cell = String::new();
        for part in self.collection.parts(item, entry, &entry.text, losses) {
            let next = match part {
                Part::Text(text) => escape(&text),
                Part::Dice(dice) => match dice_notation::write(&dice, Notation::Obsidian) {
                    Some(dice) => format!("`dice: {dice}`"),
                    None => {
                        losses.of_entry(losses::INLINE_DICE, item, entry);
                        escape(&dice)
                    }
                },
                Part::Link(target) => format!("`dice: [[{}^{}]]`", self.stem, self.block_ids[target.index]),
            };
            // Two code spans that touch would be read as one.
            if cell.ends_with('`') && next.starts_with('`') {
                cell += "<!---->";
            }
            cell += &next;
        }
        cell
    }
}

/// Text that neither Markdown nor Obsidian takes for markup, on one line.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let next = characters.peek().copied();
        let is_markup = match character {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '|' | '#' | '^' | '~' | '$' => true,
            '&' => next.is_some_and(|next| next == '#' || next.is_ascii_alphabetic()),
            '=' | '%' => next == Some(character),
            _ => false,
        };
        match character {
            '\n' => escaped += "<br>",
            '\r' => {}
            _ if is_markup => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Text that starts no list, quote or rule.
fn paragraph(text: &str) -> String {
    let mut escaped = escape(text.trim());
    let digits = escaped.bytes().take_while(u8::is_ascii_digit).count();
    let starts_block: &[char] = if digits == 0 { &['-', '+', '>', '='] } else { &['.', ')'] };
    if escaped[digits..].starts_with(starts_block) {
        escaped.insert(digits, '\\');
    }
    escaped
}
