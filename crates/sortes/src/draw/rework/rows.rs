//! The rows of a draw, and the parts of a row of several targets.

use sortes_dice::Seed;

use super::Draft;
use super::part::Key;
use super::piece::{Form, Piece};
use super::wording::{on_one_line, unlabelled};
use super::worker::{Wish, Worker, are_written, by_first_step, headline, is_whole};
use crate::catalog::Found;
use crate::diagnostic::Evaluated;
use crate::draw::batch::together::{is_one_line, labelled};
use crate::draw::locks::bench::{Bench, dry_run};
use crate::draw::parts::Part;
use crate::draw::plan::Plan;
use crate::draw::{Batch, Draw};
use crate::outcome::{Fields, Rolled};
use crate::program::Id;
use crate::program::generator::Generator;
use crate::value::Value;

impl<'c> Batch<'c> {
    /// Draws up to the result of this number. Where the tables now fail, the state stays where that left it.
    fn stop_before(&mut self, index: u64) {
        while !self.is_independent()
            && self.index < index
            && self.next_text(&mut String::new()).unwrap_or(false)
        {}
        self.index = index;
    }

    /// The variables of the next result, or of the one that another seed gave in its place.
    fn bench(&mut self, generator: &'c Generator, seed: Option<&String>) -> Evaluated<Bench<'c>> {
        let mut bench = Bench::new(generator);
        for (slot, value) in &self.plan.pins {
            bench.pin(*slot, value.clone());
            bench.masks[*slot] = self.plan.secret_slots.contains(slot).then_some(Value::Unset);
        }
        self.machine
            .chance
            .restart(seed.map_or(self.seed.stream(self.index), |seed| Seed::new(seed).stream(0)));
        self.machine.chance.rolled = self.rolled.filter(|_| seed.is_none());
        dry_run(&mut self.machine, |machine| bench.draw_all(machine, &self.state)).map(|()| bench)
    }
}

impl<'c> Worker<'c> {
    /// Grants sorted wishes. The first draw is run again beside them, for the state that each row started from.
    pub fn rework(&mut self, first: &Draw, draft: &mut Draft, wishes: &[Wish<'_>]) -> Evaluated<()> {
        let from_the_start = first.clone().skip(0).count(u64::MAX).players(false);
        let mut origin = Batch::new(self.batch.catalog, self.batch.plan.target.clone(), &from_the_start)?;
        if self.keeps_secrets() {
            origin.plan.find_secret_pins(origin.catalog);
        }
        for wishes in wishes.chunk_by(|one, other| one.row == other.row) {
            let row = wishes[0].row;
            let number = (row + 1).to_string();
            origin.stop_before(first.skip.saturating_add(row as u64));
            origin.machine.secrets = self.keeps_secrets().then(Box::default);
            let generator = origin.plan.generator(self.scratch.program);
            let bench = generator.map(|generator| origin.bench(generator, draft.making.seeds.get(&number)));
            origin.machine.secrets = None;
            let mut state = origin.state.clone();
            if let Some(Ok(bench)) = &bench {
                // A value that never moves on was started once for all the rows.
                let declared = bench.generator.state.iter().zip(&bench.frame);
                for (value, (declared, started)) in state.iter_mut().zip(declared) {
                    if declared.next.is_none() && draft.rows.len() > 1 {
                        *value = started.clone();
                    }
                }
            }

            let mut piece = draft.piece(row);
            if is_whole(wishes) {
                let others = draft.rows.iter().enumerate().filter(|&(at, _)| first.unique && at != row);
                let rivals: Vec<_> = others.map(|(_, other)| headline(&other.rolled)).collect();
                self.kept_seed.clear();
                self.in_one_go(&mut piece, wishes, &rivals, |worker| worker.draw_row(&state))?;
                if generator.is_some_and(|generator| !generator.gives_text()) && !self.kept_seed.is_empty() {
                    draft.making.seeds.insert(number, self.kept_seed.clone());
                }
            } else if let Some(bench) = bench {
                self.inside_generator(bench?, &mut piece, wishes)?;
            } else {
                self.inside_row(&origin.plan, &state, &mut piece, wishes)?;
            }
            draft.put(row, piece);
        }
        Ok(())
    }

    fn draw_row(&mut self, state: &[Value<'c>]) -> Evaluated<Form> {
        self.batch.state = state.to_vec();
        self.batch.draw_form()
    }

    fn inside_row(
        &mut self,
        plan: &Plan<'c>,
        state: &[Value<'c>],
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        match (&plan.target, &piece.whole.rolled) {
            (Found::Together(..), Rolled::Map(_)) => self.cells_of_parts(plan, state, piece, wishes),
            (Found::Together(..), Rolled::Fields(_)) => self.parts(plan, state, piece, wishes),
            _ => self.table(plan.visit(), piece, wishes, &[], &|worker| worker.draw_row(state)),
        }
    }

    fn draw_part(&mut self, part: &Part<'c>, state: &[Value<'c>]) -> Evaluated<Form> {
        self.batch.state = state.to_vec();
        self.batch.machine.start_result();
        self.batch.draw_unpinned(part).map(|(rolled, text)| Form { rolled, text })
    }

    fn parts(
        &mut self,
        plan: &Plan<'c>,
        state: &[Value<'c>],
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        for (key, wishes) in by_first_step(wishes) {
            let part = part_named(plan, key).ok_or_else(|| wishes[0].lost())?;
            let mut inner = piece.part(key).ok_or_else(|| wishes[0].lost())?;
            let mut texts: Vec<Fields<String>> = piece.forms().map(|form| texts_of_parts(form)).collect();
            for (form, texts) in inner.forms().zip(&texts) {
                form.text = texts.get(&part.name).cloned().unwrap_or_default();
            }
            let draw = |worker: &mut Self| worker.draw_part(part, state);
            match part.plan.target {
                Found::Definition(Id::Generator(index)) if !is_whole(&wishes) => {
                    let generator = &self.scratch.program.generators[index];
                    let bench = self.some_bench(generator, &state[part.state.clone()], |_| None)?;
                    self.inside_generator(bench, &mut inner, &wishes)?;
                }
                _ => self.table(part.plan.visit(), &mut inner, &wishes, &[], &draw)?,
            }
            for (form, texts) in inner.forms().zip(&mut texts) {
                let table = form.rolled.as_table();
                let text = table.map(|table| {
                    if is_one_line(&form.rolled) { on_one_line(table) } else { form.rolled.to_string() }
                });
                texts.insert(&part.name, text.unwrap_or_else(|| form.text.clone()));
            }
            piece.put(key, inner);
            for (form, texts) in piece.forms().zip(&texts) {
                let is_there = |(name, _): &(&str, &String)| form.rolled.get(name).is_some();
                let lines: Vec<String> =
                    texts.iter().filter(is_there).map(|(name, text)| labelled(name, text)).collect();
                form.text = lines.join("\n");
            }
        }
        Ok(())
    }

    /// The cells of a map of several targets, each of which has the text of a roll of each.
    fn cells_of_parts(
        &mut self,
        plan: &Plan<'c>,
        state: &[Value<'c>],
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        if are_written(wishes) {
            piece.write_cells(wishes);
            return Ok(());
        }
        for (key, wishes) in by_first_step(wishes) {
            let mut cell = piece.part(key).ok_or_else(|| wishes[0].lost())?;
            let is_wished = |part: &&Part<'c>| {
                let is_named = |wish: &Wish<'_>| {
                    part_named(plan, wish.keys).is_some_and(|named| named.name == part.name)
                };
                is_whole(&wishes) || wishes.iter().any(is_named)
            };
            self.in_one_go(&mut cell, &wishes, &[], |worker| {
                let mut fields = Fields::default();
                for (index, part) in plan.parts.iter().enumerate().filter(|(_, part)| is_wished(part)) {
                    let pinned = worker.batch.plan.parts[index].pinned.clone().filter(|_| is_whole(&wishes));
                    let text =
                        pinned.map_or_else(|| worker.draw_part(part, state).map(|form| form.text), Ok)?;
                    if !part.is_secret || worker.batch.machine.secrets.is_none() {
                        fields.insert(&part.name, text.into());
                    }
                }
                Ok(Rolled::Fields(fields).into())
            })?;
            piece.put(key, cell);
        }
        piece.forms().for_each(|form| form.text = form.rolled.to_string());
        Ok(())
    }
}

fn part_named<'p, 'c>(plan: &'p Plan<'c>, keys: &[Key]) -> Option<&'p Part<'c>> {
    plan.parts.iter().find(|part| matches!(keys.first(), Some(Key::Field(name)) if *name == part.name))
}

fn texts_of_parts(form: &Form) -> Fields<String> {
    let Some(parts) = form.rolled.as_fields() else { return Fields::default() };
    let texts = unlabelled(&form.text, parts.names());
    parts.names().zip(texts.unwrap_or_else(|| parts.values().map(Rolled::to_string).collect())).collect()
}
