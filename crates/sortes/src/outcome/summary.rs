//! What a draw says besides its results.

use serde_json::{Value as Json, json};

use crate::definition::Credit;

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
        let known: std::collections::HashSet<Credit> = self.credits.iter().cloned().collect();
        self.credits.extend(later.credits.into_iter().filter(|credit| !known.contains(credit)));
        self.new_cards.extend(later.new_cards);
    }

    /// `{"name", "seed", "requested", "short", "state", "attributions"}`
    pub fn to_json(&self) -> Json {
        self.to_json_with(None)
    }

    pub(crate) fn to_json_with(&self, results: Option<Json>) -> Json {
        let mut all = json!({"name": self.name, "seed": self.seed, "requested": self.requested, "short": self.is_short});
        if let Some(results) = results {
            all["results"] = results;
        }
        let credit =
            |c: &Credit| json!({"source": c.source, "licence": c.licence, "attribution": c.attribution});
        all["state"] = self.state.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        all["attributions"] = self.credits.iter().map(credit).collect();
        all
    }
}
