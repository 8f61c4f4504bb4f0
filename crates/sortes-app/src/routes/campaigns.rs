//! Starting campaigns and switching between them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::Error;
use sortes_campaign::LARGEST_IMPORT;

use super::shapes::Named;
use crate::api::{Nothing, Request, Route};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/campaigns", "Lists the campaigns, last played first", list),
        Route::post("/api/campaigns", "Starts a campaign and opens it", start),
        Route::post("/api/campaigns/open", "Opens a campaign, for every client", open),
        Route::upload(
            "/api/campaigns/import",
            "Starts a campaign from a JSON export, under a free name, and opens it",
            import,
        )
        .body_limit(LARGEST_IMPORT),
    ]
}

#[derive(Serialize, JsonSchema)]
struct ListedCampaign {
    name: String,
    open: bool,
    /// Whether it is the journal that the server was started with.
    file: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CampaignChoice {
    /// Left out for the journal that the server was started with.
    name: Option<String>,
}

fn list(request: &Request<'_>, _: Nothing) -> Result<Vec<ListedCampaign>, Error> {
    let session = request.session();
    let current = session.current();
    let is_in_file = session.file().is_some_and(|file| Arc::ptr_eq(&file.journal, &current.journal));
    let file =
        session.file().map(|file| ListedCampaign { name: file.name.clone(), open: is_in_file, file: true });
    let in_folder = |name| ListedCampaign { open: !is_in_file && name == current.name, name, file: false };
    Ok(file.into_iter().chain(session.names()?.into_iter().map(in_folder)).collect())
}

fn start(request: &Request<'_>, body: Named) -> Result<Vec<ListedCampaign>, Error> {
    request.session().start(&body.name)?;
    list(request, Nothing)
}

fn open(request: &Request<'_>, body: CampaignChoice) -> Result<Vec<ListedCampaign>, Error> {
    request.session().switch_to(body.name.as_deref())?;
    list(request, Nothing)
}

fn import(request: &Request<'_>, query: Named) -> Result<Vec<ListedCampaign>, Error> {
    request.session().import(&query.name, request.bytes())?;
    list(request, Nothing)
}
