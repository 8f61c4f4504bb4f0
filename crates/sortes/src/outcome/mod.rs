//! What a draw gives back, and how it is shown.

mod adventure_list;
pub(crate) mod render;
mod result;
mod step;
mod summary;
pub(crate) mod tree;

pub use adventure_list::AdventureList;
pub use result::{Drawn, Outcome, OutcomeKind};
pub use step::{Step, StepKind};
pub use summary::Summary;
