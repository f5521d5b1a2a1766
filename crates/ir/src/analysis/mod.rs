//! Facts about a function or a module. Each is computed when needed, and none is patched on change.

mod calls;
mod cfg;
mod components;
mod dominators;
mod loops;
mod pointees;

pub use calls::CallGraph;
pub use cfg::Cfg;
pub(crate) use cfg::LastCfg;
pub use components::strong_components;
pub use dominators::Dominators;
pub use loops::Loops;
pub use pointees::Pointees;
