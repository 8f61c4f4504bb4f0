//! What a draw is of.

use std::fmt;

/// What to draw: a name in a catalog, or dice.
///
/// A text converts to the generator of that exact name, else to the list or table, else to dice.
///
/// ```
/// use sortes::{Catalog, Draw, Target};
///
/// let yaml = "lists: {inn: [The Goose]}\ngenerators: {inn: {templates: \"At {{ pick('inn') }}\"}}";
/// let catalog = Catalog::builder().text("inn.yaml", yaml).build()?;
/// let draw = Draw::new().seed("7");
/// assert_eq!(catalog.draw("inn", &draw)?.to_string(), "At The Goose");
/// assert_eq!(catalog.draw(Target::list("inn"), &draw)?.to_string(), "The Goose");
/// assert_eq!(catalog.draw("2d1+3", &draw)?.to_string(), "5");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    name: String,
    pub(crate) among: Among,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    Anything,
    Lists,
    Generators,
    Dice,
    AdventureLists,
}

impl Target {
    /// The list or table of this name.
    pub fn list(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::Lists }
    }

    /// The generator of this name.
    pub fn generator(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::Generators }
    }

    /// A dice expression.
    pub fn dice(expression: impl Into<String>) -> Self {
        Self { name: expression.into(), among: Among::Dice }
    }

    /// One of the draw's [adventure lists](crate::Draw::adventure_list).
    pub fn adventure_list(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::AdventureLists }
    }

    /// Whether it was made by [`adventure_list`](Self::adventure_list).
    pub fn is_adventure_list(&self) -> bool {
        self.among == Among::AdventureLists
    }

    /// The name, or the dice expression.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl From<String> for Target {
    fn from(name: String) -> Self {
        Self { name, among: Among::Anything }
    }
}

impl From<&str> for Target {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}

impl From<&String> for Target {
    fn from(name: &String) -> Self {
        name.clone().into()
    }
}

impl From<&Self> for Target {
    fn from(target: &Self) -> Self {
        target.clone()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}
