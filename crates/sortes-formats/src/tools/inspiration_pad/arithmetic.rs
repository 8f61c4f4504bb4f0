//! Translates what stands between braces: dice, variables, sums and functions.

use std::sync::LazyLock;

use regex::Regex;
use sortes::Error;
use sortes::definition::Piece;

use super::scan::{self, Token};
use super::translator::Translator;
use crate::common::dice_notation::{self, Notation};

/// The operators from the loosest to the tightest, each with its spelling in a template.
const OPERATORS: [&[(&str, &str)]; 4] = [
    &[
        ("<>", "!="),
        ("!=", "!="),
        ("<=", "<="),
        (">=", ">="),
        ("==", "=="),
        ("=", "=="),
        ("<", "<"),
        (">", ">"),
    ],
    &[("+", "+"), ("-", "-")],
    &[("*", "*"), ("/", "/")],
    &[("^", "**")],
];

/// The most words and signs between two braces.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word<'t> {
    Number(&'t str),
    Dice(&'t str),
    Quoted(&'t str),
    Name(&'t str),
    Sign(&'t str),
    Braces(&'t str),
    Brackets(&'t str),
}

/// An expression, and what is known of its value.
enum Operand {
    Number(String),
    Text(String),
    /// A variable or the result of a roll, which may be a number, a text or empty.
    Unknown(String),
}

impl Operand {
    fn expression(self) -> String {
        let (Self::Number(expression) | Self::Text(expression) | Self::Unknown(expression)) = self;
        expression
    }

    /// An empty variable counts as 0.
    fn number(self) -> String {
        match self {
            Self::Unknown(expression) => format!("({expression}|trim ?: 0)"),
            known => known.expression(),
        }
    }
}

/// Why some braces have no expression.
enum Failure {
    NotUnderstood,
    Refused(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl Translator<'_> {
    /// The expression for the inside of some braces, or `None` if it is not understood.
    pub fn arithmetic(&mut self, inside: &str) -> Result<Option<String>, Error> {
        let text = inside.trim().trim_start_matches('!');
        let assignment = scan::assignment(text);
        let Some(words) = words(assignment.map_or(text, |(_, value)| value)) else { return Ok(None) };
        let mut parser = Parser { translator: self, words: &words };
        match parser.operation(0) {
            Ok(value) if parser.words.is_empty() => {
                Ok(Some(self.assigned(assignment.map(|(assignment, _)| assignment), value.expression())))
            }
            Ok(_) | Err(Failure::NotUnderstood) => Ok(None),
            Err(Failure::Refused(error)) => Err(error),
        }
    }
}

fn words(text: &str) -> Option<Vec<Word<'_>>> {
    // A comparison belongs to dice only after one of their modifiers, since `3d6>=10` tests the sum.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let dice = r"[0-9]*[dD](?:[0-9]+|%|F)(?:(?:[a-z]+|!+)(?:[<>=]*[0-9]+)?)*";
        let pattern = format!(r"^(?:({dice})|([0-9]*\.?[0-9]+)|(\$?\w+)|(<>|[<>=!]=|[-+*/^()<>=,]))");
        Regex::new(&pattern).expect("a valid pattern")
    });
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (word, length) = match first {
            '\'' | '"' => {
                let end = 1 + *scan::find_all(&rest[1..], &rest[..1]).first()?;
                (Word::Quoted(&rest[1..end]), end + 1)
            }
            '{' | '[' => match scan::pieces(rest).swap_remove(0) {
                (Token::Braces(inside), bytes) => (Word::Braces(inside), bytes.end),
                (Token::Brackets(inside), bytes) => (Word::Brackets(inside), bytes.end),
                _ => return None,
            },
            _ => {
                let found = WORD.captures(rest)?;
                let kinds = [Word::Dice, Word::Number, Word::Name, Word::Sign];
                let word =
                    (1..).zip(kinds).find_map(|(group, kind)| Some(kind(found.get(group)?.as_str())))?;
                (word, found[0].len())
            }
        };
        words.push(word);
        if words.len() > LONGEST {
            return None;
        }
        rest = rest[length..].trim_start();
    }
    Some(words)
}

struct Parser<'p, 'l, 't> {
    translator: &'p mut Translator<'l>,
    /// Those that are still to be read.
    words: &'p [Word<'t>],
}

impl<'t> Parser<'_, '_, 't> {
    fn next(&mut self) -> Result<Word<'t>, Failure> {
        self.words.split_off_first().copied().ok_or(Failure::NotUnderstood)
    }

    fn take(&mut self, word: Word<'_>) -> bool {
        let is_next = self.words.first() == Some(&word);
        self.words = &self.words[usize::from(is_next)..];
        is_next
    }

    /// Reads operands that are joined by the operators of one level of [`OPERATORS`].
    fn operation(&mut self, level: usize) -> Result<Operand, Failure> {
        let Some(operators) = OPERATORS.get(level) else { return self.signed() };
        let mut left = self.operation(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(Word::Sign(sign))) {
            let right = self.operation(level + 1)?;
            let has_text = matches!(left, Operand::Text(_)) || matches!(right, Operand::Text(_));
            left = if level == 0 {
                Operand::Number(format!("({} {operator} {} ? 1 : 0)", left.expression(), right.expression()))
            } else if operator == "+" && has_text {
                Operand::Text(format!("({} ~ {})", left.expression(), right.expression()))
            } else {
                Operand::Number(format!("({} {operator} {})", left.number(), right.number()))
            };
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Operand, Failure> {
        if self.take(Word::Sign("-")) {
            return Ok(Operand::Number(format!("(0 - {})", self.dice()?.number())));
        }
        self.take(Word::Sign("+"));
        self.dice()
    }

    /// Reads an operand, and dice whose count or size is worked out: `{$n}d6`, `2d{$size}`.
    fn dice(&mut self) -> Result<Operand, Failure> {
        let is_d = |word: Option<&Word<'_>>| matches!(word, Some(Word::Name("d" | "D")));
        let starts_with_d = is_d(self.words.first()) && matches!(self.words.get(1), Some(Word::Braces(_)));
        let count = if starts_with_d { Operand::Number("1".to_owned()) } else { self.operand()? };
        let sides = match self.words.first() {
            Some(Word::Dice(dice)) if dice.starts_with(['d', 'D']) => {
                self.next()?;
                Piece::quote(&dice[1..])
            }
            word if is_d(word) => {
                self.next()?;
                self.operand()?.number()
            }
            _ => return Ok(count),
        };
        Ok(Operand::Number(format!("roll({} ~ 'd' ~ {sides})", count.number())))
    }

    fn operand(&mut self) -> Result<Operand, Failure> {
        Ok(match self.next()? {
            Word::Number(digits) => {
                let number: f64 = digits.parse().map_err(|_| Failure::NotUnderstood)?;
                Operand::Number(number.to_string())
            }
            Word::Dice(dice) => {
                let dice = dice_notation::read(&dice.replace('D', "d"), Notation::Obsidian);
                Operand::Number(format!("roll({})", Piece::quote(&dice.ok_or(Failure::NotUnderstood)?)))
            }
            Word::Quoted(text) => Operand::Text(self.translator.expression_of(text)?),
            Word::Braces(inside) => {
                let value = self.translator.nested(|translator| translator.arithmetic(inside))?;
                Operand::Unknown(value.ok_or(Failure::NotUnderstood)?)
            }
            Word::Brackets(inside) => {
                Operand::Unknown(self.translator.nested(|translator| translator.brackets(inside))?)
            }
            Word::Name(name) if self.take(Word::Sign("(")) => self.function(&name.to_lowercase())?,
            Word::Name(name) => Operand::Unknown(self.translator.variable(name.trim_start_matches('$'))),
            Word::Sign("(") => {
                let [only] =
                    <[Operand; 1]>::try_from(self.arguments()?).map_err(|_| Failure::NotUnderstood)?;
                only
            }
            Word::Sign(_) => return Err(Failure::NotUnderstood),
        })
    }

    /// Reads up to and including the closing parenthesis.
    fn arguments(&mut self) -> Result<Vec<Operand>, Failure> {
        let mut arguments = vec![self.operation(0)?];
        while self.take(Word::Sign(",")) {
            arguments.push(self.operation(0)?);
        }
        if self.take(Word::Sign(")")) { Ok(arguments) } else { Err(Failure::NotUnderstood) }
    }

    fn function(&mut self, name: &str) -> Result<Operand, Failure> {
        if let ("count", [Word::Name(table) | Word::Quoted(table), Word::Sign(")"), rest @ ..]) =
            (name, self.words)
        {
            let library = self.translator.library;
            let table = library.find(table).ok_or(Failure::NotUnderstood)?;
            self.words = rest;
            return Ok(Operand::Number(library.tables[table].rows.rows.len().to_string()));
        }
        let takes_text = matches!(name, "if" | "length" | "trim" | "substr");
        let written = if takes_text { Operand::expression } else { Operand::number };
        let arguments: Vec<String> = self.arguments()?.into_iter().map(written).collect();
        Ok(match (name, &arguments[..]) {
            ("if", [condition, then, otherwise]) => {
                Operand::Unknown(format!("({condition} ? {then} : {otherwise})"))
            }
            ("max" | "min", all) => Operand::Number(format!("{name}([{}])", all.join(", "))),
            ("abs" | "round", [number]) => Operand::Number(format!("({number})|{name}")),
            ("round", [number, decimals]) => Operand::Number(format!("({number})|round({decimals})")),
            ("floor" | "ceil", [number]) => Operand::Number(format!("({number})|round(0, '{name}')")),
            ("sign", [number]) => Operand::Number(format!("({number} <=> 0)")),
            ("sqrt", [number]) => Operand::Number(format!("({number} ** 0.5)")),
            ("length", [text]) => Operand::Number(format!("({text} ~ '')|length")),
            ("trim", [text]) => Operand::Unknown(format!("({text})|trim")),
            ("substr", [text, start]) => Operand::Unknown(format!("({text} ~ '')|slice({start} - 1)")),
            ("substr", [text, start, length]) => {
                Operand::Unknown(format!("({text} ~ '')|slice({start} - 1, {length})"))
            }
            _ => return Err(Failure::NotUnderstood),
        })
    }
}
