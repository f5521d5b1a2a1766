//! `planish link`.

use crate::peers::Peer;
use crate::{Failure, Status};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// Make links named llvm-spirv, llc and spirv2clc, which run planish with those tools' command lines
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  planish link ~/planish-tools && PATH=~/planish-tools:$PATH make")]
pub struct Args {
    /// Where to put the links; it is made if need be
    folder: PathBuf,
}

pub fn run(args: Args, program: &Path) -> Result<Status, Failure> {
    for peer in Peer::ALL {
        let link = args.folder.join(peer.name());
        // Anything else of that name may be the real tool, so it is never replaced.
        if !std::fs::read_link(&link).is_ok_and(|target| target == program) {
            let made = std::fs::create_dir_all(&args.folder).and_then(|()| symlink(program, &link));
            made.map_err(|error| Failure::System(format!("cannot make the link {}: {error}", link.display())))?;
        }
    }
    Ok(Status::DONE)
}
