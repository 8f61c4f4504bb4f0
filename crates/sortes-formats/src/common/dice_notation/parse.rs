//! Reads a formula by the rules of its tool.

use super::Notation;
use super::expression::{Expression, Pool, Sides};
use super::modifiers::Modifiers;

/// With these, no walk over an expression goes deep.
const MOST_BYTES: usize = 600;
const MOST_NESTING: u32 = 30;
/// The most sides of a die in a power, which is written out face by face.
const MOST_SIDES_IN_POWER: i64 = 20;

const FUNCTIONS: [&str; 6] = ["floor", "ceil", "round", "abs", "min", "max"];

/// The flags of Dice Roller that only change how a result is shown.
const DISPLAY_FLAGS: [&str; 13] = [
    "", "nodice", "noform", "form", "render", "norender", "paren", "noparen", "noparens", "avg", "none",
    "noround", "signed",
];

pub(crate) fn is_display_flag(flag: &str) -> bool {
    DISPLAY_FLAGS.contains(&flag) || flag.starts_with("text(")
}

/// What is left of a formula.
pub(super) struct Cursor<'a>(pub &'a str);

impl Cursor<'_> {
    /// Reads a word in either letter case, if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let is_next = self.0.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        if is_next {
            self.0 = &self.0[word.len()..];
        }
        is_next
    }

    fn digits(&mut self) -> &str {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        digits
    }

    /// Reads a number, if one that fits comes next.
    pub fn number(&mut self) -> Option<i64> {
        let mut ahead = Cursor(self.0);
        let number = ahead.digits().parse().ok()?;
        self.0 = ahead.0;
        Some(number)
    }

    pub fn signed(&mut self) -> Option<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        Some(sign * self.number()?)
    }
}

struct Parser<'a> {
    rest: Cursor<'a>,
    notation: Notation,
    depth: u32,
    /// Whether `/` rounds down at once, as it does in Sortes outside `floor`, `ceil` and `round`.
    floors_division: bool,
}

pub(super) fn parse(text: &str, notation: Notation) -> Option<Expression> {
    let mut parts = text.split('|');
    let formula = match notation {
        _ if text.len() > MOST_BYTES => return None,
        Notation::Foundry | Notation::Roll20 => without_spaces(&without_labels(parts.next()?)?)?,
        _ => without_spaces(parts.next()?)?,
    };
    let mut parser =
        Parser { rest: Cursor(&formula), notation, depth: 0, floors_division: notation == Notation::Sortes };
    let mut expression = parser.sum().filter(|_| parser.rest.0.is_empty())?;
    for flag in parts.map(str::trim) {
        expression = match flag {
            _ if notation != Notation::Obsidian => return None,
            "floor" => Expression::Call("floor", vec![expression]),
            "ceil" => Expression::Call("ceil", vec![expression]),
            "round" => rounded_half_up(expression),
            _ if is_display_flag(flag) => expression,
            _ => return None,
        };
    }
    Some(expression)
}

/// Drops labels such as the `[cold]` of `1d4[cold]`. Roll20's `1t[Gems]` leaves a `t`, which is then refused.
fn without_labels(text: &str) -> Option<String> {
    let mut parts = text.split('[');
    let first = parts.next()?.to_owned();
    parts.try_fold(first, |kept, part| Some(kept + " " + part.split_once(']')?.1))
}

/// `None` where that would join two numbers.
fn without_spaces(text: &str) -> Option<String> {
    let is_digit = |character: char| character.is_ascii_digit();
    text.split_whitespace().try_fold(String::new(), |joined, word| {
        (!(joined.ends_with(is_digit) && word.starts_with(is_digit))).then(|| joined + word)
    })
}

/// The other tools round as JavaScript does, so that -2.5 gives -2.
fn rounded_half_up(expression: Expression) -> Expression {
    if expression.is_never_negative() {
        return Expression::Call("round", vec![expression]);
    }
    let half = Expression::binary(Expression::Number(1), '/', Expression::Number(2));
    Expression::Call("floor", vec![Expression::binary(expression, '+', half)])
}

impl Parser<'_> {
    fn operator(&mut self, operators: [&'static str; 2]) -> Option<char> {
        operators.into_iter().find(|operator| self.rest.eat(operator))?.chars().next()
    }

    fn sum(&mut self) -> Option<Expression> {
        let mut sum = self.product()?;
        while let Some(operator) = self.operator(["+", "-"]) {
            sum = Expression::binary(sum, operator, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expression> {
        let mut product = self.signed()?;
        while let Some(operator) = self.operator(["*", "/"]) {
            product = Expression::binary(product, operator, self.signed()?);
            if operator == '/' && self.floors_division {
                product = Expression::Call("floor", vec![product]);
            }
        }
        Some(product)
    }

    fn signed(&mut self) -> Option<Expression> {
        let mut is_negative = false;
        while let Some(sign) = self.operator(["+", "-"]) {
            is_negative ^= sign == '-';
        }
        let mut atom = self.atom()?;
        let is_power = match self.notation {
            Notation::Obsidian => self.rest.eat("^"),
            Notation::Roll20 => self.rest.eat("**"),
            _ => false,
        };
        if is_power {
            atom = power(atom.unbracketed(), self.atom()?.unbracketed())?;
        }
        Some(if is_negative { Expression::Negate(Box::new(atom)) } else { atom })
    }

    fn atom(&mut self) -> Option<Expression> {
        if self.rest.0.starts_with(['d', 'D']) {
            return self.pool(None);
        }
        let operand = self.operand()?;
        if self.rest.0.starts_with(['d', 'D']) { self.pool(Some(operand)) } else { Some(operand) }
    }

    fn operand(&mut self) -> Option<Expression> {
        if self.rest.eat("(") {
            return Some(self.only_argument()?.bracketed());
        }
        if matches!(self.notation, Notation::Foundry | Notation::Roll20) && self.rest.eat("{") {
            return self.group();
        }
        let Some(name) = FUNCTIONS.into_iter().find(|name| self.rest.eat(&format!("{name}("))) else {
            return self.number();
        };
        if matches!(name, "min" | "max") {
            return Some(Expression::Call(name, self.arguments(")")?));
        }
        let floored_outside = self.floors_division;
        self.floors_division &= name == "abs";
        let argument = self.only_argument()?;
        self.floors_division = floored_outside;
        let is_half_up = name == "round" && self.notation != Notation::Sortes;
        Some(if is_half_up { rounded_half_up(argument) } else { Expression::Call(name, vec![argument]) })
    }

    /// A whole number, or a decimal one as a division.
    fn number(&mut self) -> Option<Expression> {
        let whole = self.rest.digits().to_owned();
        if !self.rest.eat(".") {
            return whole.parse().ok().map(Expression::Number);
        }
        let decimals = self.rest.digits();
        let divisor = Expression::Number(10_i64.checked_pow(decimals.len() as u32)?);
        let dividend = Expression::Number(format!("{whole}{decimals}").parse().ok()?);
        Some(Expression::binary(dividend, '/', divisor).bracketed())
    }

    fn only_argument(&mut self) -> Option<Expression> {
        let [only] = <[Expression; 1]>::try_from(self.arguments(")")?).ok()?;
        Some(only)
    }

    fn arguments(&mut self, closing: &str) -> Option<Vec<Expression>> {
        if self.depth == MOST_NESTING {
            return None;
        }
        self.depth += 1;
        let mut arguments = vec![self.sum()?];
        while self.rest.eat(",") {
            arguments.push(self.sum()?);
        }
        self.depth -= 1;
        self.rest.eat(closing).then_some(arguments)
    }

    /// `{2d6, 1d12}kh` is the better roll. In a group of one roll, single dice would be kept.
    fn group(&mut self) -> Option<Expression> {
        let members = self.arguments("}")?;
        let keeps = [("kh", "max"), ("kl", "min"), ("k", "max")];
        let Some((_, function)) = keeps.into_iter().find(|(word, _)| self.rest.eat(word)) else {
            let sum = members.into_iter().reduce(|sum, member| Expression::binary(sum, '+', member))?;
            return Some(sum.bracketed());
        };
        let keeps_one = self.rest.number().unwrap_or(1) == 1;
        (keeps_one && members.len() > 1).then_some(Expression::Call(function, members))
    }

    fn pool(&mut self, count: Option<Expression>) -> Option<Expression> {
        let is_capital = self.rest.0.starts_with('D');
        self.rest.eat("d");
        let mut sides = self.sides()?;
        let reads_sixes_as_digits =
            self.notation == Notation::Sortes || self.notation == Notation::Mythic && is_capital;
        if let (Sides::Numbered(sixes @ (66 | 666)), None, true) = (&sides, &count, reads_sixes_as_digits) {
            sides = Sides::Digits(vec![6; sixes.ilog10() as usize + 1]);
        }
        let count = match count {
            None => Expression::Number(1),
            Some(count) if count.denominator() == Some(1) => count,
            Some(count) if self.notation == Notation::Roll20 => rounded_half_up(count),
            Some(_) => return None,
        };
        let modifiers = Modifiers::read(&mut self.rest, self.notation, &count, &sides)?;
        Some(Expression::Pool(Box::new(Pool { count, sides, modifiers })))
    }

    fn sides(&mut self) -> Option<Sides> {
        if self.rest.eat("%") {
            return Some(Sides::Numbered(100));
        }
        if self.rest.eat("f") {
            return Some(Sides::Fate);
        }
        if self.rest.eat("[") {
            return self.listed_faces();
        }
        if self.rest.eat("(") {
            let sides = super::ours(&self.only_argument().filter(|sides| sides.denominator() == Some(1))?)?;
            let dice: sortes::Dice = sides.parse().ok()?;
            return dice.bounds().0.filter(|_| !dice.has_dice()).map(Sides::Numbered);
        }
        let sides = self.rest.number()?;
        if self.notation == Notation::Obsidian && self.rest.eat("%") && sides != 100 {
            return Some(Sides::Digits(
                sides.to_string().bytes().map(|digit| i64::from(digit - b'0')).collect(),
            ));
        }
        Some(Sides::Numbered(sides))
    }

    fn listed_faces(&mut self) -> Option<Sides> {
        let mut faces = vec![self.rest.signed()?];
        if self.notation == Notation::Obsidian && self.rest.eat("-") {
            let last = self.rest.number().filter(|last| last.abs_diff(faces[0]) < 100)?;
            faces = (faces[0]..=last).collect();
        }
        while self.rest.eat(",") {
            faces.push(self.rest.signed()?);
        }
        self.rest.eat("]").then_some(Sides::Listed(faces))
    }
}

/// A power of numbers, or of a number and one plain die. That is a die whose faces are the powers.
fn power(base: &Expression, exponent: &Expression) -> Option<Expression> {
    let raise = |base: i64, exponent: i64| base.checked_pow(exponent.try_into().ok()?);
    let plain_faces = |pool: &Pool| match pool {
        Pool {
            count: Expression::Number(1),
            sides: Sides::Numbered(sides @ ..=MOST_SIDES_IN_POWER),
            modifiers,
        } if modifiers.is_empty() => Some(1..=*sides),
        _ => None,
    };
    let faces: Option<Vec<i64>> = match (base, exponent) {
        (Expression::Number(base), Expression::Number(exponent)) => {
            return raise(*base, *exponent).map(Expression::Number);
        }
        (Expression::Number(base), Expression::Pool(die)) => {
            plain_faces(die)?.map(|face| raise(*base, face)).collect()
        }
        (Expression::Pool(die), Expression::Number(exponent)) => {
            plain_faces(die)?.map(|face| raise(face, *exponent)).collect()
        }
        _ => None,
    };
    let pool =
        Pool { count: Expression::Number(1), sides: Sides::Listed(faces?), modifiers: Modifiers::default() };
    Some(Expression::Pool(Box::new(pool)))
}
