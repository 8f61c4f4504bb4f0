//! Cuts rows into tables that stand one above the other, each with the rows over it and its header.

use super::FirstRow;
use super::header::{Role, may_head_rolls, role};
use crate::tabular::cell::Row;
use crate::tabular::rolls::{self, likely_bounds};

/// How many rows of titles and notes may stand above a header.
const PREAMBLE_ROWS: usize = 30;

pub(super) struct Section<'a> {
    pub preamble: &'a [Row],
    pub header: Option<&'a Row>,
    /// Whether nothing but its place makes that row the header.
    pub header_is_guessed: bool,
    pub body: &'a [Row],
}

pub(super) fn split(mut rows: &[Row], mut first_row: FirstRow) -> Vec<Section<'_>> {
    if let (FirstRow::Keys, [header, body @ ..]) = (first_row, rows) {
        return vec![Section { preamble: &[], header: Some(header), header_is_guessed: false, body }];
    }
    if first_row == FirstRow::Entry {
        return vec![Section { preamble: &[], header: None, header_is_guessed: false, body: rows }];
    }
    let mut sections = Vec::new();
    while !rows.is_empty() {
        let mut section = open(rows, std::mem::take(&mut first_row));
        (section.body, rows) = section.body.split_at(length(&section));
        sections.push(section);
    }
    sections
}

/// The section that the rows start with. Its body is all the rows after its header, until [`length`] cuts it.
fn open(rows: &[Row], first_row: FirstRow) -> Section<'_> {
    let with_header = |at: usize, header_is_guessed| Section {
        preamble: &rows[..at],
        header: Some(&rows[at]),
        header_is_guessed,
        body: &rows[at + 1..],
    };
    let first_wide =
        rows.iter().take(PREAMBLE_ROWS).position(|row| !row.is_single() || starts_with_roll(row));
    let first_wide = first_wide.unwrap_or(0);
    let mut rolled_rows = 0;
    for at in 0..rows.len().min(PREAMBLE_ROWS) {
        if heads_rolls(rows, at).is_some()
            || heads_crossing(rows, at)
            || (known_words(&rows[at]) > usize::from(at != first_wide)
                && !(at + 1 < rows.len()
                    && heads_rolls(rows, at + 1).is_some()
                    && known_words(&rows[at + 1]) > 0))
        {
            return with_header(at, false);
        }
        rolled_rows += usize::from(starts_with_roll(&rows[at]));
        if rolled_rows > 1 || (rolled_rows > 0 && at == first_wide && !rows[at].is_single()) {
            break;
        }
    }
    let first = &rows[first_wide];
    let below = &rows[first_wide + 1..rows.len().min(first_wide + 6)];
    let is_number = |text: &str| rolls::is_roll(text) || super::weights::is_weight(text);
    let holds_number =
        first.cells.iter().any(|cell| is_number(&cell.text)) || rolls::is_no_roll(&first.first().text);
    let tops_numbers =
        first.cells.iter().any(|cell| below.iter().any(|row| is_number(row.text(cell.column))));
    let has_word = first.cells.iter().any(|cell| role(&cell.text) != Role::Other);
    let is_terse =
        first.cells.iter().all(|cell| cell.text.split(' ').count() <= 3 && !cell.text.ends_with(['.', '!']));
    if first_row == FirstRow::Header && !starts_with_roll(&rows[0]) {
        with_header(0, false)
    } else if !holds_number
        && !below.is_empty()
        && !first.is_single()
        && (tops_numbers || has_word || is_terse)
    {
        with_header(first_wide, !tops_numbers && !has_word)
    } else {
        Section {
            preamble: &rows[..first_wide],
            header: None,
            header_is_guessed: false,
            body: &rows[first_wide..],
        }
    }
}

fn starts_with_roll(row: &Row) -> bool {
    rolls::is_roll(&row.first().text)
}

/// The column whose rolls this row heads.
fn heads_rolls(rows: &[Row], at: usize) -> Option<u32> {
    let row = &rows[at];
    let below = &rows[at + 1..rows.len().min(at + 5)];
    let mut heads = row
        .cells
        .iter()
        .take_while(|cell| !rolls::is_roll(&cell.text))
        .filter(|cell| may_head_rolls(&cell.text));
    let column = heads.find(|cell| {
        let is_roll =
            |row: &&Row| rolls::is_roll(row.text(cell.column)) || rolls::is_no_roll(row.text(cell.column));
        let rolled = below.iter().filter(is_roll).count();
        let any_roll =
            rows[at + 1..].iter().take(PREAMBLE_ROWS).any(|row| rolls::is_roll(row.text(cell.column)));
        // Alone in its row, `d6 Beasts` is a title when a fuller header follows.
        let is_title = row.is_single() && below.first().is_some_and(|next| !is_roll(&next));
        // After other cells, `1d6` is more often a weapon's damage than a header.
        let is_placed = cell.column == row.first().column
            || rolls::is_run(
                &rows[at + 1..]
                    .iter()
                    .take(PREAMBLE_ROWS)
                    .filter_map(|row| likely_bounds(row.text(cell.column)))
                    .collect::<Vec<_>>(),
            );
        any_roll && rolled * 2 >= below.len() && !is_title && is_placed
    });
    column.map(|cell| cell.column)
}

/// Whether the row numbers the columns of a grid that two dice are read across, and has an empty corner.
fn heads_crossing(rows: &[Row], at: usize) -> bool {
    let Some(next) = rows.get(at + 1) else { return false };
    let row = &rows[at];
    next.first().column < row.first().column
        && starts_with_roll(next)
        && !row.is_single()
        && rolls::covered(row.cells.iter().map(|cell| likely_bounds(&cell.text))).is_some()
}

/// How many of a row's cells are words that only a header would hold.
fn known_words(row: &Row) -> usize {
    if row.cells.iter().any(|cell| rolls::is_roll(&cell.text)) {
        return 0;
    }
    let is_known = |text: &str| {
        !matches!(role(text), Role::Other | Role::High) && !text.contains(|c: char| c.is_ascii_digit())
    };
    row.cells.iter().filter(|cell| is_known(&cell.text)).count()
}

/// How many rows of the body belong to this table and not to the next.
fn length(section: &Section<'_>) -> usize {
    let rows = section.body;
    // The cell above the rolls may be empty.
    let rolled = rows.first().filter(|row| starts_with_roll(row));
    let tops = section.header.or(rows.first()).into_iter().chain(rolled);
    let Some(column) = tops.map(|row| row.first().column).min() else { return 0 };
    let bounds_at = |at: usize| likely_bounds(rows.get(at)?.text(column));
    // Numbers and dice among results or weights start no table.
    let first_role = section.header.map(|header| role(&header.first().text));
    let holds_no_rolls = matches!(first_role, Some(Role::Weight | Role::Result | Role::Subject));
    let mut lowest = None;
    let mut last = None;
    for (at, row) in rows.iter().enumerate() {
        let Some(bounds) = bounds_at(at).filter(|_| !holds_no_rolls) else {
            if at > 0 && lowest.is_none() && titles_next_list(section, at) {
                return at;
            }
            let is_repeat = section.header.is_some_and(|header| header.says_the_same(row));
            let restarts = || bounds_at(at + 1).zip(lowest).is_some_and(|(next, lowest)| next.0 <= lowest);
            let is_set_apart =
                row.after_gap || (at > 1 && rows[at - 1].is_single() && rows[at - 1].after_gap);
            let is_header = if is_repeat {
                restarts() || (lowest.is_none() && is_set_apart && !row.after_gap)
            } else {
                let heads = (lowest.is_some() || is_set_apart).then(|| heads_rolls(rows, at)).flatten();
                heads == Some(row.first().column) || (is_set_apart && known_words(row) > 1)
            };
            if at > 0 && is_header {
                return at - rows_leading_to(rows, at, Row::is_single);
            }
            continue;
        };
        let is_set_apart = row.after_gap || (at > 0 && bounds_at(at - 1).is_none());
        let restarts = lowest.zip(last).is_some_and(|(lowest, last)| bounds.0 <= lowest && last > bounds.1);
        if is_set_apart && restarts && bounds_at(at + 1).is_some_and(|next| rolls::follows(bounds, next)) {
            return at - rows_leading_to(rows, at, |_| true);
        }
        lowest = Some(lowest.map_or(bounds.0, |lowest: i64| lowest.min(bounds.0)));
        last = Some(bounds.1);
    }
    rows.len()
}

/// Whether a row is a title over rows of several cells, as the section's own is: `birds` after `trees`.
fn titles_next_list(section: &Section<'_>, at: usize) -> bool {
    let rows = section.body;
    let is_title = rows[at].is_single() && rows[at].after_gap;
    let tops_rows = rows.get(at + 1).is_some_and(|next| !next.is_single());
    is_title && tops_rows && section.header.is_none() && !section.preamble.is_empty()
}

/// How many rows just above `at` are the titles or header of the table that starts there.
fn rows_leading_to(rows: &[Row], at: usize, may_lead: impl Fn(&Row) -> bool) -> usize {
    let leads = |row: &&Row| may_lead(row) && !starts_with_roll(row) && !rolls::is_no_roll(&row.first().text);
    let above: Vec<&Row> = rows[1..at].iter().rev().take(4).take_while(leads).collect();
    above
        .iter()
        .position(|row| row.after_gap)
        .map_or(above.len().min(usize::from(!rows[at].after_gap)), |gap| gap + 1)
}
