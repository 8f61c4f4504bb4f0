//! The results of a draw, one at a time.

pub(super) mod together;

use std::fmt;

use sortes_dice::{Roll, Seed};

use super::plan::{Plan, RawOutcome};
use super::{Draw, Form};
use crate::catalog::{Catalog, Found};
use crate::diagnostic::{Code, Diagnostic, Error, Evaluated, limit_errors};
use crate::eval::budget::steps_for_repeats;
use crate::eval::chance::{Chance, Seeded};
use crate::eval::tables::rows::Series;
use crate::eval::vm::generate::LayoutUse;
use crate::eval::vm::repeats::Seen;
use crate::eval::{Machine, Trace};
use crate::outcome::{Outcome, OutcomeKind, Rolled, RolledDice, RolledDie, Summary, once_each};
use crate::program::generator::Body;
use crate::program::{Id, Program};
use crate::value::Value;

/// A draw that gives its results one at a time. Unless it is unique, its memory does not grow with their number.
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let catalog = Catalog::builder().text("trees.yaml", "lists: {tree: [oak, elm, ash]}").build()?;
/// let mut batch = catalog.batch("tree", &Draw::new().seed("7").count(1000))?;
/// let mut text = String::new();
/// while batch.next_text(&mut text)? {
///     text.push('\n');
/// }
/// assert_eq!(text.lines().count(), 1000);
/// # Ok::<(), sortes::Error>(())
/// ```
pub struct Batch<'c> {
    pub(super) catalog: &'c Catalog,
    pub(super) machine: Machine<'c, Seeded>,
    pub(super) plan: Plan<'c>,
    pub(super) seed_text: String,
    pub(super) seed: Seed,
    pub(super) rolled: Option<i64>,
    pub(super) state: Vec<Value<'c>>,
    /// What a list or table has given, for a unique draw.
    series: Series,
    /// What anything else has given, for a unique draw.
    seen: Option<Seen>,
    /// How many attempts have given a repeat.
    repeats: u64,
    /// For a unique draw for players, the game master's, since results that differ only in a secret are no repeats.
    whole: Option<Box<Self>>,
    is_unique: bool,
    /// The number of the next result among those of the seed, and of the first one that is wanted.
    pub(super) index: u64,
    first: u64,
    requested: u64,
    produced: u64,
    is_over: bool,
}

impl<'c> Batch<'c> {
    pub(crate) fn new(catalog: &'c Catalog, target: Found, draw: &Draw) -> Evaluated<Self> {
        let program = &catalog.program;
        let (mut plan, seed_text) = (Plan::new(program, target, draw)?, seed_of(draw)?);
        let keeps_secrets = draw.players && plan.has_secrets(program);
        if keeps_secrets {
            plan.refuse_secret_state(program)?;
        }
        let seed = Seed::new(&seed_text);
        let mut machine = Machine::for_draw(program, Seeded::new(seed.stream(0)), draw);
        machine.trace = draw.explain.then(Trace::default);
        machine.may_optimise = !draw.explain;
        machine.dealer = draw.no_repeats.then(Box::default);
        if !keeps_secrets {
            machine.secrets = None;
        } else if !draw.public_pins {
            plan.find_secret_pins(catalog);
        }
        let (series, seen) = match plan.target {
            Found::Definition(Id::List(list)) if program.lists[list].markov.is_none() => {
                (machine.series(list, draw.unique)?, None)
            }
            _ => (Series::default(), draw.unique.then(Seen::default)),
        };
        let whole = if keeps_secrets && seen.is_some() {
            let whole = draw.clone().seed(&seed_text).players(false).explain(false);
            Some(Box::new(Self::new(catalog, plan.target.clone(), &whole)?))
        } else {
            None
        };
        let mut batch = Self {
            whole,
            catalog,
            machine,
            state: plan.incoming.clone(),
            plan,
            seed_text,
            seed,
            rolled: draw.rolled,
            series,
            seen,
            repeats: 0,
            is_unique: draw.unique,
            index: 0,
            first: draw.skip,
            requested: draw.count.unwrap_or(1),
            produced: 0,
            is_over: false,
        };
        if batch.is_independent() {
            batch.index = batch.first;
        }
        Ok(batch)
    }

    fn program(&self) -> &'c Program {
        self.machine.program
    }

    /// The shape that all its results have.
    pub fn kind(&self) -> OutcomeKind {
        self.plan.kind(self.program())
    }

    /// The names of the parts that its results have, if it draws several targets.
    pub(super) fn shown_parts(&self) -> Vec<String> {
        let is_shown = |part: &&super::parts::Part<'c>| !part.is_secret || self.machine.secrets.is_none();
        self.plan.parts.iter().filter(is_shown).map(|part| part.name.clone()).collect()
    }

    /// Whether no result depends on those before it, as they do with state that moves, decks and unique draws.
    ///
    /// [`Draw::skip`] then costs nothing, so threads or machines can each take a part of a long draw.
    pub fn is_independent(&self) -> bool {
        !self.is_unique && self.machine.dealer.is_none() && self.plan.is_independent(self.program())
    }

    /// The next result, or `None` after the last.
    pub fn next_outcome(&mut self) -> Result<Option<Outcome>, Error> {
        self.machine.chance.keeps_rolls =
            self.machine.trace.is_some() || matches!(self.plan.target, Found::Dice(..));
        let Some(outcome) = self.advance(LayoutUse::Print)? else { return Ok(None) };
        let rolled = self.to_rolled(&outcome);
        let mut text = String::new();
        self.write(&outcome, Some(&rolled), &mut text);
        let steps = self.machine.trace.as_mut().map(|trace| std::mem::take(trace).finish());
        let steps = self.machine.steps_for_players(steps.unwrap_or_default(), &rolled, &text);
        Ok(Some(Outcome::new(self.kind(), rolled, text, steps)))
    }

    /// Appends the next result's [text](Outcome::text), or gives `false` after the last. This is the fast way.
    pub fn next_text(&mut self, out: &mut String) -> Result<bool, Error> {
        Ok(self.advance(LayoutUse::PrintOnly)?.map(|outcome| self.write(&outcome, None, out)).is_some())
    }

    /// All that the draw says besides its results, so far.
    pub fn summary(&self) -> Summary {
        let program = self.program();
        let state = self
            .plan
            .state_names(program)
            .into_iter()
            .zip(&self.state)
            .enumerate()
            .filter(|(place, _)| self.machine.secrets.is_none() || !self.plan.has_secret_state_at(*place))
            .map(|(_, pair)| pair)
            .filter(|(_, value)| !value.is_absent());
        let card = |&(deck, entry): &(usize, usize)| {
            let list = &program.lists[deck];
            Some((list.header.name.clone(), list.cards()?[entry].clone()))
        };
        let footnotes = || self.machine.footnotes.iter().map(|&index| &program.footnotes[index as usize]);
        // With other dice or a modifier, the rolled table may reach any of its rows.
        let push = self.plan.visit().push;
        let of_pushed_table = match self.plan.target {
            Found::Definition(Id::List(list)) if push.dice.is_some() || push.modifier != 0 => {
                program.lists[list].entries.first().and_then(|entry| entry.footnote)
            }
            _ => None,
        };
        let waived = of_pushed_table.map_or(&[][..], |index| &program.footnotes[index as usize].problems);
        let applies =
            |problem: &&Diagnostic| problem.code() != Code::UnreachableEntry || !waived.contains(problem);
        let started_again = self.machine.dealer.as_ref().and_then(|dealer| dealer.warning(program));
        Summary {
            name: self.plan.target.name(program).to_owned(),
            seed: self.seed_text.clone(),
            requested: self.requested,
            produced: self.produced,
            is_short: self.machine.is_short,
            state: state.map(|(name, value)| (name, value.text().into_owned())).collect(),
            credits: once_each(footnotes().filter_map(|footnote| footnote.credit.clone())),
            problems: once_each(
                footnotes()
                    .flat_map(|footnote| &*footnote.problems)
                    .filter(applies)
                    // A warning may quote an entry.
                    .filter(|_| self.machine.secrets.is_none())
                    .cloned()
                    .chain(started_again),
            ),
            new_cards: self.machine.decks.new_cards.iter().filter_map(card).collect(),
        }
    }

    #[inline]
    fn advance(&mut self, layout_use: LayoutUse) -> Evaluated<Option<RawOutcome<'c>>> {
        while !self.is_over && self.produced < self.requested {
            self.machine.chance.restart(self.seed.stream(self.index));
            if let Some(dealer) = &mut self.machine.dealer {
                dealer.settle();
            }
            let outcome = if self.seen.is_some() { self.draw_new() } else { self.draw(layout_use) };
            let is_skipped = self.index < self.first;
            self.index = self.index.wrapping_add(1);
            match outcome {
                Ok(Some(_)) if is_skipped => {
                    self.machine.footnotes.clear();
                    self.machine.decks.new_cards.clear();
                    self.machine.is_short = false;
                }
                Ok(Some(outcome)) => {
                    self.produced += 1;
                    return Ok(Some(outcome));
                }
                Ok(None) => {
                    self.is_over = true;
                    self.machine.is_short = true;
                }
                Err(problem) => {
                    self.is_over = true;
                    return Err(self.catalog.placed(problem, &self.plan.target));
                }
            }
        }
        Ok(None)
    }

    #[inline]
    fn draw(&mut self, layout_use: LayoutUse) -> Evaluated<Option<RawOutcome<'c>>> {
        self.machine.chance.rolled = self.rolled;
        let outcome = if self.plan.parts.is_empty() {
            self.plan.draw(&mut self.machine, &mut self.state, &mut self.series, layout_use)?
        } else {
            Some(self.draw_together()?)
        };
        match (outcome, &self.plan.target) {
            (None, Found::Definition(Id::List(list))) if !self.is_unique => {
                Err(self.program().lists[*list].none_left())
            }
            (Some(_), _) if self.machine.chance.rolled.is_some() => Err(Diagnostic::error(
                Code::BadRoll,
                "this result rolls no dice, so it has no use for a rolled total",
            )
            .with_hint("leave that out")),
            (outcome, _) => Ok(outcome),
        }
    }

    /// One result from the stream and the state as they stand, outside the batch's own sequence.
    pub(super) fn draw_form(&mut self) -> Evaluated<Form> {
        self.machine.chance.keeps_rolls = matches!(self.plan.target, Found::Dice(..));
        let Some(outcome) = self.draw(LayoutUse::Print)? else { return Ok(Form::default()) };
        let mut form = Form { rolled: self.to_rolled(&outcome), text: String::new() };
        self.write(&outcome, Some(&form.rolled), &mut form.text);
        Ok(form)
    }

    /// A result that has not come yet. Attempts go on along the same stream, and repeats leave nothing behind.
    fn draw_new(&mut self) -> Evaluated<Option<RawOutcome<'c>>> {
        let state = self.state.clone();
        let allowed = steps_for_repeats(&self.program().limits);
        let mut spent = 0;
        let mut repeats_of_whole = None;
        if let Some(whole) = &mut self.whole {
            let before = whole.repeats;
            whole.machine.chance.restart(self.seed.stream(self.index));
            whole.machine.dealer.iter_mut().for_each(|dealer| dealer.settle());
            match whole.draw_new() {
                Ok(Some(_)) => repeats_of_whole = Some(before..whole.repeats),
                Ok(None) => return Ok(None),
                Err(_) => return Err(super::players::untold_failure()),
            }
        }
        while self.seen.as_ref().is_some_and(|seen| !seen.gives_up()) {
            let before = self.machine.checkpoint();
            let Some(outcome) = self.draw(LayoutUse::Print)? else { break };
            let key = match &outcome {
                RawOutcome::Total(total) => total.to_string(),
                RawOutcome::Text | RawOutcome::Parts(_) => self.machine.out.clone(),
                // An entry that is listed twice is one result.
                RawOutcome::Tree(tree) if matches!(self.plan.target, Found::AdventureList(_)) => {
                    tree.lines.iter().map(|line| line.text.as_str()).collect()
                }
                other => serde_json::to_string(&self.to_rolled(other)).unwrap_or_default(),
            };
            let seen = self.seen.get_or_insert_default();
            let is_new = match &mut repeats_of_whole {
                Some(repeats) => repeats.next().is_none(),
                None => seen.insert(key),
            };
            if is_new {
                return Ok(Some(outcome));
            }
            self.repeats += 1;
            self.state.clone_from(&state);
            self.machine.roll_back(before, seen);
            spent += self.machine.steps_used() + self.machine.budget.steps_refunded();
            if spent > allowed {
                return Err(limit_errors::repeat_steps(allowed));
            }
        }
        Ok(None)
    }

    fn to_rolled(&self, outcome: &RawOutcome<'c>) -> Rolled {
        self.rolled_by(&self.plan, outcome)
    }

    fn rolled_by(&self, plan: &Plan<'c>, outcome: &RawOutcome<'c>) -> Rolled {
        match outcome {
            RawOutcome::Parts(rolled) => Rolled::clone(rolled),
            RawOutcome::Total(total) => {
                Rolled::Dice(rolled_dice(*total, plan.modifier, self.machine.chance.last_roll()))
            }
            RawOutcome::Text => self.machine.out.as_str().into(),
            // A generator's own fields stay fields, whatever they are named.
            RawOutcome::Value(value) if plan.kind(self.program()) == OutcomeKind::Fields => {
                Rolled::Fields(value.pairs().map(|(name, field)| (name, Rolled::of(field))).collect())
            }
            RawOutcome::Value(value) => Rolled::of(value),
            RawOutcome::Tree(tree) => Rolled::Table(tree.to_rolled()),
        }
    }

    #[inline]
    fn write(&self, outcome: &RawOutcome<'c>, rolled: Option<&Rolled>, out: &mut String) {
        self.write_by(&self.plan, outcome, rolled, out);
    }

    #[inline]
    fn write_by(&self, plan: &Plan<'c>, outcome: &RawOutcome<'c>, rolled: Option<&Rolled>, out: &mut String) {
        let has_layout = || {
            plan.generator(self.program())
                .is_some_and(|g| matches!(g.body, Body::Fields { layout: Some(_), .. }))
        };
        match outcome {
            RawOutcome::Total(total) => Value::Int(*total).write(out),
            RawOutcome::Tree(tree) => tree.write(out),
            RawOutcome::Value(_) if !has_layout() => match rolled {
                Some(rolled) => rolled.write_text(out),
                None => self.rolled_by(plan, outcome).write_text(out),
            },
            RawOutcome::Text | RawOutcome::Value(_) | RawOutcome::Parts(_) => out.push_str(&self.machine.out),
        }
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Batch").field("summary", &self.summary()).finish_non_exhaustive()
    }
}

fn seed_of(draw: &Draw) -> Evaluated<String> {
    #[cfg(feature = "fresh-seed")]
    return Ok(draw.seed.clone().unwrap_or_else(super::fresh_seed));
    #[cfg(not(feature = "fresh-seed"))]
    draw.seed.clone().ok_or_else(|| {
        Diagnostic::error(Code::NoSeed, "this draw has no seed")
            .with_hint("give it one, or turn on the feature `fresh-seed`")
    })
}

fn rolled_dice(total: i64, modifier: i64, roll: Option<&Roll>) -> RolledDice {
    let dice = roll.into_iter().flat_map(Roll::dice);
    let dice =
        dice.map(|die| RolledDie { die: die.sides().to_owned(), value: die.value(), kept: die.is_kept() });
    let shown = roll.map_or_else(|| total.saturating_sub(modifier).to_string(), |roll| roll.to_string());
    let shown = if modifier == 0 { shown } else { format!("{shown}, {modifier:+} = {total}") };
    RolledDice { total, dice: dice.collect(), shown }
}
