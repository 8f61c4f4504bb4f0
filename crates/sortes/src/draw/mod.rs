//! Asking for results, and what comes back.

mod batch;
pub(crate) mod plan;

pub use batch::Batch;

use crate::catalog::{Catalog, Target};
use crate::diagnostic::Error;
use crate::outcome::{AdventureList, Drawn};

impl Catalog {
    /// Draws results and returns them all. For very many, see [`batch`](Self::batch).
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale]}").build()?;
    /// assert_eq!(catalog.draw("drink", &Draw::new().seed("7").count(2))?.to_string(), "ale\nale");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn draw(&self, target: impl Into<Target>, draw: &Draw) -> Result<Drawn, Error> {
        let (mut batch, mut results) = (self.batch(target, draw)?, Vec::new());
        while let Some(outcome) = batch.next_outcome()? {
            results.push(outcome);
        }
        Ok(Drawn { results, summary: batch.summary() })
    }

    /// Starts a draw that gives its results one at a time.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// let mut batch = catalog.batch("1d6", &Draw::new().seed("7").count(u64::MAX))?;
    /// assert!(batch.next_outcome()?.is_some());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn batch(&self, target: impl Into<Target>, draw: &Draw) -> Result<Batch<'_>, Error> {
        Ok(Batch::new(self, self.resolve(&target.into())?, draw)?)
    }
}

/// What to ask of a target: how many results, from which seed, in which state.
///
/// ```
/// use sortes::{Catalog, Draw, Locale};
///
/// let catalog = Catalog::builder().builtin(Locale::EN).build()?;
/// let draw = Draw::new().seed("table 7").state("odds", "likely").rolled(34);
/// assert_eq!(catalog.draw("table.oracle", &draw)?.results()[0].json()["answer"], "Yes");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Draw {
    pub(crate) seed: Option<String>,
    count: Option<u64>,
    skip: u64,
    unique: bool,
    state: Vec<(String, String)>,
    pins: Vec<(String, String)>,
    twice: Option<bool>,
    rolled: Option<i64>,
    modifier: i64,
    dice: Option<String>,
    event: bool,
    explain: bool,
    adventure_lists: Vec<AdventureList>,
    drawn_cards: Vec<(String, Vec<String>)>,
}

impl Draw {
    /// One result, from a fresh seed. Without the feature `fresh-seed`, it needs a [seed](Self::seed).
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("1d6", &Draw::new().seed("7"))?.results().len(), 1);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Any text. The same seed and the same files give the same results, everywhere and in every release.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// let draw = Draw::new().seed("table 7");
    /// assert_eq!(catalog.draw("1d1000", &draw)?, catalog.draw("1d1000", &draw)?);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// How many results.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("3d6", &Draw::new().seed("7").count(6))?.results().len(), 6);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn count(self, count: u64) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Leaves out so many of the seed's first results.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// let three = catalog.draw("1d1000", &Draw::new().seed("7").count(3))?;
    /// let third = catalog.draw("1d1000", &Draw::new().seed("7").skip(2))?;
    /// assert_eq!(third.results()[0], three.results()[2]);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn skip(self, skip: u64) -> Self {
        Self { skip, ..self }
    }

    /// Asks for results that all differ. When there are too few, the draw says that it is short.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
    /// let drawn = catalog.draw("drink", &Draw::new().seed("7").count(2).unique(true))?;
    /// assert_ne!(drawn.results()[0], drawn.results()[1]);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets a value of the incoming state. One that the generator does not declare is dropped.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "generators: {sky: {state: {season: {start: spring}}, templates: 'A {{ state.season }} sky'}}";
    /// # let catalog = Catalog::builder().text("sky.yaml", yaml).build()?;
    /// let draw = Draw::new().seed("7").state("season", "winter");
    /// assert_eq!(catalog.draw("sky", &draw)?.to_string(), "A winter sky");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn state(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.state.push((name.into(), value.into()));
        self
    }

    /// Gives a variable, field or parameter this text instead of drawing it. A sequence or a map is given as JSON.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "generators: {hail: 'Well met, {{ guest }}'}";
    /// # let catalog = Catalog::builder().text("hail.yaml", yaml).build()?;
    /// let draw = Draw::new().seed("7").pin("guest", "Maud");
    /// assert_eq!(catalog.draw("hail", &draw)?.to_string(), "Well met, Maud");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn pin(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.pins.push((name.into(), value.into()));
        self
    }

    /// Rolls a table twice or once, whatever it is set to.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "tables: {mood: {entries: {1-4: Sour, 5-6: Warm}}}";
    /// # let catalog = Catalog::builder().text("mood.yaml", yaml).build()?;
    /// let drawn = catalog.draw("mood", &Draw::new().seed("7").twice(true))?;
    /// assert_eq!(drawn.results()[0].json()["entries"].as_array().unwrap().len(), 2);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn twice(self, twice: bool) -> Self {
        Self { twice: Some(twice), ..self }
    }

    /// The total of real dice, which stands for the first dice that each result rolls.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "tables: {mood: {entries: {1-4: Sour, 5-6: Warm}}}";
    /// # let catalog = Catalog::builder().text("mood.yaml", yaml).build()?;
    /// assert_eq!(catalog.draw("mood", &Draw::new().seed("7").rolled(5))?.to_string(), "mood (5): Warm");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn rolled(self, total: i64) -> Self {
        Self { rolled: Some(total), ..self }
    }

    /// Adds to the total of a table's dice, or of a dice expression.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert_eq!(catalog.draw("3d1", &Draw::new().seed("7").modifier(2))?.results()[0].json()["total"], 5);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn modifier(self, modifier: i64) -> Self {
        Self { modifier, ..self }
    }

    /// Rolls a table on other dice than its own.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "tables: {mood: {entries: {1-4: Sour, 5-6: Warm}}}";
    /// # let catalog = Catalog::builder().text("mood.yaml", yaml).build()?;
    /// assert_eq!(catalog.draw("mood", &Draw::new().seed("7").dice("6d1"))?.to_string(), "mood (6): Warm");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn dice(self, expression: impl Into<String>) -> Self {
        Self { dice: Some(expression.into()), ..self }
    }

    /// Rolls a table as a Random Event, which follows its table links even if it uses weights.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "{tables: {omen: {links: [bird], entries: [{text: A cry, weight: 2}]}}, lists: {bird: [Crow]}}";
    /// # let catalog = Catalog::builder().text("omen.yaml", yaml).build()?;
    /// assert!(catalog.draw("omen", &Draw::new().seed("7").event(true))?.to_string().contains("Crow"));
    /// assert!(!catalog.draw("omen", &Draw::new().seed("7"))?.to_string().contains("Crow"));
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn event(self, event: bool) -> Self {
        Self { event, ..self }
    }

    /// Keeps the [steps](Outcome::steps) behind each result.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// # let catalog = Catalog::builder().build()?;
    /// assert!(catalog.draw("1d6", &Draw::new().seed("7"))?.results()[0].steps().is_empty());
    /// assert_eq!(catalog.draw("1d6", &Draw::new().seed("7").explain(true))?.results()[0].steps().len(), 1);
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Adds an adventure list that links may lead to.
    ///
    /// ```
    /// # use sortes::{AdventureList, Catalog, Draw};
    /// let yaml = "tables: {visit: {entries: [{text: A knock, links: [Characters]}]}}";
    /// # let catalog = Catalog::builder().text("visit.yaml", yaml).build()?;
    /// let draw = Draw::new().seed("7").adventure_list(AdventureList::new("Characters", vec!["Maud".into()]));
    /// assert!(catalog.draw("visit", &draw)?.to_string().ends_with("Maud"));
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn adventure_list(mut self, list: AdventureList) -> Self {
        self.adventure_lists.push(list);
        self
    }

    /// Says which cards of a deck are out, by the keys that [`Summary::new_cards`] gave.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let yaml = "tables: {omen: {deck: true, entries: [Sun, Moon]}}";
    /// # let catalog = Catalog::builder().text("omen.yaml", yaml).build()?;
    /// let first = catalog.draw("omen", &Draw::new().seed("7"))?;
    /// let (deck, card) = first.summary().new_cards()[0].clone();
    /// assert_ne!(catalog.draw("omen", &Draw::new().seed("7").drawn_cards(deck, [card]))?.results(), first.results());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn drawn_cards(mut self, deck: impl Into<String>, cards: impl IntoIterator<Item = String>) -> Self {
        self.drawn_cards.push((deck.into(), cards.into_iter().collect()));
        self
    }
}

/// A new seed: ten letters and digits that are easy to copy out.
///
/// ```
/// assert_ne!(sortes::fresh_seed(), sortes::fresh_seed());
/// ```
#[cfg(feature = "fresh-seed")]
pub fn fresh_seed() -> String {
    use std::hash::BuildHasher;

    const DIGITS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let bits = getrandom::u64().unwrap_or_else(|_| std::hash::RandomState::new().hash_one(0));
    (0..10).map(|place| char::from(DIGITS[(bits >> (place * 5)) as usize % 32])).collect()
}
