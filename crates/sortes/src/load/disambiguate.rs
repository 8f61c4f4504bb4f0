//! Lengthens the names that readers made up, with parts of their paths, until no two tables have the same one.
//!
//! Names that files declare never change. A lengthened table still answers to its short name from nearby.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::program::names::outline::{Outline, joined, path_parts};
use crate::sorting::SharedSort;

/// Files that were left out take no part, so a fault in one never renames a table of another.
pub(super) fn disambiguate(outlines: &mut [Outline]) {
    let mut usable: Vec<&mut Outline> =
        outlines.iter_mut().filter(|outline| outline.fault.is_none()).collect();
    lengthen_scopes(&mut usable);
    lengthen_table_names(&mut usable);
}

/// The full names of a file's definitions, but for the tables that a reader named.
fn settled_names(outline: &Outline) -> impl Iterator<Item = String> {
    let prefix = outline.prefix();
    let settled = outline.definitions.iter().filter(|declared| !declared.is_derived);
    settled.map(move |declared| joined(&prefix, &declared.name))
}

fn lengthen_scopes(outlines: &mut [&mut Outline]) {
    let scoped: Vec<usize> =
        (0..outlines.len()).filter(|&at| outlines[at].home.short_scope.is_some()).collect();
    if scoped.is_empty() {
        return;
    }
    let unscoped = outlines.iter().filter(|outline| outline.home.short_scope.is_none());
    let declared: HashSet<String> = unscoped.flat_map(|outline| settled_names(outline)).collect();
    let claim = |&at: &usize| {
        let outline = &*outlines[at];
        Claim::new(outline, outline.pack().to_owned(), outline.scope.as_deref().unwrap_or_default())
    };
    // A scope may share its prefix with declared names, so long as none of its own names is among them.
    let is_blocked = |claim: usize, scope: &str| {
        outlines[scoped[claim]].definitions.iter().any(|own| declared.contains(&joined(scope, &own.name)))
    };
    let scopes = settle(scoped.iter().map(claim).collect(), is_blocked);
    for (at, scope) in scoped.into_iter().zip(scopes) {
        outlines[at].scope = Some(scope);
    }
}

fn lengthen_table_names(outlines: &mut [&mut Outline]) {
    let mut claims = Vec::new();
    for outline in &*outlines {
        let derived = outline.definitions.iter().filter(|declared| declared.is_derived);
        claims.extend(derived.map(|declared| Claim::new(outline, outline.prefix(), &declared.name)));
    }
    if claims.is_empty() {
        return;
    }
    let taken: HashSet<String> = outlines.iter().flat_map(|outline| settled_names(outline)).collect();
    let mut settled = settle(claims, |_, name| taken.contains(name)).into_iter();
    for outline in outlines {
        let derived = outline.definitions.iter_mut().filter(|declared| declared.is_derived);
        for (declared, name) in derived.zip(&mut settled).filter(|(declared, name)| declared.name != *name) {
            let short = std::mem::replace(&mut declared.name, name.clone());
            // An editor names a few files of a catalog again, and these may have been lengthened once already.
            let short = outline.home.short_names.remove(&short).unwrap_or(short);
            outline.home.short_names.insert(name, short);
        }
    }
}

/// A name that a table or a scope wants.
struct Claim<'a> {
    prefix: String,
    short: &'a str,
    name: String,
    file: &'a Path,
    /// How many parts of the path are in front of the short name.
    steps: usize,
}

impl<'a> Claim<'a> {
    fn new(outline: &'a Outline, prefix: String, short: &'a str) -> Self {
        Self { prefix, short, name: short.to_owned(), file: &outline.home.location, steps: 0 }
    }

    fn full_name(&self) -> String {
        joined(&self.prefix, &self.name)
    }

    /// Puts the next part of the path in front of the name. False if none is left.
    fn lengthen(&mut self) -> bool {
        let Some(part) = path_parts(self.file, self.short).nth(self.steps) else { return false };
        self.name = joined(&part, &self.name);
        self.steps += 1;
        true
    }

    /// Whether what is left of their paths can tell two claims apart.
    fn differs_from(&self, other: &Self) -> bool {
        let has_other_stem = self.steps == 0 && self.file.file_stem() != other.file.file_stem();
        has_other_stem || self.file.parent() != other.file.parent()
    }
}

/// A name for each claim, without its prefix: as short as can be, unlike the others, and not blocked.
///
/// All the claims to one name are lengthened, so that no name depends on the order of the files. Those that no path tells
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
    numbered.shared_sort();
    for at in numbered {
        let wanted = claims[at].full_name();
        let number = last_numbers.entry(wanted.clone()).or_insert(1);
        loop {
            *number += 1;
            let name = format!("{wanted}-{number}");
            if !is_blocked(at, &name) && given.insert(name) {
                break;
            }
        }
        claims[at].name += &format!("-{number}");
    }
    claims.into_iter().map(|claim| claim.name).collect()
}
