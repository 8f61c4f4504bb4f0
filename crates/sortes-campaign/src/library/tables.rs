//! Tables that are loaded and ready to play.

use std::path::{self, PathBuf};

use serde::{Deserialize, Serialize};
use sortes::{AdventureList, Catalog, Code, Diagnostic, Error, Target};
use sortes_formats::Layout;

use super::{Library, STDIN};
use crate::journal::{find_list, unknown_list};

/// Before the name of an adventure list, it leaves no doubt that the list is meant.
const LIST_PREFIX: &str = "journal:";

/// A [`Library`], loaded.
///
/// ```
/// let tables = sortes_campaign::Library::new().load_for("shop")?;
/// let shop = tables.catalog().draw(&tables.find("shop")?, &sortes::Draw::new().seed("7"))?;
/// assert_eq!(shop.results().len(), 1);
/// # Ok::<(), sortes::Error>(())
/// ```
pub struct Tables {
    catalog: Catalog,
    /// The targets that are files, as they were typed, and what each stands for.
    files: Vec<(String, Target)>,
    /// The names of the journal's adventure lists.
    lists: Vec<String>,
    vanished: Vec<Diagnostic>,
    origin: Origin,
}

/// How tables were loaded: what a replay needs to load them again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub(crate) struct Origin {
    pub language: String,
    /// The content version of the built-in tables, unless they were left out.
    pub builtin_version: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto_link: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto_dice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    #[serde(skip_serializing_if = "Layout::is_empty")]
    pub layout: Layout,
}

impl Tables {
    pub(super) fn new(library: &Library, catalog: Catalog, file: Option<(String, Target)>) -> Self {
        let whole = |path: PathBuf| {
            let path = Some(path).filter(|path| path.as_os_str() != STDIN)?;
            path::absolute(path).ok()?.into_os_string().into_string().ok()
        };
        let origin = Origin {
            language: library.language.clone(),
            builtin_version: library.builtin.then_some(sortes::builtin::VERSION),
            file: file.as_ref().and_then(|(typed, _)| whole(typed.into())),
            paths: library.named.iter().cloned().filter_map(whole).collect(),
            format: library.format.map(|format| format.to_string()),
            auto_link: library.auto_link,
            auto_dice: library.auto_dice,
            layout: library.layout.clone(),
            encoding: library.encoding.map(|encoding| encoding.to_string()),
        };
        let warn = |folder: &PathBuf| {
            let message = format!("{} is attached to the journal, but is no longer there", folder.display());
            Diagnostic::warning(Code::MissingFolder, message)
                .with_hint("put it back, or use `sortes journal detach`")
        };
        let vanished =
            library.attached.iter().filter(|folder| !library.workspace.exists(folder)).map(warn).collect();
        Self { catalog, files: file.into_iter().collect(), lists: library.lists.clone(), vanished, origin }
    }

    pub(super) fn add_file(&mut self, typed: &str, target: Target) {
        self.files.push((typed.to_owned(), target));
    }

    /// The catalog.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// What a user means by `target`: a name, the file that these tables were loaded for, dice, a title or the end of a
    /// name. An adventure list of the journal comes after the user's tables, and before the end of a built-in name. It
    /// never reads a file.
    pub fn find(&self, target: &str) -> Result<Target, Error> {
        if let Some((_, found)) = self.files.iter().find(|(typed, _)| typed == target) {
            return Ok(found.clone());
        }
        let list =
            |typed| find_list(&self.lists, typed).map(|index| Target::adventure_list(&self.lists[index]));
        let no_journal = || {
            Diagnostic::error(Code::NoJournal, format!("{target} is a list of a journal, and none is open"))
                .with_hint("name one with --journal or SORTES_JOURNAL")
        };
        if let Some(typed) = target.strip_prefix(LIST_PREFIX) {
            let unknown =
                || if self.lists.is_empty() { no_journal() } else { unknown_list(&self.lists, typed) };
            return Ok(list(typed).ok_or_else(unknown)?);
        }
        let found = self.catalog.find(target);
        let is_unknown = found
            .as_ref()
            .is_err_and(|error| error.problems().iter().any(|problem| problem.code() == Code::UnknownTarget));
        let is_loose_builtin = |found: &Target| {
            found.name() != target && self.catalog.item(found).is_ok_and(|item| item.is_builtin())
        };
        match list(target) {
            Some(list) if is_unknown || found.as_ref().is_ok_and(is_loose_builtin) => Ok(list),
            None if is_unknown && self.lists.is_empty() && AdventureList::is_reserved(target) => {
                Err(no_journal().into())
            }
            _ => found,
        }
    }

    /// What [`find`](Self::find) takes for this adventure list.
    pub(crate) fn name_of_list(&self, list: &Target) -> String {
        let is_plain = self.find(list.name()).is_ok_and(|found| found == *list);
        format!("{}{list}", if is_plain { "" } else { LIST_PREFIX })
    }

    /// The language that they were loaded in.
    pub fn language(&self) -> &str {
        &self.origin.language
    }

    /// What their user should hear of: attached folders that have vanished, files left out, and guesses.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.vanished.iter().chain(self.catalog.diagnostics())
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Tables").field("origin", &self.origin).finish_non_exhaustive()
    }
}
