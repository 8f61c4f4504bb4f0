//! Takes the weight, range or key off the front of each item of a table.

use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Ranges, Text};
use sortes::{Code, Diagnostic};

use super::lines::{Kind, Table};
use super::scan;
use crate::common::reading::Reading;
use crate::common::text::{excerpt, trim};

/// A table's items, and how one of them is chosen.
#[derive(Debug)]
pub(super) struct Rows {
    pub kind: Kind,
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub(super) struct Row {
    pub text: Text,
    /// Its weight in a roll of a weighted table, and in any deck.
    pub weight: u64,
    pub key: Key,
}

/// What `[#key table]` must say to get a row.
#[derive(Debug)]
pub(super) enum Key {
    /// The totals of a lookup table's row, or the position of a weighted table's.
    Numbers(Ranges),
    Word(String),
}

/// Weights are read to three decimals, as whole thousandths.
const THOUSAND: u64 = 1_000;

pub(super) fn read(table: &Table, reading: &mut Reading) -> Rows {
    // Many files give ranges or a `Roll:` and no `Type:`; their authors plainly mean a lookup.
    let has_range = |item: &Text| range_and_text(item, ':').is_some_and(|(range, _)| !is_number(range));
    let kind = match table.kind {
        Some(Kind::Weighted) | None if table.roll.is_some() || table.items.iter().any(has_range) => {
            Kind::Lookup
        }
        kind => kind.unwrap_or(Kind::Weighted),
    };
    let rows = match kind {
        Kind::Weighted => weighted(&table.items),
        Kind::Lookup => lookup(&table.items, reading),
        Kind::Dictionary => table.items.iter().map(definition).collect(),
    };
    Rows { kind, rows }
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parts `1-5: text` at a colon, or at `also`, which lookup tables may have in its place.
fn range_and_text(item: &str, also: char) -> Option<(&str, &str)> {
    static RANGE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^-?[0-9]+(?: *[-–—] *-?[0-9]+|\+)?").expect("a valid pattern"));
    let range = RANGE.find(item)?.as_str();
    let rest = &item[range.len()..];
    let text = trim(rest).strip_prefix(':').or_else(|| rest.strip_prefix(also))?;
    Some((range, trim(text)))
}

fn row(item: &Text, text: &str, weight: u64, key: Key) -> Row {
    Row { text: Text::at(trim(text), item.span.unwrap_or_default()), weight, key }
}

fn weighted(items: &[Text]) -> Vec<Row> {
    static WEIGHT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^([0-9]{1,12})(?:\.([0-9]{1,3}))? *:").expect("a valid pattern"));
    let mut rows = Vec::new();
    for (position, item) in (1..).zip(items) {
        let mut thousandths = THOUSAND;
        let mut text = item.value.as_str();
        if let Some(found) = WEIGHT.captures(item) {
            let decimals = found.get(2).map_or("", |decimals| decimals.as_str());
            thousandths = format!("{}{decimals:0<3}", &found[1]).parse().unwrap_or(THOUSAND);
            text = &item[found[0].len()..];
        }
        rows.push(row(item, text, thousandths, Key::Numbers((position..=position).into())));
    }
    if rows.iter().all(|row| row.weight.is_multiple_of(THOUSAND)) {
        rows.iter_mut().for_each(|row| row.weight /= THOUSAND);
    }
    rows
}

fn lookup(items: &[Text], reading: &mut Reading) -> Vec<Row> {
    let parted = |item| ['.', '\t', ' '].into_iter().find_map(|also| range_and_text(item, also));
    // With a `Roll:` and no ranges at all, the items take the totals in order.
    let has_colons = items.iter().any(|item| range_and_text(item, ':').is_some());
    if !has_colons && !items.iter().all(|item| parted(item).is_some()) {
        return weighted(items);
    }
    let mut rows = Vec::new();
    for item in items {
        match parted(item).and_then(|(range, text)| Some((range.parse::<Ranges>().ok()?, text))) {
            Some((ranges, text)) => {
                let width =
                    |run: std::ops::RangeInclusive<i64>| run.end().abs_diff(*run.start()).saturating_add(1);
                // A row such as `12+` counts as one card.
                let weight =
                    ranges.iter().map(width).find(|&width| width <= u64::from(u32::MAX)).unwrap_or(1);
                rows.push(row(item, text, weight, Key::Numbers(ranges)));
            }
            None => {
                let message = format!("{} has no range that is understood, so it is left out", excerpt(item));
                let warning = Diagnostic::warning(Code::RowLeftOut, message)
                    .with_hint("start it with its totals, as in 3-5: text; or end the line above with &");
                reading.add(item.span.unwrap_or_default(), warning);
            }
        }
    }
    rows
}

fn definition(item: &Text) -> Row {
    let (key, text) = scan::split_once(item, ":").unwrap_or((item, ""));
    row(item, text, 1, Key::Word(trim(key).to_owned()))
}
