//! What each fuzz target does with an input. An input is a plain file, so the command can read a finding as it is.
//!
//! Any error is a right answer, except one that blames planish. Each function says whether the reader took the input.

mod cases;
pub mod mutate;

use libfuzzer_sys::Corpus;
use planish::launch::{Argument, Launch};
use planish::{ErrorKind, Format, Input, Launches, Options, Pass, RunOptions, Target};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

#[doc(hidden)]
pub use libfuzzer_sys;

/// Defines a fuzz target from a function here and one of [`mutate`].
#[macro_export]
macro_rules! target {
    ($test:ident, $mutation:ident) => {
        $crate::libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> $crate::libfuzzer_sys::Corpus {
            $crate::keep($crate::$test(bytes), bytes)
        });
        $crate::libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, limit: usize, seed: u32| {
            $crate::mutate::apply($crate::mutate::$mutation, buffer, size, limit, seed)
        });
    };
}

/// Most refused inputs stay out of the corpus, since their mutants would be refused too.
pub fn keep(is_accepted: bool, bytes: &[u8]) -> Corpus {
    if is_accepted || rng_for(bytes).u8(..64) == 0 { Corpus::Keep } else { Corpus::Reject }
}

/// Checks a module, translates it into each language, and runs it if a case's launch fits.
pub fn module(bytes: &[u8]) -> bool {
    let (input, mut rng) = (Input::new("input", bytes), rng_for(bytes));
    if input.format() != Format::Llvm && input.format() != Format::Bitcode {
        _ = planish::respell(input, rng.choice(SPELLINGS).unwrap());
        _ = planish::specialization_constants(input);
    }
    if planish::check(input, None, &Pass::all().collect::<Vec<_>>()).is_err() {
        return false;
    }
    for formats in [&[Format::Llvm, Format::Bitcode][..], &SPELLINGS, &[Format::OpenclC]] {
        let format = *rng.choice(formats).unwrap();
        translate(input, &some_options(format, &mut rng));
    }
    if let Some(case) = rng.choice(cases::named_in(bytes)) {
        run(input, &case.launches);
    }
    true
}

/// Reads a launch file, writes it again, and runs it on the case that has its kernel.
pub fn launch_file(bytes: &[u8]) -> bool {
    let Ok(launches) = Launches::parse(Input::new("input", bytes)) else { return false };
    if launches.all.iter().all(is_small) {
        let written = planish::launch::write(&launches.all);
        let again = Launches::parse(Input::new("written", &written)).expect("a written launch file is valid");
        assert_eq!(planish::launch::write(&again.all), written);
        if let Some(case) = rng_for(bytes).choice(cases::named_in(bytes)) {
            run(Input::new("case", &case.module), &launches);
        }
    }
    true
}

/// Reads a profile, and checks and translates one of the cases for it.
pub fn profile(bytes: &[u8]) -> bool {
    let Ok(target) = Target::from_profile(Input::new("input", bytes)) else { return false };
    let mut rng = rng_for(bytes);
    let input = Input::new("case", &rng.choice(cases::all()).unwrap().module);
    planish::check(input, Some(&target), &[]).expect("the case is valid");
    let mut options = Options::new(*rng.choice(Format::ALL).unwrap());
    options.target = Some(target);
    translate(input, &options);
    true
}

const SPELLINGS: [Format; 3] = [Format::Spirv, Format::SpirvAssembly, Format::SpirvNumeric];

/// The same input always makes the same choices.
fn rng_for(bytes: &[u8]) -> fastrand::Rng {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    fastrand::Rng::with_seed(hasher.finish())
}

/// Each option is left alone more often than not.
fn some_options(format: Format, rng: &mut fastrand::Rng) -> Options {
    const VALUES: [(&str, &[&str]); 6] = [
        ("cl-std", &["CL1.2", "CL2.0", "CL3.0"]),
        ("spirv-version", &["1.0", "1.2", "1.4", "1.6"]),
        ("spirv-ext", &["+all"]),
        ("llvm-version", &["15", "17", "19", "22", "23"]),
        ("quiet-traps", &["true"]),
        ("source-lines", &["true"]),
    ];
    static TARGETS: LazyLock<Vec<Target>> =
        LazyLock::new(|| Target::shipped().map(|(name, _)| name.parse().unwrap()).collect());

    let mut options = Options::new(format);
    for (name, values) in VALUES {
        if rng.u8(..4) == 0 {
            options.set(name, rng.choice(values).unwrap()).unwrap();
        }
    }
    options.target = rng.bool().then(|| rng.choice(&*TARGETS).unwrap().clone());
    options.passes = Pass::all().filter(|_| rng.u8(..16) == 0).collect();
    rng.shuffle(&mut options.passes);
    options
}

fn translate(input: Input, options: &Options) {
    let blame = |error: planish::Error| -> ! {
        let passes: Vec<_> = options.passes.iter().map(|pass| pass.name()).collect();
        let target = options.target.as_ref().map(|target| &target.name);
        panic!("{error}\ntarget {target:?}, passes {passes:?}, {:?}", options.format)
    };
    match planish::translate(input, options) {
        Err(error) if error.kind == ErrorKind::Changed => blame(error),
        Ok(output) if options.format != Format::OpenclC => {
            if let Err(error) = planish::check(Input::new("output", &output), Some(Target::none()), &[]) {
                blame(error)
            }
        }
        _ => {}
    }
}

/// A launch may rightly ask for a gibibyte and for hours.
fn is_small(launch: &Launch) -> bool {
    launch.range.global.iter().product::<u64>() <= 256
        && launch.buffers().all(|(_, buffer)| buffer.bytes.len() < 1 << 16)
        && !launch.args.iter().any(|argument| matches!(argument, Argument::Local(0x10000..)))
}

fn run(input: Input, launches: &Launches) {
    let mut running = RunOptions::default();
    running.step_limit = 2000;
    for (launch, outcome) in launches.all.iter().zip(planish::run(input, &[], launches, &running).iter().flatten()) {
        launch.differences(outcome).for_each(|difference| _ = difference.to_string());
    }
}
