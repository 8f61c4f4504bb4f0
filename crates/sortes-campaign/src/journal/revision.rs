//! The rerolls and rewrites that an entry has had. The entry holds its present form; these are for a replay.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::render::text::join;
use sortes::{Fields, Form, Rolled};

use super::{Body, Snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub(crate) enum Revision {
    Reroll {
        parts: Vec<String>,
        seed: String,
        /// When it was made, as an id of the log. If it drew cards, no entry has that id.
        position: u64,
        /// How many of the entry's cards it drew. They follow those of earlier draws.
        cards: usize,
        /// The lists and decks as it found them, unless they were as the entry had.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Option<serde_json::Value>")]
        snapshot: Option<Snapshot>,
    },
    Edit {
        /// By the path of their part.
        texts: Fields<String>,
    },
}

impl Body {
    pub fn revisions(&self) -> &[Revision] {
        self.inputs.as_ref().map_or(&[], |inputs| &inputs.revisions)
    }

    /// When each of its cards was drawn, as an id of the log.
    pub fn card_positions(&self, id: u64) -> Vec<u64> {
        let mut positions = vec![id; self.cards.len()];
        let mut last_first = positions.iter_mut().rev();
        for revision in self.revisions().iter().rev() {
            if let Revision::Reroll { position, cards, .. } = revision {
                last_first.by_ref().take(*cards).for_each(|place| *place = *position);
            }
        }
        positions
    }
}

/// The number of lines in each row's text, unless [`rows_of`] can tell the rows apart without it.
pub(crate) fn line_counts(rows: &[Form]) -> Vec<usize> {
    let results: Vec<Rolled> = rows.iter().map(|row| row.rolled.clone()).collect();
    if rows_of(&results, &text_of(rows), &[]) == rows {
        return Vec::new();
    }
    rows.iter().map(|row| row.text.split('\n').count()).collect()
}

pub(crate) fn text_of(rows: &[Form]) -> String {
    join(rows.iter().map(|row| row.text.as_str()))
}

/// Gives each result its share of an entry's text. Where that cannot be told, it has its text without a layout.
pub(crate) fn rows_of(results: &[Rolled], text: &str, line_counts: &[usize]) -> Vec<Form> {
    let plain: Vec<Form> = results.iter().cloned().map(Form::from).collect();
    if results.is_empty() || text_of(&plain) == text {
        return plain;
    }
    let lines: Vec<&str> = text.split('\n').collect();
    let paragraphs: Vec<&str> = text.split("\n\n").collect();
    let texts: Vec<String> = if line_counts.len() == results.len() {
        by_line_counts(&lines, line_counts)
    } else if lines.len() == results.len() {
        lines.into_iter().map(String::from).collect()
    } else if paragraphs.len().is_multiple_of(results.len()) {
        paragraphs.chunks(paragraphs.len() / results.len()).map(|own| own.join("\n\n")).collect()
    } else {
        return plain;
    };
    plain.into_iter().zip(texts).map(|(row, text)| Form { text, ..row }).collect()
}

/// An empty line stands between two rows if either takes several lines.
fn by_line_counts(lines: &[&str], counts: &[usize]) -> Vec<String> {
    let mut lines = lines.iter().copied();
    let mut texts = Vec::new();
    for (row, &count) in counts.iter().enumerate() {
        if row > 0 && counts[row - 1].max(count) > 1 {
            lines.next();
        }
        texts.push(lines.by_ref().take(count).collect::<Vec<_>>().join("\n"));
    }
    texts
}
