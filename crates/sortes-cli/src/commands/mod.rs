//! The commands. Each has a file with its arguments and their `run`, and a line in the enum and in the match below.

mod ask;
mod backup;
mod check;
mod convert;
mod copy;
mod journal;
mod list;
mod odds;
mod publish;
pub mod roll;
mod search;
mod serve;
mod show;
mod support;

use clap::Subcommand;

pub use support::welcome;

use crate::context::Context;
use crate::failure::Fallible;

#[derive(Subcommand)]
pub enum Command {
    #[command(visible_alias = "draw")]
    Roll(roll::Roll),
    Character(roll::Character),
    Ask(ask::Ask),
    Event(roll::Event),
    Odds(odds::Odds),
    Check(check::Check),
    List(list::List),
    Show(show::Show),
    Search(search::Search),
    Copy(copy::Copy),
    Convert(convert::Convert),
    Publish(publish::Publish),
    Journal(journal::JournalCommand),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Serve(serve::Serve),
    Completions(support::Completions),
    /// Print the JSON Schema of Sortes documents, for editors
    Schema,
}

impl Command {
    pub fn run(self, context: &Context) -> Fallible {
        match self {
            Self::Roll(command) => command.run(context),
            Self::Character(command) => command.run(context),
            Self::Ask(command) => command.run(context),
            Self::Event(command) => command.run(context),
            Self::Odds(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::List(command) => command.run(context),
            Self::Show(command) => command.run(context),
            Self::Search(command) => command.run(context),
            Self::Copy(command) => command.run(context),
            Self::Convert(command) => command.run(context),
            Self::Publish(command) => command.run(context),
            Self::Journal(command) => command.run(context),
            Self::Backup(command) => command.run(context),
            Self::Restore(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::Completions(command) => command.run(),
            Self::Schema => crate::output::print_json(&sortes::schema()),
        }
    }
}
