//! Finds the route of a request, and calls it.

use std::path::PathBuf;

use http::Method;
use sortes::{Code, Diagnostic, Error};
use sortes_campaign::{Campaigns, Library};

use crate::api::{ApiError, ROUTES_HINT, Request, Route, unknown_route};
use crate::catalog_cache::CatalogCache;
use crate::routes;
use crate::session::Session;

/// The routes and what they share: the loaded tables and the open campaign. Threads may share it.
pub struct App {
    routes: Vec<Route>,
    pub(crate) catalogs: CatalogCache,
    pub(crate) session: Session,
}

impl App {
    /// Opens the `journal`, or else the campaign last played, and reads the tables. Faulty tables are no error: the
    /// app shows them. With a `journal`, an error in place of `campaigns` is only told when a route needs them.
    pub fn open(
        library: Library,
        campaigns: Result<Campaigns, Error>,
        journal: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let folders = [library.own_folder(), campaigns.as_ref().ok().map(Campaigns::folder)];
        for folder in folders.into_iter().flatten() {
            library.workspace().clear_leftovers(folder);
        }
        let session = Session::open(campaigns, journal, &library)?;
        Ok(Self { routes: routes::all(), catalogs: CatalogCache::new(library), session })
    }

    /// Reads the tables now, so that the first request does not wait for them.
    pub fn preload(&self) -> Result<(), Error> {
        self.catalogs.tables(&self.session.current().journal, self.catalogs.language()).map(drop)
    }

    /// The name of the open campaign.
    pub fn campaign_name(&self) -> String {
        self.session.current().name
    }

    /// Answers a request. An error is a response too, with its status and its problems.
    pub fn handle(&self, request: http::Request<Vec<u8>>) -> http::Response<Vec<u8>> {
        let answer = self.route(request.method(), request.uri().path()).and_then(|route| {
            let request = Request::read(self, route, request)?;
            (route.handler)(&request)?.within_limit()
        });
        match answer {
            Ok(response) => response.into_http(),
            Err(error) => ApiError::from(error).into_http(),
        }
    }

    /// The most bytes that a route takes, so that a server need not read more. An error if there is no such route.
    pub fn body_limit(&self, method: &Method, path: &str) -> Result<usize, Error> {
        Ok(self.route(method, path)?.body_limit)
    }

    fn route(&self, method: &Method, path: &str) -> Result<&Route, Error> {
        let wanted = if method == Method::HEAD { &Method::GET } else { method };
        if let Some(route) = self.routes.iter().find(|route| route.path == path && route.method == wanted) {
            return Ok(route);
        }
        if self.routes.iter().any(|route| route.path == path) {
            let problem = Diagnostic::error(Code::WrongMethod, format!("{path} does not take {method}"));
            return Err(problem.with_hint(ROUTES_HINT).into());
        }
        Err(unknown_route(method, path))
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("App").finish_non_exhaustive()
    }
}
