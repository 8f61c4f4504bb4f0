//! A draw, checked against its target: what stays the same from result to result, whatever answers the dice.

use std::collections::{BTreeSet, HashSet};

use sortes_dice::Dice;

use super::Draw;
use super::locks::Steering;
use super::parts::{MapGrid, Part};
use crate::catalog::Found;
use crate::definition::Field;
use crate::diagnostic::{Code, Diagnostic, Evaluated, one_of};
use crate::eval::Machine;
use crate::eval::chance::Chance;
use crate::eval::secrets::Audience;
use crate::eval::tables::links::{Destination, Visit};
use crate::eval::tables::rows::{Push, Series};
use crate::eval::vm::generate::{CallResult, LayoutUse};
use crate::outcome::tree::Tree;
use crate::outcome::{OutcomeKind, Rolled};
use crate::program::code::Frame;
use crate::program::dice::{dice_problem, parse_dice};
use crate::program::generator::{Binding, Body, Generator, Spaces, Variant, Wanted};
use crate::program::{Id, Program};
use crate::text::{is_tidy, tidied_lines, tidy_from};
use crate::value::number::{Number, overflow};
use crate::value::{Value, Word};

pub(crate) struct Plan<'c> {
    pub target: Found,
    /// The slots of a generator that pins fill.
    pub(super) pins: Vec<(usize, Value<'c>)>,
    /// In a draw for players, the slots whose pins they do not see.
    pub(super) secret_slots: Vec<usize>,
    /// Where pinned fields have a say in the others.
    pub steering: Option<Box<Steering<'c>>>,
    /// The pins of a table, as a map.
    given: Value<'c>,
    /// A value, or none, for each that the generator declares.
    pub incoming: Vec<Value<'c>>,
    dice: Option<Dice>,
    pub modifier: i64,
    twice: bool,
    /// How many results a roll of the table gives. Its odds are those of one.
    draws: Option<&'c Dice>,
    is_event: bool,
    /// Of targets that are drawn together.
    pub(super) parts: Vec<Part<'c>>,
    pub(super) grid: Option<MapGrid>,
}

/// One result. A text, or what a layout printed, is the machine's output.
pub(crate) enum RawOutcome<'c> {
    Total(i64),
    Text,
    Value(Value<'c>),
    Tree(Box<Tree<'c>>),
    /// Of several targets. Its text is the machine's output.
    Parts(Box<Rolled>),
}

impl<'c> Plan<'c> {
    pub fn new(program: &'c Program, target: Found, draw: &Draw) -> Evaluated<Self> {
        refuse_unused(program, &target, draw)?;
        let dice = draw.dice.as_deref().map(|text| parse_dice(text, &program.limits)).transpose();
        let mut plan = Self {
            pins: Vec::new(),
            secret_slots: Vec::new(),
            steering: None,
            given: Value::Null,
            incoming: Vec::new(),
            dice: dice.map_err(|error| dice_problem(&error))?,
            modifier: draw.modifier,
            twice: false,
            draws: None,
            is_event: draw.event,
            parts: Vec::new(),
            grid: draw.grid,
            target,
        };
        match plan.target {
            Found::Together(_, ref targets) => {
                let targets = targets.clone();
                draw.grid.map(|grid| grid.check(program)).transpose()?;
                plan.prepare_parts(program, targets, draw)?;
            }
            Found::Definition(Id::Generator(index)) => {
                plan.prepare_generator(program, &program.generators[index], draw)?
            }
            Found::Definition(Id::List(index)) if program.lists[index].table.is_some() => {
                let table = program.lists[index].table.as_deref();
                plan.twice = draw.twice.unwrap_or(table.is_some_and(|table| table.rolls_twice));
                let asks_for_a_number = draw.twice.is_some() || draw.rolled.is_some();
                plan.draws = table.and_then(|table| table.draws.as_ref()).filter(|_| !asks_for_a_number);
                plan.given = table_pins(program, index, draw)?;
            }
            _ => {
                if let Some((name, _)) = draw.pins.first() {
                    return Err(unknown_pin(plan.target.name(program), name, []));
                }
            }
        }
        Ok(plan)
    }

    fn prepare_generator(
        &mut self,
        program: &'c Program,
        generator: &'c Generator,
        draw: &Draw,
    ) -> Evaluated<()> {
        for value in &generator.state {
            let given = draw.state.iter().rfind(|(name, _)| *name == value.name).map(|(_, text)| text.trim());
            given.map(|text| value.admit(text)).transpose()?;
            self.incoming.push(given.map_or(Value::Unset, Value::from));
        }
        for (name, text) in &draw.pins {
            let Some(input) = generator.frame.inputs.get(name) else {
                let problem = unknown_pin(
                    &generator.header.name,
                    name,
                    generator.frame.inputs.keys().map(String::as_str),
                );
                let is_state = generator.state.iter().any(|value| value.name == *name);
                return Err(problem.with_optional_hint(
                    is_state.then(|| format!("it is state: set it (--set {name}={text})")),
                ));
            };
            self.pins.extend(input.parameter.iter().map(|parameter| (parameter.slot, text.as_str().into())));
            for binding in generator.bindings().filter(|binding| binding.name == *name) {
                self.pins.push((binding.slot, pinned_value(program, binding, text)?));
            }
        }
        if !self.pins.is_empty() {
            self.steering = Steering::new(program, self, generator, draw).map(Box::new);
        }
        Ok(())
    }

    pub fn kind(&self, program: &Program) -> OutcomeKind {
        match self.target {
            Found::Dice(..) => OutcomeKind::Dice,
            Found::AdventureList(_) => OutcomeKind::Table,
            Found::Together(..) if self.grid.is_some() => OutcomeKind::Map,
            Found::Together(..) => OutcomeKind::Fields,
            Found::Definition(Id::List(index)) if program.lists[index].table.is_some() => OutcomeKind::Table,
            Found::Definition(Id::List(_)) => OutcomeKind::Text,
            Found::Definition(Id::Generator(index)) => match program.generators[index].body {
                Body::Templates { .. } => OutcomeKind::Text,
                Body::Fields { .. } => OutcomeKind::Fields,
                Body::Map(_) => OutcomeKind::Map,
            },
        }
    }

    /// Whether each result can be had without the ones before it.
    pub fn is_independent(&self, program: &Program) -> bool {
        let Found::Definition(id) = self.target else {
            return self.parts.iter().all(|part| part.plan.is_independent(program));
        };
        let has_fixed_state = |generator: &Generator| {
            let mut values = generator.state.iter().zip(&self.incoming);
            let is_given = |incoming: &Value<'_>| !matches!(incoming, Value::Unset);
            values.all(|(value, incoming)| {
                value.next.is_none()
                    && (is_given(incoming) || (value.starts_fixed && !generator.reads_previous))
            })
        };
        !program.header(id).effects.deck && self.generator(program).is_none_or(has_fixed_state)
    }

    pub fn generator(&self, program: &'c Program) -> Option<&'c Generator> {
        if let Found::Definition(Id::Generator(index)) = self.target {
            Some(&program.generators[index])
        } else {
            None
        }
    }

    pub fn visit(&self) -> Visit<'_, 'c> {
        let push = Push { dice: self.dice.as_ref(), modifier: self.modifier };
        Visit { push, twice: self.twice, is_event: self.is_event, ..Visit::plain(&self.given) }
    }

    /// Opens a generator's frame and fills it with the incoming state and the pins.
    pub fn open_frame<C: Chance>(
        &self,
        machine: &mut Machine<'c, C>,
        frame: &Frame,
        state: &[Value<'c>],
    ) -> Evaluated<usize> {
        let base = machine.open_frame(frame)?;
        if state.is_empty() && self.pins.is_empty() {
            return Ok(base);
        }
        for (slot, value) in
            state.iter().chain(state).enumerate().chain(self.pins.iter().map(|(slot, value)| (*slot, value)))
        {
            let is_secret = self.secret_slots.contains(&slot);
            *machine.slot(base + slot) = if is_secret { machine.concealed(value)? } else { value.clone() };
        }
        if let Some(steering) = &self.steering {
            steering.steer(machine, base, state)?;
        }
        Ok(base)
    }

    /// The optimised way to draw a generator, which holds only with no pins and no constant of its state changed.
    #[inline]
    fn variant(
        &self,
        generator: &'c Generator,
        state: &[Value<'c>],
        layout_use: LayoutUse,
    ) -> Option<&'c Variant> {
        let is_changed = generator.state.iter().zip(state).any(|(declared, value)| {
            declared.constant().zip(value.as_str()).is_some_and(|(start, text)| start != text)
        });
        if is_changed || !self.pins.is_empty() {
            return None;
        }
        let wanted = match (&generator.body, layout_use) {
            (Body::Fields { layout: Some(_), .. }, LayoutUse::Print) => Wanted::ValueAndLayout,
            (Body::Fields { layout: Some(_), .. }, LayoutUse::PrintOnly) => Wanted::Layout,
            _ => Wanted::Value,
        };
        generator.variants.iter().find(|variant| variant.wanted == wanted && variant.given.is_empty())
    }

    /// One result, which moves the state on. `None` when a list or table has nothing left for the series.
    pub fn draw<C: Chance>(
        &self,
        machine: &mut Machine<'c, C>,
        state: &mut [Value<'c>],
        series: &mut Series,
        layout_use: LayoutUse,
    ) -> Evaluated<Option<RawOutcome<'c>>> {
        machine.start_result();
        self.draw_started(machine, state, series, layout_use)
    }

    /// The same, in a result that has begun. Several targets give nothing here: a batch draws each of their parts.
    #[inline]
    pub(super) fn draw_started<C: Chance>(
        &self,
        machine: &mut Machine<'c, C>,
        state: &mut [Value<'c>],
        series: &mut Series,
        layout_use: LayoutUse,
    ) -> Evaluated<Option<RawOutcome<'c>>> {
        let drawn = self.draw_whole(machine, state, series, layout_use);
        if machine.secrets.is_some() { machine.outcome_for_players(drawn, state) } else { drawn }
    }

    #[inline]
    fn draw_whole<C: Chance>(
        &self,
        machine: &mut Machine<'c, C>,
        state: &mut [Value<'c>],
        series: &mut Series,
        layout_use: LayoutUse,
    ) -> Evaluated<Option<RawOutcome<'c>>> {
        let program = machine.program;
        match self.target {
            Found::AdventureList(ref name) => {
                let list =
                    machine.adventure_lists.iter().position(|list| list.name() == name).ok_or_else(|| {
                        Diagnostic::error(
                            Code::UnknownAdventureList,
                            format!("the journal has no list named \"{name}\""),
                        )
                    })?;
                Ok(Some(RawOutcome::Tree(machine.own_tree(Destination::AdventureList(list), &Value::Null)?)))
            }
            Found::Together(..) => Ok(None),
            Found::Dice(_, ref dice) => {
                let total = machine.total(dice)?.checked_add(self.modifier).ok_or_else(overflow)?;
                Ok(Some(RawOutcome::Total(total)))
            }
            Found::Definition(Id::List(index)) if program.lists[index].table.is_some() => Ok(machine
                .roll_table(index, Visit { draws: self.draws, ..self.visit() }, series)?
                .map(RawOutcome::Tree)),
            Found::Definition(Id::List(index)) => {
                let Some((text, _)) = machine.roll_list(index, self.visit().push, series)? else {
                    return Ok(None);
                };
                machine.guarded_entries(text)?.write(&mut machine.out);
                tidy_from(&mut machine.out, 0);
                Ok(Some(RawOutcome::Text))
            }
            Found::Definition(Id::Generator(index)) => {
                let generator = &program.generators[index];
                let base = self.open_frame(machine, &generator.frame, state)?;
                let fastest = machine.fastest(generator, self.variant(generator, state, layout_use));
                let made = machine.draw_generator(fastest, base, layout_use)?;
                state
                    .iter_mut()
                    .zip(base..)
                    .for_each(|(value, address)| *value = std::mem::take(machine.slot(address)));
                if let Body::Templates { spaces: Spaces::Kept, .. } = generator.body
                    && (machine.secrets.is_some() || !is_tidy(&machine.out))
                {
                    machine.out = tidied_lines(&machine.text_for(Audience::Players, &machine.out)?);
                }
                Ok(Some(if let CallResult::Value(value) = made {
                    RawOutcome::Value(value)
                } else {
                    RawOutcome::Text
                }))
            }
        }
    }
}

impl<'c, C: Chance> Machine<'c, C> {
    /// A machine with the adventure lists and the drawn cards of a draw.
    pub fn for_draw(program: &'c Program, chance: C, draw: &Draw) -> Self {
        let mut machine = Self::new(program, chance);
        machine.adventure_lists.clone_from(&draw.adventure_lists);
        machine.counters.clone_from(&draw.counters);
        machine.secrets = draw.players.then(Box::default);
        for (deck, drawn) in &draw.drawn_cards {
            let drawn: HashSet<&String> = drawn.iter().collect();
            for index in program.names.decks_named(deck) {
                let list = &program.lists[index];
                let (Some(cards), Ok(rows)) = (list.cards(), list.rows()) else { continue };
                for (entry, _) in cards.iter().enumerate().filter(|(_, card)| drawn.contains(card)) {
                    machine.decks.out.entry(index).or_default().insert(rows, entry);
                }
            }
        }
        machine
    }
}

/// A setting that would do nothing is a mistake of the user's.
fn refuse_unused(program: &Program, target: &Found, draw: &Draw) -> Evaluated<()> {
    if draw.grid.is_some() && !matches!(target, Found::Together(..)) {
        let problem =
            Diagnostic::error(Code::BadMap, "only targets that are drawn together are laid on a map");
        return Err(problem.with_hint("give the target as the one part of `Target::together`"));
    }
    if !draw.secret_parts.is_empty() && !matches!(target, Found::Together(..)) {
        let problem = Diagnostic::error(
            Code::CannotKeepSecret,
            "only a part of a roll of several targets is made secret",
        );
        return Err(problem.with_hint("name the other targets too, or mark the secret in its file"));
    }
    let list =
        if let Found::Definition(Id::List(index)) = target { Some(&program.lists[*index]) } else { None };
    let has_dice = list.is_some_and(|list| list.markov.is_none());
    let unused = if draw.dice.is_some() && !has_dice {
        "other dice"
    } else if draw.modifier != 0 && !has_dice && !matches!(target, Found::Dice(..)) {
        "a modifier"
    } else if draw.twice == Some(true) && list.is_none_or(|list| list.table.is_none()) {
        "rolling twice"
    } else {
        return Ok(());
    };
    let hint = if unused == "rolling twice" { "ask for a count of 2 instead" } else { "leave that out" };
    Err(Diagnostic::error(
        Code::NotATable,
        format!("\"{}\" is not a table, so it has no use for {unused}", target.name(program)),
    )
    .with_hint(hint))
}

pub(super) fn unknown_pin<'a>(
    target: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    Diagnostic::error(Code::UnknownPin, format!("\"{target}\" has no variable or field named \"{name}\""))
        .with_hint(one_of(name, known).unwrap_or_else(|| "it has nothing to pin".to_owned()))
}

/// A table's pins fill parameters of its own entries, and of all that its links lead to.
fn table_pins<'c>(program: &'c Program, index: usize, draw: &Draw) -> Evaluated<Value<'c>> {
    if draw.pins.is_empty() {
        return Ok(Value::Null);
    }
    let frames = program.reached_from(Id::List(index)).into_iter().filter_map(|id| program.frame(id));
    let parameters = frames.flat_map(|frame| &frame.inputs).filter(|(_, input)| input.parameter.is_some());
    let known: BTreeSet<&str> = parameters.map(|(name, _)| name.as_str()).collect();
    if let Some((name, _)) = draw.pins.iter().find(|(name, _)| !known.contains(name.as_str())) {
        return Err(unknown_pin(&program.lists[index].header.name, name, known));
    }
    Value::map(
        draw.pins.iter().map(|(name, text)| (name.as_str().into(), text.as_str().into())),
        &program.limits,
    )
}

/// The text of a pin, in the shape that its variable would have had.
pub(super) fn pinned_value<'c>(program: &'c Program, binding: &Binding, text: &str) -> Evaluated<Value<'c>> {
    if binding.is_text {
        return Ok(text.into());
    }
    let entry = |text: &str| {
        let lists = || binding.entry_of.iter().map(|&list| &program.lists[list]);
        let exact = lists().find_map(|list| Some(&list.entries[*list.with_text(text).first()?]));
        let lower = text.trim().to_lowercase();
        let entries = || lists().flat_map(|list| &list.entries);
        if let Some(entry) = exact.or_else(|| entries().find(|entry| entry.text.to_lowercase() == lower)) {
            return Value::Entry(entry);
        }
        // A result may show an entry in its feminine form, and a lock keeps what is shown.
        let feminine = entries().find_map(|entry| match entry.field("f") {
            Some(Field::Text(form)) if form.to_lowercase() == lower => Some((entry, form)),
            _ => None,
        });
        match feminine {
            Some((entry, form)) => Word { text: form.clone(), entry: Some(entry), ..Word::default() }.into(),
            None => {
                Word { text: text.to_owned(), not_in: binding.entry_of.first().copied(), ..Word::default() }
                    .into()
            }
        }
    };
    let json = text.trim_start().starts_with(['[', '{']).then(|| serde_json::from_str(text).ok()).flatten();
    match (json, binding.entry_of.is_empty()) {
        (Some(serde_json::Value::Array(texts)), false) if texts.iter().all(serde_json::Value::is_string) => {
            Value::sequence(
                texts.iter().filter_map(serde_json::Value::as_str).map(entry).collect(),
                &program.limits,
            )
        }
        (Some(json), _) => Value::from_json(&json, &program.limits),
        (None, false) => Ok(entry(text)),
        (None, true) => Ok(match text {
            "true" | "false" => Value::Bool(text == "true"),
            // Only a number that prints back as it was typed: `007` stays a text.
            _ => Number::parse(text)
                .map(Value::from)
                .filter(|number| number.text() == text)
                .unwrap_or_else(|| text.into()),
        }),
    }
}
