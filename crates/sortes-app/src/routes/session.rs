//! What a page asks in order to stay fresh, and the description of the API.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::Error;

use crate::api::{self, Nothing, Request, Route};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/session", "Tells whether the tables or the journal have changed", session),
        Route::post("/api/favourites", "Adds a favourite or removes one, and gives them all", favourite),
        Route::get("/api/openapi.json", "Describes every route", |_, Nothing| {
            Ok(api::describe(&super::all()))
        }),
    ]
}

#[derive(Serialize, JsonSchema)]
struct SessionState {
    /// The language that the server was started in.
    language: String,
    /// Changes with the table files.
    catalog_version: String,
    /// Changes with the journal, and when another is opened.
    journal_version: String,
    favourites: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FavouriteChange {
    name: String,
    favourite: bool,
}

fn session(request: &Request<'_>, _: Nothing) -> Result<SessionState, Error> {
    Ok(SessionState {
        language: request.server_language().to_owned(),
        catalog_version: format!("{:016x}", request.catalog_version()?),
        journal_version: format!("{}/{}", request.campaign_name(), request.journal().revision()?),
        favourites: request.session().favourites(),
    })
}

fn favourite(request: &Request<'_>, change: FavouriteChange) -> Result<Vec<String>, Error> {
    let FavouriteChange { name, favourite } = change;
    let name = if favourite { request.tables()?.find(&name)?.name().to_owned() } else { name };
    request.session().set_favourite(&name, favourite)?;
    Ok(request.session().favourites())
}
