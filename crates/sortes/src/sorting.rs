//! Sorting that does not grow a download.
//!
//! The standard library's sort is compiled anew, at 5 kB, for each type and each comparison. With the feature
//! `small-download` these methods share one copy, which sorts places. Otherwise they are the standard ones.

use std::cmp::Ordering;

/// The sorts of a slice, with the same results.
pub trait SharedSort<T> {
    /// As [`slice::sort_by`].
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    fn shared_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.shared_sort_by(|left, right| key(left).cmp(&key(right)));
    }

    /// As [`slice::sort`].
    fn shared_sort(&mut self)
    where
        T: Ord,
    {
        self.shared_sort_by(T::cmp);
    }
}

impl<T> SharedSort<T> for [T] {
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(feature = "small-download") {
            sort_through_places(self, compare)
        } else {
            self.sort_by(compare)
        }
    }
}

fn sort_through_places<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (one, other) in sorting_swaps(items.len(), &|left, right| compare(&items[left], &items[right])) {
        items.swap(one, other);
    }
}

/// The swaps that sort so many items, given how the items at two places compare.
fn sorting_swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&left, &right| compare(left, right));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Each place takes its item from its source, which then takes its own, until the cycle is back at the start.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    #[test]
    fn sorting_through_places_is_the_standard_stable_sort() {
        // Every sequence of up to six keys out of four.
        for length in 0..=6 {
            for digits in 0..4_u32.pow(length) {
                let mut items: Vec<_> =
                    (0..length).map(|place| ((digits >> (2 * place)) & 3, place)).collect();
                let mut expected = items.clone();
                expected.sort_by_key(|item| item.0);
                super::sort_through_places(&mut items, |left, right| left.0.cmp(&right.0));
                assert_eq!(items, expected);
            }
        }
    }
}
