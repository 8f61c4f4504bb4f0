//! A page to share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::name_from;
use sortes::{Code, Diagnostic, Error, Problem};
use sortes_publish::Page;

use crate::api::{Request, Route};

const MOST_TARGETS: usize = 100;
const LONGEST_FILE_STEM: usize = 60;

pub(super) fn routes() -> Vec<Route> {
    vec![Route::post("/api/publish", "Makes one web page that rolls some targets", publish)]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Publication {
    /// From 1 to 100 names, titles or dice, never files.
    names: Vec<String>,
    /// By default, the titles of the targets.
    title: Option<String>,
    /// Leave the secrets out of the results, and out of the page's source.
    #[serde(default)]
    players: bool,
}

#[derive(Serialize, JsonSchema)]
struct PublishedPage {
    /// A name to save it under.
    file: String,
    /// The whole page.
    html: String,
    /// The HTML that shows it inside a page of the same folder.
    snippet: String,
    /// What may change the results of the tables that it holds.
    problems: Vec<Problem>,
    /// Whether `players` makes a difference to it.
    has_secrets: bool,
}

fn publish(request: &Request<'_>, publication: Publication) -> Result<PublishedPage, Error> {
    if !(1..=MOST_TARGETS).contains(&publication.names.len()) {
        let message = format!("a page offers from 1 to {MOST_TARGETS} targets");
        return Err(Diagnostic::error(Code::BadBody, message).with_hint("list them under \"names\"").into());
    }
    let tables = request.tables()?;
    let mut page = Page::new(tables.language());
    for name in &publication.names {
        page.add(tables.catalog(), tables.find(name)?);
    }
    if let Some(title) = publication.title {
        page.set_title(title);
    }
    if publication.players {
        page.keep_secrets();
    }
    let stem: String = name_from(&page.title()).chars().take(LONGEST_FILE_STEM).collect();
    let file = format!("{stem}.html");
    let problems = page.problems().iter().map(Problem::from).collect();
    Ok(PublishedPage {
        html: page.html()?,
        snippet: page.snippet(&file),
        file,
        problems,
        has_secrets: page.has_secrets(),
    })
}
