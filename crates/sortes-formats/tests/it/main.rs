//! The formats, as a program that uses the crate sees them.

mod accounting;
mod corpus;
mod detect;
mod grammars;
mod odd_input;
mod reading;
mod rolling;
mod saving;
mod tools;
#[cfg(feature = "workbooks")]
mod workbooks;
