//! The answer to a question about odds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use sortes_dice::Fraction;

use crate::outcome::Rolled;

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// What can come out, and how likely each is.
///
/// ```
/// use sortes::{Catalog, Draw, OddsOptions};
///
/// let odds = Catalog::builder().build()?.odds("1d4", &Draw::new(), &OddsOptions::new())?;
/// assert!(odds.is_exact() && odds.rest().is_zero());
/// assert_eq!(odds.to_json()["mean"], "5/2");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub(super) name: String,
    pub(super) outcomes: Vec<Possibility>,
    pub(super) mean: Option<Fraction>,
    pub(super) rest: Fraction,
    pub(super) samples: Option<u64>,
    pub(super) note: Option<String>,
}

/// One thing that can come out.
///
/// ```
/// use sortes::{Catalog, Draw, OddsOptions};
///
/// let odds = Catalog::builder().build()?.odds("1d2", &Draw::new(), &OddsOptions::new().sample(1000))?;
/// let (low, high) = odds.outcomes()[0].interval().unwrap();
/// assert!(0.4 < low && high < 0.6);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    pub(super) value: Json,
    pub(super) text: Option<String>,
    pub(super) table: Option<String>,
    pub(super) chance: Fraction,
    /// How often it came out, and in how many results.
    pub(super) counted: Option<(u64, u64)>,
}

/// Odds as JSON gives them. A chance is a fraction in lowest terms, such as `1/36`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OddsReport {
    /// The full name of the target, or the dice.
    pub name: String,
    /// Whether they were worked out, and not estimated from a sample.
    pub exact: bool,
    /// The mean, where the outcomes are numbers.
    pub mean: Option<String>,
    /// The chance of all that is not listed.
    pub rest: String,
    /// The size of the sample, for an estimate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub samples: Option<u64>,
    /// What a reader should know about how they were found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What can come out.
    pub outcomes: Vec<PossibilityReport>,
}

/// One thing that can come out, as JSON gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PossibilityReport {
    /// A number, a text, or a structured result.
    pub value: Rolled,
    /// Its chance, as a fraction.
    pub chance: String,
    /// The same from 0 to 100.
    pub percent: f64,
    /// In the odds of a whole tree, the name of the table that it comes from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// How often it came out in a sample.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// For a sample, the 95% interval of its true chance, from 0 to 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub interval: Option<[f64; 2]>,
}

impl Odds {
    pub(super) fn new(name: &str, outcomes: Vec<Possibility>) -> Self {
        Self {
            name: name.to_owned(),
            outcomes,
            mean: None,
            rest: Fraction::zero(),
            samples: None,
            note: None,
        }
    }

    /// Adds the mean, where every outcome is listed and is a number.
    pub(super) fn with_mean(self) -> Self {
        let part = |outcome: &Possibility| Some(decimal(outcome.text())? * &outcome.chance);
        Self { mean: self.rest.is_zero().then(|| self.outcomes.iter().map(part).sum()).flatten(), ..self }
    }

    pub(super) fn with_note(self, note: &str) -> Self {
        Self {
            note: Some(
                self.note.as_ref().map_or_else(|| note.to_owned(), |before| format!("{before} {note}")),
            ),
            ..self
        }
    }

    /// The full name of the target, or the dice.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether they were worked out, and not estimated from a sample.
    pub fn is_exact(&self) -> bool {
        self.samples.is_none()
    }

    /// What can come out: numbers ascending, entries in the order written. What cannot is left out.
    pub fn outcomes(&self) -> &[Possibility] {
        &self.outcomes
    }

    /// The mean, where the outcomes are numbers.
    pub fn mean(&self) -> Option<&Fraction> {
        self.mean.as_ref()
    }

    /// The chance of all that is not listed, such as the highest totals of exploding dice.
    pub fn rest(&self) -> &Fraction {
        &self.rest
    }

    /// The size of the sample, for an estimate.
    pub fn samples(&self) -> Option<u64> {
        self.samples
    }

    /// What a reader should know about how they were found.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The odds as data.
    pub fn report(&self) -> OddsReport {
        OddsReport {
            name: self.name.clone(),
            exact: self.is_exact(),
            mean: self.mean.as_ref().map(Fraction::to_string),
            rest: self.rest.to_string(),
            samples: self.samples,
            note: self.note.clone(),
            outcomes: self.outcomes.iter().map(Possibility::report).collect(),
        }
    }

    /// Their [report](Self::report) as JSON.
    pub fn to_json(&self) -> Json {
        serde_json::json!(self.report())
    }
}

impl Possibility {
    pub(super) fn new(value: Json, chance: Fraction) -> Self {
        let text = (!value.is_string()).then(|| Rolled::from(value.clone()).inline());
        Self { text, value, table: None, chance, counted: None }
    }

    pub(super) fn counted(value: Json, count: u64, results: u64) -> Self {
        Self { counted: Some((count, results)), ..Self::new(value, Fraction::ratio(count, results)) }
    }

    /// A number, a text, or a structured result.
    pub fn value(&self) -> &Json {
        &self.value
    }

    /// The value on one line.
    pub fn text(&self) -> &str {
        self.text.as_deref().or(self.value.as_str()).unwrap_or_default()
    }

    /// In the odds of a whole tree, the name of the table that it comes from.
    pub fn table(&self) -> Option<&str> {
        self.table.as_deref()
    }

    /// Its chance; in a sample, its share of the results.
    pub fn chance(&self) -> &Fraction {
        &self.chance
    }

    /// How often it came out in a sample.
    pub fn count(&self) -> Option<u64> {
        self.counted.map(|(count, _)| count)
    }

    /// For a sample, the 95% interval (Wilson's) of its true chance, from 0 to 1.
    pub fn interval(&self) -> Option<(f64, f64)> {
        let (count, results) = self.counted.map(|(count, results)| (count as f64, results as f64))?;
        let centre = (count + Z * Z / 2.0) / (results + Z * Z);
        let reach = Z * (count * (results - count) / results + Z * Z / 4.0).sqrt() / (results + Z * Z);
        Some(((centre - reach).max(0.0), (centre + reach).min(1.0)))
    }

    fn report(&self) -> PossibilityReport {
        PossibilityReport {
            value: self.value.clone().into(),
            chance: self.chance.to_string(),
            percent: self.chance.to_f64() * 100.0,
            table: self.table.clone(),
            count: self.count(),
            interval: self.interval().map(Into::into),
        }
    }
}

/// The exact value of a number written with or without decimals.
fn decimal(text: &str) -> Option<Fraction> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let scale = 10u64.checked_pow(decimals.len().try_into().ok()?)?;
    Some(Fraction::new(format!("{whole}{decimals}").parse().ok()?, scale))
}
