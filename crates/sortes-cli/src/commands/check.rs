//! `check`: every fault of some files, for their authors and for CI.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Serialize;
use sortes::{Error, Problem, Severity};

use crate::arguments::TextOrJson;
use crate::context::Context;
use crate::failure::Fallible;
use crate::output::{counted, print_json, print_styled};

/// Find what is wrong in tables: gaps, overlaps, dead links and more, each with its line
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes check                               your table folder, and what -t names
  sortes check tables/ --strict              for CI: a warning fails too
  sortes check road.csv -t more-tables       its links may lead into that folder")]
pub struct Check {
    /// The files or folders to check [default: all your tables]
    #[arg(value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Checked {
    problems: Vec<Problem>,
}

impl Check {
    pub fn run(self, context: &Context) -> Fallible {
        let journal = context.journal()?;
        let problems =
            context.library(journal.as_ref(), &self.paths)?.check(&self.paths, journal.as_ref())?;
        let errors = problems.iter().filter(|problem| problem.severity() == Severity::Error).count();
        if self.format == TextOrJson::Json {
            print_json(&Checked { problems: problems.iter().map(Problem::from).collect() })?;
        } else {
            for problem in &problems {
                print_styled(&format!("{}\n\n", problem.to_colored_string()))?;
            }
            print_styled(&format!("{}\n", verdict(errors, problems.len() - errors)))?;
        }
        // The problems are the output, so the failure has nothing more to say.
        if errors > 0 || (self.strict && !problems.is_empty()) {
            Err(Error::from(Vec::new()).into())
        } else {
            Ok(())
        }
    }
}

fn verdict(errors: usize, warnings: usize) -> String {
    match (counted(errors, "error", "errors"), counted(warnings, "warning", "warnings")) {
        _ if errors + warnings == 0 => "No problems found.".to_owned(),
        (only, _) if warnings == 0 => format!("{only}."),
        (_, only) if errors == 0 => format!("{only}."),
        (errors, warnings) => format!("{errors}, {warnings}."),
    }
}
