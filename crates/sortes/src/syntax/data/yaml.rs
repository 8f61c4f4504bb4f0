//! YAML, from `granit-parser`'s events, which keep each scalar as it is written.

use std::borrow::Cow;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError, Tag};

use super::tree::{Shape, Tree};
use super::{Data, yaml_hints};
use crate::diagnostic::{Code, Diagnostic, Error, Limits, Source};

/// Going on after a slip means parsing again, so both the slips and the bytes parsed are bounded.
const MOST_SLIPS: usize = 50;
const MOST_BYTES_REPARSED: usize = 4 << 20;

enum Stop {
    Refused(Diagnostic),
    Syntax { message: String, hint: &'static str, at: usize, last_read: usize },
}

/// `text` is that of the source, or one of the same length in which some parts are blanked out.
pub(super) fn parse(source: &Source, text: &str, limits: &Limits) -> Result<Data, Error> {
    let mut text = Cow::Borrowed(text);
    let mut faults = Vec::new();
    let mut mended_at = None;
    loop {
        let (message, hint, at, last_read) = match events(source, &text, limits) {
            Ok(mut data) => {
                data.faults.append(&mut faults);
                return Ok(data);
            }
            Err(Stop::Refused(problem)) => {
                faults.push(problem);
                return Err(faults.into());
            }
            Err(Stop::Syntax { message, hint, at, last_read }) => (message, hint, at, last_read),
        };
        if let Some(problem) = yaml_hints::no_break_space_before(source, &text, at, last_read) {
            faults.push(problem);
            return Err(faults.into());
        }
        // If the error has not moved, what looked like a slip was not its cause.
        let is_unmoved = mended_at.replace(at) == Some(at) && faults.pop().is_some();
        let Some(slip) = yaml_hints::find(&text, at, last_read).filter(|_| !is_unmoved) else {
            let problem = Diagnostic::error(Code::Syntax, format!("this is not valid YAML: {message}"));
            faults.push(problem.at(source, Some((at..at + 1).into())).with_hint(hint));
            return Err(faults.into());
        };
        faults.push(slip.diagnostic(source));
        if faults.len() >= MOST_SLIPS || faults.len() * text.len() > MOST_BYTES_REPARSED {
            return Err(faults.into());
        }
        // A harmless word of the same length keeps every later place right.
        text.to_mut().replace_range(slip.bytes.clone(), &"x".repeat(slip.bytes.len()));
    }
}

fn events(source: &Source, text: &str, limits: &Limits) -> Result<Data, Stop> {
    let mut tree = Tree::new(source, limits).merging_keys();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| stop(&error, &tree))?;
        let bytes = span.byte_range().unwrap_or_default();
        if let Some(tag) = event.tag().filter(|tag| !tag.is_yaml_core_schema()) {
            let at = span.tag_start().and_then(|start| start.byte_offset()).unwrap_or(bytes.start);
            let message = format!("\"{}\" is read as a tag, and no such tag is known", tag.original());
            return Err(Stop::Syntax { message, hint: "put the text in quotes", at, last_read: at });
        }
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let is_text = |tag: Cow<'_, Tag>| tag.is_yaml_core_schema_tag("str");
                let is_bare = matches!(style, ScalarStyle::Plain { .. });
                let is_plain = is_bare && !tag.is_some_and(is_text);
                if matches!(style, ScalarStyle::Plain { implicit: true, .. }) {
                    let at = omitted_at(text, tree.last_end());
                    tree.scalar("".into(), is_plain, at..at, anchor_id);
                } else {
                    tree.scalar(value, is_plain, bytes, anchor_id);
                }
            }
            Event::SequenceStart { anchor_id, .. } => {
                tree.open(Shape::Sequence, bytes.start, anchor_id).map_err(Stop::Refused)?;
            }
            Event::MappingStart { anchor_id, .. } => {
                tree.open(Shape::Map, bytes.start, anchor_id).map_err(Stop::Refused)?;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let is_bracket = text.get(bytes.clone()).is_some_and(|end| end.starts_with([']', '}']));
                tree.close(is_bracket.then_some(bytes.start + 1));
            }
            Event::Alias { anchor_id, .. } => tree.alias(anchor_id, bytes).map_err(Stop::Refused)?,
            _ => {}
        }
    }
    Ok(tree.finish())
}

/// Where a value that is left out would stand: after the colon or the dash that follows the last thing read.
fn omitted_at(text: &str, last_end: usize) -> usize {
    let mut at = last_end;
    loop {
        let rest = text.get(at..).unwrap_or_default().trim_start();
        at = text.len() - rest.len();
        match (rest.as_bytes().first(), rest.starts_with('#').then(|| rest.find('\n'))) {
            (Some(b':' | b'-'), _) => return at + 1,
            (_, Some(Some(comment_length))) => at += comment_length,
            _ => return last_end,
        }
    }
}

fn stop(error: &ScanError, tree: &Tree<'_>) -> Stop {
    let at = error.marker().byte_offset().unwrap_or(tree.last_end());
    let hint = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return Stop::Refused(tree.too_deep(at..at + 1)),
        ErrorKind::TabNotAllowed
        | ErrorKind::TabInBlockIndentation
        | ErrorKind::TabInIndentation
        | ErrorKind::TabInPlainScalar
        | ErrorKind::TabAtBlockScalarStart => "indent with spaces: YAML does not allow tabs there",
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::UnexpectedEofFlowMapping
        | ErrorKind::UnexpectedEofFlowSequence
        | ErrorKind::BlockEntryInFlowCollection => "close each [ with ] and each { with }",
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            "between brackets, part the items with commas, and put quotes around a text that holds , : [ ] { or }"
        }
        ErrorKind::UnclosedQuotedScalar
        | ErrorKind::InvalidQuotedScalarIndent
        | ErrorKind::DocumentIndicatorInQuotedScalar => "add the closing quote",
        ErrorKind::InvalidTrailingSingleQuotedScalar => {
            "between single quotes, write an apostrophe twice: 'l''ogre'"
        }
        ErrorKind::InvalidTrailingDoubleQuotedScalar => r#"between double quotes, write a quote as \""#,
        ErrorKind::UnknownQuotedScalarEscape => r"between double quotes, write a backslash as \\",
        ErrorKind::UnknownAnchor => {
            "define it earlier with &name, or put quotes around a text that starts with *"
        }
        ErrorKind::MappingValueNotAllowed => {
            "line this key up with its neighbours, and see that the key above has a colon and a space after it"
        }
        ErrorKind::SimpleKeyExpected => {
            "start an entry with \"- \", and follow a key with \": \", each with its space"
        }
        _ => "line this up with its neighbours, using spaces, and put quotes around a text that holds \": \"",
    };
    Stop::Syntax { message: error.info(), hint, at, last_read: tree.last_end() }
}
