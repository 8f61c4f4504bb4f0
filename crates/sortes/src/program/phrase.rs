//! The commonest kind of template, in a form that needs no stack: fixed texts with picks, variables and calls between.

use std::sync::Arc;

use super::code::FilteredPickCache;
use crate::text::PaddedText;

#[derive(Clone)]
pub(crate) struct Phrase {
    pub opening: PaddedText,
    pub pieces: Vec<Piece>,
    /// The slots of the frame that it reads. It is only used when they are all filled.
    pub reads: Vec<usize>,
    /// Whether the whole is tidy, provided that each gap is filled with a tidy text that is not empty.
    pub is_tidy: bool,
}

/// A gap, and the fixed text after it.
#[derive(Clone)]
pub(crate) struct Piece {
    pub gap: Gap,
    pub then: PaddedText,
    /// The instruction of the template that its errors point at.
    pub op: usize,
}

#[derive(Clone)]
pub(crate) enum Gap {
    /// From a plain list.
    Pick(usize),
    FilteredPick(Arc<FilteredPickCache>),
    /// A slot of the frame.
    Variable(usize),
    /// Of a generator that gives a text.
    Call {
        generator: usize,
        variant: Option<usize>,
        /// Each slot of this frame that is passed, with the slot of the generator that it fills.
        arguments: Vec<(usize, usize)>,
    },
}
