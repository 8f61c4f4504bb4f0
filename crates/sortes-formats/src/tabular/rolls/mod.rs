//! The roll column of a table, however people and spreadsheets spell it.

mod dates;
pub(crate) mod dice;
pub(crate) mod digits;
pub(crate) mod ends;

use std::collections::HashSet;

use sortes::definition::Ranges;
use sortes::sorting::SharedSort;
use sortes::text::unicode::simplified;
use sortes::{Code, Diagnostic, Error};

use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::Cell;

/// The lowest and the highest total of a row.
pub(crate) type Bounds = (i64, i64);

pub(crate) const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '―', '−'];

/// The totals that a cell names: `7`, `01–05`, `96-00`, `3.`, `(4)`, `1.0`, `1 or 2`, `>12`.
pub(crate) fn parse(text: &str) -> Option<Ranges> {
    let start = text.char_indices().nth(12).map_or(text, |(at, _)| &text[..at]);
    if !start.contains(char::is_numeric) || text.chars().filter(|c| c.is_alphabetic()).nth(10).is_some() {
        return None;
    }
    if let Some(ranges) = text.parse().ok().filter(|_| !text.contains(',')) {
        return Some(ranges);
    }
    // Converters of PDF files set ranges as formulas of LaTeX.
    let text = text.strip_prefix('$').and_then(|text| text.strip_suffix('$')).unwrap_or(text);
    let text = simplified(text).to_lowercase().replace(DASHES, "-");
    let text = text
        .trim_start_matches(['(', '[', '#', '\'', '’'])
        .trim_end_matches([')', ']', '.', ':', '%', '*', '†', ' ']);
    let whole = text
        .split_once(['.', ','])
        .filter(|(_, zeros)| matches!(*zeros, "0" | "00") && !text.ends_with("9,00"));
    let text = whole.map_or(text, |(number, _)| number);
    let number = |text: &str| text.trim().parse::<i64>().ok();
    if let Some(limit) = text.strip_prefix(['<']).or(text.strip_prefix("under")).and_then(number) {
        return Some((i64::MIN..=limit.checked_sub(1)?).into());
    }
    if let Some(limit) = text.strip_prefix(['>']).or(text.strip_prefix("over")).and_then(number) {
        return Some((limit.checked_add(1)?..=i64::MAX).into());
    }
    if let Some(limit) = text.strip_prefix("up to").or(text.strip_suffix('-')).and_then(number) {
        return Some((i64::MIN..=limit).into());
    }
    // On a ten-sided die 0 is the highest face, and a spreadsheet drops the second 0 of `00`.
    if let Some(low) = text.strip_suffix("-0").and_then(number).filter(|low| (1..100).contains(low)) {
        return Some((low..=if low < 10 { 10 } else { 100 }).into());
    }
    let spellings = [
        (" or more", "+"),
        (" and up", "+"),
        (" or above", "+"),
        (" or fewer", " or less"),
        ("~", "-"),
        ("〜", "-"),
        (" bis ", "-"),
        (" a ", "-"),
        (" thru ", "-"),
        (" through ", "-"),
        (" and above", "+"),
        (" and over", "+"),
        (" or greater", "+"),
        (" or below", " or less"),
        (" and below", " or less"),
        (" or under", " or less"),
        ("以上", "+"),
        ("以下", " or less"),
    ];
    let text = spellings.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let text = without_thousands(&text);
    let as_list = || {
        [" or ", " ou ", " and ", " et ", "&", ";"]
            .iter()
            .fold(text.clone(), |text, word| text.replace(word, ","))
    };
    let with_one_dash = || (!text.starts_with('-')).then(|| text.replace("--", "-"))?.parse().ok();
    text.parse().ok().or_else(|| as_list().parse().ok()).or_else(with_one_dash)
}

/// `1000` for `1,000` or `1 000`. A comma before other digits than a 0 parts a list.
fn without_thousands(text: &str) -> String {
    let bytes = text.as_bytes();
    let is_mark = |at: usize| {
        let group = bytes[at + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        at > 0 && bytes[at - 1].is_ascii_digit() && group == 3 && (bytes[at] == b' ' || bytes[at + 1] == b'0')
    };
    text.char_indices()
        .filter(|&(at, c)| !(matches!(c, ',' | ' ' | '.') && is_mark(at)))
        .map(|(_, c)| c)
        .collect()
}

pub(crate) fn bounds(ranges: &Ranges) -> Option<Bounds> {
    Some((*ranges.iter().next()?.start(), *ranges.iter().next_back()?.end()))
}

/// The bounds of a cell; for one that became a date, those that it most likely had.
pub(crate) fn likely_bounds(text: &str) -> Option<Bounds> {
    parse(text).as_ref().and_then(bounds).or_else(|| dates::written(text)?.first().copied())
}

pub(crate) fn is_roll(text: &str) -> bool {
    likely_bounds(text).is_some()
}

/// Whether a text is numbers and marks, with no word.
pub(crate) fn is_figure(text: &str) -> bool {
    let has_word =
        text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic());
    text.contains(char::is_numeric) && !has_word
}

/// Whether a cell says that its row is never rolled.
pub(crate) fn is_no_roll(text: &str) -> bool {
    matches!(text, "n/a" | "N/A" | "×") || text.chars().all(|c| DASHES.contains(&c))
}

pub(crate) fn follows(before: Bounds, after: Bounds) -> bool {
    before.1.checked_add(1) == Some(after.0)
}

/// Whether a row follows another, on plain dice or on digit dice, which go from 16 to 21.
pub(crate) fn steps_on(before: Bounds, after: Bounds) -> bool {
    follows(before, after)
        || (before.1 > 10 && before.1 % 10 == 6 && before.1.checked_add(5) == Some(after.0))
}

/// Whether most of these rows, once sorted, start where the one before ends.
pub(crate) fn is_run(rows: &[Bounds]) -> bool {
    let mut sorted = rows.to_vec();
    sorted.shared_sort();
    let joints = sorted.windows(2).filter(|pair| steps_on(pair[0], pair[1])).count();
    joints > 0 && joints * 2 >= sorted.len() - 1
}

/// Reads the `I` or `l` that a scan or a typeface has made of a first row's `1`, if the `next` roll then follows it.
pub(crate) fn with_one_for_letter(
    cell: &Cell,
    read_roll: fn(&str) -> Option<Bounds>,
    next: Bounds,
    reading: &mut Reading,
) -> Option<Cell> {
    let rest = cell.text.strip_prefix(['I', 'l']).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
    let mended = Cell { text: format!("1{rest}"), ..cell.clone() };
    read_roll(&mended.text).filter(|&own| follows(own, next))?;
    let message = format!("the letter {} that starts this row is read as the roll 1", &cell.text[..1]);
    reading.add(cell.span, Diagnostic::note(Code::RangeGuess, message));
    Some(mended)
}

/// The last total of rows that cover every total from 1 once, in order.
pub(crate) fn covered(rows: impl IntoIterator<Item = Option<Bounds>>) -> Option<i64> {
    rows.into_iter().try_fold(0, |last, row| row.filter(|&row| follows((0, last), row)).map(|row| row.1))
}

/// The ranges of a column, with those that a spreadsheet turned into dates put back.
pub(crate) fn settle(cells: &[Cell], reading: &mut Reading) -> Result<Vec<Ranges>, Error> {
    let mut column = Vec::with_capacity(cells.len());
    let mut doubts = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let ranges = if is_no_roll(&cell.text) { Some(Ranges::default()) } else { parse(&cell.text) };
        let candidates = match &ranges {
            Some(ranges) => bounds(ranges).filter(|_| cells.len() < 10_000).and_then(dates::serial),
            None => Some(dates::written(&cell.text).ok_or_else(|| not_a_range(cell, reading))?),
        };
        doubts.extend(candidates.map(|candidates| (index, candidates)));
        column.push(ranges.unwrap_or_default());
    }
    if !doubts.is_empty() {
        recover(cells, &mut column, &doubts, reading)?;
    }
    Ok(column)
}

fn not_a_range(cell: &Cell, reading: &Reading) -> Error {
    let error = cell.text.parse::<Ranges>().err().and_then(|error| error.into_problems().pop());
    let error = error.unwrap_or_else(|| Diagnostic::error(Code::BadRange, "this is not a range"));
    reading.error(cell.span, error)
}

/// Gives each date the one candidate that meets the other rows best.
fn recover(
    cells: &[Cell],
    column: &mut [Ranges],
    doubts: &[(usize, Vec<Bounds>)],
    reading: &mut Reading,
) -> Result<(), Error> {
    let candidates = doubts.iter().flat_map(|(_, candidates)| candidates).copied();
    let (lows, highs): (HashSet<i64>, HashSet<i64>) =
        column.iter().filter_map(bounds).chain(candidates).unzip();
    let certain: Ranges = column.iter().flat_map(Ranges::iter).collect();
    let fit = |(low, high): Bounds| {
        let joints = u8::from(highs.contains(&(low - 1))) + u8::from(lows.contains(&(high + 1)));
        let is_free = high - low > 100 || !(low..=high).any(|total| certain.contains(total));
        if joints > 0 && is_free { joints * 2 + u8::from(low == 1) } else { 0 }
    };
    let mut recovered = Vec::new();
    for (index, candidates) in doubts {
        let cell = &cells[*index];
        let best = candidates.iter().map(|&candidate| fit(candidate)).max().unwrap_or(0);
        let mut fitting = candidates.iter().filter(|&&candidate| best > 0 && fit(candidate) == best);
        if let (Some(&(low, high)), None) = (fitting.next(), fitting.next()) {
            column[*index] = (low..=high).into();
            recovered.push((cell, format!("{low}-{high}")));
        } else if column[*index].is_empty() || certain.iter().next().is_some_and(|run| *run.end() <= 100) {
            let message = format!(
                "{} looks like a range that a spreadsheet turned into a date, and the other rows do not tell which",
                excerpt(&cell.text)
            );
            let hint = "type the range again with an apostrophe in front ('1-3), or as 1..3";
            return Err(reading.error(cell.span, Diagnostic::error(Code::DateRange, message).with_hint(hint)));
        }
    }
    if let Some((first, _)) = recovered.first() {
        let listed: Vec<String> =
            recovered.iter().take(12).map(|(cell, range)| format!("{} as {range}", cell.text)).collect();
        let message = format!("a spreadsheet turned ranges into dates: read {}", listed.join(", "));
        reading.add(first.span, Diagnostic::note(Code::DateRange, message));
    }
    Ok(())
}
