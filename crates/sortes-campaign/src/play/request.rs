//! What a player asks for. Each request is also the JSON of an HTTP body, and what the log keeps for a replay.

use std::collections::BTreeMap;
use std::ops::Not;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sortes::MapGrid;

use crate::EVENT_TABLE;

/// A roll of dice, of a list, of a table or of a generator.
///
/// In JSON its keys are `name`, `event`, `state`, `pins` and the names of its other methods.
///
/// ```
/// let roll = sortes_campaign::Roll::new("encounter").seed("7").state("terrain", "swamp");
/// let posted = r#"{"name": "encounter", "seed": 7, "state": {"terrain": "swamp"}}"#;
/// assert_eq!(roll, serde_json::from_str(posted)?);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RollRequest", description = "A roll of dice, a list, a table or a generator.")]
pub struct Roll {
    /// A name, a title or dice. It is needed unless `together` or `event` is set.
    pub(super) name: String,
    /// In place of `name`: several targets, for one result with a part for each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) together: Vec<String>,
    /// Those of `together` that players do not see.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) secret: Vec<String>,
    /// A map that has a roll of the targets in each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) map: Option<MapGrid>,
    /// By default a fresh one.
    #[serde(deserialize_with = "text")]
    #[schemars(schema_with = "text_or_number")]
    pub(super) seed: Option<String>,
    /// 1 to 10,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) count: Option<u64>,
    /// Results to pass over first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) skip: Option<u64>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) unique: bool,
    /// Each table deals like a deck, and starts again when it runs out.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) no_repeats: bool,
    /// The generator's state. What is left out comes from the journal.
    #[serde(deserialize_with = "texts", skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(with = "Option<BTreeMap<String, Value>>")]
    pub(super) state: BTreeMap<String, String>,
    /// Variables and fields that take this value instead of being drawn.
    #[serde(deserialize_with = "texts", skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(with = "Option<BTreeMap<String, Value>>")]
    pub(super) pins: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) twice: Option<bool>,
    /// The total of real dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rolled: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) modifier: Option<i64>,
    /// Dice to roll in place of the table's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dice: Option<String>,
    /// Roll it as a Random Event.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) event: bool,
    /// With `false`, the campaign is neither read nor written.
    #[serde(skip_serializing)]
    pub(super) log: Option<bool>,
    /// Also give the picks and dice behind each result.
    #[serde(skip_serializing)]
    pub(super) explain: bool,
    /// Leave the secrets out of the answer. The log keeps them.
    #[serde(skip_serializing)]
    pub(super) players: bool,
}

impl Roll {
    /// One result of a target, as [`Tables::find`](crate::Tables::find) reads it.
    pub fn new(target: impl Into<String>) -> Self {
        Self { name: target.into(), ..Self::default() }
    }

    /// One result with a part for each of these targets.
    pub fn together(targets: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { together: targets.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// A Random Event, from this focus table or else from [`EVENT_TABLE`].
    pub fn event(focus: Option<&str>) -> Self {
        Self { event: true, ..Self::new(focus.unwrap_or(EVENT_TABLE)) }
    }

    /// Sets a value of the generator's state, over the journal's. One that it does not declare is refused.
    pub fn state(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.state.insert(name.into(), value.into());
        self
    }

    /// Marks one of the targets that are rolled together as secret.
    pub fn secret(mut self, target: impl Into<String>) -> Self {
        self.secret.push(target.into());
        self
    }

    /// Gives a variable or a field this text instead of drawing it.
    pub fn pin(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.pins.insert(name.into(), value.into());
        self
    }

    /// The seed. Without one a fresh one is made.
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// How many results.
    pub fn count(self, count: u64) -> Self {
        Self { count: Some(count), ..self }
    }

    /// How many results to pass over first.
    pub fn skip(self, skip: u64) -> Self {
        Self { skip: Some(skip), ..self }
    }

    /// Whether the results must all differ.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Whether each table deals like a deck within this roll.
    pub fn no_repeats(self, no_repeats: bool) -> Self {
        Self { no_repeats, ..self }
    }

    /// Lays the targets on a map, with a roll of each in every cell.
    pub fn on_map(self, grid: MapGrid) -> Self {
        Self { map: Some(grid), ..self }
    }

    /// Whether a table rolls twice, whatever it is set to.
    pub fn twice(self, twice: bool) -> Self {
        Self { twice: Some(twice), ..self }
    }

    /// The total of real dice.
    pub fn rolled(self, rolled: i64) -> Self {
        Self { rolled: Some(rolled), ..self }
    }

    /// Added to the total of the dice.
    pub fn modifier(self, modifier: i64) -> Self {
        Self { modifier: Some(modifier), ..self }
    }

    /// Other dice than the table's own.
    pub fn dice(self, dice: impl Into<String>) -> Self {
        Self { dice: Some(dice.into()), ..self }
    }

    /// Whether it is played in the journal, if there is one.
    pub fn is_logged(&self) -> bool {
        self.log != Some(false)
    }

    /// All the targets that it names, as they were typed.
    pub fn targets(&self) -> Vec<&str> {
        let name = if self.name.is_empty() && self.event { crate::EVENT_TABLE } else { &self.name };
        let others = self.together.iter().chain(&self.secret).map(String::as_str);
        others.chain([name]).filter(|target| !target.is_empty()).collect()
    }

    /// How many results it passes over.
    pub fn skipped(&self) -> u64 {
        self.skip.unwrap_or_default()
    }

    /// Whether to give the results without their secrets. The log keeps those.
    pub fn players(self, players: bool) -> Self {
        Self { players, ..self }
    }

    /// Whether each result keeps the steps that led to it.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }
}

/// A yes-or-no question to the oracle. In JSON its keys are the names of its methods.
///
/// ```
/// let ask = sortes_campaign::Ask::new().question("Is the gate guarded?").odds("likely");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "AskRequest", description = "A question to the oracle.")]
pub struct Ask {
    #[serde(skip_serializing)]
    pub(super) question: Option<String>,
    /// `certain`, `likely`, `even`, `unlikely`, `impossible`, or a percentage from 1 to 99.
    #[serde(deserialize_with = "text", skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "text_or_number")]
    pub(super) odds: Option<String>,
    /// 1 to 9; it becomes the journal's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) chaos: Option<i64>,
    /// The event focus table; `table.event` by default.
    #[serde(skip_serializing)]
    pub(super) focus: Option<String>,
    /// By default a fresh one.
    #[serde(deserialize_with = "text")]
    #[schemars(schema_with = "text_or_number")]
    pub(super) seed: Option<String>,
    /// The total of real dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rolled: Option<i64>,
    /// Also give the picks and dice behind each result.
    #[serde(skip_serializing)]
    pub(super) explain: bool,
    /// Leave the secrets out of the answer. The log keeps them.
    #[serde(skip_serializing)]
    pub(super) players: bool,
}

impl Ask {
    /// A question at even odds, under the journal's chaos factor.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its words, for the log.
    pub fn question(self, question: impl Into<String>) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    /// `certain`, `likely`, `even`, `unlikely`, `impossible` or a percentage such as `75`, for this question alone.
    pub fn odds(self, odds: impl Into<String>) -> Self {
        Self { odds: Some(odds.into()), ..self }
    }

    /// The chaos factor, which becomes the journal's.
    pub fn chaos(self, chaos: i64) -> Self {
        Self { chaos: Some(chaos), ..self }
    }

    /// The focus table, should a Random Event come.
    pub fn focus(self, focus: impl Into<String>) -> Self {
        Self { focus: Some(focus.into()), ..self }
    }

    /// The seed of the answer and of its event.
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// A real d100.
    pub fn rolled(self, rolled: i64) -> Self {
        Self { rolled: Some(rolled), ..self }
    }

    /// Whether to give the answer and its event without their secrets. The log keeps those.
    pub fn players(self, players: bool) -> Self {
        Self { players, ..self }
    }

    /// Whether the answer keeps the steps that led to it.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }
}

/// A scene to open. In JSON its keys are `title` and the names of its methods.
///
/// ```
/// let scene = sortes_campaign::NewScene::new("The drowned chapel").test(true);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "SceneRequest", description = "A scene to open.")]
pub struct NewScene {
    pub(super) title: String,
    pub(super) test: bool,
    /// By default a fresh one.
    #[serde(deserialize_with = "text")]
    #[schemars(schema_with = "text_or_number")]
    pub(super) seed: Option<String>,
    /// The total of real dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rolled: Option<i64>,
    /// The event focus table; `table.event` by default.
    #[serde(skip_serializing)]
    pub(super) focus: Option<String>,
}

impl NewScene {
    /// A scene that is not tested.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Whether to test it. A d10 above the chaos factor leaves it as expected; otherwise an odd roll alters it, and
    /// an even one interrupts it with a Random Event.
    pub fn test(self, test: bool) -> Self {
        Self { test, ..self }
    }

    /// The seed of the test and of its event.
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// Tests it with a real d10.
    pub fn rolled(self, rolled: i64) -> Self {
        Self { rolled: Some(rolled), ..self }
    }

    /// The focus table, should it be interrupted.
    pub fn focus(self, focus: impl Into<String>) -> Self {
        Self { focus: Some(focus.into()), ..self }
    }
}

fn text_or_number(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": ["string", "number", "null"]})
}

/// A JSON value as the text that a draw takes; null is no value.
fn as_text(value: Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text),
        other => Some(other.to_string()),
    }
}

fn text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(from)? {
        Value::Array(_) | Value::Object(_) => Err(serde::de::Error::custom("this is a text or a number")),
        scalar => Ok(as_text(scalar)),
    }
}

fn texts<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let values = Option::<BTreeMap<String, Value>>::deserialize(from)?.unwrap_or_default();
    Ok(values.into_iter().filter_map(|(name, value)| Some((name, as_text(value)?))).collect())
}
