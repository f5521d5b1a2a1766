//! Reads and writes LLVM IR for planish, without LLVM.

pub mod builtins;
