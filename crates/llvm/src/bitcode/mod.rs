//! LLVM IR as bitcode.

mod attributes;
mod codes;
pub(crate) mod debug_info;
pub(crate) mod dwarf;
mod read;
mod write;

pub(crate) use attributes::number as attribute_number;
pub use read::{is_bitcode, read};
pub use write::write;

/// The version of LLVM that bitcode is written for, unless the caller names one.
pub const DEFAULT_VERSION: u32 = 15;
