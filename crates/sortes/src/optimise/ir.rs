//! The form of code that the passes work on: instructions whose jumps lead to labels, so that any can be added or removed.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use crate::program::code::{Bytecode, LoopSlot, Missing, Op, Slot};
use crate::syntax::template::ast::{Binary, Unary};

pub(super) struct Code<'a> {
    /// What the compiler made, which knows the place of each instruction in its file.
    pub original: &'a Bytecode,
    pub nodes: Vec<Node>,
}

pub(super) enum Node {
    /// Where jumps with this target land.
    Label(usize),
    /// An instruction, and the index of the original one that its errors point at.
    Op(Op, usize),
}

/// What an instruction may do besides giving its value or printing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    /// Nothing but pass a limit. It can be dropped if its value is not used.
    Pure,
    /// Its errors must still be told, but the same inputs always give the same outcome.
    MayFail,
    /// It asks chance, or depends on more than its inputs. It must run as often as written, and in its turn.
    Draws,
}

impl<'a> Code<'a> {
    pub fn of(original: &'a Bytecode) -> Self {
        Self::of_part(original, 0..original.ops.len())
    }

    /// Some instructions, none of which jumps out of them.
    pub fn of_part(original: &'a Bytecode, part: Range<usize>) -> Self {
        let mut ops = original.ops[part.clone()].to_vec();
        let targets: HashSet<usize> = ops.iter_mut().filter_map(|op| op.target().copied()).collect();
        let label = |index: usize| targets.contains(&index).then_some(Node::Label(index));
        let mut nodes = Vec::with_capacity(ops.len() + targets.len());
        for (op, index) in ops.into_iter().zip(part.clone()) {
            nodes.extend(label(index));
            nodes.push(Node::Op(op, index));
        }
        nodes.extend(label(part.end));
        Self { original, nodes }
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.nodes.iter().filter_map(Node::op)
    }

    /// The strongest effect of its instructions.
    pub fn effect(&self) -> Effect {
        self.ops().map(effect).max().unwrap_or(Effect::Pure)
    }

    /// The slots of the frame that it reads, but for those of the state as a whole, which are always filled.
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        self.ops().filter_map(frame_slot)
    }

    /// Turns labels into indices, and makes room for only the local variables that are still used.
    pub fn assemble(self) -> Bytecode {
        let mut code = Bytecode { origin: Arc::clone(&self.original.origin), ..Bytecode::default() };
        let mut indices = HashMap::new();
        for node in self.nodes {
            match node {
                Node::Label(label) => _ = indices.insert(label, code.ops.len()),
                Node::Op(op, source) => {
                    code.hints.extend(self.original.hint(source).map(|hint| (code.ops.len(), hint.clone())));
                    code.spans.push(self.original.spans[source]);
                    code.ops.push(op);
                }
            }
        }
        let first_local = code.ops.iter_mut().filter_map(|op| Some(*local_slots(op)?.0)).min().unwrap_or(0);
        for op in &mut code.ops {
            if let Some(target) = op.target() {
                *target = indices[target];
            }
            if let Some((first, count)) = local_slots(op) {
                *first -= first_local;
                code.locals = code.locals.max(*first as usize + count);
            }
        }
        code
    }
}

impl Node {
    pub fn op(&self) -> Option<&Op> {
        if let Self::Op(op, _) = self { Some(op) } else { None }
    }
}

/// An instruction that is not named here counts as drawing, which is always safe.
pub(super) fn effect(op: &Op) -> Effect {
    match op {
        Op::Load(Slot::Frame(_), Missing::Fails) => Effect::MayFail,
        Op::Text(_) | Op::Print | Op::Mark | Op::Capture | Op::Pad(..) => Effect::Pure,
        Op::Constant(_) | Op::Load(..) | Op::Store(Slot::Local(_)) | Op::Drop(..) | Op::Pop => Effect::Pure,
        Op::Sequence(_) | Op::Map { .. } | Op::Record(_) | Op::Truth | Op::Unary(Unary::Not) => Effect::Pure,
        Op::Binary(Binary::Equal | Binary::NotEqual) => Effect::Pure,
        Op::Jump(_) | Op::JumpUnless(_) | Op::JumpKeeping(..) => Effect::Pure,
        Op::LoadEither(..) | Op::Attribute(..) | Op::Tag(..) | Op::Index(_) => Effect::MayFail,
        Op::Unary(_) | Op::Binary(_) | Op::BinaryWith(..) => Effect::MayFail,
        Op::Filter(_) | Op::Function(..) | Op::Test(_) => Effect::MayFail,
        Op::Loop(..) | Op::Repeat(..) | Op::LoopInfo(..) => Effect::MayFail,
        _ => Effect::Draws,
    }
}

pub(super) fn frame_slot(op: &Op) -> Option<usize> {
    match op {
        Op::Load(Slot::Frame(slot), _) | Op::LoadEither(_, slot, _) | Op::Drop(_, Some(slot)) => {
            Some(*slot as usize)
        }
        _ => None,
    }
}

/// The first local slot that an instruction uses, and how many it does.
fn local_slots(op: &mut Op) -> Option<(&mut u32, usize)> {
    match op {
        Op::Load(Slot::Local(slot), _) | Op::Store(Slot::Local(slot)) => Some((slot, 1)),
        Op::LoadEither(slot, ..) | Op::Drop(slot, _) => Some((slot, 1)),
        Op::Loop(first, _) | Op::Repeat(first, _) | Op::LoopInfo(first, _) => {
            Some((first, LoopSlot::Count as usize))
        }
        _ => None,
    }
}
