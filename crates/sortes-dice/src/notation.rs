//! Writes a tree as text: the canonical notation, or a roll with its dice in place of the pools.

use std::fmt::{self, Formatter};

use crate::pool::{Comparison, Explode, Faces, Pool, Selection, Test};
use crate::stage::Stage;
use crate::tree::{Chain, Function, Level, Node, Operator};

pub(crate) trait Writer {
    /// What stands on each side of an operator.
    const SPACE: &'static str;

    fn pool(&mut self, pool: &Pool, out: &mut Formatter<'_>) -> fmt::Result;

    /// Writes a node, in brackets if it binds less tightly than `level`.
    fn node(&mut self, node: &Node, level: Level, out: &mut Formatter<'_>) -> fmt::Result {
        if node.level() < level {
            return self.bracketed("", node, out);
        }
        match node {
            Node::Number(number) => write!(out, "{number}"),
            Node::Pool(pool) => self.pool(pool, out),
            Node::Chain(chain) => self.chain(chain, node.level(), out),
            Node::Call(call) => match call.function {
                Function::Negate => {
                    out.write_str("-").and_then(|()| self.node(&call.argument, Level::Atom, out))
                }
                Function::Abs => self.bracketed("abs", &call.argument, out),
                Function::Floor => self.bracketed("floor", &call.argument, out),
                Function::Ceil => self.bracketed("ceil", &call.argument, out),
                Function::Round => self.bracketed("round", &call.argument, out),
            },
        }
    }

    fn bracketed(&mut self, name: &str, node: &Node, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{name}(")?;
        self.node(node, Level::Sum, out)?;
        out.write_str(")")
    }

    fn chain(&mut self, chain: &Chain, level: Level, out: &mut Formatter<'_>) -> fmt::Result {
        let (open, inner, close) = match chain.steps[0].operator {
            Operator::Min => ("min(", Level::Sum, ")"),
            Operator::Max => ("max(", Level::Sum, ")"),
            _ if level == Level::Sum => ("", Level::Product, ""),
            _ => ("", Level::Signed, ""),
        };
        out.write_str(open)?;
        self.node(&chain.first, inner, out)?;
        for step in &chain.steps {
            let (before, sign) = match step.operator {
                Operator::Add => (Self::SPACE, '+'),
                Operator::Subtract => (Self::SPACE, '-'),
                Operator::Multiply => (Self::SPACE, '*'),
                Operator::Divide | Operator::DivideDown => (Self::SPACE, '/'),
                Operator::Min | Operator::Max => ("", ','),
            };
            write!(out, "{before}{sign}{}", Self::SPACE)?;
            self.node(&step.operand, inner, out)?;
        }
        out.write_str(close)
    }

    /// Writes a count that is rolled. A function has brackets already, and more could pass the nesting limit.
    fn rolled_count(&mut self, count: &Node, out: &mut Formatter<'_>) -> fmt::Result {
        match count {
            Node::Pool(_) => self.bracketed("", count, out),
            _ => self.node(count, Level::Atom, out),
        }
    }
}

/// Writes the notation that parses back to the same tree.
pub(crate) struct Canonical;

impl Writer for Canonical {
    const SPACE: &'static str = "";

    fn pool(&mut self, pool: &Pool, out: &mut Formatter<'_>) -> fmt::Result {
        match pool.count {
            Node::Number(_) if matches!(pool.faces, Faces::Digits(_)) => {}
            Node::Number(count) => write!(out, "{count}")?,
            _ => self.rolled_count(&pool.count, out)?,
        }
        out.write_str(&pool.label)?;
        write_modifiers(pool, out)
    }
}

fn write_modifiers(pool: &Pool, out: &mut Formatter<'_>) -> fmt::Result {
    for test in &pool.rerolls {
        write!(out, "{}{test:#}", if pool.rerolls_once { "ro" } else { "r" })?;
    }
    if let Some(explode) = pool.explode {
        write_explosion(pool, explode, "", out)?;
    }
    for (name, limit) in [("min", pool.min), ("max", pool.max)] {
        if let Some(limit) = limit {
            write!(out, "{name}{limit}")?;
        }
    }
    for selection in &pool.selections {
        write!(out, "{selection}")?;
    }
    for (index, stage) in pool.stages.iter().enumerate() {
        out.write_str(if index == 0 { "" } else { " then " })?;
        write_stage(pool, stage, out)?;
    }
    if let Some(test) = pool.success {
        write!(out, "{test}")?;
    }
    pool.failure.map_or(Ok(()), |test| write!(out, "f{test:#}"))
}

fn write_explosion(pool: &Pool, explode: Explode, once: &str, out: &mut Formatter<'_>) -> fmt::Result {
    out.write_str(if explode.compounds { "!!" } else { "!" })?;
    out.write_str(if explode.penetrates { "p" } else { "" })?;
    out.write_str(once)?;
    let test = explode.test;
    let is_usual = test == Test { comparison: Comparison::Equal, target: pool.faces.highest() };
    // A bare `!` would take the test for successes as its own.
    if is_usual && pool.success.is_none() {
        return Ok(());
    }
    // `!-1` is an explosion and a subtraction.
    if test.target < 0 { write!(out, "{test}") } else { write!(out, "{test:#}") }
}

fn write_stage(pool: &Pool, stage: &Stage, out: &mut Formatter<'_>) -> fmt::Result {
    let once = |limit: &Option<u64>| if *limit == Some(1) { "o" } else { "" };
    let limit = match stage {
        Stage::Reroll { tests, limit } => {
            tests.iter().try_for_each(|test| write!(out, "r{}{test:#}", once(limit)))?;
            limit
        }
        Stage::Explode { explode, limit } => {
            write_explosion(pool, *explode, once(limit), out)?;
            limit
        }
        Stage::Unique => return out.write_str("u"),
        Stage::Min(least) => return write!(out, "min{least}"),
        Stage::Max(most) => return write!(out, "max{most}"),
        Stage::Select(selection) => return write!(out, "{selection}"),
    };
    match limit {
        Some(times @ 2..) => write!(out, "{{{times}}}"),
        _ => Ok(()),
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let action = if self.keeps { 'k' } else { 'd' };
        write!(out, "{action}{}{}", if self.highest { 'h' } else { 'l' }, self.count)
    }
}

/// The alternate form leaves out `=`.
impl fmt::Display for Test {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let sign = match self.comparison {
            Comparison::Less => "<",
            Comparison::AtMost => "<=",
            Comparison::Equal if out.alternate() => "",
            Comparison::Equal => "=",
            Comparison::AtLeast => ">=",
            Comparison::Greater => ">",
        };
        write!(out, "{sign}{}", self.target)
    }
}
