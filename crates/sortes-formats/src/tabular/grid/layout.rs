//! Sorts the columns of a section into groups, each with its rolls, its weights and its results.

use std::collections::BTreeMap;

use sortes::definition::ColumnRole;
use sortes::sorting::SharedSort;

use super::Rolled;
use super::header::{Role, is_label, role};
use super::keys::{self, Key};
use super::weights::{is_weight, make_a_whole};
use crate::tabular::cell::Row;
use crate::tabular::rolls::{self, Bounds, dice, follows, likely_bounds};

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
    /// How many of its cells read as weights, where it may hold them.
    pub weights: usize,
    /// How many of its cells start with a number or with dice.
    pub amounts: usize,
    /// Whether none of its cells holds a letter.
    pub is_numeric: bool,
}

impl Column<'_> {
    pub fn is_mostly_rolls(&self) -> bool {
        !self.rolls.is_empty() && self.rolls.len() * 2 >= self.filled
    }

    fn is_mostly_weights(&self) -> bool {
        self.weights * 2 >= self.filled
    }

    pub fn has_ranges(&self) -> bool {
        self.rolls.iter().any(|(low, high)| low < high)
    }

    pub fn rises(&self) -> bool {
        self.rolls.is_sorted_by(|before, after| before.1 < after.0)
    }

    pub fn lowest(&self) -> Option<i64> {
        self.rolls.iter().map(|bounds| bounds.0).min()
    }

    /// Whether it may be a list of its own: it has a plain header, and no empty cell above its last.
    pub fn is_list(&self) -> bool {
        matches!(self.role, Role::Other | Role::Subject) && !self.head.is_empty() && self.filled == self.depth
    }

    /// Whether the ranges of both columns cover the same totals, each once.
    pub fn covers_the_same_die_as(&self, other: &Self) -> bool {
        let covered = |column: &Self| {
            let mut sorted = column.rolls.clone();
            sorted.shared_sort();
            let is_whole = sorted.windows(2).all(|pair| rolls::steps_on(pair[0], pair[1]));
            Some((sorted.first()?.0, sorted.last()?.1)).filter(|_| is_whole)
        };
        self.has_ranges() && covered(self).is_some_and(|totals| covered(other) == Some(totals))
    }

    /// Whether its rolls start where those of another column end.
    pub fn continues(&self, other: &Self) -> bool {
        other.rolls.last().zip(self.rolls.first()).is_some_and(|(last, first)| rolls::steps_on(*last, *first))
    }

    /// Whether each of its rolls comes just after the one to its left, as in `1 Oak 2 Elm`.
    pub fn alternates_with(&self, other: &Self) -> bool {
        let skips = other.rolls.windows(2).all(|pair| !follows(pair[0], pair[1]));
        skips && other.rolls.iter().zip(&self.rolls).all(|(left, right)| follows(*left, *right))
    }
}

/// Rolls and the columns that go with them. Tables that stand side by side have one each.
#[derive(Debug)]
pub(super) struct Group<'a> {
    pub key: Key<'a>,
    pub weight: Option<&'a Column<'a>>,
    pub result: &'a Column<'a>,
    pub others: Vec<&'a Column<'a>>,
    /// Columns that are filled only where they apply, as coins are in a table of treasure. If there are any, the
    /// result is among them, and an entry's text is each filled cell with its header.
    pub amounts: Vec<&'a Column<'a>>,
    /// Whether a row with fields is an entry even if it has no result.
    pub keeps_rows: bool,
}

/// What is known of a section besides its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    pub has_header: bool,
    /// Whether its title or the user names its dice.
    pub names_dice: bool,
    pub rolled: Rolled,
    /// Whether its headers are the keys of records, whose order says little.
    pub has_keys: bool,
}

/// The facts about each column that holds something.
pub(super) fn columns<'a>(header: Option<&'a Row>, body: &[&Row]) -> Vec<Column<'a>> {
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
            amounts: 0,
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
                column.amounts += usize::from(
                    cell.text.trim_start_matches(['d', 'D']).starts_with(|c: char| c.is_ascii_digit()),
                );
                column.is_numeric &= cell.live.is_none() && !cell.text.contains(char::is_alphabetic);
                column.rolls.extend(likely_bounds(&cell.text));
                column.weights += usize::from(
                    (column.role == Role::Weight || column.head.is_empty()) && is_weight(&cell.text),
                );
            }
        }
    }
    for column in columns.values_mut().filter(|column| column.role == Role::Other && column.is_numeric) {
        let cells = body.iter().filter_map(|row| row.get(column.index));
        if !column.head.is_empty() && column.filled > 1 && make_a_whole(cells.map(|cell| cell.text.as_str()))
        {
            column.role = Role::Weight;
            column.weights = column.filled;
        }
    }
    // The dashes of `1 | - | 3` hold nothing.
    columns.into_values().filter(|column| column.filled > 0 || column.role == Role::Result).collect()
}

/// Gives the columns the roles that the user has named. Further columns are fields.
pub(super) fn assign_roles(columns: &mut [Column<'_>], roles: &[ColumnRole]) {
    for (at, column) in columns.iter_mut().enumerate() {
        column.role = roles.get(at).map_or(Role::Field, |&role| role.into());
    }
}

/// The groups of columns that have their roles from [`assign_roles`].
pub(super) fn told_groups<'a>(columns: &'a [Column<'a>]) -> Vec<Group<'a>> {
    let keys: Vec<Key<'a>> =
        columns.iter().filter(|column| column.role == Role::Roll).map(Key::One).collect();
    let data = columns.iter().filter(|column| !matches!(column.role, Role::Roll | Role::Skip)).collect();
    let group = |(key, mut others): (Key<'a>, Vec<&'a Column<'a>>)| {
        let mut take =
            |role| others.iter().position(|column| column.role == role).map(|at| others.remove(at));
        Some(Group {
            key,
            weight: take(Role::Weight),
            result: take(Role::Result)?,
            others,
            amounts: Vec::new(),
            keeps_rows: false,
        })
    };
    share_out(&keys, data).into_iter().filter_map(group).collect()
}

pub(super) fn guess_groups<'a>(columns: &'a [Column<'a>], facts: Facts) -> Vec<Group<'a>> {
    let keys = keys::find(columns, facts);
    let data: Vec<&Column<'_>> =
        columns.iter().filter(|column| !keys.iter().any(|key| key.holds(column))).collect();
    if keys.is_empty() && facts.rolled != Rolled::ByRow && are_separate_lists(&data) {
        return data.iter().filter_map(|column| group(Key::Absent, vec![column], facts)).collect();
    }
    share_out(&keys, data).into_iter().filter_map(|(key, columns)| group(key, columns, facts)).collect()
}

/// Each key with its columns: those up to the next key, or back to the one before if the rolls stand last. Keys next
/// to each other share the columns beyond them.
fn share_out<'a>(keys: &[Key<'a>], data: Vec<&'a Column<'a>>) -> Vec<(Key<'a>, Vec<&'a Column<'a>>)> {
    if keys.len() <= 1 {
        return vec![(keys.first().copied().unwrap_or(Key::Absent), data)];
    }
    let starts: Vec<u32> = keys.iter().filter_map(|key| key.first()).map(|first| first.index).collect();
    // A column's place is the number of keys on its left.
    let place = |column: &Column<'_>| starts.partition_point(|&start| start < column.index);
    let results_follow = data.last().is_some_and(|column| place(column) == starts.len());
    let own = |at: usize| {
        let places = data.iter().map(|column| place(column));
        let wanted = if results_follow {
            places.filter(|&place| place > at).min()
        } else {
            places.filter(|&place| place <= at).max()
        };
        let is_own = |column: &&Column<'_>| Some(place(column)) == wanted || (at == 0 && place(column) == 0);
        data.iter().copied().filter(is_own).collect()
    };
    keys.iter().enumerate().map(|(at, &key)| (key, own(at))).collect()
}

/// Whether columns with no rolls are each a list: they all name dice, or the first ends before another does.
fn are_separate_lists(columns: &[&Column<'_>]) -> bool {
    let is_plain =
        |column: &&Column<'_>| matches!(column.role, Role::Other | Role::Subject) && !column.head.is_empty();
    let margin = usize::from(!columns.iter().all(|column| column.is_list() && !column.is_numeric));
    columns.len() > 1
        && columns.iter().all(is_plain)
        && (columns.iter().all(|column| dice::in_header(column.head).is_some())
            || columns.iter().any(|column| column.depth > columns[0].depth + margin))
}

fn group<'a>(key: Key<'a>, mut others: Vec<&'a Column<'a>>, facts: Facts) -> Option<Group<'a>> {
    let names_results = others.iter().any(|column| column.role == Role::Result);
    let names_dice = match key.first() {
        Some(key) => facts.names_dice || dice::in_header(key.head).is_some(),
        None => others.first().is_some_and(|column| dice::in_header(column.head).is_some()),
    };
    // Beside rolls, a `Weight` is more often pounds than odds, unless the header is that of a table file.
    let is_weight = |column: &&Column<'_>| match (column.role, key) {
        (Role::Weight, _) if names_dice => false,
        (Role::Weight, Key::Absent) => column.is_mostly_weights() || names_results,
        (Role::Weight, _) => {
            names_results && column.head.eq_ignore_ascii_case("weight") && column.is_mostly_weights()
        }
        (_, Key::Absent) => !facts.has_header && others.len() == 2 && column.weights == column.filled,
        _ => false,
    };
    let weight = others.iter().rposition(is_weight).filter(|_| others.len() > 1).map(|at| others.remove(at));
    if let Some(key_column) = key.first()
        && facts.rolled == Rolled::AsItLooks
        && are_amounts(&others, key_column)
    {
        return Some(Group {
            key,
            weight,
            result: others[0],
            others: Vec::new(),
            amounts: others,
            keeps_rows: false,
        });
    }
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
    let mut result = choices.iter().find_map(|choice| others.iter().position(|column| choice(column)))?;
    if facts.has_keys {
        result = text_of_records(&others, result);
    }
    let keeps_rows = facts.rolled == Rolled::ByRow && matches!(key, Key::Absent);
    Some(Group { key, weight, result: others.remove(result), others, amounts: Vec::new(), keeps_rows })
}

/// The column with the text of records. It is not the `first` that could be, if that is a label, a number, or a key
/// that few records have.
fn text_of_records(columns: &[&Column<'_>], first: usize) -> usize {
    let most = columns.iter().map(|column| column.filled).max().unwrap_or(0);
    let is_rare = |column: &Column<'_>| column.filled * 2 <= most;
    let column = columns[first];
    let is_number = column.is_numeric && column.role == Role::Other;
    if column.role == Role::Result || !(is_label(column.head) || is_number || is_rare(column)) {
        return first;
    }
    let with_role =
        |role| columns.iter().position(|other| other.role == role && !other.is_numeric && !is_rare(other));
    with_role(Role::Subject)
        .or(with_role(Role::Description))
        .or(with_role(Role::Other).filter(|_| is_rare(column)))
        .unwrap_or(first)
}

/// Whether no column can stand for its row: each has empty cells, or they all hold amounts and the first has.
fn are_amounts(columns: &[&Column<'_>], key: &Column<'_>) -> bool {
    let has_holes = |column: &&Column<'_>| column.filled < key.filled;
    let is_sparse = |column: &&Column<'_>| column.filled * 4 <= key.filled * 3;
    let is_plain = |column: &&Column<'_>| column.role == Role::Other && !column.head.is_empty();
    let holds_amounts = |column: &&Column<'_>| column.amounts == column.filled;
    columns.len() > 1
        && columns.iter().all(is_plain)
        && (columns.iter().all(is_sparse) || has_holes(&columns[0]) && columns.iter().all(holds_amounts))
}
