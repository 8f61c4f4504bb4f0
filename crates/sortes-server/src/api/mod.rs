//! What routes are made of. One table of routes gives both the router and its OpenAPI description.

mod call;
mod openapi;
mod refusal;
mod reply;
mod route;
pub(crate) mod schema;

use std::sync::Arc;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::routing::on;
use axum::{Router, middleware};
use sortes::{Code, Diagnostic};

pub(crate) use call::Call;
pub(crate) use openapi::describe;
pub(crate) use refusal::Refusal;
pub(crate) use reply::Reply;
pub(crate) use route::Route;

use crate::desk::Desk;
use crate::guard::{self, Guard};
use crate::shelf::Shelf;
use crate::{assets, routes};

/// What all requests share.
pub(crate) struct App {
    pub shelf: Shelf,
    pub desk: Desk,
}

pub(crate) fn router(app: Arc<App>, guard: Arc<Guard>) -> Router {
    let add = |router: Router, route: Route| {
        let (app, route) = (Arc::clone(&app), Arc::new(route));
        router.route(route.path, on(route.filter(), move |request| answer(app, route, request)))
    };
    routes::all()
        .into_iter()
        .fold(Router::new(), add)
        .method_not_allowed_fallback(wrong_method)
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(guard, guard::watch))
}

async fn answer(app: Arc<App>, route: Arc<Route>, request: Request) -> Result<Reply, Refusal> {
    let call = Call::read(app, &route, request).await?;
    tokio::task::spawn_blocking(move || (route.handler)(&call)?.within_limit()).await.unwrap_or_else(|_| {
        let problem = Diagnostic::error(Code::ServerFault, "the server failed on this request")
            .with_hint("this is a fault in Sortes; its terminal tells more");
        Err(Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, problem))
    })
}

async fn wrong_method(request: Request) -> Refusal {
    let message = format!("{} does not take {}", request.uri().path(), request.method());
    let problem =
        Diagnostic::error(Code::WrongMethod, message).with_hint("GET /api/openapi.json lists the routes");
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, problem)
}
