//! What a draw says besides its results.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fields, Rolled};
use crate::definition::Credit;
use crate::diagnostic::{Diagnostic, Problem};

/// What a draw says besides its results.
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let yaml = "generator: day\nstate: {n: {start: 1, next: '{{ state.n + 1 }}'}}\ntemplates: 'Day {{ state.n }}'";
/// let catalog = Catalog::builder().text("day.yaml", yaml).build()?;
/// let drawn = catalog.draw("day", &Draw::new().seed("7").count(3))?;
/// assert_eq!(drawn.summary().state(), [("n".to_owned(), "3".to_owned())]);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) name: String,
    pub(crate) seed: String,
    pub(crate) requested: u64,
    pub(crate) produced: u64,
    pub(crate) is_short: bool,
    pub(crate) state: Vec<(String, String)>,
    pub(crate) credits: Vec<Credit>,
    pub(crate) problems: Vec<Diagnostic>,
    pub(crate) new_cards: Vec<(String, String)>,
}

impl Summary {
    /// The full name of what was drawn, or the dice.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The seed that gives these results again.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// How many results were asked for.
    pub fn requested(&self) -> u64 {
        self.requested
    }

    /// How many results there are.
    pub fn produced(&self) -> u64 {
        self.produced
    }

    /// Whether a unique draw, or a count of different results inside a generator, found fewer than were asked for.
    pub fn is_short(&self) -> bool {
        self.is_short
    }

    /// The state after the last result, to give to the next draw.
    pub fn state(&self) -> &[(String, String)] {
        &self.state
    }

    /// The credits of what the results used, once each, in order of first use.
    pub fn credits(&self) -> &[Credit] {
        &self.credits
    }

    /// What may have changed the results, such as rows that the dice cannot reach: the warnings of each list, table
    /// and generator that they used, once each, in order of first use.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// The deck and the key of each card that came out, to give to [`Draw::drawn_cards`](crate::Draw::drawn_cards).
    pub fn new_cards(&self) -> &[(String, String)] {
        &self.new_cards
    }

    /// Adds the summary of the next part of the same draw.
    pub fn merge(&mut self, later: Self) {
        self.requested = self.requested.saturating_add(later.requested);
        self.produced += later.produced;
        self.is_short |= later.is_short;
        if later.produced > 0 {
            self.state = later.state;
        }
        self.credits = once_each(self.credits.drain(..).chain(later.credits));
        self.problems = once_each(self.problems.drain(..).chain(later.problems));
        self.new_cards.extend(later.new_cards);
    }

    /// The summary as data, with these results.
    pub fn report(&self, results: Vec<Rolled>) -> DrawReport {
        DrawReport {
            name: self.name.clone(),
            seed: Some(self.seed.clone()),
            requested: self.requested,
            short: self.is_short,
            results,
            state: self.state.iter().cloned().collect(),
            attributions: self.credits.clone(),
            problems: self.problems.iter().map(Problem::from).collect(),
        }
    }
}

/// The items without their repeats, in order.
pub(crate) fn once_each<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<indexmap::IndexSet<T>>().into_iter().collect()
}

/// A draw as JSON gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DrawReport {
    /// The full name of what was drawn, or the dice.
    pub name: String,
    /// The seed that gives these results again. A scene that is not tested has none.
    pub seed: Option<String>,
    /// How many results were asked for.
    pub requested: u64,
    /// Whether there are fewer different results than were asked for, in the draw or in a part of it.
    pub short: bool,
    /// The results, in order.
    pub results: Vec<Rolled>,
    /// The generator's state after the last result.
    pub state: Fields<String>,
    /// The credits of what the results used.
    pub attributions: Vec<Credit>,
    /// What may have changed the results, in the tables that they used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Problem>,
}
