//! LLVM IR as bitcode.

mod attributes;
mod codes;
mod debug_info;
mod read;

pub use read::{is_bitcode, read};
