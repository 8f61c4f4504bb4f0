//! What a screen needs to know to offer a target and to show its results.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Catalog, Definition, Item};
use crate::definition::{Entry, StateValue};

/// A value of a generator's state, as JSON gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct StateReport {
    /// Its name.
    pub name: String,
    /// Its first value. Null when that is drawn.
    pub start: Option<String>,
    /// What it may be. Empty when it has a range, or may be any text.
    pub choices: Vec<String>,
    /// The least and the most that it may be.
    pub range: Option<(i64, i64)>,
    /// Whether each result moves it on.
    pub moves: bool,
}

impl Item<'_> {
    /// The state of a generator.
    pub fn state(&self) -> Vec<StateReport> {
        let Definition::Generator(generator) = self.definition() else { return Vec::new() };
        let report = |value: &StateValue| StateReport {
            name: value.name.to_string(),
            start: Some(value.start.trim().to_owned()).filter(|start| !start.contains('{')),
            choices: value.choices.clone(),
            range: value.range,
            moves: value.next.is_some(),
        };
        generator.state.iter().map(report).collect()
    }

    /// Whether it is a table whose result may be a tree.
    pub fn has_links(&self) -> bool {
        let leads_on = |entry: &Entry| !entry.links.is_empty() || entry.again > 0;
        matches!(self.definition(), Definition::Table(table) if !table.links.is_empty() || table.entries.iter().any(leads_on))
    }
}

impl Catalog {
    /// The tables that some link rolls on other dice or with a modifier. A result holds a table's roll but not its
    /// dice, so a screen may name the dice only of the other tables.
    #[doc(hidden)]
    pub fn rolled_on_other_dice(&self) -> BTreeSet<String> {
        let links = self.program.lists.iter().flat_map(|list| list.links());
        let unusual = links.filter(|link| link.dice.is_some() || link.modifier != 0);
        unusual.filter_map(|link| Some(self.program.header(link.target.found()?).name.clone())).collect()
    }
}
