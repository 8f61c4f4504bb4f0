//! Lengthens the names that readers made up, until none is another's twin. Names that files declare never change.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use crate::compile::Unit;
use crate::definition::document::names;
use crate::definition::{Document, Link, name_from};

/// A document, and where it was found.
pub(super) struct Placed {
    pub document: Document,
    pub location: PathBuf,
    /// The full prefixes of its packs, innermost first.
    pub packs: Vec<String>,
    /// Whether a reader made the document's scope from its file's name.
    pub scope_is_derived: bool,
    pub is_builtin: bool,
    pub is_optional: bool,
}

fn joined(prefix: &str, name: &str) -> String {
    let dot = if prefix.is_empty() || name.is_empty() { "" } else { "." };
    format!("{prefix}{dot}{name}")
}

impl Placed {
    pub fn new(document: Document, location: PathBuf) -> Self {
        let packs = Vec::new();
        Self { document, location, packs, scope_is_derived: false, is_builtin: false, is_optional: false }
    }

    fn pack(&self) -> &str {
        self.packs.first().map_or("", String::as_str)
    }

    fn prefix(&self) -> String {
        joined(self.pack(), self.document.scope.as_deref().unwrap_or_default())
    }

    fn derived_scope(&self) -> Option<&str> {
        self.document.scope.as_deref().filter(|_| self.scope_is_derived)
    }

    /// The full names, but for the tables that a reader named.
    fn settled_names(&self) -> impl Iterator<Item = String> {
        let (prefix, document) = (self.prefix(), &self.document);
        let lists = document.lists.iter().map(|list| &list.name);
        let tables = document.tables.iter().filter(|table| !table.name_is_derived).map(|table| &table.name);
        let generators = document.generators.iter().map(|generator| &generator.name);
        lists.chain(tables).chain(generators).map(move |name| joined(&prefix, name))
    }

    /// The full names that the file itself spells out.
    pub fn declared_names(&self) -> impl Iterator<Item = String> {
        self.derived_scope().is_none().then(|| self.settled_names()).into_iter().flatten()
    }

    pub fn into_unit(self) -> Unit {
        let own = self.document.scope.is_some().then(|| self.prefix());
        let scopes = own.into_iter().chain(self.packs).collect();
        Unit { document: self.document, scopes, builtin: self.is_builtin, optional: self.is_optional }
    }
}

pub(super) fn tell_apart(documents: &mut [Placed]) {
    lengthen_scopes(documents);
    lengthen_table_names(documents);
}

fn lengthen_scopes(documents: &mut [Placed]) {
    let scoped: Vec<usize> =
        (0..documents.len()).filter(|&at| documents[at].derived_scope().is_some()).collect();
    if scoped.is_empty() {
        return;
    }
    let declared: HashSet<String> = documents.iter().flat_map(Placed::declared_names).collect();
    let claim = |&at: &usize| {
        Claim::new(&documents[at], documents[at].pack(), documents[at].derived_scope().unwrap_or_default())
    };
    // A scope may share its prefix with declared names, so long as none of its own names is among them.
    let is_blocked = |claim: usize, scope: &str| {
        names(&documents[scoped[claim]].document).any(|name| declared.contains(&joined(scope, name)))
    };
    let scopes = settle(scoped.iter().map(claim).collect(), is_blocked);
    for (at, scope) in scoped.into_iter().zip(scopes) {
        documents[at].document.scope = Some(scope);
    }
}

fn lengthen_table_names(documents: &mut [Placed]) {
    let mut claims = Vec::new();
    for placed in &*documents {
        let prefix = placed.prefix();
        let derived = placed.document.tables.iter().filter(|table| table.name_is_derived);
        claims.extend(derived.map(|table| Claim::new(placed, &prefix, &table.name)));
    }
    if claims.is_empty() {
        return;
    }
    let taken: HashSet<String> = documents.iter().flat_map(Placed::settled_names).collect();
    let mut settled = settle(claims, |_, name| taken.contains(name)).into_iter();
    for placed in documents {
        rename(&mut placed.document, &mut settled);
    }
}

/// Gives a document's derived tables their new names, and keeps its own links and its start on them.
fn rename(document: &mut Document, settled: &mut impl Iterator<Item = String>) {
    let mut renamed: HashMap<String, String> = HashMap::new();
    for (table, name) in document.tables.iter_mut().filter(|table| table.name_is_derived).zip(settled) {
        renamed.entry(std::mem::replace(&mut table.name.value, name.clone())).or_insert(name);
    }
    for name in names(document) {
        renamed.remove(name);
    }
    if renamed.is_empty() {
        return;
    }
    let follow = |name: &mut String| {
        if let Some(new) = renamed.get(name) {
            name.clone_from(new);
        }
    };
    document.start.iter_mut().for_each(follow);
    for table in &mut document.tables {
        let entry_links = table.entries.iter_mut().flat_map(|entry| &mut entry.links);
        entry_links.chain(&mut table.links).for_each(|link: &mut Link| follow(&mut link.to.value));
    }
}

/// A name that is wanted, and what is left to lengthen it with.
struct Claim<'a> {
    prefix: String,
    name: String,
    file: &'a Path,
    /// The end of this path is the next thing to put in front of the name.
    unused: &'a Path,
}

impl<'a> Claim<'a> {
    fn new(placed: &'a Placed, prefix: &str, name: &str) -> Self {
        Self {
            prefix: prefix.to_owned(),
            name: name.to_owned(),
            file: &placed.location,
            unused: &placed.location,
        }
    }

    fn full_name(&self) -> String {
        joined(&self.prefix, &self.name)
    }

    /// Puts the file's stem, or after it the next folder up, in front of the name. False if nothing is left.
    fn lengthen(&mut self) -> bool {
        let Some(Component::Normal(last)) = self.unused.components().next_back() else { return false };
        let is_file = self.unused == self.file;
        let part = if is_file { self.file.file_stem().unwrap_or(last) } else { last };
        let part = name_from(&part.to_string_lossy());
        self.unused = self.unused.parent().unwrap_or(Path::new(""));
        if is_file && self.name.split('.').next() == Some(&part) {
            return self.lengthen();
        }
        self.name = joined(&part, &self.name);
        true
    }

    /// Whether what is left of their paths can tell two claims apart.
    fn differs_from(&self, other: &Self) -> bool {
        let has_other_stem = self.unused == self.file && self.file.file_stem() != other.file.file_stem();
        has_other_stem || self.file.parent() != other.file.parent()
    }
}

/// A name for each claim, without its prefix: as short as can be, unlike the others, and not blocked.
///
/// Twins are all lengthened, so that none of them depends on the order of the files. Those that no path tells
/// apart are numbered. Each round takes one step up the folders, so the work is the claims times their depth.
fn settle(mut claims: Vec<Claim<'_>>, is_blocked: impl Fn(usize, &str) -> bool) -> Vec<String> {
    let mut given: HashSet<String> = HashSet::new();
    let mut pending: Vec<usize> = (0..claims.len()).collect();
    let mut numbered = Vec::new();
    while !pending.is_empty() {
        let wanted: Vec<String> = pending.iter().map(|&at| claims[at].full_name()).collect();
        let mut groups: HashMap<&str, (usize, bool)> = HashMap::with_capacity(wanted.len());
        for (&at, name) in pending.iter().zip(&wanted) {
            let (first, must_grow) = groups.entry(name).or_insert((at, given.contains(name)));
            *must_grow |= claims[at].differs_from(&claims[*first]) || is_blocked(at, name);
        }
        let mut growing = Vec::new();
        for (&at, name) in pending.iter().zip(&wanted) {
            let (_, must_grow) = groups[name.as_str()];
            if must_grow && claims[at].lengthen() {
                growing.push(at);
            } else if is_blocked(at, name) || !given.insert(name.clone()) {
                numbered.push(at);
            }
        }
        pending = growing;
    }
    let mut last_numbers: HashMap<String, u64> = HashMap::new();
    numbered.sort_unstable();
    for at in numbered {
        let twin = claims[at].full_name();
        let number = last_numbers.entry(twin.clone()).or_insert(1);
        loop {
            *number += 1;
            let name = format!("{twin}-{number}");
            if !is_blocked(at, &name) && given.insert(name) {
                break;
            }
        }
        claims[at].name += &format!("-{number}");
    }
    claims.into_iter().map(|claim| claim.name).collect()
}
