//! The tree of picks and dice behind a result.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{clipped, tidied};

const LONGEST_TEXT: usize = 200;

/// A pick, a roll or a call behind a result, with the steps inside it. `Display` prints it as an indented tree.
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let yaml = "lists: {tree: [oak]}\ngenerators: {wood: {templates: \"An {{ pick('tree') }}\"}}";
/// let catalog = Catalog::builder().text("wood.yaml", yaml).build()?;
/// let drawn = catalog.draw("wood", &Draw::new().seed("7").explain(true))?;
/// assert_eq!(drawn.results()[0].steps()[0].to_string(), "generate wood: An oak\n  pick tree: oak");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "A pick, a roll or a call behind a result, with the steps inside it")]
pub struct Step {
    kind: StepKind,
    name: String,
    text: String,
    roll: Option<i64>,
    entry: Option<usize>,
    steps: Vec<Step>,
}

/// What a step did. `Display` prints the word that its JSON has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum StepKind {
    /// Drew a generator.
    Generator,
    /// Chose one of its templates.
    Template,
    /// Filled a variable, a field or a cell.
    Variable,
    /// Picked an entry.
    Pick,
    /// Rolled dice.
    Dice,
    /// Rolled a table and followed its links.
    Table,
    /// Did not follow a link; the text says why.
    Skipped,
}

impl Step {
    pub(crate) fn new(kind: StepKind, name: &str, text: &str) -> Self {
        let short = |text| tidied(&clipped(text, LONGEST_TEXT)).into_owned();
        Self { kind, name: short(name), text: short(text), roll: None, entry: None, steps: Vec::new() }
    }

    pub(crate) fn with_roll(self, roll: Option<i64>) -> Self {
        Self { roll, ..self }
    }

    pub(crate) fn with_entry(self, entry: Option<usize>) -> Self {
        Self { entry, ..self }
    }

    pub(crate) fn with_steps(self, steps: Vec<Self>) -> Self {
        Self { steps, ..self }
    }

    /// The same step with another text, apart from the steps that were inside it.
    pub(crate) fn retold(mut self, text: &str) -> (Self, Vec<Self>) {
        self.text = tidied(text).into_owned();
        let inner = std::mem::take(&mut self.steps);
        (self, inner)
    }

    /// What it did.
    pub fn kind(&self) -> StepKind {
        self.kind
    }

    /// The name of the list, table, generator, variable or link, or the dice.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What came of it, cut to 200 characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The total, where dice were rolled.
    pub fn roll(&self) -> Option<i64> {
        self.roll
    }

    /// The index of the entry or template that came out, from 0.
    pub fn entry(&self) -> Option<usize> {
        self.entry
    }

    /// The steps inside it, in order.
    pub fn steps(&self) -> &[Self] {
        &self.steps
    }

    /// The same as JSON.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self)
    }

    fn write(&self, formatter: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        let verb = match self.kind {
            StepKind::Generator => "generate ",
            StepKind::Pick => "pick ",
            StepKind::Dice => "roll ",
            StepKind::Table => "table ",
            StepKind::Skipped => "skip ",
            StepKind::Template | StepKind::Variable => "",
        };
        write!(formatter, "{:indent$}{verb}{}", "", self.name)?;
        // A variable that only holds one pick or roll reads best on one line with it.
        if let (StepKind::Variable, [only]) = (self.kind, &self.steps[..])
            && only.steps.is_empty()
            && (only.text == self.text || only.roll.is_some_and(|roll| roll.to_string() == self.text))
        {
            return write!(formatter, " = ").and_then(|()| only.write(formatter, 0));
        }
        if !self.text.is_empty() {
            write!(formatter, ": {}", self.text)?;
        }
        self.steps
            .iter()
            .try_for_each(|step| writeln!(formatter).and_then(|()| step.write(formatter, indent + 2)))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(formatter, 0)
    }
}
