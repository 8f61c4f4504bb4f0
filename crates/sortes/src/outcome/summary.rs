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
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("2d6", &Draw::new().seed("7"))?.summary().name(), "2d6");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The seed that gives these results again.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// let drawn = catalog.draw("1d1000", &Draw::new().seed("7"))?;
    /// assert_eq!(catalog.draw("1d1000", &Draw::new().seed(drawn.summary().seed()))?, drawn);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// How many results were asked for.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("2d6", &Draw::new().seed("7").count(5))?.summary().requested(), 5);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn requested(&self) -> u64 {
        self.requested
    }

    /// How many results there are.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
    /// let drawn = catalog.draw("drink", &Draw::new().seed("7").count(5).unique(true))?;
    /// assert_eq!(drawn.summary().produced(), 2);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn produced(&self) -> u64 {
        self.produced
    }

    /// Whether a unique draw, or a count of different results inside a generator, found fewer than were asked for.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
    /// assert!(catalog.draw("drink", &Draw::new().seed("7").count(5).unique(true))?.summary().is_short());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn is_short(&self) -> bool {
        self.is_short
    }

    /// The state after the last result, to give to the next draw.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "generators: {sky: {state: {season: {start: spring}}, templates: 'A {{ state.season }} sky'}}";
    /// # let catalog = Catalog::builder().text("sky.yaml", yaml).build()?;
    /// let drawn = catalog.draw("sky", &Draw::new().seed("7"))?;
    /// assert_eq!(drawn.summary().state(), [("season".to_owned(), "spring".to_owned())]);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn state(&self) -> &[(String, String)] {
        &self.state
    }

    /// The credits of what the results used, once each, in order of first use.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "lists: {drink: {source: The Salt Road, entries: [ale]}}";
    /// # let catalog = Catalog::builder().text("inn.yaml", yaml).build()?;
    /// let drawn = catalog.draw("drink", &Draw::new().seed("7"))?;
    /// assert_eq!(drawn.summary().credits()[0].to_string(), "The Salt Road");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn credits(&self) -> &[Credit] {
        &self.credits
    }

    /// The deck and the key of each card that came out, to give to [`Draw::drawn_cards`](crate::Draw::drawn_cards).
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "tables: {omen: {deck: true, entries: [Sun, Moon]}}";
    /// # let catalog = Catalog::builder().text("omen.yaml", yaml).build()?;
    /// let drawn = catalog.draw("omen", &Draw::new().seed("7").count(2))?;
    /// assert_eq!(drawn.summary().new_cards().len(), 2);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn new_cards(&self) -> &[(String, String)] {
        &self.new_cards
    }

    /// Adds the summary of the next part of the same draw.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// let mut summary = catalog.draw("2d6", &Draw::new().seed("7").count(3))?.summary().clone();
    /// summary.merge(catalog.draw("2d6", &Draw::new().seed("7").skip(3).count(2))?.summary().clone());
    /// assert_eq!(summary.produced(), 5);
    /// # Ok::<(), sortes::Error>(())
    /// ```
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
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("2d6", &Draw::new().seed("7"))?.summary().to_json()["seed"], "7");
    /// # Ok::<(), sortes::Error>(())
    /// ```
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
