//! The one other site whose pages may call the rolling routes.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use sortes::{Code, Diagnostic};

const ROLLING_ROUTES: [&str; 4] = ["/api/tables", "/api/roll", "/api/odds", "/api/ask"];

const PREFLIGHT_HEADERS: [(&str, &str); 4] = [
    ("access-control-allow-methods", "GET, POST"),
    ("access-control-allow-headers", "authorization, content-type"),
    // Chromium may ask this before a public site calls a local address.
    ("access-control-allow-private-network", "true"),
    ("access-control-max-age", "600"),
];

/// A site, as a browser writes it in `Origin`.
pub(crate) struct AllowedOrigin(HeaderValue);

impl AllowedOrigin {
    /// The site of any address on it.
    pub fn of(url: &str) -> Result<Self, Diagnostic> {
        origin_of(url).map(Self).ok_or_else(|| {
            Diagnostic::error(Code::BadArgument, format!("\"{url}\" is not the address of one site"))
                .with_hint(
                    "give the origin with its scheme, such as https://example.org or http://localhost:30000",
                )
        })
    }

    /// Whether this site's page is calling a rolling route.
    pub fn covers(&self, request: &Request) -> bool {
        request.headers().get(header::ORIGIN) == Some(&self.0)
            && ROLLING_ROUTES.contains(&request.uri().path())
    }

    /// Lets the page read an answer.
    pub fn mark(&self, headers: &mut HeaderMap) {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, self.0.clone());
        headers.append(header::VARY, HeaderValue::from_static("Origin"));
    }
}

/// The answer to a browser that asks leave before it sends a page's request. It sends no token with that question.
pub(crate) fn preflight(request: &Request) -> Option<Response> {
    (request.method() == Method::OPTIONS).then(|| (StatusCode::NO_CONTENT, PREFLIGHT_HEADERS).into_response())
}

fn origin_of(url: &str) -> Option<HeaderValue> {
    let uri: Uri = url.trim().to_ascii_lowercase().parse().ok()?;
    let scheme = uri.scheme_str()?;
    let site = uri.authority()?.as_str();
    if uri.host()?.is_empty() || site.contains(['*', '@', ',']) {
        return None;
    }
    let site = match (scheme, uri.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) => uri.host()?,
        _ => site,
    };
    HeaderValue::from_str(&format!("{scheme}://{site}")).ok()
}
