//! LLVM IR as text.

mod read;

pub use read::read;
