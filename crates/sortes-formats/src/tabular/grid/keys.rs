//! Finds the columns that hold rolls.

use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error};

use super::header::{Role, may_head_rolls, surely_heads_rolls};
use super::layout::{Column, Facts};
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::{Cell, Row};
use crate::tabular::rolls::{self, Bounds, DASHES, dice, follows, is_run};

/// Where a row's roll is written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key<'a> {
    Absent,
    One(&'a Column<'a>),
    /// The lowest total, and the highest.
    Ends(&'a Column<'a>, &'a Column<'a>),
    /// A first die, and a second.
    Digits(&'a Column<'a>, &'a Column<'a>),
}

impl<'a> Key<'a> {
    /// Its column, or the left one of its two.
    pub fn first(self) -> Option<&'a Column<'a>> {
        match self {
            Self::Absent => None,
            Self::One(first) | Self::Ends(first, _) | Self::Digits(first, _) => Some(first),
        }
    }

    fn last(self) -> Option<&'a Column<'a>> {
        match self {
            Self::Absent => None,
            Self::One(last) | Self::Ends(_, last) | Self::Digits(_, last) => Some(last),
        }
    }

    pub fn holds(self, column: &Column<'_>) -> bool {
        self.first().into_iter().chain(self.last()).any(|own| own.index == column.index)
    }
}

/// The keys from left to right: the first column of rolls, then each later one that is like it or carries it on.
pub(super) fn find<'a>(columns: &'a [Column<'a>], facts: Facts) -> Vec<Key<'a>> {
    let with_role = |role| columns.iter().find(|column| column.role == role && column.is_mostly_rolls());
    let has_weights = columns.iter().any(|column| column.role == Role::Weight);
    if let (Some(low), Some(high), None) =
        (with_role(Role::Low), with_role(Role::High), with_role(Role::Roll))
    {
        // In a table of loot, `min` and `max` say how many are found.
        let are_counts = has_weights && low.head.eq_ignore_ascii_case("min") && has_repeats(&low.rolls);
        return if are_counts { Vec::new() } else { vec![Key::Ends(low, high)] };
    }
    let is_left_open = !has_weights && !columns.iter().any(|column| may_head_rolls(column.head));
    if let Some([low, high]) = columns.windows(2).find(|pair| is_left_open && are_ends(&pair[0], &pair[1])) {
        return vec![Key::Ends(low, high)];
    }
    let Some(first) = first_roll_column(columns, facts) else {
        let is_rolls = |high: &&Column<'_>| is_left_open && high.rolls.len() > 1 && high.rises();
        return with_role(Role::High).filter(is_rolls).map(Key::One).into_iter().collect();
    };
    let mut keys = Vec::new();
    let mut at = first;
    let mut previous = &columns[first];
    while let Some(column) = columns.get(at) {
        if at == first || is_further_roll_column(column, previous, &columns[at - 1]) {
            let next =
                columns.get(at + 1).filter(|next| columns.len() > 2 && next.rolls.len() == next.filled);
            let key = next.and_then(|next| pair(column, next)).unwrap_or(Key::One(column));
            at += usize::from(!matches!(key, Key::One(_)));
            previous = key.last().unwrap_or(column);
            keys.push(key);
        }
        at += 1;
    }
    keys
}

/// Whether two columns, whatever their headers say, hold the ends of ranges that each start where the last one ends.
fn are_ends(low: &Column<'_>, high: &Column<'_>) -> bool {
    let is_numbers = |column: &Column<'_>| {
        !column.head.is_empty() && column.rolls.len() == low.depth && !column.has_ranges()
    };
    let rows = || low.rolls.iter().zip(&high.rolls);
    is_numbers(low)
        && is_numbers(high)
        && low.depth > 1
        && low.lowest() <= Some(3)
        && rows().any(|(low, high)| low < high)
        && rows().zip(&low.rolls[1..]).all(|((low, high), next)| low <= high && follows(*high, *next))
}

/// A column that is headed as rolls and holds them, or else one whose numbers run as rolls do.
fn first_roll_column(columns: &[Column<'_>], facts: Facts) -> Option<usize> {
    if columns.len() < 2 {
        return None;
    }
    let is_orderly =
        |column: &Column<'_>| is_run(&column.rolls) && column.lowest().is_some_and(|lowest| lowest <= 3);
    let has_weights = columns.iter().any(|column| column.role == Role::Weight);
    let is_headed = |(at, column): (usize, &Column<'_>)| {
        let is_bare = column.role == Role::Roll;
        let is_dice = is_bare && dice::in_header(column.head).is_some();
        let is_placed = at == 0
            || is_dice
            || (is_run(&column.rolls) && (column.rises() || column.has_ranges()))
            || (is_bare && column.has_ranges() && column.rises() && column.lowest() <= Some(3));
        may_head_rolls(column.head) && column.is_mostly_rolls() && is_placed
    };
    let is_unheaded = |(at, column): (usize, &Column<'_>)| {
        let rises = column.rises();
        let is_numbered = match (at, column.head) {
            (0, "") => {
                column.has_ranges()
                    || is_run(&column.rolls) && !has_repeats(&column.rolls)
                    || rises
                    || columns.len() > 2
            }
            (0, _) if !has_weights => {
                is_orderly(column) && column.rolls.len() == column.filled
                    || is_run(&column.rolls) && column.has_ranges()
                    || column.has_ranges() && rises && column.lowest() <= Some(3)
                    || column.lowest() == Some(11) && rises
            }
            _ => is_orderly(column) && (column.has_ranges() || !facts.has_header && rises),
        };
        let is_free = column.role != Role::Weight || column.has_ranges() && column.weights < column.filled;
        column.is_mostly_rolls() && is_numbered && is_free
    };
    columns
        .iter()
        .enumerate()
        .position(is_headed)
        .or_else(|| columns.iter().enumerate().position(is_unheaded))
}

fn has_repeats(rolls: &[Bounds]) -> bool {
    let mut sorted = rolls.to_vec();
    sorted.shared_sort();
    sorted.dedup();
    // One slip in a long column is an overlap, not a sign of weights.
    sorted.len() + rolls.len() / 6 < rolls.len()
}

/// Whether a column holds rolls too, given the `previous` column of rolls and the column on its `left`.
fn is_further_roll_column(column: &Column<'_>, previous: &Column<'_>, left: &Column<'_>) -> bool {
    let follows_gap = left.index + 1 < column.index;
    let is_run = is_run(&column.rolls) || column.rolls.len() == 1;
    let carries_on = (is_run && column.continues(previous)) || column.alternates_with(previous);
    let names_dice = dice::in_header(column.head).is_some();
    column.is_mostly_rolls()
        && match column.head {
            "" => carries_on || (follows_gap && is_run && column.lowest() == Some(1)),
            head if head == previous.head => is_run || carries_on || names_dice,
            _ => {
                is_run && (names_dice || column.role == Role::Roll && follows_gap)
                    || column.role == Role::Roll && carries_on
                    || left.index == previous.index && column.covers_the_same_die_as(previous)
            }
        }
}

/// The key that two columns of numbers make together, if they make one.
fn pair<'a>(first: &'a Column<'a>, second: &'a Column<'a>) -> Option<Key<'a>> {
    let is_unnamed = second.head.is_empty() || second.role == Role::High;
    let closes = second
        .rolls
        .iter()
        .zip(first.rolls.iter().skip(1))
        .filter(|(high, low)| follows(**high, **low))
        .count();
    let is_ends = !first.has_ranges()
        && !second.has_ranges()
        && !first.rolls.windows(2).all(|pair| follows(pair[0], pair[1]));
    let is_same = first.rolls == second.rolls && !first.has_ranges();
    let cycles = second.rolls.iter().filter(|bounds| bounds.0 == 1).count();
    let is_small = |column: &Column<'_>| column.rolls.iter().all(|&(low, high)| low >= 1 && high <= 20);
    let mut faces = first.rolls.clone();
    faces.dedup();
    let is_digits = cycles > 1
        && faces.len() == cycles
        && rolls::covered(faces.into_iter().map(Some)).is_some()
        && first.rolls.len().max(cycles + 1) <= second.rolls.len()
        && is_run_each(&second.rolls);
    if is_digits && is_small(first) && is_small(second) && (is_unnamed || may_head_rolls(second.head)) {
        Some(Key::Digits(first, second))
    } else {
        let fills_singles = second.rolls.len() < first.rolls.len()
            && second.rolls.iter().all(|high| {
                first.rolls.last().is_some_and(|last| last.0 <= high.1)
                    || first
                        .rolls
                        .binary_search(&(high.1.saturating_add(1), high.1.saturating_add(1)))
                        .is_ok()
            });
        (is_unnamed && (is_same || is_ends && (closes * 2 >= first.rolls.len() || fills_singles)))
            .then_some(Key::Ends(first, second))
    }
}

/// Whether each roll starts again at 1 or follows the one before.
fn is_run_each(rolls: &[Bounds]) -> bool {
    rolls.windows(2).all(|pair| pair[1].0 == 1 || follows(pair[0], pair[1]))
}

/// For a table in which no column was taken for rolls: refuses one that is meant as rolls and was not understood, and
/// points out one that may be. Either would otherwise be a field, with every row as likely as the others.
pub(super) fn check_for_unread_rolls(
    columns: &[Column<'_>],
    body: &[&Row],
    reading: &mut Reading,
) -> Result<(), Error> {
    if columns.len() < 2 || columns.iter().all(|column| dice::in_header(column.head).is_some()) {
        return Ok(());
    }
    let has_role = |role| columns.iter().any(|column| column.role == role);
    let has_ends = has_role(Role::Low) && has_role(Role::High) && !has_role(Role::Weight);
    for (at, column) in columns.iter().enumerate().filter(|(_, column)| column.role != Role::Weight) {
        let cells = body.iter().filter_map(|row| row.get(column.index));
        let cells: Vec<&Cell> = cells.filter(|cell| !rolls::is_no_roll(&cell.text)).collect();
        let Some(first) = cells.first().filter(|_| column.role != Role::Result) else { continue };
        // A column of damage or of usage dice.
        if cells.iter().all(|cell| dice::in_header(&cell.text).is_some() && !cell.text.contains(DASHES)) {
            continue;
        }
        let is_figures = cells.iter().all(|cell| rolls::is_figure(&cell.text));
        let has_dashes = cells
            .iter()
            .any(|cell| cell.text.chars().skip(1).any(|c| DASHES.contains(&c)) || cell.text.contains(".."));
        // Letters go from someone to someone, so only `min` and `max` are sure to be numbers.
        let is_end = has_ends
            && matches!(column.role, Role::Low | Role::High)
            && (is_figures || column.head.starts_with(['m', 'M']));
        let is_meant = surely_heads_rolls(column.head) && (at == 0 || is_figures || has_role(Role::Result))
            || is_end
            || at == 0
                && is_figures
                && (dice::in_header(column.head).is_some() || has_dashes && !has_role(Role::Weight));
        match cells.iter().find(|cell| !rolls::is_roll(&cell.text)) {
            Some(cell) if is_meant => {
                let message = format!("{} stands among rolls, but is not a range", excerpt(&cell.text));
                let hint = "write a range as 7, 2-5, 12+ or 1,3,5; if this column holds no rolls, say so with --columns";
                return Err(
                    reading.error(cell.span, Diagnostic::error(Code::BadRange, message).with_hint(hint))
                );
            }
            None if is_meant => {
                let message =
                    "this column does not run like rolls, so it is a field and all rows are equally likely";
                let note = Diagnostic::note(Code::ColumnsGuess, message);
                reading.add(
                    first.span,
                    note.with_hint("if it holds the rolls, head it with the dice, or use --columns"),
                );
            }
            _ => {}
        }
    }
    Ok(())
}
