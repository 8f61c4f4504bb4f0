//! Puts the literal on the right of an operator into the operator's instruction, which spares it a trip to the stack.

use super::ir::{Code, Node};
use crate::program::code::Op;

pub(super) fn run(code: Code<'_>) -> Code<'_> {
    let mut nodes = Vec::with_capacity(code.nodes.len());
    for node in code.nodes {
        if let Node::Op(Op::Binary(operator), source) = node
            && let Some(last) = nodes.last_mut()
            && let Node::Op(Op::Constant(right), _) = last
        {
            *last = Node::Op(Op::BinaryWith(operator, Box::new(right.clone())), source);
        } else {
            nodes.push(node);
        }
    }
    Code { nodes, ..code }
}
