//! Finds the work that draws nothing and depends on few slots, so that the evaluator can keep what it gives.
//!
//! Those slots mostly hold a picked entry or the total of a few dice, so the same values soon come again. In a template
//! the unit is about a line: a longer run would depend on too much, and a shorter one save too little.

use std::collections::HashSet;

use super::ir::{Code, Effect, Node, effect, frame_slot};
use crate::program::code::{CACHE_INPUTS, Cached, Gives, LoopSlot, Op, Slot};
use crate::syntax::template::ast::Binary;

/// Instructions in a row.
#[derive(Default)]
struct Run {
    nodes: Vec<Node>,
    /// The slots of the frame that they read, or `None` if they cannot be cached.
    inputs: Option<Vec<usize>>,
    ends_a_line: bool,
}

/// For code that leaves a value, which is cached whole or not at all.
pub(super) fn of_value(code: Code<'_>) -> Code<'_> {
    let mut cached = Code { nodes: Vec::new(), ..code };
    Run::new(code.nodes).add_to(&mut cached, Gives::Value);
    cached
}

pub(super) fn of_printed(code: Code<'_>) -> Code<'_> {
    let mut cached = Code { nodes: Vec::new(), ..code };
    let mut run = Run::default();
    for statement in statements(code.nodes).into_iter().map(Run::new) {
        if let Some(inputs) = run.inputs_with(&statement) {
            run.ends_a_line = statement.ends_a_line || (run.ends_a_line && !run.is_fixed_text());
            run.inputs = Some(inputs);
            run.nodes.extend(statement.nodes);
        } else {
            std::mem::replace(&mut run, statement).add_to(&mut cached, Gives::Text);
        }
    }
    run.add_to(&mut cached, Gives::Text);
    cached
}

/// Cuts a template wherever the stack is empty and no jump goes across.
fn statements(nodes: Vec<Node>) -> Vec<Vec<Node>> {
    let mut statements = Vec::new();
    let mut current = Vec::new();
    let mut labels_ahead = HashSet::new();
    let mut open_marks = 0;
    let mut is_stack_empty = false;
    for mut node in nodes {
        match &mut node {
            Node::Label(label) => _ = labels_ahead.remove(label),
            Node::Op(op, _) => {
                match op {
                    Op::Mark => open_marks += 1,
                    Op::Pad(..) | Op::Capture => open_marks -= 1,
                    Op::Repeat(..) => {}
                    _ => labels_ahead.extend(op.target().copied()),
                }
                is_stack_empty = open_marks == 0 && ends_a_statement(op);
            }
        }
        // A label belongs with the jumps that lead to it, which are all before it or in the same loop.
        current.push(node);
        if is_stack_empty && labels_ahead.is_empty() {
            statements.push(std::mem::take(&mut current));
        }
    }
    statements.push(current);
    statements
}

fn ends_a_statement(op: &Op) -> bool {
    matches!(op, Op::Text(_) | Op::Print | Op::Pad(..) | Op::PrintPick(_) | Op::PrintFilteredPick(_))
        || matches!(op, Op::Generate { prints: true, .. } | Op::Repeat(..) | Op::Store(_) | Op::Pop)
}

impl Run {
    fn new(nodes: Vec<Node>) -> Self {
        let breaks_line = |op: &Op| matches!(op, Op::Text(text) if text.contains('\n'));
        let ends_a_line = nodes.iter().filter_map(Node::op).any(breaks_line);
        Self { inputs: inputs(&nodes), ends_a_line, nodes }
    }

    fn is_fixed_text(&self) -> bool {
        self.inputs.as_ref().is_some_and(Vec::is_empty)
    }

    /// The inputs of this run and the next statement together, if they should be cached as one.
    fn inputs_with(&self, next: &Self) -> Option<Vec<usize>> {
        let mut inputs = self.inputs.clone()?;
        let count = inputs.len();
        for &slot in next.inputs.as_ref()? {
            add_input(&mut inputs, slot)?;
        }
        (self.is_fixed_text() || inputs.len() == count || !self.ends_a_line).then_some(inputs)
    }

    fn add_to(self, code: &mut Code<'_>, gives: Gives) {
        let is_worth_it = match gives {
            Gives::Text => self.nodes.iter().filter_map(Node::op).any(is_costly),
            // It also spares the cost of starting to run instructions, for which arithmetic has a shortcut.
            Gives::Value => self.nodes.iter().skip(1).filter_map(Node::op).any(|op| !is_arithmetic(op)),
        };
        match self.inputs {
            Some(inputs) if is_worth_it => add_cached(code, self.nodes, inputs, gives),
            _ => self.nodes.into_iter().for_each(|node| add_uncached(code, node)),
        }
    }
}

fn add_cached(code: &mut Code<'_>, nodes: Vec<Node>, inputs: Vec<usize>, gives: Gives) {
    let source = if let Some(&Node::Op(_, source)) = nodes.first() { source } else { 0 };
    let work = Code { nodes, ..*code }.assemble();
    code.nodes.push(Node::Op(Op::Cached(Box::new(Cached { work, inputs, gives })), source));
}

/// Even among draws, a sequence of literals need only be built once: `choose(['oak', 'elm'])`.
fn add_uncached(code: &mut Code<'_>, node: Node) {
    let is_literal = |node: &Node| matches!(node, Node::Op(Op::Constant(_), _));
    if let Node::Op(Op::Sequence(count), _) = node
        && let Some(start) = code.nodes.len().checked_sub(count)
        && code.nodes[start..].iter().all(is_literal)
    {
        let mut nodes = code.nodes.split_off(start);
        nodes.push(node);
        add_cached(code, nodes, Vec::new(), Gives::Value);
    } else {
        code.nodes.push(node);
    }
}

fn is_arithmetic(op: &Op) -> bool {
    matches!(op, Op::BinaryWith(Binary::Add | Binary::Subtract | Binary::Multiply | Binary::FloorDivide, _))
}

/// Whether an instruction takes longer than looking in the cache.
fn is_costly(op: &Op) -> bool {
    matches!(op, Op::Filter(_) | Op::Function(..) | Op::Pad(..) | Op::Loop(..) | Op::Map { .. })
        || matches!(op, Op::Attribute(..) | Op::Tag(..) | Op::Index(_))
}

/// The slots of the frame that decide all that some instructions do, if there are few.
fn inputs(nodes: &[Node]) -> Option<Vec<usize>> {
    let mut inputs = Vec::new();
    let mut own_locals = HashSet::new();
    for op in nodes.iter().filter_map(Node::op) {
        match op {
            Op::Loop(first, _) => own_locals.extend(*first..first + LoopSlot::Count as u32),
            Op::Load(Slot::Local(slot), _) if !own_locals.contains(slot) => return None,
            Op::Store(_) | Op::LoadEither(..) | Op::Drop(..) => return None,
            // What is captured may pass the limit on the output, which a cached result would not show.
            Op::Capture => return None,
            _ if effect(op) == Effect::Draws => return None,
            _ => frame_slot(op).map_or(Some(()), |slot| add_input(&mut inputs, slot))?,
        }
    }
    Some(inputs)
}

/// `None` when there are too many.
fn add_input(inputs: &mut Vec<usize>, slot: usize) -> Option<()> {
    if !inputs.contains(&slot) {
        inputs.push(slot);
    }
    (inputs.len() <= CACHE_INPUTS).then_some(())
}
