//! The grammar of expressions, with Twig's precedence.

use super::SyntaxError;
use super::ast::{Argument, Binary, Call, Expression, Kind, Literal, Step, Unary};
use super::lexer::{Parser, Token};

type Parsed<T> = Result<T, SyntaxError>;

const NOT: u16 = 50;
const TEST: u16 = 100;
/// That of `**`, which Twig lets bind first: `-2 ** 2` is -4.
const SIGN: u16 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Binary(Binary),
    And,
    Or,
    Coalesce,
    Is,
}

/// Parses a text that is one expression, with no braces around it.
pub(crate) fn parse_expression(text: &str, depth_limit: u32) -> Parsed<Expression> {
    let mut parser = Parser::new(text, depth_limit);
    if text.trim_start().starts_with("{{") {
        let error = SyntaxError::new("an expression has no `{{ }}` around it", 0..text.len());
        return Err(error.with_hint("remove the braces"));
    }
    parser.restart_at(0)?;
    let expression = parser.expression()?;
    if parser.token == Token::End {
        Ok(expression)
    } else {
        Err(parser.expected("the end of the expression"))
    }
}

/// Parses a text that is one filter, with its arguments if it has any.
pub(crate) fn parse_filter(text: &str, depth_limit: u32) -> Parsed<Call> {
    let mut parser = Parser::new(text, depth_limit);
    parser.restart_at(0)?;
    let call = parser.call()?;
    if parser.token == Token::End { Ok(call) } else { Err(parser.expected("one filter alone")) }
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        let first = self.operation(0)?;
        if self.token == Token::Symbol("?") { self.conditional(first) } else { Ok(first) }
    }

    fn inner_expression(&mut self) -> Parsed<Expression> {
        self.nested(Self::expression)
    }

    fn conditional(&mut self, first: Expression) -> Parsed<Expression> {
        let start = first.span.start;
        let mut branches = Vec::new();
        let mut last = first;
        while self.eat_symbol("?")? {
            let value = if self.token == Token::Symbol(":") { None } else { Some(self.inner_expression()?) };
            let next = if self.eat_symbol(":")? {
                self.operation(0)?
            } else {
                Expression::text("", self.span.clone())
            };
            branches.push((std::mem::replace(&mut last, next), value));
        }
        Ok(Expression::new(Kind::Conditional(branches, last), start..self.last_end))
    }

    fn operation(&mut self, weakest: u16) -> Parsed<Expression> {
        let mut left = self.operand()?;
        while let Some((operator, precedence)) =
            self.operator().filter(|&(_, precedence)| precedence >= weakest)
        {
            let step = self.right_side(operator, precedence)?;
            left = left.then(step, self.last_end);
        }
        Ok(left)
    }

    fn right_side(&mut self, operator: Operator, precedence: u16) -> Parsed<Step> {
        self.advance()?;
        if matches!(operator, Operator::Binary(Binary::NotIn | Binary::StartsWith | Binary::EndsWith)) {
            self.advance()?;
        }
        let groups_right = matches!(operator, Operator::Coalesce | Operator::Binary(Binary::Power));
        let mut right = || self.nested(|parser| parser.operation(precedence + u16::from(!groups_right)));
        match operator {
            Operator::Binary(binary) => right().map(|right| Step::Binary(binary, right)),
            Operator::And => right().map(Step::And),
            Operator::Or => right().map(Step::Or),
            Operator::Coalesce => right().map(Step::Coalesce),
            Operator::Is => self.test(),
        }
    }

    fn operator(&self) -> Option<(Operator, u16)> {
        let (Token::Symbol(text) | Token::Word(text)) = self.token else { return None };
        let is_before =
            |word| self.ahead().strip_prefix(word).is_some_and(|r| !r.starts_with(char::is_alphanumeric));
        let (binary, precedence) = match text {
            "or" => return Some((Operator::Or, 10)),
            "and" => return Some((Operator::And, 15)),
            "is" => return Some((Operator::Is, TEST)),
            "??" => return Some((Operator::Coalesce, 300)),
            "==" => (Binary::Equal, 20),
            "!=" => (Binary::NotEqual, 20),
            "<=>" => (Binary::Compare, 20),
            "<" => (Binary::Less, 20),
            "<=" => (Binary::LessOrEqual, 20),
            ">" => (Binary::Greater, 20),
            ">=" => (Binary::GreaterOrEqual, 20),
            "in" => (Binary::In, 20),
            "not" if is_before("in") => (Binary::NotIn, 20),
            "starts" if is_before("with") => (Binary::StartsWith, 20),
            "ends" if is_before("with") => (Binary::EndsWith, 20),
            ".." => (Binary::Range, 25),
            "+" => (Binary::Add, 30),
            "-" => (Binary::Subtract, 30),
            "~" => (Binary::Concatenate, 40),
            "*" => (Binary::Multiply, 60),
            "/" => (Binary::Divide, 60),
            "//" => (Binary::FloorDivide, 60),
            "%" => (Binary::Remainder, 60),
            "**" => (Binary::Power, 200),
            _ => return None,
        };
        Some((Operator::Binary(binary), precedence))
    }

    fn test(&mut self) -> Parsed<Step> {
        let negated = self.eat(&Token::Word("not"))?;
        let start = self.span.start;
        let mut name = self.expect_word("a test, such as `defined`")?.to_owned();
        if let ("divisible", Token::Word(second @ "by")) | ("same", Token::Word(second @ "as")) =
            (&*name, &self.token)
        {
            name = format!("{name} {second}");
            self.advance()?;
        }
        let span = start..self.last_end;
        let arguments = if name.contains(' ') && self.token != Token::Symbol("(") {
            vec![Argument { name: None, value: self.nested(Self::operand)? }]
        } else {
            self.arguments()?
        };
        Ok(Step::Test(Call { name, span, arguments }, negated))
    }

    fn operand(&mut self) -> Parsed<Expression> {
        match self.token {
            Token::Word("not") => self.unary(Unary::Not, NOT),
            Token::Symbol("-") => self.unary(Unary::Minus, SIGN),
            Token::Symbol("+") => self.unary(Unary::Plus, SIGN),
            _ => {
                let primary = self.primary()?;
                self.postfixes(primary)
            }
        }
    }

    fn unary(&mut self, operator: Unary, precedence: u16) -> Parsed<Expression> {
        let start = self.span.start;
        self.advance()?;
        let operand = self.nested(|parser| parser.operation(precedence))?;
        let kind = match (operator, operand.as_literal()) {
            (Unary::Minus, Some(&Literal::Int(number))) => Kind::Literal(Literal::Int(-number)),
            _ => Kind::Unary(operator, operand),
        };
        Ok(Expression::new(kind, start..self.last_end))
    }

    fn primary(&mut self) -> Parsed<Expression> {
        let start = self.span.start;
        let kind = match self.token {
            Token::Symbol("(") => return self.group(),
            Token::Symbol("\"") => return self.interpolated(),
            Token::Symbol("[") => self.sequence(),
            Token::Symbol("{") => self.map(),
            Token::Word(_) if self.ahead().starts_with('(') => self.call().map(Kind::Function),
            _ => self.atom(),
        }?;
        Ok(Expression::new(kind, start..self.last_end))
    }

    fn group(&mut self) -> Parsed<Expression> {
        let start = self.span.start;
        self.advance()?;
        let mut inner = self.inner_expression()?;
        self.expect_symbol(")")?;
        // Messages read a variable's name from its span.
        if !matches!(*inner.kind, Kind::Variable(_)) {
            inner.span = start..self.last_end;
        }
        Ok(inner)
    }

    fn atom(&mut self) -> Parsed<Kind> {
        let kind = match &self.token {
            Token::Literal(literal) => Kind::Literal(literal.clone()),
            Token::Word("true" | "TRUE") => Kind::Literal(Literal::Bool(true)),
            Token::Word("false" | "FALSE") => Kind::Literal(Literal::Bool(false)),
            Token::Word("null" | "NULL" | "none" | "NONE") => Kind::Literal(Literal::Null),
            Token::Word(name) => Kind::Variable((*name).to_owned()),
            _ => return Err(self.expected("a value")),
        };
        self.advance()?;
        Ok(kind)
    }

    /// A text between double quotes, where `#{…}` holds an expression.
    fn interpolated(&mut self) -> Parsed<Expression> {
        let start = self.span.start;
        let (text, mut end) = self.quoted(self.span.end, '"')?;
        let mut whole = Expression::text(text, start..end + 1);
        while self.text[end..].starts_with('#') {
            self.open_braces += 1;
            self.restart_at(end + 2)?;
            let inner = self.inner_expression()?;
            if self.token != Token::Symbol("}") {
                return Err(self.expected("`}`"));
            }
            self.open_braces -= 1;
            let (text, next_end) = self.quoted(self.span.end, '"')?;
            let after = Expression::text(text, self.span.end..next_end);
            end = next_end;
            whole = whole.then(Step::Binary(Binary::Concatenate, inner), end);
            whole = whole.then(Step::Binary(Binary::Concatenate, after), end + 1);
        }
        self.restart_at(end + 1)?;
        Ok(whole)
    }

    /// Items between commas, from after the opening mark up to the closing one, which is left to the caller.
    fn separated<T>(&mut self, close: &'static str, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.advance()?;
        let mut items = Vec::new();
        while self.token != Token::Symbol(close) {
            items.push(self.nested(item)?);
            if self.token != Token::Symbol(close) && !self.eat_symbol(",")? {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    fn sequence(&mut self) -> Parsed<Kind> {
        let items = self.separated("]", Self::expression)?;
        self.advance()?;
        Ok(Kind::Sequence(items))
    }

    fn map(&mut self) -> Parsed<Kind> {
        self.open_braces += 1;
        let pairs = self.separated("}", Self::pair)?;
        self.open_braces -= 1;
        self.advance()?;
        Ok(Kind::Map(pairs))
    }

    fn pair(&mut self) -> Parsed<(Expression, Expression)> {
        let span = self.span.clone();
        let key = match self.token {
            Token::Word(word) => {
                self.advance()?;
                if matches!(self.token, Token::Symbol("," | "}")) {
                    let value = Expression::new(Kind::Variable(word.to_owned()), span.clone());
                    return Ok((Expression::text(word, span), value));
                }
                Expression::text(word, span)
            }
            Token::Literal(_) | Token::Symbol("(" | "\"") => self.primary()?,
            _ => return Err(self.expected("a key")),
        };
        if self.token == Token::Symbol("-") {
            return Err(self.expected("`:`").with_hint("put a key that holds a `-` between quotes"));
        }
        self.expect_symbol(":")?;
        Ok((key, self.expression()?))
    }

    pub(super) fn call(&mut self) -> Parsed<Call> {
        let span = self.span.clone();
        let name = self.expect_word("the name of a filter")?.to_owned();
        Ok(Call { name, span, arguments: self.arguments()? })
    }

    fn arguments(&mut self) -> Parsed<Vec<Argument>> {
        if self.token != Token::Symbol("(") {
            return Ok(Vec::new());
        }
        let arguments = self.separated(")", Self::argument)?;
        self.advance()?;
        Ok(arguments)
    }

    fn argument(&mut self) -> Parsed<Argument> {
        let mut name = None;
        if let Token::Word(word) = self.token
            && self.ahead().starts_with([':', '='])
            && !self.ahead().starts_with("==")
        {
            name = Some(word.to_owned());
            self.advance()?;
            self.advance()?;
        }
        Ok(Argument { name, value: self.expression()? })
    }

    fn postfixes(&mut self, mut value: Expression) -> Parsed<Expression> {
        while let Token::Symbol(mark @ ("." | "[" | "|")) = self.token {
            self.advance()?;
            let step = match mark {
                "." => self.attribute(),
                "[" => self.index(),
                _ => self.call().map(Step::Filter),
            }?;
            value = value.then(step, self.last_end);
        }
        Ok(value)
    }

    fn attribute(&mut self) -> Parsed<Step> {
        let span = self.span.clone();
        if let Token::Literal(Literal::Int(_)) = self.token {
            return self.primary().map(Step::Index);
        }
        let name = self.expect_word("a name after the dot")?;
        if self.token == Token::Symbol("(") {
            let error = SyntaxError::new("values have no methods", span);
            return Err(error.with_hint(format!("for a filter, write `|{name}`")));
        }
        Ok(Step::Attribute(name.to_owned(), span))
    }

    /// `[index]`, or `[start:length]`, which is the `slice` filter.
    fn index(&mut self) -> Parsed<Step> {
        let span = self.span.clone();
        let first = if self.token == Token::Symbol(":") {
            Expression::new(Kind::Literal(Literal::Int(0)), span.clone())
        } else {
            self.inner_expression()?
        };
        let step = if self.eat_symbol(":")? {
            let length = if self.token == Token::Symbol("]") { None } else { Some(self.inner_expression()?) };
            let arguments =
                [first].into_iter().chain(length).map(|value| Argument { name: None, value }).collect();
            Step::Filter(Call { name: "slice".to_owned(), span, arguments })
        } else {
            Step::Index(first)
        };
        self.expect_symbol("]")?;
        Ok(step)
    }
}
