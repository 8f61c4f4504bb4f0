//! Rows of cells, from CSV, a sheet, a note or a page, to tables.
//!
//! The rows are cut first, then the columns:
//!
//! 1. `respell` rewrites unusual ways to write rolls, so that the later steps know only the usual ones.
//! 2. `sections` cuts the rows into tables that stand one above the other, each with its titles and its header.
//! 3. `layout` gathers facts about each column of a section, such as how many of its cells read as rolls. From those
//!    and the headers it picks the *keys*: the columns, or pairs of columns, that hold rolls. Each key takes the
//!    columns up to the next key as its *group*, in which one column is the result and one may be the weight.
//! 4. `entries` makes a table of each group, and `parts` joins a group to the one on its left if its rolls only carry
//!    that one on. A grid that two dice are read across is tried before all this, by `crossing`.
//! 5. This file gives each table its title and its dice.

mod crossing;
mod each_column;
mod entries;
pub(crate) mod header;
mod keys;
mod layout;
mod parts;
mod respell;
mod sections;
mod weights;

pub(crate) use each_column::is_asked as asks_for_each_column;
pub(crate) use entries::kind;
use sortes::definition::Became;
use sortes::{Code, Diagnostic, Error};
pub(crate) use weights::is_weight;

use self::header::{Role, role};
use self::parts::Part;
use self::sections::Section;
use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::Row;
use crate::tabular::draft::{Draft, Shape};
use crate::tabular::rolls::ends::{Endpoints, close_ranges};
use crate::tabular::rolls::{self, dice};
use crate::tabular::text;

/// What the file's format, and the text near the rows, say about them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Setting<'a> {
    pub first_row: FirstRow,
    /// Dice that are named near the rows.
    pub hinted_dice: Option<&'a str>,
    pub endpoints: Endpoints,
    pub rolled: Rolled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FirstRow {
    #[default]
    Unknown,
    /// The format marks it as a header.
    Header,
    /// It holds the keys of records, and all the other rows are one table.
    Keys,
    /// There is no header, and all the rows are one table.
    Entry,
}

/// What one roll gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rolled {
    #[default]
    AsItLooks,
    /// A whole row, even of columns that look like separate lists: links ask for its cells by their headers.
    ByRow,
    EachColumn,
}

/// Whether a row is plainly a header.
pub(crate) fn is_header<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_known = |text: &str| !matches!(role(text), Role::Other | Role::High | Role::Low);
    let is_word = |text: &str| !text.contains(|c: char| c.is_ascii_digit()) && is_known(text);
    let mut filled = cells.filter(|text| !text.is_empty());
    filled.clone().next().is_some_and(is_known)
        || (!filled.clone().any(rolls::is_roll) && filled.any(is_word))
}

pub(crate) fn read(rows: &[Row], setting: Setting<'_>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    for cell in rows.iter().flat_map(|row| &row.cells) {
        reading.expect(cell.span);
    }
    let is_unheaded = setting.first_row == FirstRow::Unknown;
    if is_unheaded && rows.iter().all(|row| row.is_single() && row.first().column == rows[0].first().column) {
        let lines = rows.iter().map(|row| text::Line { cell: row.first().clone(), after_gap: row.after_gap });
        return text::read_lines(lines.collect(), setting.hinted_dice, reading);
    }
    if let [row] = rows
        && is_unheaded
        && row.cells.len() > 2
        && !row.cells.iter().any(|cell| rolls::is_roll(&cell.text) || role(&cell.text) == Role::Result)
    {
        let mut draft = Draft { span: row.first().span, ..Draft::default() };
        draft.table.entries = row.cells.iter().map(|cell| cell.to_entry()).collect();
        let note =
            Diagnostic::note(Code::ColumnsGuess, "there is only one row, so each of its cells is an entry");
        reading.add(draft.span, note);
        return Ok(vec![draft]);
    }
    let rows = respell::with_usual_rolls(rows, reading);
    let mut drafts = Vec::new();
    for section in sections::split(&rows, setting.first_row) {
        drafts.extend(read_section(&section, setting, reading)?);
    }
    Ok(drafts)
}

fn read_section(
    section: &Section<'_>,
    setting: Setting<'_>,
    reading: &mut Reading,
) -> Result<Vec<Draft>, Error> {
    let is_repeat =
        |row: &&Row| section.header.is_some_and(|header| !header.is_single() && header.says_the_same(row));
    let (repeats, body): (Vec<&Row>, Vec<&Row>) = section.body.iter().partition(is_repeat);
    let Some(top) = section.header.or(body.first().copied()).map(Row::first) else { return Ok(Vec::new()) };
    let (title, _) = title_and_description(section.preamble);
    let title_dice = title.as_deref().and_then(dice::in_header).map(|named| named.dice);
    let above = section.preamble.iter().chain(section.header).flat_map(|row| &row.cells);
    let is_each_column =
        setting.rolled != Rolled::ByRow && above.clone().any(|cell| asks_for_each_column(&cell.text));
    let setting = Setting {
        hinted_dice: title_dice.as_deref().or(setting.hinted_dice),
        rolled: if is_each_column || reading.layout().each_column {
            Rolled::EachColumn
        } else {
            setting.rolled
        },
        ..setting
    };
    let mut parts = parts::read(section, &body, setting, reading)?;
    if parts.iter().all(|part| part.draft.table.entries.is_empty()) {
        return Ok(Vec::new());
    }
    for row in section.header.into_iter().chain(repeats) {
        row.mark(Became::Header, reading);
    }
    if section.header_is_guessed && text::split_roll(top).is_none() {
        let message = format!("the row that starts with {} is read as the header", excerpt(&top.text));
        let hint = "if it is an entry, write a header above it, such as `result,description`";
        reading.add(top.span, Diagnostic::note(Code::HeaderGuess, message).with_hint(hint));
    }
    for Part { draft, named_dice, .. } in &mut parts {
        let named = reading.layout().dice.clone().or(named_dice.take());
        let dice = named.as_deref().or(setting.hinted_dice);
        // Mythic's PSV has no header, so bars under one are no sign of it.
        let endpoints = match setting.endpoints {
            Endpoints::Likely if section.header.is_some() => Endpoints::Unlikely,
            endpoints => endpoints,
        };
        close_ranges(&mut draft.table, dice, endpoints, top.span, reading);
        dice::choose(&mut draft.table, named.as_deref(), setting.hinted_dice, top.span, reading);
        draft.is_sure |= draft.table.dice.is_some() && (dice.is_some() || section.header.is_none());
        draft.span = top.span;
    }
    if parts.iter().any(|part| part.draft.shape == Shape::Column) {
        parts = each_column::with_wholes(parts);
    }
    give_titles(section, &mut parts, reading);
    Ok(parts.into_iter().map(|part| part.draft).collect())
}

/// Titles and describes the tables of a section by the rows above its header.
fn give_titles(section: &Section<'_>, parts: &mut [Part], reading: &mut Reading) {
    let is_shared = parts.len() > 1;
    // Tables that stand side by side may have their titles in one row.
    let titles = section.preamble.last().filter(|row| is_shared && row.cells.len() == parts.len());
    let shared_rows = &section.preamble[..section.preamble.len() - usize::from(titles.is_some())];
    for (at, row) in shared_rows.iter().enumerate() {
        row.mark(if at == 0 && row.is_single() { Became::Title } else { Became::Description }, reading);
    }
    let (mut title, mut description) = title_and_description(shared_rows);
    let lone_head = section.header.filter(|header| header.is_single()).map(|header| &header.first().text);
    if let (None, Some(head)) = (&title, lone_head.filter(|head| role(head) == Role::Other)) {
        title = dice::in_header(head).map(|named| named.rest);
    }
    if is_shared {
        title = title.as_deref().map(repeatable);
        description = description.as_deref().map(repeatable);
    }
    for Part { draft, columns, .. } in parts {
        let own_title = titles.and_then(|row| columns.iter().find_map(|&column| row.get(column)));
        if let Some(cell) = own_title {
            reading.mark(cell.span, Became::Title);
        }
        draft.table.title = own_title.map(|cell| cell.text.clone()).or(title.clone());
        draft.table.description = draft.table.description.take().or(description.clone());
    }
}

fn title_and_description(preamble: &[Row]) -> (Option<String>, Option<String>) {
    let line = |row: &Row| row.cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
    let title = preamble
        .first()
        .filter(|row| row.is_single() && !asks_for_each_column(&row.first().text))
        .map(|row| row.first().text.trim_start_matches(['#', ' ']).to_owned());
    let rest: Vec<String> = preamble[usize::from(title.is_some())..].iter().map(line).collect();
    (title.filter(|title| !title.is_empty()), (!rest.is_empty()).then(|| rest.join("\n")))
}
