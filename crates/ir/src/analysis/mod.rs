//! Facts about a function or a module. Each is computed when needed, and none is patched on change.

mod cache;
mod calls;
mod census;
mod cfg;
mod components;
mod dominators;
mod loops;
mod pointees;

pub(crate) use cache::Cache;
pub use cache::{OfKinds, Watched};
pub use calls::CallGraph;
pub use census::{Census, Kinds, RoughTypes};
pub use cfg::Cfg;
pub use components::strong_components;
pub use dominators::Dominators;
pub use loops::Loops;
pub use pointees::Pointees;
