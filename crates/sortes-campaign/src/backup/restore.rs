//! Brings a backup back. All of it is read and checked before anything is written.

use std::fmt;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;
use sortes::{Code, Diagnostic, Error};

use super::archive::Archive;
use super::{Belongings, campaign_name, unreadable};
use crate::campaigns::{MOST_FAVOURITES, free_name};
use crate::transfer::Import;
use crate::{FileChange, Journal};

/// What to do where the backup and its user have different things under one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClash {
    /// A table file stays as it is. A campaign comes back beside the user's, under a free name.
    KeepMine,
    /// The backup's take their place. In a campaign that is one action, which can be undone.
    Replace,
}

/// What a restore did, or would do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RestoreReport {
    /// The table files, by their paths below the table folder.
    pub tables: Restored,
    /// The campaigns, by the names that they have here.
    pub campaigns: Restored,
    /// How many favourites are new.
    pub favourites: usize,
}

/// What became of the things of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Restored {
    /// Those that were not here.
    pub added: Vec<String>,
    /// The user's own that the backup's took the place of.
    pub replaced: Vec<String>,
    /// The user's own that differ from the backup's, and were left as they are.
    pub kept: Vec<String>,
    /// How many were here already, just as in the backup.
    pub same: usize,
}

/// The writes of a restore.
#[derive(Default)]
struct Plan {
    report: RestoreReport,
    tables: Vec<FileChange>,
    new_campaigns: Vec<FileChange>,
    /// A journal's file, and its next content.
    refills: Vec<(PathBuf, Import)>,
    favourites: Vec<String>,
}

impl Belongings<'_> {
    /// What [`restore`](Self::restore) would do.
    pub fn preview_restore(self, backup: &[u8], on_clash: OnClash) -> Result<RestoreReport, Error> {
        Ok(self.plan(backup, on_clash)?.report)
    }

    /// Adds what a backup holds. Nothing is removed, and restoring it again changes nothing.
    pub fn restore(self, backup: &[u8], on_clash: OnClash) -> Result<RestoreReport, Error> {
        let plan = self.plan(backup, on_clash)?;
        self.workspace().commit(&plan.tables)?;
        self.campaigns.workspace().commit(&plan.new_campaigns)?;
        for (path, import) in plan.refills {
            self.with_journal(&path, |journal| journal.refill(import))?;
        }
        if !plan.favourites.is_empty() {
            self.campaigns.remember(|memory| memory.favourites.extend(plan.favourites))?;
        }
        Ok(plan.report)
    }

    fn plan(self, backup: &[u8], on_clash: OnClash) -> Result<Plan, Error> {
        let archive = Archive::read(backup)?;
        let mut plan = Plan::default();
        for (name, bytes) in archive.tables {
            self.plan_table(&mut plan, name, bytes, on_clash)?;
        }
        let mut taken = self.campaigns.names()?;
        // One of the user's journals stands for one campaign of the backup at most.
        let mut unmatched = self.journal_files()?;
        for (name, json) in &archive.campaigns {
            self.plan_campaign(&mut plan, (name, json), on_clash, &mut taken, &mut unmatched)?;
        }
        let mine = self.campaigns.memory().favourites;
        for favourite in archive.favourites {
            let is_new = !mine.contains(&favourite) && !plan.favourites.contains(&favourite);
            if is_new && mine.len() + plan.favourites.len() < MOST_FAVOURITES {
                plan.favourites.push(favourite);
            }
        }
        plan.report.favourites = plan.favourites.len();
        Ok(plan)
    }

    fn plan_table(
        self,
        plan: &mut Plan,
        name: String,
        bytes: Vec<u8>,
        on_clash: OnClash,
    ) -> Result<(), Error> {
        let path = self.place_of(&name)?;
        let report = &mut plan.report.tables;
        if !self.workspace().exists(&path) {
            report.added.push(name);
            plan.tables.push(FileChange::Create { path, bytes });
        } else if self.workspace().read(&path).map_err(|cause| unreadable(&path, &cause))? == bytes {
            report.same += 1;
        } else if on_clash == OnClash::Replace {
            report.replaced.push(name);
            plan.tables.push(FileChange::Replace { path, bytes });
        } else {
            report.kept.push(name);
        }
        Ok(())
    }

    /// Where a table file belongs: in the table folder, unless it is still in the named path that it came from.
    fn place_of(self, name: &str) -> Result<PathBuf, Error> {
        let Some(folder) = self.library.own_folder() else {
            let problem =
                Diagnostic::error(Code::NoDataFolder, "there is no table folder to restore the tables to");
            return Err(problem.with_hint("name one with SORTES_TABLES").into());
        };
        let in_named = |root: PathBuf| {
            let root = self.workspace().canonical(&root).ok()?;
            Some(root.parent()?.join(name))
                .filter(|path| path.starts_with(&root) && self.workspace().is_file(path))
        };
        let own = folder.join(name);
        if self.workspace().exists(&own) {
            return Ok(own);
        }
        Ok(self.library.paths().into_iter().filter(|root| root != folder).find_map(in_named).unwrap_or(own))
    }

    fn plan_campaign(
        self,
        plan: &mut Plan,
        (name, json): (&str, &[u8]),
        on_clash: OnClash,
        taken: &mut Vec<String>,
        unmatched: &mut Vec<PathBuf>,
    ) -> Result<(), Error> {
        let safe_name = free_name(name, &[]);
        let new_name = free_name(name, taken);
        let path = self.campaigns.file(&new_name);
        let draft = Journal::draft(&path)?;
        draft.preset_title(&safe_name)?;
        draft.fill(Import::read(json)?)?;

        // An earlier restore may have brought it back under a numbered name, with a title, or in a later format.
        let restored = draft.export_json()?;
        let is_namesake =
            |file: &Path| free_name(&campaign_name(file), &[]).to_lowercase() == safe_name.to_lowercase();
        let is_same = |file: &PathBuf| {
            (is_namesake(file) || (on_clash == OnClash::KeepMine && campaign_name(file).ends_with(')')))
                && self
                    .with_journal(file, Journal::export_json)
                    .is_ok_and(|mine| mine == restored || mine.as_bytes() == json)
        };
        let report = &mut plan.report.campaigns;
        if let Some(place) = unmatched.iter().position(is_same) {
            unmatched.remove(place);
            report.same += 1;
            return Ok(());
        }
        if let Some(place) = unmatched.iter().position(|file| is_namesake(file)) {
            let file = unmatched.remove(place);
            let revision =
                self.with_journal(&file, |journal| journal.verify().and_then(|()| journal.revision()));
            let mine = campaign_name(&file);
            // The campaign that the app makes for a new user has nothing to lose. A damaged one is never written to.
            let refilled = match revision {
                Ok(0) => Some(&mut report.added),
                Ok(_) if on_clash == OnClash::Replace => Some(&mut report.replaced),
                _ => None,
            };
            if let Some(names) = refilled {
                names.push(mine);
                plan.refills.push((file, Import::read(restored.as_bytes())?));
                return Ok(());
            }
            report.kept.push(mine);
        }
        report.added.push(new_name.clone());
        taken.push(new_name);
        plan.new_campaigns.push(FileChange::Create { path, bytes: draft.into_bytes()? });
        Ok(())
    }
}

impl fmt::Display for RestoreReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, restored) in [("Table files", &self.tables), ("Campaigns", &self.campaigns)] {
            writeln!(formatter, "{heading}: {} added, {} already here", restored.added.len(), restored.same)?;
            let added = if heading == "Campaigns" { &restored.added[..] } else { &[] };
            for (verdict, names) in [
                ("added", added),
                ("replaced", &restored.replaced),
                ("kept yours, which differs", &restored.kept),
            ] {
                names.iter().try_for_each(|name| writeln!(formatter, "  {verdict}: {name}"))?;
            }
        }
        write!(formatter, "Favourites: {} added", self.favourites)
    }
}
