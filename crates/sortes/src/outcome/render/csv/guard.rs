//! The leading apostrophe that keeps a cell as text in a spreadsheet.

use std::borrow::Cow;

/// The names of each month in English, French, German, Spanish, Italian, Portuguese and Dutch.
const MONTHS: [&str; 12] = [
    "january janvier januar enero gennaio janeiro januari",
    "february février fevrier februar febrero febbraio fevereiro februari",
    "march mars märz mrz marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juin juni junio giugno junho",
    "july juillet juli julio luglio julho",
    "august août aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october octobre oktober octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december décembre decembre dezember diciembre dicembre dezembro",
];

/// A cell as it is written, so that a spreadsheet neither runs it nor turns it into a date or another number.
pub fn guard(cell: &str) -> Cow<'_, str> {
    if is_at_risk(cell.trim_start_matches('\'')) { format!("'{cell}").into() } else { cell.into() }
}

/// The cell that [`guard`] was given. Any other leading apostrophe, as in `'Tis`, stays.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_at_risk(rest.trim_start_matches('\''))).unwrap_or(cell)
}

/// The number of a month, from its name or the start of its name.
pub fn month(word: &str) -> Option<i64> {
    let word = word.trim_end_matches('.').to_lowercase();
    let is_start = |names: &&str| names.split(' ').any(|name| name.starts_with(&word));
    let index = MONTHS.iter().position(is_start).filter(|_| word.chars().count() >= 3)?;
    Some(index as i64 + 1)
}

fn is_at_risk(cell: &str) -> bool {
    let is_plain_number = cell.parse::<i64>().is_ok_and(|number| number.to_string() == cell);
    let is_formula = cell.starts_with(['\t', '\r'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    !is_plain_number && (is_formula || is_converted(cell.trim()))
}

/// Whether it is only numbers and at most one month: `1-3`, `3 Jan`, `1:30`, `1,3`, `007`, `1e3`.
fn is_converted(cell: &str) -> bool {
    let is_number = |part: &&str| {
        part.starts_with(|c: char| c.is_ascii_digit())
            && part.bytes().all(|byte| byte.is_ascii_digit() || byte.eq_ignore_ascii_case(&b'e'))
    };
    if cell.len() > 24 {
        return false;
    }
    let parts = cell.split(['-', '/', '.', ',', ':', ' ']).filter(|part| !part.is_empty());
    let (numbers, words): (Vec<&str>, Vec<&str>) = parts.partition(is_number);
    !numbers.is_empty() && words.len() <= 1 && words.iter().all(|word| month(word).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guards_formulas_and_dates() {
        for cell in ["=1+1", "+1 sword", "-4..-2", "@home", "1-3", "3 Jan", "1/2", "00", "'=x", "''1-3"] {
            assert_eq!(guard(cell), format!("'{cell}"));
            assert_eq!(unguard(&guard(cell)), cell);
        }
    }

    #[test]
    fn leaves_other_cells() {
        for cell in ["7", "-3", "'Tis", "'90s song", "May", "3 wolves", "2d6", "12+", "", "'", "'7"] {
            assert_eq!((&*guard(cell), unguard(cell)), (cell, cell));
        }
    }
}
