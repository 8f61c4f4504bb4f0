//! The rules of play: what a roll, a question and a scene give in a draw context.

use serde_json::{Value, json};
use sortes::{AdventureList, Code, Diagnostic, Draw, Error, Rolled, Target};

use super::{Ask, NewScene, Played, Roll, state};
use crate::journal::{DrawContext, Named, Plan, SceneTest, chaos_in};
use crate::words::Words;
use crate::{ORACLE, Tables};

/// The most text and JSON that one roll gives.
const MOST_BYTES: usize = 64 << 20;
/// JSON much deeper than this could be logged, but not read back from an export.
const DEEPEST_RESULT: usize = 110;

impl Plan {
    pub(super) fn perform(&self, tables: &Tables, context: &DrawContext) -> Result<Played, Error> {
        match self {
            Self::Roll { target, request } => {
                let target = target.to_target();
                collect(tables, &target, &draw_for(tables, &target, request, context)?)
            }
            Self::Ask { focus, request } => ask(tables, request, focus, context),
            Self::Scene { focus, request } => scene(tables, request, focus, context),
        }
    }
}

/// A draw that knows the journal's adventure lists and the cards that are out.
fn draw_in(context: &DrawContext, seed: &str) -> Draw {
    let mut draw = Draw::new().seed(seed).players(context.is_for_players);
    let words = Words::of(&context.snapshot.language);
    for list in &context.snapshot.lists {
        let list = AdventureList::new(&list.name, list.entries.clone())
            .worded(words.list_title(&list.name), words.choose);
        draw = draw.adventure_list(list.by_sections(context.snapshot.paper_sections));
    }
    for (name, &value) in &context.snapshot.counters {
        draw = draw.counter(name, value);
    }
    for (deck, out) in &context.cards {
        draw = draw.drawn_cards(deck, out.iter().cloned());
    }
    draw
}

pub(super) fn draw_for(
    tables: &Tables,
    target: &Target,
    roll: &Roll,
    context: &DrawContext,
) -> Result<Draw, Error> {
    let mut draw = draw_in(context, roll.seed.as_deref().unwrap_or_default())
        .count(roll.count.unwrap_or(1))
        .skip(roll.skip.unwrap_or_default())
        .unique(roll.unique)
        .no_repeats(roll.no_repeats)
        .event(roll.event)
        .explain(roll.explain);
    for (name, value) in state::incoming(tables, target, &context.state, &roll.state)? {
        draw = draw.state(name, value);
    }
    for (name, value) in &roll.pins {
        draw = draw.pin(name, value);
    }
    for name in &roll.secret {
        draw = draw.secret_part(name);
    }
    if let Some(grid) = roll.map {
        draw = draw.on_map(grid);
    }
    if let Some(twice) = roll.twice {
        draw = draw.twice(twice);
    }
    if let Some(total) = roll.rolled {
        draw = draw.rolled(total);
    }
    if let Some(dice) = &roll.dice {
        draw = draw.dice(dice);
    }
    Ok(draw.modifier(roll.modifier.unwrap_or_default()))
}

fn collect(tables: &Tables, target: &Target, draw: &Draw) -> Result<Played, Error> {
    let mut batch = tables.catalog().batch(target, draw)?;
    let (mut outcomes, mut bytes) = (Vec::new(), 0);
    while let Some(outcome) = batch.next_outcome()? {
        bytes += outcome.text().len() + weigh(outcome.json(), 0)?;
        if bytes > MOST_BYTES {
            let message = format!("the results of this roll pass the limit of {} MiB", MOST_BYTES >> 20);
            let hint = "ask for fewer; `sortes roll` with no journal streams any number";
            return Err(Diagnostic::error(Code::TooManyResults, message).with_hint(hint).into());
        }
        outcomes.push(outcome);
    }
    if target.is_adventure_list() {
        let title = Words::of(tables.language()).list(target.name()).to_owned();
        return Ok(Played::drawn(outcomes, batch.summary(), Some(title)).named(tables.name_of_list(target)));
    }
    let title_of =
        |target: &Target| tables.catalog().item(target).ok().and_then(|item| item.title().map(str::to_owned));
    let shown = |part: &Target| title_of(part).unwrap_or_else(|| part.name().to_owned());
    let title = match target.parts() {
        [] => title_of(target),
        parts => Some(parts.iter().map(shown).collect::<Vec<_>>().join(", ")),
    };
    Ok(Played::drawn(outcomes, batch.summary(), title).made_by(batch.making()))
}

/// About how many bytes a result takes as JSON.
fn weigh(value: &Value, depth: usize) -> Result<usize, Error> {
    if depth > DEEPEST_RESULT {
        let message = format!("this result is nested more than {DEEPEST_RESULT} deep");
        return Err(Diagnostic::error(Code::TooDeep, message).with_hint("give an inner part as text").into());
    }
    let inner = |value| weigh(value, depth + 1);
    Ok(4 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(inner).sum::<Result<usize, _>>()?,
        Value::Object(pairs) => {
            pairs.iter().map(|(key, value)| Ok(key.len() + inner(value)?)).sum::<Result<_, Error>>()?
        }
        _ => 0,
    })
}

fn ask(tables: &Tables, ask: &Ask, focus: &Named, context: &DrawContext) -> Result<Played, Error> {
    let oracle = Target::generator(ORACLE);
    tables.catalog().item(&oracle).map_err(|_| {
        Diagnostic::error(Code::NoOracle, format!("there is no generator named \"{ORACLE}\" to ask"))
            .with_hint("keep the built-in tables, or define it in a file of yours")
    })?;
    let given = [("odds", ask.odds.clone()), ("chaos", ask.chaos.map(|chaos| chaos.to_string()))];
    let given = given.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    let mut stored = context.state.clone();
    stored.remove("odds");

    let seed = ask.seed.as_deref().unwrap_or_default();
    let mut draw = draw_in(context, seed).explain(ask.explain);
    if let Some(total) = ask.rolled {
        draw = draw.rolled(total);
    }
    for (name, value) in state::incoming(tables, &oracle, &stored, &given)? {
        draw = draw.state(name, value);
    }
    let mut played = collect(tables, &oracle, &draw)?.asked(ask.question.clone());
    let event = played.results().first().and_then(|result| result.get("event")?.as_str());
    if event.is_some_and(|event| !event.is_empty()) {
        // An oracle of the user's may have drawn cards, which its event must not draw again.
        let mut out = event_draw(context, seed);
        for (deck, card) in played.cards() {
            out = out.drawn_cards(deck, [card.clone()]);
        }
        played.add_event(collect(tables, &focus.to_target(), &out.explain(ask.explain))?);
    }
    Ok(played)
}

/// The event has its own seed, or it would repeat the first dice of the roll that brought it.
fn event_draw(context: &DrawContext, seed: &str) -> Draw {
    draw_in(context, &format!("{seed}/event")).event(true)
}

fn scene(tables: &Tables, scene: &NewScene, focus: &Named, context: &DrawContext) -> Result<Played, Error> {
    let chaos = chaos_in(&context.state);
    let seed = scene.seed.as_deref().unwrap_or_default();
    let roll = match scene.rolled {
        None if scene.test => {
            let die = collect(tables, &Target::dice("1d10"), &Draw::new().seed(seed))?;
            match die.results() {
                [Rolled::Dice(dice)] => Some(dice.total),
                _ => None,
            }
        }
        rolled => rolled,
    };
    let test = roll.map(|roll| SceneTest::of(roll, chaos));
    let text = test.zip(roll).map(|(test, roll)| Words::of(tables.language()).scene_test(test, roll, chaos));
    let title = Some(scene.title.clone()).filter(|title| !title.is_empty());
    let result = json!({"title": title, "chaos": chaos, "roll": roll, "test": test});
    let mut played = Played::scene(title, scene.seed.clone(), result.into(), text.unwrap_or_default());
    if test == Some(SceneTest::Interrupted) {
        played.add_event(collect(tables, &focus.to_target(), &event_draw(context, seed))?);
    }
    Ok(played)
}
