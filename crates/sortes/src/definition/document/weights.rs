//! Weights as people type them: `3`, `0.5`, `1/3`. The model holds whole ones, with the same odds.

use super::reading::{Keys, Reading};
use crate::diagnostic::Code;
use crate::syntax::data::Node;

/// A fraction in its lowest terms.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    numerator: u64,
    denominator: u64,
}

impl Weight {
    const ONE: Self = Self { numerator: 1, denominator: 1 };

    fn parse(text: &str) -> Option<Self> {
        let (numerator, denominator): (u64, u64) = if let Some((above, below)) = text.split_once('/') {
            (above.trim().parse().ok()?, below.trim().parse().ok().filter(|&below| below > 0)?)
        } else {
            let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
            (format!("{whole}{decimals}").parse().ok()?, 10u64.checked_pow(decimals.len().try_into().ok()?)?)
        };
        let common = greatest_common_divisor(numerator, denominator);
        Some(Self { numerator: numerator / common, denominator: denominator / common })
    }
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// The weights times the least number that makes them all whole. Whole ones stay as they are, and so do their seeds.
fn scaled(weights: &[Option<Weight>]) -> Option<Vec<Option<u64>>> {
    let mut scale = 1u64;
    for weight in weights.iter().flatten() {
        scale = scale.checked_mul(weight.denominator / greatest_common_divisor(scale, weight.denominator))?;
    }
    let whole = |weight: &Option<Weight>| match weight.or((scale > 1).then_some(Weight::ONE)) {
        Some(weight) => weight.numerator.checked_mul(scale / weight.denominator).map(Some),
        None => Some(None),
    };
    weights.iter().map(whole).collect()
}

impl Reading<'_> {
    pub fn weight(&mut self, keys: &Keys<'_>) -> Option<Weight> {
        let node = keys.get("weight")?;
        // Printing a float spells out an exponent, as in `5e-3`.
        let weight = Weight::parse(node.text().trim()).or_else(|| Weight::parse(&node.as_f64()?.to_string()));
        if weight.is_none() {
            let hint = match node.as_f64() {
                Some(number) if number < 0.0 => "a weight is 0 or more; an entry of weight 0 never comes out",
                Some(_) => "write it in plain digits, at most 19 of them",
                None => "write weight: 3, weight: 0.5 or weight: 1/3; an entry with none has a weight of 1",
            };
            self.expected(node, "a number as the weight", hint);
        }
        weight
    }

    /// Whole weights for the entries or templates that a node holds.
    pub fn whole_weights(&mut self, node: &Node, weights: &[Option<Weight>]) -> Vec<Option<u64>> {
        scaled(weights).unwrap_or_else(|| {
            let message = "these weights have too many decimals to be kept exactly";
            self.error(Code::BadWeight, node.span(), message, "round them, or write a fraction such as 1/3");
            vec![None; weights.len()]
        })
    }
}
