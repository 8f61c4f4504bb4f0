//! The totals that give an entry: `7`, `2-5`, `96-00`, `12+`, `-4..-2`, `1,3,5`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Code, Diagnostic, Error};
use crate::sorting::SharedSort;
use crate::text::excerpt;

/// The totals that give an entry. An open end (`12+`, `<=3`) is `i64::MAX` or `i64::MIN`.
///
/// ```
/// use sortes::definition::Ranges;
///
/// let ranges: Ranges = "7, 96 – 00".parse()?;
/// assert_eq!(ranges.iter().collect::<Vec<_>>(), [7..=7, 96..=100]);
/// assert_eq!(ranges.to_string(), "7,96-100");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ranges(Vec<(i64, i64)>);

impl Ranges {
    /// Whether there is no total.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The runs of totals, ascending and apart from each other.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = RangeInclusive<i64>> + '_ {
        self.0.iter().map(|&(low, high)| low..=high)
    }

    /// How many totals there are. An open end counts as one.
    pub(crate) fn width(&self) -> u64 {
        let width = |&(low, high): &(i64, i64)| {
            if low == i64::MIN || high == i64::MAX { 1 } else { high.abs_diff(low) + 1 }
        };
        self.0.iter().map(width).sum()
    }

    /// Whether a total is among them.
    pub fn contains(&self, total: i64) -> bool {
        self.0.get(self.0.partition_point(|&(_, high)| high < total)).is_some_and(|&(low, _)| low <= total)
    }
}

impl FromIterator<RangeInclusive<i64>> for Ranges {
    fn from_iter<I: IntoIterator<Item = RangeInclusive<i64>>>(ranges: I) -> Self {
        let mut runs: Vec<_> =
            ranges.into_iter().filter(|run| !run.is_empty()).map(|run| run.into_inner()).collect();
        runs.shared_sort();
        runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self(runs)
    }
}

impl From<RangeInclusive<i64>> for Ranges {
    fn from(range: RangeInclusive<i64>) -> Self {
        std::iter::once(range).collect()
    }
}

impl FromStr for Ranges {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let fault =
            |message: String, hint: String| Diagnostic::error(Code::BadRange, message).with_hint(hint).into();
        let parse_part = |part: &str| match run(part) {
            Some((low, high)) if low <= high => Ok(low..=high),
            Some((low, high)) => Err(fault(
                format!("the range \"{}\" runs backwards", part.trim()),
                format!("write {}", Self::from(high..=low)),
            )),
            None => Err(fault(
                format!("\"{}\" is not a range", excerpt(text.trim())),
                "write a range as 7, 2-5, 96-00, 12+, -4..-2 or 1,3,5".to_owned(),
            )),
        };
        text.split(',').map(parse_part).collect()
    }
}

fn run(text: &str) -> Option<(i64, i64)> {
    let is_dash = |c: char| matches!(c, '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－');
    let text = text.replace(is_dash, "-").to_lowercase();
    let text = text.trim();
    let strip_end = |ends: &[&str]| ends.iter().find_map(|end| text.strip_suffix(end));
    let strip_start = |starts: &[&str]| starts.iter().find_map(|start| text.strip_prefix(start));
    if let Some(low) =
        strip_end(&["+", "or more", "or higher", "ou plus", "et plus"]).or(strip_start(&[">=", "≥"]))
    {
        return Some((number(low)?, i64::MAX));
    }
    if let Some(high) =
        strip_end(&["or less", "or lower", "ou moins", "et moins"]).or(strip_start(&["<=", "≤"]))
    {
        return Some((i64::MIN, number(high)?));
    }
    // The first character may be a sign, so a dash only separates after it.
    let after_sign = text.chars().next()?.len_utf8();
    let ends = ["...", "..", "…", "to", "à", "-"].iter().find_map(|separator| {
        let at = after_sign + text[after_sign..].find(separator)?;
        Some((&text[..at], &text[at + separator.len()..]))
    });
    let Some((low_text, high_text)) = ends else { return number(text).map(|total| (total, total)) };
    let (low, high) = (number(low_text)?, number(high_text)?);
    // In `00-05` the percentile die is read from 0.
    let starts_at_zero = low > high && low_text.trim().bytes().all(|digit| digit == b'0');
    Some((if starts_at_zero { 0 } else { low }, high))
}

/// A whole number. As on percentile dice, `00` is 100 and `000` is 1000.
fn number(text: &str) -> Option<i64> {
    match text.trim() {
        "00" => Some(100),
        "000" => Some(1_000),
        "0000" => Some(10_000),
        digits => digits.parse().ok(),
    }
}

impl fmt::Display for Ranges {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &run) in self.0.iter().enumerate() {
            formatter.write_str(if index == 0 { "" } else { "," })?;
            match run {
                (low, high) if low == high => write!(formatter, "{low}"),
                (low, i64::MAX) => write!(formatter, "{low}+"),
                (i64::MIN, high) => write!(formatter, "<={high}"),
                (low, high) if low < 0 => write!(formatter, "{low}..{high}"),
                (low, high) => write!(formatter, "{low}-{high}"),
            }?;
        }
        Ok(())
    }
}
