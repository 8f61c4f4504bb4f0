//! The journal's adventure lists.

use serde::Deserialize;
use sortes::Error;

use super::shapes::{change, changed};
use crate::api::schema::{array, described, object, optional, text};
use crate::api::{Request, Response, Route};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    list: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    list: String,
    text: String,
}

pub(super) fn routes() -> Vec<Route> {
    let list = || object([("list", text())]);
    let entry = || object([("list", text()), ("text", text())]);
    let expected =
        described(optional(array(text())), "Refused with 409 unless the list now holds just these");
    let routes = [
        Route::untyped_post("/api/journal/new-list", "Makes a custom adventure list", |request| {
            changed(request.journal().new_list(&request.json::<List>()?.list))
        })
        .takes(list()),
        Route::untyped_post("/api/journal/delete-list", "Deletes a custom adventure list", |request| {
            changed(request.journal().delete_list(&request.json::<List>()?.list))
        })
        .takes(list()),
        Route::untyped_post("/api/journal/add", "Adds an entry to an adventure list", |request| {
            let Entry { list, text } = request.json()?;
            changed(request.journal().add(&list, &text))
        })
        .takes(entry()),
        Route::untyped_post("/api/journal/remove", "Removes an entry from an adventure list", |request| {
            let Entry { list, text } = request.json()?;
            changed(request.journal().remove(&list, &text))
        })
        .takes(entry()),
        Route::untyped_post(
            "/api/journal/replace-list",
            "Replaces the entries of an adventure list",
            replace,
        )
        .takes(object([("list", text()), ("entries", array(text())), ("expected", expected)])),
    ];
    routes.map(|route| route.gives(change())).into()
}

fn replace(request: &Request<'_>) -> Result<Response, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        list: String,
        entries: Vec<String>,
        expected: Option<Vec<String>>,
    }
    let Body { list, entries, expected } = request.json()?;
    changed(request.journal().replace_list(&list, entries, expected.as_deref()))
}
