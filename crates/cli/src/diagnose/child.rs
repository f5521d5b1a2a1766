//! The process in which `diagnose` lets the driver run.

use crate::files::{self, File};
use crate::{Failure, Status, run};
use planish::{Code, Format, Options, Program};
use std::io::Write;
use std::path::PathBuf;

/// The driver gave an error. One that exits by itself gives another status.
pub const REFUSED: Status = Status(77);
/// The process could not use its files or find its device, which is no fault of the driver's.
pub const HINDERED: Status = Status(78);

/// The child process of `diagnose`
#[derive(clap::Args)]
pub struct Args {
    device: String,
    code: PathBuf,
    launches: PathBuf,
    /// Gets the bytes of every buffer, end to end
    results: PathBuf,
}

pub fn run(args: Args) -> Status {
    launch(args).unwrap_or_else(|failure| {
        failure.report();
        HINDERED
    })
}

fn launch(args: Args) -> Result<Status, Failure> {
    let (device, code, (_, launches)) =
        (run::find_device(&args.device)?, File::read(&args.code)?, run::read_launches(&args.launches)?);
    let source = String::from_utf8_lossy(&code.bytes);
    let code = if Options::for_device(&device).format == Format::Spirv {
        Code::Spirv(&code.bytes)
    } else {
        Code::Source(&source)
    };
    let ran = Program::build(&device, code)
        .and_then(|program| launches.all.iter().map(|launch| program.run(launch)).collect::<Result<Vec<_>, _>>());
    match ran {
        Ok(outcomes) => files::write(
            &args.results,
            &outcomes.into_iter().flat_map(|outcome| outcome.buffers.concat()).collect::<Vec<u8>>(),
        )
        .map(|()| Status::DONE),
        Err(refusal) => {
            // The log may lie on a full disk, and the status says enough.
            let _ = writeln!(std::io::stderr(), "{refusal}");
            Ok(REFUSED)
        }
    }
}
