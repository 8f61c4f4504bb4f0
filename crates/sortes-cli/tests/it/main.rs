//! Runs the `sortes` binary as a user would, each test in a folder of its own.

mod batches;
mod booklets;
mod browsing;
mod cases;
mod checking;
mod combining;
mod converting;
mod docs;
#[cfg(target_os = "linux")]
mod double_click;
mod durability;
mod formats;
mod journal;
mod odds;
mod publishing;
mod reading;
mod rolling;
mod secrets;
mod support;
