//! Picks by weight, with some positions left out.
//!
//! A pick is a ticket: one number below the total weight. Which position a ticket gives is part of what a seed
//! promises; the guide table and the Fenwick tree only find that position faster.

/// Up to this many excluded positions are walked one by one.
const FEW: usize = 48;
const LONG: usize = 4_096;

#[derive(Clone, Debug, Default)]
pub(crate) struct Weights {
    len: usize,
    total: u64,
    /// The running total after each position; empty when every weight is 1.
    ends: Vec<u64>,
    /// For each value of `ticket >> shift`, the first position that it may give.
    guide: Vec<u32>,
    shift: u32,
}

impl Weights {
    pub fn new(weights: impl IntoIterator<Item = u64>) -> Self {
        let mut total = 0u64;
        let running = |weight| {
            total = total.saturating_add(weight);
            total
        };
        let ends: Vec<u64> = weights.into_iter().map(running).collect();
        let len = ends.len();
        if ends.iter().zip(1..).all(|(&end, count)| end == count) {
            return Self { len, total, ..Self::default() };
        }
        // A long list gets a coarser guide, which stays in the cache; each bucket's ends then share a line or two.
        let buckets = if len > LONG { len / 8 } else { len };
        let shift = (total / buckets as u64).checked_ilog2().unwrap_or(0);
        let mut position = 0;
        let first_of = |bucket: u64| {
            while position < len - 1 && u128::from(ends[position]) <= u128::from(bucket) << shift {
                position += 1;
            }
            position as u32
        };
        let guide = (0..=(total >> shift) + 1).map(first_of).collect();
        Self { len, total, ends, guide, shift }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// The first ticket of a position.
    pub fn start(&self, position: usize) -> u64 {
        if self.ends.is_empty() || position == 0 { position as u64 } else { self.ends[position - 1] }
    }

    pub fn weight(&self, position: usize) -> u64 {
        self.start(position + 1) - self.start(position)
    }

    /// The position that holds a ticket.
    #[inline(always)]
    pub fn position(&self, ticket: u64) -> usize {
        if self.ends.is_empty() { ticket as usize } else { self.guided_position(ticket) }
    }

    fn guided_position(&self, ticket: u64) -> usize {
        let bucket = (ticket >> self.shift) as usize;
        let first = self.guide[bucket] as usize;
        let last = self.guide[bucket + 1] as usize;
        first + self.ends[first..last].partition_point(|&end| end <= ticket)
    }
}

/// The positions of some [`Weights`] that may not come out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Excluded {
    weight: u64,
    /// Sorted, and used while there are few.
    few: Vec<usize>,
    many: Option<Box<Many>>,
}

#[derive(Clone, Debug)]
struct Many {
    marks: Vec<bool>,
    /// A Fenwick tree of the weights that are left, indexed from 1.
    sums: Vec<u64>,
}

impl Excluded {
    pub const NONE: &'static Self = &Self { weight: 0, few: Vec::new(), many: None };

    /// The weight of the positions that may still come out.
    #[inline]
    pub fn left(&self, weights: &Weights) -> u64 {
        weights.total - self.weight
    }

    pub fn contains(&self, position: usize) -> bool {
        self.many
            .as_ref()
            .map_or_else(|| self.few.binary_search(&position).is_ok(), |many| many.marks[position])
    }

    /// The steps that making or copying it costs.
    pub fn cost(&self) -> u64 {
        self.many.as_ref().map_or(0, |many| many.marks.len() as u64 / 16)
    }

    pub fn insert(&mut self, weights: &Weights, position: usize) {
        if self.contains(position) {
            return;
        }
        self.weight += weights.weight(position);
        if let Some(many) = &mut self.many {
            return many.exclude(weights, position);
        }
        self.few.insert(self.few.partition_point(|&other| other < position), position);
        if self.few.len() > FEW {
            let sum_at = |node: usize| weights.start(node) - weights.start(node & node.wrapping_sub(1));
            let mut many =
                Many { marks: vec![false; weights.len], sums: (0..=weights.len).map(sum_at).collect() };
            self.few.drain(..).for_each(|position| many.exclude(weights, position));
            self.many = Some(Box::new(many));
        }
    }

    /// Lets a position come out again.
    pub fn remove(&mut self, weights: &Weights, position: usize) {
        if !self.contains(position) {
            return;
        }
        self.weight -= weights.weight(position);
        self.few.retain(|&other| other != position);
        if let Some(many) = &mut self.many {
            many.marks[position] = false;
            for node in nodes_over(position, many.sums.len()) {
                many.sums[node] += weights.weight(position);
            }
        }
    }

    /// Turns a ticket among the weight that is left into a ticket among the whole weight.
    #[inline]
    pub fn ticket(&self, weights: &Weights, mut ticket: u64) -> u64 {
        if let Some(many) = &self.many {
            return many.ticket(weights, ticket);
        }
        for &position in &self.few {
            if weights.start(position) > ticket {
                break;
            }
            ticket += weights.weight(position);
        }
        ticket
    }
}

/// The nodes of a Fenwick tree whose sums include a position. Adding a node's lowest set bit gives the next one.
fn nodes_over(position: usize, nodes: usize) -> impl Iterator<Item = usize> {
    let next = |node: &usize| Some(node + (node & node.wrapping_neg()));
    std::iter::successors(Some(position + 1), next).take_while(move |&node| node < nodes)
}

impl Many {
    fn exclude(&mut self, weights: &Weights, position: usize) {
        self.marks[position] = true;
        for node in nodes_over(position, self.sums.len()) {
            self.sums[node] -= weights.weight(position);
        }
    }

    /// Descends the tree from its widest node, passing over each node whose weight the ticket exceeds.
    fn ticket(&self, weights: &Weights, mut ticket: u64) -> u64 {
        let mut position = 0;
        for bit in (0..=self.sums.len().ilog2()).rev() {
            if let Some(&sum) = self.sums.get(position + (1 << bit)).filter(|&&sum| sum <= ticket) {
                ticket -= sum;
                position += 1 << bit;
            }
        }
        weights.start(position) + ticket
    }
}

#[cfg(test)]
mod tests {
    use sortes_dice::{Seed, Uniform};

    use super::*;

    #[test]
    fn a_long_list_gives_each_ticket_to_its_position() {
        let each = || (0..LONG as u64 * 2).map(|position| position * position % 11);
        let weights = Weights::new(each());
        let counted = each().enumerate().flat_map(|(position, weight)| vec![position; weight as usize]);
        assert!((0..weights.total()).map(|ticket| weights.position(ticket)).eq(counted));
    }

    #[test]
    fn every_ticket_gives_what_counting_through_the_weights_gives() {
        for case in 0..60 {
            let mut stream = Seed::new("weights").stream(case);
            let heaviest = [1, 3, 40][case as usize % 3];
            let least = u64::from(heaviest == 1);
            let each: Vec<u64> = (0..=stream.below(130)).map(|_| least + stream.below(heaviest)).collect();
            let weights = Weights::new(each.iter().copied());
            let mut excluded = Excluded::default();
            let mut left = each.clone();
            for _ in 0..each.len() {
                let counted: Vec<usize> =
                    (0..left.len()).flat_map(|at| vec![at; left[at] as usize]).collect();
                let found: Vec<usize> = (0..excluded.left(&weights))
                    .map(|t| weights.position(excluded.ticket(&weights, t)))
                    .collect();
                assert_eq!(found, counted);
                let position = stream.below(each.len() as u64) as usize;
                excluded.insert(&weights, position);
                left[position] = 0;
                if stream.below(4) == 0 {
                    let position = stream.below(each.len() as u64) as usize;
                    excluded.remove(&weights, position);
                    left[position] = each[position];
                }
            }
        }
    }
}
