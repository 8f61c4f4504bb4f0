//! The journal's adventure lists.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::Error;
use sortes_campaign::Change;

use crate::api::{Request, Route, bad_body};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post(
            "/api/journal/new-list",
            "Makes a custom adventure list",
            |request, ListChoice { list }| request.journal().new_list(&list),
        ),
        Route::post(
            "/api/journal/delete-list",
            "Deletes a custom adventure list",
            |request, ListChoice { list }| request.journal().delete_list(&list),
        ),
        Route::post(
            "/api/journal/add",
            "Adds an entry to an adventure list",
            |request, NewListEntry { list, text }| request.journal().add(&list, &text),
        ),
        Route::post("/api/journal/edit-entry", "Rewrites an entry of an adventure list", edit),
        Route::post("/api/journal/remove", "Removes an entry from an adventure list", remove),
        Route::post("/api/journal/replace-list", "Replaces the entries of an adventure list", replace),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ListChoice {
    list: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewListEntry {
    list: String,
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ListEntryEdit {
    list: String,
    /// One of the list's `ids`.
    id: u64,
    text: String,
    /// Refused with 409 unless the entry's text is now this.
    expected: Option<String>,
}

fn edit(request: &Request<'_>, edit: ListEntryEdit) -> Result<Change, Error> {
    request.journal().edit_entry(&edit.list, edit.id, &edit.text, edit.expected.as_deref())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ListEntryRemoval {
    list: String,
    /// One of the list's `ids`. Without it, the entry is found by its text.
    id: Option<u64>,
    /// Beside an `id`, refused with 409 unless the entry's text is now this.
    text: Option<String>,
}

fn remove(request: &Request<'_>, entry: ListEntryRemoval) -> Result<Change, Error> {
    match (entry.id, entry.text.as_deref()) {
        (Some(id), text) => request.journal().remove_entry(&entry.list, id, text),
        (None, Some(text)) => request.journal().remove(&entry.list, text),
        (None, None) => Err(bad_body("it has neither `id` nor `text`")),
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ListReplacement {
    list: String,
    entries: Vec<String>,
    /// Refused with 409 unless the list now holds just these.
    expected: Option<Vec<String>>,
}

fn replace(request: &Request<'_>, new: ListReplacement) -> Result<Change, Error> {
    request.journal().replace_list(&new.list, new.entries, new.expected.as_deref())
}
