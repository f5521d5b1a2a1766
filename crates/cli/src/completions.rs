//! `planish completions`.

use crate::{Cli, Failure, Status, files};
use clap::{Arg, CommandFactory};
use planish::{Format, Pass, Standard, Target};

/// Print a script that makes a shell complete planish's commands and options
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(planish completions bash)
  planish completions fish > ~/.config/fish/completions/planish.fish")]
pub struct Args {
    /// The shell that will run the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let (mut command, mut script) = (Cli::command().mut_subcommands(|each| each.mut_args(with_names)), Vec::new());
    clap_complete::generate(args.shell, &mut command, "planish", &mut script);
    files::print(&script).map(|()| Status::DONE)
}

/// The library parses these values, so clap does not know them.
fn with_names(arg: Arg) -> Arg {
    let names: Vec<&'static str> = match arg.get_long() {
        Some("to") => Format::ALL.iter().map(|format| format.name()).collect(),
        Some("target") => Target::shipped().map(|(name, _)| name).collect(),
        Some("pass") => Pass::all().map(Pass::name).collect(),
        Some("cl-std") => Standard::ALL.iter().map(|standard| standard.name()).collect(),
        _ => return arg,
    };
    arg.value_parser(clap::builder::PossibleValuesParser::new(names))
}
