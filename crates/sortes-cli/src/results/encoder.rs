//! Turns results into chunks of text.

use std::borrow::Cow;

use serde::Serialize;
use sortes::render::csv::Columns;
use sortes::render::markdown;
use sortes::{Batch, Error, Outcome, OutcomeKind, Rolled, Step, printable};

use super::{Format, Job, Presentation, Sink};
use crate::failure::Fallible;
use crate::output::printable_json;

/// One result, with all that a format may show of it.
pub struct Shown<'a> {
    pub rolled: &'a Rolled,
    pub text: &'a str,
    pub steps: Vec<&'a Step>,
}

impl<'a> From<&'a Outcome> for Shown<'a> {
    fn from(outcome: &'a Outcome) -> Self {
        Self { rolled: outcome.rolled(), text: outcome.text(), steps: outcome.steps().iter().collect() }
    }
}

/// A line of `--format jsonl --explain`.
#[derive(Serialize)]
struct Explained<'a> {
    result: &'a Rolled,
    explain: &'a [&'a Step],
}

pub enum Encoding {
    /// Dice show their faces only on a screen: a script wants the total alone.
    Text {
        shows_dice: bool,
    },
    /// Items of a JSON array.
    Json,
    /// The steps of each result, as items of a JSON array.
    Steps,
    Jsonl,
    Csv(Columns),
    Markdown {
        title: String,
        is_list: bool,
    },
}

pub struct Encoder {
    pub encoding: Encoding,
    pub explains: bool,
    /// Whether a result has a part for each of several targets.
    has_parts: bool,
}

/// The text of some results in a row.
#[derive(Default)]
pub struct Chunk {
    pub text: String,
    pub count: u64,
    /// Of its first result, and of its last.
    pub first_height: Height,
    pub last_height: Height,
}

/// Whether a result takes one line or several.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Height {
    #[default]
    Line,
    Block,
}

impl Encoder {
    pub fn new(job: Job<'_>, kind: OutcomeKind, presentation: &Presentation, sink: &Sink) -> Fallible<Self> {
        let encoding = match presentation.format {
            Format::Text | Format::Svg | Format::Html => {
                Encoding::Text { shows_dice: kind == OutcomeKind::Dice && sink.is_screen() }
            }
            Format::Json => Encoding::Json,
            Format::Jsonl => Encoding::Jsonl,
            Format::Csv => Encoding::Csv(job.catalog.csv_columns(job.target, job.draw)?),
            Format::Markdown => Encoding::Markdown { title: job.title(), is_list: job.count > 1 },
        };
        Ok(Self { encoding, explains: presentation.explain, has_parts: !job.target.parts().is_empty() })
    }

    pub fn of_steps() -> Self {
        Self { encoding: Encoding::Steps, explains: true, has_parts: false }
    }

    pub fn is_json_array(&self) -> bool {
        matches!(self.encoding, Encoding::Json | Encoding::Steps)
    }

    /// What goes between two results.
    pub fn gap(&self, before: Height, after: Height) -> &'static str {
        match self.encoding {
            Encoding::Json | Encoding::Steps => ",",
            Encoding::Text { .. } | Encoding::Markdown { .. }
                if before == Height::Block || after == Height::Block =>
            {
                "\n"
            }
            _ => "",
        }
    }

    /// Draws up to `most` results, or until they take `most_bytes`. Says too whether the batch may have more.
    pub fn fill(
        &self,
        batch: &mut Batch<'_>,
        first: u64,
        most: u64,
        most_bytes: usize,
    ) -> (Chunk, Result<bool, Error>) {
        let mut chunk = Chunk::default();
        let mut has_more = Ok(true);
        while matches!(has_more, Ok(true)) && chunk.count < most && chunk.text.len() < most_bytes {
            has_more = self.draw_into(&mut chunk, batch, first);
        }
        (self.sealed(chunk), has_more)
    }

    #[inline]
    fn draw_into(&self, chunk: &mut Chunk, batch: &mut Batch<'_>, first: u64) -> Result<bool, Error> {
        if matches!(self.encoding, Encoding::Text { shows_dice: false }) && !self.explains {
            let start = chunk.text.len();
            let is_drawn = batch.next_text(&mut chunk.text)?;
            if is_drawn {
                self.close_result(chunk, start);
            }
            return Ok(is_drawn);
        }
        let Some(outcome) = batch.next_outcome()? else { return Ok(false) };
        self.push(chunk, &Shown::from(&outcome), first);
        Ok(true)
    }

    /// Adds a result to a chunk whose first result has the index `first` in the draw.
    pub fn push(&self, chunk: &mut Chunk, shown: &Shown<'_>, first: u64) {
        if !self.has_parts || !matches!(self.encoding, Encoding::Csv(_) | Encoding::Markdown { .. }) {
            return self.push_as_it_is(chunk, shown, first);
        }
        let rolled = shown.rolled.with_flat_parts();
        // Only the text holds the layout of a generator with fields.
        let may_have_layout = matches!(&rolled, Rolled::Fields(parts) if parts.values().any(|part| matches!(part, Rolled::Fields(_))));
        let text = if may_have_layout { shown.text.to_owned() } else { rolled.to_string() };
        self.push_as_it_is(chunk, &Shown { rolled: &rolled, text: &text, steps: shown.steps.clone() }, first);
    }

    fn push_as_it_is(&self, chunk: &mut Chunk, shown: &Shown<'_>, first: u64) {
        let (start, out) = (chunk.text.len(), &mut chunk.text);
        let explanation = || shown.steps.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        match &self.encoding {
            Encoding::Text { shows_dice } => {
                out.push_str(match shown.rolled {
                    Rolled::Dice(dice) if *shows_dice => &dice.shown,
                    _ => shown.text,
                });
                if self.explains {
                    explanation().lines().for_each(|line| out.extend(["\n  | ", line]));
                }
            }
            Encoding::Jsonl if self.explains => {
                push_json(&Explained { result: shown.rolled, explain: &shown.steps }, out);
            }
            Encoding::Json | Encoding::Jsonl => push_json(shown.rolled, out),
            Encoding::Steps => push_json(&shown.steps, out),
            Encoding::Csv(columns) => {
                out.push_str(&columns.rows(shown.rolled, first.saturating_add(chunk.count)));
                out.pop();
            }
            Encoding::Markdown { title, is_list } => {
                if shown.rolled.as_str().is_some_and(markdown::is_laid_out) {
                    out.push_str(&markdown::fenced(shown.text));
                } else if matches!(shown.rolled, Rolled::Text(_) | Rolled::Dice(_)) {
                    let bullet = if *is_list && !self.explains { "- " } else { "" };
                    out.extend([bullet, &markdown::escape(shown.text)]);
                } else {
                    out.push_str(&markdown::result(title, shown.rolled, shown.text));
                }
                if self.explains {
                    out.extend(["\n\n", &markdown::fenced(&explanation())]);
                }
            }
        }
        self.close_result(chunk, start);
    }

    /// Ends the result that was written from `start` on, and parts it from the one before.
    #[inline]
    fn close_result(&self, chunk: &mut Chunk, start: usize) {
        let has_break = memchr::memchr(b'\n', &chunk.text.as_bytes()[start..]).is_some();
        let height = if has_break { Height::Block } else { Height::Line };
        if chunk.count == 0 {
            chunk.first_height = height;
        } else if let gap @ ("," | "\n") = self.gap(chunk.last_height, height) {
            chunk.text.insert_str(start, gap);
        }
        if !self.is_json_array() {
            chunk.text.push('\n');
        }
        chunk.last_height = height;
        chunk.count += 1;
    }

    /// Makes a chunk safe for a terminal.
    pub fn sealed(&self, mut chunk: Chunk) -> Chunk {
        let is_json = self.is_json_array() || matches!(self.encoding, Encoding::Jsonl);
        if let Cow::Owned(text) = if is_json { printable_json(&chunk.text) } else { printable(&chunk.text) } {
            chunk.text = text;
        }
        chunk
    }
}

fn push_json(value: &impl Serialize, out: &mut String) {
    // Results and steps hold nothing that JSON cannot.
    out.push_str(&serde_json::to_string(value).unwrap_or_default());
}
