//! Runs launches of a module, in the interpreter or on a driver.

use crate::choice::with_suggestion;
use crate::launch::{Launch, Outcome};
use crate::translate::lower_and_write;
use crate::{Device, Error, ErrorKind, Format, Input, Location, Options, formats};
use planish_device::{Code, Program, Refusal};
use planish_interp::Moved;
use planish_ir::{Module, PlaceUnit};

/// Launches, with the name by which errors call their file.
#[derive(Clone, Debug)]
pub struct Launches {
    pub file: String,
    pub all: Vec<Launch>,
}

impl Launches {
    /// Reads a launch file.
    pub fn parse(file: Input) -> Result<Launches, Error> {
        let all = planish_launch::parse(file.text()?).map_err(|error| file.error(with_suggestion(error)))?;
        Ok(Launches { file: file.name.to_owned(), all })
    }

    pub(crate) fn fit(&self, module: &Module) -> Result<(), Error> {
        let fitted = self.all.iter().try_for_each(|launch| launch.fit(module).map(drop));
        fitted.map_err(|error| Error::new(error, &self.file, PlaceUnit::Line))
    }
}

/// Is told, from any thread, how many of a launch's work-groups are done and how many there are.
pub type Progress<'a> = &'a (dyn Fn(&Launch, u64, u64) + Sync);

#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RunOptions<'a> {
    /// The most steps that one work-group may take in the interpreter.
    pub step_limit: u64,
    pub progress: Option<Progress<'a>>,
    pub(crate) backwards: bool,
}

impl Default for RunOptions<'_> {
    fn default() -> Self {
        RunOptions { step_limit: planish_interp::STEP_LIMIT, progress: None, backwards: false }
    }
}

/// Runs the launches in order in the interpreter, which stops at undefined behaviour.
/// `specializations` are as in [`Options`].
pub fn run(
    input: Input,
    specializations: &[(u32, String)],
    launches: &Launches,
    running: &RunOptions,
) -> Result<Vec<Outcome>, Error> {
    let options = Options { specializations: specializations.to_vec(), ..Options::new(Format::Llvm) };
    let module = runnable(formats::read(input, &options)?, specializations)?;
    launches.fit(&module)?;
    interpret(&module, launches, running)
}

/// The module with its built-ins recognized and its specialization constants set.
pub(crate) fn runnable(mut module: Module, specializations: &[(u32, String)]) -> Result<Module, Error> {
    let settings = planish_passes::Settings { specializations: specializations.to_vec(), ..<_>::default() };
    let prepared = formats::recognize_builtins(&mut module)
        .and_then(|()| (planish_passes::specialize::PASS.run)(&mut module, &settings));
    prepared.map_err(|error| Error::in_module(error, &module))?;
    Ok(module)
}

pub(crate) fn interpret(module: &Module, launches: &Launches, running: &RunOptions) -> Result<Vec<Outcome>, Error> {
    interpret_with(Moved::Nothing, module, launches, running)
}

/// As [`interpret`], but each word that depends on the address of what is `moved` counts as undefined.
pub(crate) fn interpret_anywhere(
    moved: Moved,
    module: &Module,
    launches: &Launches,
    running: &RunOptions,
) -> Result<Vec<Outcome>, Error> {
    let mut outcomes = interpret(module, launches, running)?;
    // The second run may find no room, in a module with narrow pointers.
    for (outcome, other) in outcomes.iter_mut().zip(interpret_with(moved, module, launches, running).iter().flatten()) {
        outcome.forget_addresses(
            other,
            module.pointer_bits().div_ceil(8) as usize,
            Moved::steady_bytes(module.types.layout()),
        );
    }
    Ok(outcomes)
}

fn interpret_with(
    moved: Moved,
    module: &Module,
    launches: &Launches,
    running: &RunOptions,
) -> Result<Vec<Outcome>, Error> {
    let mut program = planish_interp::Program::new(module).map_err(|error| Error::in_module(error, module))?;
    let run_one = |launch: &Launch| {
        let report = |done, total| running.progress.into_iter().for_each(|progress| progress(launch, done, total));
        let RunOptions { step_limit, backwards, .. } = *running;
        let options = planish_interp::Options { step_limit, progress: Some(&report), moved, backwards };
        program.run(launch, &options).map_err(|error| match Error::in_module(error, module) {
            error if error.kind == ErrorKind::Invalid => Error { kind: ErrorKind::Stopped, ..error },
            beyond_the_interpreter => beyond_the_interpreter,
        })
    };
    launches.all.iter().map(run_one).collect()
}

/// Translates the module, to binary SPIR-V or OpenCL C, and runs the launches in order on a driver.
/// Nothing checks the kernel there: on a CPU driver, one that is faulty can crash this process.
pub fn run_on_device(
    input: Input,
    options: &Options,
    launches: &Launches,
    device: &Device,
) -> Result<Vec<Outcome>, Error> {
    let refused = |refusal: Refusal| {
        let location = Box::new(Location { file: input.name.to_owned(), position: None, function: None });
        Error { kind: ErrorKind::Driver, location, message: refusal.0, help: Some(format!("the device is {device}")) }
    };
    let module = formats::read(input, options)?;
    launches.fit(&module)?;
    let translated = lower_and_write(module, options, |_, _| Ok(()))?;
    let code = match (options.format, str::from_utf8(&translated)) {
        (Format::Spirv, _) => Code::Spirv(&translated),
        (Format::OpenclC, Ok(source)) => Code::Source(source),
        (other, _) => return Err(refused(Refusal(format!("a driver takes `spv` or `cl`, not `{}`", other.name())))),
    };
    let program = Program::build(device, code).map_err(refused)?;
    launches.all.iter().map(|launch| program.run(launch).map_err(refused)).collect()
}
