//! Translates the text of an item: escapes, choices, conditions and variables.

use sortes::definition::Piece;
use sortes::{Code, Error};

use super::scan::{self, Assignment, Token, When};
use super::translator::{Access, Translator, generate, joined};
use crate::common::text::excerpt;
use crate::grammars::{Part, has_markup, literal, printed, push_text, too_deep, without_markup};

/// How deep brackets, braces and conditions may be nested. Each takes several levels of the template's own limit.
pub(super) const DEEPEST: usize = 16;

/// A run of text, or an expression.
pub(super) type Content = Part<String>;

/// Stands where `\a` does, until what follows it is known.
const ARTICLE: &str = "a or an";
const CAPITAL_ARTICLE: &str = "A or An";

impl Translator<'_> {
    /// Does some work one level deeper.
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if self.depth >= DEEPEST {
            return Err(self.error(too_deep(DEEPEST)));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// The expression that gives a text.
    pub fn expression_of(&mut self, text: &str) -> Result<String, Error> {
        Ok(expression(&self.content(text)?))
    }

    pub fn content(&mut self, text: &str) -> Result<Vec<Content>, Error> {
        let mut parts = Vec::new();
        for token in scan::tokens(text) {
            self.nested(|this| this.add_token(token, &mut parts))?;
        }
        let is_html = |part: &Content| matches!(part, Part::Text(text) if has_markup(text));
        if !self.place.origin.is_plain_text && parts.iter().any(is_html) {
            parts = without_markup(parts);
        }
        if is_laid_out(&parts) {
            self.laid_out.extend(self.place.table);
        }
        Ok(with_articles(parts))
    }

    fn add_token(&mut self, token: Token<'_>, parts: &mut Vec<Content>) -> Result<(), Error> {
        match token {
            Token::Text(text) => push_text(parts, text),
            Token::Escape('n') => push_text(parts, "\n"),
            Token::Escape('t') => push_text(parts, "\t"),
            Token::Escape('_') => push_text(parts, " "),
            Token::Escape('z') => {}
            Token::Escape('a') => parts.push(Part::Code(ARTICLE.to_owned())),
            Token::Escape('A') => parts.push(Part::Code(CAPITAL_ARTICLE.to_owned())),
            Token::Escape(character) => push_text(parts, character.encode_utf8(&mut [0; 4])),
            Token::Braces(inside) => match self.arithmetic(inside)? {
                Some(value) => parts.push(Part::Code(value)),
                None => push_text(parts, &self.not_understood(format!("{{{inside}}}"))),
            },
            Token::Brackets(inside) if scan::marker(token).is_some() => {
                push_text(parts, &self.not_understood(format!("[{inside}]")));
            }
            Token::Brackets(inside) if is_wiki_link(inside) => {
                push_text(parts, "[[");
                parts.extend(self.content(&inside[1..inside.len() - 1])?);
                push_text(parts, "]]");
            }
            Token::Brackets(inside) => parts.push(Part::Code(self.brackets(inside)?)),
            Token::When(when) => parts.push(Part::Code(self.when(when)?)),
        }
        Ok(())
    }

    /// Warns that something is printed as it is written, and gives it back.
    pub fn not_understood(&mut self, written: String) -> String {
        let message = format!("{} is not understood, so it is printed as it is written", excerpt(&written));
        self.warn(Code::LostCode, message, r"mend it; to print a bracket or a brace, put a \ before it");
        written
    }

    /// The expression for what stands between square brackets.
    pub fn brackets(&mut self, inside: &str) -> Result<String, Error> {
        let parts = scan::split(inside, ">>");
        let body = parts[0].trim();
        let filters = &parts[1..];
        let value = match body.as_bytes().first() {
            Some(b'@') => return self.call(Access::Roll, &body[1..], filters),
            Some(b'#') => return self.call(Access::ByKey, &body[1..], filters),
            Some(b'!') => return self.call(Access::Deal, &body[1..], filters),
            // The spaces of the last option are its own, unless they only stand before a filter.
            Some(b'|') if filters.is_empty() => self.choice(&inside.trim_start()[1..])?,
            Some(b'|') => self.choice(&body[1..])?,
            _ => self.expression_of(body)?,
        };
        self.filtered(value, filters)
    }

    fn choice(&mut self, options: &str) -> Result<String, Error> {
        let options = scan::split(options, "|").into_iter().map(|option| self.content(option));
        let options = options.collect::<Result<Vec<_>, _>>()?;
        if options.iter().all(|option| plain_text(option).is_some()) {
            let texts: Vec<String> = options.iter().map(|option| expression(option)).collect();
            return Ok(format!("choose([{}])", texts.join(", ")));
        }
        let name = self.add_hidden("choice", options.iter().map(|option| template(option)).collect());
        Ok(generate(&name, &[]))
    }

    fn when(&mut self, when: When<'_>) -> Result<String, Error> {
        let condition = self.condition(when.condition)?;
        let mut then = self.expression_of(when.then)?;
        let mut otherwise = self.expression_of(when.otherwise)?;
        if when.is_negated {
            std::mem::swap(&mut then, &mut otherwise);
        }
        Ok(format!("({condition} ? {then} : {otherwise})"))
    }

    /// Templates compare as Inspiration Pad does: as numbers if both sides are, and otherwise as texts.
    fn condition(&mut self, text: &str) -> Result<String, Error> {
        let signs = [("<>", "!="), ("!=", "!="), ("<=", "<="), (">=", ">="), ("==", "=="), ("=", "==")];
        for (sign, operator) in signs.into_iter().chain([("<", "<"), (">", ">")]) {
            if let Some((left, right)) = scan::split_once(text, sign) {
                let left = self.expression_of(left.trim())?;
                let right = self.expression_of(right.trim())?;
                return Ok(format!("{left}|trim {operator} {right}|trim"));
            }
        }
        Ok(format!("{}|trim", self.expression_of(text.trim())?))
    }

    /// The expression that reads a variable, or with a number for a name, an argument.
    pub fn variable(&self, name: &str) -> String {
        if let Ok(number @ 1..) = name.parse::<u16>() {
            return format!("(recall({})[{}] ?? '')", self.arguments_key(), number - 1);
        }
        let value = format!("recall({})", self.memory_key(name));
        match self.defines.get(&name.to_lowercase()) {
            // `Define:` stores which of its texts holds, in a sequence to tell that from a value.
            Some((expander, _)) => {
                format!(
                    "({value} is iterable ? {} : {value})",
                    generate(expander, &[("which", &format!("{value}[0]"))])
                )
            }
            None => value,
        }
    }

    pub fn arguments_key(&self) -> String {
        self.memory_key("$arguments")
    }

    /// The expression that gives a variable a value, and is itself empty.
    pub fn store(&self, variable: &str, value: &str) -> String {
        format!("remember({}, {value})", self.memory_key(variable))
    }

    pub fn assigned(&self, assignment: Option<Assignment<'_>>, value: String) -> String {
        match assignment {
            None => value,
            Some(Assignment { variable, is_silent: true }) => self.store(variable, &value),
            Some(Assignment { variable, .. }) => {
                joined(&[self.store(variable, &value), self.variable(variable)])
            }
        }
    }
}

/// `[[Brother Odo]]` is a link between notes, while `[[when]…[end]]` and `[[@table]]` hold code.
fn is_wiki_link(inside: &str) -> bool {
    match scan::tokens(inside)[..] {
        [Token::Brackets(note)] => !note.starts_with(['@', '#', '!', '|']) && !note.contains(">>"),
        _ => false,
    }
}

/// Whether the white space of a text is more than single spaces between words.
fn is_laid_out(parts: &[Content]) -> bool {
    let text_of =
        |part: Option<&Content>| if let Some(Part::Text(text)) = part { text.clone() } else { String::new() };
    text_of(parts.first()).starts_with(' ')
        || text_of(parts.last()).ends_with(' ')
        || parts.iter().any(|part| matches!(part, Part::Text(text) if text.contains(['\n', '\t'])))
}

/// Puts "a" or "an" where `\a` stood, by the sound of the first word after it, which may come from a roll.
fn with_articles(parts: Vec<Content>) -> Vec<Content> {
    let is_article =
        |part: &Content| matches!(part, Part::Code(code) if code == ARTICLE || code == CAPITAL_ARTICLE);
    let mut finished = Vec::new();
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        if !is_article(&part) {
            finished.push(part);
            continue;
        }
        let phrase: Vec<Content> = std::iter::from_fn(|| parts.next_if(|part| !is_article(part))).collect();
        let mut value = match plain_text(&phrase) {
            Some(text) if text.trim().is_empty() => Piece::quote(&format!("a{text}")),
            _ => format!("{}|trim(side: 'left')|article('indefinite')", expression(&phrase)),
        };
        if matches!(&part, Part::Code(code) if code == CAPITAL_ARTICLE) {
            value += "|upper_first";
        }
        finished.push(Part::Code(value));
    }
    finished
}

/// The text of some content that holds no code.
pub(super) fn plain_text(parts: &[Content]) -> Option<&str> {
    match parts {
        [] => Some(""),
        [Part::Text(text)] => Some(text),
        _ => None,
    }
}

fn expression(parts: &[Content]) -> String {
    let of_part = |part: &Content| match part {
        Part::Text(text) => Piece::quote(text),
        Part::Code(value) => value.clone(),
        Part::Hidden(value) => format!("{value}|slice(0, 0)"),
    };
    joined(&parts.iter().map(of_part).collect::<Vec<_>>())
}

pub(super) fn template(parts: &[Content]) -> String {
    let piece = |part: &Content| match part {
        Part::Text(text) => literal(text),
        code => printed(&expression(std::slice::from_ref(code))),
    };
    Piece::join(&parts.iter().map(piece).collect::<Vec<_>>())
}
