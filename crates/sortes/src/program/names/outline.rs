//! What a file defines, without the entries: all that the resolver needs to know of it.

use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use crate::definition::document::FORMAT;
use crate::definition::{Document, Home, Text, name_from};
use crate::diagnostic::Diagnostic;

/// Lists and tables share their names. A generator may have the name of one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Namespace {
    Lists,
    Generators,
}

impl Namespace {
    pub fn other(self) -> Self {
        if self == Self::Lists { Self::Generators } else { Self::Lists }
    }
}

/// Where a document's text comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Provenance {
    BuiltIn,
    /// A Sortes document of the user's.
    #[default]
    Written,
    /// A file of another format.
    Imported,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    /// The name that messages give the file.
    pub file: String,
    pub home: Home,
    pub provenance: Provenance,
    pub links_by_id: bool,
    /// Its own scope, without that of its pack.
    pub scope: Option<String>,
    /// Its lists, then its tables, then its generators.
    pub definitions: Vec<Declared>,
    /// Whether it is a built-in file that has lost definitions to the user's.
    pub is_partly_replaced: bool,
    /// Why the file was left out. Its names stay taken, so that nothing else is rolled in their place.
    pub fault: Option<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub(crate) struct Declared {
    pub namespace: Namespace,
    /// Without the document's scope.
    pub name: String,
    /// Whether a reader made the name up.
    pub is_derived: bool,
    pub is_deck: bool,
    pub id: Option<String>,
    /// In every language.
    pub titles: Vec<String>,
}

impl Declared {
    pub fn new(namespace: Namespace, name: impl Into<String>) -> Self {
        Self { namespace, name: name.into(), is_derived: false, is_deck: false, id: None, titles: Vec::new() }
    }
}

/// A definition in the index of names, where the names of its fields would be most of what there is to parse.
type Packed = (Namespace, String, bool, bool, Option<String>, Vec<String>);

impl From<Packed> for Declared {
    fn from((namespace, name, is_derived, is_deck, id, titles): Packed) -> Self {
        Self { namespace, name, is_derived, is_deck, id, titles }
    }
}

impl From<Declared> for Packed {
    fn from(Declared { namespace, name, is_derived, is_deck, id, titles }: Declared) -> Self {
        (namespace, name, is_derived, is_deck, id, titles)
    }
}

/// Two parts of a name, of which either may be empty.
pub(crate) fn joined(prefix: &str, name: &str) -> String {
    let dot = if prefix.is_empty() || name.is_empty() { "" } else { "." };
    [prefix, dot, name].concat()
}

impl Outline {
    pub fn of(document: &Document) -> Self {
        let titled = |namespace, name: &Text, title: &Option<String>| Declared {
            titles: Vec::from_iter(title.clone()),
            ..Declared::new(namespace, &name.value)
        };
        let mut definitions: Vec<Declared> =
            document.lists.iter().map(|list| titled(Namespace::Lists, &list.name, &list.title)).collect();
        for table in &document.tables {
            let mut declared = titled(Namespace::Lists, &table.name, &table.title);
            let translated = table.translations.iter().filter_map(|translation| translation.text.as_ref());
            declared.titles.extend(translated.map(Text::to_string));
            declared.is_derived = table.name_is_derived;
            declared.is_deck = table.deck;
            declared.id.clone_from(&table.id);
            definitions.push(declared);
        }
        let generators = document.generators.iter();
        definitions.extend(generators.map(|one| titled(Namespace::Generators, &one.name, &one.title)));
        let mut home = document.home.clone();
        if home.location.as_os_str().is_empty() {
            home.location = document.source.name().into();
        }
        let is_written = matches!(document.format.as_str(), "" | FORMAT) && !home.is_edited_copy;
        Self {
            file: document.source.name().to_owned(),
            provenance: if is_written { Provenance::Written } else { Provenance::Imported },
            links_by_id: document.links_by_id || home.is_edited_copy,
            scope: document.scope.clone(),
            home,
            definitions,
            ..Self::default()
        }
    }

    /// Whether a document that was just read defines what this outline says.
    pub fn describes(&self, document: &Document) -> bool {
        let as_read = self.definitions.iter().map(|declared| {
            let name = self.home.short_names.get(&declared.name).unwrap_or(&declared.name).clone();
            Declared { name, ..declared.clone() }
        });
        as_read.eq(Self::of(document).definitions) && self.own_scope() == document.scope.as_ref()
    }

    /// Its scope as it was read.
    pub fn own_scope(&self) -> Option<&String> {
        self.home.short_scope.as_ref().or(self.scope.as_ref())
    }

    pub fn is_builtin(&self) -> bool {
        self.provenance == Provenance::BuiltIn
    }

    /// The full prefix of its innermost pack, or nothing.
    pub fn pack(&self) -> &str {
        self.home.packs.first().map_or("", String::as_str)
    }

    /// What stands in front of each of its names.
    pub fn prefix(&self) -> String {
        joined(self.pack(), self.scope.as_deref().unwrap_or_default())
    }

    /// The full prefixes under which it looks for a name, innermost first.
    pub fn scopes(&self) -> Vec<String> {
        let own = self.scope.is_some().then(|| self.prefix());
        own.into_iter().chain(self.home.packs.iter().cloned()).collect()
    }

    /// Whether the file itself spells out this name, scope and all.
    pub fn spells_out(&self, declared: &Declared) -> bool {
        !declared.is_derived && self.home.short_scope.is_none()
    }

    /// The names that an imported definition answers to. `None` for one of a Sortes document, which has just one.
    pub fn path_names(&self, declared: &Declared) -> Option<PathNames<'_>> {
        let (prefix, short) = if let Some(scope) = &self.home.short_scope {
            (self.pack().to_owned(), joined(scope, &declared.name))
        } else if declared.is_derived {
            (self.prefix(), self.home.short_names.get(&declared.name).unwrap_or(&declared.name).clone())
        } else if self.home.is_edited_copy {
            // The copy spells out the name that the table had then, which may have been lengthened.
            (self.prefix(), declared.name.rsplit('.').next().unwrap_or_default().to_owned())
        } else {
            return None;
        };
        Some(PathNames { prefix, short, home: &self.home })
    }
}

/// The names of an imported table: `beast`, `marsh.beast`, `notes.marsh.beast` and so on up its folders.
pub(crate) struct PathNames<'a> {
    prefix: String,
    short: String,
    home: &'a Home,
}

impl PathNames<'_> {
    /// The name that its reader gave it, without the prefix of its pack.
    pub fn bare(&self) -> &str {
        &self.short
    }

    pub fn short(&self) -> String {
        joined(&self.prefix, &self.short)
    }

    /// The names with a part of its path in them, shortest first.
    pub fn longer(&self) -> impl Iterator<Item = String> {
        let mut name = self.short.clone();
        let lengthened = path_parts(&self.home.location, &self.short).map(move |part| {
            name = joined(&part, &name);
            joined(&self.prefix, &name)
        });
        lengthened.chain(self.doubled())
    }

    /// The name with all of its path below the loaded folder, which no file that is added there can change.
    pub fn whole(&self) -> String {
        if let Some(doubled) = self.doubled() {
            return doubled;
        }
        let steps = self.home.depth + usize::from(!is_named_after(&self.home.location, &self.short));
        self.longer().take(steps).last().unwrap_or_else(|| self.short())
    }

    /// `fish.fish`, for a table that is named after its file and has no folder to tell it from `east.fish`.
    fn doubled(&self) -> Option<String> {
        let is_bare = self.home.depth == 0 && is_named_after(&self.home.location, &self.short);
        is_bare.then(|| joined(&self.prefix, &joined(&stem_of(&self.home.location), &self.short)))
    }
}

/// What can be put in front of a name, in order: the file's stem unless the name starts with it, then each folder.
pub(crate) fn path_parts<'a>(location: &'a Path, name: &str) -> impl Iterator<Item = String> + use<'a> {
    let has_stem = location.file_name().is_some() && !is_named_after(location, name);
    let folders = location.components().rev().skip(1).map_while(|part| match part {
        Component::Normal(folder) => Some(name_from(&folder.to_string_lossy())),
        _ => None,
    });
    has_stem.then(|| stem_of(location)).into_iter().chain(folders)
}

fn stem_of(location: &Path) -> String {
    name_from(&location.file_stem().unwrap_or_default().to_string_lossy())
}

fn is_named_after(location: &Path, name: &str) -> bool {
    name.split('.').next() == Some(&stem_of(location))
}
