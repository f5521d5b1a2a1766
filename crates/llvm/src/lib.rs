//! Reads and writes LLVM IR for planish, without LLVM.

pub mod builtins;

mod alias;
mod attribute;
pub mod bitcode;
mod export;
mod handle;
mod import;
mod spelling;
pub mod text;

pub use alias::{dissolve_aliases, see_through_aliases};
pub use export::needs_opencl_expansion;
pub use import::ReadOptions;
