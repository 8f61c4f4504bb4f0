//! The ranges that a date may have been before a spreadsheet took `1-3` for the third of January.

use jiff::ToSpan;
use jiff::civil::date;

use super::Bounds;
use sortes::render::csv::month;

/// The ranges behind a date as any locale writes it, likeliest first; `None` if it is no date.
pub(super) fn written(text: &str) -> Option<Vec<Bounds>> {
    if text.len() > 40 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut numbers = Vec::new();
    let mut named_month = None;
    let date = without_time(text);
    for part in date.split(|c| "-/., 年月日\u{a0}".contains(c)).filter(|part| !matches!(*part, "" | "de"))
    {
        match part.parse::<i64>() {
            Ok(number) => numbers.push(number),
            Err(_) if named_month.is_none() => named_month = Some(month(part)?),
            Err(_) => return None,
        }
    }
    match (named_month, &numbers[..]) {
        (Some(month), &[year]) if year > 31 || year == 0 => {
            Some(month_and_year(month, year).into_iter().collect())
        }
        (Some(month), &[day]) => candidates(month, day, None),
        (Some(month), &[day, year]) => candidates(month, day, Some(year)),
        (None, &[year, month, day]) if year > 31 => candidates(month, day, Some(year)),
        (None, &[first, second, year]) if year > 19 || !date.contains('-') => {
            candidates(first, second, Some(year))
        }
        (None, &[first, second]) if date.contains(['/', '月']) || date.ends_with('.') => {
            candidates(first, second, None)
        }
        _ => None,
    }
}

/// The ranges behind a number that may count the days since 1900.
pub(super) fn serial((low, high): Bounds) -> Option<Vec<Bounds>> {
    if low != high || !(10_959..=55_000).contains(&low) {
        return None;
    }
    // Spreadsheets count a 29 February 1900 that never was, so their day 0 is in effect 30 December 1899.
    let day = date(1899, 12, 30) + low.days();
    candidates(day.month().into(), day.day().into(), Some(day.year().into()))
}

fn without_time(text: &str) -> &str {
    let Some(colon) = text.find(':') else { return text };
    text[..colon].rfind([' ', 'T']).map_or(text, |end| &text[..end])
}

/// Whichever is the day, a range rises. A second number that is no day is stored as a year, on a month's first day.
fn candidates(first: i64, second: i64, year: Option<i64>) -> Option<Vec<Bounds>> {
    let low = first.min(second);
    let high = first.max(second);
    if !(1..=12).contains(&low) || high > 31 {
        return None;
    }
    let as_year = year.filter(|_| low == 1 && high <= 12).and_then(|year| month_and_year(high, year));
    let mut candidates = vec![(low, high)];
    match as_year {
        Some(candidate) if candidate.1 > 31 => candidates.insert(0, candidate),
        candidate => candidates.extend(candidate.filter(|&candidate| candidate != (low, high))),
    }
    Some(candidates)
}

fn month_and_year(month: i64, year: i64) -> Option<Bounds> {
    let high = if year % 100 == 0 { 100 } else { year % 100 };
    (month < high).then_some((month, high))
}
