//! The command line as a whole, and the kinds of value that several commands take.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, ValueEnum, ValueHint};
use sortes_campaign::Roll;

use crate::commands::{self, Command};
use crate::context::{Context, HEADING};
use crate::failure::Fallible;

const TABLES: &str = "tables";

/// Random tables for tabletop games: roll them, ask an oracle, keep a campaign journal
#[derive(Parser)]
#[command(
    name = "sortes",
    bin_name = "sortes",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  sortes roll shop                  a built-in generator
  sortes roll 4d6kh3 -n 6           dice
  sortes roll encounters.csv        a table of yours, as it is
  sortes ask \"Is it locked?\"        the oracle

Environment:
  SORTES_TABLES   your table folder
  SORTES_JOURNAL  the journal, when --journal is not given
  SORTES_LANG     the language, when --lang is not given
  NO_COLOR        turns colour off"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    context: Context,
}

/// Every command and flag.
pub fn definition() -> clap::Command {
    with_tables(Arguments::command())
}

/// What the user asked for.
pub fn parse(arguments: Vec<OsString>) -> Fallible<(Context, Option<Command>)> {
    let matches = match plain_roll(&arguments) {
        Some(matches) => matches,
        None => definition().try_get_matches_from(arguments)?,
    };
    let Arguments { command, context } = Arguments::from_arg_matches(&matches)?;
    Ok((context.with_tables(tables(&matches)), command))
}

/// Defining every command would take a tenth of the time of a roll. Help and errors are left to the whole definition.
fn plain_roll(arguments: &[OsString]) -> Option<ArgMatches> {
    arguments.get(1).filter(|word| *word == "roll")?;
    let roll = commands::roll::Roll::augment_args(clap::Command::new("roll"));
    let only_roll = Context::augment_args(clap::Command::new("sortes").subcommand(roll));
    with_tables(only_roll).try_get_matches_from(arguments).ok()
}

// As a global flag of clap, a `-t` after the command would replace one before it.
fn with_tables(command: clap::Command) -> clap::Command {
    let flag = Arg::new(TABLES)
        .short('t')
        .long("tables")
        .value_name("PATH")
        .value_parser(clap::value_parser!(PathBuf))
        .value_hint(ValueHint::AnyPath)
        .action(ArgAction::Append)
        .help_heading(HEADING)
        .display_order(0)
        .help("Also use the tables of this file or folder (may be repeated)");
    command.arg(flag).mut_subcommands(with_tables)
}

fn tables(matches: &ArgMatches) -> Vec<PathBuf> {
    let levels = std::iter::successors(Some(matches), |level| level.subcommand().map(|(_, inner)| inner));
    levels.flat_map(|level| level.get_many(TABLES).into_iter().flatten()).cloned().collect()
}

/// The `--format` of a command that describes something.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

/// The flags that change what a target is likely to give, which a roll and its odds share.
#[derive(Args)]
pub struct Circumstances {
    /// Set a generator's state (may be repeated); `sortes show` lists it
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// Fix a variable or field, and draw the rest (may be repeated)
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub pin: Vec<(String, String)>,
    /// Add this to the roll
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub modifier: Option<i64>,
    /// Roll the table on other dice
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    pub dice: Option<String>,
}

impl Circumstances {
    pub fn fill(&self, mut roll: Roll) -> Roll {
        for (name, value) in &self.set {
            roll = roll.state(name, value);
        }
        for (name, value) in &self.pin {
            roll = roll.pin(name, value);
        }
        if let Some(modifier) = self.modifier {
            roll = roll.modifier(modifier);
        }
        if let Some(dice) = &self.dice {
            roll = roll.dice(dice);
        }
        roll
    }
}

/// Reads `NAME=VALUE`.
pub fn assignment(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().to_owned(), value.to_owned())),
        _ => Err("write it as NAME=VALUE, such as terrain=swamp".to_owned()),
    }
}
