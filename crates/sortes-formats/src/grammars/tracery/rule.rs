//! Parses a rule into text, tags and actions.

use std::collections::HashMap;
use std::ops::Range;

use sortes::{Code, Diagnostic};

use crate::grammars::{Part, excerpt, has_markup, push_text, too_deep, without_markup};

/// Actions inside actions. The parser and the translation recurse once for each level.
const DEEPEST: usize = 24;

pub(super) type Rule = Vec<Part<Construct>>;

#[derive(Debug)]
pub(super) enum Construct {
    Tag(Tag),
    Action(Action),
}

/// `#[action]symbol.modifier#`
#[derive(Debug)]
pub(super) struct Tag {
    pub actions: Vec<Action>,
    pub symbol: String,
    pub modifiers: Vec<String>,
}

#[derive(Debug)]
pub(super) enum Action {
    /// `[symbol:one,other]`
    Push(String, Vec<Rule>),
    /// `[symbol:POP]`
    Pop(String),
    /// `[#symbol#]`, which is expanded only for its own actions.
    Run(Rule),
}

/// A rule, and warnings about what seems mistyped in it.
pub(super) fn parse(text: &str) -> Result<(Rule, Vec<Diagnostic>), Diagnostic> {
    let mut parser = Parser { text, closings: closings(text)?, is_html: has_markup(text), slips: Vec::new() };
    Ok((parser.rule(0..text.len()), parser.slips))
}

/// The text of a rule that has no tag and no action.
pub(super) fn plain_text(rule: &Rule) -> Option<&str> {
    match &rule[..] {
        [] => Some(""),
        [Part::Text(text)] => Some(text),
        _ => None,
    }
}

/// Every tag and action of a rule, however deep.
pub(super) fn walk<'r>(
    rule: &'r Rule,
    on_tag: &mut impl FnMut(&'r Tag),
    on_action: &mut impl FnMut(&'r Action),
) {
    for part in rule {
        let actions = match part {
            Part::Text(_) => continue,
            Part::Code(Construct::Tag(tag)) | Part::Hidden(Construct::Tag(tag)) => {
                on_tag(tag);
                &tag.actions[..]
            }
            Part::Code(Construct::Action(action)) | Part::Hidden(Construct::Action(action)) => {
                std::slice::from_ref(action)
            }
        };
        for action in actions {
            on_action(action);
            match action {
                Action::Push(_, options) => options.iter().for_each(|option| walk(option, on_tag, on_action)),
                Action::Run(rule) => walk(rule, on_tag, on_action),
                Action::Pop(_) => {}
            }
        }
    }
}

/// For each `[` that is closed, the place of its `]`.
fn closings(text: &str) -> Result<HashMap<usize, usize>, Diagnostic> {
    let mut open = Vec::new();
    let mut closings = HashMap::new();
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' if open.len() == DEEPEST => return Err(too_deep(DEEPEST)),
            b'[' => open.push(at),
            b']' => closings.extend(open.pop().map(|start| (start, at))),
            _ => {}
        }
    }
    Ok(closings)
}

struct Parser<'t> {
    text: &'t str,
    closings: HashMap<usize, usize>,
    is_html: bool,
    slips: Vec<Diagnostic>,
}

impl Parser<'_> {
    /// The first of these marks that is neither escaped nor inside an action.
    fn find(&self, marks: &[u8], within: Range<usize>) -> Option<usize> {
        let mut at = within.start;
        while at < within.end {
            at = 1 + match self.text.as_bytes()[at] {
                byte if marks.contains(&byte) => return Some(at),
                b'\\' => at + 1,
                b'[' => self.closings.get(&at).copied().unwrap_or(at),
                _ => at,
            };
        }
        None
    }

    fn unescaped(&self, within: Range<usize>) -> String {
        let mut characters = self.text[within].chars();
        std::iter::from_fn(|| {
            characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) })
        })
        .collect()
    }

    fn rule(&mut self, mut rest: Range<usize>) -> Rule {
        let mut parts = Vec::new();
        while let Some(start) = self.find(b"#[", rest.clone()) {
            push_text(&mut parts, &self.unescaped(rest.start..start));
            let mark = &self.text[start..=start];
            let end = match mark {
                "#" => self.find(b"#", start + 1..rest.end),
                _ => self.closings.get(&start).copied(),
            };
            match end {
                Some(end) if mark == "#" => parts.push(Part::Code(Construct::Tag(self.tag(start + 1..end)))),
                Some(end) => parts.push(Part::Code(Construct::Action(self.action(start + 1..end)))),
                None => {
                    push_text(&mut parts, mark);
                    let message = format!("this rule has a {mark} that is never closed, which stays as text");
                    self.slip(Code::UnclosedTag, message, mark);
                }
            }
            rest.start = end.unwrap_or(start) + 1;
        }
        push_text(&mut parts, &self.unescaped(rest));
        if self.is_html { without_markup(parts) } else { parts }
    }

    fn tag(&mut self, mut rest: Range<usize>) -> Tag {
        let mut actions = Vec::new();
        let mut words = String::new();
        while let Some((start, end)) =
            self.find(b"[", rest.clone()).and_then(|start| Some((start, *self.closings.get(&start)?)))
        {
            words.push_str(&self.unescaped(rest.start..start));
            actions.push(self.action(start + 1..end));
            rest.start = end + 1;
        }
        words.push_str(&self.unescaped(rest));
        let mut in_parameters = false;
        let is_separator = |character| {
            in_parameters = character == '(' || in_parameters && character != ')';
            character == '.' && !in_parameters
        };
        let mut words = words.split(is_separator).map(str::to_owned);
        Tag { actions, symbol: words.next().unwrap_or_default(), modifiers: words.collect() }
    }

    fn action(&mut self, inside: Range<usize>) -> Action {
        let Some(colon) = self.find(b":", inside.clone()) else {
            let rule = self.rule(inside.clone());
            if plain_text(&rule).is_some() {
                let message = format!("[{}] is an action, and prints nothing", excerpt(&self.text[inside]));
                self.slip(Code::IdleAction, message, "[");
            }
            return Action::Run(rule);
        };
        let symbol = self.unescaped(inside.start..colon);
        if &self.text[colon + 1..inside.end] == "POP" {
            return Action::Pop(symbol);
        }
        let mut options = Vec::new();
        let mut start = colon + 1;
        let mut at = colon + 1;
        while let Some(mark) = self.find(b"#,", at..inside.end) {
            at = mark + 1;
            if self.text[mark..].starts_with('#') {
                at = self.find(b"#", at..inside.end).unwrap_or(mark) + 1;
            } else {
                options.push(self.rule(start..mark));
                start = at;
            }
        }
        options.push(self.rule(start..inside.end));
        Action::Push(symbol, options)
    }

    fn slip(&mut self, code: Code, message: String, mark: &str) {
        if self.slips.iter().all(|slip| slip.code() != code) {
            let hint = format!(r"to print the mark itself, write \\{mark}");
            self.slips.push(Diagnostic::warning(code, message).with_hint(hint));
        }
    }
}
