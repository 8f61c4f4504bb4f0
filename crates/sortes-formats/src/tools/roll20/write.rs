//! The `!import-table` commands of Roll20's TableExport script.

use sortes::definition::Entry;
use sortes::{Code, Error};

use crate::common::dice_notation::{self, Notation};
use crate::common::grouped::WarningKind;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Names, Part};
use crate::common::write::losses::{self, Losses};
use crate::common::write::odds::is_rolled_by_range;
use crate::common::write::ranged::weighted;

/// What Roll20's chat or the script acts on, and has no escape for.
const MARKUP: [(&str, &str); 5] =
    [("[[", "[ ["), ("@{", "@ {"), ("%{", "% {"), ("?{", "? {"), ("<%%", "< %%")];

const SPACED: WarningKind = WarningKind::warning(
    Code::ChangedText,
    "a space is put inside text that Roll20 would take for a roll or a macro",
);
const TABLE_LINKS: WarningKind = WarningKind::warning(
    Code::TableLinksOff,
    "tables that are rolled by weight do not follow their table links",
);
const NESTED: WarningKind =
    WarningKind::note(Code::InlineLink, "links are written in the text as [[1t[Table]]]")
        .with_hint("Roll20 rolls these through a script such as RecursiveTable");

pub(crate) fn write(
    collection: &Collection<'_>,
    stem: &str,
    losses: &mut Losses,
) -> Result<ConvertedFile, Error> {
    // A reader names each table after its title, so the titles must give different names.
    let mut taken = Names::differing_in(sortes::definition::name_from);
    let names: Vec<String> =
        collection.items.iter().map(|item| taken.unique(&table_name(item), "-")).collect();
    let mut commands = String::new();
    for item in &collection.items {
        losses.all_but(&[], item);
        if !item.table.links.is_empty() {
            let was_on = is_rolled_by_range(&item.table) || !item.table.uses_weights();
            losses.of_table(if was_on { TABLE_LINKS } else { losses::IDLE_TABLE_LINKS }, item);
        }
        let (entries, idle) = weighted(item, losses)?;
        if let Some(entry) = idle.first() {
            losses.of_entry(losses::IDLE_ENTRIES, item, entry);
        }
        let name = &names[item.index];
        commands += &format!("!import-table --{name} --show\n");
        for entry in &entries {
            let text = text(collection, item, entry, &names, losses);
            let weight = entry.weight.unwrap_or(1);
            commands += &format!("!import-table-item --{name} --{text} --{weight} --\n");
        }
    }
    Ok(ConvertedFile::new(stem, "txt", commands))
}

/// The script does not decode a table's name, so it can hold no bracket and no double hyphen.
fn table_name(item: &Item<'_>) -> String {
    let mut name = one_line(&item.title().replace(['[', '{'], "(").replace([']', '}'], ")"));
    while name.contains("--") {
        name = name.replace("--", "-");
    }
    name
}

fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn text(
    collection: &Collection<'_>,
    item: &Item<'_>,
    entry: &Entry,
    names: &[String],
    losses: &mut Losses,
) -> String {
    let mut parts = collection.parts(item, entry, &entry.text, losses);
    for target in collection.targets(item, &entry.links, losses) {
        match target {
            Ok(target) if matches!(&parts[..], [Part::Text(text)] if text == target.title()) => {
                parts = vec![Part::Link(target)];
            }
            Ok(target) => parts.extend([Part::Text(" ".to_owned()), Part::Link(target)]),
            Err(link) => losses.of_link(losses::DEAD_LINKS, item, link),
        }
    }
    let mut text = String::new();
    for part in parts {
        text += &match part {
            Part::Text(mut plain) => {
                while let Some((markup, spaced)) = MARKUP.iter().find(|(markup, _)| plain.contains(markup)) {
                    losses.of_entry(SPACED, item, entry);
                    plain = plain.replace(markup, spaced);
                }
                plain
            }
            Part::Dice(dice) => dice_notation::write(&dice, Notation::Roll20)
                .map(|dice| format!("[[{dice}]]"))
                .unwrap_or_else(|| {
                    losses.of_entry(losses::INLINE_DICE, item, entry);
                    dice
                }),
            Part::Link(target) => {
                losses.of_entry(NESTED, item, entry);
                format!("[[1t[{}]]]", names[target.index])
            }
        };
    }
    one_line(&text).replace("--", "<%%-%%>").replace('[', "<%%91%%>").replace(']', "<%%93%%>")
}
