//! Parses the little JavaScript that square blocks mostly hold: names, members, calls, operators and `if`.

use super::text::{Parser, Parts};
use super::tree::is_identifier_character;

/// Operators and members in one block. A chain of them is a tree as deep as it is long.
const MOST_OPERATIONS: usize = 400;

/// From the loosest to the tightest; of two that start alike, the longer is first.
const OPERATORS: [&[&str]; 6] = [
    &["||", "??"],
    &["&&"],
    &["===", "!==", "==", "!="],
    &["<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Debug)]
pub(super) enum Script {
    Number(String),
    /// Perchance expands what a block gives, so a text may hold blocks of its own.
    Text(Parts),
    Array(Vec<Script>),
    Name(String),
    Member(Box<Script>, String),
    Index(Box<[Script; 2]>),
    Call(Box<Script>, Vec<Script>),
    Not(Box<Script>),
    Binary(&'static str, Box<[Script; 2]>),
    Conditional(Box<[Script; 3]>),
    /// A name or a member, and its value; with an operator, as in `+=`.
    Assign(Option<&'static str>, Box<[Script; 2]>),
    /// Steps that are run, and the one that gives the value.
    Sequence(Vec<Script>, Box<Script>),
}

impl Parser {
    /// The inside of a square block, or else a warning.
    pub fn square(&mut self, inside: &str) -> Option<Script> {
        if self.depth == 0 {
            self.operations = 0;
        }
        let mut reader = Reader { parser: self, rest: inside };
        let script = reader.sequence().filter(|_| reader.rest.trim().is_empty());
        if script.is_none() {
            self.warnings.push(super::javascript(&format!("[{inside}]")));
        }
        script
    }
}

struct Reader<'p, 't> {
    parser: &'p mut Parser,
    rest: &'t str,
}

impl<'t> Reader<'_, 't> {
    fn eat(&mut self, mark: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: &str) -> Option<()> {
        self.eat(mark).then_some(())
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(word);
        rest.is_some_and(|rest| !rest.starts_with(is_identifier_character)) && self.eat(word)
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> Option<&'t str> {
        let rest = self.rest.trim_start();
        let taken;
        (taken, self.rest) = rest.split_at(rest.find(|character| !belongs(character)).unwrap_or(rest.len()));
        (!taken.is_empty()).then_some(taken)
    }

    fn nested(&mut self, read: impl FnOnce(&mut Reader<'_, 't>) -> Option<Script>) -> Option<Script> {
        let rest = &mut self.rest;
        self.parser.deeper(|parser| {
            let mut reader = Reader { parser, rest };
            let script = read(&mut reader);
            *rest = reader.rest;
            script
        })
    }

    fn count_operation(&mut self) -> Option<()> {
        self.parser.operations += 1;
        (self.parser.operations <= MOST_OPERATIONS).then_some(())
    }

    fn sequence(&mut self) -> Option<Script> {
        let mut steps = Vec::new();
        let mut last = self.expression()?;
        while (self.eat(",") || self.eat(";"))
            && !matches!(self.rest.trim_start().chars().next(), None | Some('}'))
        {
            steps.push(std::mem::replace(&mut last, self.expression()?));
        }
        Some(if steps.is_empty() { last } else { Script::Sequence(steps, Box::new(last)) })
    }

    fn expression(&mut self) -> Option<Script> {
        self.nested(|reader| if reader.eat_word("if") { reader.branches() } else { reader.assignment() })
    }

    fn branches(&mut self) -> Option<Script> {
        self.expect("(")?;
        let condition = self.sequence()?;
        self.expect(")")?;
        let then = self.branch()?;
        let otherwise = if self.eat_word("else") { self.branch()? } else { Script::Text(Vec::new()) };
        Some(Script::Conditional(Box::new([condition, then, otherwise])))
    }

    fn branch(&mut self) -> Option<Script> {
        if !self.eat("{") {
            return self.expression();
        }
        if self.eat("}") {
            return Some(Script::Text(Vec::new()));
        }
        self.sequence().filter(|_| self.eat("}"))
    }

    fn assignment(&mut self) -> Option<Script> {
        let left = self.operation(0)?;
        if self.eat("?") {
            let then = self.expression()?;
            self.expect(":")?;
            return Some(Script::Conditional(Box::new([left, then, self.expression()?])));
        }
        let marks = ["=", "+=", "-=", "*=", "/=", "++", "--"];
        let Some(mark) = marks.into_iter().find(|mark| self.eat(mark)) else { return Some(left) };
        let facts = &mut self.parser.facts;
        match &left {
            Script::Name(name) => facts.variables.insert(name.clone()),
            Script::Member(of, name) if mark == "=" || matches!(**of, Script::Name(_)) => {
                facts.set_members.insert(name.clone())
            }
            _ => return None,
        };
        let value = if mark.ends_with('=') { self.expression()? } else { Script::Number("1".to_owned()) };
        Some(Script::Assign((mark != "=").then(|| &mark[..1]), Box::new([left, value])))
    }

    /// Operators of this rank or a tighter one.
    fn operation(&mut self, loosest: usize) -> Option<Script> {
        let mut left = self.operand()?;
        while let Some((rank, operator)) = self.operator(loosest) {
            self.count_operation()?;
            let right = self.nested(|reader| reader.operation(rank + 1))?;
            left = Script::Binary(operator, Box::new([left, right]));
        }
        Some(left)
    }

    fn operator(&mut self, loosest: usize) -> Option<(usize, &'static str)> {
        let rest = self.rest.trim_start();
        if ["+=", "-=", "*=", "/=", "++", "--"].iter().any(|assignment| rest.starts_with(assignment)) {
            return None;
        }
        let mut ranks = OPERATORS.iter().enumerate().skip(loosest);
        ranks.find_map(|(rank, operators)| {
            Some((rank, *operators.iter().find(|operator| self.eat(operator))?))
        })
    }

    fn operand(&mut self) -> Option<Script> {
        if self.eat("!") {
            return Some(Script::Not(Box::new(self.nested(|reader| reader.operand())?)));
        }
        if self.eat("-") {
            let negated = self.nested(|reader| reader.operand())?;
            return Some(Script::Binary("-", Box::new([Script::Number("0".to_owned()), negated])));
        }
        let mut value = self.primary()?;
        loop {
            value = if self.eat(".") {
                let name = self.take(is_identifier_character)?;
                self.parser.facts.has_decks |= name == "consumableList";
                Script::Member(Box::new(value), name.to_owned())
            } else if self.eat("[") {
                Script::Index(Box::new([value, self.sequence().filter(|_| self.eat("]"))?]))
            } else if self.eat("(") {
                Script::Call(Box::new(value), self.list(")")?)
            } else {
                return Some(value);
            };
            self.count_operation()?;
        }
    }

    fn list(&mut self, end: &str) -> Option<Vec<Script>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            items.push(self.expression()?);
            if !self.eat(",") {
                return self.expect(end).map(|()| items);
            }
        }
        Some(items)
    }

    fn primary(&mut self) -> Option<Script> {
        if self.eat("(") {
            return self.sequence().filter(|_| self.eat(")"));
        }
        if self.eat("[") {
            return self.list("]").map(Script::Array);
        }
        match self.rest.chars().next()? {
            quote @ ('"' | '\'' | '`') => self.quoted(quote),
            '0'..='9' | '.' => {
                let number: f64 = self.take(|c| c.is_ascii_digit() || c == '.')?.parse().ok()?;
                (number < 1e15).then(|| Script::Number(number.to_string()))
            }
            _ => self.take(is_identifier_character).map(|name| Script::Name(name.to_owned())),
        }
    }

    fn quoted(&mut self, quote: char) -> Option<Script> {
        let mut text = String::new();
        let mut characters = self.rest[1..].chars();
        let mut is_interpolating = false;
        loop {
            match characters.next()? {
                '\\' => match characters.next()? {
                    mark @ ('"' | '\'' | '`') => text.push(mark),
                    escaped => text.extend(['\\', escaped]),
                },
                end if end == quote => break,
                // `${x}` prints as `[x]` does.
                '{' if quote == '`' && text.ends_with('$') => {
                    text.replace_range(text.len() - 1.., "[");
                    is_interpolating = true;
                }
                '}' if std::mem::take(&mut is_interpolating) => text.push(']'),
                character => text.push(character),
            }
        }
        self.rest = characters.as_str();
        self.parser.deeper(|parser| Some(Script::Text(parser.text(&text))))
    }
}
