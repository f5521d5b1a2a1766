//! Shrinks a module, in its own format, while a test holds for it.

use crate::translate::lower_and_write;
use crate::{Error, ErrorKind, Input, Launches, Options, RunOptions, Target, formats, run};
use planish_ir::{Module, invalid};
use planish_reduce::words::Words;
use planish_reduce::{Judge, Reduction, ir, words};
use planish_spirv::Spelling;
use std::io;

pub use planish_reduce::Progress as ReduceProgress;

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReduceOptions<'a> {
    /// Each candidate must run these in the interpreter with no undefined behaviour, and with no race that shows when
    /// work-items run backwards, if the input has none. Its results may differ.
    pub launches: Option<&'a Launches>,
    /// How many tests may run side by side; 0 counts as 1.
    pub jobs: usize,
}

/// Gives the most reduced module that was found for which `test` holds. Each module that `test` sees is valid, if the
/// input is. `report` hears of each gain, the input being the first. An error from either ends the reduction.
pub fn reduce(
    input: Input,
    options: &ReduceOptions,
    test: &(dyn Fn(&[u8]) -> io::Result<bool> + Sync),
    report: &mut dyn FnMut(ReduceProgress) -> io::Result<()>,
) -> Result<Vec<u8>, Error> {
    let running = options
        .launches
        .map(|launches| step_limit_for(input, launches).map(|running| (launches, running)))
        .transpose()?;
    // An input whose results depend on the order already, as with atomics, leaves no way to tell a race.
    let watches_order = running.is_some_and(|(launches, running)| runs(input, launches, running, true));
    let admits = |bytes: &[u8]| {
        running.is_none_or(|(launches, running)| runs(Input { bytes, ..input }, launches, running, watches_order))
    };
    let judge = Judge { test, admits: &admits, report, jobs: options.jobs };
    let reduction = match input.format().spelling() {
        Some(spelling) => reduce_spirv(input, spelling, judge)?,
        None => reduce_llvm(input, judge)?,
    };
    Ok(reduction.best().to_vec())
}

/// `rewritten` is the input as it is written when nothing is cut.
fn start<'a>(input: Input, rewritten: &[u8], judge: Judge<'a>) -> Result<Reduction<'a>, Error> {
    let reduction = Reduction::start(judge, input.bytes).map_err(|error| stopped(input, error))?;
    let mut reduction = reduction.ok_or_else(|| failed(input, invalid!("the test does not hold for the input")))?;
    if !reduction.try_whole(rewritten).map_err(|error| stopped(input, error))? {
        let error = invalid!("the test holds for the input, but not for the same module as planish writes it");
        return Err(failed(input, error.help("test what the module does, not its comments or spacing")));
    }
    Ok(reduction)
}

fn reduce_llvm<'a>(input: Input, judge: Judge<'a>) -> Result<Reduction<'a>, Error> {
    let options = Options::new(input.format());
    let module = formats::read(input, &options)?;
    let write = |module: &Module| formats::write(&mut module.clone(), &options);
    let mut reduction = start(input, &write(&module).map_err(|error| Error::in_module(error, &module))?, judge)?;
    reduction.shrink(module, ir::STEPS, &|module| write(module).ok()).map_err(|error| stopped(input, error))?;
    Ok(reduction)
}

/// Works on the words, and goes through the IR only for simpler types, where the test allows that.
fn reduce_spirv<'a>(input: Input, spelling: Spelling, judge: Judge<'a>) -> Result<Reduction<'a>, Error> {
    let located = |error| Error::new(error, input.name, spelling.place_unit());
    let original = input.module()?;
    let raw = planish_spirv::decode(&original, spelling).map_err(located)?;
    let rewritten = Words::new(&raw).and_then(|words| raw.respell(&words.to_words(), spelling)).map_err(located)?;
    let mut reduction = start(input, &rewritten, judge)?;
    let options = Options { target: Some(Target::none().clone()), ..Options::new(input.format()) };
    loop {
        let bytes = reduction.best().to_vec();
        let raw = planish_spirv::decode(&bytes, spelling).map_err(located)?;
        let spell = |words: &Words| raw.respell(&words.to_words(), spelling).ok();
        reduction
            .shrink(Words::new(&raw).map_err(located)?, words::STEPS, &spell)
            .map_err(|error| stopped(input, error))?;
        let before = reduction.best().to_vec();
        let length = |bytes: &[u8]| planish_spirv::decode(bytes, spelling).map_or(usize::MAX, |raw| raw.words.len());
        let write = |module: &Module| {
            lower_and_write(module.clone(), &options, |_, _| Ok(()))
                .ok()
                .filter(|bytes| length(bytes) < length(&before))
        };
        if let Ok(module) = formats::read(Input { bytes: &before, ..input }, &options) {
            reduction.shrink(module, &[ir::TYPES], &write).map_err(|error| stopped(input, error))?;
        }
        if reduction.best() == before {
            return Ok(reduction);
        }
    }
}

/// Whether the launches run to their end and, if `in_any_order`, leave the same buffers when work-items run backwards.
fn runs(input: Input, launches: &Launches, running: RunOptions, in_any_order: bool) -> bool {
    let Ok(outcomes) = run(input, &[], launches, &running) else { return false };
    !in_any_order
        || run(input, &[], launches, &RunOptions { backwards: true, ..running })
            .is_ok_and(|others| outcomes.iter().zip(&others).all(|(one, other)| one.buffers == other.buffers))
}

/// A limit somewhat above what the input needs, so that a candidate that loops for ever is soon given up.
fn step_limit_for(input: Input, launches: &Launches) -> Result<RunOptions<'static>, Error> {
    let most = RunOptions::default();
    run(input, &[], launches, &most)?;
    let mut limits =
        std::iter::successors(Some(10_000u64), |limit| Some(limit * 8)).take_while(|&limit| limit < most.step_limit);
    let enough = limits.find(|&step_limit| run(input, &[], launches, &RunOptions { step_limit, ..most }).is_ok());
    Ok(RunOptions { step_limit: enough.map_or(most.step_limit, |limit| 2 * limit), ..most })
}

fn failed(input: Input, error: planish_ir::Error) -> Error {
    Error { kind: ErrorKind::Test, ..input.error(error) }
}

fn stopped(input: Input, error: io::Error) -> Error {
    failed(input, invalid!("the reduction stopped: {error}"))
}
