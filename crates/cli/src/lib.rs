//! The `planish` command: a thin shell round the library.

mod check;
mod completions;
mod diagnose;
mod failure;
mod files;
mod heap;
mod link;
mod peers;
mod process;
mod progress;
mod reduce;
mod run;
mod targets;
mod test_command;
mod translate;

use clap::{Parser, Subcommand};
use failure::Failure;
use peers::Peer;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// Translates compute kernels from LLVM IR or SPIR-V into SPIR-V, OpenCL C or LLVM IR that drivers compute right.
#[derive(Parser)]
#[command(
    name = "planish",
    version,
    after_help = "\
Examples:
  planish translate kernel.ll -o kernel.spv
  planish translate kernel.spv --to cl
  planish check kernel.spv --target intel-gpu
  planish run kernel.ll launch.json

Exit status: 0 done; 1 bad input, a result differs, or `check` found something; 2 wrong usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Translate(translate::Args),
    Check(check::Args),
    Run(run::Args),
    Reduce(reduce::Args),
    Diagnose(diagnose::Args),
    #[command(hide = true)]
    OnDriver(diagnose::child::Args),
    Targets(targets::Args),
    /// Take the command line of llvm-spirv
    LlvmSpirv,
    /// Take the command line of llc, for its SPIR-V target
    Llc,
    /// Take the command line of spirv2clc
    Spirv2clc,
    Link(link::Args),
    Completions(completions::Args),
}

/// An exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Status(u8);

impl Status {
    const DONE: Status = Status(0);
    const FAILED: Status = Status(1);
    const MISUSED: Status = Status(2);
}

/// Runs a command line, the program's name first, and gives its exit status.
/// `own_path` finds the program that runs this again.
pub fn main(args: Vec<OsString>, own_path: impl Fn() -> io::Result<PathBuf>) -> u8 {
    // `diagnose` tells by that signal that a driver was hindered, and is not at fault.
    if args.get(1).is_none_or(|word| word != "on-driver") {
        files::survive_size_limit();
    }
    let by_link = args.first().and_then(|program| Some((Peer::called(Path::new(program))?, &args[1..])));
    let by_word = || Some((Peer::from_name(args.get(1)?.to_str()?)?, &args[2..]));
    let help = ["--help".into()];
    let by_help = || Some((Peer::from_name(args.get(2).filter(|_| args[1] == "help")?.to_str()?)?, &help[..]));
    if let Some((peer, args)) = by_link.or_else(by_word).or_else(by_help) {
        return peer.run(args).0;
    }
    let own_path = || own_path().map_err(|error| Failure::System(format!("cannot find planish's own file: {error}")));
    match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(cli.command, own_path).unwrap_or_else(Failure::report).0,
        Err(message) => match message.print() {
            Ok(()) => message.exit_code() as u8,
            Err(error) => files::unprintable(error).report().0,
        },
    }
}

fn dispatch(command: Command, own_path: impl Fn() -> Result<PathBuf, Failure>) -> Result<Status, Failure> {
    match command {
        Command::Translate(args) => translate::run(args),
        Command::Check(args) => check::run(args),
        Command::Run(args) => run::run(args),
        Command::Reduce(args) => reduce::run(args),
        Command::Diagnose(args) => diagnose::run(args, &own_path()?),
        Command::OnDriver(args) => Ok(diagnose::child::run(args)),
        Command::Targets(args) => targets::run(args),
        Command::LlvmSpirv | Command::Llc | Command::Spirv2clc => {
            unreachable!("`main` hands these their own arguments")
        }
        Command::Link(args) => link::run(args, &own_path()?),
        Command::Completions(args) => completions::run(args),
    }
}
