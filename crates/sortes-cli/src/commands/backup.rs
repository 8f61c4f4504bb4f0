//! `backup` and `restore`: all of a user's tables, campaigns and favourites in one file.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use sortes_campaign::{Belongings, Campaigns, LARGEST_IMPORT, OnClash, OnDamage, write_atomically};

use super::convert::refuse_existing;
use crate::context::{Context, read_whole};
use crate::failure::{Failure, Fallible};
use crate::output::{counted, print_line};
use crate::terminal;

/// Save your tables, campaigns and favourites in one file
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes backup -o sortes.zip
  sortes backup -o sortes.zip -j salt-road.sortes -t road.yaml     with a journal and tables that are kept elsewhere")]
pub struct Backup {
    /// The file to write, which is a zip
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
    /// Leave out a campaign that cannot be read
    #[arg(long)]
    skip_damaged: bool,
}

/// Add the tables, campaigns and favourites of a backup to yours
#[derive(Args)]
#[command(after_help = "\
Where yours differ from the backup's, a table file stays as it is, and the backup's campaign is added as \"NAME (2)\".")]
pub struct Restore {
    /// The backup (- for standard input)
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Replace yours where they differ; in a campaign, `sortes journal undo` takes that back
    #[arg(long)]
    force: bool,
    /// Only say what would be done
    #[arg(long)]
    dry_run: bool,
}

impl Backup {
    pub fn run(self, context: &Context) -> Fallible {
        let library = context.library(None, &[""; 0])?;
        let campaigns = Campaigns::for_user()?;
        let journal = context.journal()?;
        // A zip among the tables would be read as more tables.
        let sources =
            library.paths().into_iter().chain(context.journal_path()).chain([campaigns.folder().to_owned()]);
        if sources.into_iter().any(|source| lies_in(&self.output, &source)) {
            return Err(Failure::usage(
                "the backup would lie among the files that it saves",
                "name another place after -o",
            ));
        }
        if !self.force {
            refuse_existing(&self.output)?;
        }
        let on_damage = if self.skip_damaged { OnDamage::LeaveOut } else { OnDamage::Refuse };
        let backup = Belongings::new(&library, &campaigns, journal.as_ref()).back_up(on_damage)?;
        write_atomically(&self.output, &backup.bytes)?;
        terminal::report(&backup.left_out);
        let tables = counted(backup.tables, "table file", "table files");
        let campaigns = counted(backup.campaigns, "campaign", "campaigns");
        print_line(format_args!("saved {tables} and {campaigns} in {}", self.output.display()))
    }
}

/// Whether a file, which need not exist, is at this path or below it.
fn lies_in(file: &Path, path: &Path) -> bool {
    let whole = std::path::absolute(file).unwrap_or_default();
    let existing = whole.ancestors().find_map(|ancestor| fs::canonicalize(ancestor).ok());
    existing.zip(fs::canonicalize(path).ok()).is_some_and(|(existing, path)| existing.starts_with(path))
}

impl Restore {
    pub fn run(self, context: &Context) -> Fallible {
        let library = context.library(None, &[""; 0])?;
        let campaigns = Campaigns::for_user()?;
        let journal = context.journal()?;
        let belongings = Belongings::new(&library, &campaigns, journal.as_ref());
        let bytes = read_whole(&self.file, LARGEST_IMPORT as u64)?;
        let on_clash = if self.force { OnClash::Replace } else { OnClash::KeepMine };
        let report = if self.dry_run {
            belongings.preview_restore(&bytes, on_clash)
        } else {
            belongings.restore(&bytes, on_clash)
        }?;
        print_line(&report)?;
        if !report.campaigns.added.is_empty() {
            terminal::aside(&format!(
                "Campaigns are in {}: name one after -j, or open it in the app.",
                campaigns.folder().display()
            ));
        }
        let has_kept = !report.tables.kept.is_empty() || !report.campaigns.kept.is_empty();
        if has_kept && !self.force {
            terminal::say(
                "note: nothing of yours was overwritten; --force takes the backup's in their place",
            );
        }
        if self.dry_run {
            terminal::say("note: this was a dry run, and nothing was changed");
        }
        Ok(())
    }
}
