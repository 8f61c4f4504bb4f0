//! What all kinds of part share: the machines that draw them, and the search for a draw that differs.

use sortes_dice::Seed;

use super::Draft;
use super::part::{Key, Part, get, said};
use super::piece::{Form, Piece};
use crate::catalog::{Catalog, Found};
use crate::diagnostic::{Code, Diagnostic, Evaluated};
use crate::draw::locks::bench::{Bench, dry_run};
use crate::draw::plan::Plan;
use crate::draw::{Batch, Draw};
use crate::eval::Machine;
use crate::eval::budget::steps_for_repeats;
use crate::eval::chance::{Chance, Seeded};
use crate::outcome::Rolled;
use crate::program::Id;
use crate::program::code::{Arguments, Bytecode, Op};
use crate::program::generator::{Body, Generator};
use crate::value::Value;

/// How many draws are tried for one that differs at all.
const MOST_ATTEMPTS: u32 = 1_000;
/// How many are tried for one in which all the parts differ, once some do.
const ATTEMPTS_FOR_ALL: u32 = 60;
/// A part that differs scores 1, and this if it is new in all that a reader would mind.
const NEW: usize = 2;

/// A part to reroll, or to rewrite.
#[derive(Clone, Copy)]
pub(super) struct Wish<'a> {
    pub row: usize,
    /// The way to it from the piece at hand.
    pub keys: &'a [Key],
    pub path: &'a str,
    pub text: Option<&'a str>,
}

impl<'a> Wish<'a> {
    pub fn of(part: &'a Part, text: Option<&'a str>) -> Self {
        Self { row: part.row, keys: &part.keys, path: part.path(), text }
    }

    pub fn name(&self) -> String {
        if self.path.is_empty() { "this result".to_owned() } else { format!("part {}", self.path) }
    }

    pub fn stuck(&self) -> Diagnostic {
        Diagnostic::warning(Code::NothingElse, format!("nothing else can come out for {}", self.name()))
            .naming("part", self.path)
            .with_hint("rewrite it, or add entries to its table")
    }

    pub fn lost(&self) -> Diagnostic {
        Diagnostic::error(Code::UnknownPart, format!("the tables no longer draw {}", self.name()))
            .naming("part", self.path)
            .with_hint("rewrite it, or reroll what it is a part of")
    }
}

/// Sorted wishes, grouped by their first step, which each group is given without.
pub(super) fn by_first_step<'a>(wishes: &[Wish<'a>]) -> Vec<(&'a [Key], Vec<Wish<'a>>)> {
    let inner = |wish: &Wish<'a>| Wish { keys: &wish.keys[1..], ..*wish };
    let groups = wishes.chunk_by(|one, other| one.keys[0] == other.keys[0]);
    groups.map(|group| (&group[0].keys[..1], group.iter().map(inner).collect())).collect()
}

/// Whether the wishes are for the whole piece. There is then only one.
pub(super) fn is_whole(wishes: &[Wish<'_>]) -> bool {
    wishes.iter().any(|wish| wish.keys.is_empty())
}

/// Whether they give texts. One request does not mix those with rerolls.
pub(super) fn are_written(wishes: &[Wish<'_>]) -> bool {
    wishes.iter().any(|wish| wish.text.is_some())
}

pub(super) struct Worker<'c> {
    /// Its machine draws the new parts, with the decks of today. It keeps secrets, if the target has any.
    pub batch: Batch<'c>,
    /// The batch's plan is then for players, and this one for the game master.
    other_plan: Option<Plan<'c>>,
    /// A machine whose draws do not count, to find the variables of an old result and to print layouts.
    pub scratch: Machine<'c, Seeded>,
    /// Each attempt has a seed of its own, numbered by this.
    attempts: u64,
    /// The seed of the attempt that was last kept.
    pub kept_seed: String,
    pub has_changed: bool,
    pub warnings: Vec<Diagnostic>,
}

impl<'c> Worker<'c> {
    pub fn new(catalog: &'c Catalog, target: &Found, now: &Draw, draft: &Draft) -> Evaluated<Self> {
        let program = &catalog.program;
        let now = Draw { rolled: None, unique: false, players: draft.players.is_some(), ..now.clone() };
        let batch = Batch::new(catalog, target.clone(), &now)?;
        let mut scratch = Machine::for_draw(program, Seeded::new(batch.seed.stream(0)), &now);
        scratch.decks.out.clear();
        let other_plan =
            batch.machine.secrets.is_some().then(|| Plan::new(program, target.clone(), &now)).transpose()?;
        let kept_seed = String::new();
        Ok(Self {
            batch,
            other_plan,
            scratch,
            attempts: 0,
            kept_seed,
            has_changed: false,
            warnings: Vec::new(),
        })
    }

    pub fn keeps_secrets(&self) -> bool {
        self.other_plan.is_some()
    }

    /// Draws something as players see it, and then from the same dice as the game master does.
    fn in_both_forms(&mut self, draw: impl Fn(&mut Self) -> Evaluated<Form>) -> Evaluated<Piece> {
        let (true, Some(stream)) = (self.keeps_secrets(), self.batch.machine.chance.stream().cloned()) else {
            return draw(self).map(Piece::public);
        };
        let shown = self.trying(&draw).ok();
        self.batch.machine.chance.restart(stream);
        let secrets = self.batch.machine.secrets.take();
        self.swap_plans();
        let whole = draw(self);
        self.swap_plans();
        self.batch.machine.secrets = secrets;
        Ok(Piece { whole: whole?, shown })
    }

    fn swap_plans(&mut self) {
        if let Some(other) = &mut self.other_plan {
            std::mem::swap(&mut self.batch.plan, other);
        }
    }

    /// Draws a piece again until the wished parts differ, and puts those into it. The whole of it must not come out as
    /// one of its `rivals`. `draw` is told the number of the attempt; what else it gives is handed on, if any is kept.
    pub fn redraw<T>(
        &mut self,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
        rivals: &[Vec<String>],
        draw: impl Fn(&mut Self, u32) -> Evaluated<(Piece, T)>,
    ) -> Evaluated<Option<T>> {
        let first = self.attempts;
        let seed_text = self.batch.seed_text.clone();
        let seed_of = |attempt: u32| format!("{seed_text}/{}", first + u64::from(attempt));
        let mut steps_left = steps_for_repeats(&self.scratch.program.limits);
        let mut best = (0, 0);
        for attempt in 0..MOST_ATTEMPTS {
            self.attempts += 1;
            self.batch.machine.chance.restart(Seed::new(&seed_of(attempt)).stream(0));
            let (new, _) = self.trying(|worker| draw(worker, attempt))?;
            let score =
                wishes.iter().map(|wish| novelty(&piece.whole.rolled, &new.whole.rolled, wish.keys, rivals));
            let score: usize = score.sum();
            if score > best.0 {
                best = (score, attempt);
            }
            steps_left = steps_left.saturating_sub(self.batch.machine.steps_used());
            if best.0 == wishes.len() * NEW || (best.0 > 0 && attempt >= ATTEMPTS_FOR_ALL) || steps_left == 0
            {
                break;
            }
        }
        if best.0 == 0 {
            return Ok(None);
        }
        self.kept_seed = seed_of(best.1);
        self.batch.machine.chance.restart(Seed::new(&self.kept_seed).stream(0));
        let (new, rest) = draw(self, best.1)?;
        for wish in wishes {
            if let Some(part) = new.part(wish.keys) {
                piece.put(wish.keys, part);
            }
        }
        self.has_changed = true;
        Ok(Some(rest))
    }

    /// Does some work, then puts back the cards and entries that it dealt.
    fn trying<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.batch.machine.checkpoint();
        let done = work(self);
        self.batch.machine.roll_back(before, &mut Default::default());
        done
    }

    /// Grants wishes for something that is drawn in one go: `draw` gives all of it anew.
    pub fn in_one_go(
        &mut self,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
        rivals: &[Vec<String>],
        draw: impl Fn(&mut Self) -> Evaluated<Form>,
    ) -> Evaluated<()> {
        if are_written(wishes) {
            piece.write_plainly(wishes);
            return Ok(());
        }
        let old = piece.clone();
        let draw = |worker: &mut Self, _| Ok((worker.in_both_forms(&draw)?, ()));
        match self.redraw(piece, wishes, rivals, draw)? {
            None => self.warnings.extend(wishes.iter().map(Wish::stuck)),
            Some(()) if is_whole(wishes) => {}
            Some(()) => piece.reword(&old),
        }
        Ok(())
    }

    /// Grants wishes inside the result of a generator, given variables that may be those it was drawn with.
    pub fn inside_generator(
        &mut self,
        bench: Bench<'c>,
        piece: &mut Piece,
        wishes: &[Wish<'_>],
    ) -> Evaluated<()> {
        match (&bench.generator.body, &piece.whole.rolled) {
            (Body::Fields { .. }, Rolled::Fields(_)) => self.fields(bench, piece, wishes),
            (Body::Map(map), Rolled::Map(_)) => self.cells(&bench, map, piece, wishes),
            _ => Err(wishes[0].lost()),
        }
    }

    /// Any variables for a generator, where those that it had are not known. `given` tells its parameters,
    /// with their masks.
    pub fn some_bench(
        &mut self,
        generator: &'c Generator,
        state: &[Value<'c>],
        given: impl Fn(&str) -> Option<(Value<'c>, Option<Value<'c>>)>,
    ) -> Evaluated<Bench<'c>> {
        let mut bench = Bench::new(generator);
        for (name, input) in &generator.frame.inputs {
            if let Some((parameter, (value, mask))) = input.parameter.as_ref().zip(given(name)) {
                bench.pin(parameter.slot, value);
                bench.masks[parameter.slot] = mask;
            }
        }
        dry_run(&mut self.scratch, |machine| bench.draw_all(machine, state)).map(|()| bench)
    }

    /// The generator that some code calls, if that is all it does.
    pub fn callee(&self, code: &Bytecode) -> Option<&'c Generator> {
        let program = self.scratch.program;
        let Some(Op::Generate { site, .. }) = code.ops.last() else { return None };
        let site = &program.calls[*site];
        let is_plain = match &site.arguments {
            Arguments::Named(names, _) => names.is_empty() && code.ops.len() == 1,
            Arguments::Offered => true,
            Arguments::Computed => false,
        };
        match site.callee {
            Some(Id::Generator(index)) if is_plain && !site.has_count => Some(&program.generators[index]),
            _ => None,
        }
    }
}

/// What tells a result from its rivals: a table's own entries, and all of anything else.
pub(super) fn headline(value: &Rolled) -> Vec<String> {
    match value.as_table() {
        Some(table) => table.entries.iter().map(|entry| entry.text.clone()).collect(),
        None => said(value),
    }
}

/// How welcome the new form of a part is, from 0 to `NEW`.
fn novelty(old: &Rolled, new: &Rolled, keys: &[Key], rivals: &[Vec<String>]) -> usize {
    let (Some(old_part), Some(new_part)) = (get(old, keys), get(new, keys)) else { return 0 };
    if keys.is_empty() && rivals.contains(&headline(&new_part)) {
        return 0;
    }
    // Dice may well give the same total twice.
    if matches!(new_part, Rolled::Dice(_)) {
        return NEW;
    }
    if said(&old_part) == said(&new_part) {
        return 0;
    }
    let siblings = keys.split_last().and_then(|(_, parent)| get(old, parent));
    let is_there_already =
        siblings.as_ref().and_then(Rolled::as_list).is_some_and(|items| items.contains(&new_part));
    if is_there_already || headline(&old_part) == headline(&new_part) { 1 } else { NEW }
}
