//! Text to tree.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = signed (("*" | "x" | "/") signed)*
//! signed  = ("+" | "-")* atom
//! atom    = (count | count? "d" faces modifier* | "{" sum ("," sum)* "}" keep?) label?
//! count   = number | "(" sum ")" | function "(" sum ("," sum)* ")"
//! ```

mod hints;
mod modifiers;
mod scanner;

use crate::error::{Error, Span};
use crate::limits::Limits;
use crate::plain::Plain;
use crate::pool::{Faces, Pool};
use crate::roller::constant;
use crate::tree::{Function, Node, Operator, Step};
use scanner::{Comma, Scanner};

/// A tree takes up to a hundred times the bytes of its text.
const MAX_TEXT_BYTES: usize = 2 << 20;

/// For Würfel (German), kostka (Polish, Czech), tärning (Swedish), and their like in Cyrillic.
const OTHER_DIE_LETTERS: [&str; 7] = ["w", "k", "t", "к", "К", "д", "Д"];

pub(crate) struct Parsed {
    pub root: Node,
    pub span: Span,
    pub has_dice: bool,
}

pub(crate) fn parse(text: &str, limits: Limits) -> Result<Parsed, Error> {
    let span = Span { start: 0, end: text.len() };
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::limit(
            span,
            "this passes the limit of 2 MiB for dice",
            "write a shorter expression",
        ));
    }
    let scanner = Scanner::new(text);
    let mut parser = Parser { scanner, limits, depth: 0, comma: Comma::GroupsDigits, pools: 0, dice: 0 };
    let root = parser.sum()?;
    if parser.scanner.peek().is_some() {
        return Err(hints::after_operand(parser.scanner, None));
    }
    let has_dice = parser.pools > 0;
    if !has_dice {
        constant(&root)?;
    }
    Ok(Parsed { root, span, has_dice })
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    limits: Limits,
    depth: u32,
    comma: Comma,
    pools: usize,
    /// The dice that every roll takes.
    dice: u64,
}

#[derive(Clone, Copy)]
enum Callee {
    OfOne(Function),
    OfMany(Operator),
}

const CALLEES: [(&str, Callee); 6] = [
    ("floor", Callee::OfOne(Function::Floor)),
    ("ceil", Callee::OfOne(Function::Ceil)),
    ("round", Callee::OfOne(Function::Round)),
    ("abs", Callee::OfOne(Function::Abs)),
    ("min", Callee::OfMany(Operator::Min)),
    ("max", Callee::OfMany(Operator::Max)),
];

impl Parser<'_> {
    fn sum(&mut self) -> Result<Node, Error> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Node, Error> {
        let signs = [("*", Operator::Multiply), ("x", Operator::Multiply), ("/", Operator::DivideDown)];
        self.chain(&signs, Self::signed)
    }

    fn chain(
        &mut self,
        signs: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Node, Error>,
    ) -> Result<Node, Error> {
        let first = operand(self)?;
        let mut steps = Vec::new();
        loop {
            let start = self.scanner.next_start();
            let Some(operator) = self.scanner.eat_any(signs) else { return Ok(Node::chain(first, steps)) };
            let operand = operand(self)?;
            let span = self.scanner.span_from(start);
            if operator == Operator::DivideDown && matches!(operand, Node::Number(0)) {
                return Err(Error::division_by_zero(span));
            }
            steps.push(Step { operator, operand, span });
        }
    }

    fn signed(&mut self) -> Result<Node, Error> {
        let start = self.scanner.next_start();
        let mut is_negative = false;
        while let Some(flips) = self.scanner.eat_any(&[("-", true), ("+", false)]) {
            is_negative ^= flips;
        }
        let atom = if self.scanner.peek() == Some('{') { self.group()? } else { self.atom()? };
        self.scanner.skip_label();
        Ok(if is_negative { Node::call(Function::Negate, atom, self.scanner.span_from(start)) } else { atom })
    }

    fn atom(&mut self) -> Result<Node, Error> {
        let start = self.scanner.next_start();
        let pools_before = self.pools;
        let count = self.count()?;
        if !self.eat_die_letter() {
            return count.ok_or_else(|| hints::missing_operand(self.scanner));
        }
        let count = match count {
            Some(count) if self.pools == pools_before => Some(Node::Number(constant(&count)?)),
            count => count,
        };
        let (faces, label) = self.faces(count.as_ref(), start)?;
        self.pool(count.unwrap_or(Node::Number(1)), faces, label, start)
    }

    /// Reads `{1d8, 1d6}kh1` as `max(1d8, 1d6)`, and a group that keeps all its rolls as their sum.
    #[inline(never)]
    fn group(&mut self) -> Result<Node, Error> {
        const HINT: &str = "a group keeps its best or its worst roll, as in `{1d8, 1d6}kh1`";
        let start = self.scanner.next_start();
        self.scanner.eat("{");
        if self.depth >= self.limits.nesting {
            return Err(hints::too_deep(self.scanner.span_from(start), self.limits.nesting));
        }
        self.depth += 1;
        let comma_outside = std::mem::replace(&mut self.comma, Comma::PartsArguments);
        let first = self.sum()?;
        let mut others = Vec::new();
        while self.scanner.eat(",") {
            others.push(self.sum()?);
        }
        self.comma = comma_outside;
        self.depth -= 1;
        if !self.scanner.eat("}") {
            return Err(self.scanner.expected("`,` or `}`", HINT));
        }
        let keep =
            self.scanner.eat_any(&[("kh", Operator::Max), ("kl", Operator::Min), ("k", Operator::Max)]);
        let keeps_one = keep.is_none() || self.scanner.digits()?.unwrap_or(1) == 1;
        let span = self.scanner.span_from(start);
        // In a group of one roll, other tools keep single dice.
        if !keeps_one || keep.is_some() && others.is_empty() {
            return Err(Error::new(span, "a group can keep only one of several rolls", HINT));
        }
        let operator = keep.unwrap_or(Operator::Add);
        Ok(Node::chain(first, others.into_iter().map(|operand| Step { operator, operand, span }).collect()))
    }

    fn count(&mut self) -> Result<Option<Node>, Error> {
        if let Some(number) = self.scanner.grouped_digits(self.comma)? {
            return Ok(Some(Node::Number(number)));
        }
        let start = self.scanner.next_start();
        let mut ahead = self.scanner;
        let callee = ahead.eat_any(&CALLEES);
        if ahead.peek() != Some('(') {
            return Ok(None);
        }
        self.scanner = ahead;
        let Some(Callee::OfMany(operator)) = callee else {
            let inner = self.bracketed(None)?;
            return Ok(Some(match callee {
                Some(Callee::OfOne(function)) => Node::call(function, inner, self.scanner.span_from(start)),
                _ => inner,
            }));
        };
        let comma_outside = std::mem::replace(&mut self.comma, Comma::PartsArguments);
        let arguments = self.bracketed(Some(operator))?;
        self.comma = comma_outside;
        Ok(Some(arguments))
    }

    /// Reads round brackets and what is in them: one sum, or several if there is an operator to join them.
    fn bracketed(&mut self, joiner: Option<Operator>) -> Result<Node, Error> {
        let start = self.scanner.next_start();
        self.scanner.eat("(");
        let opening = self.scanner.span_from(start);
        if self.depth >= self.limits.nesting {
            return Err(hints::too_deep(opening, self.limits.nesting));
        }
        self.depth += 1;
        let inner = match joiner {
            Some(operator) => self.chain(&[(",", operator)], Self::sum)?,
            None => self.sum()?,
        };
        self.depth -= 1;
        if !self.scanner.eat(")") {
            return Err(hints::after_operand(self.scanner, Some(opening)));
        }
        Ok(inner)
    }

    /// Reads the `d` of a die, but not that of a word such as `dragon`; or another language's letter for it.
    fn eat_die_letter(&mut self) -> bool {
        let mut ahead = self.scanner;
        let is_die = if ahead.eat("d") {
            !ahead.touching().is_some_and(|next| next.is_alphabetic() && next != 'f')
        } else {
            OTHER_DIE_LETTERS.iter().any(|letter| ahead.eat(letter))
                && ahead.touching().is_some_and(|next| next.is_ascii_digit() || next == '%')
        };
        if is_die {
            self.scanner = ahead;
        }
        is_die
    }

    fn faces(&mut self, count: Option<&Node>, start: usize) -> Result<(Faces, String), Error> {
        let mut ahead = self.scanner;
        // Books print the hundred-sided die as `d00` too.
        if ahead.eat("%") || ahead.eat("00") && !ahead.touching().is_some_and(|next| next.is_ascii_digit()) {
            self.scanner = ahead;
            return Ok((Faces::Row { first: 1, sides: 100 }, "d%".into()));
        }
        if self.scanner.eat("f") {
            return Ok((Faces::Row { first: -1, sides: 3 }, "dF".into()));
        }
        if self.scanner.eat("[") {
            return self.listed_faces();
        }
        let is_computed = self.scanner.peek() == Some('(');
        let sides = if is_computed {
            Some(self.computed_sides()?)
        } else {
            self.scanner.grouped_digits(self.comma)?
        };
        let Some(sides) = sides else {
            return Err(self
                .scanner
                .expected("the sides of the die", "write `d6`, `d%`, `dF` or `d[1,3,5]`"));
        };
        let faces = match sides {
            66 | 666 if count.is_none() && !is_computed => Faces::Digits(sides.ilog10() as u8 + 1),
            1.. => Faces::Row { first: 1, sides: sides.unsigned_abs() },
            _ => {
                let hint = "write `d10` for the die marked 0 to 9 that reads 1 to 10, or `d10-1` for 0 to 9";
                return Err(Error::new(self.scanner.span_from(start), "a die needs at least one side", hint));
            }
        };
        Ok((faces, format!("d{sides}")))
    }

    fn computed_sides(&mut self) -> Result<i64, Error> {
        let start = self.scanner.next_start();
        let pools_before = self.pools;
        let sides = self.bracketed(None)?;
        if self.pools > pools_before {
            let hint = "only the count can be rolled, as in `(1d4)d6`";
            return Err(Error::new(
                self.scanner.span_from(start),
                "the sides of a die cannot be rolled",
                hint,
            ));
        }
        constant(&sides)
    }

    fn listed_faces(&mut self) -> Result<(Faces, String), Error> {
        const HINT: &str = "list whole numbers between commas, as in `2d[1,3,5]`";
        let mut faces = Vec::new();
        while faces.is_empty() || self.scanner.eat(",") {
            faces.push(self.scanner.signed()?.ok_or_else(|| self.scanner.expected("a face", HINT))?);
        }
        if !self.scanner.eat("]") {
            return Err(self.scanner.expected("`,` or `]`", HINT));
        }
        let label = format!("d{faces:?}").replace(' ', "");
        Ok((Faces::Listed(faces), label))
    }

    fn pool(&mut self, count: Node, faces: Faces, label: String, start: usize) -> Result<Node, Error> {
        let mut pool = Box::new(Pool {
            count,
            faces,
            label: label.into(),
            rerolls: Vec::new(),
            rerolls_once: false,
            explode: None,
            min: None,
            max: None,
            selections: Vec::new(),
            stages: Vec::new(),
            success: None,
            failure: None,
            plain: None,
            span: self.scanner.span_from(start),
        });
        modifiers::read(&mut self.scanner, &mut pool)?;
        pool.plain = Plain::of(&pool);
        self.pools += 1;
        if let Node::Number(count) = pool.count {
            let count = u64::try_from(count).map_err(|_| Error::negative_count(pool.span, count))?;
            self.dice = self.dice.saturating_add(count);
            if self.dice > self.limits.dice {
                return Err(Error::too_many_dice(pool.span, self.limits.dice));
            }
        }
        Ok(Node::Pool(pool))
    }
}
