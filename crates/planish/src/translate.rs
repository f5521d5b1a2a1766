//! The one pipeline: read, verify, run the passes, write.

use crate::{Error, Input, Options, Target, formats, plan};
use planish_ir::{Module, unsupported};
use planish_passes::{Language, Pass};

/// Translates a module. The same input and options give the same bytes.
pub fn translate(input: Input, options: &Options) -> Result<Vec<u8>, Error> {
    let module = formats::read_for_output(input, options)?;
    // Each pass is tested to leave a valid module, so only a debug build spends time on checking that again.
    lower_and_write(
        module,
        options,
        |step, module| if cfg!(debug_assertions) { verify_after(step, module) } else { Ok(()) },
    )
}

/// `observe` sees the module after each pass.
pub(crate) fn lower_and_write(
    mut module: Module,
    options: &Options,
    mut observe: impl FnMut(&str, &Module) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    let target = options.target();
    let settings = options.settings(target);
    if settings.language != Language::Llvm {
        formats::recognize_builtins(&mut module).map_err(|error| Error::in_module(error, &module))?;
    }
    for pass in plan::requested(&options.passes).into_iter().chain(plan::needed(target, settings.language)) {
        let done = (pass.run)(&mut module, &settings)
            .and_then(|()| refuse_leftovers(&module, pass, target, settings.language));
        done.map_err(|error| Error::in_module(error, &module))?;
        observe(pass.name, &module)?;
    }
    formats::write(&mut module, options).map_err(|error| Error::in_module(error, &module))
}

pub(crate) fn verify_after(step: &str, module: &Module) -> Result<(), Error> {
    planish_ir::verify(module).map_err(|error| Error::in_module(error, module).blaming(step))
}

/// Fails where the target cannot do without a rewrite that `pass` could not make.
fn refuse_leftovers(module: &Module, pass: &Pass, target: &Target, language: Language) -> planish_ir::Result<()> {
    let mut workarounds = target.workarounds.iter();
    let is_required =
        workarounds.any(|entry| entry.required && entry.pass.name() == pass.name && entry.serves(language));
    let left = pass.find.filter(|_| is_required).and_then(|find| find(module).into_iter().next());
    let Some(left) = left else { return Ok(()) };
    let reason = left.obstacle.map_or(String::new(), |obstacle| format!(": {obstacle}"));
    let mut error = unsupported!(
        "target `{}` does not take {}, and `{}` has to leave it{reason}",
        target.name,
        left.construct,
        pass.name
    );
    error.0.function = left.function;
    Err(error.at(left.place))
}
