//! The compiled form of a catalog: names are indices, variables are slots, templates are instructions.

pub(crate) mod code;
pub(crate) mod dice;
pub(crate) mod filters;
pub(crate) mod generator;
pub(crate) mod list;
pub(crate) mod markov;
pub(crate) mod names;
pub(crate) mod phrase;
pub(crate) mod rows;
pub(crate) mod totals;
pub(crate) mod weights;

use std::sync::Arc;

use indexmap::IndexSet;
use sortes_grammar::Grammar;

use crate::definition::Credit;
use crate::diagnostic::{Diagnostic, Limits};
use code::{Bytecode, CallSite, Frame, Use};
use generator::{Body, Generator, Shape};
use list::List;
use names::{DocumentId, Names};

/// So many levels of links below the rolled table are rolled.
pub(crate) const LEVELS: u32 = 10;

pub(crate) struct Program {
    /// Lists and tables, which share one namespace.
    pub lists: Vec<List>,
    pub generators: Vec<Generator>,
    pub calls: Vec<CallSite>,
    pub footnotes: Vec<Footnote>,
    /// The languages in use; the first is English.
    pub languages: Vec<Language>,
    pub names: Names,
    pub limits: Limits,
    /// Those of all its definitions together.
    pub effects: Effects,
}

/// Something that can be drawn, by its index in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Id {
    Generator(usize),
    List(usize),
}

/// What all definitions have.
#[derive(Clone, Default)]
pub(crate) struct Header {
    /// With its scope in front.
    pub name: String,
    pub title: Option<String>,
    pub description: Option<String>,
    /// The index of its document.
    pub document_id: DocumentId,
    /// Its index among that document's lists, tables or generators.
    pub position: usize,
    pub effects: Effects,
}

/// What a draw reports once it has used an entry or a generator. Most have none, and then cost a draw nothing.
#[derive(Clone, Default)]
pub(crate) struct Footnote {
    pub credit: Option<Credit>,
    /// What may have changed the results of its list, table or generator.
    pub problems: Arc<[Diagnostic]>,
}

/// What a draw of something may touch besides its own variables.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    /// A deck, which ties a result to the ones before it.
    pub deck: bool,
    /// `remember`, `recall` or `forget`.
    pub memory: bool,
    /// Something that players do not see.
    pub secret: bool,
}

pub(crate) enum Language {
    BuiltIn(&'static dyn Grammar),
    Added(Arc<dyn Grammar>),
}

impl Program {
    pub fn header(&self, id: Id) -> &Header {
        match id {
            Id::Generator(index) => &self.generators[index].header,
            Id::List(index) => &self.lists[index].header,
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.generators.len()).map(Id::Generator).chain((0..self.lists.len()).map(Id::List))
    }

    /// The variables of a generator, or of a table's entries.
    pub fn frame(&self, id: Id) -> Option<&Frame> {
        match id {
            Id::Generator(index) => Some(&self.generators[index].frame),
            Id::List(index) => self.lists[index].table.as_ref().map(|table| &table.frame),
        }
    }

    /// What its templates and links may draw or touch.
    pub fn uses(&self, id: Id) -> Vec<Use> {
        match id {
            Id::Generator(index) => {
                self.generators[index].codes().flat_map(|code| &code.uses).copied().collect()
            }
            Id::List(index) => {
                let list = &self.lists[index];
                let linked = list.links().filter_map(|link| link.target.found()).map(Use::Definition);
                list.codes().flat_map(|code| &code.uses).copied().chain(linked).collect()
            }
        }
    }

    /// Whether it has a secret of its own, other than a passage. A floor plan has its secret doors.
    pub fn has_secret_mark(&self, id: Id) -> bool {
        match id {
            Id::Generator(index) => {
                let generator = &self.generators[index];
                generator.bindings().any(|binding| binding.is_secret)
                    || matches!(&generator.body, Body::Map(map) if map.cell.is_secret || map.shape == Shape::Rooms)
            }
            Id::List(index) => {
                let list = &self.lists[index];
                list.has_secret_entries || list.links().any(|link| link.is_secret)
            }
        }
    }

    pub fn effects_of(&self, code: &Bytecode) -> Effects {
        let effects = |used: &Use| match used {
            Use::Definition(id) => self.header(*id).effects,
            Use::Anything => self.effects,
            Use::Memory => Effects { memory: true, ..Effects::default() },
            Use::Secret => Effects::SECRET,
        };
        code.uses.iter().map(effects).fold(Effects::default(), Effects::with)
    }

    /// A definition, and all that it may draw by name, however indirectly.
    pub fn reached_from(&self, id: Id) -> IndexSet<Id> {
        let mut reached = IndexSet::from([id]);
        let mut done = 0;
        while let Some(&id) = reached.get_index(done) {
            reached.extend(self.uses(id).into_iter().filter_map(Use::definition));
            done += 1;
        }
        reached
    }

    pub fn grammar(&self, language: usize) -> &dyn Grammar {
        match &self.languages[language] {
            Language::BuiltIn(grammar) => *grammar,
            Language::Added(grammar) => &**grammar,
        }
    }
}

impl Effects {
    pub const SECRET: Self = Self { deck: false, memory: false, secret: true };

    /// Whether it matters what was drawn before.
    pub fn depend_on_order(self) -> bool {
        self.deck || self.memory
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            deck: self.deck || other.deck,
            memory: self.memory || other.memory,
            secret: self.secret || other.secret,
        }
    }
}
