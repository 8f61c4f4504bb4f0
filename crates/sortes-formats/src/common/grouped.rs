//! Warnings that would repeat, told once for each file with a few examples.

use std::collections::{HashMap, HashSet};

use sortes::{Code, Diagnostic, Severity, Source, Span};

use crate::common::text::excerpt;

/// How many subjects a warning names.
const EXAMPLES: usize = 3;

/// One kind of warning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Remark {
    severity: Severity,
    code: Code,
    message: &'static str,
    hint: Option<&'static str>,
}

impl Remark {
    pub(crate) const fn warning(code: Code, message: &'static str) -> Self {
        Self { severity: Severity::Warning, code, message, hint: None }
    }

    pub(crate) const fn note(code: Code, message: &'static str) -> Self {
        Self { severity: Severity::Note, code, message, hint: None }
    }

    pub(crate) const fn with_hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

struct Group {
    remark: Remark,
    source: Source,
    span: Option<Span>,
    examples: Vec<String>,
    subjects: HashSet<String>,
}

/// Warnings in the order of their first place.
#[derive(Default)]
pub(crate) struct Grouped {
    groups: Vec<Group>,
    positions: HashMap<(String, &'static str), usize>,
}

impl Grouped {
    pub(crate) fn add(&mut self, remark: Remark, subject: &str, source: &Source, span: Option<Span>) {
        let position =
            *self.positions.entry((source.name().to_owned(), remark.message)).or_insert_with(|| {
                let (examples, subjects) = Default::default();
                self.groups.push(Group { remark, source: source.clone(), span, examples, subjects });
                self.groups.len() - 1
            });
        let group = &mut self.groups[position];
        if group.subjects.insert(subject.to_owned()) && group.examples.len() < EXAMPLES {
            group.examples.push(excerpt(subject));
        }
    }

    pub(crate) fn finish(self) -> Vec<Diagnostic> {
        self.groups.into_iter().map(Group::finish).collect()
    }
}

impl Group {
    fn finish(self) -> Diagnostic {
        let Remark { severity, code, message, hint } = self.remark;
        let mut message = format!("{message}: {}", self.examples.join(", "));
        if self.subjects.len() > EXAMPLES {
            message += &format!(" and {} more", self.subjects.len() - EXAMPLES);
        }
        let problem = Diagnostic::warning(code, message).with_severity(severity).at(&self.source, self.span);
        hint.into_iter().fold(problem, Diagnostic::with_hint)
    }
}
