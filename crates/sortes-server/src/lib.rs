//! The HTTP API and the web app of Sortes, in one server that needs nothing outside its binary.
//!
//! It holds no routes: it decides who is answered, and calls [`sortes_app`].
//!
//! ```no_run
//! use sortes_campaign::Library;
//! use sortes_server::Server;
//!
//! let server = Server::builder(Library::for_user()).port(0).bind()?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), sortes::Error>(())
//! ```

mod allowed_origin;
mod answer;
mod guard;
mod server;
mod share_link;

pub use server::{Server, ServerBuilder};
