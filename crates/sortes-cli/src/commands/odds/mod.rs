//! `odds`: the exact chances of dice, a list, a table or a generator.

mod bars;
mod chart;
mod picture;

use clap::{Args, ValueEnum, ValueHint};
use sortes::render::csv::write_rows;
use sortes::{OddsOptions, printable};
use sortes_campaign::{Play, Roll};

use crate::arguments::Circumstances;
use crate::context::Context;
use crate::failure::Fallible;
use crate::output::{print_json, print_line, print_safe};
use bars::Bars;

/// Tell the exact odds of dice, a table or a generator
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes odds 4d6kh3
  sortes odds oracle --field answer --set odds=likely
  sortes odds road.yaml --deep               how often each entry appears in the tree of links
  sortes odds name --sample 100000           an estimate, where exact odds are out of reach
  sortes odds 3d6 --format svg > 3d6.svg")]
pub struct Odds {
    /// A name, a file (- for standard input), dice, or a title or the end of a name
    #[arg(required = true, value_hint = ValueHint::AnyPath, allow_negative_numbers = true)]
    target: Vec<String>,
    /// Only this field or variable; a.b goes inside it
    #[arg(long, value_name = "NAME", conflicts_with = "deep")]
    field: Option<String>,
    /// The chance that each entry appears anywhere in a table's tree of links
    #[arg(long)]
    deep: bool,
    /// Estimate from this many results instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
    /// The seed of the sample
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    circumstances: Circumstances,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Svg,
}

impl Odds {
    pub fn run(self, context: &Context) -> Fallible {
        let typed = self.target.join(" ");
        let journal = context.journal()?;
        let tables = context.load_for_odds(journal.as_ref(), &typed)?.tables;
        // An estimate is the same each time, unless a seed asks for another.
        let roll = self.circumstances.fill(Roll::new(typed).seed(self.seed.as_deref().unwrap_or("odds")));
        let (target, draw) = Play::new(tables, journal.as_ref()).prepare(&roll)?;
        let mut options = OddsOptions::new().deep(self.deep);
        if let Some(field) = &self.field {
            options = options.field(field);
        }
        if let Some(results) = self.sample {
            options = options.sample(results);
        }
        let odds = tables.catalog().odds(&target, &draw, &options)?;
        let bars = || Bars::new(&odds, self.field.as_deref(), self.circumstances.modifier, tables.catalog());
        match self.format {
            Format::Text => chart::print(&bars()),
            Format::Json => print_json(&odds.report()),
            Format::Csv => print_safe(&printable(&write_rows(bars::records(&odds)))),
            Format::Svg => print_line(picture::svg(&bars())),
        }
    }
}
