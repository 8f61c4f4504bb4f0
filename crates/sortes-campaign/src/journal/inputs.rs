//! What the log keeps of a request, so that it can be replayed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::Making;

use super::State;
use super::revision::Revision;
use crate::library::Origin;
use crate::{Ask, NewScene, Roll};

/// A target by its exact name, so that a replay means the same one whatever has been added since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "LoggedTarget")]
pub(crate) enum Named {
    Dice(String),
    /// A list or a table.
    List(String),
    Generator(String),
    AdventureList(String),
    Together(Vec<Named>),
}

/// A request with nothing left to chance or to guess: its targets are found and its seed is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub(crate) enum Plan {
    Roll { target: Named, request: Roll },
    Ask { focus: Named, request: Ask },
    Scene { focus: Named, request: NewScene },
}

/// What a replay needs, beside the snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "LoggedInputs")]
pub(crate) struct Inputs {
    #[serde(flatten)]
    pub plan: Plan,
    /// The generator's state as the journal had it.
    pub state: State,
    #[serde(flatten)]
    pub origin: Origin,
    /// The rerolls and edits that led from what the plan gave to the entry's present form.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revisions: Vec<Revision>,
    #[serde(default, skip_serializing_if = "Making::is_empty")]
    pub making: Making,
    /// How many lines of the text each result has, where that cannot be seen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<usize>,
}
