//! Targets that are drawn together: their names, their state, and the map that they may be laid on.

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Draw;
use super::plan::{Plan, unknown_pin};
use crate::catalog::Found;
use crate::diagnostic::{Code, Diagnostic, Evaluated, limit_errors};
use crate::outcome::{Grid, HexCell, Rolled, RolledMap, RolledTable, SquareCell};
use crate::program::Program;

/// A map to lay targets on, with a roll of each in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapGrid {
    /// The shape of its cells.
    pub layout: GridLayout,
    /// The cells in a row.
    pub width: u32,
    /// The rows.
    pub height: u32,
}

/// The shape of the cells of a [`MapGrid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum GridLayout {
    /// Hexagons.
    Hex,
    /// Squares.
    Square,
}

impl MapGrid {
    pub(super) fn cell_count(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub(super) fn check(self, program: &Program) -> Evaluated<()> {
        match self.cell_count() {
            0 => {
                let message = format!("a map cannot have the sizes {} and {}", self.width, self.height);
                Err(Diagnostic::error(Code::BadMap, message).with_hint("`width` and `height` are at least 1"))
            }
            count if count > program.limits.map_cells => Err(limit_errors::map_cells(&program.limits)),
            _ => Ok(()),
        }
    }

    /// The map that has these values, row by row.
    pub(super) fn filled(self, values: Vec<Rolled>) -> RolledMap {
        let (width, height) = (self.width as usize, self.height as usize);
        let place = |(index, value): (usize, Rolled)| ((index % width) as i64, (index / width) as i64, value);
        let placed = values.into_iter().enumerate().map(place);
        match self.layout {
            GridLayout::Square => {
                let cells = placed.map(|(x, y, value)| SquareCell { x, y, value }).collect();
                RolledMap::Square(Grid { width, height, cells })
            }
            GridLayout::Hex => {
                let cell = |(col, row, value): (i64, i64, Rolled)| HexCell {
                    col,
                    row,
                    q: col - row / 2,
                    r: row,
                    value,
                };
                RolledMap::Hex(Grid { width, height, cells: placed.map(cell).collect() })
            }
        }
    }
}

impl Rolled {
    /// A result of several targets as a row shows it: a table's part is its texts, and that of dice their total.
    #[doc(hidden)]
    pub fn with_flat_parts(&self) -> Self {
        let Self::Fields(parts) = self else { return self.clone() };
        let flat = |part: &Self| match part {
            Self::Dice(dice) => Self::Number(dice.total.into()),
            Self::Table(table) => Self::Text(texts_of(table).join("; ")),
            other => other.clone(),
        };
        Self::Fields(parts.iter().map(|(name, part)| (name, flat(part))).collect())
    }
}

fn texts_of(table: &RolledTable) -> Vec<String> {
    let mut texts = Vec::new();
    for entry in &table.entries {
        texts.push(entry.text.clone());
        texts.extend(entry.description.clone());
        texts.extend(entry.fields.iter().map(|(name, value)| format!("{name}: {}", value.inline())));
    }
    texts.extend(table.links.iter().flat_map(texts_of));
    texts.retain(|text| !text.is_empty());
    texts
}

/// One of the targets that are drawn together.
pub(crate) struct Part<'c> {
    /// The name of its field in a result.
    pub name: String,
    pub plan: Plan<'c>,
    /// Where its state is in that of the whole draw. A generator that is named twice has one state.
    pub state: Range<usize>,
    pub pinned: Option<String>,
    pub is_secret: bool,
}

impl<'c> Plan<'c> {
    pub(super) fn prepare_parts(
        &mut self,
        program: &'c Program,
        targets: Vec<Found>,
        draw: &Draw,
    ) -> Evaluated<()> {
        let names = part_names(program, &targets);
        if let Some((pin, _)) = draw.pins.iter().find(|(pin, _)| !names.contains(pin)) {
            return Err(unknown_pin(self.target.name(program), pin, names.iter().map(String::as_str)));
        }
        for (name, target) in names.into_iter().zip(targets) {
            let prefix = format!("{}.", target.name(program));
            let own = |(key, value): &(String, String)| {
                (key.strip_prefix(&prefix).unwrap_or(key).to_owned(), value.clone())
            };
            let state = draw.state.iter().map(own).collect();
            let plan = Plan::new(program, target, &Draw { state, event: draw.event, ..Draw::default() })?;
            let is_same = |part: &&Part<'c>| match (&part.plan.target, &plan.target) {
                (Found::Definition(one), Found::Definition(other)) => one == other,
                _ => false,
            };
            let state = match self.parts.iter().find(is_same) {
                Some(earlier) => earlier.state.clone(),
                None => {
                    let start = self.incoming.len();
                    self.incoming.extend(plan.incoming.iter().cloned());
                    start..self.incoming.len()
                }
            };
            let pinned = draw.pins.iter().rfind(|(pin, _)| *pin == name).map(|(_, text)| text.clone());
            self.parts.push(Part { name, plan, state, pinned, is_secret: false });
        }
        for name in &draw.secret_parts {
            self.mark_secret_part(program, name)?;
        }
        Ok(())
    }

    /// The names of the values of the state, in its order. Those of parts are `GENERATOR.VALUE`.
    pub(super) fn state_names(&self, program: &'c Program) -> Vec<String> {
        let declared = self.generator(program).into_iter().flat_map(|generator| &generator.state);
        let mut names: Vec<String> = declared.map(|value| value.name.clone()).collect();
        for part in &self.parts {
            if part.state.start == names.len() {
                let owner = part.plan.target.name(program);
                names.extend(part.plan.state_names(program).iter().map(|name| format!("{owner}.{name}")));
            }
        }
        names
    }
}

/// The end of each target's name, or all of it where two end alike. A target that comes again is numbered.
pub(super) fn part_names(program: &Program, targets: &[Found]) -> Vec<String> {
    fn end(name: &str) -> &str {
        name.rsplit('.').next().unwrap_or(name)
    }
    let mut names: Vec<String> = Vec::new();
    for target in targets {
        let full = target.name(program);
        let is_shared = targets
            .iter()
            .map(|other| other.name(program))
            .any(|other| other != full && end(other) == end(full));
        let base = if is_shared || matches!(target, Found::Dice(..)) { full } else { end(full) };
        let mut name = base.to_owned();
        let mut number = 1;
        while names.contains(&name) {
            number += 1;
            name = format!("{base}_{number}");
        }
        names.push(name);
    }
    names
}
