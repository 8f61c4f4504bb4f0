//! Rewrites rolls that are spelt in an unusual way: `1;2-6` under digit dice, `d1-d7`, `⚂`, `I` for `1`, and
//! rolls that run across the top.

use std::borrow::Cow;

use sortes::definition::Ranges;

use super::header::may_head_rolls;
use crate::common::reading::Reading;
use crate::tabular::cell::{Row, Rows};
use crate::tabular::rolls::digits::DigitDice;
use crate::tabular::rolls::{self, dice, likely_bounds};

/// How many rows of titles may stand above the first roll.
const TOP_ROWS: usize = 5;
/// How many rows of results may stand under rolls that run across.
const MOST_TURNED_ROWS: usize = 20;

pub(super) fn with_usual_rolls<'a>(rows: &'a [Row], reading: &mut Reading) -> Cow<'a, [Row]> {
    let mut rows = Cow::Borrowed(rows);
    let heads_rolls = |text: &str| {
        !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
            && (may_head_rolls(text) || DigitDice::listed(text).is_some())
    };
    let headers: Vec<usize> = (0..rows.len()).filter(|&at| heads_rolls(&rows[at].first().text)).collect();
    for (&top, &end) in headers.iter().zip(headers.iter().skip(1).chain([&rows.len()])) {
        respell_digits(&mut rows, top, end);
    }
    if let Some(&top) = headers.first() {
        respell_faces(&mut rows, top);
    }
    for at in 1..rows.len().min(TOP_ROWS) {
        let cell = rows[at - 1].first();
        let next = rows[at].first();
        let next = likely_bounds(&next.text).filter(|_| next.column == cell.column);
        if let Some(mended) =
            next.and_then(|next| rolls::with_one_for_letter(cell, likely_bounds, next, reading))
        {
            rows.to_mut()[at - 1].cells[0] = mended;
        }
    }
    turned(&rows).map_or(rows, Cow::Owned)
}

/// The rows of a table whose rolls run across its top, with its columns made rows.
fn turned(rows: &[Row]) -> Option<Vec<Row>> {
    let (titles, table) = rows.split_at(rows.iter().take(TOP_ROWS).position(|row| !row.is_single())?);
    let (top, below) = table.split_first()?;
    let faces = &top.cells[usize::from(may_head_rolls(&top.first().text))..];
    let bounds: Vec<_> = faces.iter().map(|cell| likely_bounds(&cell.text)).collect::<Option<_>>()?;
    let is_run = bounds.len() > 2
        && bounds[0].0 <= 3
        && bounds.windows(2).all(|pair| rolls::steps_on(pair[0], pair[1]));
    // Where the rows start with rolls too, two dice are read across the grid.
    let holds_results = |row: &Row| {
        row.first().column == top.first().column
            && !rolls::is_figure(&row.first().text)
            && !rolls::is_roll(&row.first().text)
            && row.cells.iter().all(|cell| top.get(cell.column).is_some())
    };
    if !is_run || !(1..=MOST_TURNED_ROWS).contains(&below.len()) || !below.iter().all(holds_results) {
        return None;
    }
    let mut turned = Rows::default();
    for head in &top.cells {
        let cell = |row: &Row| row.get(head.column).cloned().unwrap_or_default();
        turned.push_in_order(table.iter().map(cell).collect());
    }
    Some([titles, &turned.rows].concat())
}

/// Writes a face of each die, such as `1;2-6` or `3-1`, as totals of digit dice, from the header `top` to `end`.
fn respell_digits(rows: &mut Cow<'_, [Row]>, top: usize, end: usize) {
    let head = rows[top].first();
    let Some(first) = rows.get(top + 1).map(|row| row.text(head.column)) else { return };
    // Under one name for both dice, only `1-1` as the first row shows that a dash makes no range.
    let starts_with_ones = first.len() > 2 && first.replace([' ', '-', '–', ',', '.', '/', ';'], "") == "11";
    let named = || match dice::in_header(&head.text)?.dice.as_str() {
        "d66" | "1d66" | "2d6" if starts_with_ones && likely_bounds(first) != Some((11, 11)) => {
            DigitDice::new(vec![6, 6])
        }
        _ => None,
    };
    let Some(digits) = DigitDice::listed(&head.text).or_else(named) else { return };
    let column = head.column;
    let totals: Vec<Option<Ranges>> =
        rows[top + 1..end].iter().map(|row| digits.read(row.text(column))).collect();
    if totals.first().is_none_or(Option::is_none) {
        // The rows give whole totals, such as 11-16.
        if DigitDice::listed(&head.text).is_some() && likely_bounds(first).is_some_and(|(low, _)| low > 10) {
            rows.to_mut()[top].cells[0].text = digits.formula();
        }
        return;
    }
    let rows = rows.to_mut();
    rows[top].cells[0].text = digits.formula();
    for (row, totals) in rows[top + 1..end].iter_mut().zip(totals) {
        if let Some(totals) = totals {
            row.cells[0].text = totals.to_string();
        }
    }
}

/// Writes `d1-d7` and `⚀-⚂` as numbers, where they run like rolls under the header `top`.
fn respell_faces(rows: &mut Cow<'_, [Row]>, top: usize) {
    let column = rows[top].first().column;
    let in_numbers = |text: &str| {
        let face = |c: char| {
            if ('⚀'..='⚅').contains(&c) { (b'1' + (c as u32 - '⚀' as u32) as u8) as char } else { c }
        };
        let bare: String =
            text.split(' ').map(|word| word.replace(['d', 'D'], "")).collect::<Vec<_>>().join(" ");
        let is_marked = text.starts_with(|c| matches!(c, 'd' | 'D' | '⚀'..='⚅'));
        is_marked
            .then(|| bare.chars().map(face).collect::<String>())
            .filter(|text| rolls::parse(text).is_some())
    };
    let respelt: Vec<String> = rows[top + 1..].iter().map_while(|row| in_numbers(row.text(column))).collect();
    if respelt.len() > 1 && rolls::covered(respelt.iter().take(2).map(|text| likely_bounds(text))).is_some() {
        for (row, text) in rows.to_mut()[top + 1..].iter_mut().zip(respelt) {
            if let Some(cell) = row.cells.iter_mut().find(|cell| cell.column == column) {
                cell.text = text;
            }
        }
    }
}
