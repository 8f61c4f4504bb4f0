//! Valid YAML that does not say what its author meant, each slip with its fix.

use super::keys::KeySet;
use super::reading::{Reading, is_omitted};
use crate::diagnostic::Code;
use crate::syntax::data::{Node, quoted};
use crate::text::excerpt;

/// A longer text is not repeated in a hint.
const LONGEST_FIX: usize = 2_000;

fn quote_it(written: &str) -> String {
    if written.len() > LONGEST_FIX || written.contains('\n') {
        "put the whole text in quotes".to_owned()
    } else {
        format!("write {}", quoted(written))
    }
}

impl Reading<'_> {
    /// Whether a map is really `{{ x }}` or `{% x %}` without quotes.
    pub fn is_bare_template(&self, node: &Node) -> bool {
        node.is_map() && matches!(self.written(node).as_bytes(), [b'{', b'{' | b'%', ..])
    }

    pub fn refuse_bare_template(&mut self, node: &Node) -> bool {
        let is_bare = self.is_bare_template(node);
        if is_bare {
            let message = "YAML reads a template without quotes as a map";
            self.error(Code::UnquotedTemplate, node.span(), message, quote_it(self.written(node)));
        }
        is_bare
    }

    /// Whether a map is really a text with a colon in it, as in `- Trap: a pit`.
    pub fn is_text_with_colon(&self, node: &Node, keys: Option<&KeySet>) -> bool {
        let is_unbraced = !self.written(node).starts_with('{');
        matches!(node.pairs(), [(key, _)] if is_unbraced && !keys.is_some_and(|keys| keys.owns(key.text())))
    }

    /// Whether something other than indentation stands before a node on its line.
    pub fn is_inline(&self, node: &Node) -> bool {
        let before = self.source.text().get(..node.span().range().start).unwrap_or_default();
        !before.trim_end_matches(' ').ends_with('\n')
    }

    /// Reports what stands where a text should.
    pub fn refuse_as_text(&mut self, node: &Node) {
        let written = self.written(node);
        if self.refuse_bare_template(node) {
        } else if is_omitted(node) {
            let hint = match self.rest_of_line(node).split_once('#') {
                Some((_, comment)) => format!("# starts a comment; {}", quote_it(&format!("#{comment}"))),
                None => "write the text, or \"\" for an empty one".to_owned(),
            };
            self.error(Code::BadValue, node.span(), "a text is missing here", hint);
        } else if self.is_text_with_colon(node, None) && !written.contains('\n') {
            let message = "YAML reads the colon inside this text as the start of a map";
            let colon = if written.contains(':') { "" } else { ":" };
            self.error(Code::UnquotedText, node.span(), message, quote_it(&format!("{written}{colon}")));
        } else if self.is_json || written.contains('\n') {
            self.expected(node, "a text", "write one text here");
        } else {
            self.expected(node, "a text", format!("if the brackets are part of it, {}", quote_it(written)));
        }
    }

    /// Reports a key that has no colon. In `{ text: a, b }` it is the end of the value before it.
    pub fn refuse_stray_key(&mut self, map: &Node, index: usize) -> bool {
        let is_stray = |(key, value): &(Node, Node)| {
            is_omitted(value) && !self.rest_of_line(key).trim_start().starts_with(':')
        };
        let pairs = map.pairs();
        if !is_stray(&pairs[index]) {
            return false;
        }
        let stray = &pairs[index].0;
        match (index.checked_sub(1).map(|before| &pairs[before]), stray.text().split_once(':')) {
            (Some(before), _) if is_stray(before) => {}
            (_, Some((key, value))) if !key.contains(' ') => {
                let hint = format!("write {}", excerpt(&format!("{key}: {value}")));
                self.error(Code::Syntax, stray.span(), "YAML needs a space after the colon of a key", hint);
            }
            (Some((key, value)), _) if value.is_plain() => {
                let last = pairs[index..].iter().take_while(|pair| is_stray(pair)).last();
                let bytes = value.span().range().start..last.map_or(stray, |(key, _)| key).span().range().end;
                let whole = self.source.text().get(bytes).filter(|whole| whole.len() <= LONGEST_FIX);
                let key = key.text();
                let whole = whole.unwrap_or("…");
                let mut hint = format!("write {key}: {}", quoted(whole));
                if !matches!(key, "text" | "template" | "value" | "range" | "description" | "start" | "next")
                {
                    hint += &format!(", or {key}: [{whole}] for several values");
                }
                self.error(
                    Code::UnquotedText,
                    stray.span(),
                    "between braces, a comma ends a text without quotes",
                    hint,
                );
            }
            _ => {
                let hint = format!("if the braces are part of a text, {}", quote_it(self.written(map)));
                self.error(
                    Code::BadValue,
                    stray.span(),
                    format!("\"{}\" has no value", excerpt(stray.text())),
                    hint,
                );
            }
        }
        true
    }

    /// Warns of `Room #3`, whose end is a comment to YAML.
    pub fn note_truncation(&mut self, node: &Node) {
        let follows = self.source.text().as_bytes().get(node.span().range().end);
        if !node.is_plain() || !matches!(follows, Some(b' ' | b'\t')) {
            return;
        }
        let rest = self.rest_of_line(node).trim_end();
        let Some(comment) = rest.trim_start().strip_prefix('#') else { return };
        if is_part_of_text(comment, rest.starts_with(" #")) {
            let lost = excerpt(rest.trim_start());
            let message = format!("YAML reads \"{lost}\" as a comment, so the text ends before it");
            let fix = quote_it(&format!("{}{rest}", node.text()));
            let place = node.span().range().start..node.span().range().end + rest.len();
            let hint = format!("{fix}; if it is a comment, put a space after the #");
            self.warn_in_check(Code::TruncatedEntry, place.into(), message, hint);
        }
    }

    /// Refuses an entry that has swallowed the next one, whose dash is indented too far.
    pub fn refuse_joined_entries(&mut self, node: &Node) {
        let written = self.written(node);
        // Between single quotes too: `- 'Tis said` runs on to the next apostrophe that ends a line.
        let is_open_quote = written.starts_with('\'')
            && written.lines().nth(1).is_some_and(|line| {
                let dash_column = self.source.line_and_column(node.span().range().start).1.saturating_sub(3);
                line.strip_prefix(&" ".repeat(dash_column)).is_some_and(|rest| rest.starts_with("- "))
            });
        if is_open_quote {
            let first = written.lines().next().unwrap_or_default();
            let message = "YAML reads the ' that starts this text as an opening quote, and joins the next entries to it";
            return self.error(Code::UnquotedText, node.span(), message, quote_it(first));
        }
        if !node.is_plain() || written.len() == node.text().len() {
            return;
        }
        let Some((_, below)) = written.split_once('\n') else { return };
        let dash = node.span().range().end - below.trim_start().len();
        if below.trim_start().starts_with("- ") {
            let message = "this dash is indented further than the one above, so YAML joins the two entries";
            let hint = "line the dashes up; if it is all one text, put it in quotes";
            self.error(Code::UnquotedText, (dash..dash + 1).into(), message, hint);
        }
    }

    /// Whether an omitted value is really one that starts with `#`, as in `colour: #ff0000`.
    pub fn is_cut_by_comment(&self, node: &Node) -> bool {
        let rest = self.rest_of_line(node).trim();
        rest.strip_prefix('#').is_some_and(|comment| is_part_of_text(comment, true))
    }

    fn rest_of_line(&self, node: &Node) -> &str {
        let rest = self.source.text().get(node.span().range().end..).unwrap_or_default();
        rest[..rest.floor_char_boundary(LONGEST_FIX)].lines().next().unwrap_or_default()
    }
}

/// A comment has a space after its `#`, is set apart, or reads as a sentence. A number or a label does none of that.
fn is_part_of_text(comment: &str, is_after_one_space: bool) -> bool {
    let word = comment.split(char::is_whitespace).next().unwrap_or_default();
    let is_label = word == comment
        || word.contains(|character: char| character.is_ascii_digit())
        || (word.len() <= 2 && !word.contains(char::is_lowercase));
    word.starts_with(|first: char| first.is_ascii_digit() || first == '{')
        || (is_after_one_space && word.starts_with(char::is_alphabetic) && is_label)
}
