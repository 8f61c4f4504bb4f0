//! Asking for results, and what comes back.

mod batch;
mod csv_columns;
mod locks;
mod parts;
pub(crate) mod plan;
mod players;
mod rework;

pub use batch::Batch;
pub use parts::{GridLayout, MapGrid};
pub use rework::{Draft, Form, Making, Part};

use crate::catalog::{Catalog, Target};
use crate::diagnostic::Error;
use crate::outcome::{AdventureList, Drawn};

impl Catalog {
    /// Draws results and returns them all. For very many, see [`batch`](Self::batch).
    pub fn draw(&self, target: impl Into<Target>, draw: &Draw) -> Result<Drawn, Error> {
        let (mut batch, mut results) = (self.batch(target, draw)?, Vec::new());
        while let Some(outcome) = batch.next_outcome()? {
            results.push(outcome);
        }
        Ok(Drawn { results, summary: batch.summary() })
    }

    /// Starts a draw that gives its results one at a time.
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
    pub(crate) no_repeats: bool,
    grid: Option<MapGrid>,
    state: Vec<(String, String)>,
    pins: Vec<(String, String)>,
    twice: Option<bool>,
    rolled: Option<i64>,
    modifier: i64,
    dice: Option<String>,
    event: bool,
    explain: bool,
    pub(crate) players: bool,
    public_pins: bool,
    secret_parts: Vec<String>,
    adventure_lists: Vec<AdventureList>,
    counters: Vec<(String, i64)>,
    drawn_cards: Vec<(String, Vec<String>)>,
}

impl Draw {
    /// One result, from a fresh seed. Without the feature `fresh-seed`, it needs a [seed](Self::seed).
    pub fn new() -> Self {
        Self::default()
    }

    /// Any text. The same seed and the same files give the same results, everywhere and in every release.
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// How many results.
    pub fn count(self, count: u64) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Leaves out so many of the seed's first results.
    pub fn skip(self, skip: u64) -> Self {
        Self { skip, ..self }
    }

    /// Asks for results that all differ. When there are too few, the draw says that it is short.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Has each list and table deal like a deck, at any depth. One that runs out starts again, which the summary
    /// tells among its problems.
    pub fn no_repeats(self, no_repeats: bool) -> Self {
        Self { no_repeats, ..self }
    }

    /// Lays targets that are drawn [together](Target::together) on a map: each cell has the text of a roll of each.
    pub fn on_map(self, grid: MapGrid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// Sets a value of the incoming state. One that the generator does not declare is dropped.
    pub fn state(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.state.push((name.into(), value.into()));
        self
    }

    /// Gives a variable, field or parameter this text instead of drawing it. A sequence or a map is given as JSON.
    /// The variables that a pinned field shares with others are drawn to fit it.
    pub fn pin(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.pins.push((name.into(), value.into()));
        self
    }

    /// Rolls a table twice or once, whatever it is set to.
    pub fn twice(self, twice: bool) -> Self {
        Self { twice: Some(twice), ..self }
    }

    /// The total of real dice, which stands for the first dice that each result rolls.
    pub fn rolled(self, total: i64) -> Self {
        Self { rolled: Some(total), ..self }
    }

    /// Adds to the total of a table's dice, or of a dice expression.
    pub fn modifier(self, modifier: i64) -> Self {
        Self { modifier, ..self }
    }

    /// Rolls a table on other dice than its own.
    pub fn dice(self, expression: impl Into<String>) -> Self {
        Self { dice: Some(expression.into()), ..self }
    }

    /// Rolls a table as a Random Event, which follows its table links even if it uses weights.
    pub fn event(self, event: bool) -> Self {
        Self { event, ..self }
    }

    /// Keeps the [steps](crate::Outcome::steps) behind each result.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Leaves the secrets out of the results and their steps. The rest is what the same seed gives without it.
    ///
    /// ```
    /// use sortes::{Catalog, Draw};
    ///
    /// let yaml = "generator: host\nfields: {name: Odo, plan: {template: poison, secret: true}}";
    /// let catalog = Catalog::builder().text("host.yaml", yaml).build()?;
    /// assert_eq!(catalog.draw("host", &Draw::new().seed("7").players(true))?.to_string(), "name: Odo");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn players(self, players: bool) -> Self {
        Self { players, ..self }
    }

    /// Marks one of the targets that are drawn [together](Target::together) as secret, by its name or that of its part.
    pub fn secret_part(mut self, name: impl Into<String>) -> Self {
        self.secret_parts.push(name.into());
        self
    }

    /// Says that the pins of a draw for players come from what players saw, and so hold no secret.
    #[doc(hidden)]
    pub fn public_pins(self, public_pins: bool) -> Self {
        Self { public_pins, ..self }
    }

    /// Adds an adventure list that links may lead to.
    pub fn adventure_list(mut self, list: AdventureList) -> Self {
        self.adventure_lists.push(list);
        self
    }

    /// Gives a value to the template function `counter`, which finds its name in any letter case.
    pub fn counter(mut self, name: &str, value: i64) -> Self {
        self.counters.push((name.trim().to_lowercase(), value));
        self
    }

    /// Says which cards of a deck are out, by the keys that [`new_cards`](crate::Summary::new_cards) gave.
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
