//! `search`: finds words in names, titles and entries.

use clap::Args;
use serde::Serialize;
use sortes::{ItemReport, Match};

use super::{list, show};
use crate::arguments::TextOrJson;
use crate::columns::{Column, Overflow, Page};
use crate::context::Context;
use crate::failure::Fallible;
use crate::output::print_json;
use crate::terminal::{self, FAINT, NAME, PLAIN};

const ENTRIES_SHOWN: usize = 5;

/// Find words in names, titles and entries, in any case and with or without accents
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes search ferryman
  sortes search swamp encounter -t ~/notes")]
pub struct Search {
    /// The words, all of which must be there
    #[arg(required = true)]
    words: Vec<String>,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
}

impl Search {
    pub fn run(self, context: &Context) -> Fallible {
        let words = self.words.join(" ");
        let matches = context.load_all(context.journal()?.as_ref())?.catalog().search(&words);
        if self.format == TextOrJson::Json {
            let found =
                matches.iter().map(|found| Found { item: found.item().report(), matches: found.entries() });
            return print_json(&found.collect::<Vec<_>>());
        }
        if matches.is_empty() {
            terminal::say(&format!("Nothing holds \"{words}\"."));
        }
        let mut page = Page::new();
        let rows: Vec<_> = matches.iter().flat_map(rows).collect();
        page.rows([Column::Left(NAME), Column::Left(FAINT), Column::Left(PLAIN)], &rows, Overflow::Wrap);
        page.print()
    }
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    item: ItemReport,
    matches: &'a [&'a str],
}

fn rows(found: &Match<'_>) -> Vec<[String; 3]> {
    let item = found.item();
    let entries = found.entries();
    let mut texts: Vec<String> =
        entries.iter().take(ENTRIES_SHOWN).map(|text| show::readable(&item, text)).collect();
    match entries.len() - texts.len() {
        0 if texts.is_empty() => texts.push(list::summary(&item)),
        0 => {}
        more => texts.push(format!("and {more} more")),
    }
    let mut rows: Vec<_> = texts.into_iter().map(|text| [String::new(), String::new(), text]).collect();
    rows[0][0] = item.name().to_owned();
    rows[0][1] = list::size(&item);
    rows
}
