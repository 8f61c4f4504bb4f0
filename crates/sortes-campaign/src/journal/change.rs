//! How an action is told to its user.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The kinds of action on a journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its command")]
pub enum ActionKind {
    Roll,
    Ask,
    Event,
    Reroll,
    EditPart,
    Note,
    EditNote,
    DeleteNote,
    Scene,
    EndScene,
    Keep,
    Unkeep,
    NewList,
    DeleteList,
    Add,
    Remove,
    EditEntry,
    ReplaceList,
    Count,
    DeleteCounter,
    Sync,
    Attach,
    Detach,
    Set,
    ForgetState,
    Shuffle,
    Import,
    New,
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    /// The action's number, by which it can be undone or redone whatever has come after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    /// Its kind. With the subject, it lets an interface say it in another language.
    pub action: ActionKind,
    /// What it was done to.
    pub subject: String,
    /// A few English words.
    pub description: String,
}

impl Change {
    #[doc(hidden)]
    pub fn new(action: ActionKind, subject: impl Into<String>, description: String) -> Self {
        Self { id: None, action, subject: subject.into(), description }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.description)
    }
}
