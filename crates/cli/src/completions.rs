//! `planish completions`.

use crate::{Cli, Failure, Status, files};
use clap::{Arg, Command, CommandFactory};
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
    // clap_complete would offer hidden commands too.
    let whole = Cli::command();
    let shown =
        whole.get_subcommands().filter(|each| !each.is_hide_set()).map(|each| each.clone().mut_args(with_names));
    let mut command = Command::new("planish").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "planish", &mut script);
    files::print(&script).map(|()| Status::DONE)
}

/// The library parses these values, so clap does not know them.
fn with_names(arg: Arg) -> Arg {
    let names: Vec<&'static str> = match arg.get_long().unwrap_or(arg.get_id().as_str()) {
        "to" => Format::ALL.iter().map(|format| format.name()).collect(),
        "target" => Target::shipped().map(|(name, _)| name).collect(),
        "pass" => Pass::all().map(Pass::name).collect(),
        "cl-std" => Standard::ALL.iter().map(|standard| standard.name()).collect(),
        _ => return arg,
    };
    arg.value_parser(clap::builder::PossibleValuesParser::new(names))
}
