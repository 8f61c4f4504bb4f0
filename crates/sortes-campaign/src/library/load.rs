//! Loads everything, or only what one command needs.

use std::path::{Path, PathBuf};

use sortes::definition::is_name;
use sortes::storage::{FileKind, Storage};
use sortes::{Catalog, Code, Dice, Error, Target};

use super::{Library, STDIN, STDIN_NAME, Tables};
use crate::{EVENT_TABLE, LogEntry, ORACLE};

impl Library {
    /// Loads everything.
    pub fn load(&self) -> Result<Tables, Error> {
        Ok(Tables::new(self, self.builder()?.build()?, None))
    }

    /// Loads everything for a server, which leaves out even a faulty file that was named, so that it can be mended.
    pub fn load_leniently(&self) -> Result<Tables, Error> {
        Ok(Tables::new(self, self.builder()?.skip_all_faulty().build()?, None))
    }

    /// The same, but only what these targets need. They are names, titles or dice, and never files. `None` if one is
    /// unknown, which takes all the tables to explain.
    pub fn load_leniently_for(&self, targets: &[&str]) -> Result<Option<Tables>, Error> {
        let tables = Tables::new(self, self.builder()?.skip_all_faulty().build_for(targets)?, None);
        Ok(Some(tables).filter(|tables| !has_unknown(tables, targets)))
    }

    /// Loads what is needed to draw one target, which [`Tables::find`] then gives. It is, in this order, a name, a file
    /// or `-`, dice, a title or the end of a name. A file is loaded beside the other tables, so that its links work.
    ///
    /// The other tables may be missing from the result.
    pub fn load_for(&self, target: &str) -> Result<Tables, Error> {
        self.locale()?;
        if self.is_file(target) {
            return self.load_with_file(target, &[]);
        }
        // A table may well be called `d20`, and a fault in a path that was named is an error.
        let has_no_rival = self.paths().is_empty() || (!is_name(target) && self.named.is_empty());
        if has_no_rival && target.parse::<Dice>().is_ok() {
            return Ok(Tables::new(self, self.builder_of(&[])?.build()?, None));
        }
        self.load_only(&[target])
    }

    /// Loads what is needed to ask the oracle or to test a scene, with the focus table of their Random Events.
    pub fn load_for_oracle(&self, focus: Option<&str>) -> Result<Tables, Error> {
        match focus {
            Some(focus) if self.is_file(focus) => self.load_with_file(focus, &[ORACLE]),
            _ => self.load_only(&[ORACLE, focus.unwrap_or(EVENT_TABLE)]),
        }
    }

    /// Loads the tables as they were loaded for a logged entry: in its language, with its reading options, and with
    /// those of its files that are still there.
    pub fn load_for_replay(&self, entry: &LogEntry) -> Result<Tables, Error> {
        let Some(origin) = entry.body.inputs.as_ref().map(|inputs| inputs.origin.clone()) else {
            return self.load();
        };
        let mut library = Self {
            language: origin.language,
            builtin: origin.builtin_version.is_some(),
            format: origin.format.and_then(|format| format.parse().ok()).or(self.format),
            auto_link: origin.auto_link,
            auto_dice: origin.auto_dice,
            layout: origin.layout,
            encoding: origin.encoding.and_then(|label| label.parse().ok()).or(self.encoding),
            ..self.clone()
        };
        let logged = origin.paths.into_iter().chain(origin.file).map(PathBuf::from);
        library
            .named
            .extend(logged.filter(|path| self.workspace.is_file(path) || self.workspace.is_folder(path)));
        library.load()
    }

    /// Pipes count as files, for the sake of `<(command)`.
    pub(super) fn is_file(&self, target: &str) -> bool {
        let metadata = || self.workspace.metadata(Path::new(target));
        target == STDIN || metadata().is_ok_and(|found| found.kind != FileKind::Folder)
    }

    fn load_only(&self, targets: &[&str]) -> Result<Tables, Error> {
        let tables = Tables::new(self, self.catalog_for(&[], targets)?, None);
        if has_unknown(&tables, targets) { self.load() } else { Ok(tables) }
    }

    /// What some targets need, from all the tables and from these files.
    fn catalog_for(&self, files: &[PathBuf], targets: &[&str]) -> Result<Catalog, Error> {
        let builder = self.builder_with(files)?.skip_faulty(true);
        match self.index_store() {
            Some(store) => builder.index_store(store).build_for(targets),
            None => builder.build_for(targets),
        }
    }

    fn load_with_file(&self, file: &str, others: &[&str]) -> Result<Tables, Error> {
        let may_be_name = file != STDIN && is_name(file);
        let targets = [others, if may_be_name { std::slice::from_ref(&file) } else { &[] }].concat();
        let loaded = self.catalog_for(&[PathBuf::from(file)], &targets);
        // A name comes before a file that happens to be called the same.
        if may_be_name
            && loaded.as_ref().map_or(true, |catalog| has_name(catalog, file))
            && let Some(catalog) =
                self.catalog_for(&[], &targets).ok().filter(|catalog| has_name(catalog, file))
        {
            return Ok(Tables::new(self, catalog, None));
        }
        let catalog = loaded?;
        let found = start_of(&*self.workspace, &catalog, file)?;
        Ok(Tables::new(self, catalog, Some((file.to_owned(), found))))
    }
}

/// The error for an unknown name suggests others, which may be anywhere, so it takes all the tables.
fn has_unknown(tables: &Tables, targets: &[&str]) -> bool {
    let is_unknown =
        |error: Error| error.problems().iter().any(|problem| problem.code() == Code::UnknownTarget);
    targets.iter().any(|target| tables.find(target).is_err_and(is_unknown))
}

pub(super) fn has_name(catalog: &Catalog, name: &str) -> bool {
    catalog.items().any(|item| item.name() == name)
}

/// What a file stands for. If a folder holds it too, the catalog may know it by another spelling of its path.
pub(super) fn start_of(storage: &dyn Storage, catalog: &Catalog, file: &str) -> Result<Target, Error> {
    let typed = if file == STDIN { STDIN_NAME } else { file };
    let sources = || catalog.documents().map(|document| document.source.name());
    let by_place = || {
        let place = storage.canonical(Path::new(file)).ok()?;
        sources().find(|source| storage.canonical(Path::new(source)).is_ok_and(|other| other == place))
    };
    catalog.find_in_file(sources().find(|&source| source == typed).or_else(by_place).unwrap_or(typed))
}
