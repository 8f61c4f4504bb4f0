//! The order in which a link, `pick` and `generate` look for their target.

use super::index::{Query, Ring, Way};
use super::outline::{Namespace, Provenance, joined};
use super::{Candidates, Names, Origin, is_adventure_list};
use crate::definition::{Lookup, name_from};
use crate::sorting::SharedSort;

/// An error lists this many candidates, so a lookup needs to find only one more.
pub(super) const CANDIDATES_SHOWN: usize = 8;

/// Ways of fitting that are equally good.
type Rank = &'static [Way];

const IDS: Rank = &[Way::Id, Way::FileId];
const IMPORTED_NAMES: [Rank; 2] = [&[Way::WholePath], &[Way::ShortName, Way::Path]];
const NAMES: [Rank; 6] = [
    &[Way::ListName],
    &[Way::LooseListName],
    &[Way::GeneratorName],
    &[Way::LooseGeneratorName],
    IMPORTED_NAMES[0],
    IMPORTED_NAMES[1],
];
/// A reader makes a name from a title, so in other letters than its own it is no better than a title.
const TITLES: Rank = &[Way::Title, Way::LooseShortName];
const EXACT_NAMES: [Rank; 4] =
    [&[Way::ListName], &[Way::GeneratorName], IMPORTED_NAMES[0], IMPORTED_NAMES[1]];
const LOOSE: Rank = &[Way::LooseListName, Way::LooseGeneratorName, Way::Title, Way::LooseShortName];

/// The prefixes that ask for a full name and nothing else.
pub(super) const PREFIXES: [(&str, Namespace); 2] =
    [("table:", Namespace::Lists), ("generator:", Namespace::Generators)];

impl Names {
    pub(super) fn candidates(&self, text: &str, lookup: Lookup, from: &Origin) -> Candidates {
        let found = match lookup {
            Lookup::Link => self.linked(text, from),
            Lookup::Pick => self.named(text, &[Namespace::Lists], from),
            Lookup::Generate => self.named(text, &[Namespace::Generators, Namespace::Lists], from),
        };
        found.unwrap_or_default()
    }

    /// A name as a template writes it: a full name, innermost scope first, or else a name of an imported table.
    pub(super) fn named(&self, text: &str, namespaces: &[Namespace], from: &Origin) -> Option<Candidates> {
        let scoped = from.scopes.iter().map(|scope| joined(scope, text));
        for query in scoped.chain([text.to_owned()]).map(|name| Query::new(&name)) {
            let full = namespaces.iter().find_map(|&namespace| self.with_full_name(&query, namespace, from));
            let imported = || {
                let found = from
                    .rings
                    .of_user()
                    .into_iter()
                    .find_map(|ring| self.best(&IMPORTED_NAMES, &query, ring));
                self.among(namespaces, found?)
            };
            if let Some(found) = full.or_else(imported) {
                return Some(found);
            }
        }
        self.among(namespaces, self.qualified(text, from)?)
    }

    pub(super) fn with_full_name(
        &self,
        query: &Query,
        namespace: Namespace,
        from: &Origin,
    ) -> Option<Candidates> {
        from.rings.all().find_map(|ring| self.fitting(&[Way::name_in(namespace)], query, ring))
    }

    /// A text that says where to look: `table:NAME`, `FILE#NAME` and the wiki links with folders.
    pub(super) fn qualified(&self, text: &str, from: &Origin) -> Option<Candidates> {
        for (prefix, namespace) in PREFIXES {
            if let Some(name) = text.strip_prefix(prefix) {
                let scoped = from.scopes.iter().map(|scope| joined(scope, name));
                let mut names = std::iter::once(name.to_owned()).chain(scoped);
                return names.find_map(|name| self.with_full_name(&Query::new(&name), namespace, from));
            }
        }
        self.in_named_file(text, from)
    }

    fn linked(&self, to: &str, from: &Origin) -> Option<Candidates> {
        let query = Query::new(to);
        let rings = &from.rings;
        // Where links are ids by nature, such as the names of notes, no heading nearby may take them.
        let ids_first = from.outline.links_by_id || is_adventure_list(&query.loose);
        let id_rings = if ids_first { &rings.of_user()[..] } else { &[&rings.file][..] };
        let by_id = id_rings.iter().find_map(|ring| self.fitting(IDS, &query, ring));
        // `#Heading` is in the link's own file or nowhere.
        let as_name = (to.contains(char::is_alphanumeric) && !to.starts_with('#')).then(|| name_from(to));
        let as_name = as_name.filter(|name| *name != query.exact);
        let by_name = |rings: &[&Ring]| {
            let query = Query::new(as_name.as_deref()?);
            self.in_scopes(&query.exact, from)
                .or_else(|| rings.iter().find_map(|ring| self.best(&NAMES, &query, ring)))
        };
        by_id
            .or_else(|| self.in_scopes(to, from))
            .or_else(|| self.nearby(&query, from))
            .or_else(|| {
                [&rings.pack, &rings.library].into_iter().find_map(|ring| self.far_off(&query, from, ring))
            })
            .or_else(|| {
                rings.of_user().into_iter().find_map(|ring| self.fitting(&[Way::LooseId], &query, ring))
            })
            .or_else(|| self.qualified(to, from))
            .or_else(|| by_name(&rings.of_user()))
            .or_else(|| self.best(&NAMES, &query, &rings.builtin))
            .or_else(|| self.fitting(TITLES, &query, &rings.builtin))
            .or_else(|| by_name(&[&rings.builtin]))
    }

    /// A name under the link's own scope or one of its packs.
    fn in_scopes(&self, name: &str, from: &Origin) -> Option<Candidates> {
        from.scopes.iter().find_map(|scope| {
            let query = Query::new(&joined(scope, name));
            from.rings.all().find_map(|ring| self.best(&NAMES, &query, ring))
        })
    }

    /// The best fit in the link's own file, or else in its folder.
    fn nearby(&self, query: &Query, from: &Origin) -> Option<Candidates> {
        let rings = &from.rings;
        let in_ring = |ring: &Ring| {
            self.by_id(query, from, ring)
                .or_else(|| self.best(&NAMES, query, ring))
                .or_else(|| self.fitting(TITLES, query, ring))
        };
        // The only table of `d6-beasts.csv` is called `beasts`, but by that it more likely means `beasts.csv`.
        let is_lone_import = from.outline.provenance == Provenance::Imported && rings.file.places.len() == 1;
        let in_file = if is_lone_import { None } else { in_ring(&rings.file) };
        in_file
            .or_else(|| self.by_id(query, from, &rings.folder))
            .or_else(|| self.spelt_out(query, from))
            .or_else(|| in_ring(&rings.folder))
    }

    /// The best fit beyond the link's folder. There, only an id or a name that is spelt out is better than any other
    /// fit, so that a file which is added far away cannot take a link in silence.
    fn far_off(&self, query: &Query, from: &Origin, ring: &Ring) -> Option<Candidates> {
        self.by_id(query, from, ring).or_else(|| self.best(&EXACT_NAMES, query, ring)).or_else(|| {
            let mut found = self.fitting(LOOSE, query, ring)?;
            let as_name = Query::new(&name_from(&query.exact));
            found.extend(self.fitting(&[Way::LooseId], query, ring).unwrap_or_default());
            found.extend(self.fitting(&[Way::ListName, Way::ShortName], &as_name, ring).unwrap_or_default());
            found.shared_sort();
            found.dedup();
            Some(found)
        })
    }

    /// A full name that is declared somewhere, which a Sortes document means wherever it is.
    fn spelt_out(&self, query: &Query, from: &Origin) -> Option<Candidates> {
        let namespaces = [Namespace::Lists, Namespace::Generators];
        let found = namespaces.iter().find_map(|&namespace| self.with_full_name(query, namespace, from))?;
        let is_meant = |&at: &usize| {
            let known = &self.known[at];
            let outline = self.outline_of(known);
            outline.is_builtin()
                || (from.outline.provenance != Provenance::Imported && !self.declared(known).is_derived)
        };
        // An id at the same distance still comes first.
        let ring = from.rings.all().find(|ring| ring.places.contains(&found[0]))?;
        found.iter().any(is_meant).then(|| self.by_id(query, from, ring).unwrap_or(found))
    }

    fn by_id(&self, query: &Query, from: &Origin, ring: &Ring) -> Option<Candidates> {
        let mut found = self.fitting(IDS, query, ring)?;
        // Nobody gave `fish.csv` the id `fish`, so it must not take a link that was written to the name `fish`.
        if from.outline.provenance == Provenance::Written && self.fitting(&[Way::Id], query, ring).is_none() {
            let named = self.fitting(&[Way::ListName, Way::GeneratorName], query, ring).unwrap_or_default();
            found.extend(named.into_iter().filter(|&at| !self.declared(&self.known[at]).is_derived));
            found.shared_sort();
            found.dedup();
        }
        Some(found)
    }

    /// The candidates of the first rank that has any.
    pub(super) fn best(&self, ranks: &[Rank], query: &Query, ring: &Ring) -> Option<Candidates> {
        ranks.iter().find_map(|rank| self.fitting(rank, query, ring))
    }

    /// What fits in any of these ways. Of a list and a generator that share a name, the list.
    pub(super) fn fitting(&self, ways: &[Way], query: &Query, ring: &Ring) -> Option<Candidates> {
        let each_way = ways.iter().flat_map(|&way| self.fits(way, query, ring).take(CANDIDATES_SHOWN + 1));
        let mut found: Candidates = each_way.collect();
        found.shared_sort();
        found.dedup();
        self.prefer(Namespace::Lists, &mut found);
        (!found.is_empty()).then_some(found)
    }

    /// Drops each candidate that shares its full name with one of the preferred namespace.
    pub(super) fn prefer(&self, namespace: Namespace, found: &mut Candidates) {
        if found.len() < 2 {
            return;
        }
        let is_preferred = |at: usize| self.declared(&self.known[at]).namespace == namespace;
        let preferred: std::collections::HashSet<&str> =
            found.iter().filter(|&&at| is_preferred(at)).map(|&at| self.known[at].name.as_str()).collect();
        found.retain(|&at| is_preferred(at) || !preferred.contains(self.known[at].name.as_str()));
    }

    fn among(&self, namespaces: &[Namespace], mut found: Candidates) -> Option<Candidates> {
        found.retain(|&at| namespaces.contains(&self.declared(&self.known[at]).namespace));
        (!found.is_empty()).then_some(found)
    }
}
