//! Prints a diagnostic with its source line.

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Place, Severity, Style};
use crate::text::printable;

/// A minified file is one line, so only this much is kept on each side of a place.
const CONTEXT_BYTES: usize = 300;
const CALLS_SHOWN: usize = 8;

impl Diagnostic {
    pub(super) fn render(&self, style: Style) -> String {
        let details = &self.0;
        let level = match details.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group =
            Group::with_title(level.primary_title(printable(&details.message)).id(details.code.as_str()));
        if let Some(place) = &details.place {
            group = group.element(excerpt(place, AnnotationKind::Primary, None));
        }
        for (label, place) in &details.related {
            group = group.element(excerpt(place, AnnotationKind::Context, Some(label)));
        }
        if details.calls.len() > 1 {
            group = group.element(Level::NOTE.message(printable(&call_chain(&details.calls)).into_owned()));
        }
        if let Some(hint) = &details.hint {
            group = group.element(Level::HELP.message(printable(hint)));
        }
        let renderer = if style == Style::Colored { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

fn excerpt<'a>(place: &'a Place, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
    let text = place.source.text();
    let path = printable(place.source.name());
    let Some(span) = place.span.filter(|_| !text.is_empty()) else { return Origin::path(path).into() };
    let start = text.floor_char_boundary(span.range().start);
    let (line, bytes) = place.source.line_at(start);
    let end = text.floor_char_boundary(span.range().end.min(bytes.end).min(start + CONTEXT_BYTES));
    if start - bytes.start > CONTEXT_BYTES * 10 {
        let (line, column) = place.source.line_and_column(start);
        return Origin::path(path).line(line).char_column(column).into();
    }
    let shown_end = text.floor_char_boundary(bytes.end.min(end + CONTEXT_BYTES));
    let [before, marked, after] =
        [bytes.start..start, start..end, end..shown_end].map(|part| printable(&text[part]));
    let annotation = kind.span(before.len()..before.len() + marked.len()).label(label.map(printable));
    Snippet::source(format!("{before}{marked}{after}"))
        .line_start(line)
        .path(path)
        .annotation(annotation)
        .into()
}

fn call_chain(calls: &[String]) -> String {
    if calls.len() <= CALLS_SHOWN {
        return format!("while drawing {}", calls.join(" > "));
    }
    let first = &calls[..CALLS_SHOWN / 2];
    let last = &calls[calls.len() - CALLS_SHOWN / 2..];
    format!(
        "while drawing {} > ({} more) > {}",
        first.join(" > "),
        calls.len() - CALLS_SHOWN,
        last.join(" > ")
    )
}
