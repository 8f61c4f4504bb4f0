//! What the JavaScript and Python packages share. Options come in as JSON and answers go out as JSON, in the shapes
//! of the command line, so each package only gives them the names and types of its own language.

mod options;
mod results;
mod roll;

use std::sync::Arc;

use options::{OddsRequest, RollOptions, parse};
pub use results::Results;
use roll::RollAnswer;
use serde::Serialize;
use sortes::{Catalog, CatalogBuilder, Diagnostic, Error, Problem, Target};

/// An error as the JSON `{"message", "problems"}`, from which a package makes its exception.
#[derive(Debug)]
pub struct Failure(pub String);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        #[derive(Serialize)]
        struct Body {
            message: String,
            problems: Vec<Problem>,
        }
        Self(json(&Body { message: error.to_string(), problems: problems(error.problems()) }))
    }
}

/// Loaded tables.
pub struct Tables {
    catalog: Arc<Catalog>,
}

impl Tables {
    /// Reads and compiles the builder's files.
    pub fn load(builder: CatalogBuilder) -> Result<Self, Failure> {
        Ok(Self { catalog: Arc::new(builder.build()?) })
    }

    /// A whole draw: what `--format json` prints, and `text`.
    pub fn roll(&self, target: &str, options: &str) -> Result<String, Failure> {
        let batch = self.catalog.batch(self.find(target)?, &parse::<RollOptions>(options)?.into_draw())?;
        Ok(json(&RollAnswer::of(batch)?))
    }

    /// The results of a draw, made as they are asked for.
    pub fn results(&self, target: &str, options: &str) -> Result<Results, Failure> {
        let draw = parse::<RollOptions>(options)?.into_draw();
        Ok(Results::start(Arc::clone(&self.catalog), self.find(target)?, &draw)?)
    }

    /// What `sortes odds --format json` prints.
    pub fn odds(&self, target: &str, options: &str) -> Result<String, Failure> {
        let (draw, options) = parse::<OddsRequest>(options)?.into_parts();
        Ok(json(&self.catalog.odds(self.find(target)?, &draw, &options)?.report()))
    }

    /// Every list, table and generator.
    pub fn items(&self) -> String {
        json(&self.catalog.items().map(|item| item.report()).collect::<Vec<_>>())
    }

    /// What was guessed or left out when the files were read.
    pub fn warnings(&self) -> String {
        json(&problems(self.catalog.diagnostics()))
    }

    /// As on the command line, the name of a loaded file stands for its table or starting generator.
    fn find(&self, target: &str) -> Result<Target, Error> {
        let is_file = || self.catalog.documents().any(|document| document.source.name() == target);
        self.catalog
            .find(target)
            .or_else(|error| if is_file() { self.catalog.find_in_file(target) } else { Err(error) })
    }
}

/// Some problems, as `sortes check --format json` lists them.
pub fn problems_json(diagnostics: &[Diagnostic]) -> String {
    json(&problems(diagnostics))
}

fn problems(diagnostics: &[Diagnostic]) -> Vec<Problem> {
    diagnostics.iter().map(Problem::from).collect()
}

fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("every key of an answer is a text")
}
