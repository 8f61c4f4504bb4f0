//! The fields of a generator's result. Those that stay are locks: a variable is drawn again only where that leaves
//! them as they are.

use std::collections::HashSet;

use sortes_dice::Seed;

use super::part::Key;
use super::piece::Piece;
use super::wording::{carried_over, without_layout};
use super::worker::{Wish, Worker, are_written, by_first_step, is_whole};
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::draw::locks::bench::{Bench, Bindings, Role};
use crate::draw::plan::pinned_value;
use crate::eval::Machine;
use crate::eval::chance::Seeded;
use crate::eval::secrets::Audience;
use crate::outcome::Rolled;
use crate::program::Program;
use crate::program::generator::{Binding, Body};
use crate::value::Value;

/// So many attempts leave alone the variables that the layout prints. Later ones may need to change them.
const ATTEMPTS_WITHIN_LAYOUT: u32 = 20;
/// How many draws of a variable show which fields follow it.
const TIE_SAMPLES: u32 = 40;

/// A stored value, as a template would have had it.
pub(super) fn value_of<'c>(program: &'c Program, binding: &Binding, rolled: &Rolled) -> Evaluated<Value<'c>> {
    match rolled {
        Rolled::Text(text) if binding.entry_of.is_empty() => Ok(text.as_str().into()),
        Rolled::Text(text) => pinned_value(program, binding, text),
        Rolled::List(_) if !binding.is_text => pinned_value(program, binding, &rolled.to_json().to_string()),
        other => Value::from_json(&other.to_json(), &program.limits),
    }
}

impl<'c> Bench<'c> {
    fn field_at(&self, keys: &[Key]) -> Option<usize> {
        let Some(Key::Field(name)) = keys.first() else { return None };
        (0..self.bindings.len()).find(|&index| self.is_field(index) && self.bindings[index].name == *name)
    }

    /// Locks the fields at the values of a result.
    fn lock_at(&mut self, machine: &mut Machine<'c, Seeded>, result: &Piece) -> Evaluated<()> {
        let mut replaced = Vec::new();
        for index in self.generator.vars.len()..self.bindings.len() {
            let binding = self.bindings[index];
            if binding.code.reads.iter().any(|slot| replaced.contains(slot)) {
                // A rewritten field may be of no use to the code that reads it, which then keeps what it gave.
                self.draw(machine, index).ok();
            }
            let Some(field) = result.part(&[Key::Field(binding.name.clone())]) else { continue };
            let rolled = &field.whole.rolled;
            let mut value = self.frame[binding.slot].clone();
            if Rolled::of(&value) != *rolled {
                value = value_of(machine.program, binding, rolled)?;
                replaced.push(binding.slot);
            }
            self.masks[binding.slot] = field.mask(&value, &machine.program.limits)?;
            self.pin(binding.slot, value);
        }
        Ok(())
    }

    /// Finds variables that fit the locks, unless these do.
    fn settle(&mut self, machine: &mut Machine<'c, Seeded>) {
        if !self.misfit_sources().is_empty() {
            self.explore(machine);
        }
    }

    /// Unlocks a field. A pin of its name also filled the variable of that name.
    fn free(&mut self, field: usize) {
        for index in 0..self.bindings.len() {
            if self.bindings[index].name == self.bindings[field].name {
                self.roles[index] = Role::Free;
                self.drawn[index] = self.frame[self.bindings[index].slot].clone();
            }
        }
    }

    /// Draws again each of `wanted` that changes no lock, and then what follows from those.
    fn shake(&mut self, machine: &mut Machine<'c, Seeded>, wanted: &Bindings) -> Evaluated<()> {
        let needed = self.sources(self.locks());
        let mut changed = Bindings::new();
        for &index in wanted.intersection(&needed) {
            if changed.contains(&index) {
                continue;
            }
            let before = machine.checkpoint();
            let mut next = self.clone();
            match next.redraw(machine, index, &needed) {
                Ok(moved) if moved.iter().all(|&one| self.roles[one] == Role::Free) => {
                    changed.extend(moved);
                    *self = next;
                }
                _ => machine.roll_back(before, &mut Default::default()),
            }
        }
        for index in (0..self.bindings.len()).filter(|index| !needed.contains(index)) {
            let is_due = wanted.contains(&index) || self.reads_any(index, &changed);
            if self.roles[index] == Role::Free && is_due && self.draw(machine, index)? {
                changed.insert(index);
            }
        }
        Ok(())
    }

    fn result(&self, machine: &mut Machine<'c, Seeded>) -> Evaluated<Piece> {
        self.in_frame(machine, |machine, base| {
            let field =
                |field: &'c Binding| (Value::Str(&field.name), machine.slot(base + field.slot).clone());
            let fields: Vec<_> = self.generator.fields().iter().map(field).collect();
            Piece::of(machine, &Value::map(fields, &machine.program.limits)?)
        })
    }

    /// What the layout prints, always from the same dice.
    fn printed(&self, machine: &mut Machine<'c, Seeded>, audience: Audience) -> Option<String> {
        let Body::Fields { layout: Some(layout), .. } = &self.generator.body else { return None };
        machine.chance.restart(Seed::new("layout").stream(0));
        self.in_frame(machine, |machine, base| machine.run(layout, base)).ok()?;
        Some(machine.text_for(audience, &machine.out).ok()?.trim_end_matches('\n').to_owned())
    }

    /// The locked fields that change with the variable on which a field depends the most.
    fn tied_to(&self, machine: &mut Machine<'c, Seeded>, field: usize) -> Vec<usize> {
        let mut free = self.clone();
        self.locks().for_each(|lock| free.roles[lock] = Role::Free);
        let all: Bindings =
            (0..free.bindings.len()).filter(|&index| free.roles[index] == Role::Free).collect();
        let effects = free.sources([field]).into_iter().map(|source| {
            let mut values = HashSet::new();
            let mut changed = Bindings::new();
            for _ in 0..TIE_SAMPLES {
                let mut next = free.clone();
                let moved = next.redraw(machine, source, &all).unwrap_or_default();
                if moved.contains(&field) {
                    values.insert(next.drawn[field].to_json().to_string());
                    changed.extend(moved);
                }
            }
            (values.len(), changed)
        });
        let (_, changed) = effects.max_by_key(|(values, _)| *values).unwrap_or_default();
        self.locks().filter(|lock| changed.contains(lock)).collect()
    }
}

impl<'c> Worker<'c> {
    pub fn fields(&mut self, mut before: Bench<'c>, piece: &mut Piece, wishes: &[Wish<'_>]) -> Evaluated<()> {
        let old = piece.clone();
        before.lock_at(&mut self.scratch, piece)?;
        before.settle(&mut self.scratch);
        let mut own = Vec::new();
        for (key, inner_wishes) in by_first_step(wishes) {
            let callee = before.field_at(key).and_then(|field| self.callee(&before.bindings[field].code));
            match callee.filter(|_| !is_whole(&inner_wishes)).zip(piece.part(key)) {
                Some((generator, mut inner)) => {
                    let bench = self.some_bench(generator, &[], |_| None)?;
                    self.inside_generator(bench, &mut inner, &inner_wishes)?;
                    piece.put(key, inner);
                }
                None => own.extend(wishes.iter().filter(|wish| wish.keys.starts_with(key))),
            }
        }
        let mut after = before.clone();
        if are_written(&own) {
            piece.write(&own);
        } else if !own.is_empty() {
            after = self.reroll_fields(&before, piece, &own)?.unwrap_or(after);
        }
        after.lock_at(&mut self.scratch, piece)?;

        let old_forms = [(&old.whole, Audience::GameMaster)].into_iter();
        let old_forms = old_forms.chain(old.shown.iter().map(|shown| (shown, Audience::Players)));
        for (form, (old, audience)) in piece.forms().zip(old_forms) {
            let before = before.printed(&mut self.scratch, audience);
            form.text = match before.zip(after.printed(&mut self.scratch, audience)) {
                // The layout may print a variable in place of the field that was rewritten.
                Some((before, after)) if before != after || !are_written(wishes) => {
                    carried_over(&old.text, &before, &after)
                }
                _ => without_layout(&old.text, &old.rolled, &form.rolled),
            };
        }
        Ok(())
    }

    /// Gives the variables that the new fields were drawn with, if any could be.
    fn reroll_fields(
        &mut self,
        before: &Bench<'c>,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<Option<Bench<'c>>> {
        let fields = wishes.iter().map(|wish| before.field_at(wish.keys).ok_or_else(|| wish.lost()));
        let fields: Vec<usize> = fields.collect::<Evaluated<_>>()?;
        let mut kept = before.clone();
        fields.iter().for_each(|&field| kept.free(field));
        kept.settle(&mut self.scratch);
        let wanted = kept.sources(fields.iter().copied());
        let within_layout: Bindings = &wanted - &before.laid_out();
        let old = piece.clone();
        let after = self.redraw(piece, wishes, &[], |worker, attempt| {
            let mut bench = kept.clone();
            let wanted = if attempt < ATTEMPTS_WITHIN_LAYOUT { &within_layout } else { &wanted };
            bench.shake(&mut worker.batch.machine, wanted)?;
            Ok((bench.result(&mut worker.batch.machine)?, bench))
        })?;
        for (wish, &field) in wishes.iter().zip(&fields) {
            let value_in = |piece: &Piece| piece.part(wish.keys).map(|part| part.whole.rolled);
            if value_in(piece) != value_in(&old) {
                continue;
            }
            let tied = kept.tied_to(&mut self.scratch, field);
            if !tied.is_empty() {
                self.warnings
                    .push(tied_problem(wish, tied.iter().map(|&at| kept.bindings[at].name.as_str())));
            } else if after.is_none() {
                self.warnings.push(wish.stuck());
            }
        }
        Ok(after)
    }
}

fn tied_problem<'a>(wish: &Wish<'_>, names: impl Iterator<Item = &'a str>) -> Diagnostic {
    let Some(Key::Field(own)) = wish.keys.first() else { return wish.stuck() };
    let steps_below = wish.keys.len() - 1;
    let field = wish.path.rsplitn(steps_below + 1, '.').last().unwrap_or(wish.path);
    let parent = field.strip_suffix(own.as_str()).unwrap_or_default();
    let others: Vec<String> = names.map(|name| format!("{parent}{name}")).collect();
    let all = format!("{field},{}", others.join(","));
    Diagnostic::warning(
        Code::TiedPart,
        format!("{} cannot change without {}", wish.name(), others.join(", ")),
    )
    .naming("part", wish.path)
    .naming("parts", &all)
    .with_hint(format!("reroll them together (--part {all})"))
}
