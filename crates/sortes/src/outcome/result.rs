//! Results.

use std::fmt;
use std::sync::OnceLock;

use serde_json::Value as Json;

use super::render::text::join;
use super::{DrawReport, Rolled, Step, Summary};

/// One result, as text for people and as data for programs.
///
/// ```
/// use sortes::{Catalog, Draw, OutcomeKind};
///
/// let yaml = "generator: purse\nfields: {owner: Maud, coins: {value: \"roll('3d1')\"}}";
/// let catalog = Catalog::builder().text("purse.yaml", yaml).build()?;
/// let drawn = catalog.draw("purse", &Draw::new().seed("7"))?;
/// let purse = &drawn.results()[0];
/// assert_eq!(purse.kind(), OutcomeKind::Fields);
/// assert_eq!(purse.json()["coins"], 3);
/// assert_eq!(purse.text(), "owner: Maud\ncoins: 3");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outcome {
    kind: OutcomeKind,
    rolled: Rolled,
    text: String,
    steps: Vec<Step>,
    /// Made when it is first asked for, which most callers never do.
    json: OnceLock<Json>,
}

/// The shape of a result's JSON.
///
/// ```
/// let catalog = sortes::Catalog::builder().build()?;
/// assert_eq!(catalog.batch("2d6", &sortes::Draw::new().seed("7"))?.kind(), sortes::OutcomeKind::Dice);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutcomeKind {
    /// `{"total", "dice": [{"die", "value", "kept"}], "shown"}`
    Dice,
    /// A string, from a list or a generator with templates.
    Text,
    /// An object with a generator's fields, in the order written.
    Fields,
    /// `{"layout", "width", "height", "cells"}` or `{"layout", "nodes", "edges"}`
    Map,
    /// `{"table", "entries": [{"roll", "text"}], "links": [the same shape]}`
    Table,
}

impl Outcome {
    pub(crate) fn new(kind: OutcomeKind, rolled: Rolled, text: String, steps: Vec<Step>) -> Self {
        Self { kind, rolled, text, steps, json: OnceLock::new() }
    }

    /// The shape of its JSON.
    pub fn kind(&self) -> OutcomeKind {
        self.kind
    }

    /// The result for programs.
    pub fn rolled(&self) -> &Rolled {
        &self.rolled
    }

    /// The same, by value.
    pub fn into_rolled(self) -> Rolled {
        self.rolled
    }

    /// The same, as JSON.
    pub fn json(&self) -> &Json {
        self.json.get_or_init(|| self.rolled.to_json())
    }

    /// The result for people, with no line break at its end. For a terminal, see [`printable`](crate::printable).
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The picks and dice behind it, if the draw asked to [explain](crate::Draw::explain).
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// A map as an SVG picture; `None` for any other result.
    pub fn to_svg(&self) -> Option<String> {
        self.rolled.as_map().map(|map| map.to_svg())
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        self.rolled == other.rolled && self.text == other.text && self.steps == other.steps
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// All that a draw gave. `Display` prints its results.
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let catalog = Catalog::builder().text("keys.yaml", "lists: {key: [iron, brass, bone]}").build()?;
/// let drawn = catalog.draw("key", &Draw::new().seed("7").count(4).unique(true))?;
/// assert_eq!(drawn.results().len(), 3);
/// assert_eq!(drawn.to_json()["short"], true);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub(crate) results: Vec<Outcome>,
    pub(crate) summary: Summary,
}

impl Drawn {
    /// The results, in order.
    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    /// The seed, the last state, the credits and the rest.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The results and the summary as data.
    pub fn report(&self) -> DrawReport {
        self.summary.report(self.results.iter().map(|result| result.rolled.clone()).collect())
    }

    /// Its [report](Self::report) as JSON.
    pub fn to_json(&self) -> Json {
        serde_json::json!(self.report())
    }
}

impl fmt::Display for Drawn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&join(self.results.iter().map(Outcome::text)))
    }
}
