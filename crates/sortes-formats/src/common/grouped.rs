//! Warnings that would repeat, told once for each file with a few examples.

use std::collections::{HashMap, HashSet};

use sortes::{Code, Diagnostic, Severity, Source, Span};

use crate::common::text::excerpt;

/// How many subjects a warning names.
const EXAMPLES: usize = 3;

/// One kind of warning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WarningKind {
    severity: Severity,
    code: Code,
    message: &'static str,
    hint: Option<&'static str>,
}

impl WarningKind {
    pub(crate) const fn warning(code: Code, message: &'static str) -> Self {
        Self { severity: Severity::Warning, code, message, hint: None }
    }

    pub(crate) const fn note(code: Code, message: &'static str) -> Self {
        Self { severity: Severity::Note, code, message, hint: None }
    }

    pub(crate) const fn with_hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    fn about(self, subjects: &str) -> Diagnostic {
        let warning = Diagnostic::warning(self.code, format!("{}: {subjects}", self.message));
        self.hint.into_iter().fold(warning.with_severity(self.severity), Diagnostic::with_hint)
    }
}

struct Group {
    warning: WarningKind,
    source: Source,
    span: Option<Span>,
    examples: Vec<String>,
    subjects: HashSet<String>,
    /// The warning for each place alone, with the place of its table's name.
    parts: Vec<(Option<Span>, Diagnostic)>,
}

/// Warnings in the order of their first place.
#[derive(Default)]
pub(crate) struct Grouped {
    groups: Vec<Group>,
    positions: HashMap<(String, &'static str), usize>,
}

impl Grouped {
    pub(crate) fn add(&mut self, warning: WarningKind, subject: &str, source: &Source, span: Option<Span>) {
        let position =
            *self.positions.entry((source.name().to_owned(), warning.message)).or_insert_with(|| {
                let (examples, subjects, parts) = Default::default();
                self.groups.push(Group { warning, source: source.clone(), span, examples, subjects, parts });
                self.groups.len() - 1
            });
        let group = &mut self.groups[position];
        group.parts.push((None, warning.about(&excerpt(subject)).at(source, span)));
        if group.subjects.insert(subject.to_owned()) && group.examples.len() < EXAMPLES {
            group.examples.push(excerpt(subject));
        }
    }

    /// Says that the warnings since the last table are about the table whose name is at this place.
    pub(crate) fn end_table(&mut self, name: Option<Span>) {
        for group in &mut self.groups {
            for (owner, _) in group.parts.iter_mut().rev().take_while(|(owner, _)| owner.is_none()) {
                *owner = name;
            }
        }
    }

    pub(crate) fn finish(self) -> Vec<Diagnostic> {
        self.groups.into_iter().map(Group::finish).collect()
    }
}

impl Group {
    fn finish(self) -> Diagnostic {
        let mut subjects = self.examples.join(", ");
        if self.subjects.len() > EXAMPLES {
            subjects += &format!(" and {} more", self.subjects.len() - EXAMPLES);
        }
        self.warning.about(&subjects).at(&self.source, self.span).summing_up(self.parts)
    }
}
