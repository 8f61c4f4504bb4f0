//! Counts of ways by total, and the sums of independent rolls: convolution and its powers.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use super::budget::{Budget, lookup_work, power_words, product_work, words};
use crate::error::Error;
use crate::number::narrow;

/// The ways to get each total: ascending, and never zero.
pub(super) type Counts<T = i64> = Vec<(T, UBig)>;

/// One way to get `total`.
pub(super) fn certain<T>(total: T) -> Counts<T> {
    vec![(total, UBig::ONE)]
}

pub(super) fn all_ways<T>(counts: &[(T, UBig)]) -> UBig {
    counts.iter().fold(UBig::ZERO, |sum, (_, ways)| sum + ways)
}

fn widest<T>(counts: &[(T, UBig)]) -> u64 {
    counts.iter().map(|(_, ways)| words(ways)).max().unwrap_or(1)
}

/// Adds up ways that come in any order.
pub(super) struct Gatherer<T = i64>(BTreeMap<T, UBig>);

impl<T: Ord> Default for Gatherer<T> {
    fn default() -> Self {
        Gatherer(BTreeMap::new())
    }
}

impl<T: Ord + Copy> Gatherer<T> {
    /// Adds the counts times `factor`, each at the total that `place` gives for its own.
    pub fn add<S: Copy>(
        &mut self,
        counts: &[(S, UBig)],
        factor: &UBig,
        budget: &mut Budget,
        place: impl Fn(S) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if factor.is_zero() {
            return Ok(());
        }
        let size = widest(counts);
        let factor_size = words(factor);
        budget.spend(counts.len() as u64, lookup_work(self.len()) + product_work(size, factor_size))?;
        for (total, ways) in counts {
            *self.0.entry(place(*total)?).or_default() += ways * factor;
            budget.fit(self.0.len() as u64, size + factor_size - 1)?;
        }
        Ok(())
    }

    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn finish(self) -> Counts<T> {
        self.0.into_iter().collect()
    }
}

impl Gatherer {
    pub fn add_shifted(
        &mut self,
        counts: &[(i64, UBig)],
        shift: i128,
        factor: &UBig,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let span = budget.span;
        self.add(counts, factor, budget, |total| narrow(i128::from(total) + shift, span))
    }
}

/// Adds `ways` to one total.
pub(super) fn add_ways(counts: &mut Counts, total: i64, ways: UBig) {
    match counts.binary_search_by_key(&total, |&(total, _)| total) {
        Ok(index) => counts[index].1 += ways,
        Err(index) if !ways.is_zero() => counts.insert(index, (total, ways)),
        Err(_) => {}
    }
}

/// Evenly spaced totals, so that counts can be held by place in an array.
#[derive(Clone, Copy)]
struct Grid {
    first: i64,
    step: u64,
    places: u64,
}

impl Grid {
    /// The grid of a sum that takes each of these lists, none of them empty, so many times.
    fn of_sum(parts: &[(&[(i64, UBig)], u64)], budget: &Budget) -> Result<Grid, Error> {
        let mut first = 0;
        let mut last = 0;
        let mut step = 0;
        for &(counts, times) in parts {
            first += i128::from(counts[0].0) * i128::from(times);
            last += i128::from(counts[counts.len() - 1].0) * i128::from(times);
            let gaps = counts.windows(2).map(|pair| pair[1].0.abs_diff(pair[0].0));
            step = gaps.fold(step, |step, gap| if step == 1 { 1 } else { gap.gcd(step) });
        }
        let first = narrow(first, budget.span)?;
        let last = narrow(last, budget.span)?;
        let step = step.max(1);
        Ok(Grid { first, step, places: (last.abs_diff(first) / step).saturating_add(1) })
    }

    /// Each count with its place, counted from the first of its own list.
    fn place(self, counts: &[(i64, UBig)]) -> impl Iterator<Item = (usize, &UBig)> {
        counts.iter().map(move |(total, ways)| ((total.abs_diff(counts[0].0) / self.step) as usize, ways))
    }

    /// Whether the counts fill places in a row with one number, as a plain die does.
    fn is_flat(self, counts: &[(i64, UBig)]) -> bool {
        counts.windows(2).all(|pair| pair[1].0.abs_diff(pair[0].0) == self.step && pair[1].1 == pair[0].1)
    }

    fn counts(self, by_place: impl IntoIterator<Item = UBig>) -> Counts {
        let total = |place: u64| self.first.wrapping_add_unsigned(place * self.step);
        let mut counts = Vec::with_capacity(self.places as usize);
        let filled = (0..self.places).zip(by_place).filter(|(_, ways)| !ways.is_zero());
        counts.extend(filled.map(|(place, ways)| (total(place), ways)));
        counts
    }
}

/// The counts of the sum of two independent rolls, by the cheapest of four methods.
pub(super) fn convolve(
    left: &[(i64, UBig)],
    right: &[(i64, UBig)],
    budget: &mut Budget,
) -> Result<Counts, Error> {
    let (short, long) = if left.len() <= right.len() { (left, right) } else { (right, left) };
    if short.is_empty() {
        return Ok(Vec::new());
    }
    budget.spend(1, 200 + 15 * long.len() as u64)?;
    let grid = Grid::of_sum(&[(short, 1), (long, 1)], budget)?;
    let pairs = short.len() as u64 * long.len() as u64;
    if grid.places > pairs.saturating_mul(2) || budget.fit(grid.places, 1).is_err() {
        let mut sums = Gatherer::default();
        for (total, ways) in short {
            sums.add_shifted(long, (*total).into(), ways, budget)?;
        }
        return Ok(sums.finish());
    }

    let short_size = widest(short);
    let long_size = widest(long);
    budget.fit(grid.places, short_size + long_size - 1)?;
    let pair_work = product_work(short_size, long_size);
    if let Some((flat, other)) =
        [(short, long), (long, short)].into_iter().find(|(flat, _)| grid.is_flat(flat))
    {
        budget.spend(grid.places, 20 + pair_work)?;
        return Ok(by_running_sum(flat, other, grid));
    }
    let slot_bits = all_ways(short).bit_len() + all_ways(long).bit_len();
    let half = grid.places * slot_bits as u64 / 128 + 1;
    let packed_work = product_work(half, half) + grid.places * 150;
    let paired_work = pairs.saturating_mul(pair_work) + grid.places * 20;
    budget.spend(1, packed_work.min(paired_work))?;
    Ok(if packed_work < paired_work {
        by_packing(short, long, grid, slot_bits)
    } else {
        by_pairs(short, long, grid)
    })
}

/// Adding a flat die sums a sliding window of the other counts.
fn by_running_sum(flat: &[(i64, UBig)], other: &[(i64, UBig)], grid: Grid) -> Counts {
    let mut entering = grid.place(other).peekable();
    let mut leaving = grid.place(other).peekable();
    let mut window = UBig::ZERO;
    grid.counts((0..).map(|place| {
        if let Some((_, ways)) = entering.next_if(|&(at, _)| at == place) {
            window += ways;
        }
        if let Some((_, ways)) = leaving.next_if(|&(at, _)| at + flat.len() == place) {
            window -= ways;
        }
        &window * &flat[0].1
    }))
}

fn by_pairs(short: &[(i64, UBig)], long: &[(i64, UBig)], grid: Grid) -> Counts {
    let mut sums = vec![UBig::ZERO; grid.places as usize];
    let long: Vec<_> = grid.place(long).collect();
    for (offset, factor) in grid.place(short) {
        for &(place, ways) in &long {
            sums[offset + place] += factor * ways;
        }
    }
    grid.counts(sums)
}

/// Kronecker substitution: with the counts side by side in two long numbers, one product gives every sum.
fn by_packing(short: &[(i64, UBig)], long: &[(i64, UBig)], grid: Grid, slot_bits: usize) -> Counts {
    let zero = UBig::ZERO;
    let pack = |counts| {
        let mut slots = Vec::new();
        for (place, ways) in grid.place(counts) {
            slots.resize(place, &zero);
            slots.push(ways);
        }
        UBig::from_chunks(slots.into_iter(), slot_bits)
    };
    grid.counts((pack(short) * pack(long)).to_chunks(slot_bits))
}

/// The counts of the sum of `times` independent rolls of one die.
pub(super) fn power(die: &[(i64, UBig)], times: u64, budget: &mut Budget) -> Result<Counts, Error> {
    if times == 0 {
        return Ok(certain(0));
    }
    budget.spend(1, 200 + 30 * die.len() as u64)?;
    if times == 1 || die.is_empty() {
        return Ok(die.to_vec());
    }
    let grid = Grid::of_sum(&[(die, times)], budget)?;
    let size = power_words(&all_ways(die), times);
    let faces = die.len() as u64;
    let is_sparse = grid.places / times > faces.saturating_mul(faces).saturating_mul(times);
    if !is_sparse {
        budget.fit(grid.places, size)?;
    }
    let is_flat = grid.is_flat(die);
    // A recurrence costs a product for each face at each place; squaring wins when there are many faces.
    if is_sparse || !is_flat && faces > 100 {
        let half = power(die, times / 2, budget)?;
        let even = convolve(&half, &half, budget)?;
        return if times.is_multiple_of(2) { Ok(even) } else { convolve(&even, die, budget) };
    }

    let terms = if is_flat { 3 } else { faces };
    let term_work = 25 + product_work(size, if is_flat { 1 } else { widest(die) });
    budget.spend(grid.places, (terms + 2).saturating_mul(term_work))?;
    let mut sums = Vec::with_capacity(grid.places as usize);
    sums.push(budget.power(&die[0].1, times)?);
    let faces: Vec<_> = grid.place(die).skip(1).collect();
    for place in 1..grid.places as usize {
        let next = if is_flat {
            next_of_flat(&sums, die.len(), times) / place
        } else {
            next_of_any(&sums, &faces, times) / (&die[0].1 * place)
        };
        sums.push(next);
    }
    Ok(grid.counts(sums))
}

/// J. C. P. Miller's recurrence for the power of a polynomial. It gives the next count times its place and
/// the ways of the first face.
fn next_of_any(sums: &[UBig], later_faces: &[(usize, &UBig)], times: u64) -> UBig {
    let place = sums.len();
    let terms = later_faces.iter().take_while(|&&(face, _)| face <= place).map(|&(face, ways)| {
        IBig::from((i128::from(times) + 1) * face as i128 - place as i128) * ways * &sums[place - face]
    });
    terms.sum::<IBig>().into_parts().1
}

/// The same recurrence for `(1 - x^sides) / (1 - x)`, where it has three terms however many sides there are.
/// It gives the next count times its place.
fn next_of_flat(sums: &[UBig], sides: usize, times: u64) -> UBig {
    let place = sums.len();
    let k = place as u64;
    let s = sides as u64;
    let n = times;
    let mut next = &sums[place - 1] * (n + k - 1);
    if place > sides {
        next += &sums[place - sides - 1] * (n * (s - 1) + s + 1 - k);
    }
    if place >= sides {
        next -= &sums[place - sides] * (n * s + s - k);
    }
    next
}
