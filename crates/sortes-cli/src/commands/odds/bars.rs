//! Odds as the rows of a chart, for the terminal and for a picture alike, and as records for CSV.

use sortes::render::csv::guard;
use sortes::{Catalog, Fraction, Odds, Possibility, Target};

/// A chart of more outcomes than this shows only the likeliest.
const MOST_BARS: usize = 400;
/// A longer fraction tells a reader nothing; JSON and CSV have it.
const LONGEST_FRACTION: usize = 23;

pub struct Bars {
    pub title: String,
    /// What to say under the title and under the chart.
    pub above: Vec<String>,
    pub below: Vec<String>,
    /// The headings of `Bar::figures`; empty for a column that is.
    pub headings: [&'static str; 3],
    pub are_numbers: bool,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    /// In the odds of a tree, the title of its table.
    pub group: Option<String>,
    pub label: String,
    /// The percent; the fraction or the interval; and the chance of at least this much.
    pub figures: [String; 3],
    /// From 0 to 1, where 1 is the likeliest outcome.
    pub length: f64,
}

impl Bars {
    pub fn new(odds: &Odds, field: Option<&str>, modifier: Option<i64>, catalog: &Catalog) -> Self {
        let all = odds.outcomes();
        let chances: Vec<f64> = all.iter().map(|outcome| outcome.chance().to_f64()).collect();
        let likeliest = chances.iter().copied().fold(0.0, f64::max);
        let at_least = at_least(odds, &chances);
        let mut shown: Vec<usize> = (0..all.len()).collect();
        shown.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));
        let hidden = shown.split_off(shown.len().min(MOST_BARS));
        shown.sort_unstable();
        let title_of = |name: &str| {
            catalog.item(Target::list(name)).ok().and_then(|item| item.title()).unwrap_or(name).to_owned()
        };
        let bar = |index: usize| Bar {
            group: all[index].table().map(title_of),
            label: if all[index].text().is_empty() {
                "(empty)".to_owned()
            } else {
                all[index].text().to_owned()
            },
            figures: [
                percent(chances[index]),
                exactly(&all[index]),
                at_least.get(index).copied().map(percent).unwrap_or_default(),
            ],
            length: chances[index] / likeliest,
        };
        let bars: Vec<Bar> = shown.into_iter().map(bar).collect();
        let heading = |column: usize, heading| {
            if bars.iter().all(|bar| bar.figures[column].is_empty()) { "" } else { heading }
        };
        let modifier = modifier
            .filter(|&modifier| modifier != 0)
            .map(|modifier| format!(" {modifier:+}"))
            .unwrap_or_default();
        let is_deep = all.iter().any(|outcome| outcome.table().is_some());
        let above = [
            odds.samples().map(|results| format!("An estimate from {results} results, not the exact odds.")),
            is_deep.then(|| "The chance that each entry appears at least once in a result.".to_owned()),
        ];
        let hidden_chance = percent(hidden.iter().map(|&index| chances[index]).sum());
        let below = [
            odds.mean().map(mean),
            (!hidden.is_empty()).then(|| {
                let share = if is_deep { String::new() } else { format!(" ({hidden_chance} in all)") };
                format!("Not shown: the {} least likely{share}; --format csv lists them.", hidden.len())
            }),
            (!odds.rest().is_zero()).then(|| format!("The rest: {}.", percent(odds.rest().to_f64()))),
            odds.note().map(str::to_owned),
        ];
        Self {
            title: format!(
                "{}{modifier}{}",
                odds.name(),
                field.map(|field| format!(": {field}")).unwrap_or_default()
            ),
            above: above.into_iter().flatten().collect(),
            below: below.into_iter().flatten().collect(),
            headings: [
                "chance",
                heading(1, if odds.is_exact() { "exactly" } else { "95% interval" }),
                heading(2, "at least"),
            ],
            are_numbers: !at_least.is_empty(),
            bars,
        }
    }
}

/// For outcomes that are all numbers, the chance of each or a higher one; else nothing.
fn at_least(odds: &Odds, chances: &[f64]) -> Vec<f64> {
    let is_number =
        |outcome: &Possibility| outcome.table().is_none() && outcome.text().parse().is_ok_and(f64::is_finite);
    if !odds.outcomes().iter().all(is_number) {
        return Vec::new();
    }
    // Summed from the top, so that a small tail keeps its digits.
    let mut sum = odds.rest().to_f64();
    let mut sums: Vec<f64> = (chances.iter().rev().map(|chance| {
        sum += chance;
        sum.min(1.0 - f64::EPSILON)
    }))
    .collect();
    if let Some(lowest) = sums.last_mut() {
        *lowest = 1.0;
    }
    sums.reverse();
    sums
}

fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent < 0.005 => "<0.01%".to_owned(),
        percent if percent >= 99.995 && chance < 1.0 => ">99.99%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

fn short(fraction: &Fraction) -> Option<String> {
    (fraction.bits() < 200).then(|| fraction.to_string()).filter(|text| text.len() <= LONGEST_FRACTION)
}

fn exactly(outcome: &Possibility) -> String {
    match outcome.interval() {
        Some((low, high)) => format!("{:.2}–{:.2}%", low * 100.0, high * 100.0),
        None => short(outcome.chance()).unwrap_or_default(),
    }
}

fn mean(mean: &Fraction) -> String {
    match short(mean) {
        Some(whole) if !whole.contains('/') => format!("Mean: {whole}"),
        Some(fraction) => format!("Mean: {:.2} ({fraction})", mean.to_f64()),
        None => format!("Mean: {:.2}", mean.to_f64()),
    }
}

/// A header and a record for each outcome. A fraction is two cells, since a spreadsheet would take `1/6` for a date.
pub fn records(odds: &Odds) -> Vec<Vec<String>> {
    let chances: Vec<f64> = odds.outcomes().iter().map(|outcome| outcome.chance().to_f64()).collect();
    let at_least = at_least(odds, &chances);
    let in_percent = |chance: f64| format!("{:.6}", chance * 100.0);
    let cells = |(index, outcome): (usize, &Possibility)| {
        let fraction = outcome.chance().to_string();
        let (above, below) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        let value = if outcome.value().is_number() { outcome.text().into() } else { guard(outcome.text()) };
        let cells = [
            ("table", outcome.table().map(|table| guard(table).into_owned())),
            ("value", Some(value.into_owned())),
            ("percent", Some(in_percent(chances[index]))),
            ("numerator", odds.is_exact().then(|| above.to_owned())),
            ("denominator", odds.is_exact().then(|| below.to_owned())),
            ("count", outcome.count().map(|count| count.to_string())),
            ("low_95_percent", outcome.interval().map(|(low, _)| in_percent(low))),
            ("high_95_percent", outcome.interval().map(|(_, high)| in_percent(high))),
            ("at_least_percent", at_least.get(index).copied().map(in_percent)),
        ];
        cells
            .into_iter()
            .filter_map(|(name, cell)| Some((name.to_owned(), cell?)))
            .unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let mut rows = odds.outcomes().iter().enumerate().map(cells).peekable();
    let header = rows.peek().map(|(names, _)| names.clone());
    header.into_iter().chain(rows.map(|(_, cells)| cells)).collect()
}
