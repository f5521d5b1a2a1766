//! The `planish` command: a thin shell round the library.

mod check;
mod failure;
mod files;
mod run;
mod targets;
mod translate;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use std::process::ExitCode;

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
    Targets(targets::Args),
    /// Print a script that makes a shell complete planish's commands and options
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    dispatch().unwrap_or_else(Failure::report)
}

fn dispatch() -> Result<ExitCode, Failure> {
    match Cli::parse().command {
        Command::Translate(args) => translate::run(args),
        Command::Check(args) => check::run(args),
        Command::Run(args) => run::run(args),
        Command::Targets(args) => targets::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "planish", &mut script);
            files::print(&script).map(|()| ExitCode::SUCCESS)
        }
    }
}
