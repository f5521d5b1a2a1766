//! The command lines of the tools that planish replaces. docs/use/drop-in.md lists the flags.

mod flags;
mod llc;
mod llvm_spirv;
mod spirv2clc;

use crate::files::{self, File};
use crate::{Failure, Status};
use planish::Options;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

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

/// Make links named llvm-spirv, llc and spirv2clc, which run planish with those tools' command lines
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  planish link ~/planish-tools && PATH=~/planish-tools:$PATH make")]
pub struct LinkArgs {
    /// Where to put the links; it is made if need be
    folder: PathBuf,
}

pub fn link(args: LinkArgs, program: &Path) -> Result<Status, Failure> {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_file as symlink;

    for peer in Peer::ALL {
        let link = args.folder.join(peer.name()).with_extension(std::env::consts::EXE_EXTENSION);
        // Anything else of that name may be the real tool, so it is never replaced.
        if !std::fs::read_link(&link).is_ok_and(|target| target == program) {
            let made = std::fs::create_dir_all(&args.folder).and_then(|()| symlink(program, &link));
            made.map_err(|error| Failure::System(format!("cannot make the link {}: {error}", link.display())))?;
        }
    }
    Ok(Status::DONE)
}
