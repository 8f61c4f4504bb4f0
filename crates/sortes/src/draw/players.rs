//! What a draw for players adds to any other. `eval::secrets` says how the secrets are kept back.

use std::collections::HashSet;

use super::parts::Part;
use super::plan::{Plan, RawOutcome};
use crate::catalog::{Catalog, Definition, Found, Item, Target};
use crate::definition::flow::{Exposure, Flow};
use crate::definition::{self, Body};
use crate::diagnostic::{Code, Diagnostic, Evaluated, one_of};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::secrets::Audience;
use crate::program::code::Use;
use crate::program::generator::Generator;
use crate::program::{Id, Program};
use crate::value::Value;

impl Catalog {
    /// Whether a draw of this target [for players](super::Draw::players) may differ from any other.
    pub fn has_secrets(&self, target: impl Into<Target>) -> bool {
        self.resolve(&target.into()).is_ok_and(|found| found.has_secrets(&self.program))
    }
}

impl Found {
    pub(crate) fn has_secrets(&self, program: &Program) -> bool {
        match self {
            Self::Definition(id) => program.header(*id).effects.secret,
            Self::Together(_, parts) => parts.iter().any(|part| part.has_secrets(program)),
            Self::Dice(..) | Self::AdventureList(_) => false,
        }
    }
}

impl<'c> Plan<'c> {
    pub(super) fn has_secrets(&self, program: &Program) -> bool {
        self.target.has_secrets(program) || self.parts.iter().any(|part| part.is_secret)
    }

    /// A name that fits no part is an error: the one that was meant would be shown.
    pub(super) fn mark_secret_part(&mut self, program: &Program, name: &str) -> Evaluated<()> {
        let is_named = |part: &Part<'c>| part.name == name || part.plan.target.name(program) == name;
        if !self.parts.iter().any(is_named) {
            let hint = one_of(name, self.parts.iter().map(|part| part.name.as_str()));
            let message = format!("this roll has no part named \"{name}\" to keep secret");
            return Err(Diagnostic::error(Code::CannotKeepSecret, message).with_optional_hint(hint));
        }
        self.parts.iter_mut().for_each(|part| part.is_secret |= is_named(part));
        Ok(())
    }

    /// Whether the value at this place of the state belongs to a secret part.
    pub(super) fn has_secret_state_at(&self, place: usize) -> bool {
        self.parts.iter().any(|part| part.is_secret && part.state.contains(&place))
    }

    /// State that comes in is plain text, in which a secret that an earlier draw put there cannot be told.
    pub(super) fn refuse_secret_state(&self, program: &'c Program) -> Evaluated<()> {
        let has_secret = |id: Id| program.has_secret_mark(id) || program.uses(id).contains(&Use::Secret);
        let may_be_secret = |used: &Use| match *used {
            Use::Definition(id) => {
                program.header(id).effects.secret && program.reached_from(id).into_iter().any(has_secret)
            }
            other => other == Use::Secret,
        };
        let state = self.generator(program).into_iter().flat_map(|generator| &generator.state);
        let mut codes = state.flat_map(|value| value.next.iter().chain([&value.start]));
        if codes.any(|code| code.uses.iter().any(may_be_secret)) {
            return Err(secret_in_state());
        }
        self.parts.iter().try_for_each(|part| part.plan.refuse_secret_state(program))
    }

    /// Finds the pins that may have been copied from a result with a secret in it. Nothing tells which words of a
    /// pin those are, so players see none of it.
    pub(super) fn find_secret_pins(&mut self, catalog: &'c Catalog) {
        for part in &mut self.parts {
            if part.plan.target.has_secrets(&catalog.program) {
                part.pinned.iter_mut().for_each(String::clear);
            }
        }
        if let Found::Definition(id @ Id::Generator(index)) = self.target
            && let Definition::Generator(written) = Item::new(catalog, id).definition()
            && !self.pins.is_empty()
        {
            self.secret_slots =
                slots_with_secrets(&catalog.program, &catalog.program.generators[index], written);
        }
    }
}

/// The slots of the variables and fields that may hold a secret.
fn slots_with_secrets(
    program: &Program,
    generator: &Generator,
    written: &definition::Generator,
) -> Vec<usize> {
    let fields = if let Body::Fields(fields) = &written.body { &fields[..] } else { &[] };
    let (mut names, mut slots) = (HashSet::new(), Vec::new());
    for (binding, (_, written)) in generator.bindings().zip(written.vars.iter().chain(fields)) {
        let mut flow = Flow::default();
        flow.binding(written, Exposure::SHOWN);
        let reads_one =
            flow.variables.iter().any(|(name, &how)| how != Exposure::NONE && names.contains(name));
        if binding.is_secret || reads_one || program.effects_of(&binding.code).secret {
            names.insert(&binding.name);
            slots.push(binding.slot);
        }
    }
    slots
}

impl<'c, C: Chance> Machine<'c, C> {
    /// The players' form of a result, and of the output. `state` is what the result leaves for the next.
    #[cold]
    pub(super) fn outcome_for_players(
        &mut self,
        drawn: Evaluated<Option<RawOutcome<'c>>>,
        state: &[Value<'c>],
    ) -> Evaluated<Option<RawOutcome<'c>>> {
        let Some(outcome) = drawn.map_err(|problem| self.problem_for_players(problem))? else {
            return Ok(None);
        };
        if state.iter().any(|value| self.holds_secret(value)) {
            return Err(secret_in_state());
        }
        let text = self.text_for(Audience::Players, &self.out)?;
        if text != self.out {
            self.out = text.trim_end_matches('\n').to_owned();
        }
        Ok(Some(match outcome {
            RawOutcome::Value(value) => {
                RawOutcome::Value(self.value_for(Audience::Players, &value)?.unwrap_or_default())
            }
            RawOutcome::Tree(tree) => RawOutcome::Tree(Box::new(self.tree_for(Audience::Players, &tree)?)),
            other => other,
        }))
    }

    /// An error quotes values and templates.
    pub(crate) fn problem_for_players(&self, problem: Diagnostic) -> Diagnostic {
        if self.has_met_secret() { untold_failure() } else { problem }
    }
}

pub(super) fn untold_failure() -> Diagnostic {
    Diagnostic::error(Code::CannotKeepSecret, "this roll failed, and the reason may tell a secret")
        .with_hint("roll it with the same seed, not for players, to see the reason")
}

fn secret_in_state() -> Diagnostic {
    let message = "a value of the state holds a secret, which the next result could not keep from players";
    Diagnostic::error(Code::CannotKeepSecret, message)
        .with_hint("draw the secret in a variable or a field instead")
}
