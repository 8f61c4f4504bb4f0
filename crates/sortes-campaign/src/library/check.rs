//! Checks some files among all of a user's tables.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sortes::{Code, Diagnostic, Error};

use super::{Library, STDIN, STDIN_NAME};
use crate::Journal;

impl Library {
    /// The errors and warnings of these files and folders, or of all the tables when none is named.
    ///
    /// Their links may lead to any table of the library, and to the journal's lists.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let file = folder.path().join("side.txt");
    /// std::fs::write(&file, "d10\n1-6 Ally\n9-10 Foe")?;
    /// assert_eq!(sortes_campaign::Library::new().check(&[file], None)?[0].code(), "gap");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, paths: &[PathBuf], journal: Option<&Journal>) -> Result<Vec<Diagnostic>, Error> {
        let lists = journal.map(Journal::list_names).transpose()?.unwrap_or_default();
        let mut problems = self.builder_with(paths)?.check_with_lists(lists);
        if paths.is_empty() {
            return Ok(problems);
        }
        let wanted: Vec<PathBuf> = paths
            .iter()
            .map(|path| if path == Path::new(STDIN) { Path::new(STDIN_NAME) } else { path })
            .flat_map(|path| self.spellings(path))
            .collect();
        let mut is_wanted: HashMap<String, bool> = HashMap::new();
        let mut concerns = |file: &str| {
            let is_under = || {
                self.spellings(Path::new(file)).any(|file| wanted.iter().any(|path| file.starts_with(path)))
            };
            *is_wanted.entry(file.to_owned()).or_insert_with(is_under)
        };
        // A name that is defined twice is a fault of both files, wherever it is reported.
        problems.retain(|problem| {
            problem.code() == Code::DuplicateName || problem.file().is_none_or(&mut concerns)
        });
        Ok(problems)
    }

    /// A path as it is written and as it really is, since a file may be reached by several.
    fn spellings(&self, path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let path = if path.ends_with("pack.yaml") { path.with_file_name(".") } else { path.to_owned() };
        self.workspace.canonical(&path).into_iter().chain([path])
    }
}
