//! The warnings and notes of one reading.

use std::collections::BTreeMap;

use sortes::{Code, Diagnostic, Error, Source, Span};

/// How many remarks of one kind a file shows.
const REMARKS_OF_A_KIND: usize = 5;

/// The guesses and losses of a reading. Many of one kind are counted, not listed.
pub(crate) struct Reading {
    source: Source,
    shown: Vec<Diagnostic>,
    counts: BTreeMap<Code, usize>,
}

impl Reading {
    pub fn new(source: &Source) -> Self {
        Self { source: source.clone(), shown: Vec::new(), counts: BTreeMap::new() }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn add(&mut self, span: Span, remark: Diagnostic) {
        self.add_placed(remark.at(&self.source, Some(span)));
    }

    pub fn add_placed(&mut self, remark: Diagnostic) {
        let count = self.counts.entry(remark.code()).or_default();
        *count += 1;
        if *count <= REMARKS_OF_A_KIND {
            self.shown.push(remark);
        }
    }

    /// Whether another remark of this kind would be shown.
    pub fn shows(&self, code: Code) -> bool {
        self.counts.get(&code).is_none_or(|&count| count < REMARKS_OF_A_KIND)
    }

    pub fn absorb(&mut self, other: Self) {
        for remark in other.shown {
            self.add_placed(remark);
        }
        for (code, count) in other.counts {
            *self.counts.entry(code).or_default() += count.saturating_sub(REMARKS_OF_A_KIND);
        }
    }

    pub fn error(&self, span: Span, error: Diagnostic) -> Error {
        error.at(&self.source, Some(span)).into()
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        for (code, count) in self.counts.iter().filter(|(_, count)| **count > REMARKS_OF_A_KIND) {
            let message =
                format!("{} more remarks of the kind {code} are not shown", count - REMARKS_OF_A_KIND);
            self.shown.push(Diagnostic::note(Code::MoreRemarks, message).at(&self.source, None));
        }
        self.shown
    }
}
