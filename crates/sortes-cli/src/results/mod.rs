//! Prints results in the format that was asked for. The renderers themselves are in `sortes::render`.
//!
//! An [`Encoder`] turns results into chunks of text, on any thread. A [`Report`] writes chunks in order, with what
//! comes before, between and after them.

mod batch;
mod credits;
mod encoder;
mod html;
mod played;
mod report;
mod sink;
mod svg;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};
use same_file::{Handle, is_same_file};
use sortes::{Catalog, Code, Diagnostic, Draw, DrawReport, Target};

pub use batch::stream;
pub use played::{Action, print_played};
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
    Html,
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
    /// Leave out the secrets; the rest is what the same seed gives without this
    #[arg(long)]
    pub players: bool,
    /// Also append the results to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

impl Presentation {
    pub fn check(&self) -> Fallible {
        if self.explain && matches!(self.format, Format::Csv | Format::Svg | Format::Html) {
            let fix = "leave it out, or use --format text, json, jsonl or markdown";
            return Err(Failure::usage("--explain has no place in CSV, SVG or HTML", fix));
        }
        Ok(())
    }

    /// Opens the file to save to. Do so before a roll is logged, which should not happen if this fails.
    pub fn open(&self, job: Job<'_>) -> Fallible<Sink> {
        if let Some(path) = self.save.as_deref().filter(|path| path.is_file() && job.reads(path)) {
            let message =
                format!("{} holds tables of this roll, which saving to it would change", path.display());
            return Err(Diagnostic::error(Code::FileExists, message)
                .with_hint("save to another file")
                .into());
        }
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
    /// What else the command may roll or was told to read: a focus table, and the paths of `-t`.
    pub other_inputs: &'a [PathBuf],
    /// That of the words which a format adds.
    pub language: &'a str,
}

impl Job<'_> {
    fn title(&self) -> String {
        let title_of = |target: &Target| {
            let title = self.catalog.item(target).ok().and_then(|item| item.title());
            title.unwrap_or(target.name()).to_owned()
        };
        match self.target.parts() {
            [] => title_of(self.target),
            parts => parts.iter().map(title_of).collect::<Vec<_>>().join(", "),
        }
    }

    /// Whether the draw may read this file, under whatever name.
    fn reads(&self, file: &Path) -> bool {
        let named = self.other_inputs.iter().filter_map(|input| self.catalog.find(input.to_str()?).ok());
        let starts = named
            .chain([self.target.clone()])
            .chain(self.target.parts().iter().cloned())
            .filter_map(|target| self.catalog.item(target).ok());
        let reached = self.catalog.reached_from(starts);
        let sources: BTreeSet<&str> =
            reached.iter().filter(|item| !item.is_builtin()).map(|item| item.file()).collect();
        let is_file = |path: &Path| is_same_file(path, file).unwrap_or(false);
        // A table may lie inside an archive, or be the edited copy of a file, which is named `FILE.yaml`.
        let is_source = |source: &&str| {
            Path::new(source).ancestors().any(is_file)
                || source.strip_suffix(".yaml").is_some_and(|original| is_file(original.as_ref()))
        };
        let is_stdin = sources.contains("stdin") && Handle::stdin().ok() == Handle::from_path(file).ok();
        is_stdin || sources.iter().any(is_source) || self.other_inputs.iter().any(|input| is_file(input))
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
