//! Decides who is answered, and marks every answer so that a browser confines it.
//!
//! On loopback the danger is a page of another site: it may send requests here (so `Origin` is checked), or point
//! its own name at this computer (so `Host` is). Off loopback it is anyone on the network, so a token is needed.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sortes::{Code, Diagnostic};
use subtle::ConstantTimeEq;

use crate::allowed_origin::{AllowedOrigin, preflight};
use crate::answer::error_response;

const CONFINING_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-frame-options", "DENY"),
];

pub(crate) struct Guard {
    token: Option<String>,
    /// Cookies are shared by all the ports of a host, so the port is in the name.
    cookie_name: String,
    allowed_origin: Option<AllowedOrigin>,
}

impl Guard {
    pub fn new(address: SocketAddr, allowed_origin: Option<AllowedOrigin>) -> Result<Self, Diagnostic> {
        let token = (!address.ip().is_loopback()).then(new_token).transpose()?;
        Ok(Self { token, cookie_name: format!("sortes-{}", address.port()), allowed_origin })
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    fn allowed_origin_of(&self, request: &Request) -> Option<&AllowedOrigin> {
        self.allowed_origin.as_ref().filter(|origin| origin.covers(request))
    }

    /// Refuses a request, or answers it at once, or lets it through with `None`.
    fn screen(&self, request: &Request) -> Result<Option<Response>, Diagnostic> {
        self.check_site(request)?;
        if let Some(answer) = self.allowed_origin_of(request).and_then(|_| preflight(request)) {
            return Ok(Some(answer));
        }
        self.check_token(request)?;
        Ok(self.welcome(request))
    }

    fn check_site(&self, request: &Request) -> Result<(), Diagnostic> {
        let host = header_of(request, "host").unwrap_or_default();
        if self.token.is_none() && !is_loopback(host) {
            let problem =
                Diagnostic::error(Code::WrongHost, "this server answers only to its own computer's name")
                    .with_hint("use localhost or 127.0.0.1, or serve other devices with --host 0.0.0.0");
            return Err(problem);
        }
        if is_from_another_site(request, host) && self.allowed_origin_of(request).is_none() {
            let problem =
                Diagnostic::error(Code::WrongOrigin, "a page of another site may not use this server");
            return Err(problem);
        }
        Ok(())
    }

    fn check_token(&self, request: &Request) -> Result<(), Diagnostic> {
        let Some(token) = &self.token else { return Ok(()) };
        if self.offered_tokens(request).any(|offered| offered.as_bytes().ct_eq(token.as_bytes()).into()) {
            return Ok(());
        }
        let problem =
            Diagnostic::error(Code::NoToken, "this server needs the token that it printed when it started")
                .with_hint(
                    "open its link or scan its code again; a program sends `Authorization: Bearer TOKEN`",
                );
        Err(problem)
    }

    fn offered_tokens<'a>(&'a self, request: &'a Request) -> impl Iterator<Item = &'a str> {
        let bearer = header_of(request, "authorization").and_then(|value| value.split_once(' '));
        let bearer =
            bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token);
        let cookie =
            header_of(request, "cookie").and_then(|cookies| value_in(cookies, ';', &self.cookie_name));
        [bearer, cookie, token_in_link(request)].into_iter().flatten()
    }

    /// Moves the token of a link into a cookie, which takes it out of the address bar and out of scripts' reach.
    fn welcome(&self, request: &Request) -> Option<Response> {
        let token = self.token.as_ref().filter(|_| request.uri().path() == "/")?;
        token_in_link(request)?;
        let cookie = format!("{}={token}; HttpOnly; SameSite=Lax; Path=/; Max-Age=2592000", self.cookie_name);
        Some(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
    }
}

pub(crate) async fn watch(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let allowed_origin = guard.allowed_origin_of(&request);
    let mut response = match guard.screen(&request) {
        Ok(None) => next.run(request).await,
        Ok(Some(answer)) => answer,
        Err(problem) => error_response(problem.into()),
    };
    let is_unauthorized = response.status() == StatusCode::UNAUTHORIZED;
    let headers = response.headers_mut();
    for (name, value) in CONFINING_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if let Some(origin) = allowed_origin {
        origin.mark(headers);
    }
    if is_unauthorized {
        headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

fn new_token() -> Result<String, Diagnostic> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|cause| Diagnostic::error(Code::NoRandomness, format!("cannot make a token: {cause}")))?;
    Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
}

/// A header that is not text reads as empty, and so matches nothing.
fn header_of<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

fn value_in<'a>(pairs: &'a str, separator: char, name: &str) -> Option<&'a str> {
    pairs.split(separator).find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

fn token_in_link(request: &Request) -> Option<&str> {
    value_in(request.uri().query()?, '&', "token")
}

/// Any port will do, since a tunnel may bring another one here.
fn is_loopback(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Programs send neither header. Another site may link to the app, but not to its routes.
fn is_from_another_site(request: &Request, host: &str) -> bool {
    let is_own =
        |origin: &str| origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host));
    let is_foreign = matches!(header_of(request, "sec-fetch-site"), Some("cross-site" | "same-site"));
    header_of(request, "origin").is_some_and(|origin| !is_own(origin))
        || (is_foreign && request.uri().path().starts_with("/api/"))
}
