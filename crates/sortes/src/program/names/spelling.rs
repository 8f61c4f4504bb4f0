//! The way back: what to write so that a name reaches exactly one definition.

use std::path::Component;

use super::lookup::PREFIXES;
use super::outline::{Namespace, joined};
use super::{DocumentId, LinkEnd, Names, Origin};
use crate::definition::Lookup;
use crate::program::Id;

impl Names {
    /// The plainest text that reaches a definition from a file, beside a journal with these lists.
    pub fn name_for(
        &self,
        id: Id,
        document: DocumentId,
        lookup: Lookup,
        from: &Origin,
        lists: &[String],
    ) -> String {
        let at = self.place_of(id, document);
        let reaches = |text: &String| {
            if lookup != Lookup::Link {
                return self.candidates(text, lookup, from) == [at];
            }
            let target = self.link(text, from);
            self.link_end_among(&target, lists).is_ok_and(|end| end == LinkEnd::Definition(id))
        };
        self.spellings(at, from).find(reaches).unwrap_or_else(|| self.known[at].name.clone())
    }

    /// Its full name, unless that is defined twice.
    pub fn unique_name(&self, id: Id, document: DocumentId) -> String {
        self.unique_name_at(self.place_of(id, document))
    }

    /// A name that reaches it now, and still will when other files are added: the path of an imported table.
    pub fn lasting_name(&self, id: Id, document: DocumentId) -> String {
        let at = self.place_of(id, document);
        let known = &self.known[at];
        let whole = self.outline_of(known).path_names(self.declared(known)).map(|names| names.whole());
        whole.filter(|name| self.is_reached_by(at, name)).unwrap_or_else(|| self.unique_name_at(at))
    }

    pub(super) fn unique_name_at(&self, at: usize) -> String {
        let found = self.spellings(at, &self.nowhere()).find(|name| self.is_reached_by(at, name));
        found.unwrap_or_else(|| self.known[at].name.clone())
    }

    fn is_reached_by(&self, at: usize, name: &str) -> bool {
        let namespace = self.declared(&self.known[at]).namespace;
        self.named(name, &[namespace], &self.nowhere()).is_some_and(|found| found == [at])
    }

    /// Whether a text is, letter for letter, a name of a definition.
    pub(super) fn is_spelt(&self, at: usize, text: &str, from: &Origin) -> bool {
        let known = &self.known[at];
        let names = self.outline_of(known).path_names(self.declared(known));
        let scoped = from.scopes.iter().map(|scope| joined(scope, text));
        let mut texts = std::iter::once(text.to_owned()).chain(scoped);
        texts.any(|name| name == known.name || names.as_ref().is_some_and(|names| name == names.short()))
    }

    /// The texts that may reach a definition, plainest first.
    fn spellings(&self, at: usize, from: &Origin) -> impl Iterator<Item = String> + use<'_> {
        let known = &self.known[at];
        let declared = self.declared(known);
        let in_scope = |scope: &String| Some(known.name.strip_prefix(scope)?.strip_prefix('.')?.to_owned());
        let mut names: Vec<String> = from.scopes.iter().filter_map(in_scope).collect();
        names.push(known.name.clone());
        let is_own = |(_, namespace): &(&str, Namespace)| *namespace == declared.namespace;
        let prefixed =
            PREFIXES.into_iter().filter(is_own).map(|(prefix, _)| format!("{prefix}{}", known.name));
        let mut path = String::new();
        let parts = self.outline_of(known).home.location.components().rev();
        let by_file = parts.take_while(|part| matches!(part, Component::Normal(_))).map(move |part| {
            let slash = if path.is_empty() { "" } else { "/" };
            path = format!("{}{slash}{path}", part.as_os_str().to_string_lossy());
            format!("{path}#{}", declared.name)
        });
        names.into_iter().chain(prefixed).chain(by_file)
    }
}
