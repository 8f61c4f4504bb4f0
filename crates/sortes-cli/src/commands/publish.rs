//! `publish`: one web page that rolls some tables.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use sortes_campaign::Tables;
use sortes_publish::Page;

use super::convert::write_file;
use crate::context::{Context, Loaded, STDIN};
use crate::failure::Fallible;
use crate::output::print_line;
use crate::terminal;

/// Write one web page that rolls these tables, for a blog or for your players
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes publish shop -o shop.html
  sortes publish rumour --players -o rumours.html         without the verdicts
  sortes publish road.csv -t more-tables -o road.html     with the tables that its links lead to
  sortes publish npc name rumour --title Town --lang fr -o town.html")]
pub struct Publish {
    /// Names, files or dice; the page opens on the first
    #[arg(required = true, value_name = "TARGET", value_hint = ValueHint::AnyPath)]
    targets: Vec<String>,
    /// The page to write. One that Sortes wrote is replaced
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// The title of the page [default: those of the targets]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave the secrets out of the results, and out of the page's source
    #[arg(long)]
    players: bool,
    /// Overwrite any other file too
    #[arg(long)]
    force: bool,
}

impl Publish {
    pub fn run(self, context: &Context) -> Fallible {
        let journal = context.journal()?;
        let is_file = |typed: &str| typed == STDIN || Path::new(typed).is_file();
        // Names share one catalog, so that the page holds once what several of them use. A file is loaded as `roll`
        // would load it: beside the other tables, and not beside the other files.
        let has_names = self.targets.iter().any(|typed| !is_file(typed));
        let shared: Option<&Tables> = has_names.then(|| context.load_all(journal.as_ref())).transpose()?;
        let mut loaded = Vec::new();
        for typed in &self.targets {
            loaded.push(match shared.filter(|_| !is_file(typed)) {
                Some(tables) => Loaded { tables, target: tables.find(typed)? },
                None => context.load_for_roll(journal.as_ref(), std::slice::from_ref(typed))?.0,
            });
        }
        let mut page = Page::new(loaded[0].tables.language());
        for Loaded { tables, target } in loaded {
            page.add(tables.catalog(), target);
        }
        if let Some(title) = self.title {
            page.set_title(title);
        }
        if self.players {
            page.keep_secrets();
        }
        let html = page.html()?;
        terminal::warn(&page.problems());
        let is_republished = fs::read_to_string(&self.output).is_ok_and(|old| Page::is_published(&old));
        write_file(&self.output, &html, self.force || is_republished)?;

        if !self.players && page.has_secrets() {
            terminal::say("note: the page shows the secrets of its tables; --players leaves them out");
        }
        let name = self.output.file_name().unwrap_or_default().to_string_lossy();
        terminal::aside(&format!(
            "Wrote {} ({} kB). To show it inside another page:",
            self.output.display(),
            html.len() / 1000
        ));
        print_line(page.snippet(&name))
    }
}
