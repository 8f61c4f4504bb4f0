//! One Markdown note, whose tables Obsidian's plugins Dice Roller and Randomness can roll.

use sortes::Error;
use sortes::definition::{Entry, Link, name_from};
use sortes::render::markdown;

use super::inline::{ASIDE, ASIDE_END, LINKS};
use crate::common::dice_notation::{self, Notation};
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Names, Part};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::ranged::{Ranged, Rules, field_text, ranged};
use crate::tabular::csv::write::{moved_table_links, outside_target};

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
    let mut headings = collection.names();
    let mut block_ids = Names::default();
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
    let name = sortes::text::unicode::decomposed(&item.name);
    let latin = name.chars().filter(char::is_ascii);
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
        let mut section = format!("## {}\n\n", escape(&self.headings[item.index]));
        if let Some(description) = &item.table.description {
            section += &format!("{}\n\n", escape(description.trim()));
        }
        section += &format!("| `dice: {dice}` | Result |\n| --- | --- |\n");
        for entry in &entries {
            section +=
                &format!("| {} | {} |\n", entry.ranges, self.result(item, entry, &table_links, losses));
        }
        section += &format!("\n^{}\n", self.block_ids[item.index]);
        if !item.table.credit.is_empty() {
            section += &format!("\nSource: {}\n", escape(&item.table.credit.to_string()));
        }
        Ok(section)
    }

    /// An entry's text, then its description, its fields and its links.
    fn result(&self, item: &Item<'_>, entry: &Entry, table_links: &[&Link], losses: &mut Losses) -> String {
        let mut cell = self.text(item, entry, losses);
        let fields = entry
            .fields
            .iter()
            .map(|(name, field)| format!("**{}:** {}", escape(name.trim()), escape(&field_text(field))));
        for aside in entry.description.as_deref().map(escape).into_iter().chain(fields) {
            cell += &format!("{ASIDE}{aside}{ASIDE_END}");
        }
        let targets =
            self.collection.targets(item, entry.links.iter().chain(table_links.iter().copied()), losses);
        let link = |target: Result<&Item<'_>, &Link>| match target {
            Ok(target) => self.roll_on(target),
            Err(link) => {
                format!("[[{}]]", outside_target(item, link, losses).replace(['|', '[', ']', '\n'], " "))
            }
        };
        let links: Vec<String> = targets.into_iter().map(link).collect();
        if !links.is_empty() && !cell.is_empty() {
            cell += LINKS;
        }
        cell + &links.join(", ")
    }

    fn roll_on(&self, target: &Item<'_>) -> String {
        format!("`dice: [[{}^{}]]`", self.stem, self.block_ids[target.index])
    }

    fn text(&self, item: &Item<'_>, entry: &Entry, losses: &mut Losses) -> String {
        let mut cell = String::new();
        for part in self.collection.parts(item, entry, &entry.text, losses) {
            let next = match part {
                Part::Text(text) => escape(&text),
                Part::Dice(dice) => match dice_notation::write(&dice, Notation::Obsidian) {
                    Some(dice) => format!("`dice: {}`", dice.replace('|', "\\|")),
                    None => {
                        losses.of_entry(losses::INLINE_DICE, item, entry);
                        escape(&dice)
                    }
                },
                Part::Link(target) => self.roll_on(target),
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

/// Text in which neither Markdown nor a plugin finds markup, with the spaces at its ends.
fn escape(text: &str) -> String {
    let before = if text.starts_with(char::is_whitespace) { " " } else { "" };
    let after = if text.trim_start().ends_with(char::is_whitespace) { " " } else { "" };
    let escaped = markdown::escape(text).replace('{', "\\{");
    // A cell that starts like a roll is one, even without backticks.
    let escaped =
        if super::spans::formula(&escaped).is_some() { escaped.replacen(':', "\\:", 1) } else { escaped };
    format!("{before}{escaped}{after}")
}
