//! Prints results in the format that was asked for. The renderers themselves are in `sortes::render`.
//!
//! An [`Encoder`] turns results into chunks of text, on any thread. A [`Report`] writes chunks in order, with what
//! comes before, between and after them.

mod batch;
mod encoder;
mod played;
mod report;
mod sink;
mod svg;

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};
use sortes::{Catalog, Draw, DrawReport, Target};

pub use batch::stream;
pub use played::{Action, print_played, report_of};
pub use sink::Sink;

use crate::failure::{Failure, Fallible};
use crate::terminal;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Jsonl,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Svg,
}

/// How results are shown.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Presentation {
    /// How to print the results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Show the picks and dice behind each result
    #[arg(long)]
    pub explain: bool,
    /// Also append the results to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

impl Presentation {
    pub fn check(&self) -> Fallible {
        if self.explain && matches!(self.format, Format::Csv | Format::Svg) {
            let fix = "leave it out, or use --format text, json, jsonl or markdown";
            return Err(Failure::usage("--explain has no place in CSV or SVG", fix));
        }
        Ok(())
    }

    /// Opens the file to save to. Do so before a roll is logged, which should not happen if this fails.
    pub fn open(&self) -> Fallible<Sink> {
        Sink::open(self.save.as_deref(), self.format)
    }
}

/// A draw that can be started any number of times, and gives the same each time.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub catalog: &'a Catalog,
    pub target: &'a Target,
    pub draw: &'a Draw,
    pub skip: u64,
    pub count: u64,
    /// The seed that the user gave. Any other was made, and is worth telling.
    pub given_seed: Option<&'a str>,
}

impl Job<'_> {
    fn title(&self) -> String {
        let title = self.catalog.item(self.target).ok().and_then(|item| item.title());
        title.unwrap_or(self.target.name()).to_owned()
    }
}

/// Says on standard error what the results do not: a short draw, credits, the log entry, and a seed that was made.
pub fn remark_on(report: &DrawReport, produced: u64, log_entry: Option<u64>, given_seed: Option<&str>) {
    let requested = report.requested;
    if produced < requested {
        terminal::say(&format!(
            "warning: the draw is short: it found {produced} of the {requested} different results asked for"
        ));
    } else if report.short {
        terminal::say(
            "warning: the draw is short: a part of it asked for more different results than there are",
        );
    }
    for credit in &report.attributions {
        terminal::aside(&format!("from {credit}"));
    }
    let entry = log_entry.map(|id| format!("logged as #{id}"));
    let seed = report.seed.as_ref().filter(|_| given_seed.is_none()).map(|seed| format!("seed {seed}"));
    let notes: Vec<String> = entry.into_iter().chain(seed).collect();
    if !notes.is_empty() {
        terminal::aside(&notes.join(", "));
    }
}
