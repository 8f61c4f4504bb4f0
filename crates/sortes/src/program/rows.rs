//! Which entries each total of a table's dice gives.

use std::collections::{BTreeSet, HashMap, HashSet};

use sortes_dice::Dice;

use super::weights::{Excluded, Weights};
use crate::definition::Ranges;
use crate::sorting::SharedSort;

#[derive(Clone)]
pub(crate) struct Rows {
    pub dice: Dice,
    /// The dice as the table's author wrote them.
    pub label: String,
    /// Ascending and apart from each other. Totals between them are gaps.
    pub rows: Vec<Row>,
    /// When each total of the dice is as likely as any other, how many of them each row holds. Otherwise all 1.
    pub weights: Weights,
    /// The lowest total of such dice.
    pub uniform_from: Option<i64>,
    /// For each entry, the totals that give it.
    pub ranges: Vec<Ranges>,
}

/// A run of totals that give the same entries.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub low: i64,
    pub high: i64,
    /// The first of its entries.
    pub first: usize,
    /// More than 1 where ranges overlap. The others are found when needed: listing them all could take n² memory.
    pub count: usize,
}

/// The question "which row do these dice give?". A total with no row, or with an excluded one, is rolled again.
pub(crate) struct RowRoll<'a> {
    pub rows: &'a Rows,
    /// Other dice than the table's.
    pub dice: Option<&'a Dice>,
    pub modifier: i64,
    pub excluded: &'a Excluded,
}

/// Entries that may not come out, and the rows that they leave empty.
#[derive(Clone, Default)]
pub(crate) struct Taken {
    entries: HashSet<usize>,
    /// For each row of several entries, how many are taken.
    in_row: HashMap<usize, usize>,
    pub rows: Excluded,
}

impl Rows {
    pub fn new(dice: Dice, label: String, ranges: Vec<Ranges>) -> Self {
        let rows = rows_of(&ranges);
        let uniform = dice.uniform_range();
        let weight = |row: &Row| match uniform {
            Some((low, high)) if row.low > high || row.high < low => 0,
            Some((low, high)) => row.high.min(high).abs_diff(row.low.max(low)).saturating_add(1),
            None => 1,
        };
        let weights = Weights::new(rows.iter().map(weight));
        Self { dice, label, rows, weights, uniform_from: uniform.map(|(low, _)| low), ranges }
    }

    /// The one die whose totals are `low` to `high`.
    pub fn spanning_die(low: i64, high: i64) -> String {
        let sides = u128::from(high.abs_diff(low)) + 1;
        let shift = i128::from(low) - 1;
        if shift == 0 { format!("1d{sides}") } else { format!("1d{sides}{shift:+}") }
    }

    /// Ranges from 1, each as wide as its weight.
    pub fn ranges_by_weight(weights: impl Iterator<Item = u64>) -> Vec<Ranges> {
        let mut last = 0i64;
        let next = |weight: u64| {
            let first = last.saturating_add(1);
            last = last.saturating_add_unsigned(weight);
            Ranges::from(first..=last)
        };
        weights.map(next).collect()
    }

    /// The entries of a row, in the order written.
    pub fn entries(&self, row: usize) -> impl Iterator<Item = usize> {
        let Row { low, first, count, .. } = self.rows[row];
        (first..self.ranges.len()).filter(move |&entry| self.ranges[entry].contains(low)).take(count)
    }

    /// The rows that hold an entry.
    pub fn rows_with(&self, entry: usize) -> impl Iterator<Item = usize> {
        self.ranges[entry].iter().flat_map(|run| {
            self.rows.partition_point(|row| row.low < *run.start())
                ..self.rows.partition_point(|row| row.low <= *run.end())
        })
    }
}

/// Sweeps over the ends of all ranges in order, keeping the set of entries whose range is open. Each stretch between
/// two ends where some are open is a row.
fn rows_of(ranges: &[Ranges]) -> Vec<Row> {
    let mut edges: Vec<(i128, bool, usize)> = Vec::with_capacity(ranges.len() * 2);
    for (entry, runs) in ranges.iter().enumerate() {
        for run in runs.iter() {
            edges.extend([
                (i128::from(*run.start()), true, entry),
                (i128::from(*run.end()) + 1, false, entry),
            ]);
        }
    }
    edges.shared_sort();
    let mut rows = Vec::new();
    let mut open = BTreeSet::new();
    for pair in edges.windows(2) {
        let ((at, opens, entry), next) = (pair[0], pair[1].0);
        if opens {
            open.insert(entry);
        } else {
            open.remove(&entry);
        }
        if let Some(&first) = open.first().filter(|_| next > at) {
            rows.push(Row { low: at as i64, high: (next - 1) as i64, first, count: open.len() });
        }
    }
    rows
}

impl RowRoll<'_> {
    pub fn dice(&self) -> &Dice {
        self.dice.unwrap_or(&self.rows.dice)
    }

    /// Whether a total past either end takes the end row.
    pub fn is_pushed(&self) -> bool {
        self.modifier != 0 || self.dice.is_some_and(|dice| *dice != self.rows.dice)
    }

    /// Whether the rows' weights are the odds, so that the roll is a plain pick.
    pub fn is_by_weight(&self) -> bool {
        self.rows.uniform_from.is_some() && !self.is_pushed()
    }

    /// The row of a total of the dice, before the modifier, whether it is excluded or not.
    pub fn row_of(&self, total: i64) -> Option<usize> {
        let rows = &self.rows.rows;
        let mut total = total.saturating_add(self.modifier);
        if self.is_pushed() {
            total = total.clamp(rows.first()?.low, rows.last()?.high);
        }
        let row = rows.partition_point(|row| row.high < total);
        (rows.get(row)?.low <= total).then_some(row)
    }

    /// The totals of the dice, before the modifier, that give a row.
    pub fn totals_of(&self, row: usize) -> (i64, i64) {
        let Row { low, high, .. } = self.rows.rows[row];
        let is_first = self.is_pushed() && row == 0;
        let is_last = self.is_pushed() && row + 1 == self.rows.rows.len();
        let low = if is_first || low == i64::MIN { i64::MIN } else { low.saturating_sub(self.modifier) };
        (low, if is_last || high == i64::MAX { i64::MAX } else { high.saturating_sub(self.modifier) })
    }

    pub fn open_row_of(&self, total: i64) -> Option<usize> {
        self.row_of(total).filter(|&row| !self.excluded.contains(row))
    }
}

impl Taken {
    pub fn contains(&self, entry: usize) -> bool {
        self.entries.contains(&entry)
    }

    /// The steps that copying it costs.
    pub fn cost(&self) -> u64 {
        (self.entries.len() + self.in_row.len()) as u64 / 16 + self.rows.cost()
    }

    /// Puts an entry back.
    pub fn remove(&mut self, rows: &Rows, entry: usize) {
        if !self.entries.remove(&entry) {
            return;
        }
        for row in rows.rows_with(entry) {
            self.in_row.entry(row).and_modify(|taken| *taken -= 1);
            self.rows.remove(&rows.weights, row);
        }
    }

    /// Takes an entry, and gives the steps that this cost.
    pub fn insert(&mut self, rows: &Rows, entry: usize) -> u64 {
        if !self.entries.insert(entry) {
            return 0;
        }
        let mut steps = 0;
        for row in rows.rows_with(entry) {
            steps += 1;
            if rows.rows[row].count > 1 {
                let taken = self.in_row.entry(row).or_default();
                *taken += 1;
                if *taken < rows.rows[row].count {
                    continue;
                }
            }
            self.rows.insert(&rows.weights, row);
        }
        steps
    }
}
