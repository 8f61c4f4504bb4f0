//! What a page asks in order to stay fresh, and the description of the API.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Error, Problem};
use sortes_campaign::Tables;

use crate::api::{self, Nothing, Request, Route};

pub(super) fn routes() -> Vec<Route> {
    let mut routes = vec![
        Route::get("/api/session", "Tells whether the tables or the journal have changed", session),
        Route::post("/api/favourites", "Adds a favourite or removes one, and gives them all", favourite),
    ];
    if cfg!(feature = "openapi") {
        routes.push(Route::get("/api/openapi.json", "Describes every route", |_, Nothing| {
            Ok(api::describe(&super::all()))
        }));
    }
    routes
}

#[derive(Serialize, JsonSchema)]
struct SessionState {
    /// The language that the server was started in.
    language: String,
    /// The campaign that is open.
    campaign: String,
    /// Why the campaign that was open last time could not be opened again.
    problems: Vec<Problem>,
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
        campaign: request.session().current().name,
        problems: request.session().problems(),
        catalog_version: format!("{:016x}", request.catalog_version()?),
        journal_version: format!("{}/{}", request.campaign_name(), request.journal().revision()?),
        favourites: favourites(request)?,
    })
}

fn favourite(request: &Request<'_>, change: FavouriteChange) -> Result<Vec<String>, Error> {
    let FavouriteChange { name, favourite } = change;
    let tables = request.tables()?;
    if favourite {
        let target = tables.find(&name)?;
        let lasting = tables
            .catalog()
            .item(&target)
            .map_or_else(|_| target.name().to_owned(), |item| item.lasting_name());
        request.session().set_favourite(&lasting, true)?;
    } else {
        for stored in request.session().favourites() {
            if stored == name || current_name(&tables, &stored) == name {
                request.session().set_favourite(&stored, false)?;
            }
        }
    }
    favourites(request)
}

/// The favourites by the names that the library shows. An imported table is stored under its path.
fn favourites(request: &Request<'_>) -> Result<Vec<String>, Error> {
    let stored = request.session().favourites();
    if stored.is_empty() {
        return Ok(stored);
    }
    let tables = request.tables_of(&stored.iter().map(String::as_str).collect::<Vec<_>>())?;
    let mut seen = HashSet::new();
    Ok(stored
        .iter()
        .map(|name| current_name(&tables, name))
        .filter(|name| seen.insert(name.clone()))
        .collect())
}

fn current_name(tables: &Tables, stored: &str) -> String {
    tables.catalog().item(stored).map_or(stored, |item| item.name()).to_owned()
}
