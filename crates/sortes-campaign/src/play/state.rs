//! A generator's state on its way from the journal to a draw and back.

use sortes::definition::StateValue;
use sortes::{Code, Definition, Diagnostic, Error, Item, Target};

use super::Played;
use crate::journal::{Action, DrawContext, Fallible, Plan, Settings, State, Store, TONE, TONES};
use crate::{Journal, ORACLE, Tables, text};

/// A generator whose state a draw reads.
pub(crate) struct StateOwner<'a> {
    pub generator: &'a str,
    /// What the names of its values start with in the draw: `GENERATOR.` among several targets, and else nothing.
    prefix: String,
}

impl<'a> StateOwner<'a> {
    pub fn alone(generator: &'a str) -> Self {
        Self { generator, prefix: String::new() }
    }

    pub fn part(generator: &'a str) -> Self {
        Self { generator, prefix: format!("{generator}.") }
    }

    /// Its own name for a value of the draw's state, if that value is its own.
    fn own_name<'n>(&self, name: &'n str) -> Option<&'n str> {
        name.strip_prefix(&self.prefix).filter(|name| self.prefix.is_empty() || !name.contains('.'))
    }
}

/// What a draw would read now, with the state of these generators.
pub(super) fn draw_context(store: Store<'_>, owners: &[StateOwner<'_>]) -> Fallible<DrawContext> {
    let mut context = store.draw_context()?;
    for owner in owners {
        let state = store.state_of(owner.generator)?;
        context
            .state
            .extend(state.into_iter().map(|(name, value)| (format!("{}{name}", owner.prefix), value)));
    }
    Ok(context)
}

fn declared_by<'a>(item: &Item<'a>) -> &'a [StateValue] {
    match item.definition() {
        Definition::Generator(generator) => &generator.state,
        _ => &[],
    }
}

fn declared<'a>(tables: &'a Tables, target: &Target) -> &'a [StateValue] {
    tables.catalog().item(target).map_or(&[], |item| declared_by(&item))
}

/// Refuses a value that its generator does not declare, or does not allow.
fn check(owner: &str, declared: &[StateValue], name: &str, value: &str) -> Result<(), Diagnostic> {
    let Some(slot) = declared.iter().find(|slot| *slot.name == *name) else {
        let names: Vec<&str> = declared.iter().map(|slot| &*slot.name).collect();
        let hint = match names.is_empty() {
            true => "it has no state; a variable or a field is set with a pin".to_owned(),
            false => format!("its state is: {}", names.join(", ")),
        };
        return Err(
            Diagnostic::error(Code::UnknownState, format!("{owner} has no state \"{name}\"")).with_hint(hint)
        );
    };
    let is_in_range =
        |(low, high)| value.trim().parse().is_ok_and(|number: i64| (low..=high).contains(&number));
    let is_free = slot.choices.is_empty() && slot.range.is_none();
    if is_free || slot.choices.iter().any(|choice| choice == value) || slot.range.is_some_and(is_in_range) {
        return Ok(());
    }
    let words = (!slot.choices.is_empty()).then(|| format!("one of: {}", slot.choices.join(", ")));
    let numbers = slot.range.map(|(low, high)| format!("a whole number from {low} to {high}"));
    let hint = format!("use {}", [numbers, words].into_iter().flatten().collect::<Vec<_>>().join(", or "));
    let message = format!("the state \"{name}\" of {owner} cannot be \"{}\"", text::excerpt(value));
    Err(Diagnostic::error(Code::BadState, message).with_hint(hint))
}

/// The state that a draw starts from: what was given, over what was stored. A stored value that the generator no
/// longer takes, because its file has changed, is passed over.
pub(super) fn incoming(
    tables: &Tables,
    target: &Target,
    stored: &State,
    given: &State,
) -> Result<State, Error> {
    if !target.parts().is_empty() {
        return incoming_of_parts(tables, target, stored, given);
    }
    let declared = declared(tables, target);
    given.iter().try_for_each(|(name, value)| check(target.name(), declared, name, value))?;
    let usable = stored.iter().filter(|(name, value)| check(target.name(), declared, name, value).is_ok());
    Ok(usable.chain(given).map(|(name, value)| (name.clone(), value.clone())).collect())
}

/// A value that is given by its bare name goes to each part that declares it.
fn incoming_of_parts(
    tables: &Tables,
    target: &Target,
    stored: &State,
    given: &State,
) -> Result<State, Error> {
    let mut state = State::new();
    let mut unused: Vec<&String> = given.keys().collect();
    for part in target.parts() {
        let owner = StateOwner::part(part.name());
        let own = |(name, value): (&String, &String)| Some((owner.own_name(name)?.to_owned(), value.clone()));
        let mut own_given = State::new();
        for slot in declared(tables, part) {
            for key in [(*slot.name).to_owned(), format!("{}{}", owner.prefix, &*slot.name)] {
                own_given.extend(given.get(&key).map(|value| ((*slot.name).to_owned(), value.clone())));
                unused.retain(|name| **name != key);
            }
        }
        let own_state = incoming(tables, part, &stored.iter().filter_map(own).collect(), &own_given)?;
        state.extend(own_state.into_iter().map(|(name, value)| (format!("{}{name}", owner.prefix), value)));
    }
    let Some(name) = unused.first() else { return Ok(state) };
    let problem = Diagnostic::error(Code::UnknownState, format!("none of {target} has a state \"{name}\""));
    Err(problem.with_hint("`sortes show` lists the state of each").into())
}

/// Stores the state that a draw ended with.
pub(super) fn carry(
    action: &mut Action<'_>,
    tables: &Tables,
    owner: &StateOwner<'_>,
    plan: &Plan,
    played: &Played,
) -> Fallible<()> {
    let Some(summary) = played.summary() else { return Ok(()) };
    let generator = owner.generator;
    let declared = declared(tables, &Target::generator(generator));
    let mut state: State = action.get(generator)?.unwrap_or_default();
    for (name, value) in summary.state() {
        let Some(name) = owner.own_name(name) else { continue };
        let is_for_one_question = name == "odds" && matches!(plan, Plan::Ask { .. });
        // A fixed start that nothing has moved is left to the file: `the village` must not follow a player into French.
        // The chaos factor is stored all the same, because scenes read it without the oracle.
        let is_untouched = generator != ORACLE
            && !state.contains_key(name)
            && declared
                .iter()
                .any(|slot| *slot.name == *name && slot.next.is_none() && *slot.start == **value);
        if name == TONE && Settings::gives_tone_to(generator) && TONES.contains(&value.as_str()) {
            if matches!(plan, Plan::Roll { request, .. } if request.state.keys().any(|key| key == TONE || owner.own_name(key) == Some(TONE)))
            {
                action.set_tone(value)?;
            }
        } else if !is_for_one_question && !is_untouched {
            state.insert(name.to_owned(), value.clone());
        }
    }
    if state.is_empty() { Ok(()) } else { action.put(generator, &state) }
}

/// The generator and the value of its state that `typed` names, if `value` suits it.
pub(super) fn settable<'a>(tables: &Tables, typed: &'a str, value: &str) -> Result<(String, &'a str), Error> {
    let catalog = tables.catalog();
    let (owner, name) = match typed.rsplit_once('.') {
        Some((generator, name)) => (catalog.item(&tables.find(generator)?)?, name),
        None => (only_owner(tables, typed)?, typed),
    };
    check(owner.name(), declared_by(&owner), name, value)?;
    Ok((owner.name().to_owned(), name))
}

fn only_owner<'a>(tables: &'a Tables, name: &str) -> Result<Item<'a>, Diagnostic> {
    let catalog = tables.catalog();
    let has_it = |item: &Item<'_>| declared_by(item).iter().any(|slot| *slot.name == *name);
    let mut owners: Vec<Item<'a>> = catalog.items().filter(has_it).collect();
    if owners.len() > 1 {
        let whole: Vec<String> = owners.iter().map(|owner| format!("{}.{name}", owner.name())).collect();
        return Err(Diagnostic::error(
            Code::AmbiguousSetting,
            format!("several generators have a state \"{name}\""),
        )
        .with_hint(format!("write one of: {}", whole.join(", "))));
    }
    owners.pop().ok_or_else(|| {
        let values = catalog.items().flat_map(|item| declared_by(&item)).map(|slot| &*slot.name);
        let known = Journal::SETTINGS.into_iter().chain(values.filter(|&value| value != "chaos"));
        Diagnostic::error(Code::UnknownSetting, format!("there is no setting or state named \"{name}\""))
            .with_hint(text::choices(name, known))
    })
}
