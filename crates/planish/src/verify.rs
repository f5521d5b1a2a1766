//! A translation that proves, for given launches, that no step changed a result.

use crate::launch::Outcome;
use crate::run::{interpret, interpret_anywhere, runnable};
use crate::translate::{lower_and_write, verify_after};
use crate::{Error, Format, Input, Launches, Options, RunOptions, formats};
use planish_interp::Moved;
use planish_ir::{Module, invalid};

/// As [`crate::translate`], but runs the launches in the interpreter on the input, after each pass, and on the
/// output as read back, where its format has a reader. The error names the first step that changed a result.
pub fn translate_verified(
    input: Input,
    options: &Options,
    launches: &Launches,
    running: &RunOptions,
) -> Result<Vec<u8>, Error> {
    let module = formats::read_for_output(input, options)?;
    let original = runnable(module.clone(), &options.specializations)?;
    launches.fit(&original)?;
    // Passes add and remove variables, which moves the others.
    let judge =
        Judge { expected: interpret_anywhere(Moved::Variables, &original, launches, running)?, launches, running };

    // Types and constants only grow, so a module with the same variables and functions is the same module.
    let mut last_run = (module.globals.clone(), module.functions.clone());
    let mut specializations = &options.specializations[..];
    let output = lower_and_write(module, options, |step, module| {
        // The user's values are in the module from here on, and their ids are gone.
        if step == planish_passes::specialize::PASS.name {
            specializations = &[];
        }
        if (&last_run.0, &last_run.1) == (&module.globals, &module.functions) {
            return Ok(());
        }
        last_run = (module.globals.clone(), module.functions.clone());
        verify_after(step, module)?;
        judge.check(module.clone(), specializations).map_err(|error| error.blaming(step))
    })?;

    if options.format != Format::OpenclC {
        let name = format!("{} as {}", input.name, options.format.name());
        let read_back = formats::read(Input::new(&name, &output), &Options::new(options.format));
        read_back.and_then(|module| judge.check(module, &[])).map_err(|error| error.blaming("writing the output"))?;
    }
    Ok(output)
}

struct Judge<'a> {
    expected: Vec<Outcome>,
    launches: &'a Launches,
    running: &'a RunOptions<'a>,
}

impl Judge<'_> {
    fn check(&self, module: Module, specializations: &[(u32, String)]) -> Result<(), Error> {
        /// Lowering turns one step into several; a 128-bit division, into thousands.
        const GROWTH: u64 = 64;
        let module = runnable(module, specializations)?;
        let running = RunOptions { step_limit: self.running.step_limit.saturating_mul(GROWTH), ..*self.running };
        let outcomes = interpret(&module, self.launches, &running)?;
        for ((launch, expected), outcome) in self.launches.all.iter().zip(&self.expected).zip(&outcomes) {
            let error = match launch.differences_from(expected, outcome).next() {
                Some(difference) => invalid!("{}: {difference}", launch.name),
                None if !expected.prints_as(outcome) => {
                    invalid!("{}: what the kernel prints has changed", launch.name)
                }
                None => continue,
            };
            return Err(Error::in_module(error, &module));
        }
        Ok(())
    }
}
