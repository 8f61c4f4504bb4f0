//! Works out the columns that a target's results have in CSV.

use super::{Draw, GridLayout};
use crate::catalog::{Catalog, Definition, Target};
use crate::definition::{Body, MapLayout};
use crate::diagnostic::Error;
use crate::outcome::render::csv::Columns;
use crate::outcome::{OutcomeKind, Rolled};

const SQUARE_KEYS: [&str; 4] = ["map", "x", "y", "value"];
const HEX_KEYS: [&str; 6] = ["map", "col", "row", "q", "r", "value"];
const SAMPLE_SEED: &str = "columns";
const SAMPLE_RESULTS: u64 = 40;
const SAMPLE_BYTES: usize = 1 << 20;

impl Catalog {
    /// The columns of this draw's results in CSV. They do not depend on its seed.
    pub fn csv_columns(&self, target: impl Into<Target>, draw: &Draw) -> Result<Columns, Error> {
        let target = target.into();
        let draw = draw.clone().seed(SAMPLE_SEED).skip(0).count(SAMPLE_RESULTS).unique(false).explain(false);
        let mut batch = self.batch(&target, &draw)?;
        let parts = batch.shown_parts();
        let keys: Vec<&str> = match (batch.kind(), self.item(&target).map(|item| item.definition())) {
            _ if !parts.is_empty() => match draw.grid.map(|grid| grid.layout) {
                None => parts.iter().map(String::as_str).collect(),
                Some(GridLayout::Square) => SQUARE_KEYS.to_vec(),
                Some(GridLayout::Hex) => HEX_KEYS.to_vec(),
            },
            (OutcomeKind::Dice, _) => vec!["total", "dice"],
            (OutcomeKind::Table, _) => vec!["table", "roll", "text", "description", "fields", "links"],
            (_, Ok(Definition::Generator(generator))) => match &generator.body {
                Body::Fields(fields) => {
                    let shown = fields.iter().filter(|(_, field)| !(draw.players && field.is_secret()));
                    shown.map(|(name, _)| &**name).collect()
                }
                Body::Map(MapLayout::Square(_), _) => SQUARE_KEYS.to_vec(),
                Body::Map(MapLayout::Hex(_), _) => HEX_KEYS.to_vec(),
                Body::Map(MapLayout::Graph(..), _) => vec!["map", "id", "edges", "value"],
                Body::Map(MapLayout::Rooms(..), _) => vec!["map", "number", "exits", "value"],
                Body::Templates(_) => vec!["text"],
            },
            _ => vec!["text"],
        };
        let may_nest = matches!(batch.kind(), OutcomeKind::Fields | OutcomeKind::Map);
        let mut sample: Vec<Rolled> = Vec::new();
        let mut bytes = 0;
        // A problem here only ends the sample: the real draw may never meet it.
        while may_nest
            && bytes < SAMPLE_BYTES
            && let Ok(Some(outcome)) = batch.next_outcome()
        {
            bytes += outcome.text().len();
            sample.push(if parts.is_empty() {
                outcome.into_rolled()
            } else {
                outcome.rolled().with_flat_parts()
            });
        }
        Ok(Columns::new(&keys, &sample))
    }
}
