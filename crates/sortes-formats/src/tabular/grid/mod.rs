//! Rows of cells, from CSV, a sheet or a note, to tables.

mod crossing;
mod entries;
pub(crate) mod header;
mod layout;
mod sections;
mod weights;

pub(crate) use entries::kind;
use sortes::definition::{Ranges, Table};
use sortes::{Code, Diagnostic, Error, Span};

use self::header::{Role, may_head_rolls, role};
use self::layout::{Group, Key};
use self::sections::Section;
use crate::common::limits::{MAX_CELLS, MAX_COLUMNS, repeatable, too_many};
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::Row;
use crate::tabular::draft::Draft;
use crate::tabular::rolls::{self, bounds, dice};
use crate::tabular::text;

/// Each column of rolls makes a table, with its own copy of the results that it shares with its neighbours.
const MOST_SHARING: usize = 100;

/// What the file's format says about its rows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Setting<'a> {
    /// The first row is marked as a header.
    pub has_header: bool,
    /// Dice that are named near the rows.
    pub hinted_dice: Option<&'a str>,
    pub endpoints: Endpoints,
}

/// Whether a lone number closes a range that starts after the row before, as in Mythic's PSV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Endpoints {
    #[default]
    Unlikely,
    Likely,
    Certain,
}

/// A table in the making, with the dice that stand over its rolls.
struct Part {
    draft: Draft,
    named_dice: Option<String>,
    /// The columns of its rolls and its result.
    columns: [u32; 2],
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
    if rows.iter().all(|row| row.is_single() && row.first().column == rows[0].first().column)
        && !setting.has_header
    {
        let lines = rows.iter().map(|row| text::Line { cell: row.first().clone(), after_gap: row.after_gap });
        return text::read_lines(lines.collect(), setting.hinted_dice, reading);
    }
    if let [row] = rows
        && row.cells.len() > 2
        && !setting.has_header
        && !row.cells.iter().any(|cell| rolls::is_roll(&cell.text) || role(&cell.text) == Role::Result)
    {
        let mut draft = Draft { span: row.first().span, ..Draft::default() };
        draft.table.entries = row.cells.iter().map(|cell| cell.to_entry()).collect();
        reading.add(
            draft.span,
            Diagnostic::note(Code::ColumnsGuess, "there is only one row, so each of its cells is an entry"),
        );
        return Ok(vec![draft]);
    }
    let mut drafts = Vec::new();
    for section in sections::split(rows, setting.has_header) {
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
    let body: Vec<&Row> = section.body.iter().filter(|row| !is_repeat(row)).collect();
    let Some(top) = section.header.or(body.first().copied()).map(Row::first) else { return Ok(Vec::new()) };
    let mut parts = parts(section, &body, reading)?;
    if section.header_is_guessed && text::split_roll(top).is_none() {
        let message = format!("the row that starts with {} is read as the header", excerpt(&top.text));
        let hint = "if it is an entry, write a header above it, such as `result,description`";
        reading.add(top.span, Diagnostic::note(Code::HeaderGuess, message).with_hint(hint));
    }
    let lone_head =
        section.header.filter(|header| header.is_single() && header::role(&top.text) == Role::Other);
    // Tables that stand side by side may have their titles in one row.
    let titles = section.preamble.last().filter(|row| parts.len() > 1 && row.cells.len() == parts.len());
    let (title, description) =
        title_and_description(&section.preamble[..section.preamble.len() - usize::from(titles.is_some())]);
    let title = title.or(lone_head.and_then(|_| dice::in_header(&top.text)).map(|named| named.rest));
    let hinted = title.as_deref().and_then(dice::in_header).map(|named| named.dice);
    let hinted = hinted.as_deref().or(setting.hinted_dice);
    let (title, description) = match parts.len() {
        1 => (title, description),
        _ => (title.as_deref().map(repeatable), description.as_deref().map(repeatable)),
    };
    for Part { draft, named_dice, columns } in &mut parts {
        let named = named_dice.as_deref();
        if section.header.is_none() || named.is_some() || setting.endpoints == Endpoints::Certain {
            close_ranges(&mut draft.table, named.or(hinted), setting.endpoints, top.span, reading);
        }
        dice::choose(&mut draft.table, named, hinted, top.span, reading);
        draft.is_sure |=
            draft.table.dice.is_some() && (named.or(hinted).is_some() || section.header.is_none());
        let own_title = titles.and_then(|row| columns.iter().find_map(|&column| row.get(column)));
        draft.table.title = own_title.map(|cell| cell.text.clone()).or(title.clone());
        draft.table.description = draft.table.description.take().or(description.clone());
        draft.span = top.span;
    }
    Ok(parts.into_iter().map(|part| part.draft).collect())
}

fn parts(section: &Section<'_>, body: &[&Row], reading: &mut Reading) -> Result<Vec<Part>, Error> {
    let whole = |table, named_dice| {
        Ok(vec![Part {
            draft: Draft { table, is_sure: true, ..Draft::default() },
            named_dice,
            columns: [0; 2],
        }])
    };
    if let Some((table, dice)) = section.header.and_then(|header| crossing::read(header, body)) {
        return whole(table, Some(dice));
    }
    let with_header: Vec<&Row> = section.header.iter().chain(body).copied().collect();
    if let Some(table) =
        crossing::read_numbered_cells(&with_header).or_else(|| crossing::read_numbered_cells(body))
    {
        return whole(
            table,
            section.header.and_then(|header| dice::in_header(&header.first().text)).map(|named| named.dice),
        );
    }
    let columns = layout::survey(section.header, body);
    if columns.len() > MAX_COLUMNS || columns.len() * body.len() > MAX_CELLS * 4 {
        return Err(too_many(
            reading.source().name(),
            MAX_COLUMNS.min(MAX_CELLS * 4 / body.len()),
            "columns in a table of this length",
        ));
    }
    let groups = layout::groups(&columns, section.header.is_some());
    if groups
        .chunk_by(|left, right| left.result.index == right.result.index)
        .any(|run| run.len() > MOST_SHARING)
    {
        return Err(too_many(reading.source().name(), MOST_SHARING, "columns of rolls for the same results"));
    }
    let mut parts: Vec<Part> = Vec::new();
    for group in groups {
        let part = part(&group, body, reading)?;
        match parts.last_mut() {
            Some(last) if is_one_table(last, &part) => {
                let entries = &mut last.draft.table.entries;
                entries.extend(part.draft.table.entries);
                entries.sort_by_key(|entry| bounds(&entry.ranges));
            }
            _ => parts.push(part),
        }
    }
    Ok(parts)
}

fn part(group: &Group<'_>, body: &[&Row], reading: &mut Reading) -> Result<Part, Error> {
    if let (0, Some(row)) = (group.result.depth, body.first()) {
        let error =
            Diagnostic::error(Code::NoResults, format!("the column {} is empty", excerpt(group.result.head)));
        return Err(reading.error(
            row.first().span,
            error.with_hint("fill it in; if it holds formulas, open and save the sheet once"),
        ));
    }
    let mut table = entries::read(group, body, reading)?;
    let key = group.key.columns().map(|(first, _)| first);
    let over_rolls = dice::in_header(key.map_or(group.result.head, |key| key.head));
    let named_dice = match group.key {
        Key::Digits(first, _) => Some(entries::join_digits(&mut table, first)),
        _ => over_rolls.as_ref().map(|named| named.dice.clone()),
    };
    if let (Some(weight), Some(entry), false) =
        (group.weight, table.entries.first(), group.result.role == Role::Result)
    {
        let is_doubtful = weight.head.is_empty() || !group.others.is_empty();
        let name = if weight.head.is_empty() { "of numbers".to_owned() } else { excerpt(weight.head) };
        let note = Diagnostic::note(
            Code::WeightGuess,
            format!("the column {name} is read as each entry's weight in the odds"),
        );
        let hint = "head it `roll` if it holds rolls, or with another word to keep it as a field";
        if is_doubtful {
            reading.add(entry.text.span.unwrap_or_default(), note.with_hint(hint));
        }
    }
    let idle_weight = group.others.iter().find(|column| column.role == Role::Weight && column.is_numeric);
    if let (Some(column), None, Some(row)) = (idle_weight, &named_dice, body.first()) {
        let note = Diagnostic::note(
            Code::WeightGuess,
            format!("the column {} is kept as a field: the rolls set the odds", excerpt(column.head)),
        );
        reading.add(
            row.first().span,
            note.with_hint("to roll by weight, head the columns `result` and `weight`"),
        );
    }
    let beside_dice =
        over_rolls.map(|named| named.rest).filter(|rest| !rest.is_empty() && role(rest) == Role::Other);
    let head = Some(group.result.head).filter(|head| !head.is_empty() && group.result.role != Role::Result);
    let is_sure = group.result.role == Role::Result
        || group.weight.is_some_and(|weight| !weight.head.is_empty() && group.others.is_empty())
        || key
            .is_some_and(|key| may_head_rolls(key.head) || key.head.is_empty() && rolls::is_run(&key.rolls));
    let label = beside_dice.or(head.map(str::to_owned));
    Ok(Part {
        draft: Draft { table, label, is_sure, ..Draft::default() },
        named_dice,
        columns: [key.unwrap_or(group.result).index, group.result.index],
    })
}

/// Whether a group only carries on the one to its left.
fn is_one_table(left: &Part, right: &Part) -> bool {
    let totals: Ranges = left.draft.table.entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
    let rows: Vec<_> = right.draft.table.entries.iter().filter_map(|entry| bounds(&entry.ranges)).collect();
    let shared = rows.iter().filter(|(low, _)| totals.contains(*low)).count();
    let has_own_dice = right.named_dice.is_some() && right.named_dice != left.named_dice;
    !has_own_dice && !totals.is_empty() && shared * 2 < rows.len()
}

fn title_and_description(preamble: &[Row]) -> (Option<String>, Option<String>) {
    let line = |row: &Row| row.cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
    let title = preamble
        .first()
        .filter(|row| row.is_single())
        .map(|row| row.first().text.trim_start_matches(['#', ' ']).to_owned());
    let rest: Vec<String> = preamble[usize::from(title.is_some())..].iter().map(line).collect();
    (title.filter(|title| !title.is_empty()), (!rest.is_empty()).then(|| rest.join("\n")))
}

/// Reads rising lone numbers, such as 10, 35 and 100, as the ends of ranges.
pub(crate) fn close_ranges(
    table: &mut Table,
    dice: Option<&str>,
    endpoints: Endpoints,
    span: Span,
    reading: &mut Reading,
) {
    let lone = |entry: &sortes::definition::Entry| {
        bounds(&entry.ranges).filter(|(low, high)| low == high && *low > 0).map(|ends| ends.1)
    };
    let Some(ends) = table.entries.iter().map(lone).collect::<Option<Vec<i64>>>() else { return };
    let (Some(&first), Some(&last)) = (ends.first(), ends.last()) else { return };
    let steps = ends.windows(2).filter(|pair| pair[1] - pair[0] == 1).count();
    let is_sparse = steps * 2 < ends.len() - 1 || ends.len() as i64 * 3 < last - first;
    let is_digits = matches!((first, last), (11, 66) | (111, 666));
    let is_meant = match (endpoints, dice) {
        (Endpoints::Certain, _) => true,
        (_, Some(dice)) => is_sparse && first > 1 && dice::span_of(dice) == Some((1, last)),
        (Endpoints::Likely, None) => !is_digits && !matches!((first, last, steps), (2, 12, 10) | (3, 18, 15)),
        (Endpoints::Unlikely, None) => is_sparse && !is_digits && matches!(last, 6 | 8 | 10 | 12 | 20 | 100),
    };
    if !ends.is_sorted_by(|before, after| before < after) || last == ends.len() as i64 {
        return;
    }
    if !is_meant {
        if is_sparse && !is_digits && dice.is_none() {
            let note = Diagnostic::note(
                Code::RangeGuess,
                "these numbers are read as single rolls, all equally likely",
            );
            reading.add(
                span,
                note.with_hint(
                    "head the column `weight` if they are weights, or use --from mythic if each ends a range",
                ),
            );
        }
        return;
    }
    for (entry, (before, end)) in table.entries.iter_mut().zip([0].iter().chain(&ends).zip(&ends)) {
        entry.ranges = (before + 1..=*end).into();
    }
    if endpoints == Endpoints::Unlikely {
        let note = Diagnostic::note(
            Code::RangeGuess,
            format!("each number is read as the end of a range: 1-{first} is the first"),
        );
        reading.add(
            span,
            note.with_hint("write the ranges in full, or head the column `weight` if these are weights"),
        );
    }
}
