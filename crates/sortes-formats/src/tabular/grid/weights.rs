//! Weights as people write them (`3`, `0.5`, `12,5 %`, `x2`, `1/6`), as whole numbers in the same proportion.

use sortes::text::unicode::simplified;
use sortes::{Code, Diagnostic, Error};

use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::Cell;

/// Digits past the ninth decimal are a spreadsheet's rounding.
const DECIMALS: usize = 9;

/// What a point or a comma inside a number parts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Decimal,
    Thousands,
}

pub(crate) fn is_weight(text: &str) -> bool {
    fraction(text, Mark::Decimal).is_some()
}

/// Whether these are percentages that add up to 100, but for their rounding.
pub(super) fn make_a_whole<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let share = |text: &str| {
        let (count, out_of) = fraction(text.strip_suffix('%')?, Mark::Decimal)?;
        Some(count as f64 / out_of as f64)
    };
    texts.map(share).sum::<Option<f64>>().is_some_and(|sum| (sum - 100.0).abs() <= 1.0)
}

/// The weight of each cell; an absent cell counts as 1.
pub(super) fn read(cells: &[Option<&Cell>], reading: &mut Reading) -> Result<Vec<Option<u64>>, Error> {
    let texts = || cells.iter().flatten().map(|cell| cell.text.as_str());
    let has_thousands =
        texts().any(is_grouped) && !texts().any(|text| text.contains([',', '.']) && !is_grouped(text));
    if let Some(cell) = cells.iter().flatten().find(|cell| has_thousands && is_grouped(&cell.text)) {
        let message =
            format!("the mark in {} is read as parting thousands, not decimals", excerpt(&cell.text));
        reading.add(
            cell.span,
            Diagnostic::note(Code::WeightGuess, message).with_hint("write weights with no mark"),
        );
    }
    let is_share = |text: &str| {
        text.ends_with('%')
            || fraction(text, Mark::Decimal).is_some_and(|(count, out_of)| 0 < count && count < out_of)
    };
    if let Some(cell) =
        cells.iter().flatten().next().filter(|_| cells.iter().any(Option::is_none) && texts().all(is_share))
    {
        let note = Diagnostic::note(
            Code::WeightGuess,
            "these weights are shares, and an entry with none counts as 1",
        );
        reading.add(cell.span, note.with_hint("give each entry its share"));
    }
    let fault = |cell: &Cell, what: &str| {
        let error = Diagnostic::error(Code::BadWeight, format!("the weight {} {what}", excerpt(&cell.text)));
        reading.error(cell.span, error.with_hint("write a number such as 3, or leave the cell empty for 1"))
    };
    let mark = if has_thousands { Mark::Thousands } else { Mark::Decimal };
    let mut scale = 1;
    let mut fractions = Vec::with_capacity(cells.len());
    for cell in cells {
        let Some(cell) = cell else {
            fractions.push(None);
            continue;
        };
        let (count, out_of) =
            fraction(&cell.text, mark).ok_or_else(|| fault(cell, "is not a number of 0 or more"))?;
        scale = (scale / gcd(scale, out_of)).checked_mul(out_of).ok_or_else(|| fault(cell, "is too fine"))?;
        fractions.push(Some((cell, count, out_of)));
    }
    let whole = |fraction: Option<(&&Cell, u64, u64)>| match fraction {
        Some((cell, count, out_of)) => {
            count.checked_mul(scale / out_of).map(Some).ok_or_else(|| fault(cell, "is too large"))
        }
        None => Ok((scale > 1).then_some(scale)),
    };
    fractions.into_iter().map(whole).collect()
}

/// Whether it is written like `1,200` or `12.000`.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split([',', '.']);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && first.len() < text.len()
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && group.bytes().all(|digit| digit.is_ascii_digit()))
}

/// A weight in lowest terms.
fn fraction(text: &str, mark: Mark) -> Option<(u64, u64)> {
    if text.len() > 40 {
        return None;
    }
    let is_kept =
        |c: &char| !(c.is_whitespace() || *c == '\'' || mark == Mark::Thousands && matches!(c, ',' | '.'));
    let text: String = simplified(text).chars().filter(is_kept).collect();
    let text = text.trim_start_matches(['x', '×']).trim_end_matches(['x', '×', '%']);
    let in_full = text
        .contains(['e', 'E'])
        .then(|| text.replace(',', ".").parse::<f64>().ok())
        .flatten()
        .map(|number| number.to_string());
    let text = in_full.as_deref().unwrap_or(text);
    let (count, out_of): (u64, u64) = match text.split_once(['/', '⁄']) {
        Some((count, out_of)) => (count.parse().ok()?, out_of.parse().ok().filter(|&out_of| out_of > 0)?),
        None => {
            let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
            let decimals = decimals.get(..DECIMALS).unwrap_or(decimals);
            (format!("{whole}{decimals}").parse().ok()?, 10_u64.pow(decimals.len() as u32))
        }
    };
    let common = gcd(count, out_of);
    Some((count / common, out_of / common))
}

fn gcd(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { gcd(second, first % second) }
}
