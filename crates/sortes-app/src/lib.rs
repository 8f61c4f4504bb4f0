//! Every route of the Sortes API, as one synchronous function from a request to a response.
//!
//! The server calls it for each request that it lets in, and a browser with no server calls it in a worker. It holds
//! no rules of play: each route calls [`sortes_campaign`].
//!
//! ```
//! use sortes_campaign::{Campaigns, Library};
//!
//! let folder = tempfile::tempdir()?;
//! let app = sortes_app::App::open(Library::new(), Ok(Campaigns::at(folder.path())), None)?;
//! let request = http::Request::post("/api/roll").body(br#"{"name": "2d6"}"#.to_vec())?;
//! assert_eq!(app.handle(request).status(), 200);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod app;
mod catalog_cache;
mod routes;
mod session;

#[doc(hidden)]
pub use api::{ApiError, body_too_large, unknown_route};
pub use app::App;

/// Locks a mutex even if a request panicked with it: what the app keeps is only ever replaced whole.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
