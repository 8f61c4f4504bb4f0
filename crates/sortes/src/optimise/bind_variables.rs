//! Goes through a generator's variables in order, and notes what is known of each for the code that reads it later.
//!
//! A map with literal keys is split: each value gets a slot of its own, and `map.key` then reads that slot. The map is
//! still built from those slots, but [`drop_unused`](super::drop_unused) removes it unless it is used as a whole.

use std::ops::Range;

use super::fold_constants::{self, Known, constant};
use super::ir::{Code, Node};
use crate::diagnostic::Limits;
use crate::program::code::{Bytecode, MapPart, Op, Slot};
use crate::program::generator::{Binding, Generator};
use crate::syntax::template::ast::Literal;
use crate::text::tidied;

/// A larger map is not split, so that finding a key stays quick.
const MOST_PARTS: usize = 32;

/// A variable, a field, or one value of a map that was split.
pub(super) struct Variable<'a> {
    pub slot: usize,
    pub code: Code<'a>,
    pub is_text: bool,
}

pub(super) struct Binder<'a> {
    /// For each slot of the frame.
    known: Vec<Known>,
    variables: Vec<Variable<'a>>,
    limits: &'a Limits,
}

impl<'a> Binder<'a> {
    /// `given` are the slots that the caller fills. A value of the state that is constant is taken to be at its start.
    pub fn new(generator: &Generator, given: &[usize], limits: &'a Limits) -> Self {
        let mut known = vec![Known::default(); generator.frame.size];
        for &slot in given {
            known[slot].is_filled = true;
        }
        for (known, value) in known.iter_mut().zip(&generator.state) {
            known.is_filled = true;
            known.same_as = value.constant().map(text_constant).filter(|op| constant(op).is_some());
        }
        Self { known, variables: Vec::new(), limits }
    }

    pub fn folded(&self, code: Code<'a>) -> Code<'a> {
        fold_constants::run(code, &self.known, self.limits)
    }

    /// The variables in the order in which they are filled, and the size of the frame that they need.
    pub fn finish(self) -> (Vec<Variable<'a>>, usize) {
        (self.variables, self.known.len())
    }

    pub fn bind(&mut self, binding: &'a Binding) {
        if self.known[binding.slot].is_filled {
            return;
        }
        let original = &binding.code;
        let (code, known) = if binding.is_text {
            self.text(original)
        } else {
            self.value(original, 0..original.ops.len(), &original.parts)
        };
        let needs_tidying = binding.is_text && known.same_as.is_none();
        self.known[binding.slot] = known;
        self.variables.push(Variable { slot: binding.slot, code, is_text: needs_tidying });
    }

    fn text(&self, original: &'a Bytecode) -> (Code<'a>, Known) {
        let mut code = self.folded(Code::of(original));
        if let [Node::Op(op, _)] = &mut code.nodes[..]
            && let Some(text) = constant(op).map(|value| text_constant(&tidied(&value.text())))
        {
            *op = text;
        }
        let is_tidy = |op: &Op| match op {
            Op::Load(Slot::Frame(slot), _) => self.known[*slot as usize].is_tidy_text,
            _ => true,
        };
        let same_as = self.only_operand(&code).filter(is_tidy);
        (code, Known { is_filled: true, is_tidy_text: true, same_as, parts: Vec::new() })
    }

    fn value(&mut self, original: &'a Bytecode, ops: Range<usize>, parts: &[MapPart]) -> (Code<'a>, Known) {
        if parts.is_empty() || parts.len() > MOST_PARTS {
            let code = self.folded(Code::of_part(original, ops));
            let same_as = self.only_operand(&code);
            return (code, Known { is_filled: true, same_as, ..Known::default() });
        }
        let parts: Vec<(Box<str>, Op)> =
            parts.iter().map(|part| (part.key.as_str().into(), self.part(original, part))).collect();
        let (keys, operands): (Vec<Box<str>>, Vec<Op>) = parts.iter().cloned().unzip();
        let rebuilt = operands.into_iter().chain([Op::Record(keys.into())]);
        let nodes = rebuilt.map(|op| Node::Op(op, ops.end - 1)).collect();
        (Code { original, nodes }, Known { is_filled: true, parts, ..Known::default() })
    }

    /// Works out one value of a map ahead of the map, and gives the instruction that reads it.
    fn part(&mut self, original: &'a Bytecode, part: &MapPart) -> Op {
        let (code, known) = self.value(original, part.ops.clone(), &part.parts);
        if let Some(operand) = known.same_as {
            return operand;
        }
        let slot = self.known.len();
        self.known.push(known);
        self.variables.push(Variable { slot, code, is_text: false });
        fold_constants::load_filled(slot as u32)
    }

    /// The instruction of code that only gives a constant or a filled slot.
    fn only_operand(&self, code: &Code<'_>) -> Option<Op> {
        let [Node::Op(op, _)] = &code.nodes[..] else { return None };
        let is_operand = match op {
            Op::Load(Slot::Frame(slot), _) => self.known[*slot as usize].is_filled,
            other => constant(other).is_some(),
        };
        is_operand.then(|| op.clone())
    }
}

fn text_constant(text: &str) -> Op {
    Op::Constant(Literal::Text(text.into()))
}
