//! The commonest kind of template, in a form that needs no stack: fixed texts with picks, variables and calls between.

use std::ops::Range;
use std::sync::Arc;

use super::weights::Weights;
use crate::text::PaddedText;

#[derive(Clone)]
pub(crate) struct Phrase {
    pub opening: PaddedText,
    pub pieces: Vec<Piece>,
    /// What its instructions cost.
    pub steps: u64,
    /// The slots of the frame that it reads. It is only used when each holds a tidy text that is not empty.
    pub reads: Vec<usize>,
    /// The language that it is for, if it has filters.
    pub language: Option<usize>,
    /// Whether the whole is tidy, provided that no call gives an empty text.
    pub is_tidy: bool,
}

/// A gap, and the fixed text after it.
#[derive(Clone)]
pub(crate) struct Piece {
    pub gap: Gap,
    pub then: PaddedText,
}

#[derive(Clone)]
pub(crate) enum Gap {
    Pick(Arc<Words>),
    /// A slot of the frame.
    Variable(usize),
    /// The instructions that print a remembered value, which is how other tools' grammars have variables.
    Recall(Range<usize>),
    Call(Box<Call>),
}

/// A call of a generator that has nothing but templates.
#[derive(Clone)]
pub(crate) struct Call {
    pub generator: usize,
    /// For each slot of the generator's frame, the caller's slot that fills it.
    pub arguments: Vec<usize>,
    /// The instruction of the template that its errors point at.
    pub op: usize,
}

/// All that a pick may print, through its filters if it has any.
pub(crate) struct Words {
    pub weights: Weights,
    /// For each position, a tidy text that is not empty, and the steps that picking it costs.
    pub texts: Box<[(PaddedText, u64)]>,
    /// The one that all the entries have.
    pub footnote: Option<u32>,
}
