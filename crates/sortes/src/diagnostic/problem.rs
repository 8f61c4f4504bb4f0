//! A diagnostic as plain data.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Diagnostic, Place, Severity};

/// A diagnostic as JSON gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// Its kind, such as `unknown-list`. It is a text, so that a stored problem can be read by any release.
    pub code: String,
    /// What is wrong, in English.
    pub message: String,
    /// The name of the file.
    pub file: Option<String>,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column in characters, from 1.
    pub column: Option<usize>,
    /// How to mend it, in English.
    pub hint: Option<String>,
    /// Other places that bear on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub related: Vec<RelatedPlace>,
    /// The generators and tables that were being drawn, outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
    /// What the message speaks of, by name, so that a program can word it in another language.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub values: BTreeMap<String, String>,
}

/// A second place of a problem, such as the first of two definitions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RelatedPlace {
    /// The name of the file.
    pub file: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column in characters, from 1.
    pub column: Option<usize>,
}

impl From<&Diagnostic> for Problem {
    fn from(diagnostic: &Diagnostic) -> Self {
        let details = &diagnostic.0;
        let related = |(_, place): &(String, Place)| {
            let (line, column) = place.line_and_column().unzip();
            RelatedPlace { file: place.source.name().to_owned(), line, column }
        };
        let (line, column) = details.place.as_ref().and_then(Place::line_and_column).unzip();
        Self {
            severity: details.severity,
            code: details.code.to_string(),
            message: details.message.clone(),
            file: diagnostic.file().map(str::to_owned),
            line,
            column,
            hint: details.hint.clone(),
            related: details.related.iter().map(related).collect(),
            calls: details.calls.clone(),
            values: details.values.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect(),
        }
    }
}
