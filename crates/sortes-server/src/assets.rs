//! The files of the web app: embedded in a release build, read from `web/` in a debug build.

use axum::extract::Request;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sortes::{Code, Diagnostic};

use crate::api::Refusal;

#[derive(Embed)]
#[folder = "web"]
#[exclude = "*.d.ts"]
struct Files;

/// Answers whatever no route does.
pub(crate) async fn serve(request: Request) -> Response {
    let path = match request.uri().path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let is_read = [Method::GET, Method::HEAD].contains(request.method());
    let Some(file) = (is_read && !path.contains("..")).then(|| Files::get(path)).flatten() else {
        let problem =
            Diagnostic::error(Code::UnknownRoute, format!("there is no route {} /{path}", request.method()));
        return Refusal::from(problem.with_hint("GET /api/openapi.json lists the routes")).into_response();
    };
    let hash: String = file.metadata.sha256_hash()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{hash}\"");
    let is_unchanged = request.headers().get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers = [
        (header::CONTENT_TYPE, format!("{}; charset=utf-8", file.metadata.mimetype())),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::ETAG, tag),
    ];
    if is_unchanged {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    }
}
