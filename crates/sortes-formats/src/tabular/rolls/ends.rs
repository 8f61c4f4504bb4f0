//! Lone numbers that each stand for the end of a range.

use sortes::definition::Table;
use sortes::{Code, Diagnostic, Span};

use super::{bounds, dice};
use crate::common::reading::Reading;

/// Whether a lone number closes a range that starts after the row before, as in Mythic's PSV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Endpoints {
    #[default]
    Unlikely,
    Likely,
    Certain,
}

/// Reads rising lone numbers, such as 10, 35 and 100, as the ends of ranges.
pub(crate) fn close_ranges(
    table: &mut Table,
    dice: Option<&str>,
    endpoints: Endpoints,
    span: Span,
    reading: &mut Reading,
) {
    let lone = |entry: &sortes::definition::Entry| {
        bounds(&entry.ranges).filter(|(low, high)| low == high && *low > 0).map(|ends| ends.1)
    };
    let Some(ends) = table.entries.iter().map(lone).collect::<Option<Vec<i64>>>() else { return };
    let (Some(&first), Some(&last)) = (ends.first(), ends.last()) else { return };
    let steps = ends.windows(2).filter(|pair| pair[1] - pair[0] == 1).count();
    let is_sparse = steps * 2 < ends.len() - 1 || ends.len() as i64 * 3 < last - first;
    let is_digits = matches!((first, last), (11, 66) | (111, 666)) || matches!(dice, Some("d66" | "d666"));
    let totals = dice.and_then(dice::span_of);
    let is_meant = match (endpoints, dice) {
        (Endpoints::Certain, _) => true,
        (_, Some(_)) => is_sparse && totals.is_some_and(|(least, most)| least < first && most == last),
        (Endpoints::Likely, None) => !is_digits && !matches!((first, last, steps), (2, 12, 10) | (3, 18, 15)),
        (Endpoints::Unlikely, None) => is_sparse && !is_digits && matches!(last, 6 | 8 | 10 | 12 | 20 | 100),
    };
    if !ends.is_sorted_by(|before, after| before < after) || last == ends.len() as i64 {
        return;
    }
    if !is_meant {
        if is_sparse && !is_digits && dice.is_none_or(|dice| dice::totals(dice, ends.len()).is_none()) {
            let odds =
                if dice.is_some() { "and other totals are rolled again" } else { "all equally likely" };
            let note =
                Diagnostic::note(Code::RangeGuess, format!("these numbers are read as single rolls, {odds}"));
            reading.add(
                span,
                note.with_hint(
                    "head the column `weight` if they are weights, or use --from mythic if each ends a range",
                ),
            );
        }
        return;
    }
    let least = totals.map(|(least, _)| least).filter(|least| (2..=first).contains(least)).unwrap_or(1);
    for (entry, (before, end)) in table.entries.iter_mut().zip([least - 1].iter().chain(&ends).zip(&ends)) {
        entry.ranges = (before + 1..=*end).into();
    }
    if endpoints == Endpoints::Unlikely || least > 1 {
        let note = Diagnostic::note(
            Code::RangeGuess,
            format!("each number is read as the end of a range: {least}-{first} is the first"),
        );
        reading.add(
            span,
            note.with_hint("write the ranges in full, or head the column `weight` if these are weights"),
        );
    }
}
