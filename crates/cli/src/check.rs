//! `planish check`.

use crate::translate::read_module;
use crate::{Failure, Status, files, targets};
use planish::Pass;
use std::path::PathBuf;

/// Verify a module, and list what a target mishandles or what passes would remove
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  planish check kernel.spv --target intel-gpu
  planish check kernel.ll --pass flatten-arrays,split-structs")]
pub struct Args {
    /// LLVM IR or SPIR-V, told from its content; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A name from `planish targets`, or a TOML profile [default: portable; with --pass, none]
    #[arg(long, value_name = "NAME")]
    target: Option<PathBuf>,
    /// Passes whose work to list
    #[arg(long = "pass", value_name = "P,P…", value_delimiter = ',')]
    passes: Vec<Pass>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let target = args.target.as_deref().map(targets::resolve).transpose()?;
    let module = read_module(&args.input)?;
    let findings =
        planish::check(module.input(), target.as_ref(), &args.passes).map_err(|error| module.blame(error))?;
    files::print(findings.iter().map(|finding| format!("{finding}\n")).collect::<String>().as_bytes())?;
    Ok(if findings.is_empty() { Status::DONE } else { Status::FAILED })
}
