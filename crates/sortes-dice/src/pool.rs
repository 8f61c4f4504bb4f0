//! A pool is one term of dice with its modifiers, such as `4d6r1kh3`. This file says what they mean.

use std::ops::Range;
use std::sync::Arc;

use crate::error::Span;
use crate::plain::Plain;
use crate::random::Uniform;
use crate::roll::Fate;
use crate::stage::Stage;
use crate::tree::Node;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pool {
    pub count: Node,
    pub faces: Faces,
    /// The die as it is written: `d6`, `dF`.
    pub label: Arc<str>,
    pub rerolls: Vec<Test>,
    pub rerolls_once: bool,
    pub explode: Option<Explode>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// Each applies to the dice that those before it left.
    pub selections: Vec<Selection>,
    /// Modifiers that apply one after another. A pool that has some has none of those above.
    pub stages: Vec<Stage>,
    pub success: Option<Test>,
    pub failure: Option<Test>,
    /// A quicker way to the same total, where there is one.
    pub plain: Option<Plain>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Faces {
    /// `sides` numbers in a row, from `first`.
    Row {
        first: i64,
        sides: u64,
    },
    /// This many six-sided dice, read as digits.
    Digits(u8),
    Listed(Vec<i64>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Explode {
    pub test: Test,
    /// A die and its extra dice become one die.
    pub compounds: bool,
    /// Each extra die is worth one less than it shows.
    pub penetrates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Selection {
    pub keeps: bool,
    pub highest: bool,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test {
    pub comparison: Comparison,
    pub target: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

/// Faces in a row that are equally likely after rerolls, and that all explode or all do not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub low: i64,
    pub high: i64,
    /// The ways to get each one of the faces.
    pub ways: u128,
    pub explodes: bool,
}

impl Run {
    pub fn fate(&self) -> Fate {
        if self.explodes { Fate::Exploded } else { Fate::Stood }
    }

    pub fn len(&self) -> u128 {
        u128::from(self.high.abs_diff(self.low)) + 1
    }
}

impl Selection {
    /// The places that are left among some places of sorted dice, lowest first.
    #[inline]
    pub fn narrow(self, Range { start, end }: Range<u64>) -> Range<u64> {
        let some = self.count.min(end - start);
        match (self.keeps, self.highest) {
            (true, true) => end - some..end,
            (true, false) => start..start + some,
            (false, true) => start..end - some,
            (false, false) => start + some..end,
        }
    }
}

impl Test {
    #[inline]
    pub fn passes(self, value: i64) -> bool {
        match self.comparison {
            Comparison::Less => value < self.target,
            Comparison::AtMost => value <= self.target,
            Comparison::Equal => value == self.target,
            Comparison::AtLeast => value >= self.target,
            Comparison::Greater => value > self.target,
        }
    }

    /// The values for which the answer may differ from that for the value before.
    pub fn edges(self) -> [i64; 2] {
        [self.target, self.target.saturating_add(1)]
    }
}

impl Faces {
    #[inline]
    pub fn throw(&self, uniform: &mut (impl Uniform + ?Sized)) -> i64 {
        match self {
            Faces::Row { first, sides } => first + uniform.below(*sides) as i64,
            Faces::Digits(digits) => (0..*digits).fold(0, |face, _| face * 10 + 1 + uniform.below(6) as i64),
            Faces::Listed(faces) => faces[uniform.below(faces.len() as u64) as usize],
        }
    }

    /// The lowest and highest face of each row of faces, ascending. A face that is listed twice comes twice.
    pub fn rows(&self) -> Vec<(i64, i64)> {
        match self {
            Faces::Row { first, sides } => vec![(*first, first + (sides - 1) as i64)],
            Faces::Digits(digits) => (1..*digits).fold(vec![(1, 6)], |rows, _| {
                let leads = rows.into_iter().flat_map(|(low, high)| low..=high);
                leads.map(|lead| (lead * 10 + 1, lead * 10 + 6)).collect()
            }),
            Faces::Listed(faces) => {
                let mut rows: Vec<_> = faces.iter().map(|&face| (face, face)).collect();
                rows.sort_unstable();
                rows
            }
        }
    }

    pub fn lowest(&self) -> i64 {
        self.rows().first().map_or(0, |&(low, _)| low)
    }

    pub fn highest(&self) -> i64 {
        self.rows().last().map_or(0, |&(_, high)| high)
    }

    pub fn has(&self, face: i64) -> bool {
        self.rows().iter().any(|&(low, high)| (low..=high).contains(&face))
    }
}

impl Pool {
    #[inline]
    pub fn rerolls(&self, face: i64) -> bool {
        self.rerolls.iter().any(|test| test.passes(face))
    }

    #[inline]
    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.min.unwrap_or(i64::MIN)).min(self.max.unwrap_or(i64::MAX))
    }

    /// What a kept die of this value, already clamped, adds to the total.
    #[inline]
    pub fn score(&self, value: i64) -> i64 {
        let Some(success) = self.success else { return value };
        i64::from(success.passes(value)) - i64::from(self.failure.is_some_and(|test| test.passes(value)))
    }

    /// Whether a kept die adds just what it shows.
    #[inline]
    pub fn scores_faces(&self) -> bool {
        self.min.is_none() && self.max.is_none() && self.success.is_none() && self.stages.is_empty()
    }

    /// Whether compounding changes the total: it does not when the dice are only added up.
    pub fn compounding_matters(&self) -> bool {
        self.explode.is_some_and(|explode| explode.compounds)
            && !(self.scores_faces() && self.selections.is_empty())
    }

    /// What is taken from each extra die.
    pub fn penalty(&self) -> i64 {
        i64::from(self.explode.is_some_and(|explode| explode.penetrates))
    }

    /// The places of the kept dice when `count` dice are sorted, lowest first.
    #[inline]
    pub fn kept(&self, count: u64) -> Range<u64> {
        self.selections.iter().fold(0..count, |places, selection| selection.narrow(places))
    }

    /// The faces that a die can show after its rerolls, ascending; none if it is rerolled for ever.
    pub fn runs(&self) -> Vec<Run> {
        let explode = self.explode.map(|explode| explode.test);
        let mut edges: Vec<i64> = self.rerolls.iter().chain(&explode).flat_map(|test| test.edges()).collect();
        edges.sort_unstable();
        let mut runs = Vec::new();
        let mut add = |low, high| {
            runs.push(Run { low, high, ways: 1, explodes: explode.is_some_and(|test| test.passes(low)) });
        };
        for (mut low, high) in self.faces.rows() {
            for &edge in &edges {
                if low < edge && edge <= high {
                    add(low, edge - 1);
                    low = edge;
                }
            }
            add(low, high);
        }
        if !self.rerolls_once {
            runs.retain(|run| !self.rerolls(run.low));
            return runs;
        }
        let sides: u128 = runs.iter().map(Run::len).sum();
        let rerolled: u128 = runs.iter().filter(|run| self.rerolls(run.low)).map(Run::len).sum();
        for run in &mut runs {
            run.ways = if self.rerolls(run.low) { rerolled } else { rerolled + sides };
        }
        runs
    }
}
