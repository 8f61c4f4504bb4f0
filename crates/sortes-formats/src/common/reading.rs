//! One reading of a file: what the user said of it, what its parts became, and the warnings and notes.

use std::collections::BTreeMap;
use std::sync::Arc;

use sortes::definition::{Account, Became, Column, Document};
use sortes::{Code, Diagnostic, Error, Source, Span};

use super::layout::Layout;

/// How many diagnostics of one kind a file shows. The others are counted.
const SHOWN_OF_A_KIND: usize = 5;

pub(crate) struct Reading {
    source: Source,
    layout: Arc<Layout>,
    account: Account,
    /// The title and the fault of each table that is left out.
    pub left_out: Vec<(String, Diagnostic)>,
    shown: Vec<Diagnostic>,
    counts: BTreeMap<Code, usize>,
}

impl Reading {
    pub fn new(source: &Source) -> Self {
        Self::with_layout(source, Arc::default())
    }

    pub fn with_layout(source: &Source, layout: Arc<Layout>) -> Self {
        let (account, left_out, shown, counts) = Default::default();
        Self { source: source.clone(), layout, account, left_out, shown, counts }
    }

    /// A reading of the same file, for an attempt that is absorbed only if it is kept.
    pub fn attempt(&self) -> Self {
        Self::with_layout(&self.source, self.layout.clone())
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Records what a part of the file became, where no span of a definition will show it.
    pub fn mark(&mut self, span: Span, became: Became) {
        self.account.passages.push((span, became));
    }

    /// Records a cell or a record that has to become something.
    pub fn expect(&mut self, span: Span) {
        self.mark(span, Became::Pending);
    }

    /// Records the columns of a table, unless it is not the first.
    pub fn note_columns(&mut self, columns: Vec<Column>) {
        if self.account.columns.is_empty() {
            self.account.columns = columns;
        }
    }

    pub fn add(&mut self, span: Span, diagnostic: Diagnostic) {
        self.mark(span, Became::Reported);
        let placed =
            if self.shows(diagnostic.code()) { diagnostic.at(&self.source, Some(span)) } else { diagnostic };
        self.add_placed(placed);
    }

    pub fn add_placed(&mut self, diagnostic: Diagnostic) {
        let is_shown = self.shows(diagnostic.code());
        *self.counts.entry(diagnostic.code()).or_default() += 1;
        if is_shown {
            self.shown.push(diagnostic);
        }
    }

    /// Whether another diagnostic of this kind would be shown.
    pub fn shows(&self, code: Code) -> bool {
        self.counts.get(&code).is_none_or(|&count| count < SHOWN_OF_A_KIND)
    }

    pub fn absorb(&mut self, mut attempt: Self) {
        self.account.passages.append(&mut attempt.account.passages);
        self.left_out.append(&mut attempt.left_out);
        self.note_columns(attempt.account.columns);
        for diagnostic in attempt.shown {
            self.add_placed(diagnostic);
        }
        for (code, count) in attempt.counts {
            *self.counts.entry(code).or_default() += count.saturating_sub(SHOWN_OF_A_KIND);
        }
    }

    pub fn error(&self, span: Span, error: Diagnostic) -> Error {
        error.at(&self.source, Some(span)).into()
    }

    /// Hands the diagnostics and the account to the document.
    pub fn finish(mut self, document: &mut Document) {
        document.left_out.append(&mut self.left_out);
        document.diagnostics.append(&mut self.shown);
        for (code, count) in self.counts.iter().filter(|(_, count)| **count > SHOWN_OF_A_KIND) {
            let message =
                format!("{} more messages of the kind {code} are not shown", count - SHOWN_OF_A_KIND);
            document.diagnostics.push(Diagnostic::note(Code::MoreRemarks, message).at(&self.source, None));
        }
        self.account.passages.append(&mut document.account.passages);
        document.account.passages = self.account.passages;
        if document.account.columns.is_empty() {
            document.account.columns = self.account.columns;
        }
    }
}
