//! The command lines of the tools that planish replaces. docs/use/drop-in.md lists the flags.

mod flags;
mod llc;
mod llvm_spirv;
mod spirv2clc;

use crate::files::{self, File};
use crate::{Failure, Status};
use planish::Options;
use std::ffi::OsString;
use std::path::Path;

planish_ir::named_enum! {
    pub enum Peer { LlvmSpirv = "llvm-spirv", Llc = "llc", Spirv2clc = "spirv2clc", }
}

impl Peer {
    /// The tool that a program of this name stands for. Callers also look for names such as `llvm-spirv-22`.
    pub fn called(program: &Path) -> Option<Peer> {
        let name = program.file_stem()?.to_str()?;
        Peer::from_name(name)
            .or_else(|| Peer::from_name(name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('-')?))
    }

    pub fn run(self, args: &[OsString]) -> Status {
        let done = match self {
            Peer::LlvmSpirv => llvm_spirv::run(args),
            Peer::Llc => llc::run(args),
            Peer::Spirv2clc => spirv2clc::run(args),
        };
        // These tools give wrong usage no status of its own.
        done.map_or_else(|failure| failure.report().min(Status::FAILED), |()| Status::DONE)
    }
}

fn translate(module: &File, options: &Options, output: &Path) -> Result<(), Failure> {
    files::write(output, &planish::translate(module.input(), options).map_err(|error| module.blame(error))?)
}
