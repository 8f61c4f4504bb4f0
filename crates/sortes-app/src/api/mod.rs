//! What routes are made of. One table of routes gives both the handlers and their OpenAPI description.

mod error;
mod openapi;
mod request;
mod response;
mod route;

pub use error::{ApiError, body_too_large, unknown_route};
pub(crate) use error::{ROUTES_HINT, bad_body};
pub(crate) use openapi::describe;
pub(crate) use request::{Nothing, OrDefault, Request};
pub(crate) use response::{Download, Response};
pub(crate) use route::Route;
