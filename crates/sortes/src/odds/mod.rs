//! The odds of anything that can be rolled: exact, or estimated from a sample.

mod deep;
mod enumerate;
mod observe;
mod report;
mod tally;

use std::collections::BTreeMap;

use sortes_dice::{Dice, Fraction, Seed};

pub use report::{Odds, OddsReport, Possibility, PossibilityReport};

use crate::catalog::{Catalog, Found, Target};
use crate::diagnostic::{Code, Diagnostic, Error, Evaluated};
use crate::draw::Draw;
use crate::draw::plan::Plan;
use crate::eval::Machine;
use crate::eval::chance::{Chance, Seeded};
use crate::program::{Id, Program};
use crate::sorting::SharedSort;
use crate::value::number::overflow;
use deep::{Deep, Outcomes};
use enumerate::{Enumerated, of_dice, too_large};
use observe::{Column, Subject};
use tally::Tally;

/// Which odds of a target are wanted.
///
/// ```
/// use sortes::{Catalog, Draw, Locale, OddsOptions};
///
/// let catalog = Catalog::builder().builtin(Locale::EN).build()?;
/// let odds = catalog.odds("table.oracle", &Draw::new().state("odds", "likely"), &OddsOptions::new().field("answer"))?;
/// let first = &odds.outcomes()[0];
/// assert_eq!((first.text(), first.chance().to_string().as_str()), ("Exceptional yes", "7/50"));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OddsOptions {
    field: Option<String>,
    deep: bool,
    sample: Option<u64>,
}

impl OddsOptions {
    /// The exact odds of a whole result; for a table, of one roll of its own entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only one field, variable or value of the state; `a.b` goes inside it. For a list or table, a field of its entries.
    pub fn field(self, name: impl Into<String>) -> Self {
        Self { field: Some(name.into()), ..self }
    }

    /// For a table, the chance that each entry appears at least once anywhere in its tree of links.
    pub fn deep(self, deep: bool) -> Self {
        Self { deep, ..self }
    }

    /// An estimate from so many results, in place of the exact odds.
    pub fn sample(self, results: u64) -> Self {
        Self { sample: Some(results), ..self }
    }
}

/// What is being asked, checked against its target.
struct Question<'a, 'c> {
    program: &'c Program,
    plan: Plan<'c>,
    draw: &'a Draw,
}

impl Catalog {
    /// The odds of one result of a draw: its state, pins, dice, modifier, adventure lists and drawn cards all count.
    ///
    /// Past a counted limit on work, exact odds fail with the code `odds-limit`; a [sample](OddsOptions::sample) does not.
    pub fn odds(&self, target: impl Into<Target>, draw: &Draw, options: &OddsOptions) -> Result<Odds, Error> {
        let program = &self.program;
        let target = target.into();
        if draw.no_repeats || !target.parts().is_empty() {
            let problem =
                Diagnostic::error(Code::BadArgument, "odds are those of one target, rolled with repeats");
            return Err(problem.with_hint("leave out `together`, `map` and `no_repeats`").into());
        }
        if draw.players && self.has_secrets(&target) {
            let problem =
                Diagnostic::error(Code::CannotKeepSecret, "the odds of this would tell its secrets");
            return Err(problem.with_hint("only the game master can see them").into());
        }
        let draw = &draw.clone().players(false);
        let question = Question { program, plan: Plan::new(program, self.resolve(&target)?, draw)?, draw };
        let has_place = |problem: &Diagnostic| {
            !matches!(problem.code(), Code::OddsLimit | Code::UnknownField | Code::BadArgument)
        };
        question.answer(options).map_err(|problem| {
            if has_place(&problem) { self.placed(problem, &question.plan.target) } else { problem }.into()
        })
    }
}

fn lazy_machine<'c, C: Chance>(program: &'c Program, chance: C, draw: &Draw) -> Machine<'c, C> {
    let mut machine = Machine::for_draw(program, chance, draw);
    machine.lazy_frames = Some(Vec::new());
    machine
}

impl<'c> Question<'_, 'c> {
    fn name(&self) -> &str {
        self.plan.target.name(self.program)
    }

    fn answer(&self, options: &OddsOptions) -> Evaluated<Odds> {
        let refusal =
            |message: &str, hint: &str| Err(Diagnostic::error(Code::BadArgument, message).with_hint(hint));
        let subject = Subject::new(self.program, &self.plan, options.field.as_deref())?;
        match (subject, options.sample) {
            (_, Some(0)) => refusal("a sample of 0 results says nothing", "ask for at least 1"),
            (Subject::Entries(list, Column::Text), sample) if options.deep => self.deep(list, sample),
            _ if options.deep => refusal(
                "--deep is for the entries of a table's tree of links",
                "leave out --deep, or --field",
            ),
            (subject, Some(results)) => self.sampled(&subject, results),
            (Subject::Entries(list, Column::Text), None) => self.of_entries(list),
            (subject, None) => match &self.plan.target {
                Found::Dice(_, dice) => self.of_dice(dice),
                Found::Definition(_) | Found::AdventureList(_) | Found::Together(..) => self.exact(&subject),
            },
        }
    }

    fn of_dice(&self, dice: &Dice) -> Evaluated<Odds> {
        let (all, modifier) = (dice.distribution().map_err(|error| of_dice(&error))?, self.plan.modifier);
        let possibility = |(total, chance): (i64, _)| {
            Ok(Possibility::new(total.checked_add(modifier).ok_or_else(overflow)?.into(), chance))
        };
        let note = all.explosion_depth().filter(|_| !all.rest().is_zero()).map(|depth| {
            let too_low = if all.is_exact() { "" } else { ", and a listed chance may be too low by as much" };
            format!(
                "Exploding dice are followed to a depth of {depth}; the rest holds what lies beyond{too_low}."
            )
        });
        let (outcomes, mean) = (all.outcomes().map(possibility).collect::<Evaluated<_>>()?, all.mean());
        Ok(Odds {
            mean: mean.map(|mean| mean + Fraction::from(modifier)),
            rest: all.rest(),
            note,
            ..Odds::new(self.name(), outcomes)
        })
    }

    fn of_entries(&self, list: usize) -> Evaluated<Odds> {
        let has_templates = self.program.lists[list].codes().next().is_some();
        let mut odds = match self.exact(&Subject::Entries(list, Column::Text)) {
            Err(problem) if problem.code() == Code::OddsLimit && has_templates => {
                let odds = self.exact(&Subject::Entries(list, Column::AsWritten))?;
                odds.with_note("The entries can say too many things to list, so they are shown as written.")
            }
            odds => odds?,
        };
        if self.plan.visit().twice {
            odds = odds.with_note("The table is rolled twice; these are the odds of each roll.");
        }
        Ok(odds)
    }

    fn exact(&self, subject: &Subject<'c>) -> Evaluated<Odds> {
        let (mut machine, mut tally) =
            (lazy_machine(self.program, Enumerated::new(), self.draw), Tally::new());
        let mut unfit = Fraction::zero();
        machine.each_way(
            |machine| subject.observe_if_fit(&self.plan, machine),
            |budget, observed, chance| {
                let Some(observed) = observed else {
                    unfit += chance;
                    return budget.spend_on(&unfit);
                };
                let (sum, bytes) = tally
                    .add(observed, chance)
                    .ok_or_else(|| too_large("there are too many different results"))?;
                budget.spend_on(sum).and_then(|()| budget.spend(bytes as u64 / 8))
            },
        )?;
        let fit = Fraction::one() - unfit;
        let outcomes = tally.into_possibilities(|value, chance| Possibility::new(value, chance / &fit));
        if !machine.chance.is_cut_off {
            return Ok(Odds::new(self.name(), outcomes).with_mean());
        }
        let listed: Fraction = outcomes.iter().map(|outcome| outcome.chance().clone()).sum();
        Ok(Odds { rest: Fraction::one() - listed, ..Odds::new(self.name(), outcomes) }.with_note(CUT_OFF))
    }

    /// Runs some work once for each result of a sample. Each starts from the same state and the same decks.
    fn each_sample(
        &self,
        machine: &mut Machine<'c, Seeded>,
        results: u64,
        mut work: impl FnMut(&mut Machine<'c, Seeded>) -> Evaluated<()>,
    ) -> Evaluated<()> {
        let seed = Seed::new(self.draw.seed.as_deref().unwrap_or("odds"));
        (0..results).try_for_each(|index| {
            machine.chance.restart(seed.stream(index));
            machine.trial(&mut work)
        })
    }

    fn sampler(&self) -> Machine<'c, Seeded> {
        lazy_machine(self.program, Seeded::new(Seed::new("").stream(0)), self.draw)
    }

    fn sampled(&self, subject: &Subject<'c>, results: u64) -> Evaluated<Odds> {
        let (mut tally, mut unlisted) = (Tally::new(), 0);
        self.each_sample(&mut self.sampler(), results, |machine| {
            unlisted += u64::from(tally.add(subject.observe(&self.plan, machine)?, 1).is_none());
            Ok(())
        })?;
        tally.put_commonest_first();
        let outcomes = tally.into_possibilities(|value, count| Possibility::counted(value, count, results));
        Ok(Odds {
            samples: Some(results),
            rest: Fraction::ratio(unlisted, results),
            ..Odds::new(self.name(), outcomes)
        }
        .with_mean())
    }

    fn deep(&self, list: usize, sample: Option<u64>) -> Evaluated<Odds> {
        if self.program.lists[list].table.is_none() {
            let mut odds = sample.map_or_else(
                || self.of_entries(list),
                |results| self.sampled(&Subject::Entries(list, Column::Text), results),
            )?;
            odds.outcomes.iter_mut().for_each(|outcome| outcome.table = Some(self.name().to_owned()));
            return Ok(odds);
        }
        let deep_odds = Some(deep::deep_odds(self.program, list, &self.plan, self.draw));
        let Some(results) = sample else {
            let mut machine = lazy_machine(self.program, Enumerated::new(), self.draw);
            machine.deep_odds = deep_odds;
            let mut deep = Deep::new(&mut machine);
            let appearing = deep.of_table(list, self.plan.visit())?;
            let odds = self.of_tree(&deep.outcomes, appearing, Possibility::new);
            return Ok(if machine.chance.is_cut_off { odds.with_note(CUT_OFF) } else { odds });
        };
        let (mut machine, mut outcomes, mut counts) = (self.sampler(), Outcomes::default(), BTreeMap::new());
        machine.deep_odds = deep_odds;
        self.each_sample(&mut machine, results, |machine| {
            deep::roll_tree(machine, list, self.plan.visit())?;
            outcomes.take(machine).into_iter().for_each(|outcome| *counts.entry(outcome).or_default() += 1);
            Ok(())
        })?;
        Ok(Odds {
            samples: sample,
            ..self.of_tree(&outcomes, counts, |value, count| Possibility::counted(value, count, results))
        })
    }

    /// Table by table, the rolled one first and the others as links lead to them, each in the order written.
    fn of_tree<T>(
        &self,
        outcomes: &Outcomes,
        amounts: BTreeMap<usize, T>,
        possibility: impl Fn(serde_json::Value, T) -> Possibility,
    ) -> Odds {
        let reached = if let Found::Definition(id) = self.plan.target {
            self.program.reached_from(id)
        } else {
            Default::default()
        };
        let tables: indexmap::IndexSet<&str> =
            reached.iter().map(|&id: &Id| self.program.header(id).name.as_str()).collect();
        let mut amounts: Vec<_> = amounts.into_iter().collect();
        amounts.shared_sort_by_key(|&(number, _)| {
            let table = outcomes.named[number].0.as_str();
            (tables.get_index_of(table).unwrap_or(usize::MAX), table, outcomes.order[number])
        });
        let listed = |(number, amount): (usize, T)| {
            let (table, text) = &outcomes.named[number];
            Possibility { table: Some(table.clone()), ..possibility(text.as_str().into(), amount) }
        };
        Odds::new(
            self.name(),
            amounts.into_iter().map(listed).filter(|outcome| !outcome.chance().is_zero()).collect(),
        )
    }
}

const CUT_OFF: &str = "Exploding dice are followed only so far, so a listed chance may be a hair too low.";
