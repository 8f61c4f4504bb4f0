//! What a draw gives back, and how it is shown.

mod adventure_list;
mod fields;
mod floor_plan;
pub mod render;
mod result;
mod rolled;
mod shapes;
mod step;
mod summary;
pub(crate) mod tree;

pub use adventure_list::AdventureList;
pub use fields::Fields;
pub use floor_plan::{Corridor, Door, FloorPlan, Room};
pub use result::{Drawn, Outcome, OutcomeKind};
pub use rolled::{
    Graph, GraphNode, Grid, HexCell, Rolled, RolledDice, RolledDie, RolledEntry, RolledMap, RolledTable,
    SquareCell,
};
pub use step::{Step, StepKind};
pub(crate) use summary::once_each;
pub use summary::{DrawReport, Summary};
