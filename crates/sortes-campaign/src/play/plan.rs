//! Turns a request into a plan: its targets are found and its seed is made.

use sortes::{Code, Diagnostic, Error, ItemKind, Target};

use super::state::StateOwner;
use super::{Ask, NewScene, Roll};
use crate::journal::{Kind, Named, Plan};
use crate::{EVENT_TABLE, ORACLE, Tables, text};

impl Named {
    fn find(tables: &Tables, typed: &str) -> Result<Self, Error> {
        let target = tables.find(typed)?;
        let name = target.name().to_owned();
        Ok(match tables.catalog().item(&target).map(|item| item.kind()) {
            Ok(ItemKind::Generator) => Self::Generator(name),
            Ok(_) => Self::List(name),
            Err(_) if target.is_adventure_list() => Self::AdventureList(name),
            Err(_) => Self::Dice(name),
        })
    }

    /// The default is not looked for until an event needs it.
    fn focus(tables: &Tables, typed: Option<&str>) -> Result<Self, Error> {
        typed.map_or_else(|| Ok(Self::List(EVENT_TABLE.to_owned())), |typed| Self::find(tables, typed))
    }

    pub fn to_target(&self) -> Target {
        match self {
            Self::Dice(dice) => Target::dice(dice),
            Self::AdventureList(name) => Target::adventure_list(name),
            Self::List(name) => Target::list(name),
            Self::Generator(name) => Target::generator(name),
            Self::Together(parts) => Target::together(parts.iter().map(Self::to_target)),
        }
    }

    /// The generators whose state it reads.
    pub fn state_owners(&self) -> Vec<StateOwner<'_>> {
        match self {
            Self::Generator(name) => vec![StateOwner::alone(name)],
            Self::Together(parts) => parts
                .iter()
                .flat_map(Self::state_owners)
                .map(|owner| StateOwner::part(owner.generator))
                .collect(),
            Self::Dice(_) | Self::List(_) | Self::AdventureList(_) => Vec::new(),
        }
    }
}

fn seed_or_fresh(seed: &Option<String>) -> Option<String> {
    seed.clone().or_else(|| Some(sortes::fresh_seed()))
}

/// A roll's target, and the roll with its seed.
pub(super) fn resolve(tables: &Tables, roll: &Roll) -> Result<(Named, Roll), Error> {
    if !roll.together.is_empty() || roll.map.is_some() {
        return resolve_together(tables, roll);
    }
    let typed = match (roll.name.as_str(), roll.event) {
        ("", true) => EVENT_TABLE,
        ("", false) => {
            let hint = "give the name of a table or a generator, or dice such as 2d6";
            return Err(Diagnostic::error(Code::NoTarget, "there is nothing to roll").with_hint(hint).into());
        }
        (typed, _) => typed,
    };
    let target = Named::find(tables, typed)?;
    let name = target.to_target().name().to_owned();
    Ok((target, Roll { name, seed: seed_or_fresh(&roll.seed), ..roll.clone() }))
}

fn resolve_together(tables: &Tables, roll: &Roll) -> Result<(Named, Roll), Error> {
    let typed = match (roll.name.is_empty(), roll.together.is_empty()) {
        (true, false) => &roll.together[..],
        (false, true) => std::slice::from_ref(&roll.name),
        _ => {
            let problem = Diagnostic::error(Code::NoTarget, "a roll takes either `name` or `together`");
            return Err(problem.with_hint("list all the targets in `together`").into());
        }
    };
    // One more than the most is enough for the draw to refuse them.
    let parts = typed.iter().take(Target::MOST_PARTS + 1).map(|typed| Named::find(tables, typed));
    let parts: Vec<Named> = parts.collect::<Result<_, _>>()?;
    let together: Vec<String> = parts.iter().map(|part| part.to_target().name().to_owned()).collect();
    let full_name = |secret: &String| {
        let found = tables.find(secret).ok().map(|target| target.name().to_owned());
        found.filter(|name| together.contains(name)).unwrap_or_else(|| secret.clone())
    };
    let secret = roll.secret.iter().map(full_name).collect();
    let roll =
        Roll { name: String::new(), together, secret, seed: seed_or_fresh(&roll.seed), ..roll.clone() };
    Ok((Named::Together(parts), roll))
}

impl Plan {
    pub fn roll(tables: &Tables, roll: &Roll) -> Result<Self, Error> {
        resolve(tables, roll).map(|(target, request)| Self::Roll { target, request })
    }

    pub fn ask(tables: &Tables, ask: &Ask) -> Result<Self, Error> {
        let question = text::prose("question", ask.question.as_deref().unwrap_or_default())?;
        let question = Some(question).filter(|question| !question.is_empty());
        let request = Ask { question, seed: seed_or_fresh(&ask.seed), ..ask.clone() };
        Ok(Self::Ask { focus: Named::focus(tables, ask.focus.as_deref())?, request })
    }

    pub fn scene(tables: &Tables, scene: &NewScene) -> Result<Self, Error> {
        if let Some(roll) = scene.rolled.filter(|roll| !(1..=10).contains(roll)) {
            let message = format!("a scene is tested with a d10, which cannot give {roll}");
            return Err(Diagnostic::error(Code::BadRoll, message)
                .with_hint("give 1 to 10; a 0 on the die is 10")
                .into());
        }
        let test = scene.test || scene.rolled.is_some();
        let seed = test.then(|| seed_or_fresh(&scene.seed)).flatten();
        let request = NewScene { title: text::line("title", &scene.title)?, test, seed, ..scene.clone() };
        Ok(Self::Scene { focus: Named::focus(tables, scene.focus.as_deref())?, request })
    }

    /// The generators whose state it reads.
    pub fn state_owners(&self) -> Vec<StateOwner<'_>> {
        match self {
            Self::Roll { target, .. } => target.state_owners(),
            Self::Ask { .. } | Self::Scene { .. } => vec![StateOwner::alone(ORACLE)],
        }
    }

    /// Whether its answer is to have no secret in it.
    pub fn is_for_players(&self) -> bool {
        match self {
            Self::Roll { request, .. } => request.players,
            Self::Ask { request, .. } => request.players,
            Self::Scene { .. } => false,
        }
    }

    /// Whether chance plays a part in it.
    pub fn is_drawn(&self) -> bool {
        !matches!(self, Self::Scene { request, .. } if !request.test)
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Roll { request, .. } if request.event => Kind::Event,
            Self::Roll { .. } => Kind::Roll,
            Self::Ask { .. } => Kind::Ask,
            Self::Scene { .. } => Kind::Scene,
        }
    }
}
