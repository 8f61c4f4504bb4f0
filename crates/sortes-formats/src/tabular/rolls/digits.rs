//! Dice that are read side by side, each as a digit of the total, such as d66.

use sortes::definition::{Ranges, Table};

use super::{Bounds, DASHES, bounds, dice, parse};

/// The most combinations of faces.
const MOST_TOTALS: i64 = 10_000;
/// The most ranges that one cell such as `1-6;1-6;2` may stand for.
const MOST_RUNS: i64 = 36;

/// The sides of each die, from the first digit to the last.
#[derive(Clone, Debug)]
pub(crate) struct DigitDice(Vec<i64>);

impl DigitDice {
    pub fn new(sides: Vec<i64>) -> Option<Self> {
        let is_sound = (1..=4).contains(&sides.len())
            && sides.iter().all(|sides| (1..100).contains(sides))
            && sides.iter().product::<i64>() <= MOST_TOTALS;
        is_sound.then_some(Self(sides))
    }

    /// The dice of a header such as `dice: 1d6;1d6` or `d6, d8`.
    pub fn listed(head: &str) -> Option<Self> {
        if head.len() > 40 || !head.contains([';', ',', '/']) {
            return None;
        }
        let sides = |die: &str| {
            let die = dice::checked(die)?;
            die.strip_prefix('1').unwrap_or(&die).strip_prefix('d')?.parse().ok()
        };
        let dice = Self::new(
            head.trim_start_matches("dice:").split([';', ',', '/']).map(sides).collect::<Option<_>>()?,
        )?;
        (dice.0.iter().rev().skip(1).product::<i64>() <= MOST_RUNS).then_some(dice)
    }

    /// The dice as Sortes spells them.
    pub fn formula(&self) -> String {
        match self.0[..] {
            [6, 6] => "d66".to_owned(),
            [6, 6, 6] => "d666".to_owned(),
            _ => {
                let term = |(place, sides): (usize, &i64)| match place {
                    0 => format!("1d{sides}"),
                    _ => format!("1d{sides}*{}", self.step().pow(place as u32)),
                };
                self.0.iter().rev().enumerate().rev().map(term).collect::<Vec<_>>().join("+")
            }
        }
    }

    /// What each die counts for, next to the one after it.
    fn step(&self) -> i64 {
        if self.0[1..].iter().all(|&sides| sides < 10) { 10 } else { 100 }
    }

    /// The totals for which each die shows one of its `faces`.
    pub fn totals(&self, faces: &[Bounds]) -> Ranges {
        let Some((last, leading)) = faces.split_last() else { return Ranges::default() };
        let mut starts = vec![0];
        for &(low, high) in leading {
            starts = starts
                .iter()
                .flat_map(|start| (low..=high).map(move |face| (start + face) * self.step()))
                .collect();
        }
        starts.iter().map(|start| start + last.0..=start + last.1).collect()
    }

    /// The totals of a cell that gives the faces of each die: `1;2-6`, `3-1`.
    pub fn read(&self, cell: &str) -> Option<Ranges> {
        let cell = cell.replace(DASHES, "-");
        [';', '/', ',', '.', '-', ' '].into_iter().find_map(|separator| {
            let faces: Vec<Bounds> =
                cell.split(separator).map(|faces| bounds(&parse(faces.trim())?)).collect::<Option<_>>()?;
            let fits = faces.len() == self.0.len()
                && faces.iter().zip(&self.0).all(|(&(low, high), &sides)| low >= 1 && high <= sides);
            fits.then(|| self.totals(&faces))
        })
    }

    /// The dice of ranges that run from 11 to 66 or the like, none of which starts or ends on another digit.
    pub fn implied_by(table: &Table, (low, high): Bounds) -> Option<Self> {
        let digits = |total: i64| {
            total.to_string().bytes().map(|digit| i64::from(digit) - i64::from(b'0')).collect::<Vec<_>>()
        };
        let sides = digits(high);
        let is_face = |total: i64| {
            let digits = digits(total);
            digits.len() == sides.len()
                && digits.iter().zip(&sides).all(|(digit, sides)| (1..=*sides).contains(digit))
        };
        let is_shaped = matches!(low, 11 | 111 | 1111) && sides.iter().all(|sides| (2..=8).contains(sides));
        let mut ends = table
            .entries
            .iter()
            .flat_map(|entry| entry.ranges.iter())
            .flat_map(|run| [*run.start(), *run.end()]);
        (is_shaped && ends.all(is_face)).then_some(Self(sides))
    }
}

/// Gives 21 to the entry for 12, and so on, in a d66 table that lists each pair of faces in one order only. Returns
/// whether it was such a table.
pub(super) fn mirror_sorted_pairs(table: &mut Table) -> bool {
    let pairs = || (1..=6).flat_map(|first| (1..=6).map(move |second| (first, second)));
    let listed: Ranges = table.entries.iter().flat_map(|entry| entry.ranges.iter()).collect();
    let lists_only = |is_listed: fn(&i64, &i64) -> bool| {
        pairs().all(|(first, second)| listed.contains(first * 10 + second) == is_listed(&first, &second))
    };
    if !lists_only(i64::le) && !lists_only(i64::ge) {
        return false;
    }
    for entry in &mut table.entries {
        let own = pairs().filter(|(first, second)| entry.ranges.contains(first * 10 + second));
        let mirrored = own.map(|(first, second)| second * 10 + first).map(|total| total..=total);
        entry.ranges = entry.ranges.iter().chain(mirrored).collect();
    }
    true
}
