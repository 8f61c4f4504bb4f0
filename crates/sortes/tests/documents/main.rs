//! Reading files into documents, and documents into catalogs.

mod building;
mod data;
mod encodings;
#[cfg(feature = "files")]
mod folders;
mod limits;
mod mistakes;
mod reading;
mod schema;
mod typed;

use sortes::definition::Document;
use sortes::{Diagnostic, Input, read_document};

#[track_caller]
fn document(yaml: &str) -> Document {
    read_document(&Input::new("test.yaml", yaml.as_bytes())).unwrap()
}

#[track_caller]
fn problems(yaml: &str) -> Vec<Diagnostic> {
    read_document(&Input::new("test.yaml", yaml.as_bytes())).expect_err(yaml).into_problems()
}

fn codes(problems: &[Diagnostic]) -> Vec<&str> {
    problems.iter().map(|problem| problem.code().as_str()).collect()
}
