//! The grammar of templates: text, `{{ }}`, tags and comments.

use std::ops::Range;

use super::SyntaxError;
use super::ast::{Loop, Statement};
use super::lexer::{Parser, Token, find_opening};
use crate::diagnostic::one_of;

type Parsed<T> = Result<T, SyntaxError>;

const TAGS: [&str; 14] = [
    "set",
    "if",
    "elseif",
    "else",
    "endif",
    "for",
    "endfor",
    "apply",
    "endapply",
    "endset",
    "do",
    "verbatim",
    "secret",
    "endsecret",
];

/// The white space that `-` removes. No-break spaces are not among it.
const BLANKS: [char; 6] = [' ', '\t', '\n', '\r', '\0', '\u{b}'];

/// The tag that a block belongs to, and the tags that may end it, the closing one last.
struct Opening {
    span: Range<usize>,
    ends: &'static [&'static str],
}

pub(crate) fn parse_template(text: &str, depth_limit: u32) -> Parsed<Vec<Statement>> {
    let mut parser = Parser::new(text, depth_limit);
    Ok(parser.block(&Opening { span: 0..0, ends: &[] })?.0)
}

fn trimmed_by(mark: Option<char>) -> &'static [char] {
    match mark {
        Some('-') => &BLANKS,
        Some('~') => &[' ', '\t'],
        _ => &[],
    }
}

impl<'a> Parser<'a> {
    /// The statements from the end of the current token, and the name of the tag that ends them.
    fn block(&mut self, opening: &Opening) -> Parsed<(Vec<Statement>, &'a str)> {
        let mut statements = Vec::new();
        while let Some((start, mark)) = self.text_until_tag(&mut statements)? {
            if mark == b'{' {
                statements.push(self.print(start)?);
                continue;
            }
            let span = self.span.clone();
            let name = self.expect_word("the name of a tag")?;
            if opening.ends.contains(&name) {
                return Ok((statements, name));
            }
            statements.push(self.tag(name, span, opening)?);
        }
        match opening.ends.last() {
            None => Ok((statements, "")),
            Some(end) => Err(SyntaxError::new("this tag is never closed", opening.span.clone())
                .with_hint(format!("end its block with {{% {end} %}}"))),
        }
    }

    /// Adds the text before the next `{{` or `{%`, and gives that mark's offset and second byte.
    fn text_until_tag(&mut self, statements: &mut Vec<Statement>) -> Parsed<Option<(usize, u8)>> {
        loop {
            let rest = &self.text[self.span.end..];
            let length = find_opening(rest).unwrap_or(rest.len());
            let start = self.span.end + length;
            let trim =
                rest.get(length + 2..).and_then(|r| r.chars().next()).filter(|c| matches!(c, '-' | '~'));
            let text = rest[..length].trim_end_matches(trimmed_by(trim));
            if !text.is_empty() {
                statements.push(Statement::Text(text.to_owned()));
            }
            let inside = start + 2 + usize::from(trim.is_some());
            match self.text.as_bytes().get(start + 1) {
                None => return Ok(None),
                Some(b'#') => self.skip_comment(start, inside)?,
                Some(&mark) => return self.restart_at(inside).map(|()| Some((start, mark))),
            }
        }
    }

    fn skip_comment(&mut self, start: usize, inside: usize) -> Parsed<()> {
        let Some(length) = self.text[inside..].find("#}") else {
            return Err(SyntaxError::new("this comment is never closed", start..inside)
                .with_hint("end it with `#}`; to print `{#` itself, write {{ '{#' }}"));
        };
        self.span = start..inside + length + 2;
        self.skip_after_tag(self.text[inside..inside + length].chars().next_back(), true);
        Ok(())
    }

    /// Checks that the tag ends here, and moves past the white space that its end removes.
    fn close(&mut self, wanted: &'static str) -> Parsed<()> {
        match self.token {
            Token::Close(mark, trim) if mark == wanted => {
                self.skip_after_tag(trim, mark == "%}");
                Ok(())
            }
            _ => Err(self.expected(&format!("`{wanted}`"))),
        }
    }

    fn skip_after_tag(&mut self, trim: Option<char>, drops_line_break: bool) {
        let rest = &self.text[self.span.end..];
        let kept = match trimmed_by(trim) {
            [] if drops_line_break => rest.strip_prefix('\n').unwrap_or(rest),
            blanks => rest.trim_start_matches(blanks),
        };
        self.span.end = self.text.len() - kept.len();
    }

    fn print(&mut self, start: usize) -> Parsed<Statement> {
        let value = self.expression()?;
        let span = start..self.span.end;
        self.close("}}")?;
        Ok(Statement::Print(value, span))
    }

    fn tag(&mut self, name: &str, span: Range<usize>, opening: &Opening) -> Parsed<Statement> {
        match name {
            "set" => self.set(span),
            "if" => self.condition(span),
            "for" => self.repetition(span),
            "apply" => self.apply(span),
            "verbatim" => self.verbatim(span),
            "secret" => Ok(Statement::Secret(self.body(&span, &["endsecret"])?.0)),
            "do" => {
                let value = self.expression()?;
                self.close("%}").map(|()| Statement::Do(value))
            }
            _ => Err(misplaced(name, span, opening)),
        }
    }

    /// Ends the current tag and reads its block.
    fn body(
        &mut self,
        span: &Range<usize>,
        ends: &'static [&'static str],
    ) -> Parsed<(Vec<Statement>, &'a str)> {
        self.close("%}")?;
        let body = self.nested(|parser| parser.block(&Opening { span: span.clone(), ends }))?;
        if ends.last() == Some(&body.1) {
            self.close("%}")?;
        }
        Ok(body)
    }

    fn variable_name(&mut self) -> Parsed<String> {
        self.expect_word("the name of a variable").map(str::to_owned)
    }

    fn set(&mut self, span: Range<usize>) -> Parsed<Statement> {
        let name = self.variable_name()?;
        if let Token::Close(..) = self.token {
            return Ok(Statement::SetBlock(name, self.body(&span, &["endset"])?.0));
        }
        self.expect_symbol("=")?;
        let value = self.expression()?;
        self.close("%}")?;
        Ok(Statement::Set(name, value))
    }

    fn condition(&mut self, span: Range<usize>) -> Parsed<Statement> {
        let mut branches = Vec::new();
        loop {
            let condition = self.expression()?;
            let (body, end) = self.body(&span, &["elseif", "else", "endif"])?;
            branches.push((condition, body));
            match end {
                "elseif" => {}
                "else" => return Ok(Statement::If(branches, self.otherwise(&span, &["endif"])?)),
                _ => return Ok(Statement::If(branches, Vec::new())),
            }
        }
    }

    fn otherwise(&mut self, span: &Range<usize>, ends: &'static [&'static str]) -> Parsed<Vec<Statement>> {
        if self.token == Token::Word("if") {
            return Err(self.expected("`%}`").with_hint("write `elseif` as one word"));
        }
        Ok(self.body(span, ends)?.0)
    }

    fn repetition(&mut self, span: Range<usize>) -> Parsed<Statement> {
        let first = self.variable_name()?;
        let (key, item) =
            if self.eat_symbol(",")? { (Some(first), self.variable_name()?) } else { (None, first) };
        if !self.eat(&Token::Word("in"))? {
            return Err(self.expected("`in`"));
        }
        let over = self.expression()?;
        let (body, end) = self.body(&span, &["else", "endfor"])?;
        let otherwise = if end == "else" { self.otherwise(&span, &["endfor"])? } else { Vec::new() };
        Ok(Statement::For(Box::new(Loop { key, item, over, body, otherwise })))
    }

    fn apply(&mut self, span: Range<usize>) -> Parsed<Statement> {
        let mut filters = vec![self.call()?];
        while self.eat_symbol("|")? {
            filters.push(self.call()?);
        }
        Ok(Statement::Apply(filters, self.body(&span, &["endapply"])?.0))
    }

    fn verbatim(&mut self, span: Range<usize>) -> Parsed<Statement> {
        self.close("%}")?;
        let start = self.span.end;
        let rest = &self.text[start..];
        let is_end =
            |at: &usize| rest[at + 2..].trim_start_matches(['-', '~', ' ']).starts_with("endverbatim");
        let Some(length) = rest.match_indices("{%").map(|(at, _)| at).find(is_end) else {
            return Err(
                SyntaxError::new("this tag is never closed", span).with_hint("end it with {% endverbatim %}")
            );
        };
        let trim = rest[length + 2..].chars().next().filter(|c| matches!(c, '-' | '~'));
        self.restart_at(start + length + 2 + usize::from(trim.is_some()))?;
        self.advance()?;
        self.close("%}")?;
        Ok(Statement::Text(rest[..length].trim_end_matches(trimmed_by(trim)).to_owned()))
    }
}

fn misplaced(name: &str, span: Range<usize>, opening: &Opening) -> SyntaxError {
    if !TAGS.contains(&name) {
        let hint = if name == "elif" { Some("write `elseif`".to_owned()) } else { one_of(name, TAGS) };
        return SyntaxError::new(format!("there is no tag named \"{name}\""), span)
            .with_hint(hint.unwrap_or_default());
    }
    let error = SyntaxError::new(format!("`{name}` does not belong here"), span);
    match opening.ends.last() {
        Some(end) => error.with_hint(format!("first end the open block with {{% {end} %}}")),
        None => error.with_hint("remove it, or add the tag that opens its block"),
    }
}
