//! The chance that each entry appears anywhere in a tree of links.
//!
//! Branches that share no deck are independent: an entry is absent from a tree when it is absent from each of them.
//! So each table is enumerated alone, once for each level that it is reached at, and the chances are multiplied.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use sortes_dice::Fraction;

use super::enumerate::{Enumerated, WORK, too_large};
use super::observe::{Observed, as_written};
use super::tally::Tally;
use crate::diagnostic::{Diagnostic, Evaluated};
use crate::draw::Draw;
use crate::draw::plan::Plan;
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::tables::deep_odds::{Appearance, DeepOdds, Job, rolls_plainly};
use crate::eval::tables::links::{Destination, Visit};
use crate::eval::tables::rows::Series;
use crate::eval::vm::generate::{LayoutUse, Slots};
use crate::program::list::Link;
use crate::program::{Id, LEVELS, Program};
use crate::value::Value;

/// A generator in a tree has its results listed when they are at most this many, and take little work to find.
const GENERATOR_OUTCOMES: usize = 200;
const GENERATOR_WORK: u64 = WORK / 400;
/// Branches inside branches, counting `again` and inline rolls.
const DEPTH: u32 = 60;

/// For each outcome, by its number, the chance that it appears.
type Appearing = BTreeMap<usize, Fraction>;

/// Numbers the outcomes: a table's name and a text.
#[derive(Default)]
pub(super) struct Outcomes {
    pub named: IndexSet<(String, String)>,
    numbers: HashMap<Appearance, usize>,
    /// For each, the index of its entry.
    pub order: Vec<u32>,
}

impl Outcomes {
    fn number(&mut self, program: &Program, appearance: Appearance) -> usize {
        *self.numbers.entry(appearance).or_insert_with_key(|appearance| {
            let (key, order) = match appearance {
                Appearance::Text(name, text) => ((name.clone(), text.clone()), u32::MAX),
                Appearance::Entry(list, entry) => {
                    let list = &program.lists[*list as usize];
                    ((list.header.name.clone(), as_written(&list.entries[*entry as usize])), *entry)
                }
            };
            let (number, is_new) = self.named.insert_full(key);
            self.order.extend(is_new.then_some(order));
            number
        })
    }

    /// What appeared in the run that has just ended.
    pub fn take<C: Chance>(&mut self, machine: &mut Machine<'_, C>) -> BTreeSet<usize> {
        let appeared = machine.deep_odds.iter_mut().flat_map(|deep_odds| deep_odds.appeared.drain(..));
        appeared.map(|appearance| self.number(machine.program, appearance)).collect()
    }
}

/// What watches a table's tree: it knows which generators have too many results to list, and defers nothing yet.
pub(super) fn deep_odds<'c>(
    program: &'c Program,
    list: usize,
    plan: &Plan<'c>,
    draw: &Draw,
) -> Box<DeepOdds<'c>> {
    let mut work_left = WORK / 4;
    let mut is_opaque = |id: &Id| match *id {
        Id::List(list) => program.lists[list].markov.is_some(),
        Id::Generator(index) => {
            let mut machine = super::lazy_machine(program, Enumerated::new(), draw);
            let allowed = GENERATOR_WORK.min(work_left);
            let mut tally = Tally::new();
            machine.chance.work_left = allowed;
            let draw = |machine: &mut Machine<'c, Enumerated>| {
                let made =
                    machine.call_with(index, plan.visit().given, Slots::Parameters, LayoutUse::Skip)?;
                Ok(Observed { value: machine.value_of(made)?.to_json(), order: 0 })
            };
            let listed = machine.each_way(draw, |_, observed, _| {
                let fits = tally.add(observed, 1).is_some() && tally.len() <= GENERATOR_OUTCOMES;
                if fits { Ok(()) } else { Err(too_large("")) }
            });
            work_left -= allowed - machine.chance.work_left;
            listed.is_err() || machine.chance.is_cut_off
        }
    };
    let opaque = program.reached_from(Id::List(list)).into_iter().filter(|id| is_opaque(id)).collect();
    Box::new(DeepOdds { opaque, ..DeepOdds::default() })
}

/// Rolls the whole tree of a plan once.
pub(super) fn roll_tree<'c, C: Chance>(
    machine: &mut Machine<'c, C>,
    list: usize,
    visit: Visit<'_, 'c>,
) -> Evaluated<()> {
    let tree = machine.roll_table(list, visit, &mut Series::default())?;
    tree.map(drop).ok_or_else(|| machine.program.lists[list].none_left())
}

pub(super) struct Deep<'m, 'c> {
    machine: &'m mut Machine<'c, Enumerated>,
    pub outcomes: Outcomes,
    /// By branch, level, and whether the user's pins reach it.
    known: HashMap<(Job<'c>, u32, bool), Rc<Appearing>>,
    depth: u32,
}

impl<'m, 'c> Deep<'m, 'c> {
    pub fn new(machine: &'m mut Machine<'c, Enumerated>) -> Self {
        Self { machine, outcomes: Outcomes::default(), known: HashMap::new(), depth: 0 }
    }

    pub fn of_table(&mut self, list: usize, visit: Visit<'_, 'c>) -> Evaluated<Appearing> {
        let program = self.machine.program;
        let rolls_plainly = |id: Id| {
            matches!(id, Id::Generator(_))
                || matches!(id, Id::List(list) if program.lists[list].codes().all(|code| rolls_plainly(program, code)))
        };
        let is_independent = !program.lists[list].header.effects.depend_on_order()
            && program.reached_from(Id::List(list)).into_iter().all(rolls_plainly);
        if !is_independent {
            return self.unit(visit, |machine| roll_tree(machine, list, visit));
        }
        self.machine.deep_odds.iter_mut().for_each(|deep_odds| deep_odds.deferred = Some(Vec::new()));
        let once = Visit { twice: false, ..visit };
        let mut appearing = self.unit(once, |machine| roll_tree(machine, list, once))?;
        if visit.twice {
            let second = self.unit(once, |machine| machine.second_result(list, once))?;
            self.either(&mut appearing, &second)?;
        }
        Ok(appearing)
    }

    /// Enumerates some rolls, all made in one visit, and then the branches that they left for later.
    fn unit(
        &mut self,
        visit: Visit<'_, 'c>,
        mut work: impl FnMut(&mut Machine<'c, Enumerated>) -> Evaluated<()>,
    ) -> Evaluated<Appearing> {
        // For each set of branches: its chance, and the chance of it together with each outcome.
        let mut groups: IndexMap<Vec<Job<'c>>, (Fraction, Appearing)> = IndexMap::new();
        let outcomes = &mut self.outcomes;
        let run = |machine: &mut Machine<'c, Enumerated>| {
            work(machine)?;
            let jobs = machine
                .deep_odds
                .as_mut()
                .and_then(|deep_odds| deep_odds.deferred.as_mut())
                .map(std::mem::take);
            Ok((outcomes.take(machine), jobs.unwrap_or_default()))
        };
        self.machine.each_way(run, |budget, (appeared, jobs), chance| {
            budget.spend(jobs.len() as u64 * 4)?;
            let (all, direct) = groups.entry(jobs).or_insert_with(|| (Fraction::zero(), Appearing::new()));
            *all += &chance;
            appeared.into_iter().try_for_each(|outcome| add(budget, direct, outcome, &chance))
        })?;
        let mut appearing = Appearing::new();
        for (jobs, (all, direct)) in groups {
            let mut below = Appearing::new();
            for job in jobs {
                let branch = self.branch(job, visit)?;
                self.either(&mut below, &branch)?;
            }
            for (outcome, chance) in below {
                let otherwise = direct.get(&outcome).map_or_else(|| all.clone(), |direct| &all - direct);
                add(&mut self.machine.chance, &mut appearing, outcome, &(otherwise * chance))?;
            }
            direct.into_iter().try_for_each(|(outcome, chance)| {
                add(&mut self.machine.chance, &mut appearing, outcome, &chance)
            })?;
        }
        Ok(appearing)
    }

    fn branch(&mut self, job: Job<'c>, visit: Visit<'_, 'c>) -> Evaluated<Rc<Appearing>> {
        // The rolls of `again` take their dice from the visit, so they are not the same from one visit to the next.
        let is_reusable =
            !matches!(job, Job::Again(_)) || (visit.push.dice.is_none() && visit.push.modifier == 0);
        let level = if matches!(job, Job::Inline(_)) { 0 } else { visit.level };
        let key = (job, level, visit.given.is_absent());
        if let Some(known) = self.known.get(&key).filter(|_| is_reusable) {
            return Ok(Rc::clone(known));
        }
        if self.depth >= DEPTH {
            return Err(too_large("its entries roll each other without end"));
        }
        self.depth += 1;
        let appearing = Rc::new(self.new_branch(job, visit)?);
        self.depth -= 1;
        self.known.extend(is_reusable.then(|| (key, Rc::clone(&appearing))));
        Ok(appearing)
    }

    fn new_branch(&mut self, job: Job<'c>, visit: Visit<'_, 'c>) -> Evaluated<Appearing> {
        match job {
            Job::Link(link, to) => self.link(link, to, visit),
            Job::Inline(to) => {
                self.unit(Visit::plain(&Value::Null), |machine| machine.own_tree(to, &Value::Null).map(drop))
            }
            Job::Again(entry) => {
                let details = entry.details();
                let (together, apart) =
                    if details.distinct { (details.again, 1) } else { (1, details.again) };
                let once =
                    self.unit(visit, |machine| machine.roll_again(entry, together, visit, &mut Vec::new()))?;
                self.repeated(&once, apart.into())
            }
        }
    }

    fn link(&mut self, link: &'c Link, to: Destination, from: Visit<'_, 'c>) -> Evaluated<Appearing> {
        let mut counts = BTreeMap::new();
        self.machine.each_way(
            |machine| machine.times(link),
            |budget, times, chance| add(budget, &mut counts, times, &chance),
        )?;
        let mut appearing = Appearing::new();
        let mut once = None;
        for (times, chance) in counts.into_iter().filter(|&(times, _)| times > 0) {
            let mut rolled = |times| {
                self.unit(from.through(link), |machine| {
                    machine.follow_times(link, to, times, from, &mut Vec::new())
                })
            };
            let all = if link.distinct || from.level >= LEVELS {
                rolled(times)?
            } else {
                let once = match &once {
                    Some(once) => once,
                    None => once.insert(rolled(1)?),
                };
                self.repeated(once, times as u64)?
            };
            all.into_iter().try_for_each(|(outcome, within)| {
                add(&mut self.machine.chance, &mut appearing, outcome, &(within * &chance))
            })?;
        }
        Ok(appearing)
    }

    /// The chances of appearing in at least one of so many independent rolls.
    fn repeated(&mut self, once: &Appearing, times: u64) -> Evaluated<Appearing> {
        let at_least_once = |(&outcome, chance): (&usize, &Fraction)| {
            let words = chance.bits().saturating_mul(times) / 64;
            self.machine.chance.spend(words.saturating_mul(words).saturating_add(4))?;
            let times = u32::try_from(times).map_err(|_| too_large("a link is followed too many times"))?;
            Ok::<_, Diagnostic>((outcome, Fraction::one() - (Fraction::one() - chance).pow(times)))
        };
        once.iter().map(at_least_once).collect()
    }

    /// Makes one branch's chances those of appearing in it or in another, independent one.
    fn either(&mut self, one: &mut Appearing, other: &Appearing) -> Evaluated<()> {
        for (&outcome, chance) in other {
            let added = one
                .get(&outcome)
                .map_or_else(|| chance.clone(), |before| (Fraction::one() - before) * chance);
            add(&mut self.machine.chance, one, outcome, &added)?;
        }
        Ok(())
    }
}

fn add<K: Ord>(
    budget: &mut Enumerated,
    sums: &mut BTreeMap<K, Fraction>,
    key: K,
    chance: &Fraction,
) -> Evaluated<()> {
    let sum = sums.entry(key).or_insert_with(Fraction::zero);
    *sum += chance;
    budget.spend(4).and_then(|()| budget.spend_on(sum))
}
