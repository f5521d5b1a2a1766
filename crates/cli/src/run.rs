//! `planish run`.

use crate::files::{self, File};
use crate::{Failure, Status, progress, targets};
use planish::launch::{Buffer, Launch, Outcome};
use planish::{Device, Format, Launches, Options};
use std::path::{Path, PathBuf};

/// Run a module's kernels in the interpreter or on a driver, and compare the results
#[derive(clap::Args)]
#[command(after_help = "\
Prints each buffer that has no `expect`, and each difference of one that has.

Examples:
  planish run kernel.ll launch.json
  planish run kernel.spv launch.json --device pocl")]
pub struct Args {
    /// LLVM IR or SPIR-V, told from its content; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Which kernels to run, on what, and what must come out
    #[arg(value_name = "LAUNCH.json")]
    launches: PathBuf,
    /// Run on the first OpenCL device whose name, platform or driver version holds NAME
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    device: Option<String>,
    /// What to give the driver, spv or cl [default: spv if it takes that]
    #[arg(long, value_name = "FORMAT", requires = "device")]
    to: Option<Format>,
    /// The target to translate for [default: portable]
    #[arg(long, value_name = "NAME", requires = "device")]
    target: Option<PathBuf>,
    /// The most steps that one work-group may take in the interpreter [default: 1000000000]
    #[arg(long, value_name = "STEPS", conflicts_with = "device")]
    step_limit: Option<u64>,
    /// Set a specialization constant; may be repeated
    #[arg(long = "spec", value_name = "ID=VALUE", value_parser = planish::parse_specialization)]
    specializations: Vec<(u32, String)>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let module = File::read(&args.input)?;
    let (file, launches) = read_launches(&args.launches)?;
    let outcomes = match &args.device {
        None => progress::interpret(args.step_limit, |running| {
            planish::run(module.input(), &args.specializations, &launches, &running)
        }),
        Some(name) => {
            let device = find_device(name)?;
            let mut options = Options::for_device(&device);
            options.format = args.to.unwrap_or(options.format);
            options.target = args.target.as_deref().map(targets::resolve).transpose()?;
            options.specializations = args.specializations;
            planish::run_on_device(module.input(), &options, &launches, &device)
        }
    };
    let outcomes = outcomes.map_err(|error| Failure::in_files(error, &[&module, &file]))?;
    let mut is_right = true;
    for (launch, outcome) in launches.all.iter().zip(&outcomes) {
        let differences: String =
            launch.differences(outcome).map(|difference| format!("{}: {difference}\n", launch.name)).collect();
        is_right &= differences.is_empty();
        let buffers = list_buffers(launch, outcome, |buffer| buffer.expect.is_none(), usize::MAX);
        files::print(&[&outcome.printed, buffers.as_bytes(), differences.as_bytes()].concat())?;
    }
    Ok(if is_right { Status::DONE } else { Status::FAILED })
}

pub fn find_device(name: &str) -> Result<Device, Failure> {
    Device::find(name).map_err(|refusal| Failure::System(refusal.0))
}

pub fn read_launches(path: &Path) -> Result<(File, Launches), Failure> {
    let file = File::read(path)?;
    let launches = Launches::parse(file.input()).map_err(|error| file.blame(error))?;
    Ok((file, launches))
}

/// One line for each buffer that is `wanted`, with at most `most` of its elements.
pub fn list_buffers(launch: &Launch, outcome: &Outcome, wanted: fn(&Buffer) -> bool, most: usize) -> String {
    let lines =
        launch.buffers().enumerate().filter(|(_, (_, buffer))| wanted(buffer)).map(|(index, (position, buffer))| {
            let show = |bits: Option<u64>| bits.map_or("undefined".into(), |bits| buffer.element.show(bits));
            let shown: Vec<String> = outcome.elements(index, buffer.element).take(most).map(show).collect();
            let rest = if shown.len() * buffer.element.size() < buffer.bytes.len() { ", …" } else { "" };
            format!("{}: {position} = [{}{rest}]\n", launch.name, shown.join(", "))
        });
    lines.collect()
}
