//! Gives each definition its full name, and reports the names that are malformed or defined twice.

use super::{Compiler, LoadedDocument, OnFault};
use crate::definition::{Document, Text, is_name, name_from};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::program::Header;
use crate::program::names::outline::joined;

impl Compiler<'_> {
    pub(super) fn check_names(&mut self) {
        for document_id in 0..self.documents.len() {
            self.document_id = document_id;
            for name in self.document().names().filter(|name| !is_name(name)) {
                self.report(bad_name(name), name.span);
            }
        }
        for [(document_id, position), (first_id, first_position)] in self.program.names.duplicates() {
            let later = &self.documents[document_id];
            let first = &self.documents[first_id];
            let name = name_at(&later.document, position);
            let full = joined(&later.outline.prefix(), name);
            let problem = Diagnostic::error(Code::DuplicateName, format!("\"{full}\" is defined twice"))
                .at(&later.document.source, name.span)
                .also_at(
                    "first defined here",
                    &first.document.source,
                    name_at(&first.document, first_position).span,
                )
                .with_hint("rename one of them, or put its folder in a pack");
            if self.tolerates_duplicate(later, first) {
                self.warnings.push(problem.with_severity(Severity::Warning));
            } else {
                self.errors.push((None, problem));
            }
        }
    }

    /// Where faults are skipped, a name that is defined twice stops only the rolls that use it. A file that was named
    /// must still be sound in itself.
    fn tolerates_duplicate(&self, later: &LoadedDocument, first: &LoadedDocument) -> bool {
        let is_within_named_file = std::ptr::eq(later, first) && later.on_fault == OnFault::Fail;
        self.settings.skips_faults && !is_within_named_file && !first.outline.is_builtin()
    }

    pub(super) fn header(
        &self,
        name: &str,
        position: usize,
        title: Option<&str>,
        description: Option<&str>,
    ) -> Header {
        Header {
            name: joined(&self.documents[self.document_id].outline.prefix(), name),
            title: title.map(str::to_owned),
            description: description.map(str::to_owned),
            document_id: self.document_id,
            position,
            ..Header::default()
        }
    }
}

/// The name of the definition at a place in the document's outline.
fn name_at(document: &Document, position: usize) -> &Text {
    document.names().nth(position).expect("an outline holds the definitions of its document")
}

fn bad_name(name: &str) -> Diagnostic {
    let parts: Vec<String> = name.split('.').filter(|part| !part.is_empty()).map(name_from).collect();
    let fit = if parts.is_empty() { name_from("") } else { parts.join(".") };
    let hint = format!("a name is letters, digits, `_` and `-`, in parts joined by dots: write \"{fit}\"");
    Diagnostic::error(Code::BadName, format!("\"{name}\" is not a name")).with_hint(hint)
}
