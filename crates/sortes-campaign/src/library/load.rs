//! Loads what a command needs, and no more where that can be known.
//!
//! Each short cut gives up as soon as it is in doubt, and everything is then loaded: so a result, or an error with its
//! suggestions, never depends on the path taken.

use std::path::{Path, PathBuf};

use sortes::definition::is_name;
use sortes::storage::{FileKind, Storage};
use sortes::{Catalog, Dice, Error, Locale, Target};

use super::{Library, Origin, STDIN, STDIN_NAME, Tables, reach};
use crate::{EVENT_TABLE, LogEntry, ORACLE};

/// Beyond this the built-in tables are a small part of the work, and not worth the risk of reading a file twice.
const SMALL_FILES_BYTES: u64 = 256 * 1024;

impl Library {
    /// Loads everything.
    pub fn load(&self) -> Result<Tables, Error> {
        Ok(Tables::new(self, self.builder()?.build()?, None))
    }

    /// Loads everything for a server, which leaves out even a faulty file that was named, so that it can be mended.
    pub fn load_leniently(&self) -> Result<Tables, Error> {
        Ok(Tables::new(self, self.builder()?.skip_all_faulty().build()?, None))
    }

    /// Loads what is needed to draw one target, which [`Tables::find`] then gives. It is, in this order, a name, a file
    /// or `-`, dice, a title or the end of a name. A file is loaded beside the other tables, so that its links work.
    ///
    /// The other tables may be missing from the result.
    pub fn load_for(&self, target: &str) -> Result<Tables, Error> {
        let locale = self.locale()?;
        if self.is_file(target) {
            return self.load_with_file(target, true);
        }
        let paths = self.paths_in_use();
        let lean = match locale {
            _ if self.is_plain_dice(target, &paths) => Some(self.builder_of(&[])?.build()?),
            Some(locale) if paths.is_empty() => self.one_builtin_file(target, locale),
            Some(_) => self.without_needless_builtin(&paths).filter(|catalog| has_name(catalog, target)),
            None => None,
        };
        lean.map_or_else(|| self.load(), |catalog| Ok(Tables::new(self, catalog, None)))
    }

    /// Loads what is needed to ask the oracle or to test a scene, with the focus table of their Random Events.
    pub fn load_for_oracle(&self, focus: Option<&str>) -> Result<Tables, Error> {
        match (focus, self.locale()?) {
            (Some(focus), _) if self.is_file(focus) => self.load_with_file(focus, false),
            (None, Some(locale)) if self.paths_in_use().is_empty() => {
                let builder =
                    self.builder_of(&[])?.builtin_table(locale, ORACLE).builtin_table(locale, EVENT_TABLE);
                Ok(Tables::new(self, builder.build()?, None))
            }
            _ => self.load(),
        }
    }

    /// Loads the tables as they were loaded for a logged entry: in its language, with its reading options, and with
    /// those of its files that are still there.
    pub fn load_for_replay(&self, entry: &LogEntry) -> Result<Tables, Error> {
        let inputs = entry.0.body.inputs.clone();
        let Some(origin) = inputs.and_then(|inputs| serde_json::from_value::<Origin>(inputs).ok()) else {
            return self.load();
        };
        let mut library = Self {
            language: origin.language,
            builtin: origin.builtin_version.is_some(),
            format: origin.format.and_then(|format| format.parse().ok()).or(self.format),
            auto_link: origin.auto_link,
            auto_dice: origin.auto_dice,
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
    fn is_file(&self, target: &str) -> bool {
        let metadata = || self.workspace.metadata(Path::new(target));
        target == STDIN || metadata().is_ok_and(|found| found.kind != FileKind::Folder)
    }

    /// The paths that hold something. An empty folder is as good as none.
    fn paths_in_use(&self) -> Vec<PathBuf> {
        let mut paths = self.paths();
        paths.retain(|path| !self.workspace.list(path).is_ok_and(|names| names.is_empty()));
        paths
    }

    /// Whether the target is dice, and nothing of the user's can have that name: a table may well be called `d20`.
    fn is_plain_dice(&self, target: &str, paths: &[PathBuf]) -> bool {
        if target.parse::<Dice>().is_err() {
            return false;
        }
        // A path that was named is read all the same, since a fault in it is an error.
        if paths.is_empty() || (!is_name(target) && self.named.is_empty()) {
            return true;
        }
        let alone = self.builder_of(paths).and_then(|builder| builder.build());
        alone.is_ok_and(|catalog| !has_name(&catalog, target))
    }

    /// The built-in file that holds the target, when it is written as `table.shop.merchant` or `shop.merchant`. No
    /// other name that ends so can be shorter.
    fn one_builtin_file(&self, target: &str, locale: Locale) -> Option<Catalog> {
        let end = target.strip_prefix("table.").unwrap_or(target);
        let file = format!("table.{}", end.split('.').next()?);
        sortes::builtin::names().contains(&file.as_str()).then_some(())?;
        let catalog = self.builder_of(&[]).ok()?.builtin_table(locale, &file).build().ok()?;
        let is_found = catalog.find(target).is_ok_and(|found| found.name() == format!("table.{end}"));
        is_found.then_some(catalog)
    }

    /// A few small files alone, if nothing in them can lead to a built-in table.
    fn without_needless_builtin(&self, paths: &[PathBuf]) -> Option<Catalog> {
        let size = |path: &PathBuf| match path == Path::new(STDIN) {
            true => self.stdin.as_ref().map(|bytes| bytes.len() as u64),
            false => self
                .workspace
                .metadata(path)
                .ok()
                .filter(|file| file.kind == FileKind::File)
                .map(|file| file.size),
        };
        paths.iter().map(size).sum::<Option<u64>>().filter(|&bytes| bytes <= SMALL_FILES_BYTES)?;
        self.builder_of(paths).ok()?.build().ok().filter(reach::stands_alone)
    }

    fn load_with_file(&self, target: &str, may_skip_builtin: bool) -> Result<Tables, Error> {
        let file = [PathBuf::from(target)];
        let could_be_builtin = target.starts_with("table.");
        let lean = (self.builtin && may_skip_builtin && !could_be_builtin)
            .then(|| self.without_needless_builtin(&[&self.paths_in_use(), &file[..]].concat()))
            .flatten();
        let loaded = lean.map_or_else(|| self.builder_with(&file)?.skip_faulty(true).build(), Ok);

        // A name comes before a file that happens to be called the same.
        if target != STDIN
            && is_name(target)
            && loaded.as_ref().map_or(true, |catalog| has_name(catalog, target))
        {
            let without_file = self.load().ok().filter(|tables| has_name(tables.catalog(), target));
            if let Some(tables) = without_file {
                return Ok(tables);
            }
        }
        let catalog = loaded?;
        let found = start_of(&*self.workspace, &catalog, target)?;
        Ok(Tables::new(self, catalog, Some((target.to_owned(), found))))
    }
}

fn has_name(catalog: &Catalog, name: &str) -> bool {
    catalog.items().any(|item| item.name() == name)
}

/// What a file stands for. If a folder holds it too, the catalog may know it by another spelling of its path.
fn start_of(storage: &dyn Storage, catalog: &Catalog, file: &str) -> Result<Target, Error> {
    let typed = if file == STDIN { STDIN_NAME } else { file };
    let sources = || catalog.documents().map(|document| document.source.name());
    let by_place = || {
        let place = storage.canonical(Path::new(file)).ok()?;
        sources().find(|source| storage.canonical(Path::new(source)).is_ok_and(|other| other == place))
    };
    catalog.find_in_file(sources().find(|&source| source == typed).or_else(by_place).unwrap_or(typed))
}
