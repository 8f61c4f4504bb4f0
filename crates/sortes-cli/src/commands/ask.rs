//! `ask`: a question for the oracle.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use sortes::{Code, Diagnostic, Draw, Target};
use sortes_campaign::{EVENT_TABLE, Journal, ORACLE, Play, Tables};

use crate::context::{Context, keep};
use crate::failure::Fallible;
use crate::results::{self, Action, Job, Presentation};

/// Ask the oracle a question of yes or no
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes ask \"Is the door locked?\" --odds likely
  sortes ask --chaos 7 --rolled 33            with a real d100; this double brings a Random Event")]
pub struct Ask {
    /// The question, for the journal's log
    question: Vec<String>,
    /// How likely a yes is: certain, likely, even, unlikely, impossible, or a percentage from 1 to 99 [default: even]
    #[arg(long, value_parser = odds)]
    odds: Option<String>,
    /// The chaos factor, 1 to 9, which the journal then keeps [default: the journal's, else 5]
    #[arg(long, value_name = "N", value_parser = chaos, allow_negative_numbers = true)]
    chaos: Option<i64>,
    /// The table to roll when the answer brings a Random Event [default: table.event]
    #[arg(long, value_name = "TABLE", value_hint = ValueHint::AnyPath)]
    focus: Option<String>,
    /// Any text; the same seed gives the same answer
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Use a real d100
    #[arg(long, value_name = "N", value_parser = percentile, allow_negative_numbers = true)]
    rolled: Option<i64>,
    #[command(flatten)]
    presentation: Presentation,
}

impl Ask {
    pub fn run(self, context: &Context) -> Fallible {
        use sortes_campaign::Ask;

        self.presentation.check()?;
        let journal = context.journal()?;
        let tables = load_oracle(context, journal.as_ref(), self.focus.as_deref())?;
        let question = self.question.join(" ");
        let mut request = Ask::new().question(&question).explain(self.presentation.explain);
        request = request.players(self.presentation.players);
        if let Some(odds) = &self.odds {
            request = request.odds(odds);
        }
        if let Some(chaos) = self.chaos {
            request = request.chaos(chaos);
        }
        if let Some(focus) = &self.focus {
            request = request.focus(focus);
        }
        if let Some(seed) = &self.seed {
            request = request.seed(seed);
        }
        if let Some(total) = self.rolled {
            request = request.rolled(total);
        }

        let (catalog, target) = (tables.catalog(), Target::generator(ORACLE));
        catalog.item(&target).map_err(|_| {
            Diagnostic::error(Code::NoOracle, format!("there is no generator named \"{ORACLE}\" to ask"))
                .with_hint("leave out --no-builtin, or define it in a file of yours")
        })?;
        let focus = PathBuf::from(self.focus.as_deref().unwrap_or(EVENT_TABLE));
        let other_inputs = &[context.table_paths(), &[focus]].concat();
        let job = Job {
            catalog,
            target: &target,
            draw: &Draw::new().seed(""),
            skip: 0,
            count: 1,
            given_seed: self.seed.as_deref(),
            other_inputs,
            language: &context.language(),
        };
        results::print_played(job, &self.presentation, Action::Ask(&question), || {
            Play::new(tables, journal.as_ref()).ask(&request)
        })
    }
}

/// The oracle and a focus table, which is all that a question or a scene needs.
pub fn load_oracle(
    context: &Context,
    journal: Option<&Journal>,
    focus: Option<&str>,
) -> Fallible<&'static Tables> {
    let tables = keep(context.library(journal, focus.as_slice())?.load_for_oracle(focus)?);
    // The others are told with the result that they bear on.
    let warnings = tables
        .warnings()
        .filter(|warning| !warning.code().may_change_result() && !warning.code().stops_rolls());
    context.warn_of(warnings, |file| Some(file) == focus);
    Ok(tables)
}

fn odds(text: &str) -> Result<String, String> {
    let word = text.to_lowercase();
    let percentage =
        text.trim_end_matches('%').trim().parse::<u8>().ok().filter(|number| (1..=99).contains(number));
    match percentage {
        Some(percentage) => Ok(percentage.to_string()),
        None if ["certain", "likely", "even", "unlikely", "impossible"].contains(&word.as_str()) => Ok(word),
        None => {
            Err("give certain, likely, even, unlikely, impossible, or a percentage from 1 to 99".to_owned())
        }
    }
}

fn chaos(text: &str) -> Result<i64, String> {
    if text.starts_with(['+', '-']) {
        return Err(format!("give the factor itself, 1 to 9; `sortes journal set chaos={text}` moves it"));
    }
    text.parse().ok().filter(|chaos| (1..=9).contains(chaos)).ok_or_else(|| "give 1 to 9".to_owned())
}

fn percentile(text: &str) -> Result<i64, String> {
    let total = if text == "00" { Some(100) } else { text.parse().ok() };
    total.ok_or_else(|| "give 1 to 100, or 00".to_owned())
}
