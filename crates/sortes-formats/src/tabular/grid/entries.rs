//! Turns the rows of one group of columns into entries.

use std::borrow::Cow;

use sortes::definition::{Became, ColumnRole, Entry, Field, Link, Ranges, Table, TableKind, Text};
use sortes::{Code, Diagnostic, Error, Span};

use super::header::Role;
use super::keys::Key;
use super::layout::Group;
use super::weights;
use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::{Cell, Row};
use crate::tabular::rolls::{self, likely_bounds};
use crate::tabular::text;

/// The table that a group holds, without its title or dice unless two columns of digits settle those.
pub(super) fn read(group: &Group<'_>, body: &[&Row], reading: &mut Reading) -> Result<Table, Error> {
    let mut table = Table::default();
    let names = field_names(group);
    let mut roll_cells = Vec::new();
    let mut weight_cells = Vec::new();
    let mut kept_rows = Vec::new();
    let mut suspects = Vec::new();
    let mut last_result = None::<Cell>;
    let mut has_wrapped = false;
    let rewrite_last = |table: &mut Table, whole: Option<Cell>| {
        if let Some((entry, whole)) = table.entries.last_mut().zip(whole) {
            entry.text = whole.to_entry().text;
        }
    };
    for row in body {
        read_table_columns(group, row, &mut table, reading)?;
        let Some((roll, result)) = roll_and_result(group, row, reading) else { continue };
        mark_odds(group, row, reading);
        if roll.text.is_empty() && !matches!(group.key, Key::Absent) && group.weight.is_none() {
            let is_wrapped = row.is_single() && result.text.starts_with(char::is_lowercase);
            if let (true, Some(last)) = (is_wrapped, &mut last_result) {
                last.append(" ", &result);
                reading.mark(result.span, Became::Continuation);
                has_wrapped = true;
                continue;
            }
            let message = format!("{} has no roll, so it never comes out", excerpt(&result.text));
            let hint = "give it a range, or a dash if that is meant";
            reading.add(result.span, Diagnostic::warning(Code::NoRoll, message).with_hint(hint));
        }
        if result.text.is_empty() && group.others.iter().all(|column| row.get(column.index).is_none()) {
            reading.add(
                roll.span,
                Diagnostic::warning(Code::EmptyEntry, "this row has no result, so it gives an empty text"),
            );
        }
        if let Some(swallowed) =
            likely_bounds(&roll.text).and_then(|own| text::swallowed_roll(&result.text, own))
        {
            suspects.push((result.span, swallowed.to_owned()));
        }
        let mut entry =
            if group.result.head.is_empty() { result.to_described_entry() } else { result.to_entry() };
        for (column, name) in group.others.iter().zip(&names) {
            if let Some(cell) = row.get(column.index) {
                fill(&mut entry, column.role, name.as_deref(), cell, reading);
            }
        }
        rewrite_last(&mut table, last_result.replace(result).filter(|_| std::mem::take(&mut has_wrapped)));
        table.entries.push(entry);
        roll_cells.push(roll);
        kept_rows.push(*row);
        weight_cells.extend(group.weight.map(|column| row.get(column.index)));
    }
    rewrite_last(&mut table, last_result.filter(|_| has_wrapped));
    for (entry, ranges) in table.entries.iter_mut().zip(rolls::settle(&roll_cells, reading)?) {
        entry.ranges = ranges;
    }
    if let Key::Ends(low, high) = group.key {
        open_ends(&mut table, &kept_rows, [low.index, high.index]);
    }
    for (entry, weight) in table.entries.iter_mut().zip(weights::read(&weight_cells, reading)?) {
        entry.weight = weight;
    }
    warn_of_swallowed_rows(&table, &suspects, reading);
    Ok(table)
}

/// Accounts for the cells that give a row's odds, and for those that its text is made of.
fn mark_odds(group: &Group<'_>, row: &Row, reading: &mut Reading) {
    let key = match group.key {
        Key::Absent => [None, None],
        Key::One(column) => [Some(column), None],
        Key::Ends(first, last) | Key::Digits(first, last) => [Some(first), Some(last)],
    };
    let rolls = key.into_iter().flatten().map(|column| (column, ColumnRole::Roll));
    let amounts = group.amounts.iter().map(|&column| (column, ColumnRole::Result));
    for (column, role) in rolls.chain(group.weight.map(|column| (column, ColumnRole::Weight))).chain(amounts)
    {
        if let Some(cell) = row.get(column.index) {
            reading.mark(cell.span, Became::Cell(role));
        }
    }
}

/// The cell that holds a row's result. Of amounts, it reads `3d8 pennies, 1d4 crowns`.
fn result_cell<'r>(group: &Group<'_>, row: &'r Row) -> Option<Cow<'r, Cell>> {
    if group.amounts.is_empty() {
        return row.get(group.result.index).map(Cow::Borrowed);
    }
    let mut whole: Option<Cell> = None;
    for column in &group.amounts {
        let Some(cell) = row.get(column.index).filter(|cell| !rolls::is_no_roll(&cell.text)) else {
            continue;
        };
        let head = Cell::new(&repeatable(column.head), cell.span);
        let is_amount = cell.text.trim_start_matches(['d', 'D']).starts_with(|c: char| c.is_ascii_digit());
        let (first, glue, second) = if is_amount { (cell, " ", &head) } else { (&head, ": ", cell) };
        let whole = whole.get_or_insert_with(|| Cell::new("", cell.span));
        whole.append(", ", first);
        whole.append(glue, second);
    }
    whole.map(Cow::Owned).or(row.get(group.result.index).map(Cow::Borrowed))
}

/// Points at results that hold the roll which the table lacks, where a page was copied badly.
fn warn_of_swallowed_rows(table: &Table, suspects: &[(Span, String)], reading: &mut Reading) {
    let totals: Ranges = table.entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
    let highest = rolls::bounds(&totals).map_or(0, |(_, high)| high);
    for (span, roll) in suspects {
        if likely_bounds(roll).is_some_and(|(low, _)| low < highest && !totals.contains(low)) {
            let warning = Diagnostic::warning(
                Code::JoinedRows,
                format!("no row has {roll}, and this result seems to hold it"),
            );
            reading.add(*span, warning.with_hint("give it a row of its own"));
        }
    }
}

/// A row's roll and result, either of which may be empty; `None` for a row that is no entry.
fn roll_and_result(group: &Group<'_>, row: &Row, reading: &mut Reading) -> Option<(Cell, Cell)> {
    let blank = || Cell::new("", row.first().span);
    let result = result_cell(group, row);
    let result = result.as_deref();
    let has_fields =
        group.others.iter().any(|column| !is_about_table(column.role) && row.get(column.index).is_some());
    let roll = match group.key {
        Key::Absent => None,
        Key::One(column) | Key::Digits(_, column) => row.get(column.index).cloned(),
        Key::Ends(low, high) => ends(row.get(low.index), row.get(high.index)),
    };
    let leave_out = |cell: &Cell, why: &str, reading: &mut Reading| {
        row.mark(Became::Reported, reading);
        reading.add(
            cell.span,
            Diagnostic::warning(
                Code::RowLeftOut,
                format!("the row {} is left out: {why}", excerpt(&cell.text)),
            ),
        );
        None
    };
    let is_total = |cell: &Cell| {
        matches!(
            cell.text.trim_end_matches([':', ' ']).to_lowercase().as_str(),
            "total" | "totals" | "sum" | "somme"
        )
    };
    match (roll, result) {
        (Some(roll), None) if rolls::is_no_roll(&roll.text) => None,
        (None, None) if has_fields && group.keeps_rows => Some((blank(), blank())),
        (Some(roll), _) if !rolls::is_roll(&roll.text) && !rolls::is_no_roll(&roll.text) => {
            if let Some(parts) = text::split_roll(&roll).filter(|_| result.is_none()) {
                Some(parts)
            } else if is_total(&roll)
                || (result.is_none() && !roll.text.starts_with(|c: char| c.is_ascii_digit()))
            {
                leave_out(&roll, "it has no roll", reading)
            } else {
                Some((roll, result.cloned().unwrap_or_else(blank)))
            }
        }
        (None, None) if has_fields || group.weight.is_some_and(|column| row.get(column.index).is_some()) => {
            leave_out(row.first(), "it has no result", reading)
        }
        (None, None) => None,
        (None, Some(result)) if group.weight.is_some() && is_total(result) => {
            leave_out(result, "it sums the others", reading)
        }
        (roll, result) => Some((roll.unwrap_or_else(blank), result.cloned().unwrap_or_else(blank))),
    }
}

/// The range whose ends stand in two cells. Mythic writes 0 and 0 for an entry that is never rolled.
fn ends(low: Option<&Cell>, high: Option<&Cell>) -> Option<Cell> {
    let (Some(low), Some(high)) = (low, high) else { return low.or(high).cloned() };
    let text = match (likely_bounds(&low.text), likely_bounds(&high.text)) {
        (Some((0, 0)), Some((0, 0))) => "-".to_owned(),
        (Some((low, _)), Some((_, 0))) if low > 0 => format!("{low}-0"),
        (Some((low, _)), Some((_, high))) if low <= high => Ranges::from(low..=high).to_string(),
        _ => format!("{}-{}", low.text, high.text),
    };
    Some(Cell::new(&text, low.span))
}

/// Reads the only empty cell among the low ends as "or less" if its row is the lowest, and likewise for the high ends.
/// Other rows with one end are single rolls.
fn open_ends(table: &mut Table, rows: &[&Row], [low, high]: [u32; 2]) {
    let totals: Ranges = table.entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
    let Some((least, most)) = rolls::bounds(&totals) else { return };
    for (column, total, open) in [(low, least, i64::MIN..=least), (high, most, most..=i64::MAX)] {
        let mut lacking = table.entries.iter_mut().zip(rows).filter(|(_, row)| row.get(column).is_none());
        if let (Some((entry, _)), None) = (lacking.next(), lacking.next())
            && rolls::bounds(&entry.ranges) == Some((total, total))
        {
            entry.ranges = open.into();
        }
    }
}

fn is_about_table(role: Role) -> bool {
    matches!(role, Role::TableDescription | Role::TableType)
}

fn read_table_columns(
    group: &Group<'_>,
    row: &Row,
    table: &mut Table,
    reading: &mut Reading,
) -> Result<(), Error> {
    for column in group.others.iter().filter(|column| is_about_table(column.role)) {
        let Some(cell) = row.get(column.index) else { continue };
        if column.role == Role::TableType {
            table.kind = kind(cell, reading)?;
        } else if *table.description.get_or_insert_with(|| cell.text.clone()) == cell.text {
            reading.mark(cell.span, Became::Description);
        }
    }
    Ok(())
}

/// The kind of table that a `table_type` names.
pub(crate) fn kind(cell: &Cell, reading: &mut Reading) -> Result<TableKind, Error> {
    reading.mark(cell.span, Became::Setting);
    match cell.text.to_lowercase().replace(['_', ' '], "-").as_str() {
        "event-focus" => Ok(TableKind::EventFocus),
        "meaning-table" | "meaning" => Ok(TableKind::Meaning),
        _ => {
            let error =
                Diagnostic::error(Code::BadKind, format!("{} is not a type of table", excerpt(&cell.text)));
            Err(reading.error(cell.span, error.with_hint("write meaning-table or event-focus")))
        }
    }
}

/// The field that each other column fills. A lone column with no head holds descriptions, and has none.
fn field_names(group: &Group<'_>) -> Vec<Option<String>> {
    let mut names: Vec<Option<String>> = Vec::new();
    for (at, column) in group.others.iter().enumerate() {
        let name = repeatable(column.head).split_whitespace().collect::<Vec<_>>().join(" ");
        names.push(match name.as_str() {
            "" if group.others.len() == 1 && !column.is_numeric && group.result.head.is_empty() => None,
            "" => Some(format!("column {}", at + 2)),
            _ if names.contains(&Some(name.clone())) => Some(format!("{name} {}", at + 2)),
            _ => Some(name),
        });
    }
    names
}

fn fill(entry: &mut Entry, role: Role, name: Option<&str>, cell: &Cell, reading: &mut Reading) {
    let parts = || cell.text.split(';').map(str::trim).filter(|part| !part.is_empty());
    if !is_about_table(role) {
        reading.mark(cell.span, Became::Cell(role.beside_result()));
    }
    entry.links.extend_from_slice(cell.links());
    if cell.live.as_ref().is_some_and(|live| !live.rolls.is_empty()) {
        let warning =
            Diagnostic::warning(Code::RollAsText, "a roll outside the result column is kept as text");
        reading.add(cell.span, warning.with_hint("move it to the first column after the rolls"));
    }
    match (role, name) {
        (Role::TableDescription | Role::TableType, _) => {}
        (Role::Links, _) | (_, Some("Links" | "links")) if !cell.links().is_empty() => {}
        (Role::Links, _) => entry.links.extend(parts().map(|to| Link::new(Text::at(to, cell.span)))),
        (Role::Tags, _) => parts().for_each(|tag| add_tag(entry, tag)),
        (Role::Description, _) | (_, None) if entry.description.is_none() => {
            entry.description = Some(cell.text.clone())
        }
        (_, name) => {
            entry.fields.push((name.unwrap_or("description").to_owned(), Field::Text(cell.text.clone())))
        }
    }
}

/// Adds `name=value`, or a bare word as a value of the tag `tag`.
fn add_tag(entry: &mut Entry, tag: &str) {
    let (name, value) = tag.split_once('=').map_or(("tag", tag), |(name, value)| (name.trim(), value.trim()));
    match entry.tags.iter_mut().rev().take(100).find(|(known, _)| known == name) {
        Some((_, values)) => values.push(value.to_owned()),
        None => entry.tags.push((name.to_owned(), vec![value.to_owned()])),
    }
}
