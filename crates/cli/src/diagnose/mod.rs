//! `planish diagnose`.

pub mod child;
mod cure;
mod driver;
mod report;

use crate::files::{self, File};
use crate::{Failure, Status, progress, run};
use cure::Cure;
use driver::{Driver, Fault, FaultKind};
use planish::{ErrorKind, Input, ReduceOptions, Reference, RunOptions};
use report::Report;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Tell whether the kernel or the driver is at fault, and for a driver, find a workaround and a small reproducer
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 all agree; 1 the kernel or the driver is at fault.

Example:
  planish diagnose kernel.spv launch.json --device intel -o fault")]
pub struct Args {
    /// LLVM IR or SPIR-V, told from its content
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Which kernels to run, and on what
    #[arg(value_name = "LAUNCH.json")]
    launches: PathBuf,
    /// The first OpenCL device whose name, platform or driver version holds NAME [default: the first of all]
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_value = "", default_missing_value = "", hide_default_value = true)]
    device: String,
    /// Where to write the report; it must be new or empty [default: IN's name and `-diagnosis`]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// The seconds after which a driver counts as hung
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    /// The most steps that one work-group may take in the interpreter
    #[arg(long, value_name = "STEPS")]
    step_limit: Option<u64>,
}

fn say(line: String) -> Result<(), Failure> {
    files::print((line + "\n").as_bytes())
}

pub fn run(args: Args, planish: &Path) -> Result<Status, Failure> {
    let (module, (file, launches)) = (File::read(&args.input)?, run::read_launches(&args.launches)?);
    let folder = args
        .output
        .unwrap_or_else(|| format!("{}-diagnosis", args.input.file_stem().unwrap_or_default().display()).into());
    let reference =
        match progress::interpret(args.step_limit, |running| Reference::new(module.input(), &launches, &running)) {
            Ok(reference) => reference,
            Err(error) if error.kind == ErrorKind::Stopped => {
                return say(format!("The kernel itself is faulty: {error}")).map(|()| Status::FAILED);
            }
            Err(error) => return Err(Failure::in_files(error, &[&module, &file])),
        };
    let time_limit = Duration::from_secs(args.timeout);
    let device = run::find_device(&args.device)?;
    let driver = Driver { device, device_name: &args.device, planish, launches: &launches, time_limit };
    let code = driver.as_it_is(module.input()).map_err(|error| module.blame(error))?;
    let Some(fault) = driver.try_code(&code, &reference)? else { return compare_with_launches(&driver, &reference) };

    say(format!("The driver {}: {}\n{}", fault.kind, driver.device, fault.evidence.trim_end()))?;
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::System(format!("{} is not empty; name a new folder with -o", folder.display())));
    }
    std::fs::create_dir_all(&folder)
        .map_err(|error| Failure::System(format!("cannot make {}: {error}", folder.display())))?;
    let cure = Cure::find(&driver, module.input(), &reference)?;
    say(cure.as_ref().map_or("No pass cures it.".into(), |cure| format!("It is cured by {}.", cure.describe())))?;
    // The report is on disk before the slow part starts, so an interruption loses only the shrinking.
    Report { driver: &driver, module: module.input(), reference: &reference, fault: &fault, cure: cure.as_ref() }
        .write(&folder)?;
    say(format!("The report is in {}. The module in it is now being reduced.", folder.display()))?;

    let shows_fault =
        |bytes: &[u8]| Ok(reproduce(&driver, Input::new(&module.name, bytes), fault.kind, cure.as_ref()).is_some());
    let mut options = ReduceOptions::default();
    (options.launches, options.jobs) = (Some(&launches), std::thread::available_parallelism().map_or(1, usize::from));
    let reduced = progress::reduce(module.input(), &options, &shows_fault, &mut |_| Ok(()));
    let reduced = reduced.map_err(|error| module.blame(error))?;
    let reduced = Input::new(&module.name, &reduced);
    match reproduce(&driver, reduced, fault.kind, cure.as_ref()) {
        Some((reference, fault)) => {
            Report { driver: &driver, module: reduced, reference: &reference, fault: &fault, cure: cure.as_ref() }
                .write(&folder)?
        }
        None => say("The fault does not show every time, so the report has the whole module.".into())?,
    }
    Ok(Status::FAILED)
}

/// The verdict where the driver agrees with the interpreter.
fn compare_with_launches(driver: &Driver, reference: &Reference) -> Result<Status, Failure> {
    let runs = driver.launches.all.iter().zip(&reference.outcomes);
    match runs
        .flat_map(|(launch, outcome)| launch.differences(outcome).map(move |difference| (launch, difference)))
        .next()
    {
        None => {
            say(format!("All agree: the interpreter, the launch file and {}.", driver.device)).map(|()| Status::DONE)
        }
        Some((launch, difference)) => {
            let verdict = "The kernel itself, or its launch file, is faulty. The driver agrees with the interpreter";
            say(format!("{verdict}, but in {}, {difference}.", launch.name)).map(|()| Status::FAILED)
        }
    }
}

/// The fault, if the module runs clean in the interpreter and shows one of this kind that `cure` still cures.
fn reproduce<'a>(
    driver: &Driver<'a>,
    module: Input,
    kind: FaultKind,
    cure: Option<&Cure>,
) -> Option<(Reference<'a>, Fault)> {
    let reference = Reference::new(module, driver.launches, &RunOptions::default()).ok()?;
    let fault = driver.try_code(&driver.as_it_is(module).ok()?, &reference).ok()?.filter(|fault| fault.kind == kind)?;
    let is_cured = |cure: &Cure| {
        cure.apply(driver, module).is_some_and(|code| matches!(driver.try_code(&code, &reference), Ok(None)))
    };
    cure.is_none_or(is_cured).then_some((reference, fault))
}
