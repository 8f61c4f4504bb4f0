//! The `sortes` command: arguments in, text out. The rules of play are in `sortes-campaign`.
//!
//! It is a library only so that the Python package can offer the same command.

mod arguments;
mod columns;
mod commands;
mod context;
mod double_click;
mod failure;
mod output;
mod results;
mod terminal;

use std::ffi::OsString;

use failure::Failure;

/// Runs a command line, whose first word is the program's name, and gives its exit status.
#[doc(hidden)]
pub fn run(mut arguments: Vec<OsString>) -> u8 {
    if arguments.len() == 1 && double_click::started_this_program() {
        arguments.extend(["serve".into(), "--open".into()]);
    }
    let done = arguments::parse(arguments).and_then(|(context, command)| match command {
        Some(command) => command.run(&context).inspect(|()| context.warn_of_story()),
        None => commands::welcome(),
    });
    done.map_or_else(Failure::report, |()| failure::SUCCESS)
}
