//! Counters and clocks, and the file that the story is kept in.

use std::path::{Component, Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error};
use sortes_campaign::{Change, Tick};

use super::shapes::Named;
use crate::api::{Nothing, Request, Route, bad_body};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("/api/journal/counter", "Starts or changes a counter or a clock", count),
        Route::post(
            "/api/journal/delete-counter",
            "Deletes a counter or a clock",
            |request, Named { name }| request.journal().delete_counter(&name),
        ),
        Route::get(
            "/api/journal/sync",
            "Lists the folders in which the story may be kept",
            |request, Nothing| {
                Ok(story_folders(request)?
                    .iter()
                    .map(|folder| folder.display().to_string())
                    .collect::<Vec<_>>())
            },
        ),
        Route::post(
            "/api/journal/sync",
            "Keeps the story up to date in a Markdown file, or stops that",
            sync,
        ),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CounterChange {
    name: String,
    /// Its new value. A new counter starts at 0.
    value: Option<i64>,
    /// Added to its value, in place of `value`. A clock stops at its ends.
    add: Option<i64>,
    /// Makes it a clock of this many segments.
    segments: Option<i64>,
}

fn count(request: &Request<'_>, change: CounterChange) -> Result<Change, Error> {
    let tick = match (change.value, change.add) {
        (Some(_), Some(_)) => return Err(bad_body("it has both `value` and `add`")),
        (Some(value), None) => Tick::To(value),
        (None, Some(step)) => Tick::By(step),
        (None, None) => Tick::Keep,
    };
    request.journal().count(&change.name, tick, change.segments)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct StoryFile {
    /// A path in one of the folders that `GET` lists; a relative one is in the first. Null stops it.
    file: Option<String>,
}

/// The attached and named folders, then the table folder and that of the campaigns. No route writes anywhere else.
fn story_folders(request: &Request<'_>) -> Result<Vec<PathBuf>, Error> {
    let library = request.library()?;
    let mut folders = library.paths();
    folders.shared_sort_by_key(|folder| library.own_folder() == Some(folder));
    folders.extend(request.session().campaigns().ok().map(|campaigns| campaigns.folder().to_owned()));
    let storage = library.workspace();
    Ok(folders
        .iter()
        .filter(|folder| storage.is_folder(folder))
        .filter_map(|folder| storage.canonical(folder).ok())
        .collect())
}

fn sync(request: &Request<'_>, story: StoryFile) -> Result<Change, Error> {
    let Some(typed) = story.file else { return request.journal().stop_sync() };
    let folders = story_folders(request)?;
    let file = folders.first().map_or(Path::new(""), PathBuf::as_path).join(&typed);
    // A link may lead out of its folder, so the part of the path that exists is resolved.
    let library = request.library()?;
    let existing = file.ancestors().find_map(|ancestor| library.workspace().canonical(ancestor).ok());
    let is_inside =
        existing.is_some_and(|existing| folders.iter().any(|folder| existing.starts_with(folder)));
    if !is_inside || file.components().any(|part| part == Component::ParentDir) {
        return Err(Diagnostic::error(
            Code::OutsideFolders,
            format!("{typed} is outside the folders of tables and campaigns"),
        )
        .with_hint("attach its folder to the campaign, or use `sortes journal sync`")
        .into());
    }
    request.journal().sync(file, request.language())
}
