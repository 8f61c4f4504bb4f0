//! Generators: templates, fields, maps and state.

use serde::{Deserialize, Serialize};

use super::{Credit, Text};

/// A recipe for a text, a structured result or a map.
///
/// ```
/// use sortes::definition::{Binding, Body, Generator, WeightedTemplate};
///
/// let mut inn = Generator::new("inn", Body::Templates(vec![WeightedTemplate::new("The {{ beast }}", 1)]));
/// inn.vars.push(("beast".into(), Binding::Template("{{ pick('animal') }}".into())));
/// assert_eq!(inn.name.value, "inn");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Generator {
    /// Its name, without the document's scope.
    pub name: Text,
    /// Shown in listings.
    pub title: Option<String>,
    /// Shown in listings.
    pub description: Option<String>,
    /// The language of its grammar filters. Without one it takes its caller's, or else English.
    pub locale: Option<Text>,
    /// Values carried from one result to the next.
    pub state: Vec<StateValue>,
    /// Variables, filled in order before the body.
    pub vars: Vec<(Text, Binding)>,
    /// What it gives.
    pub body: Body,
    /// With templates: filters applied to the whole text, in order.
    pub filters: Vec<Text>,
    /// With templates: whether a generator that calls it gets its white space as written, and a result its line breaks.
    pub keep_spaces: bool,
    /// With fields: a template that prints the result for people.
    pub layout: Option<Text>,
    /// Its credit.
    pub credit: Credit,
}

impl Generator {
    /// A generator with only a body.
    pub fn new(name: impl Into<Text>, body: Body) -> Self {
        Self {
            name: name.into(),
            title: None,
            description: None,
            locale: None,
            state: Vec::new(),
            vars: Vec::new(),
            body,
            filters: Vec::new(),
            keep_spaces: false,
            layout: None,
            credit: Credit::default(),
        }
    }
}

/// What a generator gives.
///
/// ```
/// use sortes::definition::{Binding, Body};
///
/// let body = Body::Fields(vec![("gold".into(), Binding::Value("roll('3d6')".into()))]);
/// assert!(matches!(body, Body::Fields(fields) if fields[0].0.value == "gold"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Body {
    /// A text, from one of these templates.
    Templates(Vec<WeightedTemplate>),
    /// A structured result.
    Fields(Vec<(Text, Binding)>),
    /// A map: its layout, and what fills each cell or node.
    Map(MapLayout, Binding),
}

/// One of a generator's templates.
///
/// ```
/// assert_eq!(sortes::definition::WeightedTemplate::new("Rain", 3).weight, 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WeightedTemplate {
    /// The template.
    pub template: Text,
    /// Its weight among the others.
    pub weight: u64,
}

impl WeightedTemplate {
    /// A template with its weight.
    pub fn new(template: impl Into<Text>, weight: u64) -> Self {
        Self { template: template.into(), weight }
    }
}

/// What fills a variable, a field or a cell.
///
/// ```
/// let menu = sortes::definition::Binding::Generate("dish".into(), Some("3".into()));
/// assert_ne!(menu, sortes::definition::Binding::Generate("dish".into(), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Binding {
    /// A template, which gives a text.
    Template(Text),
    /// The result of a generator; with a count (a number or dice), a sequence of different results.
    Generate(Text, Option<Text>),
    /// An expression, which keeps a number, entry, sequence or map.
    Value(Text),
    /// One of the others, which players do not see.
    Secret(Box<Binding>),
}

impl Binding {
    /// Whether players do not see it.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Secret(_))
    }

    /// What fills it, secret or not.
    pub fn unmarked(&self) -> &Self {
        if let Self::Secret(inner) = self { inner.unmarked() } else { self }
    }
}

/// The shape of a map. Every size is a number or dice.
///
/// ```
/// let dungeon = sortes::definition::MapLayout::Graph("1d4+3".into(), Some("2".into()));
/// assert_ne!(dungeon, sortes::definition::MapLayout::Graph("1d4+3".into(), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MapLayout {
    /// Square cells.
    Square(Grid),
    /// Hexagons; odd rows sit half a cell to the right.
    Hex(Grid),
    /// The number of nodes, and of edges beyond those that join them all.
    Graph(Text, Option<Text>),
    /// A floor plan: the number of rooms, and of loops (by default 1).
    Rooms(Text, Option<Text>),
}

/// The size of a square or hex map.
///
/// ```
/// let village = sortes::definition::Grid::new("4", "1d4+2");
/// assert_eq!(village.width.value, "4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grid {
    /// Cells in a row.
    pub width: Text,
    /// Rows.
    pub height: Text,
}

impl Grid {
    /// A grid of that size.
    pub fn new(width: impl Into<Text>, height: impl Into<Text>) -> Self {
        Self { width: width.into(), height: height.into() }
    }
}

/// A value that is carried from one result to the next.
///
/// ```
/// let mut day = sortes::definition::StateValue::new("day", "1");
/// day.next = Some("{{ state.day + 1 }}".into());
/// assert_eq!(day.start.value, "1");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StateValue {
    /// Its name.
    pub name: Text,
    /// The template that makes it when the incoming state lacks it.
    pub start: Text,
    /// The template that moves it on.
    pub next: Option<Text>,
    /// The only texts that it may be, unless this is empty.
    pub choices: Vec<String>,
    /// The lowest and highest whole number that it may be.
    pub range: Option<(i64, i64)>,
}

impl StateValue {
    /// A value that starts as `start` and stays.
    pub fn new(name: impl Into<Text>, start: impl Into<Text>) -> Self {
        Self { name: name.into(), start: start.into(), ..Self::default() }
    }
}
