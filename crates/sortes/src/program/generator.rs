//! Compiled generators.

use std::sync::OnceLock;

use sortes_dice::Dice;

use super::Header;
use super::code::{Bytecode, Frame, Op, Origin};
use super::weights::Weights;
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::syntax::template::ast::Literal;

pub(crate) struct Generator {
    pub header: Header,
    /// Its first slots hold the state, and the next as many the incoming state.
    pub frame: Frame,
    pub language: Option<usize>,
    /// An index in `Program::footnotes`.
    pub footnote: Option<u32>,
    pub state: Vec<StateValue>,
    pub reads_previous: bool,
    pub vars: Vec<Binding>,
    pub body: Body,
    /// The ways of drawing it that are optimised. There are none where nothing would be gained.
    pub variants: Vec<Variant>,
}

/// One way of drawing a generator.
pub(crate) struct Variant {
    /// The slots that the caller fills, in order.
    pub given: Vec<usize>,
    pub wanted: Wanted,
    pub optimised: OnceLock<Box<Generator>>,
}

/// What is wanted of a generator. Only one with a layout can give less than everything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Its text, its fields or its map, and no layout.
    Value,
    ValueAndLayout,
    Layout,
}

pub(crate) enum Body {
    Templates { templates: Vec<Bytecode>, weights: Weights, filters: Vec<Bytecode>, spaces: Spaces },
    Fields { fields: Vec<Binding>, layout: Option<Bytecode> },
    Map(Box<Map>),
}

/// What becomes of the white space in the text of a generator's template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spaces {
    Tidied,
    Kept,
}

/// A variable, field or cell.
#[derive(Default)]
pub(crate) struct Binding {
    pub name: String,
    pub slot: usize,
    pub code: Bytecode,
    /// Whether it is a template, which always gives a text.
    pub is_text: bool,
    pub is_secret: bool,
    /// The lists whose entry it may hold, for pins.
    pub entry_of: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct StateValue {
    pub name: String,
    pub start: Bytecode,
    /// Whether `start` is always the same text.
    pub starts_fixed: bool,
    pub next: Option<Bytecode>,
    pub choices: Vec<String>,
    pub range: Option<(i64, i64)>,
}

pub(crate) struct Map {
    pub shape: Shape,
    /// The width and the height, the nodes and the extra edges, or the rooms and the loops.
    pub sizes: [Dice; 2],
    /// The first of the slots that hold `Shape::coordinates`.
    pub coordinates: usize,
    /// The slot of `neighbours`, if the cell may read it.
    pub neighbours: Option<usize>,
    pub cell: Binding,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Square,
    Hex,
    Graph,
    Rooms,
}

impl Shape {
    /// The variables that a cell sees.
    pub fn coordinates(self) -> &'static [&'static str] {
        match self {
            Self::Square => &["x", "y"],
            Self::Hex => &["col", "row", "q", "r"],
            Self::Graph => &["index", "count"],
            Self::Rooms => &["number", "count", "depth", "width", "height", "exits"],
        }
    }
}

impl Generator {
    pub fn gives_text(&self) -> bool {
        matches!(self.body, Body::Templates { .. })
    }

    pub fn fields(&self) -> &[Binding] {
        if let Body::Fields { fields, .. } = &self.body { fields } else { &[] }
    }

    /// The variables and fields, in the order in which they are filled.
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.vars.iter().chain(self.fields())
    }

    /// All its templates and expressions.
    pub fn codes(&self) -> impl Iterator<Item = &Bytecode> {
        let body: [&[Bytecode]; 2] = match &self.body {
            Body::Templates { templates, filters, .. } => [templates, filters],
            Body::Fields { layout, .. } => [layout.as_slice(), &[]],
            Body::Map(map) => [std::slice::from_ref(&map.cell.code), &[]],
        };
        let state = self.state.iter().flat_map(|value| [&value.start].into_iter().chain(&value.next));
        state.chain(self.bindings().map(|binding| &binding.code)).chain(body.into_iter().flatten())
    }
}

impl StateValue {
    /// The text that it always starts with, if there is one.
    #[inline]
    pub fn fixed_start(&self) -> Option<&str> {
        match &self.start.ops[..] {
            [Op::Constant(Literal::Text(text))] if self.starts_fixed => Some(text),
            _ => None,
        }
    }

    /// The text that it always has, unless a draw sets another.
    pub fn constant(&self) -> Option<&str> {
        self.fixed_start().filter(|_| self.next.is_none())
    }

    /// Refuses a text that its `choices` or `range` do not allow.
    pub fn admit(&self, text: &str) -> Result<(), Diagnostic> {
        let refusal =
            || Diagnostic::error(Code::BadState, format!("the state \"{}\" cannot be \"{text}\"", self.name));
        if self.choices.iter().any(|choice| choice == text) {
            return Ok(());
        }
        if !self.choices.is_empty() && self.range.is_none() {
            let mut hint = one_of(text, self.choices.iter().map(String::as_str)).unwrap_or_default();
            if hint.ends_with('?') && self.choices.len() <= 12 {
                hint = format!("{hint} It is one of: {}", self.choices.join(", "));
            }
            return Err(refusal().with_hint(hint));
        }
        match self.range {
            Some((low, high)) if !text.parse().is_ok_and(|number: i64| (low..=high).contains(&number)) => {
                let words: String = self.choices.iter().map(|choice| format!("{choice}, ")).collect();
                let or = if words.is_empty() { "" } else { "or " };
                Err(refusal().with_hint(format!("use {words}{or}a whole number from {low} to {high}")))
            }
            _ => Ok(()),
        }
    }
}
