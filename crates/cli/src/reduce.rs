//! `planish reduce`.

use crate::files::{self, File};
use crate::run::read_launches;
use crate::test_command::TestCommand;
use crate::{Failure, Status, progress};
use planish::ReduceOptions;
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// Shrink a module while a command succeeds on it
#[derive(clap::Args)]
#[command(after_help = "\
OUT always holds the smallest module so far, in the format of IN, so Ctrl-C loses nothing.

Examples:
  planish reduce big.ll -o small.ll --test 'grep -q udiv {}'
  planish reduce big.spv -o small.spv --launch launch.json --test '! planish run {} launch.json --device pocl'")]
pub struct Args {
    /// LLVM IR or SPIR-V, told from its content; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Where the result goes
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// A shell command that exits with 0 while the fault shows; `{}` stands for the candidate's file
    #[arg(long, value_name = "COMMAND", value_parser = command_with_placeholder)]
    test: String,
    /// Keep only candidates that run these launches in the interpreter with no undefined behaviour
    #[arg(long, value_name = "LAUNCH.json")]
    launch: Option<PathBuf>,
    /// How many tests may run side by side
    #[arg(short, long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,
    /// A test that takes longer counts as failed [default: 10 more than 5 times what it takes on IN]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn command_with_placeholder(text: &str) -> Result<String, &'static str> {
    if text.contains("{}") { Ok(text.to_owned()) } else { Err("put {} where the candidate's file goes") }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number above 0")
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let module = File::read(&args.input)?;
    files::spare([&*args.input].into_iter().chain(args.launch.as_deref()), &args.output)?;
    let launch = args.launch.as_deref().map(read_launches).transpose()?;
    let mut options = ReduceOptions::default();
    (options.launches, options.jobs) = (launch.as_ref().map(|(_, launches)| launches), args.jobs.get());
    let command = TestCommand::new(&args.test, module.input().format(), args.timeout);
    // A stream takes only the final result.
    let is_stream = files::is_stream(&args.output);
    let mut write_failure = None;
    let mut save = |best: &[u8]| {
        write_failure = (!is_stream).then(|| files::write(&args.output, best).err()).flatten();
        if write_failure.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    };
    let result = progress::reduce(module.input(), &options, &|bytes| command.holds_for(bytes), &mut save);
    let best = result.map_err(|mut error| {
        error.help = error.help.or_else(|| command.first_failure());
        let sources: Vec<&File> = [&module].into_iter().chain(launch.as_ref().map(|(file, _)| file)).collect();
        write_failure.unwrap_or_else(|| Failure::in_files(error, &sources))
    })?;
    files::write(&args.output, &best).map(|()| Status::DONE)
}
