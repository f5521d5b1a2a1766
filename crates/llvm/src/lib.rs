//! Reads and writes LLVM IR for planish, without LLVM.

pub mod builtins;

mod attribute;
mod export;
mod handle;
mod import;
mod spelling;
pub mod text;
