//! Tests of the server, over HTTP on loopback.

mod concurrency;
mod guards;
mod support;
