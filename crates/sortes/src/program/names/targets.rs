//! What a person means by a target that they type.

use super::index::{Query, Ring, Way};
use super::outline::Namespace;
use super::{Candidates, Known, Names, Resolution};
use crate::program::Id;
use crate::sorting::SharedSort;
use crate::text::folded;

const GENERATORS_FIRST: [Namespace; 2] = [Namespace::Generators, Namespace::Lists];

impl Names {
    /// A full name, letter for letter; a generator before a list.
    pub fn full_name(&self, text: &str) -> Resolution {
        let query = Query::new(text);
        let nowhere = self.nowhere();
        let found =
            GENERATORS_FIRST.iter().find_map(|&namespace| self.with_full_name(&query, namespace, &nowhere));
        self.settle(found.unwrap_or_default())
    }

    /// A name as programs and journals give it: full, or any that an imported table answers to.
    pub fn stored_name(&self, text: &str, namespaces: &[Namespace]) -> Resolution {
        self.settle(self.named(text, namespaces, &self.nowhere()).unwrap_or_default())
    }

    /// The lists and tables that may have had this name when it was stored, before other files came or went.
    pub fn once_named(&self, name: &str) -> Vec<Id> {
        self.places_once_named(name).into_iter().filter_map(|at| self.known[at].id).collect()
    }

    /// The decks among those. If one has the name now, it is the only one.
    pub fn decks_named(&self, name: &str) -> Vec<usize> {
        let mut places = self.places_once_named(name);
        places.retain(|&at| self.declared(&self.known[at]).is_deck);
        let has_it_now = |&at: &usize| self.known[at].name == name;
        if places.iter().any(has_it_now) {
            places.retain(has_it_now);
        }
        let index = |at: usize| if let Id::List(index) = self.known[at].id? { Some(index) } else { None };
        places.into_iter().filter_map(index).collect()
    }

    fn places_once_named(&self, name: &str) -> Candidates {
        let query = Query::new(name);
        let everywhere = Ring::from(0..self.known.len());
        let ways = [Way::ListName, Way::ShortName, Way::Path];
        let mut places: Candidates =
            ways.into_iter().flat_map(|way| self.fits(way, &query, &everywhere)).collect();
        places.shared_sort();
        places.dedup();
        places
    }

    /// A text that is no full name, in any letter case and with or without accents.
    pub fn typed(&self, text: &str) -> Resolution {
        self.settle(self.typed_candidates(text).unwrap_or_default())
    }

    pub(super) fn typed_candidates(&self, text: &str) -> Option<Candidates> {
        let nowhere = self.nowhere();
        let users = &nowhere.rings.library;
        let builtin = &nowhere.rings.builtin;
        let wanted = folded(text.trim());
        let ending = format!(".{wanted}");
        let query = Query::new(text);
        let all = |ring: &Ring, fits: &dyn Fn(&Known) -> bool| {
            let mut found: Candidates = ring.places.clone().filter(|&at| fits(&self.known[at])).collect();
            self.prefer(Namespace::Generators, &mut found);
            (!found.is_empty()).then_some(found)
        };
        let is_named = |known: &Known| folded(&known.name) == wanted;
        let is_titled =
            |known: &Known| self.declared(known).titles.iter().any(|title| folded(title.trim()) == wanted);
        let is_called = |known: &Known| {
            let names = self.outline_of(known).path_names(self.declared(known));
            names.is_some_and(|names| folded(names.bare()) == wanted)
        };
        let ends_so = |known: &Known| folded(&known.name).ends_with(&ending);
        let has_id =
            |known: &Known| self.declared(known).id.as_deref().is_some_and(|id| folded(id) == wanted);
        // An imported table in a pack also answers to its path without the pack.
        let path_ends_so = |known: &Known| {
            let names = wanted.contains('.').then(|| self.outline_of(known).path_names(self.declared(known)));
            names.flatten().is_some_and(|names| names.longer().any(|name| folded(&name).ends_with(&ending)))
        };
        let parts = |at: usize| self.known[at].name.split('.').count();

        let by_name = all(users, &is_named)
            .or_else(|| all(builtin, &is_named))
            .or_else(|| self.best(&[&[Way::WholePath], &[Way::Path]], &query, users))
            .or_else(|| all(users, &|known| is_called(known) || is_titled(known)))
            .or_else(|| self.qualified(text, &nowhere));
        if by_name.is_some() {
            return by_name;
        }
        let built_in = all(builtin, &is_titled)
            .filter(|titled| titled.len() == 1)
            .or_else(|| Some(least(all(builtin, &ends_so)?, |at| self.known[at].name.chars().count())))
            .or_else(|| all(builtin, &is_titled));
        // `my.shop` comes before `table.shop`, but its inner list `my.shop.name` does not hide `table.name`.
        let is_as_short =
            |ends: &Candidates| built_in.as_ref().is_none_or(|other| parts(ends[0]) <= parts(other[0]));
        let by_end = all(users, &ends_so).map(|ends| least(ends, parts)).filter(is_as_short);
        by_end.or_else(|| all(users, &has_id)).or(built_in).or_else(|| all(users, &path_ends_so))
    }
}

/// The candidates whose measure is the least.
fn least(mut candidates: Candidates, measure: impl Fn(usize) -> usize) -> Candidates {
    let least = candidates.iter().map(|&at| measure(at)).min();
    candidates.retain(|&at| Some(measure(at)) == least);
    candidates
}
