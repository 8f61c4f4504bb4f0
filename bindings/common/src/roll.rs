//! A whole draw, handed over at once.

use serde::Serialize;
use sortes::render::text::join;
use sortes::{Batch, DrawReport, Error, Outcome, OutcomeKind, Rolled};

/// What `--format json` prints, and the text.
#[derive(Serialize)]
pub(crate) struct RollAnswer {
    text: String,
    /// The package is to take the lines of `text` for the results, which spares a long draw half its copying.
    results_are_lines: bool,
    #[serde(flatten)]
    report: DrawReport,
}

impl RollAnswer {
    pub fn of(batch: Batch<'_>) -> Result<Self, Error> {
        if batch.kind() == OutcomeKind::Text { Self::of_texts(batch) } else { Self::of_outcomes(batch) }
    }

    fn of_outcomes(mut batch: Batch<'_>) -> Result<Self, Error> {
        let mut outcomes = Vec::new();
        while let Some(outcome) = batch.next_outcome()? {
            outcomes.push(outcome);
        }
        let text = join(outcomes.iter().map(Outcome::text));
        let results = outcomes.into_iter().map(Outcome::into_rolled).collect();
        Ok(Self { text, results_are_lines: false, report: batch.summary().report(results) })
    }

    fn of_texts(mut batch: Batch<'_>) -> Result<Self, Error> {
        let mut all = String::new();
        let mut bounds = vec![0];
        while batch.next_text(&mut all)? {
            bounds.push(all.len());
        }
        let texts = bounds.windows(2).map(|pair| &all[pair[0]..pair[1]]);
        let results_are_lines = texts.len() > 0 && !all.contains('\n');
        let results = if results_are_lines { Vec::new() } else { texts.clone().map(Rolled::from).collect() };
        Ok(Self { text: join(texts), results_are_lines, report: batch.summary().report(results) })
    }
}
