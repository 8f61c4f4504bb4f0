//! A result as data.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;

use super::fields::Fields;
use super::floor_plan::FloorPlan;
use super::shapes;
use crate::value::Value;

/// A result, or a part of one. `Display` prints it as text.
///
/// Its JSON does not name the variant. Any JSON can be read as a `Rolled` and is written back unchanged: an object
/// that has exactly the keys of dice, of a table's result or of a map is read as one, and any other as fields.
///
/// ```
/// use sortes::{Catalog, Draw, Rolled};
///
/// let drawn = Catalog::builder().build()?.draw("3d1", &Draw::new().seed("7"))?;
/// let rolled = drawn.results()[0].rolled();
/// assert!(matches!(rolled, Rolled::Dice(dice) if dice.total == 3));
/// assert_eq!(&Rolled::from(rolled.to_json()), rolled);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(description = "A result, or a part of one")]
pub enum Rolled {
    /// Nothing.
    #[default]
    Null,
    /// True or false.
    Bool(bool),
    /// A number.
    Number(serde_json::Number),
    /// The result of a list, or of a generator with templates.
    Text(String),
    /// A sequence.
    List(Vec<Rolled>),
    /// The result of dice.
    Dice(RolledDice),
    /// The result of a table.
    Table(RolledTable),
    /// The result of a map's generator.
    Map(RolledMap),
    /// The result of a generator with fields.
    Fields(Fields),
}

/// The result of dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RolledDice {
    /// The total.
    pub total: i64,
    /// Each die, in the order rolled.
    pub dice: Vec<RolledDie>,
    /// The faces and the sum, such as `[6, 2] = 8`.
    pub shown: String,
}

/// One die of a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RolledDie {
    /// Its kind, such as `d6`.
    pub die: String,
    /// What it shows.
    pub value: i64,
    /// Whether it counts in the total.
    pub kept: bool,
}

/// The result of a table, with the tree of what it led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RolledTable {
    /// The table's full name.
    pub table: String,
    /// Its title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The entries that came out: one, or two for a table that is rolled twice.
    pub entries: Vec<RolledEntry>,
    /// The results of "roll again", of the entries' links and of the table's links.
    pub links: Vec<RolledTable>,
}

/// An entry that came out of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RolledEntry {
    /// The total of the dice, where some were rolled.
    pub roll: Option<i64>,
    /// Its text.
    pub text: String,
    /// Its description.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// The table's other columns.
    #[serde(default, skip_serializing_if = "Fields::is_empty")]
    pub fields: Fields,
    /// Where a link led to a generator with fields or a map, its result. `text` is then that result as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<Box<Rolled>>,
}

/// A map whose cells are filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "layout", rename_all = "lowercase")]
pub enum RolledMap {
    /// A grid of squares.
    Square(Grid<SquareCell>),
    /// A grid of hexagons, whose odd rows sit half a cell to the right.
    Hex(Grid<HexCell>),
    /// Places and the passages between them.
    Graph(Graph),
    /// Rooms and the corridors between them.
    Rooms(FloorPlan),
}

/// The cells of a square or hex map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{C}Grid")]
pub struct Grid<C> {
    /// The cells in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// Row by row.
    pub cells: Vec<C>,
}

/// A cell of a square map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SquareCell {
    /// Its column, from 0.
    pub x: i64,
    /// Its row, from 0.
    pub y: i64,
    /// What is there.
    pub value: Rolled,
}

/// A cell of a hex map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HexCell {
    /// Its column, from 0.
    pub col: i64,
    /// Its row, from 0.
    pub row: i64,
    /// Its first axial coordinate.
    pub q: i64,
    /// Its second axial coordinate.
    pub r: i64,
    /// What is there.
    pub value: Rolled,
}

/// The places and passages of a graph map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Graph {
    /// The places, in the order of their ids.
    pub nodes: Vec<GraphNode>,
    /// The ids at the two ends of each passage.
    pub edges: Vec<[usize; 2]>,
}

/// A place of a graph map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GraphNode {
    /// Its number, from 0.
    pub id: usize,
    /// What is there.
    pub value: Rolled,
}

impl Rolled {
    /// Its text, if it is a text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its value, if it is a whole number.
    pub fn as_i64(&self) -> Option<i64> {
        if let Self::Number(number) = self { number.as_i64() } else { None }
    }

    /// Its items, if it is a sequence.
    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Its tree, if it is a table's result.
    pub fn as_table(&self) -> Option<&RolledTable> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Its cells, if it is a map.
    pub fn as_map(&self) -> Option<&RolledMap> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    /// Its fields, if it has any of its own.
    pub fn as_fields(&self) -> Option<&Fields> {
        if let Self::Fields(fields) = self { Some(fields) } else { None }
    }

    /// One of its fields.
    pub fn get(&self, field: &str) -> Option<&Self> {
        self.as_fields()?.get(field)
    }

    /// The same as JSON.
    pub fn to_json(&self) -> Json {
        serde_json::json!(self)
    }

    /// The members of whatever is an object in JSON, for the formats that flatten all of those alike.
    pub(super) fn members(&self) -> Option<Cow<'_, Fields>> {
        match self {
            Self::Fields(fields) => Some(Cow::Borrowed(fields)),
            Self::Dice(_) | Self::Table(_) | Self::Map(_) => {
                Fields::deserialize(self.to_json()).ok().map(Cow::Owned)
            }
            _ => None,
        }
    }

    /// Whether it is made of other values.
    pub(super) fn has_parts(&self) -> bool {
        !matches!(self, Self::Null | Self::Bool(_) | Self::Number(_) | Self::Text(_))
    }

    /// What a template's value is once the draw is over.
    pub(crate) fn of(value: &Value<'_>) -> Self {
        match value {
            Value::Sequence(..) => Self::List(value.items().map(Self::of).collect()),
            Value::Map(..) => {
                shapes::recognise(value.pairs().map(|(key, part)| (key, Self::of(part))).collect())
            }
            scalar => scalar.to_json().into(),
        }
    }
}

impl RolledTable {
    /// What people call the table: its title, or else its name.
    pub fn label(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.table)
    }
}

impl RolledMap {
    /// What each cell holds: row by row, by id, or by number.
    pub fn values(&self) -> Vec<&Rolled> {
        match self {
            Self::Square(grid) => grid.cells.iter().map(|cell| &cell.value).collect(),
            Self::Hex(grid) => grid.cells.iter().map(|cell| &cell.value).collect(),
            Self::Graph(graph) => graph.nodes.iter().map(|node| &node.value).collect(),
            Self::Rooms(plan) => plan.rooms.iter().map(|room| &room.value).collect(),
        }
    }
}

impl Graph {
    /// The passages whose ends are both places of the map.
    pub(super) fn passages(&self) -> impl Iterator<Item = [usize; 2]> {
        self.edges.iter().copied().filter(|edge| edge.iter().all(|&end| end < self.nodes.len()))
    }

    /// For each place, the places that it is joined to.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.nodes.len()];
        for [one, other] in self.passages() {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        neighbours
    }
}

impl From<Json> for Rolled {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(truth) => Self::Bool(truth),
            Json::Number(number) => Self::Number(number),
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(pairs) => {
                shapes::recognise(pairs.into_iter().map(|(key, part)| (key, Self::from(part))).collect())
            }
        }
    }
}

impl From<String> for Rolled {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Rolled {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for Rolled {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl<'de> Deserialize<'de> for Rolled {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Json::deserialize(deserializer).map(Self::from)
    }
}
