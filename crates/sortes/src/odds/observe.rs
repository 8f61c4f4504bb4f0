//! What a question about odds looks at in one result. Exact odds and samples both look through this.

use serde_json::Value as Json;

use crate::catalog::Found;
use crate::definition::Piece;
use crate::diagnostic::{Code, Diagnostic, Evaluated, one_of};
use crate::draw::plan::{Plan, RawOutcome};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::tables::rows::Series;
use crate::eval::vm::generate::LayoutUse;
use crate::program::generator::Generator;
use crate::program::list::Entry;
use crate::program::{Id, Program};
use crate::value::Value;

pub(super) enum Subject<'c> {
    /// The whole result of dice, a generator or a Markov list.
    Whole,
    /// One slot of a generator, the values of the state that it may depend on, and a path of keys into it.
    Slot { generator: &'c Generator, slot: usize, moves: Vec<usize>, path: Vec<String> },
    /// One roll of a list or table.
    Entries(usize, Column),
}

pub(super) enum Column {
    Text,
    /// The text with its dice and links not rolled.
    AsWritten,
    Field(String),
}

/// A value that came out, and its place among the others.
pub(super) struct Observed {
    pub value: Json,
    pub order: u32,
}

impl<'c> Subject<'c> {
    pub fn new(program: &'c Program, plan: &Plan<'c>, field: Option<&str>) -> Evaluated<Self> {
        let unknown = |field: &str, known: Vec<&str>| {
            Diagnostic::error(
                Code::UnknownField,
                format!("\"{}\" has no field named \"{field}\"", plan.target.name(program)),
            )
            .with_hint(
                one_of(field, known).unwrap_or_else(|| "it has no fields: leave --field out".to_owned()),
            )
        };
        match (&plan.target, field) {
            (Found::Definition(Id::List(list)), None) if program.lists[*list].markov.is_none() => {
                Ok(Self::Entries(*list, Column::Text))
            }
            (_, None) => Ok(Self::Whole),
            (Found::Definition(Id::List(list)), Some(field)) if program.lists[*list].markov.is_none() => {
                let names: Vec<&str> =
                    program.lists[*list].field_names().iter().map(String::as_str).collect();
                let found = names
                    .iter()
                    .find(|name| **name == field)
                    .or(names.iter().find(|name| name.eq_ignore_ascii_case(field)));
                found
                    .map(|name| Self::Entries(*list, Column::Field((*name).to_owned())))
                    .ok_or_else(|| unknown(field, names.clone()))
            }
            (Found::Definition(Id::Generator(index)), Some(field)) => {
                let generator = &program.generators[*index];
                let names =
                    || generator.fields().iter().chain(&generator.vars).map(|binding| binding.name.as_str());
                let once = || names().collect::<indexmap::IndexSet<_>>().into_iter().collect();
                Self::slot(program, generator, field).ok_or_else(|| unknown(field, once()))
            }
            (_, Some(field)) => Err(unknown(field, Vec::new())),
        }
    }

    fn slot(program: &Program, generator: &'c Generator, field: &str) -> Option<Self> {
        let named = |name: &str| {
            let own = generator.frame.inputs.get(name).and_then(|input| input.field.or(input.variable));
            own.or_else(|| {
                generator
                    .state
                    .iter()
                    .position(|value| value.name == name.strip_prefix("state.").unwrap_or(name))
            })
        };
        let (slot, path) = named(field).map(|slot| (slot, Vec::new())).or_else(|| {
            let (first, rest) = field.split_once('.')?;
            Some((named(first)?, rest.split('.').map(str::to_owned).collect()))
        })?;
        Some(Self::Slot { generator, slot, moves: state_needed(program, generator, slot), path })
    }

    /// One way of drawing, for exact odds. `None` if the locks would not have come out of it, so that no draw goes
    /// that way.
    pub fn observe_if_fit<C: Chance>(
        &self,
        plan: &Plan<'c>,
        machine: &mut Machine<'c, C>,
    ) -> Evaluated<Option<Observed>> {
        let (Some(steering), Some(generator)) = (&plan.steering, plan.generator(machine.program)) else {
            return self.observe(plan, machine).map(Some);
        };
        machine.start_result();
        let base = plan.open_frame(machine, &generator.frame, &plan.incoming)?;
        let value = match self {
            Self::Slot { slot, path, .. } => {
                let moves: Vec<usize> = (0..generator.state.len()).collect();
                machine.slot_value(generator, *slot, path, &moves, base)?
            }
            _ => {
                let made = machine.draw_generator(generator, base, LayoutUse::Skip)?;
                machine.value_of(made)?
            }
        };
        Ok(steering.fits(machine, base)?.then(|| Observed { value: value.to_json(), order: 0 }))
    }

    pub fn observe<C: Chance>(&self, plan: &Plan<'c>, machine: &mut Machine<'c, C>) -> Evaluated<Observed> {
        let value = match self {
            Self::Whole => {
                match plan.draw(
                    machine,
                    &mut plan.incoming.clone(),
                    &mut Series::default(),
                    LayoutUse::Skip,
                )? {
                    Some(RawOutcome::Total(total)) => total.into(),
                    Some(RawOutcome::Value(value)) => value.to_json(),
                    Some(RawOutcome::Tree(tree)) => tree.lines.first().map(|line| line.text.as_str()).into(),
                    _ => machine.out.as_str().into(),
                }
            }
            Self::Slot { generator, slot, moves, path } => {
                let base = plan.open_frame(machine, &generator.frame, &plan.incoming)?;
                machine.slot_value(generator, *slot, path, moves, base)?.to_json()
            }
            Self::Entries(list, column) => return column.observe(*list, plan, machine),
        };
        Ok(Observed { value, order: 0 })
    }
}

impl Column {
    fn observe<'c, C: Chance>(
        &self,
        list: usize,
        plan: &Plan<'c>,
        machine: &mut Machine<'c, C>,
    ) -> Evaluated<Observed> {
        let visit = plan.visit();
        let hit = machine.roll(list, visit.push, &mut Series::default())?;
        let hit = hit.ok_or_else(|| machine.program.lists[list].none_left())?;
        let mut texts = Vec::new();
        for &entry in &hit.entries {
            texts.push(match self {
                Self::Text => machine.entry_text(entry, visit.given)?.text().into_owned(),
                Self::AsWritten => as_written(entry),
                Self::Field(name) => machine.part_of(&Value::Entry(entry), name)?.text().into_owned(),
            });
        }
        Ok(Observed { value: texts.join(", ").into(), order: hit.entries[0].index })
    }
}

/// An entry's text, with its dice and links named instead of rolled.
pub(super) fn as_written(entry: &Entry) -> String {
    let shown = |piece| match piece {
        Piece::Link(name) => format!("[{name}]"),
        Piece::Text(text) | Piece::Dice(text) | Piece::Code(text) => text,
        passage @ Piece::Secret(_) => passage.to_string(),
    };
    let text = if entry.details().code.is_some() {
        Piece::split(&entry.text).into_iter().map(shown).collect()
    } else {
        entry.text.to_string()
    };
    crate::text::tidied(&text).into_owned()
}

/// The values of the state that a slot may depend on, in order.
fn state_needed(program: &Program, generator: &Generator, slot: usize) -> Vec<usize> {
    let mut is_needed = vec![false; generator.frame.size];
    is_needed[slot] = true;
    let bindings: Vec<_> = generator.bindings().map(|binding| (binding.slot, &binding.code)).collect();
    let state = generator.state.iter().enumerate().flat_map(|(slot, value)| {
        [&value.start].into_iter().chain(&value.next).map(move |code| (slot, code))
    });
    let state: Vec<_> = state.collect();
    // Backwards, since each reads only what stands before it; a later value of the state shows its old text.
    for &(slot, code) in state.iter().chain(&bindings).rev() {
        is_needed[slot] |= program.effects_of(code).depend_on_order();
        if is_needed[slot] {
            code.reads.iter().filter(|&&read| read < slot).for_each(|&read| is_needed[read] = true);
            if code.reads_whole_state {
                is_needed[..slot.min(generator.state.len())].fill(true);
            }
        }
    }
    (0..generator.state.len()).filter(|&index| is_needed[index]).collect()
}
