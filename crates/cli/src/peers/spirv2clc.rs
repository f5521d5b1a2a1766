//! `planish spirv2clc`.

use super::flags::Syntax;
use crate::Failure;
use crate::translate::read_module;
use planish::{Format, Options};
use std::ffi::OsString;
use std::path::Path;

/// planish tells assembly by its content, and takes every version of SPIR-V.
const SYNTAX: Syntax = Syntax {
    tool: "spirv2clc",
    example: "kernel.spv > kernel.cl",
    switches: &[],
    valued: &["cl-std"],
    ignored: &["asm", "spirv-version"],
};

pub fn run(args: &[OsString]) -> Result<(), Failure> {
    if args.is_empty() {
        return Err(Failure::Usage("name the input: spirv2clc [--cl-std=VERSION] IN".into()));
    }
    let Some(flags) = SYNTAX.parse(args)? else { return Ok(()) };
    let mut options = Options::new(Format::OpenclC);
    options.set("cl-std", &flags.last("cl-std").unwrap_or("CL1.2".into()).to_uppercase()).map_err(Failure::Usage)?;
    super::translate(&read_module(flags.input())?, &options, Path::new("-"))
}
