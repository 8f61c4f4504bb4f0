//! Answers a request that the guard has let in: from the app's routes, or with one of the web app's files.

use std::sync::Arc;

use axum::body::{self, Body};
use axum::extract::{Request, State};
use axum::http::{self, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware};
use sortes::{Code, Diagnostic, Error};
use sortes_app::{ApiError, App, body_too_large, unknown_route};

use crate::guard::{self, Guard};

pub(crate) fn router(app: Arc<App>, guard: Arc<Guard>) -> Router {
    Router::new().fallback(answer).with_state(app).layer(middleware::from_fn_with_state(guard, guard::watch))
}

pub(crate) fn error_response(error: Error) -> Response {
    ApiError::from(error).into_http().map(Body::from)
}

async fn answer(State(app): State<Arc<App>>, request: Request) -> Response {
    let is_route = request.uri().path().starts_with("/api/");
    let answer = if is_route { call_app(app, request).await } else { web_file(&request) };
    answer.unwrap_or_else(error_response)
}

async fn call_app(app: Arc<App>, request: Request) -> Result<Response, Error> {
    let (head, body) = request.into_parts();
    let limit = app.body_limit(&head.method, head.uri.path())?;
    let body = body::to_bytes(body, limit).await.map_err(|_| body_too_large(limit))?;
    let request = http::Request::from_parts(head, body.into());
    let response = tokio::task::spawn_blocking(move || app.handle(request)).await.map_err(|_| {
        Diagnostic::error(Code::ServerFault, "the server failed on this request")
            .with_hint("this is a fault in Sortes; its terminal tells more")
    })?;
    Ok(response.map(Body::from))
}

fn web_file(request: &Request) -> Result<Response, Error> {
    let path = match request.uri().path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let is_read = [Method::GET, Method::HEAD].contains(request.method());
    let Some(file) = sortes_web::file(path).filter(|_| is_read) else {
        return Err(unknown_route(request.method(), request.uri().path()));
    };
    let hash: String = file.hash[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{hash}\"");
    let is_unchanged = request.headers().get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers = [
        (header::CONTENT_TYPE, format!("{}; charset=utf-8", file.media_type)),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    if is_unchanged {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Ok((headers, file.bytes).into_response())
}
