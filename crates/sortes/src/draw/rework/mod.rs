//! Rerolls and rewrites parts of results that were drawn earlier.
//!
//! Only the part is drawn, and it is put into the results as they stand. So nothing else can change, even if the tables
//! have since.

mod cells;
mod dealt;
mod fields;
mod links;
mod part;
mod piece;
mod rows;
mod wording;
mod worker;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use part::Part;
pub use piece::Form;

use super::{Batch, Draw};
use crate::catalog::{Catalog, Target};
use crate::diagnostic::{Code, Diagnostic, Error, Severity};
use crate::outcome::Summary;
use crate::sorting::SharedSort;
use dealt::Replaced;
use piece::Piece;
use worker::{Wish, Worker};

/// The results of a draw as they now stand.
///
/// ```
/// use sortes::{Catalog, Draft, Draw, Form, Part};
///
/// let catalog = Catalog::builder().text("trees.yaml", "lists: {tree: [oak, elm, ash]}").build()?;
/// let first = Draw::new().seed("7").count(2);
/// let drawn = catalog.draw("tree", &first)?;
/// let mut draft = Draft { rows: drawn.results().iter().map(Form::from).collect(), ..Draft::default() };
/// let second = Part::find(&drawn.report().results, "2")?;
/// catalog.reroll("tree", &first, &first.clone().seed("8"), &mut draft, &[second])?;
/// assert_eq!(draft.rows[0].text, drawn.results()[0].text());
/// assert_ne!(draft.rows[1].text, drawn.results()[1].text());
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Each result, with its text.
    pub rows: Vec<Form>,
    /// The same as players see them, to be kept in step. What they did not see of a part stays hidden.
    pub players: Option<Vec<Form>>,
    /// At first, that of [`Batch::making`].
    pub making: Making,
}

/// What a reroll must know of how results were made, and cannot read in them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Making {
    /// In a draw with no repeats, the entries that each table has dealt, by a hash of their texts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    dealt: BTreeMap<String, Vec<u32>>,
    /// The seed of each row that was rerolled whole, by its number.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    seeds: BTreeMap<String, String>,
}

impl Making {
    /// Whether there is nothing to keep.
    pub fn is_empty(&self) -> bool {
        self.dealt.is_empty() && self.seeds.is_empty()
    }
}

impl Batch<'_> {
    /// What a [reroll](Catalog::reroll) of the results so far would need to know.
    pub fn making(&self) -> Making {
        Making { dealt: dealt::of(&self.machine), ..Making::default() }
    }
}

impl Draft {
    fn piece(&self, row: usize) -> Piece {
        let shown = self.players.as_ref().and_then(|rows| rows.get(row)).cloned();
        Piece { whole: self.rows[row].clone(), shown }
    }

    fn put(&mut self, row: usize, piece: Piece) {
        if let Some(shown) = self.players.as_mut().and_then(|rows| rows.get_mut(row)) {
            *shown = piece.shown.unwrap_or_else(|| piece.whole.blank());
        }
        self.rows[row] = piece.whole;
    }
}

impl Catalog {
    /// Draws some parts again, so that they differ and still fit the rest. `first` is the draw that made the results,
    /// and `now` the same with a new seed, and with the adventure lists and drawn cards of today.
    ///
    /// It fails if no part can change, as when another field follows from it. If only some cannot, the summary tells
    /// that among its problems.
    pub fn reroll(
        &self,
        target: impl Into<Target>,
        first: &Draw,
        now: &Draw,
        draft: &mut Draft,
        parts: &[Part],
    ) -> Result<Summary, Error> {
        let target = self.resolve(&target.into())?;
        let wishes = outermost(parts.iter().map(|part| Wish::of(part, None)).collect());
        let mut worker = Worker::new(self, &target, now, draft)?;
        let mut revised = draft.clone();
        let replaced = now.no_repeats.then(|| Replaced::new(&mut worker.batch.machine, draft, &wishes));
        worker.rework(first, &mut revised, &wishes).map_err(|problem| self.placed(problem, &target))?;
        if !worker.has_changed && !worker.warnings.is_empty() {
            return Err(worker.warnings.remove(0).with_severity(Severity::Error).into());
        }
        if let Some(replaced) = replaced {
            revised.making.dealt = replaced.settle(&worker.batch.machine, &revised);
        }
        *draft = revised;
        // The summary is for the game master.
        worker.batch.machine.secrets = None;
        let mut summary = worker.batch.summary();
        summary.problems.append(&mut worker.warnings);
        Ok(summary)
    }

    /// Gives some parts a text of the user's own, and tells what they should know of the effect. With the target and
    /// the draw that made the results, their text keeps its layout.
    pub fn rewrite(
        &self,
        drawn_by: Option<(&Target, &Draw)>,
        draft: &mut Draft,
        texts: &[(Part, String)],
    ) -> Result<Vec<Diagnostic>, Error> {
        let wishes = outermost(texts.iter().map(|(part, text)| Wish::of(part, Some(text))).collect());
        if wishes.len() < texts.len() {
            let problem =
                Diagnostic::error(Code::UnknownPart, "one part is given two texts, or lies inside another");
            return Err(problem.with_hint("give each part once").into());
        }
        let warnings = wishes.iter().filter_map(|wish| draft.piece(wish.row).part(wish.keys)?.warning(wish));
        let warnings = warnings.collect();
        let laid_out = drawn_by.and_then(|(target, draw)| {
            let mut revised = draft.clone();
            let mut worker = Worker::new(self, &self.resolve(target).ok()?, draw, draft).ok()?;
            worker.rework(draw, &mut revised, &wishes).ok().map(|()| revised)
        });
        if let Some(revised) = laid_out {
            *draft = revised;
            return Ok(warnings);
        }
        // What was typed is not lost for the want of a table.
        for wish in &wishes {
            let mut piece = draft.piece(wish.row);
            piece.write_plainly(std::slice::from_ref(wish));
            draft.put(wish.row, piece);
        }
        Ok(warnings)
    }
}

/// The wishes in the order of the results, without those that another one covers.
fn outermost(mut wishes: Vec<Wish<'_>>) -> Vec<Wish<'_>> {
    wishes.shared_sort_by_key(|wish| (wish.row, wish.keys));
    wishes.dedup_by(|later, earlier| later.row == earlier.row && later.keys.starts_with(earlier.keys));
    wishes
}
