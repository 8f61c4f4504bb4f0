//! Keeps a result's text in step with its parts.
//!
//! A layout may print what no field holds, such as dice of its own. So it is printed before and after a change, from
//! the same dice, and only the difference is carried over to the text that the result had.

use super::part::said;
use crate::outcome::{Rolled, RolledEntry, RolledTable};

/// Texts whose words would take more comparisons than this are taken to share only their two ends.
const MOST_COMPARISONS: usize = 4_000_000;

/// `text`, changed as `before` was changed into `after`. Where both changed the same words, `after` has its way.
pub(super) fn carried_over(text: &str, before: &str, after: &str) -> String {
    let [text, before, after] = [text, before, after].map(words);
    let in_text = positions_in(&text, &before);
    let in_after = positions_in(&after, &before);
    let shared = (0..before.len()).filter_map(|at| Some([at, in_text[at]?, in_after[at]?]));
    let mut merged = String::new();
    let mut starts = [0; 3];
    for ends in shared.chain([[before.len(), text.len(), after.len()]]) {
        let changed = &after[starts[2]..ends[2]];
        let is_untouched = before[starts[0]..ends[0]] == *changed;
        merged.extend(if is_untouched { &text[starts[1]..ends[1]] } else { changed }.iter().copied());
        merged.extend(before.get(ends[0]).copied());
        starts = ends.map(|end| end + 1);
    }
    merged
}

/// Each word with the blank that follows it.
fn words(text: &str) -> Vec<&str> {
    text.split_inclusive([' ', '\n']).collect()
}

/// For each of `words`, its position in `other`, if it is in their longest common subsequence.
fn positions_in(other: &[&str], words: &[&str]) -> Vec<Option<usize>> {
    let start = words.iter().zip(other).take_while(|(one, other)| one == other).count();
    let ends = words[start..].iter().rev().zip(other[start..].iter().rev());
    let end = ends.take_while(|(one, other)| one == other).count();
    let (rows, columns) = (words.len() - end - start, other.len() - end - start);
    let mut positions: Vec<Option<usize>> = (0..start).map(Some).collect();
    positions.resize(start + rows, None);
    positions.extend((start + columns..other.len()).map(Some));
    if rows * columns > MOST_COMPARISONS {
        return positions;
    }
    let is_same = |row: usize, column: usize| words[start + row] == other[start + column];
    let mut lengths = vec![vec![0_u16; columns + 1]; rows + 1];
    for row in (0..rows).rev() {
        for column in (0..columns).rev() {
            lengths[row][column] = if is_same(row, column) {
                lengths[row + 1][column + 1] + 1
            } else {
                lengths[row + 1][column].max(lengths[row][column + 1])
            };
        }
    }
    let (mut row, mut column) = (0, 0);
    while row < rows && column < columns {
        if is_same(row, column) {
            positions[start + row] = Some(start + column);
            row += 1;
            column += 1;
        } else if lengths[row + 1][column] >= lengths[row][column + 1] {
            row += 1;
        } else {
            column += 1;
        }
    }
    positions
}

/// The text of a changed value when its layout is not at hand: what changed is looked for in the old text, and
/// failing that the value is printed plainly.
pub(super) fn without_layout(text: &str, old: &Rolled, new: &Rolled) -> String {
    if old == new {
        return text.to_owned();
    }
    let (before, after) = (said(old), said(new));
    if text == old.to_string() || before.len() != after.len() {
        return new.to_string();
    }
    let mut text = text.to_owned();
    for (before, after) in before.iter().zip(&after).filter(|(before, after)| before != after) {
        if before.is_empty() || text.matches(before).count() != 1 {
            return new.to_string();
        }
        text = text.replace(before, after);
    }
    text
}

/// The texts of the parts of a result of several targets, which stand after or under their names.
pub(super) fn unlabelled<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    let mut lines = text.lines().peekable();
    let mut texts = Vec::new();
    for name in names {
        let first = lines.next()?.strip_prefix(name)?.strip_prefix(':')?.trim_start();
        let mut own: Vec<&str> = Some(first).filter(|first| !first.is_empty()).into_iter().collect();
        while let Some(line) = lines.next_if(|line| line.is_empty() || line.starts_with("  ")) {
            own.push(line.get(2..).unwrap_or_default());
        }
        texts.push(own.join("\n"));
    }
    lines.next().is_none().then_some(texts)
}

/// A table's entries with their columns, on one line.
pub(super) fn on_one_line(table: &RolledTable) -> String {
    let line = |entry: &RolledEntry| {
        let cells = entry.fields.iter().map(|(name, value)| (name, value.inline()));
        let cells = cells.filter(|(_, cell)| !cell.is_empty()).map(|(name, cell)| format!("{name}: {cell}"));
        let texts = Some(entry.text.clone()).filter(|text| !text.is_empty()).into_iter().chain(cells);
        texts.collect::<Vec<_>>().join("; ")
    };
    table.entries.iter().map(line).collect::<Vec<_>>().join(", ")
}
