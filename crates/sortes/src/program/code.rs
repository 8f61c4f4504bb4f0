//! The instructions that a template compiles to. They run on a stack, so nesting in a template costs no recursion.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use sortes_dice::Dice;

use super::filters::Filter;
use super::list::{Entry, List};
use super::names::DocumentId;
use super::names::LinkTarget;
use super::phrase::{Phrase, Words};
use super::{Id, Program};
use crate::definition::Text;
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::syntax::template::ast::{Binary, Literal, Unary};
use crate::text::Side;

/// So many instructions cost one step each time that they may run.
pub(crate) const OPS_A_STEP: usize = 16;
/// Work that is cached reads at most so many slots.
pub(crate) const CACHE_INPUTS: usize = 3;

/// One template or expression.
#[derive(Clone, Default)]
pub(crate) struct Bytecode {
    pub ops: Vec<Op>,
    /// For each instruction, its bytes in the template.
    pub spans: Vec<Span>,
    /// How many slots its `set` and `for` tags need.
    pub locals: usize,
    pub origin: Arc<Origin>,
    /// The slots of the frame that it reads.
    pub reads: Vec<usize>,
    /// Whether it also reads `state` as one map.
    pub reads_whole_state: bool,
    pub uses: Vec<Use>,
    /// For an expression that is one map and draws nothing itself: its keys.
    pub parts: Vec<MapPart>,
    /// For some instructions, in their order, the hint that explains their failure better than the evaluator could.
    pub hints: Vec<(usize, String)>,
    /// The quicker form of a generator's template, once that has been looked for.
    pub phrase: OnceLock<Option<Box<Phrase>>>,
}

/// A literal key of a map.
#[derive(Clone)]
pub(crate) struct MapPart {
    pub key: String,
    /// The instructions of its value.
    pub ops: Range<usize>,
    /// Where that value is such a map too, its keys.
    pub parts: Vec<MapPart>,
}

/// A scalar of a document.
#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub source: Source,
    pub text: Text,
}

/// What some code may draw or touch.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Use {
    Definition(Id),
    /// A name that is computed.
    Anything,
    Memory,
    /// A secret passage.
    Secret,
}

/// The variables of a generator, or of a table's entries.
#[derive(Default)]
pub(crate) struct Frame {
    pub size: usize,
    pub inputs: BTreeMap<String, Input>,
    /// What its `set` and `for` tags name, for suggestions.
    pub local_names: BTreeSet<String>,
}

/// The slots that have one name.
#[derive(Default)]
pub(crate) struct Input {
    pub parameter: Option<Parameter>,
    pub variable: Option<usize>,
    pub field: Option<usize>,
}

/// A variable that is used and not defined.
pub(crate) struct Parameter {
    pub slot: usize,
    pub is_optional: bool,
    /// Where it is first used.
    pub span: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    Frame(u32),
    Local(u32),
}

/// What reading something that is not there gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Missing {
    Fails,
    /// In a condition.
    IsNull,
    /// Before `default`, `??` or `is defined`.
    IsUnset,
}

#[derive(Clone)]
pub(crate) enum Op {
    Text(Box<str>),
    Print,
    /// Prints a pick from a plain list.
    PrintPick(usize),
    /// Prints a pick from a plain list through filters.
    PrintFilteredPick(Arc<FilteredPickCache>),
    /// Pushes the length of the output, for `Capture` or `Pad`.
    Mark,
    /// Takes what was printed since the mark as a text.
    Capture,
    /// Pads what was printed since the mark.
    Pad(Side, u32),
    /// The ends of a secret passage. They do nothing except in a draw for players.
    BeginSecret,
    EndSecret,
    Constant(Literal),
    Load(Slot, Missing),
    /// Loads a local variable or, before it is set, the slot of the frame that it hides.
    LoadEither(u32, u32, Missing),
    /// Builds a map from these names and the slots of the frame from this one on.
    LoadState(Arc<indexmap::IndexSet<String>>, u32),
    Store(Slot),
    /// Unsets a local variable as its loop ends, unless it stands for a slot of the frame that is set.
    Drop(u32, Option<u32>),
    Pop,
    Attribute(Box<str>, Missing),
    /// `.tags.name`
    Tag(Box<str>, Missing),
    Index(Missing),
    Sequence(usize),
    /// Takes this many keys and values. Keys that are known to differ need no search for repeats.
    Map {
        pairs: usize,
        has_distinct_keys: bool,
    },
    Unary(Unary),
    Binary(Binary),
    Truth,
    Filter(&'static Filter),
    /// A function with no effects, and the number of its arguments.
    Function(Function, usize),
    Test(Test),
    Jump(usize),
    JumpUnless(usize),
    /// Jumps and keeps the value when the condition holds; else pops it.
    JumpKeeping(Keep, usize),
    /// Starts a loop whose `LoopSlot`s begin at this local slot, or jumps when there is nothing to go over.
    Loop(u32, usize),
    /// Jumps back unless the loop is over.
    Repeat(u32, usize),
    LoopInfo(u32, LoopInfo),
    Pick(Box<PickSite>),
    /// An index in `Program::calls`, and whether its result is printed rather than pushed.
    Generate {
        site: usize,
        prints: bool,
    },
    /// Takes the field and the text for a missing target; and first the name, when that is computed.
    Follow(Option<Box<LinkTarget>>, usize),
    /// Takes the dice when they are computed.
    Roll(Option<Box<Dice>>),
    Between,
    Choose,
    /// Pops a name and a default, and pushes the value of that counter of the journal.
    Counter,
    Remember,
    Recall,
    Forget,

    // Only optimised code has the rest.
    /// Builds a map with these keys, which all differ, from as many values.
    Record(Box<[Box<str>]>),
    /// An operator with its right operand.
    BinaryWith(Binary, Box<Literal>),
    Cached(Box<Cached>),
}

/// Work that draws nothing, so that the same inputs always give the same result.
#[derive(Clone)]
pub(crate) struct Cached {
    pub work: Bytecode,
    /// The slots of the frame that it reads.
    pub inputs: Vec<usize>,
    pub gives: Gives,
}

#[derive(Clone, Copy)]
pub(crate) enum Gives {
    /// It prints.
    Text,
    /// It leaves a value on the stack.
    Value,
}

/// The local slots of a loop, from its first.
pub(crate) enum LoopSlot {
    Over,
    Turn,
    Key,
    Item,
    Count,
}

#[derive(Clone, Copy)]
pub(crate) enum LoopInfo {
    Index0,
    Index,
    ReverseIndex0,
    ReverseIndex,
    First,
    Last,
    Length,
}

#[derive(Clone, Copy)]
pub(crate) enum Keep {
    True,
    False,
    /// Neither unset nor null.
    Present,
    NotEmpty,
}

#[derive(Clone, Copy)]
pub(crate) enum Function {
    Min,
    Max,
    Range,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Test {
    Defined,
    Empty,
    Null,
    Even,
    Odd,
    DivisibleBy,
    SameAs,
    Iterable,
}

/// A call of `pick`. What it takes from the stack was pushed in the order of these fields.
#[derive(Clone)]
pub(crate) struct PickSite {
    /// `None` when the name is computed.
    pub list: Option<usize>,
    pub has_count: bool,
    pub filter: PickFilter,
    pub has_not: bool,
    pub document_id: DocumentId,
}

#[derive(Clone)]
pub(crate) enum PickFilter {
    None,
    /// The names of the tags; their values are on the stack.
    Tags {
        names: Vec<String>,
        are_literal: bool,
    },
    /// A map on the stack.
    Computed,
}

/// A call of `generate`. What it takes from the stack was pushed in the order of these fields.
pub(crate) struct CallSite {
    /// `None` when the name is computed.
    pub callee: Option<Id>,
    pub has_count: bool,
    pub arguments: Arguments,
    /// The variant of a known generator that fits these arguments, if it has one.
    pub variant: Option<usize>,
    pub document_id: DocumentId,
    pub span: Option<Span>,
}

pub(crate) enum Arguments {
    /// The names, whose values are on the stack, and which of them goes to which slot of a known generator.
    Named(Vec<String>, Vec<(usize, usize)>),
    /// A map on the stack.
    Computed,
    /// A map on the stack, of all that a cell sees. It fills parameters only.
    Offered,
}

/// Filters with literal arguments, and what they gave for each entry of a list so far.
pub(crate) struct FilteredPickCache {
    pub list: usize,
    pub language: usize,
    pub filters: Vec<(&'static Filter, Vec<Literal>)>,
    pub texts: OnceLock<Box<[OnceLock<Box<str>>]>>,
    /// The same for all the entries at once, where they are fit for a phrase.
    pub words: OnceLock<Option<Arc<Words>>>,
}

impl FilteredPickCache {
    /// The same whether the text was kept or not, so that limits do not depend on what ran before.
    pub fn steps(entry: &Entry) -> u64 {
        1 + entry.text.len() as u64 / 4
    }
}

impl PickSite {
    /// The list, for a pick of one entry from all of a plain one.
    #[inline]
    pub fn plain_list<'c>(&self, program: &'c Program) -> Option<&'c List> {
        let list = &program.lists[self.list?];
        let is_bare = !self.has_count && !self.has_not && matches!(self.filter, PickFilter::None);
        (is_bare && list.is_plain()).then_some(list)
    }
}

impl Op {
    /// For a jump, where it leads.
    pub fn target(&mut self) -> Option<&mut usize> {
        match self {
            Self::Jump(target)
            | Self::JumpUnless(target)
            | Self::JumpKeeping(_, target)
            | Self::Loop(_, target)
            | Self::Repeat(_, target) => Some(target),
            _ => None,
        }
    }
}

impl Use {
    pub fn definition(self) -> Option<Id> {
        if let Self::Definition(id) = self { Some(id) } else { None }
    }
}

impl Origin {
    /// Where some bytes of the scalar stand in the file.
    pub fn locate(&self, part: Range<usize>) -> Option<Span> {
        self.text.span.map(|scalar| self.source.locate(scalar, &self.text, part))
    }
}

impl Bytecode {
    /// Gives a problem the place of an instruction, unless it has a place.
    #[cold]
    pub fn place(&self, problem: Diagnostic, op: usize) -> Diagnostic {
        if problem.file().is_some() {
            return problem;
        }
        let span = self.spans.get(op).and_then(|span| self.origin.locate(span.range()));
        problem.at(&self.origin.source, span.or(self.origin.text.span)).with_optional_hint(self.hint(op))
    }

    pub fn hint(&self, op: usize) -> Option<&String> {
        let found = self.hints.binary_search_by_key(&op, |(at, _)| *at).ok()?;
        Some(&self.hints[found].1)
    }
}

impl Frame {
    /// What opening it costs.
    #[inline]
    pub fn steps(&self) -> u64 {
        1 + self.size as u64 / 8
    }

    /// The parameters that nothing guards.
    pub fn required_parameters(&self) -> impl Iterator<Item = (&str, &Parameter)> {
        let parameters =
            self.inputs.iter().filter_map(|(name, input)| Some((name.as_str(), input.parameter.as_ref()?)));
        parameters.filter(|(_, parameter)| !parameter.is_optional)
    }
}

impl Input {
    /// The slots that `with` fills.
    pub fn given_slots(&self) -> impl Iterator<Item = usize> + use<> {
        let parameter = self.parameter.as_ref().map(|parameter| parameter.slot);
        let field = self.field.filter(|_| parameter.is_none());
        parameter.into_iter().chain(self.variable.or(field))
    }
}
