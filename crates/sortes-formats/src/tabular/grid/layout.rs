//! Works out which columns of a table hold its rolls, its weights and its results.

use std::collections::BTreeMap;

use super::header::{Role, may_head_rolls, role};
use super::weights::is_weight;
use crate::tabular::cell::Row;
use crate::tabular::rolls::{self, Bounds, dice, follows, is_run, likely_bounds};

/// A column that holds something.
#[derive(Debug)]
pub(super) struct Column<'a> {
    pub index: u32,
    pub head: &'a str,
    pub role: Role,
    /// How many of its cells hold more than a dash.
    pub filled: usize,
    /// How many rows there are down to its last cell.
    pub depth: usize,
    /// The bounds of its cells that read as rolls.
    pub rolls: Vec<Bounds>,
    weights: usize,
    /// Whether none of its cells holds a letter.
    pub is_numeric: bool,
}

impl Column<'_> {
    fn is_mostly_rolls(&self) -> bool {
        !self.rolls.is_empty() && self.rolls.len() * 2 >= self.filled
    }

    fn is_mostly_weights(&self) -> bool {
        self.weights * 2 >= self.filled
    }

    fn has_ranges(&self) -> bool {
        self.rolls.iter().any(|(low, high)| low < high)
    }

    fn rises(&self) -> bool {
        self.rolls.is_sorted_by(|before, after| before.1 < after.0)
    }

    fn lowest(&self) -> Option<i64> {
        self.rolls.iter().map(|bounds| bounds.0).min()
    }

    /// Whether its rolls start where those of another column end.
    fn continues(&self, other: &Self) -> bool {
        other.rolls.last().zip(self.rolls.first()).is_some_and(|(last, first)| rolls::steps_on(*last, *first))
    }

    /// Whether each of its rolls comes just after the one to its left, as in `1 Oak 2 Elm`.
    fn alternates_with(&self, other: &Self) -> bool {
        let skips = other.rolls.windows(2).all(|pair| !follows(pair[0], pair[1]));
        skips && other.rolls.iter().zip(&self.rolls).all(|(left, right)| follows(*left, *right))
    }
}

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
    pub fn columns(self) -> Option<(&'a Column<'a>, &'a Column<'a>)> {
        match self {
            Self::Absent => None,
            Self::One(column) => Some((column, column)),
            Self::Ends(first, last) | Self::Digits(first, last) => Some((first, last)),
        }
    }
}

/// Rolls and the columns that go with them. Tables that stand side by side have one each.
#[derive(Debug)]
pub(super) struct Group<'a> {
    pub key: Key<'a>,
    pub weight: Option<&'a Column<'a>>,
    pub result: &'a Column<'a>,
    pub others: Vec<&'a Column<'a>>,
}

pub(super) fn survey<'a>(header: Option<&'a Row>, body: &[&Row]) -> Vec<Column<'a>> {
    let mut columns = BTreeMap::new();
    let column = |index: u32| {
        let head = header.map_or("", |header| header.text(index));
        Column {
            index,
            head,
            role: role(head),
            filled: 0,
            depth: 0,
            rolls: Vec::new(),
            weights: 0,
            is_numeric: true,
        }
    };
    let heads = header.iter().flat_map(|header| &header.cells);
    columns.extend(
        heads
            .filter(|head| role(&head.text) == Role::Result)
            .take(1)
            .map(|head| (head.column, column(head.column))),
    );
    for (at, row) in body.iter().enumerate() {
        for cell in &row.cells {
            let column = columns.entry(cell.column).or_insert_with(|| column(cell.column));
            column.depth = at + 1;
            if !rolls::is_no_roll(&cell.text) {
                column.filled += 1;
                column.is_numeric &= cell.live.is_none() && !cell.text.contains(char::is_alphabetic);
                column.rolls.extend(likely_bounds(&cell.text));
                column.weights += usize::from(
                    (column.role == Role::Weight || column.head.is_empty()) && is_weight(&cell.text),
                );
            }
        }
    }
    // The dashes of `1 | - | 3` hold nothing.
    columns.into_values().filter(|column| column.filled > 0 || column.role == Role::Result).collect()
}

pub(super) fn groups<'a>(columns: &'a [Column<'a>], has_header: bool) -> Vec<Group<'a>> {
    let keys = keys(columns, has_header);
    let is_key = |column: &Column<'_>| {
        keys.iter()
            .filter_map(|key| key.columns())
            .any(|(first, last)| column.index == first.index || column.index == last.index)
    };
    let data: Vec<&Column<'_>> = columns.iter().filter(|column| !is_key(column)).collect();
    if keys.len() <= 1 {
        let key = keys.first().copied().unwrap_or(Key::Absent);
        if keys.is_empty() && are_separate_lists(&data) {
            return data.iter().filter_map(|column| group(Key::Absent, vec![column], has_header)).collect();
        }
        return group(key, data, has_header).into_iter().collect();
    }
    let starts: Vec<u32> =
        keys.iter().filter_map(|key| key.columns()).map(|(first, _)| first.index).collect();
    let place = |column: &Column<'_>| starts.partition_point(|&start| start < column.index);
    let results_follow = data.last().is_some_and(|column| place(column) == starts.len());
    let own = |at: usize| {
        // Roll columns next to each other share the results beyond them.
        let places = data.iter().map(|column| place(column));
        let wanted = if results_follow {
            places.filter(|&place| place > at).min()
        } else {
            places.filter(|&place| place <= at).max()
        };
        data.iter()
            .copied()
            .filter(|column| Some(place(column)) == wanted || (at == 0 && place(column) == 0))
            .collect()
    };
    keys.iter().enumerate().filter_map(|(at, &key)| group(key, own(at), has_header)).collect()
}

/// Whether columns with no rolls are each a list: they all name dice, or the first ends before another does.
fn are_separate_lists(columns: &[&Column<'_>]) -> bool {
    let is_plain =
        |column: &&Column<'_>| matches!(column.role, Role::Other | Role::Subject) && !column.head.is_empty();
    columns.len() > 1
        && columns.iter().all(is_plain)
        && (columns.iter().all(|column| dice::in_header(column.head).is_some())
            || columns.iter().any(|column| column.depth > columns[0].depth + 1))
}

fn group<'a>(key: Key<'a>, mut others: Vec<&'a Column<'a>>, has_header: bool) -> Option<Group<'a>> {
    let has_rolls = key.columns().is_some();
    let names_results = others.iter().any(|column| column.role == Role::Result);
    // Beside rolls, a `Weight` is more often pounds than odds, unless the header is that of a table file.
    let is_weight = |column: &&Column<'_>| match column.role {
        Role::Weight if has_rolls => {
            names_results && column.head.eq_ignore_ascii_case("weight") && column.is_mostly_weights()
        }
        Role::Weight => column.is_mostly_weights() || names_results,
        _ => !has_header && !has_rolls && others.len() == 2 && column.weights == column.filled,
    };
    let weight = others.iter().rposition(is_weight).filter(|_| others.len() > 1).map(|at| others.remove(at));
    let is_text = |column: &Column<'_>| {
        matches!(column.role, Role::Other | Role::Subject) && !column.head.eq_ignore_ascii_case("id")
    };
    let choices: [&dyn Fn(&Column<'_>) -> bool; 5] = [
        &|column| column.role == Role::Result,
        &|column| is_text(column) && !column.is_numeric,
        &|column| is_text(column),
        &|column| column.role == Role::Description,
        &|_| true,
    ];
    let result = choices.iter().find_map(|choice| others.iter().position(|column| choice(column)))?;
    Some(Group { key, weight, result: others.remove(result), others })
}

fn keys<'a>(columns: &'a [Column<'a>], has_header: bool) -> Vec<Key<'a>> {
    let with_role = |role| columns.iter().find(|column| column.role == role && column.is_mostly_rolls());
    if let (Some(low), Some(high), None) =
        (with_role(Role::Low), with_role(Role::High), with_role(Role::Roll))
    {
        return vec![Key::Ends(low, high)];
    }
    let Some(first) = first_roll_column(columns, has_header) else { return Vec::new() };
    let mut keys = Vec::new();
    let mut at = first;
    let mut previous = &columns[first];
    while let Some(column) = columns.get(at) {
        let follows_gap = at > 0 && columns[at - 1].index + 1 < column.index;
        if at == first || is_further_roll_column(column, previous, follows_gap) {
            let next =
                columns.get(at + 1).filter(|next| columns.len() > 2 && next.rolls.len() == next.filled);
            let key = next.and_then(|next| pair(column, next)).unwrap_or(Key::One(column));
            at += usize::from(!matches!(key, Key::One(_)));
            previous = key.columns().map_or(column, |(_, last)| last);
            keys.push(key);
        }
        at += 1;
    }
    keys
}

fn first_roll_column(columns: &[Column<'_>], has_header: bool) -> Option<usize> {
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
                    || column.lowest() == Some(11) && rises
            }
            _ => is_orderly(column) && (column.has_ranges() || !has_header && rises),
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
    sorted.sort_unstable();
    sorted.dedup();
    // One slip in a long column is an overlap, not a sign of weights.
    sorted.len() + rolls.len() / 6 < rolls.len()
}

fn is_further_roll_column(column: &Column<'_>, previous: &Column<'_>, follows_gap: bool) -> bool {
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
