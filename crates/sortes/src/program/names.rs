//! Looks up names, exactly as templates write them or loosely as links do.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Id;
use super::list::LinkTarget;
use crate::definition::name_from;
use crate::diagnostic::{Code, Diagnostic, did_you_mean};

#[derive(Default)]
pub(crate) struct Names {
    pub lists: HashMap<String, usize>,
    pub generators: HashMap<String, usize>,
    /// For each document.
    pub homes: Vec<Home>,
    pub known: Vec<Known>,
    loose: OnceLock<HashMap<(Way, String), Fits>>,
}

/// Where a document looks for names first.
pub(crate) struct Home {
    /// Innermost first.
    pub scopes: Vec<String>,
    /// The same number for the documents of one folder.
    pub folder: usize,
}

/// All that a link may know a definition by.
pub(crate) struct Known {
    pub id: Id,
    pub unit: usize,
    pub name: String,
    pub foreign_id: Option<String>,
    pub titles: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Id,
    List,
    Generator,
    Title,
    /// An id in lower case. A file's only table has the file's name as its id, and people write that as they like.
    LooseId,
}

/// The definitions that one text fits: all of them, and the first in each document and in each folder.
#[derive(Default)]
struct Fits {
    all: Vec<Id>,
    by_unit: HashMap<usize, Id>,
    by_folder: HashMap<usize, Id>,
}

impl Names {
    fn scoped<T>(&self, name: &str, unit: usize, get: impl Fn(&str) -> Option<T>) -> Option<T> {
        self.homes[unit].scopes.iter().find_map(|scope| get(&format!("{scope}.{name}"))).or_else(|| get(name))
    }

    /// The list or table that `pick` means.
    pub fn list(&self, name: &str, unit: usize) -> Option<usize> {
        self.scoped(name, unit, |name| self.lists.get(name).copied())
    }

    /// What `generate` means: a generator, or else a table or list.
    pub fn callee(&self, name: &str, unit: usize) -> Option<Id> {
        self.scoped(name, unit, |name| self.exact(name))
    }

    /// A full name; a generator before a list.
    pub fn exact(&self, name: &str) -> Option<Id> {
        let generator = self.generators.get(name).copied().map(Id::Generator);
        generator.or_else(|| self.lists.get(name).copied().map(Id::List))
    }

    /// What a link means: an id, a table or list, a generator, then a title; of several, the nearest to the link.
    pub fn link(&self, to: &str, unit: usize) -> LinkTarget {
        let (written, lower) = (to.to_owned(), to.trim().to_lowercase());
        let in_unit = |way| self.fits(way, &lower)?.by_unit.get(&unit).copied();
        let nearest = |way, key: &str| {
            let fits = self.fits(way, key)?;
            fits.by_unit
                .get(&unit)
                .or(fits.by_folder.get(&self.homes[unit].folder))
                .or(fits.all.first())
                .copied()
        };
        if let Some(id) = nearest(Way::Id, to) {
            return LinkTarget { written, found: Some(id), adventure_list: None };
        }
        let named = |name: &str| {
            let lower = name.trim().to_lowercase();
            let list = self.lists.get(name).copied().map(Id::List).or_else(|| nearest(Way::List, &lower));
            list.or_else(|| self.exact(name)).or_else(|| nearest(Way::Generator, &lower))
        };
        let in_scope = |scope: &String| named(&format!("{scope}.{to}"));
        let is_own = |id: &Id| self.unit_of(*id) == unit;
        let found = (self.homes[unit].scopes.iter().find_map(in_scope))
            .or_else(|| named(to).filter(is_own))
            .or_else(|| in_unit(Way::Title))
            .or_else(|| named(to))
            .or_else(|| nearest(Way::Title, &lower))
            .or_else(|| nearest(Way::LooseId, &lower))
            .or_else(|| {
                to.contains(char::is_alphanumeric).then(|| self.scoped(&name_from(to), unit, named))?
            });
        LinkTarget { written, found, adventure_list: Some(lower) }
    }

    /// Something else that a link fits as well. An id, and a definition of the link's own file or pack, have no rival outside.
    pub fn rival(&self, target: &LinkTarget, unit: usize) -> Option<Id> {
        let found = target.found?;
        let Some(lower) = &target.adventure_list else {
            let fits = self.fits(Way::Id, &target.written)?;
            let is_near = fits.by_folder.contains_key(&self.homes[unit].folder);
            return fits.all.iter().copied().find(|&id| id != found && !is_near);
        };
        let outermost = |unit: usize| self.homes[unit].scopes.last();
        let is_own = self.unit_of(found) == unit
            || (outermost(unit).is_some() && outermost(unit) == outermost(self.unit_of(found)));
        let all = [Way::List, Way::Generator, Way::Title].into_iter().filter_map(|way| self.fits(way, lower));
        let candidates = all.flat_map(|fits| {
            if is_own { Vec::from_iter(fits.by_unit.get(&unit)) } else { fits.all.iter().take(2).collect() }
        });
        candidates.copied().find(|&id| id != found)
    }

    /// The document that defines something. `known` holds the lists, then the generators.
    pub fn unit_of(&self, id: Id) -> usize {
        self.known[self.known.partition_point(|known| order(known.id) < order(id))].unit
    }

    fn fits(&self, way: Way, key: &str) -> Option<&Fits> {
        self.loose.get_or_init(|| self.index()).get(&(way, key.to_owned()))
    }

    fn index(&self) -> HashMap<(Way, String), Fits> {
        let mut index: HashMap<_, Fits> = HashMap::new();
        for known in &self.known {
            let way = if matches!(known.id, Id::List(_)) { Way::List } else { Way::Generator };
            let id = known
                .foreign_id
                .iter()
                .flat_map(|id| [(Way::Id, id.clone()), (Way::LooseId, id.to_lowercase())]);
            let titles = known.titles.iter().map(|title| (Way::Title, title.trim().to_lowercase()));
            for key in id.chain([(way, known.name.to_lowercase())]).chain(titles) {
                let fits = index.entry(key).or_default();
                fits.all.push(known.id);
                fits.by_unit.entry(known.unit).or_insert(known.id);
                fits.by_folder.entry(self.homes[known.unit].folder).or_insert(known.id);
            }
        }
        index
    }

    /// The error for a name that `pick` (a list) or `generate` does not find.
    pub fn unknown(&self, name: &str, unit: usize, wants_list: bool, suggests: bool) -> Diagnostic {
        let (code, kind, names) = if wants_list {
            (Code::UnknownList, "list", &self.lists)
        } else {
            (Code::UnknownGenerator, "generator", &self.generators)
        };
        let scopes: Vec<String> = self.homes[unit].scopes.iter().map(|scope| format!("{scope}.")).collect();
        let nearest = |names: &HashMap<String, usize>| {
            let local = names
                .keys()
                .map(|full| scopes.iter().find_map(|scope| full.strip_prefix(scope)).unwrap_or(full));
            suggests.then(|| did_you_mean(name, local))?
        };
        let hint = if wants_list && self.callee(name, unit).is_some() {
            format!("\"{name}\" is a generator: write generate('{name}')")
        } else {
            nearest(names)
                .or_else(|| (!wants_list).then(|| nearest(&self.lists))?)
                .unwrap_or_else(|| format!("define it under `{kind}s`, or load the file that does"))
        };
        Diagnostic::error(code, format!("there is no {kind} named \"{name}\"")).with_hint(hint)
    }
}

fn order(id: Id) -> (bool, usize) {
    match id {
        Id::List(index) => (false, index),
        Id::Generator(index) => (true, index),
    }
}
