//! The tables that stand side by side in one section.

use sortes::definition::{Became, ColumnRole, Ranges, Table};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error};

use super::header::{Role, last_word, may_head_rolls, role};
use super::keys::{self, Key};
use super::layout::{self, Column, Group};
use super::sections::Section;
use super::{FirstRow, Rolled, Setting, crossing, each_column, entries};
use crate::common::limits::{MAX_CELLS, MAX_COLUMNS, repeatable, too_many};
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::Row;
use crate::tabular::draft::{Draft, Shape};
use crate::tabular::rolls::{self, bounds, dice};

/// Each column of rolls makes a table, with its own copy of the results that it shares with its neighbours.
const MOST_SHARING: usize = 100;

/// A table in the making, with the dice that stand over its rolls.
pub(super) struct Part {
    pub draft: Draft,
    pub named_dice: Option<String>,
    /// The columns of its rolls and its result.
    pub columns: [u32; 2],
}

pub(super) fn read(
    section: &Section<'_>,
    body: &[&Row],
    setting: Setting<'_>,
    reading: &mut Reading,
) -> Result<Vec<Part>, Error> {
    let is_left_to_guess = reading.layout().columns.is_empty() && setting.rolled != Rolled::EachColumn;
    if is_left_to_guess && let Some((table, named_dice)) = grid_of_entries(section.header, body, reading) {
        let draft = Draft { table, is_sure: true, ..Draft::default() };
        return Ok(vec![Part { draft, named_dice, columns: [0; 2] }]);
    }
    let mut columns = layout::columns(section.header, body);
    if columns.len() > MAX_COLUMNS || columns.len() * body.len() > MAX_CELLS * 4 {
        let most = MAX_COLUMNS.min(MAX_CELLS * 4 / body.len().max(1));
        return Err(too_many(reading.source().name(), most, "columns in a table of this length"));
    }
    let told = reading.layout().columns.clone();
    let groups = if told.is_empty() {
        let names_dice = reading.layout().dice.is_some() || setting.hinted_dice.is_some();
        let facts = layout::Facts {
            has_header: section.header.is_some(),
            names_dice,
            rolled: setting.rolled,
            has_keys: setting.first_row == FirstRow::Keys,
        };
        let groups = layout::guess_groups(&columns, facts);
        if groups.iter().all(|group| matches!(group.key, Key::Absent)) {
            keys::check_for_unread_rolls(&columns, body, reading)?;
        }
        groups
    } else {
        layout::assign_roles(&mut columns, &told);
        told_groups(&columns, body, reading)?
    };
    let sharing = groups.chunk_by(|left, right| left.result.index == right.result.index);
    if sharing.clone().any(|run| run.len() > MOST_SHARING) {
        return Err(too_many(reading.source().name(), MOST_SHARING, "columns of rolls for the same results"));
    }
    let mut parts: Vec<Part> = Vec::new();
    let is_lists = setting.rolled == Rolled::EachColumn && groups.len() > 1;
    for run in sharing {
        for group in run {
            if let Some(die) = each_column::die_for_each(group)
                .filter(|_| setting.rolled != Rolled::ByRow && told.is_empty())
            {
                let first = parts.len();
                add_columns(&each_column::split(group), body, &mut parts, reading)?;
                for part in &mut parts[first..] {
                    part.named_dice = Some(die.clone());
                }
                let message =
                    format!("these rows are the faces of one die, so each column is rolled on a {die}");
                reading.add(body[0].first().span, Diagnostic::note(Code::DiceGuess, message));
                continue;
            }
            let own_groups =
                if setting.rolled == Rolled::EachColumn { each_column::split(group) } else { Vec::new() };
            if own_groups.len() > 1 || is_lists {
                add_columns(&own_groups, body, &mut parts, reading)?;
                continue;
            }
            let mut part = part(group, body, reading)?;
            if let [_, _, ..] = run {
                name_after_rolls(&mut part.draft, group);
            }
            match parts.last_mut() {
                Some(last) if is_one_table(last, &part) => carry_on(last, part),
                _ => parts.push(part),
            }
        }
    }
    reading.note_columns(columns.iter().map(|column| described(column, &groups)).collect());
    Ok(parts)
}

/// The table and the dice of a grid in which every cell is an entry.
fn grid_of_entries(
    header: Option<&Row>,
    body: &[&Row],
    reading: &mut Reading,
) -> Option<(Table, Option<String>)> {
    if let Some((table, dice)) = header.and_then(|header| crossing::read(header, body)) {
        for row in body {
            reading.mark(row.first().span, Became::Cell(ColumnRole::Roll));
        }
        return Some((table, Some(dice)));
    }
    let with_header: Vec<&Row> = header.iter().chain(body).copied().collect();
    let table =
        crossing::read_numbered_cells(&with_header).or_else(|| crossing::read_numbered_cells(body))?;
    Some((table, header.and_then(|header| dice::in_header(&header.first().text)).map(|named| named.dice)))
}

/// The groups of columns whose roles the user has given.
fn told_groups<'a>(
    columns: &'a [Column<'a>],
    body: &[&Row],
    reading: &mut Reading,
) -> Result<Vec<Group<'a>>, Error> {
    for column in columns.iter().filter(|column| column.role == Role::Skip) {
        for cell in body.iter().filter_map(|row| row.get(column.index)) {
            reading.mark(cell.span, Became::Cell(ColumnRole::Skip));
        }
    }
    let groups = layout::told_groups(columns);
    match body.first() {
        Some(row) if groups.is_empty() => {
            let message =
                format!("none of the {} columns of this table is said to hold the results", columns.len());
            let hint = "name each column that is not empty, from the left, such as `roll,result,field`";
            Err(reading.error(row.first().span, Diagnostic::error(Code::BadLayout, message).with_hint(hint)))
        }
        _ => Ok(groups),
    }
}

fn described(column: &Column<'_>, groups: &[Group<'_>]) -> sortes::definition::Column {
    let is_this = |other: &Column<'_>| other.index == column.index;
    let role_in = |group: &Group<'_>| {
        if group.key.holds(column) {
            Some(ColumnRole::Roll)
        } else if is_this(group.result) {
            Some(ColumnRole::Result)
        } else {
            group.weight.is_some_and(is_this).then_some(ColumnRole::Weight)
        }
    };
    let role = groups.iter().find_map(role_in).unwrap_or(column.role.beside_result());
    sortes::definition::Column { head: repeatable(column.head), role }
}

/// Adds a table for each of these columns. One that is shorter than the others ends where its cells do.
fn add_columns(
    groups: &[Group<'_>],
    body: &[&Row],
    parts: &mut Vec<Part>,
    reading: &mut Reading,
) -> Result<(), Error> {
    for group in groups {
        let filled: Vec<&Row> =
            body.iter().copied().filter(|row| !rolls::is_no_roll(row.text(group.result.index))).collect();
        let mut part = part(group, &filled, reading)?;
        let head =
            dice::in_header(group.result.head).map_or(group.result.head.to_owned(), |named| named.rest);
        let unheaded = || format!("Column {}", group.result.index + 1);
        part.draft.label = Some(if head.is_empty() { unheaded() } else { repeatable(&head) });
        part.draft.shape = Shape::Column;
        part.draft.is_sure = true;
        let is_start = |last: &&mut Part| last.draft.label == part.draft.label && is_one_table(last, &part);
        match parts.iter_mut().find(is_start) {
            Some(last) => carry_on(last, part),
            None => parts.push(part),
        }
    }
    Ok(())
}

/// Where several columns of rolls share their results, the head of its rolls is what tells a table from the others.
fn name_after_rolls(draft: &mut Draft, group: &Group<'_>) {
    let head = group.key.first().map_or("", |key| key.head);
    if !head.is_empty() && !may_head_rolls(head) {
        draft.label = Some(head.to_owned());
    }
    draft.is_sure = true;
}

fn part(group: &Group<'_>, body: &[&Row], reading: &mut Reading) -> Result<Part, Error> {
    if let (0, Some(row)) = (group.result.depth, body.first()) {
        let error =
            Diagnostic::error(Code::NoResults, format!("the column {} is empty", excerpt(group.result.head)));
        let hint = "fill it in; if it holds formulas, open and save the sheet once";
        return Err(reading.error(row.first().span, error.with_hint(hint)));
    }
    let mut table = entries::read(group, body, reading)?;
    let key = group.key.first();
    let over_rolls = dice::in_header(key.map_or(group.result.head, |key| key.head));
    let named_dice = match group.key {
        Key::Digits(first, _) => crossing::join_digits(&mut table, first),
        _ => over_rolls.as_ref().map(|named| named.dice.clone()),
    };
    let is_guessed = reading.layout().columns.is_empty();
    let doubt = is_guessed
        .then(|| {
            read_running_chances(group, &mut table)
                .or_else(|| read_lone_ends(group, &mut table))
                .or_else(|| doubt(group, &table))
        })
        .flatten();
    if let (Some(note), Some(entry)) = (doubt, table.entries.first()) {
        reading.add(entry.text.span.unwrap_or_default(), note);
    }
    let beside_dice =
        over_rolls.map(|named| named.rest).filter(|rest| !rest.is_empty() && role(rest) == Role::Other);
    let is_plain_head = group.result.role != Role::Result && group.amounts.is_empty();
    let head = Some(group.result.head).filter(|head| !head.is_empty() && is_plain_head);
    let fills_percentile_dice =
        |key: &Column<'_>| rolls::covered(key.rolls.iter().copied().map(Some)) == Some(100);
    let is_sure = group.result.role == Role::Result
        || group.weight.is_some_and(|weight| !weight.head.is_empty() && group.others.is_empty())
        || key.is_some_and(|key| {
            may_head_rolls(key.head)
                || key.head.is_empty() && rolls::is_run(&key.rolls)
                || fills_percentile_dice(key)
        });
    let label = beside_dice.or(head.map(str::to_owned));
    Ok(Part {
        draft: Draft { table, label, is_sure, ..Draft::default() },
        named_dice,
        columns: [key.unwrap_or(group.result).index, group.result.index],
    })
}

/// Reads chances that rise to 100, such as 10, 35 and 100, as the ends of ranges: as shares they would pass the whole.
fn read_running_chances(group: &Group<'_>, table: &mut Table) -> Option<Diagnostic> {
    let head = group.weight?.head.to_lowercase();
    if matches!(&*head, "" | "weight" | "poids") || group.key.first().is_some() {
        return None;
    }
    let ends: Vec<i64> =
        table.entries.iter().map(|entry| entry.weight?.try_into().ok()).collect::<Option<_>>()?;
    if ends.len() < 3 || ends.last() != Some(&100) || ends[0] == 0 || !ends.is_sorted_by(i64::lt) {
        return None;
    }
    for (entry, (before, end)) in table.entries.iter_mut().zip([0].iter().chain(&ends).zip(&ends)) {
        entry.weight = None;
        entry.ranges = (before + 1..=*end).into();
    }
    let note = Diagnostic::note(
        Code::RangeGuess,
        "these chances rise to 100, so each is read as the end of a range",
    );
    Some(note.with_hint("if they are weights, head the column `weight`"))
}

/// Reads a column of `min` with no `max` as the starts of ranges, and one of `max` alone as their ends.
fn read_lone_ends(group: &Group<'_>, table: &mut Table) -> Option<Diagnostic> {
    let Key::One(key) = group.key else { return None };
    let is_lone = matches!(key.role, Role::Low | Role::High) && key.rises() && !key.has_ranges();
    if !is_lone
        || key.rolls.len() != table.entries.len()
        || rolls::covered(key.rolls.iter().copied().map(Some)).is_some()
    {
        return None;
    }
    for (at, entry) in table.entries.iter_mut().enumerate() {
        let own = key.rolls[at].0;
        entry.ranges = match key.role {
            Role::Low => own..=key.rolls.get(at + 1).map_or(i64::MAX, |next| next.0 - 1),
            _ => at.checked_sub(1).map_or(own.min(1), |before| key.rolls[before].0 + 1)..=own,
        }
        .into();
    }
    let end = if key.role == Role::Low { "start" } else { "end" };
    let note = Diagnostic::note(
        Code::RangeGuess,
        format!("each {} is read as the {end} of a range", excerpt(key.head)),
    );
    Some(note.with_hint("give both ends of each range, and name the dice"))
}

/// A note for a group whose columns could as well have been read in another way.
fn doubt(group: &Group<'_>, table: &Table) -> Option<Diagnostic> {
    let key = group.key.first();
    if let Some(weight) = group.weight {
        let is_unnamed =
            group.result.role != Role::Result && (weight.head.is_empty() || !group.others.is_empty());
        let overrules_rolls = key.is_some_and(|key| !key.has_ranges()) && table.uses_weights();
        let name = if weight.head.is_empty() { "of numbers".to_owned() } else { excerpt(weight.head) };
        let message = format!("the column {name} is read as each entry's weight in the odds");
        let hint = "head it `roll` if it holds rolls, or with another word to keep it as a field";
        return (is_unnamed || overrules_rolls)
            .then(|| Diagnostic::note(Code::WeightGuess, message).with_hint(hint));
    }
    let Some(key) = key else {
        let may_be_weights = |column: &&&Column<'_>| match column.role {
            Role::Weight => column.amounts < column.filled,
            _ => column.is_numeric && role(last_word(column.head)) == Role::Weight,
        };
        if let Some(column) = group.others.iter().find(may_be_weights) {
            let message = format!(
                "the column {} is kept as a field: all rows are equally likely",
                excerpt(column.head)
            );
            let hint = "to roll by weight, write numbers under the header `weight`";
            return Some(Diagnostic::note(Code::WeightGuess, message).with_hint(hint));
        }
        let is_shorter = |column: &&Column<'_>| {
            column.is_list()
                && column.depth > 1
                && column.depth + 1 < group.result.depth
                && !column.is_numeric
        };
        let note = Diagnostic::note(
            Code::ColumnsGuess,
            "these columns differ in length, but each row is read as one entry",
        );
        let hint = "if each column is a list, add --each-column";
        return (group.result.is_list() && group.others.iter().any(is_shorter)).then(|| note.with_hint(hint));
    };
    if key.head.is_empty() && key.index > group.result.index && !key.has_ranges() {
        let note = Diagnostic::note(Code::WeightGuess, "the numbers after the results are read as rolls");
        return Some(note.with_hint("if they are weights, write the header `result,weight`"));
    }
    let has_rival = group.others.iter().any(|column| column.is_mostly_rolls() && column.has_ranges());
    let is_doubtful = match (group.key, key.head) {
        (Key::One(_), "") => !key.has_ranges() && !key.rolls.is_sorted() && key.rolls.len() < 10,
        (_, "") => false,
        (Key::Ends(..), head) => !may_head_rolls(head),
        (_, head) => !may_head_rolls(head) && has_rival && key.index > group.result.index,
    };
    if is_doubtful {
        let name = if key.head.is_empty() { "of numbers".to_owned() } else { excerpt(key.head) };
        let note = Diagnostic::note(Code::ColumnsGuess, format!("the column {name} is read as rolls"));
        return Some(note.with_hint("if it holds something else, say so with --columns"));
    }
    let idle = group.others.iter().find(|column| column.role == Role::Weight && column.is_numeric)?;
    let message = format!("the column {} is kept as a field: the rolls set the odds", excerpt(idle.head));
    let hint = "to roll by weight, head the columns `result` and `weight`";
    dice::in_header(key.head).is_none().then(|| Diagnostic::note(Code::WeightGuess, message).with_hint(hint))
}

/// Whether a group only carries on the one to its left.
fn is_one_table(left: &Part, right: &Part) -> bool {
    let totals: Ranges = left.draft.table.entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
    let rows: Vec<_> = right.draft.table.entries.iter().filter_map(|entry| bounds(&entry.ranges)).collect();
    let shared = rows.iter().filter(|(low, _)| totals.contains(*low)).count();
    let has_own_dice = right.named_dice.is_some() && right.named_dice != left.named_dice;
    !has_own_dice && !totals.is_empty() && shared * 2 < rows.len()
}

fn carry_on(left: &mut Part, right: Part) {
    let entries = &mut left.draft.table.entries;
    entries.extend(right.draft.table.entries);
    entries.shared_sort_by_key(|entry| bounds(&entry.ranges));
}
