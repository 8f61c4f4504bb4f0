//! The variables that a generator's templates see.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::diagnostic::Span;
use crate::program::code::{Frame, Parameter};

#[derive(Default)]
pub(super) struct Scope {
    frame: Frame,
    /// Each variable's slot, and the lists whose entry it may hold.
    visible: BTreeMap<String, (usize, Vec<usize>)>,
    /// The names of the state's values, in the order of their slots.
    pub state: Arc<IndexSet<String>>,
    pub reads_previous: bool,
}

impl Scope {
    pub fn with_state(state: Vec<String>) -> Self {
        let frame = Frame { size: state.len() * 2, ..Frame::default() };
        Self { frame, state: Arc::new(state.into_iter().collect()), ..Self::default() }
    }

    pub fn into_frame(self) -> Frame {
        self.frame
    }

    fn next_slot(&mut self) -> usize {
        self.frame.size += 1;
        self.frame.size - 1
    }

    /// Makes a variable or field visible from here on.
    pub fn define(&mut self, name: &str, is_field: bool, entry_of: Vec<usize>) -> usize {
        let slot = self.next_slot();
        self.visible.insert(name.to_owned(), (slot, entry_of));
        let input = self.frame.inputs.entry(name.to_owned()).or_default();
        *(if is_field { &mut input.field } else { &mut input.variable }) = Some(slot);
        slot
    }

    /// Makes variables that only the evaluator sets, and gives the first of their slots.
    pub fn define_unpinned(&mut self, names: &[&str]) -> usize {
        let first = self.frame.size;
        for name in names {
            let slot = self.next_slot();
            self.visible.insert((*name).to_owned(), (slot, Vec::new()));
        }
        first
    }

    pub fn note_local(&mut self, name: &str) {
        self.frame.local_names.insert(name.to_owned());
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.visible.contains_key(name)
    }

    pub fn entry_of(&self, name: &str) -> &[usize] {
        self.visible.get(name).map_or(&[], |(_, lists)| lists)
    }

    /// The slot of a variable, or of a parameter that was used before.
    pub fn slot(&self, name: &str) -> Option<usize> {
        let parameter = || Some(self.frame.inputs.get(name)?.parameter.as_ref()?.slot);
        self.visible.get(name).map(|(slot, _)| *slot).or_else(parameter)
    }

    /// The slot of a variable. A name that is not defined becomes a parameter.
    pub fn read(&mut self, name: &str, is_guarded: bool, span: Option<Span>) -> usize {
        if let Some((slot, _)) = self.visible.get(name) {
            return *slot;
        }
        let slot = self.slot(name).unwrap_or_else(|| self.next_slot());
        let input = self.frame.inputs.entry(name.to_owned()).or_default();
        let parameter = input.parameter.get_or_insert(Parameter { slot, is_optional: false, span });
        parameter.is_optional |= is_guarded;
        slot
    }

    /// The names and slots of all its variables and parameters so far.
    pub fn everything(&self) -> Vec<(String, usize)> {
        let parameters = self.frame.inputs.keys().filter(|name| !self.is_defined(name));
        self.visible
            .keys()
            .chain(parameters)
            .filter_map(|name| Some((name.clone(), self.slot(name)?)))
            .collect()
    }
}
