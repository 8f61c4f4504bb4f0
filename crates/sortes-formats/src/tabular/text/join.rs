//! Undoes what a page's layout does to entries: wrapped lines, split words, and columns that share a line.

use crate::common::text::is_blank;
use crate::tabular::cell::Cell;
use crate::tabular::rolls::{Bounds, steps_on};
use sortes::sorting::SharedSort;

use super::start::{Mark, Start};

/// Words before which a hyphen at the end of a line is the word's own.
const PREFIXES: &str = "well self half non ex all ill one two three four five six seven eight nine ten twenty thirty \
                        long short high low demi semi mi arc peut quelques";

/// An entry as it is read from lines.
#[derive(Debug)]
pub(super) struct Item {
    pub roll: Cell,
    pub text: Cell,
    pub bounds: Option<Bounds>,
    /// What stands between its roll and its text.
    pub mark: Mark,
}

pub(super) fn join_line(text: &mut Cell, line: &Cell) {
    let before =
        text.text.strip_suffix(['-', '‐', '\u{ad}']).filter(|before| before.ends_with(char::is_alphanumeric));
    let Some(before) = before else { return text.append(" ", line) };
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(40))..];
    let word = before.rsplit(is_blank).next().unwrap_or_default().to_lowercase();
    let is_compound = word.contains(|c: char| c == '-' || c.is_numeric())
        || PREFIXES.split(' ').any(|prefix| prefix == word)
        || !line.text.starts_with(char::is_lowercase);
    if (!is_compound || text.text.ends_with('\u{ad}')) && text.live.is_none() {
        text.text.pop();
    }
    text.append("", line);
}

/// Where a roll that follows `last` starts inside a text.
fn find_next(text: &str, last: Bounds, is_likely: impl Fn(&Start) -> bool) -> Option<(usize, Start)> {
    let is_next = |start: &Start| steps_on(last, start.bounds);
    let places = text
        .char_indices()
        .zip(text.chars().skip(1))
        .filter(|((_, c), next)| is_blank(*c) && next.is_ascii_digit());
    places.map(|((at, c), _)| at + c.len_utf8()).find_map(|at| {
        let start = Start::of(&text[at..text.floor_char_boundary(at + 60)]).filter(is_next)?;
        (start.initial.is_some() && is_likely(&start)).then_some((at, start))
    })
}

fn is_capital(start: &Start) -> bool {
    start.initial.is_some_and(char::is_uppercase)
}

/// The next roll in a line whose rolls are followed by `mark`, and whose first entry has the text `first`.
///
/// Numbers in an entry have no such mark. Where the mark is only a space, the entries must start alike.
fn find_next_in_run(text: &str, last: Bounds, mark: Mark, first: &str) -> Option<(usize, Start)> {
    let is_lower_case = first.starts_with(char::is_lowercase);
    let with_mark =
        || find_next(text, last, |start| start.mark == mark).filter(|_| matches!(mark, Mark::Punctuation(_)));
    with_mark().or_else(|| {
        find_next(text, last, |start| is_capital(start) || is_lower_case && start.is_lower_case())
    })
}

/// Whether a line holds the first three entries of a table: `1. Wolf 2. Bear 3. Owl`.
pub(crate) fn is_table_on_one_line(line: &Cell) -> bool {
    starts_run(&line.text)
}

pub(super) fn starts_run(text: &str) -> bool {
    let Some(first) = Start::of(text).filter(|start| start.bounds.0 <= 2 || start.bounds.0 == 11) else {
        return false;
    };
    let rest = &text[first.text_start..];
    find_next_in_run(rest, first.bounds, first.mark, rest).is_some_and(|(at, second)| {
        find_next_in_run(&rest[at + second.text_start..], second.bounds, first.mark, rest).is_some()
    })
}

/// The roll inside a text that starts where the entry's own ends.
pub(crate) fn swallowed_roll(text: &str, own: Bounds) -> Option<&str> {
    find_next(text, own, is_capital).map(|(at, start)| &text[at..at + start.roll_end])
}

fn cut(item: &mut Item, (at, start): (usize, Start)) -> Item {
    let (roll, text) = start.split(&item.text.after(at));
    item.text = item.text.part(0..at);
    Item { roll, text, bounds: Some(start.bounds), mark: start.mark }
}

/// Parts `1 Wolf 4 Bear` over `2 Owl 5 Rat`. Returns whether there were such columns.
pub(super) fn part_columns(items: &mut Vec<Item>, highest: Option<i64>) -> bool {
    let mut column = 0;
    while let Some(mut last) =
        items.last().and_then(|item| item.bounds).filter(|last| Some(last.1) < highest || highest.is_none())
    {
        let mut cuts = Vec::new();
        for item in &items[column..] {
            let Some(found) =
                find_next(&item.text.text, last, |start| highest.is_some() || is_capital(start))
            else {
                break;
            };
            last = found.1.bounds;
            cuts.push(found);
        }
        let rows = items.len() - column;
        let is_full = cuts.len() + 1 >= rows && cuts.len() > 1;
        let ends_dice = highest == Some(last.1) && cuts.len() * 2 >= rows;
        if rows < 2 || !(is_full || ends_dice) || column > rows * 20 {
            break;
        }
        let parted: Vec<Item> =
            items[column..].iter_mut().zip(cuts).map(|(item, found)| cut(item, found)).collect();
        column = items.len();
        items.extend(parted);
    }
    column > 0
}

/// Parts `1 Wolf 2 Bear` where the next line starts at 3. Returns whether there was such a line.
pub(super) fn part_runs(items: &mut Vec<Item>, highest: Option<i64>) -> bool {
    let count = items.len();
    let mut taken: Vec<i64> = items.iter().filter_map(|item| item.bounds).map(|bounds| bounds.0).collect();
    taken.shared_sort();
    for item in std::mem::take(items) {
        let Some(mut last) = item.bounds else {
            items.push(item);
            continue;
        };
        let next_taken = taken.get(taken.partition_point(|&low| low <= last.1)).map(|low| low - 1);
        // With no dice to say that more is to come, only a table that already runs on is trusted to.
        let limit = next_taken.or(highest).unwrap_or(if items.len() > count || count == 1 {
            i64::MAX
        } else {
            last.1
        });
        let Item { mut roll, text, mark, .. } = item;
        // Among other lines, a number before a word in lower case is part of its entry.
        let first = if count == 1 { text.text.as_str() } else { "" };
        let mut from = 0;
        while last.1 < limit
            && let Some((at, start)) = find_next_in_run(&text.text[from..], last, mark, first)
        {
            let length =
                text.text[from..from + at].trim_end_matches(|c| is_blank(c) || matches!(c, ',' | ';')).len();
            items.push(Item { roll, text: text.part(from..from + length), bounds: Some(last), mark });
            roll = text.part(from + at..from + at + start.roll_end);
            from += at + start.text_start;
            last = start.bounds;
        }
        items.push(Item {
            roll,
            text: if from == 0 { text } else { text.after(from) },
            bounds: Some(last),
            mark,
        });
    }
    items.len() > count
}
