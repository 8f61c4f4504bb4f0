//! The options of a roll and of odds. They are named as the flags of the command line are.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sortes::{Code, Diagnostic, Draw, Error, OddsOptions};

/// Names and their values, in the order given.
type Settings = serde_json::Map<String, serde_json::Value>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RollOptions {
    seed: Option<String>,
    count: Option<u64>,
    skip: u64,
    unique: bool,
    players: bool,
    state: Settings,
    pins: Settings,
    twice: Option<bool>,
    rolled: Option<i64>,
    modifier: i64,
    dice: Option<String>,
}

impl RollOptions {
    pub fn into_draw(self) -> Draw {
        let mut draw = Draw::new().count(self.count.unwrap_or(1)).skip(self.skip);
        draw = draw.unique(self.unique).modifier(self.modifier).players(self.players);
        for (name, value) in self.state {
            draw = draw.state(name, text_of(value));
        }
        for (name, value) in self.pins {
            draw = draw.pin(name, text_of(value));
        }
        if let Some(seed) = self.seed {
            draw = draw.seed(seed);
        }
        if let Some(twice) = self.twice {
            draw = draw.twice(twice);
        }
        if let Some(total) = self.rolled {
            draw = draw.rolled(total);
        }
        if let Some(dice) = self.dice {
            draw = draw.dice(dice);
        }
        draw
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OddsRequest {
    field: Option<String>,
    deep: bool,
    sample: Option<u64>,
    seed: Option<String>,
    state: Settings,
    pins: Settings,
    modifier: i64,
    dice: Option<String>,
}

impl OddsRequest {
    pub fn into_parts(self) -> (Draw, OddsOptions) {
        let Self { field, deep, sample, seed, state, pins, modifier, dice } = self;
        // An estimate is the same each time, unless a seed asks for another.
        let seed = seed.or_else(|| Some("odds".to_owned()));
        let roll = RollOptions { seed, state, pins, modifier, dice, ..RollOptions::default() };
        let mut options = OddsOptions::new().deep(deep);
        if let Some(field) = field {
            options = options.field(field);
        }
        if let Some(count) = sample {
            options = options.sample(count);
        }
        (roll.into_draw(), options)
    }
}

/// A number, a sequence or a map is given to the engine as its JSON.
fn text_of(value: serde_json::Value) -> String {
    match value {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    }
}

pub(crate) fn parse<T: DeserializeOwned>(options: &str) -> Result<T, Error> {
    // Through a `Value`, so that the message holds no line and column of a text that the caller never saw.
    serde_json::from_str(options).and_then(serde_json::from_value).map_err(|cause| {
        Diagnostic::error(Code::BadArgument, format!("an option cannot be used: {cause}"))
            .with_hint("the package's README lists the options")
            .into()
    })
}
