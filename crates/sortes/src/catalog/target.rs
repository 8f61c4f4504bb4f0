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
    pub(crate) parts: Vec<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    Anything,
    Lists,
    Generators,
    Dice,
    AdventureLists,
    Together,
}

impl Target {
    /// The most targets that are drawn [together](Self::together).
    pub const MOST_PARTS: usize = 32;

    /// The list or table of this name.
    pub fn list(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::Lists, parts: Vec::new() }
    }

    /// The generator of this name.
    pub fn generator(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::Generators, parts: Vec::new() }
    }

    /// A dice expression.
    pub fn dice(expression: impl Into<String>) -> Self {
        Self { name: expression.into(), among: Among::Dice, parts: Vec::new() }
    }

    /// Several targets, as one result with a field for each. Their state is named `GENERATOR.VALUE`.
    pub fn together(targets: impl IntoIterator<Item = Self>) -> Self {
        let flat = |target: Self| if target.among == Among::Together { target.parts } else { vec![target] };
        let parts: Vec<Self> = targets.into_iter().flat_map(flat).collect();
        let name = parts.iter().map(Self::name).collect::<Vec<_>>().join(", ");
        Self { name, among: Among::Together, parts }
    }

    /// The targets that it draws together; none for a single one.
    pub fn parts(&self) -> &[Self] {
        &self.parts
    }

    /// One of the draw's [adventure lists](crate::Draw::adventure_list).
    pub fn adventure_list(name: impl Into<String>) -> Self {
        Self { name: name.into(), among: Among::AdventureLists, parts: Vec::new() }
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
        Self { name, among: Among::Anything, parts: Vec::new() }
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
