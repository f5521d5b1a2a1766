//! Reads and writes LLVM IR for planish, without LLVM.

pub mod builtins;

mod attribute;
pub mod bitcode;
mod export;
mod handle;
mod import;
mod spelling;
pub mod text;

pub use export::needs_opencl_expansion;
