//! Rerolls and rewrites of the parts of a logged result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Error, Problem, Rolled};
use sortes_campaign::{Change, LogEntry, Play, Revised, Rewrite};

use crate::api::{Request, Route};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("/api/journal/reroll", "Draws parts of a logged result again", reroll),
        Route::post("/api/journal/edit", "Gives parts of a logged result a text of the user's own", edit),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct RerollRequest {
    id: u64,
    /// With none, the whole entry.
    #[serde(default)]
    parts: Vec<PartPath>,
    /// By default a fresh one.
    seed: Option<String>,
}

/// A row or a cell from 1, a field, a linked roll, or a dotted path of these.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a part is a number from 1, or a path such as \"7.lair\"")]
enum PartPath {
    Number(u64),
    Path(String),
}

impl PartPath {
    fn into_text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Path(path) => path,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct EditRequest {
    id: u64,
    parts: Vec<PartEdit>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PartEdit {
    /// Empty for the whole of an entry's only result.
    part: PartPath,
    text: String,
    /// Refused with 409 unless the part now has this value.
    expected: Option<Rolled>,
}

#[derive(Serialize, JsonSchema)]
struct RevisedEntry {
    /// The action, to undo it by.
    change: Change,
    entry: LogEntry,
    /// Parts that could not change, tables that started again, and the like.
    problems: Vec<Problem>,
}

fn reroll(request: &Request<'_>, reroll: RerollRequest) -> Result<RevisedEntry, Error> {
    let parts: Vec<String> = reroll.parts.into_iter().map(PartPath::into_text).collect();
    revise(request, reroll.id, |play| play.reroll(reroll.id, &parts, reroll.seed.as_deref()))
}

fn edit(request: &Request<'_>, edit: EditRequest) -> Result<RevisedEntry, Error> {
    let rewrite = |PartEdit { part, text, expected }| Rewrite { part: part.into_text(), text, expected };
    let rewrites: Vec<Rewrite> = edit.parts.into_iter().map(rewrite).collect();
    revise(request, edit.id, |play| play.rewrite(edit.id, &rewrites))
}

/// A result goes on in the language that it was rolled in.
fn revise(
    request: &Request<'_>,
    id: u64,
    work: impl FnOnce(Play<'_>) -> Result<Revised, Error>,
) -> Result<RevisedEntry, Error> {
    let journal = request.journal();
    let tables = request.tables_for(&journal.entry(id)?)?;
    let Revised { change, entry, problems, .. } = work(Play::new(&tables, Some(&journal)))?;
    Ok(RevisedEntry { change, entry, problems: problems.iter().map(Problem::from).collect() })
}
