//! The errors for names that fit nothing, or too much.

use super::lookup::CANDIDATES_SHOWN;
use super::outline::Namespace;
use super::{Conflict, DocumentId, Names};
use crate::definition::Lookup;
use crate::diagnostic::{Code, Diagnostic, did_you_mean};

impl Names {
    pub fn conflict_error(&self, text: &str, conflict: &Conflict) -> Diagnostic {
        let outlines = conflict.candidates.iter().map(|&at| self.outline_of(&self.known[at]));
        let faulty = outlines.filter_map(|outline| Some((&outline.file, outline.fault.as_ref()?))).next();
        if let Some((file, fault)) = faulty {
            return fault.of_needed_file(text, file);
        }
        if let [_] = conflict.candidates[..] {
            let message = format!("\"{text}\" is in a file that was not loaded for this target");
            return Diagnostic::error(Code::UnknownTarget, message).with_hint("load all the tables");
        }
        let shown = conflict.candidates.iter().take(CANDIDATES_SHOWN);
        let described =
            |&at: &usize| format!("{} ({})", self.unique_name_at(at), self.outline_of(&self.known[at]).file);
        let mut listed: Vec<String> = shown.map(described).collect();
        if conflict.candidates.len() > CANDIDATES_SHOWN {
            listed.push("…".to_owned());
        }
        let message = format!("\"{text}\" fits several tables: {}", listed.join(", "));
        let error = Diagnostic::error(Code::AmbiguousName, message)
            .with_hint("write one of these names in its place, or rename the others")
            .naming("name", text)
            .naming("candidates", listed.join(", "));
        match &conflict.place {
            Some((source, span)) => error.at(source, *span),
            None => error,
        }
    }

    /// The error for a name that `pick` or `generate` does not find.
    pub fn unknown(&self, name: &str, lookup: Lookup, document: DocumentId) -> Diagnostic {
        let (code, kind) = match lookup {
            Lookup::Pick => (Code::UnknownList, "list"),
            Lookup::Generate | Lookup::Link => (Code::UnknownGenerator, "generator"),
        };
        let hint = if self.is_generator(name, lookup, document) {
            format!("\"{name}\" is a generator: write generate('{name}')")
        } else {
            format!("define it under `{kind}s`, or load the file that does")
        };
        Diagnostic::error(code, format!("there is no {kind} named \"{name}\"")).with_hint(hint)
    }

    /// Gives that error the nearest name as its hint. This reads every name.
    pub fn with_suggestion(
        &self,
        error: Diagnostic,
        name: &str,
        lookup: Lookup,
        document: DocumentId,
    ) -> Diagnostic {
        if self.is_generator(name, lookup, document) {
            return error;
        }
        let scopes: Vec<String> =
            self.origin(document).scopes.iter().map(|scope| format!("{scope}.")).collect();
        let nearest = |namespace: Namespace| {
            let known = self.known.iter().filter(|known| self.declared(known).namespace == namespace);
            let names = known.map(|known| known.name.as_str());
            did_you_mean(
                name,
                names.map(|full| scopes.iter().find_map(|scope| full.strip_prefix(scope)).unwrap_or(full)),
            )
        };
        let generator = if lookup == Lookup::Pick { None } else { nearest(Namespace::Generators) };
        error.with_optional_hint(generator.or_else(|| nearest(Namespace::Lists)))
    }

    fn is_generator(&self, name: &str, lookup: Lookup, document: DocumentId) -> bool {
        lookup == Lookup::Pick && !self.candidates(name, Lookup::Generate, self.origin(document)).is_empty()
    }
}

/// The error for a link that spells both a table's name and that of a journal's list.
pub(super) fn list_or_table(name: &str) -> Diagnostic {
    let message = format!("\"{name}\" is the name of a table and of a list of the journal");
    let for_list = if name.to_uppercase() == name { name.to_lowercase() } else { name.to_uppercase() };
    let hint =
        format!("link to \"table:{name}\" for the table or to \"{for_list}\" for the list, or rename one");
    Diagnostic::error(Code::AmbiguousName, message)
        .with_hint(hint)
        .naming("name", name)
        .naming("candidates", format!("table:{name}, {for_list}"))
}
