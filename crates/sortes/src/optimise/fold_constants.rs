//! Works out what can be known before a draw, and removes the code that cannot be reached.
//!
//! It goes forward once. Each instruction is set beside the last few that were kept, which are its operands if they are
//! constants. A label among them stops that, since a jump may bring other operands.

use std::collections::HashMap;

use super::ir::{Code, Node};
use crate::diagnostic::Limits;
use crate::program::code::{Keep, Missing, Op, Slot};
use crate::syntax::template::ast::{Binary, Literal};
use crate::value::{Value, operators};

/// A longer text is left where it is, since folding copies it to each place that uses it.
const LONGEST_TEXT: usize = 256;

/// What is known of a slot of the frame.
#[derive(Clone, Default)]
pub(super) struct Known {
    pub is_filled: bool,
    pub is_tidy_text: bool,
    /// A constant, or the reading of another slot, that gives the same value.
    pub same_as: Option<Op>,
    /// For a map that was split, the same for each key.
    pub parts: Vec<(Box<str>, Op)>,
}

struct Folder<'a> {
    known: &'a [Known],
    limits: &'a Limits,
    kept: Vec<Node>,
    /// For each label, how many of the jumps that were kept lead to it.
    jumps: HashMap<usize, usize>,
}

pub(super) fn run<'a>(code: Code<'a>, known: &[Known], limits: &Limits) -> Code<'a> {
    let mut folder =
        Folder { known, limits, kept: Vec::with_capacity(code.nodes.len()), jumps: HashMap::new() };
    for node in code.nodes {
        match node {
            Node::Label(label) => folder.label(label),
            Node::Op(..) if matches!(folder.kept.last(), Some(Node::Op(Op::Jump(_), _))) => {}
            Node::Op(op, source) => folder.fold(op, source),
        }
    }
    Code { nodes: folder.kept, ..code }
}

/// The value of an instruction that always gives the same small one.
pub(super) fn constant(op: &Op) -> Option<Value<'_>> {
    match op {
        Op::Constant(literal) => {
            Some(Value::literal(literal)).filter(|value| value.bytes() <= LONGEST_TEXT as u64)
        }
        Op::Sequence(0) => Some(Value::texts([])),
        _ => None,
    }
}

/// Reads a slot that is sure to be filled, in a way that says that it cannot fail.
pub(super) fn load_filled(slot: u32) -> Op {
    Op::Load(Slot::Frame(slot), Missing::IsNull)
}

fn literal(value: &Value<'_>) -> Option<Op> {
    Some(Op::Constant(match value {
        Value::Bool(truth) => Literal::Bool(*truth),
        Value::Int(number) => Literal::Int(*number),
        Value::Float(number) => Literal::Float(*number),
        other => Literal::Text(other.as_str()?.into()),
    }))
}

/// How many of the last instructions that were kept to take back, and what to put for them and the new one.
type Rewrite = (usize, Option<Op>);

impl Folder<'_> {
    fn label(&mut self, label: usize) {
        let mut jumps = self.jumps.get(&label).copied().unwrap_or(0);
        if matches!(self.kept.last(), Some(Node::Op(Op::Jump(target), _)) if *target == label) {
            self.kept.pop();
            jumps -= 1;
        }
        if jumps > 0 {
            self.kept.push(Node::Label(label));
        }
    }

    fn fold(&mut self, op: Op, source: usize) {
        let Some((taken, replacement)) = self.rewrite(&op) else { return self.keep(op, source) };
        self.kept.truncate(self.kept.len() - taken);
        match replacement {
            // It may join the text before it.
            Some(text @ Op::Text(_)) => self.fold(text, source),
            Some(other) => self.keep(other, source),
            None => {}
        }
    }

    fn keep(&mut self, mut op: Op, source: usize) {
        if let Some(&mut label) = op.target() {
            *self.jumps.entry(label).or_default() += 1;
        }
        // The one jump that goes back is that of a loop, to just after its start.
        if let Op::Loop(..) = op {
            *self.jumps.entry(source + 1).or_default() += 1;
        }
        self.kept.push(Node::Op(op, source));
    }

    /// The instruction that was kept so many places back, from 1.
    fn before(&self, places: usize) -> Option<&Op> {
        self.kept[self.kept.len().checked_sub(places)?].op()
    }

    fn operand(&self, places: usize) -> Option<Value<'_>> {
        constant(self.before(places)?)
    }

    fn rewrite(&self, op: &Op) -> Option<Rewrite> {
        match op {
            Op::Load(Slot::Frame(slot), _) => {
                let known = &self.known[*slot as usize];
                known.is_filled.then(|| (0, known.same_as.clone().or(Some(load_filled(*slot)))))
            }
            Op::Attribute(key, _) => {
                let Op::Load(Slot::Frame(slot), _) = self.before(1)? else { return None };
                let (_, part) = self.known[*slot as usize].parts.iter().find(|(name, _)| name == key)?;
                Some((1, Some(part.clone())))
            }
            // A draw for players never runs optimised code.
            Op::BeginSecret | Op::EndSecret => Some((0, None)),
            Op::Truth | Op::Unary(_) | Op::Binary(_) => self.compute(op),
            Op::JumpUnless(_) | Op::JumpKeeping(..) | Op::Loop(..) => self.decide(op),
            Op::Text(_) | Op::Print | Op::Capture => self.join_texts(op),
            _ => None,
        }
    }

    /// An operator that fails is left to fail when it runs.
    fn compute(&self, op: &Op) -> Option<Rewrite> {
        let last = self.operand(1)?;
        let (operands, result) = match op {
            Op::Truth => (1, Value::Bool(last.is_true())),
            Op::Unary(operator) => (1, operators::unary(*operator, &last).ok()?),
            Op::Binary(operator) if *operator != Binary::Range => {
                (2, operators::binary(*operator, &self.operand(2)?, &last, self.limits).ok()?)
            }
            _ => return None,
        };
        Some((operands, Some(literal(&result)?)))
    }

    fn decide(&self, op: &Op) -> Option<Rewrite> {
        // In `x.key ?? y`, a constant has no keys.
        if let Op::JumpKeeping(Keep::Present | Keep::NotEmpty, _) = op
            && let Some(Op::Attribute(_, Missing::IsUnset)) = self.before(1)
        {
            return self.operand(2).map(|_| (2, None));
        }
        let value = self.operand(1)?;
        match *op {
            Op::JumpUnless(label) => Some((1, (!value.is_true()).then_some(Op::Jump(label)))),
            Op::JumpKeeping(keep, label) if operators::keeps(keep, &value) => {
                Some((0, Some(Op::Jump(label))))
            }
            Op::JumpKeeping(..) => Some((1, None)),
            // No constant has items.
            Op::Loop(_, label) => Some((1, Some(Op::Jump(label)))),
            _ => None,
        }
    }

    fn join_texts(&self, op: &Op) -> Option<Rewrite> {
        match (self.before(2), self.before(1)?, op) {
            (_, Op::Text(first), Op::Text(second)) if first.len() + second.len() <= LONGEST_TEXT => {
                Some((1, Some(Op::Text([&**first, second].concat().into()))))
            }
            (_, operand, Op::Print) => {
                let value = constant(operand)?;
                let text = value.text();
                Some((1, (!text.is_empty()).then(|| Op::Text((*text).into()))))
            }
            (_, Op::Mark, Op::Capture) => Some((1, literal(&Value::Str("")))),
            (Some(Op::Mark), Op::Text(text), Op::Capture) => Some((2, literal(&Value::Str(text)))),
            _ => None,
        }
    }
}
