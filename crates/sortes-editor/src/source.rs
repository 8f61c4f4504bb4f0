//! A whole file as text, for generators and for those who ask.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::{Catalog, Draw, Error, Input, Item, ItemKind};

use crate::answers::{CopiedBuiltin, OpenedSource, SavedSource, SourceReview, problems};
use crate::commit::{Rewrite, one_at_a_time, refused};
use crate::draft::TableDraft;
use crate::table::written_in;
use crate::table_file::{TableFile, version_of};
use crate::{Editor, written};
use sortes_campaign::edited_copy;
use std::path::Path;

const SAMPLES: u64 = 3;

/// The text of a file as its user has edited it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SourceEdit {
    /// The file that was opened; none for a new one.
    file: Option<String>,
    version: Option<String>,
    text: String,
    /// What to draw samples of.
    name: Option<String>,
    seed: Option<String>,
}

/// A built-in file to copy under a new name, with what its user has changed in it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuiltinCopy {
    /// A definition of the file.
    name: String,
    new_name: String,
    /// The file as it was edited.
    text: Option<String>,
    /// The list or table `name` as it was edited.
    table: Option<TableDraft>,
}

impl Editor<'_> {
    /// The text of a file that the catalog holds or has left out, and the line of the definition `name` in it.
    pub fn open_source(&self, file: &str, name: Option<&str>) -> Result<OpenedSource, Error> {
        let file = self.file_named(file)?;
        let item = name.and_then(|name| main_item(self.catalog(), &file.name, Some(name)));
        let written = item.and_then(|item| written_in(&file, item).ok());
        let line =
            written.map_or(1, |written| written.document.source.line_and_column(written.bytes().start).0);
        Ok(OpenedSource {
            version: file.version(),
            file: file.name,
            origin: file.origin,
            changed_original: file.changed_original,
            text: file.text,
            line,
        })
    }

    /// What a check would find in a text, what it defines, and a few results of one of those.
    pub fn review_source(&self, edit: &SourceEdit) -> Result<SourceReview, Error> {
        let (file, text) = self.file_for(edit)?;
        let name = file.saved_name();
        let mut found = self.problems_of(Rewrite::new(file.clone(), text.clone()))?;
        let mut names = Vec::new();
        let mut drawn = None;
        let mut samples = Vec::new();
        match self.catalog_after(&[Rewrite::new(file, text)]) {
            Ok(catalog) => {
                names = catalog
                    .items()
                    .filter(|item| item.file() == name)
                    .map(|item| item.name().to_owned())
                    .collect();
                let draw = Draw::new().seed(edit.seed.clone().unwrap_or_default()).count(SAMPLES);
                let item = main_item(&catalog, &name, edit.name.as_deref());
                drawn = item.map(|item| item.name().to_owned());
                match item.map(|item| catalog.draw(item.target(), &draw)).transpose() {
                    Ok(results) => samples.extend(
                        results.iter().flat_map(|drawn| drawn.results()).map(|one| one.rolled().clone()),
                    ),
                    Err(error) => found.extend(error.into_problems()),
                }
            }
            // What it would do to other files.
            Err(error) => found.extend(
                error.into_problems().into_iter().filter(|one| one.file().is_some_and(|other| other != name)),
            ),
        }
        Ok(SourceReview { file: name, problems: problems(&found), names, name: drawn, samples })
    }

    /// Saves a text, unless it has errors.
    pub fn save_source(&self, edit: &SourceEdit) -> Result<SavedSource, Error> {
        let _turn = one_at_a_time();
        let (file, text) = self.file_for(edit)?;
        let file = if edit.file.is_some() { file.at_version(edit.version.as_deref())? } else { file };
        let name = file.saved_name();
        let version = version_of(&text);
        written::read(&name, &text).map_err(|error| refused(error.into_problems()))?;
        let catalog = self.commit(&[Rewrite::new(file, text)], Vec::new())?;
        let main = main_item(&catalog, &name, edit.name.as_deref());
        Ok(SavedSource { name: main.map(|item| item.name().to_owned()), file: name, version })
    }

    /// Copies the built-in file that holds a definition, with names of its own that start with the new one.
    pub fn copy_builtin(&self, copy: &BuiltinCopy) -> Result<CopiedBuiltin, Error> {
        let _turn = one_at_a_time();
        let name = copy.name.as_str();
        let new_name = copy.new_name.trim();
        self.require_free_name("", new_name)?;
        let prefix = format!("{}.", new_name.to_lowercase());
        self.taken_names()
            .iter()
            .filter(|taken| taken.starts_with(&prefix))
            .min()
            .map_or(Ok(()), |taken| self.require_free_name("", taken))?;
        let path = self.free_path(self.own_folder()?, new_name, "yaml");
        let edited = match &copy.table {
            Some(table) => Some(self.text_with(name, table)?),
            None => copy.text.clone(),
        };
        let text = self.library.text_of_copy(name, Some(new_name), edited.as_deref())?;
        self.commit(&[Rewrite::new(TableFile::new(path.clone()), text)], Vec::new())?;
        let parts = name.strip_prefix("table.").unwrap_or(name).split('.').skip(1);
        let copy = [new_name].into_iter().chain(parts).collect::<Vec<_>>().join(".");
        Ok(CopiedBuiltin { file: path.to_string_lossy().into_owned(), name: copy })
    }

    /// Settles that an edited copy is to be rolled, though its original has changed. Deleting it settles the opposite.
    pub fn keep_copy(&self, file: &str, version: &str) -> Result<SavedSource, Error> {
        let _turn = one_at_a_time();
        let mut copy = self.file_named(file)?.at_version(Some(version))?;
        if let Some(original) = &copy.changed_original {
            copy.fingerprint = edited_copy::fingerprint(Path::new(original), self.files());
            self.files().replace(&copy.path, copy.encoded(&copy.text))?;
        }
        Ok(SavedSource { version: copy.version(), file: copy.name, name: None })
    }

    /// The file of an edit, and its text as that file would give it back.
    fn file_for(&self, edit: &SourceEdit) -> Result<(TableFile, String), Error> {
        let text = Input::new("", edit.text.as_bytes()).source()?.text().to_owned();
        if let Some(name) = &edit.file {
            return Ok((self.file_named(name)?, text));
        }
        let document = written::read("new.yaml", &text).unwrap_or_default();
        let stem = written::definitions(&document).last().map_or("new", |(_, name)| name);
        Ok((TableFile::new(self.free_path(self.own_folder()?, stem, "yaml")), text))
    }
}

/// The item of a file that has a name; else its first generator, or its first item.
fn main_item<'c>(catalog: &'c Catalog, file: &str, name: Option<&str>) -> Option<Item<'c>> {
    let items = catalog.items().filter(|item| item.file() == file);
    items.min_by_key(|item| (Some(item.name()) != name, item.kind() != ItemKind::Generator))
}
