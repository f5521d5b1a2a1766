//! Writes OpenCL C that a person can debug, from a module in the plain form of docs/lowering.md.
//!
//! `unit` holds what all functions share and puts the file together. `function` decides which values become
//! expressions, which blocks become loops and `if`s, and where each variable is declared, and then prints.

#[macro_use]
mod text;

mod builtin;
mod constants;
mod function;
mod globals;
mod names;
mod number;
mod reserved;
mod standard;
mod types;
mod unit;

pub use standard::{Standard, UnknownStandard};

use planish_ir::{Module, Result};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// `None`: 1.2 wherever that can express the module, and else 3.0.
    pub standard: Option<Standard>,
    /// Carries the lines of the source program into `#line`.
    pub source_lines: bool,
}

/// The first line of the result gives the options to build it with.
pub fn write(module: &Module, options: &Options) -> Result<Vec<u8>> {
    unit::Unit::new(module, *options).write().map(String::into_bytes)
}
